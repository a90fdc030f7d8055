"""Units that go down a manhole, travel and climb out, and the roll for each passage."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from encounters.city.manholes import manhole_in, nearest_manhole
from encounters.core.dice import Stream
from encounters.core.errors import Refusal
from encounters.force.movement import enter
from encounters.force.roster import KIND_NAMES
from encounters.game import Game
from encounters.scenario.charts import CollapseRow, Harm, Underground
from encounters.state.forces import Tunnel, Unit
from encounters.state.model import Campaign
from encounters.state.pieces import Manhole


@dataclass(frozen=True)
class Passage:
    row: CollapseRow
    faces: list[int]
    """Each model's damage roll, which players can look up in their own rulebook."""
    harms: list[Harm]


def roll_passage(charts: Underground, dice: Stream, models: int) -> Passage:
    row = dice.on(charts.passage, "underground")
    if row.damage is None:
        harm: Harm = "killed" if row.outcome == "total" else "unhurt"
        return Passage(row, [], [harm] * models)
    chart = charts.small_arms if row.damage == "small_arms" else charts.heavy_weapons
    roll = dice.roll(chart.title.lower(), chart.die, count=models)
    harms = [chart.read(face).harm for face in roll.faces]
    roll.reading = f"{harms.count('killed')} killed, {harms.count('pinned')} pinned"
    return Passage(row, roll.faces, harms)


@dataclass(frozen=True)
class Crossing:
    """A unit's passage through a manhole."""

    unit: Unit
    manhole: Manhole
    going: Literal["down", "up"]
    passage: Passage | None
    """The passage is None if no roll was needed."""


@dataclass(frozen=True)
class Travel:
    unit: Unit
    state: Literal["descending", "pinned", "moving", "arrived", "dug_out"]
    rerouted: bool = False


def entrance_for(campaign: Campaign, unit: Unit, exit: Manhole | None = None) -> Manhole:
    if unit.road_bound:
        raise Refusal(f"{unit.name} is a {KIND_NAMES[unit.kind]}. Only infantry go underground.")
    if unit.below:
        raise Refusal(f"{unit.name} is already underground.")
    if unit.pinned_until >= campaign.turn:
        raise Refusal(f"{unit.name} is pinned or delayed, and cannot go down this turn.")
    manhole = manhole_in(campaign, unit.section)
    if manhole is None:
        nearest = nearest_manhole(campaign, unit.section)
        hint = f"The nearest is {nearest.id} in {nearest.section}." if nearest else "All are blocked."
        fallen = "".join(
            f"A fall has blocked {m.id}. " for m in campaign.manholes if m.section == unit.section
        )
        raise Refusal(f"{fallen}There is no open manhole in {unit.section}, where {unit.name} is. {hint}")
    if exit is manhole:
        raise Refusal(f"{manhole.id} is the way in. Declare another manhole as the way out.")
    return manhole


def exit_for(campaign: Campaign, unit: Unit) -> Manhole:
    if unit.below is None:
        raise Refusal(f"{unit.name} is not underground.")
    if unit.below.since == campaign.turn:
        raise Refusal(f"Going down ended {unit.name}'s turn. End the turn first.")
    if unit.pinned_until >= campaign.turn:
        raise Refusal(f"{unit.name} has pinned men, and cannot move until this turn ends.")
    manhole = manhole_in(campaign, unit.section)
    if manhole is None or manhole.id != unit.below.exit:
        exit = next(hole for hole in campaign.manholes if hole.id == unit.below.exit)
        if exit.blocked:
            raise Refusal(f"A fall has blocked {exit.id}, so {unit.name} must make for another manhole.")
        raise Refusal(
            f"{unit.name} is under {unit.section}, and has not reached {exit.id} in {exit.section}. "
            "It goes one section nearer as each turn ends."
        )
    return manhole


def why_no_crossing(campaign: Campaign, unit: Unit, bound_for: Manhole | None) -> str | None:
    """Why the unit cannot go down towards `bound_for` or, if that is None, climb out. None if it can."""
    try:
        if bound_for:
            entrance_for(campaign, unit, bound_for)
        else:
            exit_for(campaign, unit)
    except Refusal as refusal:
        return str(refusal).rstrip(".")
    return None


def go_down(game: Game, unit: Unit, exit: Manhole, infiltrating: bool = False) -> Crossing:
    campaign = game.campaign
    manhole = entrance_for(campaign, unit, exit)
    if infiltrating and (campaign.turn > campaign.table_began or unit.section in campaign.board.contested):
        raise Refusal("Infiltrators start underground: from the start line, on a table's first turn.")
    passage = None if infiltrating else _pass_through(game, unit, manhole)
    if not manhole.blocked and unit.figures:
        unit.below = Tunnel(exit=exit.id, since=campaign.turn)
    return Crossing(unit, manhole, "down", passage)


def climb_out(game: Game, unit: Unit) -> Crossing:
    manhole = exit_for(game.campaign, unit)
    passage = _pass_through(game, unit, manhole)
    unit.below = None
    if unit.figures:
        enter(game.campaign, unit, manhole.section)
    return Crossing(unit, manhole, "up", passage)


def _pass_through(game: Game, unit: Unit, manhole: Manhole) -> Passage | None:
    campaign = game.campaign
    if campaign.guides:
        campaign.guides -= 1
        return None
    passage = roll_passage(campaign.scenario.underground, game.dice.stream("underground"), unit.figures)
    unit.figures -= passage.harms.count("killed")
    if "pinned" in passage.harms:
        unit.pinned_until, unit.pinned_by = campaign.turn + 1, "tunnel"
    manhole.blocked = passage.row.blocked
    return passage


def travel(campaign: Campaign) -> list[Travel]:
    return [_travel(campaign, unit, unit.below) for unit in campaign.living if unit.below]


def _travel(campaign: Campaign, unit: Unit, tunnel: Tunnel) -> Travel:
    declared = next((hole for hole in campaign.manholes if hole.id == tunnel.exit and not hole.blocked), None)
    exit = declared or nearest_manhole(campaign, unit.section)
    if exit is None:
        unit.below = None
        enter(campaign, unit, unit.section)
        return Travel(unit, "dug_out")
    tunnel.exit, rerouted = exit.id, declared is None
    if tunnel.since == campaign.turn:
        return Travel(unit, "descending", rerouted)
    if unit.pinned_until >= campaign.turn:
        return Travel(unit, "pinned", rerouted)
    # A tunnel to a cellar ends under the building.
    way = campaign.board.route(unit.section, campaign.board.street_of(exit.section))
    unit.section = way[0] if len(way) > 1 and unit.section != exit.section else exit.section
    return Travel(unit, "arrived" if unit.section == exit.section else "moving", rerouted)


def spare_passages(campaign: Campaign) -> int:
    """How many guided passages will be left after every unit that is underground has climbed out."""
    return max(0, campaign.guides - sum(unit.below is not None for unit in campaign.living))


def journey_chances(campaign: Campaign, passages: int) -> tuple[float, float]:
    """Return the chance that one or two passages are all clear, and the chance that the unit is buried."""
    chart = campaign.scenario.underground.passage
    chance = defaultdict[str, float](float)
    for row in chart.rows:
        chance[row.outcome] += chart.chance(row)
    goes_on = (chance["clear"] + chance["partial"]) * (passages - 1)
    return chance["clear"] ** passages, chance["total"] * (1 + goes_on)
