"""What goes where on a real table, in inches from its near left corner. `plan` draws it for printing."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from bot.present.map.geometry import Box, Point, Points, between, smoothed, within
from bot.present.map.position import survey_of
from bot.present.words import TABLE_CM_PER_INCH
from encounters.battle.objectives import goals_of
from encounters.core.words import listed
from encounters.scenario.board import BUILDING, Board, Feature
from encounters.state.model import Campaign
from encounters.state.pieces import Manhole

BLOCK, ROAD = 1 / 2, 1 / 6
"""The side of a large building and the width of a road, in sections."""
_SCENERY = {
    "water": "Water",
    "park": "Trees",
    "square": "Bare paving",
    "avenue": "Road",
    "railway": "Railway",
    "landmark": "Stonework",
}


class Piece(NamedTuple):
    """Scenery: an outline or, with a width, a course."""

    kind: str
    points: Points
    width: float
    on_table: Points
    """The part of it that is measured, since it may run past the table's edge."""


@dataclass(frozen=True)
class Layout:
    board: Board
    metric: bool
    scenery: tuple[Feature, ...]
    manholes: list[Manhole]
    objectives: list[str]
    deployment: dict[str, list[str]]
    """The names of the units that start in each section."""
    advice: tuple[str, ...]

    @classmethod
    def of(cls, campaign: Campaign) -> "Layout":
        board, scenario = campaign.board, campaign.scenario
        deployment: dict[str, list[str]] = {}
        for unit in campaign.living:
            line = campaign.force.units.get(unit.id)
            deployment.setdefault((line and line.section) or board.start, []).append(unit.name)
        return cls(
            board,
            campaign.settings.units == "cm",
            survey_of(campaign).scenery,
            [hole.model_copy() for hole in campaign.manholes],
            [goal.place for goal in goals_of(campaign) if goal.place],
            deployment,
            scenario.layout,
        )

    @property
    def table(self) -> Box:
        return Box(0, 0, *(round(side * self.board.inches) for side in self.board.extent))

    @property
    def markers(self) -> dict[str, Point]:
        """They are at whole or half inches. Every floor has the marker of its building."""
        board = self.board
        spots = {s: board.places[board.hall if board.floor(s) else s].at for s in board.places}
        return {
            s: (round(2 * x * board.inches) / 2, round(2 * y * board.inches) / 2)
            for s, (x, y) in spots.items()
        }

    @property
    def manhole_spots(self) -> dict[str, Point]:
        """Those outdoors. On real ground each is at its section's marker."""
        outdoors = (hole for hole in self.manholes if not self.board.floor(hole.section))
        return {h.id: (h.x, h.y) if self.board.grid else self.markers[h.section] for h in outdoors}

    @property
    def building(self) -> Box | None:
        if not self.board.indoors:
            return None
        return Box.around(self.markers[self.board.hall], *(side * self.board.inches for side in BUILDING))

    def pieces(self) -> Iterator[Piece]:
        scale, table, building = self.board.inches, self.table, self.building
        for feature in (feature for feature in self.scenery if not feature.detail):
            points = tuple((x * scale, y * scale) for x, y in feature.points)
            if feature.width:
                points = smoothed(points)
                steps = (between(*leg, n / 8) for leg in pairwise(points) for n in range(9))
                on_table = tuple(filter(table.holds, steps))
            else:
                on_table = within(points, table.corners)
            if on_table and not (building and building.holds(Box.of(points).centre)):
                yield Piece(feature.kind, points, (feature.width or 0) * scale, on_table)

    def number(self, inches: float) -> str:
        return f"{inches * TABLE_CM_PER_INCH:.0f}" if self.metric else f"{round(2 * inches) / 2:g}"

    def length(self, *sides: float) -> str:
        return " × ".join(self.number(max(side, 0.5)) for side in sides) + (" cm" if self.metric else '"')

    def spot(self, at: Point) -> str:
        return f"{self.number(at[0])}, {self.number(at[1])}"

    def piece_words(self, piece: Piece) -> str:
        name, box, course = _SCENERY[piece.kind], Box.of(piece.on_table), piece.on_table
        if not piece.width:
            return f"{name}, {self.length(box.width, box.height)}, centred at ({self.spot(box.centre)})."
        if math.dist(box[:2], (box.right, box.bottom)) < 0.5:
            return f"{name}, {self.length(piece.width)} across, at ({self.spot(box.centre)})."
        ends = f"from ({self.spot(course[0])}) to ({self.spot(course[-1])})"
        return f"{name}, {self.length(piece.width)} wide, {ends}."

    @property
    def measuring(self) -> str:
        return (
            f"The table is {self.length(*self.table[2:])}. Each place is given in "
            f"{'centimetres' if self.metric else 'inches'}: from the left edge, then from the near edge."
        )

    @property
    def borders(self) -> str:
        rule = "A figure is in the section whose marker is nearest"
        if self.board.grid:
            return f"{rule}, so the sections are squares of {self.length(self.board.inches)}."
        return f"{rule}{', unless it is inside the objective' * self.board.indoors}."

    def instructions(self) -> Iterator[str]:
        board = self.board
        if board.grid:
            yield "Deploy in row 1, along the near edge."
        else:
            starts = (f"{listed(names)} in {section}" for section, names in self.deployment.items())
            yield f"Deploy {'; '.join(starts)}."
        holes = [f"{name} ({self.spot(at)})" for name, at in self.manhole_spots.items()]
        holes += [f"{hole.id} in {hole.section}" for hole in self.manholes if board.floor(hole.section)]
        if holes:
            yield f"Manholes: {', '.join(holes)}."
        if building := self.building:
            yield (
                f"The objective is a building of {self.length(*building[2:])}, centred on its marker. "
                f"Each floor ({listed(board.floors)}) is a section for infantry only. Use a model whose "
                f"floors lift off, or mark out {board.hall} on the table and keep a card of that size "
                "beside the table for each other floor."
            )
        yield from self._ground()
        yield from self.advice

    def _ground(self) -> Iterator[str]:
        board = self.board
        block, road = self.length(*[BLOCK * board.inches] * 2), self.length(ROAD * board.inches)
        if board.grid:
            yield (
                f"Put a block of ruins, about {block}, on each marker. Streets {road} wide run round it, "
                f"with their middles {self.length(board.streets[0])} in from each side of the square."
            )
            return
        yield f"Lay roads {road} wide from marker to marker, as drawn."
        for ground, what in (
            ("building", f"Put a large building, about {block}, on the marker of"),
            ("street", f"Put two or three ruins, each about {self.length(*[board.inches / 4] * 2)}, in"),
            *([] if self.advice else [("park", "Put trees in"), ("open", "Put no cover in")]),
        ):
            if sections := [s for s in board.sections if board.places[s].ground == ground]:
                yield f"{what} {listed(sections)}."

    def text(self) -> str:
        """The whole sheet in words, for the terminal."""
        markers = (f"{self.board.label(section)}: {self.spot(at)}" for section, at in self.markers.items())
        return "\n".join([*markers, *self.instructions(), *map(self.piece_words, self.pieces())])
