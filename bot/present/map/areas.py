"""The board as areas. A point belongs to the section with the nearest centre, so a grid has squares."""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import median

from bot.present.map.geometry import (
    Box,
    Point,
    between,
    borders,
    by_clock,
    divided,
    nearest_on,
    sides,
    towards,
    within,
)
from encounters.scenario.board import Feature, Grid, Place, Way

# These are lengths in the map's units.
_SECTION, _LARGEST_BOARD, _SHORTEST_BORDER = 100, 1100, 14
_MARGIN, _GUTTER, DOME = 2.5, 22, 40


@dataclass(frozen=True)
class Survey:
    """All that is fixed about a board. Games on equal boards share one, and its painted ground."""

    sections: tuple[tuple[str, Place], ...]
    ways: tuple[Way, ...]
    objective: str
    grid: Grid | None
    inches: int
    scenery: tuple[Feature, ...]
    domed: bool


class Areas:
    """Each section has an outline. Those outdoors divide the `field`, and floors are `rooms` beside it."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.places = survey, dict(survey.sections)
        spots = _apart({section: place.at for section, place in survey.sections if not place.floor})
        # However closely a scenario sets its sections, a usual one has room for its counters.
        gaps = [min((math.dist(a, b) for b in spots.values() if b != a), default=1) for a in spots.values()]
        extent = Box.of(spots.values())
        self.scale = min(_SECTION / median(gaps), _LARGEST_BOARD / max(extent.width, extent.height, 1))
        self._origin = extent.x, extent.bottom
        self.centres = {section: self.point(spot) for section, spot in spots.items()}
        self.field = Box.of(self.centres.values()).grown(_SECTION * (0.5 if survey.grid else 0.6))
        self.outlines = divided(self.field, self.centres)
        self.rooms = self._rooms()
        self.centres |= {floor: room.centre for floor, room in self.rooms.items()}
        self.outlines |= {floor: room.corners for floor, room in self.rooms.items()}
        self.borders = borders(self.outlines)
        self.insides = {
            section: within(outline, outline, _MARGIN) for section, outline in self.outlines.items()
        }
        roofs = [(room.x - 8, room.y - DOME - 6) for room in self.rooms.values()]
        walls = [(room.right + 8, room.bottom) for room in self.rooms.values()]
        self.bounds = Box.of([*self.field.corners, *roofs, *walls])

    def point(self, at: Point) -> Point:
        """The point on the map for a scenario's `at`, which is in sections from the near left corner."""
        return (at[0] - self._origin[0]) * self.scale, (self._origin[1] - at[1]) * self.scale

    @property
    def inch(self) -> float:
        return self.scale / self.survey.inches

    def _rooms(self) -> dict[str, Box]:
        """The objective, cut away: beyond a grid's far edge, or on the nearer side of real ground."""
        floors = sorted(
            (s for s, place in self.places.items() if place.floor), key=lambda s: self.places[s].floor
        )
        (x, y), field = self.centres.get(self.survey.objective, self.field.centre), self.field
        if self.survey.grid:
            width, height = min(240, field.width - 16), 46
            left = min(max(x - width / 2, field.x + 8), field.right - 8 - width)
            foot = field.y - _GUTTER
        else:
            width, height = 112, 82
            left = field.right + _GUTTER if x >= field.centre[0] else field.x - _GUTTER - width
            foot = min(field.bottom, y + height * (0.5 + sum(self.places[s].floor < 0 for s in floors)))
        return {floor: Box(left, foot - height * n, width, height) for n, floor in enumerate(floors, 1)}

    def passage(self, one: str, other: str) -> tuple[Point, Point, Point]:
        """Where a way starts, where it crosses over, and where it ends."""
        start, end = self.centres[one], self.centres[other]
        border = self.borders.get(frozenset((one, other)))
        if one in self.rooms and other in self.rooms:
            start, end = ((self.rooms[one].right - 7, y) for _, y in (start, end))
            return between(start, end, 0.3), between(start, end), between(start, end, 0.7)
        if border and math.dist(*border) >= _SHORTEST_BORDER:
            middle = between(*border, 0.3), between(*border, 0.7)
            return start, nearest_on([middle], between(start, end)), end
        if one in self.rooms:
            return self.passage(other, one)
        if other in self.rooms:
            door = (
                self.rooms[other].grown(-6).nearest(start if self.survey.grid else between(start, end, 0.6))
            )
            kerb = towards(nearest_on(sides(self.outlines[one]), door), start, 8)
            return start, between(kerb, door), door
        return start, towards(between(start, end), end, 0, math.dist(start, end) / 8), end


@lru_cache(maxsize=32)
def areas_of(survey: Survey) -> Areas:
    return Areas(survey)


def _apart(spots: dict[str, Point]) -> dict[str, Point]:
    """Sections that a scenario puts on one spot are spread round it."""
    spread: dict[str, Point] = {}
    for section, spot in spots.items():
        tries = (by_clock(spot, 4.58 * n, 0.6 * math.sqrt(n)) for n in range(9999))
        spread[section] = next(at for at in tries if all(math.dist(at, b) > 0.05 for b in spread.values()))
    return spread
