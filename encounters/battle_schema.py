"""The shape of `data/battle.yaml`."""

from typing import Literal

from encounters.chart import Data, Origin, Sourced
from encounters.scene_schema import Enemy
from encounters.schema import BySuit

Difficulty = Literal["easy", "normal", "hard"]


class Line(Data):
    rate_of_fire: int
    anti_infantry: int
    penetration: int | None = None
    """None cannot hurt armour. Infantry's is for their own section only."""
    front: int = 0
    rear: int = 0
    origin: Origin = "house"


class Level(Data):
    turns: int
    """The limit for a table."""
    artillery_calls: int
    replacements: int
    """Men for each squad between tables."""
    outpost: tuple[Enemy, ...]
    """In the objective of every table."""
    garrison: tuple[tuple[Enemy, ...], tuple[Enemy, ...], tuple[Enemy, ...]]
    """In the hall, on the upper floors, and on the roof."""


class Points(Data):
    victory: int
    table: int
    floor: int
    spare_turn: int
    man: int
    tank: int
    merit: int


class Battle(Sourced):
    lines: dict[str, Line]
    levels: dict[Difficulty, Level]
    hazard_check: BySuit[int]
    smoke: BySuit[int]
    points: Points
