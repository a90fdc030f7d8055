"""Checks for a scenario that would load but play badly or slowly. They run only when a file is imported."""

import unicodedata
from collections.abc import Iterator

from encounters.authoring.faults import Fault
from encounters.authoring.syntax import Path, parts_of
from encounters.cards.decks import OUTDOORS
from encounters.core.cards import CARDS, SUITS
from encounters.core.words import folded
from encounters.scenario.board import Board
from encounters.scenario.charts import VEHICLES, RosterLine
from encounters.scenario.model import Scenario
from encounters.scenario.siege import MOST_SIEGE_GROUPS
from encounters.scenario.soundness import LARGEST_NUMBER, NAMED_ARMS

# Advice weighs every order of every unit against every group, so these bound its time.
MOST_SIEGE_UNITS, MOST_SIEGE_MEN, MOST_SIEGE_WAYS = 10, 16, 6
# The exact odds of a volley grow with the square of its dice.
MOST_ONLINE_MEN = 200

_MAY_BE_EMPTY = ("make_up", "hint", "credit")
# The allowed ranges of numbers that the scenario's model does not limit, by the name of their field.
_NOT_NEGATIVE = "artillery_calls tonnes calibre plus damage penalty strike multiplier least most points"
_POSITIVE = "wounds officer_wounds howitzer_mm piece_cm clears_after mud_on_turn ice_on_turn"
_RANGES = {
    name: span
    for span, names in {
        (0, LARGEST_NUMBER): f"{_NOT_NEGATIVE} awareness_cm mud_movement_cm",
        (1, LARGEST_NUMBER): _POSITIVE,
        (1, 6): "hits_on",
        (0, 10): "slides_on mud_sticks_on ice_slides_on wide_tracks",
        (-10, 10): "anti_infantry hazard_check modifier ruins_modifier follow_up_modifier burst mud_burst",
        (-10, 0): "smoke",
        (-20, 20): "morale merit",
    }.items()
    for name in names.split()
}
_SETS_OF_NUMBERS = ("points", "piece_cm", "hazard_check", "smoke")
# Whether the arms in each of the enemy's charts, and on each kind of card, are those of a vehicle.
_VEHICLE_CHARTS = {"tanks": True, "self_propelled": True, "guns": False, "weapons": False}
_VEHICLE_CARDS = {"tiger_ii": True, "lmg": False, "hmg": False}


def pitfalls(scenario: Scenario) -> list[Fault]:
    found = [
        *_values(scenario),
        *_unit_names(scenario),
        *_misarmed(scenario),
        *_recruits(scenario),
        *_ground(scenario, ()),
    ]
    # Each stage of a road inherits the scenario's faults, which are reported only once.
    repeated = {cause for _, cause in found}
    for key, stage in zip(scenario.tables, scenario.stages, strict=True):
        found += [fault for fault in _ground(stage, ("tables", key)) if fault[1] not in repeated]
    return found


def _values(scenario: Scenario) -> Iterator[Fault]:
    for path, value in parts_of(scenario.model_dump(mode="json", exclude={"settings"})):
        if isinstance(value, str) and _is_blank(value) and path[-1] not in _MAY_BE_EMPTY:
            yield path, "this is empty"
        elif type(value) is int and (span := _range_of(path)) and not span[0] <= value <= span[1]:
            yield path, f"{value} will not do; give {span[0]} to {span[1]}"


def _is_blank(text: str) -> bool:
    return all(unicodedata.category(character)[0] in "ZC" for character in text)


def _range_of(path: Path) -> tuple[int, int] | None:
    if path[0] in ("battle", "buildings") and path[1] in _SETS_OF_NUMBERS:
        return _RANGES[path[1]]
    return None if path[-1] in _SETS_OF_NUMBERS else _RANGES.get(str(path[-1]))


def _unit_names(scenario: Scenario) -> Iterator[Fault]:
    for field, force in scenario.forces.items():
        references = {word: key for number, key in enumerate(force.units, 1) for word in (key, str(number))}
        for key, line in force.units.items():
            if (other := references.get(folded(line.name), key)) != key:
                cause = f"an order by this name would go to {other}; choose another"
                yield (field, "units", key, "name"), cause


def _misarmed(scenario: Scenario) -> Iterator[Fault]:
    """Men with a vehicle's arms, or the reverse, would make a game whose export could not be imported."""
    for key in (key for key in NAMED_ARMS if scenario.arms(key).armoured):
        yield ("arsenal", "arms", key, "kind"), f"the rules give {key} to men on foot; give small_arms"
    for path, key, is_vehicle in _enemy_arms(scenario):
        if is_vehicle and not scenario.arms(key).armoured:
            yield path, f"{key} is no vehicle, and this needs one; give other arms"
        elif scenario.arms(key).armoured and not is_vehicle:
            yield path, f"{key} is a vehicle, and this needs a weapon; give other arms"


def _recruits(scenario: Scenario) -> Iterator[Fault]:
    """Squads and tanks that join later copy a unit's arms, so that unit must be of their sort."""
    for name, force in scenario.forces.items():
        for field, kind in (("new_squad", "infantry"), ("new_tank", "tank")):
            if ((line := force.pattern(kind)).kind in VEHICLES) != (kind in VEHICLES):
                yield (name, field), f"{line.name} will not do, since this must be of the kind {kind}"


def _enemy_arms(scenario: Scenario) -> Iterator[tuple[Path, str, bool]]:
    """The arms that the rules place as a vehicle or as men, whatever they are, and whether as a vehicle."""
    enemy = scenario.enemy
    yield ("enemy", "usual_vehicle"), enemy.usual_vehicle, True
    yield ("enemy", "usual_gun"), enemy.usual_gun, False
    for chart, is_vehicle in _VEHICLE_CHARTS.items():
        for n, row in enumerate(getattr(enemy, chart).rows):
            yield ("enemy", chart, "rows", n, "arms"), row.arms, is_vehicle
    for card in CARDS.values():
        if (entry := scenario.entry(card)).arms and entry.kind in _VEHICLE_CARDS:
            yield ("cards", "ranks", card.rank, card.suit.value), entry.arms, _VEHICLE_CARDS[entry.kind]
    for name, commander in scenario.commanders.items():
        for key, play in commander.plays.items():
            for n, spotter in enumerate(play.force if play.does == "spotter" else ()):
                yield ("commanders", name, "plays", key, "force", n, "arms"), spotter.arms, False


def _ground(scenario: Scenario, root: Path) -> Iterator[Fault]:
    online = "online" in scenario.modes
    usual = scenario.usual_board
    board = scenario.board(*usual.grid or (0, 0), None, online)
    references = {folded(section): section for section in board.places}
    for section, place in scenario.sections.items():
        if (other := references.get(folded(place.name), section)) != section:
            yield (*root, "sections", section, "name"), f"{other} is another section; choose another name"
    for suit in SUITS:
        indoors = any(board.suits[floor] == suit for floor in board.floors)
        if indoors and all(cards[suit].kind in OUTDOORS for cards in scenario.cards.ranks.values()):
            yield ("cards",), f"the floors draw {suit}, so one of those must be none of {', '.join(OUTDOORS)}"
    if online and scenario.siege:
        yield from _siege_limits(scenario, board, root)
    elif online and (men := sum(line.figures for line in scenario.force.units.values())) > MOST_ONLINE_MEN:
        yield ("force", "units"), f"online, a force has {MOST_ONLINE_MEN} figures at most, and this has {men}"


def _siege_limits(scenario: Scenario, board: Board, root: Path) -> Iterator[Fault]:
    units, siege = scenario.force.units, scenario.siege
    assert siege
    if len(units) > MOST_SIEGE_UNITS:
        yield ("force", "units"), f"a siege has {MOST_SIEGE_UNITS} units at most, and this has {len(units)}"
    lines: dict[Path, RosterLine] = {("force", "units", key): line for key, line in units.items()}
    for name, platoon in scenario.platoons.items():
        lines |= {("platoons", name, "units", key): line for key, line in platoon.units.items()}
    for path in [path for path, line in lines.items() if line.figures > MOST_SIEGE_MEN][:1]:
        yield (*path, "figures"), f"in a siege, a unit has {MOST_SIEGE_MEN} figures at most"
    for section in [section for section, exits in board.exits.items() if len(exits) > MOST_SIEGE_WAYS][:1]:
        yield (
            (*root, "ways"),
            f"in a siege, a section has {MOST_SIEGE_WAYS} ways at most, and {section} has more",
        )
    points = sorted((max(map(len, point.garrisons)) for point in siege.strongpoints.values()), reverse=True)
    waves = [max(map(len, wave.forces)) for wave in siege.waves]
    scripted = sum(len(objective.force) for objective in scenario.objectives)
    scripted += sum(len(event.troops) + bool(event.enemy) for event in scenario.events)
    for name, level in siege.levels.items():
        posts = scenario.battle.levels[name]
        groups = scripted + sum(points[: level.manned] + waves[: level.waves])
        groups += sum(map(len, (posts.outpost, *posts.garrison[: len(board.floors)], level.cellars)))
        if groups > MOST_SIEGE_GROUPS:
            yield (
                (*root, "siege"),
                f"a siege has {MOST_SIEGE_GROUPS} enemy groups at most, and on {name} this has {groups}",
            )
