"""Rows of cells, whether from CSV, a sheet or a Markdown table."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from openpyxl.utils import get_column_letter

from encounters.core.errors import Refusal, quoted
from encounters.toolbox.random_tables.readers.cells import (
    die_in,
    is_roll,
    role_of,
    spans_of,
    undated,
    weight_of,
    without_die,
)
from encounters.toolbox.random_tables.readers.draft import ADVICE, Draft, Entry, Line, Link, NoTable, clean
from encounters.toolbox.random_tables.readers.numbered_lines import JOINED, is_cut, read_lines
from encounters.toolbox.random_tables.readers.numbering import (
    as_one_die,
    as_weights,
    follows,
    look_like_weights,
    recover_dates,
    refuse_matrix,
    settle_upper_bounds,
    settle_zero,
    upright,
)
from encounters.toolbox.random_tables.writing import unguarded

_TITLE_ROWS, _SAMPLE = 20, 60
# A cell with a word in it can be shown alone, but `2`, `1d6` or `Yes` needs its column's heading.
_SPEAKS_FOR_ITSELF = re.compile(r"^(?!(?:yes|no|none)$).*[^\W\d]{2}", re.IGNORECASE | re.DOTALL)
# The roles of the columns that mark one of Umpire's own exports.
_EXPORTED = {"low", "high", "again"}
_YES = ("yes", "true", "1", "y")


@dataclass
class _Layout:
    """What each column holds. `roll` has a row's range, or its low end if `high` has the other."""

    header: list[str]
    roles: list[str]
    roll: int | None = None
    high: int | None = None
    weight: int | None = None
    texts: list[int] = field(default_factory=list)


def is_header(cells: list[str]) -> bool:
    roles = [role_of(cell) for cell in cells]
    # A row such as `1, 1d6, Wood` names a die, but is not a header.
    if any(map(is_roll, cells)) and ("roll" not in roles or is_roll(cells[0])):
        return False
    return sum(map(bool, cells)) > 1 and any(roles)


def read_grid(lines: list[Line], *, headed: bool = False, separator: str = "") -> Draft:
    """Set `headed` if the format marks the first row as a header."""
    lines = [line for line in lines if any(cell.strip() for cell in line[1])]
    lines = [(number, [cell and clean(cell) for cell in cells]) for number, cells in lines]
    used = {column for _, cells in lines for column, cell in enumerate(cells) if cell}
    if not used:
        raise NoTable(f"There is nothing in that. {ADVICE}")
    if len(used) == 1:
        texts = [(number, "".join(cells).replace("\n", " ")) for number, cells in lines]
        draft = read_lines(texts[headed:], cells=True)
        draft.dice = die_in(texts[0][1]) if headed else draft.dice
        return draft
    lines, two_dice = as_one_die(_padded(lines))
    lines = _padded(upright(_padded(lines)))
    start, header = _top(lines, headed)
    above, body = [cells for _, cells in lines[:start]], lines[start + bool(header) :]
    # A table copied from a book repeats its header on each page.
    body = [line for line in body if line[1] != header]
    draft = _settings(above)
    draft.warnings += two_dice
    layout = _layout(header, body, len(lines[0][1]))
    if not {"roll", "low", "weight"} & set(layout.roles):
        refuse_matrix([cells for _, cells in body[:_SAMPLE]])
    if layout.roll is not None and header:
        draft.dice = die_in(header[layout.roll]) or draft.dice
    draft.exact = set(layout.roles) >= _EXPORTED
    read = (layout.weight, *layout.texts)
    unread = [c for c, role in enumerate(layout.roles) if role in ("aside", "weight") and c not in read]
    if aside := [quoted(header[c]) for c in unread]:
        draft.warnings.append(f"I left out the column {', '.join(aside[:5])}.")
    totalled = len(body) > 2 and {"total", "sum"} & {cell.lower().rstrip(":") for cell in body[-1][1]}
    if totalled and layout.weight is not None:
        draft.warnings.append(f"Row {body.pop()[0]} is a total, so I left it out.")
    # In CSV, cells past the last column are usually a result whose commas were not quoted.
    _fill(draft, layout, body, ", " if separator == "," else " — ")
    return draft


def _padded(lines: list[Line]) -> list[Line]:
    width = max(len(cells) for _, cells in lines)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in lines]


def _top(lines: list[Line], headed: bool) -> tuple[int, list[str]]:
    """The position of the first row below any titles, and that row's cells if it is a header."""
    if headed:
        return 0, lines[0][1]
    head = [cells for _, cells in lines[:_TITLE_ROWS]]
    full = [index for index, cells in enumerate(head) if sum(map(bool, cells)) > 1]
    numbered = [i for i in full if any(is_roll(c) or weight_of(c) for c in head[i]) and not _setting(head[i])]
    # An unmistakable header wins, even if a title above it holds a number such as a date.
    for index in full:
        roles = {role_of(cell) for cell in head[index]}
        if "result" in roles and roles & {"roll", "low", "weight"} and not any(map(is_roll, head[index])):
            return index, head[index]
    first = next((i for i in numbered if not is_header(head[i])), None)
    before = [i for i in full if (first is None or i < first) and not _setting(head[i])]
    if named := [i for i in before if is_header(head[i])]:
        index = named[0] if first is None else named[-1]
        return index, head[index]
    if first is None:
        return 0, []
    if before:
        return before[-1], head[before[-1]]
    # Text in the results column with nothing to its left is not a title, but a row that lost its range.
    while first and not head[first - 1][next(c for c, cell in enumerate(head[first]) if cell)]:
        first -= 1
    return first, []


def _setting(cells: list[str]) -> str:
    key = cells[0].lower().rstrip(":")
    if key == "dice":
        return key if re.search(r"(?i)[dwк] ?[\d%]", cells[1]) and "result" not in cells[1].lower() else ""
    return key if key == "table" or (key in ("deck", "shared") and cells[1].lower() in (*_YES, "no")) else ""


def _settings(above: list[list[str]]) -> Draft:
    stated = {_setting(cells): unguarded(cells[1]) for cells in above}
    titles = [" ".join(filter(None, cells)) for cells in above if not _setting(cells)]
    return Draft(
        title=stated.get("table") or without_die(next(iter(titles), "")),
        dice=stated.get("dice") or die_in(*titles),
        deck=stated.get("deck", "").lower() in _YES,
        shared=stated.get("shared", "").lower() in _YES,
    )


def _layout(header: list[str], body: list[Line], width: int) -> _Layout:
    roles = [role_of(cell) for cell in header] or [""] * width
    columns = [[cells[c] for _, cells in body[:_SAMPLE] if cells[c]] for c in range(width)]
    numeric = [c for c, cells in enumerate(columns) if cells and 2 * sum(map(is_roll, cells)) >= len(cells)]
    layout = _Layout(header, roles)

    def named(*wanted: str) -> int | None:
        return next((c for role in wanted for c in numeric if roles[c] == role), None)

    layout.roll = named("roll", "low", "high")
    if layout.roll is None:
        layout.weight = next((c for c, cells in enumerate(columns) if _are_weights(cells, roles[c])), None)
        free = [c for c in numeric if roles[c] in ("", "index", "result")]
        spanning = [c for c in free if not all(map(str.isdecimal, columns[c]))]
        # A named column of numbers to the right of the results is more likely a cost or a count.
        first = next(c for c, cells in enumerate(columns) if cells) if any(columns) else 0
        leading = [c for c in free if c == first or not header or roles[c] == "index"]
        if layout.weight is None or (first in spanning):
            layout.roll, layout.weight = next(iter(spanning + leading), None), None
    if layout.roll is not None:
        layout.high = named("high") if roles[layout.roll] != "high" else None
        if layout.high is None and layout.roll + 1 in numeric and _are_ends(layout, body, layout.roll):
            layout.high = layout.roll + 1
    taken = (layout.roll, layout.high, layout.weight)
    own = ("links", "again") if set(roles) >= _EXPORTED else ()
    rest = [c for c in range(width) if c not in taken and roles[c] not in own]
    # A column headed Number is a row counter if it comes first. Later on, it is part of the result.
    counters = [c for c in rest if roles[c] == "index" and (c == 0 or c < (layout.roll or 0))]
    wanted = [c for c in rest if roles[c] not in ("aside", "weight") and c not in counters]
    wanted.sort(key=lambda c: roles[c] in ("note", "index"))
    # Tools such as pandas write an unnamed first column of row numbers.
    wanted = [c for c in wanted if not (header and not header[c] and c == 0 and c in numeric)]
    if not any(columns[c] for c in wanted):
        wanted, layout.roles = rest, ["" if role == "aside" else role for role in roles]
    layout.texts = wanted
    return layout


def _are_weights(cells: list[str], role: str) -> bool:
    weights = [cell for cell in cells if weight_of(cell) is not None]
    marked = not role and len(weights) == len(cells) and not all(map(spans_of, cells))
    return bool(weights) and (role == "weight" or marked)


def _are_ends(layout: _Layout, body: list[Line], column: int) -> bool:
    """Whether this column and the next hold the two ends of each range. Two different headings say no."""
    if layout.header and layout.header[column + 1] not in ("", layout.header[column]):
        return False
    pairs = [cells[column : column + 2] for _, cells in body[:_SAMPLE]]
    spans = [span[0] for low, high in pairs if (span := spans_of(f"{low}-{high}"))]
    return len(spans) > 1 and 2 * sum(follows(a, b) for a, b in pairwise(spans)) >= len(spans)


def _panels(layout: _Layout, body: list[Line]) -> list[_Layout]:
    """One layout for each part of a long table that is printed in two or more parts side by side."""
    if layout.roll is None or layout.high is not None:
        return [layout]
    starts = [layout.roll]
    for column in sorted(layout.texts):
        if column > starts[-1] + 1 and body and (head := spans_of(body[0][1][column])):
            before, own = ([s for _, cells in body for s in spans_of(cells[c])] for c in (starts[-1], column))
            label = layout.header[column] if layout.header else ""
            rolls = not label or label == layout.header[layout.roll] or layout.roles[column] == "roll"
            new = rolls and before and set(before).isdisjoint(own) and follows(before[-1], head[0])
            if new and column < max(layout.texts):
                starts.append(column)
    if len(starts) == 1:
        return [layout]
    return [
        replace(layout, roll=start, texts=[c for c in layout.texts if start < c < end])
        for start, end in pairwise([*starts, len(layout.roles)])
    ]


def _fill(draft: Draft, whole: _Layout, body: list[Line], joint: str) -> None:
    entries, dated = draft.entries, {}
    for layout in _panels(whole, body):
        for number, cells in body:
            entry = _entry(layout, number, cells, joint, draft.exact)
            roll = "" if layout.roll is None else cells[layout.roll]
            above = entries[-1].spans if entries else []
            # A spreadsheet may show a date as a five-digit count of days.
            leaps = entry.spans and entry.spans[0].first > 10_000 > (above[-1].last if above else 0)
            if layout.roll is not None and (not entry.spans or (leaps and not draft.exact)) and undated(roll):
                entry.spans = []
                dated[len(entries)] = f"Cell {get_column_letter(layout.roll + 1)}{number}", roll
            elif not entry.spans:
                alone, entry.text = not (roll and entry.text), f"{roll} {entry.text}".strip()
                if alone and entry.text and above and (not entries[-1].text or is_cut(entries[-1].text)):
                    if entries[-1].text:
                        draft.warnings.append(JOINED.format(entry.where))
                    entries[-1].text = f"{entries[-1].text} {entry.text}".strip()
                    continue
            if entry.text or roll:
                entries.append(entry)
    recover_dates(draft, dated)
    if not draft.exact:
        settle_zero(entries)
    if whole.roll is None:
        return
    # In `Rain,3`, `Fog,2`, `Snow,1` the numbers are weights: rolls on the right would be in rising order.
    spans = draft.spans
    on_the_right = whole.texts and whole.texts[0] < whole.roll
    single = all(span.low == span.high and span.first > 0 for span in spans)
    unordered = on_the_right and single and spans != sorted(spans)
    if not whole.roles[whole.roll] and not draft.dice and (unordered or look_like_weights(entries)):
        as_weights(draft)
    elif whole.high is None:
        settle_upper_bounds(draft, stated=whole.roles[whole.roll] == "high")


def _entry(layout: _Layout, number: int, cells: list[str], joint: str, exact: bool) -> Entry:
    entry = Entry(f"Row {number}", _text(layout, cells, joint))
    if layout.weight is not None:
        entry.weight = weight_of(cells[layout.weight])
    if layout.roll is not None:
        low, high = cells[layout.roll], "" if layout.high is None else cells[layout.high]
        low, high = (re.sub(r"\.0+$", "", end) if len(end) < 20 else end for end in (low, high))
        entry.spans = spans_of(f"{low} to {high}" if low and high else low or high)
    if exact:
        own = {role: cells[column] for column, role in enumerate(layout.roles)}
        entry.text = unguarded(entry.text)
        entry.links = [Link(name) for name in unguarded(own.get("links", "")).splitlines()]
        if own["again"]:
            if not (again := spans_of(own["again"])) or again[0].first < 0:
                raise Refusal(f"{entry.where} has {quoted(own['again'])} where a number of rolls should be.")
            entry.again, entry.exact = again[0].first, True
    return entry


def _text(layout: _Layout, cells: list[str], joint: str) -> str:
    text = ""
    for column in layout.texts:
        if not (cell := cells[column]):
            continue
        label = layout.header[column] if layout.header else ""
        if not label:
            text += joint + cell if text else cell
        elif not text and column == layout.texts[0] and _SPEAKS_FOR_ITSELF.search(cell):
            text = cell
        else:
            part = cell if layout.roles[column] == "result" else f"{label[:80]}: {cell}"
            text = f"{text} — {part}" if text else part
    return text
