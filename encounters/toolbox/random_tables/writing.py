"""Exporting a random table as CSV or JSON that imports as the same table."""

import csv
import io
import json
import re
from typing import Literal

from encounters.toolbox.random_tables.model import RandomTable

FORMAT = "umpire-table"

# A spreadsheet that expects semicolons begins a new cell after one, and after a line break.
_CELL_START = r"(?:^|(?<=[;\n\r\t]))"
_FORMULA = re.compile(rf"{_CELL_START}(?=[ \"]*+[-=+@'＝＋－＠])")
_GUARD = re.compile(rf"{_CELL_START}'")
_MONTH = r"jan|f[eé][bv]|m[aä][ryij]|a[pvb]r|ju[nli]|a[uo][gû]|sep|o[ck]t|nov|d[eéi][cz]"
_MONTH += r"|янв|фев|ма[рйя]|апр|ию|авг|сен|окт|ноя|дек"
_VALUE_WORD = re.compile(rf"(?:{_MONTH})\w{{0,6}}|[ap]m?|[et]|st|nd|rd|th", re.IGNORECASE)


def export(table: RandomTable, form: Literal["csv", "json"] = "csv") -> bytes:
    if form == "json":
        document = {"format": FORMAT, "version": 1, **table.model_dump()}
        return (json.dumps(document, ensure_ascii=False, indent=1) + "\n").encode()
    file = io.StringIO()
    writer = csv.writer(file)
    settings = [("Table", _guarded(table.name)), ("Dice", _guarded(table.dice))]
    if table.deck:
        settings.append(("Deck", "yes"))
    if table.shared:
        settings.append(("Shared", "yes"))
    writer.writerows([*setting, "", "", ""] for setting in settings)
    # A range takes two columns, because a spreadsheet would turn 1-3 into a date.
    writer.writerow(["From", "To", "Result", "Leads to", "Rolls again"])
    for row in table.rows:
        ends = [str(end).replace("-", "−") for end in (row.min, row.max)]
        writer.writerow([*ends, _guarded(row.text), _guarded("\n".join(row.links)), row.again])
    # Without a byte order mark, Excel reads UTF-8 as the local code page.
    return file.getvalue().encode("utf-8-sig")


def _guarded(text: str) -> str:
    """An apostrophe makes a spreadsheet take the cell as text."""
    guarded = _FORMULA.sub("'", text)
    words = re.findall(r"[^\W\d_]+", text)
    value = any(map(str.isdigit, text)) and all(map(_VALUE_WORD.fullmatch, words))
    return f"'{guarded}" if (value or text.lower() in ("true", "false")) and guarded[0] != "'" else guarded


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell)
