"""Odds and threats, as a person would say them."""

from bot.present.markup import bold
from bot.present.words import called
from encounters.battle.options import Danger, Odds, Play, worst_likely
from encounters.core.words import count, listed, percent
from encounters.state.forces import Intent, stands_of
from encounters.state.model import Campaign

_INTENTS = {"fire": "will fire on", "watch": "watches", "attack": "will attack", "barrage": "will shell"}


def odds_words(odds: Odds) -> str:
    """One figure for what the order is for, and its worst likely cost."""
    purpose = odds.purpose if odds.chance is None else f"{percent(odds.chance)} {odds.purpose}"
    if odds.before >= 0.01:
        purpose += f" (from {percent(odds.before)})"
    cost = [f"may cost {count(odds.risk, 'stand')}"] if odds.risk else []
    return " · ".join(
        filter(None, [purpose, *cost, *(f"⚠\N{NO-BREAK SPACE}{warning}" for warning in odds.warnings)])
    )


def short_words(campaign: Campaign, play: Play) -> str:
    """An order with its target's id alone, which the map shows."""
    target = play.target or ""
    group = campaign.group(target)
    name = group.name if group else campaign.board.names.get(target)
    return play.words.replace(f"{target} {name}", target)


def intent_words(campaign: Campaign, intent: Intent) -> str:
    empty = intent.action == "attack" and not campaign.units_in(intent.target or "")
    return f"{'will advance to' if empty else _INTENTS[intent.action]} {intent.target}"


def deed_words(danger: Danger) -> str:
    """What the group will do, given where the plan leaves the players."""
    intent = danger.intent
    if intent.action == "attack" and danger.answer == "nobody":
        return f"will advance to {intent.target}"
    follows = f", and its fire will follow to {danger.follows_to}" if danger.follows_to else ""
    return f"{_INTENTS[intent.action]} {intent.target}{follows}"


def stakes(danger: Danger) -> str:
    """Who stands to lose what, if anyone does."""
    names, worst = [unit.name for unit, _ in danger.losses], worst_likely(danger.spread())
    if not names:
        return "risky to enter" if danger.intent.action == "watch" else ""
    victims = listed(names) if len(names) < 3 else f"your {len(names)} units there"
    if not worst:
        return f"little risk to {victims}"
    if all(unit.armoured for unit, _ in danger.losses):
        return f"{victims} may be knocked out"
    most = sum(stands_of(unit) for unit, _ in danger.losses)
    return f"{victims} may lose {count(min(worst, most), 'stand')}"


def danger_line(danger: Danger) -> str:
    threat = f"{bold(called(danger.group))} {deed_words(danger)}"
    return ": ".join(filter(None, (threat, stakes(danger)))) + "."
