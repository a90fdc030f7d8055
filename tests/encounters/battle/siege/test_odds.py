"""The view's odds against icepool's, worked from the rules' own words; and the dice against both."""

import math

import icepool
import pytest
from icepool import d6, d10

from encounters.battle.siege.onslaught import ROUNDS_A_CALL
from encounters.game import Game
from encounters.rulesets import rules_for
from encounters.state.forces import Order, stands_of
from tests.encounters.battle.field import line_of, odds_of, store
from tests.encounters.battle.siege.keep import arrange, foe, position
from tests.encounters.battle.test_odds import infantry_lost, succeeds, tank_lost, unsaved

GAMES = 400


def kills(dice, needed, stands):
    return (dice @ succeeds(needed)).clip(0, stands)


def or_broken(lost, stands):
    """With over two thirds lost, the rest go on a failed check."""
    return lost.map(lambda n: succeeds(4).map({1: n, 0: stands}) if 3 * n > 2 * stands else n)


def shelled():
    """One stand in cover: each 6 is a hit."""
    return succeeds(4).map({0: 0, 1: infantry_lost(ROUNDS_A_CALL @ (d6 == 6), 1, 4)})


CASES = {
    "fire into cover": (foe("C1", figures=8), {"storm": "B1 fire"}, infantry_lost(unsaved(3, 3, True), 2, 4)),
    "fire from two sides": (
        foe("C1", figures=8),
        {"storm": "B1 fire", "hq": "D1 fire"},
        infantry_lost(unsaved(5, 3, False), 2, 4),
    ),
    "a third unit adds nothing": (
        foe("D1", figures=8),
        {"hq": "C1 fire", "storm": "C1 fire", "gunners": "C1 fire"},
        infantry_lost(unsaved(5, 3, False), 2, 4),
    ),
    "a storm that may break them": (
        foe("C2", figures=16),
        {"storm": "C1 storm"},
        or_broken(kills(6, 5, 4), 4),
    ),
    "suppress and storm": (
        foe("C2", fortified=True),
        {"gunners": "C1 suppress", "storm": "C1 storm"},
        unsaved(3, 3, True).map(lambda hits: kills(6, 4 if hits else 5, 3)),
    ),
    "pin from the flank and assault": (
        foe("C2", fortified=True),
        {"gunners": "B2 fire", "sappers": "B2 fire", "storm": "C1 assault"},
        unsaved(5, 3, False).map(lambda hits: kills(3, 3 if hits >= 4 else 4, 3)),
    ),
    "fire and then assault": (
        foe("D1"),
        {"gunners": "C1 fire", "storm": "C1 assault"},
        unsaved(3, 3, False).map(
            lambda hits: (infantry_lost(icepool.Die([hits]), 3, 4) + kills(3, 4 if hits >= 2 else 5, 3)).clip(
                0, 3
            )
        ),
    ),
    "a tank at a tank": (
        foe("C1", figures=1, kind="vehicle", arms="t34_76"),
        {"tank": "B1 fire"},
        tank_lost(unsaved(2, 3, True), 1, 4),
    ),
    "artillery": (foe("C1", figures=4), {"hq": "B1 artillery"}, shelled()),
}


def staged(group, team, seed="keep"):
    state = position(group, seed=seed, **{"scouts": "A1"} | {key: task[:2] for key, task in team.items()})
    for unit in (unit for unit in state.campaign.units if unit.id in team):
        verb = team[unit.id][3:]
        unit.order = Order(verb=verb, target=group.section if verb == "artillery" else "G1")
    return state


@pytest.mark.parametrize("case", CASES)
async def test_the_view_gives_the_odds_of_the_whole_plan(play, case):
    group, team, lost = CASES[case]
    await store(play, staged(group, team))
    view, chance = await play.view(), float(lost.probability(stands_of(group)))
    assert f"{chance:.0%} destroyed" in view.plan[0].odds.details


@pytest.mark.parametrize("case", CASES)
def test_the_dice_come_out_as_often_as_the_odds_say(case):
    group, team, lost = CASES[case]
    state, destroyed = staged(group, team), 0
    for seed in range(GAMES):
        game = state.model_copy(deep=True)
        game.secrets.seed = str(seed)
        rules_for(game.campaign).resolver(Game(game)).players_half()
        destroyed += not game.campaign.groups
    chance = float(lost.probability(stands_of(group)))
    assert destroyed / GAMES == pytest.approx(chance, abs=3.5 * math.sqrt(chance * (1 - chance) / GAMES))


async def test_the_odds_count_the_support_that_is_already_ordered(play):
    group, _, lost = CASES["suppress and storm"]
    await arrange(play, group, gunners="C1", storm="C1")
    alone = await odds_of(play, "storm storm G1")
    await play(line_of("gunners suppress G1"))
    supported = await odds_of(play, "storm storm G1")
    assert alone.purpose == supported.purpose == "to destroy G1"
    assert alone.chance == pytest.approx(float(kills(6, 5, 3).probability(3)))
    assert supported.chance == pytest.approx(float(lost.probability(3)))


async def test_the_odds_of_pinning_of_the_doors_and_of_walking_into_a_watch(play):
    await arrange(play, foe("C2", "watch D2", fortified=True), gunners="C1", gun="C1", hq="D1", storm="D1")
    pinned, opened = unsaved(3, 3, True).probability(">=", 1), (d10 + 1).probability(">=", 10)
    lost = infantry_lost(unsaved(3, 4, True), 3, 4)
    assert (await odds_of(play, "gunners suppress G1")).chance == pytest.approx(float(pinned))
    assert (await odds_of(play, "gun bombard E1")).chance == pytest.approx(float(opened))
    # A loss counts as likely if it comes one time in ten.
    worst = max(stands for stands in range(4) if lost.probability(">=", stands) >= 0.1)
    assert (await odds_of(play, "storm move D2")).risk == worst > 0
    await play(line_of("storm move D2"))
    (danger,) = (await play.view()).dangers
    assert danger.expected == pytest.approx(float(lost.mean()))
