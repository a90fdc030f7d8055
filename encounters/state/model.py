"""A game's state: the campaign, which is all that its players may know, and its secrets."""

from functools import cache
from typing import Any, Literal

from pydantic import ConfigDict, Field, field_validator, model_validator

from encounters.core.cards import SUITS, Suit
from encounters.core.chart import Key, Name
from encounters.scenario.board import MOST_SECTIONS, Board, SectionId
from encounters.scenario.charts import MOST_UNITS, Roster, Season
from encounters.scenario.commanders import Commander, Doctrine, Platoon
from encounters.scenario.loading import shipped, shipped_ids
from encounters.scenario.model import Scenario, Victory
from encounters.scenario.objectives import Objective
from encounters.scenario.road import MOST_STAGES
from encounters.state.base import MOST_PLAYERS, CardCode, Model
from encounters.state.command import Command
from encounters.state.forces import MOST_GROUPS, Force, Group, Order, Unit
from encounters.state.pieces import Building, Deck, Manhole, OpenScene, Section, Strike, Weather
from encounters.state.road import RoadState, StageNumber
from encounters.state.secrets import Secrets
from encounters.state.settings import Settings
from encounters.state.siege import SiegeState
from encounters.state.upgrades import STATE_VERSION, upgraded

MISSES_BEFORE_STAND_IN = 2

Outcome = Literal["victory", "defeat"]
Unranked = Literal[
    "dice", "undo", "import", "export", "tabletop", "scenes", "advice", "practice", "late", "opposed"
]


@cache
def _taking(section: str) -> tuple[Objective, ...]:
    return (Objective(kind="take", section=section),)


class Credit(Model):
    """What one player's units have done."""

    led: int = 0
    """Sections that they were among the first to enter."""
    hits: int = 0
    """Stands and vehicles that the enemy lost to attacks in which they took part."""
    lost: int = 0
    """Stands and vehicles that they lost."""


class Fought(Model):
    """The final position of a stage of a road, kept for its map in the report."""

    taken: bool
    began: int = Field(ge=1)
    ended: int = Field(ge=1)
    sections: dict[SectionId, Section] = Field(max_length=MOST_SECTIONS)
    units: list[Unit] = Field(max_length=MOST_UNITS)
    groups: list[Group] = Field(max_length=MOST_GROUPS)
    manholes: list[Manhole] = Field(max_length=12)
    siege: SiegeState | None
    settled: dict[int, Literal["met", "failed"]] = Field({}, max_length=6)
    night: bool = False

    @classmethod
    def of(cls, campaign: "Campaign", taken: bool) -> "Fought":
        unclaimed: dict[str, Any] = {"player": None, "order": None, "knacks": []}
        return cls(
            taken=taken,
            began=campaign.table_began,
            ended=campaign.turn - 1,
            sections=campaign.sections,
            units=[unit.model_copy(update=unclaimed) for unit in campaign.units],
            groups=[group.model_copy(update={"intent": None, "given": None}) for group in campaign.groups],
            manholes=campaign.manholes,
            settled=campaign.settled,
            night=campaign.night,
            siege=campaign.siege and campaign.siege.model_copy(update={"waves": [], "taught": []}),
        )


class Plea(Model):
    """A request for support against a group. It lapses with its turn."""

    turn: int
    unit: str
    """One of the asker's units, so that the request names no person."""
    group: str


class Seats(Model):
    """Who plays, and where each of them is in the turn."""

    host: str
    players: dict[str, str] = Field({}, max_length=MOST_PLAYERS)
    """The names of those who have joined, by their ids."""
    game_master: str | None = None
    enemy: str | None = None
    """Online: the one of the players who sits in the enemy commander's seat, and has no units."""
    ready: list[str] = Field([], max_length=100)
    """Online: the players who have given all their orders."""
    acted: list[str] = Field([], max_length=100)
    """Online: the players who have given an order, or been ready, this turn."""
    late: list[str] = Field([], max_length=MOST_PLAYERS, exclude=True)
    """Online: the players who missed the deadline. This is not stored, and lasts only for the turn."""
    missed: dict[str, int] = Field({}, max_length=MOST_PLAYERS)
    """Online: the deadlines that a player has let pass since they last acted."""
    handed_over: dict[str, Order | None] = Field({}, max_length=MOST_UNITS)
    """Online: the orders that units had when a newcomer took them this turn, by their ids."""
    requests: list[Plea] = Field([], max_length=MOST_GROUPS)

    @property
    def attackers(self) -> list[str]:
        return [player for player in self.players if player != self.enemy]


class Record(Model):
    """What the game has been so far, and whether its score counts."""

    seed_hash: str
    seed: str | None = None
    """The seed is set here only when the game ends."""
    unranked: Unranked | None = None
    """Why its score cannot be compared with others."""
    week: str | None = Field(None, pattern=r"^[0-9]{4}-W[0-9]{2}$")
    """The ISO week, if this is a weekly challenge. Its seed then stays secret after the game."""
    own_scenes: bool = False
    """A scene came from the channel's own random table, which makes the game unranked."""
    credits: dict[str, Credit] = Field({}, max_length=MOST_PLAYERS)
    fought: list[Fought] = Field([], max_length=MOST_STAGES - 1)


class Position(Model):
    """The battle as it stands on the board, without the people who play it."""

    model_config = ConfigDict(serialize_by_alias=True)

    whole: Scenario = Field(repr=False, alias="scenario")
    """The scenario that the game began with, whatever has become of its file."""
    settings: Settings
    loose: bool = False
    """This game was created only to hold casual draws and rolls, so a new one may replace it."""
    objective: SectionId | None = None
    names: dict[SectionId, Name] = Field({}, max_length=MOST_SECTIONS)
    """The objective and the section names that the players chose for their table."""
    table: int = Field(1, ge=1, le=MOST_STAGES)
    turn: int = Field(1, ge=1)
    decks: dict[Suit, Deck] = Field(default_factory=lambda: {suit: Deck() for suit in SUITS})
    sections: dict[SectionId, Section] = Field({}, max_length=MOST_SECTIONS)
    owed: list[SectionId] = Field([], max_length=MOST_SECTIONS)
    """The sections that have been entered but have not had their cards yet."""
    scouted: dict[SectionId, CardCode] = Field({}, max_length=MOST_SECTIONS)
    """Cards that have been seen, and wait for their sections to be entered."""
    units: list[Unit] = Field([], max_length=MOST_UNITS)
    groups: list[Group] = Field([], max_length=MOST_GROUPS)
    groups_met: int = 0
    weather: Weather | None = None
    season: Season | None = None
    """The previous stage's season, which the next stage keeps."""
    weather_rolled: bool = False
    """Someone rolled the weather during this turn."""
    scenes_met: list[str] = Field([], max_length=500)
    scenes: list[OpenScene] = Field([], max_length=100)
    merit: int = 0
    """The points earned in scenes and, on a road, by winning stages."""
    guides: int = 0
    """Passages through a manhole that a scene has made safe."""
    manholes: list[Manhole] = Field([], max_length=12)
    strikes: list[Strike] = Field([], max_length=200)
    buildings: list[Building] = Field([], max_length=40)
    table_began: int = 1
    """The turn on which this stage began."""
    groups_cleared: int = 0
    standing: dict[str, Order] = Field({}, max_length=MOST_UNITS)
    """Online: last turn's orders that a unit keeps up when its player is silent, by its id."""
    marches: dict[str, SectionId] = Field({}, max_length=MOST_UNITS)
    """Online: the distant section that a unit is bound for, by its id."""
    artillery_used: int = 0
    siege: SiegeState | None = None
    mustered: int | None = Field(None, ge=0)
    """The players' strength when play began, to which a tabletop garrison is scaled."""
    posts_seen: list[SectionId] = Field([], max_length=MOST_SECTIONS)
    """The strongpoints, and the objective, whose garrisons have been revealed."""
    road: RoadState | None = None
    route: dict[StageNumber, Key] = Field({}, max_length=MOST_STAGES)
    """The stage that a road's fork led to, by its number. A road with no forks needs none."""
    command: Command | None = None
    settled: dict[int, Literal["met", "failed"]] = Field({}, max_length=6)
    """The objectives that have been decided for good, by their places in the scenario's list."""
    happened: list[int] = Field([], max_length=12)
    """The places of the scenario's events that have happened."""
    night: bool = False
    outcome: Outcome | None = None

    @field_validator("whole", mode="before")
    @classmethod
    def _by_name(cls, scenario: Any) -> Any:
        return shipped(scenario) if isinstance(scenario, str) and scenario in shipped_ids() else scenario

    @property
    def scenario(self) -> Scenario:
        """The scenario of the current stage."""
        whole = self.whole
        return whole.stage_by_key[self.stage_key(self.table)] if whole.tables else whole

    def stage_key(self, table: int) -> str:
        return self.route.get(table) or self.whole.legs[table - 1][0]

    @property
    def tables(self) -> int:
        return len(self.whole.legs) or (len(SUITS) if self.settings.format == "campaign" else 1)

    @property
    def on_last_stage(self) -> bool:
        return self.table == self.tables

    @property
    def in_earlier_district(self) -> bool:
        """Whether this is one of the three districts that a campaign puts before the scenario's own."""
        return self.settings.format == "campaign" and self.table < len(SUITS)

    @property
    def halted(self) -> bool:
        return bool(self.road and self.road.halt) and not self.over

    @property
    def board(self) -> Board:
        settings = self.settings
        if settings.mode == "online" and settings.format != "campaign":
            # The rules ask for this board thousands of times in a turn.
            return self.scenario.board(settings.columns, settings.rows, None, True)
        only_suit = SUITS[self.table - 1] if settings.format == "campaign" else None
        indoors = settings.mode == "online" and only_suit in (None, Suit.SPADES)
        shape = settings.columns, settings.rows, only_suit, indoors or self.scenario.floors_at_a_table
        if settings.mode == "online":
            return self.scenario.board(*shape)
        return self.scenario.board(*shape, settings.section_size, self.objective, tuple(self.names.items()))

    @property
    def victory(self) -> Victory:
        """The scenario's victory wording, or default wording if the players changed the objective."""
        board, usual = self.board, self.scenario.usual_board
        prize = board.names[board.objective]
        if self.in_earlier_district or prize == usual.names[usual.objective]:
            return self.scenario.victory
        return Victory.plain(prize)

    @property
    def objectives(self) -> tuple[Objective, ...]:
        """An objective that the players have moved replaces those that the scenario lists."""
        listed = () if self.objective else self.scenario.objectives
        return listed or _taking(self.board.objective)

    def vehicle_of(self, unit: Unit) -> str:
        return unit.vehicle or self.scenario.arms(unit.arms).name

    @property
    def force(self) -> Roster:
        """The scenario's starting roster for this mode."""
        force = self.scenario.force_for(self.settings.mode)
        if not self.platoon:
            return force
        # Every platoon starts in the same sections, so that trying each in turn sights no more strongpoints.
        placed = {
            key: line.model_copy(update={"section": force.units[key].section if key in force.units else None})
            for key, line in self.platoon.units.items()
        }
        units = {self.platoon.ids.get(key, key): line for key, line in (force.units | placed).items()}
        # Recruits copy the usual force, whose units the platoon may have replaced with another kind.
        patterns = {"new_squad": force.pattern("infantry"), "new_tank": force.pattern("tank")}
        return force.model_copy(update={"units": units, **patterns})

    def usual_id(self, unit: Unit) -> str:
        """The id of its place in the force, which is the same in every platoon."""
        ids = self.platoon.ids if self.platoon else {}
        return next((usual for usual, own in ids.items() if own == unit.id), unit.id)

    @property
    def platoon_id(self) -> str | None:
        platoons = self.scenario.platoons if self.online and self.scenario.siege else {}
        return self.settings.platoon if self.settings.platoon in platoons else next(iter(platoons), None)

    @property
    def platoon(self) -> Platoon | None:
        return self.scenario.platoons.get(self.platoon_id or "")

    @property
    def commander(self) -> Commander | None:
        return self.scenario.commanders[self.command.commander] if self.command else None

    def faces(self, doctrine: Doctrine) -> bool:
        return bool(self.commander and self.commander.doctrine == doctrine)

    def handicap(
        self, what: Literal["turns", "manned", "shells", "smoke", "reserves", "sooner", "men"]
    ) -> int:
        """The sum over the commander's grades."""
        grades = self.whole.handicaps[: self.settings.grade] if self.command else ()
        return sum(getattr(grade, what) for grade in grades)

    def board_for(self, force: Force) -> Board:
        """The board with the ways that this force can take."""
        return self.board.roads if force.road_bound else self.board

    @property
    def online(self) -> bool:
        return self.settings.mode == "online"

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def shown_turn(self) -> int:
        """The current turn or, once the game is over, the last turn that was played."""
        return max(1, self.turn - 1) if self.over else self.turn

    @property
    def entered(self) -> set[str]:
        return {*self.sections, *self.owed}

    @property
    def on_surface(self) -> list[Unit]:
        return [unit for unit in self.units if unit.figures and not unit.below]

    @property
    def living(self) -> list[Unit]:
        return [unit for unit in self.units if unit.figures]

    @property
    def enemies(self) -> list[Group]:
        return [group for group in self.groups if group.hostile]

    def units_in(self, section: str) -> list[Unit]:
        return [unit for unit in self.units if unit.section == section and unit.figures and not unit.below]

    def enemies_in(self, section: str) -> list[Group]:
        return [group for group in self.groups if group.section == section and group.hostile]

    def group(self, key: str | None) -> Group | None:
        """The group with this id, if it has any figures left."""
        for group in self.groups:
            if group.id == key and group.figures:
                return group
        return None

    def enemy(self, key: str | None) -> Group | None:
        group = self.group(key)
        return group if group and group.hostile else None

    def groups_in(self, section: str) -> list[Group]:
        return [group for group in self.groups if group.section == section]


class Campaign(Position):
    """All that is public. Every public reply, map and suggestion is made from this alone."""

    seats: Seats
    record: Record

    @property
    def ranked(self) -> bool:
        return self.online and not (self.record.unranked or self.record.own_scenes)

    def is_away(self, player: str) -> bool:
        """Whether the player has missed so many deadlines that a simulated player takes their turns."""
        return self.seats.missed.get(player, 0) >= MISSES_BEFORE_STAND_IN

    def as_left(self, table: int) -> "Campaign":
        """An earlier stage of a road, as it stood when it ended."""
        fought = self.record.fought[table - 1]
        kept = {name: part for name, part in fought if name in Position.model_fields}
        cleared: dict[str, Any] = {
            name: [] for name in ("owed", "strikes", "scenes", "buildings", "posts_seen")
        }
        cleared |= {name: {} for name in ("scouted", "marches", "standing", "names")}
        cleared |= dict.fromkeys(("objective", "road", "command"))
        cleared["record"] = self.record.model_copy(update={"fought": []})
        cleared["seats"] = self.seats.model_copy(update={"handed_over": {}})
        ending = {"table": table, "table_began": fought.began, "turn": fought.ended + 1}
        outcome = {"outcome": "victory" if fought.taken else "defeat"}
        return self.model_copy(update=kept | cleared | ending | outcome)


class State(Model):
    version: int = STATE_VERSION
    campaign: Campaign
    secrets: Secrets

    @model_validator(mode="before")
    @classmethod
    def _upgrade(cls, state: Any) -> Any:
        return upgraded(state)
