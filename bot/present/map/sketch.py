"""The map in fixed-width text, for the terminal."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size

from bot.present.map.position import Position
from bot.present.map.text import barrage_words, headline
from encounters.scenario.grid import section_at

_WIDEST, _WIDEST_SQUARE, _INDENT = 80, 22, " " * 5


def text_map(position: Position) -> str:
    board = position.board
    lines = [
        *_wrapped(headline(position).split(), " "),
        *(_squares(position) if board.grid else ["─" * _WIDEST]),
    ]
    for section, place in board.places.items():
        here = [counter for counter in position.counters if counter.section == section]
        paragraphs = [
            [mark.words for mark in position.marks if mark.section == section],
            [f"<{c.words}>" if c.side == "enemy" else c.words for c in here],
            [f"! {threat.words}" for threat in position.threats if threat.section == section],
        ]
        heading = [f"{section} {position.suits.get(section, ' ')} {place.name}"]
        if not board.grid:
            ways = (s if s in board.roads.exits[section] else f"({s})" for s in sorted(board.exits[section]))
            heading = [heading[0].ljust(25), f"{place.ground:8} →", *ways]
        if any(paragraphs) or place.floor or not board.grid:
            lines += _wrapped(heading, " ")
            lines += [
                _INDENT + line for one in paragraphs for line in _wrapped(one, room=_WIDEST - len(_INDENT))
            ]
    lines += _wrapped([order.words for order in position.orders])
    lines += _wrapped([*(words for _, words in position.obstacles), *barrage_words(position)])
    key = ["row 1 is the start line"] if board.grid else ["→ ways", "(A1) infantry only"]
    return "\n".join([*lines, *_wrapped([*key, "♥ suit, until entered", "<G> enemy", "! threat"])])


def _squares(position: Position) -> Iterator[str]:
    """They hold the ids that players type."""
    assert position.board.grid
    columns, rows = position.board.grid
    width = min((_WIDEST - 1) // columns - 1, _WIDEST_SQUARE)

    def square(section: str) -> list[str]:
        signs = [m.label for m in position.marks if m.section == section and m.style in ("goal", "card")]
        ids = [f"<{c.id}>" if c.side == "enemy" else c.id for c in position.counters if c.section == section]
        heading = " ".join([section + position.suits.get(section, ""), *signs])
        return [heading, position.board.names[section], *_wrapped(ids, " ", width)]

    for row in range(rows, 0, -1):
        left, joint, right = "┌┬┐" if row == rows else "├┼┤"
        yield left + joint.join(["─" * width] * columns) + right
        for parts in zip_longest(
            *(square(section_at(column, row)) for column in range(columns)), fillvalue=""
        ):
            yield "│" + "│".join(set_cell_size(part, width) for part in parts) + "│"
    yield "└" + "┴".join(["─" * width] * columns) + "┘"


def _wrapped(phrases: list[str], joint: str = " · ", room: int = _WIDEST) -> list[str]:
    """By the terminal's columns: an emoji takes two."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and cell_len(lines[-1] + joint + phrase) <= room:
            lines[-1] += joint + phrase
        elif cell_len(phrase) > room and " " in phrase:
            lines += _wrapped(phrase.split(), " ", room)
        else:
            lines += chop_cells(phrase, room)
    return lines
