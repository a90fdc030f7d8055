"""The printed tests of Fistful of T-34s. They know no board, so the referee aids use them too."""

from typing import Literal, NamedTuple

from encounters.core.dice import Stream

Rating = Literal["fair", "good", "excellent"]
Range = Literal["short", "medium", "long"]
Effect = Literal["none", "check", "destroyed"]
Shelling = Literal["none", "suppressed", "check", "destroyed"]

CHECK_ON: dict[Rating, int] = {"fair": 5, "good": 4, "excellent": 3}
HIT_ON, SAVE_ON, NO_SAVE, CALL_ON = 4, 5, 7, 4
RANGES: tuple[Range, ...] = ("short", "medium", "long")
_RANGE_STEP: dict[Range, int] = {"short": 1, "medium": 0, "long": -1}


def natural(needed: int) -> int:
    """A 1 always fails and a 6 always succeeds."""
    return 2 if needed < 2 else 6 if needed > 6 else needed


def check_on(rating: Rating, modifier: int = 0) -> int:
    return natural(CHECK_ON[rating] - modifier)


def quality_check(dice: Stream, rating: Rating, modifier: int = 0, label: str = "quality check") -> bool:
    return bool(successes(dice, label, 1, check_on(rating, modifier), "passed"))


def successes(dice: Stream, label: str, count: int, needed: int, word: str) -> int:
    if count < 1:
        return 0
    roll = dice.roll(label, 6, count=count)
    made = sum(face >= needed for face in roll.faces)
    roll.reading = (
        f"{made} {word} on {needed}+" if count > 1 else f"{'' if made else 'not '}{word} on {needed}+"
    )
    return made


def rate_of_fire(rating: Rating, printed: int) -> int:
    return printed + (rating == "excellent")


def hit_on(rating: Rating, range: Range, hampered: bool = False, modifier: int = 0) -> int:
    """`hampered` is suppressed or on overwatch. `modifier` carries the anti-infantry value."""
    return natural(HIT_ON - (rating != "fair") - _RANGE_STEP[range] + hampered - modifier)


class Penetration(NamedTuple):
    """The effect dice of one hit on armour."""

    dice: int
    shortfall: int

    def read(self, face: int) -> Effect:
        if face - self.shortfall >= 6:
            return "destroyed"
        return "check" if face - self.shortfall >= 4 or face == 6 else "none"


def penetration(value: int, armour: int, range: Range) -> Penetration:
    margin = value + 2 * _RANGE_STEP[range] - armour
    return Penetration(max(1, margin), max(0, -margin))


def roll_effect(dice: Stream, hit: Penetration, label: str = "penetration") -> Effect:
    roll = dice.roll(label, 6, count=hit.dice, modifier=-hit.shortfall)
    effect = hit.read(max(roll.faces))
    roll.reading = {"none": "no effect", "check": "forces a check", "destroyed": "destroyed"}[effect]
    return effect


def call_on(rating: Rating) -> int:
    return CALL_ON - 1 if rating == "excellent" else CALL_ON


def call_artillery(dice: Stream, rating: Rating) -> bool:
    return bool(successes(dice, "artillery call", 1, call_on(rating), "answered"))


def read_shelling(face: int, protected: bool) -> Shelling:
    """`protected` is armoured or in cover. A check comes with suppression."""
    if face == 6:
        return "check" if protected else "destroyed"
    if face >= 4:
        return "suppressed" if protected else "check"
    return "none"


def roll_shelling(dice: Stream, stands: int, protected: bool, label: str = "artillery") -> list[Shelling]:
    roll = dice.roll(label, 6, count=stands)
    results = [read_shelling(face, protected) for face in roll.faces]
    tally = [f"{results.count(kind)} {kind}" for kind in dict.fromkeys(results) if kind != "none"]
    roll.reading = ", ".join(tally).replace("check", "to check") or "no effect"
    return results


def past_breaking(started: int, left: int) -> bool:
    """More than two thirds of a formation's stands are lost."""
    return 3 * (started - left) > 2 * started
