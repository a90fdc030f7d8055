"""The page, played by touch and by keyboard against the real server."""

import pytest
from playwright.async_api import expect

from bot.terminal.play import local_player
from bot.web.local import hosting
from tests.harness import Player

STILL = {"reduced_motion": "reduce"}
SMALL_TARGETS = """() => [...document.querySelectorAll("button, summary")]
    .map((control) => [control.textContent, control.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 40)
    .map(([label]) => label)"""


@pytest.fixture
def owner():
    return local_player("table", "Anna")


@pytest.fixture
def anna(play, owner):
    """The same person at the terminal, who sets games up and reads what is stored."""
    play.session.caller = owner
    return play


@pytest.fixture
async def link(service, owner):
    async with hosting(service, owner) as (own, _):
        yield own


def button(page, name):
    return page.get_by_role("button", name=name).first


async def tap_on_map(page, selector):
    """With a finger, at the place where it is drawn, whatever lies over it."""
    box = await page.locator(f"#map {selector}").bounding_box()
    await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def test_the_deck_and_then_the_first_game_are_played_by_touch(link, anna, open_page, violations):
    page = await open_page(link, viewport={"width": 360, "height": 740})
    await expect(button(page, "A short first game")).to_be_visible()
    assert await violations(page) == []
    await button(page, "Draw spades").tap()
    await expect(page.locator("#news .playing-card, #news .banner").first).to_contain_text("♠")
    await button(page, "Choose a game").tap()
    await button(page, "A short first game").tap()

    await button(page, "All in A1").tap()
    await page.locator(".pin").tap()
    await expect(page.get_by_label("The plan")).to_contain_text("Move to A2")
    await expect(page.locator("#map [data-order]")).to_have_count(3)
    await button(page, "Ready").tap()
    await button(page, "Skip").tap()
    await expect(page.locator("#title")).to_contain_text("Turn 2")
    assert {unit.section for unit in (await anna.campaign()).living} == {"A2"}

    await button(page, "watches B2").tap()
    await expect(page.locator("#detail")).to_contain_text("It sees")
    await button(page, "MG squad, A2").tap()
    await expect(page.locator(".pin.attack")).to_contain_text("%")
    await expect(page.locator(".pin").last).to_be_in_viewport()
    assert await page.evaluate(SMALL_TARGETS) == []
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    await page.locator(".pin.attack").tap()
    await expect(page.locator(".threat.answered")).to_contain_text("School guard")
    assert await violations(page) == []


async def test_a_tabletop_turn_is_recorded_on_the_map_and_its_card_is_turned(link, anna, open_page):
    await anna("/campaign start seed:1")
    page = await open_page(link, **STILL)
    await button(page, "All in B1").tap()
    await page.locator("#detail").get_by_role("button", name="3rd Squad").tap()
    await tap_on_map(page, "[data-section=B2]")
    await expect(button(page, "All in B2")).to_be_visible()
    await tap_on_map(page, "[data-unit=squad1]")
    await button(page, "−2").tap()
    await expect(page.locator("#toast")).to_contain_text("10 left")
    await page.locator("#controls .primary").dblclick(delay=60)
    await expect(page.locator("#title")).to_contain_text("Turn 2")

    campaign = await anna.campaign()
    units = {unit.id: (unit.section, unit.figures) for unit in campaign.units}
    assert (units["squad1"], units["squad3"]) == (("B2", 10), ("B1", 12))
    assert (campaign.turn, campaign.owed) == (2, [])
    await expect(page.locator("#news")).to_contain_text("Turn 1.")


async def test_a_friend_sees_an_order_that_was_given_by_keyboard(link, anna, service, open_page, violations):
    name = "<img src=x>"
    await anna("/campaign start scenario:first")
    await anna("/order")
    friend = Player(service, anna.folder, name=name)
    await friend("/campaign join")
    phone = await open_page((await friend("/board")).data["url"], **STILL)
    desktop = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}
    desk = await open_page(link, color_scheme="dark", **desktop, **STILL)
    await expect(desk.get_by_label("Players")).to_contain_text(name)

    for target in ("#tray .unit", "#detail .play", "#controls .primary"):
        for _ in range(20):
            await desk.keyboard.press("Tab")
            if await desk.locator(f"{target}:focus").count():
                break
        await desk.keyboard.press("Enter")
    await expect(phone.get_by_label("The plan")).to_contain_text("Move to A2")
    await expect(phone.get_by_label("Players")).to_contain_text("Anna ✓ ready")
    assert await violations(desk) == []
    await button(phone, "Ready").tap()
    await expect(desk.locator("#news")).to_contain_text("Turn 1.")


async def test_an_order_given_while_the_server_is_down_is_sent_once_it_is_back(
    service, owner, anna, open_page
):
    await anna("/campaign start seed:1")
    async with hosting(service, owner) as (link, _):
        page = await open_page(link, **STILL)
        await button(page, "1st Squad").tap()
    await expect(page.get_by_role("alert")).to_contain_text("Cut off")
    await button(page, "−1").tap()
    await anna("/unit move unit:tanks section:A1")

    async with hosting(service, owner, port=int(link.split(":")[2].split("/")[0])):
        await expect(page.get_by_role("dialog")).to_contain_text("While you were away", timeout=8000)
        await expect(page.get_by_role("alert")).to_be_hidden()
        await page.reload()
        await expect(button(page, "1st Squad, B1, 11 men")).to_be_visible()


async def test_the_table_plan_is_opened_and_saved(link, anna, open_page):
    await anna("/campaign start scenario:reichstag table_size:6x4")
    page = await open_page(link, **STILL)
    await button(page, "Table plan").tap()
    await expect(page.get_by_alt_text("A plan of the table")).to_be_visible()
    async with page.expect_download() as saving:
        await page.get_by_role("button", name="Save table-plan.png").tap()
    assert (await (await saving.value).path()).read_bytes().startswith(b"\x89PNG")


async def test_infantry_enter_the_building_and_leave_their_tanks_outside(link, anna, open_page):
    await anna("/campaign start scenario:reichstag table_size:6x4")
    await anna("/unit move unit:all section:E2")
    page = await open_page(link, **STILL)
    await button(page, "All in E2").tap()
    await tap_on_map(page, "[data-section=F1]")
    await expect(button(page, "All in F1")).to_be_visible()
    assert {(u.armoured, u.section) for u in (await anna.campaign()).units} == {(False, "F1"), (True, "E2")}


async def test_units_whose_names_begin_alike_are_told_apart_in_the_tray(link, anna, open_page):
    await anna("/campaign start scenario:classic")
    page = await open_page(link, **STILL)
    await expect(button(page, "Command squad").locator("span")).to_have_text(["Command", "squad"])
    await expect(button(page, "Command tank").locator("span")).to_have_text(["Command", "tank"])


async def test_a_file_that_the_socket_would_not_carry_is_refused_on_the_page(link, open_page, tmp_path):
    (film := tmp_path / "film.jpg").write_bytes(bytes(22 * 2**20))
    page = await open_page(link, **STILL)
    await button(page, "Menu").tap()
    await page.get_by_label("Any command").fill("/campaign photo")
    await page.get_by_label("With a file").set_input_files(film)
    await page.get_by_role("dialog").get_by_role("button", name="Run").tap()
    refusal = "That file is too large: 20 MB is the most."
    await expect(page.get_by_label("With a file")).to_have_js_property("validationMessage", refusal)
    await page.get_by_role("dialog").get_by_role("button", name="Help").tap()
    await expect(page.get_by_label("Any command")).to_have_count(0)
