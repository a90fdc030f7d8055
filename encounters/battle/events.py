"""What happens in a turn, as typed events. The words, the JSON, the report and the replay are made from them.

Events are stored in the journal, so a field is never renamed, and a new one needs a default.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, TypeAdapter
from pydantic_core import core_schema, to_json

from encounters.battle.options import Odds, Play
from encounters.cards.barrages import Barrage
from encounters.cards.draw import Draw
from encounters.cards.hazards import Fire, Rubble
from encounters.cards.scenes import SceneEnded
from encounters.cards.snipers import Shot
from encounters.city.tunnels import Crossing, Travel
from encounters.city.weather import WeatherCheck
from encounters.core.cards import Suit
from encounters.enemy.conduct import Deed
from encounters.road.aftermath import Aftermath
from encounters.scenario.charts import Collapse, Condition
from encounters.scenario.siege import Prize
from encounters.state.base import LONGEST_TEXT, CardCode
from encounters.state.forces import ARMOURED, Action, Force, Group, Order, Unit
from encounters.state.model import Campaign, Outcome

T = TypeVar("T")
_ANYTHING = GetPydanticSchema(lambda *_: core_schema.any_schema())
Unstored = Annotated[T, _ANYTHING, Field(exclude=True, repr=False)]
"""The rules' own result, with all that a table needs to lay it out. A stored event does not have it."""
GONE = cast(Any, None)

Side = Literal["players", "enemy"]
Cause = Literal[
    "fire", "overwatch", "assault", "defence", "shells", "mortar", "rubble", "flames", "wreck", "mines"
]
Fate = Literal["destroyed", "routed", "pinned", "blinded", "shielded", "empty", "struck", "advanced"]


class Fact(BaseModel):
    model_config = ConfigDict(frozen=True, str_max_length=LONGEST_TEXT, defer_build=True)


class Who(Fact):
    """A unit or a group, as it was at that moment."""

    id: str
    name: str
    kind: str
    section: str
    is_unit: bool = False
    player: Unstored[str | None] = None

    @classmethod
    def of(cls, force: Force) -> Self:
        player, is_unit = (force.player, True) if isinstance(force, Unit) else (None, False)
        named = {"id": force.id, "name": force.name, "kind": force.kind, "section": force.section}
        return cls(**named, is_unit=is_unit, player=player)

    @property
    def armoured(self) -> bool:
        return self.kind in ARMOURED

    @property
    def called(self) -> str:
        return self.name if self.is_unit else f"{self.id} {self.name}"


def who(force: Force | None) -> Who | None:
    return Who.of(force) if force else None


# The players' half


class Ordered(Fact):
    """Orders as they stood when the turn ended, with the odds that the players were shown."""

    kind: Literal["ordered"] = "ordered"
    units: list[Who]
    orders: list[Order]
    words: str
    odds: Odds

    @classmethod
    def of(cls, play: Play) -> Self:
        units = list(map(Who.of, play.units))
        return cls(units=units, orders=list(play.orders.values()), words=play.words, odds=play.odds)


class Absent(Fact):
    """The player of these units was silent."""

    kind: Literal["absent"] = "absent"
    units: list[Who]
    stood_in: bool
    player: Unstored[str] = ""


class Scouted(Fact):
    kind: Literal["scouted"] = "scouted"
    section: str
    card: CardCode
    title: str


class SmokeLaid(Fact):
    kind: Literal["smoke"] = "smoke"
    section: str


class GunsCalled(Fact):
    kind: Literal["guns"] = "guns"
    section: str
    answered: bool
    smoke: bool = False


class Collapsed(Fact):
    """A heavy gun has brought a strongpoint down."""

    kind: Literal["collapsed"] = "collapsed"
    group: Who


class Harmed(Fact):
    """All that one force suffered in one side's half of the turn."""

    kind: Literal["harmed"] = "harmed"
    half: Side
    force: Who
    causes: list[tuple[Cause, Who | None]]
    lost: int
    left: int
    """Both are in stands."""
    broke: bool = False
    pinned: bool = False
    suppressed: bool = False

    @property
    def is_fratricide(self) -> bool:
        """The players' units have killed troops of their own side."""
        by_players = any(by and by.is_unit for _, by in self.causes)
        return bool(self.lost) and self.force.kind == "comrades" and by_players


class Worked(Fact):
    """An obstacle was worked on, or shelled."""

    kind: Literal["worked"] = "worked"
    obstacle: str
    between: tuple[str, str]
    work_left: int
    opened: bool


class Moved(Fact):
    kind: Literal["moved"] = "moved"
    unit: Who
    origin: str


class Crossed(Fact):
    """A unit went through a manhole."""

    kind: Literal["crossed"] = "crossed"
    unit: Who
    manhole: str
    going: Literal["down", "up"]
    outcome: Collapse
    killed: int

    @classmethod
    def of(cls, crossing: Crossing) -> Self:
        passage = crossing.passage
        outcome, killed = (passage.row.outcome, passage.harms.count("killed")) if passage else ("clear", 0)
        unit, manhole = Who.of(crossing.unit), crossing.manhole.id
        return cls(unit=unit, manhole=manhole, going=crossing.going, outcome=outcome, killed=killed)


class Rallied(Fact):
    kind: Literal["rallied"] = "rallied"
    unit: Who
    by_card: bool = False
    """A Heart brought them, after both sides had fought."""


class Thwarted(Fact):
    kind: Literal["thwarted"] = "thwarted"
    unit: Who
    reason: str


class CardPlayed(Fact):
    """A card from a player's hand went with this unit's order."""

    kind: Literal["card_played"] = "card_played"
    unit: Who
    card: CardCode


class Provoked(Fact):
    """Comrades have turned on the players."""

    kind: Literal["provoked"] = "provoked"
    group: Who


class PrizeTaken(Fact):
    kind: Literal["prize"] = "prize"
    section: str
    prize: Prize


# The city


class CardTurned(Fact):
    kind: Literal["card"] = "card"
    section: str
    suit: Suit
    card: CardCode | None
    """None while it lies face down."""
    title: str
    text: str = ""
    """The words of a scene, or of a roll on the players' own table."""
    groups: list[Who] = []
    draw: Unstored[Draw] = GONE


class SceneOpened(Fact):
    """A scene was opened by a place or by the story, and not by a card."""

    kind: Literal["scene"] = "scene"
    section: str
    key: str
    title: str


class SceneClosed(Fact):
    kind: Literal["scene_ended"] = "scene_ended"
    title: str
    choice: str | None
    text: str
    ended: Unstored[SceneEnded] = GONE

    @classmethod
    def of(cls, ended: SceneEnded) -> Self:
        return cls(title=ended.title, choice=ended.choice, text=ended.result.text, ended=ended)


class WeatherRolled(Fact):
    """The turn's roll, or one of the scenario's events, has settled the weather."""

    kind: Literal["weather"] = "weather"
    condition: Condition
    changed: bool
    check: Unstored[WeatherCheck] = GONE

    @classmethod
    def of(cls, check: WeatherCheck) -> Self:
        return cls(condition=check.weather.condition, changed=check.changed, check=check)


class HazardRolled(Fact):
    kind: Literal["hazard"] = "hazard"
    section: str | None
    hazard: Literal["rubble", "fire"]
    result: Unstored[Rubble | Fire] = GONE


class SalvoFell(Fact):
    kind: Literal["salvo"] = "salvo"
    section: str | None
    barrage: Unstored[Barrage] = GONE


class Travelled(Fact):
    """A unit's progress underground."""

    kind: Literal["travelled"] = "travelled"
    unit: Who
    travel: Unstored[Travel] = GONE


# The enemy's half


class Sighted(Fact):
    """A strongpoint has come into sight, with its garrison if it has one."""

    kind: Literal["sighted"] = "sighted"
    section: str
    groups: list[Who]
    garrison: Unstored[list[Group]] = GONE

    @classmethod
    def of(cls, section: str, groups: list[Group]) -> Self:
        return cls(section=section, groups=list(map(Who.of, groups)), garrison=groups)


class SniperFired(Fact):
    kind: Literal["sniper"] = "sniper"
    group: Who
    target: Who
    shot: Unstored[Shot] = GONE


class SniperFound(Fact):
    """A search of the objective has found a sniper."""

    kind: Literal["sniper_found"] = "sniper_found"
    group: Who
    team: Unstored[Group] = GONE


class SniperDisclosed(Fact):
    """He was still hidden when the table ended."""

    kind: Literal["sniper_disclosed"] = "sniper_disclosed"
    card: CardCode
    drawn_in: str
    section: str


class Threatened(Fact):
    """A threat that was declared for this turn, and what came of it."""

    kind: Literal["threat"] = "threat"
    group: Who
    action: Action
    section: str
    fate: Fate

    @property
    def stopped(self) -> bool:
        return self.fate not in ("struck", "advanced")


class Ambushed(Fact):
    kind: Literal["ambush"] = "ambush"
    group: Who


class Acted(Fact):
    """What a group did. Its section is where it ended."""

    kind: Literal["acted"] = "acted"
    group: Who
    action: Action
    target: Who | None = None
    deed: Unstored[Deed] = GONE

    @classmethod
    def of(cls, deed: Deed) -> Self:
        return cls(group=Who.of(deed.group), action=deed.action, target=who(deed.target), deed=deed)


class CommanderPlayed(Fact):
    """What came of a play that the commander had announced."""

    kind: Literal["play"] = "play"
    name: str
    does: str
    section: str
    forestalled: bool
    groups: list[Who] = []
    """Those that it brought, strengthened or sent in."""


class Pressed(Fact):
    """At a table: the commander's doctrine or his mines have taken effect."""

    kind: Literal["pressed"] = "pressed"
    how: Literal["dug_in", "shelled", "mined"]
    section: str
    forces: list[Who]


class Recast(Fact):
    """At a table: a group that was already on it has been given miniatures, or has given them up."""

    kind: Literal["recast"] = "recast"
    group: Who
    before: int
    after: int


class Arrived(Fact):
    """A counter-attack has come on to the board."""

    kind: Literal["arrived"] = "arrived"
    group: Who


# Between turns


class Handed(Fact):
    """The unit has a new player."""

    kind: Literal["handed"] = "handed"
    unit: Who


class Taught(Fact):
    """A rule matters for the first time."""

    kind: Literal["lesson"] = "lesson"
    rule: str


class Settled(Fact):
    """An objective has been met, or has failed, for good."""

    kind: Literal["objective"] = "objective"
    task: str
    met: bool
    optional: bool
    merit: int = 0


class TableEnded(Fact):
    kind: Literal["table_ended"] = "table_ended"
    name: str
    taken: bool
    aftermath: Unstored[Aftermath | None] = None
    """What the table cost and earned, if it was a stage of a road."""


class GameEnded(Fact):
    kind: Literal["game_ended"] = "game_ended"
    outcome: Outcome


Event = Annotated[
    Ordered | Absent | Scouted | SmokeLaid | GunsCalled | Collapsed | Harmed | Worked | Moved | Crossed
    | Rallied | Thwarted | Provoked | PrizeTaken | CardTurned | SceneOpened | SceneClosed | WeatherRolled
    | HazardRolled | SalvoFell | Travelled | Sighted | SniperFired | SniperFound | SniperDisclosed
    | Threatened | Ambushed | Acted | Arrived | Handed | Taught | TableEnded | GameEnded
    | Settled | CommanderPlayed | Pressed | Recast | CardPlayed,
    Field(discriminator="kind"),
]  # fmt: skip
E = TypeVar("E", bound=Fact)
_EVENTS = TypeAdapter(list[Event], config=ConfigDict(defer_build=True))


def stored(events: list[Event]) -> list[dict[str, Any]]:
    """The events as JSON values, without their defaults."""
    return [{"kind": e.kind} | _rounded(e.model_dump(mode="json", exclude_defaults=True)) for e in events]


def restored(values: list[dict[str, Any]]) -> list[Event]:
    """Raises `ValidationError` for anything that is no event."""
    return _EVENTS.validate_json(to_json(values), strict=True)


def _rounded(value: Any) -> Any:
    """JSON writers differ over how they spell 1e-05 and 1.0, which would break an export's checksum."""
    if isinstance(value, float):
        value = round(value, 3)
        return int(value) if value.is_integer() else value
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return list(map(_rounded, value)) if isinstance(value, list) else value


@dataclass
class Turn:
    """One turn's events, in the order in which they happened."""

    number: int
    campaign: Campaign
    """The campaign on the board where the turn was played, which the game may since have left."""
    events: list[Event] = field(default_factory=list)

    def add(self, *events: Event) -> None:
        self.events += events

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def thwart(self, unit: Unit, reason: str) -> None:
        self.add(Thwarted(unit=Who.of(unit), reason=reason))

    @property
    def hazards(self) -> list[Rubble | Fire]:
        """Those that were rolled for again, having been found in an earlier turn."""
        return [event.result for event in self.of(HazardRolled)]

    @property
    def draws(self) -> list[Draw]:
        return [event.draw for event in self.of(CardTurned)]

    @property
    def weather(self) -> WeatherCheck | None:
        """The weather that the turn ended with, if it rolled or set any."""
        return next((event.check for event in reversed(self.of(WeatherRolled))), None)

    @property
    def ending(self) -> TableEnded | None:
        return next(iter(self.of(TableEnded)), None)

    @property
    def aftermath(self) -> Aftermath | None:
        return self.ending.aftermath if self.ending else None
