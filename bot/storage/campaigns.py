"""Each channel's campaign, as a stack of snapshots."""

import zlib
from dataclasses import dataclass
from sqlite3 import Connection

from encounters.state import State

UNDO_DEPTH = 100


class Conflict(Exception):
    """Another process changed the campaign after it was read."""


@dataclass(frozen=True)
class Head:
    """Where a stored campaign stands."""

    game: str
    actions: int
    depth: int
    action: int
    """The journal entry that led to the present state."""


def pack(state: State) -> bytes:
    return zlib.compress(state.model_dump_json().encode(), 1)


def unpack(snapshot: bytes) -> State:
    return State.model_validate_json(zlib.decompress(snapshot))


def load(db: Connection, channel: str) -> tuple[Head, bytes] | None:
    row = db.execute(
        "SELECT game, actions, depth, action, state FROM campaigns JOIN snapshots USING (channel, depth)"
        " WHERE channel = ?",
        (channel,),
    ).fetchone()
    return (Head(*row[:4]), row[4]) if row else None


def snapshot_at(db: Connection, channel: str, depth: int) -> tuple[int, bytes] | None:
    row: tuple[int, bytes] | None = db.execute(
        "SELECT action, state FROM snapshots WHERE channel = ? AND depth = ?", (channel, depth)
    ).fetchone()
    return row


def require_unchanged(db: Connection, channel: str, head: Head | None) -> None:
    row = db.execute("SELECT game, actions FROM campaigns WHERE channel = ?", (channel,)).fetchone()
    if row != (head and (head.game, head.actions)):
        raise Conflict


def move_head(db: Connection, channel: str, guild: str | None, head: Head) -> None:
    db.execute(
        "INSERT INTO campaigns (channel, game, guild, actions, depth) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (channel) DO UPDATE SET actions = excluded.actions, depth = excluded.depth",
        (channel, head.game, guild, head.actions, head.depth),
    )


def push(db: Connection, channel: str, head: Head, snapshot: bytes) -> None:
    db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?)", (channel, head.depth, head.action, snapshot))
    drop(db, channel, head.depth - UNDO_DEPTH - 1)


def drop(db: Connection, channel: str, depth: int) -> None:
    db.execute("DELETE FROM snapshots WHERE channel = ? AND depth = ?", (channel, depth))


def delete(db: Connection, channel: str) -> None:
    db.execute("DELETE FROM campaigns WHERE channel = ?", (channel,))
