"""Reads untrusted files in a separate process, which is killed if it takes too much time or memory."""

import asyncio
import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

import psutil

from encounters.core.errors import Refusal

T = TypeVar("T")

# The first limit is on processor time, so that a busy host does not cause refusals. The second is real time.
SECONDS, STUCK_SECONDS = 1.5, 60
MOST_MEMORY, MOST_WORKERS, POLL_SECONDS = 300 * 2**20, 2, 0.01
# The fork server imports these once, so that each worker starts quickly.
PRELOADED = ["bot.preloaded"]
TOO_SLOW = "That file takes too long to read. Give a smaller or simpler one."
TOO_BIG = "That file takes too much memory to read. Give a smaller or simpler one."

_watchers = ThreadPoolExecutor(MOST_WORKERS, "worker")


async def run(function: Callable[..., T], *args: Any, seconds: float = SECONDS) -> T:
    """Return `function(*args)`, or raise a refusal. The function, arguments and result must be picklable."""
    return await asyncio.get_running_loop().run_in_executor(_watchers, run_blocking, function, args, seconds)


def run_blocking(function: Callable[..., T], args: tuple[Any, ...], seconds: float) -> T:
    answers, theirs = multiprocessing.Pipe(duplex=False)
    with answers:
        with theirs:
            worker = _start(function, args, theirs)
        try:
            _wait(worker.pid, answers, answers.recv() + seconds)
            result: T | Exception = answers.recv()
        finally:
            worker.kill()
            worker.join()
    if isinstance(result, Exception):
        raise result
    return result


def _start(*args: Any) -> BaseProcess:
    if sys.platform == "win32":
        context = multiprocessing.get_context("spawn")
    else:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED)
    worker = context.Process(target=_work, args=args, daemon=True)
    # Otherwise a `bot.py` in the current folder would be imported in our place.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        worker.start()
    finally:
        os.environ.pop("PYTHONSAFEPATH", None)
    return worker


def _wait(pid: int | None, answers: Connection, most_seconds: float) -> None:
    stuck = time.monotonic() + STUCK_SECONDS
    with suppress(psutil.NoSuchProcess):
        worker = psutil.Process(pid)
        while not answers.poll(POLL_SECONDS):
            if worker.memory_info().rss > MOST_MEMORY:
                raise Refusal(TOO_BIG)
            spent = worker.cpu_times()
            if spent.user + spent.system > most_seconds or time.monotonic() > stuck:
                raise Refusal(TOO_SLOW)


def _work(function: Callable[..., Any], args: tuple[Any, ...], answers: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # If Umpire has been killed meanwhile, nobody is left to answer.
    with suppress(BrokenPipeError):
        # The time spent on starting up is reported first, so that it does not count against the limit.
        answers.send(time.process_time())
        try:
            answers.send(function(*args))
        except Refusal as refusal:
            answers.send(refusal)
        except MemoryError:
            answers.send(Refusal(TOO_BIG))
        except Exception:
            answers.send(RuntimeError(f"The worker failed.\n{traceback.format_exc()}"))
