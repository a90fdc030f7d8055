"""Ready-made troops for either side, and the vehicles and guns that any file may name."""

import re
from functools import cache
from pathlib import Path
from typing import Any, get_args

from encounters.authoring.syntax import Document, parts_of
from encounters.scenario.charts import Quality
from encounters.scenario.loading import read_yaml, shipped_whole
from encounters.scenario.model import DEFAULT

GENERIC = "generic"
HOUSE = {"source": "umpire", "origin": "house"}
_QUALITY_ROLLS = ("1", "2", "3-4", "5", "6")
_NAMING_ARMS = ("arms", "usual_vehicle", "usual_gun")


@cache
def ready_made(name: str) -> Document:
    """One of the files in `ready_made/`. The result is cached, so do not change it."""
    document: Document = read_yaml(Path(__file__).parent / "ready_made" / f"{name}.yaml")
    return document


def army_of(side: Document) -> str:
    """The army that a side's name suggests, or failing that its adjective."""
    for word in (side.get("name"), side.get("adjective")):
        for key, army in ready_made("armies").items():
            if any(re.search(rf"\b{name}s?\b", str(word).casefold()) for name in army["known_as"]):
                return key
    return GENERIC


def as_players(key: str) -> Document:
    """The usual platoon and road, with this army's weapons and leaders' names."""
    army, classic = ready_made("armies")[key], shipped_whole(DEFAULT)
    return {
        "force": re_equipped(ready_made("anywhere")["force"], key),
        "road": classic["road"] | {"leaders": army["leaders"]},
    }


def as_enemy(key: str) -> Document:
    """The printed charts and cards and the usual commanders, with this army's men and weapons."""
    army, classic = ready_made("armies")[key], shipped_whole(DEFAULT)
    fields = {name: re_equipped(classic[name], key) for name in ("enemy", "cards", "hazards", "commanders")}
    fields["enemy"]["quality"] |= HOUSE | {
        "rows": [
            {"roll": roll, "text": f"{troops}, {quality}", "troops": troops, "quality": quality}
            for roll, troops, quality in zip(_QUALITY_ROLLS, army["troops"], get_args(Quality), strict=True)
        ]
    }
    aces, hazards = fields["cards"]["ranks"]["A"], fields["hazards"]
    aces["diamonds"]["title"] = hazards["nebelwerfer"]["name"] = army["barrage"]
    aces["spades"]["title"] = hazards["katyusha"]["name"] = "Short rounds"
    hazards["katyusha"]["rounds"] = "shells"
    return fields | {name: fields[name] | {"origin": "house"} for name in ("cards", "hazards")}


def re_equipped(part: Any, army: str) -> Any:
    """A copy with that army's vehicles and guns, under their own names, and with no other battle's words."""
    words, swaps = ready_made("anywhere")["words"], ready_made("armies")[army]["arms"]
    if isinstance(part, list):
        return [re_equipped(item, army) for item in part]
    if not isinstance(part, dict):
        return words.get(part, part)
    copy = {words.get(key, key): re_equipped(value, army) for key, value in part.items()}
    for field in _NAMING_ARMS:
        if isinstance(old := part.get(field), str):
            copy[field] = swaps.get(old, old)
    if isinstance(part.get("arms"), str) and (copy["arms"] != part["arms"] or part.get("kind") == "tank"):
        name = _stock("arsenal", "arms")[copy["arms"]]["name"]
        copy |= {field: name for field in ("name", "text", "title") if field in part}
    return copy | {"origin": "house"} if "origin" in part and copy != part else copy


def _stock(field: str, part: str) -> Document:
    stock: Document = ready_made("arms")[part] | shipped_whole(DEFAULT)[field][part]
    return stock


def arms_named(whole: Document) -> list[str]:
    named = (part for path, part in parts_of(whole) if isinstance(part, str) and path[-1] in _NAMING_ARMS)
    return list(dict.fromkeys(named))


def with_stock_arms(whole: Document) -> Document:
    """Adds the ready-made arms that a file names without defining them."""
    for field, part in (("arsenal", "arms"), ("battle", "lines")):
        if isinstance(whole.get(field), dict) and isinstance(own := whole[field].get(part), dict):
            stock = _stock(field, part)
            added = {key: stock[key] for key in arms_named(whole) if key in stock and key not in own}
            whole = whole | {field: whole[field] | {part: own | added}}
    return whole
