"""An aiosqlite connection that does a whole read, or a whole transaction, in one trip to its thread."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar, cast

import aiosqlite

from bot.storage.migrate import connect

P = ParamSpec("P")
T = TypeVar("T")
Write = Callable[[sqlite3.Connection], object]


@dataclass
class _Job:
    writes: Sequence[Write]
    error: Exception | None = None


class Database(aiosqlite.Connection):
    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self._path = path
        self._waiting: deque[_Job] = deque()

    async def __aenter__(self) -> Self:
        # Try the file first: when aiosqlite fails to open one, its thread outlives the loop and crashes.
        await asyncio.to_thread(lambda: connect(self._path).close())
        await self
        return self

    async def read(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return cast(T, await self._execute(query, self._conn, *args, **kwargs))  # type: ignore[no-untyped-call]

    async def write(self, *writes: Write) -> None:
        """Make all of these durable, or none. Jobs that wait together share one sync to disk."""
        job = _Job(writes)
        self._waiting.append(job)
        await self.read(self._commit_waiting)
        if job.error:
            raise job.error

    def _commit_waiting(self, db: sqlite3.Connection) -> None:
        jobs = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if not jobs:
            return
        try:
            db.execute("BEGIN IMMEDIATE")
            for job in jobs:
                _apply(db, job)
            db.execute("COMMIT")
        except Exception as error:
            for job in jobs:
                job.error = error
            db.rollback()


def _apply(db: sqlite3.Connection, job: _Job) -> None:
    db.execute("SAVEPOINT job")
    try:
        for write in job.writes:
            write(db)
    except Exception as error:
        # A full disk or an I/O error ends the whole transaction, and with it every job in it.
        if not db.in_transaction:
            raise
        job.error = error
        db.execute("ROLLBACK TO job")
    db.execute("RELEASE job")
