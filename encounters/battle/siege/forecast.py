"""The exact odds of everything that a plan throws at one group. The players' half rolls the same steps."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from encounters.battle import chances, combat
from encounters.battle.chances import Pool, Target, at_least, hit_chances, spread
from encounters.battle.combat import NO_SAVE
from encounters.battle.options import mixed
from encounters.battle.siege.clash import blows, dice_a_stand
from encounters.battle.siege.ground import (
    FRONT_STANDS,
    can_be_pinned,
    cover_of,
    doors_of,
    pools_at,
    siege_plan_of,
)
from encounters.battle.siege.plan import Plan
from encounters.battle.stands import rating_of
from encounters.city.buildings import calibre_modifier
from encounters.enemy.conduct import must_test_nerve
from encounters.enemy.morale import doubts_of
from encounters.scenario.charts import Size
from encounters.state.forces import MEN_PER_STAND, ONE_STAND, Group, Unit, stands_of
from encounters.state.model import Campaign

HITS_TO_PIN, HITS_TO_PIN_FORTIFIED = 2, 4
ROUNDS_A_CALL = 5
STRONGPOINT_SIZE: Size = "small"


@dataclass(frozen=True)
class Forecast:
    stopped: float = 0
    """That it is pinned or destroyed, and so does not carry out its intent."""
    destroyed: float = 0
    removed: float = 0
    """Its stands, on average."""
    cost: float = 0
    """The assaulting units' stands, on average."""


class Blast(NamedTuple):
    collapses: float
    pins: float
    kills: float
    """Each man, in a collapse."""


class Melee(NamedTuple):
    on_alert: tuple[Pool, ...]
    on_pinned: tuple[Pool, ...]
    reply: Pool
    """Of each defending stand."""
    stands: int
    """Of the attackers."""


class Onslaught(NamedTuple):
    """All that the odds depend on, so that they can be cached."""

    figures: int
    started: int
    men_a_stand: int
    rating: combat.Rating
    officer: bool
    armoured: bool
    fortified: bool
    pinnable: bool
    unaware: bool
    protected: bool
    save_on: int
    answers: float
    blast: Blast | None
    suppressing: tuple[Pool, ...]
    firing: tuple[Pool, ...]
    melee: Melee | None

    def stands(self, figures: int) -> int:
        return -(-figures // self.men_a_stand)

    def after(self, figures: int, lost: int) -> int:
        """The men who are left when so many stands are removed."""
        return max(0, self.stands(figures) - lost) * self.men_a_stand if lost else figures


class _State(NamedTuple):
    figures: int
    fortified: bool
    hits: int = 0
    pinned: bool = False


_Step = Callable[[Onslaught, _State], Iterable[tuple[float, _State]]]


def hits_to_pin(fortified: bool) -> int:
    return HITS_TO_PIN_FORTIFIED if fortified else HITS_TO_PIN


def answer_chance(caller: Unit) -> float:
    return at_least(combat.call_on(rating_of(caller)))


def wall_chances(campaign: Campaign, calibre: int, size: Size) -> tuple[float, float]:
    """That one shell brings a building down, and that it forces a morale test."""
    charts = campaign.scenario.buildings
    if calibre < charts.calibres[0].least:
        return 0, 0
    faces = range(1, charts.walls.die + 1)
    rows = [charts.walls.read(face + calibre_modifier(charts, calibre)) for face in faces]
    return sum(size in r.collapses for r in rows) / len(rows), sum(size in r.morale for r in rows) / len(rows)


def forecast(campaign: Campaign, plan: Plan, group: Group) -> Forecast:
    attacked = group.id in plan.attacks or plan.shelled == group.section
    return _forecast(_onslaught(campaign, plan, group)) if attacked else Forecast()


def clearing_chance(campaign: Campaign, plan: Plan, group: Group) -> float:
    """That it is gone when the players move: destroyed or, in a brisk siege, giving way."""
    if not siege_plan_of(campaign).brisk:
        return forecast(campaign, plan, group).destroyed
    attacked = group.id in plan.attacks or plan.shelled == group.section
    away = 0 if campaign.units_in(group.section) else None
    stays = 0.0
    for state, p in _outcomes(_onslaught(campaign, plan, group)).items():
        left = group.model_copy(update={"figures": state.figures, "shaken": group.shaken or attacked})
        if state.figures:
            stays += p * (_passing_chance(campaign, left) if must_test_nerve(left, away) else 1)
    return 1 - stays


def _passing_chance(campaign: Campaign, group: Group) -> float:
    """That it passes a morale test."""
    morale = campaign.scenario.enemy.grades.troops[group.quality].morale
    return min(6, max(0, morale - sum(doubts_of(campaign, group).values()))) / 6


def assault_losses(campaign: Campaign, plan: Plan, group: Group) -> list[float]:
    """The chance that those who assault the group lose each number of stands."""
    attack = _onslaught(campaign, plan, group)
    return mixed((p, _reply(attack, state)) for state, p in _after_fire(attack._replace(melee=None)).items())


def doors_chance(campaign: Campaign, gun: Unit) -> float:
    """That one of its shells opens them."""
    doors, calibre = doors_of(campaign), campaign.scenario.arms(gun.arms).calibre
    return wall_chances(campaign, calibre, doors.size)[0] if doors and doors.size else 0


def _onslaught(campaign: Campaign, plan: Plan, group: Group) -> Onslaught:
    group = group.model_copy(update={"fortified": False}) if group.id in plan.stripped else group
    attacks, shelled = plan.attacks.get(group.id, []), plan.shelled == group.section
    flanked, cover = plan.is_flanked(group), cover_of(campaign, group, group.section, group.moved)

    def pools(pinning: bool) -> tuple[Pool, ...]:
        firers = (unit for unit, kind in attacks if kind.only_pins == pinning and not kind.closes)
        return tuple(
            p
            for unit in firers
            for p in pools_at(
                campaign, unit, group, group.section, rear=flanked, bonus=plan.bonus_of(unit, group)
            )
        )

    gun = next((unit for unit, kind in attacks if kind.blasts and group.id not in plan.stripped), None)
    return Onslaught(
        figures=group.figures,
        started=stands_of(group, group.started),
        men_a_stand=group.figures if group.kind in ONE_STAND else MEN_PER_STAND,
        rating=rating_of(group),
        officer=group.officer,
        armoured=group.armoured,
        fortified=group.fortified,
        pinnable=can_be_pinned(campaign, group),
        unaware=group.posture == "unaware",
        protected=group.armoured or cover == combat.SAVE_ON,
        save_on=NO_SAVE if flanked else cover,
        answers=answer_chance(plan.caller) if shelled and plan.caller else 0,
        blast=_blast(campaign, gun, group) if gun else None,
        suppressing=pools(pinning=True),
        firing=pools(pinning=False),
        melee=_melee(campaign, plan, group),
    )


def _blast(campaign: Campaign, gun: Unit, group: Group) -> Blast:
    scenario = campaign.scenario
    collapses, tests = wall_chances(campaign, scenario.arms(gun.arms).calibre, STRONGPOINT_SIZE)
    damage = scenario.underground.heavy_weapons
    kills = sum(damage.chance(row) for row in damage.rows if row.harm == "killed")
    return Blast(collapses, tests * (1 - _passing_chance(campaign, group)), kills)


def _melee(campaign: Campaign, plan: Plan, group: Group) -> Melee | None:
    closing = [attack for attack in plan.attacks.get(group.id, ()) if attack.kind.closes]
    if not closing:
        return None
    flank = 1 if plan.is_flanked(group) else 0
    on_alert, on_pinned = (
        tuple(
            blows(campaign, unit, group, bonus + plan.bonus_of(unit, group), kind.dice_factor)
            for unit, kind in closing
        )
        for bonus in (flank, flank + 1)
    )
    reply = Pool(dice_a_stand(campaign, group), blows(campaign, group, closing[0].unit).needed)
    return Melee(on_alert, on_pinned, reply, sum(stands_of(attack.unit) for attack in closing))


@lru_cache(maxsize=1024)
def _forecast(attack: Onslaught) -> Forecast:
    states = _after_fire(attack._replace(melee=None))
    cost = sum(p * sum(n * q for n, q in enumerate(_reply(attack, state))) for state, p in states.items())
    states = _outcomes(attack)
    return Forecast(
        stopped=sum(p for state, p in states.items() if state.pinned or not state.figures),
        destroyed=sum(p for state, p in states.items() if not state.figures),
        removed=attack.stands(attack.figures) - sum(p * attack.stands(s.figures) for s, p in states.items()),
        cost=cost,
    )


def _outcomes(attack: Onslaught) -> dict[_State, float]:
    states = _after_fire(attack._replace(melee=None))
    return _through(attack, _through(attack, states, _assault) if attack.melee else states, _break)


# The plans that are compared differ in one order, so most share these earlier stages.
@lru_cache(maxsize=128)
def _after_fire(attack: Onslaught) -> dict[_State, float]:
    states = _after_shelling(attack._replace(blast=None, suppressing=(), firing=(), save_on=NO_SAVE))
    if attack.blast:
        states = _through(attack, states, _bombard)
    if attack.suppressing:
        states = _through(attack, states, _suppress)
    if attack.firing or attack.armoured:
        states = _through(attack, states, _fire)
    if not attack.pinnable:
        states = _through(attack, states, lambda _, state: [(1.0, state._replace(pinned=False))])
    return _through(attack, states, _check) if any(state.hits for state in states) else states


@lru_cache(maxsize=128)
def _after_shelling(attack: Onslaught) -> dict[_State, float]:
    states = shelled = {_State(attack.figures, attack.fortified): 1.0}
    if not attack.answers:
        return states
    for _ in range(ROUNDS_A_CALL):
        shelled = _through(attack, shelled, _shell)
    return _mixed((1 - attack.answers, states), (attack.answers, shelled))


def _through(attack: Onslaught, states: dict[_State, float], step: _Step) -> dict[_State, float]:
    after: dict[_State, float] = defaultdict(float)
    for state, chance in states.items():
        for p, result in step(attack, state) if state.figures else [(1.0, state)]:
            if p:
                after[result] += chance * p
    return after


def _mixed(*parts: tuple[float, dict[_State, float]]) -> dict[_State, float]:
    states: dict[_State, float] = defaultdict(float)
    for weight, part in parts:
        for state, p in part.items():
            states[state] += weight * p
    return states


def _shell(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    for (destroyed, checks, any_effect), p in _shelling(
        attack.stands(state.figures), attack.protected
    ).items():
        left = attack.after(state.figures, destroyed)
        yield p, _State(left, state.fortified, state.hits + checks, state.pinned or any_effect)


@lru_cache(maxsize=64)
def _shelling(stands: int, protected: bool) -> dict[tuple[int, int, bool], float]:
    """The chance of so many stands destroyed, so many checks, and any effect at all."""
    if not stands:
        return {(0, 0, False): 1.0}
    totals: dict[tuple[int, int, bool], float] = defaultdict(float)
    for (destroyed, checks, effect), p in _shelling(stands - 1, protected).items():
        for result in (combat.read_shelling(face, protected) for face in range(1, 7)):
            key = (
                destroyed + (result == "destroyed"),
                checks + (result == "check"),
                effect or result != "none",
            )
            totals[key] += p / 6
    return totals


def _bombard(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    blast = attack.blast
    assert blast
    for killed, p in enumerate(spread([blast.kills] * state.figures)):
        yield blast.collapses * p, _State(state.figures - killed, False, state.hits, True)
    yield blast.pins, state._replace(pinned=True)
    yield 1 - blast.collapses - blast.pins, state


def _suppress(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    misses = _hits(attack.suppressing, attack.save_on)[0]
    yield misses, state
    yield 1 - misses, state._replace(pinned=True)


@lru_cache(maxsize=4096)
def _hits(pools: tuple[Pool, ...], save_on: int = NO_SAVE) -> list[float]:
    return hit_chances(pools, save_on)


def _fire(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    if attack.armoured:
        yield from _fire_on_armour(attack, state)
        return
    for hits, p in enumerate(_hits(attack.firing, attack.save_on)):
        marked = state.hits if state.fortified else state.hits + hits
        yield (
            p,
            _State(
                state.figures, state.fortified, marked, state.pinned or hits >= hits_to_pin(state.fortified)
            ),
        )


def _fire_on_armour(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    # By the hits that landed and whether one forced a check. What is missing from the sum is a wreck.
    alive = {(0, state.hits > 0): 1.0}
    for pool in attack.firing:
        assert pool.penetration
        lands = at_least(pool.needed) * (1 - at_least(attack.save_on))
        destroys, checks = chances.effect_chances(pool.penetration)
        for _ in range(pool.dice):
            before, alive = alive, defaultdict(float)
            for (hits, shaken), p in before.items():
                alive[hits, shaken] += p * (1 - lands)
                alive[hits + 1, True] += p * lands * checks
                alive[hits + 1, shaken] += p * lands * (1 - destroys - checks)
    yield max(0.0, 1 - sum(alive.values())), state._replace(figures=0)
    for (hits, shaken), p in alive.items():
        yield p, state._replace(hits=int(shaken), pinned=state.pinned or hits >= HITS_TO_PIN)


def _check(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    target = Target(attack.stands(state.figures), attack.rating, officer=attack.officer)
    for lost, p in enumerate(chances.failures(state.hits, target)):
        if p:
            yield p, _State(attack.after(state.figures, lost), state.fortified, 0, state.pinned)


def _reply(attack: Onslaught, state: _State) -> list[float]:
    if attack.melee is None or state.pinned or attack.unaware:
        return [1.0]
    each = attack.melee.reply
    pool = Pool(each.dice * min(FRONT_STANDS, attack.stands(state.figures)), each.needed)
    kills, most = _hits((pool,)), attack.melee.stands
    return [*kills[:most], sum(kills[most:])]


def _assault(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    melee = attack.melee
    assert melee
    pools = melee.on_pinned if state.pinned or attack.unaware else melee.on_alert
    for kills, p in enumerate(_hits(pools)):
        yield p, _State(attack.after(state.figures, kills), state.fortified, state.hits, state.pinned)


def _break(attack: Onslaught, state: _State) -> Iterator[tuple[float, _State]]:
    left = attack.stands(state.figures)
    mauled = left < attack.stands(attack.figures) and combat.past_breaking(attack.started, left)
    holds = at_least(combat.check_on(attack.rating)) if mauled else 1
    yield holds, state
    if mauled:
        yield 1 - holds, state._replace(figures=0)
