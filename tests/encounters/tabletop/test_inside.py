"""The fight inside the Reichstag, at a table."""

import math

from encounters import Game, Settings, draw_card, new_state
from encounters.scenario.loading import shipped
from encounters.tabletop.rulings import next_card
from tests.encounters.tabletop.staging import end, groups, move

START = "/campaign start scenario:reichstag table_size:6x4 commander:none seed:inside confirm:true"


async def test_the_building_stands_on_a_six_by_four_table_behind_its_steps(play):
    await play(START)
    plan = (await play("/map plan:true")).data
    markers = {marker["section"]: (marker["x"], marker["y"]) for marker in plan["markers"]}
    assert (plan["width"], plan["length"]) == (72, 48)
    assert markers["F1"] == markers["F3"]
    assert markers["E2"][0] + 6 < markers["F1"][0] <= 72 - 6
    assert math.dist(markers["E2"], markers["F1"]) < 12


async def test_a_table_that_is_too_small_is_told_what_it_needs(play):
    said = await play.refused("/campaign start scenario:reichstag table_size:30x24in confirm:true")
    assert 'too small: this board needs 24" × 36"' in said


async def test_vehicles_stay_outside(play):
    await play(START)
    assert "cannot go indoors" in await play.refused("/unit move unit:tank1 section:F1")
    assert {unit.section for unit in (await play.campaign()).units} == {"A2"}
    assert "Everyone" not in (await move(play, "F1")).text
    assert {(u.armoured, u.section) for u in (await play.campaign()).units} == {(True, "A2"), (False, "F1")}


async def take(play, section):
    await move(play, section, "infantry")
    await play(f"/encounter draw section:{section}")
    held = {group["name"] for group in (await groups(play)).values() if group["section"] == section}
    for key, group in (await groups(play)).items():
        if group["section"] == section:
            await play(f"/encounter clear group:{key}")
    return held


async def test_each_floor_is_held_and_the_game_is_won_on_the_roof(play):
    await play(START)
    for section, guard in (("E2", "Steps"), ("F1", "Hall"), ("F2", "Stair"), ("F3", "Roof")):
        assert not (await play.campaign()).over
        assert guard in " ".join(await take(play, section))
        await end(play)
    await end(play)
    assert (await play.campaign()).outcome == "victory"


async def test_the_roof_does_not_win_while_the_hall_is_held(play):
    await play(START)
    await take(play, "E2")
    for section in ("F2", "F3"):
        await take(play, section)
    for _ in range(2):
        await end(play)
    assert not (await play.campaign()).over
    assert "Hall guard" in [group["name"] for group in (await groups(play)).values()]


async def test_the_odds_for_a_floor_leave_out_the_cards_that_it_passes_over(play):
    await play(START)
    outdoors = {"katyusha", "gun", "armour", "tiger_ii", "scene"}
    assert outdoors & (await play("/encounter odds section:E2")).data["kinds"].keys()
    kinds = (await play("/encounter odds section:F1")).data["kinds"]
    assert not outdoors & kinds.keys()
    assert math.isclose(sum(kinds.values()), 1)


def test_a_game_master_is_shown_the_card_that_a_floor_then_gives():
    for seed in "abcdef":
        game = Game(new_state(seed, Settings(snipers="open"), scenario=shipped("reichstag")))
        assert next_card(game, "F1") == draw_card(game, "F1").card
