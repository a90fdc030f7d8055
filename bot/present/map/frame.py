"""What stood on the map in one turn, as it is stored with that turn for the replay.

A frame leaves out the position's words, which may name players. docs/formats.md describes its fields.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from bot.present.map.position import Arrow, Barrage, Counter, Mark, Position, Style, survey_of
from bot.present.voices import voice_of
from encounters.battle.events import Ordered
from encounters.scenario.board import MOST_SECTIONS
from encounters.scenario.charts import MOST_UNITS
from encounters.state.forces import MOST_GROUPS
from encounters.state.model import Campaign
from encounters.state.pieces import Manhole, Strike
from encounters.state.siege import Obstacle

_Figure = Annotated[int, Field(ge=0, le=1000)]
_States = Annotated[tuple[str, ...], Field(max_length=8)]
_Counter = tuple[str, str, Literal["ours", "enemy", "comrades"], str, str, _Figure, _States]
_Arrow = tuple[str, str, str, str]


class Frame(BaseModel):
    model_config = ConfigDict(str_max_length=40, defer_build=True)

    suits: dict[str, str] = Field({}, max_length=MOST_SECTIONS)
    marks: list[tuple[str, Style, str]] = Field([], max_length=10 * MOST_SECTIONS)
    counters: list[_Counter] = Field([], max_length=MOST_UNITS + MOST_GROUPS)
    threats: list[_Arrow] = Field([], max_length=MOST_GROUPS)
    orders: list[_Arrow] = Field([], max_length=MOST_UNITS)
    obstacles: list[Obstacle] = Field([], max_length=13)
    barrages: list[tuple[Strike, tuple[_Figure] | tuple[_Figure, _Figure]]] = Field([], max_length=200)
    manholes: list[Manhole] = Field([], max_length=12)

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(
            suits=position.suits,
            marks=list(dict.fromkeys(mark[:3] for mark in position.marks)),
            counters=[counter[:7] for counter in position.counters],
            threats=[arrow[:4] for arrow in position.threats],
            orders=[arrow[:4] for arrow in position.orders],
            obstacles=[obstacle for obstacle, _ in position.obstacles],
            barrages=[barrage[:2] for barrage in position.barrages],
            manholes=position.manholes,
        )

    def add_orders(self, given: list[Ordered]) -> None:
        """Those of absent players are given only while the turn is resolved, after its frame was taken."""
        homes = {counter[0]: counter[1] for counter in self.counters}
        drawn = {arrow[0] for arrow in self.orders}
        for play in given:
            for unit, order in zip(play.units, play.orders, strict=False):
                if order.target and unit.id not in drawn:
                    section = homes.get(order.target, order.target)
                    self.orders.append((unit.id, order.verb, section, order.target))

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    @property
    def pieces(self) -> int:
        impacts = sum(1 + len(strike.impacts) for strike, _ in self.barrages)
        return len(self.marks) + len(self.counters) + len(self.threats) + len(self.orders) + impacts

    def on_board_of(self, campaign: Campaign) -> Position:
        """Drawing it raises `LookupError` if the board has since lost a section that a force stood in."""
        board, names = campaign.board, {unit.id: unit.name for unit in campaign.units}
        return Position(
            board=board,
            survey=survey_of(campaign),
            colour=campaign.scenario.sides.players.colour,
            measured=voice_of(campaign).measured,
            metric=campaign.settings.units == "cm",
            turn=f"turn {campaign.shown_turn}",
            conditions=[],
            suits=self.suits,
            marks=[Mark(*mark, f"{mark[1]} {mark[2]}") for mark in self.marks],
            counters=[Counter(*counter, names.get(counter[0], counter[0])) for counter in self.counters],
            threats=[Arrow(*arrow, f"{arrow[0]} threatens {arrow[2]}") for arrow in self.threats],
            orders=[Arrow(*arrow, "") for arrow in self.orders if arrow[2] in board.places],
            obstacles=[(obstacle, obstacle.name) for obstacle in self.obstacles],
            barrages=[Barrage(*barrage, "", []) for barrage in self.barrages],
            manholes=self.manholes,
        )
