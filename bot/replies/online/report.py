"""An online turn, told in a few lines."""

from itertools import groupby

from bot.replies import weather
from bot.replies.markup import bold
from bot.replies.online.cards import profile
from bot.replies.reply import HOUSE, Panel
from bot.replies.underground import travel_line
from bot.replies.words import called, count, listed
from encounters.battle.half import Toll
from encounters.battle.mission import turns_left
from encounters.battle.russians import Attack
from encounters.battle.stands import level_of, stands_of
from encounters.board import distance, floor_of
from encounters.state import Campaign, Force, Group, Unit
from encounters.turn import TurnReport

_CAUSES = {
    "fire": "fired on by",
    "overwatch": "caught moving by",
    "assault": "stormed by",
    "defence": "fought off by",
    "shells": "shelled",
    "mortar": "mortared",
    "rubble": "under falling masonry",
    "flames": "caught by the flames",
    "wreck": "thrown from",
}
_DEEDS = {
    "close_in": "closes in to",
    "fall_back": "falls back to",
    "move_off": "moves off to",
    "surrender": "surrenders in",
    "leave": "slips away from",
}


def _names(forces: list[Force]) -> str:
    """Many of the players' units are counted rather than named."""
    if len(forces) <= 2 or not all(isinstance(force, Unit) for force in forces):
        return listed(map(called, forces))
    tanks = sum(force.armoured for force in forces)
    return listed(count(n, word) for n, word in ((len(forces) - tanks, "squad"), (tanks, "tank")) if n)


def toll_line(toll: Toll) -> str:
    causes = []
    for cause in dict.fromkeys(cause for cause, _ in toll.causes):
        by = {force.id: force for kind, force in toll.causes if force and kind == cause}
        causes.append(f"{_CAUSES[cause]} {_names(list(by.values()))}".strip())
    if toll.broke:
        outcome = bold(f"loses {count(toll.lost, 'stand')}, and the rest break")
    elif not toll.left:
        outcome = bold("knocked out" if toll.force.armoured else "wiped out")
    elif toll.lost:
        outcome = f"{bold('loses ' + count(toll.lost, 'stand'))}, {toll.left} left"
    else:
        outcome = "suppressed" if toll.suppressed else "no loss"
    return f"{bold(called(toll.force))}, {listed(causes)}: {outcome}."


def attack_lines(campaign: Campaign, attack: Attack) -> list[str]:
    label = campaign.board.label
    lines = [f"The guns do not answer the call on {section}." for section, came in attack.calls if not came]
    lines += [f"Our shells fall on {label(section)}." for section in attack.shelled]
    lines += [f"Smoke covers {listed(dict.fromkeys(attack.smoke))}."] * bool(attack.smoke)
    for section, moves in groupby(sorted(attack.moves, key=lambda move: move[1]), key=lambda move: move[1]):
        lines.append(f"{_names([unit for unit, _ in moves])} → {bold(label(section))}.")
    lines += [f"{unit.name} slides, and loses its move." for unit in attack.stuck]
    lines += [f"{unit.name} could not obey: {reason}." for unit, reason in attack.thwarted]
    for crossing in attack.crossings:
        passage = crossing.passage
        fate = f"{passage.row.text.lower()}, {passage.harms.count('killed')} killed" if passage else "clear"
        lines.append(f"{bold(crossing.unit.name)} goes {crossing.going} {crossing.manhole.id}: {fate}.")
    lines += [f"{bold(called(group))} take it badly, and turn on you." for group in attack.provoked]
    return lines + [toll_line(toll) for toll in attack.tolls] or ["Everyone holds, and watches."]


def german_lines(campaign: Campaign, report: TurnReport) -> list[str]:
    lines = [f"Mortar bombs fall around {salvo.section}." for salvo in report.salvos]
    lines += [f"A shot gives away {bold(called(s.group))} in {s.group.section}." for s in report.shots]
    lines += [
        f"{bold(called(order.group))} {_DEEDS[order.action]} {campaign.board.label(order.group.section)}."
        for order in report.orders
        if order.action in _DEEDS
    ]
    return lines + [toll_line(toll) for toll in report.tolls]


def situation(campaign: Campaign, report: TurnReport) -> Panel:
    lines = []
    if (check := report.weather) and (check.changed or check.new_ground):
        lines.append(
            f"{bold(weather.summary(check.weather))}. {' '.join(weather.effects(campaign, check.weather))}"
        )
    lines += [travel_line(campaign, travel) for travel in report.travels]
    lines += [
        f"{bold(campaign.players[unit.player])} takes over {unit.name}."
        for unit in report.handed
        if unit.player and len(campaign.players) > 1
    ]
    title = f"Turn {campaign.turn} · {count(turns_left(campaign), 'turn')} left"
    return Panel(title, "\n".join([*lines, *_in_sight(campaign), *_guidance(campaign)]))


def _in_sight(campaign: Campaign) -> list[str]:
    def away(group: Group) -> int:
        return min((distance(group.section, unit.section) for unit in campaign.living), default=0)

    near = sorted((group for group in campaign.enemies if away(group) <= 2), key=away)
    lines = [
        f"{profile(g)} in {g.section}: {'on overwatch' if g.overwatch else g.posture}." for g in near[:5]
    ]
    tanks = sum(unit.armoured for unit in campaign.living)
    stands = sum(map(stands_of, campaign.living)) - tanks
    return [*lines, f"You have {count(stands, 'stand')} of infantry and {count(tanks, 'tank')}."]


def _guidance(campaign: Campaign) -> list[str]:
    sections, board = [unit.section for unit in campaign.on_surface], campaign.board
    if board.indoors and board.objective in sections and not any(map(floor_of, sections)):
        return [
            "Next: the hall, the upper floors, the roof. Fire only suppresses those inside, so let the tanks "
            "fire while the infantry assault."
        ]
    if not board.indoors and board.objective in sections:
        return ["End a turn here with the objective clear, and the table is yours."]
    if campaign.turn == 2:
        return [
            "Units that stay put are in cover. Before you move under an enemy's guns, shoot it or use smoke."
        ]
    return []


def mission(campaign: Campaign) -> str:
    board = campaign.board
    goal = "Put infantry on the Reichstag's roof" if board.indoors else f"Take {board.label(board.objective)}"
    return f"{bold(goal)} within {level_of(campaign).turns} turns."


def briefing(campaign: Campaign) -> list[str]:
    return [
        f"{mission(campaign)} Each new section turns a card, and I run the Germans. Four men make a "
        f"stand.{HOUSE}",
        f"Friends press {bold('Join')} for a share of the force. Then, each turn:",
        f"1. Give orders: {bold('Order all mine')} below, or {bold('Orders')} for each unit. Menus "
        "show the odds.",
        f"2. Press {bold('Ready')}. The turn resolves when everyone has.",
        f"New to it? Press {bold('Advice')} for a sound first move, then {bold('Ready')}.",
    ]
