import asyncio
import multiprocessing
import operator
import os
import re

import pytest

from bot import worker
from encounters import Refusal, parse_card


async def test_the_work_is_done_in_another_process():
    assert await worker.run(divmod, 7, 2) == (3, 1)
    assert await worker.run(os.getpid) != os.getpid()


async def test_a_refusal_comes_back_and_a_fault_is_no_refusal():
    with pytest.raises(Refusal, match="banana"):
        await worker.run(parse_card, "banana")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await worker.run(divmod, 1, 0)


async def test_endless_work_is_refused_while_other_work_goes_on():
    endless = asyncio.create_task(worker.run(re.match, "(a+)+b", "a" * 99, seconds=0.5))
    assert await worker.run(abs, -1) == 1
    with pytest.raises(Refusal, match="too long to read"):
        await endless
    assert not multiprocessing.active_children()


async def test_greedy_work_is_refused():
    with pytest.raises(Refusal, match="too much memory"):
        await worker.run(operator.mul, b"x", 2**30, seconds=30)


def test_a_worker_whose_parent_has_gone_ends_quietly():
    answers, theirs = multiprocessing.Pipe(duplex=False)
    answers.close()
    orphan = worker._start(abs, (-1,), theirs)
    orphan.join()
    assert orphan.exitcode == 0
