"""The sheet for laying out a table."""

import io

import pytest
from PIL import Image

from bot.present.map import plan_file
from bot.present.map.layout import Layout
from tests.bot.present.map.boards import own


async def plan_of(play, options):
    await play(f"/campaign start mode:tabletop seed:plan confirm:true {options}")
    reply = await play("/map plan:true")
    return reply, {marker["section"]: (marker["x"], marker["y"]) for marker in reply.data["markers"]}


@pytest.mark.parametrize("units", ["inches", "cm"])
async def test_a_grids_markers_are_the_middles_of_its_squares_in_inches(play, units):
    reply, markers = await plan_of(play, f"table_size:6x4 section_size:16 units:{units}")
    assert markers == {
        f"{column}{row}": (x, y)
        for column, x in zip("ABC", (8, 24, 40), strict=True)
        for row, y in enumerate((8, 24, 40, 56), 1)
    }
    assert (": 100, 140" if units == "cm" else ": 40, 56") in reply.reply.files[0].sketch


@pytest.mark.parametrize("scenario", ["classic", "reichstag", "aachen", "road"])
@pytest.mark.parametrize(("size", "short", "long"), [("6x4", 48, 72), ("4x4", 48, 48), ("60x44in", 44, 60)])
async def test_every_marker_is_on_the_players_table(play, scenario, size, short, long):
    reply, markers = await plan_of(play, f"scenario:{scenario} table_size:{size}")
    width, length = reply.data["width"], reply.data["length"]
    assert min(width, length) <= short
    assert max(width, length) <= long
    assert all(0 < x < width and 0 < y < length for x, y in markers.values())


@pytest.mark.parametrize("options", ["scenario:reichstag", "columns:6 rows:8 units:cm"])
async def test_the_sheet_has_no_colour_and_fits_a4_and_letter(play, options):
    reply, _ = await plan_of(play, options)
    image = Image.open(io.BytesIO(reply.reply.files[0].content))
    width, height = (round(pixels / image.info["dpi"][0], 1) for pixels in image.size)
    assert image.mode == "L"
    assert width <= 8.27 - 0.5
    assert height <= 11 - 0.5


async def test_the_briefing_offers_it_and_an_online_game_has_none(play):
    briefing = await play("/campaign start scenario:aachen confirm:true")
    assert "/map plan:true" in [button.line for button in briefing.reply.buttons]
    await play("/campaign start scenario:reichstag confirm:true")
    assert "no table to lay out" in await play.refused("/map plan:true")


def test_a_river_that_only_touches_the_tables_edge_is_drawn():
    campaign = own(scenery=[{"kind": "water", "width": 0.2, "points": [[-1, 0.5], [0, 0.5]]}])
    plan = plan_file(Layout.of(campaign))
    assert "Water" in plan.sketch
    assert plan.content.startswith(b"\x89PNG")
