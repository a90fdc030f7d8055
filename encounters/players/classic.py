"""The simulated players of a skirmish."""

from collections.abc import Collection
from dataclasses import replace

from encounters.battle.objectives import goal_of, turns_left
from encounters.battle.orders import HOLD
from encounters.battle.skirmish.firefight import best_target, why_no_fire
from encounters.battle.skirmish.ground import front_of
from encounters.battle.skirmish.orders import issue
from encounters.battle.view import View
from encounters.core.dice import Stream
from encounters.force.movement import provoking
from encounters.scenario.board import Board
from encounters.scenario.charts import Verb
from encounters.state.forces import Group, Order, Unit, stands_of
from encounters.state.model import Campaign

Without = Collection[Verb]
"""The orders that a player denies himself."""


def _try_order(campaign: Campaign, without: Without, unit: Unit, verb: Verb, target: str) -> bool:
    return verb not in without and issue(campaign, unit, Order(verb=verb, target=target))


def _peaceful_route(campaign: Campaign, board: Board, start: str, goal: str) -> tuple[str, ...]:
    """Round any comrades who would attack, if there is a way round."""
    if touchy := provoking(campaign, start):
        ways = tuple(way for way in board.ways if touchy.isdisjoint(way.between))
        return replace(board, ways=ways).route(start, goal) or board.route(start, goal)
    return board.route(start, goal)


def _step(campaign: Campaign, without: Without, unit: Unit, goal: str) -> bool:
    """Move a section towards the goal, assaulting where nothing else will do."""
    # A tank cannot reach a floor, and makes for the street below.
    aim = campaign.board.street_of(goal) if unit.armoured else goal
    steps = _peaceful_route(campaign, campaign.board_for(unit), unit.section, aim)
    steps = steps or campaign.board.route(unit.section, goal)
    if steps and _try_order(campaign, without, unit, "move", steps[0]):
        return True
    barring = enemies_in(campaign, unit.section, *steps[:1])
    for group in barring:  # noqa: SIM110 (a try that succeeds gives the order)
        if _try_order(campaign, without, unit, "assault", group.id):
            return True
    return False


def _shoot(campaign: Campaign, without: Without, unit: Unit, among: list[Group]) -> bool:
    target = best_target(campaign, unit, among)
    return target is not None and _try_order(campaign, without, unit, "fire", target.id)


def order_rush(view: View, dice: Stream, without: Without) -> None:
    """Straight at the objective, fighting only what bars the way."""
    campaign = view.campaign
    for unit in campaign.living:
        if not _step(campaign, without, unit, goal_of(campaign)):
            _shoot(campaign, without, unit, campaign.enemies)


def enemies_in(campaign: Campaign, *sections: str) -> list[Group]:
    """The enemy groups in these sections, in the order in which the sections are given."""
    return [group for section in sections for group in campaign.enemies if group.section == section]


def threats_to(campaign: Campaign, front: str, ahead: str) -> list[Group]:
    return [
        g
        for g in campaign.enemies
        if not campaign.board.floor(g.section) and _is_threat(campaign, g, front, ahead)
    ]


def is_hurried(campaign: Campaign) -> bool:
    return (
        turns_left(campaign)
        <= 2 * campaign.board.distance(front_of(campaign, campaign.living), goal_of(campaign)) + 1
    )


def order_careful(campaign: Campaign, without: Without = ()) -> None:
    """Keep together, soften up whatever is near, and cover each advance with smoke."""
    if all(unit.armoured for unit in campaign.on_surface):
        return
    front = front_of(campaign, campaign.living)
    ahead = next(iter(_peaceful_route(campaign, campaign.board, front, goal_of(campaign))), front)
    near = threats_to(campaign, front, ahead)
    record = campaign.sections.get(front)
    burning = bool(record and record.hazard == "fire")
    for unit in campaign.living:
        unit.order = HOLD
    if near and not (burning or is_hurried(campaign) or campaign.board.floor(front)):
        _stand_and_fight(campaign, without, near, front)
    else:
        _advance(campaign, without, front, ahead)


def _is_threat(campaign: Campaign, group: Group, front: str, ahead: str) -> bool:
    away = campaign.board.distance(group.section, front)
    if group.mobile and group.posture == "aggressive" and away == 2:
        return not group.armoured and group.section != campaign.board.objective
    worth_it = group.section in (front, ahead) or group.posture in ("defensive", "aggressive")
    return away <= 1 and worth_it and any(not why_no_fire(campaign, u, group) for u in campaign.on_surface)


def _stand_and_fight(campaign: Campaign, without: Without, near: list[Group], front: str) -> None:
    biggest = max(near, key=stands_of)
    for unit in campaign.on_surface:
        if unit.kind == "command" and not campaign.units_in(biggest.section):
            worth_a_call = sum(map(stands_of, campaign.groups_in(biggest.section))) > 1
            if worth_a_call and _try_order(campaign, without, unit, "artillery", biggest.section):
                continue
        if _shoot(campaign, without, unit, near):
            continue
        if unit.section != front and _step(campaign, without, unit, front):
            continue
        if not _try_order(campaign, without, unit, "mortar", biggest.id):
            _shoot(campaign, without, unit, campaign.enemies)


def _advance(campaign: Campaign, without: Without, front: str, ahead: str) -> None:
    goal, units = goal_of(campaign), campaign.on_surface
    barring = [group for group in enemies_in(campaign, front, ahead) if campaign.board.floor(group.section)]
    tanks = [
        unit for unit in units if unit.armoured and barring and not why_no_fire(campaign, unit, barring[0])
    ]
    for unit in units:
        covering = unit in tanks or (barring and unit.kind == "command" and len(units) - len(tanks) > 1)
        if covering and _shoot(campaign, without, unit, barring[:1]):
            continue
        if not _step(campaign, without, unit, goal):
            _shoot(campaign, without, unit, campaign.enemies)
    # Fire from the front would lose its sight in smoke, and an assault needs that fire more.
    if len(units) > 2 and not barring and ahead not in campaign.sections and not campaign.board.floor(ahead):
        throwers = sorted(units, key=lambda unit: (unit.section == front, not unit.armoured, unit.figures))
        for unit in throwers:
            if _try_order(campaign, without, unit, "smoke", ahead):
                break
