"""Exact odds, as counts of outcomes. The work is limited in steps and not in time, so all machines agree."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from encounters.toolbox.notation.tree import (
    MOST_EXPLOSIONS,
    OPERATORS,
    Expression,
    Number,
    Operation,
    Pool,
    pools_of,
)

BUDGET = 60_000
"""Steps, each about one multiplication and addition of small numbers."""
_BITS_PER_STEP = 300
_PACKED_BITS_PER_STEP = 40

Ways = dict[int, int]


@dataclass(frozen=True)
class Odds:
    ways: Ways
    """For each possible total, from least to greatest, how many of the outcomes give it."""
    outcomes: int

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.outcomes)

    def between(self, least: int, greatest: int) -> Fraction:
        return Fraction(sum(n for total, n in self.ways.items() if least <= total <= greatest), self.outcomes)


def odds_of(expression: Expression) -> Odds | None:
    """None when they would take too long to work out."""
    outcomes = 1
    for pool in pools_of(expression):
        outcomes *= len(pool.faces) ** (pool.count * _throws(pool))
    try:
        ways = _Reckoner(outcomes).ways(expression)
    except _TooCostly:
        return None
    return Odds({total: ways[total] for total in sorted(ways)}, outcomes)


def _throws(pool: Pool) -> int:
    """The most throws that one die can need. Padding every outcome to that many makes all equally likely."""
    throws = 2 if pool.reroll else 1
    return throws + MOST_EXPLOSIONS if pool.explodes else throws


def _face_ways(pool: Pool) -> Ways:
    """The number of ways in which one die can end on each face, after any reroll."""
    if not pool.reroll:
        return dict.fromkeys(pool.faces, 1)
    again = len(pool.reroll)
    return {face: again if face in pool.reroll else again + pool.sides for face in pool.faces}


class _TooCostly(Exception):
    pass


class _Reckoner:
    def __init__(self, outcomes: int) -> None:
        # Arithmetic on big integers is slower, so more outcomes leave fewer steps.
        self.left = BUDGET * _BITS_PER_STEP // (_BITS_PER_STEP + outcomes.bit_length())

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise _TooCostly

    def ways(self, expression: Expression) -> Ways:
        match expression:
            case Number(value):
                return {value: 1}
            case Pool():
                return self.pool(expression)
            case Operation(left, sign, right):
                return self.combine(self.ways(left), sign, self.ways(right))

    def combine(self, left: Ways, sign: str, right: Ways) -> Ways:
        self.spend(len(left) * len(right))
        operate = OPERATORS[sign]
        ways: Ways = defaultdict(int)
        for a, ways_a in left.items():
            for b, ways_b in right.items():
                ways[operate(a, b)] += ways_a * ways_b
        # This pays in advance for sorting the totals and adding them up when they are shown.
        self.spend(2 * len(ways))
        return ways

    def pool(self, pool: Pool) -> Ways:
        if pool.keep < pool.count:
            return self.kept(pool)
        if pool.explodes or (pool.reroll and not pool.comparison):
            return self.repeated(self.one_die(pool), pool.count)
        if pool.comparison:
            return self.successes(pool)
        if pool.digits == 1:
            return self.summed(pool.count, pool.sides)
        ways = digit = self.summed(pool.count, 6)
        for _ in range(pool.digits - 1):
            ways = self.combine({10 * total: n for total, n in ways.items()}, "+", digit)
        return ways

    def one_die(self, pool: Pool) -> Ways:
        """The ways of each score for one die, including the dice that its explosions add."""
        handfuls = 1 + MOST_EXPLOSIONS if pool.explodes else 1
        self.spend(2 * pool.sides * handfuls)
        ways: Ways = defaultdict(int)
        faces, carried = _face_ways(pool), 0
        for left in reversed(range(handfuls)):
            unthrown = pool.sides**left
            exploding = faces.pop(pool.sides) if left else 0
            for face, n in faces.items():
                ways[carried + pool.score(face)] += n * unthrown
            faces, carried = dict.fromkeys(pool.faces, exploding), carried + pool.score(pool.sides)
        return ways

    def repeated(self, die: Ways, count: int) -> Ways:
        """Sums the dice by raising a polynomial to a power, with its coefficients packed into one integer."""
        if count == 1:
            return die
        width, totals = (sum(die.values()) ** count).bit_length() // 8 + 1, count * max(die) + 1
        self.spend(3 * totals + 8 * width * totals // _PACKED_BITS_PER_STEP)
        packed = b"".join(die.get(total, 0).to_bytes(width, "little") for total in range(max(die) + 1))
        power = (int.from_bytes(packed, "little") ** count).to_bytes(width * totals, "little")
        ways = (int.from_bytes(power[at : at + width], "little") for at in range(0, len(power), width))
        return {total: n for total, n in enumerate(ways) if n}

    def summed(self, count: int, sides: int) -> Ways:
        """The coefficients of ((1 − xˢ) / (1 − x))ⁿ, by the recurrence that its derivative gives."""
        span = count * (sides - 1)
        self.spend(3 * span)
        row = [0] * sides + [1]
        for k in range(span // 2):
            ahead = (count + k) * row[-1] + (k + 1 - sides - count * sides) * row[-sides]
            row.append((ahead + (span + sides - k) * row[-sides - 1]) // (k + 1))
        return {count + k: row[sides + min(k, span - k)] for k in range(span + 1)}

    def successes(self, pool: Pool) -> Ways:
        self.spend(len(pool.faces) + 10 * pool.count)
        faces = _face_ways(pool)
        hits = sum(n for face, n in faces.items() if pool.score(face))
        misses = sum(faces.values()) - hits
        if not misses or not hits:
            return {pool.count if hits else 0: (hits + misses) ** pool.count}
        ways = {0: misses**pool.count}
        for k in range(pool.count):
            ways[k + 1] = ways[k] * ((pool.count - k) * hits) // ((k + 1) * misses)
        return ways

    def kept(self, pool: Pool) -> Ways:
        """Goes through the faces, most wanted first, choosing how many of the dice show each."""
        faces = pool.faces if pool.lowest else pool.faces[::-1]
        ways: Ways = defaultdict(int)
        # partial[n] holds the running totals once n dice have a face, for each n below the number kept.
        partial: list[Ways] = [defaultdict(int) for _ in range(pool.keep)]
        partial[0][0] = 1
        weights = _face_ways(pool)
        worse = sum(weights.values())
        for face in faces:
            score, weight = pool.score(face), weights[face]
            worse -= weight
            for placed in reversed(range(pool.keep)):
                free, wanted = pool.count - placed, pool.keep - placed
                self.spend((wanted + 1) * (len(partial[placed]) + 6))
                choices = [comb(free, n) * weight**n for n in range(wanted)]
                enough = (worse + weight) ** free - sum(
                    c * worse ** (free - n) for n, c in enumerate(choices)
                )
                for total, so_far in partial[placed].items():
                    ways[total + wanted * score] += so_far * enough
                    for n in range(1, wanted):
                        partial[placed + n][total + n * score] += so_far * choices[n]
        return ways
