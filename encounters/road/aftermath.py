"""What is settled when a stage of a road ends: casualties, leaders' fates, experience and merit."""

from dataclasses import dataclass, field
from typing import Literal

from encounters.core.dice import Stream
from encounters.game import Game
from encounters.road.forks import merit_for
from encounters.road.platoon import are_stragglers, is_led, leader_of, road_of, rules_of, service_of, suits
from encounters.scenario.road import Trait
from encounters.state.forces import MEN_PER_STAND, Unit
from encounters.state.model import Campaign
from encounters.state.road import TRAITS_OFFERED, Leader, Service

# A d6 is rolled for each loss. Below WOUNDED_ON a man is gone for good; on BACK_ON he returns at once.
WOUNDED_ON, BACK_ON = 3, 6
# A d10 is rolled for the leader of a unit with losses. Each pair is the highest roll to kill and to wound.
LEADER_HIT, LEADER_OVERRUN = (1, 3), (3, 8)
MOST_DEEDS, MOST_FOR_SPEED = 4, 2
MOST_LEARN = 2
"""At most this many units gain a trait at one halt, which keeps the report short."""

LeaderFate = Literal["killed", "wounded", "returned"]


@dataclass
class Aftermath:
    taken: bool
    merit: int = 0
    for_speed: int = 0
    """The part of the merit that spare turns earned."""
    regained: int = 0
    """The turns of delay that were made good."""
    back: int = 0
    wounded: int = 0
    gone: int = 0
    """`back`, `wounded` and `gone` count men."""
    running: list[Unit] = field(default_factory=list)
    """Knocked-out vehicles that their crews have repaired."""
    absorbed: list[Unit] = field(default_factory=list)
    """Squads picked up on the way, whose men have filled the platoon's gaps."""
    reformed: list[Unit] = field(default_factory=list)
    fates: list[tuple[Leader, Unit, LeaderFate]] = field(default_factory=list)
    learned: list[tuple[Unit, Trait]] = field(default_factory=list)
    offered: dict[str, list[str]] = field(default_factory=dict)
    """The traits among which a unit's player may pick, by its id. It has the first meanwhile."""
    forgotten: list[tuple[Unit, Trait]] = field(default_factory=list)


def reckon(game: Game, taken: bool, spare_turns: int) -> Aftermath:
    campaign, dice, after = game.campaign, game.dice.stream("road"), Aftermath(taken)
    road, rules = road_of(campaign), rules_of(campaign)
    for unit in campaign.units:
        service = road.service[unit.id] = service_of(campaign, unit)
        lost = max(0, unit.started - unit.figures - service.short)
        service.losses, service.short = service.losses + lost, unit.started - unit.figures
        if unit.figures and is_led(campaign, unit) and not are_stragglers(unit):
            service.experience += 1 + min(MOST_DEEDS, service.deeds)
        service.deeds = 0
        _settle_leader(campaign, dice, unit, lost, after)
        if not campaign.on_last_stage and (unit.figures or not unit.recruited):
            _sort_casualties(campaign, dice, unit, lost, after)
    if campaign.on_last_stage:
        return after
    for unit in sorted(campaign.units, key=lambda unit: -service_of(campaign, unit).experience):
        if len(after.learned) < MOST_LEARN:
            _learn(campaign, dice, unit, service_of(campaign, unit), after)
    if taken:
        key = campaign.stage_key(campaign.table)
        after.for_speed = min(MOST_FOR_SPEED, spare_turns)
        after.merit = merit_for(campaign, key) + after.for_speed
        after.regained = min(road.late, campaign.whole.tables[key].regains)
        road.late -= after.regained
        campaign.merit += after.merit
    else:
        road.late += rules.defeat_turns
    _fill_gaps(campaign, after)
    _reform(campaign, after)
    return after


def _settle_leader(campaign: Campaign, dice: Stream, unit: Unit, lost: int, after: Aftermath) -> None:
    if (leader := leader_of(campaign, unit)) is None:
        return
    if leader.away:
        if not campaign.on_last_stage:
            leader.away = False
            after.fates.append((leader, unit, "returned"))
        return
    if not lost:
        return
    kills, wounds = LEADER_HIT if unit.figures else LEADER_OVERRUN
    face = dice.roll(leader.name, 10, origin="house").total
    if face <= kills:
        leader.killed = campaign.table
        after.fates.append((leader, unit, "killed"))
        service = service_of(campaign, unit)
        if not campaign.on_last_stage:
            service.experience = 0
            after.forgotten += [(unit, rules_of(campaign).traits[key]) for key in service.traits[-1:]]
            del service.traits[-1:]
    elif face <= wounds:
        leader.away = True
        leader.wounded.append(campaign.table)
        after.fates.append((leader, unit, "wounded"))


def _sort_casualties(campaign: Campaign, dice: Stream, unit: Unit, lost: int, after: Aftermath) -> None:
    """Roll for each lost man, or online for each lost stand. After a defeat nobody returns at once."""
    if not lost:
        return
    size = MEN_PER_STAND if campaign.online else 1
    parts = [min(size, lost - first) for first in range(0, lost, size)]
    faces = dice.roll(f"{unit.name} casualties", 6, len(parts), origin="house").faces
    for men, face in zip(parts, faces, strict=True):
        returns = face >= BACK_ON and after.taken
        unit.figures += men if returns else 0
        if unit.armoured:
            after.running += [unit] if returns else []
        elif returns:
            after.back += men
        elif face >= WOUNDED_ON:
            after.wounded += men
            service_of(campaign, unit).wounded += men
        else:
            after.gone += men


def _learn(campaign: Campaign, dice: Stream, unit: Unit, service: Service, after: Aftermath) -> None:
    rules = rules_of(campaign)
    earned = sum(service.experience >= needed for needed in rules.experience)
    open_to_it = [key for key, trait in rules.traits.items() if suits(campaign, trait, unit)]
    if earned > len(service.traits) and open_to_it:
        common = {key for other in road_of(campaign).service.values() for key in other.traits}
        fresh = [key for key in open_to_it if key not in common]
        service.traits.append(key := dice.pick(f"{unit.name} trait", fresh or open_to_it))
        after.learned.append((unit, rules.traits[key]))
        # The others on offer follow it in the scenario's list, so that they take no further dice.
        at = open_to_it.index(key)
        if len(offered := (open_to_it[at:] + open_to_it[:at])[:TRAITS_OFFERED]) > 1:
            after.offered[unit.id] = offered


def _fill_gaps(campaign: Campaign, after: Aftermath) -> None:
    """Merge recruited squads into the platoon's own to keep the roster short, if all their men fit."""
    own = [unit for unit in campaign.units if not (unit.recruited or unit.armoured)]
    if all(unit.kind != "infantry" for unit in own):
        return
    for squad in [unit for unit in campaign.units if are_stragglers(unit)]:
        if squad.figures > sum(unit.started - unit.figures for unit in own):
            continue
        after.absorbed += [squad] if squad.figures else []
        campaign.units = [unit for unit in campaign.units if unit is not squad]
        spare = squad.figures
        while spare:
            weakest = max(own, key=lambda unit: unit.started - unit.figures)
            men = min(spare, MEN_PER_STAND, weakest.started - weakest.figures)
            weakest.figures, spare = weakest.figures + men, spare - men
        # Its wounded go to the units that have most room for them.
        for _ in range(service_of(campaign, squad).wounded):
            roomiest = max(own, key=lambda u: u.started - u.figures - service_of(campaign, u).wounded)
            service_of(campaign, roomiest).wounded += 1


def _reform(campaign: Campaign, after: Aftermath) -> None:
    """Restart each wiped-out squad with one stand of men, so that the road can always be continued."""
    on_foot = [unit for unit in campaign.units if not unit.armoured]
    for unit in [unit for unit in on_foot if not unit.recruited] or on_foot:
        if not unit.figures:
            unit.figures = min(unit.started, MEN_PER_STAND)
            after.reformed.append(unit)
