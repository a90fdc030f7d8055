"""Orders as players read them, with their odds."""

from bot.replies.reply import Choice
from bot.replies.words import called, count, listed, percent
from encounters.battle.aim import chance_of, only_suppresses, range_to
from encounters.battle.assault import assault_chance
from encounters.battle.ground import sections_under
from encounters.battle.intents import group_by_id, legal_intents
from encounters.battle.stands import level_of, stands_of
from encounters.board import distance, route
from encounters.movement import would_provoke
from encounters.odds import odds_for
from encounters.state import Campaign, Intent, Unit

_PHRASES = {
    "move": "Move to {}",
    "fire": "Fire on {}",
    "assault": "Assault {}",
    "overwatch": "Overwatch",
    "smoke": "Smoke on {}",
    "ride": "Ride the tanks",
    "dismount": "Dismount",
    "down": "Go underground, to {}",
    "up": "Climb out",
    "artillery": "Artillery on {}",
    "screen": "Artillery smoke on {}",
    "mortar": "Mortar on {}",
}
_HINTS = {
    "overwatch": "Stay in cover, and fire on the first enemy who moves",
    "ride": "They go where the tanks go, up to two sections a turn, with no cover",
    "dismount": "They get down once the tanks have moved",
    "down": "Passes under cards and fire. A round trip: clean 25%, all lost 17%",
    "up": "Clear 50%, all lost 10%. They fire as they come out",
    "mortar": "One stand, no call: 50% to suppress it; may remove it in the open",
}
_BRINGS_GERMANS = ("squads", "armour", "tiger_ii", "lmg", "hmg", "gun")
_FOR_MANY = ("fire", "assault", "move", "overwatch", "artillery", "dismount", "up")


def phrase(campaign: Campaign, intent: Intent) -> str:
    target = intent.target or ""
    if group := group_by_id(campaign, target):
        target = called(group)
    elif target in campaign.board.names:
        target = campaign.board.label(target)
    elif hole := next((hole for hole in campaign.manholes if hole.id == target), None):
        target = f"{hole.id} in {hole.section}"
    return _PHRASES[intent.verb].format(target)


def outlook(campaign: Campaign, units: list[Unit], intent: Intent) -> str:
    """What these units can expect of an order that is legal for them all."""
    group, section = group_by_id(campaign, intent.target), intent.target or ""
    if group and intent.verb == "fire":
        chance, stands = chance_of(campaign, units, group), stands_of(group)
        if only_suppresses(group):
            return f"{percent(chance.any)} to suppress; only an assault shifts them"
        odds = f"{percent(chance.any)} to {'knock it out' if stands == 1 else 'remove a stand'}"
        return odds + f", {chance.mean:.1f} of {stands} expected" * (stands > 1)
    if group and intent.verb == "assault":
        wins, losses = assault_chance(units, group)
        watched = " · it is on overwatch" * (group.overwatch and units[0].section != group.section)
        return f"{percent(wins)} to wipe it out, losing about {losses:.1f} stands{watched}"
    if intent.verb == "move":
        return " · ".join(_dangers(campaign, units, section)) or "No known danger"
    if intent.verb in ("artillery", "screen"):
        left = count(level_of(campaign).artillery_calls - campaign.artillery_used, "call")
        does = "blocks all fire there" if intent.verb == "screen" else "attacks every stand there, ours too"
        return f"Answers 50% of the time, and {does} · {left} left"
    if intent.verb == "smoke":
        return f"No fire in, out or through it this turn · {units[0].smoke} left"
    return _HINTS[intent.verb]


def _dangers(campaign: Campaign, units: list[Unit], section: str) -> list[str]:
    board, there = campaign.board, units[0].model_copy(update={"section": section})
    dangers = [f"{group.id} will attack if you do" for group in would_provoke(campaign, units, section)]
    if watchers := [g.id for g in campaign.enemies if g.overwatch and range_to(campaign, g, there)]:
        dangers.append(f"under overwatch from {listed(watchers)}")
    if any(section in sections_under(board, strike) for strike in campaign.strikes):
        dangers.append("shells are still falling")
    if (record := campaign.sections.get(section)) and record.hazard:
        dangers.append(record.hazard)
    fresh = [s for s in route(units[0].section, section) if s in board.suits and s not in campaign.entered]
    if len(fresh) == 1 and fresh[0] in board.contested:
        odds = odds_for(campaign, board.suits[fresh[0]], fresh[0])
        germans = sum(chance for kind, chance in odds.kinds.items() if kind in _BRINGS_GERMANS)
        dangers.append(f"turns a {odds.suit.symbol} card: {percent(germans)} Germans")
    elif fresh:
        dangers.append(f"turns {count(len(fresh), 'card')}")
    return dangers


def order_choices(campaign: Campaign, units: list[Unit]) -> list[Choice]:
    """Each order that is legal for any of the units. Several are offered only what suits a body of troops."""
    able: dict[tuple[str, str | None], tuple[Intent, list[Unit]]] = {}
    for unit in sorted(units, key=lambda unit: -unit.figures):
        for intent in legal_intents(campaign, unit):
            if len(units) == 1 or intent.verb in _FOR_MANY:
                able.setdefault((intent.verb, intent.target), (intent, []))[1].append(unit)
    choices = []
    for intent, who in sorted(able.values(), key=lambda pair: _urgency(campaign, units, *pair)):
        only = "" if len(who) == len(units) else f" ({who[0].name if len(who) == 1 else f'{len(who)} units'})"
        target = f" target:{intent.target}" if intent.target else ""
        choices.append(
            Choice(phrase(campaign, intent) + only, intent.verb + target, outlook(campaign, who, intent))
        )
        if intent.verb == "move" and _could_cover(campaign, units, who, intent.target or ""):
            hint = "One unit stays to throw it; nobody can fire on the rest this turn"
            choices.append(Choice(f"{phrase(campaign, intent)}, under smoke", "advance" + target, hint))
    return choices


def _urgency(campaign: Campaign, units: list[Unit], intent: Intent, who: list[Unit]) -> tuple[int, int]:
    if intent.verb != "move":
        return (0 if intent.verb in ("fire", "assault", "up", "artillery", "mortar") else 2), 0
    goal = campaign.board.goal
    onward = distance(intent.target or goal, goal) < max(distance(unit.section, goal) for unit in who)
    return (1 if onward else 3), -len(who)


def _could_cover(campaign: Campaign, units: list[Unit], movers: list[Unit], section: str) -> bool:
    throwers = [unit for unit in units if unit.smoke and distance(unit.section, section) <= 1]
    risky = section in campaign.board.suits and (section not in campaign.entered or bool(campaign.enemies))
    return risky and bool(throwers) and len(movers) > 1 and any(not unit.armoured for unit in movers)
