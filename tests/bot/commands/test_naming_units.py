"""A typed word finds the unit that the player sees under that name."""

import pytest

START = "/campaign start scenario:reichstag mode:online seed:1 platoon:"


@pytest.mark.parametrize(
    ("platoon", "typed", "name"),
    [
        ("assault", "mg", "MG squad"),
        ("assault", "sapper", "Sapper team"),
        ("assault", "scout", "Scout team"),
        ("assault", "isu", "ISU-152"),
        ("armoured", "second", "Second T-34"),
        ("armoured", "t34", "T-34"),
        ("storm", "storm", "Storm group"),
    ],
)
async def test_a_short_form_finds_its_unit(play, platoon, typed, name):
    await play(START + platoon)
    await play(f"/order unit:{typed} action:overwatch")
    assert [unit.name for unit in (await play.state()).campaign.units if unit.order] == [name]


@pytest.mark.parametrize(
    ("platoon", "typed", "cause"),
    [
        ("armoured", "scouts", "tank2 (Second T-34)"),
        ("storm", "tank", "There is no unit"),
        ("storm", "gun", "There is no unit"),
        ("storm", "mg", "fits several units"),
    ],
)
async def test_a_word_that_misnames_a_unit_or_fits_two_is_refused(play, platoon, typed, cause):
    await play(START + platoon)
    assert cause in await play.refused(f"/order unit:{typed} action:overwatch")


async def test_a_change_of_platoon_leaves_each_place_with_its_player(play):
    await play(START + "armoured")
    await play("/order")
    before = [unit.player for unit in (await play.state()).campaign.units]
    await play("/campaign settings platoon:storm")
    assert all(before)
    assert [unit.player for unit in (await play.state()).campaign.units] == before


@pytest.mark.parametrize(
    ("scenario", "order", "cause"),
    [
        ("reichstag", "unit:isu,scouts action:scout target:B2", "ISU-152"),
        ("classic", "unit:tank1,squad1 action:ride", "only infantry ride"),
    ],
)
async def test_a_list_of_units_is_refused_whole_if_one_cannot_obey(play, scenario, order, cause):
    await play(f"/campaign start scenario:{scenario} mode:online seed:1")
    assert cause in await play.refused(f"/order {order}")
