"""/aid squad: the Operation Squad FAQ. VT is the rating on a model's profile."""

from pydantic import Field

from bot.app.options import OwnDice
from bot.commands.aids import Aid, Ruling
from encounters.core.dice import Stream
from encounters.state.pieces import Weather

STRATEGY_ON = 11


class Strategy(Aid):
    """Roll to fire at other than the priority target."""

    path = "aid squad strategy"
    vt: int = Field(ge=0, le=20, description="The firer's VT")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        passed = dice.roll("strategy", 6, count=2, modifier=self.vt).total >= STRATEGY_ON
        verdict = "Fire at the chosen target" if passed else "Action lost: mark him Turn Over"
        working = f"2d6 + VT needs {STRATEGY_ON}. The target may not be Hidden."
        return Ruling(verdict, [working], {"success": passed})


class Throwback(Aid):
    """Try to throw a grenade back.

    Dice: the thrower's two, then the defender's.
    """

    path = "aid squad throwback"
    thrower: int = Field(ge=0, le=20, description="VT of the man who threw it first")
    defender: int = Field(ge=0, le=20, description="VT of the man throwing it back")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        thrown = dice.roll("thrower", 6, count=2, modifier=self.thrower).total
        returned = dice.roll("defender", 6, count=2, modifier=self.defender).total
        winner, loser = ("thrower", "defender") if thrown >= returned else ("defender", "thrower")
        working = [
            "2d6 + VT each; a tie goes to the thrower. The try is the defender's Fire Action.",
            f"No Aim Test: centre an A5 burst on the {loser} and roll to hit.",
        ]
        return Ruling(f"It explodes on the {loser}", working, {"winner": winner})


class Driving(Aid):
    """Drive over a wall or through ruins."""

    path = "aid squad driving"
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        passed = dice.roll("driving", 6).total > 1
        working = "Only a 1 immobilises it."
        return Ruling("It gets through" if passed else "Immobilised", [working], {"success": passed})


class Runaway(Aid):
    """Move a vehicle that is out of control."""

    path = "aid squad runaway"
    die_count: int = Field(ge=1, le=2, description="One die or two, as page 13 of the Vehicles manual says")
    reversing: bool = Field(False, description="Its last move was in reverse")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        cm = dice.roll("distance", 6, count=self.die_count).total
        way = "back" if self.reversing else "ahead"
        working = "It keeps the direction of its last move. For a crash, see page 13 of the Vehicles manual."
        return Ruling(f"{cm} cm straight {way}", [working], {"cm": cm, "direction": way})


class Fixed(Aid):
    """Move a Fixed Position weapon alone."""

    path = "aid squad fixed"
    movement: int = Field(ge=1, le=100, description="The model's move, in cm")
    assisted: bool = Field(False, description="An assistant is adjacent")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        if self.assisted:
            cm, working = self.movement, "No roll with an assistant adjacent."
        else:
            cm = max(0, self.movement - dice.roll("movement lost", 6).total)
            working = f"Alone: {self.movement} cm − d6."
        return Ruling(f"Move up to {cm} cm" if cm else "He gets nowhere", [working], {"cm": cm})
