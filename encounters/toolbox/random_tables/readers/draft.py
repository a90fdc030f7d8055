"""A draft is a table as read from any format, before its die is chosen and its rows are checked."""

import re
import unicodedata
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from encounters.core.errors import Refusal
from encounters.toolbox.random_tables.model import MOST_ROWS

MOST_LINES, MOST_COLUMNS = 50_000, 50
ADVICE = "Give each row a range and a result, as in: 1-3 Rain; 4-5 Fog; 6 Snow."

_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Zero-width joiners are not removed, because emoji and several scripts need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)

Line = tuple[int, list[str]]
"""A row's number in the file, and its cells."""


class NoTable(Refusal):
    """The input holds no table. A workbook skips such a sheet, and reads the others."""


class Span(NamedTuple):
    """A range of rolls. None is an open end, as in `6+`."""

    low: int | None
    high: int | None

    @property
    def first(self) -> int:
        return self.low if self.low is not None else self.high or 0

    @property
    def last(self) -> int:
        return self.high if self.high is not None else self.low or 0


@dataclass
class TextLine:
    number: int
    text: str
    indented: bool
    apart: bool
    """Whether an empty line comes before it."""
    spans: list[Span]
    """The range that it begins with, if any. `rest` is the text after that."""
    rest: str


class Link(NamedTuple):
    label: str
    key: str = ""
    """The format's own identifier for the table, where it has one."""


@dataclass
class Entry:
    where: str
    text: str
    spans: list[Span] = field(default_factory=list)
    weight: Fraction | None = None
    links: list[Link] = field(default_factory=list)
    again: int | None = None
    exact: bool = False
    """Whether it came from Umpire's own export, in which case its text is not searched for links."""


@dataclass
class Draft:
    entries: list[Entry] = field(default_factory=list)
    title: str = ""
    dice: str = ""
    deck: bool = False
    shared: bool = False
    exact: bool = False
    key: str = ""
    collections: tuple[str, ...] = ()
    """The names of the Datasworn collections that hold it, outermost first."""
    warnings: list[str] = field(default_factory=list)

    @property
    def spans(self) -> list[Span]:
        return [span for entry in self.entries for span in entry.spans]


def visible(text: str) -> str:
    return _INVISIBLE.sub("", _BREAK.sub("\n", text))


def clean(text: str) -> str:
    """Removes control characters, empty lines and runs of spaces."""
    lines = (" ".join(line.split()) for line in visible(text).split("\n"))
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


def one_line(text: str) -> str:
    return clean(text).replace("\n", " ")


def first_few(names: list[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def lines_of(text: str) -> list[str]:
    lines = text.rstrip().split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        raise Refusal(f"That has over {MOST_LINES:,} lines, and a table has at most {MOST_ROWS:,} rows.")
    return lines
