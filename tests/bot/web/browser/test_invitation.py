"""A newcomer's way in, from the invitation to a seat."""

from dataclasses import replace

from playwright.async_api import expect

from bot.terminal.play import local_player
from bot.web.local import hosting


async def test_a_newcomer_types_a_name_and_takes_a_seat(service, play, open_page):
    async with hosting(service, local_player("table", "Anna")):
        # As with --host, but still on the loopback.
        service.site = replace(service.site, invites=True)
        await play("/campaign start scenario:first")
        invitation = (await play.friend("Anna", manages=True)("/board invite:true")).data["url"]
        page = await open_page(invitation)
        await page.get_by_label("Your name").fill("Boris")
        await expect(page.get_by_label("Menu")).to_be_hidden()
        await page.keyboard.press("Enter")
        join = page.get_by_role("button", name="Join", exact=True)
        await join.tap()
        await expect(join).to_have_count(0)
        await page.close()
    assert "Boris" in (await play.campaign()).seats.players.values()
