"""The heading above the whole map, and under it a key to what is on this one."""

from collections.abc import Iterator
from itertools import count

from bot.present.map import ground, inks, overlays, tokens
from bot.present.map.geometry import Box
from bot.present.map.lettering import fitted, width_of
from bot.present.map.position import Position
from bot.present.map.shapes import Label, Part, Polygon, Shape, Token
from bot.present.words import TABLE_CM_PER_INCH

HEADER, _LINE, _SIZE, _PAD, _MOST_COUNTERS = 42, 19, 10, 8, 40
_STROKE = (-14, 0), (14, 0)
Entry = tuple[Token | None, str]


def words(x: float, y: float, text: str, size: float, ink: str, room: float, bold: bool = False) -> Label:
    """A label that starts at `x`, and is cut short if it is wider than `room`."""
    text = fitted(text, size, room, bold)
    return Label((x + width_of(text, size, bold) / 2, y), text, size, ink, bold)


def header(position: Position, box: Box) -> Iterator[Shape]:
    room, line = box.width - 2 * _PAD, " · ".join([position.turn.capitalize(), *position.conditions])
    yield Polygon(box.corners, inks.INK)
    yield words(box.x + _PAD, box.y + 14, position.board.district.upper(), 17, inks.WHITE, room, True)
    yield words(box.x + _PAD, box.y + 32, line, 11, inks.HOUSE, room)


def key(position: Position, box: Box) -> tuple[list[Shape], float]:
    """Its shapes, set downwards from the top of `box`, and its height."""
    shapes: list[Shape] = []
    y = box.y - _LINE / 2 + 5
    for paragraph in (
        _counters(position),
        _signs(position),
        *_barrages(position),
        _scale(position),
    ):
        x = box.right
        for token, text in paragraph:
            scale = min(1, 17 / token.height, 0.75 if token.height > 12 else 1) if token else 0
            indent = token.width * scale + 4 if token else 0
            if x + indent + width_of(text, _SIZE, False) > box.right - _PAD:
                x, y = box.x + _PAD, y + _LINE
            if token:
                shapes.append(token._replace(at=(x + indent / 2 - 2, y), scale=scale, data=()))
            shapes.append(label := words(x + indent, y, text, _SIZE, inks.INK, box.right - _PAD - x - indent))
            x += indent + width_of(label.text, _SIZE, False) + 11
    return shapes, y + _LINE / 2 + 5 - box.y


def _counters(position: Position) -> Iterator[Entry]:
    counters = sorted(position.counters, key=lambda counter: counter.side != "ours")
    for counter in counters[:_MOST_COUNTERS]:
        yield tokens.counter_token(counter, position.colour, not position.measured), counter.words
    if len(counters) > _MOST_COUNTERS:
        yield None, f"and {len(counters) - _MOST_COUNTERS} more"


def _sample(*parts: Part) -> Token:
    return Token(parts, 30, 12)


def _signs(position: Position) -> Iterator[Entry]:
    if position.threats:
        yield _sample(*overlays.threat_arrow(_STROKE, "fire")), "the enemy's next move"
    for moves in sorted({order.action in overlays.MOVES for order in position.orders}):
        arrow = _sample(*overlays.order_arrow(_STROKE, moves, position.colour))
        yield arrow, "your move" if moves else "your target"
    if not position.board.grid:
        yield _sample(*ground.paved([_STROKE])), "road"
        yield _sample(ground.footpath(_STROKE)), "on foot only"
        yield _sample(ground.closed_border(_STROKE)), "no way across"
        if any(overlays.sight_lines(position)):
            yield _sample(overlays.sight_line(_STROKE)), "your long lines of sight"
        for terrain in sorted({place.ground for place in position.board.places.values()}):
            swatch = Polygon(Box(-8, -6, 16, 12).corners, inks.TERRAIN[terrain], inks.FADED)
            yield Token((swatch,), 16, 12), terrain
    for obstacle, text in position.obstacles:
        yield tokens.obstacle_token(obstacle), text
    # A card, or a mark that is a word, explains itself. The first of each other sort stands for the rest.
    sorts = {
        (mark.style, mark.label[:1].isdigit() or mark.label[:1]): mark
        for mark in reversed(position.marks)
        if mark.style != "card" and not mark.label.lstrip("+")[:3].isalpha()
    }
    for mark in sorts.values():
        yield tokens.mark_token(mark, position.colour), "manhole" if mark.label.isdigit() else mark.words
    if position.suits:
        yield None, "♥♦♣♠ the suit of the card to come"


def _barrages(position: Position) -> Iterator[list[Entry]]:
    numbers = count(1)
    for barrage in position.barrages:
        impacts = [(tokens.badge(str(next(numbers)), inks.BLAST), text) for text in barrage.impacts]
        yield [(None, barrage.words + ":" * bool(impacts)), *impacts]


def _scale(position: Position) -> Iterator[Entry]:
    """A bar of about a section's length, and the direction from which barrages are measured."""
    if not position.measured:
        return
    inches, metric = position.board.inches, position.metric
    unit = position.areas.inch / (TABLE_CM_PER_INCH if metric else 1)
    width = min(200, (inches // 4 * 10 if metric else inches) * unit)
    steps = [Box(width * (n / 4 - 0.5), -2.5, width / 4, 5) for n in range(4)]
    bar = (Polygon(step.corners, inks.WHITE if n % 2 else inks.INK, inks.INK) for n, step in enumerate(steps))
    yield Token(tuple(bar), width, 6), str(round(width / unit)) + (" cm" if metric else '"')
    yield None, "↑ 12 o'clock"
