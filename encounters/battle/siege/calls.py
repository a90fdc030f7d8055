"""What calls on a player besides the threats: friends' requests for support, and the commander's plan."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from encounters.battle.options import Play, Question
from encounters.battle.orders import HOLD
from encounters.battle.siege.forecast import forecast
from encounters.battle.siege.orders import ATTACKS, given_orders, make_plan, why_not
from encounters.battle.siege.rules import Siege
from encounters.battle.view import View
from encounters.core.errors import Refusal
from encounters.state.command import Planned
from encounters.state.forces import Group, Order, Unit
from encounters.state.model import Campaign, Plea

FEW = 3
WORTH_TRYING = 0.3
"""The least chance of forestalling a play that is worth a question."""


@dataclass(frozen=True)
class Request:
    asker: str
    group: Group
    helpers: list[str]
    """The other players whose orders grant it."""


@dataclass(frozen=True)
class Call(Question):
    about: Request | Planned
    number: int
    """It tells the calls of one turn apart."""


def requests(campaign: Campaign) -> list[Request]:
    """This turn's requests for support, in the order in which they were made."""
    owners = {unit.id: unit.player for unit in campaign.living}
    return [
        Request(asker, group, _helpers(campaign, asker, group))
        for plea in campaign.seats.requests
        if plea.turn == campaign.turn
        and (asker := owners.get(plea.unit))
        and (group := campaign.enemy(plea.group))
    ]


def _helpers(campaign: Campaign, asker: str, group: Group) -> list[str]:
    given = given_orders(campaign)
    idle = make_plan(campaign, given).idle
    aimed_at = group.intent.target if group.intent and group.is_threat else None
    places: dict[str, list[str | None]] = {
        "artillery": [group.section],
        "smoke": [group.section, aimed_at],
        "shield": [aimed_at],
    }
    helping = {
        unit.player
        for unit in campaign.living
        if (order := given.get(unit.id))
        and unit.id not in idle
        and order.target in places.get(order.verb, [group.id])
    }
    return [player for player in campaign.seats.players if player in helping and player != asker]


def why_not_ask(view: View, group: Group) -> str | None:
    campaign = view.campaign
    friends = [unit for unit in campaign.on_surface if unit.player not in (None, view.seat)]
    if not (campaign.siege and view.units and friends):
        return "Support is asked of the other players in a siege, and there are none"
    if any(plea.group == group.id and plea.turn == campaign.turn for plea in campaign.seats.requests):
        return f"Support against {group.id} has been asked for already"
    orders = [Order(verb=verb, target=group.id) for verb in ATTACKS]
    orders += [Order(verb="artillery", target=group.section)]
    able = any(not why_not(campaign, unit, order) for unit in friends for order in orders)
    return None if able else f"No other player's unit can strike {group.id}"


def ask(view: View, group: Group) -> None:
    if reason := why_not_ask(view, group):
        raise Refusal(f"{reason}.")
    campaign = view.campaign
    current = [plea for plea in campaign.seats.requests if plea.turn == campaign.turn]
    campaign.seats.requests = [*current, Plea(turn=campaign.turn, unit=view.units[0].id, group=group.id)]


def to_grant(view: View, units: list[Unit]) -> Iterator[Call]:
    """The others' requests that these units could grant. An answer replaces an order only if it must."""
    campaign, book = view.campaign, view.book
    if not isinstance(book, Siege):
        return
    first = len(campaign.command.planned) if campaign.command else 0
    own = [unit for unit in units if not unit.below and unit.player == view.seat]
    for number, request in enumerate(requests(campaign), first):
        if request.asker == view.seat or request.helpers:
            continue
        danger = next((d for d in view.dangers if d.group.id == request.group.id), None)
        for some in ([unit for unit in own if not unit.order], own):
            plays = book.answers_to(danger, some) if danger else book.attacks(some, request.group)
            if answers := [p for p in plays if p.action != "move" and not p.odds.wasted]:
                yield Call(None, some, answers[:FEW], request, number)
                break


def forestalled(campaign: Campaign, planned: Planned, more: dict[str, Order] | None = None) -> float:
    """The chance that the orders so far, and any more, forestall a play. Units with none do not count."""
    given = given_orders(campaign) | (more or {})
    plan = make_plan(campaign, given)
    if planned.group:
        group = campaign.enemy(planned.group)
        return forecast(campaign, plan, group).destroyed if group else 1
    ordered = [unit for unit in campaign.on_surface if unit.id in given]
    coming = [unit for unit in ordered if plan.going.get(unit.id, unit.section) == planned.section]
    if not coming or any(unit.section == planned.section for unit in coming):
        return float(bool(coming))
    return prod(forecast(campaign, plan, group).destroyed for group in campaign.enemies_in(planned.section))


def to_forestall(view: View, units: list[Unit]) -> Iterator[Call]:
    campaign, book = view.campaign, view.book
    if not (campaign.command and isinstance(book, Siege)):
        return
    free = [unit for unit in units if not unit.order and not unit.below]
    for number, planned in enumerate(campaign.command.planned):
        if forestalled(campaign, planned) < 0.5 and (answers := _ways_to_forestall(book, planned, free)):
            yield Call(None, free, answers[:FEW], planned, number)


def _ways_to_forestall(book: Siege, planned: Planned, free: list[Unit]) -> list[Play]:
    campaign, section = book.campaign, planned.section
    spare = sorted(free, key=lambda unit: (unit.role != "scouts", unit.armoured, unit.figures))
    if not planned.group and (there := [unit for unit in spare if unit.section == section]):
        return [book.play({there[0].id: HOLD}, words=f"Hold {section}")]
    groups = [g for g in campaign.enemies_in(section) if planned.group in (None, g.id)]
    if groups:
        plays = [play for play in book.attacks(free, groups[0]) if play.action == "attack"]
        return [play for play in plays if forestalled(campaign, planned, play.orders) >= WORTH_TRYING]
    move = Order(verb="move", target=section)
    able = [unit for unit in spare if not book.why_not(unit, move)]
    # Everyone goes only if it is on their way.
    onward = [unit for unit in able if book.gain(unit, section) > 0]
    parties = [party for party in (onward if onward[1:] else [], able[:1]) if party]
    plays = [book.play({unit.id: move for unit in party}) for party in parties]
    return [play for play in plays if not play.odds.wasted]
