"""The set-up sheet, and the kinds of unit and model that it brings."""

import pytest

from tests.encounters.tabletop.staging import DEFENSIVE, end, enter, move, orders, squad


@pytest.fixture
async def play(play):
    await play("/campaign start seed:tabletop")
    return play


async def test_a_table_rules_collection_and_force_are_set_by_tapping_one_sheet(play):
    assert not (await play.press("Set up")).reply.replaces
    taps = ["6 × 4", "Bolt Action", "18", "Enemy vehicles", "Panzer IV", "StuG", "Your force", "10", "+ gun"]
    for label in [*taps, "3rd Tank", "Remove", "+ lorry", "Undo"]:
        said = await play.press(label)
        assert said.private
        assert said.reply.replaces
        assert "End turn" not in said.buttons
        assert all(len(panel.offers) <= 12 for panel in said.reply.panels)
    done = await play.press("Done")
    assert not done.private
    assert "37 men, 2 tanks and 1 gun" in done.text
    settings = (await play.campaign()).settings
    assert (settings.rules, settings.figures, settings.models) == ("bolt_action", 18, ["panzer_iv", "stug"])
    assert {side * settings.section_size for side in (settings.columns, settings.rows)} == {48, 72}
    await play.press("End turn")


async def test_a_form_takes_a_name_for_the_unit_whose_page_it_came_from(play):
    await play("/scenario setup add:half_track")
    await play.press("1st Half-track")
    form = (await play.press("Model")).reply.form
    assert "1st Half-track (M3A1)" in (await play(f"{form.line} {form.boxes[0].option}:M3A1")).text


async def test_only_the_host_changes_the_settings(play):
    boris = play.friend("Boris")
    await boris("/campaign join")
    assert "host" in await boris.refused("/scenario setup figures:12")


async def test_an_unknown_model_is_accepted_by_its_kind_and_is_kept_and_met(play):
    assert "(half-track)" in await play.refused('/campaign settings models:"Sd.Kfz. 251"')
    await play('/scenario setup own:"Sd.Kfz. 251" kind:half-track')
    await play("/scenario setup add:lorry")
    await play("/scenario setup save:Mine")
    await play("/campaign settings mode:online")
    assert (await play.campaign()).settings.models == []
    await play("/campaign start scenario:mine mode:online confirm:true")
    assert "1 lorry" in (await play("/campaign start scenario:mine confirm:true")).text
    assert "Sd.Kfz. 251" in (await enter(play, "B2", "QH")).text
    await end(play)
    assert "none" in (await play("/scenario setup drop:0")).text


@pytest.mark.parametrize(("kind", "word"), [("gun", "gun"), ("half_track", "half-track"), ("lorry", "lorry")])
async def test_guns_and_vehicles_stay_out_of_the_sewers(play, kind, word):
    await play(f"/unit add kind:{kind} name:Ours")
    assert f"is a {word}. Only infantry" in await play.refused("/underground down unit:Ours")


async def test_a_gun_loses_men_and_a_lorry_is_lost_whole(play):
    await play("/unit add kind:gun")
    await play("/unit add kind:lorry")
    await play("/losses lost:gun1-1,lorry1-1")
    assert "lost 1 man and 1 lorry" in (await play("/campaign end confirm:true")).text


@pytest.mark.parametrize(("kind", "target"), [("gun", "gun1"), ("lorry", "lorry1"), ("half_track", None)])
async def test_rifles_reach_a_gun_or_a_lorry_but_not_a_half_track(play, kind, target):
    await play('/weather roll dice:"1 1"')
    await play(f"/unit add kind:{kind} name:Ours")
    await squad(play, DEFENSIVE)
    await move(play, "B1", "hq,squad1,squad2,squad3")
    assert orders(await end(play))["G1"][2] == target


async def test_replies_that_are_no_part_of_a_turn_do_not_offer_to_end_it(play):
    for line in ("/privacy show", "/campaign export", "/scenario export name:classic", "/scenario list"):
        assert "End turn" not in (await play(line)).buttons, line


async def test_on_discord_a_form_changes_the_sheet_in_place(club):
    sheet = await club.press(await club.run("campaign start"), "Set up")
    form = await club.anna.click(sheet.message, label="Other number…")
    await club.anna.submit_modal(form, {"figures": "15"})
    assert (await club.state()).campaign.settings.figures == 15
    assert "you own: 15" in sheet.text.replace("*", "")


async def test_each_tap_adds_a_model_and_a_fourth_takes_them_off(play):
    await play("/scenario setup own:stug")
    for owned in (["stug"] * 2, ["stug"] * 3, ["none"]):
        await play.press("✓ StuG")
        assert (await play.campaign()).settings.models == owned


async def test_a_garrison_counts_a_guns_crew_and_half_a_tank_for_a_half_track(play):
    await play("/campaign start scenario:reichstag mode:tabletop confirm:true")
    for kind in ("gun", "half_track", "lorry"):
        await play(f"/unit add kind:{kind}")
    await play("/turn end")
    assert (await play.campaign()).mustered == 39 + 30 + 4 + 5
