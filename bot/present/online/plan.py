"""The turn's plan, for all the players to see."""

from bot.present.markup import bold, timestamp
from bot.present.online.calls import request_line
from bot.present.online.crew import ORDERS, READY, player_name
from bot.present.reply import Button, Panel
from bot.present.road.halt import halt_buttons, vote_lines
from bot.present.voice import PLAYERS_COLOUR
from encounters.battle.crew import awaited, units_of
from encounters.battle.siege.calls import requests
from encounters.core.words import listed
from encounters.rulesets import orders_of
from encounters.state.forces import Unit
from encounters.state.model import Campaign


def plan_panel(campaign: Campaign, deadline: int | None) -> Panel:
    if campaign.halted:
        votes = vote_lines(campaign) or ["Nobody has voted yet."]
        return Panel("The halt", "\n".join([*votes, *_waiting_lines(campaign, deadline)]), PLAYERS_COLOUR)
    lines = []
    for player in campaign.seats.players:
        if units := units_of(campaign, player):
            name = bold(player_name(campaign, player)) + _standing(campaign, player)
            orders = _order_lines(campaign, units)
            lines += [name, *orders] if orders[1:] else [f"{name} {orders[0]}"]
    if free := [unit for unit in campaign.living if unit.player is None]:
        lines += [bold("Nobody's yet"), *_order_lines(campaign, free)]
    if enemy := campaign.seats.enemy:
        lines.append(f"{bold(player_name(campaign, enemy))} commands the enemy{_standing(campaign, enemy)}")
    lines += [request_line(campaign, request) for request in requests(campaign)]
    lines += _waiting_lines(campaign, deadline)
    return Panel(f"The plan · turn {campaign.turn}", "\n".join(lines), PLAYERS_COLOUR)


def plan_buttons(campaign: Campaign) -> list[Button]:
    return halt_buttons(campaign) if campaign.halted else [ORDERS, READY]


def _waiting_lines(campaign: Campaign, deadline: int | None) -> list[str]:
    waiting = listed(player_name(campaign, player) for player in awaited(campaign))
    return [
        *([f"\nWaiting for {waiting}."] if waiting else []),
        *([f"Deadline: {timestamp(deadline)}."] if deadline is not None else []),
    ]


def _standing(campaign: Campaign, player: str) -> str:
    if campaign.is_away(player):
        return " · away, with a stand-in"
    return " ✓ ready" if player in campaign.seats.ready else ""


def _order_lines(campaign: Campaign, units: list[Unit]) -> list[str]:
    book = orders_of(campaign)
    alike: dict[str, list[str]] = {}
    for unit in units:
        words = book.phrase(unit.order) if unit.order else "no order yet"
        if (goal := campaign.marches.get(unit.id)) and not (unit.order and unit.order.target == goal):
            words += f", bound for {goal}"
        alike.setdefault(words, []).append(unit.name)
    return [f"• {', '.join(names)}: {words[0].lower()}{words[1:]}" for words, names in alike.items()]
