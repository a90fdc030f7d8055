"""Each kind of objective, and a scenario's events, played through commands in both modes."""

from itertools import pairwise

import pytest
import yaml

from encounters.core.cards import CARDS
from encounters.scenario.loading import scenario_from
from encounters.simulation import Player, simulate
from encounters.state.forces import Order
from encounters.state.settings import Settings
from tests.bot.exports.games import edited, exported
from tests.encounters.tabletop.staging import rewrite

MODES = pytest.mark.parametrize("mode", ["tabletop", "online"])
FOE = {"name": "Foe", "arms": "rifles", "figures": 12, "quality": "elite", "posture": "aggressive"}
GUN = {"name": "Howitzer", "arms": "infantry_gun", "figures": 4, "quality": "green", "posture": "passive"}
HOLD = {"kind": "hold", "section": "B1", "until": 4}
EXIT = {"kind": "exit", "section": "C1", "units": 2}
ESCORT = {"kind": "escort", "section": "C1", "unit": "two"}
DESTROY = {"kind": "destroy", "section": "C1", "force": [GUN]}
SQUAD = {"kind": "infantry", "arms": "smgs", "figures": 12, "quality": "elite", "section": "B1"}
NAMES = {"A1": "Yard", "B1": "Mill", "C1": "Ford", "D1": "Lane", "E1": "Wood"}


def lane(objectives, card, **more):
    """Five sections in a line, with both squads in B1. Every card is the same."""
    sections = {
        key: {"name": name, "at": [x + 0.5, 0.5], "edge": key == "E1"} | ({"suit": "hearts"} if x else {})
        for x, (key, name) in enumerate(NAMES.items())
    }
    units = {"one": SQUAD | {"name": "First"}, "two": SQUAD | {"name": "Second"}}
    tank = {"name": "Tank", "kind": "tank", "arms": "t34_76", "figures": 1, "quality": "elite"}
    ranks = {
        one.rank: dict.fromkeys(("hearts", "diamonds", "clubs", "spades"), card) for one in CARDS.values()
    }
    levels = ("easy", "normal", "hard")
    return {
        "format": "umpire-scenario", "version": 1, "id": "lane", "name": "Lane", "extends": "classic",
        "replaces": ["force"], "start": "A1", "objective": objectives[0]["section"], "objectives": objectives,
        "sections": sections, "ways": [{"between": [*pair]} for pair in pairwise(NAMES)],
        "sight": [["B1", "D1"]],
        "force": {"source": "umpire", "origin": "house", "units": units,
                  "new_squad": "one", "new_tank": tank},
        "cards": {"ranks": ranks},
        "battle": {"levels": {level: {"turns": 6, "outpost": [], "garrison": []} for level in levels}},
        "siege": {
            "supply": "A1", "deadline": "dusk",
            "levels": {level: {"smoke": 0, "reserves": 0, "manned": 0, "waves": 0} for level in levels},
        },
    } | more  # fmt: skip


async def start(play, mode, *objectives, card=None, options="commander:none", **more):
    document = lane(list(objectives), card or {"kind": "smoke", "title": "Smoke"}, **more)
    (path := play.folder.parent / "lane.yaml").write_text(yaml.safe_dump(document))
    await play(f'/scenario import file:"{path}"')
    return await play(f"/campaign start scenario:lane mode:{mode} seed:oak {options}")


async def go(play, mode, section, unit="all"):
    line = "/order action:move target:" if mode == "online" else "/unit move section:"
    await play(f"{line}{section} unit:{unit}")
    return await play("/turn end")


async def wait(play, turns=1):
    return [await play("/turn end") for _ in range(turns)][-1]


async def lose(play, key):
    state = await play.state()
    next(unit for unit in state.campaign.units if unit.id == key).figures = 0
    await rewrite(play, state)


def arrival(section, turn=1, **more):
    return {"turn": turn, "section": section, "title": "Alarm", "text": "They come.", "troops": [FOE]} | more


@MODES
async def test_a_place_is_held_at_the_end_of_its_last_turn_as_the_suits_climb(play, mode):
    assert "Hold B1 Mill until the end of turn 4" in (await start(play, mode, HOLD)).text
    turns = [await wait(play) for _ in range(4)]
    suits = [e["suit"] for said in turns for e in said.data["events"] if "suit" in e]
    assert suits == ["hearts", "diamonds", "clubs", "spades"]
    assert [said.data["outcome"] for said in turns] == [None, None, None, "victory"]
    assert "Victory: Mill is held" in turns[-1].text
    assert "taken" not in turns[-1].text
    assert mode == "tabletop" or "turns held 20" in turns[-1].text


@MODES
async def test_attackers_come_from_an_edge_and_take_a_place_that_is_left(play, mode):
    await start(play, mode, HOLD | {"until": 12}, card={"kind": "squads", "title": "Squad", "squads": 1})
    said = await go(play, mode, "A1")
    while not (await play.campaign()).enemies:
        said = await wait(play)
    assert {group.section for group in (await play.campaign()).enemies} == {"E1"}
    while not said.data["over"]:
        said = await wait(play)
    assert "Mill has fallen." in said.text
    assert (await play.campaign()).turn <= 12


@MODES
async def test_a_place_that_is_empty_at_the_last_is_not_held(play, mode):
    await start(play, mode, HOLD | {"until": 1})
    assert "Nobody was holding Mill" in (await go(play, mode, "A1")).text


@MODES
async def test_an_exit_needs_all_its_units_there_together(play, mode):
    await start(play, mode, EXIT)
    assert "has 1 of the 2 units" in (await go(play, mode, "C1", "one")).text
    assert "Victory: your force has reached Ford" in (await go(play, mode, "C1", "two")).text


@MODES
async def test_only_the_escorted_unit_wins_an_escort(play, mode):
    assert "Bring Second to C1 Ford" in (await start(play, mode, ESCORT)).text
    assert not (await go(play, mode, "C1", "one")).data["over"]
    assert "Victory: Second brought safely to Ford" in (await go(play, mode, "C1", "two")).text


@MODES
@pytest.mark.parametrize(("objective", "words"), [(EXIT, "Too few units"), (ESCORT, "destroyed Second")])
async def test_losing_a_needed_unit_loses_the_battle(play, mode, objective, words):
    await start(play, mode, objective)
    await lose(play, "two")
    said = await wait(play)
    assert said.data["outcome"] == "defeat"
    assert words in said.text


async def test_at_a_table_the_enemy_fires_on_the_escorted_unit(play):
    await start(play, "tabletop", ESCORT, events=[arrival("C1")])
    assert [order["target"] for order in (await wait(play)).data["orders"]] == ["two"]


@MODES
async def test_a_target_must_be_destroyed_and_an_optional_one_pays(play, mode):
    said = await start(play, mode, HOLD, DESTROY | {"optional": True, "merit": 3})
    assert "Optional, for 3 merit: Destroy Howitzer in C1 Ford" in said.text
    assert "Objective" not in (await wait(play)).text
    state = await play.state()
    state.campaign.groups = []
    await rewrite(play, state)
    assert "Objective met: Destroy Howitzer in C1 Ford. Merit +3." in (await wait(play)).text
    assert "✓ Optional" in (await play("/campaign status")).text
    assert (await wait(play, 2)).data["outcome"] == "victory"
    assert (await play.campaign()).merit == 3


@MODES
async def test_a_failed_optional_objective_is_told_and_loses_nothing(play, mode):
    await start(play, mode, EXIT, {"kind": "hold", "section": "D1", "until": 1, "optional": True})
    said = await wait(play)
    assert "Objective failed: Hold D1 Lane" in said.text
    assert not said.data["over"]


@MODES
async def test_a_battle_goes_on_after_a_hold_if_more_is_to_be_done(play, mode):
    await start(play, mode, HOLD | {"until": 2}, EXIT)
    said = await wait(play, 2)
    assert "Objective met: Hold B1 Mill" in said.text
    assert not said.data["over"]
    assert (await go(play, mode, "C1")).data["outcome"] == "victory"


@pytest.mark.parametrize("objective", [HOLD, EXIT, ESCORT, DESTROY], ids=lambda one: one["kind"])
async def test_advice_wins_each_kind_when_little_opposes_it(play, objective):
    said = await start(play, "online", objective)
    while not said.data["over"]:
        await play("/order action:advice")
        said = await wait(play)
    assert said.data["outcome"] == "victory"


async def test_the_sheet_never_suggests_leaving_a_held_place_and_warns_of_it(play):
    await start(play, "online", HOLD, events=[arrival("C1")])
    await wait(play)
    answers = [one for question in (await play.view()).questions() for one in question.answers]
    assert answers
    assert "move" not in {one.action for one in answers}
    assert "leaves B1 unheld" in (await play("/order unit:all action:move target:A1")).text


@MODES
async def test_against_a_defence_the_commander_ends_with_an_assault(play, mode):
    said = await start(play, mode, HOLD | {"until": 3}, options="commander:fortress")
    told = said.text + (await wait(play)).text
    assert "Last assault" in told
    assert "Last stand" not in told


async def test_the_report_leaves_out_a_weather_roll_that_an_event_replaced(play):
    storm = {"turn": 1, "title": "A storm", "text": "The wind rises.", "weather": "snowstorm"}
    await start(play, "online", DESTROY, events=[storm])
    await wait(play)
    report = (await play("/campaign report")).reply.files[1].content.decode()
    assert (report.count("Weather:"), "Weather: Snowstorm." in report) == (1, True), report


@MODES
async def test_night_falls_once_and_shortens_the_enemys_fire(play, mode):
    gun = GUN | {"posture": "defensive", "figures": 1}
    dusk = {"turn": 2, "title": "Dusk", "text": "The sun sets.", "night": True, "weather": "fog"}
    await start(play, mode, DESTROY | {"section": "D1", "force": [gun]}, events=[dusk])
    fires = "will fire on B1" if mode == "online" else "fire on"
    assert fires in (await wait(play)).text
    said = await wait(play)
    assert "Night: nobody fires beyond the next section." in said.text
    assert fires not in said.text
    *_, rolled, brought = (event for event in said.data["events"] if event["kind"] == "weather")
    assert (rolled["condition"] != "fog", brought["condition"], brought["changed"]) == (True, "fog", True)
    assert said.text.count("Fog") == 1
    assert "The weather holds" not in said.text
    assert "Fog, " in (status := (await play("/campaign status")).text)
    assert ", night" in status
    assert "Dusk" not in (await wait(play)).text


@MODES
async def test_an_event_waits_until_its_section_is_entered(play, mode):
    await start(play, mode, EXIT | {"section": "D1"}, events=[arrival("E1", turn=None, entered="C1")])
    assert "Alarm" not in (await wait(play)).text
    assert "Alarm" in (await go(play, mode, "C1")).text
    assert [group.name for group in (await play.campaign()).enemies] == ["Foe"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda campaign: campaign.update(settled={"4": "met"}), "objective that it does not have"),
        (lambda campaign: campaign.update(happened=[0, 0]), "happened twice"),
        (lambda campaign: campaign.update(happened=[3]), "not one of its scenario's"),
        (lambda campaign: campaign.update(night=True), "no event has brought that"),
        (lambda campaign: campaign["groups"][0].update(quarry_of=0), "target of no objective"),
    ],
)
async def test_an_import_refuses_impossible_objectives_and_events(play, change, cause):
    await start(play, "tabletop", HOLD, DESTROY, events=[arrival("E1")])
    await wait(play)
    file = await exported(play)
    await play.elsewhere("fair")(f'/campaign import file:"{file}"')
    file = edited(file, lambda document: change(document["state"]["campaign"]))
    assert cause in await play.elsewhere("club").refused(f'/campaign import file:"{file}"')


async def test_no_quick_move_at_a_table_gives_up_a_held_place(play):
    start = await play("/campaign start scenario:district mode:tabletop mission:hold seed:installed")
    held = {goal["section"] for goal in start.data["objectives"] if goal["kind"] == "hold"}
    assert len(held) == 2
    assert held <= {unit["section"] for unit in start.data["units"]}
    assert not [label for label in start.buttons if label.startswith("All →")]


@pytest.mark.parametrize("objective", [{"kind": "take", "section": "E1"}, ESCORT | {"section": "E1"}])
async def test_a_siege_says_when_it_can_no_longer_be_won(play, objective):
    """E1 is three unentered sections from B1, and the battle lasts six turns."""
    await start(play, "online", objective)
    told = [await wait(play) for _ in range(4)]
    assert [said.data["out_of_reach"] for said in told] == [False, False, False, True]
    assert ["can no longer be won" in said.text for said in told] == [False, False, False, True]
    assert "E1 Wood is too far for 2 turns. /campaign end concedes." in told[-1].text


async def test_a_siege_is_not_given_up_while_men_are_still_to_arrive_near_the_objective(play):
    relief = {"turn": 5, "section": "D1", "title": "Relief", "text": "They come.", "recruits": 8}
    await start(play, "online", {"kind": "take", "section": "E1"}, events=[relief])
    assert not any([(await wait(play)).data["out_of_reach"] for _ in range(5)])
    assert (await go(play, "online", "E1", unit="3")).data["outcome"] == "victory"


def test_a_defence_that_is_overrun_is_not_lost_to_the_clock():
    assault = {"turn": 1, "section": "B1", "title": "Assault", "text": "They come.", "troops": [FOE]}
    scenario = scenario_from(lane([HOLD], {"kind": "smoke", "title": "Smoke"}, events=[assault]))

    def walk_away(view, dice, without):
        for unit in view.units:
            unit.order = Order(verb="move", target="A1")

    game = simulate("oak", Player(walk_away), Settings(mode="online", commander="none"), scenario)
    assert (game.won, game.turns, game.out_of_time) == (False, 1, False)
