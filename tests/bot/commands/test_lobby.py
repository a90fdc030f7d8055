"""/play, and the lobby that it opens."""

import sqlite3
import time
from contextlib import closing

import pytest

from bot.storage import lobbies

ROLES = ["Command", "Storm group", "MG squad", "Sapper team", "Scout team", "T-34", "ISU-152"]


async def open_lobby(player, game="The Reichstag online"):
    await player("/play")
    return await player.press(game)


async def enter(player):
    await player("/play")
    return await player.press("Go to the lobby")


async def test_the_door_and_its_lobby_start_nothing(play):
    lobby = await open_lobby(play)
    assert all(f"\n{role} " in lobby.text for role in ROLES)
    assert not lobby.private
    assert await play.campaign() is None


@pytest.mark.parametrize("game", ["The Reichstag online", "Another battle online: The short assault"])
async def test_a_lone_player_gives_an_order_with_the_fourth_tap(play, game):
    await open_lobby(play, game)
    assert "Orders" in (await play.press("Start")).buttons
    await play.answer()
    assert any(unit.order for unit in (await play.campaign()).units)


async def test_the_door_leads_to_a_table_and_to_loose_cards(play):
    await open_lobby(play, "A table with miniatures")
    assert not (await play.campaign()).online
    assert "End turn" in (await play("/play")).buttons
    other = play.elsewhere("shed")
    await open_lobby(other, "Just cards and weather")
    for suit in ("Hearts", "Spades"):
        assert (await other.press(f"Draw {suit}")).data["section"] is None
    campaign = await other.campaign()
    assert (campaign.sections, campaign.groups) == ({}, [])


async def test_three_arrange_a_game_in_one_message_across_a_restart(club):
    boris, vera = club.join("Boris"), club.join("Vera")
    lobby = await club.press(await club.run("play"), "The Reichstag online")
    await club.choose(lobby, "Pick your roles", "tank", "gun", by=boris)
    await club.restart()
    await club.press(lobby, "Join", by=vera)
    await club.choose(lobby, "Pace", "24h")
    changed = await club.choose(lobby, "Difficulty", "hard")
    assert changed.message.id == lobby.message.id
    assert "Anna (host), Boris and Vera" in changed.text
    opening = await club.press(changed, "Start (host)")
    campaign = (await club.state()).campaign
    holders = {unit.id: campaign.seats.players[unit.player] for unit in campaign.units}
    assert holders["tank"] == holders["gun"] == "Boris"
    assert sorted(map(list(holders.values()).count, ("Anna", "Boris", "Vera"))) == [2, 2, 3]
    assert (campaign.settings.difficulty, campaign.settings.pace) == ("hard", "24h")
    assert (await club.press(opening, "Orders", by=vera)).private
    assert "closed" in (await club.press(lobby, "Start (host)")).text


async def test_a_role_has_one_holder_and_only_the_host_sets_and_starts(play):
    boris = play.friend("Boris")
    await open_lobby(play)
    await play.press("Pick your roles: T-34")
    await boris(f"/lobby join lobby:{(await play.service.db.read(lobbies.load, 'terminal:table')).token}")
    assert "Anna has taken T-34" in await boris.refused(boris.number_of("Pick your roles: T-34"))
    for label in ("Start", "Difficulty: normal (host): Hard", "Pace"):
        assert "Only Anna" in await boris.refused(boris.number_of(label))
    assert "already have a seat" in await boris.refused(boris.number_of("Join"))
    await play.press("Leave")
    assert (await boris.press("Start")).data["scenario"] == "reichstag"


async def test_whoever_goes_to_a_lobby_is_offered_only_what_works_for_them(play):
    await open_lobby(play)
    for player, expected in (
        (play, ["Start", "Command the enemy", "Leave"]),
        (play.friend("Boris"), ["Join", "Command the enemy"]),
    ):
        lobby = await enter(player)
        assert lobby.private
        assert [button.label for button in lobby.reply.buttons] == expected


async def test_a_lobby_whose_host_has_gone_can_be_started_a_day_later(play, service):
    await open_lobby(play)
    await enter(boris := play.friend("Boris"))
    await boris.press("Join")
    service.now = lambda: time.time() + 25 * 3600
    await boris.press("Start")
    assert (await play.campaign()).seats.host == "terminal:Boris"


async def test_an_eighth_player_finds_it_full(play):
    join = next(b.line for b in (await open_lobby(play)).reply.buttons if b.label == "Join")
    for number in range(6):
        await enter(friend := play.friend(f"Friend {number}"))
        await friend.press("Join")
    assert "Join" not in friend.buttons
    assert (await enter(late := play.friend("Late"))).buttons == ["Command the enemy"]
    assert "full" in await late.refused(join)
    await play.press("Start")
    assert len({unit.player for unit in (await play.campaign()).units}) == 7


async def test_a_game_in_play_is_shown_and_is_replaced_only_by_its_host_when_asked(play):
    boris = play.friend("Boris")
    await open_lobby(boris)
    await play("/campaign start scenario:reichstag")
    assert "Only the host" in await boris.refused(boris.number_of("Start"))
    await boris.press("Leave")
    assert "Press Join" in (await boris("/play")).text
    await boris.press("Another game")
    assert "Only the host" in await boris.refused(boris.number_of("A short first game"))
    await open_lobby(play, "Another game")
    assert (await play.press("A short first game")).data == {"confirm": True}
    assert (await play.campaign()).scenario.id == "reichstag"
    assert (await play.press("Start over")).data["scenario"] == "first"


@pytest.mark.parametrize("started", [False, True])
async def test_erasure_reaches_one_who_only_took_a_seat(play, tmp_path, started):
    await open_lobby(play)
    await enter(boris := play.friend("Boris"))
    await boris.press("Join")
    if started:
        await play.press("Start")
    assert (await boris("/privacy erase confirm:true")).data["channels"] == 1
    assert "Boris" not in (await play("/campaign status") if started else await enter(play)).text
    with closing(sqlite3.connect(tmp_path / "umpire.db")) as db:
        assert "Boris" not in "".join(db.iterdump())


async def test_the_door_offers_every_battle_that_can_be_played_at_a_table(play):
    await open_lobby(play, "Another battle at a table: The Reichstag")
    campaign = await play.campaign()
    assert (campaign.scenario.id, campaign.online) == ("reichstag", False)


@pytest.mark.parametrize("scenario", ["first", "stalingrad"])
async def test_a_lobby_starts_with_the_same_settings_as_a_typed_start(play, scenario):
    typed = play.elsewhere("shed")
    await typed(f"/campaign start scenario:{scenario} mode:online")
    await play(f"/lobby open scenario:{scenario}")
    await play.press("Start")
    assert (await play.campaign()).settings == (await typed.campaign()).settings


@pytest.mark.parametrize("mode", ["online", "tabletop"])
async def test_at_a_halt_the_door_asks_for_its_choice(play, mode):
    await play(f"/campaign start scenario:road mode:{mode}")
    await play("/road withdraw confirm:true")
    text = (await play("/play")).text
    assert "at a halt" in text
    assert "End turn" not in text
    assert "Waiting" not in text


@pytest.mark.parametrize("platoon", ["armoured", "storm"])
async def test_a_saved_game_keeps_its_commander_and_platoon_in_a_lobby(play, platoon):
    await play(f"/campaign start scenario:reichstag commander:flak platoon:{platoon}")
    force = [unit.name for unit in (await play.campaign()).units]
    await play("/scenario save name:Mine")
    lobby = await play.press("Open a lobby")
    assert "at random" not in lobby.text
    assert all(name in lobby.text for name in force)
    await play.press("Start (host)")
    started = await play.press("Start over")
    assert (started.data["commander"], started.data["platoon"]) == ("flak", platoon)
    assert [unit["name"] for unit in started.data["units"]] == force
    assert (await play("/campaign start scenario:mine mode:tabletop confirm:true")).data["platoon"] is None


async def test_a_lobby_can_leave_a_saved_commander_to_the_seed(play):
    await play("/campaign start scenario:reichstag commander:none")
    await play("/scenario save name:Mine")
    assert "Command the enemy" not in (await play.press("Open a lobby")).buttons
    await play.press("Commander: no commander (host): At random")
    await play.press("Start (host)")
    assert (await play.press("Start over")).data["commander"]
