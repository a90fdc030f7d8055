"""What each enemy declares that it will do next, and whom that would strike."""

from collections import Counter
from collections.abc import Iterable, Sequence

from encounters.battle.commander.sites import Sites
from encounters.battle.objectives import goal_of, lure_of
from encounters.battle.siege.clash import defenders
from encounters.battle.siege.ground import FRONTAGE, can_hurt, has_line, open_ways, siege_plan_of
from encounters.enemy.conduct import nearest_unit, wakes
from encounters.game import Game
from encounters.state.forces import Group, Intent, Unit, stands_of
from encounters.state.model import Campaign

_HOLD = Intent(action="hold")


def victims(
    campaign: Campaign, group: Group, section: str, units: Sequence[Unit], watching: bool
) -> list[Unit]:
    """Of the units that are exposed to it: guns pick armour, snipers the officer, the rest the largest."""
    arms = campaign.scenario.arms(group.arms)
    hunts_armour = arms.armoured or arms.kind == "gun"

    def preference(unit: Unit) -> tuple[bool, int]:
        wanted = unit.kind == "command" if group.kind == "sniper" else unit.armoured == hunts_armour
        return not wanted, -stands_of(unit)

    exposed = sorted((unit for unit in units if can_hurt(campaign, group, unit, section)), key=preference)
    return exposed[: FRONTAGE if watching else 1]


def sections_in_reach(campaign: Campaign, group: Group) -> list[str]:
    """Those that hold a unit it could hurt, the nearest first, then his lure, then the most crowded."""
    board, lure = campaign.board, lure_of(campaign)
    held = dict.fromkeys(
        unit.section
        for unit in campaign.on_surface
        if has_line(campaign, group, unit.section) and can_hurt(campaign, group, unit, unit.section)
    )
    return sorted(held, key=lambda s: (board.distance(group.section, s), s != lure, -_strength(campaign, s)))


def followed(campaign: Campaign, group: Group, intent: Intent, moves: Iterable[tuple[str, str]]) -> str:
    """Where an intent falls, given each unit's section before and after the players' half.

    A commander's fire follows those who have all left its target, if they are still in its line.
    """
    target = intent.target or group.section
    if not (campaign.command and intent.action == "fire"):
        return target
    ends = [(there != target, there) for here, there in moves if target in (here, there)]
    return next((there for _, there in sorted(ends) if has_line(campaign, group, there)), target)


def declare(game: Game, group: Group) -> Intent:
    campaign = game.campaign
    nearest = nearest_unit(campaign, group.section)
    if nearest is None:
        return _HOLD
    away = campaign.board.distance(nearest.section, group.section)
    # Intents are declared once the turn has moved on, and the players are still owed their turn's surprise.
    just_met = group.arrived == campaign.turn - 1 and not group.shaken
    if group.posture == "unaware" and (just_met or not wakes(game, group, away)):
        return Intent(action="unaware")
    point = siege_plan_of(campaign).strongpoints.get(group.section) if group.fortified else None
    if group.kind == "spotter" or (point and point.spots):
        outdoors = [unit.section for unit in campaign.on_surface if not campaign.board.floor(unit.section)]
        target = max(outdoors, key=lambda section: _strength(campaign, section), default=None)
        if campaign.command and target:
            # A commander's spotters shell the way ahead as often as the crowd, which can simply walk on.
            target = game.dice.stream("orders").pick(
                f"{group.id} intent", [target, *Sites(campaign).next()[:1]]
            )
        return Intent(action="barrage", target=target) if target else _HOLD
    if group.posture in ("passive", "disabled") and not (group.shaken or away == 0):
        return _HOLD
    in_reach = sections_in_reach(campaign, group)
    if (step := _way_on(campaign, group, nearest)) and not (group.armoured and in_reach):
        return Intent(action="attack", target=step)
    return _stand(game, group, in_reach, point.watches if point else None)


def _strength(campaign: Campaign, section: str) -> int:
    return sum(map(stands_of, campaign.units_in(section)))


def _way_on(campaign: Campaign, group: Group, nearest: Unit) -> str | None:
    """Where an aggressive group goes next. It assaults only those whom it has a hope against."""
    board = campaign.board
    if group.posture != "aggressive" or not group.mobile or group.fortified:
        return None
    if campaign.units_in(group.section):
        step = group.section
    elif board.floor(group.section) and not group.goal:
        return None
    else:
        # A counter-attack turns aside for anyone who is next to it.
        beside = (
            group.goal
            and not board.floor(group.section)
            and board.distance(group.section, nearest.section) == 1
        )
        lure = lure_of(campaign) if board.distance(group.section, nearest.section) > 1 else None
        goal = group.goal if group.goal and not beside else lure or board.street_of(nearest.section)
        following = group.goal and board.floor(group.goal)
        goal = nearest.section if following and beside else goal
        way = open_ways(campaign, group.armoured).route(group.section, goal)
        if (
            not way
            or way[0] in board.start_line
            or (board.floor(way[0]) and not (board.floor(group.section) or following))
        ):
            return None
        step = way[0]
    against = sum(map(stands_of, defenders(campaign.units_in(step))))
    return step if 2 * stands_of(group) >= against else None


def _stand(game: Game, group: Group, in_reach: list[str], covers: str | None) -> Intent:
    """Fire on those in sight, or wait for those who come nearer. The likeliest targets are listed twice."""
    if group.section in in_reach:
        return Intent(action="fire", target=group.section)
    campaign = game.campaign
    intents = [Intent(action="fire", target=section) for section in (*in_reach[:1], *in_reach[:2])]
    if not campaign.command:
        ways = _approaches(campaign, group)
        watched = [covers] * 2 if covers in ways else [*ways[:1], *ways[:2]]
        intents[:0] = [Intent(action="watch", target=section) for section in watched]
    elif not intents:
        # Under a commander nobody watches a way that only a straggler might take, or when he has a target.
        likely = [s for s in _approaches(campaign, group)[:1] if s == covers or s in Sites(campaign).next()]
        intents = [Intent(action="watch", target=section) for section in likely]
    return game.dice.stream("orders").pick(f"{group.id} intent", intents) if intents else _HOLD


def _approaches(campaign: Campaign, group: Group) -> list[str]:
    """The sections in its reach into which the players could advance, the most likely first."""
    board, ways, waiting = campaign.board, open_ways(campaign), Counter[str]()
    goal = goal_of(campaign)
    for unit in campaign.on_surface:
        for step in ways.exits[unit.section]:
            nearer = board.distance(step, goal) < board.distance(unit.section, goal)
            if nearer and step != group.section and has_line(campaign, group, step):
                waiting[step] += stands_of(unit)
    return [section for section, _ in waiting.most_common()]
