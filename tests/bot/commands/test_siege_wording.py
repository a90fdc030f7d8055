"""A siege's sheets and reports call things what the player has just called them."""

import re

import pytest

from bot.present.online.brief import what_threatens
from tests.encounters.battle.field import line_of, store
from tests.encounters.battle.siege.keep import arrange, foe, position, stack_deck


@pytest.mark.parametrize("aim", ["Pin", "Assault"])
async def test_an_answer_keeps_its_name_in_the_plan(play, aim):
    await arrange(play, foe("C1", "fire B1", figures=8), gunners="B1", storm="B1")
    assert f"• {aim} G1:" in (await play.answer(f"{aim} G1")).text


async def test_plain_fire_that_is_meant_to_pin_is_offered_as_fire(play):
    await arrange(play, foe("C1", "fire B1", figures=8), storm={"section": "B1", "figures": 12})
    answers = [answer.words for answer in next((await play.view()).questions()).answers]
    assert re.fullmatch("Fire on G1 .* to pin it", answers[0])
    assert "• Fire on G1:" in (await play.answer("Fire on G1")).text


async def test_mixed_fire_is_not_called_an_attack(play):
    await arrange(play, foe("C1", "fire B1", fortified=True), hq="B1", gun="B1")
    await play(line_of("hq fire G1"))
    assert "• Fire on G1:" in (await play(line_of("gun bombard G1"))).text


async def test_a_report_names_each_threatened_section_once(play):
    await arrange(play, *(foe("C1", "fire B1") for _ in range(4)), storm="B1")
    panel = what_threatens(await play.view(), "", [])
    assert "Also threatened: B1 (G3, G4)." in panel.text


async def test_a_brief_report_says_that_comrades_have_joined(play):
    await store(play, stack_deck(position(unturned=["B1"], storm="A1"), "3H"))
    await play(line_of("storm move B1"))
    said = await play("/turn end dice:1,3,3")
    assert f"join you as {(await play.campaign()).units[-1].name}." in said.reply.short_page.whole.plain


async def test_the_platoons_are_offered_in_the_lobby_and_not_again(play):
    assert "Armoured group" in (await play("/lobby open scenario:reichstag")).buttons
    assert "Armoured group" not in (await play.press("Start")).text
    assert "Armoured group" in (await play("/campaign start scenario:reichstag confirm:true")).buttons
