"""The players' units moving on the surface."""

from dataclasses import dataclass
from functools import cache

from encounters.core.errors import Refusal
from encounters.state.forces import Group, Unit
from encounters.state.frozen import remembered
from encounters.state.model import Campaign


@dataclass(frozen=True)
class Move:
    units: list[Unit]
    section: str
    provoked: list[Group]


def enter(campaign: Campaign, unit: Unit, section: str) -> None:
    unit.section = section
    if section in campaign.board.suits and section not in campaign.entered:
        campaign.owed.append(section)


def _provokes(campaign: Campaign, group: Group, start: str, section: str) -> bool:
    """Dug-in comrades attack a unit that comes nearer to them, into their section or the next."""
    if group.stance != "cautious_3":
        return False
    after = campaign.board.distance(section, group.section)
    return after <= 1 and after < campaign.board.distance(start, group.section)


def would_provoke(campaign: Campaign, units: list[Unit], section: str) -> list[Group]:
    return [g for g in campaign.groups if any(_provokes(campaign, g, u.section, section) for u in units)]


@remembered()
def provoking(campaign: Campaign, start: str) -> set[str]:
    """The sections that cannot be entered on a way from `start` without provoking dug-in comrades."""
    dug_in = [group for group in campaign.groups if group.stance == "cautious_3"]
    return {s for group in dug_in for s in campaign.board.places if _provokes(campaign, group, start, s)}


def provoke(campaign: Campaign, units: list[Unit], section: str) -> list[Group]:
    provoked = would_provoke(campaign, units, section)
    for group in provoked:
        group.stance, group.posture = "attacking", "aggressive"
    return provoked


def able_to_enter(campaign: Campaign, units: list[Unit], section: str) -> list[Unit]:
    """When a mixed party goes indoors, its vehicles and guns stay where they are."""
    able = [unit for unit in units if not (unit.road_bound and campaign.board.floor(section))]
    if units and not able:
        raise Refusal(f"{units[0].name} cannot go indoors.")
    return able


def move_units(campaign: Campaign, units: list[Unit], section: str) -> Move:
    for unit in units:
        if unit.below:
            raise Refusal(f"{unit.name} is underground. It comes out with /underground up.")
    moving = [unit for unit in units if unit.section != section]
    provoked = provoke(campaign, moving, section)
    for unit in moving:
        enter(campaign, unit, section)
    return Move(moving, section, provoked)


def off_road(campaign: Campaign, units: list[Unit], section: str) -> list[Unit]:
    """The vehicles whose shortest routes to the section are all closed to vehicles."""
    return [
        unit
        for unit in units
        if campaign.board_for(unit).distance(unit.section, section)
        > campaign.board.distance(unit.section, section)
    ]


def skipped(campaign: Campaign, units: list[Unit], section: str) -> list[str]:
    """The unentered sections that these units must have crossed, on the shortest route with the fewest."""
    board, known = campaign.board, {*campaign.entered, section}

    @cache
    def fewest(start: str) -> list[str]:
        onward = [
            s for s in board.exits[start] if board.distance(s, section) < board.distance(start, section)
        ]
        ways = ([s, *fewest(s)] if s in board.suits and s not in known else fewest(s) for s in onward)
        return min(ways, key=len, default=[])

    return list(dict.fromkeys(step for unit in units for step in fewest(unit.section)))
