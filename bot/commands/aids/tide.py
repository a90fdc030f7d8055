"""/aid tide: the special rules of a Tide of Iron scenario. None of them rolls."""

import math
from typing import Literal

from pydantic import Field

from bot.commands.aids import Aid, Ruling
from bot.present.reply import HOUSE
from encounters.core.dice import Stream
from encounters.core.errors import Refusal
from encounters.core.words import count
from encounters.state.pieces import Weather

CONCUSSIVE = 3
TRUCK_HEXES_A_POINT = 2
REINFORCED_AFTER = 6


class Jagdpanzer(Aid):
    """Give a Jagdpanzer's firepower, armour and movement by damage."""

    path = "aid tide jagdpanzer"
    firepower: int = Field(ge=1, le=50, description="Its printed firepower")
    damage: Literal["none", "light", "heavy"] = Field("none", description="None if left out")
    moving: bool = Field(False, description="Fire and Move, or firing as it turns")
    armour: int | None = Field(None, ge=0, le=20, description="Its printed armour")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        light, heavy = self.damage == "light", self.damage == "heavy"
        if heavy and self.moving:
            raise Refusal("A heavily damaged Jagdpanzer cannot move or turn. Leave out moving.")
        firepower = math.ceil(self.firepower / 2) if heavy else max(0, self.firepower - self.moving - light)
        armour = None if self.armour is None else max(0, self.armour - (light or heavy))
        costs = (", −1 moving" if self.moving else "") + (", −1 light damage" if light else "")
        working = [
            f"Firepower {self.firepower}{', halved and rounded up' if heavy else costs or ', unchanged'}.",
            "Armour is unchanged." if self.damage == "none" else "Armour −1.",
            "It cannot move or turn." if heavy else "It may move, or spend an action to turn one hex side.",
            f"It fires only in Op Fire{'' if heavy else ' or Fire and Move'}, in a lane three hexes wide.",
            "A tank pit gives it +1 cover.",
        ]
        verdict = f"Firepower {firepower}" + (f", armour {armour}" if armour is not None else "")
        return Ruling(verdict, working, {"firepower": firepower, "armour": armour, "can_move": not heavy})


class Firefly(Aid):
    """Give a Sherman Firefly's range and firepower."""

    path = "aid tide firefly"
    target: Literal["infantry", "vehicle", "building"] = Field(
        description="Building means a squad in a building or pillbox"
    )

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        reach, firepower = (8, 12) if self.target == "vehicle" else (5, 5)
        concussive = ""
        if self.target == "building":
            concussive = f"Against infantry {reach} and {firepower}, each +{CONCUSSIVE} concussive."
            reach, firepower = reach + CONCUSSIVE, firepower + CONCUSSIVE
        working = [
            concussive,
            f"The scenario's figures are taken to include the Firefly's +2 range and firepower.{HOUSE}",
            "Movement 4, armour 4.",
        ]
        return Ruling(
            f"Range {reach}, firepower {firepower}", working, {"range": reach, "firepower": firepower}
        )


class Move(Aid):
    """Work out towing and truck movement."""

    path = "aid tide move"
    vehicle: Literal["truck", "tank", "other"] = Field(description="What moves")
    movement: int = Field(ge=1, le=20, description="Its movement points")
    towing: bool = Field(False, description="It tows an Allied anti-tank gun")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        if self.towing and self.vehicle == "tank":
            raise Refusal("A tank cannot tow a gun. Any other vehicle can.")
        points = self.movement - self.towing
        hexes = points * TRUCK_HEXES_A_POINT if self.vehicle == "truck" else None
        working = [
            f"{self.movement} − 1 for towing." if self.towing else "Nothing is towed.",
            f"Along a connected road a truck pays ½ a hex, not ⅓. Elsewhere it pays as usual.{HOUSE}"
            if hexes is not None
            else "",
            "Hooking or unhooking takes a fresh squad in the hex, and fatigues it and the gun. "
            "The gun acts from the round after it is unhooked."
            if self.towing
            else "",
        ]
        verdict = count(points, "movement point") + (f": {hexes} road hexes" if hexes is not None else "")
        return Ruling(verdict, working, {"movement": points, "road_hexes": hexes})


class Wire(Aid):
    """Give the firepower of a unit in razor wire."""

    path = "aid tide wire"
    side: Literal["german", "allied"] = Field(description="Who fires")
    firepower: int = Field(ge=1, le=50, description="Its usual firepower")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        if self.side == "german":
            firepower, working = self.firepower, "Germans lose nothing in wire."
        else:
            firepower = math.ceil(self.firepower / 2)
            rounded = f", rounded up{HOUSE}" if self.firepower % 2 else ""
            working = f"Allies in wire get half of {self.firepower}{rounded}."
        return Ruling(f"Firepower {firepower}", [working], {"firepower": firepower})


class Reinforcements(Aid):
    """See if British reinforcements are due."""

    path = "aid tide reinforcements"
    round: int = Field(ge=1, le=20, description="The round being played")
    controlled: bool = Field(description="The British hold the western road hex")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        after = REINFORCED_AFTER
        due = self.controlled and self.round > after
        working = [
            f"They come after round {after}, so from round {after + 1}. This is round {self.round}.",
            f"The British {'' if self.controlled else 'must '}hold their entry: "
            "the western road hex at maps 43A and 46A.",
        ]
        return Ruling("Reinforcements are due" if due else "No reinforcements", working, {"due": due})
