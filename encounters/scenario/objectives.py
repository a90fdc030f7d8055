"""What a battle is fought for, and what happens in it whatever the cards bring, as data."""

from typing import Literal, Self

from pydantic import Field, model_validator

from encounters.core.chart import Data
from encounters.scenario.battle import Post
from encounters.scenario.board import SectionId
from encounters.scenario.charts import MOST_UNITS, Condition
from encounters.scenario.scenes import Result

Mission = Literal["take", "hold", "exit", "escort", "destroy"]
LAST_TURN = 60
_OWN_FIELD = {"hold": "until", "exit": "units", "escort": "unit", "destroy": "force"}


class Objective(Data):
    kind: Mission = Field(description="What must be done")
    section: SectionId = Field(description="Where it is done. For `destroy`, where the target begins")
    until: int | None = Field(None, ge=1, le=LAST_TURN, description="For `hold`: the last turn to be held")
    units: int | None = Field(None, ge=1, le=MOST_UNITS, description="For `exit`: how many must get there")
    unit: str | None = Field(
        None, description="For `escort`: the id of the unit in `force` that must get there"
    )
    force: Post = Field((), description="For `destroy`: the enemy groups that must be destroyed")
    pursued: bool = Field(
        False,
        exclude_if=lambda pursued: not pursued,
        description="The commander makes no last stand on it, and sends those troops after the players",
    )
    optional: bool = Field(False, description="The battle can be won without it")
    merit: int = Field(2, ge=0, le=10, description="What an optional objective pays")

    @model_validator(mode="after")
    def _has_its_own_field(self) -> Self:
        for kind, name in _OWN_FIELD.items():
            if self.kind == kind and not getattr(self, name):
                raise ValueError(f"an objective of the kind {kind} needs `{name}`")
            if self.kind != kind and getattr(self, name):
                raise ValueError(f"`{name}` belongs only to an objective of the kind {kind}")
        return self


class Incident(Result):
    """One of a scenario's `events`. It happens once, and can do whatever a scene's result can."""

    title: str = Field(max_length=40, description="Its heading in the report")
    turn: int | None = Field(None, ge=1, le=LAST_TURN, description="It happens at the end of this turn")
    entered: SectionId | None = Field(None, description="Or else, when a unit first stands in this section")
    section: SectionId | None = Field(
        None, description="Where it happens. Unless given, at the leading squad"
    )
    troops: Post = Field((), description="Enemy groups that arrive there")
    weather: Condition | None = Field(None, description="The weather turns to this")
    night: bool | None = Field(None, description="Night falls or, if false, day breaks")

    @model_validator(mode="after")
    def _has_one_trigger(self) -> Self:
        if bool(self.turn) == bool(self.entered):
            raise ValueError("an event needs either `turn` or `entered`, and not both")
        return self

    @property
    def named_sections(self) -> list[str]:
        return [section for section in (self.entered, self.section) if section]
