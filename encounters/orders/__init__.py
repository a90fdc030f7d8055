"""What each group on the map does in a turn. All of it is a house rule."""

from encounters.game import Game
from encounters.orders.comrades import comrades_order
from encounters.orders.germans import Tactics, hostile_order
from encounters.orders.losses import give_way, report_losses, settle
from encounters.orders.order import Order
from encounters.state import Group

__all__ = ["Order", "Tactics", "give_order", "give_way", "report_losses", "settle"]


def give_order(game: Game, group: Group, tactics: Tactics) -> Order:
    """Decide a group's action, and move it."""
    return hostile_order(game, group, tactics) if group.hostile else comrades_order(game, group)
