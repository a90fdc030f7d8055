"""The database's failures, in words for the players."""

import sqlite3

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


def explained(error: Exception, outcome: str = "Nothing was changed") -> str | None:
    """None for an error that is a bug, and not the storage's fault."""
    found = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return f"{outcome}, because {found[0]}. {found[1]}" if found else None
