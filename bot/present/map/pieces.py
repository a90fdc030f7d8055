"""What changes from turn to turn: the tokens in each area, and the arrows and blasts under them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from bot.present.map import inks, overlays, tokens
from bot.present.map.geometry import Box, within
from bot.present.map.packing import Room
from bot.present.map.position import Position, Style, manhole_label
from bot.present.map.shapes import Shape, Token

_NAME = 9.5
_STYLES = get_args(Style)
_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1)


class Contents(NamedTuple):
    heading: Token
    name: Token
    urgent: tuple[Token, ...]
    """Threats, and a victory's flag. They stay however crowded the area is."""
    marks: tuple[Token, ...]
    counters: tuple[Token, ...]


def pieces(position: Position, frame: Box, smallest: float, whole: bool) -> list[Shape]:
    """What lies in `frame`, with no lettering under the size `smallest`."""
    areas, inner = position.areas, frame.grown(-2)
    fixed = [token for token in _fixed(position) if frame.encloses(token.box)]
    taken = [token.box.grown(1) for token in fixed]
    ours = position.held
    at_hand = ours.union(*(position.board.exits[section] for section in ours))
    placed: dict[str, tuple[Token, ...]] = {}
    for section, inside in areas.insides.items():
        if not inside or not inner.meets(box := Box.of(inside)):
            continue
        outline = inside if inner.encloses(box) else within(inside, inner.corners)
        if len(outline) > 2:
            room = Room(outline, areas.centres[section], tuple(filter(box.meets, taken)))
            contents = _contents(position, section, max(_NAME, smallest), whole or section in at_hand)
            placed[section] = _arranged(contents, room, smallest, whole)
    standing = [*fixed, *(token for here in placed.values() for token in here)]
    return [
        *overlays.washes(position),
        *overlays.blasts(position),
        *(overlays.sight_lines(position) if whole else ()),
        *overlays.arrows(position, placed),
        *standing,
        *(overlays.impact_numbers(position, standing) if whole else ()),
    ]


def every_piece(position: Position) -> list[Shape]:
    """For a browser, which can zoom. Every force has its counter, however small a crowd makes it."""
    return pieces(position, position.areas.bounds, 0, whole=True)


def _fixed(position: Position) -> Iterator[Token]:
    """The tokens whose places are exact, round which the others are set."""
    areas, inches = position.areas, position.board.inches
    for obstacle, _ in position.obstacles:
        yield tokens.obstacle_token(obstacle)._replace(at=areas.passage(*obstacle.between)[1])
    for hole in position.manholes:
        at = areas.point((hole.x / inches, hole.y / inches))
        yield tokens.badge(manhole_label(hole), inks.FADED)._replace(at=at)


def _contents(position: Position, section: str, name_size: float, detailed: bool) -> Contents:
    """Far from the players, a phone is spared the names and the lesser marks."""
    left_out = ("note", "manhole") if not detailed else ("manhole",) if position.manholes else ()
    marks = [mark for mark in position.marks if mark.section == section and mark.style not in left_out]
    marks.sort(key=lambda mark: _STYLES.index(mark.style))
    styles = {tokens.mark_token(mark, position.colour): mark.style for mark in marks}
    threats = [threat.action for threat in position.threats if threat.section == section]
    active = {threat.force for threat in position.threats}
    return Contents(
        tokens.heading(section, position.suits.get(section, "")),
        tokens.place_name(position.board.names[section] if detailed else "", name_size),
        (
            *(token for token, style in styles.items() if style == "flag"),
            *(tokens.threat_token(action, threats.count(action)) for action in dict.fromkeys(threats)),
        ),
        tuple(token for token, style in styles.items() if style != "flag"),
        tuple(
            tokens.counter_token(counter, position.colour, not position.measured, counter.id in active)
            for counter in position.counters
            if counter.section == section
        ),
    )


@lru_cache(maxsize=512)
def _arranged(contents: Contents, room: Room, smallest: float, whole: bool) -> tuple[Token, ...]:
    layouts = (room.packed(paragraphs, scale) for paragraphs, scale in _attempts(contents, smallest, whole))
    return next(filter(None, layouts), ())


def _attempts(contents: Contents, smallest: float, whole: bool) -> Iterator[tuple[list[list[Token]], float]]:
    """From the best to the barest. The name goes first, then size, then marks; last, counters are counted."""
    heading, name, urgent, marks, counters = contents
    least = smallest / tokens.TEXT
    scales = [*(scale for scale in _SCALES if scale > least), *([least] if least else [])]
    small = [mark for mark in marks if mark.width < 32]
    large = [*urgent, *(mark for mark in marks if mark not in small)]
    for scale in scales[:4] if whole else scales[:1]:
        yield [[heading, *small], [name], large, [*counters]], scale
        yield [[heading, name, *small, *large, *counters]], scale
    for scale in scales:
        yield [[heading, *small, *large], [*counters]], scale
        yield [[heading, *counters, *small, *large]], scale
    signs = [*urgent, *marks]
    for kept in reversed(range(len(urgent), len(signs))):
        yield [[heading, *signs[:kept], *counters]], scales[-1]
        yield [[heading, *counters, *signs[:kept]]], scales[-1]
    # Each side keeps its share of the room that there is.
    sides = [[token for token in counters if token.data[0][0] == side] for side in ("group", "unit")]
    turns = sorted(counters, key=lambda token: next(side.index(token) for side in sides if token in side))
    for kept in reversed(range(min(len(counters), 40))):
        shown = [token for token in counters if token in turns[:kept]]
        rest = tokens.tag(f"+{len(counters) - kept}", inks.INK, inks.WHITE, inks.INK)
        yield [[heading, *urgent[:2], *shown, rest]], scales[-1]
        yield [[heading, *shown, rest, *urgent[:2]]], scales[-1]
        yield [[heading, rest, *shown[:3], *urgent[:2], *shown[3:]]], scales[-1]
    yield [[heading]], scales[-1]
