"""Tables that could be taken in two ways."""

import pytest

from encounters.toolbox.notation.odds import odds_of
from encounters.toolbox.notation.parser import parse
from encounters.toolbox.random_tables.readers import read_file, read_text
from tests.encounters.toolbox.random_tables.readers.files import WEATHER, read, rows, warned, workbook

D6 = range(1, 7)


def test_a_header_says_that_a_second_column_of_numbers_is_no_range():
    reading = read("Die;Tanks;Type\n1;1;Tiger\n2;2;Panther\n3;6;StuG")
    assert (reading.tables[0].dice, rows(reading)[-1]) == ("1d3", (3, 3, "Tanks: 6 — Type: StuG"))


@pytest.mark.parametrize("header", ["Lower,Upper", "Roll,", "d6,d6", "Roll,Up to"])
def test_a_header_may_name_both_ends(header):
    assert rows(read(f"{header},Result\n1,3,Rain\n4,5,Fog\n6,6,Snow")) == WEATHER


@pytest.mark.parametrize("value", ["3", "1d6", "-1", "Yes"])
def test_a_bare_value_keeps_its_heading(value):
    assert rows(read(f"d2,Cover,Ground\n1,{value},Wood\n2,0,Road"))[0][2] == f"Cover: {value} — Ground: Wood"


@pytest.mark.parametrize(
    ("text", "dice", "last"),
    [
        ("1-2 Hold\n3+ Run", "1d6", (3, 6)),
        ("1-3 Hold\n4 or more Run", "1d6", (4, 6)),
        ("1-7 Hold\n8+ Run", "1d8", (8, 8)),
    ],
)
def test_an_open_top_row_makes_the_die_a_guess(text, dice, last):
    reading = read(text)
    assert (reading.tables[0].dice, rows(reading)[-1][:2]) == (dice, last)
    assert f"took it to be {dice}" in warned(reading)


@pytest.mark.parametrize("row", ["{} {}\n", "{},{}\n", "{} {}; "])
def test_numbers_that_leap_to_the_top_of_a_die_are_highest_rolls(row):
    reading = read_text("Skies", "".join(map(row.format, (8, 17, 20), ("Rain", "Fog", "Snow"))))
    assert rows(reading) == [(1, 8, "Rain"), (9, 17, "Fog"), (18, 20, "Snow")]
    assert "highest roll" in warned(reading)


def test_highest_rolls_begin_at_the_lowest_of_a_stated_die():
    assert rows(read("Max,Result\n7,Rain\n11,Fog\n12,Snow", dice="2d6"))[:2] == [
        (2, 7, "Rain"),
        (8, 11, "Fog"),
    ]


def grid(corner, faces, label="{}"):
    return [[corner, *faces], *([label.format(a), *(f"House {a}{b}" for b in faces)] for a in faces)]


@pytest.mark.parametrize(
    "lines",
    [
        grid("D66", D6),
        grid("", D6),
        [["Houses"], *grid("Roll", D6, "{}0")],
        [["d6", "d6", "Result"], *([a, b, f"House {a}{b}"] for a in D6 for b in D6)],
    ],
)
def test_two_dice_as_digits(lines):
    for content in ("\n".join(",".join(map(str, line)) for line in lines), workbook(Houses=lines)):
        reading = read(content)
        assert reading.tables[0].dice == "1d66"
        assert rows(reading) == [(10 * a + b, 10 * a + b, f"House {a}{b}") for a in D6 for b in D6]


def test_a_grid_may_have_ranges_on_its_sides():
    reading = read("| d66 | 1-3 | 4-6 |\n|-|-|-|\n| 1-5 | Rain | Fog |\n| 6 | Snow | Hail |")
    assert rows(reading)[-3:] == [(54, 56, "Fog"), (61, 63, "Snow"), (64, 66, "Hail")]


def test_ten_by_ten_is_a_d100():
    reading = read(workbook(Houses=grid("d100", range(10))))
    assert (reading.tables[0].dice, rows(reading)) == ("1d100", [(n, n, f"House {n:02}") for n in range(100)])


def test_any_other_grid_is_warned_of():
    assert "for the row only" in warned(read(workbook(Houses=grid("d4", range(1, 5)))))


@pytest.mark.parametrize(("stated", "tens"), [("d6;d6", D6), ("2d6", D6), ("1d4;1d6", range(1, 5))])
def test_a_header_of_digit_dice(stated, tens):
    reading = read(f"| dice: {stated} | Sky |\n|-|-|\n| 11-16 | Rain |\n| 21-{tens[-1]}6 | Fog |")
    assert list(odds_of(parse(reading.tables[0].dice)).ways) == [10 * a + b for a in tens for b in D6]
    assert not reading.warnings


@pytest.mark.parametrize(
    ("text", "links", "again"),
    [
        ("A gun. Unless it is night, roll again.", (), 0),
        ("Roll again (if you have no guide).", (), 0),
        ("Already wet? Roll twice.", (), 0),
        ("On a 6, roll again.", (), 0),
        ("If it is night, roll on the Flares table.", (), 0),
        ("Roll on Flares if it is night.", (), 0),
        ("If it is night, halt. Roll again.", (), 1),
        ("Roll twice, ignoring this if it comes up again.", (), 2),
        ("Roll on the Flares table. If it is night, halt.", ("Flares",), 0),
    ],
)
def test_a_roll_with_a_condition_is_left_to_the_players(text, links, again):
    row = read(f"1-3 Rain\n4-6 {text}").tables[0].rows[1]
    assert (row.text, row.links, row.again) == (text, links, again)


@pytest.mark.parametrize(
    "notes",
    [
        {"Credits": [["Author", "The club"], ["Version", "second"]]},
        {"Start here": [["Use these on the second day of the battle."], ["Each side rolls once a turn."]]},
    ],
)
def test_a_sheet_of_notes_is_skipped(notes):
    reading = read_file(
        "Skies", "a.xlsx", workbook(**notes, Sheet3=[["1-3", "Rain"], ["4-5", "Fog"], [6, "Snow"]])
    )
    assert ([table.name for table in reading.tables], rows(reading)) == (["Skies"], WEATHER)
    assert f"“{next(iter(notes))}” holds notes" in warned(reading)


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_markdown_loses_nothing(between):
    lines = [
        "Skies",
        "| d2 | Sky |",
        "|-|-|",
        "| 1 | 2d6*10 or 1d6*5 men |",
        "| 2 | [[Guns|A gun]] for <name> |",
        "End.",
    ]
    reading = read(between.join(lines))
    assert rows(reading) == [(1, 1, "2d6*10 or 1d6*5 men"), (2, 2, "A gun for <name>")]
    assert not reading.warnings
