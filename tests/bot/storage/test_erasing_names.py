"""An erasure changes that person's name, and no other word."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.storage import journal
from tests.bot.exports.games import edited, exported, put


def called(play, name, who):
    player = play.friend(name, manages=True)
    player.session.caller = replace(player.session.caller, id=who, guild="club")
    return player


async def entries(play):
    return await play.service.db.read(journal.between, play.session.caller.channel, 1, 999)


async def words(play, released=False):
    """No release that kept its entries without events wrote of a handover."""
    return [
        (e.actor_name, e.line, re.sub(r"\n.* hands over to .*", "", e.text) if released else e.text)
        for e in await entries(play)
    ]


async def as_released(play):
    """The first release stored no commands or events, and gave the seed's hash with no explanation."""
    query = "UPDATE journal SET entry = replace(json_remove(entry, '$.command', '$.events'), ?, '')"
    explanation = ": with it, you can check the dice once the game is over."
    await play.service.db.write(lambda db: db.execute(query, (explanation,)))


async def at_a_table(play, her):
    await play("/campaign start seed:linden")
    await her("/campaign join unit:hq,tank1")
    await play("/unit edit unit:hq figures:1")
    await play("/unit edit unit:tank1 name:Moltke")
    await play(f"/gm appoint player:{her.session.caller.name}")
    await play("/campaign undo")
    await play("/unit move unit:squad1 section:B2")
    await play("/turn end")
    await her("/campaign leave")
    await play("/campaign undo")
    await play(f"/campaign import file:{await exported(play)} confirm:true")


async def online(play, her):
    boris = play.friend("Boris")
    await play("/campaign start seed:linden mode:online")
    await her("/campaign join")
    await boris("/campaign join")
    await play("/order unit:all action:advance target:B2")
    await her("/turn ready")
    await play("/turn end")
    await play("/turn ready")
    await boris("/turn ready")
    await her("/campaign leave")
    await play("/campaign undo")
    await her(f"/campaign import file:{await exported(play)} confirm:true")


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("game", [at_a_table, online])
@pytest.mark.parametrize("name", ["Moltke", "1"])
async def test_it_reads_as_if_she_had_always_been_someone(play, name, game, released):
    her, other = called(play, name, "424242"), play.elsewhere("other")
    await game(play, her)
    await game(other, called(other, "Someone", "7"))
    assert any("Moltke Bridge" in line for _, line, _ in await words(play))
    if released:
        await as_released(play)
    await her("/privacy erase confirm:true")
    assert (await words(play, released))[:-1] == await words(other, released)
    assert "424242" not in str(await entries(play))


@pytest.mark.parametrize("released", [False, True])
async def test_a_namesake_keeps_their_name(play, released):
    her, namesake = called(play, "Vera", "1"), called(play, "Vera", "2")
    await her("/campaign join unit:hq")
    await namesake("/campaign join unit:tank1")
    await namesake("/gm appoint")
    await her("/unit edit unit:tank1 name:Vera")
    await her("/campaign leave")
    if released:
        await as_released(play)
    await namesake("/campaign undo")
    await her("/privacy erase confirm:true")
    assert [(actor, line) for actor, line, _ in await words(play)][:-1] == [
        ("Someone", "Someone commands Command squad"),
        ("Vera", "Vera commands Command tank"),
        ("Vera", "Vera is the game master"),
        ("Someone", "Command tank is now Vera (T-34/85, Vera)"),
        ("Someone", "Someone left"),
        ("Vera", "Undid entry 5: Someone left"),
    ]


async def test_two_people_in_one_reply_are_erased_in_turn(play):
    await play("/campaign start")
    people = [called(play, name, name) for name in ("Al", "Bartholomew")]
    for player in people:
        await player("/campaign join")
    await play(f"/campaign import file:{await exported(play)} confirm:true")
    for player, left in zip(people, ("Someone and Bartholomew", "Someone and Someone"), strict=True):
        await player("/privacy erase confirm:true")
        assert f"\n{left} can join again;" in (await play("/campaign log entry:5")).text


async def test_an_entry_keeps_its_command_and_its_people(play):
    await play("/campaign join unit:hq")
    await play("/gm appoint player:Anna")
    await play("/campaign undo")
    path = await exported(play)
    joined, appointed, undone, _ = json.loads(Path(path).read_bytes())["journal"]
    assert (joined["command"], appointed["command"]) == ("/campaign join unit:hq", "/gm appoint")
    assert {"kind": "named", "person": "terminal:Anna", "part": "line", "start": 0, "end": 4} in joined[
        "events"
    ]
    assert {"kind": "undid", "entry": 2} in undone["events"]
    spoilt = edited(path, put("journal.0.events.0.end", 999))
    assert "name out of place" in await play.refused(f"/campaign import file:{spoilt} confirm:true")


async def test_old_entries_are_reported_from_their_words(play):
    async def report():
        return (await play("/campaign report")).reply.files[1].make().decode()

    await at_a_table(play, play.friend("Vera"))
    from_events = await report()
    await as_released(play)
    for told in (from_events, await report()):
        assert "Moltke Bridge" in told
        assert "Ended turn 1" in told
        assert not any(noise in told for noise in ("your move", "Undid", "Seed hash 0b"))
