"""A district's ground: where its sections lie, what stands in each, and how they are joined."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import TypeVar

from encounters.core.dice import Stream
from encounters.scenario.district.kit import Document, MissionPlan, kit
from encounters.scenario.grid import section_at

T = TypeVar("T")
Point = tuple[float, float]
Pair = tuple[str, str]

_TWO, _THREE = (2.0, 1.0), (2.5, 1.5, 0.5)
# Each shape gives the heights of the sections in five columns, which are staggered like a honeycomb.
SHAPES = (
    (_TWO, _THREE, _TWO, _THREE, _TWO),
    (_TWO, _THREE, _TWO, _THREE, (2.0,)),
    (_THREE, _TWO, _THREE, _TWO, (1.5,)),
    (_THREE, _TWO, _THREE, _TWO, (2.5, 1.5)),
    (_TWO, _TWO, _THREE, _TWO, (1.5,)),
    ((1.5, 0.5), _TWO, _THREE, _TWO, (2.5, 1.5)),
)
WIDTH, HEIGHT, COLUMN_GAP, TOUCHING = 4.5, 3.0, 0.875, 1.15
_NUDGES, _SLANTS = (-0.09, -0.045, 0, 0.045, 0.09), (-0.16, -0.08, 0, 0.08, 0.16)
# At a table, the layout's own words say what stands in each section.
_DETAIL = {"detail": True}


def shuffled(dice: Stream, options: Sequence[T]) -> list[T]:
    return dice.sample("order", options, len(options))


class Town:
    """The players start in the first column, and one main road runs from there to the last."""

    def __init__(self, dice: Stream, plan: MissionPlan) -> None:
        self.dice = dice
        lattice = self._lattice()
        self.column = {section: round(x / COLUMN_GAP) for section, (x, _) in lattice.items()}
        self.borders = [
            pair for pair in combinations(lattice, 2) if math.dist(*map(lattice.__getitem__, pair)) < TOUCHING
        ]
        self.at = self._unevenly(lattice)
        self.road = [dice.pick("end", self.in_column(max(self.column.values())))]
        while back := [a for a, b in self.borders if b == self.road[0] and self._advances((a, b))]:
            self.road.insert(0, dice.pick("road", back))
        self.goal = self.road[plan.column]
        self.keys = self._furnish(plan)
        self.pieces = {section: kit().pieces[self.keys[section]] for section in lattice}
        self.lines = {self.column[s]: piece.line for s, piece in self.pieces.items() if piece.line}
        self.ways = self._ways()
        """Whether vehicles can take each way. Of a pair, the section nearer the start comes first."""
        stems = shuffled(dice, kit().words.streets)
        self.names = {s: dice.pick("name", p.names).format(stems.pop()) for s, p in self.pieces.items()}

    def in_column(self, column: int) -> list[str]:
        return [section for section in self.column if self.column[section] == column]

    def beside(self, section: str) -> list[str]:
        return [b if a == section else a for a, b in self.ways if section in (a, b)]

    def is_edge(self, section: str) -> bool:
        return sum(section in pair for pair in self.borders) < 5

    def _advances(self, pair: Pair) -> bool:
        return self.column[pair[0]] < self.column[pair[1]]

    def _lattice(self) -> dict[str, Point]:
        shape, flipped = self.dice.pick("shape", SHAPES), self.dice.pick("flip", (False, True))
        return {
            section_at(column, row): (column * COLUMN_GAP, y)
            for column, heights in enumerate(shape)
            for row, y in enumerate([HEIGHT - y for y in reversed(heights)] if flipped else heights, 1)
        }

    def _unevenly(self, lattice: dict[str, Point]) -> dict[str, Point]:
        """Nudge every section, and then stretch the whole to the same size as every other district."""
        slant = self.dice.pick("slant", _SLANTS)
        xs = [x + slant * y + self.dice.pick("nudge", _NUDGES) for x, y in lattice.values()]
        ys = [y + self.dice.pick("nudge", _NUDGES) for _, y in lattice.values()]
        return dict(zip(lattice, zip(_spread(xs, WIDTH), _spread(ys, HEIGHT), strict=True), strict=True))

    def _furnish(self, plan: MissionPlan) -> dict[str, str]:
        dice, pieces = self.dice, kit().pieces
        keys = dict.fromkeys(self.in_column(0), "street") | {self.goal: dice.pick("goal", plan.at)}
        # A canal and a railway never share a border, and neither cuts off the objective's own column.
        columns = shuffled(dice, [column for column in (1, 2, 3) if column != plan.column])
        for key in dice.pick("lines", (["bridge"], ["bridge"], ["rail_yard"], ["bridge", "rail_yard"], [])):
            column = columns.pop()
            aside = [section for section in self.in_column(column) if section not in self.road]
            keys[self.road[column] if key == "bridge" else dice.pick("yard", aside)] = key
        stock = shuffled(dice, [key for key in pieces if key not in keys.values()])
        for section in (section for section in self.column if section not in keys):
            lies = "on_road" if section in self.road else "off_road"
            keys[section] = next((key for key in stock if pieces[key].lies == lies), "street")
            stock = [key for key in stock if key != keys[section]]
        return keys

    def _ways(self) -> dict[Pair, bool]:
        main = list(pairwise(self.road))
        ways = dict.fromkeys(main, True)
        others = shuffled(self.dice, [pair for pair in self.borders if pair not in main])
        footbridge = next((pair for pair in others if self.crosses(pair) == "water"), None)
        closed = 0
        for pair in others:
            ends, line = [self.pieces[section] for section in pair], self.crosses(pair)
            joins = {end.joins for end in ends} - {None}
            if line == "water" and pair != footbridge and "paths" not in joins:
                continue
            if closed < 2 and not joins and self._may_close(pair):
                closed += 1
                continue
            ways[pair] = not line and ("roads" in joins or all(end.ground != "building" for end in ends))
        return dict.fromkeys(main, True) | dict(sorted(ways.items()))

    def _may_close(self, pair: Pair) -> bool:
        """Only ways within a column are closed, and none along a canal, so no section is ever cut off."""
        column = self.column[pair[0]]
        banks = self.lines.get(column), self.lines.get(column + 1)
        return not self._advances(pair) and column > 0 and "water" not in banks and self.goal not in pair

    def crosses(self, pair: Pair) -> str | None:
        return self.lines.get(self.column[pair[1]]) if self._advances(pair) else None

    def sight(self) -> list[Pair]:
        """Across a canal, along the main road, and between a lookout and whatever is two steps from it."""
        pairs = {pair for pair in self.borders if self.crosses(pair)}
        pairs |= set(zip(self.road, self.road[2:], strict=False))
        for section in (section for section, piece in self.pieces.items() if piece.lookout):
            far = {far for near in self.beside(section) for far in self.beside(near)} - {section}
            pairs |= {(min(section, other), max(section, other)) for other in far}
        return sorted(pairs - self.ways.keys())

    def scenery(self) -> Iterator[Document]:
        for section, piece in self.pieces.items():
            x, y = self.at[section]
            rows = self.in_column(self.column[section])
            if piece.ground in ("street", "open") and section in (rows[0], rows[-1]):
                out = HEIGHT + 0.4 if y > HEIGHT / 2 else -0.4
                yield _feature("avenue", [(x, y), (x + self.dice.pick("bend", _SLANTS), out)], 0.09) | _DETAIL
            side = self.dice.pick("side", (1, -1))
            for part in piece.scenery:
                points = [(x + across, y + side * along) for across, along in part["points"]]
                yield _feature(part["kind"], points, part.get("width")) | _DETAIL
        for end, out in ((self.road[0], -0.4), (self.road[-1], WIDTH + 0.4)):
            yield _feature("avenue", [self.at[end], (out, self.at[end][1])], 0.12)
        for column, line in self.lines.items():
            yield from self._line(column, line)

    def _line(self, column: int, line: str) -> Iterator[Document]:
        """It follows the borders between two columns, and runs off the board at both ends."""
        crossings = [p for p in self.borders if self._advances(p) and self.column[p[1]] == column]
        course = sorted((self._along(pair, 0.5) for pair in crossings), key=lambda point: point[1])
        near, far = (end[0] + 2.5 * self.dice.pick("bend", _SLANTS) for end in (course[0], course[-1]))
        course = [(near, -0.5), *course, (far, HEIGHT + 0.5)]
        if line == "water":
            road = self.road[column - 1], self.road[column]
            yield _feature("water", course, 0.2)
            yield _feature("landmark", [self._along(road, 0.38), self._along(road, 0.62)], 0.18)
        else:
            yield from (
                _feature("railway", [(x + gap, y) for x, y in course], 0.035) for gap in (-0.04, 0.04)
            )

    def _along(self, pair: Pair, share: float) -> Point:
        (x, y), (to_x, to_y) = self.at[pair[0]], self.at[pair[1]]
        return x + (to_x - x) * share, y + (to_y - y) * share


def _spread(values: list[float], length: float) -> list[float]:
    low, high = min(values), max(values)
    return [round(0.5 + (length - 1) * (value - low) / (high - low), 2) for value in values]


def _feature(kind: str, points: Sequence[Point], width: float | None) -> Document:
    feature = {"kind": kind, "points": [[round(x, 2), round(y, 2)] for x, y in points]}
    return feature | ({"width": width} if width else {})
