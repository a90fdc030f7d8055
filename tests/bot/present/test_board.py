import json

import pytest

from bot.present.board import board_json
from bot.present.map.position import position_of
from tests.encounters.battle.field import store
from tests.encounters.battle.siege.keep import foe, position


async def board_of(player):
    return json.loads(json.dumps(board_json(await player.view())))


@pytest.mark.parametrize("scenario", ["reichstag", "classic"])
async def test_each_order_that_the_page_offers_gives_the_units_that_order(play, scenario):
    await play(f"/campaign start scenario:{scenario} mode:online seed:1")
    parties = (await board_of(play))["parties"]
    for party in (parties[0], parties[-1]):
        for offered in party["plays"]:
            assert not (await play(offered["line"])).data, "the sheet was worked out for nothing"
            ordered = {unit["id"] for unit in (await board_of(play))["units"] if unit["order"]}
            assert ordered == set(offered["units"]), offered["words"]
            await play("/order action:clear")


async def test_a_player_is_offered_orders_only_for_their_own_units(play):
    await play("/campaign start scenario:reichstag mode:online seed:1")
    boris = play.friend("Boris")
    await boris("/campaign join")
    hers, his = [
        {unit for party in (await board_of(player))["parties"] for unit in party["units"]}
        for player in (play, boris)
    ]
    assert all((hers, his))
    assert not hers & his


async def test_the_worst_threat_comes_first_and_one_of_little_risk_is_quiet(play):
    state = position(foe("D1", "fire B1", figures=1, quality="green"), foe("D1", "fire B1"), storm="B1")
    state.campaign.sections["B1"].hazard = "smoke"
    await store(play, state)
    threats = (await board_of(play))["threats"]
    assert [(threat["group"], threat["state"]) for threat in threats] == [("G2", "open"), ("G1", "idle")]
    assert threats[1]["short"] == "G1 will fire on B1: little risk"


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        (["Guards", "4th Squad", "Squad 12"], ["1", "4", "12"]),
        (["T-34 riders", "1st Squad", "1st Platoon"], ["2", "1", "3"]),
    ],
)
def test_a_counter_has_the_number_in_its_name_and_shares_it_with_none(names, numbers):
    campaign = position(storm="A1").campaign
    campaign.units = [campaign.living[0].model_copy(update={"id": name, "name": name}) for name in names]
    assert [counter.number for counter in position_of(campaign).counters] == numbers


def test_smoke_that_was_found_is_called_haze():
    campaign = position(storm="A1").campaign
    campaign.sections["B1"].hazard = "smoke"
    assert [mark.label for mark in position_of(campaign).marks if mark.style == "hazard"] == ["haze"]
