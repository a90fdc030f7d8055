"""/aid berlin: Operation Overlord, Berlin 1945."""

import math
import re
from typing import Annotated, Literal

from pydantic import Field

from bot.app.options import OwnDice
from bot.commands.aids import Aid, Ruling
from bot.present.reply import HOUSE
from bot.present.words import men, signed
from encounters.city.weather import sticks, stuck_on
from encounters.core.dice import Stream
from encounters.core.errors import Refusal, quoted
from encounters.core.words import count
from encounters.scenario.charts import Condition, Size
from encounters.scenario.loading import shipped
from encounters.state.pieces import Weather

BURST_MODIFIER = {3: -5, 5: 0, 8: 3, 10: 5}
SCATTER_CM = 4
RELOAD_MEN = RELOAD_TURNS = 3
FUEL_FITTED_ON, FUEL_EXPLODES_ON = 7, 5
MOLOTOV_MODIFIER = -3
BASIC_CARDS, HALF_DECK = 7, 20
# The least width and length of each size of building, in centimetres.
ONE_FLOOR: dict[Size, tuple[int, int]] = {"medium": (10, 15), "large": (20, 25), "enormous": (30, 40)}
TWO_FLOORS: dict[Size, tuple[int, int]] = {"medium": (10, 12), "large": (15, 20), "enormous": (20, 25)}

_BASIC_GAME = "Operation Overlord: Normandy 1944"
Ground = Literal["firm", "mud", "snow", "snowstorm", "ice"]
StatedGround = Annotated[Ground | None, Field(description="In place of the campaign's weather")]


def _weather(ground: Ground | None, in_play: Weather | None) -> Weather | None:
    if ground is None:
        return in_play
    falling: dict[Ground, Condition] = {"snow": "snow", "snowstorm": "snowstorm"}
    condition = falling.get(ground, "sunny")
    return Weather(season="winter", condition=condition, mud=ground == "mud", ice=ground == "ice")


def _dampened(weather: Weather | None) -> str:
    """What the weather takes off a burst's damage, if anything."""
    if weather is None:
        return ""
    chart = shipped().weather
    penalty = chart.effects[weather.condition].burst + (chart.ground.mud_burst if weather.mud else 0)
    if not penalty:
        return ""
    causes = (["mud"] if weather.mud else []) + (["a snowstorm"] if weather.condition == "snowstorm" else [])
    added = HOUSE if len(causes) > 1 else ""
    return f"In {' and '.join(causes)}: damage {signed(penalty)} against infantry outdoors.{added}"


class Going(Aid):
    """Test a vehicle for bogging in mud or sliding on snow or ice."""

    path = "aid berlin going"
    ground: StatedGround = None
    wide_tracks: bool = Field(False, description="It has wide tracks")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        weather = _weather(self.ground, weather)
        if weather is None:
            raise Refusal("No weather has been rolled here. Give the ground: mud, snow or ice.")
        chart = shipped().weather
        stuck, worst = sticks(chart, dice, weather, self.wide_tracks), stuck_on(chart, weather)
        if not worst:
            return Ruling("It moves", ["No roll: there is no mud, snow or ice."], {"success": True})
        snow = chart.effects[weather.condition].slow_going
        surface = "ice" if weather.ice else "snow" if snow else "mud"
        bonus = signed(chart.ground.wide_tracks)
        working = [
            f"On {surface}, {'1–' if worst > 1 else ''}{worst} costs it this turn's move.",
            f"There is mud too, but only the worse test is made.{HOUSE}"
            if weather.mud and surface != "mud"
            else "",
            f"Wide tracks: {bonus}.{HOUSE if weather.ice else ''}" if self.wide_tracks else "",
            f"Mud takes {chart.ground.mud_movement_cm} cm off its move." if weather.mud and not stuck else "",
            "In snow: slow movement only, and no road bonus." if snow and not stuck else "",
        ]
        failure = "It bogs down" if surface == "mud" else "It slides"
        return Ruling(f"{failure}: no move" if stuck else "It moves", working, {"success": not stuck})


class Burst(Aid):
    """Count the models hit by a burst underground."""

    path = "aid berlin burst"
    area: Literal[3, 5, 8, 10] = Field(description="The weapon's burst area")
    models: int = Field(ge=1, le=100, description="Models in the unit")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        modifier = BURST_MODIFIER[self.area]
        hits = min(self.models, max(0, dice.roll("burst", 10, modifier=modifier).total))
        working = [
            f"Area {self.area} hits d10{signed(modifier) if modifier else ''} models, {self.models} at most.",
            f"Roll their damage from {_BASIC_GAME}." if hits else "",
        ]
        return Ruling(f"{count(hits, 'model')} hit" if hits else "Nobody is hit", working, {"hits": hits})


class Salvo(Aid):
    """Scatter a rocket salvo.

    Dice: a d10 for each template after the first, then a d12 for each.
    """

    path = "aid berlin salvo"
    templates: int = Field(ge=2, le=24, description="The launcher's number in brackets")
    ground: StatedGround = None
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        far = dice.roll("scatter", 10, count=self.templates - 1)
        way = dice.roll("direction", 12, count=self.templates - 1, origin="house")
        far.reading, way.reading = f"× {SCATTER_CM} cm", "o'clock"
        falls = [(face * SCATTER_CM, clock) for face, clock in zip(far.faces, way.faces, strict=True)]
        working = [
            f"Place the first as a normal shot.{HOUSE} From there, with 12 o'clock the line of fire:",
            *(f"No. {n}: {cm} cm at {clock} o'clock" for n, (cm, clock) in enumerate(falls, 2)),
            _dampened(_weather(self.ground, weather)),
            f"Then reload: {men(RELOAD_MEN)} for {RELOAD_TURNS} turns.",
        ]
        data = {"scatter": [{"cm": cm, "clock": clock} for cm, clock in falls]}
        return Ruling(f"Place {self.templates} templates", working, data)


class Reload(Aid):
    """See when a rocket launcher can fire again."""

    path = "aid berlin reload"
    men: int = Field(ge=0, le=100, description="Men standing still beside it")
    turns: int = Field(0, ge=0, le=20, description="Full turns of reloading done")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        left = max(0, RELOAD_TURNS - self.turns)
        stalled = left > 0 and self.men < RELOAD_MEN
        working = [
            f"It needs {men(RELOAD_MEN)} still beside it for {RELOAD_TURNS} turns, "
            f"and fires the turn after. Done: {self.turns}.",
            f"Turns already done are kept.{HOUSE}" if stalled and self.turns > 0 else "",
        ]
        verdict = f"{count(left, 'more turn')} of reloading" if left else "Ready to fire"
        data = {"ready": left == 0, "turns_left": None if stalled else left}
        return Ruling("Too few men to reload" if stalled else verdict, working, data)


class Fuel(Aid):
    """Roll for external fuel tanks."""

    path = "aid berlin fuel"
    when: Literal["setup", "hit"] = Field(description="Before the game, or hit in the ammunition or engine")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        rolled = dice.roll("fuel tanks", 10).total
        if self.when == "setup":
            fitted = rolled >= FUEL_FITTED_ON
            working = [f"They are still on with {FUEL_FITTED_ON}+."]
            return Ruling(f"The tanks are {'on' if fitted else 'off'}", working, {"fitted": fitted})
        explodes = rolled >= FUEL_EXPLODES_ON
        working = [
            f"With the tanks on, {FUEL_EXPLODES_ON}+ is a catastrophe.",
            "The results are explained with the vehicle damage tables of Operation Overlord.",
        ]
        verdict = "Catastrophe" if explodes else "Immobilised, with 3 Crew and a test"
        return Ruling(verdict, working, {"catastrophe": explodes})


class Molotov(Aid):
    """Settle a hit with a Molotov cocktail."""

    path = "aid berlin molotov"
    target: Literal["infantry", "vehicle"] = Field(description="Infantry, or a closed vehicle")
    night: bool = Field(False, description="It is night")
    ground: StatedGround = None
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        if self.target == "vehicle":
            # The effects table is in a book that we lack, so we assume the d10 that this book's tables use.
            row = dice.roll("effect", 10, modifier=MOLOTOV_MODIFIER, origin="house").total
            verdict = f"Read {row} on the Light Flamethrower Table".replace("-", "−")
            modified = f"A closed vehicle is read at {signed(MOLOTOV_MODIFIER)}."
        else:
            row, verdict = None, "A light flamethrower hit, area 3"
            modified = _dampened(_weather(self.ground, weather))
        working = [
            "One use, range 5 cm; the thrower may move. "
            "The roll to hit and the Light Flamethrower Table are in Upgrade Vehicle.",
            modified,
            "Place an area 3 template: smoke for 1 turn, fire for 2. "
            "Infantry and exposed crew who enter or stay take a small-arms hit.",
            "It lights 20 cm, where daytime awareness applies." if self.night else "",
        ]
        return Ruling(verdict, working, {"row": row})


class Above(Aid):
    """See if fire from above ignores armour."""

    path = "aid berlin above"
    height: int = Field(ge=1, le=500, description="The firer's height, in cm")
    distance: int = Field(ge=0, le=500, description="To the target, in cm")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        ignored = self.distance <= self.height
        working = [
            f"{self.distance} cm away is {'no ' if ignored else ''}more than {self.height} cm up.",
            "That goes for every grade, from medium to super extra-heavy." if ignored else "",
            f"For those aboard an open-topped vehicle, see page 22 of {_BASIC_GAME}.",
        ]
        verdict = "Ignore its armour characteristic" if ignored else "Its armour counts"
        return Ruling(verdict, working, {"ignores_armour": ignored})


class Building(Aid):
    """Size a building from its measurements."""

    path = "aid berlin building"
    width: int = Field(ge=1, le=500, description="In cm")
    length: int = Field(ge=1, le=500, description="In cm")
    floors: int = Field(1, ge=1, le=20, description="One if left out")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        short, long = sorted((self.width, self.length))
        limits = ONE_FLOOR if self.floors == 1 else TWO_FLOORS
        reached = [name for name, (width, length) in limits.items() if short >= width and long >= length]
        size = reached[-1] if reached else "small"
        least = [f"{name} from {width} × {length}" for name, (width, length) in limits.items()]
        printed_small = self.floors == 1 and short <= limits["medium"][0] and long <= limits["medium"][1]
        working = [
            f"With {count(self.floors, 'floor')}: {', '.join(least)} cm.",
            f"More floors count as two.{HOUSE}" if self.floors > 2 and size != "enormous" else "",
            f"Whatever falls short of medium is small.{HOUSE}"
            if size == "small" and not printed_small
            else "",
            f"On the line between small and medium, it is medium.{HOUSE}"
            if size != "small" and printed_small
            else "",
        ]
        return Ruling(f"{self.width} × {self.length} cm is {size}", working, {"size": size})


class Panic(Aid):
    """Add up a compact group's Resistance to Panic."""

    path = "aid berlin panic"
    rp: str = Field(max_length=60, description="Each unit's RP: 1 2 2 2")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        if not re.fullmatch(r"[0-9]{1,2}([ ,+]+[0-9]{1,2})*", self.rp):
            raise Refusal(f"{quoted(self.rp)} will not do for rp. Give a number for each unit, like 1 2 2 2.")
        parts = re.findall("[0-9]+", self.rp)
        total = sum(map(int, parts))
        working = [f"{' + '.join(parts)} = {total}.", "The group takes one order, and may not split again."]
        return Ruling(f"Resistance to Panic {total}", working, {"rp": total})


class Transport(Aid):
    """Count the vehicles that a compact group needs."""

    path = "aid berlin transport"
    men: int = Field(ge=1, le=200, description="Men in the group")
    capacity: int = Field(12, ge=1, le=50, description="Of each vehicle; a truck's 12 if left out")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        needed = math.ceil(self.men / self.capacity)
        working = [
            f"{needed} × {self.capacity} = {count(needed * self.capacity, 'place')} for {men(self.men)}. "
            "The whole group must fit.",
            "Tanks must first attach: within 20 cm of each other, with a successful communication.",
        ]
        return Ruling(f"Attach {count(needed, 'vehicle')}", working, {"vehicles": needed})


class Hand(Aid):
    """Size a hand of orders, and split it between the half decks."""

    path = "aid berlin hand"
    units: int = Field(ge=1, le=2 * HALF_DECK - BASIC_CARDS, description="Units in your army")
    manoeuvre: int | None = Field(None, ge=0, le=40, description="Cards wanted from the Manoeuvre half")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        hand = self.units + BASIC_CARDS
        least, most = max(0, hand - HALF_DECK), min(hand, HALF_DECK)
        if self.manoeuvre is not None and not least <= self.manoeuvre <= most:
            raise Refusal(
                f"A hand of {hand} takes {least} to {most} Manoeuvre cards: each half has {HALF_DECK}."
            )
        fire = None if self.manoeuvre is None else hand - self.manoeuvre
        working = [
            f"{count(self.units, 'unit')} + {BASIC_CARDS} basic cards.",
            f"Split deck: {HALF_DECK} Manoeuvre and {HALF_DECK} Fire. Declare your draw. "
            "If both split, player A declares first on even turns and B on odd.",
        ]
        split = f": {self.manoeuvre} Manoeuvre, {fire} Fire" if fire is not None else ""
        data = {"cards": hand, "manoeuvre": self.manoeuvre, "fire": fire}
        return Ruling(f"{hand} cards{split}", working, data)
