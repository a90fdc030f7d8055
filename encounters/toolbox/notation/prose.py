"""Finding dice inside ordinary text, such as a random table's `2d6 riflemen`."""

import re
from contextlib import suppress
from dataclasses import dataclass

from encounters.core.errors import Refusal
from encounters.toolbox.notation.parser import LONGEST, parse
from encounters.toolbox.notation.tree import Expression, plain

_DICE = r"[0-9]*+d(?:[0-9]++|%)(?:k[hl][0-9]*+)?+(?:(?:[<>]=?|[=≥≤])[0-9]++)?+"
_OPERAND = rf"\({{0,8}}(?:{_DICE}|[0-9]++)\){{0,8}}"
# An expression never spans lines, because a dash on the next line begins a list.
_GAP = r"[^\S\r\n]{0,3}"
# A unit may follow at once, as in `2d4+2HP`. The notation in `4d6dl` and the calibre `88mm` are not units.
_UNIT = r"(?!(?:d[lh]|k[hl]?|r[or]|c[sf]|ie|adv|dis|mm|pdr|st|nd|rd|th)\b)(?:m|[a-z]{2,})\b"
_RUN = re.compile(
    rf"(?<![\w/])(?<![0-9][.,])(?<![a-z]-(?=[0-9]++(?!d)))"
    rf"{_OPERAND}(?:{_GAP}[-+x*]{_GAP}{_OPERAND}){{0,{LONGEST // 2}}}(?:(?!\w)|(?={_UNIT}))"
)
# Rolling only the beginning of `2d6/2` or `1d6x1.5` would give a wrong number.
_UNSUPPORTED = re.compile(rf"{_GAP}[/÷^]{_GAP}[0-9]|[.,][0-9]++(?!d)|[-+*][0-9]|![0-9<>]")
# In `Turn 3 - 1d6 men` and `1-2 - 1d6 men` the dash is punctuation.
_HEADING = re.compile(r"[0-9]+(?:-[0-9]+)?\s+-\s+")

_NEAR = 24
_BARE = re.compile(r"D([0-9]+)")
_GRID_ROWS = 8
_TOLD_TO_ROLL = re.compile(r"\b(?:roll|throw)s?(?: an?| one)? $", re.IGNORECASE)
_PLACE_BEFORE = re.compile(
    r"(?:\b(?:in|into|at|to|from|on|near|towards?|via|through|enters?|holds?|section|sector|square|hex|grid)"
    r"|\b[A-Z][0-9]+(?:,| and| or)) $",
    re.IGNORECASE,
)
_COUNTS_SOMETHING = re.compile(r"""["”]| (?!(?:is|was|has|and|or|to|now|becomes|burns|collapses)\b)\w""")


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    expression: Expression


def dice_in(text: str) -> list[Found]:
    """Every expression that can be rolled, in order. It never refuses: the rest is left as text."""
    # In prose an em dash is never a minus.
    searched = plain(text.replace("—", "|"))
    found = []
    for match in _RUN.finditer(searched):
        start, end = match.span()
        if heading := _HEADING.match(searched, start, end):
            start = heading.end()
        if "d" in match[0] and not _UNSUPPORTED.match(searched, end):
            start, end = _without_prose_brackets(searched, start, end)
            with suppress(Refusal):
                found.append(Found(start, end, parse(searched[start:end])))
    return [each for each in found if not _is_place(text, each)]


def _without_prose_brackets(text: str, start: int, end: int) -> tuple[int, int]:
    unclosed = text.count("(", start, end) - text.count(")", start, end)
    while unclosed > 0 and text[start] == "(":
        start, unclosed = start + 1, unclosed - 1
    while unclosed < 0 and text[end - 1] == ")":
        end, unclosed = end - 1, unclosed + 1
    if re.fullmatch(r"\([^()]*\)", text[start:end]):
        return start + 1, end - 1
    return start, end


def told_to_roll(text: str, found: Found) -> bool:
    return bool(_TOLD_TO_ROLL.search(text, max(0, found.start - _NEAR), found.start))


def _is_place(text: str, found: Found) -> bool:
    """`D4` is a square on a map, but wargames also write `D6 riflemen`."""
    bare = _BARE.fullmatch(text, found.start, found.end)
    if not bare or told_to_roll(text, found):
        return False
    if _PLACE_BEFORE.search(text, max(0, found.start - _NEAR), found.start):
        return True
    sides = int(bare[1])
    return sides <= _GRID_ROWS and not (sides in (3, 6) and _COUNTS_SOMETHING.match(text, found.end))
