"""What is said of an order, and of its result, is true of that order."""

from tests.encounters.battle.field import line_of, odds_of, store, turn
from tests.encounters.battle.siege.keep import HOST, arrange, foe, position


def comrades(section, stance, intent=""):
    return foe(section, intent, 8, kind="comrades", stance=stance, name="Russians", arms="smgs")


async def test_an_order_that_adds_nothing_does_not_claim_the_odds_of_the_plan(play):
    # One die cannot make the four hits that pin the fortified.
    await arrange(play, foe("C1", "fire B1", fortified=True), hq="B1", tank="B1")
    await play(line_of("hq artillery C1"))
    assert (await odds_of(play, "tank fire G1")).wasted


async def test_an_assault_under_our_own_shells_is_warned_of_whichever_order_comes_first(play):
    await arrange(play, foe("C1", "fire B1"), hq="B1", storm="B1")
    await play(line_of("hq artillery C1"))
    assert "shells" in str((await odds_of(play, "storm assault G1")).warnings)
    assert "shells" in (await play(line_of("storm assault G1"))).text
    assert "your own men" in str((await odds_of(play, "hq artillery C1")).warnings)


async def test_command_has_the_credit_for_its_artillery(play):
    await arrange(play, foe("D1", figures=4), hq="C1")
    after = await turn(play, "hq artillery D1", dice="6 6")
    assert after["G1"] is None
    assert after.campaign.record.credits[HOST].hits == 1


async def test_a_won_assault_is_not_called_fought_off(play):
    await arrange(play, foe("C1", figures=4), storm="B1")
    after = await turn(play, "storm assault G1", dice="6 1 1 6")
    assert (after["G1"], after["storm"].section, after["storm"].figures) == (None, "C1", 8)
    assert "fought off" not in after.said.text


async def test_killing_comrades_costs_merit_and_earns_no_credit(play):
    await arrange(play, comrades("C1", "attacking"), storm="B1")
    after = await turn(play, "storm assault R1", dice="6 6 1")
    assert (after["R1"], after.campaign.merit, after.campaign.groups_cleared) == (None, -2, 0)
    assert not any(credit.hits for credit in after.campaign.record.credits.values())
    assert "Merit −2. It counts in your score" in after.said.text


async def test_a_group_that_attacks_its_own_section_and_finds_nobody_has_not_advanced(play):
    await store(play, position(foe("C1", "attack C1"), storm="A1"))
    told = (await play("/turn end")).text
    assert "G1 found nobody" in told
    assert "Advanced" not in told


async def test_the_odds_of_an_order_that_only_pins_say_nothing_of_losses(play):
    await store(play, position(foe("C1", "fire B1"), gunners="B1"))
    await play("/order unit:gunners action:suppress target:G1")
    [detail] = (await play.view()).plan[0].odds.details
    assert detail.endswith("% pinned")
