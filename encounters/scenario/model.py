"""A scenario: everything that makes one battle differ from another."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter

from encounters.core.cards import Card, Suit
from encounters.core.chart import Data, Key, Name
from encounters.scenario import charts
from encounters.scenario.battle import Battle, Difficulty, Level
from encounters.scenario.board import (
    MOST_SECTIONS,
    SECTION_INCHES,
    Board,
    Grid,
    Place,
    Scenery,
    SectionId,
    Way,
)
from encounters.scenario.commanders import HIGHEST_GRADE, Commander, Grade, Handicap, Platoon, Sentence
from encounters.scenario.grid import USUAL_GRID, GridNames, grid_board, named
from encounters.scenario.objectives import Incident, Mission, Objective
from encounters.scenario.own_models import own_model
from encounters.scenario.road import MOST_STAGES, MOST_TABLES, Few, Fork, RoadRules
from encounters.scenario.scenes import Scene
from encounters.scenario.siege import SiegePlan
from encounters.scenario.soundness import require_sound
from encounters.scenario.tabletop import Conversion, Garrison

DEFAULT = "classic"
ModeName = Literal["tabletop", "online"]
MOST_BOARDS = 16


class Side(Data):
    name: Name
    """The name is plural, as in "the Reds"."""
    adjective: Name
    anti_tank: Name | None = None
    """The infantry's anti-tank weapon, with its article, as in "a rocket launcher"."""


class Players(Side):
    colour: Literal["red", "green", "brown"] = "red"
    """The colour of their counters on the map."""


class Sides(Data):
    players: Players
    enemy: Side


class Victory(Data):
    """The wording that describes the objective, victory and defeat."""

    prize: Name
    """The objective's name, as in "… is taken"."""
    mission: Sentence
    """The players' mission, shown if the objective has floors."""
    won: Sentence
    too_late: Sentence
    no_infantry: Sentence
    flag: Name | None = None
    """What an online victory raises on the objective's roof."""

    @classmethod
    def plain(cls, prize: str) -> Self:
        """Default wording for an objective that has none of its own."""
        return cls(
            prize=prize,
            mission=f"Put infantry on the top floor of {prize}",
            won="The firing dies away.",
            too_late="Time has run out.",
            no_infantry="No infantry is left.",
        )


class Renamed(Data):
    """A change to one square of a grid."""

    name: Name


class Battlefield(Data):
    """What differs from one stage of a road to the next.

    It has a board of its own if it gives `ways`. Otherwise the board is a grid, of the players' size.
    """

    name: Name
    summary: Sentence
    victory: Victory
    sections: dict[SectionId, Place | Renamed] = Field({}, max_length=MOST_SECTIONS)
    ways: tuple[Way, ...] = ()
    sight: tuple[tuple[SectionId, SectionId], ...] = ()
    scenery: Scenery = ()
    start: SectionId | None = None
    objective: SectionId | None = None
    objectives: tuple[Objective, ...] = Field((), max_length=6)
    """What wins the battle. With none listed, it is won by taking `objective`."""
    events: tuple[Incident, ...] = Field((), max_length=12)
    """Troops, shells, night or weather that come on a turn, or when a section is entered."""
    suit: Suit | None = None
    """On a grid, this gives every section one suit and that district's names. By default the suits vary."""
    layout: tuple[Sentence, ...] = Field((), max_length=6)
    """How to lay the ground out on a real table."""
    garrison: Garrison | None = None
    """On the tabletop, defenders who are there whatever the cards bring."""
    siege: SiegePlan | None = None
    """If this is given, the online game uses the siege rules. Otherwise it uses the skirmish rules."""
    story: dict[Key, Scene] = Field({}, max_length=12)
    """The seed picks one of these scenes, which opens after the first card is turned."""


class Stage(Battlefield):
    """One battle of a road, which files call a table. A file gives only what differs from its scenario."""

    levels: dict[Difficulty, Level]
    board_of: Key | None = Field(None, description="Another table, whose board and story this one borrows")
    then: Fork | None = Field(None, description="Where the road goes on. Unless given, to the next written")
    merit: Few | None = Field(None, description="What winning it pays, in place of the road's `merit`")
    regains: Few = Field(0, description="The turns of delay that winning it makes good")


class Scenario(Battlefield):
    format: Literal["umpire-scenario"]
    version: Literal[1]
    id: Key
    setting: Name
    modes: tuple[ModeName, ...] = Field(min_length=1)
    sides: Sides
    season: charts.Season | None = None
    settings: dict[Key, int | str | tuple[str, ...]] = Field({})
    """What a new game takes unless its players choose otherwise."""
    grid: GridNames
    tables: dict[Key, Stage] = Field({}, max_length=MOST_TABLES)
    """The stages of a road. They are fought in the order written, unless a table's `then` forks it."""
    road: RoadRules | None = None

    force: charts.Roster
    tabletop_force: charts.Roster | None = None
    """The force for tabletop play, if `force` suits only the online game."""
    platoons: dict[Key, Platoon] = Field({}, max_length=5)
    """In a siege, the players choose one before the first turn. The first is the usual one."""
    commanders: dict[Key, Commander] = Field({}, max_length=12)
    commanded: tuple[ModeName, ...] = ()
    """The modes in which the seed picks a commander, if the players name none."""
    missions: tuple[Mission, ...] = Field((), max_length=5)
    """If any are listed, each game's seed lays out a new district, with one of these as its mission."""
    grades: tuple[Grade, ...] = Field((), max_length=HIGHEST_GRADE)
    cards: charts.Cards
    enemy: charts.EnemyCharts
    arsenal: charts.Arsenal
    comrades: charts.ComradeCharts
    hazards: charts.Hazards
    weather: charts.WeatherRules
    underground: charts.Underground
    buildings: charts.Buildings
    conversions: dict[Key, Conversion] = Field({}, max_length=20)
    battle: Battle
    scenes: charts.BySuit[Annotated[dict[Key, Scene], Field(min_length=1)]]
    sources: dict[Key, charts.Source]

    def __deepcopy__(self, memo: Any = None) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle as JSON, because pickle cannot look up the generic chart classes by name.
        return Scenario.model_validate_json, (self.model_dump_json(),)

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    @classmethod
    def from_stored(cls, text: bytes) -> Self:
        """Load a stored scenario with its original digest, so new fields do not detach it from its scores."""
        scenario = cls.model_validate_json(text)
        vars(scenario)["digest"] = hashlib.sha256(text).hexdigest()
        return scenario

    @cached_property
    def stages(self) -> tuple["Scenario", ...]:
        """Each stage of a road as a complete scenario. It is empty unless this is a road."""
        return tuple(self._stage(key, table) for key, table in self.tables.items())

    @cached_property
    def stage_by_key(self) -> dict[str, "Scenario"]:
        return dict(zip(self.tables, self.stages, strict=True))

    def ways_on(self, key: str, won: bool) -> tuple[str, ...]:
        """The stages that may follow this one. The first is taken if nobody chooses."""
        if fork := self.tables[key].then:
            return fork.won if won else fork.lost or fork.won
        keys = tuple(self.tables)
        return keys[keys.index(key) + 1 :][:1]

    @cached_property
    def legs(self) -> tuple[tuple[str, ...], ...]:
        """The stages that can be fought first, second and so on. It stops one past the limit."""
        legs, leg = list[tuple[str, ...]](), tuple(self.tables)[:1]
        while leg and len(legs) <= MOST_STAGES:
            legs.append(leg)
            onward = (way for key in leg for won in (True, False) for way in self.ways_on(key, won))
            leg = tuple(dict.fromkeys(onward))
        return tuple(legs)

    def _stage(self, key: str, table: Stage) -> "Scenario":
        fields = {
            name: getattr(table if name in Battlefield.model_fields else self, name)
            for name in Scenario.model_fields
        }
        fields |= {"tables": {}, "battle": self.battle.model_copy(update={"levels": table.levels})}
        if table.ways != self.ways:
            start_line = [
                s for s, place in table.sections.items() if isinstance(place, Place) and not place.suit
            ]
            for name, force in self.forces.items():
                fields[name] = force.deployed_within(start_line if table.ways else [])
        try:
            if "online" in self.modes and not table.siege:
                raise ValueError("online, every table of a road needs a siege")
            return Scenario.model_construct(**fields)
        except ValueError as fault:
            raise ValueError(f"in the table {key}, {fault}") from None

    @cached_property
    def scene_by_key(self) -> dict[str, Scene]:
        return {key: scene for scenes in self.scene_sets for key, scene in scenes.items()}

    @property
    def scene_sets(self) -> list[dict[str, Scene]]:
        return [*self.scenes.values(), self.story, *(self.siege.scenes.values() if self.siege else ())]

    @cached_property
    def handicaps(self) -> tuple[Handicap, ...]:
        """What each grade adds in this battle. A defence has no time limit to shorten."""
        is_defence = {goal.kind for goal in self.objectives if not goal.optional} == {"hold"}
        return tuple(grade.in_defence or grade if is_defence else grade for grade in self.grades)

    def entry(self, card: Card) -> charts.CardEntry:
        return self.cards.ranks[card.rank][card.suit]

    @property
    def forces(self) -> dict[str, charts.Roster]:
        """Its one or two forces, by the names of their fields."""
        return {"force": self.force} | (
            {"tabletop_force": self.tabletop_force} if self.tabletop_force else {}
        )

    def force_for(self, mode: ModeName) -> charts.Roster:
        return self.tabletop_force if self.tabletop_force and mode == "tabletop" else self.force

    def arms(self, key: str) -> charts.Arms:
        return self.arsenal.arms.get(key) or own_model(key)

    @cached_property
    def board(self) -> Callable[..., Board]:
        """A cached `_lay_board`, because the rules ask for the board very often."""
        return lru_cache(MOST_BOARDS)(self._lay_board)

    def _lay_board(
        self,
        columns: int,
        rows: int,
        only_suit: Suit | None,
        indoors: bool,
        inches: int = SECTION_INCHES,
        objective: str | None = None,
        names: tuple[tuple[str, str], ...] = (),
    ) -> Board:
        if self.ways:
            return replace(self.own_board(indoors).renamed(dict(names)), inches=inches)
        to_take = (goal.section for goal in self.objectives if goal.kind == "take" and not goal.optional)
        objective = objective or next(to_take, self.objective)
        board = grid_board(self.grid, Grid(columns, rows), only_suit or self.suit, indoors, objective)
        if only_suit is None:
            board = replace(board, district=self.name)
        last_table = only_suit in (None, Suit.SPADES)
        given = {section: place.name for section, place in self.sections.items() if last_table} | dict(names)
        return replace(named(board, given, self.grid.streets), inches=inches)

    @cached_property
    def usual_board(self) -> Board:
        """The board of a game with default settings."""
        size = [self.settings.get(name, usual) for name, usual in USUAL_GRID._asdict().items()]
        # A file may give a number as text, like 08.
        return self.board(*TypeAdapter(Grid).validate_python(size), None, False)

    @property
    def floors_at_a_table(self) -> bool:
        return bool(self.ways and self.garrison and self.garrison.floors)

    def own_board(self, indoors: bool) -> Board:
        assert self.start
        assert self.objective
        places = {
            section: place
            for section, place in self.sections.items()
            if isinstance(place, Place) and (indoors or not place.floor)
        }
        ways = tuple(way for way in self.ways if set(way.between) <= places.keys())
        sight = frozenset(map(frozenset, self.sight))
        return Board(self.name, places, ways, sight, self.start, self.objective)

    def model_post_init(self, context: Any) -> None:
        # A pydantic validator would run again for every state that is given this scenario, so check here.
        require_sound(self)
