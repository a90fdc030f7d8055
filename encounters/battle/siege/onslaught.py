"""The arithmetic of a forecast: a group's possible states, with their chances, carried through each step."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from encounters.battle import chances, combat
from encounters.battle.chances import Pool, Target, at_least, capped, hit_chances, mean, spread
from encounters.battle.options import mixed
from encounters.battle.siege.ground import FRONT_STANDS

HITS_TO_PIN, HITS_TO_PIN_FORTIFIED = 2, 4
ROUNDS_A_CALL = 5


class Forecast(NamedTuple):
    stopped: float = 0
    """The chance that the group is pinned or destroyed, and so does not carry out its intent."""
    destroyed: float = 0
    removed: float = 0
    """The stands that it loses, on average."""
    cost: float = 0
    """The stands that the assaulting units lose, on average."""


class Blast(NamedTuple):
    collapses: float
    pins: float
    kills: float
    """The chance that a collapse kills any one man."""


class Melee(NamedTuple):
    on_alert: tuple[Pool, ...]
    on_pinned: tuple[Pool, ...]
    reply: Pool
    """The dice with which each defending stand strikes back."""
    stands: int
    """The stands that the attackers have to lose."""
    unaware: bool


class Defender(NamedTuple):
    """All that the odds of fire need to know of a group."""

    figures: int
    men_a_stand: int
    rating: combat.Rating
    officer: bool
    armoured: bool
    fortified: bool
    pinnable: bool
    protected: bool


class Fire(NamedTuple):
    answers: float
    """The chance that the guns shell it."""
    blast: Blast | None
    suppressing: tuple[Pool, ...]
    firing: tuple[Pool, ...]
    save_on: int


_State = tuple[int, bool, int, bool]
"""A group part of the way through: its men, whether it is fortified, its hits, and whether it is pinned."""
_States = dict[_State, float]
_Outcomes = list[tuple[float, _State]]


def hits_to_pin(fortified: bool) -> int:
    return HITS_TO_PIN_FORTIFIED if fortified else HITS_TO_PIN


def _stands(figures: int, men_a_stand: int) -> int:
    return -(-figures // men_a_stand)


def _men_left(figures: int, lost: int, men_a_stand: int) -> int:
    """The men who are left when so many stands are removed."""
    return max(0, _stands(figures, men_a_stand) - lost) * men_a_stand if lost else figures


@lru_cache(maxsize=2048)
def summed_up(defender: Defender, fire: Fire, melee: Melee | None, started: int) -> Forecast:
    size, cost = defender.men_a_stand, 0.0
    if melee:
        alert = [(state, p) for state, p in _after_fire(defender, fire).items() if not state[3]]
        cost = sum([p * mean(_reply(state, size, melee)) for state, p in alert])
    stopped = destroyed = left = 0.0
    for (figures, _, _, pinned), p in outcomes(defender, fire, melee, started).items():
        stopped += p if pinned or not figures else 0
        destroyed += 0 if figures else p
        left += p * _stands(figures, size)
    return Forecast(stopped, destroyed, _stands(defender.figures, size) - left, cost)


def attackers_losses(defender: Defender, fire: Fire, melee: Melee | None) -> list[float]:
    states = _after_fire(defender, fire)
    return mixed((p, _reply(state, defender.men_a_stand, melee)) for state, p in states.items())


def outcomes(defender: Defender, fire: Fire, melee: Melee | None, started: int) -> _States:
    states, size = _after_fire(defender, fire), defender.men_a_stand
    if melee:
        states = _through(states, _assault, size, melee)
    if not combat.past_breaking(started, left=1):
        return states
    return _through(states, _break, size, _stands(defender.figures, size), started, defender.rating)


# The plans that are compared differ in one order, so most share these earlier stages.
@lru_cache(maxsize=512)
def _after_fire(defender: Defender, fire: Fire) -> _States:
    states = _after_shelling(defender, fire.answers)
    if fire.blast:
        states = _through(states, _bombard, fire.blast)
    if fire.suppressing:
        states = _through(states, _suppress, hit_chances(fire.suppressing, fire.save_on)[0])
    if defender.armoured:
        states = _through(states, _fire_on_armour, fire.firing, fire.save_on)
    elif fire.firing:
        states = _through(states, _fire, hit_chances(fire.firing, fire.save_on))
    if not defender.pinnable:
        states = _through(states, _unpin)
    if any(hits for _, _, hits, _ in states):
        states = _through(states, _check, defender.men_a_stand, defender.rating, defender.officer)
    return states


@lru_cache(maxsize=256)
def _after_shelling(defender: Defender, answers: float) -> _States:
    untouched = defender.figures, defender.fortified, 0, False
    shelled = {untouched: 1.0}
    if not answers:
        return shelled
    for _ in range(ROUNDS_A_CALL):
        shelled = _through(shelled, _shell, defender.men_a_stand, defender.protected)
    states = {untouched: 1 - answers}
    for state, p in shelled.items():
        states[state] = states.get(state, 0.0) + answers * p
    return states


def _through(states: _States, step: Callable[..., _Outcomes], *details: Any) -> _States:
    """The chance of each state after one more step, which passes over a group that is already destroyed."""
    after: _States = {}
    for state, chance in states.items():
        for p, result in step(state, *details) if state[0] else [(1.0, state)]:
            if p:
                after[result] = after.get(result, 0.0) + chance * p
    return after


def _shell(state: _State, men_a_stand: int, protected: bool) -> _Outcomes:
    figures, fortified, hits, pinned = state
    return [
        (p, (_men_left(figures, destroyed, men_a_stand), fortified, hits + checks, pinned or any_effect))
        for (destroyed, checks, any_effect), p in _shelling(_stands(figures, men_a_stand), protected).items()
    ]


@lru_cache(maxsize=64)
def _shelling(stands: int, protected: bool) -> dict[tuple[int, int, bool], float]:
    """The chance of so many stands destroyed, so many checks, and any effect at all."""
    if not stands:
        return {(0, 0, False): 1.0}
    totals: dict[tuple[int, int, bool], float] = defaultdict(float)
    for (destroyed, checks, effect), p in _shelling(stands - 1, protected).items():
        for result in (combat.read_shelling(face, protected) for face in range(1, 7)):
            any_effect = effect or result != "none"
            totals[destroyed + (result == "destroyed"), checks + (result == "check"), any_effect] += p / 6
    return totals


def _bombard(state: _State, blast: Blast) -> _Outcomes:
    figures, fortified, hits, _ = state
    killed = enumerate(spread([blast.kills] * figures))
    return [
        *((blast.collapses * p, (figures - men, False, hits, True)) for men, p in killed),
        (blast.pins, (figures, fortified, hits, True)),
        (1 - blast.collapses - blast.pins, state),
    ]


def _suppress(state: _State, misses: float) -> _Outcomes:
    return [(misses, state), (1 - misses, (*state[:3], True))]


def _unpin(state: _State) -> _Outcomes:
    return [(1.0, (*state[:3], False))]


def _fire(state: _State, landing: list[float]) -> _Outcomes:
    figures, fortified, hits, pinned = state
    enough = hits_to_pin(fortified)
    return [
        (p, (figures, fortified, hits if fortified else hits + landed, pinned or landed >= enough))
        for landed, p in enumerate(landing)
    ]


def _fire_on_armour(state: _State, firing: tuple[Pool, ...], save_on: int) -> _Outcomes:
    figures, fortified, hits, pinned = state
    # By the hits that landed and whether one forced a check. What is missing from the sum is a wreck.
    alive = {(0, hits > 0): 1.0}
    for pool in firing:
        assert pool.penetration
        lands = at_least(pool.needed) * (1 - at_least(save_on))
        destroys, checks = chances.effect_chances(pool.penetration)
        for _ in range(pool.dice):
            before, alive = alive, defaultdict(float)
            for (landed, shaken), p in before.items():
                alive[landed, shaken] += p * (1 - lands)
                alive[landed + 1, True] += p * lands * checks
                alive[landed + 1, shaken] += p * lands * (1 - destroys - checks)
    return [(max(0.0, 1 - sum(alive.values())), (0, fortified, hits, pinned))] + [
        (p, (figures, fortified, int(shaken), pinned or landed >= HITS_TO_PIN))
        for (landed, shaken), p in alive.items()
    ]


@lru_cache(maxsize=2048)
def _check(state: _State, men_a_stand: int, rating: combat.Rating, officer: bool) -> _Outcomes:
    figures, fortified, hits, pinned = state
    target = Target(_stands(figures, men_a_stand), rating, officer=officer)
    return [
        (p, (_men_left(figures, lost, men_a_stand), fortified, 0, pinned))
        for lost, p in enumerate(chances.failures(hits, target))
        if p
    ]


def _reply(state: _State, men_a_stand: int, melee: Melee | None) -> list[float]:
    """The chance that the defenders remove each number of the attackers' stands."""
    figures, _, _, pinned = state
    if melee is None or pinned or melee.unaware:
        return [1.0]
    dice = melee.reply.dice * min(FRONT_STANDS, _stands(figures, men_a_stand))
    return capped(hit_chances((Pool(dice, melee.reply.needed),)), melee.stands)


def _assault(state: _State, men_a_stand: int, melee: Melee) -> _Outcomes:
    pinned = state[3]
    kills = hit_chances(melee.on_pinned if pinned or melee.unaware else melee.on_alert)
    return list(zip(kills, _losing(state, men_a_stand, len(kills)), strict=True))


@lru_cache(maxsize=1024)
def _losing(state: _State, men_a_stand: int, cases: int) -> list[_State]:
    """The states after losing no stand, one stand, and so on."""
    return [(_men_left(state[0], lost, men_a_stand), *state[1:]) for lost in range(cases)]


@lru_cache(maxsize=2048)
def _break(state: _State, men_a_stand: int, before: int, started: int, rating: combat.Rating) -> _Outcomes:
    """`before` and `started` are its stands as the turn opened, and when it was whole."""
    left = _stands(state[0], men_a_stand)
    if not (left < before and combat.past_breaking(started, left)):
        return [(1.0, state)]
    holds = at_least(combat.check_on(rating))
    return [(holds, state), (1 - holds, (0, *state[1:]))]
