"""The orders of a siege. No order's legality depends on another's, so none is refused for a friend's."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from encounters.battle.siege import hands
from encounters.battle.siege.orders import attacks, movement, support
from encounters.battle.siege.orders.kind import SiegeOrder
from encounters.battle.siege.plan import Plan
from encounters.core.cards import CARDS, Suit
from encounters.scenario.charts import Verb
from encounters.state.forces import Order, Unit
from encounters.state.frozen import remembered
from encounters.state.model import Campaign

KINDS: dict[str, SiegeOrder] = {
    kind.verb: kind
    for kind in (
        movement.ClimbOut(),
        support.Demolish(),
        attacks.Storm(),
        attacks.Suppress(),
        attacks.Bombard(),
        attacks.Fire(),
        attacks.Assault(),
        support.Breach(),
        support.Artillery(),
        support.Direct(),
        support.Rally(),
        support.Scout(),
        movement.Move(),
        movement.Shield(),
        support.Smoke(),
        movement.GoDown(),
        movement.Hold(),
    )
}
ATTACKS: dict[Verb, attacks.Attacking] = {
    k.verb: k for k in KINDS.values() if isinstance(k, attacks.Attacking)
}
CLOSING = tuple(verb for verb, kind in ATTACKS.items() if kind.closes)
_UNDERGROUND = ("up", "overwatch")


@remembered(lambda unit, order: (unit.id, order.verb, order.target, order.card))
def why_not(campaign: Campaign, unit: Unit, order: Order) -> str | None:
    kind, target = KINDS.get(order.verb), order.target or ""
    if unit.below and order.verb not in _UNDERGROUND:
        return "it is underground"
    if kind is None:
        return "this battle has no such order"
    if not kind.is_open_to(campaign, unit):
        lines = campaign.scenario.force.units.values()
        able = next((line.name for line in lines if kind.is_given_by(campaign, line.role)), "another unit")
        return f"that is an order for {able}"
    if kind.aims_at == "section" and target not in campaign.board.places:
        return "that needs a section"
    reason = kind.why_not(campaign, unit, target)
    if order.card and not reason:
        return why_no_card(campaign, unit, order, order.card)
    return reason


def why_no_card(campaign: Campaign, unit: Unit, order: Order, code: str) -> str | None:
    """Why a card cannot go with an order that is legal without it."""
    card = CARDS[code]
    moves = order.verb in ("move", "shield")
    unknown = moves and order.target in campaign.board.suits and order.target not in campaign.entered
    fights = order.verb in ATTACKS and campaign.enemy(order.target) is not None
    if unit.below or order.verb == "down":
        return "no card can be played underground"
    if card.suit is Suit.HEARTS and not hands.patient(campaign, unit.section):
        return f"{card} needs a squad that has lost a stand, in its section or the next"
    if card.suit is Suit.DIAMONDS and fights and order.verb not in CLOSING:
        return f"the smoke of {card} would hide its target"
    if card.suit is Suit.CLUBS and not fights:
        return f"{card} goes only with an attack"
    if card.suit is Suit.SPADES and not (unknown or (fights and hands.strength(card) > 1)):
        otherwise = ", or an attack" if hands.strength(card) > 1 else ""
        return f"{card} goes only with a move into unknown ground{otherwise}"
    return None


@lru_cache(maxsize=2048)
def _order(verb: Verb, target: str | None) -> Order:
    return Order(verb=verb, target=target)


@remembered(lambda unit: unit.id)
def legal_orders(campaign: Campaign, unit: Unit) -> list[Order]:
    kinds = [KINDS[verb] for verb in _UNDERGROUND] if unit.below else KINDS.values()
    return [
        _order(kind.verb, target)
        for kind in kinds
        if kind.is_open_to(campaign, unit)
        for target in kind.targets(campaign, unit)
        if not kind.why_not(campaign, unit, target or "")
    ]


def given_orders(campaign: Campaign) -> dict[str, Order]:
    return {u.id: u.order for u in campaign.living if u.order and not why_not(campaign, u, u.order)}


def make_plan(campaign: Campaign, orders: Mapping[str, Order]) -> Plan:
    plan = plan_of(campaign, [(unit, orders[unit.id]) for unit in campaign.units if unit.id in orders])
    plan.orders = orders
    return plan


def plan_of(campaign: Campaign, ordered: Iterable[tuple[Unit, Order]]) -> Plan:
    """Of units that want the same room or the last smoke, the first on the roster has it."""
    plan, fighting, carded = Plan({}), [], []
    for unit, order in ordered:
        if order.card:
            carded.append((unit, order))
        verb, target = order.verb, order.target or ""
        if verb in ATTACKS:
            fighting.append((ATTACKS[verb], unit, target))
        else:
            KINDS[verb].join(campaign, plan, unit, target)
    for unit, order in carded:
        if unit.id not in plan.idle:
            hands.join(campaign, plan, unit, order)
    # The attacks come last, since smoke can hide their targets.
    for kind, unit, target in fighting:
        kind.join(campaign, plan, unit, target)
    return plan
