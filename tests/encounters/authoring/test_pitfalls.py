"""Files that are sound YAML, but would be misread or play badly; and such files that are already kept."""

import json

import pytest

from benchmarks.advice import heaviest
from bot.commands.scenario import check_file
from bot.storage import own_scenarios
from encounters.authoring import syntax
from encounters.authoring.checking import Library
from encounters.authoring.saving import saved
from encounters.cards.decks import chance_of_troops, odds_for
from encounters.cards.draw import draw_card
from encounters.city.tunnels import journey_chances
from encounters.core.cards import RANKS, Suit
from encounters.core.errors import Refusal
from encounters.game import Game
from encounters.players.advice import advise
from encounters.players.scoring import Scores
from encounters.rulesets import view_of
from encounters.setup import new_state
from encounters.state.settings import Settings

HEAD = "format: umpire-scenario\nversion: 1\nid: mill\nname: The mill\nextends: classic\n"
SIEGE = HEAD.replace("classic", "reichstag")
ALL_ARMOUR = "cards: " + json.dumps({"ranks": {rank: {"spades": {"kind": "armour"}} for rank in RANKS}})
NO_LABEL = """replaces: [scenes]
scenes:
  hearts:
    a: &scene
      title: A cart
      text: It blocks the lane.
      choices:
        - {label: "", hint: Slow., outcomes: [{roll: 1-6, text: It moves.}]}
        - {label: Go round, hint: "", outcomes: [{roll: 1-6, text: It stays.}]}
  diamonds: {b: *scene}
  clubs: {c: *scene}
  spades: {d: *scene}
"""
ARMOURED_SPOTTER = (
    "commanders: {flak: {plays: {eye: {name: Observer, does: spotter, where: lookout, "
    "force: [{name: StuG, arms: stug, quality: green}]}}}}"
)
ARNHEM = """setting: Arnhem, 1944
sides: {players: {name: Paras, adjective: British}}
victory: {prize: the bridge}
objective: B3
sections: {B3: {name: North ramp}}
garrison: {objective: [{name: Pillbox crew, arms: lmg, figures: 4, quality: veteran}]}
"""


def imported(text):
    return Library({}).add(syntax.read(text))


async def keep(service, text):
    """As a release with fewer checks stored it."""
    body = own_scenarios.pack(syntax.read(text).document)
    entry = own_scenarios.Listed("mill", "The mill", "tabletop,online", "classic")
    await service.db.write(lambda db: own_scenarios.save(db, "terminal:table", None, entry, body))


def squads(count):
    line = {"kind": "infantry", "arms": "smgs", "figures": 8, "quality": "green"}
    return "force: " + json.dumps({"units": {f"s{n}": line | {"name": f"Team {n}"} for n in range(count)}})


def one_row(chart, roll, arms):
    return "enemy: " + json.dumps({chart: {"rows": [{"roll": roll, "text": "They come", "arms": arms}]}})


def platoon(unit, kind, arms, figures):
    line = {"name": "Odd men", "kind": kind, "arms": arms, "figures": figures, "quality": "green"}
    return "platoons: " + json.dumps({"odd": {"name": "Odd", "about": "It differs.", "units": {unit: line}}})


def crowded():
    post = [{"name": "Guard", "arms": "rifles", "quality": "green"}] * 4
    points = {section: {"garrisons": [post]} for section in ("C1", "C3", "C4", "D1", "D3", "E3")}
    return "siege: " + json.dumps({"strongpoints": points, "levels": {"hard": {"manned": 6}}})


def eventful():
    troops = [{"name": "Guard", "arms": "rifles", "quality": "green"}] * 4
    return "events: " + json.dumps([{"title": "More", "text": "They come.", "turn": 1, "troops": troops}] * 8)


def hub():
    names = ["A1", *(f"B{n}" for n in range(1, 8))]
    places = {
        s: {"name": f"Lot {n}", "at": [n, 1], "suit": "clubs" if n else None} for n, s in enumerate(names)
    }
    level = {"smoke": 1, "reserves": 1, "manned": 0, "waves": 0}
    siege = {"supply": "A1", "deadline": "noon", "levels": dict.fromkeys(("easy", "normal", "hard"), level)}
    ways = [{"between": ["A1", other]} for other in names[1:]]
    fields = {"start": "A1", "objective": "B1", "sections": places, "ways": ways, "siege": siege}
    return "".join(f"{name}: {json.dumps(value)}\n" for name, value in fields.items())


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (HEAD + "summary: !Halt at the weir.", "Line 6: .* begins with !. Put quotes"),
        (HEAD + "summary: !!Halt at the weir.", "Line 6: .* begins with !. Put quotes"),
        (HEAD + "layout:\n  - &c. as before", "Line 7: .*quotes"),
        (HEAD + "summary: &then the weir", "Line 6: .* begins with &. Put quotes"),
        (HEAD + "summary: *Quietly* now", "Line 6: .* begins with a punctuation mark"),
        (HEAD + "settings: {figures: 7.5}", "Line 6, settings.figures: “7.5” is not a whole number.$"),
        (HEAD + "settings: {difficulty: 1.5}", "settings.difficulty: “1.5” will not do"),
        (HEAD + "enemy: {usual_gun: stug}", "Line 6, enemy.usual_gun: stug is a vehicle"),
        (HEAD + "enemy: {usual_vehicle: rifles}", "Line 6, enemy.usual_vehicle: rifles is no vehicle"),
        (HEAD + one_row("tanks", "1-6", "hmg"), "Line 6, enemy.tanks.rows.1.arms: hmg is no vehicle"),
        (HEAD + one_row("weapons", "1-9", "stug"), "Line 6, enemy.weapons.rows.1.arms: stug is a vehicle"),
        (HEAD + "cards: {ranks: {K: {hearts: {arms: stug}}}}", "K.hearts: stug is a vehicle"),
        (HEAD + "arsenal: {arms: {pistols: {kind: tank}}}", "pistols.kind: the rules give pistols to men"),
        (HEAD + ARMOURED_SPOTTER, "Line 6, commanders.flak.plays.eye.force.1.arms: stug is a vehicle"),
        (SIEGE + platoon("storm", "lorry", "stug", 1), "Line 6, platoons.odd: .* only tabletop play has"),
        (SIEGE + platoon("storm", "infantry", "smgs", 17), "odd.units.storm.figures: .* 16 figures at most"),
        (HEAD + "force: {new_tank: squad1}", "Line 6, force.new_tank: .* must be of the kind tank"),
        (HEAD + "force: {new_squad: tank1}", "Line 6, force.new_squad: .* must be of the kind infantry"),
        (HEAD + "objective: 4", "Line 6, objective: “4” is no section"),
        (HEAD + "setting: 1944", "Line 6, setting: this must be text; put quotes"),
        (HEAD + "sections: {A2: {name: c-3}}", "Line 6, sections.A2.name: C3 is another section"),
        (HEAD + "force: {units: {hq: {name: Tank 2}}}", "hq.name: an order by this name would go to tank2"),
        (HEAD + NO_LABEL, "Line 13, scenes.hearts.a.choices.1.label: this is empty"),
        (HEAD + 'hazards: {smoke: {clubs: {density: "\\u200b"}}}', "clubs.density: this is empty"),
        (HEAD + "battle: {levels: {easy: {artillery_calls: -2}}}", "easy.artillery_calls: -2 will not do"),
        (HEAD + "battle: {smoke: {clubs: 3}}", "battle.smoke.clubs: 3 will not do; give -10 to 0"),
        (HEAD + "hazards: {fire: {clubs: {hits_on: 9}}}", "hits_on: 9 will not do; give 1 to 6"),
        (HEAD + "buildings: {piece_cm: [0, 5]}", "piece_cm.1: 0 will not do"),
        (HEAD + ALL_ARMOUR, "Line 6, cards: the floors draw spades"),
        (SIEGE + squads(4), "Line 6, force.units: a siege has 10 units at most, and this has 11"),
        (SIEGE + "force: {units: {storm: {figures: 17}}}", "a unit has 16 figures at most"),
        (HEAD + squads(4).replace(": 8", ": 40"), "a force has 200 figures at most, and this has 202"),
        (SIEGE + crowded(), "30 enemy groups at most, and on hard"),
        (SIEGE + eventful(), "30 enemy groups at most, and on easy"),
        (
            SIEGE + "objectives: [{kind: escort, section: C1, unit: gunners}]",
            "Line 6, objectives: tabletop_force.units has no gunners to escort",
        ),
        (SIEGE + "objectives: [{kind: escort, section: C1, unit: gun}]", "Line 6, objectives: a platoon's"),
        (HEAD + hub(), "6 ways at most, and A1 has more"),
    ],
    ids=lambda value: value[-24:],
)
def test_it_is_refused_with_its_place_and_cause(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        check_file(text.encode())


@pytest.mark.parametrize("key", ["aachen", "classic", "reichstag", "road"])
def test_no_shipped_scenario_has_a_pitfall(key):
    assert imported(HEAD.replace("classic", key)).warnings == []


def test_the_limits_of_a_siege_bind_nothing_else():
    assert len(imported(HEAD + squads(9)).scenario.force.units) == 16
    assert len(imported(SIEGE + "modes: [tabletop]\n" + squads(9)).scenario.force.units) == 16


def test_a_scenario_cannot_be_made_too_heavy_through_the_one_it_extends():
    library = Library({})
    library.add(syntax.read(SIEGE))
    library.add(syntax.read(HEAD.replace("mill", "weir").replace("classic", "mill") + squads(3)))
    with pytest.raises(Refusal, match=r"break weir(?s:.*)10 units at most"):
        library.add(syntax.read(SIEGE + squads(1).replace("s0", "extra")))


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_text_that_a_hash_cuts_short_is_named(ending):
    lines = ["# Ölmühle", "summary: Höhe #7 by noon", "setting: Hill # 112", "objective: B3  # the yard"]
    lines += ['layout: ["Hut #2"] #two', "settings:  #mine", "  rows: 5 #short"]
    first, second = imported(HEAD + ending.join(lines)).warnings[:2]
    assert first.startswith("Line 7, summary: “#7 by noon” is left out")
    assert second.startswith("Line 8, setting: “# 112” is left out")
    assert len(syntax.read(HEAD + ending.join(lines)).doubts) == 2


def test_a_text_that_a_comma_cuts_short_is_named():
    (told,) = imported(HEAD + "victory: {flag: , won: It is over, at last}").warnings
    assert told.startswith("Line 6, victory.at last: “at last” is left out")


def test_an_anchor_that_is_used_and_a_standard_tag_are_still_read():
    scenario = imported(HEAD + "summary: &same The weir\nlayout: [*same, !!str A hut]").scenario
    assert scenario.layout == ("The weir", "A hut")


@pytest.mark.parametrize("size", ["{rows: 06, columns: 04}", '{rows: "6", columns: 4.0}'])
def test_a_size_is_a_number_however_it_is_written(size):
    assert imported(f"{HEAD}settings: {size}").scenario.usual_board.grid == (4, 6)


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
async def test_a_files_own_garrison_holds_its_objective_online(play, service, difficulty):
    await keep(service, HEAD + ARNHEM)
    await play(f"/campaign start scenario:mill mode:online difficulty:{difficulty}")
    campaign = await play.campaign()
    assert [(g.name, g.figures) for g in campaign.groups if g.section == "B3"] == [("Pillbox crew", 4)]
    assert "flag" not in campaign.victory.won + campaign.victory.too_late
    assert "Reichstag" not in campaign.victory.mission
    assert campaign.victory.flag is None


def test_every_defender_that_is_inherited_is_named():
    told = imported(HEAD + ARNHEM + "keeps: [battle, grid]").warnings[0]
    assert "Hall guard, Roof guard, Stair guard (battle.levels: garrison)" in told
    assert "MG nest" not in told
    assert "Flak gun, MG nest" in imported(HEAD + "setting: Arnhem, 1944\nkeeps: [battle]").warnings[0]
    told = imported(SIEGE + "setting: Arnhem, 1944").warnings[0]
    assert [name for name in ("Steps guard", "Cellar party", "May Day") if name not in told] == []


def test_an_outpost_that_a_file_gives_is_kept_and_saved():
    scenario = imported(HEAD + ARNHEM + "battle: {levels: {easy: {outpost: []}}}").scenario
    again = (
        Library({}).add(syntax.Source(saved(new_state("s", scenario=scenario).campaign, "Again"))).scenario
    )
    for one in (scenario, again):
        assert [len(level.outpost) for level in one.battle.levels.values()] == [0, 1, 1]


async def test_a_kept_name_diverts_no_order(play, service):
    names = "sections: {A1: {name: B2}, A3: {name: Field}, C3: {name: Field}}\n"
    await keep(service, HEAD + names + 'force: {units: {hq: {name: "2"}}}')
    await play("/campaign start scenario:mill")
    await play("/unit move unit:2 section:B2")
    assert [unit.id for unit in (await play.campaign()).units if unit.section == "B2"] == ["squad1"]
    assert "could be A3 or C3" in await play.refused("/unit move unit:hq section:field")


async def test_a_kept_choice_with_no_label_has_a_button(play, service):
    await keep(service, HEAD + NO_LABEL)
    await play("/campaign start scenario:mill")
    await play("/encounter draw section:B2 card:8H")
    assert "It moves." in (await play.press("Choice 1")).text


async def test_a_kept_siege_with_fewer_shells_than_none_has_none(play, service):
    await keep(service, SIEGE + "battle: {levels: {hard: {artillery_calls: -2}}}")
    await play("/campaign start scenario:mill mode:online difficulty:hard")
    assert (await play.campaign()).siege.shells == 0


def test_a_kept_deck_with_no_card_for_a_floor_leaves_it_quiet():
    scenario = Library({"mill": syntax.read(HEAD + ALL_ARMOUR).document}).get("mill").scenario
    game = Game(new_state("s", Settings(mode="online"), scenario=scenario))
    assert chance_of_troops(game.campaign, "B4.3") == 0
    assert draw_card(game, "B4.3").encounter is None
    assert [group for group in game.campaign.groups if group.section == "B4.3"] == []


def test_advice_weighs_a_bounded_number_of_plans(monkeypatch):
    view = view_of(new_state("s", Settings(mode="online"), scenario=heaviest("rifles", 4)))
    weighed, value = [], Scores.__missing__
    monkeypatch.setattr(Scores, "__missing__", lambda self, plan: weighed.append(1) or value(self, plan))
    advise(view, view.units)
    assert all(unit.order for unit in view.units)
    assert len(weighed) < 2500


def with_unit(fields, modes="[tabletop]", force="force"):
    return f"{HEAD}modes: {modes}\n{force}:\n  units:\n    new: {{name: New, quality: green, {fields}}}\n"


@pytest.mark.parametrize(
    ("fields", "field", "advice", "mended"),
    [
        ("kind: lorry, arms: smgs, figures: 1", "arms", "arms: light_tank", ("smgs", "light_tank")),
        ("kind: lorry, arms: opel, figures: 1", "arms", "arms: light_tank", ("opel", "light_tank")),
        ("kind: lorry, arms: t70, figures: 2", "figures", "give 1", ("2", "1")),
        ("kind: gun, arms: stug, figures: 4", "arms", "like anti_tank_gun", ("stug", "anti_tank_gun")),
        ("kind: gun, arms: ZiS-3, figures: 4", "arms", "the nearest is zis_3", ("ZiS-3", "zis_3")),
        ("kind: tank, arms: pak_40, figures: 1", "arms", "is of the kind gun", ("tank", "gun")),
    ],
)
def test_a_wrong_lorry_or_gun_is_shown_its_line_and_advice_that_works(fields, field, advice, mended):
    with pytest.raises(Refusal, match=f"^Line 9, force.units.new.{field}: .*{advice}"):
        Library({}).add(syntax.read(with_unit(fields)))
    assert "new" in Library({}).add(syntax.read(with_unit(fields.replace(*mended)))).scenario.force.units


@pytest.mark.parametrize(
    ("force", "message"),
    [
        ("force", "Line 9, force.units.new.kind: a gun is only for play at a table; add “modes"),
        ("tabletop_force", "Line 8, tabletop_force.units: this is the whole force"),
    ],
)
def test_a_gun_in_a_battle_that_is_also_online_is_told_where_it_belongs(force, message):
    text = with_unit("kind: gun, arms: pak_40, figures: 4", "[online, tabletop]", force)
    with pytest.raises(Refusal, match=message):
        Library({}).add(syntax.read(text))


def test_a_lorry_cannot_be_escorted_along_a_footpath():
    text = with_unit("kind: lorry, arms: light_tank, figures: 1") + (
        "sections: {A1: {name: Yard}, A2: {name: Mill}}\nways: [{between: [A1, A2], vehicles: false}]\n"
        "objectives: [{kind: escort, section: A2, unit: new}]"
    )
    with pytest.raises(Refusal, match="New cannot be escorted to A2"):
        Library({}).add(syntax.read(text))


def test_the_odds_are_those_of_a_file_s_own_charts():
    text = (
        HEAD
        + """enemy:
  quality:
    die: 10
    rows:
      - {roll: 1-9, text: Raw, troops: Levies, quality: green}
      - {roll: 10, text: Good, troops: Guards, quality: elite}
underground:
  passage:
    rows: [{roll: 1-4, text: Dry, outcome: clear}, {roll: 5-10, text: Wet, outcome: clear}]
"""
    )
    campaign = new_state("1", scenario=Library({}).add(syntax.read(text)).scenario).campaign
    assert odds_for(campaign, Suit.HEARTS, None).qualities == {"green": 0.9, "elite": 0.1}
    assert journey_chances(campaign, 2) == (1, 0)


def test_a_tank_that_joins_is_still_a_tank_when_the_file_makes_infantry_of_the_one_that_it_copied():
    force = imported(
        HEAD + "force: {units: {tank2: {kind: infantry, arms: smgs, figures: 8}}}"
    ).scenario.force
    assert force.pattern("tank").name == "Command tank"


def test_a_tank_that_joins_is_still_a_tank_in_a_platoon_that_has_none():
    scenario = imported(SIEGE + platoon("tank", "infantry", "smgs", 8)).scenario
    campaign = new_state("a", Settings(mode="online", platoon="odd"), "", scenario).campaign
    assert campaign.force.pattern("tank").kind == "tank"


@pytest.mark.parametrize(
    ("suit", "card", "kind"),
    [("hearts", {"kind": "squads", "squads": 1}, "infantry"), ("clubs", {"kind": "gun"}, "emplacement")],
)
def test_a_card_whose_kind_is_changed_ignores_inherited_arms_that_do_not_suit_it(suit, card, kind):
    """The King of Hearts was a machine gun, and the Ace of Clubs a Tiger II."""
    cards = {"ranks": {rank: {suit: card if rank in ("A", "K") else {"kind": "smoke"}} for rank in RANKS}}
    scenario = imported(HEAD + f"suit: {suit}\ncards: {json.dumps(cards)}").scenario
    game = Game(new_state("a", Settings(), "", scenario))
    for _ in RANKS:
        game.campaign.sections.clear()
        draw_card(game, "B3")
    assert {group.kind for group in game.campaign.groups} == {kind}
    assert not any(scenario.arms(group.arms).armoured for group in game.campaign.groups)
