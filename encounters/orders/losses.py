"""A group that takes losses, or loses its nerve."""

from encounters.board import floor_of
from encounters.game import Game
from encounters.orders.order import Order, step_away
from encounters.state import Group


def report_losses(game: Game, group: Group, lost: int, officer: bool = False) -> None:
    group.figures, group.shaken = max(0, group.figures - lost), True
    if officer and group.officer:
        group.officer, group.officer_lost = False, True
    if not group.figures:
        game.remove(group)


def settle(group: Group) -> None:
    """A test that the players call answers the latest losses, so the turn's end does not test them again."""
    if group.shaken and group.posture in ("unaware", "passive"):
        group.posture = "defensive"
    group.shaken = False


def give_way(game: Game, group: Group) -> Order:
    """A failed morale test: fall back a section if there is a way out, and otherwise surrender."""
    campaign = game.campaign
    cornered = not group.armoured and campaign.units_in(group.section)
    stranded = floor_of(group.section) or not group.mobile or group.posture == "disabled"
    refuge = step_away(campaign, group)
    if refuge is None or cornered or stranded:
        game.remove(group)
        return Order(group, "surrender")
    group.section, group.posture = refuge, "defensive"
    return Order(group, "fall_back")
