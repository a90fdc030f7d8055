"""The cards that bring Germans: squads, armour and emplacements."""

import re
from dataclasses import dataclass, field

from encounters.board import folded
from encounters.cards import Card, Suit
from encounters.dice import Stream
from encounters.errors import Refusal, quoted
from encounters.game import Game
from encounters.location import Location, roll_location
from encounters.rulebook import RULES
from encounters.schema import CardEntry, QualityRow, ReadinessRow
from encounters.state import Campaign, Group, GroupKind
from encounters.tables.rolling import TableRoll

CHARTS = RULES.germans
WOUNDED_ON = 6
LONGEST_OWN_NAME = 40
# The data lines for what a channel's own table names, if the arsenal does not know it.
STAND_IN_VEHICLE, STAND_IN_GUN = "panzer_iv", "pak_40"


@dataclass
class Germans:
    quality: QualityRow
    readiness: int
    squads: list[int] = field(default_factory=list)
    weapons: str | None = None
    vehicle: str | None = None
    stands_in_for: str | None = None
    """The vehicle that was rolled, when the players own no model of it."""
    emplaced: str | None = None
    location: Location | None = None
    """None for an emplacement, which stands in the entered section."""
    officer: bool | None = None
    wounded: int = 0
    """Of the dead and disabled, those who can still fight."""
    officer_wounded: bool = False
    groups: list[Group] = field(default_factory=list)
    own: TableRoll | None = None
    """The roll on the channel's own table that named the vehicle or the gun."""

    def name_of(self, arms: str) -> str:
        name = (self.own and self.own.answer) or RULES.arms(arms).name
        return name if len(name) <= LONGEST_OWN_NAME else name[: LONGEST_OWN_NAME - 1].rstrip() + "…"

    @property
    def state(self) -> ReadinessRow:
        return CHARTS.readiness.read(self.readiness)

    @property
    def disabled(self) -> bool:
        return self.state.posture == "disabled"


def readiness_bonus(campaign: Campaign, suit: Suit, entered: int) -> int:
    return suit.level * (2 if campaign.settings.readiness == "printed" else 1) + entered


def final_readiness(face: int, bonus: int) -> int:
    """A natural roll for the dead and disabled stands whatever the bonus."""
    if CHARTS.readiness.read(face).posture == "disabled":
        return face
    return min(face + bonus, CHARTS.readiness.die)


def meet_mobile(game: Game, card: Card, dice: Stream, section: str | None) -> Germans:
    entry = RULES.entry(card)
    own = game.roll_own("armour", dice) if entry.kind == "armour" else None
    vehicle = (
        _line_for(own, STAND_IN_VEHICLE, "tank", "self_propelled") if own else _roll_vehicle(entry, dice)
    )
    squads = [dice.roll(f"squad {n + 1}", 6, count=2).total for n in range(entry.squads)]
    location = roll_location(game.campaign, dice, section)
    quality = dice.on(CHARTS.quality, "quality", card.suit.level)
    officer = dice.on(CHARTS.officer, "officer").yes
    readiness = _roll_readiness(game.campaign, card, dice)
    met = Germans(quality, readiness, squads, vehicle=vehicle, location=location, officer=officer, own=own)
    if vehicle and not own and (owned := _nearest_owned(game.campaign, vehicle)) != vehicle:
        met.vehicle, met.stands_in_for = owned, vehicle
    if met.disabled and squads:
        met.wounded = _roll_wounded(dice, "wounded", sum(squads))
        met.officer_wounded = officer and bool(_roll_wounded(dice, "officer wounded", 1))
    if squads:
        met.weapons = dice.on(CHARTS.weapons, "weapons", card.suit.level).arms
    if location.section:
        _deploy(game, card, met, location.section)
    return met


def meet_emplacement(game: Game, card: Card, dice: Stream, section: str | None) -> Germans:
    quality = dice.on(CHARTS.quality, "quality", card.suit.level)
    met = Germans(quality, _roll_readiness(game.campaign, card, dice))
    kind = RULES.entry(card).kind
    if kind != "gun":
        met.emplaced = kind
    elif own := game.roll_own("guns", dice):
        met.own, met.emplaced = own, _line_for(own, STAND_IN_GUN, "gun")
    else:
        met.emplaced = dice.on(CHARTS.guns, "gun", int(card.suit is Suit.SPADES)).arms
    if met.disabled:
        met.wounded = _roll_wounded(dice, "wounded", RULES.arms(met.emplaced).crew)
    if section:
        _deploy(game, card, met, section)
    return met


def _roll_vehicle(entry: CardEntry, dice: Stream) -> str | None:
    if entry.kind != "armour":
        return "tiger_ii" if entry.kind == "tiger_ii" else None
    is_tank = dice.on(CHARTS.armour, "armour type").chart == "tanks"
    return dice.on(CHARTS.tanks if is_tank else CHARTS.self_propelled, "vehicle").arms


def _line_for(own: TableRoll, stand_in: str, *kinds: str) -> str:
    known = {folded(arms.name): key for key, arms in RULES.arsenal.arms.items() if arms.kind in kinds}
    return known.get(folded(own.answer), stand_in)


def _nearest_owned(campaign: Campaign, vehicle: str) -> str:
    """The same sort of vehicle if there is one, and then the closest in weight."""
    wanted = RULES.arms(vehicle)
    return min(
        campaign.settings.models or [vehicle],
        key=lambda key: (RULES.arms(key).kind != wanted.kind, abs(RULES.arms(key).tonnes - wanted.tonnes)),
    )


def parse_models(text: str) -> list[str]:
    """The vehicles named in a list. `all` names none, which lifts the limit."""
    rows = (*CHARTS.tanks.rows, *CHARTS.self_propelled.rows)
    names = {key: RULES.arms(key).name for key in [*(row.arms for row in rows), "tiger_ii"]}
    spellings = {folded(name): key for key, name in names.items()} | {
        "panzer3": "panzer_iii", "panzer4": "panzer_iv", "jagdpanzer4": "jagdpanzer_iv", "stugiii": "stug",
        "tiger": "tiger_i", "tiger1": "tiger_i", "tiger2": "tiger_ii", "kingtiger": "tiger_ii",
    }  # fmt: skip
    typed = [] if folded(text) == "all" else [part for part in re.split("[,;]", text) if part.strip()]
    for part in typed:
        if folded(part) not in spellings:
            known = ", ".join(names.values())
            raise Refusal(
                f"No card brings {quoted(part)}. List your models with commas, from: {known}; or all."
            )
    return list(dict.fromkeys(spellings[folded(part)] for part in typed))


def _roll_readiness(campaign: Campaign, card: Card, dice: Stream) -> int:
    roll = dice.roll("readiness", CHARTS.readiness.die)
    bonus = readiness_bonus(campaign, card.suit, len(campaign.entered))
    final = final_readiness(roll.total, bonus)
    row = CHARTS.readiness.read(final)
    roll.modifier, roll.reading = 0 if row.posture == "disabled" else bonus, row.text
    return final


def _roll_wounded(dice: Stream, label: str, figures: int) -> int:
    roll = dice.roll(label, 6, count=figures)
    wounded = roll.faces.count(WOUNDED_ON)
    roll.reading = f"{wounded} can still fight"
    return wounded


def _deploy(game: Game, card: Card, met: Germans, section: str) -> None:
    def place(kind: GroupKind, name: str, arms: str, figures: int, officer: bool = False) -> None:
        group = Group(
            id="",
            kind=kind,
            name=name,
            arms=arms,
            figures=figures,
            started=figures,
            officer=officer,
            squads=met.squads if kind == "infantry" and not met.disabled else [],
            section=section,
            card=card.code,
            quality=met.quality.quality,
            readiness=met.readiness,
            posture=met.state.posture,
        )
        met.groups.append(game.place(group))

    if met.vehicle and not met.disabled:
        place("vehicle", met.name_of(met.vehicle), met.vehicle, 1, bool(met.officer) and not met.squads)
    if met.weapons and not met.disabled:
        place("infantry", met.quality.troops, met.weapons, sum(met.squads), bool(met.officer))
    elif met.weapons and (survivors := met.wounded + met.officer_wounded):
        place("infantry", f"Wounded {met.quality.troops}", met.weapons, survivors)
    if met.emplaced:
        weapon = RULES.arms(met.emplaced)
        name = met.name_of(met.emplaced) if weapon.kind == "gun" else f"{met.emplaced.upper()} bunker"
        if crew := met.wounded if met.disabled else weapon.crew:
            place("emplacement", name, met.emplaced, crew)
