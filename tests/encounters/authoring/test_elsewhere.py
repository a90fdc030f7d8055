"""A battle in another place, or between other armies, shows nothing of Berlin by surprise."""

import re
from itertools import permutations

import pytest

from bot.present.commander import handicaps
from encounters.authoring import syntax
from encounters.authoring.armies import arms_named
from encounters.authoring.checking import Library
from encounters.authoring.syntax import parts_of
from encounters.core.errors import Refusal
from encounters.setup import new_state
from encounters.state.settings import Settings

HEAD = "format: umpire-scenario\nversion: 1\nid: silo\nname: The silo\nextends: classic\n"
AWAY = HEAD + "setting: Stalingrad, 1942\n"
BOARD = """sections: {A1: {name: Gully}, A2: {name: Sidings}, A3: {name: Silo}, B2: {name: Cannery}}
ways: [{between: [A1, A2]}, {between: [A2, A3]}, {between: [A2, B2]}]
objective: A3
"""
BERLIN = (
    "Reichstag|Berlin|Moabit|Moltke|Pankow|Spree|May Day|Waffen|Volks|Hall guard|Flak tower|the flag|red flag"
)
THEIRS = {
    "german": "German|Panzer|Tiger|Panther|StuG|Flak|PaK|Nebelwerfer|MG 42",
    "soviet": "Soviet|Russian|T-34|Katyusha|Orlov|SU-",
    "american": "American|Sherman|bazooka",
}


def imported(text):
    return Library({}).add(syntax.read(text))


def words_of(scenario):
    """The arsenal is only a catalogue, so an entry counts if the rest of the scenario names it."""
    parts = [
        v
        for _, v in parts_of(scenario.model_dump(exclude={"arsenal", "sources", "conversions"}, mode="json"))
    ]
    used = arms_named(scenario.model_dump(mode="json"))
    texts = [part for part in parts if isinstance(part, str)]
    return "\n".join(texts + [arms.name for key, arms in scenario.arsenal.arms.items() if key in used])


@pytest.mark.parametrize(("ours", "theirs"), list(permutations(THEIRS, 2)))
def test_any_army_can_fight_any_other_with_no_word_of_berlin_or_the_third(ours, theirs):
    checked = imported(AWAY + f"armies: {{players: {ours}, enemy: {theirs}}}")
    (absent,) = THEIRS.keys() - {ours, theirs}
    assert re.findall(f"{BERLIN}|{THEIRS[absent]}", words_of(checked.scenario)) == []
    tanks = {"german": "Panzer IV", "soviet": "T-34/76", "american": "M4 Sherman"}
    assert checked.scenario.force.units["tank"].name == tanks[ours]
    assert tanks[theirs] in [row.text for row in checked.scenario.enemy.tanks.rows]
    assert checked.warnings == []


@pytest.mark.parametrize("base", ["classic", "reichstag", "first", "aachen"])
def test_a_board_of_its_own_leaves_the_old_siege_and_starting_places_behind(base):
    text = AWAY.replace("classic", base) + BOARD + "armies: {players: german, enemy: soviet}"
    scenario = imported(text).scenario
    assert re.findall(f"{BERLIN}|Aachen|Lousberg|depot", words_of(scenario)) == []
    assert (scenario.siege.supply, scenario.siege.strongpoints, scenario.garrison) == ("A1", {}, None)
    assert {line.section for line in scenario.force.units.values()} == {None}


def test_the_names_of_the_sides_choose_the_troops_and_an_unknown_enemy_is_plain():
    soviets = imported(AWAY + "sides: {players: {name: Germans}, enemy: {name: Soviets}}").scenario
    assert "T-70" in [row.text for row in soviets.enemy.tanks.rows]
    finns = imported(AWAY + "sides: {enemy: {name: Finns, adjective: Finnish}}").scenario
    assert re.findall(THEIRS["german"], words_of(finns)) == []


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
async def test_only_the_files_garrison_is_on_the_board(play, tmp_path, difficulty):
    garrison = "garrison: {objective: [{name: Marines, arms: smgs, figures: 8, quality: elite}]}"
    (tmp_path / "silo.yaml").write_text(AWAY + garrison)
    await play(f"/scenario import file:{tmp_path / 'silo.yaml'}")
    said = await play(f"/campaign start scenario:silo mode:online difficulty:{difficulty}")
    assert [group.name for group in (await play.campaign()).groups] == ["Marines"]
    assert re.findall(f"{BERLIN}|roof", said.text) == []


def test_a_file_that_changes_part_of_a_berlin_scene_still_loads_and_is_told_what_it_has():
    checked = imported(AWAY + "scenes: {hearts: {wine_cellar: {title: Vodka}}}")
    assert checked.scenario.scene_by_key["wine_cellar"].title == "Vodka"
    assert "27 of its scenes" in checked.warnings[0]


def test_a_file_inherits_all_that_its_authors_own_base_says():
    library = Library({})
    first = library.add(syntax.read(AWAY + BOARD + "armies: {players: german, enemy: soviet}")).scenario
    second = HEAD.replace("silo", "mill").replace("classic", "silo") + "setting: Kharkov, 1943"
    again = library.add(syntax.read(second)).scenario
    assert (again.force, again.enemy, again.siege) == (first.force, first.enemy, first.siege)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("armies: {players: roman, enemy: german}", "armies.players: .*choose from german, soviet, american"),
        ("armies: {players: german}", "armies: name both sides"),
        ("armies: german", "armies: name both sides"),
        ("keeps: scenes", "keeps: give a list like"),
    ],
)
def test_a_fault_says_what_to_write(line, complaint):
    with pytest.raises(Refusal, match=complaint):
        imported(AWAY + line)


@pytest.mark.parametrize(("objective", "is_attack"), [("take", True), ("hold, until: 8", False)])
def test_the_usual_grades_suit_an_attack_or_a_defence(objective, is_attack):
    goal = f"objectives: [{{section: A3, kind: {objective}}}]\ncommanded: [online]\nmodes: [online]\n"
    scenario = imported(AWAY + BOARD + goal).scenario
    campaign = new_state("1", Settings(mode="online", grade=6), scenario=scenario).campaign
    told = " ".join(handicaps(campaign))
    assert [words in told for words in ("last stand", "strongpoint", "turns fewer")] == [is_attack] * 3
    assert (campaign.handicap("turns"), campaign.handicap("reserves")) == ((-2, 0) if is_attack else (0, -1))
