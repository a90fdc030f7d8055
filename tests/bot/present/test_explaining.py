"""A siege's board and reports explain what a newcomer cannot guess, and claim nothing that the map denies."""

from unittest.mock import Mock

import pytest

from bot.present.online.odds import stakes
from encounters.battle.options import Danger
from encounters.battle.siege.lessons import new_lessons
from encounters.scenario.loading import shipped
from encounters.state.command import LAST_STAND, Planned
from encounters.state.pieces import OpenScene
from tests.bot.present.test_board import board_of
from tests.encounters.battle.commander.staff import commanded
from tests.encounters.battle.field import line_of, store
from tests.encounters.battle.siege.keep import arrange, foe, opening, position, stack_deck


async def test_a_unit_is_told_why_it_is_offered_no_attack(play):
    await arrange(play, foe("C1", "fire B1"), storm="B1", sappers="B1", scouts="B1")

    async def scouts():
        return next(party for party in (await board_of(play))["parties"] if party["units"] == ["scouts"])

    assert not (await scouts())["wasted"]
    await play(line_of("storm fire G1"))
    await play(line_of("sappers fire G1"))
    party = await scouts()
    assert "G1" not in [offered["target"] for offered in party["plays"]]
    assert "only 2 units can fight from B1" in party["wasted"]


async def test_a_card_names_its_use_and_is_offered_once_for_a_shared_move(play):
    await store(play, commanded(foe("C1", "watch B1"), hands={"storm": "7D"}, storm="A1", sappers="A1"))
    await play(line_of("storm,sappers move B1"))
    (card,) = (await board_of(play))["hand"]
    assert card["use"] == "smoke"
    assert [offered["words"] for offered in card["plays"]] == ["Move to B1 Bridge"]


async def test_friends_are_said_to_take_no_orders(play):
    await arrange(play, foe("B1", stance="cautious_1"), storm="B1")
    (friends,) = (await board_of(play))["groups"]
    assert "take no orders from you" in friends["about"][-1]


def test_no_threat_costs_a_unit_more_stands_than_it_has():
    campaign = position(foe("C1", "attack B1"), scouts="B1").campaign
    (group,), (scouts,) = campaign.groups, campaign.living
    assert (
        stakes(Danger(group, group.intent, 0, None, [(scouts, [0, 0, 0, 1])])) == "Scouts may lose 2 stands"
    )


async def test_a_cards_troops_are_reported_where_they_stand(play):
    found = set()
    for seed in "abcd":
        await store(play, stack_deck(position(unturned=["B1"], seed=seed, storm="A1"), "10H"))
        await play(line_of("storm move B1"))
        report = (await play("/turn ready")).reply.short_page.whole.plain
        for group in (await play.campaign()).groups:
            assert f"One squad in {group.section} (10♥)" in report
            found.add(group.section)
    assert found - {"B1"}


async def test_a_scene_says_online_what_men_and_a_lost_move_come_to(play):
    state = opening(scenario=shipped("reichstag"))
    key = next(k for k, scene in state.campaign.scenario.scene_by_key.items() if "sick bay" in scene.title)
    state.campaign.scenes = [OpenScene(key=key, section="A2", turn=1)]
    await store(play, state)
    assert "A stand is 4 men. A lost move halts all your units in A2." in (await play("/scene show")).text


def test_the_ways_in_are_not_taught_to_those_who_are_inside():
    def taught(way_in):
        campaign = opening(scenario=shipped("reichstag")).campaign
        campaign.living[0].section, campaign.siege.way_in = "F0", way_in
        return [rule for _ in range(15) for rule in new_lessons(campaign, Mock(of=lambda kind: []))]

    assert "ways_in" in taught(None)
    assert "ways_in" not in taught("tunnel")


@pytest.mark.parametrize(("mission", "digs_in"), [("take", True), ("exit", False)])
async def test_pursuers_are_not_said_to_dig_in_on_the_objective(play, mission, digs_in):
    await play(f"/campaign start scenario:district mode:online seed:1 mission:{mission}")
    campaign = await play.campaign()
    campaign.command.planned = [Planned(play=LAST_STAND, section="B1")]
    assert ("last_stand" in new_lessons(campaign, Mock(of=lambda kind: []))) == digs_in
