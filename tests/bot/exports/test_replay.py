import json
import re
from html import unescape

import pytest

from bot.present.report import replay
from tests.bot.exports.games import edited, exported
from tests.bot.exports.test_turn_events import siege, turns_in

DROP_FRAMES = "UPDATE journal SET entry = json_remove(entry, '$.events[0].frame')"


async def page(play, options=""):
    return (await play(f"/campaign report replay:true {options}")).data["replay"]["html"]


async def steps(play, options=""):
    """Each step's HTML, by its key."""
    found = re.findall(r'id="step-(\w+)".*?<article>(.*?)</article>', await page(play, options), re.DOTALL)
    return {key: unescape(body) for key, body in found}


def described(step):
    return re.search('role="img" aria-label="(.*?)"', step)[1]


async def test_a_turn_shows_its_own_position_orders_and_odds(play):
    await siege(play, 0)
    expected = {}
    for turn in "123":
        await play("/order action:advice")
        view = await play.view()
        expected[turn] = [(unit.name, unit.section) for unit in view.campaign.living], view.book.plan()
        await play("/turn end")
    shown = await steps(play)
    assert list(shown) == ["1", "2", "3", "Now"]
    assert expected["1"][0] != expected["3"][0]
    for turn, (units, plan) in expected.items():
        assert all(f"{name} in {section}" in described(shown[turn]) for name, section in units)
        assert all(order.words in shown[turn] for order in plan)
    chances = [(turn, o.odds) for turn, (_, plan) in expected.items() for o in plan if o.odds.chance]
    assert chances
    assert all(f"% {odds.purpose}" in shown[turn] for turn, odds in chances)


async def test_a_tabletop_turn_shows_the_enemy_that_it_placed(play):
    await play("/campaign start mode:tabletop seed:spree")
    while not (campaign := await play.campaign()).enemies:
        await play("/encounter draw")
    await play("/turn end")
    enemy = (await play.campaign()).enemies[0]
    assert f"{enemy.id} in {enemy.section}" in described((await steps(play))[str(campaign.turn)])


async def test_an_undone_turn_is_left_out(play):
    await siege(play, 2)
    regretted = (await steps(play))["2"]
    await play("/campaign undo")
    assert list(await steps(play)) == ["1", "Now"]
    await play("/campaign undo")
    await play("/turn end")
    assert "Orders" in regretted
    assert "Move to" not in (await steps(play))["2"]


async def test_frames_outlast_an_import_and_the_archive_of_a_replaced_game(play):
    await siege(play)
    await play("/campaign end confirm:true")
    before = await page(play)
    there = play.elsewhere("there")
    await there(f"/campaign import file:{await exported(play)}")
    await play("/campaign start confirm:true")
    assert await page(play, "previous:true") == before
    maps = [re.findall("<svg.*?</svg>", html) for html in (before, await page(there))]
    assert maps[0] == maps[1]
    assert "no map" not in before


@pytest.mark.parametrize("mode", ["online", "tabletop"])
async def test_turns_without_frames_get_the_same_maps_from_their_snapshots(play, mode):
    await play(f"/campaign start mode:{mode} scenario:reichstag seed:spree")
    for _ in range(3):
        await play("/order action:advice" if mode == "online" else "/encounter draw")
        await play("/turn end")
    with_frames = await page(play)
    await play.service.db.write(lambda db: db.execute(DROP_FRAMES))
    assert b'"frame"' not in (await exported(play)).read_bytes()
    assert re.findall("<svg.*?</svg>", await page(play)) == re.findall("<svg.*?</svg>", with_frames)


async def test_an_old_export_shows_its_words_and_its_last_map(play):
    await play("/campaign import file:tests/fixtures/export-1-online.json")
    first, *_, last = (await steps(play)).values()
    assert "no map" in first
    assert "Ended turn 1" in first
    assert "Your units" in described(last)


async def test_the_latest_maps_are_kept_when_there_is_no_room_for_all(play, monkeypatch):
    await siege(play)
    monkeypatch.setattr(replay, "ROOM", 1000)
    assert ["no map" in step for step in (await steps(play)).values()] == [True, True, True, False]


async def with_frame(play, change):
    await siege(play, 1)
    path = edited(await exported(play), lambda document: turns_in(document)[0]["frame"].update(change))
    return f"/campaign import file:{path} confirm:true"


def counter(name="G1", section="A1", strength=1):
    return [name, section, "enemy", "tank", "", strength, []]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"counters": [counter()] * 217}, "216"),
        ({"counters": [counter(strength=10**6)]}, "1000"),
        ({"counters": [counter("G" * 41)]}, "40 characters"),
        ({"counters": [counter("\x01")]}, "control characters"),
        ({"marks": [["A1", "miracle", ""]]}, "marks"),
    ],
)
async def test_a_bad_frame_is_refused(play, change, cause):
    assert cause in await play.refused(await with_frame(play, change))


async def test_a_frame_off_the_board_costs_only_its_map(play):
    await play(await with_frame(play, {"threats": [["G99", "fire", "Z9", "Z9"]]}))
    step = (await steps(play))["1"]
    assert "no map" in step
    assert "Ended turn 1" in step


async def test_a_frame_is_only_text_and_keeps_no_unknown_field(play):
    await play(
        await with_frame(play, {"counters": [counter('"><img>')], "threats": [], "orders": [], "x": 1})
    )
    html = await page(play)
    assert "&gt;&lt;img&gt;</text>" in html
    assert "<img" not in html
    assert "x" not in turns_in(json.loads((await exported(play)).read_bytes()))[0]["frame"]


async def test_a_finished_report_leads_with_the_moments_of_its_ending(play):
    await siege(play, 5)
    moments = re.findall(r"^Turn \d+\. (.*)", (await play("/campaign end confirm:true")).text, re.MULTILINE)
    report = unescape((await play("/campaign report")).reply.files[0].content.decode())
    assert moments
    assert all(words in report.partition('class="replay"')[0] for words in moments)


async def test_a_channel_with_no_game_has_no_replay(play):
    assert "no game" in await play.refused("/campaign report replay:true")
