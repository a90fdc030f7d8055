"""A player's random table, and the shelf of them that a channel keeps."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

MOST_BYTES = 2 * 2**20
MOST_ROWS, MOST_TABLES, MOST_AGAIN = 2000, 200, 10
LONGEST_NAME, LONGEST_TEXT = 80, 4000
# On these dice the highest face is printed as 0, 00 or 000.
ZERO_DICE = {"1d10": 10, "1d100": 100, "1d1000": 1000}

TableRole = Literal["scenes", "guns", "armour"]


class Row(BaseModel):
    """Weights and plain lists become ranges on reading, and an open end becomes the die's last number."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    min: int
    max: int
    text: str = Field(max_length=LONGEST_TEXT)
    """Plain text. Dice in it, such as `2d6 riflemen`, are found when it is rolled."""
    links: tuple[str, ...] = ()
    """The names of tables that are rolled when this row comes up."""
    again: int = Field(0, ge=0, le=MOST_AGAIN)
    """Further rolls on this table: 2 for "roll twice"."""


class RandomTable(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    dice: str
    """In the notation of /roll."""
    rows: tuple[Row, ...] = Field(min_length=1, max_length=MOST_ROWS)
    deck: bool = False
    """Drawn without replacement."""
    shared: bool = False
    """Rows share ranges on purpose, and all that match come up. Otherwise the first does."""

    @property
    def zero_face(self) -> int | None:
        """The face that is read as 0, on a d10 whose rows run 0–9 or a d100 whose rows run 00–99."""
        sides = ZERO_DICE.get(self.dice)
        low, high = min(row.min for row in self.rows), max(row.max for row in self.rows)
        return sides if sides and low == 0 and high < sides else None

    @property
    def spread(self) -> str:
        """Dice whose totals match the rows: `1d10-1` if the rows of a d10 run from 0 to 9."""
        return f"{self.dice}-1" if self.zero_face else self.dice


@dataclass(frozen=True)
class Reading:
    """What a file or a paste was understood to hold."""

    tables: list[RandomTable]
    form: str
    """What it was read as, for the player, such as "CSV with semicolons"."""
    warnings: list[str] = field(default_factory=list)


def key_of(name: str) -> str:
    """A name as it is compared, whatever its case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass
class Shelved:
    """A stored table, which is loaded only when needed, and how far it has been drawn."""

    read: Callable[[], RandomTable]
    drawn: frozenset[int] = frozenset()
    """The positions of a deck's rows that have come up since it was shuffled."""

    @cached_property
    def table(self) -> RandomTable:
        return self.read()


@dataclass
class Shelf:
    """A channel's random tables, by `key_of` their names."""

    tables: dict[str, Shelved] = field(default_factory=dict)
    uses: dict[TableRole, str] = field(default_factory=dict)
    """The keys of the tables that take the place of the game's own."""
