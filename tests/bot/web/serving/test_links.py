"""A link is one person's seat in one channel, for a time."""

import pytest

from bot.terminal.play import local_player
from bot.web import sockets
from bot.web.local import hosting
from tests.bot.web.tabs import Tab

DAY = 86400


async def test_board_is_refused_where_none_is_served(play):
    assert "No board is served" in await play.refused("/board")
    assert "Board" not in (await play("/play")).buttons


async def test_on_the_loopback_there_are_no_invitations(service, http):
    async with hosting(service, local_player("table", "Anna")) as (link, invitation):
        assert link.startswith("http://127.0.0.1:")
        assert invitation is None
        tab = await Tab.open(http, link)
        assert "--host 0.0.0.0" in await tab.refused("/board invite:true")
        await tab.socket.close()


async def test_a_wrong_link_is_shown_nothing_and_changes_nothing(site, visit, play):
    tab = await visit(f"{site.address}/#{'0' * 32}")
    await tab.send("/campaign start")
    assert "expired or was withdrawn" in (await tab.next("closed"))["why"]
    assert len(tab.heard) == 1
    assert await play.campaign() is None


async def test_a_link_to_another_channel_is_no_seat_here(site, visit, play):
    link = (await play.elsewhere("attic")("/board")).data["url"]
    assert await (await visit(link)).next("closed")


async def test_no_token_is_stored(site, open_database):
    stored = "\n".join([line async for line in open_database.iterdump()])
    assert stored.count('INSERT INTO "links"') == 2
    assert site.link.partition("#")[2] not in stored
    assert site.invitation.partition("#")[2] not in stored


async def test_links_expire_even_on_an_open_page(site, anna, visit, skip_ahead):
    skip_ahead(DAY + 1)
    assert await (await visit(site.invitation)).next("closed")
    await anna("/play")
    skip_ahead(30 * DAY + 1)
    assert await anna.next("closed")
    assert await anna.is_cut_off()


async def test_an_invitation_gives_only_a_seat(site, anna, visit, play):
    await anna("/campaign start")
    door = await visit(site.invitation)
    assert (await door.next("invited"))["reply"]["form"]["boxes"][0]["option"] == "name"
    assert "Give a name" in await door.refused("/turn end")
    assert "Give a name" in await door.refused("/join", options={"name": "x" * 33})
    assert "already called" in await door.refused("/join", options={"name": " anna "})
    assert {message["type"] for message in door.heard} == {"invited", "reply"}
    assert (await play.campaign()).turn == 1


async def test_a_newcomer_whose_answer_was_lost_gets_the_same_seat(site, visit):
    tokens = []
    for _ in range(2):
        door = await visit(site.invitation)
        await door.send("/join", options={"name": "Boris"}, id="unanswered")
        tokens.append((await door.next("seat"))["token"])
    assert tokens[0] == tokens[1]
    assert "already called" in await (await visit(site.invitation)).refused(
        "/join", options={"name": "Boris"}
    )


async def test_an_invitation_seats_only_so_many(site, guest, visit, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_PEOPLE", 2)
    await guest("Boris")
    assert "the most" in await (await visit(site.invitation)).refused("/join", options={"name": "Vera"})


async def test_a_guest_has_no_rights_of_the_host(anna, guest):
    await anna("/campaign start mode:online")
    boris = await guest("Boris")
    assert ((await anna.board())["invites"], boris.invites) == (True, False)
    for line in ("/campaign delete confirm:true", "/board invite:true", "/board withdraw:others"):
        assert "Only" in await boris.refused(line)


async def test_the_host_gets_a_qr_code_and_can_withdraw_the_others(site, anna, guest, visit):
    invited = await anna("/board invite:true")
    assert invited["private"]
    assert [file["type"] for file in invited["files"]] == ["image/png"]
    boris = await guest("Boris")
    await anna("/board withdraw:others")
    await anna("/encounter draw")
    await boris.next("closed")
    assert [message["type"] for message in boris.heard] == ["board", "closed"]
    for link in (boris.link, site.invitation, invited["data"]["url"]):
        assert await (await visit(link)).next("closed")


@pytest.mark.parametrize("line", ["/board withdraw:mine", "/privacy erase confirm:true"])
async def test_a_player_can_end_their_own_links(anna, guest, open_database, line):
    boris = await guest("Boris")
    await boris(line)
    await boris.next("closed")
    assert "Boris" not in "\n".join([row async for row in open_database.iterdump()])
    await anna("/play")
