"""What a whole column of numbers means: ranges, highest rolls, weights, or two dice read as digits."""

from fractions import Fraction
from itertools import accumulate, pairwise

from encounters.core.errors import Refusal, quoted
from encounters.toolbox.random_tables.readers.cells import role_of, spans_of, undated
from encounters.toolbox.random_tables.readers.draft import ADVICE, Draft, Entry, Line, Span, first_few
from encounters.toolbox.random_tables.readers.table_dice import USUAL

SEVERAL = "The numbering starts again, so this may be several tables. If so, import each by itself."

_DICE = {(1, 2, 3, 4, 5, 6): "d66", tuple(range(10)): "d100"}


def follows(before: Span, after: Span) -> bool:
    """Whether `after` starts where `before` ends. On a d66, 21 follows 16; on a d10, 0 follows 9."""
    last, first = before.last, after.first
    jump = (last % 10 == 6 and last > 10 and first == last + 5) or (last % 100 == 66 and first == last + 45)
    return first == last + 1 or jump or (last in (9, 99) and after == (0, 0))


def consecutive(spans: list[Span]) -> bool:
    return all(follows(a, b) for a, b in pairwise(spans))


def recover_dates(draft: Draft, dated: dict[int, tuple[str, str]]) -> None:
    """Turns dates back into ranges. `dated` maps an entry's index to its cell's address and text."""
    entries, recovered = draft.entries, []
    for index, (place, cell) in dated.items():
        before = next((e.spans[-1] for e in entries[max(index - 3, 0) : index][::-1] if e.spans), None)
        after = entries[index + 1].spans[:1] if index + 1 < len(entries) else []
        fits = {
            span: (follows(before, span) if before else span.first <= 3)
            + sum(follows(span, a) for a in after)
            for span in undated(cell)
        }
        best = max(fits, key=fits.__getitem__)
        if not fits[best]:
            raise Refusal(
                f"{place} holds the date {quoted(cell)} where a range should be, and I cannot tell which "
                "range it was. Format the column as text and type the range again."
            )
        entries[index].spans = [best]
        recovered.append(f"{place} ({quoted(cell)}) as {best.low}–{best.high}")
    if recovered:
        draft.warnings.append(
            f"A spreadsheet had turned ranges into dates. I read: {first_few(recovered, 6)}."
        )


def settle_zero(entries: list[Entry]) -> None:
    """A lone 0 or 00 is the die's lowest face at the head of a table, and its highest anywhere else."""
    ranged = [entry for entry in entries if entry.spans]
    if len(ranged) < 2:
        return
    head = ranged[0].spans[0]
    if head in ((100, 100), (1000, 1000)) and ranged[1].spans[0].low == 1:
        ranged[0].spans[0] = Span(0, 0)
    top = max(span.last for entry in ranged for span in entry.spans)
    if ranged[-1].spans == [(0, 0)] and top in (9, 99, 999) and ranged[-2].spans[-1].last == top:
        ranged[-1].spans = [Span(top + 1, top + 1)]


def settle_upper_bounds(draft: Draft, stated: bool = False) -> None:
    """Reads numbers that leap up to a die's top face, such as 50, 90, 100, as each row's highest roll."""
    ranged = [entry for entry in draft.entries if entry.spans]
    spans = [Span(0, 0), *(span for entry in ranged for span in entry.spans)]
    if len(spans) != len(ranged) + 1 or any(b.low != b.high or b.first <= a.last for a, b in pairwise(spans)):
        return
    leaps = sum(not follows(a, b) for a, b in pairwise(spans))
    if stated or (leaps > max(1, len(ranged) / 2) and spans[-1].last in (*USUAL, 18, 1000)):
        for entry, (below, span) in zip(ranged, pairwise(spans), strict=True):
            entry.spans = [Span(below.last + 1 if below.last else None, span.last)]
        draft.warnings.append(
            "I read each number as the highest roll for its row. If it is not, give each row a range."
        )


def look_like_weights(entries: list[Entry]) -> bool:
    """Single numbers that repeat or jump about are more likely to be weights than rolls."""
    spans = [span for entry in entries for span in entry.spans]
    if len(spans) < 2 or any(span.low != span.high or span.first < 1 for span in spans):
        return False
    numbers = [span.first for span in spans]
    distinct = set(numbers)
    # Numbers that count up from 1 with a repeat or two are rolls with a typing mistake.
    counts_up = numbers == sorted(numbers) and max(distinct) == len(distinct) > 1
    if counts_up and 3 * len(distinct) >= 2 * len(numbers):
        return False
    if len(distinct) < 0.7 * len(numbers):
        return True
    dense = len(distinct) >= 0.7 * (max(distinct) - min(distinct) + 1)
    if numbers == sorted(numbers):
        return not dense and sum(numbers) == 100
    return not dense and not all(set(str(number)) <= set("123456") and number > 10 for number in numbers)


def restarts(spans: list[Span], least: int) -> list[int]:
    """The positions where the numbering begins again, with `least` consecutive rows on either side."""
    return [
        at
        for at in range(least, len(spans) - least + 1)
        if spans[at].first < spans[at - 1].first
        and (spans[at].first <= 3 or spans[at].first in (11, 111))
        and consecutive(spans[at - least : at])
        and consecutive(spans[at : at + least])
    ]


def starts_again(spans: list[Span]) -> bool:
    """Whether the numbering restarts and reuses numbers, as it would not if rows were only out of order."""
    lowest = list(accumulate((span.first for span in spans), min))
    return any(lowest[at - 1] <= spans[at].last for at in restarts(spans, 2))


def refuse_matrix(rows: list[list[str]]) -> None:
    """Refuses a grid in which several rows, or several columns, each count up from the same roll."""
    for lines, each in ((rows, "row"), (zip(*rows, strict=True), "column")):
        runs = [sorted((s for cell in line for s in spans_of(cell)), key=lambda s: s.first) for line in lines]
        ranged = [run for run in runs if len(run) > 1 and any(s.low != s.last for s in run)]
        starts = [run[0].low for run in ranged if consecutive(run)]
        if len(set(starts)) < len(starts):
            raise Refusal(
                f"That is a matrix of ranges, with a table in each {each}. Import each by itself. {ADVICE}"
            )


def as_weights(draft: Draft) -> None:
    if starts_again(draft.spans):
        draft.warnings.append(SEVERAL)
    for entry in draft.entries:
        if entry.spans:
            entry.weight, entry.spans = Fraction(entry.spans[0].first), []
    draft.warnings.append(
        "The numbers do not run in order, so I read them as weights: a row with 3 comes up three times "
        "as often as a row with 1. If they are not, give each row a range."
    )


def as_one_die(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """Rewrites a grid of tens and units as one column of rolls, with a warning. Others are unchanged."""
    for at, (number, top) in enumerate(lines[:-2][:20]):
        if spans_of(top[0]):
            break
        body, across = lines[at + 1 :], _are_rolls(top[1:])
        if across:
            columns, results = [column for column in range(1, len(top)) if top[column]], ["Result"]
            rows = [(n, row[0], top[column], [row[column]]) for n, row in body for column in columns]
        elif role_of(top[0]) == role_of(top[1]) == "roll":
            rows, results = [(n, row[0], row[1], row[2:]) for n, row in body], top[2:]
        else:
            continue
        tens = {face for row in rows for face in _digits(row[1])}
        units = {face for row in rows for face in _digits(row[2])}
        die = _DICE.get(tuple(sorted(units))) if tens == units else None
        if die and all(_digits(row[1]) and _digits(row[2]) for row in rows):
            joined = [
                (n, [f"{ten}{_digits(unit)[0]} to {ten}{_digits(unit)[-1]}", *texts])
                for n, first, unit, texts in rows
                for ten in _digits(first)
            ]
            said = f"I read this as a {die}: the first column gives the tens, and the other die the units."
            joined.sort(key=lambda line: line[1][0])
            return [*lines[:at], (number, [die, *results]), *joined], [said]
        if across and all(spans_of(row[0]) for _, row in body):
            return lines, ["The columns are numbered too. I roll for the row only, and show all its columns."]
    return lines, []


def _digits(cell: str) -> range:
    """The digits that a cell covers. The tens may be printed as 10, 20, 30."""
    spans = spans_of(cell[0] if len(cell) == 2 and cell[1] in "0xX" else cell)
    return range(spans[0].first, spans[0].last + 1) if len(spans) == 1 and spans[0].last < 10 else range(0)


def upright(lines: list[Line]) -> list[Line]:
    """Transposes a table that has its rolls along the top and its results beneath, as wargames often do."""
    for index, (number, cells) in enumerate(lines[:-1] if len(lines) <= 4 else []):
        below = [row for _, row in lines[index + 1 :]]
        rolls = (spans_of(cells[0]) or role_of(cells[0]) == "roll") and _are_rolls(cells[1:])
        if rolls and not any(spans_of(row[0]) for row in below):
            columns = zip(cells, *below, strict=True)
            return lines[:index] + [(number, list(column)) for column in columns if any(column)]
    return lines


def _are_rolls(cells: list[str]) -> bool:
    spans = [spans_of(cell) for cell in cells if cell]
    return len(spans) > 1 and all(spans) and all(follows(a[-1], b[0]) for a, b in pairwise(spans))
