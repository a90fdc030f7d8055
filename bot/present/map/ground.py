"""What never changes in a game: terrain, scenery, ways, borders and the objective's building."""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from bot.present.map import inks
from bot.present.map.areas import DOME, Areas
from bot.present.map.geometry import (
    Box,
    Point,
    Points,
    by_clock,
    inside,
    nearest_on,
    smoothed,
    surround,
    within,
)
from bot.present.map.shapes import Disc, Line, Polygon, Shape
from encounters.scenario.board import Feature

_FILLS = {
    "park": inks.TERRAIN["park"],
    "square": inks.TERRAIN["open"],
    "avenue": inks.PAPER,
    "water": inks.WATER,
    "railway": inks.FADED,
    "landmark": inks.STONE,
}
_PLOT, _RIM = 15, 2.4


def ground(areas: Areas) -> Iterator[Shape]:
    scenery, grid = areas.survey.scenery, areas.survey.grid
    outdoors = [section for section in areas.places if section not in areas.rooms]
    ways = [(way, smoothed(areas.passage(*way.between))) for way in areas.survey.ways]
    # Every border of a grid is open, so it has the table's own streets in place of roads.
    roads = list(_streets(areas, outdoors)) if grid else [line for way, line in ways if way.vehicles]
    yield Polygon(areas.bounds.corners, inks.PAPER)
    for section in outdoors:
        yield Polygon(areas.outlines[section], inks.TERRAIN[areas.places[section].ground])
    yield from _scenery(areas, [feature for feature in scenery if feature.kind in ("park", "square")])
    yield from _texture(areas, outdoors, [] if grid else roads)
    yield from _scenery(areas, [feature for feature in scenery if feature.kind not in ("park", "square")])
    # Paper hides the scenery that runs off the field.
    yield from (Polygon(piece, inks.PAPER, inks.PAPER, 0.6) for piece in surround(areas.field, 400))
    yield from _building(areas)
    yield from [Line(line, inks.PAPER, 6) for line in roads] if grid else paved(roads)
    yield from (footpath(line) for way, line in ways if not way.vehicles)
    joined = {frozenset(way.between) for way in areas.survey.ways}
    for pair, border in areas.borders.items():
        if not pair <= areas.rooms.keys():
            yield Line(border, inks.FADED, 1.3, (5, 2.5)) if pair in joined else closed_border(border)
    yield Polygon(areas.field.corners, None, inks.INK, 1.5)


def paved(roads: list[Points]) -> list[Line]:
    """Every kerb is drawn before any surface, so that roads run into each other."""
    return [Line(road, ink, width) for ink, width in ((inks.STONE, 9), (inks.WHITE, 6.6)) for road in roads]


def footpath(line: Points) -> Line:
    return Line(line, inks.INK, 2.6, (0, 5.5))


def closed_border(line: Points) -> Line:
    return Line(line, inks.INK, 3)


def _streets(areas: Areas, outdoors: list[str]) -> Iterator[Points]:
    """A grid's streets run a sixth of the way in from each side of a square."""
    field = areas.field
    xs, ys = zip(*(areas.centres[section] for section in outdoors), strict=True)
    for offset in (-areas.scale / 3, areas.scale / 3):
        yield from (((x + offset, field.y + 3), (x + offset, field.bottom - 3)) for x in sorted(set(xs)))
        yield from (((field.x + 3, y + offset), (field.right - 3, y + offset)) for y in sorted(set(ys)))


def _course(areas: Areas, feature: Feature) -> Points:
    points = tuple(map(areas.point, feature.points))
    if feature.width:
        return smoothed(points)
    return smoothed([*points, points[0]], 2)[1:-1] if feature.kind == "water" else points


def _scenery(areas: Areas, features: list[Feature]) -> Iterator[Shape]:
    """Every bank is drawn before any water, so that waters flow into each other."""
    for feature in features:
        if feature.kind == "water":
            yield _drawn(areas, feature, inks.BANK, _RIM)
    for feature in features:
        if feature.kind == "landmark":
            yield _drawn(areas, feature, inks.FADED, _RIM)
        yield _drawn(areas, feature, _FILLS[feature.kind])
        if feature.kind == "railway" and feature.width:
            yield Line(_course(areas, feature), inks.WHITE, feature.width * areas.scale / 2, (6, 6))


def _drawn(areas: Areas, feature: Feature, ink: str, wider: float = 0) -> Shape:
    if feature.width:
        return Line(_course(areas, feature), ink, feature.width * areas.scale + wider)
    return Polygon(_course(areas, feature), ink, ink if wider else None, wider)


def _texture(areas: Areas, outdoors: list[str], roads: list[Points]) -> Iterator[Shape]:
    """Houses and trees, the same every time, clear of roads and water."""
    courses = [(feature, _course(areas, feature)) for feature in areas.survey.scenery]
    lines = [(road, 9.0) for road in roads]
    lines += [(course, (f.width or 0) * areas.scale / 2 + 6) for f, course in courses if f.width]
    legs = [(Box.of(leg).grown(room), leg, room) for line, room in lines for leg in pairwise(line)]
    for section in outdoors:
        chance, centre = Random(section), areas.centres[section]
        turned = 0 if areas.survey.grid else chance.uniform(-0.7, 0.7)
        plot = within(areas.outlines[section], areas.outlines[section], 7)
        bounds = Box.of(areas.outlines[section])
        near = [(box, leg, room) for box, leg, room in legs if box.meets(bounds)]
        steps = (-1.25, 0, 1.25) if areas.survey.grid else range(-5, 6)
        for across, down in product(steps, repeat=2):
            at = by_clock(by_clock(centre, 3 + turned, across * _PLOT), turned, down * _PLOT)
            if not inside(plot, at) or any(
                box.holds(at) and math.dist(nearest_on([leg], at), at) < room for box, leg, room in near
            ):
                continue
            under = [feature.kind for feature, course in courses if not feature.width and inside(course, at)]
            kind = under[-1] if under else areas.places[section].ground
            if kind == "park" and chance.random() < 0.7:
                yield Disc(by_clock(at, chance.uniform(0, 12), 3), chance.uniform(2.5, 5), inks.TREE)
            elif kind == "building" or (kind == "street" and chance.random() < 0.75):
                yield _house(at, turned, chance, inks.BLOCK if kind == "building" else inks.HOUSE, areas)


def _house(at: Point, turned: float, chance: Random, ink: str, areas: Areas) -> Polygon:
    least, most = (6.5, 8.5) if areas.survey.grid else (4, 6.6)
    across, down = chance.uniform(least, most), chance.uniform(least, most)
    corners = Box.around((0, 0), 2 * across, 2 * down).corners
    points = tuple(by_clock(by_clock(at, 3 + turned, x), 6 + turned, y) for x, y in corners)
    return Polygon(points, ink)


def _building(areas: Areas) -> Iterator[Shape]:
    if not areas.rooms:
        return
    whole = Box.enclosing(areas.rooms.values())
    x, top = whole.centre[0], whole.y
    if areas.survey.domed:
        yield Polygon(Box(x - 4, top - DOME, 8, 14).corners, inks.STONE, inks.INK)
        for width in (34, 21, 8):
            arc = (by_clock((0, 0), 9 + step / 3, 1) for step in range(19))
            yield Polygon(tuple((x + a * width, top + b * (DOME - 9)) for a, b in arc), inks.HOUSE, inks.INK)
    for left in (whole.x - 4, whole.right - 14):
        yield Polygon(Box(left, top - 18, 18, 18).corners, inks.STONE, inks.INK)
    yield Polygon(whole.grown(4).corners, inks.STONE, inks.INK, 1.5)
    for floor, room in areas.rooms.items():
        fill = inks.TERRAIN["building" if areas.places[floor].floor < 0 else "street"]
        yield Polygon(room.corners, fill, inks.INK, 2)
        for step in range(windows := int(room.width // 22)):
            at = room.x + room.width * (step + 0.5) / windows
            yield Line(((at, room.y + 13), (at, room.bottom - 13)), inks.HOUSE, 10)
