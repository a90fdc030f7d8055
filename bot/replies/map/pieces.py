"""What each counter says, whatever room there is to say it in."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.replies.map.lettering import printable
from bot.replies.words import men
from encounters.rulebook import RULES
from encounters.state import Campaign, Group, Unit

Shape = Literal["unit", "below", "german", "comrades", "hostile"]
Symbol = Literal["infantry", "armour", "command", "emplacement", "sniper", "spotter"]

MARKS = {
    "aggressive": "▼",
    "attacking": "▼",
    "defensive": "■",
    "passive": "◇",
    "unaware": "z",
    "disabled": "✚",
    "cautious": "!",
    "friendly": "✓",
}
_PRINTED_NAMES = {"Command squad": "HQ", "Command tank": "Cmd"}
_SHORTEST = {"Jagdpanzer IV": "JPz IV", "Jagdpanther": "Jagdpanth.", "Sniper and spotter": "Snipers"}


@dataclass(frozen=True)
class Piece:
    shape: Shape
    symbol: Symbol | None = None
    id: str = ""
    names: tuple[str, ...] = ("",)
    """From the longest to the shortest."""
    strength: str = ""
    posture: str = ""
    detail: str = ""
    """A second line, for a counter with room for one."""
    stands_for: tuple["Piece", ...] = ()
    """The counters that a "+N" replaces."""


def posture_of(group: Group) -> str:
    return group.stance.partition("_")[0] if group.stance else group.posture


def pieces_in(campaign: Campaign, section: str) -> tuple[list[Piece], list[Piece]]:
    """The groups, enemies first, and the players' units."""
    groups = sorted(campaign.groups_in(section), key=lambda group: not group.hostile)
    units = [unit for unit in campaign.living if unit.section == section]
    return [_group(group) for group in groups], [_unit(unit, campaign.living) for unit in units]


def _group(group: Group) -> Piece:
    shape: Shape = "german" if group.stance is None else "hostile" if group.hostile else "comrades"
    symbol: Symbol = "armour" if group.armoured else "infantry"
    if group.kind in ("emplacement", "sniper", "spotter"):
        symbol = group.kind
    name, posture = printable(group.name), posture_of(group)
    short = name.replace("Panzergrenadiers", "Pz.Gren.").replace("grenadiers", "gren.")
    names = (name, short, _SHORTEST.get(name) or re.sub(r"^\d+ mm |(?<=^Wounded) .*", "", short))
    if group.armoured:
        return Piece(shape, symbol, group.id, names, "", posture, posture)
    detail = f"{men(group.figures)}, {posture}"
    return Piece(shape, symbol, group.id, names, str(group.figures), posture, detail)


def _unit(unit: Unit, roster: list[Unit]) -> Piece:
    symbol: Symbol = "armour" if unit.armoured else "command" if unit.kind == "command" else "infantry"
    name = printable(unit.name) or unit.id
    names = (name, _PRINTED_NAMES.get(name) or _telling_word(unit, roster))
    strength = "" if unit.armoured else str(unit.figures)
    detail = RULES.arms(unit.arms).name if unit.armoured else men(unit.figures)
    detail += f", to {unit.below.exit}" if unit.below else ""
    return Piece("below" if unit.below else "unit", symbol, "", names, strength, detail=detail)


def _telling_word(unit: Unit, roster: list[Unit]) -> str:
    """The first word of its name that no other unit with the same symbol has."""
    peers = (other for other in roster if other is not unit and other.kind == unit.kind)
    taken = {word for other in peers for word in other.name.split()}
    words = [word for word in printable(unit.name).split() if word not in taken]
    short_id = unit.id.replace("squad", "Sq").replace("tank", "Tk")
    return next((word for word in words if word.casefold() not in ("the", "a")), short_id)
