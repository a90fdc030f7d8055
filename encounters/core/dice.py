"""Dice that follow from a campaign's seed, so that undo is no re-roll and any game can be audited."""

import hashlib
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from encounters.core.chart import Chart, Origin, RowT
from encounters.core.errors import Refusal, quoted

T = TypeVar("T")

# A "pick" is a uniform choice, such as a card from a deck. Only "open" rolls are shown to players.
Visibility = Literal["open", "pick", "secret", "private"]


@dataclass(slots=True)
class Roll:
    label: str
    sides: int
    faces: list[int]
    stream: str
    start: int
    """The stream's counter at the first face."""
    modifier: int = 0
    own: int = 0
    """How many of the faces, from the first, came from the player's own dice."""
    visibility: Visibility = "open"
    origin: Origin = "printed"
    reading: str = ""

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier


class BadFace(Refusal):
    def __init__(self, face: int, sides: int, label: str) -> None:
        super().__init__(f"{face} is not a face of the d{sides} rolled for “{label}”. It shows 1 to {sides}.")
        self.face = face


def seeded_face(seed: str, stream: str, counter: int, sides: int) -> int:
    digest = hashlib.sha256(f"{seed}\n{stream}\n{counter}".encode()).digest()
    return int.from_bytes(digest) % sides + 1


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def parse_faces(text: str) -> list[int]:
    words = [word for word in re.split(r"[\s,;]+", text) if word]
    for word in words:
        if not re.fullmatch(r"[0-9]{1,4}", word):
            raise Refusal(f"{quoted(word)} is not a die face. Give your dice as numbers, like 6 3 4.")
    return [int(word) for word in words]


class Dice:
    """The dice of one action. Faces that the player supplied are used first, and then seeded ones."""

    def __init__(self, seed: str, counters: dict[str, int], own: Sequence[int] = ()) -> None:
        self.seed = seed
        self.counters = counters
        self.unused = deque(own)
        self.rolls: list[Roll] = []

    def stream(self, name: str) -> "Stream":
        return Stream(self, name, "open")

    def secret(self, name: str) -> "Stream":
        return Stream(self, f"secret:{name}", "secret")

    def throw(self, stream: str, label: str, count: int, sides: int, visibility: Visibility) -> Roll:
        # The counter also advances for faces that a player supplies, so later seeded rolls are unchanged.
        start = self.counters.get(stream, 0)
        self.counters[stream] = start + count
        own = min(count, len(self.unused)) if visibility == "open" else 0
        faces = [self._own_face(label, sides) for _ in range(own)]
        faces += [seeded_face(self.seed, stream, start + n, sides) for n in range(own, count)]
        roll = Roll(label, sides, faces, stream, start, own=own, visibility=visibility)
        self.rolls.append(roll)
        return roll

    def _own_face(self, label: str, sides: int) -> int:
        face = self.unused.popleft()
        if face == 0 and sides in (10, 100):
            return sides
        if not 1 <= face <= sides:
            raise BadFace(face, sides, label)
        return face


@dataclass(frozen=True, slots=True)
class Stream:
    """A named sequence of rolls. Rolling in one stream never changes the results of another."""

    dice: Dice
    name: str
    visibility: Visibility

    def roll(
        self, label: str, sides: int, count: int = 1, modifier: int = 0, origin: Origin = "printed"
    ) -> Roll:
        roll = self.dice.throw(self.name, label, count, sides, self.visibility)
        roll.modifier, roll.origin = modifier, origin
        return roll

    def on(self, chart: Chart[RowT], label: str, modifier: int = 0) -> RowT:
        roll = self.roll(label, chart.die, modifier=modifier)
        row = chart.read(roll.total)
        roll.reading, roll.origin = row.text, row.origin or chart.origin
        return row

    def pick(self, label: str, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        visibility: Visibility = "secret" if self.visibility == "secret" else "pick"
        return options[self.dice.throw(f"{self.name}:pick", label, 1, len(options), visibility).total - 1]

    def sample(self, label: str, options: Sequence[T], count: int) -> list[T]:
        """Pick `count` of the options, or all of them if there are fewer, and none of them twice."""
        left = list(options)
        return [left.pop(self.pick(label, range(len(left)))) for _ in range(min(count, len(options)))]
