"""The quicker pace, and the orders that a scenario may add to the sappers' and the command's."""

import pytest

from encounters.rulesets import orders_of
from tests.encounters.battle.commander.staff import PLAIN, fates, keep_with
from tests.encounters.battle.commander.test_odds import assert_near, samples, staged
from tests.encounters.battle.field import line_of, store, turn
from tests.encounters.battle.siege.keep import arrange, foe, position

BRISK = keep_with(siege={"brisk": True}, fields={"commanded": []})


async def test_brisk_infantry_go_two_sections_through_known_ground(play):
    await store(play, position(scenario=BRISK, unturned=["C1"], storm="A1"))
    assert (await turn(play, "storm move B2"))["storm"].section == "B2"
    await turn(play, "storm move B1")
    await play.refused(line_of("storm move D1"))
    await arrange(play, storm="A1")
    await play.refused(line_of("storm move B2"))


async def test_a_brisk_tunnel_has_no_turn_of_waiting(play):
    await store(play, position(scenario=BRISK, sappers="B2", hq="B1"))
    await turn(play, "sappers down")
    sappers = (await turn(play, "sappers up"))["sappers"]
    assert (sappers.section, sappers.below) == ("E0", None)


@pytest.mark.parametrize("attack", ["fire", "assault"])
def test_a_follower_finds_the_way_clear_as_often_as_the_odds_say(attack):
    """Recruits often give way, which clears the section as surely as their destruction."""
    guard = foe("C1", "fire B1", figures=8, quality="recruit")
    state = staged([guard], {"storm": f"B1 {attack} G1", "hq": "B1 move C1"}, BRISK)
    hq = next(unit for unit in state.campaign.units if unit.id == "hq")
    odds = orders_of(state.campaign).play({"hq": hq.order}).odds
    assert_near([not campaign.enemies_in("C1") for campaign, _ in samples(state)], odds.chance)


async def test_charges_strip_a_strongpoint_before_anyone_fires(play):
    await store(
        play, position(foe("C2", "fire C1", fortified=True), scenario=PLAIN, sappers="C1", storm="C1")
    )
    after = await turn(play, "sappers demolish G1", "storm fire G1", dice="6 6 1 1 1 1 6")
    assert (after["G1"].fortified, after["G1"].figures, fates(after)) == (False, 8, {"G1": "pinned"})


async def test_an_officer_adds_one_to_every_attack_on_a_group(play):
    await store(play, position(foe("C1"), scenario=PLAIN, hq="A1", storm="B1", gunners="B1"))
    after = await turn(play, "hq direct G1", "gunners fire G1", "storm assault G1")
    assert (after.tests("Gunners")[0], after.tests("Stormers")[0]) == ((3, 2), (3, 4))


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("sappers demolish G1", "not in its section or the next"),
        ("sappers demolish G2", "fortified"),
        ("storm demolish G1", "an order for Sappers"),
        ("hq direct G1", "out of its sight"),
    ],
)
async def test_charges_and_direction_have_their_limits(play, order, cause):
    groups = foe("C2", fortified=True), foe("B1")
    await store(play, position(*groups, scenario=PLAIN, hq="A1", storm="C1", sappers="A1"))
    assert cause in await play.refused(line_of(order))
