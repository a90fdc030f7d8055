"""An online turn, told in a few lines."""

from collections.abc import Collection, Sequence
from itertools import groupby

from bot.replies import weather
from bot.replies.markup import bold
from bot.replies.online.cards import bearing, profile
from bot.replies.reply import HOUSE, Panel
from bot.replies.underground import travel_line
from bot.replies.words import called, count, listed, men, spelled
from encounters.battle.aim import only_suppresses
from encounters.battle.half import Toll
from encounters.battle.intents import why_not
from encounters.battle.mission import turn_limit, turns_left
from encounters.battle.policies import front_of, is_hurried, threats_to
from encounters.battle.russians import Attack
from encounters.battle.stands import MEN_PER_STAND, stands_of
from encounters.board import distance, floor_of, route
from encounters.state import Campaign, Force, Group, Intent, Unit
from encounters.tunnels import Crossing
from encounters.turn import TurnReport, contesting

MOST_IN_SIGHT = 5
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


def _causes(toll: Toll) -> str:
    causes = []
    for cause in dict.fromkeys(cause for cause, _ in toll.causes):
        by = {force.id: force for kind, force in toll.causes if force and kind == cause}
        causes.append(f"{_CAUSES[cause]} {_names(list(by.values()))}".strip())
    return ", then ".join(causes)


def _outcome(toll: Toll, surrenders: bool) -> str:
    loss = f"loses {count(toll.lost, 'stand')}"
    if toll.broke or surrenders:
        end = "break" if toll.broke else "surrender"
        return bold(f"{loss}, and the rest {end}" if toll.lost else f"{end}s")
    if not toll.left:
        return bold("knocked out" if toll.force.armoured else "wiped out")
    if toll.lost:
        return f"{bold(loss)}, {toll.left} left"
    return "suppressed" if toll.suppressed else ""


def toll_lines(tolls: Sequence[Toll], surrendered: Collection[str] = ()) -> list[str]:
    """Those who fared alike share a line. The unharmed go unmentioned if the same blow hurt others."""
    alike: dict[tuple[str, str], list[Force]] = {}
    for toll in tolls:
        fate = _causes(toll), _outcome(toll, toll.force.id in surrendered)
        alike.setdefault(fate, []).append(toll.force)
    harmful = {causes for causes, outcome in alike if outcome}
    lines = []
    for (causes, outcome), forces in alike.items():
        if outcome or causes not in harmful:
            each = "each " * (len(forces) > 1 and "loses" in outcome)
            lines.append(f"{bold(_names(forces))}, {causes}: {each}{outcome or 'no loss'}.")
    return lines


def _surrendered(report: TurnReport) -> set[str]:
    """Groups that gave up under this turn's attack, which is told as part of the attack."""
    attacked = {toll.force.id for toll in report.attack.tolls} if report.attack else set()
    return {order.group.id for order in report.orders if order.action == "surrender"} & attacked


def _crossing_line(crossing: Crossing) -> str:
    passage, name, hole = crossing.passage, bold(crossing.unit.name), crossing.manhole.id
    goes = f"{name} {'goes down' if crossing.going == 'down' else 'climbs out of'} {hole}"
    if passage is None or passage.row.outcome == "clear":
        return f"{goes} safely."
    if passage.row.outcome == "total":
        return f"{goes}. The tunnel falls in, and {bold('all are lost')}."
    killed = passage.harms.count("killed")
    fall = "The shaft gives way, and is blocked" if passage.row.blocked else "Part of the roof falls"
    return f"{goes}. {fall}: {bold(f'{men(killed)} killed') if killed else 'nobody is killed'}."


def attack_lines(campaign: Campaign, attack: Attack, report: TurnReport) -> list[str]:
    label = campaign.board.label
    lines = [f"The guns do not answer the call on {section}." for section, came in attack.calls if not came]
    lines += [f"Our shells fall on {label(section)}." for section in attack.shelled]
    arrivals = sorted(attack.moves, key=lambda move: move[1], reverse=True)
    for section, moves in groupby(arrivals, key=lambda move: move[1]):
        cover = ", under smoke" * (section in attack.smoke)
        lines.append(f"{_names([unit for unit, _ in moves])} → {bold(label(section))}{cover}.")
    if screens := sorted(set(attack.smoke) - {section for _, section in arrivals}):
        lines.append(f"Smoke covers {listed(screens)}.")
    lines += [f"No grip on the street, and no move, for {_names(list(attack.stuck))}."] * bool(attack.stuck)
    for reason in dict.fromkeys(reason for _, reason in attack.thwarted):
        units: list[Force] = [unit for unit, why in attack.thwarted if why == reason]
        lines.append(f"{_names(units)} could not obey: {reason}.")
    lines += map(_crossing_line, attack.crossings)
    lines += [f"{bold(called(group))} take it badly, and turn on you." for group in attack.provoked]
    return lines + toll_lines(attack.tolls, _surrendered(report)) or ["Everyone holds, and watches."]


def german_lines(campaign: Campaign, report: TurnReport) -> list[str]:
    told = _surrendered(report)
    lines = [f"Mortar bombs fall around {salvo.section}." for salvo in report.salvos]
    lines += [f"A shot gives away {bold(called(s.group))} in {s.group.section}." for s in report.shots]
    lines += [
        f"{bold(called(order.group))} {_DEEDS[order.action]} {campaign.board.label(order.group.section)}."
        for order in report.orders
        if order.action in _DEEDS and order.group.id not in told
    ]
    return lines + toll_lines(report.tolls)


def situation(campaign: Campaign, report: TurnReport) -> Panel:
    lines = []
    if (check := report.weather) and (check.changed or check.new_ground):
        effects = [line for line in weather.effects(campaign, check.weather) if line != weather.NO_EFFECT]
        lines.append(" ".join([f"{bold(weather.summary(check.weather))}.", *effects]))
    lines += [travel_line(campaign, travel) for travel in report.travels]
    lines += [
        f"{bold(campaign.players[unit.player])} takes over {unit.name}."
        for unit in report.handed
        if unit.player and len(campaign.players) > 1
    ]
    title = f"Turn {campaign.turn} · {count(turns_left(campaign), 'turn')} left"
    return Panel(title, "\n".join([*lines, *_in_sight(campaign), next_step(campaign)]))


def _in_sight(campaign: Campaign) -> list[str]:
    def away(group: Group) -> int:
        return min((distance(group.section, unit.section) for unit in campaign.living), default=0)

    def matters(group: Group) -> bool:
        harmless_afar = floor_of(group.section) or group.posture in ("disabled", "passive", "unaware")
        return away(group) <= (1 if harmless_afar else 2)

    near = sorted(filter(matters, campaign.enemies), key=away)[:MOST_IN_SIGHT]
    lines = [f"{profile(group)} in {group.section}: {bearing(campaign, group)}." for group in near]
    tanks = sum(unit.armoured for unit in campaign.living)
    stands = sum(map(stands_of, campaign.living)) - tanks
    return [*lines, f"You have {count(stands, 'stand')} of infantry and {count(tanks, 'tank')}."]


def next_step(campaign: Campaign) -> str:
    """The choice that the position poses."""
    board, front = campaign.board, front_of(campaign, campaign.living)
    steps = route(front, board.goal)
    haste = f"Time is short, with {count(len(steps), 'move')} to go. " * bool(steps and is_hurried(campaign))
    return f"{bold('Next:')} {haste}{_choice(campaign, front, steps[0] if steps else front)}"


def _choice(campaign: Campaign, front: str, ahead: str) -> str:
    board, record = campaign.board, campaign.sections.get(front)
    onward = board.label(ahead)
    if arrived := [u for u in campaign.living if not why_not(campaign, u, Intent(verb="up"))]:
        return f"{listed(unit.name for unit in arrived)} may climb out, or wait below."
    if all(unit.armoured for unit in campaign.on_surface):
        return "Your infantry are underground. Press Ready, and they travel on."
    guards = [g for s in (front, ahead) for g in campaign.enemies if g.section == s and only_suppresses(g)]
    if guards:
        return f"Assault {guards[0].id}. Fire only suppresses those inside, but then they cannot strike back."
    if front == ahead and not board.indoors:
        enemies = listed(group.id for group in contesting(campaign))
        return (
            f"Beat {enemies}, and the district is yours." if enemies else "Hold here a turn, and it is yours."
        )
    if record and record.hazard == "fire" and front != ahead:
        return f"Get the infantry out of the fire, and on to {onward}."
    if threats := threats_to(campaign, front, ahead):
        group = min(threats, key=lambda group: (distance(group.section, front), -stands_of(group)))
        if distance(group.section, front) > 1:
            return f"Meet {group.id} on overwatch, or push on to {onward}."
        if group.armoured:
            return f"Fire on {group.id} from two sections to reach its rear armour, or slip past under smoke."
        return f"Fire on {group.id} from cover, risk an assault, or push on to {onward}."
    if floor_of(ahead):
        return f"Take the infantry on to {onward}."
    return f"Advance to {onward}. Those who move lose their cover, unless smoke hides them."


def mission(campaign: Campaign) -> str:
    board = campaign.board
    goal = "Put infantry on the Reichstag's roof" if board.indoors else f"Take {board.label(board.objective)}"
    return f"{bold(goal)} within {turn_limit(campaign)} turns."


def briefing(campaign: Campaign) -> list[str]:
    return [
        f"{mission(campaign)} Each new section turns a card, and I run the Germans. Infantry fight and fall "
        f"in stands of {spelled(MEN_PER_STAND)} men.{HOUSE}",
        f"1. Pick from {bold('Order all mine')}, or press {bold('Orders')} to go unit by unit.",
        f"2. Press {bold('Ready')}. The turn resolves when everyone has.",
        f"New to it? {bold('Advice')} fills in a sound first move. Friends press {bold('Join')} for a share "
        "of the force.",
    ]
