import json

import pytest

from bot.present.board import board_json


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
