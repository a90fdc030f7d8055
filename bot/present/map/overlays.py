"""What lies between the ground and the tokens: hazards, blasts, lines of sight, threats and orders."""

import math
from collections.abc import Iterator
from itertools import islice, product

from bot.present.map import inks, tokens
from bot.present.map.geometry import Box, Point, Points, between, by_clock, smoothed, towards
from bot.present.map.position import Arrow, Barrage, Position
from bot.present.map.shapes import Disc, Figure, Layer, Line, Polygon, Shape, Token

MOVES = ("move", "assault", "storm", "ride", "down", "up")
_WASHES = {"smoke": inks.SMOKE, "haze": inks.SMOKE, "ablaze": inks.BLAST, "rubble": inks.FADED}
_STEPS = 40


def washes(position: Position) -> Iterator[Shape]:
    for mark in position.marks:
        if mark.style in ("hazard", "shells"):
            ink = _WASHES.get(mark.label, inks.BLAST)
            yield Polygon(position.areas.outlines[mark.section], ink, opacity=inks.HAZARD_OPACITY)
    for section in dict.fromkeys(threat.section for threat in position.threats):
        if ring := position.areas.insides[section]:
            stripes = Line((*ring, ring[0]), inks.INK, 3, (5, 6))
            yield Layer(
                (Polygon(ring, inks.THREAT, inks.THREAT, 4, inks.THREAT_OPACITY), stripes), recurs=True
            )


def _aim(position: Position, barrage: Barrage) -> Point:
    """A barrage on a floor is measured from its building's marker, and not from the cut-away."""
    section, areas = barrage.strike.section, position.areas
    return areas.point(areas.places[section].at) if section in areas.rooms else areas.centres[section]


def _impacts(position: Position) -> Iterator[tuple[Point, float]]:
    """The centre and radius of each blast."""
    inch = position.areas.inch
    for barrage in position.barrages:
        for hit in barrage.strike.impacts:
            yield by_clock(_aim(position, barrage), hit.clock, hit.inches * inch), barrage.size[0] * inch


def blasts(position: Position) -> Iterator[Shape]:
    """They are drawn to scale, so that they can be laid out on a table."""
    for at, radius in _impacts(position):
        yield Disc(at, radius, inks.BLAST, inks.BLAST, 1.5, inks.BLAST_OPACITY)
        yield Disc(at, 2.5, inks.BLAST)
    for barrage in position.barrages:
        if barrage.strike.weapon == "katyusha":
            yield Polygon(_band(position, barrage), inks.BLAST, inks.BLAST, 1.5, inks.BLAST_OPACITY)


def _band(position: Position, barrage: Barrage) -> Points:
    """A band of rockets starts at the edge of its section, and runs through the centre."""
    areas, centre, clock = position.areas, _aim(position, barrage), barrage.strike.clock
    width, length = (inches * areas.inch for inches in barrage.size)
    start = by_clock(centre, clock, areas.scale / 2 / max(map(abs, by_clock((0, 0), clock, 1))))
    return tuple(towards(start, centre, *corner) for corner in Box(0, -width / 2, length, width).corners)


def impact_numbers(position: Position, standing: list[Token]) -> Iterator[Shape]:
    """A number that would hide something, or that lands off the table, steps aside on a line."""
    taken = [token.box for token in standing]
    # A replay has no words for its impacts, so it has nothing for a number to refer to.
    described = sum(len(barrage.impacts) for barrage in position.barrages)
    for number, (at, _) in enumerate(islice(_impacts(position), described), 1):
        steps = product(range(0, 70, 10), range(12))
        spots = [position.areas.field.grown(-8).nearest(by_clock(at, clock, far)) for far, clock in steps]
        spot = next((s for s in spots if not any(map(Box.around(s, 14, 14).meets, taken))), spots[0])
        taken.append(Box.around(spot, 14, 14))
        yield Line((at, spot), inks.BLAST, 0.8)
        yield tokens.badge(str(number), inks.BLAST)._replace(at=spot, scale=0.75)


def sight_line(line: Points) -> Line:
    return Line(line, inks.SIGHT, 0.9)


def sight_lines(position: Position) -> Iterator[Shape]:
    """Only the players' lines are drawn, since all at once cannot be read. On a grid they are obvious."""
    for pair in () if position.board.grid else sorted(map(sorted, position.board.sight)):
        if position.held.intersection(pair) and set(pair) <= position.areas.centres.keys():
            start, end = (position.areas.centres[section] for section in pair)
            bend = towards(between(start, end), end, 0, math.dist(start, end) / 7)
            yield Layer((sight_line(smoothed([start, bend, end])),), (("sight", " ".join(pair)),))


def threat_arrow(line: Points, action: str) -> tuple[Figure, ...]:
    """The arrow is broken if the threat strikes only those who move in."""
    shaft, head = _shaft_and_head(line, 15, 10)
    dash = (7, 4) if action == "watch" else None
    return (
        Line(shaft, inks.INK, 9),
        Polygon(head, inks.THREAT, inks.INK, 1.8),
        Line(shaft, inks.THREAT, 5.6, dash),
    )


def order_arrow(line: Points, moves: bool, colour: str) -> tuple[Figure, ...]:
    """A move is a thin arrow. Anything done from a distance is a dotted line that ends in a ring."""
    ink, (shaft, head) = inks.SIDES[colour], _shaft_and_head(line, 10, 6)
    if moves:
        return Line(shaft, inks.WHITE, 5.6), Polygon(head, ink, inks.WHITE, 1.2), Line(shaft, ink, 3.2)
    ring = between(shaft[-1], line[-1])
    return (
        Line(shaft, inks.WHITE, 4.6),
        Line(shaft, ink, 2.6, (4, 2.5)),
        Disc(ring, 5, inks.WHITE, ink, 2),
        Disc(ring, 1.8, ink),
    )


def _shaft_and_head(line: Points, length: float, half: float) -> tuple[Points, Points]:
    tip = line[-1]
    shaft = [point for point in line if math.dist(point, tip) > length] or [line[0]]
    base, left, right = (towards(tip, shaft[-1], length, aside) for aside in (0, half, -half))
    return (*shaft, base), (tip, left, right)


def arrows(position: Position, placed: dict[str, tuple[Token, ...]]) -> Iterator[Shape]:
    boxes = {token.force: token.box for here in placed.values() for token in here if token.force}
    homes, centres = position.homes, position.areas.centres

    def course(arrow: Arrow) -> Points:
        """It bends, so that two opposed arrows pass each other, and it stops short of the tokens."""
        start = boxes[arrow.force].centre if arrow.force in boxes else centres[homes[arrow.force]]
        stops = [token.box.grown(1) for token in placed.get(arrow.section, ())]
        target = [boxes[arrow.target]] if arrow.target in boxes else []
        end = Box.enclosing(target or stops).centre if target or stops else centres[arrow.section]
        if homes[arrow.force] == arrow.section:
            stops = target
        bend = towards(between(start, end), end, 0, min(45, math.dist(start, end) / 4))
        line = [start]
        for step in range(1, _STEPS + 1):
            share = step / _STEPS
            line.append(at := between(between(start, bend, share), between(bend, end, share), share))
            if any(box.holds(at) for box in stops):
                break
        return (*line[:-1:4], line[-1])

    for order in position.orders:
        # Where all in an area go the same way, their arrows lie on each other and read as one.
        party = [c.id for c in position.counters if c.side == "ours" and c.section == homes[order.force]]
        alike = [o for o in position.orders if o.force in party and o[1:4] == order[1:4]]
        leader = alike[len(alike) // 2] if len(alike) == len(party) else order
        shapes = order_arrow(course(leader), order.action in MOVES, position.colour)
        yield Layer(shapes if order.target != homes[order.force] else (), (("order", order.force),))
    for threat in position.threats:
        away = homes[threat.force] != threat.section
        yield Layer(threat_arrow(course(threat), threat.action) if away else (), (("threat", threat.force),))
