"""A garrison that is always there, and the Reichstag on a real table."""

import pytest

from encounters.cards.blasts import is_off_table
from encounters.game import Game
from encounters.scenario.loading import scenario_from, shipped
from encounters.setup import new_state
from encounters.state.pieces import Impact
from encounters.state.settings import Settings
from encounters.tabletop.garrison import reveal

START = "/campaign start scenario:reichstag mode:tabletop seed:garrison confirm:true"
HEAD = {"format": "umpire-scenario", "version": 1, "id": "own", "extends": "classic"}
GUARD = {"name": "Guard", "arms": "rifles", "figures": 10, "quality": "green"}
NEST = {"name": "Nest", "arms": "hmg", "figures": 3, "quality": "green"}


def garrison_in(status, section):
    return [(g["arms"], g["figures"]) for g in status["groups"] if g["section"] == section and not g["card"]]


def seen_from_everywhere(game):
    game.campaign.owed = list(game.campaign.board.contested)
    return {sighting.section: sighting.garrison for sighting in reveal(game)}


async def test_the_reichstag_is_online_unless_a_table_is_asked_for(play):
    online = (await play("/campaign start scenario:reichstag confirm:true")).data
    assert (online["mode"], online["units"][1]["name"]) == ("online", "Storm group")
    table = await play(START)
    assert [unit["figures"] for unit in table.data["units"]] == [3, 12, 12, 12, 1, 1, 1]
    assert (table.data["goal"], table.data["groups"]) == ("F3", [])
    assert "Spree" in table.text
    assert '72" × 48"' in table.text
    assert "three of C1, C3" in table.text


async def test_changing_to_the_tabletop_brings_its_force(play):
    await play("/campaign start scenario:reichstag confirm:true")
    await play("/campaign settings mode:tabletop")
    assert [unit.id for unit in (await play.campaign()).units][:2] == ["hq", "squad1"]


def test_the_seed_mans_three_strongpoints_and_always_the_reichstag():
    manned = set()
    for seed in range(40):
        seen = seen_from_everywhere(Game(new_state(str(seed), scenario=shipped("reichstag"))))
        assert sum(group.figures for group in seen.pop("E2")) == 23
        assert seen.pop("F1")
        manned.add(held := frozenset(section for section, groups in seen.items() if groups))
        assert (len(seen), len(held)) == (5, 3)
    assert len(manned) > 5


async def test_a_post_is_placed_once_when_it_is_seen(play):
    await play(START)
    first = await play("/turn end")
    assert "C3 Interior Ministry" in first.text
    assert "Steps guard" not in first.text
    assert "Not yet seen: C1" in (await play("/campaign status")).text
    await play("/unit move unit:hq section:C2")
    assert "Steps guard" in (await play("/turn end")).text
    await play("/encounter clear group:all")
    assert "In sight" not in (await play("/turn end")).text


async def test_those_who_only_draw_cards_meet_it_too(play):
    await play(START)
    assert "Steps guard" in (await play("/encounter draw section:E2 card:4S")).text
    assert len(garrison_in((await play("/campaign status")).data, "E2")) == 3


async def test_it_is_scaled_to_the_force_when_play_begins_and_not_to_later_losses(play):
    await play(START)
    for unit in ("squad3", "tank2", "tank3"):
        await play(f"/unit edit unit:{unit} figures:0")
    await play("/turn end")
    await play("/unit edit unit:squad2 figures:0")
    await play("/encounter draw section:E2 card:4S")
    # 27 men and a tank are 37 of the 70 that ten men are meant for.
    expected = [("assault_rifles", 5), ("rifles_mg", 5), ("hmg", 3)]
    assert garrison_in((await play("/campaign status")).data, "E2") == expected


@pytest.mark.parametrize(
    ("against", "defenders", "expected"),
    [
        (69, [GUARD, NEST], [10, 3]),
        (33, [GUARD, NEST], [10, 11, 3, 3]),
        (1, [GUARD, NEST], [10, 10, 10, 3, 3, 3]),
        (900, [GUARD, NEST], [2]),
        (900, [NEST], [3]),
    ],
)
def test_any_scenario_can_have_one(against, defenders, expected):
    scenario = scenario_from(HEAD | {"garrison": {"against": against, "objective": defenders}})
    seen = seen_from_everywhere(Game(new_state("grid", scenario=scenario)))
    assert [group.figures for group in seen["B4"]] == expected


def test_its_vehicles_are_those_that_the_players_own():
    tank = {"name": "Panther", "arms": "panther", "quality": "green"}
    scenario = scenario_from(HEAD | {"garrison": {"objective": [tank]}})
    game = Game(new_state("grid", Settings(models=["stug"]), scenario=scenario))
    assert [group.name for group in seen_from_everywhere(game)["B4"]] == ["StuG"]


def test_classic_and_the_online_game_have_none():
    assert seen_from_everywhere(Game(new_state("a"))) == {}
    online = new_state("a", Settings(mode="online"), scenario=shipped("reichstag"))
    assert seen_from_everywhere(Game(online)) == {}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"garrison": {"manned": 6}}, "6 strongpoints are to be manned, of 5"),
        ({"garrison": {"strongpoints": {"A1": {"does": "waits", "defenders": [GUARD]}}}}, "strongpoint A1"),
        ({"garrison": {"objective": [GUARD | {"arms": "pikes"}]}}, "no arms called pikes"),
    ],
)
def test_a_faulty_garrison_is_refused(changes, fault):
    with pytest.raises(ValueError, match=fault):
        scenario_from(HEAD | {"extends": "reichstag"} | changes)


async def test_the_map_marks_strongpoints_until_they_are_seen(play):
    assert "unseen strongpoint in C3" in (await play(START)).reply.files[0].alt
    assert "unseen strongpoint in C3" not in (await play("/turn end")).reply.files[0].alt


async def test_on_the_real_ground_directions_are_given_by_the_map(play):
    await play(START)
    assert "12 o'clock is the top of the map" in (await play("/encounter draw section:B2 card:AH")).text
    assert "from yours" not in (await play("/campaign status")).text


@pytest.mark.parametrize(
    ("inches", "clock", "off"), [(8, 4, False), (17, 12, False), (20, 12, True), (19, 9, True)]
)
def test_a_shell_between_sections_is_still_on_the_table(inches, clock, off):
    # The bridge is 18.6" from the left edge and 19.2" from the top.
    board = new_state("a", Settings(section_size=12), scenario=shipped("reichstag")).campaign.board
    assert is_off_table(board, "B2", Impact(inches=inches, clock=clock)) == off


async def test_a_phone_s_briefing_leaves_the_ground_to_the_table_plan(play):
    said = await play("/campaign start scenario:reichstag mode:tabletop confirm:true")
    brief = said.reply.short_page.whole.plain
    assert "Moltke Bridge" in said.text
    assert "Moltke Bridge" not in brief
    assert "Your objective is" in brief
    assert {"Table plan", "Details"} <= set(said.buttons)
