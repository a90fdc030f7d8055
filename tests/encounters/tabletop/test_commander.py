import pytest

from encounters.game import Game
from encounters.scenario.loading import shipped
from encounters.scenario.scenes import Enemy
from encounters.state.command import Planned
from tests.encounters.tabletop.staging import DEFENSIVE, end, enter, move, orders, rewrite, squad

BERLIN = ["fortress", "panzers", "flak", "raiders"]


async def test_the_printed_game_has_no_commander(play):
    await play("/campaign start confirm:true")
    for _ in range(6):
        assert not orders(await end(play))
    assert (await play.campaign()).command is None


@pytest.mark.parametrize(
    "battle",
    [f"scenario:{s} commander:{c}" for s in ("classic", "reichstag") for c in BERLIN]
    + ["scenario:aachen commander:garrison", "scenario:aachen commander:relief", "scenario:road"],
)
async def test_a_force_on_its_start_line_is_attacked_within_six_turns(play, battle):
    await play(f"/campaign start confirm:true mode:tabletop {battle} seed:still")
    given = [order for _ in range(6) for order in orders(await end(play)).values()]
    assert any(action == "close_in" for action, _, _ in given)
    assert any(target for _, _, target in given)


@pytest.mark.parametrize("stands_there", [True, False])
async def test_a_play_is_announced_two_turns_ahead_and_forestalled_by_standing_there(play, stands_there):
    briefing = await play("/campaign start confirm:true commander:fortress seed:1")
    assert "Roadblock: Blocking party in B2 as turn 2 ends, unless you stand there then" in briefing.text
    assert "as turn 2 ends" in (await end(play)).text
    assert "Roadblock" in (await play("/tally")).text
    if stands_there:
        await enter(play, "B2")
    said = await end(play)
    assert ("You forestall his roadblock" in said.text) == stands_there
    assert bool((await play.campaign()).groups) != stands_there


async def test_each_squad_of_a_card_is_a_group_with_a_target_of_its_own(play):
    await play("/campaign start confirm:true commander:panzers seed:1")
    await enter(play, "B2", "JD", "4 4 3 3 2 3 9 6 1")
    assert [group.figures for group in (await play.campaign()).groups] == [8, 6]
    given = orders(await end(play))
    assert len({given["G1"][2], given["G2"][2]} - {None}) == 2


@pytest.mark.parametrize(("commander", "action"), [("panzers", "close_in"), ("none", "hold")])
async def test_a_group_that_sees_nobody_moves_up_only_under_a_commander(play, commander, action):
    await play(f"/campaign start confirm:true commander:{commander} seed:1")
    await squad(play, DEFENSIVE)
    await move(play, "B1")
    await end(play)
    assert orders(await end(play))["G1"][0] == action


async def test_fortress_troops_dig_in_if_they_are_left_alone(play):
    await play("/campaign start confirm:true commander:fortress seed:1")
    await squad(play, DEFENSIVE)
    assert "Dug in" not in (await end(play)).text
    assert "Dug in, and now in hard cover: G1" in (await end(play)).text


async def test_the_flak_tower_shells_a_crowd(play):
    await play("/campaign start confirm:true commander:flak seed:1")
    await enter(play, "B2", unit="squad1,squad2")
    assert "shell the crowd" not in (await end(play)).text
    await move(play, "B2", "squad3")
    assert "shell the crowd in B2" in (await end(play)).text


def test_aachen_meets_none_of_berlins_formations():
    assert shipped("aachen").commanders.keys() == {"garrison", "relief"}


async def test_a_reinforcement_says_how_many_figures_to_add(play):
    await play("/campaign start confirm:true commander:fortress seed:1")
    await squad(play, DEFENSIVE)
    state = await play.state()
    state.campaign.command.planned = [Planned(play="stiffen", section="B3", group="G1", due=1)]
    await rewrite(play, state)
    assert "Add 4 figures to G1 in B3" in (await end(play)).text


@pytest.mark.parametrize(("section", "pursues"), [("E1", True), ("E2", False)])
async def test_he_sends_no_pursuit_by_a_garrison_that_would_not_move(play, section, pursues):
    await play("/campaign start confirm:true scenario:reichstag mode:tabletop commander:flak seed:1")
    state = await play.state()
    campaign = state.campaign
    campaign.command.planned, campaign.groups = [], []
    riflemen = Enemy(name="Riflemen", arms="rifles_mg", figures=8, quality="seasoned")
    group = Game(state).deploy(riflemen, section)
    campaign.posts_seen = list(campaign.board.places)
    for unit in (unit for unit in campaign.units if not unit.road_bound):
        unit.section = "F1"
    await rewrite(play, state)
    await end(play)
    plan = (await play("/campaign status")).data["plan"]
    assert (("follow", group.id) in [(one["play"], one["group"]) for one in plan]) == pursues
