"""The two sheets that are made from a position: the fighting, for a phone, and the whole board."""

import collections
import math
import threading
from itertools import product
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from bot.present.map import inks, margins, tokens
from bot.present.map.areas import Areas
from bot.present.map.geometry import Box
from bot.present.map.ground import ground
from bot.present.map.pieces import pieces
from bot.present.map.png import PIXELS, Canvas, encoded, indexed
from bot.present.map.position import Position
from bot.present.map.shapes import Polygon, Shape, Token

PHONE_WIDTH, PHONE_HEIGHT, LEAST_PIXELS = 312, 300, 9
# The widest view in which a token's lettering is still large enough, and the closest that is worth having.
_WIDEST, _NARROWEST = tokens.TEXT * PHONE_WIDTH // LEAST_PIXELS, 330
_TALLEST, _FOOT = _WIDEST * PHONE_HEIGHT // PHONE_WIDTH, 20
_NARROWEST_WHOLE, _SMALLEST_ON_WHOLE = 420, 7
# The most counters in a section that are not a crowd, and how much is shown round a section's centre.
_CROWD, _REACH = 7, 56


class Sheet(NamedTuple):
    box: Box
    shapes: list[Shape]
    """They go over the ground."""


@cached(LRUCache(10 * 2**20, lambda image: image.width * image.height), lock=threading.Lock())
def _painted_ground(areas: Areas) -> Image.Image:
    image = Image.new("RGB", _in_pixels(*areas.bounds[2:]))
    Canvas(image, areas.bounds[:2]).paint(ground(areas))
    return indexed(image)


def _in_pixels(x: float, y: float) -> tuple[int, int]:
    return round(x * PIXELS), round(y * PIXELS)


def _interest(position: Position) -> dict[str, float]:
    """How much each section matters this turn."""
    weights: dict[str, float] = collections.defaultdict(float)
    for counter in position.counters:
        if counter.side == "ours":
            weights[counter.section] += 6
        elif any(position.board.distance(counter.section, section) <= 2 for section in position.held):
            weights[counter.section] += 3
    for arrows, weight in ((position.threats, 12), (position.orders, 4)):
        for arrow in arrows:
            weights[arrow.section] += weight
            weights[position.homes[arrow.force]] += weight / 2
    for section in [step for start in sorted(position.held) for step in position.board.exits[start]]:
        weights[section] += 1
    for barrage in position.barrages:
        weights[barrage.strike.section] += 4
    for mark in position.marks:
        if mark.style in ("goal", "flag"):
            weights[mark.section] += 50 if mark.style == "flag" else 0.5
    return weights or {position.board.objective: 1}


def fighting(position: Position) -> Box:
    """The view that holds most of what matters, and is no larger than a phone can show legibly."""
    areas, weights = position.areas, _interest(position)
    spots = {
        s: areas.rooms[s].grown(8) if s in areas.rooms else Box(*areas.centres[s], 0, 0).grown(_REACH)
        for s in weights
    }

    # A crowd needs a closer view, in which its counters can be made smaller and still be read.
    crowd = max(collections.Counter(counter.section for counter in position.counters).values(), default=0)
    widest = _WIDEST if crowd <= _CROWD else _NARROWEST + 30
    tallest = widest * _TALLEST / _WIDEST - _FOOT
    lefts, tops = sorted({box.x for box in spots.values()}), sorted({box.y for box in spots.values()})
    columns = [frozenset(s for s, b in spots.items() if x <= b.x and b.right <= x + widest) for x in lefts]
    rows = [frozenset(s for s, b in spots.items() if y <= b.y and b.bottom <= y + tallest) for y in tops]
    views = dict.fromkeys(column & row for column, row in product(columns, rows))
    best = max(views, key=lambda sections: sum(weights[section] for section in sections))
    needed, bounds = Box.enclosing(spots[section] for section in best), areas.bounds
    height = min(bounds.height, max(needed.height, _NARROWEST * 0.75))
    width = max(min(bounds.width, max(needed.width, _NARROWEST)), (height + _FOOT) * _WIDEST / _TALLEST)
    height = min(bounds.height, max(height, width * 0.75))

    x, y = needed.centre
    left, top = _slid(x, width, bounds.x, bounds.width), _slid(y, height, bounds.y, bounds.height)
    return Box(left, top, width, height)


def _slid(middle: float, size: float, start: float, room: float) -> float:
    """Where a view starts on one axis: round `middle` but within the room, or centred if it is too large."""
    if size >= room:
        return start + (room - size) / 2
    return min(max(middle - size / 2, start), start + room - size)


def phone_sheet(position: Position) -> Sheet:
    """A line at its foot names the forces that it has no room for, those that threaten first."""
    view = fighting(position)
    smallest = math.ceil(2 * LEAST_PIXELS * view.width / PHONE_WIDTH - 1e-9) / 2
    shapes = pieces(position, view, smallest, whole=False)
    drawn = {shape.force for shape in shapes if isinstance(shape, Token)}
    if missing := [counter for counter in position.counters if counter.id not in drawn]:
        ours = collections.Counter(counter.section for counter in missing if counter.side == "ours")
        threats = {threat.force: threat.words for threat in position.threats}
        others = {c.id: f"{c.id} in {c.section}" for c in missing if c.side != "ours"}
        names = [threats[key].replace(key, where, 1) for key, where in others.items() if key in threats]
        names += [f"{number} of yours in {section}" for section, number in ours.items()]
        names += [where for key, where in others.items() if key not in threats]
        foot, line = Box(view.x, view.bottom, view.width, _FOOT), f"Not shown: {', '.join(names)}"
        shapes.append(Polygon(foot.corners, inks.INK))
        shapes.append(margins.words(foot.x + 6, foot.centre[1], line, smallest, inks.PAPER, foot.width - 12))
        view = view._replace(height=view.height + _FOOT)
    return Sheet(view, shapes)


def whole_sheet(position: Position) -> Sheet:
    areas = position.areas
    body = Box.around(areas.bounds.centre, max(areas.bounds.width, _NARROWEST_WHOLE), areas.bounds.height)
    key, height = margins.key(position, body._replace(y=body.bottom))
    head = Box(body.x, body.y - margins.HEADER, body.width, margins.HEADER)
    foot = Box(body.x, body.bottom, body.width, height)
    shapes = [
        *pieces(position, body, _SMALLEST_ON_WHOLE, whole=True),
        *margins.header(position, head),
        Polygon(foot.corners, inks.PAPER, inks.INK, 1.5),
        *key,
    ]
    return Sheet(Box.enclosing([head, foot]), shapes)


def picture(position: Position, whole: bool) -> bytes:
    (box, shapes), areas = whole_sheet(position) if whole else phone_sheet(position), position.areas
    left, top = _in_pixels(box.x - areas.bounds.x, box.y - areas.bounds.y)
    width, height = _in_pixels(box.width, box.height)
    # Whatever the crop takes from beyond the ground has the palette's first colour, which is the paper's.
    image = _painted_ground(areas).crop((left, top, left + width, top + height)).convert("RGB")
    Canvas(image, box[:2]).paint(shapes)
    return encoded(image)
