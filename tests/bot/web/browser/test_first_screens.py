"""What a phone shows without scrolling, when a lobby opens and when a turn begins."""

from playwright.async_api import expect

from tests.bot.web.browser.test_playing import STILL, anna, button, link, owner  # noqa: F401


async def test_a_lobby_hides_the_last_game_and_keeps_start_in_view(link, anna, open_page):  # noqa: F811
    await anna("/campaign start scenario:first")
    while not (await anna.campaign()).over:
        await anna("/turn ready")
    page = await open_page(link, viewport={"width": 360, "height": 640}, **STILL)
    await button(page, "The Reichstag online").tap()
    await expect(page.get_by_role("button", name="Start (host)")).to_be_in_viewport(ratio=1)
    await expect(page.locator("#map")).to_be_hidden()
    await expect(page.locator("#title")).to_have_text("Umpire")

    await button(page, "Start (host)").tap()
    await expect(page.get_by_text("by May Day")).to_be_in_viewport()
    await expect(page.locator("#map")).to_be_visible()


async def test_the_report_stands_above_the_threats_until_an_order_is_given(link, anna, open_page):  # noqa: F811
    await anna("/campaign start scenario:first")
    page = await open_page(link, **STILL)
    await button(page, "All in A1").tap()
    await page.locator(".pin").tap()
    await expect(page.get_by_label("The plan")).to_be_visible()
    await page.wait_for_timeout(400)
    await button(page, "Ready").tap()

    async def report_is_first():
        report, threat = page.get_by_text("Turn 1.", exact=True), button(page, "watches B2")
        return (await report.bounding_box())["y"] < (await threat.bounding_box())["y"]

    await expect(page.locator("#title")).to_contain_text("Turn 2")
    await expect(page.get_by_text("Turn 1.", exact=True)).to_be_visible()
    assert await report_is_first()
    await expect(page.get_by_text("† house rule")).to_have_count(0)
    await button(page, "MG squad, A2").tap()
    await page.locator(".pin.attack").tap()
    await expect(page.get_by_label("The plan")).to_be_visible()
    assert not await report_is_first()


async def test_a_scene_is_not_offered_again_once_it_is_answered(link, anna, open_page):  # noqa: F811
    await anna("/campaign start scenario:reichstag mode:online seed:moltke")
    await anna("/order unit:all action:move target:B2")
    page = await open_page(link, **STILL)
    await button(page, "Ready").tap()
    await button(page, "Answer the scene").tap()
    await page.get_by_role("dialog").get_by_role("button", name="Choose").last.tap()
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await expect(page.get_by_role("button", name="Answer the scene")).to_have_count(0)
