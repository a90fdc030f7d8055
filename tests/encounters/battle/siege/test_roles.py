"""Each role's own order. Everyone is Good, so hits are on 3+ at the next section and checks on 4+."""

import pytest

from encounters.battle.siege.onslaught import ROUNDS_A_CALL
from tests.encounters.battle.field import line_of, store, turn
from tests.encounters.battle.siege.keep import arrange, foe, position, stack_deck, standing

WORN = {"section": "B1", "figures": 4}


@pytest.mark.parametrize(("face", "shells", "rounds"), [(4, 1, ROUNDS_A_CALL), (3, 2, 0)])
async def test_the_guns_answer_on_4_and_only_then_is_the_call_spent(play, face, shells, rounds):
    await arrange(play, foe("C1"), hq="B1")
    after = await turn(play, "hq artillery C1", dice=face)
    assert after.campaign.siege.shells == shells
    assert [len(roll.faces) for roll in after.rolls("shells on G1")] == [3] * rounds


async def test_shells_that_suppress_pin_and_fall_on_friends_too(play):
    await arrange(play, foe("C1", "fire B1"), hq="B1", storm="C1")
    after = await turn(play, "hq artillery C1", dice="4  1 1 1  4")
    assert after.rolls("shells on Stormers")
    assert "G1 pinned" in after.said.text
    assert not after.rolls("G1 at")


async def test_a_rally_restores_a_stand_from_the_reserves(play):
    await arrange(play, hq="A1", storm=WORN)
    after = await turn(play, "hq rally storm")
    assert (after["storm"].figures, after.campaign.siege.reserves) == (8, 0)
    assert "no replacements are left" in await play.refused(line_of("hq rally storm"))


@pytest.mark.parametrize(("verb", "dice"), [("assault", 3), ("storm", 6)])
async def test_storming_doubles_the_dice(play, verb, dice):
    await arrange(play, foe("C2", figures=8), storm="C1")
    after = await turn(play, f"storm {verb} G1", dice="5 5")
    assert after.tests("close combat") == [(dice, 5), (2, 5)]
    assert (after["G1"], after["storm"].section) == (None, "C2")


async def test_one_suppressing_hit_pins_from_afar_and_kills_nobody(play):
    await arrange(play, foe("D1", "attack C1"), gunners="B1")
    after = await turn(play, "gunners suppress G1", dice="4")
    assert after.tests("Gunners at G1") == [(3, 4)]
    assert (after["G1"].section, after["G1"].figures) == ("D1", 12)
    assert not after.rolls("check")


async def test_a_barricade_stops_only_vehicles_until_it_is_breached(play):
    await arrange(play, sappers="A1", storm="A1", tank="A1")
    assert "barred by the barricade" in await play.refused(line_of("tank move B1"))
    assert (await turn(play, "sappers breach B1", "storm move B1"))["storm"].section == "B1"
    assert (await turn(play, "tank move C1"))["tank"].section == "C1"


async def test_with_the_sappers_lost_any_infantry_breach_and_many_are_no_faster(play):
    await arrange(play, storm="D2", scouts="D2")
    after = await turn(play, "storm breach E1", "scouts breach E1")
    assert "1 more turn of work" in after.said.text
    assert "garden wall" not in standing((await turn(play, "storm breach E1")).campaign)


async def test_scouts_see_the_card_that_a_section_will_give(play):
    await arrange(play, unturned=["C1"], scouts="A1", storm="B1")
    seen = (await turn(play, "scouts scout C1")).campaign
    assert "C1" not in seen.sections
    after = await turn(play, "storm move C1")
    assert (await play.campaign()).sections["C1"].card == seen.scouted["C1"]
    assert not after.campaign.scouted


@pytest.mark.parametrize("scouted", [False, True])
async def test_alert_troops_ambush_unless_scouted_and_then_are_unaware_for_a_turn(play, scouted):
    await store(play, stack_deck(position(unturned=["C1"], scouts="A1", storm="B1"), "KH"))
    for order in ["storm move C1", *(["scouts scout C1"] if scouted else [])]:
        await play(line_of(order))
    after = await turn(play, dice="3 9")
    assert after["G1"].posture == ("unaware" if scouted else "aggressive")
    assert bool(after.rolls("G1 at Stormers")) == ("Ambush" in after.said.text) == (not scouted)
    assert (await turn(play))["G1"].posture != "unaware"


async def test_a_tank_takes_all_the_fire_for_its_section(play):
    await arrange(play, foe("C1", "fire B1"), foe("B2", "fire B1"), storm="B1", tank="B1")
    after = await turn(play, "tank shield B1")
    assert not after.rolls(" at ")
    assert "G1 met by the tank, G2 met by the tank" in after.said.text


async def test_an_attack_stops_short_of_a_shield_and_shells_do_not(play):
    await arrange(play, foe("C1", "attack B1"), foe("D1", "barrage B1"), storm="B1", tank="B1")
    after = await turn(play, "tank shield B1")
    assert (after["G1"].section, after.rolls("close combat")) == ("C1", [])
    assert "G1 met by the tank" in after.said.text
    assert after.rolls("shells on Stormers")


async def test_suppressing_takes_up_no_frontage(play):
    await arrange(play, foe("C2"), hq="C1", gunners="C1", sappers="C1")
    after = await turn(play, "hq fire G1", "gunners suppress G1", "sappers fire G1")
    assert len(after.rolls(" at G1")) == 3


async def test_a_gun_fires_on_the_tank_that_shields(play):
    await arrange(play, foe("C1", "fire B1", 3, kind="emplacement", arms="hmg"), storm="B1", tank="B1")
    assert not (await turn(play, "tank shield B1")).rolls(" at ")
    await arrange(play, foe("C1", "fire B1", 1, kind="vehicle", arms="t34_76"), storm="B1", tank="B1")
    assert [roll.label for roll in (await turn(play, "tank shield B1")).rolls(" at ")] == ["G1 at Tank"]


@pytest.mark.parametrize(("face", "fortified"), [(7, False), (6, True)])
async def test_a_strongpoint_falls_as_a_small_building(play, face, fortified):
    """150 mm adds 1, and 8 fells a small building. Then each man dies on 7+."""
    await arrange(play, foe("C2", fortified=True), gun="C1", storm="A1")
    after = await turn(play, "gun bombard G1", dice=f"{face} {'' if fortified else '7 7 6'}")
    assert (after["G1"].fortified, after["G1"].figures) == (fortified, 12 if fortified else 10)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("storm suppress G1", "that is an order for Gunners"),
        ("storm breach E1", "that is an order for Sappers"),
        ("storm storm G1", "only troops in buildings and strongpoints"),
        ("storm move D1", "too far for one turn"),
        ("storm move B1", "already there"),
        ("storm fire G2", "out of range"),
        ("storm fire G3", "proof against its fire"),
        ("storm smoke D1", "its own section or the next"),
        ("storm ride tank", "no order ride"),
        ("gunners suppress G3", "machine guns do not pin"),
        ("sappers breach E1", "only a heavy gun can open the doors"),
        ("sappers breach C1", "nothing bars the way"),
        ("sappers move E1", "barred by the doors"),
        ("scouts scout B1", "no card to look at"),
        ("tank move C2", "vehicles cannot take that way"),
        ("tank assault G1", "only infantry assault"),
        ("gun bombard G1", "only fortified troops and the doors"),
        ("gun bombard doors", "cannot see the doors"),
        ("hq artillery E1", "do not reach inside"),
        ("hq rally storm", "who have lost men"),
    ],
)
async def test_a_refusal_gives_the_reason_and_the_legal_orders(play, order, reason):
    foes = foe("C1"), foe("C2"), foe("B2", figures=1, kind="vehicle", arms="t34_76")
    units = dict.fromkeys(("hq", "storm", "gunners", "scouts", "gun"), "B1")
    await arrange(play, *foes, sappers="D1", tank="C1", **units)
    why, instead = (await play.refused(line_of(order))).split("It may: ")
    assert reason in why
    assert "move " in instead
    assert "overwatch" in instead
