"""A new district from every seed."""

from itertools import pairwise

import pytest

from bot.storage import campaigns
from encounters.battle.commander.plan import last_stand_site, play_of
from encounters.scenario.board import UNREACHABLE
from encounters.scenario.district.battle import district
from encounters.scenario.loading import shipped
from encounters.simulation import player_for, simulate
from encounters.state.command import LAST_STAND, Planned
from encounters.state.settings import Settings

MISSIONS = ["take", "hold", "exit", "escort", "destroy"]
START = "/campaign start scenario:district confirm:true"


@pytest.fixture(scope="module")
def districts():
    return [district(shipped("district"), f"plan {number}") for number in range(60)]


def test_every_board_fits_six_feet_by_four_and_has_a_road_from_end_to_end(districts):
    for scenario in districts:
        board = scenario.usual_board
        assert 9 <= len(board.sections) <= 12
        assert len(set(board.names.values())) == len(board.sections)
        assert [side * 16 for side in board.extent] == [72, 48]
        assert board.roads.distance(board.start, board.objective) < UNREACHABLE
        assert len(board.exits[board.objective]) >= 2


def test_no_wall_leaves_a_force_without_sappers_unable_to_reach_the_objective(districts):
    for scenario in districts:
        board = scenario.usual_board
        walls = [set(wall.between) for wall in scenario.siege.obstacles if wall.stops == "all"]
        route = [board.start, *board.roads.route(board.start, board.objective)]
        assert not any({one, other} in walls for one, other in pairwise(route))


def test_seeds_differ_in_ground_mission_and_complication(districts):
    assert len({scenario.ways for scenario in districts}) > 55
    assert {scenario.objectives[0].kind for scenario in districts} == set(MISSIONS)
    assert {scenario.objectives[-1].optional for scenario in districts} == {True, False}
    assert len({scenario.events[0].title for scenario in districts}) > 5


def test_a_district_keeps_nothing_of_the_one_that_it_is_made_from():
    fresh = district(shipped("district"), "second", "take")
    for mission in ("escort", "hold"):
        assert (
            district(district(shipped("district"), "first", mission), "second", "take").digest == fresh.digest
        )


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_game_of_random_orders_ends_within_nine_turns(mission):
    scenario, settings = shipped("district"), Settings(mode="online", mission=mission)
    assert simulate("soak", player_for(scenario, "random"), settings, scenario).turns <= 9


@pytest.mark.parametrize("mission", MISSIONS)
async def test_one_seed_gives_the_same_battle_in_both_modes_and_is_not_in_it(play, mission):
    online = await play(f"{START} seed:pellucid mission:{mission}")
    scenario = (await play.campaign()).whole
    await play("/turn end")
    table = await play(f"{START} seed:pellucid mission:{mission} table_size:6x4")
    assert online.data["mission"] == table.data["mission"] == mission
    assert online.data["commander"] == table.data["commander"] is not None
    assert (await play.campaign()).whole.digest == scenario.digest
    assert all(f"after turn {scenario.events[0].turn}." in said.text for said in (online, table))
    assert "pellucid" not in scenario.model_dump_json()
    markers = (await play("/map plan:true")).data["markers"]
    assert {marker["section"] for marker in markers} == set(scenario.sections)
    assert all(0 < marker["x"] < 72 and 0 < marker["y"] < 48 for marker in markers)
    await play("/turn end")


async def test_a_mission_is_refused_by_a_battle_that_lacks_it(play):
    assert "Choose from take" in await play.refused("/campaign start scenario:reichstag mission:hold")
    listing = {one["id"]: one["missions"] for one in (await play("/scenario list")).data["scenarios"]}
    assert (listing["district"], listing["reichstag"]) == (MISSIONS, ["take"])


async def test_the_door_leads_to_a_lobby_and_a_rematch_to_new_ground(play):
    await play("/play")
    await play.press("A new battle")
    await play.press("Choose a mission online: Escort a party")
    assert (await play.press("Start")).data["mission"] == "escort"
    first = await play.campaign()
    assert all(unit.player for unit in first.units)
    await play("/campaign end confirm:true")
    assert (await play("/rematch")).data["mission"] == "escort"
    assert (await play.campaign()).whole.sections != first.whole.sections


@pytest.mark.parametrize("mission", MISSIONS)
async def test_a_saved_district_keeps_its_ground_under_any_seed(play, mission):
    await play(f"{START} seed:one mission:{mission} mode:tabletop")
    before = (await play.campaign()).whole
    await play("/scenario save name:Ours")
    await play("/campaign start scenario:ours seed:two confirm:true")
    after = (await play.campaign()).whole
    for name in ("sections", "ways", "objectives", "events", "garrison", "story", "victory"):
        assert getattr(after, name) == getattr(before, name)
    assert after.siege.model_dump(exclude={"scattered"}) == before.siege.model_dump(exclude={"scattered"})


async def test_a_district_is_stored_in_a_few_kilobytes_and_goes_with_its_game(play, service):
    def rows(db):
        return [size for (size,) in db.execute("SELECT length(scenario) FROM scenarios ORDER BY 1")]

    other = play.elsewhere("other")
    await play(f"{START} seed:one")
    await other(f"{START} seed:two")
    before = (await other.campaign()).whole
    assert [size < 8000 for size in await service.db.read(rows)] == [True, True, False]
    await play("/campaign delete confirm:true")
    campaigns._parsed.cache_clear()
    assert (await other.campaign()).whole.digest == before.digest
    await other("/campaign delete confirm:true")
    assert await service.db.read(rows) == []


@pytest.mark.parametrize("seed", ["one", "two", "three"])
async def test_the_way_out_is_open_and_the_commander_comes_from_behind(play, seed):
    await play(f"{START} seed:{seed} mission:exit mode:online")
    campaign = await play.campaign()
    board = campaign.board
    assert campaign.enemies_in(board.objective) == []
    assert {event.section[0] for event in campaign.scenario.events[1:]} == {"B", "C", "D"}
    for unit in campaign.units:
        unit.section = "C2"
    site = last_stand_site(campaign, 3)
    assert board.distance(site, board.objective) >= board.distance("C2", board.objective)
    assert play_of(campaign, Planned(play=LAST_STAND, section=site)).name == "Last assault"
