"""Each channel's campaign, as a stack of snapshots. Its scenario is stored apart, once, under its digest."""

import time
import zlib
from dataclasses import dataclass, field
from operator import itemgetter
from sqlite3 import Connection
from threading import Lock

from cachetools import LRUCache, cached
from pydantic_core import from_json, to_json

from bot.storage import archive
from encounters.core.errors import Refusal
from encounters.scenario.loading import DISTRICT, shipped
from encounters.scenario.model import Scenario
from encounters.state.model import State
from encounters.state.upgrades import STATE_VERSION

UNDO_DEPTH = 100
"""Undo takes back this many actions one by one, and then this many earlier turns, each as a whole."""
NOBODY = "nobody"
"""Stands for a person whose id was erased."""
NEWER = "This campaign was saved by a newer Umpire, so I have left it alone. Whoever runs me must upgrade."
DAMAGED = (
    "This channel's campaign is damaged, and I cannot read it. /campaign undo goes back to the last "
    "state that I can; /campaign start, import or delete replaces it."
)
# The cache is measured in snapshot bytes. A parsed state takes about forty times as much memory.
RECENT_BYTES = 100_000
PARSED_SCENARIOS = 32
_PARSED: LRUCache[str, Scenario] = LRUCache(PARSED_SCENARIOS)
_LOCK = Lock()


class Conflict(Exception):
    """Another process changed the campaign after it was read."""


class Unreadable(Refusal):
    """Something stored cannot be read. The players are told, and so is the log."""


class Damaged(Unreadable):
    """A snapshot that no version could read, and so may be thrown away."""


@dataclass(frozen=True)
class Head:
    """Where a stored campaign stands."""

    game: str
    actions: int
    depth: int
    action: int
    """The journal entry that led to the present state."""
    host: str = NOBODY
    acted_at: float = 0
    """When its last action was stored, in seconds since 1970."""
    scenario: Scenario | None = field(default=None, repr=False)
    """None if it is damaged."""


def pack(state: State) -> bytes:
    return zlib.compress(state.model_dump_json(exclude={"campaign": {"whole"}}).encode(), 1)


def unpack(head: Head, snapshot: bytes) -> State:
    try:
        fields = from_json(zlib.decompress(snapshot))
        fields["campaign"]["scenario"] = head.scenario
        state = State.model_validate(fields)
    except (zlib.error, ValueError, TypeError, KeyError) as error:
        raise (Unreadable(NEWER) if _is_newer(snapshot) else Damaged(DAMAGED)) from error
    if state.version > STATE_VERSION:
        raise Unreadable(NEWER)
    return state


def _is_newer(snapshot: bytes) -> bool:
    try:
        return bool(from_json(zlib.decompress(snapshot))["version"] > STATE_VERSION)
    except (zlib.error, ValueError, TypeError, KeyError):
        return False


def load(db: Connection, channel: str) -> tuple[Head, bytes] | None:
    # A campaign that has lost its snapshot is damaged, not absent.
    row = db.execute(
        "SELECT game, actions, depth, coalesce(action, 0), host, acted_at, scenario, coalesce(state, x'')"
        " FROM campaigns LEFT JOIN snapshots USING (channel, depth) WHERE channel = ?",
        (channel,),
    ).fetchone()
    if row is None:
        return None
    game, actions, depth, action, host, acted_at, digest, snapshot = row
    scenario = load_scenario(db, digest) if digest else shipped()
    return Head(game, actions, depth, action, host, acted_at, scenario), snapshot


def snapshot_before(db: Connection, channel: str, depth: int) -> tuple[int, int, bytes] | None:
    """The depth, action and state of the nearest earlier snapshot that is still kept."""
    row: tuple[int, int, bytes] | None = db.execute(
        "SELECT depth, action, state FROM snapshots WHERE channel = ? AND depth < ?"
        " ORDER BY depth DESC LIMIT 1",
        (channel, depth),
    ).fetchone()
    archived = max((each for each in archive.snapshots(db, channel) if each[0] < depth), default=None)
    if archived and (not row or archived[0] > row[0]):
        return archived[0], archived[1], zlib.compress(archived[2].encode())
    return row


def kept_snapshots(db: Connection, channel: str) -> list[bytes]:
    """All that undo could go back to, the earliest first."""
    rows = dict(db.execute("SELECT depth, state FROM snapshots WHERE channel = ?", (channel,)))
    rows |= {depth: zlib.compress(state.encode(), 0) for depth, _, state in archive.snapshots(db, channel)}
    return [rows[depth] for depth in sorted(rows)]


def require_unchanged(db: Connection, channel: str, head: Head | None) -> None:
    row = db.execute("SELECT game, actions FROM campaigns WHERE channel = ?", (channel,)).fetchone()
    if row != (head and (head.game, head.actions)):
        raise Conflict


def move_head(db: Connection, channel: str, guild: str | None, head: Head) -> None:
    moved = db.execute(
        "UPDATE campaigns SET actions = ?, depth = ?, host = ?, acted_at = ?"
        " WHERE channel = ? AND scenario NOT NULL",
        (head.actions, head.depth, head.host, time.time(), channel),
    )
    if moved.rowcount:
        return
    # The campaign is new, or was stored by a release that kept no scenario with it.
    assert head.scenario
    keep_scenario(db, head.scenario)
    db.execute(
        "INSERT INTO campaigns (channel, game, guild, actions, depth, host, acted_at, scenario)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (channel) DO UPDATE"
        " SET actions = excluded.actions, depth = excluded.depth, acted_at = excluded.acted_at,"
        " host = excluded.host, scenario = excluded.scenario",
        (channel, head.game, guild, head.actions, head.depth, head.host, time.time(), head.scenario.digest),
    )


def push(db: Connection, channel: str, head: Head, snapshot: bytes) -> None:
    db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?)", (channel, head.depth, head.action, snapshot))
    if head.depth > UNDO_DEPTH:
        _thin(db, channel, head.depth - UNDO_DEPTH - 1)


def _thin(db: Connection, channel: str, depth: int) -> None:
    """Drop an old snapshot unless a turn was resolved from it, so that undo can still reach each turn."""
    given = {"channel": channel, "depth": depth, "most": 2 * UNDO_DEPTH}
    turns = db.execute(
        "SELECT json_extract(entry, '$.turn') FROM snapshots JOIN journal USING (channel)"
        " WHERE channel = :channel AND depth IN (:depth + 1, :depth + 2) AND number = action"
        " AND json_valid(entry)",
        given,
    ).fetchall()
    if len(turns) == 2 and turns[0] == turns[1]:
        # Undoing the next action will now undo this one too.
        db.execute(
            "UPDATE OR REPLACE earlier_decks SET depth = depth + 1"
            " WHERE channel = :channel AND depth = :depth",
            given,
        )
        drop(db, channel, depth)
    else:
        db.execute(
            "DELETE FROM snapshots WHERE channel = :channel AND depth <"
            " (SELECT depth FROM snapshots WHERE channel = :channel ORDER BY depth DESC LIMIT :most, 1)",
            given,
        )


def amend(db: Connection, channel: str, depth: int, snapshot: bytes) -> None:
    db.execute("UPDATE snapshots SET state = ? WHERE channel = ? AND depth = ?", (snapshot, channel, depth))


def drop(db: Connection, channel: str, depth: int) -> None:
    db.execute("DELETE FROM snapshots WHERE channel = ? AND depth = ?", (channel, depth))


def delete(db: Connection, channel: str) -> None:
    db.execute("DELETE FROM campaigns WHERE channel = ?", (channel,))


class RecentStates:
    """The states stored last, kept to save parsing. The snapshot is the key, so none is ever stale."""

    def __init__(self) -> None:
        self._states: LRUCache[bytes, tuple[int, State]] = LRUCache(RECENT_BYTES, getsizeof=itemgetter(0))

    def take(self, head: Head, snapshot: bytes) -> State:
        """The caller will change the state, so it leaves the cache."""
        _, state = self._states.pop(snapshot, (0, None))
        if state is None or head.scenario is None:
            return unpack(head, snapshot)
        state.campaign.whole = head.scenario
        return state

    def keep(self, snapshot: bytes, state: State) -> None:
        if len(snapshot) <= RECENT_BYTES:
            self._states[snapshot] = len(snapshot), state


def keep_scenario(db: Connection, scenario: Scenario) -> None:
    stored = db.execute("SELECT 1 FROM scenarios WHERE digest = ?", (scenario.digest,)).fetchone()
    if not (stored and load_scenario(db, scenario.digest)):
        text, base = scenario.model_dump_json().encode(), None
        if scenario.missions and scenario.digest != shipped(DISTRICT).digest:
            # Every district is new, so it keeps only what differs from the shipped one.
            keep_scenario(db, base := shipped(DISTRICT))
            usual = from_json(base.model_dump_json())
            text = to_json({name: value for name, value in from_json(text).items() if value != usual[name]})
        row = scenario.digest, zlib.compress(text), base and base.digest
        db.execute("REPLACE INTO scenarios VALUES (?, ?, ?)", row)
    # Drawings are cached by board object, so every game of this scenario must share the one copy.
    with _LOCK:
        _PARSED[scenario.digest] = scenario


def load_scenario(db: Connection, digest: str) -> Scenario | None:
    """None if it is missing or damaged."""
    try:
        return _parsed(db, digest)
    except (zlib.error, ValueError, TypeError):
        return None


@cached(_PARSED, key=lambda _, digest: digest, lock=_LOCK)
def _parsed(db: Connection, digest: str) -> Scenario:
    return Scenario.from_stored(_text(db, digest))


def _text(db: Connection, digest: str) -> bytes:
    packed, base = db.execute("SELECT scenario, base FROM scenarios WHERE digest = ?", (digest,)).fetchone()
    text = zlib.decompress(packed)
    return to_json(from_json(_text(db, base)) | from_json(text)) if base else text
