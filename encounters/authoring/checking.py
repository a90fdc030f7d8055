"""From a player's file to a scenario that can be played, or a refusal that says where it is wrong."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import ValidationError

from encounters.authoring import faults
from encounters.authoring.armies import HOUSE, ready_made, with_stock_arms
from encounters.authoring.defaults import as_far_as_armed, own_outposts, with_defaults, with_defenders_posted
from encounters.authoring.elsewhere import LEFT_BEHIND, SIDES, moved
from encounters.authoring.inherited import left_over
from encounters.authoring.pitfalls import pitfalls
from encounters.authoring.syntax import Document, Path, Source
from encounters.core.errors import Refusal, quoted
from encounters.core.words import closest, folded
from encounters.scenario.board import Place
from encounters.scenario.charts import VEHICLES, TableKind
from encounters.scenario.loading import (
    extended,
    shipped,
    shipped_ids,
    shipped_whole,
    with_whole_stages,
)
from encounters.scenario.model import DEFAULT, Scenario, Victory
from encounters.setup import new_state, usual_settings
from encounters.state.consistency import first_fault
from encounters.state.settings import Settings

_HEAD = {"format": "umpire-scenario", "version": 1, "id": "canal", "name": "The canal bank"}
# A game's export holds its whole scenario, and /campaign import reads at most 1 MB of state.
MOST_WHOLE_KB = 768
_NO_TRANSPORT = (
    "transport has no arms of its own, and only the players' units at a table can be of that kind. "
    "For the enemy, give “arms: light_tank” and a name of your choice, and it will fight as that tank"
)
# An author may give a kind of unit where its arms belong.
_KINDS_FOR_ARMS = dict.fromkeys(("lorry", "truck", "halftrack"), _NO_TRANSPORT) | {
    "infantry": "that is a kind of unit; give its weapons, like rifles or smgs",
    "tank": "that is a kind of unit; give its model, like light_tank or medium_tank",
    "gun": "that is a kind of unit; give its model, like anti_tank_gun",
}


@dataclass(frozen=True)
class Checked:
    scenario: Scenario
    whole: Document
    """The file merged with all that it inherits."""
    warnings: list[str]


class Library:
    """A channel's scenario files, by their ids. Each may extend a shipped scenario or another of them."""

    def __init__(self, documents: Mapping[str, Document]) -> None:
        self._documents = dict(documents)
        self._checked: dict[str, Checked] = {}

    def get(self, key: str) -> Checked:
        # A stored file keeps its id, even if a later release ships a scenario of that id.
        if key in shipped_ids() and key not in self._documents:
            return Checked(shipped(key), shipped_whole(key), [])
        if key not in self._checked:
            self._checked[key] = self._resolve(Source(self._documents[key]))
        return self._checked[key]

    def add(self, source: Source) -> Checked:
        """Adds a file or replaces the one with its id, unless that would break a file that extends it.

        Pitfalls are refused only here, so that a file which is already stored still opens.
        """
        _require_head(source)
        key = source.document["id"]
        self._documents[key], self._checked = source.document, {}
        if key in (line := self.ancestors(key)):
            raise source.refusal(("extends",), f"this is a loop: {' extends '.join([key, *line])}")
        checked = self._checked[key] = self._resolve(source)
        _require_no_pitfall(source, checked.scenario)
        for other in self._documents:
            try:
                if key in self.ancestors(other):
                    _require_no_pitfall(Source(self._documents[other]), self.get(other).scenario)
            except Refusal as refusal:
                raise Refusal(f"That would break {other}, which extends it.\n{refusal}") from None
        return checked

    def ancestors(self, key: str) -> list[str]:
        line: list[str] = []
        while (key := self._documents.get(key, {}).get("extends", "")) and key not in line:
            line.append(key)
        return line

    def _resolve(self, source: Source) -> Checked:
        try:
            return self._laid_over_its_base(source, moves=True)
        except Refusal:
            # A file may depend on what it would leave behind, such as a scene that it changes in part.
            if not source.document.keys() & {"armies", "objectives"}:
                with suppress(Refusal):
                    return self._laid_over_its_base(source, moves=False)
            raise

    def _laid_over_its_base(self, source: Source, moves: bool) -> Checked:
        """Unless `moves` is set, the file inherits everything, even if it is set in another place."""
        document, known = source.document, [*shipped_ids(), *self._documents]
        if (parent := document.get("extends", DEFAULT)) not in known:
            others = ", ".join(key for key in known if key != document["id"])
            raise source.refusal(("extends",), f"there is no scenario {quoted(parent)}; choose from {others}")
        base = self.get(parent)
        home = self.get((self.ancestors(document["id"]) or [DEFAULT])[-1])
        inherited, summary, has_moved = {}, f"Based on {base.scenario.name}.", False
        if "extends" in document:
            inherited = moved(base.whole, home.whole, document) if moves else base.whole
            if has_moved := inherited.get("victory") != base.whole["victory"]:
                summary = f"{document['name']}."
            if moves:
                inherited, document = with_defaults(inherited, document, "siege" in base.whole)
            inherited = as_far_as_armed(inherited, document) | {"summary": summary}
        own = {name: part for name, part in document.items() if name not in ("armies", "keeps")}
        try:
            whole = _with_recruit_patterns(extended(inherited, own), inherited or base.whole)
        except ValueError as error:
            raise source.refusal(("replaces",), str(error).replace("`", "")) from None
        if whole.get("tables") and not whole.get("siege") and "modes" not in document:
            # A road can be played online only if its stages are sieges.
            whole |= {"modes": ["tabletop"]}
        changed: list[Path] = []
        whole = _marked_house(whole, inherited or base.whole, (), changed)
        whole = with_defenders_posted(with_stock_arms(whole))
        scenario = _playable(source, whole)
        if inherited and ((prize := _prize(scenario)) != _prize(base.scenario) or has_moved):
            given = document.get("victory") or {}
            if has_moved or given.get("prize") != base.scenario.victory.prize:
                whole |= {"victory": Victory.plain(given.get("prize", prize)).model_dump() | given}
                scenario = _playable(source, whole)
        if outposts := own_outposts(scenario, base.scenario, document):
            whole = extended(whole, outposts)
            scenario = _playable(source, whole)
        warnings = [
            f"{source.place(path)}: this is not as printed, so it is marked as a house rule."
            for path in changed
        ]
        kept = []
        if inherited and _theatre(scenario) != _theatre(base.scenario):
            kept = left_over(scenario, home.scenario, chose_armies="armies" in document)
        return Checked(scenario, whole, [*source.doubts, *kept, *_unused(source, scenario), *warnings])


def _require_head(source: Source) -> None:
    document = source.document
    if document.get("format") != _HEAD["format"]:
        raise source.refusal(("format",), "a scenario file begins with “format: umpire-scenario”")
    found = list(faults.over_limits(source))
    found += [
        ((name,), f"this is missing; add a line like “{name}: {example}”")
        for name, example in _HEAD.items()
        if document.get(name) is None
    ]
    found += [
        ((name,), "this must be one id, like classic" if name == "extends" else "this must be a word")
        for name in ("id", "extends")
        if not isinstance(document.get(name, ""), str)
    ]
    if isinstance(document.get("version"), str):
        found.append((("version",), "give the number 1, with no quotes"))
    if document.get("id") in shipped_ids():
        found.append((("id",), f"{document['id']} comes with Umpire; choose another id, and extend it"))
    if "extends" not in document and "cards" not in document:
        found.append((("extends",), f"this is missing; add “extends: {DEFAULT}”, or give every field"))
    if found := [*found, *_faults_of_moving(document)]:
        raise faults.refusal(source, found)


def _faults_of_moving(document: Document) -> Iterator[faults.Fault]:
    armies, known = document.get("armies"), list(ready_made("armies"))
    if isinstance(armies, dict) and armies.keys() == set(SIDES):
        for side in (side for side in SIDES if armies[side] not in known):
            yield ("armies", side), f"there is no army {quoted(armies[side])}; choose from {', '.join(known)}"
    elif "armies" in document:
        yield ("armies",), "name both sides and nothing else, like {players: american, enemy: german}"
    kept = document.get("keeps", [])
    if not (isinstance(kept, list) and all(name in LEFT_BEHIND for name in kept)):
        yield ("keeps",), f"give a list like [scenes], from {', '.join(LEFT_BEHIND)}"


def _require_no_pitfall(source: Source, scenario: Scenario) -> None:
    if found := pitfalls(scenario):
        raise faults.refusal(source, found)


def _playable(source: Source, whole: Document) -> Scenario:
    try:
        scenario = Scenario.model_validate(with_whole_stages(whole))
    except ValidationError as invalid:
        found = [(path, _with_choices(cause, whole)) for path, cause in faults.explained(source, invalid)]
        quoted_whole = faults.with_quotes(whole, [path for path, why in found if why == faults.NEEDS_QUOTES])
        if quoted_whole != whole:
            # If the file would still be wrong with quotes, report that fault, and do not advise quotes.
            _playable(source, quoted_whole)
        raise faults.refusal(source, found) from None
    if len(scenario.model_dump_json().encode()) > MOST_WHOLE_KB * 2**10:
        cause = f"it is over {MOST_WHOLE_KB} KB, counting all that it extends and that its tables repeat"
        raise source.refusal(("tables",) if scenario.tables else ("extends",), cause)
    if unfit := list(_unfit_units(scenario)):
        raise faults.refusal(source, unfit)
    try:
        settings = usual_settings(scenario)
        new_state("", settings, "", scenario)
    except ValidationError as invalid:
        raise faults.refusal(source, list(faults.explained(source, invalid, ("settings",)))) from None
    except Refusal as refusal:
        raise source.refusal(("settings",), str(refusal).removesuffix(".")) from None
    for key, stage in zip(scenario.tables, scenario.stages, strict=True):
        _require_sound(source, stage, settings, ("tables", key))
    _require_sound(source, scenario, settings, ())
    return scenario


def _require_sound(source: Source, scenario: Scenario, settings: Settings, path: Path) -> None:
    board = scenario.usual_board
    if not scenario.objectives and scenario.objective not in (None, board.objective):
        reach = f"{board.sections[0]} to {board.sections[-1]}"
        raise source.refusal(
            (*path, "objective"), f"{scenario.objective} is off the table, which runs from {reach}"
        )
    set_ups: list[tuple[str, str | None]] = [(mode, None) for mode in scenario.modes]
    if "online" in scenario.modes and scenario.siege:
        set_ups += [("online", platoon) for platoon in list(scenario.platoons)[1:]]
    for mode, platoon in set_ups:
        changes = {"mode": mode, "pace": "off", "platoon": platoon}
        try:
            state = new_state("", settings.model_copy(update=changes), "", scenario)
        except Refusal as refusal:
            raise source.refusal(path or ("settings",), str(refusal).removesuffix(".")) from None
        state.campaign.model_fields_set.add("decks")
        if fault := first_fault(state):
            place = ("platoons", platoon) if platoon else path or faults.located(source, fault) or ("force",)
            raise source.refusal(place, fault)


def _with_choices(cause: str, whole: Document) -> str:
    if not cause.startswith("no arms called"):
        return cause
    missing = [folded(name) for name in cause.removeprefix("no arms called").split(",")]
    if remedy := next(filter(None, map(_KINDS_FOR_ARMS.get, missing)), None):
        return f"{cause}; {remedy}"
    known = {folded(key): key for key in whole["arsenal"]["arms"] | ready_made("arms")["arms"]}
    if near := closest(folded(cause.removeprefix("no arms called")), known, 1, 0.75):
        return f"{cause}; the nearest is {known[near[0]]}, or you can add it to arsenal.arms"
    return f"{cause}; add to arsenal.arms, or choose from {', '.join(known.values())}"


def _unfit_units(scenario: Scenario) -> Iterator[faults.Fault]:
    """What would stop a force from taking the field in a mode that it is meant for."""
    for mode in scenario.modes:
        force = scenario.force_for(mode)
        path = ("force" if force is scenario.force else "tabletop_force", "units")
        if all(line.kind != "infantry" for line in force.units.values()):
            yield path, "this is the whole force, and it has no squad; add a unit of the kind infantry"
        for key, line in force.units.items():
            if line.kind in VEHICLES and line.figures > 1:
                yield (
                    (*path, key, "figures"),
                    "a vehicle counts as one; give 1, and list each vehicle as a unit",
                )
            if mode == "online" and line.kind in get_args(TableKind):
                remedy = "add “modes: [tabletop]”, or list the table's whole force under tabletop_force"
                yield (*path, key, "kind"), f"a {line.kind} is only for play at a table; {remedy}"


def _theatre(scenario: Scenario) -> tuple[str, str]:
    return scenario.setting.partition(",")[0].casefold(), scenario.sides.players.name


def _prize(scenario: Scenario) -> str:
    return scenario.usual_board.names[scenario.usual_board.objective]


def _with_recruit_patterns(whole: Document, base: Document) -> Document:
    """Fills in the units that recruits copy: the force's first squad and tank, or else those of the base."""
    for name in ("force", "tabletop_force"):
        if not (isinstance(force := whole.get(name), dict) and isinstance(units := force.get("units"), dict)):
            continue
        usual = base.get(name) or base["force"]
        force = HOUSE | force
        for field, kind in (("new_squad", "infantry"), ("new_tank", "tank")):
            line = usual[field]
            unit = units.get(line) if isinstance(line, str) else None
            fits = isinstance(unit, dict) and (unit.get("kind") in VEHICLES) == (kind in VEHICLES)
            if force.get(field, line) == line and not fits:
                alike = (key for key, u in units.items() if isinstance(u, dict) and u.get("kind") == kind)
                force[field] = next(alike, usual["units"][line] if isinstance(line, str) else line)
            force.setdefault(field, line)
        whole = whole | {name: force}
    return whole


def _marked_house(part: Any, base: Any, path: Path, changed: list[Path]) -> Any:
    """Marks each changed part as a house rule, whatever origin it claims, and adds its path to `changed`."""
    if part == base:
        return part
    if isinstance(part, list):
        kept = base if isinstance(base, list) else []
        return [item if item in kept else _marked_house(item, None, path, []) for item in part]
    if not isinstance(part, dict):
        return part
    base = base if isinstance(base, dict) else {}
    marked = {key: _marked_house(value, base.get(key), (*path, key), changed) for key, value in part.items()}
    if base.get("origin") in ("printed", "reconstructed"):
        changed.append(path)
    return marked | {"origin": "house"} if part.get("origin") in ("printed", "reconstructed") else marked


def _unused(source: Source, scenario: Scenario) -> Iterator[str]:
    """Warns of fields that have no effect online, or on a plain grid."""
    posts = (source.document.get("garrison") or {}).get("strongpoints")
    if posts and "online" in scenario.modes and not scenario.siege:
        yield f"{source.place(('garrison', 'strongpoints'))}: online, only a siege has strongpoints."
    if scenario.ways:
        return
    for section in source.document.get("sections") or ():
        where = source.place(("sections", section))
        if section in scenario.sections and section not in scenario.usual_board.places:
            yield f"{where}: this is off the usual table, so only a larger one shows it."
        elif isinstance(scenario.sections.get(section), Place):
            yield f"{where}: only its name counts, since the file gives no ways."
    for name in ("start", "sight", "scenery"):
        if source.document.get(name):
            yield f"{source.place((name,))}: this has no effect, since the file gives no ways."
