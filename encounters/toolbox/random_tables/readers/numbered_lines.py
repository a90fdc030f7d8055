"""Text with a row to a line, as typed or as copied from a book."""

import re
from itertools import pairwise

from encounters.core.errors import Refusal, quoted
from encounters.toolbox.random_tables.readers.cells import (
    DASHES,
    RANGE,
    die_in,
    role_of,
    spans_of,
    undated,
    without_die,
)
from encounters.toolbox.random_tables.readers.draft import (
    ADVICE,
    Draft,
    Entry,
    NoTable,
    Span,
    TextLine,
    one_line,
)
from encounters.toolbox.random_tables.readers.numbering import (
    as_weights,
    consecutive,
    follows,
    look_like_weights,
    settle_upper_bounds,
    settle_zero,
)
from encounters.toolbox.random_tables.readers.plain_lists import read_list

_HEAD = re.compile(
    rf"(?:[-*•·▪] )?[*(\[#]{{0,2}}(?P<range>{RANGE}(?:(?:, ?|/| or )\d{{1,3}}(?![^ ,:./]))*)"
    rf"(?P<mark>[*)\]]{{0,2}}(?:[.,](?!\d)|[:)|=;]"
    rf"| ?(?:[-=]>|→|[{DASHES}](?= |$)|[–—](?!\d))| [:|=](?= ))?\**)"
    r"(?P<text>.*)",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*~+|:` ]{3,}|```\w*")
_UNFINISHED = re.compile(r"(?:[,:;(&-]|\b(?:and|or|the|a|an|of|to|in|on|at|for|with|from|by))$")
_LONG_LINE = 35
JOINED = "{} has no range, and I read it as the end of the row above."


def head_of(text: str) -> tuple[list[Span], str]:
    """The range that a line begins with, and what follows it."""
    if not (match := _HEAD.match(text)):
        return [], text
    numbers, mark, rest = match.group("range", "mark", "text")
    if rest[:1].strip() and not mark and not re.match(r"[A-ZА-Я][a-zа-я]{2}", rest):
        # In `1 - 2d6 riflemen` the dash is punctuation.
        if spaced := re.match(rf"(\d{{1,4}}(?:[{DASHES}]\d{{1,4}})?) [{DASHES}] (.*)", text):
            return spans_of(spaced[1]), spaced[2]
        return [], text
    return spans_of(numbers), rest.strip()


def heads_a_row(text: str) -> bool:
    spans, rest = head_of(one_line(text[:200]))
    return bool(spans and rest)


def read_lines(numbered: list[tuple[int, str]], *, cells: bool = False) -> Draft:
    """Set `cells` if each line came from a spreadsheet cell, so that they are never refused as prose."""
    lines, apart = [], False
    for number, raw in numbered:
        text = one_line(raw)
        if text and not _RULE.fullmatch(text):
            lines.append(TextLine(number, text, raw[0].isspace(), apart, *head_of(text)))
        apart = not text
    if not any(line.spans for line in lines):
        _refuse_perchance(lines)
    _dashes_as_punctuation(lines)
    recovered = _undate(lines)
    if not _is_numbered(lines):
        draft = read_list(lines, cells)
        if all(line.spans for line in lines) and not any(entry.weight for entry in draft.entries):
            draft.warnings.append("The numbers do not run in order, so I kept them as part of the results.")
        return draft
    start = _first_row(lines)
    titles = [line.text for line in lines[:start]]
    title = without_die(titles[0].strip("#* ")) if titles else ""
    draft = Draft(title=title, dice=die_in(*titles[-1:], *titles), warnings=recovered)
    # A table copied from a book repeats its titles on each page.
    body = [line for line in lines[start:] if line.text not in titles]
    if not any(line.spans for line in body):
        raise NoTable(f"That is a title with no rows beneath it. {ADVICE}")
    _unnumber_wrapped_lines(draft, body)
    _gather(draft, body)
    _side_by_side(draft)
    settle_zero(draft.entries)
    headed_weight = titles and role_of(titles[-1].split()[0]) == "weight"
    if headed_weight or (not draft.dice and look_like_weights(draft.entries)):
        as_weights(draft)
    settle_upper_bounds(draft)
    return draft


def _refuse_perchance(lines: list[TextLine]) -> None:
    """The Perchance generator indents a list beneath a one-word name, and writes a weight as `^5`."""
    names = [a for a, b in pairwise(lines) if a.text.isidentifier() and not a.indented and b.indented]
    nested = names and not any(re.match(r"[-*+•] ", line.text) for line in lines)
    if nested or any(re.search(r"[^\d^]\^[\d./]+$", line.text) for line in lines):
        raise Refusal(
            "That looks like a Perchance list, which I do not read. Give one result to a line, "
            "with no indent and any weight first, as in: 5x Rubble."
        )


def _undate(lines: list[TextLine]) -> list[str]:
    """Reads `2-Jan Rain` as `1-2 Rain` if that makes the ranges consecutive, and returns any warning."""
    dated = {}
    for index, line in enumerate(lines):
        word, _, rest = line.text.partition(" ")
        if not line.spans and len(word) < 12 and (spans := undated(word)):
            dated[index] = spans[:1], rest
    heads = [
        dated[i][0] if i in dated else line.spans for i, line in enumerate(lines) if i in dated or line.spans
    ]
    chained = [follows(a[-1], b[0]) for a, b in pairwise(heads)]
    if not dated or not chained or 2 * sum(chained) < len(chained):
        return []
    for index, head in dated.items():
        lines[index].spans, lines[index].rest = head
    numbers = ", ".join(str(lines[index].number) for index in list(dated)[:6])
    return [f"A spreadsheet had turned ranges into dates, and I turned them back. Check line {numbers}."]


def _dashes_as_punctuation(lines: list[TextLine]) -> None:
    """If every row begins like `1 - `, `2 - `, then `2 - 3 tanks` is row 2, and not the range 2-3."""
    headed = [line for line in lines if line.spans]
    spaced = [match for line in headed if (match := re.match(rf"(\d{{1,4}}) [{DASHES}] (.+)", line.text))]
    numbers = [spans_of(match[1])[0] for match in spaced]
    if len(spaced) < max(2, len(headed)) or not consecutive(numbers):
        return
    # In `1 - 1 Rain` above `2 - 6 Fog` the dashes do make ranges: every row has one, and they join up.
    if all(re.match(r"\d+ [^a-zа-я]", m[2]) for m in spaced) and consecutive([h.spans[0] for h in headed]):
        return
    for line, number, match in zip(headed, numbers, spaced, strict=True):
        line.spans, line.rest = [number], match[2]


def _is_numbered(lines: list[TextLine]) -> bool:
    """Whether the leading numbers are rolls. A plain list may also have a line such as `3 tanks`."""
    heads = [line for line in lines if line.spans]
    if not heads:
        return False
    chained = sum(follows(a.spans[-1], b.spans[0]) for a, b in pairwise(heads))
    spanning = sum(line.spans[0].low != line.spans[0].high for line in heads)
    marked = sum(not line.rest[:1].islower() for line in heads)
    if not spanning and not marked and chained + 1 < len(heads):
        # A number typed twice, or left out, does not undo the numbering.
        steps = [b.spans[0].first - a.spans[-1].last for a, b in pairwise(heads)]
        rising = chained > 0 and heads[0].spans[0].first <= 2 and all(0 <= step <= 2 for step in steps)
        return 3 * chained >= 2 * len(heads) or (rising and len(heads) >= len(lines) - 2)
    if len(heads) == 1:
        return len(lines) <= 3 and (heads[0].spans[0].first == 1) and (spanning > 0 or len(lines) == 1)
    in_order = chained and heads[0].spans[0].first <= 11 and (marked or spanning)
    return bool(in_order or spanning > 1 or 4 * len(heads) >= 3 * (len(lines) - (not lines[0].spans)))


def _first_row(lines: list[TextLine]) -> int:
    """Skips a title that begins with a number, such as `1944 Encounters` or `100 things to find`."""
    heads = [index for index, line in enumerate(lines) if line.spans]
    top, *below = (lines[index].spans[0] for index in heads[:3])
    single = top.low == top.high and not lines[heads[0]].text.startswith("00")
    counts_from_start = len(below) == 2 and below[0].first < min(4, top.first) and consecutive(below)
    return heads[1] if below and (top.first >= 1000 or (single and counts_from_start)) else heads[0]


def _unnumber_wrapped_lines(draft: Draft, lines: list[TextLine]) -> None:
    """In `1-3 You meet` above `2 riflemen`, the second line only happens to begin with a number."""
    heads = [line for line in lines if line.spans]
    ranges_stand_alone = 3 * sum(not line.rest for line in heads) > len(heads)
    complete = consecutive(sorted((line.spans[0] for line in heads), key=lambda span: span.first))
    row = heads[0]
    for at, line in enumerate(heads[1:], 2):
        end, span = row.spans[-1], line.spans[0]
        resumed = any(follows(end, later.spans[0]) for later in heads[at : at + 1])
        out_of_place, page_number = resumed or not follows(end, span), resumed and not line.rest
        mid_sentence = line.rest[:1].islower() and not row.rest[:1].islower() and line.spans != row.spans
        is_result = ranges_stand_alone and line.rest and not row.rest and line.number == row.number + 1
        if page_number or is_result:
            line.spans = []
        elif out_of_place and mid_sentence and not complete and (span.low == span.high or is_cut(row.text)):
            line.spans = []
            draft.warnings.append(
                f"Line {line.number} ({quoted(line.text)}) begins with a number, "
                "but I read it as the end of the row above."
            )
        else:
            row = line


def _gather(draft: Draft, lines: list[TextLine]) -> None:
    """Joins each wrapped line to its row. Any other line without a range is later skipped, with a warning."""
    row, head = None, lines[0]
    for before, line in pairwise([head, *lines]):
        where = f"Line {line.number}"
        mid_sentence = line.text[0].islower() or line.text[0] == "(" or all(head_of(line.text))
        set_beneath = not head.rest or (line.indented and not head.indented)
        surely = is_cut(before.text) or (not line.apart and (mid_sentence or set_beneath))
        maybe = mid_sentence or (len(before.text) >= _LONG_LINE and not line.apart and line.text[0] != "#")
        if line.spans:
            row, head = Entry(where, line.rest, line.spans), line
            draft.entries.append(row)
        elif row and (surely or maybe or not row.text):
            if row.text and not surely:
                draft.warnings.append(JOINED.format(f"{where} ({quoted(line.text)})"))
            row.text = _joined(row.text, line.text)
        else:
            row = None
            draft.entries.append(Entry(where, line.text))


def _joined(text: str, more: str) -> str:
    """A word that was hyphenated at the end of a line is made whole again."""
    if re.search(r"[^\W\d]-$", text[-2:]):
        return (text[:-1] if more[0].islower() else text) + more
    return f"{text} {more}".strip()


def is_cut(text: str) -> bool:
    """Whether the text stops in the middle of a phrase."""
    return bool(_UNFINISHED.search(text.rstrip()[-10:]))


def _side_by_side(draft: Draft) -> None:
    """Splits lines that were copied across two printed columns: `1 Rain 4 Fog` above `2 Mud 5 Snow`."""
    rows = [entry for entry in draft.entries if entry.spans]
    last, found = rows[-1].spans[-1], []
    for row in rows:
        matches = re.finditer(rf"(?<=\S )({RANGE})[.:)]? (?=[^a-zа-я])", row.text[:4000])
        match = next((m for m in matches if (s := spans_of(m[1])) and follows(last, s[0])), None)
        if not match:
            break
        last = spans_of(match[1])[0]
        found.append((row, match, last))
    if len(found) < max(2, len(rows) - 1):
        return
    if any(is_cut(row.text[: match.start()]) for row, match, _ in found):
        raise Refusal(
            f"I cannot tell whether {quoted(found[0][0].text)} holds one row or two. "
            "Put each row on a line of its own, or save the table as CSV."
        )
    for row, match, span in found:
        draft.entries.append(Entry(row.where, row.text[match.end() :], [span]))
        row.text = row.text[: match.start()]
    draft.warnings.append("I read each line as two rows, printed side by side.")
