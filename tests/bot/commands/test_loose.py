"""Loose cards and rolls are in no game's way."""

import pytest

LOOSE = [
    ["/encounter draw suit:clubs"],
    ["/weather roll", "/roll 2d6", "/oracle", "/weather set condition:fog"],
    ["/encounter draw card:8H", "/scene choose choice:1"],
    ["/underground roll models:4", "/building shell calibre:152 size:medium", "/campaign undo"],
]


@pytest.mark.parametrize("lines", LOOSE)
async def test_anyone_opens_a_lobby_over_them(play, lines):
    for line in lines:
        await play(line)
    boris = play.friend("Boris")
    await boris("/play")
    await boris.press("The Reichstag online")
    assert (await boris.press("Start")).data["mode"] == "online"
    assert (await play.campaign()).seats.host == "terminal:Boris"


@pytest.mark.parametrize("line", ["/campaign start", "/challenge start", "/campaign settings units:cm"])
async def test_anyone_begins_any_game_over_them_and_is_its_host(play, line):
    await play("/weather roll")
    await play.friend("Boris")(line)
    assert "host" in await play.refused("/campaign start confirm:true")


async def test_cards_on_the_board_are_asked_about_but_block_nobody(play):
    await play("/encounter draw")
    boris = play.friend("Boris")
    await boris("/play")
    assert "1 section" in (await boris.press("A short first game")).text
    assert (await boris.press("Start over")).data["mode"] == "online"


@pytest.mark.parametrize(
    "line", ["/unit move unit:hq section:B2", "/encounter draw section:B2", "/campaign note text:Rain"]
)
async def test_whoever_makes_a_game_of_them_hosts_it_even_after_an_undo(play, line):
    passer = play.friend("Passer")
    await passer("/weather roll")
    await play(line)
    await play("/campaign undo")
    assert "host" in await passer.refused("/campaign start confirm:true")


async def test_joining_takes_no_board_from_whoever_drew_its_cards(play):
    await play("/encounter draw")
    await play.friend("Boris")("/campaign join")
    assert (await play.campaign()).seats.host == "terminal:Anna"


async def test_a_game_that_was_started_is_never_loose(play):
    await play("/campaign start")
    await play("/weather roll")
    assert "host" in await play.friend("Boris").refused("/campaign start confirm:true")


async def test_the_decks_are_remembered_and_a_card_can_be_put_back(play):
    for _ in range(3):
        await play("/encounter draw suit:clubs")
    await play("/campaign undo")
    assert (await play("/encounter deck")).data["left"]["clubs"] == 11


async def test_the_door_offers_them_after_a_finished_game_and_keeps_that_game(play):
    await play("/campaign start scenario:first")
    assert "thread" in await play.refused("/door cards")
    await play("/campaign end confirm:true")
    assert "less than a day ago" in await play.friend("Boris").refused("/door cards")
    await play("/play")
    await play.press("Just cards and weather")
    assert "♣" in (await play.press("Draw Clubs")).text
    await play("/weather roll")
    assert "tram depot" in (await play("/campaign report previous:true")).text.lower()


async def test_they_offer_no_turn_to_end(play):
    for line in ("/encounter draw card:9C", "/weather roll", "/play"):
        assert "End turn" not in (await play(line)).buttons
    assert "End turn" in (await play("/encounter draw")).buttons
