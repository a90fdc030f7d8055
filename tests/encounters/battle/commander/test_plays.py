"""What a commander announces, and what comes of it."""

import pytest

from tests.encounters.battle.commander.staff import SQUAD, commanded, events, keep_with, plan_of
from tests.encounters.battle.field import store, turn
from tests.encounters.battle.siege.keep import foe

ALL_KINDS = keep_with(
    raid={"does": "troops", "where": "next", "force": SQUAD, "from_turn": 40},
    watch={"does": "spotter", "where": "lookout", "force": SQUAD, "from_turn": 40},
    belt={"does": "mines", "where": "next", "from_turn": 40},
    stiffen={"does": "reinforce", "where": "in_the_way", "from_turn": 40},
    wake={"does": "rouse", "where": "sleepers", "from_turn": 40},
)


def answering(does, where):
    force = {"force": SQUAD} if does == "troops" else {}
    return keep_with(answer={"does": does, "where": where, "answer": True, **force})


async def test_a_play_is_announced_a_turn_before_it_is_made(play):
    scenario = keep_with(raid={"does": "troops", "where": "next", "force": SQUAD, "from_turn": 3})
    await store(play, commanded(scenario=scenario, storm="B1"))
    assert plan_of(await turn(play)) == []
    announced = await turn(play)
    assert (plan_of(announced), announced.campaign.groups) == (["raid C1"], [])
    status = await play("/campaign status")
    assert (status.data["commander"], status.data["plan"][0]["section"]) == ("major", "C1")
    assert "Newcomers in C1" in status.text
    made = await turn(play)
    assert (made["G1"].section, made["G1"].figures, made["storm"].figures) == ("C1", 8, 12)
    assert plan_of(made) == []


@pytest.mark.parametrize(
    ("key", "kinds", "mines"), [("raid", ["infantry"], []), ("watch", ["spotter"], []), ("belt", [], ["C1"])]
)
@pytest.mark.parametrize("forestalled", [False, True])
async def test_standing_in_its_section_forestalls_a_play(play, key, kinds, mines, forestalled):
    await store(play, commanded(scenario=ALL_KINDS, planned=[f"{key} C1"], storm="B1"))
    after = await turn(play, *["storm move C1"] * forestalled)
    assert [event["forestalled"] for event in events(after, "play")] == [forestalled]
    came = [group.kind for group in after.campaign.groups], after.campaign.command.mines
    assert came == (([], []) if forestalled else (kinds, mines))


@pytest.mark.parametrize(("men", "reinforced"), [(8, 12), (18, 20), (24, 24)])
async def test_a_reinforced_group_gains_a_stand_up_to_twenty_men_and_is_fortified(play, men, reinforced):
    group = foe("C1", figures=men)
    await store(play, commanded(group, scenario=ALL_KINDS, planned=["stiffen C1 G1"], hq="A1"))
    after = await turn(play)
    assert (after["G1"].figures, after["G1"].fortified) == (reinforced, True)


async def test_a_long_battle_has_room_for_a_light_play_on_every_turn(play):
    state = commanded(scenario=keep_with(belt={"does": "mines", "where": "next", "light": True}), storm="B1")
    state.campaign.command.made = ["belt"] * 1000
    await store(play, state)
    assert len((await turn(play)).campaign.command.made) >= 1000


async def test_a_roused_group_comes_for_the_players(play):
    await store(play, commanded(foe("D1"), scenario=ALL_KINDS, planned=["wake D1 G1"], hq="B1"))
    intent = (await turn(play))["G1"].intent
    assert (intent.action, intent.target) == ("attack", "C1")


@pytest.mark.parametrize("key", ["stiffen", "wake"])
async def test_destroying_its_group_forestalls_a_play(play, key):
    await store(
        play, commanded(foe("C1", figures=4), scenario=ALL_KINDS, planned=[f"{key} C1 G1"], storm="B1")
    )
    after = await turn(play, "storm assault G1", dice="6 6 6")
    assert ([event["forestalled"] for event in events(after, "play")], after.campaign.groups) == ([True], [])


@pytest.mark.parametrize(("movers", "left"), [("storm", 0), ("storm,sappers", 12)])
async def test_mines_strike_once_unless_sappers_go_in_too(play, movers, left):
    state = commanded(storm="B1", sappers="B1")
    state.campaign.command.mines = ["C1"]
    await store(play, state)
    assert ("C1 is mined" in (await play(f"/order unit:{movers} action:move target:C1")).text) == (not left)
    after = await turn(play, dice="6 6 6" if not left else "")
    assert (after["storm"].figures, after.campaign.command.mines) == (left, [])


@pytest.mark.parametrize(("scouts", "attacked"), [("C1", False), ("D2", True)])
async def test_he_masses_against_a_party_that_has_split_off(play, scouts, attacked):
    await store(
        play, commanded(scenario=answering("troops", "straggler"), storm="B1", hq="B1", scouts=scouts)
    )
    assert plan_of(await turn(play)) in ([["answer C2"], ["answer D1"]] if attacked else [[]])


async def test_he_mines_a_way_that_has_been_used_twice(play):
    await store(play, commanded(scenario=answering("mines", "worn"), storm="A1", gunners="A1", hq="A1"))
    for orders in (["storm move B1"], ["storm move C1"], ["gunners move B1"]):
        assert plan_of(await turn(play, *orders)) == []
    assert plan_of(await turn(play, "gunners move C1")) == ["answer B1"]


async def test_he_follows_the_players_inside(play):
    state = commanded(foe("C2"), scenario=answering("rouse", "outside"), storm="D1")
    state.campaign.siege.obstacles = []
    await store(play, state)
    assert plan_of(await turn(play)) == []
    assert plan_of(await turn(play, "storm move E1")) == ["answer C2 G1"]
    await turn(play)
    assert (await turn(play))["G1"].intent.target == "E1"


@pytest.mark.parametrize(("section", "woken"), [("A2", []), ("B1", ["answer D1 G1"])])
async def test_he_wakes_those_beside_a_prize_that_the_players_near(play, section, woken):
    await store(play, commanded(foe("D1"), scenario=answering("rouse", "sleepers"), storm=section))
    assert plan_of(await turn(play)) == woken


async def test_he_makes_one_last_stand_when_the_players_near_the_objective(play):
    await store(play, commanded(scenario=keep_with(last_stand=SQUAD), storm="A1"))
    assert plan_of(await turn(play)) == []
    await turn(play, "storm move B1")
    assert plan_of(await turn(play, "storm move C1")) == ["last stand E2"]
    after = await turn(play)
    assert (after["G1"].section, after["G1"].fortified, plan_of(after)) == ("E2", True, [])


async def test_undo_brings_back_the_plan_and_the_same_play_follows(play):
    await store(play, commanded(scenario=ALL_KINDS, planned=["raid C1"], storm="B1"))
    first = await turn(play)
    assert [one["play"] for one in (await play("/campaign undo")).data["plan"]] == ["raid"]
    assert (await turn(play)).campaign.groups == first.campaign.groups != []


@pytest.mark.parametrize(("groups", "announced"), [(28, ["raid C1"]), (29, [])])
async def test_he_brings_no_troops_past_thirty_groups(play, groups, announced):
    scenario = keep_with(raid={"does": "troops", "where": "next", "force": SQUAD * 2})
    garrison = [foe(scenario.objective, posture="passive")] * groups
    await store(play, commanded(*garrison, scenario=scenario, storm="B1"))
    assert plan_of(await turn(play)) == announced
