"""The short first game, and the ending that tells a game."""

import pytest

from bot.storage import own_scenarios
from encounters.scenario.loading import scenario_from, shipped, shipped_document
from encounters.setup import usual_settings
from encounters.simulation import player_for, simulate


async def tap_through_a_turn(play):
    sheet = await play("/order")
    while sheet.reply.offers:
        sheet = await play(sheet.reply.offers[0].button.line)
    return await play("/turn ready")


def shown(said):
    return said.reply.short_page.whole.plain


async def test_it_starts_with_one_tap(play):
    await play("/play")
    opening = await play.press("A short first game")
    assert (opening.data["scenario"], opening.data["mode"]) == ("first", "online")
    assert "Orders" in opening.buttons
    assert "check the dice" in next(line for line in opening.text.splitlines() if "Seed hash" in line)


async def test_a_channel_keeps_a_scenario_that_it_had_already_called_first(play):
    document = {
        "format": "umpire-scenario",
        "version": 1,
        "id": "first",
        "name": "Ours",
        "extends": "classic",
    }
    listed = own_scenarios.Listed("first", "Ours", "tabletop,online", "classic")
    await play.service.db.write(
        lambda db: own_scenarios.save(db, "terminal:table", None, listed, own_scenarios.pack(document))
    )
    await play("/campaign start scenario:first")
    assert (await play.campaign()).scenario.name == "Ours"
    assert "Ours" in (await play("/scenario export name:first")).text


async def test_it_teaches_an_idea_a_turn_and_its_ending_tells_the_game(play):
    said = await play("/campaign start scenario:first seed:a")
    for idea in ("turns a playing card", "Pin him", "storm it", "Smoke blinds", "you win"):
        assert shown(said).count("Try this:") == 1
        assert idea in shown(said)
        said = await tap_through_a_turn(play)
    ending = shown(said)
    assert ending.startswith("Victory")
    assert ending.count("\nTurn ") == 3
    assert "stormed Tram Depot" in ending
    assert "\nAnna reached" in ending
    assert "seed was" not in ending
    assert "seed was a." in said.text
    status = await play.friend("Boris")("/campaign status")
    assert all(line in status.text for line in ending.splitlines() if line.startswith("Turn "))
    assert (await play.press("On to the full game")).data["lobby"]["scenario"] == "reichstag"


async def test_a_conceded_game_is_told_without_its_undone_turns(play):
    await play("/campaign start scenario:first seed:a")
    for _ in range(3):
        await tap_through_a_turn(play)
    assert "stormed School" in shown(await play("/campaign end confirm:true"))
    for _ in range(2):
        await play("/campaign undo")
    ending = shown(await play("/campaign end confirm:true"))
    assert ending.startswith("Defeat")
    assert "Turn 2." in ending
    assert "Turn 3." not in ending


async def test_a_table_s_ending_tells_of_cards_that_no_turn_recorded(play):
    await play("/campaign start")
    await play("/encounter draw section:B2 card:JH")
    ending = shown(await play("/campaign end confirm:true"))
    assert "Turn 1. Moltke Bridge turned up J♥" in ending
    assert "lost nobody" in ending


@pytest.mark.parametrize(("policy", "wins"), [("first", range(18, 21)), ("random", range(4))])
def test_the_first_answers_win_it_and_random_orders_do_not(policy, wins):
    scenario = shipped("first")
    player = player_for(scenario, policy)
    assert sum(simulate(str(n), player, usual_settings(scenario), scenario).won for n in range(20)) in wins


@pytest.mark.parametrize("cards", [{"B1": "11H"}, {"B1": "3S"}, {"A1": "3H"}, {"B1": "3H", "B2": "3H"}])
def test_a_laid_card_must_be_a_card_of_its_section_s_suit_and_lie_in_one_place(cards):
    document = shipped_document("first")
    document["siege"]["cards"] = cards
    with pytest.raises(ValueError, match="card"):
        scenario_from(document)
