"""The simulated players. All but `best` and `blind` follow a plan that fits in a sentence."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from encounters.battle.orders import HOLD
from encounters.battle.siege.ground import has_line, open_ways
from encounters.battle.siege.intents import sections_in_reach
from encounters.battle.siege.orders import ATTACKS, legal_orders
from encounters.battle.view import View
from encounters.core.dice import Stream
from encounters.players.appraisal import Appraisal, Guesses, declared
from encounters.players.classic import Without, order_careful, order_rush
from encounters.players.planner import Orders, best_orders, options_of
from encounters.scenario.scenes import Result, Scene
from encounters.state.forces import MEN_PER_STAND, Group, Intent, Order, Unit
from encounters.state.model import Campaign

Policy = Callable[[View, Stream, Without], None]
"""It gives the orders of a seat's units, and denies itself those of some verbs."""
Plan = Callable[[View, Without], Orders]
Filter = Callable[[Unit, Order], bool]


def _planned(
    view: View, appraisal: Appraisal, without: Without, allowed: Filter = lambda unit, order: True
) -> Orders:
    options = {
        unit.id: [order for order in options_of(appraisal, unit, without) if allowed(unit, order)] or [HOLD]
        for unit in appraisal.units
    }
    return best_orders(appraisal, options, {}, view.hand, options)


def best(view: View, without: Without) -> Orders:
    return _planned(view, Appraisal(view.campaign, declared(view.campaign), without), without)


def cardless(view: View, without: Without) -> Orders:
    """`best`, never playing a card."""
    return best(replace(view, hand=[]), without)


def heedless(view: View, without: Without) -> Orders:
    """`best`, never reading the commander's plan."""
    return _planned(
        view, Appraisal(view.campaign, declared(view.campaign), without, reads_plan=False), without
    )


def blind(view: View, without: Without) -> Orders:
    """`best`, guessing the intents from where the enemy stands."""
    guesses: Guesses = {group.id: _guesses(view.campaign, group) for group in view.campaign.enemies}
    return _planned(view, Appraisal(view.campaign, guesses, without), without)


def _guesses(campaign: Campaign, group: Group) -> list[tuple[float, Intent]]:
    if group.posture not in ("defensive", "aggressive"):
        return []
    held, ways = {unit.section for unit in campaign.on_surface}, open_ways(campaign)
    intents = [Intent(action="fire", target=section) for section in sections_in_reach(campaign, group)]
    if group.posture == "aggressive" and group.mobile:
        intents += [
            Intent(action="attack", target=s) for s in sorted(held) if ways.distance(group.section, s) <= 1
        ]
    else:
        beside = sorted({step for section in held for step in ways.exits[section]} - held - {group.section})
        intents += [Intent(action="watch", target=s) for s in beside if has_line(campaign, group, s)]
    return [(1 / len(intents), intent) for intent in intents]


def column(view: View, without: Without) -> Orders:
    """Keep everyone in one stack, shoot at what is ahead, and otherwise advance under smoke."""
    campaign = view.campaign
    appraisal = Appraisal(campaign, declared(campaign), (*without, "down"))
    routes, board = appraisal.routes, campaign.board
    if not routes.on_foot:
        return {}
    field = routes.foot
    stack = sorted((unit.section for unit in routes.on_foot), key=field.turns.__getitem__)[
        len(routes.on_foot) // 2
    ]
    ahead = field.onward(stack) or stack
    near = (stack, ahead, routes.hall)
    in_the_way = {
        group.id
        for group in campaign.enemies
        if group.section in near or (group.intent and group.intent.target in near)
    }

    def allowed(unit: Unit, order: Order) -> bool:
        if order.verb == "move":
            ways, goal = open_ways(campaign, unit.armoured), ahead if unit.section == stack else stack
            if unit.armoured:
                return order.target in routes.vehicles.path(unit.section) and board.depth(
                    order.target
                ) <= board.depth(ahead)
            return (
                ways.distance(order.target or "", goal) < ways.distance(unit.section, goal)
                or order.target == ahead
            )
        if order.verb in ATTACKS:
            return order.target in in_the_way or order.target == routes.hall
        return order.verb in ("breach", "demolish", "direct", "overwatch", "rally", "artillery") or (
            order.verb == "smoke" and order.target in near
        )

    return _planned(view, appraisal, without, allowed)


def rush(view: View, without: Without) -> Orders:
    """Straight at the roof, fighting only what bars the way."""
    return _rushing(Appraisal(view.campaign, {}, (*without, "down")), without)


def _rushing(appraisal: Appraisal, without: Without) -> Orders:
    campaign, routes, orders = appraisal.campaign, appraisal.routes, {}
    for unit in campaign.living:
        ahead = routes.field_of(unit).onward(unit.section)
        barring = [
            group.id for section in (ahead, unit.section) for group in campaign.enemies_in(section or "")
        ]
        legal = [
            order for order in options_of(appraisal, unit, without) if order.verb not in ("scout", "rally")
        ]
        opening = (
            o for o in legal if o.verb in ("breach", "bombard", "up") and appraisal.choice(unit, o).task > 0
        )
        onward = (
            o
            for o in legal
            if o.verb == "move" and o.target == ahead and not campaign.enemies_in(ahead or "")
        )
        verbs = "storm", "suppress", "assault", "fire"
        clearing = (o for verb in verbs for o in legal if o.verb == verb and o.target in barring)
        firing = (o for o in legal if o.verb == "fire")
        orders[unit.id] = next(chain(opening, onward, clearing, firing), HOLD)
    return orders


def sweep(view: View, without: Without) -> Orders:
    """Everyone who can attack an enemy does, as well as he can, and the rest advance."""
    campaign = view.campaign
    appraisal = Appraisal(campaign, {}, (*without, "down"))
    advancing = _rushing(appraisal, without)
    fighters = {u.id for u in campaign.living if any(o.verb in ATTACKS for o in legal_orders(campaign, u))}

    def allowed(unit: Unit, order: Order) -> bool:
        planned = advancing[unit.id]
        fights = unit.id in fighters and planned.verb != "breach"
        return order.verb in (*ATTACKS, "artillery") if fights else order == planned

    return _planned(view, appraisal, without, allowed)


def order_random(view: View, dice: Stream, without: Without) -> None:
    hand = list(view.hand)
    for unit in view.units:
        order = dice.pick("order", [o for o in view.legal(unit) if o.verb not in without] or [HOLD])
        carded = (order.with_card(card) for card in hand)
        legal = [one for one in carded if not view.book.why_not(unit, one)]
        unit.order = dice.pick("card", [order, *legal]) if legal else order
        hand = [card for card in hand if card != unit.order.card]


def order_first(view: View, dice: Stream, without: Without) -> None:
    """Read nothing, and tap the first answer to each question on the order sheet."""
    while True:
        plays = (play for question in view.questions() for play in question.answers)
        play = next((p for p in plays if all(order.verb not in without for order in p.orders.values())), None)
        if play is None:
            return
        for unit in play.units:
            unit.order = play.orders[unit.id]


def _following(plan: Plan) -> Policy:
    def give_orders(view: View, dice: Stream, without: Without) -> None:
        orders = plan(view, without)
        for unit in view.units:
            unit.order = orders.get(unit.id)

    return give_orders


def best_choice(scene: Scene) -> int:
    """The number of the choice whose results are worth most on average."""
    worths = [
        sum(
            choice.chart.chance(row) * (_worth(row) + (_worth(row.later) if row.later else 0))
            for row in choice.outcomes
        )
        for choice in scene.choices
    ]
    return worths.index(max(worths)) + 1


def _worth(result: Result) -> float:
    men = (0.6 * result.healed + 1.5 * result.recruits - 1.6 * result.losses) / MEN_PER_STAND
    stocks = 0.7 * result.shells + 1.2 * result.smoke + result.reserves + 0.2 * result.guides
    enemy = {"surrenders": 2.5, "unaware": 0.8, "aggressive": -0.5, None: 0}[result.nearest_enemy]
    tank = {"gained": 2.5, "lost": -3, None: 0}[result.tank]
    ills = (result.delayed, result.mortars, result.enemy is not None)
    return men + stocks + enemy + tank + (1.2 if result.weakens else 0) - 2.5 * sum(ills)


SIEGE_POLICIES: dict[str, Policy] = {
    **{plan.__name__: _following(plan) for plan in (best, cardless, heedless, blind, column, rush, sweep)},
    "random": order_random,
    "first": order_first,
    "mute": _following(best),
}
SKIRMISH_POLICIES: dict[str, Policy] = {
    "careful": lambda view, dice, without: order_careful(view.campaign, without),
    "rush": order_rush,
    "random": order_random,
}
