from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.web.local import hosting
from tests.bot.exports.test_turn_events import siege


async def step_through(page):
    """A game of three turns, by touch and then by keyboard."""
    step = page.locator(".replay article:visible")
    await expect(step.locator("h2")).to_have_text("Turn 1")
    await step.get_by_text("Next ›").tap()
    await expect(step.locator("h2")).to_have_text("Turn 2")
    await expect(step.locator(".near")).to_be_in_viewport()
    await expect(step.locator(".odds").first).to_be_visible()
    # A reference that leads nowhere has no extent.
    widths = await step.locator(".near use").evaluate_all("uses => uses.map(use => use.getBBox().width)")
    assert min(widths) > 300
    await step.get_by_text("Whole board").tap()
    await expect(step.locator(".whole")).to_be_visible()
    await page.locator(".replay .chip").last.tap()
    await expect(step.locator("h2")).to_have_text("The end")
    await page.keyboard.press("ArrowLeft")
    await expect(step.locator("h2")).to_have_text("Turn 3")
    await page.get_by_text("All turns on one page").tap()
    await expect(step).to_have_count(4)


@pytest.fixture
async def finished(play):
    await siege(play)
    await play("/campaign end confirm:true")


@pytest.mark.maps
@pytest.mark.usefixtures("finished")
async def test_the_report_replays_offline_and_loads_nothing(play, open_page, violations):
    file = Path((await play("/campaign report")).files[0])
    page, loaded = await open_page("about:blank", offline=True), []
    page.on("request", lambda request: loaded.append(request.url))
    await page.goto(file.as_uri())
    assert await violations(page) == []
    await step_through(page)
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    assert loaded == [file.as_uri()]


@pytest.mark.usefixtures("finished")
async def test_the_board_shows_the_replay(play, open_page, violations):
    async with hosting(play.service, play.session.caller) as (link, _):
        page = await open_page(link, color_scheme="dark")
        await expect(page.locator("[data-section]").first).to_be_attached()
        await page.locator("#controls").get_by_role("button", name="Replay").tap()
        replay = page.get_by_role("dialog", name="Replay")
        await expect(replay).to_be_visible()
        assert await violations(page) == []
        await page.emulate_media(color_scheme="light")
        assert await violations(page) == []
        await step_through(page)
        await replay.get_by_role("button", name="Close").tap()
        await expect(replay).to_have_count(0)
