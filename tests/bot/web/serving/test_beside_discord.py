"""One game in a simulated Discord channel and in a page."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.config import Config
from bot.discord_app import board
from tests.bot.web.tabs import Tab, free_port
from tests.components import text_of


@pytest.fixture
async def seat(club, http, monkeypatch):
    """Gives a member a page, by the Board link that Discord shows them."""
    monkeypatch.setattr(board, "RIGHTS_SECONDS", 0)
    port, tabs = free_port(), []

    async def seated(member):
        post = await club.run("board", by=member)
        assert post.private
        (link,) = (control["url"] for control in post.controls if "url" in control)
        tabs.append(await Tab.open(http, link, f"http://127.0.0.1:{port}"))
        await tabs[-1].board()
        return tabs[-1]

    config = Config(umpire_web_url="https://umpire.test", umpire_web_port=port)
    async with board.board_beside(club.env.bot, config):
        yield seated
        for tab in tabs:
            await tab.socket.close()


def in_channel(club):
    return [text_of([part.to_dict() for part in message.components]) for message in club.table.history()]


async def test_orders_cross_both_ways_and_a_turn_is_posted_once(club, seat):
    started = await club.run("campaign start", scenario="reichstag", mode="online")
    assert (await club.press(started, "Board")).private
    anna = await seat(club.anna)
    await club.run("order", action="advice")
    assert (await anna.board(2))["board"]["plan"]
    await anna("/order unit:all action:overwatch")
    assert "ISU-152: hold" in (await club.run("turn plan")).text
    before = len(in_channel(club))
    for _ in range(2):
        await anna("/turn end", id="once")
        await club.env.bot.scheduler.run_due()
    assert len(in_channel(club)) == before + 1
    assert "Turn 1" in club.last_text
    await club.run("turn end")
    await club.env.bot.scheduler.run_due()
    assert len(in_channel(club)) == before + 2
    assert (await anna.next("post"))["reply"]["data"]["turn"] == 3


async def test_a_link_has_its_owner_s_rights_of_the_moment(club, seat):
    await club.run("campaign start", mode="online")
    boris, manager = club.join("Boris"), club.join("Vera", manages=True)
    onlooker, managing = await seat(boris), await seat(manager)
    assert "Only the host" in await onlooker.refused("/campaign export")
    await managing("/campaign export")
    assert "Only the host" in await onlooker.refused("/campaign delete confirm:true")
    club.env.backend.edit_member(club.guild.id, manager.id, {"role_ids": []})
    assert "Only the host" in await managing.refused("/campaign delete confirm:true")
    club.guild.remove_member(boris)
    await club.run("turn end")
    await onlooker.next("closed")
    assert not [message for message in onlooker.heard if message["type"] == "post"]


async def test_a_link_ends_when_its_owner_can_no_longer_see_the_channel(club, seat):
    anna = await seat(club.anna)
    hidden = Overwrite(club.anna.id, 1, 0, discord.Permissions(view_channel=True).value)
    club.env.backend.set_overwrite(club.table.id, hidden)
    await club.env.settle()
    await anna.send("/campaign start")
    await anna.next("closed")
    assert await club.actions() == 0


async def test_a_link_reaches_no_further_than_its_seat(club, seat):
    anna = await seat(club.anna)
    for line in ("/board", "/board invite:true", "/privacy erase confirm:true", "/turn pings on:false"):
        assert "Discord" in await anna.refused(line)
    await club.run("privacy erase", confirm=True)
    await anna.next("closed")
