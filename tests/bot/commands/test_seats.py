"""Nobody's units, orders or place as host change hands without a word."""

import pytest

from bot.storage import campaigns
from tests.encounters.battle.field import line_of

ONLINE = "/campaign start mode:online seed:oak"
SIEGE = "/campaign start scenario:reichstag mode:online seed:oak"
BORIS = "terminal:Boris"


async def with_boris(play, start=ONLINE):
    await play(start)
    boris = play.friend("Boris")
    return boris, (await boris("/campaign join")).data["units"]


@pytest.mark.parametrize("order", ["action:move target:A1", "action:march target:B3", "action:advice"])
async def test_the_host_overrules_a_ready_player_in_public_and_the_turn_waits_for_them(play, order):
    boris, units = await with_boris(play)
    await boris(line_of("all overwatch"))
    await boris("/turn ready")
    said = await play(f"/order unit:{units[0]} {order}")
    assert not said.private
    assert "Anna has changed Boris's orders" in said.text
    assert (await play("/turn ready")).data["waiting"] == ["Boris"]


async def test_an_order_that_changes_nothing_of_anothers_is_private_and_leaves_them_ready(play):
    boris, units = await with_boris(play)
    await boris(line_of("all move A1"))
    await boris("/turn ready")
    for order in ("all move C1", f"{units[0]} move A1"):
        assert (await play(line_of(order))).private
    assert (await play("/turn ready")).data["turn"] == 2


async def test_an_erasure_takes_the_name_from_an_overruling_and_a_handover(play):
    boris, units = await with_boris(play)
    await play(line_of(f"{units[0]} move A1"))
    await play.friend("Vera")("/campaign join")
    await boris("/privacy erase confirm:true")
    for entry in (2, 3, 4):
        assert "Boris" not in (await play(f"/campaign log entry:{entry}")).text


async def test_a_setting_that_clears_the_orders_takes_back_ready(play):
    boris, _ = await with_boris(play)
    await boris(line_of("all move A1"))
    await boris("/turn ready")
    await play("/campaign settings difficulty:hard")
    assert (await play("/turn ready")).data["waiting"] == ["Boris"]


async def test_a_newcomer_is_dealt_the_units_without_orders(play):
    await play(ONLINE)
    await play(line_of("squad2,squad3,tank2,tank3 move B2"))
    said = await play.friend("Boris")("/campaign join")
    assert said.data["units"] == ["hq", "squad1", "tank1"]


async def test_a_player_is_told_of_a_unit_that_goes_with_its_order(play):
    await play(ONLINE)
    await play(line_of("all move B2"))
    said = await play.friend("Boris")("/campaign join")
    assert not said.private
    assert "Anna hands over to Boris" in said.text
    assert said.text.count("its order stands") == 3


async def test_acting_takes_only_the_units_that_nobody_has(play):
    await play("/campaign start")
    await play("/campaign join unit:infantry,tank1,tank2")
    await play("/campaign settings mode:online")
    assert list((await play.friend("Boris")("/order")).data["orders"]) == ["tank3"]


async def test_a_newcomer_names_a_unit_of_the_hosts_and_gets_a_fair_share_with_it(play):
    await play(SIEGE)
    units = (await play.friend("Boris")("/campaign join unit:tank")).data["units"]
    assert ("tank" in units, len(units)) == (True, 3)


async def test_nobody_names_more_than_a_fair_share(play):
    await play(ONLINE)
    boris = play.friend("Boris")
    assert "fair share" in await boris.refused("/campaign join unit:all")
    await boris("/campaign join unit:tanks")
    assert "Anna's" in await boris.refused("/campaign join unit:hq")


@pytest.mark.parametrize("start", [ONLINE, "/campaign start"])
async def test_a_host_who_leaves_hands_on_the_game(play, service, start):
    boris, _ = await with_boris(play, start)
    await play("/campaign join")
    await play.friend("Vera")("/campaign join")
    assert "Boris takes over as host" in (await play("/campaign leave")).text
    assert "host" in await play.refused("/campaign delete confirm:true")
    head, _ = await service.db.read(campaigns.load, "terminal:table")
    assert head.host == BORIS
    await play("/campaign undo")
    assert "host" in await boris.refused("/campaign delete confirm:true")
    await play("/campaign leave")
    await boris("/campaign delete confirm:true")


async def test_a_turn_that_the_hosts_leaving_resolved_is_the_new_hosts_to_undo(play):
    boris, _ = await with_boris(play)
    await boris("/turn ready")
    assert (await play("/campaign leave")).data["turn"] == 2
    assert "host" in await play.refused("/campaign undo")
    assert (await boris("/campaign undo")).data["turn"] == 1


async def test_a_deserted_game_goes_to_whoever_joins_next(play):
    await play(ONLINE)
    await play("/campaign leave")
    assert "Boris is now the host" in (await play.friend("Boris")("/campaign join")).text
    assert "host" in await play.refused("/campaign end confirm:true")


@pytest.mark.parametrize("line", ["/order unit:1,2,3,4,5,6,7 action:advice", "/order who:7f action:advice"])
async def test_the_sheet_that_overrules_a_player_in_public_shows_none_of_the_hosts_cards(play, line):
    await with_boris(play, SIEGE)
    assert "Your cards: " in (await play("/order")).text
    said = await play(line)
    assert not said.private
    assert "Your cards: " not in said.text
    assert not {"♥", "♦", "♣", "♠"} & set(said.text + "".join(said.buttons))
