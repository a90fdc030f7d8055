"""/aid fistful: Fistful of T-34s, stand by stand. The dice are those of the online game."""

from typing import Literal

from pydantic import Field

from bot.app.options import OwnDice
from bot.commands.aids import Aid, Ruling
from bot.present.reply import HOUSE
from bot.present.words import signed
from encounters.battle import combat
from encounters.battle.chances import Pool, Target, effect_chances, fire_chance, hit_chances
from encounters.battle.combat import Effect, Range, Rating, Shelling
from encounters.core.dice import Stream
from encounters.core.errors import Refusal
from encounters.core.words import count, listed, percent
from encounters.state.pieces import Weather

COHESION: dict[Rating, int] = {"fair": 2, "good": 4, "excellent": 6}
SUPPRESSED_COST = EMBARK_COST = 2
BALKA_STOPS_ON = 3
KM_TO_WIN = 80
# A major victory wins 10 km plus 2d6. Our copy of the rules gives no other award.
MAJOR_VICTORY = (10, 2)

_EFFECTS: dict[Effect, str] = {
    "none": "No effect",
    "check": "Target owes a Quality Check",
    "destroyed": "Target destroyed",
}
_SHELLED: dict[Shelling, str] = {
    "destroyed": "destroyed",
    "check": "suppressed with a Quality Check",
    "suppressed": "suppressed",
    "none": "unharmed",
}
_AT_RANGE: dict[Range, str] = {"short": " + 2 short range", "medium": "", "long": " − 2 long range"}


def _passes(quality: Rating) -> str:
    return f"{quality.capitalize()} passes on {combat.CHECK_ON[quality]}+"


def _effect_dice(value: int, armour: int, range: Range) -> str:
    hit = combat.penetration(value, armour, range)
    rolled = f"{hit.dice}d6" + (f" at {signed(-hit.shortfall)}" if hit.shortfall else "")
    natural = f", as does a natural 6{HOUSE}" if hit.shortfall > 2 else ""
    reading = (
        f"A total of 4+ forces a check{natural}." if hit.shortfall else "6 destroys; 4–5 forces a check."
    )
    return f"Penetration {value}{_AT_RANGE[range]} against armour {armour}: {rolled} a hit. {reading}"


class Fire(Aid):
    """Fire one stand, with the odds.

    Against a vehicle, give `penetration` and `armour`. Dice: to hit, cover saves, then each hit's effect.
    """

    path = "aid fistful fire"
    quality: Rating = Field(description="The firer's quality")
    rof: int = Field(ge=1, le=10, description="Its printed rate of fire")
    range: Range = Field("medium", description="Medium if left out")
    penetration: int | None = Field(None, ge=0, le=20, description="Against a vehicle: the gun's value")
    armour: int | None = Field(None, ge=0, le=20, description="The armour on the side hit")
    anti_infantry: int = Field(0, ge=-5, le=5, description="Against infantry: the weapon's modifier")
    cover: bool = Field(False, description="The target is in difficult terrain")
    suppressed: bool = Field(False, description="The firer is suppressed")
    overwatch: bool = Field(False, description="This is overwatch fire")
    target: Rating | None = Field(None, description="The target's quality, for the odds of removing it")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        pool, working = self._aim()
        hits = combat.successes(dice, "fire", pool.dice, pool.needed, "hit")
        hits -= combat.successes(dice, "cover", hits * self.cover, combat.SAVE_ON, "saved")
        effect: Effect = "check" if hits else "none"
        if pool.penetration:
            effects = {combat.roll_effect(dice, pool.penetration) for _ in range(hits)}
            effect = "destroyed" if "destroyed" in effects else "check" if "check" in effects else "none"
        verdict = f"{count(hits, 'hit')}. {_EFFECTS[effect]}" if hits else "No hits"
        if not pool.penetration and hits > 1:
            verdict += f" at {signed(1 - hits)}"
        said, odds = self._odds(pool)
        data = {"hits": hits, "effect": effect, "needed": pool.needed, "odds": odds}
        return Ruling(verdict, [*working, said], data)

    def _odds(self, pool: Pool) -> tuple[str, dict[str, float | None]]:
        """The odds as a sentence and as data. A target is removed if it is destroyed or fails its check."""
        save_on = combat.SAVE_ON if self.cover else combat.NO_SAVE
        by_hits = hit_chances((pool,), save_on)
        destroys, checks = effect_chances(pool.penetration) if pool.penetration else (0.0, 1.0)
        destroyed = sum(p * (1 - (1 - destroys) ** hits) for hits, p in enumerate(by_hits))
        harmed = sum(p * (1 - (1 - destroys - checks) ** hits) for hits, p in enumerate(by_hits))
        hit, check = 1 - by_hits[0], harmed - destroyed
        removed = fire_chance((pool,), Target(1, self.target, save_on)).any if self.target else None
        chances = [f"a hit {percent(hit)}"]
        if pool.penetration:
            chances += [f"destroyed {percent(destroyed)}", f"a check {percent(check)}"]
        if removed is not None:
            chances.append(f"removed in all {percent(removed)}")
        odds = {"hit": hit, "destroyed": destroyed, "check": check, "removed": removed}
        return f"Odds: {', '.join(chances)}.", odds

    def _aim(self) -> tuple[Pool, list[str]]:
        hampered = self.suppressed or self.overwatch
        rof = combat.rate_of_fire(self.quality, self.rof)
        needed = combat.hit_on(self.quality, self.range, hampered, self.anti_infantry)
        hindrances = (["suppressed"] if self.suppressed else []) + (
            ["on overwatch"] if self.overwatch else []
        )
        modifiers = {
            self.quality.capitalize(): int(self.quality != "fair"),
            f"{self.range} range": (self.range == "short") - (self.range == "long"),
            listed(hindrances) + (HOUSE if len(hindrances) > 1 else ""): -hampered,
            "anti-infantry": self.anti_infantry,
        }
        why = ", ".join(f"{signed(value)} {name}" for name, value in modifiers.items() if value)
        extra = " (one for Excellent)" if rof > self.rof else ""
        working = [f"{rof}d6{extra}, hitting on {needed}+" + (f": {why}" if why else "") + "."]
        if self.penetration is None and self.armour is None:
            return Pool(rof, needed), working
        if self.penetration is None or self.armour is None:
            raise Refusal("Against a vehicle, give both penetration and armour.")
        if self.anti_infantry:
            raise Refusal("The anti_infantry modifier does not apply to armour. Leave one of them out.")
        hit = combat.penetration(self.penetration, self.armour, self.range)
        return Pool(rof, needed, hit), [*working, _effect_dice(self.penetration, self.armour, self.range)]


class Penetration(Aid):
    """Roll one hit on armour, with the odds."""

    path = "aid fistful penetration"
    penetration: int = Field(ge=0, le=30, description="The gun's value")
    armour: int = Field(ge=0, le=30, description="The armour on the side hit")
    range: Range = Field("medium", description="Medium if left out")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        hit = combat.penetration(self.penetration, self.armour, self.range)
        destroyed, check = effect_chances(hit)
        effect = combat.roll_effect(dice, hit)
        working = [
            _effect_dice(self.penetration, self.armour, self.range),
            f"Odds: destroyed {percent(destroyed)}, a check {percent(check)}.",
        ]
        odds = {"destroyed": destroyed, "check": check}
        return Ruling(_EFFECTS[effect], working, {"effect": effect, "odds": odds})


class Artillery(Aid):
    """Call artillery and roll for the stands under it.

    Dice: the call, the exposed stands, then the protected ones.
    """

    path = "aid fistful artillery"
    exposed: int = Field(0, ge=0, le=30, description="Unarmoured stands in the open")
    protected: int = Field(0, ge=0, le=30, description="Stands armoured or in cover")
    kind: Literal["barrage", "smoke", "mortar", "template"] = Field(
        "barrage", description="An on-table mortar, or a template already down, needs no call"
    )
    quality: Rating = Field("good", description="The caller's quality")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        stands = self.exposed + self.protected
        if self.kind == "mortar" and stands != 1:
            raise Refusal("A mortar hits one stand. Give exposed:1 or protected:1.")
        if self.kind != "smoke" and not stands:
            raise Refusal("Say how many stands the template touches, with exposed or protected.")
        answered = self.kind in ("mortar", "template") or combat.call_artillery(dice, self.quality)
        data = {"answered": answered, "exposed": [], "protected": []}
        if not answered:
            return Ruling("The guns do not answer", [], data)
        if self.kind == "smoke":
            return Ruling("Place the smoke", ["It blocks line of sight."], data)
        exposed = combat.roll_shelling(dice, self.exposed, False, "exposed") if self.exposed else []
        protected = combat.roll_shelling(dice, self.protected, True, "protected") if self.protected else []
        results = exposed + protected
        tally = [f"{results.count(kind)} {words}" for kind, words in _SHELLED.items() if kind in results]
        working = [
            "Exposed: 6 destroys; 4–5 suppresses, with a check." if exposed else "",
            "Protected: 4–6 suppresses, with a check on 6." if protected else "",
            'Suppressed: −2" to move, −1 to fire.' if {"check", "suppressed"} & set(results) else "",
            "Leave the template until your next artillery phase." if self.kind == "barrage" else "",
        ]
        return Ruling(", ".join(tally), working, data | {"exposed": exposed, "protected": protected})


class Quality(Aid):
    """Make a Quality Check."""

    path = "aid fistful quality"
    quality: Rating = Field(description="The stand's quality")
    modifier: int = Field(0, ge=-20, le=20, description="−1 an extra hit if unarmoured, −1 out of cohesion")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        passed = combat.quality_check(dice, self.quality, self.modifier)
        changed = (
            f", at {signed(self.modifier)}. A 1 always fails and a 6 always passes" if self.modifier else ""
        )
        verdict = "Passed" if passed else "Failed: remove the stand"
        return Ruling(verdict, [f"{_passes(self.quality)}{changed}."], {"success": passed})


class Formation(Aid):
    """Check a formation after its losses."""

    path = "aid fistful formation"
    quality: Rating = Field(description="Its quality")
    stands: int = Field(ge=1, le=100, description="Stands it began with")
    lost: int = Field(ge=0, le=100, description="Stands lost in all")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        if self.lost >= self.stands:
            raise Refusal(
                f"It began with {self.stands} and lost {self.lost}, which leaves no stand to check."
            )
        due = combat.past_breaking(self.stands, self.stands - self.lost)
        holds = not due or combat.quality_check(dice, self.quality)
        losses = f"{self.lost} of {self.stands} lost is {'' if due else 'not '}more than two thirds."
        data = {"due": due, "success": holds}
        if not due:
            return Ruling("No check is due", [losses], data)
        again = "Check again in any later turn that it loses a stand." if holds else ""
        verdict = "The formation holds" if holds else "The formation breaks: remove all its stands"
        return Ruling(verdict, [losses, f"{_passes(self.quality)}, unmodified.", again], data)


class Passengers(Aid):
    """See if infantry outlive their vehicle."""

    path = "aid fistful passengers"
    vehicle: Literal["truck", "halftrack", "tank"] = Field(description="What was destroyed")
    quality: Rating = Field(description="The infantry's quality")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        alive = self.vehicle != "truck" and combat.quality_check(dice, self.quality)
        truck = "No roll: a truck's passengers and towed gun go with it."
        working = truck if self.vehicle == "truck" else f"{_passes(self.quality)}."
        return Ruling(f"The passengers {'survive' if alive else 'are lost'}", [working], {"success": alive})


class Cover(Aid):
    """See if a stand will leave cover."""

    path = "aid fistful cover"
    quality: Rating = Field("fair", description="Fair if left out")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        goes = self.quality != "fair" or combat.quality_check(dice, self.quality)
        working = f"{_passes('fair')}." if self.quality == "fair" else "No roll: only Fair stands check."
        return Ruling("It moves out" if goes else "It stays in cover", [working], {"success": goes})


class Balka(Aid):
    """Drive across a balka."""

    path = "aid fistful balka"
    road: bool = Field(False, description="It crosses by road")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        across = self.road or bool(combat.successes(dice, "balka", 1, BALKA_STOPS_ON + 1, "across"))
        working = "No roll on a road." if self.road else f"Off the road, 1–{BALKA_STOPS_ON} stops it."
        return Ruling("It crosses" if across else "It stops in the balka", [working], {"success": across})


class Move(Aid):
    """Work out how far a stand may move."""

    path = "aid fistful move"
    movement: int = Field(ge=1, le=50, description="Its printed move, in inches")
    stand: Literal["infantry", "mechanised", "other"] = Field(description="What moves")
    terrain: Literal["open", "difficult", "road"] = Field("open", description="Open if left out")
    suppressed: bool = Field(False, description="It is suppressed")
    embarking: bool = Field(False, description="Loading, unloading, limbering or unlimbering")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        allowance, embarking, steps = self.movement, 0, []
        pace: float = 1
        if self.suppressed:
            allowance = max(0, allowance - SUPPRESSED_COST)
            steps.append(f'−{SUPPRESSED_COST}" suppressed')
        if self.embarking:
            embarking = EMBARK_COST
            steps.append(f'−{EMBARK_COST}" to get on or off')
        if allowance < embarking:
            raise Refusal(f'Getting on or off costs {EMBARK_COST}", and this stand has {allowance}".')
        if self.terrain == "road" and self.stand == "mechanised":
            pace = 2
            steps.append("doubled on the road")
        elif self.terrain == "difficult" and self.stand != "infantry":
            pace = 0.5
            steps.append("halved in difficult terrain")
        full, half = (allowance - embarking) * pace, (allowance / 2 - embarking) * pace
        ordered = f", in that order{HOUSE}" if len(steps) > 1 else ""
        working = [
            ", ".join([f'Move {self.movement}"', *steps]) + f"{ordered}.",
            'It may fire if it spends half or less. Keep 1" from the enemy.',
        ]
        firing = "and no fire" if half < 0 else f'or {half:g}" and fire'
        return Ruling(f'{full:g}", {firing}', working, {"full": full, "firing": None if half < 0 else half})


class Cohesion(Aid):
    """Give a unit's cohesion distance."""

    path = "aid fistful cohesion"
    quality: Rating = Field(description="Its quality")
    gap: int | None = Field(None, ge=0, le=100, description="Inches to its nearest stand, rounded up")

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        limit = COHESION[self.quality]
        within = None if self.gap is None else self.gap <= limit
        verdict = {None: f'Cohesion is {limit}"', True: "In cohesion", False: "Out of cohesion"}[within]
        working = [
            f'{self.quality.capitalize()} stands start and end a move within {limit}" of a unit-mate.',
            "Beyond that: −1 on Quality Checks, and its next move heads back." if not within else "",
        ]
        return Ruling(verdict, working, {"inches": limit, "within": within})


class Kilometres(Aid):
    """Add a battle's kilometres towards the 80.

    With neither `km` nor `die_count`, the award is the text's example of a major victory: 10 km + 2d6.
    """

    path = "aid fistful kilometres"
    so_far: int = Field(0, ge=0, le=200, description="Kilometres already won")
    km: int | None = Field(None, ge=0, le=80, description="The award's fixed part")
    die_count: int | None = Field(None, ge=0, le=10, description="How many dice it adds")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        example = self.km is None and self.die_count is None
        km, d6 = MAJOR_VICTORY if example else (self.km or 0, self.die_count or 0)
        won = dice.roll("kilometres", 6, count=d6, modifier=km).total if d6 else km
        total = self.so_far + won
        left = max(0, KM_TO_WIN - total)
        working = [
            f"{self.so_far} + {won} = {total} of {KM_TO_WIN} km.",
            "This is the sample major victory. Take km and die_count from your scenario's Consequences page."
            if example
            else "",
        ]
        verdict = f"{won} km won: " + (f"{left} to go" if left else "the Germans win the campaign")
        return Ruling(verdict, working, {"won": won, "total": total, "victory": not left})
