"""CSV and its kin: finding the separator, and splitting on it."""

import csv
import re
from collections import Counter
from itertools import pairwise

from encounters.errors import Refusal
from encounters.tables.readers.draft import MOST_COLUMNS, check_rows
from encounters.tables.readers.grid import Line, is_header, is_roll
from encounters.tables.readers.lines import heads_a_row
from encounters.tables.readers.ranges import follows, spans_of, weight_of

NAMES = {"\t": "TSV", ";": "CSV with semicolons", "|": "CSV with pipes", ",": "CSV"}
_SAMPLE, _LONGEST_CELL = 80, 2000


def split(lines: list[str], separator: str) -> list[Line]:
    rows: list[Line] = []
    at = filled = 0
    while at < len(lines):
        cells, used = _record(lines, at, separator)
        at, filled = at + used, filled + any(cells)
        check_rows(filled // 2)
        if any(cell.strip(separator + " ") for cell in cells[MOST_COLUMNS:]):
            raise Refusal(f"Row {len(rows) + 1} has over {MOST_COLUMNS} columns, too many for a table.")
        rows.append((len(rows) + 1, cells[:MOST_COLUMNS]))
    return [] if not rows else rows[bool(re.fullmatch(r'"?sep=."?', lines[0].strip(), re.IGNORECASE)) :]


def _record(lines: list[str], at: int, separator: str) -> tuple[list[str], int]:
    if '"' in lines[at]:
        source = (lines[index] + "\n" for index in range(at, min(at + _LONGEST_CELL, len(lines))))
        reader = csv.reader(source, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            # A quotation mark that is only punctuation must not swallow the rows below.
            pass
    cells = lines[at].split(separator, MOST_COLUMNS)
    return [re.sub(r'^\s*+"([^"]*+)"\s*+$', r"\1", cell) for cell in cells], 1


def find_separator(lines: list[str], filename: str) -> str | None:
    """None for text whose commas are only commas."""
    sample = [line[:20_000] for line in lines if line.strip(" \t,;|")][:_SAMPLE]
    if not sample or _commas_are_in_ranges(sample):
        return None
    scores = {}
    for separator in NAMES:
        if any(separator in line for line in sample):
            try:
                scores[separator] = _score(sample, separator)
            except Refusal:
                continue
    best = max(scores, key=scores.__getitem__, default=None)
    if best and scores[best][0]:
        return best
    if best and scores[best][1] and not any(map(heads_a_row, sample[-2:])):
        return best
    # A single column, with quotation marks round whatever holds a comma.
    quoted = [line.strip() for line in sample if line.startswith('"')]
    if quoted and filename.lower().endswith((".csv", ".tsv")) and all(line.endswith('"') for line in quoted):
        return "\t"
    return best if best and scores[best][1] and all(line.endswith(best) for line in sample[-2:]) else None


def lone_row(line: str) -> str | None:
    """The separator, if the line is a range and its result, with no further row run on."""
    if not (match := re.match(r"([^,;|\t]{1,20})([,;|\t])", line)) or not spans_of(match[1]):
        return None
    rest = line[match.end() :]
    worded = re.search(r"[^\W\d]", rest)
    runs_on = re.search(r"[\s,;|]\d{1,4}+(?:[-–]\d|[,;|\t]|[.:)]? [A-ZА-Я])|^\d++[,;|\t]", rest)
    return match[2] if worded and (re.fullmatch(r'"[^"]*+"', rest) or not runs_on) else None


def _commas_are_in_ranges(sample: list[str]) -> bool:
    """As in `1,2 Rain` above `3,4 Fog`."""
    heads = [re.match(r"(\d{1,3}(?:, ?\d{1,3})*+)[.:]? ", line) for line in sample]
    spans = [span for head in heads if head for span in spans_of(head[1])]
    in_order = len(spans) > 1 and all(follows(a, b) for a, b in pairwise(spans))
    return (
        in_order
        and all(heads[2:])
        and not any(re.match(r"\d+[,;\t|] ?[^\d ]", line) for line in sample)
        and any(head and "," in head[1] for head in heads)
    )


def _score(sample: list[str], separator: str) -> tuple[int, bool]:
    """How many rows have a column of numbers or a header, and whether the rows are of one width."""
    rows = [[cell.strip() for cell in cells] for _, cells in split(sample, separator)]
    wide = [cells for cells in rows if sum(map(bool, cells)) > 1]
    plain = sum(map(_is_plain_row, rows))
    numbers = Counter(c for cells in wide for c, cell in enumerate(cells) if is_roll(cell) or weight_of(cell))
    count = max(numbers.values(), default=0)
    header = any(map(is_header, wide[:10])) and 2 * len(wide) > len(rows) - 5
    tight = separator in "\t|" or not any(separator + " " in line and '"' not in line for line in sample)
    leading = numbers[0] == count
    enough = count >= plain and (3 * count >= len(rows) or (count > 1 and leading and not plain))
    widths = {len(cells) for cells in rows[len(rows) // 3 :]}
    regular = len(rows) > 1 and len(widths) == 1 and widths != {1} and tight
    if count and enough and (leading or tight or header or len(widths) == 1):
        return count + 2 * header, regular
    return int(header and len(wide) > 1 and (tight or len(widths) == 1) and 2 * plain < len(rows)), regular


def _is_plain_row(cells: list[str]) -> bool:
    return bool(cells) and not is_roll(cells[0]) and heads_a_row(cells[0])
