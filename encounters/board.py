"""The table: its sections, their suits and names, and the ways between them."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from encounters.cards import SUITS, Suit
from encounters.errors import Refusal, quoted
from encounters.rulebook import RULES

COLUMNS = "ABCDEF"
SECTION_INCHES = 24
FLOORS = ("Hall", "Upper floors", "Roof")


def column_of(section: str) -> int:
    """0 for column A."""
    return COLUMNS.index(section[0])


def row_of(section: str) -> int:
    """1 for the Russians' own edge."""
    return int(section[1])


def floor_of(section: str) -> int:
    """0 outdoors. The floors of a Reichstag in B4 are B4.1 to B4.3."""
    return int(section[3:] or 0)


def section_at(column: int, row: int) -> str:
    return f"{COLUMNS[column]}{row}"


@cache
def distance(one: str, other: str) -> int:
    return sum(abs(axis(one) - axis(other)) for axis in (column_of, row_of, floor_of))


@cache
def route(start: str, goal: str) -> tuple[str, ...]:
    """The sections after `start` on the way to `goal`: downstairs, along the table, across it, upstairs."""
    if start == goal:
        return ()
    column, row, floor = column_of(start), row_of(start), floor_of(start)
    if start[:2] == goal[:2] or floor:
        floor += 1 if start[:2] == goal[:2] and floor < floor_of(goal) else -1
    elif row != row_of(goal):
        row += 1 if row < row_of(goal) else -1
    else:
        column += 1 if column < column_of(goal) else -1
    step = section_at(column, row) + (f".{floor}" if floor else "")
    return (step, *route(step, goal))


def in_reach(reach: int, one: str, other: str) -> bool:
    """Fire beyond the next section needs a straight street."""
    away = distance(one, other)
    return away <= reach and (away <= 1 or column_of(one) == column_of(other) or row_of(one) == row_of(other))


def folded(text: str) -> str:
    """Text as it is compared with a name: `konigsplatz` finds Königsplatz."""
    return re.sub(r"[\W_]", "", text.casefold().translate(str.maketrans("äöü", "aou")))


@dataclass(frozen=True)
class Board:
    columns: int
    rows: int
    only_suit: Suit | None
    """Set on the campaign's tables; in the assault the suit rises towards the objective."""
    indoors: bool = False
    """The Reichstag can be entered, as it can online."""

    @cached_property
    def sections(self) -> list[str]:
        return [section_at(column, row) for row in range(1, self.rows + 1) for column in range(self.columns)]

    @cached_property
    def contested(self) -> list[str]:
        """The sections that give a card: all but the Russians' own row."""
        return self.sections[self.columns :]

    @cached_property
    def objective(self) -> str:
        return section_at((self.columns - 1) // 2, self.rows)

    @cached_property
    def floors(self) -> list[str]:
        return [f"{self.objective}.{n + 1}" for n in range(len(FLOORS))] if self.indoors else []

    @cached_property
    def goal(self) -> str:
        """The roof, where there is one; else the objective."""
        return [self.objective, *self.floors][-1]

    @cached_property
    def start(self) -> str:
        return section_at(column_of(self.objective), 1)

    @property
    def district(self) -> str:
        return RULES.places.districts[self.only_suit or Suit.SPADES].name

    @cached_property
    def suits(self) -> dict[str, Suit]:
        if self.only_suit:
            return dict.fromkeys([*self.contested, *self.floors], self.only_suit)
        steps = {section: distance(section, self.objective) for section in self.contested}
        farthest = max(steps.values())
        return {
            section: SUITS[2 - 3 * (away - 1) // farthest] if away else Suit.SPADES
            for section, away in steps.items()
        } | dict.fromkeys(self.floors, Suit.SPADES)

    @cached_property
    def names(self) -> dict[str, str]:
        """The district's names sit round the objective and on the start row; plain streets fill the rest."""
        *far_rows, start_row = RULES.places.districts[self.only_suit or Suit.SPADES].grid
        named_rows = {self.rows - n: names for n, names in enumerate(far_rows)} | {1: start_row}
        streets = iter(RULES.places.streets)
        names = {}
        for section in self.sections:
            across = column_of(section) - column_of(self.objective) + 1
            row = named_rows.get(row_of(section))
            names[section] = row[across] if row and 0 <= across <= 2 else next(streets)
        return names | dict(zip(self.floors, FLOORS, strict=False))

    def label(self, section: str) -> str:
        return f"{section} {self.names[section]}"

    def neighbours(self, section: str) -> list[str]:
        return [other for other in self.sections if distance(section, other) == 1]

    def parse(self, text: str) -> str:
        """A section from its reference, its name, or both."""
        typed = folded(text)
        for section, name in self.names.items():
            if typed in (folded(section), folded(name), folded(self.label(section))):
                return section
        raise Refusal(f"There is no section {quoted(text)}. This table runs from A1 to {self.sections[-1]}.")


@cache
def board_of(columns: int, rows: int, only_suit: Suit | None, indoors: bool) -> Board:
    return Board(columns, rows, only_suit, indoors)
