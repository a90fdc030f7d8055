"""Finding a good plan: from the best beginnings, change one unit's order at a time while that helps."""

from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from operator import itemgetter

from encounters.battle.orders import HOLD
from encounters.battle.siege.orders import ATTACKS, legal_orders, why_no_card
from encounters.players.appraisal import Appraisal, Choice
from encounters.players.scoring import Choices, Scores
from encounters.scenario.charts import Verb
from encounters.state.forces import Order, Unit

Orders = dict[str, Order]
MOST_STARTS, MOST_PASSES = 2, 3
# Plans weighed, times the forces on the map. No import can bound the groups that cards will bring.
MOST_WORK = 80_000
_PREFERRED: tuple[Verb, ...] = ("demolish", "direct", "storm", "suppress", "bombard", "assault", "fire")
"""The orders that a massed attack gives, the best first."""


def options_of(appraisal: Appraisal, unit: Unit, without: Collection[Verb] = ()) -> list[Order]:
    """Its legal orders, less those that could do no good."""
    campaign = appraisal.campaign
    aimed_at = {intent.target for guesses in appraisal.guesses.values() for _, intent in guesses}
    firing_from = {group.section for group in campaign.enemies if group.id in appraisal.guesses}

    def could_help(order: Order) -> bool:
        if order.verb == "smoke":
            return order.target in aimed_at or order.target in firing_from
        if order.verb == "shield":
            return order.target in aimed_at or order.target not in campaign.entered
        if order.verb == "artillery":
            return bool(campaign.enemies_in(order.target or ""))
        if order.verb == "move" and unit.section not in aimed_at:
            return appraisal.is_worth_a_step(unit, order.target or "")
        return order.verb not in ("scout", "rally", "down") or appraisal.choice(unit, order).task > 0

    return [
        order for order in legal_orders(campaign, unit) if order.verb not in without and could_help(order)
    ]


def best_orders(
    appraisal: Appraisal,
    options: Mapping[str, Sequence[Order]],
    settled: Orders,
    hand: Collection[str],
    holders: Container[str],
) -> Orders:
    """`options` are those of the units to be ordered, by id. `settled` holds everyone else's orders.

    The cards of `hand` may go with the orders of `holders`.
    """
    units, values = appraisal.units, Scores(appraisal)
    value = values.__getitem__
    most_plans = MOST_WORK // max(1, len(units) + len(appraisal.enemies))
    free = {
        place: [appraisal.choice(unit, order) for order in options[unit.id]]
        for place, unit in enumerate(units)
        if unit.id in options
    }
    awaited = {choice: appraisal.awaits_attacks_on(choice.order) for some in free.values() for choice in some}
    advance = tuple(
        _onward(free.get(place, [])) or appraisal.choice(unit, settled.get(unit.id, HOLD))
        for place, unit in enumerate(units)
    )

    def improved(plan: Choices) -> Choices:
        worth, unchanged = value(plan), 0
        for place, choices in [*free.items()] * MOST_PASSES:
            if unchanged == len(free) or len(values) > most_plans:
                break
            unchanged += 1
            before, after = plan[:place], plan[place + 1 :]
            attacked = {other.order.target for other in before + after}
            for choice in choices:
                if awaited[choice] and any(map(attacked.isdisjoint, awaited[choice])):
                    continue
                if (found := values[tried := (*before, choice, *after)]) > worth:
                    plan, worth, unchanged = tried, found, 1
        return plan

    def trimmed(plan: Choices) -> Choices:
        for place in free:
            plan = max(plan, _with(plan, place, advance[place]), key=value)
        return plan

    attacks = _massed_attacks(appraisal, free, advance)
    starts = sorted([advance, *map(trimmed, attacks)], key=value, reverse=True)
    plan = _with_cards(values, max(map(improved, starts[:MOST_STARTS]), key=value), hand, holders)
    return {choice.unit.id: choice.order for choice in plan}


def _with_cards(values: Scores, plan: Choices, hand: Collection[str], holders: Container[str]) -> Choices:
    """Add the cards that are worth more now than kept, the most telling first."""
    carded = [
        (place, values.appraisal.choice(choice.unit, choice.order.with_card(card)))
        for place, choice in enumerate(plan)
        if choice.unit.id in holders and not choice.order.card
        for card in hand
        if not why_no_card(values.campaign, choice.unit, choice.order, card)
    ]
    while carded:
        worth, place, choice = max(((values[_with(plan, *one)], *one) for one in carded), key=itemgetter(0))
        if worth <= values[plan]:
            break
        plan = _with(plan, place, choice)
        carded = [(n, other) for n, other in carded if n != place and other.order.card != choice.order.card]
    return plan


def _with(plan: Choices, place: int, choice: Choice) -> Choices:
    return *plan[:place], choice, *plan[place + 1 :]


def _onward(choices: list[Choice]) -> Choice | None:
    """What a unit would best do if there were no enemy to attend to."""
    plain = [choice for choice in choices if choice.order.verb not in (*ATTACKS, "smoke", "shield")]
    return max(plain, key=lambda choice: choice.task + choice.going, default=None)


def _massed_attacks(
    appraisal: Appraisal, free: Mapping[int, list[Choice]], advance: Choices
) -> Iterator[Choices]:
    """Plans whose parts are worth more together than apart, which single changes would not reach."""
    for group in appraisal.enemies:
        able = {
            place: min(some, key=lambda choice: (*_PREFERRED, choice.order.verb).index(choice.order.verb))
            for place, choices in free.items()
            if (some := [choice for choice in choices if choice.order.target == group.id])
        }
        if len(able) > 1:
            yield tuple(able.get(place, choice) for place, choice in enumerate(advance))
