"""Whom a group fires on in tabletop play, and its second choice if the players turn that order down.

Umpire cannot see the miniatures, so only the players know whether an order is possible.
"""

from collections.abc import Container
from typing import Literal

from encounters.battle.objectives import goal_of, is_hunted, lure_of
from encounters.core.errors import Refusal
from encounters.enemy.conduct import Deed, nearest_enemy, nearest_unit, way_to_attack
from encounters.state.forces import MOVES, Force, GivenOrder, Group, Unit
from encounters.state.model import Campaign

# These rank the kinds of unit as targets. The lowest rank is fired on first, and any other kind ranks 2.
_SNIPERS = {"command": 0, "gun": 1}
_GUNS = {"tank": 0, "gun": 0, "half_track": 1}
_SMALL_ARMS = {"gun": 1, "lorry": 3, "half_track": 4, "tank": 5}


def choose_target(campaign: Campaign, group: Group, unseen: Container[str] = ()) -> Unit | None:
    """Guns look for tanks, snipers for the officer, the rest for infantry; then the nearest and largest."""
    arms, board = campaign.scenario.arms(group.arms), campaign.board
    hunts_tanks = arms.hunts_tanks

    def can_hurt(unit: Unit) -> bool:
        away = board.distance(group.section, unit.section)
        if campaign.night and away > 1:
            return False
        if group.kind == "sniper":
            return away <= arms.reach and not unit.armoured
        if unit.armoured and unit.kind != "lorry" and not hunts_tanks:
            return away == 0 and group.kind == "infantry"
        return board.in_reach(arms.reach, group.section, unit.section)

    def preference(unit: Unit) -> tuple[int, ...]:
        order = _SNIPERS if group.kind == "sniper" else _GUNS if hunts_tanks else _SMALL_ARMS
        rank, away = order.get(unit.kind, 2), board.distance(group.section, unit.section)
        rank = -1 if is_hunted(campaign, unit) else rank
        if not campaign.command:
            return rank, away, -unit.figures
        return away > 0, rank, *_worth(campaign, group, unit), away, -unit.figures

    seen = (unit for unit in campaign.on_surface if unit.id not in unseen)
    return min(filter(can_hurt, seen), key=preference, default=None)


def _worth(campaign: Campaign, group: Group, unit: Unit) -> tuple[int, ...]:
    """Under a commander: a unit that nobody fires on yet, and then the one that most threatens his plans."""
    assert campaign.command
    firers = sum(g is not group and bool(g.given and g.given.target == unit.id) for g in campaign.enemies)
    in_his_way = any(planned.section == unit.section for planned in campaign.command.planned)
    to_go = campaign.board.distance(unit.section, goal_of(campaign))
    return firers, not is_straggler(campaign, unit), not in_his_way, to_go


def is_straggler(campaign: Campaign, unit: Force) -> bool:
    return campaign.faces("hunts_stragglers") and len(campaign.units_in(unit.section)) == 1


def step_to_see(campaign: Campaign, group: Group) -> str | None:
    """Under a commander, where a group with no target goes to find one. The objective is never left."""
    unit, willing = nearest_unit(campaign, group.section), group.posture in ("defensive", "aggressive")
    if not (campaign.command and unit and willing and group.hostile and group.mobile):
        return None
    street_of = campaign.board.street_of
    way = way_to_attack(campaign, group, unit, lure_of(campaign))
    return None if street_of(group.section) == street_of(goal_of(campaign)) else next(iter(way), None)


Objection = Literal["see", "reach"]


def remember(deed: Deed, came_from: str) -> None:
    target = deed.target.id if deed.target else None
    deed.group.given = GivenOrder(action=deed.action, target=target, came_from=came_from)


def objections(group: Group) -> list[Objection]:
    open_to: list[Objection] = []
    if group.given and group.given.target:
        open_to.append("see")
    if group.given and group.given.action in MOVES:
        open_to.append("reach")
    return open_to


def second_choice(campaign: Campaign, group: Group, objection: Objection) -> Deed:
    """Give the group another order, without rolling dice or repeating one that was turned down."""
    order = group.given
    if order is None or objection not in objections(group):
        raise Refusal(f"{group.id} {group.name} has no order to {'fire' if objection == 'see' else 'move'}.")
    if objection == "see":
        order.ruled_out.append(order.target or "")
    else:
        order.ruled_out.append(group.section)
        group.section = _other_way(campaign, group, order) or order.came_from
    moves = order.action in MOVES and group.section != order.came_from
    target = None if moves and order.action != "close_in" else _other_target(campaign, group, order)
    step = None if moves or target or objection != "see" else step_to_see(campaign, group)
    if step and step not in order.ruled_out:
        group.section, group.fortified, order.action = step, False, "close_in"
    elif not moves:
        order.action = "fire" if target else "hold"
    order.target = target.id if target else None
    return Deed(group, order.action, target)


def _other_target(campaign: Campaign, group: Group, order: GivenOrder) -> Force | None:
    if group.hostile:
        return choose_target(campaign, group, order.ruled_out)
    foe = nearest_enemy(campaign, group, order.ruled_out) if group.stance == "friendly_2" else None
    return foe if foe and campaign.board.distance(foe.section, group.section) <= 1 else None


def _other_way(campaign: Campaign, group: Group, order: GivenOrder) -> str | None:
    """Another exit that is no farther from the opponent in an advance, and no nearer in a withdrawal."""
    board = campaign.board
    advancing = order.action == "close_in"
    others = campaign.enemies if advancing and not group.hostile else campaign.on_surface

    def cost(section: str) -> int:
        gap = min((board.distance(section, force.section) for force in others), default=0)
        return gap if advancing else -gap

    exits = [
        section
        for section in campaign.board_for(group).neighbours(order.came_from)
        if section not in order.ruled_out
        and cost(section) <= cost(order.came_from)
        and (advancing or (section in board.contested and not campaign.units_in(section)))
    ]
    return min(exits, key=cost, default=None)
