"""Scenario files, as a player writes them."""

import json
import re
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from bot.cli import app
from bot.commands.scenario import check_file
from bot.storage import own_scenarios, retention
from encounters.core.errors import Refusal

PAGE = (Path(__file__).parents[3] / "docs/scenarios.md").read_text(encoding="utf-8")
HEAD, NAMES, BATTLE, ROAD = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def head(key, extends="classic"):
    return HEAD.replace("id: canal", f"id: {key}").replace("classic", extends)


@pytest.fixture
def importing(tmp_path):
    def line(text, encoding="utf-8"):
        (tmp_path / "battle.yaml").write_bytes(text.encode(encoding))
        return f"/scenario import file:{tmp_path / 'battle.yaml'}"

    return line


async def test_a_grid_scenario_is_briefed_under_its_own_name(play, importing):
    await play(importing(HEAD))
    assert (await play.press("Play it")).text.startswith("Berlin, 1945 · The canal bank\n")
    classic = await play("/campaign start scenario:classic confirm:true")
    assert classic.text.startswith("Berlin, 1945 · The short assault\n")


async def test_the_pages_names_and_objective_are_played(play, importing):
    assert (await play(importing(HEAD + NAMES))).data == {"id": "canal", "warnings": []}
    said = await play.press("Play it")
    assert '4 × 6 sections of 12"' in said.text
    assert (said.data["goal"], said.data["board"]["B4"]["name"]) == ("B4", "Gasworks")
    assert "Gasworks is taken" in (await play("/campaign end outcome:victory confirm:true")).text


async def test_the_pages_battle_is_played_to_its_end(play, importing):
    await play(importing(HEAD + BATTLE))
    said = await play("/campaign start scenario:canal seed:lock")
    assert "10 men and 1 tank" in said.text
    assert "Typhoon rockets" in (await play("/encounter draw card:AS")).text
    for section in ("A2", "B2", "B3", "B3", "B3"):
        await play(f"/unit move unit:infantry section:{section} confirm:true")
        if (said := await play("/turn end")).data["over"]:
            break
        for group in (await play("/campaign status")).data["groups"]:
            await play(f"/encounter clear group:{group['id']}")
    assert "Victory: the lock is taken\nThe gates are still whole." in said.text


async def test_the_pages_road_opens_on_its_first_table(play, importing):
    await play(importing(ROAD))
    said = await play("/campaign start scenario:two_days")
    assert "The canal bank" in said.text
    assert (said.data["goal"], said.data["road"]["taken"]) == ("A3", [])


async def test_a_battle_set_elsewhere_is_told_what_it_still_inherits(play, importing):
    ortona = HEAD + "setting: Ortona, 1943\n"
    (told,) = (await play(importing(ortona))).data["warnings"]
    assert [words for words in ("Russians (armies", "your units", "enemy tanks") if words not in told] == []
    assert "scenes" not in told
    (told,) = (await play(importing(ortona + "keeps: [scenes, enemy]"))).data["warnings"]
    assert "28 of its scenes" in told
    assert "Waffen-SS (enemy.quality)" in told


async def test_a_battle_names_its_place_once_and_no_vehicle_that_it_lacks(play, importing):
    battle = BATTLE.replace("Holland", "Ortona") + "settings: {models: [Pz IV]}"
    await play(importing(HEAD.replace("The canal bank", "Ortona") + battle))
    assert (await play.press("Play it")).reply.panels[0].title == "Ortona, 1944"
    text = (await play('/encounter draw card:AC dice:"1 3 9 9"')).text
    assert "Panzer IV" in text
    assert "Veteran crew" in text
    assert "Tiger" not in text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("shopping", "no scenario file"),
        (f"```yaml\n{HEAD}```", "Line 1: .*Delete such lines"),
        (HEAD + "sections:\n\tB4: x", "Line 7: this is not sound YAML"),
        (HEAD + "name: Again", "Line 6, name: “name” is given twice"),
        (HEAD + "objectiv: B4", "Line 6, objectiv: there is no such field here; the nearest is objective"),
        (HEAD + "objective: F8", "Line 6, objective: F8 is off the table"),
        (HEAD + "objective: B1", "Line 6, objective: the objective must be a square beyond the start line"),
        (HEAD + "sections:\n  Z9: {name: Moon}", "Line 7, sections.Z9: “Z9” is no section"),
        (HEAD + 'summary: "a\\u202eb"', "Line 6, summary: this holds a control character"),
        (HEAD + "grades: [{text: Harder., men: }]", "Line 6, grades.1.men: this is empty; give a value"),
        (HEAD + "settings: {columns: 9}", "Line 6, settings.columns: “9” is more than 6"),
        (HEAD + "settings: {models: [Maus]}", "Line 6, settings: No card brings “Maus”"),
        (HEAD + "force: {units: {hq: {arms: lances}}}", "Line 6, force.units.hq.arms: no arms called lances"),
        (HEAD + "force: {units: {hq: {arms: bren}}}", "choose from panzer_iii, .* lmg, .* sherman, "),
        (
            HEAD + "force: {units: {squad1: null, squad2: null, squad3: null}}",
            "Line 6, force.units: .* no squad",
        ),
        (HEAD + BATTLE.replace("  - {between: [B2, B3]}\n", ""), "Line 20, sections.B3: no way leads"),
        (HEAD + BATTLE.replace("3-6", "4-6"), "keeper.choices.1: .*a gap at 3"),
        (HEAD + BATTLE.replace("3-6", "high"), "outcomes.2.roll: give a roll like 4 or 1-3.$"),
        (HEAD + "layout: &a [*a]", "a loop"),
        (HEAD + "layout: " + "[" * 99, "Line 6: this is nested more than 20 deep"),
        (
            HEAD + "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)),
            "too large",
        ),
        (HEAD.replace("version: 1", "version: 2"), "Line 2, version: “2” will not do; give 1"),
        (HEAD.replace("version: 1", 'version:\xa0"1"'), "Line 2, version: give the number 1, with no quotes"),
        (head("classic"), "Line 3, id: classic comes with Umpire"),
        (head("canal", "canal"), "Line 5, extends: this is a loop"),
        (head("canal", "moon"), "Line 5, extends: there is no scenario “moon”"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_refused_with_its_place_and_cause(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        check_file(text.encode())


async def test_json_and_windows_files_are_read_and_text_stays_text(play, importing):
    document = yaml.safe_load(HEAD) | {"name": "Brücke 🌉 @everyone"}
    for line in (
        lambda: importing(json.dumps(document, indent="\t")),
        lambda: importing(yaml.dump(document, allow_unicode=True).replace("\n", "\r\n"), "utf-16"),
    ):
        assert "Brücke 🌉 @everyone" in (await play(line())).text
    assert "too large" in await play.refused(importing(HEAD + "#" * 2**18))


async def test_a_changed_table_cannot_claim_to_be_printed(play, importing):
    rows = "[{roll: 1-6, text: Tiger I, arms: tiger_i}]"
    await play(importing(HEAD + f"enemy: {{tanks: {{origin: printed, rows: {rows}}}}}"))
    await play.press("Play it")
    charts = (await play.campaign()).scenario.enemy
    assert (charts.tanks.origin, charts.self_propelled.origin) == ("house", "printed")


async def test_one_scenario_extends_another_but_never_in_a_loop(play, importing):
    await play(importing(HEAD + NAMES))
    await play(importing(head("night", "canal")))
    assert (await play("/campaign start scenario:night")).data["board"]["B4"]["name"] == "Gasworks"
    assert "canal extends night extends canal" in await play.refused(importing(head("canal", "night")))
    assert "extended by night" in await play.refused("/scenario delete name:canal")
    await play("/scenario delete name:night")
    assert (await play("/campaign status")).data["scenario"] == "night"


async def test_a_scenario_is_its_channels_and_its_owners(play, importing, service):
    await play(importing(HEAD))
    assert "canal" in [s["id"] for s in (await play("/scenario list")).data["scenarios"]]
    assert "The canal bank" in str((await play("/play")).buttons)
    assert "no scenario" in await play.elsewhere("next door").refused("/campaign start scenario:canal")
    for line in (importing(HEAD), "/scenario delete name:canal"):
        assert "somebody else's scenario" in await play.friend("Boris").refused(line)
    await play.friend("Vera", manages=True)(importing(HEAD))
    await service.db.write(lambda db: retention.forget(db, "terminal:table"))
    assert await service.db.read(own_scenarios.listing, "terminal:table") == {}


async def test_erasing_reaches_scenarios(play, importing, service):
    boris = play.friend("Boris")
    await play(importing(HEAD))
    await boris(importing(head("night")))
    await play.elsewhere("alone")(importing(HEAD))
    await play("/privacy erase confirm:true")
    left = await service.db.execute_fetchall("SELECT channel, id, owner FROM own_scenarios ORDER BY id")
    assert [row[:2] for row in left] == [("terminal:table", "canal"), ("terminal:table", "night")]
    assert "Anna" not in str(left)


async def test_a_channel_keeps_twenty(play, importing, service):
    body = own_scenarios.pack(yaml.safe_load(HEAD))
    for number in range(20):
        entry = own_scenarios.Listed(f"battle{number}", "W" * 48, "tabletop,online", "classic")
        await service.db.write(lambda db, e=entry: own_scenarios.save(db, "terminal:table", None, e, body))
    assert "20 scenarios at most" in await play.refused(importing(HEAD))
    for line in ("/scenario list", "/play"):
        assert "W" * 48 in str((await play(line)).buttons)


@pytest.mark.parametrize("key", ["classic", "reichstag"])
async def test_a_shipped_scenario_exports_and_imports_under_another_id(play, importing, key):
    text = Path((await play(f"/scenario export name:{key}")).files[0]).read_text(encoding="utf-8")
    said = await play(importing(text.replace(f"id: {key}", "id: mine")))
    assert said.data["id"] == "mine"
    assert key != "classic" or said.data["warnings"] == []


def test_the_command_line_checks_a_file_and_prints_the_schema(tmp_path):
    file, run = tmp_path / "canal.yaml", CliRunner().invoke
    file.write_text(HEAD)
    assert run(app, ["scenario", "check", str(file)]).exit_code == 0
    file.write_text(HEAD + "objective: F8")
    result = run(app, ["scenario", "check", str(file)])
    assert (result.exit_code, "Line 6, objective" in result.output) == (1, True)
    schema = json.loads(run(app, ["scenario", "schema"]).output)
    assert schema["required"] == ["format", "version", "id", "name"]
    assert yaml.safe_load(HEAD + BATTLE).keys() <= schema["properties"].keys()
