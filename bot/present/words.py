"""Small turns of phrase shared by the replies."""

import re
from collections.abc import Iterable
from typing import TypeVar

from encounters.battle.objectives import first_goal
from encounters.core.words import count, listed
from encounters.scenario.board import Board
from encounters.state.forces import Force, Group
from encounters.state.model import Campaign

CM_PER_INCH = 2.54
# Wargamers count 30 cm as a foot. Table sizes are read that way, so a plan must be measured that way to fit.
TABLE_CM_PER_INCH = 2.5
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
HAZARD_NAMES = {"shells": "shellfire", "mortar": "mortars", "rubble": "falling walls", "flames": "the fires"}
"""What a loss is blamed on, when no group caused it."""
K = TypeVar("K")
V = TypeVar("V")


def merit_line(campaign: Campaign, change: int) -> str:
    use = "counts in your score" if campaign.online else "is a tally of your conduct, shown at the end"
    return f"Merit {signed(change)}. It {'buys supplies at a halt' if campaign.road else use}."


def grouped(pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    """The values under each key, so that things which are alike can share a line."""
    groups: dict[K, list[V]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def stage_result(campaign: Campaign, taken: bool) -> str:
    return first_goal(campaign).won_as if taken else "lost"


def whereabouts(campaign: Campaign) -> str:
    setting, place = campaign.scenario.setting, campaign.board.district
    said = re.search(rf"(?<!\w){re.escape(place)}(?!\w)", setting, re.IGNORECASE)
    return setting if said else f"{setting} · {place}"


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def men(number: int) -> str:
    return count(number, "man", "men")


def article(noun: str) -> str:
    return "an" if noun[0] in "AEIOUaeiou8" else "a"


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, which is how Discord counts."""
    if 2 * len(text) <= limit:
        return text
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * limit else units[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def inches(campaign: Campaign, length: int) -> str:
    """A length printed in inches, in the players' units."""
    return f'{length}"' if campaign.settings.units == "inches" else f"{length * CM_PER_INCH:.0f} cm"


def on_table(campaign: Campaign, length: int) -> str:
    """A length of table or of a section, given in inches, in the players' units."""
    return f'{length}"' if campaign.settings.units == "inches" else f"{length * TABLE_CM_PER_INCH:.0f} cm"


def table_size(campaign: Campaign) -> str:
    board = campaign.board
    return " × ".join(on_table(campaign, round(side * board.inches)) for side in board.grid or board.extent)


def centimetres(campaign: Campaign, length: int) -> str:
    """A length printed in centimetres. Players who use inches get both."""
    return f"{length} cm" + (f' ({length / CM_PER_INCH:.0f}")' if campaign.settings.units == "inches" else "")


def called(force: Force) -> str:
    return f"{force.id} {force.name}" if isinstance(force, Group) else force.name


def extent(board: Board) -> str:
    return (
        f"{board.grid.columns} × {board.grid.rows} sections"
        if board.grid
        else f"{len(board.places)} sections"
    )


def start_line(board: Board) -> str:
    return "along row 1" if board.grid else f"in {listed(board.start_line, 'or')}"
