import time
from types import SimpleNamespace

import aiohttp
import pytest

from bot.terminal.play import local_player
from bot.web import rooms
from bot.web.local import hosting
from tests.bot.web.tabs import Tab


@pytest.fixture(autouse=True)
def _quick_polls(monkeypatch):
    monkeypatch.setattr(rooms, "POLL_SECONDS", 0.02)


@pytest.fixture
def skip_ahead(service):
    def skip(seconds):
        service.now = lambda: time.time() + seconds

    return skip


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def site(service):
    """Anna's `umpire web --url`, which gives invitations while it stays on the loopback."""
    async with hosting(service, local_player("table", "Anna"), url="https://umpire.test/") as (
        link,
        invitation,
    ):
        yield SimpleNamespace(link=link, invitation=invitation, address=link.partition("/#")[0])


@pytest.fixture
async def visit(site, http):
    tabs = []

    async def opened(link=site.link, **hello):
        tabs.append(await Tab.open(http, link, site.address, **hello))
        return tabs[-1]

    yield opened
    for tab in tabs:
        await tab.socket.close()


@pytest.fixture
async def anna(visit):
    tab = await visit()
    await tab.board()
    return tab


@pytest.fixture
def guest(site, visit):
    async def seated(name):
        door = await visit(site.invitation)
        await door.send("/join", options={"name": name})
        link = f"https://umpire.test/#{(await door.next('seat'))['token']}"
        await door.socket.close()
        tab = await visit(link)
        tab.link, tab.invites = link, (await tab.board())["invites"]
        return tab

    return seated
