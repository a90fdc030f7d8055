"""Checks on a whole scenario: limited sizes, no dangling references, and a connected board."""

import unicodedata
from collections.abc import Iterable, Iterator
from types import NoneType
from typing import TYPE_CHECKING, Any, get_args

from pydantic import BaseModel

from encounters.core.chart import Sourced
from encounters.scenario import charts
from encounters.scenario.battle import Difficulty
from encounters.scenario.board import UNREACHABLE, Place
from encounters.scenario.road import MOST_STAGES
from encounters.scenario.scenes import Enemy, Later

if TYPE_CHECKING:
    from encounters.scenario.model import Scenario

# These limits apply to every field, so that no scenario can make play slow.
LONGEST_TEXT, LARGEST_NUMBER, MOST_ITEMS = 400, 1000, 100
# The code refers to these arms by key, so every scenario must define them.
NAMED_ARMS = ("sniper_rifle", "pistols", "smgs")
_ON_FOOT = "men on foot need weapons, like rifles or smgs, and a vehicle is of the kind tank"
_TRANSPORT = "transport borrows a tank's entry, so give “arms: light_tank”, and its model's name as `vehicle`"
_ARMS_FOR = {
    "command": _ON_FOOT,
    "infantry": _ON_FOOT,
    "tank": "a tank needs a vehicle, like medium_tank, and a towed gun is of the kind gun",
    "gun": "a gun needs a towed gun, like anti_tank_gun, and an assault gun is of the kind tank",
    "half_track": _TRANSPORT,
    "lorry": _TRANSPORT,
}
_SCALARS, _COLLECTIONS = (str, int, NoneType), (dict, tuple)


class FieldError(ValueError):
    """A fault that one field of a scenario's file is to blame for."""

    def __init__(self, path: tuple[str, ...], cause: str) -> None:
        super().__init__(cause)
        self.path = path


def require_sound(scenario: "Scenario") -> None:
    values = list(walk(scenario))
    _require_modest(values)
    # isinstance is slow for pydantic models, so filter out the plain values first.
    parts = [value for value in values if not isinstance(value, _SCALARS + _COLLECTIONS)]
    for path, line in _roster_lines(scenario):
        _require_armed(scenario, path, line)
    _require_references(scenario, parts)
    _require_sound_board(scenario)
    _require_sound_objectives(scenario)
    if scenario.siege:
        scenario.siege.require_fits(scenario.own_board(indoors=True))
    if scenario.tables:
        _require_sound_road(scenario, parts)


def _roster_lines(scenario: "Scenario") -> Iterator[tuple[tuple[str, ...], charts.RosterLine]]:
    """Every unit that the players may be given, with its path in a file."""
    for name, force in scenario.forces.items():
        yield from (((name, "units", key), line) for key, line in force.units.items())
        patterns = {"new_squad": force.new_squad, "new_tank": force.new_tank}
        yield from (((name, key), line) for key, line in patterns.items() if not isinstance(line, str))
    for name, platoon in scenario.platoons.items():
        yield from ((("platoons", name, "units", key), line) for key, line in platoon.units.items())


def _require_armed(scenario: "Scenario", path: tuple[str, ...], line: charts.RosterLine) -> None:
    arms, is_vehicle = scenario.arsenal.arms.get(line.arms), line.kind in charts.VEHICLES
    if arms is None and line.kind not in ("half_track", "lorry"):
        raise FieldError((*path, "arms"), f"no arms called {line.arms}")
    if arms is None or arms.armoured != is_vehicle:
        raise FieldError((*path, "arms"), f"{line.arms} will not do for {line.name}; {_ARMS_FOR[line.kind]}")


def _require_sound_objectives(scenario: "Scenario") -> None:
    # A grid's size is a setting, so its objectives are checked when a game is set up.
    if scenario.ways:
        _require("section", [goal.section for goal in scenario.objectives], scenario.usual_board.contested)
        _require("section", [s for event in scenario.events for s in event.named_sections], scenario.sections)
    for mode in scenario.modes:
        force = scenario.force_for(mode)
        name = "force" if force is scenario.force else "tabletop_force"
        for unit, to in ((goal.unit, goal.section) for goal in scenario.objectives if goal.unit):
            if (line := force.units.get(unit)) is None:
                raise ValueError(f"`{name}.units` has no {unit} to escort: add it, or change the objectives")
            if scenario.ways and line.kind in (*charts.VEHICLES, "gun"):
                roads = scenario.usual_board.roads
                if roads.distance(line.section or roads.start, to) == UNREACHABLE:
                    raise ValueError(f"{line.name} cannot be escorted to {to}: open a way to vehicles")
    if all(goal.optional for goal in scenario.objectives) and scenario.objectives:
        raise ValueError("one of the objectives must not be optional")


def _require_sound_road(scenario: "Scenario", parts: list[Any]) -> None:
    if len(scenario.stages) < 2 or not scenario.road:
        raise ValueError("a road needs two tables or more, and the rules in `road`")
    if scenario.road.traits.keys() & scenario.road.specialists.keys():
        raise ValueError("an overlap: a trait and a specialist share a key")
    _require(
        "table", [part.table for part in parts if isinstance(part, Later) and part.table], scenario.tables
    )
    _require_sound_forks(scenario)


def _require_sound_forks(scenario: "Scenario") -> None:
    keys = list(scenario.tables)
    for number, (key, table) in enumerate(scenario.tables.items(), 1):
        ways = [*table.then.won, *table.then.lost] if table.then else []
        _require("table", [*ways, *filter(None, [table.board_of])], keys)
        if behind := [way for way in ways if way not in keys[number:]]:
            raise ValueError(f"{key} leads to {behind[0]}, which must be written after it")
        if table.board_of and not table.ways:
            raise ValueError(f"{key} takes the board of {table.board_of}, which must give `ways` of its own")
    if len(scenario.legs) > MOST_STAGES:
        raise ValueError(f"a road can be {MOST_STAGES} tables long at most")
    met = [key for leg in scenario.legs for key in leg]
    if unmet := [key for key in keys if key not in met]:
        raise ValueError(f"no table leads to {unmet[0]}: name it in an earlier table's `then`")
    if uneven := [key for key in keys if met.count(key) > 1]:
        raise ValueError(f"every way to {uneven[0]} must take as many tables: give `then` to those before it")


def _require_modest(values: list[Any]) -> None:
    for value in values:
        if isinstance(value, str):
            if len(value) > LONGEST_TEXT:
                raise ValueError(f"a text is longer than {LONGEST_TEXT} characters")
            if not value.isprintable() and has_controls(value):
                raise ValueError("a text holds a control character or a line break")
        elif isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise ValueError(f"a number is larger than {LARGEST_NUMBER}")
        elif isinstance(value, _COLLECTIONS) and len(value) > MOST_ITEMS:
            raise ValueError(f"a list has more than {MOST_ITEMS} items")


def _require_references(scenario: "Scenario", parts: list[Any]) -> None:
    arms = scenario.arsenal.arms
    _require("source", [part.source for part in parts if isinstance(part, Sourced)], scenario.sources)
    carriers = [part for part in parts if isinstance(part, charts.ArmsRow | charts.CardEntry | Enemy)]
    _require("arms", [part.arms for part in carriers if part.arms is not None], arms)
    _require("arms", [*NAMED_ARMS, scenario.enemy.usual_vehicle, scenario.enemy.usual_gun], arms)
    for force in scenario.forces.values():
        patterns = (force.new_squad, force.new_tank)
        _require("unit", [key for key in patterns if isinstance(key, str)], force.units)
    for platoon in scenario.platoons.values():
        _require("unit", platoon.units, scenario.force.units)
        _require("unit", platoon.ids, platoon.units)
        if len({*platoon.ids.values(), *scenario.force.units}) < len(platoon.ids) + len(scenario.force.units):
            raise ValueError("a platoon's `ids` must differ from each other and from the force's")
        if any(objective.unit in platoon.ids for objective in scenario.objectives):
            raise ValueError(
                "a platoon's `ids` cannot change the id of a unit that is named in the objectives"
            )
    if scenario.commanded and not scenario.commanders:
        raise ValueError("`commanded` names a mode, but there are no `commanders`")
    if "online" in scenario.modes:
        _require("data line", arms, scenario.battle.lines)
    _require("difficulty", get_args(Difficulty), scenario.battle.levels)
    _require("quality", get_args(charts.Quality), scenario.enemy.grades.troops)
    _require("season", get_args(charts.Season), scenario.weather.by_season)
    _require("weather", get_args(charts.Condition), scenario.weather.effects)
    if len(scenario.scene_by_key) < sum(map(len, scenario.scene_sets)):
        raise ValueError("an overlap: two scenes share a key")


def _require_sound_board(scenario: "Scenario") -> None:
    posts = [
        line.section for force in scenario.forces.values() for line in force.units.values() if line.section
    ]
    if not scenario.ways:
        if scenario.siege or posts:
            raise ValueError("a siege, or a unit with a section, needs a board with ways of its own")
        if scenario.objective and (scenario.objective[1] == "1" or "." in scenario.objective):
            raise ValueError("the objective must be a square beyond the start line")
        return
    if bare := [section for section, place in scenario.sections.items() if not isinstance(place, Place)]:
        raise ValueError(f"on a board with ways of its own, {bare[0]} needs `at`")
    named = [
        section for pair in (*(way.between for way in scenario.ways), *scenario.sight) for section in pair
    ]
    named += [scenario.start or "(start)", scenario.objective or "(objective)"]
    _require("section", named, scenario.sections)
    _require("section", posts + (scenario.siege.named_sections if scenario.siege else []), scenario.sections)
    for section in scenario.garrison.strongpoints if scenario.garrison else ():
        if section not in scenario.own_board(indoors=False).contested:
            raise ValueError(f"the strongpoint {section} must be a section outdoors that has a suit")
    for board in (scenario.own_board(indoors=False), scenario.own_board(indoors=True)):
        if board.start not in board.start_line or board.objective not in board.contested:
            raise ValueError("the start must have no suit, the objective must have one, and both be outdoors")
        if cut_off := [s for s in board.places if board.distance(board.start, s) == UNREACHABLE]:
            raise ValueError(f"no way leads from the start to {cut_off[0]}")
        if any(floor not in board.suits for floor in board.floors):
            raise ValueError("every floor needs a suit")


def walk(root: Any) -> Iterator[Any]:
    """A value, and every value and key inside it."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, _SCALARS):
            continue
        if isinstance(node, dict):
            waiting += (*node, *node.values())
        elif isinstance(node, tuple):
            waiting += node
        elif isinstance(node, BaseModel):
            waiting += [getattr(node, name) for name in type(node).model_fields]


def has_controls(text: str) -> bool:
    return any(unicodedata.category(character) in ("Cc", "Co", "Cs") for character in text)


def _require(what: str, wanted: Iterable[str], defined: Iterable[str]) -> None:
    if missing := sorted(set(wanted) - set(defined)):
        raise ValueError(f"a dangling reference: no {what} called {', '.join(missing)}")
