"""Checks that an imported siege is one that its scenario could have produced."""

import re
from collections.abc import Iterator

from encounters.core.cards import CARDS
from encounters.core.errors import quoted
from encounters.scenario.siege import SiegePlan
from encounters.state.forces import THREATS
from encounters.state.model import Campaign, State
from encounters.state.siege import SiegeSecrets, SiegeState, Wave

LONGEST_CAUSE = 120


def siege_faults(state: State) -> Iterator[str]:
    campaign, siege, secrets = state.campaign, state.campaign.siege, state.secrets.siege
    plan = campaign.scenario.siege if campaign.online else None
    if plan is None:
        if siege or secrets:
            yield "it holds a siege, and its scenario and mode have none"
    elif siege is None or secrets is None:
        yield "the siege is missing"
    else:
        yield from _places(campaign, plan, siege, secrets)
        yield from _obstacles(plan, siege)
        yield from _waves(campaign, plan, [*siege.waves, *secrets.waves])
        yield from _tally(campaign, siege)
        yield from _intents(campaign)
        yield from _units(campaign)


def _places(campaign: Campaign, plan: SiegePlan, siege: SiegeState, secrets: SiegeSecrets) -> Iterator[str]:
    if siege.strongpoints.keys() != plan.strongpoints.keys():
        yield "the strongpoints are not the scenario's"
    for section, garrison in secrets.garrisons.items():
        point = siege.strongpoints.get(section)
        if point is None or point.known or garrison not in plan.strongpoints[section].garrisons:
            yield f"no such garrison can be hidden in {section}"
    for section, key in secrets.scenes.items():
        if key not in plan.scenes.get(section, ()) or any(scene.key == key for scene in campaign.scenes):
            yield f"the scene {quoted(key)} cannot be waiting in {section}"
    for section, code in campaign.scouted.items():
        if CARDS[code].suit != campaign.board.suits.get(section):
            yield f"{section} cannot give the card that was scouted there"


def _obstacles(plan: SiegePlan, siege: SiegeState) -> Iterator[str]:
    standing = {(way.name, way.between, way.stops, False) for way in plan.obstacles}
    if plan.doors:
        standing.add(("doors", plan.doors.between, "all", True))
    for obstacle in siege.obstacles:
        key, where = (obstacle.name, obstacle.between, obstacle.stops, bool(obstacle.size)), obstacle.between
        if key not in standing or bool(obstacle.size) == bool(obstacle.work):
            yield f"no such obstacle can stand between {where[0]} and {where[1]}"
        standing.discard(key)


def _waves(campaign: Campaign, plan: SiegePlan, waves: list[Wave]) -> Iterator[str]:
    board = campaign.board
    for wave in waves:
        if board.floor(wave.origin) < 0:
            known = (
                board.floor(wave.goal) > 0 and wave.force == plan.levels[campaign.settings.difficulty].cellars
            )
        else:
            planned = (wave.origin in some.origins and wave.force in some.forces for some in plan.waves)
            known = wave.goal == plan.supply and any(planned)
        if not known:
            yield f"no such counter-attack can come from {wave.origin}"


def _tally(campaign: Campaign, siege: SiegeState) -> Iterator[str]:
    tally = siege.tally
    if min(tally.stopped, tally.struck, tally.cut_off, tally.entered_on, *tally.stands_lost.values()) < 0:
        yield "a count is below zero"
    if tally.entered_on > campaign.turn:
        yield "the building was entered on a turn that has not come"
    if any(len(cause) > LONGEST_CAUSE for cause in tally.stands_lost):
        yield "a cause of losses is too long"


def _intents(campaign: Campaign) -> Iterator[str]:
    board = campaign.board
    for group in campaign.groups:
        if (intent := group.intent) is None:
            continue
        if intent.action not in THREATS:
            possible = intent.target is None
        else:
            target = intent.target or ""
            possible = target in board.places and (
                intent.action != "attack" or board.distance(group.section, target) <= 1
            )
        if not possible:
            yield f"group {group.id} cannot have declared that"


def _units(campaign: Campaign) -> Iterator[str]:
    # An order may outlast the group that it was aimed at.
    things = {*campaign.board.places, *(u.id for u in campaign.units), *(h.id for h in campaign.manholes)}
    for order in (*(unit.order for unit in campaign.units), *campaign.seats.handed_over.values()):
        target = order.target if order else None
        if target and not (target in things or re.fullmatch("[GR][0-9]{1,9}", target)):
            yield f"an order is aimed at {quoted(target)}, which is not on the board"
    lines = (*campaign.scenario.force.units.values(), *campaign.force.units.values())
    roles = {(line.role, line.arms) for line in lines}
    for unit in campaign.units:
        if re.fullmatch("[A-Z][0-9]+", unit.id):
            yield f"the unit {unit.id} has the id of a section, a group or a manhole"
        if unit.role and (unit.role, unit.arms) not in roles:
            yield f"{unit.id} is not armed for its role"
        if unit.armoured and (unit.below or campaign.board.floor(unit.section)):
            yield f"{unit.id} is a vehicle, and cannot be indoors or underground"
