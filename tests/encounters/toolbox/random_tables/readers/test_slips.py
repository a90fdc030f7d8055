"""Tables with a slip or an oddity in them, which must not be misread in silence."""

import pytest

from encounters.core.errors import Refusal
from encounters.toolbox.random_tables.readers import read_text
from tests.encounters.toolbox.random_tables.readers.files import read, rows, warned


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    ("text", "overlap"),
    [
        ("1-3 rain\n4-5 fog\n4-8 snow\n9-10 sun", "4–5"),
        ("1-2 Patrol\n3-4 a tank\n3-6 Dog", "3–4"),
        ("1 rain\n2 fog\n2 snow\n3 sun\n4 hail", "2"),
        ("1 Rain\n2 Fog\n2 snow\n3 Sun", "2"),
        ("1 rain\n2 fog\n2 snow", "2"),
        ("1 rain\n2 fog\n3 snow\n3 sun\n3 hail\n4 mud", "3"),
        ("1-3 rain\n4 fog\n4-6 snow", "4"),
    ],
)
def test_overlapping_lines_are_rows(text, overlap, case):
    reading = read(case(text))
    assert [row[2] for row in rows(reading)] == [line.split(" ", 1)[1] for line in case(text).split("\n")]
    assert f"overlap at {overlap}:" in warned(reading)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 - 1 sniper\n2 - 2 tanks", [(1, 1, "1 sniper"), (2, 2, "2 tanks")]),
        ("1 - Fog\n2 - 2 Tigers\n3 - Rain", [(1, 1, "Fog"), (2, 2, "2 Tigers"), (3, 3, "Rain")]),
        ("1 - 1 Rain\n2 - 2 Fog", [(1, 1, "Rain"), (2, 2, "Fog")]),
        ("1 - 1 Rain\n2 - 6 Fog", [(1, 1, "Rain"), (2, 6, "Fog")]),
    ],
)
def test_a_spaced_dash_means_the_same_in_every_row(text, expected):
    assert rows(read(text)) == expected


def test_a_numbered_line_that_is_joined_is_named():
    assert "Line 2 (“4 riflemen”)" in warned(read("1-3 You meet\n4 riflemen\n4-6 Fog"))


@pytest.mark.parametrize("result", ["Roll again", "Ambush", "2d6 riflemen", "Fog, then rain"])
@pytest.mark.parametrize("row", ["1,{}\n", "1;{}", "1\t{}", '1,"{}"', "1|{}", "1 {}", "1. {}"])
def test_one_row(row, result):
    assert rows(read(row.format(result), "one.csv")) == [(1, 1, result)]


@pytest.mark.parametrize("column", ["Notes", "Comment", "Page", "Number", "Leads to"])
def test_further_columns_are_kept(column):
    reading = read(f"Roll,Enemy,{column}\n1-3,MG,in a cellar\n4-6,Tank,")
    assert rows(reading) == [(1, 3, f"MG — {column}: in a cellar"), (4, 6, "Tank")]


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
@pytest.mark.parametrize(
    ("between", "name"), [("\nNight\n", "Night"), ("Night\n", "Night"), ("\n", "Day 2"), ("", "Day 2")]
)
def test_numbering_that_starts_again_is_another_table(separator, between, name):
    text = f"1 Patrol\n2 Tank\n3 Dog\n4 Cat\n{between}1 Sniper\n2 Flare\n3 Rat\n4 Owl"
    reading = read_text("Day", text.replace(" ", separator))
    assert [(t.name, t.dice, t.rows[0].text, t.rows[-1].text) for t in reading.tables] == [
        ("Day", "1d4", "Patrol", "Cat"),
        (name, "1d4", "Sniper", "Owl"),
    ]
    assert "starts again" in warned(reading)


def test_tables_that_cannot_be_split_are_warned_of():
    assert "several tables" in warned(read("1 Rain\n2 Fog\n1 Snow\n2 Hail"))


def test_weights_under_their_header_are_one_table():
    reading = read("Weight,Result\n1,A\n2,B\n3,C\n1,D\n2,E\n3,F")
    assert ([table.dice for table in reading.tables], reading.warnings) == (["1d12"], [])


def test_a_header_alone_is_no_list():
    with pytest.raises(Refusal, match="header with no rows"):
        read("Roll,Enemy,Notes\n")


def test_an_inferred_shift_is_warned_of():
    assert "1d8-1" in warned(read("0-3 Rain\n4-7 Fog"))
