"""Opening a database file and bringing its tables up to date."""

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.storage.copying import beside, copy, peek

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9]*.sql"))
BUSY_SECONDS = 5


class StorageError(Exception):
    """The database cannot be used. The message says why, for whoever runs the bot."""


def connect(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file():
            _require_usable(path)
        db = sqlite3.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        try:
            _prepare(db, path)
        except BaseException:
            db.close()
            raise
    except (OSError, sqlite3.Error, StorageError) as error:
        raise StorageError(f"Cannot use the database {path}: {error}.") from error
    return db


def _require_usable(path: Path) -> None:
    # SQLite would quietly open it for reading, and go on refusing to write after the cause was mended.
    if not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
        raise StorageError("it or its folder is read-only for this user")
    with closing(peek(path)) as db:
        version_of(db)


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    outdated = version_of(db) < len(MIGRATIONS)
    _use_wal(db)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    # Always, or a snapshot dropped last week would still name someone who is erased today.
    db.execute("PRAGMA secure_delete = ON")
    if outdated:
        _migrate(db, path)


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    db.create_function("host_of", 1, _host_of)
    db.execute("BEGIN IMMEDIATE")
    # Read again under the lock: another process may have migrated meanwhile.
    version = version_of(db)
    if 0 < version < len(MIGRATIONS):
        try:
            copy(path, beside(path, f".format-{version}.backup"))
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"it must be backed up before its upgrade, which failed: {error}") from error
    for script in MIGRATIONS[version:]:
        for statement in _statements(script):
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("COMMIT")


def _host_of(snapshot: bytes) -> str | None:
    try:
        return str(json.loads(zlib.decompress(snapshot))["campaign"]["host"])
    except (zlib.error, ValueError, TypeError, KeyError):
        return None


def _use_wal(db: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock, which another process opening a new file may hold.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def version_of(db: sqlite3.Connection) -> int:
    version, objects, ours = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master),"
        " (SELECT count(*) = 2 FROM sqlite_master WHERE name IN ('campaigns', 'snapshots'))"
        " FROM pragma_user_version"
    ).fetchone()
    if (objects or version) and not (ours and version):
        raise StorageError("it belongs to another program")
    if version > len(MIGRATIONS):
        raise StorageError(f"it has format {version}, from a newer Umpire. Upgrade Umpire to open it")
    return int(version)


def _statements(script: Path) -> Iterator[str]:
    # `executescript` would commit first, and so give up the lock.
    statement = ""
    for line in script.read_text(encoding="utf-8").splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
