"""Reading scenarios, and laying one over the scenario that it extends."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from encounters.core.chart import LONGEST_TITLE
from encounters.core.errors import Refusal, quoted
from encounters.scenario.district.battle import sample
from encounters.scenario.model import DEFAULT, Battlefield, Scenario, Victory

SHIPPED = Path(__file__).parent / "shipped"
FEATURED = "reichstag"
"""The scenario that new online players are offered, and that the weekly challenge uses."""
FIRST = "first"
"""The short scenario that teaches the featured one's rules."""
DISTRICT = "district"
"""The scenario whose ground and mission come from the seed."""
_BOARD = ("sections", "ways", "sight", "scenery", "layout", "start", "objective", "story")


def shipped_ids() -> list[str]:
    return sorted(path.stem for path in SHIPPED.iterdir())


@cache
def shipped(key: str = DEFAULT) -> Scenario:
    return Scenario.model_validate(with_whole_stages(shipped_whole(key)))


def scenario_from(document: dict[str, Any]) -> Scenario:
    """The scenario that a file describes. One that `extends` a shipped scenario says only what differs."""
    return Scenario.model_validate(with_whole_stages(_whole(document)))


def shipped_document(key: str) -> dict[str, Any]:
    if key not in shipped_ids():
        raise Refusal(f"There is no scenario {quoted(key)}. Choose from {', '.join(shipped_ids())}.")
    document: dict[str, Any] = _read(next(path for path in SHIPPED.iterdir() if path.stem == key))
    return document | sample() if key == DISTRICT else document


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def _read(path: Path) -> Any:
    """A long scenario is a folder: its `scenario.yaml`, and a file or folder for each further field."""
    if path.is_file():
        return read_yaml(path)
    fields = {part.stem: _read(part) for part in sorted(path.iterdir())}
    return fields.pop("scenario", {}) | fields


def _whole(document: dict[str, Any]) -> Any:
    return extended(shipped_whole(str(document["extends"])) if "extends" in document else {}, document)


@cache
def shipped_whole(key: str) -> dict[str, Any]:
    """A shipped scenario's document with all that it inherits. It is cached, so do not change it."""
    whole: dict[str, Any] = _whole(shipped_document(key))
    return whole


def extended(base: dict[str, Any], document: dict[str, Any]) -> Any:
    own = {name: value for name, value in document.items() if name not in ("extends", "replaces")}
    replaced = replaced_fields(document)
    inherited = {name: value for name, value in base.items() if name not in replaced}
    if "force" in own and isinstance(inherited.get("siege"), dict):
        # A file's own units begin where it puts them.
        inherited["siege"] = inherited["siege"] | {"scattered": False}
    if _reorders_tables(inherited.get("tables"), own.get("tables")):
        boards = {key: table for key, table in inherited["tables"].items() if "board_of" not in table}
        inherited["tables"] = {key: _overlaid(table, {"then": None}) for key, table in boards.items()}
    return _overlaid(_without_the_unarmed(inherited, own), own)


def _reorders_tables(inherited: Any, own: Any) -> bool:
    """A file that adds or removes a table, and writes no forks, takes the road without its forks."""
    if not (isinstance(inherited, dict) and isinstance(own, dict)):
        return False
    forks = any(isinstance(table, dict) and "then" in table for table in own.values())
    names_a_variant = any("board_of" in inherited.get(key, ()) for key in own)
    reordered = any(table is None or key not in inherited for key, table in own.items())
    return reordered and not (forks or names_a_variant)


def _without_the_unarmed(inherited: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A commander or a platoon is not inherited by a file that removes some of its weapons."""
    arsenal = _overlaid(inherited.get("arsenal"), own.get("arsenal", {}))
    if not ("arsenal" in own and isinstance(arsenal, dict) and isinstance(arms := arsenal.get("arms"), dict)):
        return inherited
    kept = {
        name: {key: one for key, one in inherited[name].items() if _arms_in(one) <= arms.keys()}
        for name in ("commanders", "platoons")
        if name in inherited
    }
    return inherited | kept | ({} if kept.get("commanders") else {"commanded": []})


def _arms_in(part: Any) -> set[str]:
    if isinstance(part, dict):
        return {part["arms"]} if "arms" in part else _arms_in(list(part.values()))
    return set().union(*map(_arms_in, part)) if isinstance(part, list | tuple) else set()


def with_whole_stages(whole: dict[str, Any]) -> dict[str, Any]:
    """Fill in each stage of a road from its scenario. Malformed parts are left for validation to report."""
    if not (isinstance(tables := whole.get("tables"), dict) and isinstance(whole.get("battle"), dict)):
        return whole
    base = {name: whole[name] for name in Battlefield.model_fields if name in whole and name != "story"}
    base["levels"] = whole["battle"].get("levels")
    last = next(reversed(tables), None)
    stages = {key: _whole_stage(base, _on_its_board(one, tables), key == last) for key, one in tables.items()}
    return whole | {"tables": stages}


def _on_its_board(table: Any, tables: dict[str, Any]) -> Any:
    if not isinstance(table, dict) or "ways" in table:
        return table
    if not isinstance(lender := tables.get(str(table.get("board_of"))), dict):
        return table
    board = {name: lender[name] for name in _BOARD if name in lender}
    return table | {
        name: _overlaid(part, table[name]) if name in table else part for name, part in board.items()
    }


def _whole_stage(base: dict[str, Any], table: Any, last: bool) -> Any:
    if not isinstance(table, dict):
        return table
    if not last or table.keys() & {"ways", "objective"}:
        prize = str(table.get("name") or "the objective")[:LONGEST_TITLE]
        base = base | {
            "victory": Victory.plain(prize).model_dump(),
            "summary": f"The platoon moves on to {prize}.",
        }
    if "ways" in table:
        base = {name: value for name, value in base.items() if name != "siege"}
    return extended(base, table)


def replaced_fields(document: dict[str, Any]) -> list[str]:
    """The fields in which a file takes nothing from the scenario that it extends."""
    named = document.get("replaces", [])
    if not (isinstance(named, list) and all(isinstance(name, str) for name in named)):
        raise ValueError("`replaces` must be a list of fields, like [scenes, force]")
    if absent := [name for name in named if name not in document]:
        raise ValueError(f"`replaces` names {quoted(absent[0])}, which the file does not give")
    board = (
        ["sections", "sight", "scenery", "layout", "garrison", "objectives", "events", "missions"]
        if "ways" in document
        else []
    )
    return [*named, *board, *(["tabletop_force", "platoons"] if "force" in document else [])]


def _overlaid(base: Any, changes: Any) -> Any:
    """Mappings merge, `null` removes a key, and anything else replaces what was there."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    merged = base | {key: _overlaid(base.get(key), value) for key, value in changes.items()}
    # A printed chart that a file has changed becomes a house rule.
    if "origin" in base and "origin" not in changes and merged != base:
        merged["origin"] = "house"
    return {key: value for key, value in merged.items() if value is not None}
