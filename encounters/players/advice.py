"""Sound orders for a player who asks for them, or who is absent."""

from encounters.battle.crew import units_of
from encounters.battle.events import Absent, Who
from encounters.battle.objectives import besieged, main_goal, turns_left
from encounters.battle.view import View
from encounters.core.errors import Refusal
from encounters.core.words import listed
from encounters.players.appraisal import Appraisal, declared
from encounters.players.classic import order_careful
from encounters.players.planner import best_orders, options_of
from encounters.rulesets import view_of
from encounters.state.forces import Unit
from encounters.state.model import State

WAYS_IN = {"doors": "the doors", "wall": "a breach in the wall", "tunnel": "the tunnel"}
_KEPT_UP = ("fire", "suppress", "bombard", "breach")


def plan_for(view: View, units: list[Unit]) -> None:
    """Give these units sound orders. In a siege they fit round the orders that the others have."""
    campaign, ids = view.campaign, {unit.id for unit in units}
    if campaign.siege:
        appraisal = Appraisal(campaign, declared(campaign))
        settled = {key: order for key, order in view.book.given().items() if key not in ids}
        options = {u.id: options_of(appraisal, u) for u in campaign.living if u.id not in settled}
        played = {order.card for order in settled.values()}
        hand = [card for card in view.hand if card not in played]
        own = [unit.id for unit in units if unit.player == view.seat]
        planned = best_orders(appraisal, options, settled, hand, own)
    else:
        order_careful(copy := campaign.model_copy(deep=True))
        planned = {unit.id: unit.order for unit in copy.units if unit.order}
    for unit in units:
        unit.order = planned.get(unit.id)


def advise(view: View, units: list[Unit]) -> str:
    """`plan_for` at a player's request, which may be refused or cost the ranking. Says why it chose so."""
    if why_not := view.book.why_no_advice():
        raise Refusal(why_not)
    if not view.book.advises_freely():
        view.campaign.record.unranked = view.campaign.record.unranked or "advice"
    plan_for(view, units)
    if not view.campaign.siege:
        return "Keep together, shoot before you close, and move under smoke."
    return (
        " ".join([*_about_the_way(view), *_about_the_threats(view)])
        or "Nothing threatens you, so gain ground."
    )


def _about_the_way(view: View) -> list[str]:
    campaign, board, why = view.campaign, view.campaign.board, []
    routes = Appraisal(campaign, declared(campaign)).routes
    if posts := besieged(campaign):
        why.append(f"Keep enough men in {listed(posts)} to meet an assault.")
    if charge := main_goal(campaign).charge:
        why.append(f"Everything depends on {charge.name}, so the others clear its way.")
    if routes.on_foot and not routes.siege.way_in:
        middle = min(routes.on_foot, key=lambda u: abs(routes.foot.turns[u.section] - routes.turns_needed))
        path = [section for section in routes.foot.path(middle.section) if not board.floor(section)]
        if board.indoors:
            by = f", by {', '.join(path)}" if path else ""
            why.append(f"The quickest way in looks to be {WAYS_IN[routes.way]}{by}.")
        elif path and routes.goal not in posts:
            why.append(f"The quickest way looks to be {' → '.join(path)}.")
    if turns_left(campaign) - routes.turns_needed < -1:
        why.append("Time is short, so ground counts for more than safety.")
    return why


def _about_the_threats(view: View) -> list[str]:
    dangers = view.book.dangers()
    answered = [d.group.id for d in dangers if d.is_answered]
    dodged = [d.group.id for d in dangers if d.answer == "nobody" and not d.is_answered]
    borne = [d.group.id for d in dangers if d.group.id not in (*answered, *dodged)]
    sentences = (
        answered and f"It answers {listed(answered)}.",
        dodged and f"It keeps out of the way of {listed(dodged)}.",
        borne and f"Stopping {listed(borne, 'or')} would cost more than it saves.",
    )
    return [sentence for sentence in sentences if isinstance(sentence, str)]


def close_orders(state: State) -> list[Absent]:
    """A silent player's units keep up their last orders, or hold. A stand-in plans round everyone else."""
    campaign, seats, view = state.campaign, state.campaign.seats, view_of(state)
    for unit in campaign.living:
        order = campaign.standing.get(unit.id)
        if unit.player in seats.late and order and not unit.order and not view.book.why_not(unit, order):
            unit.order = order
    away = [player for player in seats.players if campaign.is_away(player) and units_of(campaign, player)]
    idle = [unit for unit in campaign.living if unit.player in away and not unit.order]
    for player in away:
        if theirs := [unit for unit in idle if unit.player == player]:
            plan_for(view_of(state, player), theirs)
    silent = [player for player in seats.late if player not in seats.acted]
    for player in silent:
        seats.missed[player] = seats.missed.get(player, 0) + 1
    campaign.standing = {
        u.id: u.order.with_card(None) for u in campaign.living if u.order and u.order.verb in _KEPT_UP
    }
    seats.acted, seats.late = [], []
    away += (
        [seats.enemy] if seats.enemy and campaign.is_away(seats.enemy) and seats.enemy not in silent else []
    )
    return [
        Absent(units=list(map(Who.of, units_of(campaign, player))), stood_in=player in away, player=player)
        for player in (*silent, *away)
    ]
