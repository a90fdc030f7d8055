"""The map in fixed-width text. The grid holds ids, which are what players type; names follow below it."""

import textwrap
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

from bot.replies.map.captions import group_caption, shelled, strike_captions, title, unit_caption
from bot.replies.map.pieces import states_of
from encounters.board import section_at
from encounters.cards import CARDS
from encounters.state import Campaign, Force

WIDEST, _WIDEST_CELL = 80, 24
_SIGNS = {"overwatch": "!", "suppressed": "*", "riding": "^"}


def sketch(campaign: Campaign) -> str:
    board = campaign.board
    width = min((WIDEST - 1) // board.columns - 1, _WIDEST_CELL)

    def rule(left: str, line: str, joint: str, right: str) -> str:
        return left + joint.join([line * width] * board.columns) + right

    inside = _inside(campaign, (width + 1) * board.columns - 1) if board.indoors else []
    lines = [*_wrapped(title(campaign).split()), *inside, rule(*"┌─┬┐")]
    for row in range(board.rows, 0, -1):
        cells = [_cell(campaign, section_at(column, row), width) for column in range(board.columns)]
        for parts in zip_longest(*cells, fillvalue=""):
            lines.append("│" + "│".join(part.ljust(width) for part in parts) + "│")
        lines.append(rule(*{1: "└─┴┘", 2: "╞═╪╡"}.get(row, "├─┼┤")))
    return "\n".join([*lines, *_key(campaign)])


def _inside(campaign: Campaign, width: int) -> list[str]:
    lines = ["╔" + " INSIDE THE REICHSTAG ".center(width, "═") + "╗"]
    for floor in reversed(campaign.board.floors):
        lines += [f"║{line.ljust(width)}║" for line in _cell(campaign, floor, width)]
        lines.append("╟" + "─" * width + "╢")
    return [*lines[:-1], "╚" + "═" * width + "╝"]


def _cell(campaign: Campaign, section: str, width: int) -> list[str]:
    board, record = campaign.board, campaign.sections.get(section)
    suit = board.suits[section].symbol if section in board.suits else ""
    card = "owed" if section in campaign.owed else ""
    if record:
        card = f"[{CARDS[record.card] if record.card else '##'}]"
    marks = ["*WAY IN*" if board.indoors else "*OBJECTIVE*"] * (section == board.objective)
    marks += ["*RED FLAG*"] * (section in board.floors[-1:] and campaign.outcome == "victory")
    marks += [record.hazard.upper()] if record and record.hazard else []
    marks += ["BARRAGE"] * any(s.section == section and not campaign.online for s in campaign.strikes)
    marks += ["SHELLS"] * (section in shelled(campaign))
    marks += [f"x{m.id}" if m.blocked else m.id for m in campaign.manholes if m.section == section]
    groups = [
        f"<{g.id}>{_signs(campaign, g)}" if g.hostile else f"({g.id})" for g in campaign.groups_in(section)
    ]
    units = [
        "~" * bool(u.below) + u.id + _signs(campaign, u) for u in campaign.living if u.section == section
    ]
    pad = " " if width > 16 else ""
    room, name = width - 2 * len(pad), board.names[section]
    if section in board.floors:
        lines = [f"{section} {suit} {name}".ljust(room - len(card)) + card]
    else:
        lines = [f"{section} {suit}".ljust(room - len(card)) + card]
        lines.append(name if len(name) <= room else name[: room - 1] + "…")
    lines += [line for words in (marks, groups, units) for line in textwrap.wrap(" ".join(words), room)]
    return [pad + line for line in lines]


def _signs(campaign: Campaign, force: Force) -> str:
    return "".join(_SIGNS[state] for state in states_of(campaign, force))


def _key(campaign: Campaign) -> list[str]:
    states = {state for force in (*campaign.groups, *campaign.living) for state in states_of(campaign, force)}
    signs = {
        "row 1 is the start line": True,
        "<G> enemy": bool(campaign.enemies),
        "(G) comrades": len(campaign.groups) > len(campaign.enemies),
        "~ underground": any(unit.below for unit in campaign.living),
        **{f"{sign} {state}": state in states for state, sign in _SIGNS.items()},
        "[##] face down": any(record.card is None for record in campaign.sections.values()),
        "M manhole": bool(campaign.manholes),
        "xM blocked": any(hole.blocked for hole in campaign.manholes),
    }
    paragraphs = [
        [sign for sign, used in signs.items() if used],
        [f"{unit.id}: {unit_caption(campaign, unit)}" for unit in campaign.living],
        [group_caption(campaign, group) for group in campaign.groups],
        *([heading, *(text for _, text in hits)] for heading, hits in strike_captions(campaign)),
    ]
    return [line for phrases in paragraphs for line in _wrapped(phrases, " · ")]


def _wrapped(phrases: list[str], joint: str = " ") -> list[str]:
    """By the terminal's columns: an emoji takes two."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and cell_len(lines[-1] + joint + phrase) <= WIDEST:
            lines[-1] += joint + phrase
        else:
            lines += chop_cells(phrase, WIDEST)
    return lines
