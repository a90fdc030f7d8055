"""What the ground allows: the ways that are open, cover, and lines of fire."""

from dataclasses import replace
from functools import lru_cache

from encounters.battle.chances import Pool
from encounters.battle.combat import (
    NO_SAVE,
    RANGES,
    SAVE_ON,
    Penetration,
    Range,
    Rating,
    hit_on,
    penetration,
    rate_of_fire,
)
from encounters.battle.siege.plan import Plan
from encounters.battle.stands import line_of, rating_of, save_of
from encounters.scenario.board import UNREACHABLE, Board
from encounters.scenario.siege import SiegePlan
from encounters.state.forces import Force, Group, Unit, has_knack, stands_of
from encounters.state.frozen import remembered
from encounters.state.model import Campaign
from encounters.state.siege import Obstacle, SiegeState

FRONTAGE = 2
"""The units that can fight from one section in a turn."""
FRONT_STANDS = 4
"""The stands of one force that can fight at once."""
MOST_UNSEEN = 2
_HELD_UP = {
    "scene": "a scene has delayed it",
    "tunnel": "a fall in the tunnel has pinned its men",
    None: "it is pinned or delayed",
}


def siege_of(campaign: Campaign) -> SiegeState:
    assert campaign.siege
    return campaign.siege


def siege_plan_of(campaign: Campaign) -> SiegePlan:
    assert campaign.scenario.siege
    return campaign.scenario.siege


@remembered()
def open_ways(campaign: Campaign, vehicle: bool = False) -> Board:
    """The board without the ways that are barred to infantry, or to vehicles."""
    obstacles = siege_of(campaign).obstacles
    barred = frozenset(frozenset(o.between) for o in obstacles if vehicle or o.stops == "all")
    return _without(campaign.board.roads if vehicle else campaign.board, barred)


@lru_cache(maxsize=64)
def _without(board: Board, barred: frozenset[frozenset[str]]) -> Board:
    return replace(board, ways=tuple(way for way in board.ways if frozenset(way.between) not in barred))


def obstacle_between(campaign: Campaign, one: str, other: str) -> Obstacle | None:
    return next((o for o in siege_of(campaign).obstacles if set(o.between) == {one, other}), None)


def doors_of(campaign: Campaign) -> Obstacle | None:
    """The doors of the building, while they are shut."""
    return next((obstacle for obstacle in siege_of(campaign).obstacles if obstacle.size), None)


def is_supplied(campaign: Campaign) -> bool:
    return not campaign.enemies_in(siege_plan_of(campaign).supply)


def cover_of(campaign: Campaign, force: Force, section: str, moved: bool) -> int:
    """The score that saves a hit: always in a building or park, never in the open, else if it stayed put."""
    ground = campaign.board.places[section].ground
    if force.kind == "emplacement" or (isinstance(force, Group) and force.fortified):
        return SAVE_ON
    if isinstance(force, Group) and force.posture == "unaware":
        return save_of(campaign, force)
    exposed = ground == "open" or (ground == "street" and moved)
    return NO_SAVE if exposed and not has_knack(force, "cover") else SAVE_ON


def has_line(campaign: Campaign, firer: Force, section: str, far: bool = False) -> bool:
    """Small arms reach the next section. Anything heavier, or `far`, fires as far as it sees."""
    board, here = campaign.board, firer.section
    away = board.distance(here, section)
    if away > 1 and (campaign.night or not board.sees(here, section)):
        return False
    reach = campaign.scenario.arms(firer.arms).reach
    return away <= reach or far or reach > 1 or has_knack(firer, "reach")


def can_hurt(campaign: Campaign, firer: Force, target: Force, section: str) -> bool:
    """Infantry weapons hurt armour only in their own section."""
    if not target.armoured:
        return True
    small_arms = campaign.scenario.arms(firer.arms).kind == "small_arms"
    close_enough = section == firer.section and not has_knack(target, "screened")
    return line_of(campaign, firer).penetration is not None and (close_enough or not small_arms)


@remembered(lambda firer, target, *rest: (firer.id, target.id, rest))
def pools_at(
    campaign: Campaign,
    firer: Force,
    target: Force,
    section: str,
    overwatch: bool = False,
    rear: bool = False,
    bonus: int = 0,
) -> tuple[Pool, ...]:
    """The dice of one force's fire on another that stands in `section`."""
    line, rating = line_of(campaign, firer), rating_of(firer)
    reach = RANGES[min(2, campaign.board.distance(firer.section, section))]
    modifier, hit = _visibility(campaign, firer.section, section, reach), None
    modifier += has_knack(firer, "aim") + bonus
    if target.armoured:
        armour = line_of(campaign, target)
        hit = penetration(line.penetration or 0, armour.rear if rear else armour.front, reach)
    else:
        modifier += line.anti_infantry
    dice, stands = rate_of_fire(rating, line.rate_of_fire), min(FRONT_STANDS, stands_of(firer))
    hampered = stands if overwatch else min(stands, firer.suppressed)
    return _pools(stands - hampered, hampered, dice, rating, reach, modifier, hit)


@lru_cache(maxsize=2048)
def _pools(
    steady: int,
    hampered: int,
    dice: int,
    rating: Rating,
    reach: Range,
    modifier: int,
    hit: Penetration | None,
) -> tuple[Pool, ...]:
    parts = ((steady, False), (hampered, True))
    return tuple(Pool(n * dice, hit_on(rating, reach, slow, modifier), hit) for n, slow in parts if n)


def _haze(campaign: Campaign, section: str) -> int:
    record = campaign.sections.get(section)
    return campaign.scenario.battle.smoke[record.suit] if record and record.hazard == "smoke" else 0


def _visibility(campaign: Campaign, here: str, there: str, reach: Range) -> int:
    modifier = min(_haze(campaign, here), _haze(campaign, there))
    weather = campaign.weather
    if reach == "long" and weather and campaign.scenario.weather.effects[weather.condition].awareness_cm:
        modifier -= 1
    return modifier


def can_be_pinned(campaign: Campaign, group: Group) -> bool:
    return not (group.armoured and campaign.faces("unpinned_armour"))


def is_crowded(campaign: Campaign, section: str, units: int) -> bool:
    """Whether so many units, ending the turn there, draw the fire of a commander who shells crowds."""
    in_view = campaign.board.places[section].ground != "building" and section not in campaign.board.start_line
    return units > MOST_UNSEEN and in_view and campaign.faces("shells_crowds")


def lifts_mines(campaign: Campaign, plan: Plan, section: str) -> bool:
    """Whether a unit whose role is to breach is going there, and so lifts its mines."""
    roles = siege_plan_of(campaign).roles
    return any(
        plan.going.get(u.id) == section and u.role and "breach" in roles[u.role] for u in campaign.living
    )


def pace_of(campaign: Campaign, unit: Unit) -> int:
    quick = unit.armoured or unit.role == "scouts" or "quick" in unit.knacks or siege_plan_of(campaign).brisk
    return 2 if quick and not unit.suppressed else 1


@remembered(lambda unit, section: (unit.id, section))
def way_to(campaign: Campaign, unit: Unit, section: str) -> tuple[str, ...]:
    """The sections that a move enters. It passes only through ground that is known and clear."""
    ways = open_ways(campaign, unit.armoured)
    if section in ways.exits[unit.section]:
        return (section,)
    for step in ways.exits[unit.section] if pace_of(campaign, unit) > 1 else ():
        known = step in campaign.sections or step not in ways.suits
        if section in ways.exits[step] and known and not ways.floor(step) and not campaign.enemies_in(step):
            return step, section
    return ()


def why_no_step(campaign: Campaign, unit: Unit, section: str, most: int) -> str | None:
    board = campaign.board
    if unit.pinned_until >= campaign.turn:
        return f"{_HELD_UP[unit.pinned_by]}, so it cannot move this turn"
    if unit.armoured and board.floor(section):
        return "vehicles cannot go indoors"
    if 0 < len(way_to(campaign, unit, section)) <= most:
        climbs = board.floor(section) > board.floor(unit.section) != 0
        is_held = climbs and campaign.enemies_in(unit.section)
        return "the enemy on this floor holds the stairs" if is_held else None
    if obstacle := obstacle_between(campaign, unit.section, section):
        return f"the way is barred by the {obstacle.name}"
    if board.distance(unit.section, section) == 1:
        return "vehicles cannot take that way"
    if open_ways(campaign, unit.armoured).distance(unit.section, section) == UNREACHABLE:
        return f"no way to {section} is open to it"
    return f"{section} is too far for one turn"
