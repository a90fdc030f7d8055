"""The examples of the guide to writing a battle, and the tools that it names."""

import json
import re
from itertools import accumulate
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from bot.cli import app
from bot.commands.scenario import check_file, scenario_in
from bot.simulate import verdict
from encounters.authoring.schema import file_schema
from encounters.core.errors import Refusal

DOCS = Path(__file__).parents[3] / "docs"
*PARTS, DEFENCE, ESCORT = re.findall(
    r"```yaml\n(.*?)```", (DOCS / "writing-a-battle.md").read_text(encoding="utf-8"), re.DOTALL
)
STEPS = list(accumulate(PARTS))
LOCK = STEPS[-1]


@pytest.fixture
def saved(tmp_path):
    def path_of(text):
        (tmp_path / "battle.yaml").write_text(text, encoding="utf-8")
        return str(tmp_path / "battle.yaml")

    return path_of


@pytest.mark.parametrize("text", STEPS, ids=range(len(STEPS)))
def test_the_file_is_sound_after_every_step_and_inherits_nothing_of_berlin(text):
    assert check_file(text.encode()) == "The lock (lock) is sound."


def test_a_board_of_names_and_ways_gets_places_suits_a_start_and_a_clock():
    scenario = scenario_in(STEPS[2].encode())
    board = scenario.usual_board
    assert (board.start, board.places["C3"].at) == ("B1", (2.5, 2.5))
    assert [board.suits[section] for section in ("B2", "B3", "B4")] == ["hearts", "clubs", "spades"]
    assert scenario.settings["section_size"] == 16
    assert [level.turns for level in scenario.battle.levels.values()] == [10, 6, 5]


@pytest.mark.parametrize("mode", ["online", "tabletop"])
@pytest.mark.parametrize(
    ("text", "mission"),
    [(LOCK, "take"), (DEFENCE, "hold"), (ESCORT, "escort")],
    ids=["take", "hold", "escort"],
)
async def test_each_battle_plays_in_both_modes(play, saved, text, mission, mode):
    imported = await play(f"/scenario import file:{saved(text)}")
    said = await play(f"/campaign start scenario:{imported.data['id']} mode:{mode} seed:1")
    assert (imported.data["warnings"], said.data["mission"]) == ([], mission)
    assert {unit["section"] for unit in said.data["units"]} <= {
        "take": {"B1"},
        "hold": {"B2"},
        "escort": {"A1"},
    }[mission]
    for _ in range(2):
        await play("/turn end")
    assert (await play.campaign()).turn == 3


async def test_a_cards_text_is_read_out(play, saved):
    await play(f"/scenario import file:{saved(LOCK)}")
    await play("/campaign start scenario:lock mode:tabletop")
    assert "mistaken the canal" in (await play("/encounter draw card:AS")).text


@pytest.mark.parametrize("text", [LOCK, DEFENCE], ids=["take", "hold"])
async def test_a_saved_set_up_is_the_same_battle(play, saved, text):
    key = (await play(f"/scenario import file:{saved(text)}")).data["id"]
    await play(f"/campaign start scenario:{key} mode:tabletop")
    before = (await play.campaign()).scenario
    await play("/scenario save name:Again")
    await play("/campaign start scenario:again confirm:true")
    after = (await play.campaign()).scenario
    fields = ("scenes", "enemy", "siege", "battle", "commanders", "sections", "sides", "victory")
    assert [name for name in fields if getattr(before, name) != getattr(after, name)] == []


async def test_a_channels_own_battle_is_offered_online(play, saved):
    await play(f"/scenario import file:{saved(ESCORT)}")
    (menu,) = (menu for menu in (await play("/play")).reply.menus if menu.line.startswith("/lobby open"))
    assert "ferry" in [choice.value for choice in menu.choices]


def token_of(said):
    return said.reply.buttons[0].line.split()[-1]


async def test_a_channels_own_battle_has_a_lobby(play, saved):
    await play(f"/scenario import file:{saved(ESCORT + 'settings: {difficulty: easy}')}")
    said = await play.press("Open a lobby")
    assert "Stretcher party" in said.text
    token = token_of(said)
    await play.friend("Boris")(f"/lobby join {token} units:wounded")
    await play(f"/lobby start {token}")
    campaign = await play.campaign()
    assert (campaign.scenario.id, campaign.settings.difficulty) == ("ferry", "easy")
    assert campaign.seats.players[next(u.player for u in campaign.units if u.id == "wounded")] == "Boris"


@pytest.mark.parametrize("change", ["/scenario delete name:ferry", "/scenario import file:{}"])
async def test_a_lobby_closes_when_its_scenario_changes(play, saved, change):
    await play(f"/scenario import file:{saved(ESCORT)}")
    token = token_of(await play.press("Open a lobby"))
    await play(change.format(saved(ESCORT.replace("tank: null", "sappers: null"))))
    assert "has closed" in await play.refused(f"/lobby start {token}")
    assert "Go to the lobby" not in (await play("/play")).buttons
    assert (await play.friend("Boris")("/lobby open scenario:reichstag")).data["lobby"]["players"] == [
        "Boris"
    ]


def test_a_file_is_drawn_and_simulated(saved, tmp_path):
    run, file = CliRunner().invoke, saved(DEFENCE)
    assert run(app, ["scenario", "map", file, str(tmp_path / "map.png")]).exit_code == 0
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    assert run(app, ["scenario", "map", file, file]).exit_code == 1
    figures = json.loads(run(app, ["simulate", "--scenario", file, "--games", "1", "--json"]).output)
    assert figures["verdict"].endswith(f"won {figures['wins']} of 1 game.")
    assert "no scenario or file" in run(app, ["simulate", "--scenario", "moon"]).output


@pytest.mark.parametrize(
    ("wins", "word"), [(0, "very hard"), (17, "hard"), (18, "a fair fight"), (30, "easy")]
)
def test_the_verdict_follows_the_guides_shares(wins, word):
    assert f"On normal this is {word}:" in verdict({"wins": wins, "games": 40}, "normal")


def test_every_field_is_described():
    schema = file_schema()
    models = {"Scenario": schema} | schema["$defs"]
    fields = [
        (key, name, field) for key, m in models.items() for name, field in m.get("properties", {}).items()
    ]
    assert len(fields) > 500
    assert [f"{key}.{name}" for key, name, field in fields if not field.get("description")] == []


def test_every_id_in_the_table_of_armies_can_be_named():
    table = (DOCS / "scenarios.md").read_text(encoding="utf-8").partition("| army |")[2].partition("\n\n")[0]
    keys = re.findall(r"(?<!\n\| )`(\w+)`", table)
    posts = [[{"name": "It", "arms": key, "quality": "green"}] for key in keys]
    waves = [{"turns": [2], "origins": ["A3"], "forces": posts}]
    scenario = scenario_in(f"{STEPS[2]}siege: {json.dumps({'waves': waves})}".encode())
    assert len(keys) > 40
    assert set(keys) <= scenario.battle.lines.keys()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("Inn, ground:", "Inn, grond:", "sections.B2.grond: .*the nearest is ground"),
        ("Inn, ground:", "Inn, round:", "the nearest is ground"),
        (
            "Inn, ground: building",
            "Inn, cover: hard",
            "sections.B2.cover: .*choose from name, at, suit, ground",
        ),
        ("until: 8", "turns: 8", "objectives.1.turns: .*choose from kind, section, until"),
        ("until: 8", "until: 8, season: winter", "season: .*with no indent"),
        (", quality: seasoned", "", r"troops.1.quality: this is missing; add it \(how good its men are"),
        ("  - {between: [C2, C3]}\n", "", "Line 21, sections.C3: no way leads .*; add a way"),
        ("arms: panzer_iv", "arms: lorry", "troops.1.arms: .*only the players' units .*“arms: light_tank”"),
        ("arms: panzer_iv", "arms: half_track", "troops.1.arms: .*transport has no arms of its own"),
        ("arms: panzer_iv", "arms: tank", "troops.1.arms: .*a kind of unit; give its model"),
        ("[B1, B2]", "[B1, D2]", "no section called D2; name one of those in sections"),
    ],
)
def test_a_fault_says_how_to_mend_it_with_fields_that_exist_there(old, new, complaint):
    with pytest.raises(Refusal, match=complaint):
        check_file(DEFENCE.replace(old, new).encode())


def test_placing_one_defender_leaves_the_others_in_the_section_that_they_hold():
    usual = scenario_in(DEFENCE.encode())
    held, first = usual.objectives[0].section, next(iter(usual.force.units))
    document = yaml.safe_load(DEFENCE)
    document["force"]["units"][first] = {"section": usual.start}
    sections = [line.section for line in scenario_in(yaml.safe_dump(document).encode()).force.units.values()]
    assert sections == [usual.start, *[held] * (len(sections) - 1)]


def test_a_vehicle_that_no_way_admits_cannot_be_escorted():
    document = yaml.safe_load(LOCK)
    board = scenario_in(LOCK.encode()).usual_board
    document["ways"] = [{"between": list(way.between), "vehicles": False} for way in board.ways]
    tank = next(key for key, line in scenario_in(LOCK.encode()).force.units.items() if line.kind == "tank")
    document["objectives"] = [{"kind": "escort", "section": board.objective, "unit": tank}]
    with pytest.raises(Refusal, match="open a way to vehicles"):
        scenario_in(yaml.safe_dump(document).encode())


@pytest.mark.parametrize(
    ("tables", "order"),
    [
        ({"canal": None}, ["factories", "prison", "reichstag"]),
        ({"encore": {"name": "Encore"}}, ["canal", "factories", "prison", "reichstag", "encore"]),
    ],
)
def test_a_road_that_gains_or_loses_a_table_is_fought_in_order(tables, order):
    document = {"format": "umpire-scenario", "version": 1, "id": "own", "name": "Own", "extends": "road"}
    road = scenario_in(yaml.safe_dump(document | {"tables": tables}).encode())
    assert road.legs == tuple((key,) for key in order)
