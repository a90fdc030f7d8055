"""A road that forks, a halt at which several things are bought, and a table that cannot be won."""

import pytest

from encounters.state.model import State
from tests.bot.exports.games import edited, exported, put
from tests.encounters.road.test_halts import three_at_a_halt
from tests.encounters.road.trail import set_out, strengths, take
from tests.encounters.tabletop.staging import rewrite

GIVE_UP = "/road withdraw confirm:true"
FORKED = """
format: umpire-scenario
version: 1
id: forked
name: Forked
extends: classic
tables:
  canal: {name: The canal bank, then: {won: [works, park], lost: [yard]}}
  works: {name: The gasworks, merit: 6, then: {won: [keep]}}
  park: {name: The park, then: {won: [keep]}}
  yard: {name: The yard, regains: 2}
  keep: {name: The keep}
"""


async def start_forked(play, tmp_path):
    (path := tmp_path / "forked.yaml").write_text(FORKED)
    await play(f'/scenario import file:"{path}"')
    await play("/campaign start scenario:forked")


async def test_a_win_offers_its_ways_and_the_one_chosen_is_fought(play, tmp_path):
    await start_forked(play, tmp_path)
    assert (await take(play)).data["road"]["ways"] == ["works", "park"]
    assert "works, park" in await play.refused("/road choose way:yard")
    said = await play('/road choose way:"the park"')
    assert "Table 2 of 3: The park" in said.text
    await take(play)
    assert (await play.press("March on")).data["road"]["route"] == ["canal", "park", "keep"]


async def test_with_no_choice_the_first_way_is_taken_and_pays_its_own_merit(play, tmp_path):
    await start_forked(play, tmp_path)
    await take(play)
    await play("/turn end")
    assert (await take(play)).data["road"]["merit"] == 3 + 6


async def test_a_defeat_leads_elsewhere_and_a_win_there_makes_up_time(play, tmp_path):
    await start_forked(play, tmp_path)
    assert (await play(GIVE_UP)).data["road"]["ways"] == ["yard"]
    await play.press("March on")
    assert (await take(play)).data["road"]["late"] == 3 - 2


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("lost: [yard]", "lost: [moon]", "moon"),
        (", lost: [yard]", "", "no table leads to yard"),
        ("lost: [yard]", "lost: [yard, keep]", "every way to keep"),
        ("regains: 2", "then: {won: [canal]}", "must be written after it"),
        ("regains: 2", "board_of: canal", "must give ways"),
    ],
)
async def test_a_faulty_fork_is_refused(play, tmp_path, old, new, why):
    (path := tmp_path / "forked.yaml").write_text(FORKED.replace(old, new))
    assert why in await play.refused(f'/scenario import file:"{path}"')


@pytest.mark.parametrize("mode", ["online", "tabletop"])
@pytest.mark.parametrize(
    ("ways", "missions"),
    [
        (("crossroads", "prison_wall"), ["hold", "exit"]),
        (("observers", "prison_guns"), ["escort", "destroy"]),
    ],
)
async def test_the_shipped_road_has_every_mission_and_is_carried_whole(play, mode, ways, missions):
    await play(f"/campaign start scenario:road mode:{mode} seed:linden")
    await take(play)
    for way, mission in zip(ways, missions, strict=True):
        await play(f"/road choose way:{way}")
        assert (await play("/campaign status")).data["mission"] == mission
        await play("/turn end")
        state = await play.state()
        state.campaign.settled = dict.fromkeys(range(len(state.campaign.objectives)), "met")
        await rewrite(play, state)
        assert all((await play("/turn end")).data["road"]["taken"])
    there = play.elsewhere("club")
    await there(f'/campaign import file:"{await exported(play)}"')
    assert (await there("/turn end")).data["road"]["route"] == ["canal", *ways, "reichstag"]


async def test_a_route_that_the_road_does_not_have_is_not_imported(play):
    await set_out(play)
    await take(play)
    path = edited(await exported(play), put("state.campaign.route", {"2": "keep"}))
    assert "does not lead" in await play.elsewhere("club").refused(f'/campaign import file:"{path}"')


async def test_the_group_votes_on_the_way_and_shells_go_with_it(play):
    await play("/campaign start scenario:road seed:linden")
    boris, vera = play.friend("Boris"), play.friend("Vera")
    for player in (play, boris, vera):
        await player("/campaign join")
    await take(play)
    await play("/road choose choice:shells stay:true")
    assert (await boris("/road choose choice:shells stay:true")).data["bought"] == "shells"
    await play("/road choose way:factories")
    assert "For March on: The crossroads: Boris" in (await boris("/road choose way:crossroads")).text
    assert (await vera("/road choose way:crossroads")).data["road"]["route"] == ["canal", "crossroads"]
    campaign = await play.campaign()
    assert campaign.siege.smoke == campaign.scenario.siege.levels["normal"].smoke + 1


async def test_merit_is_spent_on_several_things_at_one_halt(play):
    """Ten merit, with five for the ford: a repair is 3, a specialist 4 and shells 2."""
    await set_out(play, merit=5, tank=0)
    await take(play, "10 1")
    left = [(await play.press(label)).data["road"]["merit"] for label in ("Repair", "Specialist", "Shells")]
    assert (left, (await strengths(play))["tank"]) == ([7, 3, 1], 1)
    assert "3 artillery calls · 3 smoke" in (await play.press("March on")).text


async def test_a_halt_has_one_specialist_and_three_lots_of_shells(play):
    await set_out(play, merit=20)
    await take(play)
    for label in ("Specialist", "Shells", "Shells", "Shells"):
        said = await play.press(label)
    assert said.data["road"]["choices"] == ["march"]
    assert "cannot both" in await play.refused("/road choose stay:true")


async def test_closing_the_vote_buys_what_half_of_the_voters_wanted(play):
    boris, _ = await three_at_a_halt(play)
    await boris("/road choose choice:shells stay:true")
    for _ in range(2):
        await play("/road choose choice:specialist stay:true")
    assert (await play("/settle")).data["road"]["merit"] == 5 - 2


async def test_a_vote_that_an_earlier_release_stored_still_counts(play):
    await set_out(play)
    await take(play)
    state = (await play.state()).model_dump(by_alias=True)
    state["campaign"]["road"]["halt"] = {
        "specialist": None,
        "votes": {state["campaign"]["seats"]["host"]: "shells"},
    }
    await rewrite(play, State.model_validate(state))
    assert (await play("/turn end")).data["choice"] == "shells"


async def test_a_units_player_picks_its_trait(play):
    await set_out(play)
    await (boris := play.friend("Boris"))("/campaign join")
    state = await play.state()
    state.campaign.road.service["storm"].experience = 2
    next(unit for unit in state.campaign.units if unit.id == "storm").player = state.campaign.seats.host
    await rewrite(play, state)
    halt = await take(play)
    others = [label.split(": ") for label in halt.buttons if "Or pick" in label]
    assert len(others) == 2
    assert not any(trait in prompt for prompt, trait in others)
    road = halt.data["road"]
    first, second, _ = road["traits"]["storm"]
    assert road["service"]["storm"]["traits"] == [first]
    assert "Only the host" in await boris.refused(f"/road trait unit:storm trait:{second}")
    assert "not on offer" in await play.refused("/road trait unit:storm trait:screens")
    assert "no trait to pick" in await play.refused("/road trait unit:tank trait:screens")
    road = (await play(f"/road trait unit:storm trait:{second}")).data["road"]
    assert road["service"]["storm"]["traits"] == [second]


async def test_a_table_that_is_out_of_reach_says_so_and_offers_the_way_back(play):
    """The station is three unentered sections from the start line, and the canal lasts six turns."""
    await play("/campaign start scenario:road seed:linden")
    told = [await play("/turn end") for _ in range(4)]
    assert [said.data["road"]["out_of_reach"] for said in told] == [False, False, False, True]
    assert "can no longer be won" in told[-1].text
    await play.press("Fall back")
    assert (await play.press("Fall back")).data["road"]["taken"] == [False]


@pytest.mark.parametrize(("dark", "left_at_night"), [("canal", True), ("works", False)])
async def test_a_table_that_is_left_keeps_its_own_night_and_objectives(play, tmp_path, dark, left_at_night):
    dusk = "events: [{title: Dusk, text: Night falls., turn: 1, night: true}], "
    dusk += "objectives: [{kind: take, section: B4}, {kind: hold, section: A2, until: 1, optional: true}], "
    (path := tmp_path / "forked.yaml").write_text(FORKED.replace(f"{dark}: {{", f"{dark}: {{{dusk}"))
    await play(f'/scenario import file:"{path}"')
    await play("/campaign start scenario:forked")
    await play("/turn end")
    await take(play)
    await play("/road choose way:works")
    for _ in range(2):
        await play("/turn end")
    campaign = await play.campaign()
    left = campaign.as_left(1)
    assert (left.night, campaign.night) == (left_at_night, not left_at_night)
    assert (1 in left.settled, 1 in campaign.settled) == (left_at_night, not left_at_night)
