"""Erasing a person from a channel, and leaving its game playable for the others."""

import re
from sqlite3 import Connection

from bot.storage import campaigns, journal
from bot.storage.campaigns import NOBODY
from encounters.battle.crew import share_out
from encounters.state import Campaign, State

SOMEONE = "Someone"
ERASED = "Erased what was stored about them"

_TRACES = (("campaigns", "host"), ("journal", "actor"), ("pending", "actor"), ("own_tables", "owner"))


def channels_of(db: Connection, person: str) -> list[str]:
    query = " UNION ".join(f"SELECT channel FROM {table} WHERE {who} = :person" for table, who in _TRACES)
    return [channel for (channel,) in db.execute(query, {"person": person})]


def erase(db: Connection, channel: str, person: str) -> None:
    """Needs a transaction. Raises `Unreadable` for a campaign that a newer version saved."""
    states = _states(db, channel)
    if _theirs_alone(db, channel, person):
        campaigns.delete(db, channel)
        db.execute("DELETE FROM own_tables WHERE channel = ?", (channel,))
        return
    db.execute("UPDATE own_tables SET owner = ? WHERE channel = ? AND owner = ?", (NOBODY, channel, person))
    # The others' questions too: one may hold a file to import that names this person.
    db.execute("DELETE FROM pending WHERE channel = ?", (channel,))
    if not (stored := campaigns.load(db, channel)):
        return
    head = stored[0]
    games = [state.campaign for state in states.values() if state]
    host = _heir(db, channel, person, games) if head.host == person else head.host
    _rewrite_journal(db, channel, person, {game.players.get(person, "") for game in games})
    for game in games:
        _unseat(game, person, host)
    # What cannot be read cannot be searched, so it is emptied. It stays, as damaged, for undo to pass.
    db.executemany(
        "UPDATE snapshots SET state = ? WHERE channel = ? AND depth = ?",
        ((campaigns.pack(state) if state else b"", channel, depth) for depth, state in states.items()),
    )
    # A longer journal makes any command in hand start again, instead of storing the state that it read.
    number, turn = head.actions + 1, games[-1].turn if games else 1
    db.execute("UPDATE campaigns SET actions = ?, host = ? WHERE channel = ?", (number, host, channel))
    journal.append(
        db, channel, journal.Entry(number=number, turn=turn, actor=NOBODY, actor_name=SOMEONE, line=ERASED)
    )


def flush_log(db: Connection) -> None:
    """The write-ahead log holds old pages until it is emptied."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _states(db: Connection, channel: str) -> dict[int, State | None]:
    states: dict[int, State | None] = {}
    query = "SELECT depth, state FROM snapshots WHERE channel = ? ORDER BY depth"
    for depth, snapshot in db.execute(query, (channel,)).fetchall():
        try:
            states[depth] = campaigns.unpack(snapshot)
        except campaigns.Damaged:
            states[depth] = None
    return states


def _theirs_alone(db: Connection, channel: str, person: str) -> bool:
    """Outside any server, with no trace of anyone else."""
    others = [
        f"{table} WHERE channel = :channel AND {who} NOT IN (:person, :nobody)" for table, who in _TRACES
    ]
    others += [
        f"{table} WHERE channel = :channel AND guild NOT NULL" for table in ("campaigns", "own_tables")
    ]
    values = {"channel": channel, "person": person, "nobody": NOBODY}
    return not any(db.execute(f"SELECT 1 FROM {rows}", values).fetchone() for rows in others)


def _heir(db: Connection, channel: str, person: str, games: list[Campaign]) -> str:
    """The player who joined first, or else whoever acted last."""
    players = [player for game in games[-1:] for player in game.players if player != person]
    query = "SELECT actor FROM journal WHERE channel = ? AND actor NOT IN (?, ?) ORDER BY number DESC LIMIT 1"
    actors = [actor for (actor,) in db.execute(query, (channel, person, NOBODY))]
    return next(iter(players + actors), NOBODY)


def _unseat(campaign: Campaign, person: str, host: str) -> None:
    campaign.host = host
    campaign.ready = [player for player in campaign.ready if player != person]
    if campaign.game_master == person:
        campaign.game_master = None
    for unit in campaign.units:
        unit.player = None if unit.player == person else unit.player
    if campaign.players.pop(person, None) is not None and campaign.online and not campaign.over:
        share_out(campaign)


def _rewrite_journal(db: Connection, channel: str, person: str, names: set[str]) -> None:
    rows = db.execute("SELECT number, actor, entry FROM journal WHERE channel = ?", (channel,)).fetchall()
    entries = [(_entry(number, actor, body), body) for number, actor, body in rows]
    names = (names | {entry.actor_name for entry, _ in entries if entry.actor == person}) - {""}
    # Longest first, or "Ann" would leave the "Lee" of "Ann Lee".
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    named = re.compile(rf"(?<!\w)(?:{either})(?!\w)")
    for entry, body in entries:
        if entry.actor == person:
            entry.actor, entry.actor_name = NOBODY, SOMEONE
        entry.line, entry.text = named.sub(SOMEONE, entry.line), named.sub(SOMEONE, entry.text)
        if (rewritten := journal.body_of(entry)) != body:
            db.execute(
                "UPDATE journal SET actor = ?, entry = ? WHERE channel = ? AND number = ?",
                (entry.actor, rewritten, channel, entry.number),
            )


def _entry(number: int, actor: str, body: str) -> journal.Entry:
    try:
        return journal.Entry.model_validate_json(body)
    except ValueError:
        return journal.Entry(number=number, turn=1, actor=actor, actor_name=SOMEONE, line="A damaged entry")
