"""The exact odds of everything that a plan throws at one group. The players' half rolls the same steps."""

from collections.abc import Hashable

from encounters.battle import combat
from encounters.battle.chances import Pool, at_least
from encounters.battle.combat import NO_SAVE
from encounters.battle.siege.clash import blows, dice_a_stand
from encounters.battle.siege.ground import (
    can_be_pinned,
    cover_of,
    doors_of,
    pools_at,
    siege_plan_of,
)
from encounters.battle.siege.onslaught import (
    Blast,
    Defender,
    Fire,
    Forecast,
    Melee,
    attackers_losses,
    outcomes,
    summed_up,
)
from encounters.battle.siege.plan import Plan
from encounters.battle.stands import rating_of
from encounters.city.buildings import calibre_modifier
from encounters.enemy.conduct import must_test_nerve
from encounters.enemy.morale import doubts_of
from encounters.scenario.charts import Size
from encounters.state.forces import MEN_PER_STAND, ONE_STAND, Group, Unit, stands_of
from encounters.state.frozen import remembered
from encounters.state.model import Campaign

STRONGPOINT_SIZE: Size = "small"
_UNHARMED = Forecast()


def answer_chance(caller: Unit) -> float:
    return at_least(combat.call_on(rating_of(caller)))


def wall_chances(campaign: Campaign, calibre: int, size: Size) -> tuple[float, float]:
    """The chance that one shell brings a building down, and the chance that it forces a morale test."""
    charts = campaign.scenario.buildings
    if calibre < charts.calibres[0].least:
        return 0, 0
    faces = range(1, charts.walls.die + 1)
    rows = [charts.walls.read(face + calibre_modifier(charts, calibre)) for face in faces]
    return sum(size in r.collapses for r in rows) / len(rows), sum(size in r.morale for r in rows) / len(rows)


def forecast(campaign: Campaign, plan: Plan, group: Group) -> Forecast:
    return _forecast_of_attack(campaign, plan, group) if plan.is_attacked(group) else _UNHARMED


def _all_that_falls_on(plan: Plan, group: Group) -> Hashable:
    key, bonus = group.id, plan.bonus
    return (
        key,
        plan.shelled == group.section and plan.caller and plan.caller.id,
        key in plan.flanked,
        key in plan.stripped,
        key in plan.directed,
        *[(unit.id, kind, bonus.get(unit.id)) for unit, kind in plan.attacks.get(key, ())],
    )


@remembered(_all_that_falls_on)
def _forecast_of_attack(campaign: Campaign, plan: Plan, group: Group) -> Forecast:
    return summed_up(*_onslaught(campaign, plan, group), stands_of(group, group.started))


def clearing_chance(campaign: Campaign, plan: Plan, group: Group) -> float:
    """The chance that it is gone when the players move: destroyed or, in a brisk siege, giving way."""
    if not siege_plan_of(campaign).brisk:
        return forecast(campaign, plan, group).destroyed
    shaken = group.shaken or plan.is_attacked(group)
    away = 0 if campaign.units_in(group.section) else None
    stays = 0.0
    for (figures, *_), p in outcomes(
        *_onslaught(campaign, plan, group), stands_of(group, group.started)
    ).items():
        left = group.model_copy(update={"figures": figures, "shaken": shaken})
        if figures:
            stays += p * (_passing_chance(campaign, left) if must_test_nerve(left, away) else 1)
    return 1 - stays


def _passing_chance(campaign: Campaign, group: Group) -> float:
    """The chance that it passes a morale test."""
    morale = campaign.scenario.enemy.grades.troops[group.quality].morale
    return min(6, max(0, morale - sum(doubts_of(campaign, group).values()))) / 6


def assault_losses(campaign: Campaign, plan: Plan, group: Group) -> list[float]:
    """The chance that those who assault the group lose each number of stands."""
    return attackers_losses(*_onslaught(campaign, plan, group))


def doors_chance(campaign: Campaign, gun: Unit) -> float:
    """The chance that one of this gun's shells opens the doors."""
    doors, calibre = doors_of(campaign), campaign.scenario.arms(gun.arms).calibre
    return wall_chances(campaign, calibre, doors.size)[0] if doors and doors.size else 0


def _onslaught(campaign: Campaign, plan: Plan, group: Group) -> tuple[Defender, Fire, Melee | None]:
    stripped, flanked = group.id in plan.stripped, plan.is_flanked(group)
    defender, cover = _defender(campaign, group, stripped)
    suppressing: tuple[Pool, ...] = ()
    firing: tuple[Pool, ...] = ()
    blast, closing = None, []
    for unit, kind in plan.attacks.get(group.id, ()):
        bonus = plan.bonus_of(unit, group)
        if kind.closes:
            closing.append((unit, flanked + bonus, kind.dice_factor))
            continue
        pools = pools_at(campaign, unit, group, group.section, False, flanked, bonus)
        if kind.only_pins:
            suppressing += pools
        else:
            firing += pools
        if kind.blasts and not (blast or stripped):
            blast = _blast(campaign, unit, group)
    answers = answer_chance(plan.caller) if plan.caller and plan.shelled == group.section else 0
    fire = Fire(answers, blast, suppressing, firing, NO_SAVE if flanked else cover)
    return defender, fire, _melee(campaign, group, closing) if closing else None


@remembered(lambda group, stripped: (group.id, stripped))
def _defender(campaign: Campaign, group: Group, stripped: bool) -> tuple[Defender, int]:
    """The group as a target, and the score that its cover saves on."""
    group = group.model_copy(update={"fortified": False}) if stripped else group
    cover = cover_of(campaign, group, group.section, group.moved)
    defender = Defender(
        figures=group.figures,
        men_a_stand=group.figures if group.kind in ONE_STAND else MEN_PER_STAND,
        rating=rating_of(group),
        officer=group.officer,
        armoured=group.armoured,
        fortified=group.fortified,
        pinnable=can_be_pinned(campaign, group),
        protected=group.armoured or cover == combat.SAVE_ON,
    )
    return defender, cover


@remembered(lambda gun, group: (gun.id, group.id))
def _blast(campaign: Campaign, gun: Unit, group: Group) -> Blast:
    scenario = campaign.scenario
    collapses, tests = wall_chances(campaign, scenario.arms(gun.arms).calibre, STRONGPOINT_SIZE)
    damage = scenario.underground.heavy_weapons
    kills = sum(damage.chance(row) for row in damage.rows if row.harm == "killed")
    return Blast(collapses, tests * (1 - _passing_chance(campaign, group)), kills)


def _melee(campaign: Campaign, group: Group, closing: list[tuple[Unit, int, int]]) -> Melee:
    """`closing` holds each unit that assaults, with its bonus and the factor on its dice."""
    return Melee(
        on_alert=tuple([blows(campaign, unit, group, bonus, factor) for unit, bonus, factor in closing]),
        on_pinned=tuple([blows(campaign, unit, group, bonus + 1, factor) for unit, bonus, factor in closing]),
        reply=Pool(dice_a_stand(campaign, group), blows(campaign, group, closing[0][0]).needed),
        stands=sum(stands_of(unit) for unit, _, _ in closing),
        unaware=group.posture == "unaware",
    )
