"""A table pasted as one line, since a slash command's options cannot hold line breaks."""

import re
from dataclasses import dataclass
from itertools import pairwise

from encounters.core.errors import Refusal, quoted
from encounters.toolbox.random_tables.readers.cells import DASHES, RANGE, die_in, spans_of, without_die
from encounters.toolbox.random_tables.readers.draft import ADVICE, Draft, Entry, NoTable, Span, one_line
from encounters.toolbox.random_tables.readers.numbered_lines import read_lines
from encounters.toolbox.random_tables.readers.numbering import (
    consecutive,
    follows,
    settle_upper_bounds,
    settle_zero,
)
from encounters.toolbox.random_tables.readers.table_dice import USUAL

_NUMBERS = re.compile(
    rf"(?<![^ ;|,])[(\[]?(?!over|under|up to|above|below|less|more)({RANGE})"
    rf"(?:([.:)\]=](?!\d)|[,;|](?!\d)|:| [{DASHES}:=|](?= )) ?| )(?=\S)",
    re.IGNORECASE,
)
# After one of these, a number is part of the sentence.
_LEADS_ON = re.compile(
    r"\b(?:a|an|and|or|of|for|with|within|in|on|at|by|to|from|the|than|plus|minus|after|every|all|about|"
    r"lose|loses|gain|gains|take|takes|add|roll|turn|level|has|have|are|is|but|x)$|[+×:]$",
    re.IGNORECASE,
)
_AHEAD = 60
_TOP_FACES = (*USUAL, 18, 66)


@dataclass
class _Mark:
    """A number in the line that may begin a row, with the evidence for and against."""

    start: int
    end: int
    span: Span
    capital: bool
    small: bool
    """Whether a lower-case word follows."""
    divided: bool
    """Whether a semicolon or a bar comes before."""
    punctuated: bool
    in_sentence: bool

    @property
    def spanning(self) -> bool:
        return self.span.low != self.span.high

    @property
    def strength(self) -> int:
        return 4 * self.divided + 2 * (self.punctuated + self.spanning) + self.capital - self.small


def read_single_line(line: str) -> Draft:
    line = one_line(line)
    marks = _marks(line)
    first = next((i for i, mark in enumerate(marks[:5]) if _begins(mark, line)), None)
    pieces = [piece.strip() for piece in re.split(r"[;|]", line) if piece.strip()]
    if first is None:
        return _list(line, pieces)
    marks = marks[first:]
    # Numbers that count nothing up, as in `3 tanks; 2 guns; a sniper`, belong to the items of a list.
    counts_up = any(follows(a.span, b.span) for a, b in pairwise(marks))
    counts_up = counts_up and (marks[0].span.first <= 2 or not marks[0].small)
    if len(pieces) > 1 and not counts_up and not any(mark.spanning for mark in marks):
        return _list(line, pieces)
    title = line[: marks[0].start]
    draft = Draft(title=without_die(title.strip(" ;|")), dice=die_in(title))
    rows = _rows(line, marks)
    if len(rows) == 1 and (not _stands_alone(line, rows[0]) or (title and not draft.dice)):
        return _list(line, pieces)
    for number, (mark, end) in enumerate(zip(rows, [*(m.start for m in rows[1:]), None], strict=True), 1):
        draft.entries.append(Entry(f"Row {number}", line[mark.end : end].strip(" ;|,/"), [mark.span]))
    settle_zero(draft.entries)
    settle_upper_bounds(draft)
    return draft


def _stands_alone(line: str, mark: _Mark) -> bool:
    """Whether the whole line is one row: true of `1 Roll again`, but not of `1 Tiger, Sniper`."""
    more = r"[;|•·]| / |,|\d" if mark.small else r"[;|•·]| / |, ?[^a-z ]|\d [A-Z]"
    return mark.spanning or (mark.span.first == 1 and not re.search(more, line[mark.end :]))


def _marks(line: str) -> list[_Mark]:
    marks = []
    for match in _NUMBERS.finditer(line):
        if spans := spans_of(match[1]):
            before, letter = line[max(match.start() - 12, 0) : match.start()].rstrip(), line[match.end()]
            marks.append(
                _Mark(
                    *match.span(),
                    spans[0],
                    capital=letter.isupper(),
                    small=letter.islower() and not re.match(r"d\d", line[match.end() : match.end() + 2]),
                    divided=before.endswith((";", "|")),
                    punctuated=bool(match[2]) and match[2] not in ",;",
                    in_sentence=bool(_LEADS_ON.search(before)),
                )
            )
    return marks


def _begins(mark: _Mark, line: str) -> bool:
    titled = mark.start > 0 and not die_in(line[: mark.start])
    if titled and (mark.start > 120 or (mark.small and not mark.spanning)):
        return False
    lowest_roll = mark.span.first in (0, 1, 2, 3, 11, 111)
    return mark.spanning or lowest_roll or (mark.start == 0 and mark.span.first < 100)


def _list(line: str, pieces: list[str]) -> Draft:
    if len(pieces) < 2:
        pieces = [piece.strip() for piece in re.split(r",| / | [•·] ", line)]
        if len(pieces) < 2 or any(len(piece.split()) > 4 or piece.endswith(".") for piece in pieces):
            raise NoTable(f"I cannot tell where one row ends and the next begins. {ADVICE}")
    titled = re.fullmatch(r"([^:]{1,80}:) (.+)", pieces[0])
    if titled and not any(":" in piece for piece in pieces[1:]):
        pieces[:1] = titled.groups()
    return read_lines(list(enumerate(pieces, 1)))


def _rows(line: str, marks: list[_Mark]) -> list[_Mark]:
    rows, at = [marks[0]], 0
    # Where semicolons divide the rows, every row follows one.
    divided = [mark for mark in marks[1:] if mark.divided]
    chain = [marks[0], *divided]
    if divided and consecutive([mark.span for mark in chain]):
        tail = [m for m in marks if m.start > chain[-1].end and not m.small and not m.in_sentence]
        if not any(follows(chain[-1].span, mark.span) and mark.spanning for mark in tail):
            return chain
    while (step := _next(line, marks, at)) is not None:
        rows.append(marks[step])
        at = step
    # In `4-6 Fog lasting 7 turns`, no later row shows whether 7 begins one, unless it is a die's top face.
    doubtful = len(rows) > 1 and rows[-1].strength < 0 and rows[-1].span.last not in _TOP_FACES
    if doubtful and (rows[-2].span.last in _TOP_FACES[3:] or not rows[0].small):
        raise _unsure(line, rows[-1])
    return rows


def _next(line: str, marks: list[_Mark], at: int) -> int | None:
    """The position of the mark that begins the row after the one at `at`, if there is one."""
    row = marks[at]
    # A number straight after a range begins its result.
    ahead = [i for i in range(at + 1, min(at + _AHEAD, len(marks))) if marks[i].start > row.end]
    free = [i for i in ahead if not marks[i].in_sentence]
    fitting = [i for i in ahead if follows(row.span, marks[i].span) and (i in free or marks[i].strength > 0)]
    stray = [i for i in free if marks[i].divided or (marks[i].spanning and not marks[i].small)]
    if not fitting:
        return _after_gap(line, marks, row, free, stray)
    best = marks[fitting[0]]
    after = next((i for i in ahead if marks[i].start > best.end and follows(best.span, marks[i].span)), None)
    rivals = [i for i in fitting if (after is None or i < after) and marks[i].start != best.end]
    rivals.sort(key=lambda i: (marks[i].in_sentence, -marks[i].strength))
    chosen = marks[rivals[0]]
    if any(marks[i].strength == chosen.strength and not marks[i].in_sentence for i in rivals[1:]):
        raise _unsure(line, chosen)
    if stray and stray[0] < rivals[0] and not marks[stray[0]].small and stray[0] not in fitting:
        if marks[stray[0]].divided:
            return stray[0]
        raise _unsure(line, marks[stray[0]])
    return rivals[0]


def _after_gap(line: str, marks: list[_Mark], row: _Mark, free: list[int], stray: list[int]) -> int | None:
    for index in free:
        mark = marks[index]
        later = mark.span.last > row.span.last
        if (index in stray and (later or not mark.small)) or (later and mark.punctuated and row.punctuated):
            return index
        near = row.span.last <= mark.span.first <= row.span.last + 3 or mark.spanning
        if near and (mark.capital or (row.small and later)):
            raise _unsure(line, mark)
    return None


def _unsure(line: str, mark: _Mark) -> Refusal:
    return Refusal(
        f"I cannot tell whether a new row begins at {quoted(line[mark.start : mark.start + 60], 25)}. "
        "Put a semicolon between the rows, as in: 1-3 Rain; 4-5 Fog; 6 Snow."
    )
