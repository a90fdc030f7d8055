"""The players' units and the other groups on the map, with their orders and intents."""

from typing import Any, Literal, Self

from pydantic import ConfigDict, Field

from encounters.core.cards import Card
from encounters.scenario.board import MOST_SECTIONS, SectionId
from encounters.scenario.charts import (
    LONGEST_NAME,
    MOST_FIGURES,
    MOST_UNITS,
    VEHICLES,
    Posture,
    Quality,
    Role,
    Stance,
    TableKind,
    UnitKind,
    Verb,
)
from encounters.scenario.road import Knack
from encounters.state.base import CardCode, Model

MOST_GROUPS = 200
SMOKE_GRENADES, MEN_PER_STAND = 2, 4

Action = Literal[
    "hold", "unaware", "fire", "form_up", "close_in", "fall_back", "surrender", "spot", "move_off", "leave",
    "watch", "attack", "barrage",
]  # fmt: skip
THREATS: tuple[Action, ...] = ("fire", "watch", "attack", "barrage")
MOVES: tuple[Action, ...] = ("close_in", "fall_back", "move_off")
GroupKind = Literal["infantry", "vehicle", "emplacement", "sniper", "spotter", "comrades"]
ARMOURED = (*VEHICLES, "vehicle")
ONE_STAND: tuple[GroupKind, ...] = ("emplacement", "sniper", "spotter")


class Force(Model):
    """Anything with a counter on the map."""

    id: str
    name: str
    kind: str
    section: SectionId
    arms: str
    quality: Quality
    figures: int = Field(ge=0, le=MOST_FIGURES)
    """The number of men, or 1 for a vehicle."""
    started: int = Field(ge=1, le=MOST_FIGURES)
    moved: bool = False
    """Online: it left its cover in its last move."""
    overwatch: bool = False
    suppressed: int = Field(0, ge=0)
    """Online: how many of its stands are suppressed."""

    @property
    def armoured(self) -> bool:
        """It is one vehicle and not a number of men, though a lorry has no armour."""
        return self.kind in ARMOURED

    @property
    def road_bound(self) -> bool:
        return self.armoured or self.kind == "gun"


class Tunnel(Model):
    """A unit's journey underground."""

    exit: str
    """The id of the manhole at which it will come out."""
    since: int


class Order(Model):
    """A player's order, which waits for the turn to resolve."""

    model_config = ConfigDict(frozen=True)

    verb: Verb
    target: str | None = None
    """A section, a group or a manhole, as the verb needs."""
    card: CardCode | None = Field(None, exclude_if=lambda card: card is None)
    """The card from the player's hand that goes with it."""

    def with_card(self, card: str | None) -> "Order":
        return Order(verb=self.verb, target=self.target, card=card)


class Unit(Force):
    """One of the players' units. A destroyed unit stays on the roster with no figures."""

    kind: Literal[UnitKind, TableKind]
    player: str | None = None
    below: Tunnel | None = None
    pinned_until: int = 0
    """It cannot move until this turn has ended."""
    pinned_by: Literal["scene", "tunnel"] | None = Field(None, exclude_if=lambda cause: cause is None)
    order: Order | None = None
    smoke: int = Field(SMOKE_GRENADES, ge=0)
    riding: list[str] = Field([], max_length=MOST_UNITS)
    """The tanks that carry it."""
    role: Role | None = None
    """In a siege, it gives the unit an order of its own."""
    vehicle: str | None = Field(None, min_length=1, max_length=LONGEST_NAME)
    """The name of its vehicle or gun, if the arsenal does not list it."""
    recruited: bool = False
    """A card or a scene brought it."""
    knacks: list[Knack] = Field([], max_length=12)
    """On a road: what its traits and specialists give it on this table."""


class Intent(Model):
    """What a group has decided to do."""

    action: Action
    target: str | None = None
    """A section or a force, as the action needs."""


class GivenOrder(Intent):
    """The order that tabletop players were last given for a group."""

    came_from: SectionId
    ruled_out: list[str] = Field([], max_length=MOST_GROUPS + MOST_SECTIONS)
    """The targets that it cannot see, and the sections that it cannot reach."""


class Group(Force):
    """Enemies, or comrades who are not under the players' command."""

    kind: GroupKind
    card: CardCode | None
    """The card is None if a scene or a garrison brought the group."""
    origin: SectionId | None = None
    """The section whose card brought it."""
    posture: Posture
    readiness: int = Field(9, ge=1, le=10)
    squads: list[int] = Field([], max_length=12)
    officer: bool = False
    stance: Stance | None = None
    arrived: int = 0
    officer_lost: bool = False
    lone_officer: bool = False
    """In tabletop play, its only remaining figure is its officer."""
    shaken: bool = False
    """It has taken losses since it last acted."""
    intent: Intent | None = None
    """Its next action, under rules in which the enemy declares it a turn ahead."""
    given: GivenOrder | None = None
    quarry_of: int | None = Field(None, ge=0, le=5)
    """The place, in the scenario's list, of the objective that asks for its destruction."""
    fortified: bool = False
    """Fire can pin a fortified group, but not destroy it."""
    goal: SectionId | None = None
    """Where a counter-attack is bound."""
    waiting: int = Field(0, ge=0, le=MOST_FIGURES + 1, exclude_if=lambda waiting: not waiting)
    """At a table: how many of its miniatures are not set out, because the players own too few."""

    @classmethod
    def fresh(cls, card: Card | None, section: str, figures: int, **fields: Any) -> Self:
        """A group at full strength. It has no id until `Game.place` gives it one."""
        code = card.code if card else None
        return cls(id="", card=code, section=section, figures=figures, started=figures, **fields)

    @property
    def hostile(self) -> bool:
        return self.stance in (None, "attacking")

    @property
    def miniatures(self) -> int:
        """How many it takes to show the whole group. A vehicle's crew and officer are inside it."""
        return self.figures + (self.officer and not self.armoured)

    @property
    def set_out(self) -> int:
        return max(0, self.miniatures - self.waiting)

    @property
    def is_marker(self) -> bool:
        return bool(self.waiting) and not self.set_out

    @property
    def is_threat(self) -> bool:
        """It has declared something that could do harm."""
        return bool(self.intent and self.intent.action in THREATS)

    @property
    def mobile(self) -> bool:
        return self.kind in ("infantry", "vehicle", "comrades")


def stands_of(force: Force, figures: int | None = None) -> int:
    """How many stands a force has. Online combat counts stands and not men."""
    figures = force.figures if figures is None else figures
    return min(1, figures) if force.kind in ONE_STAND else -(-figures // MEN_PER_STAND)


def has_knack(force: Force, knack: str) -> bool:
    return type(force) is Unit and knack in force.knacks
