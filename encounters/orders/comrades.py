"""The conduct of other Russians who are not attacking the players."""

from encounters.board import column_of, distance, floor_of, route, row_of
from encounters.game import Game
from encounters.orders.order import Order, leave, step_away
from encounters.state import Group


def comrades_order(game: Game, group: Group) -> Order:
    campaign, board = game.campaign, game.campaign.board
    foe = min(campaign.enemies, key=lambda enemy: distance(enemy.section, group.section), default=None)
    if group.stance == "friendly_2" and foe and distance(foe.section, group.section) <= 2:
        if distance(foe.section, group.section) <= 1 or group.section == board.objective:
            return Order(group, "fire", foe)
        group.section = route(group.section, foe.section)[0]
        return Order(group, "close_in", foe)
    if group.stance == "cautious_3" or group.arrived == campaign.turn:
        return Order(group, "hold")

    def to_edge(section: str) -> int:
        column, row = column_of(section), row_of(section)
        return min(column, board.columns - 1 - column, row - 1, board.rows - row)

    if group.stance == "friendly_2" or to_edge(group.section) == 0 or floor_of(group.section):
        return leave(game, group)
    away = None if group.stance == "friendly_3" else step_away(campaign, group)
    # Shying away must never lead inwards, or they could pace to and fro for ever.
    if away and to_edge(away) > to_edge(group.section):
        away = None
    group.section = away or min(board.neighbours(group.section), key=to_edge)
    return Order(group, "move_off")
