"""The scores of finished online games. They name no player and no channel."""

from sqlite3 import Connection
from typing import NamedTuple


class Score(NamedTuple):
    game: str
    points: int
    outcome: str
    turns: int
    players: int


def record(db: Connection, challenge: str, score: Score) -> None:
    db.execute("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?)", (challenge, *score))


def withdraw(db: Connection, challenge: str, game: str) -> None:
    db.execute("DELETE FROM scores WHERE challenge = ? AND game = ?", (challenge, game))


def best(db: Connection, challenge: str, most: int) -> list[Score]:
    query = "SELECT game, points, outcome, turns, players FROM scores WHERE challenge = ?"
    return [
        Score(*row) for row in db.execute(f"{query} ORDER BY points DESC, turns LIMIT ?", (challenge, most))
    ]
