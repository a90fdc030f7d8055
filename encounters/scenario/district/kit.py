"""The parts that districts are made from. Each is a file beside this one, and all are house rules."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import Field

from encounters.core.cards import Suit
from encounters.core.chart import Data, Key, Name
from encounters.scenario.board import Terrain
from encounters.scenario.objectives import Mission

Document = dict[str, Any]
"""Part of a scenario file. It is checked when the finished scenario is."""


class Piece(Data):
    """What stands in one section."""

    names: tuple[Name, ...]
    """Each `{}` is filled with a word that no other section of the board uses."""
    ground: Terrain
    lies: Literal["on_road", "off_road"] | None = None
    """With None, it is placed only where something asks for it by its key."""
    model: str
    """What to put on a real table."""
    scenery: tuple[Document, ...] = ()
    """Its points are measured from the section's centre."""
    line: Literal["water", "railway"] | None = None
    """This crosses the whole board, just in front of the piece's column."""
    joins: Literal["roads", "paths"] | None = None
    """No border of it is closed. With `roads`, vehicles can cross them all."""
    lookout: bool = False
    """It sees, and is seen from, every section two steps away."""
    manhole: bool = False
    obstacle: Document | None = None
    """It bars one way in."""
    post: Document | None = None
    """The strongpoint that it may be."""
    scene: Document | None = None


class MissionPlan(Data):
    column: int
    """Where the objective lies, counting the start line as 0."""
    at: tuple[Key, ...]
    """The pieces that the objective may be."""
    suits: tuple[Suit, Suit, Suit, Suit]
    """One for each column beyond the start line."""
    summary: str
    victory: dict[str, str]
    objectives: tuple[Document, ...]
    """The seed picks one."""
    second: Document | None = None
    """Another objective of the same kind, which must be met too, in the column before the first."""
    charges: tuple[Document, ...] = ()
    """The units that may have to be escorted."""
    assaults: tuple[Document, ...] = ()
    """In a defence, the events that bring the enemy in from beyond the objective."""
    on_the_road: dict[int, Document] = Field({})
    """Events that happen on the main road, by column."""
    levels: Document
    stocks: Document
    """The siege's levels."""
    garrison: tuple[Document, ...] = ()
    """The objective's defenders at a real table."""


class Complication(Data):
    warning: str
    """What the players are told beforehand."""
    turns: tuple[int, ...]
    where: Literal["flank", "middle"] | None = None
    event: Document


class Words(Data):
    stems: tuple[str, ...]
    endings: tuple[str, ...]
    streets: tuple[str, ...]


class Kit(Data):
    pieces: dict[Key, Piece]
    missions: dict[Mission, MissionPlan]
    complications: tuple[Complication, ...]
    words: Words


@cache
def kit() -> Kit:
    files = Path(__file__).parent.glob("*.yaml")
    return Kit.model_validate({file.stem: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in files})
