"""Plane geometry in the map's units: about 100 to a section, with y running down."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

Point = tuple[float, float]
Points = tuple[Point, ...]


class Box(NamedTuple):
    """In the order of an SVG viewBox."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def of(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def enclosing(cls, boxes: Iterable["Box"]) -> "Box":
        return cls.of(at for x, y, width, height in boxes for at in ((x, y), (x + width, y + height)))

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> Points:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.x + self.width and self.y <= point[1] <= self.y + self.height

    def encloses(self, other: "Box") -> bool:
        return self.holds(other[:2]) and self.holds((other.right, other.bottom))

    def meets(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.x), self.right), min(max(point[1], self.y), self.bottom)


def between(one: Point, other: Point, share: float = 0.5) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def towards(start: Point, end: Point, along: float, aside: float = 0) -> Point:
    """So far from `start` in the direction of `end`, and so far to the right of that line."""
    length = math.dist(start, end) or 1
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return start[0] + across * along - down * aside, start[1] + down * along + across * aside


def by_clock(start: Point, clock: float, distance: float) -> Point:
    angle = math.radians(30 * clock)
    return start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)


def sides(polygon: Points) -> Iterator[tuple[Point, Point]]:
    return pairwise(polygon + polygon[:1])


def cut(polygon: Points, start: Point, end: Point, margin: float = 0) -> Points:
    """The part of a convex polygon that lies at least `margin` to the right of a line."""
    across, down, length = end[0] - start[0], end[1] - start[1], math.dist(start, end) or 1
    depths = [(across * (y - start[1]) - down * (x - start[0])) / length - margin for x, y in polygon]
    if min(depths, default=0) >= 0:
        return polygon
    kept = []
    for (one, other), (here, there) in zip(sides(polygon), pairwise(depths + depths[:1]), strict=True):
        if here >= -1e-6:
            kept.append(one)
        if min(here, there) < -1e-6 and max(here, there) > 1e-6:
            kept.append(between(one, other, here / (here - there)))
    return tuple(kept)


def divided(frame: Box, centres: dict[str, Point]) -> dict[str, Points]:
    """For each centre, the part of the frame that is nearer to it than to any other."""
    outlines = dict.fromkeys(centres, frame.corners)
    for (name, centre), other in product(centres.items(), centres.values()):
        if other != centre:
            middle = between(centre, other)
            outlines[name] = cut(outlines[name], middle, towards(middle, other, 0, 10))
    return outlines


def borders(outlines: dict[str, Points]) -> dict[frozenset[str], tuple[Point, Point]]:
    """The line between each pair of outlines that touch."""
    lines = {}
    for (one, outline), (other, beside) in combinations(outlines.items(), 2):
        shared = tuple(a for a in outline if any(math.dist(a, b) < 0.01 for b in beside))
        if len(shared) > 1:
            lines[frozenset((one, other))] = max(combinations(shared, 2), key=lambda ends: math.dist(*ends))
    return lines


def surround(frame: Box, width: float) -> Iterator[Points]:
    """Four pieces that cover everything round the frame, out to `width`."""
    for inner, outer in zip(sides(frame.corners), sides(frame.grown(width).corners), strict=True):
        yield *inner, *reversed(outer)


def within(polygon: Points, frame: Points, margin: float = 0) -> Points:
    """The part of a convex polygon that is at least `margin` inside a convex, clockwise frame."""
    for start, end in sides(frame):
        polygon = cut(polygon, start, end, margin)
    return polygon


def inside(polygon: Points, point: Point) -> bool:
    x, y = point
    level = (side for side in sides(polygon) if (side[0][1] <= y) != (side[1][1] <= y))
    return sum(x1 + (x2 - x1) * (y - y1) / (y2 - y1) < x for (x1, y1), (x2, y2) in level) % 2 == 1


def nearest_on(lines: Iterable[tuple[Point, Point]], point: Point) -> Point:
    def foot(one: Point, other: Point) -> Point:
        dot = (point[0] - one[0]) * (other[0] - one[0]) + (point[1] - one[1]) * (other[1] - one[1])
        return between(one, other, min(1, max(0, dot / (math.dist(one, other) ** 2 or 1))))

    return min((foot(*line) for line in lines), key=lambda near: math.dist(near, point))


def smoothed(line: Sequence[Point], times: int = 3) -> Points:
    """The line with its corners cut, by Chaikin's method. The ends stay, and a lone point gives both ends."""
    if len(line) == 1:
        return line[0], line[0]
    for _ in range(times if len(line) > 2 else 0):
        line = [
            line[0],
            *(between(*pair, share) for pair in pairwise(line) for share in (0.2, 0.8)),
            line[-1],
        ]
    return tuple(line)
