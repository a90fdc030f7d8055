import asyncio
import sqlite3
from functools import partial

import pytest

from bot.app.context import Context
from bot.storage import bookkeeping


def note(key):
    return partial(bookkeeping.remember, key=key, value="kept")


async def notes(db):
    return [key for (key,) in await db.execute_fetchall("SELECT key FROM meta ORDER BY key")]


async def test_commits_are_durable(service):
    for pragma, value in [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]:
        assert await service.db.execute_fetchall(f"PRAGMA {pragma}") == [(value,)]


async def test_a_failed_job_is_undone_whole_and_spares_those_beside_it(service):
    db = service.db
    jobs = db.write(note("a")), db.write(note("b"), lambda _: 1 / 0), db.write(note("c"))
    first, failed, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert (first, type(failed), last) == (None, ZeroDivisionError, None)
    assert await notes(db) == ["a", "c"]


async def test_a_full_disk_fails_the_write_and_the_next_one_works(service):
    db = service.db
    await db.execute_fetchall("PRAGMA max_page_count = 1")
    with pytest.raises(sqlite3.OperationalError, match="full"):
        await db.write(note("a"), note("b" * 100_000))
    await db.write(note("c"))
    assert await notes(db) == ["c"]


async def test_receipts_are_kept_for_an_hour(service):
    minute = 60_000 << 22
    ids = [2**60, 2**60 + 2 * minute, 2**60 + 61 * minute]
    await service.db.write(*(partial(bookkeeping.add_receipt, interaction=each) for each in ids))
    assert [await service.db.read(bookkeeping.has_acted, each) for each in ids] == [False, True, True]


async def test_a_state_that_would_not_load_again_is_never_stored(play, monkeypatch):
    await play("/campaign start seed:sound")
    monkeypatch.setattr(Context, "require_live", lambda ctx: setattr(ctx.campaign, "turn", 0))
    assert "Nothing was changed" in (await play.session.enter("/weather roll")).reply.text
    assert (await play.state()).campaign.turn == 1
