"""Cards, requests and the commander on the page."""

from playwright.async_api import expect

from encounters.state.command import LAST_STAND, Planned
from tests.bot.commands.test_calls import commanded, shared
from tests.bot.web.browser.test_playing import SMALL_TARGETS, STILL, anna, button, link, owner  # noqa: F401
from tests.encounters.battle.field import store


async def test_a_request_is_granted_and_a_card_is_played_by_touch(link, anna, open_page, violations):  # noqa: F811
    state = commanded(shared(), Planned(play=LAST_STAND, section="A1"))
    state.secrets.hands = {"hq": "QC"}
    await store(anna, state)
    await anna.friend("Boris")("/order ask:G1")
    page = await open_page(link, **STILL)

    await expect(button(page, "Boris asks")).to_contain_text("Not yet granted")
    await button(page, "Last stand").tap()
    await expect(page.locator("#detail .play")).to_contain_text("Move to A1")
    await button(page, "⚑").tap()
    await expect(page.locator("#detail")).to_contain_text("You face")
    await button(page, "Back").tap()
    assert await page.evaluate(SMALL_TARGETS) == []
    assert await violations(page) == []
    await page.locator("#detail .play").tap()
    await expect(button(page, "Boris asks")).to_contain_text("Granted by Anna")

    await anna("/order unit:hq action:fire target:G1")
    await button(page, "Q♣").tap()
    await page.locator("#detail .play").tap()
    await expect(page.get_by_label("The plan")).to_contain_text("Q♣")
    await button(page, "Q♣").tap()
    await button(page, "Take back").tap()
    await expect(page.get_by_label("The plan")).not_to_contain_text("Q♣")


async def test_a_page_that_is_opened_late_has_the_last_report(link, anna, open_page):  # noqa: F811
    await anna("/campaign start scenario:reichstag")
    await anna("/turn ready")
    page = await open_page(link, **STILL)
    await expect(page.locator("#news")).to_contain_text("Turn 1.")
    await expect(page.locator("#status li").first).to_be_in_viewport(ratio=1)
    await expect(page.locator("#detail button").first).to_be_in_viewport()
    await anna("/turn ready")
    await expect(page.locator("#news")).to_contain_text("Turn 2.")
    await expect(page.locator("#news")).not_to_contain_text("⚠")


async def test_undo_asks_before_it_takes_a_game_off_the_scores(link, anna, open_page):  # noqa: F811
    await anna("/campaign start scenario:reichstag")
    page = await open_page(link, **STILL)
    await expect(button(page, "Ready")).to_be_visible()
    await anna("/turn ready")
    await button(page, "Undo").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("off the scores")
    assert (await anna.campaign()).ranked
    await page.get_by_role("dialog").get_by_role("button", name="Undo").tap()
    await expect(page.locator("#title")).to_contain_text("Turn 1")
    assert not (await anna.campaign()).ranked
