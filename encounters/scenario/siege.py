"""A scenario's plan for a siege, the online game with strongpoints, obstacles and declared intents."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from encounters.core.cards import CARDS
from encounters.core.chart import Data, Key, Name
from encounters.scenario.battle import Difficulty, Post
from encounters.scenario.board import Board, SectionId
from encounters.scenario.charts import Role, Size, Verb
from encounters.scenario.scenes import Scene

MOST_SIEGE_GROUPS = 30
"""Advice weighs every order against every enemy group, so an online siege has no more than this."""

Prize = Literal["guide", "shells", "smoke", "reserves", "howitzer"]
Count = Annotated[int, Field(ge=0, le=20)]
Lesson = Annotated[str, Field(min_length=1, max_length=160)]


USUAL_ROLES: dict[Role, tuple[Verb, ...]] = {
    "command": ("artillery", "rally"),
    "storm": ("storm",),
    "gunners": ("suppress",),
    "sappers": ("breach",),
    "scouts": ("scout",),
    "tank": ("shield",),
    "gun": ("bombard",),
}


class StrongpointPlan(Data):
    does: Name
    """What it does while it holds, as in "sweeps the bridge"."""
    watches: SectionId | None = None
    """The section that it covers by preference."""
    spots: bool = False
    """It calls a barrage on any section outdoors."""
    garrisons: tuple[Post, ...] = Field(min_length=1)
    """The seed picks one of these garrisons."""


class ObstaclePlan(Data):
    """Something across a way, which sappers clear from the first section."""

    name: Name
    between: tuple[SectionId, SectionId]
    stops: Literal["all", "vehicles"] = "all"
    work: tuple[Count, ...] = Field(min_length=1)
    """The seed picks one of these as the turns needed to clear it. 0 means that the obstacle is absent."""


class Doors(Data):
    """The entrance that a heavy gun opens, by rolling on the chart for shelling buildings."""

    between: tuple[SectionId, SectionId]
    sizes: tuple[Size, ...] = Field(min_length=1)
    """The seed picks the size of building that they count as."""
    howitzer_mm: int


class WavePlan(Data):
    turns: tuple[Count, ...] = Field(min_length=1)
    origins: tuple[SectionId, ...] = Field(min_length=1)
    forces: tuple[Post, ...] = Field(min_length=1)
    """The seed picks a turn, an origin and a force."""


class SiegeLevel(Data):
    smoke: Count
    reserves: Count
    """Stands of replacements."""
    manned: Count
    """How many of the strongpoints are manned."""
    waves: Count
    """How many of the counter-attacks come."""
    cellars: Post = ()
    """The force that repeatedly attacks from the lowest floor once the building has been entered."""


class SiegePlan(Data):
    supply: SectionId
    """The supply section. Shells and replacements come only while no enemy holds it."""
    must_hold: bool = False
    """If true, the stage cannot be won while an enemy holds `supply`."""
    deadline: Name
    """The name of the time limit, as in "by nightfall"."""
    strongpoints: dict[SectionId, StrongpointPlan] = Field({}, max_length=8)
    prizes: tuple[Prize, ...] = ()
    """The seed deals these rewards out among the strongpoints."""
    obstacles: tuple[ObstaclePlan, ...] = Field((), max_length=12)
    doors: Doors | None = None
    open_manholes: Count = 0
    """How many of the street's manholes lead under the building."""
    waves: tuple[WavePlan, ...] = Field((), max_length=6)
    levels: dict[Difficulty, SiegeLevel] = Field(min_length=3)
    scenes: dict[SectionId, dict[Key, Scene]] = Field({}, max_length=20)
    """Scenes that belong to a place, and open when it is entered."""
    scenes_met: Count = 0
    """How many of those places have a scene in one game."""
    cards: dict[SectionId, str] = Field({}, max_length=20)
    """Cards that are laid on sections beforehand, such as 10H, and turned in the place of the deck's."""
    lessons: dict[SectionId, Lesson] = Field({}, max_length=20)
    """Advice for the players while their foremost unit is in a section. It replaces the usual rule tips."""

    brisk: bool = False
    """Infantry go two sections through known ground, and a tunnel is passed in one turn."""
    scattered: bool = False
    """The seed spreads the units along the start line."""
    hands: bool = False
    """Each unit holds a playing card, which its player may add to an order."""
    roles: dict[Role, tuple[Verb, ...]] = Field(USUAL_ROLES, max_length=len(USUAL_ROLES))
    """Each role's own orders. A role that is left out has its usual ones."""

    @field_validator("roles")
    @classmethod
    def _with_the_usual(cls, roles: dict[Role, tuple[Verb, ...]]) -> dict[Role, tuple[Verb, ...]]:
        return USUAL_ROLES | roles

    @property
    def barred_ways(self) -> list[tuple[str, str]]:
        return [barrier.between for barrier in (*self.obstacles, self.doors) if barrier]

    def require_fits(self, board: Board) -> None:
        barred = [set(pair) for pair in self.barred_ways]
        for one, other in self.barred_ways:
            if other not in board.exits[one]:
                raise ValueError(f"no way joins {one} and {other}, so nothing can bar it")
            if barred.count({one, other}) > 1:
                raise ValueError(f"an overlap: two obstacles bar the way from {one} to {other}")
        for section, code in self.cards.items():
            if code not in CARDS or CARDS[code].suit != board.suits.get(section):
                raise ValueError(
                    f"the card on {section} must be of that section's suit, and written like 10H"
                )
            if [*self.cards.values()].count(code) > 1:
                raise ValueError(f"an overlap: the card {code} is laid on two sections")
        hall = board.hall if board.floor(board.hall) else None
        if (board.floors or self.doors) and not (hall and board.neighbours(hall)):
            raise ValueError("the building needs a hall: its lowest floor above ground, with a way outdoors")
        if self.doors and (board.floor(self.doors.between[0]) or self.doors.between[1] != hall):
            raise ValueError(f"the doors must lead from a section outdoors to the hall, {hall}")
        outdoors = (self.supply, *(origin for wave in self.waves for origin in wave.origins))
        if inside := next((section for section in outdoors if board.floor(section)), None):
            raise ValueError(f"{inside} is indoors, so neither supplies nor a counter-attack come through it")

    @property
    def named_sections(self) -> list[str]:
        return [
            self.supply,
            *self.strongpoints,
            *self.scenes,
            *self.cards,
            *self.lessons,
            *(point.watches for point in self.strongpoints.values() if point.watches),
            *(section for pair in self.barred_ways for section in pair),
            *(origin for wave in self.waves for origin in wave.origins),
        ]
