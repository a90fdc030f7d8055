"""Where the manholes are. The print sets the limits; the placing is a house rule."""

import math

from encounters.board import SECTION_INCHES, Board, column_of, distance, folded, row_of
from encounters.dice import Dice
from encounters.errors import Refusal, quoted
from encounters.state import Campaign, Manhole

MOST = 6
CLEARANCE_INCHES = 35 / 2.54
# Near a section's corners, where the streets run and the map has room.
_OFFSETS = (4, 20)


def place_manholes(board: Board, seed: str, table: int) -> list[Manhole]:
    """One on the start line, and the rest spread along the table, none in the objective."""
    dice = Dice(seed, {}).stream(f"manholes:{table}")
    placed: list[Manhole] = []
    for step in range(MOST):
        row = 1 + round(step * (board.rows - 1) / (MOST - 1))
        sections = [board.start] if step == 0 else [s for s in board.sections if row_of(s) == row]
        free = [s for s in sections if s != board.objective and all(hole.section != s for hole in placed)]
        spots = [spot for section in free for spot in _legal_spots(board, section, placed)]
        if spots:
            section, x, y = dice.pick("manhole", spots)
            placed.append(Manhole(id=f"M{len(placed) + 1}", section=section, x=x, y=y))
    return placed


def _legal_spots(board: Board, section: str, placed: list[Manhole]) -> list[tuple[str, int, int]]:
    width, length = board.columns * SECTION_INCHES, board.rows * SECTION_INCHES
    left, near = column_of(section) * SECTION_INCHES, (row_of(section) - 1) * SECTION_INCHES
    return [
        (section, x, y)
        for x in (left + offset for offset in _OFFSETS)
        for y in (near + offset for offset in _OFFSETS)
        if min(x, y, width - x, length - y, *(math.dist((x, y), (m.x, m.y)) for m in placed))
        >= CLEARANCE_INCHES
    ]


def open_manholes(campaign: Campaign) -> list[Manhole]:
    return [manhole for manhole in campaign.manholes if not manhole.blocked]


def manhole_in(campaign: Campaign, section: str) -> Manhole | None:
    return next((manhole for manhole in open_manholes(campaign) if manhole.section == section), None)


def nearest_manhole(campaign: Campaign, section: str) -> Manhole | None:
    return min(open_manholes(campaign), key=lambda hole: distance(hole.section, section), default=None)


def find_manhole(campaign: Campaign, text: str) -> Manhole:
    """By its number or its section."""
    known = ", ".join(f"{hole.id} ({hole.section})" for hole in open_manholes(campaign)) or "none"
    for hole in campaign.manholes:
        if folded(text) in map(
            folded, (hole.id, hole.id[1:], hole.section, campaign.board.names[hole.section])
        ):
            if hole.blocked:
                raise Refusal(f"{hole.id} is blocked for good. The open manholes are: {known}.")
            return hole
    raise Refusal(f"There is no manhole {quoted(text)}. The open ones are: {known}.")
