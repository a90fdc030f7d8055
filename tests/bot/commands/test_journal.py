import pytest


async def entries(play, options=""):
    return (await play(f"/campaign log {options}")).data["entries"]


@pytest.mark.parametrize(
    "line",
    [
        "/encounter draw",
        "/weather roll",
        "/weather set condition:fog",
        "/underground roll models:3",
        "/campaign undo",
    ],
)
async def test_a_change_adds_one_line(play, line):
    await play("/weather roll")
    await play(line)
    assert [entry["number"] for entry in await entries(play)] == [1, 2]


async def test_a_look_adds_none(play):
    await play("/weather roll")
    before = await play.state()
    for look in ("encounter deck", "encounter list", "encounter odds", "weather show", "help"):
        await play(look)
    for look in ("status", "settings", "log", "dice"):
        await play(f"/campaign {look}")
    assert len(await entries(play)) == 1
    assert await play.state() == before


async def test_the_log_names_the_player_and_marks_own_dice_own_cards_and_undone_actions(play):
    await play("/weather roll dice:3")
    await play.friend("Boris")("/encounter draw card:QC")
    await play("/campaign undo")
    weather, card, undo = (await play("/campaign log")).text.splitlines()[1:4]
    assert "Anna" in weather
    assert weather.endswith("(own dice)")
    assert "Boris" in card
    assert card.endswith("(own card) (undone)")
    assert "Undid entry 2" in undo


async def test_the_log_is_paged_from_the_latest(play):
    for _ in range(17):
        await play("/weather roll")
    assert [entry["number"] for entry in await entries(play)] == list(range(3, 18))
    earlier = await play.press("Earlier")
    assert [entry["number"] for entry in earlier.data["entries"]] == [1, 2]
    assert "Earlier" not in earlier.buttons
    assert "The last is 2" in await play.refused("/campaign log page:3")


async def test_an_entry_keeps_its_reply_and_its_dice(play):
    draw = await play("/encounter draw card:QC")
    await play.friend("Boris")("/weather roll")
    dice = await play.press("Dice")
    assert dice.private
    assert dice.rolls == draw.rolls != []
    assert draw.text in (await play("/campaign log entry:1")).text
    assert "from 1 to 2" in await play.refused("/campaign log entry:3")


async def test_an_empty_journal(play):
    assert "empty" in await play.refused("/campaign dice")
    assert await entries(play) == []


async def test_the_report_leaves_out_taps_on_the_order_sheet(play):
    await play("/campaign start scenario:first seed:spree")
    await play.answer()
    await play("/turn ready")
    report = next(file for file in (await play("/campaign report")).reply.files if file.name.endswith(".md"))
    assert "Orders for" not in report.content.decode()
