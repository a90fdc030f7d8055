"""An online turn's events, blow by blow."""

from collections.abc import Sequence

from bot.present.commander import played_lines
from bot.present.markup import bold
from bot.present.online.crew import player_name
from bot.present.reply import HOUSE
from bot.present.words import grouped, men, merit_line
from encounters.battle import events
from encounters.battle.events import Acted, Harmed, Side, Threatened, Turn, Who
from encounters.battle.siege.defences import PRIZES
from encounters.core.cards import CARDS
from encounters.core.words import count, listed
from encounters.state.model import Campaign

_CAUSES = {
    "fire": "fired on by",
    "overwatch": "caught moving by",
    "assault": "stormed by",
    "defence": "in close combat with",
    "shells": "shelled",
    "mortar": "mortared",
    "rubble": "under falling masonry",
    "flames": "caught by the flames",
    "wreck": "thrown from",
    "mines": "among mines",
}
_FACELESS = ("shells", "mortar", "rubble")
_DEEDS = {
    "close_in": "closes in to",
    "fall_back": "falls back to",
    "move_off": "moves off to",
    "surrender": "surrenders in",
    "leave": "slips away from",
}

_ACTS = {"fire": "fire on", "watch": "watch on", "attack": "attack on", "barrage": "barrage on"}
_FATES = {
    "destroyed": "destroyed",
    "routed": "gave way",
    "pinned": "pinned",
    "blinded": "blinded",
    "shielded": "met by the tank",
    "empty": "found nobody",
}


def names(campaign: Campaign, forces: Sequence[Who]) -> str:
    """Name forces, and their players if several play. Three or more units are counted instead."""
    seated, theirs = campaign.seats.players, {force.player for force in forces}
    players = [player_name(campaign, player) for player in seated if player in theirs and len(seated) > 1]
    named = listed(force.called for force in forces)
    if len(forces) > 2 and all(force.is_unit for force in forces):
        tanks = sum(force.armoured for force in forces)
        named = listed(count(n, word) for n, word in ((len(forces) - tanks, "squad"), (tanks, "tank")) if n)
    return f"{named} ({', '.join(players)})" if players else named


def players_half(turn: Turn) -> list[str]:
    campaign, label = turn.campaign, turn.campaign.board.label
    lines = [
        f"You see {bold(f'{CARDS[seen.card]} {seen.title}')} in {seen.section}."
        for seen in turn.of(events.Scouted)
        if seen.section in campaign.scouted
    ]
    lines += [f"{names(campaign, [e.unit])} plays {CARDS[e.card]}." for e in turn.of(events.CardPlayed)]
    for call in turn.of(events.GunsCalled):
        if not call.answered:
            lines.append(f"The guns do not answer the call on {call.section}, which is not spent.")
        elif not call.smoke:
            lines.append(f"Our shells fall on {label(call.section)}.")
    if smoke := sorted({event.section for event in turn.of(events.SmokeLaid)}):
        lines.append(f"Smoke covers {listed(smoke)}.")
    lines += [f"The walls come down on {bold(event.group.called)}." for event in turn.of(events.Collapsed)]
    lines += [*_harm_lines(turn, "players"), *map(work_line, turn.of(events.Worked))]
    lines += _deed_lines(turn, _driven_out(turn))
    movers = sorted((move.unit for move in turn.of(events.Moved)), key=lambda u: u.section, reverse=True)
    for section, units in grouped((unit.section, unit) for unit in movers).items():
        lines.append(f"{names(campaign, units)} → {bold(label(section))}.")
    lines += map(crossing_line, turn.of(events.Crossed))
    lines += [
        f"Replacements join {event.unit.name}." for event in turn.of(events.Rallied) if not event.by_card
    ]
    lines += thwarted_lines(turn)
    lines += [f"{bold(e.group.called)} take it badly, and turn on you." for e in turn.of(events.Provoked)]
    lines += [
        f"{bold(f'{campaign.board.names[event.section]} is yours')}: you gain {PRIZES[event.prize]}."
        for event in turn.of(events.PrizeTaken)
    ]
    return lines or ["Everyone holds."]


def thwarted_lines(turn: Turn) -> list[str]:
    alike = grouped((event.reason, event.unit) for event in turn.of(events.Thwarted))
    return [f"{names(turn.campaign, units)} could not obey: {reason}." for reason, units in alike.items()]


def work_line(work: events.Worked) -> str:
    if work.opened:
        return f"{bold(f'The way through the {work.obstacle} is open')}, from {' to '.join(work.between)}."
    more = f"{count(work.work_left, 'more turn')} of work"
    return f"The {work.obstacle}: {more if work.work_left else 'shelled, and still standing'}."


def crossing_line(crossing: events.Crossed) -> str:
    goes = f"{bold(crossing.unit.name)} {'goes down' if crossing.going == 'down' else 'climbs out of'}"
    if crossing.outcome == "clear":
        return f"{goes} {crossing.manhole} safely."
    if crossing.outcome == "total":
        return f"{goes} {crossing.manhole}. The tunnel falls in, and {bold('all are lost')}."
    fall = (
        "Part of the roof falls" if crossing.outcome == "partial" else "The shaft gives way, and is blocked"
    )
    cost = bold(f"{men(crossing.killed)} killed") if crossing.killed else "nobody is killed"
    return f"{goes} {crossing.manhole}. {fall}: {cost}."


def enemy_half(turn: Turn) -> list[str]:
    threats = turn.of(Threatened)
    lines = [f"Mortar bombs fall around {salvo.section}." for salvo in turn.of(events.SalvoFell)]
    if stopped := [f"{threat.group.id} {_FATES[threat.fate]}" for threat in threats if threat.stopped]:
        lines.append(f"{bold('Stopped:')} {', '.join(stopped)}.")
    if struck := [f"{t.group.id}'s {_ACTS[t.action]} {t.section}" for t in threats if t.fate == "struck"]:
        lines.append(f"{bold('Struck:')} {', '.join(struck)}.")
    if ambushers := [event.group.id for event in turn.of(events.Ambushed)]:
        lines.append(f"{bold('Ambush')} by {listed(ambushers)}.")
    for shot in turn.of(events.SniperFired):
        lines.append(f"A shot gives away {bold(shot.group.called)} in {shot.group.section}.")
    lines += _deed_lines(turn, turn.of(Acted)[len(_driven_out(turn)) :])
    lines += _harm_lines(turn, "enemy")
    attacks = (
        t for t in threats if t.action == "attack" and not t.stopped and turn.campaign.group(t.group.id)
    )
    if took := [f"{t.group.id} to {t.section}" for t in attacks if not turn.campaign.units_in(t.section)]:
        lines.append(f"Advanced: {', '.join(took)}.")
    lines += [f"Replacements join {event.unit.name}." for event in turn.of(events.Rallied) if event.by_card]
    return lines + played_lines(turn)


def _driven_out(turn: Turn) -> list[Acted]:
    """The groups that gave way during the players' half, which ends where its losses are recorded."""
    ends = (n for n, e in enumerate(turn.events) if isinstance(e, Harmed) and e.half == "players")
    return [event for event in turn.events[: next(ends, 0)] if isinstance(event, Acted)]


def _deed_lines(turn: Turn, deeds: list[Acted]) -> list[str]:
    told, label = _surrendered(turn), turn.campaign.board.label
    return [
        f"{bold(deed.group.called)} {_DEEDS[deed.action]} {label(deed.group.section)}."
        for deed in deeds
        if deed.action in _DEEDS and deed.group.id not in told
    ]


def _surrendered(turn: Turn) -> set[str]:
    """Groups that gave up under this turn's attack, which is told as part of the attack."""
    attacked = {harm.force.id for harm in turn.of(Harmed) if harm.half == "players"}
    return {deed.group.id for deed in turn.of(Acted) if deed.action == "surrender"} & attacked


def _harm_lines(turn: Turn, half: Side) -> list[str]:
    """Those who fared alike share a line. The unharmed go unmentioned if the same blow hurt others."""
    campaign, surrendered = turn.campaign, _surrendered(turn)
    harms = [harm for harm in turn.of(Harmed) if harm.half == half]
    alike: dict[tuple[str, str], list[Who]] = {}
    for harm in sorted(harms, key=lambda harm: harm.force.is_unit == (half == "players")):
        fate = _causes(campaign, harm), _outcome(harm, harm.force.id in surrendered)
        alike.setdefault(fate, []).append(harm.force)
    harmful, lines = {causes for causes, outcome in alike if outcome}, []
    for (causes, outcome), forces in alike.items():
        if outcome or causes not in harmful:
            each = "each " if len(forces) > 1 and "loses" in outcome else ""
            lines.append(f"{bold(names(campaign, forces))}, {causes}: {each}{outcome or 'no loss'}.")
    if shame := sum(harm.lost for harm in harms if harm.is_fratricide):
        lines.append(f"They were men of your own army. {merit_line(campaign, -shame)}{HOUSE}")
    return lines


def _causes(campaign: Campaign, harm: Harmed) -> str:
    causes = []
    for cause in dict.fromkeys(cause for cause, _ in harm.causes):
        by = {force.id: force for kind, force in harm.causes if force and kind == cause}
        named = names(campaign, list(by.values())) if cause not in _FACELESS else ""
        causes.append(f"{_CAUSES[cause]} {named}".strip())
    return ", then ".join(causes)


def _outcome(harm: Harmed, surrenders: bool) -> str:
    loss = f"loses {count(harm.lost, 'stand')}"
    if harm.broke or surrenders:
        end = "break" if harm.broke else "surrender"
        return bold(f"{loss}, and the rest {end}" if harm.lost else f"{end}s")
    if not harm.left:
        return bold("knocked out" if harm.force.armoured else "wiped out")
    if harm.lost:
        return f"{bold(loss)}, {harm.left} left{', pinned' if harm.pinned else ''}"
    return bold("pinned") if harm.pinned else "suppressed" if harm.suppressed else ""
