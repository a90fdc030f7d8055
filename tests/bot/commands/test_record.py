"""The record of commanders beaten, the scores that go with them, and the weekly rotation."""

from functools import partial

import pytest

from bot.storage import retention, victories


@pytest.fixture
def win(play, monkeypatch):
    async def win(options, ending="/turn end", scenario="reichstag"):
        await play(f"/campaign start scenario:{scenario} mode:online seed:spree confirm:true {options}")
        with monkeypatch.context() as patch:
            patch.setattr("encounters.turn.is_won", lambda campaign: True)
            return await play(ending)

    return win


async def beaten(player):
    return {key: grade for key, grade in (await player("/door record")).data["record"].items() if grade}


async def test_the_choice_of_games_offers_the_record_once_there_is_one(play, win):
    assert "Commanders beaten" not in (await play("/play")).buttons
    await win("commander:flak")
    await play("/play")
    assert (await play.press("Commanders beaten")).data["record"]["flak"] == 1


async def test_victories_are_recorded_and_lead_to_the_next(play, win):
    assert "1 of 4 commanders beaten" in (await win("commander:raiders grade:3")).text
    onward = (await play.press("Next")).data
    assert onward["commander"] != "raiders"
    assert onward["grade"] == 1
    await win("commander:raiders grade:2")
    assert await beaten(play.elsewhere("shed")) == {"raiders": 3}
    await play("/door record")
    await play.press("Clear")
    await play.press("Clear it")
    assert await beaten(play) == {}


async def test_each_battle_has_its_own_commanders_on_the_record(play, win):
    assert "1 of 2 commanders beaten" in (await win("commander:garrison", scenario="aachen")).text
    onward = (await play.press("Next")).data
    assert (onward["scenario"], onward["commander"]) == ("aachen", "relief")
    record = await play("/door record")
    assert "Volksgrenadier garrison · ✓ grade 1" in record.text
    assert "The Reichstag: 0 of 4" in record.text
    # A victory is stored by its commander's id alone, so no two battles may share one.
    assert len(record.data["record"]) == record.text.count(" · ")


async def test_a_district_stays_off_the_record(play, win):
    assert (await win("commander:flak", scenario="district")).data["outcome"] == "victory"
    assert await beaten(play) == {}


async def test_undo_and_typed_dice_keep_a_victory_off_the_record(play, win):
    await win("commander:flak")
    await play("/campaign undo")
    ending = (await win("commander:flak", "/turn end dice:1")).text
    assert (ending.count("not scored"), "the record" in ending) == (1, False)
    assert await beaten(play) == {}


async def test_scores_are_compared_only_with_the_same_commander_and_grade(play, win):
    for options, games in (("flak", 1), ("raiders", 1), ("flak grade:2", 1), ("flak platoon:storm", 2)):
        await win(f"commander:{options}")
        assert len((await play("/campaign scores")).data["scores"]) == games


async def test_the_record_goes_with_a_server_that_was_left(service):
    db, won = service.db, victories.Victory("flak", 1, "normal")
    for guild in ("left", "kept"):
        await db.write(partial(victories.add, channel="c", place=guild, game="g", victory=won))
    await db.write(partial(retention.left, guild="left", now=0), partial(retention.purge, now=31 * 86400))
    assert [await db.read(victories.listing, "c", guild) for guild in ("left", "kept")] == [[], [won]]


async def test_each_week_has_another_commander_and_platoon_which_cannot_be_changed(play, service):
    now, weeks = service.now(), []
    service.now = lambda: now
    for _ in range(3):
        data = (await play("/challenge start confirm:true")).data
        weeks.append((data["commander"], data["platoon"]))
        now += 7 * 86400
    assert [len(set(each)) for each in zip(*weeks, strict=True)] == [3, 3]
    for change in (f"commander:{weeks[0][0]}", f"platoon:{weeks[0][1]}", "grade:2"):
        assert "same for everyone" in await play.refused(f"/campaign settings {change}")


async def test_the_list_of_scenarios_names_commanders_and_platoons(play):
    listed = {each["id"]: each for each in (await play("/scenario list")).data["scenarios"]}
    assert {"fortress", "flak", "panzers", "raiders"} <= set(listed["reichstag"]["commanders"])
    assert len(listed["reichstag"]["platoons"]) >= 3
    assert listed["classic"]["platoons"] == []
