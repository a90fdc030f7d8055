"""Exact chances of the combat dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from encounters.battle.combat import NO_SAVE, Penetration, Rating, check_on


# These are tuples because the odds of one turn create and hash thousands of them.
class Pool(NamedTuple):
    """Dice that hit on the same score."""

    dice: int
    needed: int
    penetration: Penetration | None = None


class Target(NamedTuple):
    stands: int
    rating: Rating
    save_on: int = NO_SAVE
    officer: bool = False
    modifier: int = 0


@dataclass(frozen=True)
class Chance:
    any: float
    """The chance that at least one stand is removed, before any formation check."""
    mean: float
    """The stands removed on average."""


def at_least(needed: int) -> float:
    return (7 - needed) / 6


def spread(chances: Iterable[float], earlier: Sequence[float] = (1.0,)) -> list[float]:
    """The chance of each number of successes, from independent tries that follow any earlier ones."""
    totals = list(earlier)
    for chance in chances:
        misses = 1 - chance
        totals = [a * misses + b * chance for a, b in zip([*totals, 0.0], [0.0, *totals], strict=True)]
    return totals


@lru_cache(maxsize=2048)
def hit_chances(pools: tuple[Pool, ...], save_on: int = NO_SAVE) -> list[float]:
    """The chance of each number of hits that are not saved."""
    if not pools:
        return [1.0]
    # The volleys that are compared mostly begin alike, so the cache holds the earlier pools' part.
    last = pools[-1]
    lands = at_least(last.needed) * (1 - at_least(save_on))
    return spread([lands] * last.dice, hit_chances(pools[:-1], save_on))


def capped(chances: Sequence[float], most: int) -> list[float]:
    """The chance of each loss, when there are only so many stands to lose."""
    return [*chances[:most], sum(chances[most:])]


def mean(chances: Sequence[float]) -> float:
    return sum([n * p for n, p in enumerate(chances)])


def share(hits: int, stands: int) -> list[int]:
    """Hits are spread evenly over a formation's stands, the most-hit first."""
    return [hits // stands + (n < hits % stands) for n in range(min(hits, stands))]


@lru_cache(maxsize=256)
def effect_chances(hit: Penetration) -> tuple[float, float]:
    """The chance that one hit on armour destroys it, and the chance that it only forces a check."""
    faces = [hit.read(face) for face in range(1, 7)]
    harmless, survives = (faces.count("none") / 6) ** hit.dice, (1 - faces.count("destroyed") / 6) ** hit.dice
    return 1 - survives, survives - harmless


@lru_cache(maxsize=4096)
def fire_chance(pools: tuple[Pool, ...], target: Target) -> Chance:
    if any(pool.penetration for pool in pools):
        return _against_armour(pools, target)
    by_hits = [(p, _checks(hits, target)) for hits, p in enumerate(hit_chances(pools, target.save_on))]
    return Chance(sum(p * c.any for p, c in by_hits), sum(p * c.mean for p, c in by_hits))


@lru_cache(maxsize=2048)
def loss_chances(pools: tuple[Pool, ...], target: Target) -> list[float]:
    """The chance that fire removes each number of stands."""
    if any(pool.penetration for pool in pools):
        lost = _against_armour(pools, target).any
        return [1 - lost, lost]
    losses = [0.0] * (target.stands + 1)
    for hits, chance in enumerate(hit_chances(pools, target.save_on)):
        for lost, p in enumerate(failures(hits, target)):
            losses[lost] += chance * p
    return losses


def _fail_chances(hits: int, target: Target) -> list[float]:
    return [
        1 - at_least(check_on(target.rating, target.modifier - n + 1)) for n in share(hits, target.stands)
    ]


@lru_cache(maxsize=4096)
def failures(hits: int, target: Target) -> tuple[float, ...]:
    fails = _fail_chances(hits, target)
    if not target.officer:
        return tuple(spread(fails))
    # The first failure is rolled again.
    totals, unbroken = [0.0] * (len(fails) + 1), 1.0
    for first, fail in enumerate(fails):
        for lost, p in enumerate(spread(fails[first:])):
            totals[lost] += unbroken * fail * p
        unbroken *= 1 - fail
    return totals[0] + unbroken, *totals[1:]


@lru_cache(maxsize=4096)
def _checks(hits: int, target: Target) -> Chance:
    fails = _fail_chances(hits, target)
    # An officer re-rolls the first failure, which saves the day only if every later check passes.
    unbroken, rescued, saved = 1.0, 0.0, 0.0
    for fail in fails:
        rescue = unbroken * fail * (1 - fail) if target.officer else 0.0
        unbroken, rescued, saved = unbroken * (1 - fail), rescued * (1 - fail) + rescue, saved + rescue
    return Chance(1 - unbroken - rescued, sum(fails) - saved)


def _against_armour(pools: tuple[Pool, ...], target: Target) -> Chance:
    survives = untouched = 1.0
    for pool in pools:
        assert pool.penetration
        lands = at_least(pool.needed) * (1 - at_least(target.save_on))
        destroys, checks = effect_chances(pool.penetration)
        survives *= (1 - lands * destroys) ** pool.dice
        untouched *= (1 - lands * (destroys + checks)) ** pool.dice
    lost = 1 - survives + (survives - untouched) * _checks(1, target).any
    return Chance(lost, lost)
