"""A scenario's scenes, with their choices and results. Every scene is a house rule."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from encounters.core.chart import Chart, Data, Key, Name, Row
from encounters.scenario.charts import Posture, Quality

Stock = Annotated[int, Field(ge=-3, le=3)]
Men = Annotated[int, Field(ge=0, le=12)]


class Enemy(Data):
    name: Name
    arms: str
    figures: int = Field(1, ge=1, le=24)
    quality: Quality
    posture: Posture = "defensive"
    ahead: bool = False
    """If true, it is placed one section nearer the objective than the scene."""


class Result(Data):
    """What happens, in words, and what it changes."""

    text: str = Field(max_length=400)
    merit: int = 0
    losses: Men = 0
    """Men lost by a squad that takes part: one in the section, or else one that met the scene."""
    healed: Men = 0
    """Men who return to the squad that has lost most."""
    recruits: Men = 0
    tank: Literal["lost", "gained"] | None = None
    delayed: bool = False
    """The units that take part lose their next move."""
    guides: int = Field(0, ge=0, le=6)
    shells: Stock = 0
    smoke: Stock = 0
    reserves: Stock = 0
    """In a siege: changes to the artillery calls, the smoke and the stands of replacements."""
    weakens: bool = False
    """In a siege: each wall takes a turn less to breach, and the doors count as a size smaller."""
    hazard: Literal["rubble", "fire", "smoke", "cleared"] | None = None
    mortars: bool = False
    enemy: Enemy | None = None
    nearest_enemy: Literal["surrenders", "unaware", "aggressive"] | None = None


class Later(Result):
    turns: int = Field(ge=1, le=4)
    table: Key | None = None
    """On a road, the result comes `turns` turns into this later stage, wherever the leading squad is."""


class ResultRow(Row, Result):
    later: Later | None = None


class SceneChoice(Data):
    """One choice in a scene. If its result is certain, it has a single outcome with `roll: 1-6`."""

    label: str = Field(max_length=30)
    hint: str = Field(max_length=90)
    """What the players can foresee."""
    outcomes: tuple[ResultRow, ...]

    @property
    def chart(self) -> Chart[ResultRow]:
        return Chart[ResultRow](title=self.label, die=6, rows=self.outcomes, source="umpire", origin="house")

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        # Making the chart checks it for gaps and overlaps.
        self.chart.read(1)
        return self


class Scene(Data):
    title: str = Field(max_length=40)
    text: str = Field(max_length=400)
    choices: tuple[SceneChoice, ...] = Field(min_length=2, max_length=3)
    """The last choice is taken if nobody answers."""
