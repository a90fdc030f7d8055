"""Two seats at once send what their boards offer, repeat it, send rubbish and lose their sockets."""

import asyncio
import base64
import json
import random
import re

from bot.exports import audit
from bot.storage import journal

STEPS = 12
RUBBISH = ("", "{", "[" * 5000, '{"id": 1}', '{"id": "a", "line": "\\ud800"}', '{"id": "b", "press": 5}')


def offered(message):
    board = message["board"]
    plays = [play for party in (*board["parties"], *board["hand"]) for play in party["plays"]]
    return [(each["line"], message["moment"] | {"scope": "turn"}) for each in (*plays, *board["controls"])]


async def walk(visit, link, seed):
    """Returns the entries that each request's id was answered with, and all that the seat was sent."""
    chance, tabs = random.Random(seed), [await visit(link)]
    lines, sent, entries = offered(await tabs[-1].board()), [], {}
    for step in range(STEPS):
        line, press = chance.choice(lines)
        sent.append({"id": str(step), "line": line, "press": press})
        request = chance.choice(sent) if chance.random() < 0.3 else sent[-1]
        if chance.random() < 0.2:
            await tabs[-1].socket.send_str(chance.choice(RUBBISH))
            assert not (await tabs[-1].next("reply"))["reply"]["ok"]
        if chance.random() < 0.2:
            await tabs[-1].send(**request)
            await tabs[-1].socket.close()
            tabs.append(await visit(link))
            lines = offered(await tabs[-1].board())
        reply = await tabs[-1].attempt(**request)
        if reply["entry"] or reply["data"].get("repeat"):
            entries.setdefault(request["id"], []).append(reply["entry"])
    return entries, [message for tab in tabs for message in tab.heard]


async def test_nothing_is_lost_done_twice_or_shown_to_the_wrong_seat(
    site, anna, guest, visit, play, service, caplog
):
    await anna("/campaign start scenario:reichstag mode:online seed:linden commander:raiders")
    boris, vera = await guest("Boris"), await guest("Vera")
    await boris("/campaign join")
    begun = (await vera("/campaign join side:enemy"))["entry"]
    choice = (await vera("/order"))["blocks"][-1]["offers"][0]["button"]["line"]
    assert (await vera(choice))["data"]["chosen"]
    state = await play.state()
    ids = {name: seat for seat, name in state.campaign.seats.players.items()}
    seats = {ids["Anna"]: site.link, ids["Boris"]: boris.link}
    walks = await asyncio.gather(*(walk(visit, link, seed) for seed, link in enumerate(seats.values())))

    stored = await service.db.read(journal.between, "terminal:table", begun + 1, 1000)
    await vera.board(stored[-1].number)
    for seat, (entries, heard) in zip(seats, walks, strict=True):
        theirs = {entry.number for entry in stored if entry.actor == seat}
        assert len(theirs) == len(entries) > 0
        assert all(
            set(answers[1:]) <= {None} and answers[0] in {None, *theirs} for answers in entries.values()
        )
        own = {state.secrets.hands.get(unit.id) for unit in state.campaign.units if unit.player == seat}
        first_turn = json.dumps(
            [each for each in heard if each["type"] == "board" and each["moment"]["turn"] == 1]
        )
        assert set() < set(re.findall(r"card[: ](\w+[HDCS])\b", first_turn)) <= own
        assert not re.search("Choose a play|ready play:|You have chosen|linden", json.dumps(heard))
    assert not re.search(r"card[: ]\w+[HDCS]\b|linden", json.dumps(vera.heard))
    export = (await anna("/campaign export"))["files"][0]
    assert audit.verify(base64.b64decode(export["base64"])).startswith("All dice hold")
    await anna("/campaign import confirm:true", files={"file": export})
    assert not [record for record in caplog.records if record.exc_info]
