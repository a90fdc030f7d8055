"""An order, and the ways of withdrawing that Germans and comrades share."""

from dataclasses import dataclass
from typing import Literal

from encounters.board import distance
from encounters.game import Game
from encounters.state import Campaign, Force, Group

Action = Literal[
    "hold", "unaware", "fire", "form_up", "close_in", "fall_back", "surrender", "spot", "move_off", "leave"
]


@dataclass(frozen=True)
class Order:
    """`group.section` is where it stands once the order is carried out."""

    group: Group
    action: Action
    target: Force | None = None


def step_away(campaign: Campaign, group: Group) -> str | None:
    """The next section that is farther from the players' units, if there is one."""
    board = campaign.board

    def safety(section: str) -> int:
        return min((distance(section, unit.section) for unit in campaign.on_surface), default=0)

    safer = [s for s in board.neighbours(group.section) if safety(s) > safety(group.section)]
    return min(
        (s for s in safer if s in board.contested), key=lambda s: distance(s, board.objective), default=None
    )


def leave(game: Game, group: Group) -> Order:
    game.campaign.groups.remove(group)
    game.secrets.salvos.pop(group.id, None)
    return Order(group, "leave")
