"""Rematch and New campaign."""

import pytest

END = "/campaign end confirm:true"


@pytest.mark.parametrize("button", ["Rematch", "New campaign"])
async def test_a_lone_player_plays_again_with_the_same_settings(play, button):
    await play("/campaign start scenario:reichstag difficulty:hard pace:1h snipers:open")
    first = await play.campaign()
    await play(END)
    await play.press(button)
    again = await play.campaign()
    assert (again.settings.difficulty, again.settings.pace) == ("hard", "1h")
    assert (again.settings, again.whole.id, again.over) == (first.settings, "reichstag", False)
    assert {unit.player for unit in again.units} == {"terminal:Anna"}
    assert again.record.seed_hash != first.record.seed_hash


async def test_a_new_campaign_keeps_the_table_and_the_collection(play):
    await play('/campaign start format:campaign table_size:6x4 figures:20 models:"StuG" units:cm')
    first = await play.campaign()
    await play(END)
    await play.press("New campaign")
    assert (await play.campaign()).settings == first.settings


async def test_a_new_campaign_asks_before_it_replaces_a_reopened_game(play):
    await play("/campaign start")
    await play(END)
    await play.friend("Olga", manages=True)("/campaign undo")
    assert (await play.press("New campaign")).data == {"confirm": True}


async def test_a_rematch_of_an_imported_ending_seats_only_its_caller(play):
    await play("/campaign start mode:online pace:1h")
    await play.friend("Boris")("/campaign join")
    await play(END)
    file = (await play("/campaign export")).files[0]
    vera = play.elsewhere("far away").friend("Vera")
    await vera(f"/campaign import file:{file}")
    await vera.press("Rematch")
    again = await vera.campaign()
    assert again.seats.players == {"terminal:Vera": "Vera"}
    assert {unit.player for unit in again.units} == {"terminal:Vera"}


async def test_a_rematch_keeps_those_who_joined_after_an_import(play):
    await play("/campaign start mode:online")
    await play.friend("Boris")("/campaign join")
    file = (await play("/campaign export")).files[0]
    vera = play.elsewhere("far away").friend("Vera")
    await vera(f"/campaign import file:{file}")
    for player in (vera, vera.friend("Olga")):
        await player("/campaign join")
    await vera(END)
    await vera.press("Rematch")
    assert list((await vera.campaign()).seats.players.values()) == ["Vera", "Olga"]


@pytest.mark.parametrize("ending", [END, "/campaign status"])
async def test_nobody_in_an_imported_file_inherits_the_game(play, ending):
    await play("/campaign start mode:online")
    await play(ending)
    file = (await play("/campaign export")).files[0]
    vera = play.elsewhere("far away").friend("Vera")
    await vera(f"/campaign import file:{file}")
    await vera.friend("Olga", manages=True)("/campaign note text:Seen")
    await vera("/privacy erase confirm:true")
    assert (await vera.campaign()).seats.host == "terminal:Olga"


async def test_a_new_campaign_can_go_online_and_be_scored(play):
    await play("/campaign start")
    await play(END)
    await play.press("New campaign")
    await play("/scenario setup rules:bolt_action")
    await play("/campaign settings mode:online")
    assert (await play.campaign()).ranked
