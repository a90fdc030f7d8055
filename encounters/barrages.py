"""Mortars, the Nebelwerfer and the Katyusha, measured from the centre of a section."""

from dataclasses import dataclass
from typing import Literal

from encounters.cards import Card
from encounters.dice import Stream
from encounters.game import Game
from encounters.location import Location, roll_location
from encounters.rulebook import RULES
from encounters.schema import Salvo
from encounters.state import Group

Launcher = Literal["mortars", "nebelwerfer"]


@dataclass(frozen=True)
class Impact:
    inches: int
    clock: int


@dataclass(frozen=True)
class Spotter:
    location: Location
    group: Group | None
    salvos: int | None
    """Told only in a loose draw, where the players run him themselves."""


@dataclass
class Barrage:
    launcher: Launcher
    section: str | None
    impacts: list[Impact]
    spotter: Spotter | None = None

    @property
    def weapon(self) -> Salvo:
        return RULES.hazards.mortars if self.launcher == "mortars" else RULES.hazards.nebelwerfer


@dataclass(frozen=True)
class Katyusha:
    section: str | None
    clock: int


def fire_salvo(launcher: Launcher, dice: Stream, section: str | None) -> Barrage:
    barrage = Barrage(launcher, section, [])
    for shot in range(1, barrage.weapon.shots + 1):
        inches = dice.roll(f"impact {shot} distance", 6, count=barrage.weapon.scatter_dice).total
        barrage.impacts.append(Impact(inches, dice.roll(f"impact {shot} direction", 12).total))
    return barrage


def meet_mortars(game: Game, card: Card, dice: Stream, section: str | None) -> Barrage:
    barrage = fire_salvo("mortars", dice, section)
    if not dice.on(RULES.hazards.spotter, "spotter").yes:
        return barrage
    location = roll_location(game.campaign, dice, section)
    if location.section is None:
        barrage.spotter = Spotter(location, None, dice.roll("further salvos", 6).total)
        return barrage
    group = Group(
        id="",
        kind="spotter",
        name="Mortar spotter",
        arms="pistols",
        figures=1,
        started=1,
        section=location.section,
        card=card.code,
        quality="seasoned",
        posture="passive",
    )
    barrage.spotter = Spotter(location, game.place(group), None)
    game.secrets.salvos[group.id] = game.dice.secret("salvos").roll("further salvos", 6).total
    return barrage


def meet_nebelwerfer(game: Game, card: Card, dice: Stream, section: str | None) -> Barrage:
    return fire_salvo("nebelwerfer", dice, section)


def meet_katyusha(game: Game, card: Card, dice: Stream, section: str | None) -> Katyusha:
    return Katyusha(section, dice.roll("direction", 12).total)
