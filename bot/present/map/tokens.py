"""Counters and markers. No lettering on them is smaller than `TEXT`, apart from the names of places."""

import textwrap
from functools import lru_cache

from bot.present.map import inks
from bot.present.map.geometry import Box, Point, Points
from bot.present.map.inks import INK, WHITE
from bot.present.map.lettering import fitted, width_of
from bot.present.map.position import Counter, Mark
from bot.present.map.shapes import Disc, Label, Line, Part, Polygon, Token
from encounters.state.siege import Obstacle

TEXT = 14
_SIDE, _MOST_PIPS, _LONGEST_TAG = 29, 4, 90

# Each emblem is strokes in a frame of 20 by 12: a width (0 fills the outline), and then x, y pairs.
_EMBLEMS: dict[str, list[tuple[float, ...]]] = {
    "infantry": [(1.6, 1, 1, 19, 1, 19, 11, 1, 11, 1, 1, 19, 11), (1.6, 1, 11, 19, 1)],
    "command": [(2, 4, 1, 4, 12), (0, 4, 0, 18, 0, 14, 4, 18, 8, 4, 8)],
    "storm": [(3, 3, 1, 9, 6, 3, 11), (3, 11, 1, 17, 6, 11, 11)],
    "gunners": [(4, 2, 3, 11, 3), (1.8, 11, 3, 20, 3), (2, 4, 12, 8, 4, 12, 12)],
    "sappers": [(2, 1, 3, 1, 9), (2.2, 1, 6, 11, 6), (0, 10, 1, 16, 1, 20, 6, 16, 11, 10, 11)],
    "scouts": [(8, 5, 8, 5, 8), (8, 15, 8, 15, 8), (3.4, 5, 6, 7, 1), (3.4, 15, 6, 13, 1), (2, 7, 4, 13, 4)],
    "tank": [(5, 3, 9.5, 17, 9.5), (0, 5, 6, 6, 1, 12, 1, 14, 6), (1.7, 12, 3, 21, 3)],
    "gun": [(4.4, 2, 10, 15, 10), (0, 1, 7, 2, 2, 9, 2, 13, 7), (2.6, 9, 5, 20, 1)],
    "towed_gun": [(7, 9, 8, 9, 8), (2.2, 7, 6, 20, 0), (1.8, 0, 12, 8, 7)],
    "half_track": [
        (0, 0, 1, 12, 1, 14, 4, 20, 4, 20, 7, 0, 7),
        (4, 2, 10.5, 10, 10.5),
        (4.4, 17, 10.5, 17, 10.5),
    ],
    "lorry": [
        (0, 0, 0, 12, 0, 12, 7, 0, 7),
        (0, 14, 2, 18, 2, 20, 7, 14, 7),
        (4.4, 4, 10.5, 4, 10.5),
        (4.4, 16, 10.5, 16, 10.5),
    ],
    "emplacement": [(0, 1, 12, 1, 4, 6, 0, 14, 0, 19, 4, 19, 12, 15, 12, 15, 6, 5, 6, 5, 12)],
    "sniper": [(1.6, 10, -1, 10, 13), (1.6, 2, 6, 18, 6), (6, 10, 6, 10, 6)],
    "spotter": [(1.8, 10, 0, 18, 11, 2, 11, 10, 0), (3.4, 10, 7, 10, 7)],
}
_MARKS = {
    "enemy": (WHITE, inks.ENEMY),
    "shells": (WHITE, inks.BLAST),
    "hazard": (WHITE, inks.SMOKE),
}


def emblem(name: str, centre: Point, ink: str, scale: float) -> list[Part]:
    parts: list[Part] = []
    for width, *path in _EMBLEMS.get(name, _EMBLEMS["infantry"]):
        pairs = zip(path[::2], path[1::2], strict=True)
        points = tuple((centre[0] + (x - 10) * scale, centre[1] + (y - 6) * scale) for x, y in pairs)
        parts.append(Line(points, ink, width * scale) if width else Polygon(points, ink))
    return parts


def _plate(width: float, height: float, corner: float = 2) -> Points:
    x, y = width / 2, height / 2
    half = (-x, corner - y), (corner - x, -y), (x - corner, -y), (x, corner - y)
    return (*half, *((-across, -down) for across, down in half))


def _outline(counter: Counter, width: float) -> Points:
    """The players' counters are square, and the others' have cut corners."""
    outline, x, y = _plate(width, _SIDE, 1.5 if counter.side == "ours" else 5), width / 2, _SIDE / 2
    if "fortified" in counter.states:
        steps = ((-x + width * (n + end) / 5, -y - 2.5 + 3.5 * (n % 2)) for n in range(5) for end in (0, 1))
        return (*steps, *outline[4:])
    if {"aggressive", "attacking"} & set(counter.states):
        return (*outline[:4], (x, y - 3), (0, y + 3), (-x, y - 3))
    return outline


@lru_cache(maxsize=512)
def counter_token(counter: Counter, colour: str, in_stands: bool, threatens: bool = False) -> Token:
    ours, states = counter.side == "ours", set(counter.states)
    fill, ink = inks.ENEMY if counter.side == "enemy" else inks.SIDES[colour], WHITE
    idle = {"unaware", "passive", "disabled", "underground", "suppressed", "marker"}
    if counter.side == "comrades" or states & idle:
        fill, ink = inks.IDLE if counter.side == "enemy" else WHITE, fill
    pips = in_stands and counter.strength <= _MOST_PIPS
    figure = "" if pips or not counter.strength else str(counter.strength)
    # Two rows: who it is, and under that how strong it is.
    name = counter.number if ours else counter.id
    gauge = width_of(figure, TEXT) if figure else counter.strength * (6 if ours else 4)
    top, foot = width_of(name, TEXT) + (16 if ours else 0), gauge + (0 if ours else 14)
    width = max(_SIDE, top + 3, foot + 4)
    outline = _outline(counter, width)
    parts: list[Part] = [Polygon(outline, None, inks.THREAT, 5)] if threatens else []
    parts.append(Polygon(outline, fill, INK if ink == WHITE else ink, 1))
    if "underground" in states:
        parts.append(Line((*outline, outline[0]), ink, 2.6, (3, 3)))
    if "overwatch" in states:
        corner = width / 2 - 1, 1 - _SIDE / 2
        parts += [Disc(corner, 4, inks.THREAT, INK), Disc(corner, 1.6, INK)]
    if "riding" in states:
        parts += [Disc((x, _SIDE / 2), 2.6, INK, WHITE) for x in (-10, 10)]
    x = 0 if ours else foot / 2 - gauge / 2
    if not ours:
        parts.append(Label((0, -6), name, TEXT, ink))
        parts += emblem(counter.emblem, (6 - foot / 2 if gauge else 0, 7), ink, 0.6 if gauge else 0.9)
    elif name and gauge:
        parts += [*emblem(counter.emblem, (7 - top / 2, -6), ink, 0.7), Label((8, -6), name, TEXT, ink)]
    else:
        parts += emblem(counter.emblem, (0, -6 if gauge or name else 0), ink, 1 if gauge or name else 1.15)
        parts += [Label((0, 7.5), name, TEXT, ink)] if name else []
    if figure:
        parts.append(Label((x, 7.5), figure, TEXT, ink))
    for pip in range(counter.strength if pips else 0):
        pitch = gauge / counter.strength
        bar = Box.around((x - gauge / 2 + pitch * (pip + 0.5), 7.5), pitch * 0.66, 8)
        parts.append(Polygon(bar.corners, ink))
    height = _SIDE + (2 if ours else 5 + 3 * threatens)
    return Token(tuple(parts), width + 3 * threatens, height, (("unit" if ours else "group", counter.id),))


@lru_cache(maxsize=512)
def tag(text: str, ink: str, fill: str | None = None, edge: str | None = None) -> Token:
    text = fitted(text, TEXT, _LONGEST_TAG - 6)
    width, label = width_of(text, TEXT), Label((0, 0), text, TEXT, ink, halo=None if fill else inks.PAPER)
    if not fill:
        return Token((label,), width + 2, TEXT)
    return Token((Polygon(_plate(width + 6, 16), fill, edge), label), width + 6, 16)


def threat_token(action: str, times: int) -> Token:
    word = "SHELL" if action == "barrage" else action.upper()
    return tag(f"{word}×{times}" if times > 1 else word, INK, inks.THREAT, INK)


def badge(text: str, fill: str) -> Token:
    radius = max(8, width_of(text, TEXT) / 2 + 1)
    return Token(
        (Disc((0, 0), radius, fill, WHITE), Label((0, 0), text, TEXT, WHITE)), 2 * radius, 2 * radius
    )


@lru_cache(maxsize=256)
def mark_token(mark: Mark, colour: str) -> Token:
    match mark.style:
        case "flag":
            cloth = (-15, -14), (-4, -11), (6, -15), (18, -12), (18, 5), (6, 2), (-4, 6), (-15, 3)
            return Token(
                (Polygon(cloth, inks.SIDES[colour], WHITE), Line(((-16, -14), (-16, 14)), INK, 2.4)), 38, 31
            )
        case "manhole":
            return badge(mark.label, inks.FADED)
        case "card":
            return tag(mark.label, inks.RED if mark.label[-1] in "♥♦" else INK, WHITE, INK)
        case "note":
            return tag(mark.label, inks.GOLD)
        case "goal":
            return tag(mark.label, WHITE, inks.SIDES[colour], WHITE)
    return tag(mark.label, *_MARKS[mark.style])


def obstacle_token(obstacle: Obstacle) -> Token:
    """The tag is dark if the obstacle stops everyone. It gives the work left, or the doors' size."""
    ink, fill = (WHITE, INK) if obstacle.stops == "all" else (INK, WHITE)
    return tag(f"∩{obstacle.size[0].upper()}" if obstacle.size else f"⚒{obstacle.work}", ink, fill, ink)


@lru_cache(maxsize=256)
def heading(section: str, suit: str) -> Token:
    left, right = width_of(section, TEXT), width_of(suit, TEXT)
    labels = [Label((-right / 2, 0), section, TEXT, halo=inks.PAPER)]
    if suit:
        labels.append(Label((left / 2, 0), suit, TEXT, inks.RED if suit in "♥♦" else INK, halo=inks.PAPER))
    return Token(tuple(labels), left + right, TEXT - 1)


@lru_cache(maxsize=256)
def place_name(name: str, size: float) -> Token:
    lines = textwrap.wrap(name, 16 if size < 10 else 11, break_long_words=False)
    lines = [fitted(line, size, 11 * size, False) for line in (*lines[:1], " ".join(lines[1:])) if line]
    middle = (len(lines) - 1) / 2
    labels = (
        Label((0, (n - middle) * size), line, size, INK, False, inks.PAPER) for n, line in enumerate(lines)
    )
    return Token(
        tuple(labels), max((width_of(line, size, False) for line in lines), default=0), size * len(lines)
    )
