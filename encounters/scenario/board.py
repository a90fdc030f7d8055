"""The board: a graph of sections, joined by ways and by lines of sight."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from encounters.core.cards import Suit
from encounters.core.chart import Data, Name
from encounters.core.errors import Refusal, quoted
from encounters.core.words import folded

SECTION_INCHES, SMALLEST_SECTION, LARGEST_SECTION = 24, 6, 48
MOST_SECTIONS = 100
UNREACHABLE = 99
BUILDING = 1, 1.5
"""The width and length, in sections, of an objective whose floors are fought for at a table."""

# Section ids stop at F, because ids that begin with G, M and R name groups and manholes.
SectionId = Annotated[str, Field(pattern=r"^[A-F][0-8](\.[1-3])?$")]
Coordinate = Annotated[float, Field(ge=0, le=20)]
Terrain = Literal["street", "open", "building", "park"]


class Place(Data):
    """A section as the scenario lays it out."""

    name: Name
    at: tuple[Coordinate, Coordinate]
    """Its centre, in sections from the left edge and from the near edge."""
    suit: Suit | None = None
    """A section on the start line has no suit, and gives no card."""
    ground: Terrain = "street"
    floor: int = Field(0, ge=-1, le=3)
    """Floor 0 is outdoors. The other floors are inside the objective; at a table, see `Garrison.floors`."""
    edge: bool = False
    """A group can leave the board from here."""
    manhole: bool = False


class Way(Data):
    between: tuple[SectionId, SectionId]
    vehicles: bool = True


class Grid(NamedTuple):
    columns: int
    rows: int


@dataclass(frozen=True, eq=False)
class Board:
    district: str
    places: dict[str, Place]
    ways: tuple[Way, ...]
    """Of two equally short routes, the one that starts with the earlier way is taken."""
    sight: frozenset[frozenset[str]]
    """The pairs of sections that see each other, apart from those that a way joins."""
    start: str
    objective: str
    grid: Grid | None = None
    """This is set only if the sections are the squares of a grid."""
    inches: int = SECTION_INCHES
    """The length of a section's side."""

    @property
    def streets(self) -> tuple[int, int]:
        """The distances in inches from the edge of a square to its two streets, on either axis."""
        return round(self.inches / 6), self.inches - round(self.inches / 6)

    @property
    def extent(self) -> tuple[float, float]:
        """The width and length that it needs, in sections."""
        xs, ys = zip(*(self.places[section].at for section in self.sections), strict=True)
        width, length = max(xs) + 0.5, max(ys) + 0.5
        if not self.indoors or self.grid:
            return width, length
        x, y = self.places[self.hall].at
        return max(width, x + BUILDING[0] / 2), max(length, y + BUILDING[1] / 2)

    def renamed(self, names: Mapping[str, str]) -> "Board":
        places = {
            section: place.model_copy(update={"name": names[section]}) if section in names else place
            for section, place in self.places.items()
        }
        return replace(self, places=places)

    @cached_property
    def sections(self) -> list[str]:
        """The outdoor sections."""
        return [section for section, place in self.places.items() if not place.floor]

    @cached_property
    def contested(self) -> list[str]:
        """The sections outdoors that give a card."""
        return [section for section in self.sections if self.places[section].suit]

    @cached_property
    def start_line(self) -> list[str]:
        return [section for section in self.sections if not self.places[section].suit]

    @cached_property
    def floors(self) -> list[str]:
        """The indoor sections, starting with the lowest."""
        return sorted(set(self.places) - set(self.sections), key=self.floor)

    @property
    def indoors(self) -> bool:
        return bool(self.floors)

    @cached_property
    def hall(self) -> str:
        """The floor that is entered from the street; or the objective, if it has no floors."""
        return next((floor for floor in self.floors if self.floor(floor) > 0), self.objective)

    @cached_property
    def suits(self) -> dict[str, Suit]:
        return {section: place.suit for section, place in self.places.items() if place.suit}

    @cached_property
    def names(self) -> dict[str, str]:
        return {section: place.name for section, place in self.places.items()}

    @cached_property
    def exits(self) -> dict[str, list[str]]:
        exits: dict[str, list[str]] = {section: [] for section in self.places}
        for one, other in (way.between for way in self.ways):
            if other not in (one, *exits[one]):
                exits[one].append(other)
                exits[other].append(one)
        return exits

    @cached_property
    def roads(self) -> "Board":
        """The same board with only the ways that vehicles can take."""
        return replace(self, ways=tuple(way for way in self.ways if way.vehicles))

    @cached_property
    def _distances(self) -> dict[str, dict[str, int]]:
        return {section: self._steps_from(section) for section in self.places}

    def _steps_from(self, start: str) -> dict[str, int]:
        steps, waiting = {start: 0}, deque([start])
        while waiting:
            here = waiting.popleft()
            for there in self.exits[here]:
                if there not in steps:
                    steps[there] = steps[here] + 1
                    waiting.append(there)
        return dict.fromkeys(self.places, UNREACHABLE) | steps

    def distance(self, one: str, other: str) -> int:
        return self._distances[one][other]

    def route(self, start: str, goal: str) -> tuple[str, ...]:
        """The sections after `start` on a shortest way to `goal`. Empty if there is none."""
        away, steps = self._distances[goal], [start]
        while 0 < away[steps[-1]] < UNREACHABLE:
            steps.append(min(self.exits[steps[-1]], key=away.__getitem__))
        return tuple(steps[1:])

    def sees(self, one: str, other: str) -> bool:
        return self.distance(one, other) <= 1 or frozenset((one, other)) in self.sight

    def in_reach(self, reach: int, one: str, other: str) -> bool:
        """Fire beyond the next section needs a line of sight."""
        return self.distance(one, other) <= reach and self.sees(one, other)

    def floor(self, section: str) -> int:
        return self.places[section].floor

    def street_of(self, section: str) -> str:
        """The section itself, or the objective for a floor inside it."""
        return self.objective if self.floor(section) else section

    def depth(self, section: str) -> int:
        """The number of steps from the start line to the section."""
        return min(self.distance(self.street_of(section), start) for start in self.start_line)

    def from_edge(self, section: str) -> int:
        return min((self.distance(section, s) for s, place in self.places.items() if place.edge), default=0)

    def neighbours(self, section: str) -> list[str]:
        """The sections outdoors that are one step away."""
        return [other for other in self.sections if self.distance(section, other) == 1]

    def offset(self, section: str, across: int, along: int) -> str | None:
        """The section that lies so many sections to the right and ahead, if one does."""
        x, y = self.places[section].at
        gaps = {s: math.dist(self.places[s].at, (x + across, y + along)) for s in self.sections}
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] < math.sqrt(0.5) else None

    def label(self, section: str) -> str:
        return f"{section} {self.names[section]}"

    def parse(self, text: str) -> str:
        """Find a section by its id, its name, or both. An id wins over a name that looks like one."""
        for spelling in (str, self.label, self.names.__getitem__):
            found = [s for s in self.places if (folded(spelling(s)) or spelling(s)) == (folded(text) or text)]
            if len(found) > 1:
                raise Refusal(f"{quoted(text)} could be {' or '.join(found)}. Give the one that you mean.")
            if found:
                return found[0]
        first, last = self.sections[0], self.sections[-1]
        raise Refusal(f"There is no section {quoted(text)}. This table runs from {first} to {last}.")


FeatureKind = Literal["water", "park", "square", "avenue", "railway", "landmark", "sky"]
# Scenery may extend past the board, so that a river can run off the edge of the map.
Reach = Annotated[float, Field(ge=-2, le=22)]


class Feature(Data):
    """Map scenery, which no rule reads: a polygon or, with a `width`, a curve or a one-point disc."""

    kind: FeatureKind
    """Stored scenarios may have a `sky`. Neither it nor any feature after it is drawn."""
    points: tuple[tuple[Reach, Reach], ...] = Field(min_length=1, max_length=24)
    """The points use the same coordinates as a section's `at`."""
    width: float | None = Field(None, ge=0.01, le=2)
    detail: bool = Field(False, description="It is drawn on the map, and left off the plan for a real table")

    @model_validator(mode="after")
    def _has_a_shape(self) -> Self:
        if self.width is None and len(self.points) < 3:
            raise ValueError("scenery needs three points, or a width")
        return self


Scenery = Annotated[tuple[Feature, ...], Field(max_length=60)]
