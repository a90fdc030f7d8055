"""A game's set-up as a scenario file, which says only what differs from a shipped one.

For a road, only the stage in play is saved.
"""

import hashlib
import json
import re
import unicodedata
from typing import Any, get_args

from encounters.authoring.elsewhere import LEFT_BEHIND, moved
from encounters.authoring.syntax import Document
from encounters.scenario.charts import RosterLine, TableKind
from encounters.scenario.loading import replaced_fields, shipped, shipped_ids, shipped_whole
from encounters.scenario.model import Scenario, Victory
from encounters.state.forces import Unit
from encounters.state.model import Campaign
from encounters.state.settings import Settings

_HEAD = {"format", "version", "id", "name", "summary"}


def id_for(name: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    key = "_".join(re.findall("[a-z0-9]+", plain))
    # Names in other alphabets, and long ones, must not all come to the same id.
    if not key or len(key) > 30 or any(c.isalnum() and not c.isascii() for c in plain):
        key = f"{key[:20]}_{hashlib.sha256(plain.encode()).hexdigest()[:6]}".lstrip("_")
    return key if key[0].isalpha() else f"s_{key}"


def saved(campaign: Campaign, name: str) -> Document:
    wanted, own = _set_up(campaign), campaign.scenario.id
    single_battles = [key for key in shipped_ids() if "tables" not in shipped_whole(key)]
    bases = [own] if own in single_battles else single_battles
    changes = min((_changes(key, wanted, campaign) for key in bases), key=lambda c: len(json.dumps(c)))
    return {"format": "umpire-scenario", "version": 1, "id": id_for(name), "name": name} | changes


def _changes(base: str, wanted: Document, campaign: Campaign) -> Document:
    changes = _difference(_fields(shipped(base)), wanted)
    # The default victory texts are made again from the objective's name on import, so they are left out.
    if campaign.victory == Victory.plain(campaign.victory.prize):
        changes.pop("victory", None)
    elif "victory" in changes:
        changes["victory"] |= wanted["victory"]
    changes |= {name: wanted[name] for name in replaced_fields(changes) if name in wanted}
    if changes.get("garrison") and "online" in campaign.scenario.modes:
        # Unless the levels are written out, an import would replace their outposts with the garrison.
        changes.setdefault("battle", {})["levels"] = wanted["battle"]["levels"]
    if moved(shipped_whole(base), shipped_whole(base), changes) is not shipped_whole(base):
        # The differences are from the base as it is, so an import must leave nothing of it behind.
        changes["keeps"] = list(LEFT_BEHIND)
    if "ways" in changes:
        # A siege belongs to its board, so it is written out whole.
        changes |= {"siege": wanted.get("siege"), "replaces": ["siege"]}
    return {"extends": base} | changes


def _fields(scenario: Scenario) -> Document:
    return scenario.model_dump(mode="json", exclude_defaults=True, exclude=_HEAD)


def _difference(base: Document, wanted: Document) -> Document:
    changes: Document = {key: None for key in base if key not in wanted}
    for key, value in wanted.items():
        if value != (before := base.get(key)):
            both = isinstance(before, dict) and isinstance(value, dict)
            changes[key] = _difference(base[key], value) if both else value
    return changes


def _set_up(campaign: Campaign) -> Document:
    scenario, fields = campaign.scenario, _fields(campaign.scenario)
    # A saved district keeps its ground.
    fields.pop("missions", None)
    usual = Settings(mode=scenario.modes[0])
    fields["settings"] = {name: value for name, value in campaign.settings if value != getattr(usual, name)}
    if not scenario.ways and (campaign.objective or scenario.objective):
        fields["objective"] = campaign.board.objective
    if not campaign.in_earlier_district:
        for section, name in campaign.names.items():
            fields.setdefault("sections", {}).setdefault(section, {})["name"] = name
    part = "tabletop_force" if campaign.force is scenario.tabletop_force else "force"
    force = fields[part]
    if part == "force" and any(unit.kind in get_args(TableKind) for unit in campaign.units):
        # Online play cannot use these kinds, so it keeps the scenario's own force.
        patterns = {"new_squad": "infantry", "new_tank": "tank"}
        force = fields["tabletop_force"] = force | {
            name: campaign.force.pattern(kind).model_dump(mode="json", exclude_defaults=True)
            for name, kind in patterns.items()
        }
    lines = {campaign.usual_id(u): _line(campaign, u) for u in campaign.units if not u.recruited}
    if platoon := campaign.platoon:
        # The saved settings name the platoon, which brings its own units again.
        lines = force["units"] | {key: line for key, line in lines.items() if key not in platoon.units}
    force["units"] = lines
    return {name: value for name, value in fields.items() if value != {}}


def _line(campaign: Campaign, unit: Unit) -> dict[str, Any]:
    """The unit as a line of the roster, at its starting strength."""
    line = RosterLine(
        figures=unit.started,
        **unit.model_dump(include={"name", "kind", "arms", "quality", "vehicle", "role"}),
    )
    if before := campaign.force.units.get(unit.id):
        alike = (before.figures, before.arms, before.vehicle) == (line.figures, line.arms, line.vehicle)
        line = line.model_copy(update={"section": before.section, "make_up": before.make_up if alike else ""})
    return line.model_dump(mode="json", exclude_defaults=True)
