"""A battle in another place, or between other armies, inherits its base's rules but not its story."""

from typing import Any

from encounters.authoring.armies import (
    GENERIC,
    HOUSE,
    army_of,
    as_enemy,
    as_players,
    re_equipped,
    ready_made,
)
from encounters.authoring.syntax import Document
from encounters.core.cards import SUITS
from encounters.scenario.loading import shipped_whole
from encounters.scenario.model import DEFAULT, Victory

SIDES = ("players", "enemy")
LEFT_BEHIND = (
    "arsenal", "battle", "cards", "commanders", "comrades", "enemy", "events", "force", "garrison", "grid",
    "hazards", "platoons", "road", "scenes", "sides", "siege", "story", "tabletop_force", "victory",
)  # fmt: skip
"""The fields that can change with the move, unless the file `keeps` them."""


def fields_of(document: Any, *path: str) -> Document:
    """The mapping at a path, or an empty one. A malformed part is left for validation to report."""
    for name in path:
        document = document.get(name) if isinstance(document, dict) else None
    return document if isinstance(document, dict) else {}


def moved(base: Document, home: Document, document: Document) -> Document:
    """What `document` inherits from `base`. `home` is the shipped scenario from which both descend."""
    before = {side: army_of(base["sides"][side]) for side in SIDES}
    chosen = fields_of(document, "armies")
    armies = chosen or {s: army_of(base["sides"][s] | fields_of(document, "sides", s)) for s in SIDES}
    leaves = _is_at(base, home) and not _is_at(base | document, home)
    if not (leaves or chosen or armies != before):
        return base
    changes: Document = {"sides": dict(base["sides"])}
    if leaves or (armies != before and _is_at(base, home)):
        changes |= _without_its_story(base, home, document)
    if leaves:
        changes["grid"] = _plain_grid(base, document)
    if chosen or leaves or armies["enemy"] != before["enemy"]:
        troops = as_enemy(armies["enemy"])
        # What an author's own base has changed is theirs, and stays while the enemy is the same.
        same = armies["enemy"] == before["enemy"]
        changes |= {
            name: part for name, part in troops.items() if not same or base.get(name) == home.get(name)
        }
        changes["arsenal"] = _plain_arsenal(base)
    if chosen or (armies["players"] != before["players"] and "force" not in document):
        changes |= as_players(armies["players"]) | {"tabletop_force": None, "platoons": None}
    for side in SIDES:
        if chosen or armies[side] != before[side]:
            army = ready_made("armies")[armies[side]]
            changes["sides"][side] = army["side"] | (
                {"colour": army["colour"], "anti_tank": None} if side == "players" else {}
            )
    changes = {name: part for name, part in changes.items() if name not in document.get("keeps", ())}
    return {name: part for name, part in (base | changes).items() if part is not None}


def _is_at(document: Document, home: Document) -> bool:
    """Whether the document's setting names the same city as the shipped scenario's."""
    return bool(home["setting"].partition(",")[0].casefold() in str(document.get("setting")).casefold())


def _without_its_story(base: Document, home: Document, document: Document) -> Document:
    anywhere = ready_made("anywhere")
    changes: Document = {"comrades": {"stance": {suit.value: anywhere["friends"] for suit in SUITS}}}
    changes |= {"victory": Victory.plain("the objective").model_dump(), "story": None, "platoons": None}
    keeps_the_board = ("ways" in base and "ways" not in document) or "tables" in base
    if not keeps_the_board or "garrison" in document:
        changes["garrison"] = None
    if not keeps_the_board:
        changes |= {"battle": unmanned(base["battle"]), "events": None, "siege": None}
    elif "siege" in base:
        changes["siege"] = base["siege"] | {"scenes": {}, "lessons": {}, "scenes_met": 0}
    changes = {name: part for name, part in changes.items() if base.get(name) == home.get(name)}
    changes["scenes"] = {
        suit: anywhere["scenes"][suit]
        | {key: scene for key, scene in scenes.items() if scene != home["scenes"][suit].get(key)}
        for suit, scenes in base["scenes"].items()
    }
    return changes


def unmanned(battle: Document) -> Document:
    """The same values for online combat, with nobody on the objective or its floors."""
    levels = {key: level | {"outpost": [], "garrison": []} for key, level in battle["levels"].items()}
    return battle | {"levels": levels}


def _plain_grid(base: Document, document: Document) -> Document:
    """A grid's objective has floors only if the file puts somebody on them."""
    levels = fields_of(document, "battle", "levels")
    manned = "floors" in fields_of(document, "garrison") or any(
        "garrison" in fields_of(levels, k) for k in levels
    )
    return HOUSE | {
        "districts": ready_made("anywhere")["districts"],
        "streets": shipped_whole(DEFAULT)["grid"]["streets"],
        "floors": base["grid"].get("floors", []) if manned else [],
    }


def _plain_arsenal(base: Document) -> Document:
    """Both sides carry the same small arms, so their names must suit either."""
    arms = shipped_whole(DEFAULT)["arsenal"]["arms"] | base["arsenal"]["arms"]
    return HOUSE | {"arms": re_equipped(arms, GENERIC), "wide_tracked": "the vehicles that had them"}
