"""Splitting CSV, TSV and Excel workbooks into rows of cells."""

import csv
import io
import re
import warnings
from collections import Counter
from typing import Any

from openpyxl import load_workbook

from encounters.core.errors import Refusal, quoted
from encounters.toolbox.random_tables.readers.cells import is_roll, spans_of, weight_of
from encounters.toolbox.random_tables.readers.draft import MOST_COLUMNS, Draft, Line, NoTable
from encounters.toolbox.random_tables.readers.grid import is_header, read_grid
from encounters.toolbox.random_tables.readers.numbered_lines import heads_a_row
from encounters.toolbox.random_tables.readers.numbering import consecutive
from encounters.toolbox.random_tables.readers.plain_lists import is_prose

SEPARATORS = {"\t": "TSV", ";": "CSV with semicolons", "|": "CSV with pipes", ",": "CSV"}
_SAMPLE = 80

_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil|hoja|лист) ?\d*", re.IGNORECASE)
_NOTES = re.compile(
    r"read ?me|notes?|about|info|help|intro(?:duction)?|instructions|credits|licen[cs]e|change ?log|contents",
    re.IGNORECASE,
)


def split_cells(lines: list[str], separator: str) -> list[Line]:
    rows: list[Line] = []
    at = 0
    while at < len(lines):
        source = (lines[index].rstrip(" ") + "\n" for index in range(at, len(lines)))
        reader = csv.reader(source, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            cells, at = next(reader), at + reader.line_num
        except csv.Error:
            # A quotation mark that is only punctuation must not swallow the rows below.
            cells, at = lines[at].split(separator), at + 1
        if any(map(str.strip, cells[MOST_COLUMNS:])):
            raise Refusal(f"Row {len(rows) + 1} has over {MOST_COLUMNS} columns, too many for a table.")
        rows.append((len(rows) + 1, cells[:MOST_COLUMNS]))
    return rows[1:] if re.fullmatch(r'"?sep=."?', lines[0].strip(), re.IGNORECASE) else rows


def find_separator(lines: list[str], filename: str) -> str | None:
    """Returns None if the lines are plain text, whatever commas they hold."""
    sample = [line for line in lines if line.strip(" \t,;|")][:_SAMPLE]
    if not sample or _commas_are_in_ranges(sample):
        return None
    for separator in sorted(SEPARATORS, key=lambda mark: -sum(mark in line for line in sample)):
        if _makes_columns(sample, separator):
            return separator
    # A CSV file may have one column, with quotes round any cell that holds a comma. No tab will split it.
    quoted = [line.strip() for line in sample if line.startswith('"')]
    whole_cells = quoted and all(line.endswith('"') for line in quoted)
    return "\t" if whole_cells and filename.lower().endswith((".csv", ".tsv")) else None


def lone_row(line: str) -> str | None:
    """Returns the separator if the line is just one row of CSV: a range and its result."""
    if not (match := re.match(r"([^,;|\t]{1,20})([,;|\t])", line)) or not spans_of(match[1]):
        return None
    rest = line[match.end() :]
    worded = re.search(r"[^\W\d]", rest)
    runs_on = re.search(r"[\s,;|]\d{1,4}+(?:[-–]\d|[,;|\t]|[.:)]? [A-ZА-Я])|^\d++[,;|\t]", rest)
    return match[2] if worded and (re.fullmatch(r'"[^"]*+"', rest) or not runs_on) else None


def _commas_are_in_ranges(sample: list[str]) -> bool:
    """Whether the commas list rolls, as in `1,2 Rain` above `3,4 Fog`."""
    heads = [re.match(r"(\d{1,3}(?:, ?\d{1,3})*+)[.:]? ", line) for line in sample]
    spans = [span for head in heads if head for span in spans_of(head[1])]
    in_order = len(spans) > 1 and consecutive(spans)
    return (
        in_order
        and all(heads[2:])
        and not any(re.match(r"\d+[,;\t|] ?[^\d ]", line) for line in sample)
        and any(head and "," in head[1] for head in heads)
    )


def _makes_columns(sample: list[str], separator: str) -> bool:
    """Whether this separator gives a header, a column of numbers, or the same width in every row."""
    rows = [[cell.strip() for cell in cells] for _, cells in split_cells(sample, separator) if cells]
    wide = [cells for cells in rows if sum(map(bool, cells)) > 1]
    sentences = sum(not is_roll(cells[0]) and heads_a_row(cells[0]) for cells in rows)
    numbers = Counter(c for cells in wide for c, cell in enumerate(cells) if is_roll(cell) or weight_of(cell))
    count = max(numbers.values(), default=0)
    if count and count >= sentences and numbers[0] == count and (3 * count >= len(rows) or not sentences):
        return True
    if not wide and len(rows[0]) == 1:
        return False
    # Prose has a space after its commas, and CSV usually does not.
    tight = separator in "\t|" or not any(separator + " " in line and '"' not in line for line in sample)
    widths = {len(cells) for cells in rows[len(rows) // 3 :]}
    even = len(rows) > 1 and len(widths) == 1 and widths != {1}
    header = any(map(is_header, wide[:10])) and len(wide) > max(1, (len(rows) - 5) / 2)
    if 3 * count >= len(rows) and count >= sentences:
        return tight or even or header
    return 2 * sentences < len(rows) and ((header and (tight or even)) or (tight and even))


def read_workbook(content: bytes) -> list[Draft]:
    sheets = _sheets(content)
    drafts = []
    for title, lines in sheets.items():
        try:
            draft = read_grid(lines)
        except Refusal as refusal:
            if len(sheets) == 1:
                raise
            if not isinstance(refusal, NoTable):
                raise Refusal(f"Sheet {quoted(title)}: {refusal}") from None
            draft = Draft()
        draft.key = draft.title
        draft.title = draft.title if _UNNAMED.fullmatch(title) and draft.title else title
        drafts.append(draft)
    if all(map(_is_notes, drafts)):
        return drafts
    return [Draft(title=draft.title) if _is_notes(draft) else draft for draft in drafts]


def _is_notes(draft: Draft) -> bool:
    if draft.dice or any(entry.spans or entry.weight for entry in draft.entries):
        return False
    texts = [entry.text for entry in draft.entries if entry.text]
    return not texts or bool(_NOTES.fullmatch(draft.title)) or is_prose(texts)


def _sheets(content: bytes) -> dict[str, list[Line]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: lines for sheet in visible if (lines := _sheet_lines(sheet))}
    except MemoryError:  # The worker process reports this one itself.
        raise
    except Exception:  # zipfile and openpyxl raise all kinds on a damaged file.
        raise Refusal("That is a damaged workbook, or no workbook at all. Save it as xlsx or CSV.") from None


def _sheet_lines(sheet: Any) -> list[Line]:
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    lines = ((number, [_cell_text(value) for value in values[:MOST_COLUMNS]]) for number, values in rows)
    return [line for line in lines if any(line[1])]


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None else str(value).replace("_x000D_", "").removesuffix(" 00:00:00")
