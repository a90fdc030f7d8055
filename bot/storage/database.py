"""The connection, which does a whole read or transaction in one trip to its thread, and its failures."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

import aiosqlite

from bot.storage.migrate import connect
from bot.storage.quota import PERSON_MB

P = ParamSpec("P")
T = TypeVar("T")
Write = Callable[[sqlite3.Connection], object]
_DAMAGED = ("my database is damaged", "Whoever runs this bot can restore a backup.")
_LOCKED = ("another program has locked my database", "Please try again in a moment.")
_TELL = "Tell whoever runs this bot, then try again."
_CAUSES = {
    sqlite3.SQLITE_FULL: ("my disk is full", _TELL),
    # A quota or a limit on file size comes as this, and not as SQLITE_FULL.
    sqlite3.SQLITE_IOERR: ("my disk is full or failing", _TELL),
    sqlite3.SQLITE_READONLY: ("my database is read-only", _TELL),
    sqlite3.SQLITE_CANTOPEN: ("my database cannot be opened", _TELL),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_PROTOCOL: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


@dataclass
class _Job:
    writes: Sequence[Write]
    error: Exception | None = None


class Database(aiosqlite.Connection):
    def __init__(self, path: Path, upload_mb: int = PERSON_MB) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self._path, self.upload_mb = path, upload_mb
        self._waiting: deque[_Job] = deque()

    async def __aenter__(self) -> Self:
        # Try the file first: when aiosqlite fails to open one, its thread outlives the loop and crashes.
        await asyncio.to_thread(lambda: connect(self._path).close())
        await self
        return self

    async def read(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the query on the connection's thread."""
        # aiosqlite has no public way to run a function on its thread, so its version is pinned.
        result: T = await self._execute(lambda: query(self._conn, *args, **kwargs))  # type: ignore[no-untyped-call]
        return result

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


def explained(error: Exception, outcome: str = "Nothing was changed") -> str | None:
    """None for an error that is a bug, and not the storage's fault."""
    found = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return f"{outcome}, because {found[0]}. {found[1]}" if found else None
