"""Forgetting a server some time after the bot has left it."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection

KEEP_DAYS = 30


def joined(db: Connection, guilds: Iterable[str]) -> None:
    """The bot is a member of these, which calls off their clean-up."""
    db.executemany(
        "INSERT INTO guilds VALUES (?, NULL)"
        " ON CONFLICT (guild) DO UPDATE SET left_at = NULL WHERE left_at IS NOT NULL",
        ((guild,) for guild in guilds),
    )


def left(db: Connection, guild: str, now: float) -> None:
    """Hearing of it again does not restart the clock."""
    db.execute(
        "INSERT INTO guilds VALUES (?, ?)"
        " ON CONFLICT (guild) DO UPDATE SET left_at = excluded.left_at WHERE left_at IS NULL",
        (guild, now),
    )


def member_of(db: Connection) -> set[str]:
    return {guild for (guild,) in db.execute("SELECT guild FROM guilds WHERE left_at IS NULL")}


def purge(db: Connection, now: float, ours: Callable[[str], bool] = bool) -> int:
    """Delete all that belongs to servers left more than `KEEP_DAYS` ago. Returns how many they were."""
    due = db.execute("SELECT guild FROM guilds WHERE left_at < ?", (now - KEEP_DAYS * 86400,)).fetchall()
    due = [(guild,) for (guild,) in due if ours(guild)]  # Only its own shard knows if the bot is back.
    # Everything else hangs from the first two. The note goes last, so that a broken-off purge is resumed.
    for table in ("campaigns", "own_tables", "guilds"):
        db.executemany(f"DELETE FROM {table} WHERE guild = ?", due)
    return len(due)
