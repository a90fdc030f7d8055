"""A random table's die, as stated or as inferred from its rows, and how well the rows cover it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from encounters.core.errors import Refusal
from encounters.toolbox.notation.odds import odds_of
from encounters.toolbox.notation.parser import MOST_SIDES, parse
from encounters.toolbox.random_tables.model import ZERO_DICE, RandomTable
from encounters.toolbox.random_tables.readers.draft import Span, first_few

USUAL = (2, 3, 4, 6, 8, 10, 12, 20, 100)

Run = tuple[int, int]


def tidy(dice: str) -> str:
    """The dice in Umpire's notation. A fixed number, which Foundry allows, becomes a die with one face."""
    dice = dice.strip()
    if re.fullmatch(r"\d{1,6}", dice):
        return even(int(dice), int(dice))
    # Obsidian's `1d6;1d6` reads each die as a digit.
    if re.fullmatch(r"(?i)1?d[2-9](?:; ?1?d[2-9]){1,2}", dice):
        sides = [die[-1] for die in dice.split(";")]
        places = "+".join(
            f"1d{n}×{10**place}" for place, n in zip((2, 1, 0)[-len(sides) :], sides, strict=True)
        )
        dice = "1d" + "".join(sides) if set(sides) == {"6"} else places.removesuffix("×1")
    return _written(re.sub(r"(?i)(?<![^\W\d])[wкд](?=\d)", "d", dice))


def _written(dice: str) -> str:
    return str(parse(dice)).replace(" ", "").replace("−", "-")


@lru_cache(maxsize=32)
def totals(dice: str) -> Sequence[int]:
    """The totals that the dice can give, in order, such as 10, 20, 30, 40 for `d4x10`."""
    expression = parse(dice)
    least, greatest = expression.bounds
    plain_sum = re.fullmatch(r"\d*d(?!666?\b)\d+(?:[-+]\d+)?", dice)
    odds = None if plain_sum else odds_of(expression)
    return list(odds.ways) if odds else range(least, greatest + 1)


def even(low: int, high: int) -> str:
    """Dice on which every number from `low` to `high` is equally likely."""
    sides = high - low + 1
    if sides > MOST_SIDES:
        raise Refusal(
            f"The rows run from {low} to {high}, and no die has over {MOST_SIDES:,} sides. "
            "Check those numbers, or state the dice."
        )
    # A d66 is two d6s read as digits, so 66 equal chances need another spelling.
    die, shift = (f"1d2×{sides // 2}-1d{sides // 2}", low) if sides in (66, 666) else (f"1d{sides}", low - 1)
    return _written(f"{die}{shift:+}" if shift else die)


def as_meant(dice: str, spans: list[Span]) -> str:
    """A d66 whose rows run 1–66 has 66 sides, and a d6 or 2d6 whose rows run 11–66 is a d66."""
    ends = min(span.first for span in spans), max(span.last for span in spans)
    if dice in ("1d6", "2d6") and ends == (11, 66):
        return "1d66"
    meant = {"1d66": (1, 66), "1d666": (1, 666)}
    return even(*ends) if meant.get(dice) == ends and all(None not in span for span in spans) else dice


def from_zero(dice: str, spans: list[Span]) -> bool:
    """Whether the rows run from 0, so that a d10's 0 or a d100's 00 means 0 and not the highest roll."""
    return all(
        span.low is not None and 0 <= span.low <= span.last < ZERO_DICE.get(dice, 0) for span in spans
    ) and any(span.low == 0 for span in spans)


def infer(spans: list[Span], headless: bool) -> str:
    """Guesses the dice. Set `headless` if the first row has no range, so the lowest roll is unknown."""
    low, high = min(span.first for span in spans), max(span.last for span in spans)
    open_low, open_high = any(span.low is None for span in spans), any(span.high is None for span in spans)
    for die in ("1d66", "1d666"):
        faces = set(totals(die))
        begins = low == min(faces) or (open_low and high > max(faces) - 6)
        if begins and high > 2 * min(faces) and all({span.first, span.last} <= faces for span in spans):
            return die
    for die, sides in ZERO_DICE.items():
        if from_zero(die, spans) and (high == sides - 1 or (open_high and 2 * high >= sides)):
            return die
    # Rows that begin at 2 or 3 are probably for that many dice added together.
    if not headless and 2 <= low <= 6:
        runs_on = open_high and not open_low
        for sides in (6, 10, 20) if runs_on else (4, 6, 8, 10, 12, 20):
            if high == low * sides or (runs_on and low < 4 and high < low * sides):
                return f"{low}d{sides}"
    if open_low or 1 < low <= high / 2 + 1:
        low = 1
    if open_high and low == 1:
        high = next((sides for sides in USUAL if sides >= max(high, 6)), high)
    return even(min(low, high), high)


def coverage_warnings(table: RandomTable) -> list[str]:
    faces = totals(table.spread)
    runs = sorted((row.min, row.max) for row in table.rows)
    warnings = []
    if beyond := [run for run in runs if not _within(faces, *run)]:
        which = "The row for" if len(beyond) == 1 else "The rows for"
        warnings.append(f"{which} {_named(beyond)} cannot be reached on {table.dice} without a modifier.")
    covered, least, most = _merged(runs), faces[0], faces[-1]
    cut = [(low, least - 1) for low, high in runs if low < least <= high]
    if cut := cut + [(most + 1, high) for low, high in runs if low <= most < high]:
        warnings.append(f"{_named(cut)} cannot be reached on {table.dice} without a modifier.")
    holes = [(least, covered[0][0] - 1), *((a[1] + 1, b[0] - 1) for a, b in pairwise(covered))]
    if gaps := [run for hole in holes if (run := _within(faces, *hole))]:
        warnings.append(f"There is a gap: no row covers {_named(gaps)}.")
    if over := _within(faces, covered[-1][1] + 1, faces[-1]):
        warnings.append(
            f"The die is {table.dice}, but the rows stop at {covered[-1][1]}: no row covers {_named([over])}."
        )
    # Rows that share a range on purpose have identical ranges, so those are not warned of.
    if twice := overlaps(sorted(set(runs)) if table.shared else runs):
        then = "all of them come up" if table.shared else "the first of them comes up"
        warnings.append(f"Rows overlap at {_named(twice)}: {then}.")
    return warnings


def overlaps(runs: list[Run]) -> list[Run]:
    """The stretches that more than one run covers. `runs` must be sorted."""
    found, reach = [], runs[0][1] if runs else 0
    for low, high in runs[1:]:
        if low <= reach:
            found.append((low, min(high, reach)))
        reach = max(reach, high)
    return found


def _within(faces: Sequence[int], low: int, high: int) -> Run | None:
    start, end = bisect_left(faces, low), bisect_right(faces, high)
    return (faces[start], faces[end - 1]) if start < end else None


def _merged(runs: list[Run]) -> list[Run]:
    merged: list[Run] = []
    for low, high in sorted(runs):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return merged


def _named(runs: list[Run]) -> str:
    names = [
        str(low) if low == high else f"{low}{' to ' if low < 0 else '–'}{high}" for low, high in _merged(runs)
    ]
    return first_few(names, 10)
