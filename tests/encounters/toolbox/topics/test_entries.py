import re

import pytest

from bot.commands import COMMANDS
from encounters.core.cards import CARDS
from encounters.core.chart import Chart
from encounters.scenario.loading import shipped
from encounters.scenario.soundness import walk
from encounters.toolbox.topics.library import library
from encounters.toolbox.topics.search import Index

CELLS = {
    "quality": [
        "1: Green Volksgrenadiers; a Veteran sergeant",
        "3–4: Seasoned Wehrmacht",
        "6: Elite Waffen-SS",
    ],
    "readiness": ["1–3: Dead or disabled", "10: Alert and aggressive"],
    "armour": ["Armour type, d6†", "Tanks, d6\n1–2: Panzer III", "3–5: StuG"],
    "squad weapons": ["7+: Assault rifles, an MG 42 and two Panzerfausts"],
    "grades": ["Green: 2 wounds; passes morale on 1–2", "Officer: 7 wounds"],
    "card table": ["7: ♥♦ Dangerous rubble · ♣♠ One squad"],
    "rubble": ["Hearts: 1d6\n", "Spades: 2d6 + 6"],
    "fire": ["Hearts: hits on 6 for 1 damage\n", "Spades: hits on 3+ for 3 damage, no save"],
    "AD": ["Shots: 6", "6d6 inches", "Strike value: 20", "Damage: d6 × 6"],
    "AS": ['Band: 24" × 36"', "Damage: d6 × 4"],
    "QS": ["Q♠ Armour and 3 squads"],
    "winter": ["4–7: Heavy rain", "10: Snowstorm"],
    "snow": ["Snowstorm: awareness −10 cm", "Scorching: morale −1", "Sunny: no effect"],
    "ice": ["Ice: vehicles slide on 1–3"],
    "sewers": ["10: Total collapse; the unit is lost; the manhole is blocked for good"],
    "demolition": [
        "4–5: All inside test morale if small",
        "8–9: Collapses if small; rooms round the hit test morale if medium, large",
        "12+: Collapses if small, medium, large, enormous (reconstructed)",
        "156–200 mm: +2",
    ],
    "roof": ["6–7: Falls if small, medium; the walls roll if small\n"],
    "data lines": ["T-34/76: armour 5/4; Pen 6; ROF 2; AI −1 (printed)"],
    "difficulty": ["Normal\nTurns: 15\nArtillery calls: 3"],
}


async def test_every_entry_opens_on_one_screen_with_its_source_and_origin(play):
    for key, entry in library().entries.items():
        said = await play(f"/rules topic:{key}")
        assert said.data["topic"] == key
        assert f"{shipped().sources[entry.source].title} · {entry.origin}" in said.text
        assert len(said.text) < 1600, key
        assert "`" not in said.text
        assert all(button.scope == "always" for button in said.reply.buttons)
    assert "no campaign" in await play.refused("/campaign delete")


async def test_the_index_leads_to_every_written_entry(play):
    reached = set()
    for button in (await play("/rules")).reply.buttons:
        (menu,) = (await play(button.line)).reply.menus
        reached |= {choice.value for choice in menu.choices}
    assert reached == library().entries.keys() - CARDS.keys()


async def test_every_chart_is_in_an_entry_with_all_its_rows(play):
    texts = [
        (await play(f"/rules {key}")).text for key in library().shelf_of if library().entries[key].tables
    ]
    for chart in (part for part in walk(shipped()) if isinstance(part, Chart)):
        rows = "".join(rf"\n{row.low}[–+:].*" for row in chart.rows)
        assert re.search(rf"{re.escape(chart.title)}, d{chart.die}†?{rows}", "\n".join(texts)), chart.title


async def test_cells_agree_with_the_rules(play):
    for topic, cells in CELLS.items():
        text = (await play(f"/rules topic:{topic}")).text
        assert [cell for cell in cells if cell not in text] == []


async def test_a_card_shows_only_what_applies_to_it(play):
    smoke = (await play("/rules 4C")).text
    assert "Clubs: heavy, +6" in smoke
    assert "Spades" not in smoke
    comrades = (await play("/rules 3S")).text
    assert "5–6: Attacking" in comrades
    assert "Hearts" not in comrades
    assert "PaK" in (await play("/rules KC")).text
    assert "PaK" not in (await play("/rules KH")).text


async def test_house_rules_are_marked_and_printed_ones_are_not(play):
    assert (await play("/rules enemy orders")).text.startswith("Enemy orders†")
    assert "† house rule" in (await play("/rules wide tracks")).text
    assert "†" not in (await play("/rules militia")).text


async def test_a_table_that_we_lack_is_left_to_its_book(play):
    assert "Upgrade Vehicle" in (await play("/rules molotov")).text
    assert "Not given here" in (await play("/rules baptism of fire")).text


async def test_related_entries_are_buttons_and_an_entry_can_be_shared(play):
    assert (await play("/rules QS")).private
    assert (await play.press("Enemy squads")).data["topic"] == "squads"
    assert not (await play("/rules topic:QS share:true")).private


@pytest.mark.parametrize("topic", ["", "enemy", "online", "squads", "online-turn", "conduct"])
async def test_rules_that_every_scenario_shares_name_no_side(play, topic):
    said = (await play(f"/rules {topic}")).text
    assert "German" not in said
    assert "Russian" not in said


def test_entries_name_real_commands_and_every_aid():
    named = {path for entry in library().entries.values() for path in entry.commands}
    assert named <= COMMANDS.keys()
    assert {path for path in COMMANDS if path.startswith("aid ")} <= named


def test_every_topic_has_its_own_key_and_refers_only_to_what_exists():
    shelves = library().shelves
    keys = [*shelves, *CARDS, *(key for shelf in shelves.values() for key in shelf.entries)]
    assert len(set(keys)) == len(keys)
    for key, entry in library().entries.items():
        assert entry.source in shipped().sources, key
        assert set(entry.tables) <= library().tables.keys(), key
        assert set(entry.see) <= set(keys), key


def test_two_topics_cannot_share_a_name():
    with pytest.raises(ValueError, match="names both morale and location"):
        Index({"morale": ["Morale"], "location": ["Location", "morale"]})
