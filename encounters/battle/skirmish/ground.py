"""How far and by which way a force moves in a skirmish."""

from encounters.battle.objectives import goal_of
from encounters.state.forces import Force, Unit
from encounters.state.model import Campaign


def pace_of(campaign: Campaign, force: Force) -> int:
    """The sections that it can move in a turn."""
    slow = campaign.weather and campaign.scenario.weather.effects[campaign.weather.condition].slow_going
    return 2 if force.armoured and not slow and not force.suppressed else 1


def fires_on_the_move(campaign: Campaign, force: Force, sections: int) -> bool:
    """Moving more than half forbids fire."""
    return 2 * sections <= pace_of(campaign, force)


def free_tanks(campaign: Campaign, unit: Unit) -> list[Unit]:
    taken = {key for other in campaign.living if other is not unit for key in other.riding}
    return [tank for tank in campaign.units_in(unit.section) if tank.armoured and tank.id not in taken]


def way_to(campaign: Campaign, unit: Unit, section: str) -> tuple[str, ...]:
    """The sections that a move enters. Round a corner it avoids the enemy, and then a new card."""
    board = campaign.board_for(unit)
    steps = board.route(unit.section, section)
    if len(steps) != 2:
        return steps

    def cost(step: str) -> tuple[bool, bool]:
        return bool(campaign.enemies_in(step)), step in campaign.board.suits and step not in campaign.entered

    return min(steps[0], board.route(section, unit.section)[0], key=cost), section


def front_of(campaign: Campaign, units: list[Unit]) -> str:
    """The section nearest the goal that the infantry among these units have reached; else that any has."""
    board, goal = campaign.board, goal_of(campaign)
    return min(units, key=lambda u: (bool(u.below), u.armoured, board.distance(u.section, goal))).section
