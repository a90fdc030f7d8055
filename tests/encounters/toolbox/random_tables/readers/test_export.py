import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from encounters.toolbox.random_tables.model import RandomTable, Row
from encounters.toolbox.random_tables.readers import read_file
from encounters.toolbox.random_tables.readers.draft import clean
from encounters.toolbox.random_tables.writing import export
from tests.encounters.toolbox.random_tables.readers.files import DATASWORN_OLD, FOUNDRY_13, MARKDOWN, read

RISKY = ["=1+1", "+2 morale", "-1", "@all", "1-2", "3/4", "May 5", "12:30", "TRUE", "'tis", "a;=1", "a\n=1"]
AWKWARD = [
    *RISKY,
    "",
    "Roll twice",
    "[[No link]]",
    "a ### b",
    'say "no", | go',
    "a|b\n-|-\nc|d",
    "# a\n- b\n- c",
]


def table_of(texts, **fields):
    rows = [Row(min=n - 1, max=n - 1, text=text) for n, text in enumerate(texts)]
    return RandomTable(**{"name": "=Odd", "dice": "d20-2", "rows": rows, **fields})


def assert_returns(table):
    for form in ("csv", "json"):
        assert read_file(table.name, f"table.{form}", export(table, form)).tables == [table]
        assert read_file("", "table", export(table, form)).tables == [table]


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text_returns(text):
    assert_returns(table_of([text]))
    assert_returns(table_of([text, "Fog", text], deck=True))


def test_every_field_returns():
    rows = [
        Row(min=1, max=3, text="Both", links=("A, b; c", "=B", "=B"), again=2),
        Row(min=1, max=3, text="x"),
    ]
    assert_returns(RandomTable(name="All", dice="2d6kh1", rows=rows, deck=True, shared=True))


@pytest.mark.parametrize("source", [DATASWORN_OLD, FOUNDRY_13, MARKDOWN])
def test_imported_tables_return(source):
    for table in read(source).tables:
        assert_returns(table)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.text("ab1 ,;|'\"=-\n#[]{}:é�", max_size=12).map(clean), min_size=1, max_size=5))
def test_any_text_returns(texts):
    assert_returns(table_of(texts))


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_or_a_date(separator):
    text = export(table_of(RISKY)).decode("utf-8-sig")
    for line in csv.reader(io.StringIO(text), delimiter=separator):
        for cell in line:
            assert not re.match(r"[-=+@]|\d+[-/:]\d|May|TRUE", cell)


def test_a_row_added_to_an_export_is_read_like_any_other():
    content = export(table_of(["Fog"])) + b"0,18,Roll twice,,\r\n"
    assert read(content).tables[0].rows[1].again == 2
