"""Playing through the socket: who hears what, and that nothing is lost or repeated."""

import asyncio
import base64
import json
import re
import threading

from bot.app.service import Service
from bot.web import boards
from tests.bot.web.tabs import words
from tests.harness import Player

ONLINE = "/campaign start scenario:reichstag mode:online"


async def test_with_no_game_a_page_gets_the_front_door(visit, play):
    tab = await visit()
    assert (await tab.board())["board"] is None
    door = await tab("/play")
    assert "What will you play?" in words(door)
    assert "Board" not in [button["label"] for button in door["buttons"]]
    assert await play.campaign() is None


async def test_a_friend_sees_the_plan_and_the_turn_but_no_private_reply(anna, guest, play):
    boris = await guest("Boris")
    await anna(ONLINE)
    await boris("/campaign join")
    await anna("/roll expression:1d6 for my eyes private:true")
    ordered = await anna("/order action:advice")
    board = (await boris.board(ordered["entry"]))["board"]
    assert board["plan"]
    ahead = boris.heard[-2]
    assert (ahead["type"], ahead["plan"], ahead["pieces"]) == ("plan", board["plan"], board["map"]["pieces"])
    ended = await anna("/turn end")
    assert (await boris.board(ended["entry"]))["board"]["turn"] == 2
    await anna.board(ended["entry"])
    posts = [message["reply"] for message in boris.heard if message["type"] == "post"]
    assert [post["entry"] for post in posts] == [1, ended["entry"]]
    assert posts[0]["data"] == {}
    assert posts[1]["data"]["events"] == ended["data"]["events"]
    assert [message["reply"]["entry"] for message in anna.heard if message["type"] == "post"] == [2]
    late = await guest("Vera")
    assert "for my eyes" not in json.dumps(boris.heard + late.heard)
    assert (await play.state()).secrets.seed not in json.dumps(anna.heard + boris.heard + late.heard)


async def test_the_ground_is_sent_only_when_it_changes(anna):
    grounds = []
    for line in (ONLINE, "/order action:advice", "/campaign start scenario:aachen confirm:true"):
        await anna(line)
        grounds.append((await anna.board())["board"]["map"]["ground"])
    assert [bool(ground) for ground in grounds] == [True, False, True]


async def test_a_board_that_cannot_be_made_leaves_the_commands_working(anna, monkeypatch):
    monkeypatch.setattr(boards, "board_json", None)
    await anna(ONLINE)
    assert "could not draw the board" in words((await anna.next("post"))["reply"])
    await anna("/turn end")


async def test_a_second_tab_hears_the_first(anna, visit):
    second = await visit()
    await second.board()
    drawn = await anna("/encounter draw")
    assert words((await second.next("post"))["reply"]) == words(drawn)


async def test_a_request_sent_twice_at_once_acts_once(anna, visit, play):
    await anna(ONLINE)
    second = await visit()
    replies = await asyncio.gather(anna("/turn end", id="same"), second("/turn end", id="same"))
    assert sorted(bool(reply["data"].get("repeat")) for reply in replies) == [False, True]
    assert (await play.campaign()).turn == 2


async def test_a_loose_roll_is_not_rolled_again_and_ids_are_each_player_s_own(anna, guest):
    boris = await guest("Boris")
    assert "Rolled" in words(await anna("/roll expression:1d6", id="1"))
    assert words(await anna("/roll expression:1d6", id="1")) == "That has already been done."
    assert "Rolled" in words(await boris("/roll expression:1d6", id="1"))


async def test_a_double_tap_ends_one_turn(anna, play):
    press = (await anna(ONLINE))["moment"] | {"scope": "turn"}
    await anna("/turn end", press=press)
    assert "from turn 1" in await anna.refused("/turn end", press=press)
    assert (await play.campaign()).turn == 2


async def test_a_page_that_was_away_is_told_what_it_missed(anna, visit):
    started = await anna(ONLINE)
    await anna("/roll expression:1d6 for my eyes private:true")
    await anna("/turn end")
    await anna("/turn end")
    back = await visit(seen=started["entry"], game=started["moment"]["game"])
    missed = (await back.next("missed"))["texts"]
    assert [re.search(r"Turn (\d)", text)[1] for text in missed] == ["1", "2"]
    assert re.fullmatch(r"Turn 2\. .+", (await back.board())["report"])
    from_another_game = await visit(seen=99, game="earlier")
    assert len((await from_another_game.next("missed"))["texts"]) == 3


async def test_another_process_s_action_reaches_the_page(anna, open_database, tmp_path):
    await Player(Service(open_database), tmp_path)("/campaign start")
    assert (await anna.board(1))["board"]["turn"] == 1


async def test_a_deadline_is_met_and_posted(anna, skip_ahead):
    await anna(f"{ONLINE} pace:1h")
    await anna("/order action:advice")
    skip_ahead(3700)
    assert (await anna.next("post"))["reply"]["data"]["turn"] == 2


async def test_no_command_waits_for_a_board(anna, play, monkeypatch):
    release, real = threading.Event(), boards.board_json
    monkeypatch.setattr(boards, "board_json", lambda *given: release.wait(20) and real(*given))
    try:
        await asyncio.wait_for(play(ONLINE), 10)
        await asyncio.wait_for(play("/order unit:all action:overwatch"), 10)
    finally:
        release.set()
    assert (await anna.board(2))["board"]["online"]


async def test_files_go_both_ways(anna, play):
    await anna(ONLINE)
    await anna("/turn end")
    export = (await anna("/campaign export"))["files"][0]
    await anna("/campaign delete confirm:true")
    await anna("/campaign import", files={"file": export})
    assert (await play.campaign()).turn == 2
    table = {"name": "loot.csv", "base64": base64.b64encode(b"1,Bread\n" + b"2," + b"x" * 3 * 2**20).decode()}
    assert "too large" in await anna.refused("/table import name:loot", files={"file": table})
