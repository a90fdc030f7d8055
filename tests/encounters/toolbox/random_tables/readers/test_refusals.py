import random
from contextlib import suppress

import pytest

from encounters.core.errors import Refusal
from encounters.toolbox.random_tables.model import MOST_ROWS, MOST_TABLES
from encounters.toolbox.random_tables.readers import read_text
from encounters.toolbox.random_tables.readers.building import MOST_WARNINGS
from encounters.toolbox.random_tables.writing import export
from tests.encounters.toolbox.random_tables.readers.files import (
    BOOK,
    DATASWORN_OLD,
    FOUNDRY_13,
    MARKDOWN,
    foundry,
    read,
    repacked,
    result,
)

PROSE = """\
The company reached the river at dawn and found that the bridge had
been blown in the night. They waited on the bank for the engineers, who
came up at noon with boats. By evening they were across.
"""


def numbered(count):
    return "".join(f"{n},Fog\n" for n in range(1, count + 1))


REFUSED = {
    "empty": (b" \n", "nothing"),
    "header": ("Roll,Result\n", "no rows"),
    "a title twice": ("1944 Patrols\n1944 Patrols", "no rows"),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(50), "picture"),
    "pdf": (b"%PDF-1.7\n1 0 obj", "PDF"),
    "noise": (random.Random(1).randbytes(5000), "not text"),
    "prose": (PROSE, "running text"),
    "a note": ("I shall be late on Sunday.\nBring the dice.", "running text"),
    "a paragraph": (" ".join(PROSE.split()), "cannot tell"),
    "web page": ("<!DOCTYPE html>\n<p>a</p>\n<p>b</p>", "web page"),
    "other json": ('{"results": [{"id": 1}], "count": 1}', "no table"),
    "json numbers": ("[\n1,\n2,\n3\n]", "no table"),
    "json words": ('["a", "b"]', "no table"),
    "other yaml": ("services:\n  web:\n    image: nginx\n    restart: always\n", "no table"),
    "cut json": (foundry(result(1, 6, "Fog"))[:-9], "damaged at line 1"),
    "deep json": ("[" * 100_000, "nested"),
    "deep yaml": ("name: a\nresults:\n  - a: " + "[" * 100_000, "damaged at line 3"),
    "rich text": ("{\\rtf1\\ansi 1 Rain\\par}", "rich text"),
    "Roll20": ("!import-table --Skies --hide\n!import-table-item --Skies --Fog --3 --", "Roll20"),
    "Perchance": ("skies\n\tfog^3\n\train\n\tsnow^0.5", "Perchance"),
    "Perchance, unweighted": ("skies\n  fog\n  rain\n\nwinds\n  calm\n  gale", "Perchance"),
    "a cell too many": ("d2|Result\n-|-\n1|Fog\n2|Rain|mud", "Line 4 has more cells"),
    "a short rule": ("|d2|Result|\n|-|\n|1|Fog|\n|2|Rain|", "table at line 1"),
    "entities": (repacked(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
    "cut workbook": (BOOK[:500], "damaged"),
    "rows": (numbered(MOST_ROWS + 1), "2,000"),
    "tables": ("a|b\n-|-\n1|c\n\n" * (MOST_TABLES + 1), "200"),
    "long result": ("1,Rain\n2," + "a" * 4001, "Row 2 is too long"),
    "huge die": ("1-5 Rain\n6-99999 Fog", "10,000 sides"),
    "rolls": ("1 Rain\n2 Roll 50 times", "too many rolls"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_cause(case):
    content, cause = REFUSED[case]
    with pytest.raises(Refusal, match=cause):
        read(content)


def test_the_largest_table_is_read():
    assert len(read(numbered(MOST_ROWS)).tables[0].rows) == MOST_ROWS


def test_warnings_are_few():
    assert len(read("d6|Result\n-|-\n1|Fog\n\n" * 50).warnings) == MOST_WARNINGS


SEEDS = [
    DATASWORN_OLD,
    FOUNDRY_13,
    MARKDOWN,
    foundry(result(1, 3, "<p>Rain</p>"), result(4, 6, "@UUID[RollTable.a]{Guns}")),
    'Skies\nd6;Result;Notes\n3-Jan;"Rain; mud";a\n4-5;Fog\n6+;Roll twice',
    "Weight,Result\n3,Rain\n2.5,Fog",
    "D6,1-3,4-5,6\nResult,Rain,Fog,Snow",
    "d100 Skies\n01-50\nRain and\n2 men\n51-99 Fog\n00 [[Guns]]",
    "1-3 2d6 riflemen 4-5 3 tanks; 6 Fog",
    "# Skies\n- Rain x3\n- Fog x1",
    *(export(read(MARKDOWN).tables[0], form).decode() for form in ("csv", "json")),
]
SCRAPS = [*"\n\t,;|\"'-–+:[]{}*&#%0 \x00²٣", "00", "9" * 12, "d0", "null", "\n\n", "\\ud800", "1-2", "---"]


def mutated(text, chance):
    for _ in range(chance.randint(1, 5)):
        at = chance.randrange(len(text) + 1)
        start = chance.randrange(len(text) + 1)
        scrap = chance.choice([chance.choice(SCRAPS), text[start : start + chance.randrange(20)], ""])
        text = text[:at] + scrap + text[at + chance.choice([0, 0, 1, 3, 30]) :]
    return text


@pytest.mark.parametrize("seed", range(len(SEEDS)))
def test_mutated_files_give_tables_or_refusals(seed):
    chance = random.Random(seed)
    for _ in range(200):
        with suppress(Refusal):
            assert read_text("Skies", mutated(SEEDS[seed], chance), chance.choice([None, None, "2d6"])).tables


def test_random_bytes_give_tables_or_refusals():
    chance = random.Random(0)
    for _ in range(150):
        at = chance.randrange(len(BOOK))
        for content in (
            chance.randbytes(chance.randrange(60)),
            BOOK[:at] + chance.randbytes(2) + BOOK[at + 2 :],
        ):
            with suppress(Refusal):
                assert read(content).tables


def test_mutated_sheets_give_tables_or_refusals():
    chance = random.Random(0)
    for _ in range(60):
        with suppress(Refusal):
            assert read(repacked(lambda xml: mutated(xml.decode(), chance))).tables
