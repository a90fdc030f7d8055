"""An online turn's choices for the page: each party's orders with their odds, the plan and the threats."""

from itertools import groupby
from typing import Any

from bot.present.markup import Text
from bot.present.online.crew import player_name
from bot.present.online.odds import danger_line, deed_words, odds_words, short_words
from bot.present.online.sheet import named, unit_mask
from encounters.battle.options import Danger, Play, worst_likely
from encounters.battle.orders import HOLD
from encounters.battle.view import View
from encounters.core.cards import CARDS
from encounters.core.words import percent
from encounters.state.forces import Order, Unit

Json = dict[str, Any]
ORDER = "/order quiet:true"
_HARMLESS = {"smoke": "Blinded", "shield": "Shielded"}


def choices(view: View, mine: list[Unit]) -> Json:
    answers = {}
    for question in view.questions(mine):
        if not question.threat:
            break
        answers[question.threat.group.id] = [play_json(view, play) for play in question.answers]
    return {"parties": [_party(view, party) for party in parties(mine)], "answers": answers}


def _party(view: View, party: list[Unit]) -> Json:
    """Orders that the plan would waste are left out, and the reasons are given so that none just vanishes."""
    plays = _plays(view, party)
    reasons = dict.fromkeys(_why_wasted(play) for play in plays if play.odds.wasted)
    why = "; ".join(filter(None, reasons))
    return {
        "units": [unit.id for unit in party],
        "plays": [play_json(view, play) for play in plays if not play.odds.wasted],
        "wasted": why and Text.of(f"Some orders are ruled out: {why}.").plain,
    }


def _why_wasted(play: Play) -> str:
    reason = play.odds.purpose.partition("wasted: ")[2]
    return "smoke would hide another unit's target" if reason and play.action == "smoke" else reason


def parties(units: list[Unit]) -> list[list[Unit]]:
    """Each unit is a party. So are those in a section that have no order, or else all that are there."""
    found = [[unit] for unit in units]
    surface = sorted((unit for unit in units if not unit.below), key=lambda unit: unit.section)
    for _, together in groupby(surface, lambda unit: unit.section):
        here = list(together)
        party = [unit for unit in here if not unit.order] or here
        found += [party] if party[1:] else []
    return found


def _plays(view: View, party: list[Unit]) -> list[Play]:
    if not party[1:]:
        return view.options(party[0])
    book, movers = view.book, dict[str | None, dict[str, Order]]()
    for unit in party:
        for order in (order for order in book.useful(unit) if order.verb == "move"):
            movers.setdefault(order.target, {})[unit.id] = order
    others = [play for play in book.answers(party) if play.action != "move"]
    return [*map(book.play, movers.values()), *others, book.play({unit.id: HOLD for unit in party})]


def play_json(view: View, play: Play) -> Json:
    campaign, odds, target = view.campaign, play.odds, play.target
    things = {thing.id: thing.section for thing in (*campaign.groups, *campaign.living)}
    things |= {hole.id: hole.section for hole in campaign.manholes}
    others = {unit.player for unit in play.units} - {view.seat, None}
    whose = [player_name(campaign, player) for player in campaign.seats.players if player in others]
    cards = "".join(f" + {CARDS[order.card]}" for order in play.orders.values() if order.card)
    order = f"action:{play.action}" + (f" target:{target}" if target else "")
    return {
        "action": play.action,
        "target": target,
        "section": things.get(target or "", target),
        "units": [unit.id for unit in play.units],
        "who": Text.of(
            named(campaign, play.units) + cards + (f" ({', '.join(whose)})" if whose else "")
        ).plain,
        "words": play.words,
        "short": short_words(campaign, play),
        "odds": Text.of(odds_words(odds)).plain,
        "figure": "" if odds.chance is None else percent(odds.chance),
        "risk": f"−{odds.risk}" if odds.risk else "⚠" if odds.warnings or odds.wasted else "",
        "details": odds.details,
        "likely": True,
        "line": f"{ORDER} who:{unit_mask(campaign, play.units):x} {order}",
        "together": f"{ORDER} unit:{{units}} {order}" if play.action == "move" else "",
    }


def threat_json(danger: Danger) -> Json:
    stopped = f"{percent(danger.stopped)} stopped" if danger.stopped else ""
    harmless = not worst_likely(danger.spread()) if danger.losses else danger.intent.action != "attack"
    return {
        "group": danger.group.id,
        "words": Text.of(danger_line(danger)).plain,
        "state": "answered" if danger.is_answered else "idle" if harmless else "open",
        "verdict": _HARMLESS.get(danger.answer or "") or stopped or ("" if harmless else "Not answered"),
        "short": f"{danger.group.id} {deed_words(danger)}" + ": little risk" * bool(danger.losses),
    }
