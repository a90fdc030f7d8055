"""Every table of the game, read from `data/` and checked as a whole."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Self, get_args

import yaml
from pydantic import BaseModel, model_validator

from encounters import schema
from encounters.battle_schema import Battle, Difficulty
from encounters.cards import SUITS, Card
from encounters.chart import Data, Sourced
from encounters.scene_schema import Enemy, Scene

DATA = Path(__file__).parent / "data"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# The rules name these directly, and not through a chart.
_NAMED_ARMS = ("tiger_ii", "lmg", "hmg", "sniper_rifle", "pistols", "smgs")


class Rulebook(Data):
    """Each field is the file of that name."""

    sources: dict[str, schema.Source]
    cards: schema.Cards
    germans: schema.Germans
    arsenal: schema.Arsenal
    roster: schema.Roster
    comrades: schema.Comrades
    hazards: schema.Hazards
    weather: schema.WeatherRules
    underground: schema.Underground
    buildings: schema.Buildings
    battle: Battle
    places: schema.Places
    scenes: schema.BySuit[dict[str, Scene]]

    @cached_property
    def scene_by_key(self) -> dict[str, Scene]:
        return {key: scene for scenes in self.scenes.values() for key, scene in scenes.items()}

    def entry(self, card: Card) -> schema.CardEntry:
        return self.cards.ranks[card.rank][card.suit]

    def arms(self, key: str) -> schema.Arms:
        return self.arsenal.arms[key]

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        parts = list(walk(self))
        _require("source", [part.source for part in parts if isinstance(part, Sourced)], self.sources)
        carriers = (schema.ArmsRow, schema.RosterLine, Enemy)
        _require("arms", [part.arms for part in parts if isinstance(part, carriers)], self.arsenal.arms)
        _require("arms", _NAMED_ARMS, self.arsenal.arms)
        _require("data line", self.arsenal.arms, self.battle.lines)
        _require("difficulty", get_args(Difficulty), self.battle.levels)
        _require("quality", get_args(schema.Quality), self.germans.grades.troops)
        _require("season", get_args(schema.Season), self.weather.by_season)
        _require("weather", get_args(schema.Condition), self.weather.effects)
        if len(self.scene_by_key) < sum(map(len, self.scenes.values())):
            raise ValueError("an overlap: two scenes share a key")
        return self


def walk(node: Any) -> Iterator[BaseModel]:
    """A model and every model inside it."""
    if isinstance(node, BaseModel):
        yield node
        node = dict(node)
    if isinstance(node, dict | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from walk(child)


def _require(what: str, wanted: Any, defined: Any) -> None:
    if missing := sorted(set(wanted) - set(defined)):
        raise ValueError(f"a dangling reference: no {what} called {', '.join(missing)}")


def load_rulebook(folder: Path = DATA) -> Rulebook:
    def read(path: Path) -> Any:
        return yaml.load(path.read_text(encoding="utf-8"), _LOADER)

    files = {path.stem: read(path) for path in folder.glob("*.yaml")}
    files["scenes"] = {suit: read(folder / "scenes" / f"{suit}.yaml") for suit in SUITS}
    return Rulebook.model_validate(files)


RULES = load_rulebook()
