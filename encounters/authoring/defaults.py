"""What a short file leaves unsaid about its own board and its siege. Nothing that it says is changed."""

import re

from encounters.authoring.elsewhere import fields_of, unmanned
from encounters.authoring.syntax import Document, Path, parts_of
from encounters.core.cards import SUITS
from encounters.scenario.board import SECTION_INCHES, UNREACHABLE, Board, Way
from encounters.scenario.grid import COLUMNS
from encounters.scenario.loading import FEATURED, extended, shipped_whole
from encounters.scenario.model import DEFAULT, Battlefield, Scenario

# For each difficulty: smoke, stands of replacements, and turns beyond two for each step to the goal.
_LEVELS = {"easy": (4, 4, 4), "normal": (2, 1, 0), "hard": (1, 0, -1)}
_FEWEST_STEPS = 3
_USUAL_TABLE = 48, 72
_HEAVIER_FIRE = ("rifles", "rifles_mg", "assault_rifles", "lmg", "hmg")
_FULL_RULES = {
    "brisk": True,
    "hands": True,
    "roles": {"sappers": ["breach", "demolish"], "command": ["artillery", "rally", "direct"]},
}


def with_defaults(base: Document, document: Document, was_a_siege: bool) -> tuple[Document, Document]:
    """The base and the file, each with what a board of the file's own needs."""
    if not (isinstance(document.get("ways"), list) and fields_of(document, "sections")):
        return base, document
    document = _with_whole_board(base, document)
    if "siege" not in document.get("keeps", ()):
        base = _off_the_old_board(base, document)
    is_implied = was_a_siege or document.keys() & {"armies", "objectives"}
    is_asked_for = document["siege"] is not None if "siege" in document else is_implied
    if is_asked_for and "siege" not in base and "tables" not in base | document:
        base = extended(base, _usual_siege(document))
    return base, document


def as_far_as_armed(base: Document, document: Document) -> Document:
    """A file that changes the weapons of a table game, and says nothing of online play, is for the table."""
    says_online = document.keys() & {"siege", "battle", "armies"} or "online" in str(document.get("modes"))
    if says_online or not ("arsenal" in document and "siege" in base and base["modes"][0] == "tabletop"):
        return base
    return _without(base, "siege") | {"modes": ["tabletop"], "battle": shipped_whole(DEFAULT)["battle"]}


def _main_objective(document: Document) -> Document:
    listed = document.get("objectives")
    goals = [goal for goal in listed if isinstance(goal, dict)] if isinstance(listed, list) else []
    return next((goal for goal in goals if not goal.get("optional")), goals[0] if goals else {})


def _with_whole_board(base: Document, document: Document) -> Document:
    """Fills in the objective, the start, and each section's position and suit."""
    places = {key: dict(fields_of(document, "sections", key)) for key in document["sections"]}
    malformed = {key: place for key, place in document["sections"].items() if not isinstance(place, dict)}
    document = document | {"sections": places | malformed}
    if section := _main_objective(document).get("section"):
        document.setdefault("objective", section)
    start_line = [key for key, place in places.items() if not place.get("suit")]
    is_inherited = base.get("start") in start_line and len(start_line) < len(places)
    document.setdefault("start", base["start"] if is_inherited else next(iter(start_line or places)))
    unplaced = [key for key, place in places.items() if "at" not in place and re.fullmatch("[A-F][1-8]", key)]
    squares = {key: (COLUMNS.index(key[0]) + 1, int(key[1])) for key in unplaced}
    for key, (column, row) in squares.items():
        places[key]["at"] = [column - 0.5, row - 0.5]
    if squares.keys() == places.keys() and isinstance(settings := document.get("settings", {}), dict):
        short, long = sorted(map(max, zip(*squares.values(), strict=True)))
        inches = min(SECTION_INCHES, _USUAL_TABLE[0] // short, _USUAL_TABLE[1] // long)
        document["settings"] = {"section_size": inches} | settings
    if not any("suit" in place for place in places.values()):
        steps = _steps_from_start(document)
        span = max(1, _farthest(steps) - 1)
        for key in (key for key, away in steps.items() if away):
            places[key]["suit"] = SUITS[round((len(SUITS) - 1) * min(steps[key] - 1, span) / span)].value
    return document


def _steps_from_start(document: Document) -> dict[str, int]:
    places, start = document["sections"], document.get("start")
    pairs = (fields_of(way).get("between") for way in document["ways"])
    ways = tuple(
        Way.model_construct(between=(pair[0], pair[1]))
        for pair in pairs
        if isinstance(pair, list) and len(pair) == 2 and all(str(end) in places for end in pair)
    )
    if str(start) not in places:
        return {}
    board = Board("", places, ways, frozenset(), str(start), "")
    return {key: board.distance(board.start, key) for key in places}


def _farthest(steps: dict[str, int]) -> int:
    return max((away for away in steps.values() if away < UNREACHABLE), default=0)


def _off_the_old_board(base: Document, document: Document) -> Document:
    """Drops a siege, its defenders and the units' starting places, if the file lacks their sections."""
    places, old = document["sections"], base.get("sections", {})
    if "siege" in base and not old.keys() <= places.keys():
        base = _without(base, "siege") | {"battle": unmanned(base["battle"])}
    changed = [key for key in old if fields_of(places, key).get("name") != old[key].get("name")]
    for name in base.keys() & {"force", "tabletop_force"}:
        units = {
            key: _without(unit, "section") if unit.get("section") in changed else unit
            for key, unit in base[name]["units"].items()
        }
        base = base | {name: base[name] | {"units": units}}
    return base


def _without(document: Document, field: str) -> Document:
    return {name: part for name, part in document.items() if name != field}


def _usual_siege(document: Document) -> Document:
    """A siege made from the file's garrison, with a turn limit that suits the size of its board."""
    own, garrison = fields_of(document, "siege"), fields_of(document, "garrison")
    siege: Document = {"supply": document.get("start"), "deadline": "nightfall"}
    if fields_of(own, "levels").keys() >= _LEVELS.keys() and own.keys() >= siege.keys():
        return {}
    points = fields_of(garrison, "strongpoints")
    if "strongpoints" not in own:
        siege["strongpoints"] = {
            key: {"does": point.get("does"), "garrisons": [point.get("defenders")]}
            for key in points
            if (point := fields_of(points, key)).get("does") and point.get("defenders")
        }
    manned = len(fields_of(own, "strongpoints")) or garrison.get("manned", len(points))
    waves = len(own["waves"]) if isinstance(own.get("waves"), list) else 0
    steps = _steps_from_start(document)
    away = min(steps.get(str(document.get("objective")), 0), _farthest(steps))
    away += sum(bool(fields_of(document, "sections", key).get("floor")) for key in steps)
    siege["levels"] = {
        key: {"smoke": smoke, "reserves": reserves, "manned": manned, "waves": waves}
        for key, (smoke, reserves, _) in _LEVELS.items()
    }
    siege["scenes_met"] = len(fields_of(own, "scenes"))
    levels = {
        key: {"turns": 2 * max(away, _FEWEST_STEPS) + spare, "outpost": [], "garrison": []}
        for key, (*_, spare) in _LEVELS.items()
    }
    # The siege rules were balanced with the featured scenario's heavier fire.
    lines = {key: shipped_whole(FEATURED)["battle"]["lines"][key] for key in _HEAVIER_FIRE}
    return {"siege": siege | _FULL_RULES, "battle": {"levels": levels, "lines": lines}}


def with_defenders_posted(whole: Document) -> Document:
    """A force that must hold a section begins in it, but for units that the file places elsewhere."""
    if (goal := _main_objective(whole)).get("kind") != "hold" or not whole.get("ways"):
        return whole
    for name in ("force", "tabletop_force"):
        lines = fields_of(whole, name, "units")
        if lines and all(isinstance(line, dict) for line in lines.values()):
            units = {key: {"section": goal.get("section")} | line for key, line in lines.items()}
            whole = whole | {name: whole[name] | {"units": units}}
    return whole


def own_outposts(scenario: Scenario, base: Scenario, document: Document) -> Document:
    """Changes that make a file's garrison its online outpost too, at each difficulty that gives none."""
    if "online" not in scenario.modes:
        return {}
    given = {path for path, _ in parts_of(document)}

    def outposts(field: Battlefield, root: Path, levels: Path) -> Document:
        is_new = (*root, "garrison", "objective") in given or not (root or "online" in base.modes)
        if not (field.garrison and is_new):
            return {}
        post = [enemy.model_dump() for enemy in field.garrison.objective]
        posts = {"outpost": post}
        if (*root, "garrison", "floors") in given:
            posts["garrison"] = field.garrison.model_dump(mode="json")["floors"]
        unset = {
            level: {name: part for name, part in posts.items() if (*levels, level, name) not in given}
            for level in scenario.battle.levels
        }
        return {level: parts for level, parts in unset.items() if parts}

    changes: Document = {}
    if levels := outposts(scenario, (), ("battle", "levels")):
        changes["battle"] = {"levels": levels}
    for key, stage in scenario.tables.items():
        if levels := outposts(stage, ("tables", key), ("tables", key, "levels")):
            changes.setdefault("tables", {})[key] = {"levels": levels}
    return changes
