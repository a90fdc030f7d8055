"""Cards, requests for support and the commander's plan, as players meet them on their sheets."""

import pytest

from bot.present.board import board_json
from bot.present.online.plan import plan_panel
from encounters.battle.events import Turn
from encounters.battle.siege.lessons import new_lessons
from encounters.game import Game
from encounters.rulesets import view_of
from encounters.scenario.loading import shipped
from encounters.state.command import LAST_STAND, Command, Planned
from encounters.state.forces import Order
from tests.encounters.battle.field import line_of, store
from tests.encounters.battle.siege.keep import HOST, foe, opening, position
from tests.encounters.battle.siege.test_menus import orders_in

BORIS = "terminal:Boris"


def shared():
    """Anna's HQ is under fire, and Boris has the machine guns."""
    state = position(foe("C1", "fire B1"), hq="B1", gunners="B1")
    state.campaign.seats.players[BORIS] = "Boris"
    next(unit for unit in state.campaign.units if unit.id == "gunners").player = BORIS
    return state


def commanded(state, *planned):
    state.campaign.command = Command(
        commander=next(iter(state.campaign.scenario.commanders)), planned=planned
    )
    return state


async def test_a_card_is_explained_played_and_taken_back(play):
    state = position(foe("C1", "fire B1"), hq="B1")
    state.secrets.hands = {"hq": "QC"}
    await store(play, state)
    assert "Your cards: Clubs Q" in (await play(line_of("hq fire G1"))).text
    assert "+2 to its attack" in (await play.press("Cards")).text
    await play.press("Play Q♣")
    assert orders_in(await play.campaign())["hq"].card == "QC"
    await play.press("Take back Q♣")
    assert orders_in(await play.campaign())["hq"] == Order(verb="fire", target="G1")
    assert "no card" in (await play.attempt("/order card:none")).text


async def test_a_board_holds_only_its_own_cards():
    state = shared()
    state.secrets.hands = {"hq": "QC", "gunners": "5H"}
    assert [card["face"] for card in board_json(view_of(state, HOST))["hand"]] == ["Q♣"]
    assert board_json(view_of(state, "onlooker"))["hand"] == []


async def test_support_is_asked_and_granted_in_a_tap_each_and_lapses_with_the_turn(play):
    await store(play, shared())
    boris = play.friend("Boris")
    await play("/order")
    await play.press("Ask for help with G1")
    assert "Not yet granted" in plan_panel(await play.campaign(), None).text
    assert "already" in (await play.attempt("/order ask:G1")).text

    assert "Will you give support?" in (await boris("/order")).text
    await boris.press("Pin G1")
    assert orders_in(await play.campaign()) == {"gunners": Order(verb="suppress", target="G1")}
    assert "Granted by Boris" in (await play("/order")).text

    await play("/turn end")
    assert "asks" not in (await boris("/order")).text


async def test_a_request_can_be_granted_by_changing_an_order(play):
    await store(play, shared())
    boris = play.friend("Boris")
    await boris(line_of("gunners overwatch"))
    await play("/order ask:G1")
    assert "replaces the order of" in (await boris("/order")).text
    assert "Will you give support?" not in (await boris.press("Leave it")).text


async def test_a_lone_player_has_nobody_to_ask(play):
    await store(play, position(foe("C1", "fire B1"), hq="B1", gunners="B1"))
    assert not [label for label in (await play("/order")).buttons if "Ask" in label]
    assert "other players" in (await play.attempt("/order ask:G1")).text


async def test_a_play_that_can_be_forestalled_is_a_question(play):
    await store(play, commanded(position(hq="A1"), Planned(play=LAST_STAND, section="B1")))
    assert "Last stand" in (await play("/order")).text
    assert "Forestalled" in (await play.press("Move to B1")).text


async def test_fire_that_will_follow_says_so(play):
    await store(play, commanded(position(foe("B2", "fire A1"), hq="A1")))
    assert "will follow" not in (await play("/order")).text
    assert "its fire will follow to B1" in (await play(line_of("hq move B1"))).text


@pytest.mark.parametrize(
    ("order", "words"), [("hq move B1", "will attack B1"), ("hq overwatch", "advance to B1")]
)
def test_an_attack_is_told_as_the_plan_would_meet_it(order, words):
    state = position(foe("C1", "attack B1"), hq="A1")
    _, verb, *target = order.split()
    state.campaign.living[0].order = Order(verb=verb, target=next(iter(target), None))
    assert words in board_json(view_of(state, HOST))["threats"][0]["words"]


def test_a_shield_is_no_answer_to_shells():
    state = position(foe("C1", "fire B1"), foe("C2", "barrage B1"), hq="B1", tank="B1")
    answers = {q.threat.group.id: q.answers for q in view_of(state, HOST).questions() if q.threat}
    assert "shield" in [play.action for play in answers["G1"]]
    assert "shield" not in [play.action for play in answers["G2"]]


def test_the_commanders_rules_are_taught_once_and_one_at_a_time():
    campaign = commanded(
        position(foe("C1", "fire B1"), hq="B1"), Planned(play=LAST_STAND, section="C1")
    ).campaign
    campaign.command.mines, campaign.command.rebuffed = ["B2"], ["G1"]
    turns = [new_lessons(campaign, Turn(1, campaign)) for _ in range(12)]
    taught = [rule for rules in turns for rule in rules]
    assert max(map(len, turns)) == 1
    assert len(taught) == len(set(taught))
    assert {"last_stand", "plan", "mines", "shield", "following"} <= set(taught)


def test_an_attack_on_the_fortified_brings_the_sappers_charges():
    state = opening(scenario=shipped("reichstag"))
    here = state.campaign.living[0].section
    units = [unit for unit in state.campaign.living if unit.role in ("sappers", "gunners", "tank")]
    for unit in units:
        unit.section = here
    group = Game(state).place(foe(state.campaign.board.exits[here][0], figures=16, fortified=True))
    view_of(state, HOST).book.give(units, "attack", group.id, lenient=True)
    assert "demolish" in [unit.order.verb for unit in units if unit.order]
    (play,) = view_of(state, HOST).plan
    assert play.words.startswith("Attack")


async def test_a_refused_order_keeps_no_request_that_came_with_it(play):
    await store(play, shared())
    assert "Z9" in await play.refused("/order unit:hq ask:G1 action:move target:Z9")
    assert "Say what to do" in await play.refused("/order ask:G1 target:B1")
    await play("/order ask:G1")
