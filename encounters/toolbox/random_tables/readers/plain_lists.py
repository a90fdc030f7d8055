"""Lines without ranges: a plain list, a weighted list, or prose, which is refused."""

import re
from contextlib import suppress
from itertools import pairwise

from encounters.core.errors import Refusal
from encounters.toolbox.random_tables.readers.cells import die_in, role_of, weight_of, without_die
from encounters.toolbox.random_tables.readers.draft import ADVICE, Draft, Entry, NoTable, TextLine
from encounters.toolbox.random_tables.readers.table_dice import tidy, totals

_BULLET = re.compile(r"[-*+] (?:\[[ x]\] )?|[•·▪◦] ?")
_AMOUNT = r"\d{1,6}(?:[.,]\d{1,4})?"
_WEIGHT_FIRST = re.compile(rf"(?P<weight>{_AMOUNT} ?[%x×]):? (?:[-–—] )?(?P<text>.+)")
_WEIGHT_LAST = re.compile(rf"(?P<text>.+) \(?(?P<weight>{_AMOUNT} ?%|[x×] ?{_AMOUNT})\)?")
_CODE = re.compile(
    r"[{};]$|^[\w.\"-]{1,60} ?= ?\S|^(?:import|def|class|from|return) [\w.]+\b.*|^</?\w+[ >]|^#!"
)


def read_list(lines: list[TextLine], cells: bool) -> Draft:
    texts = [line.text for line in lines]
    bullets = [index for index, text in enumerate(texts) if _BULLET.match(text)]
    bulleted = len(bullets) > 1 and 2 * len(bullets) >= len(texts) - min(bullets[0], 4)
    start = bullets[0] if bulleted else _titles(lines)
    draft = Draft(title=without_die(texts[0].strip("#* ")) if start else "", dice=die_in(*texts[:start]))
    for line in lines[start:]:
        text, where = line.text, f"Line {line.number}"
        bullet = _BULLET.match(text) if bulleted else None
        if bulleted and not bullet and not line.apart and not text.startswith("#"):
            draft.entries[-1].text += f" {text}"
        elif (bulleted and not bullet) or text.startswith("# "):
            draft.warnings.append(f"{where} is not part of the list, so I skipped it.")
        else:
            draft.entries.append(Entry(where, text[bullet.end() :] if bullet else text))
    if len(draft.entries) < 2:
        raise NoTable(f"I found no table in that. {ADVICE}")
    weighed = _weigh(draft.entries)
    if bulleted or cells:
        return draft
    if not weighed and is_prose(texts[start:], sum(line.apart for line in lines[start:])):
        raise NoTable(f"That reads as running text, and not as a table. {ADVICE}")
    if 2 * sum(entry.text.endswith(".") for entry in draft.entries) > len(draft.entries):
        draft.warnings.append("The lines have no numbers, so I took each for one row, all equally likely.")
    return draft


def _titles(lines: list[TextLine]) -> int:
    """How many lines at the top are clearly titles or a header."""
    count = 0
    for index, text in enumerate(line.text for line in lines[:-2][:6]):
        set_apart = lines[index + 1].apart and not any(line.apart for line in lines[index + 2 :])
        marked = text.startswith("#") or text.endswith(":") or _names_die(text, len(lines) - index - 1)
        header = role_of(text) in ("result", "roll") and (index == count or text.lower().startswith("result"))
        if header or (marked and index == count) or (set_apart and index < 2 and len(lines) > 2 * index + 3):
            count = index + 1
    return count


def _names_die(text: str, rows: int) -> bool:
    """`d6 Weather` above six rows is a title, and `2d6 riflemen` above five is a result."""
    with suppress(Refusal):
        if die := die_in(text):
            return len(totals(tidy(die))) == rows or f"({die})".lower() in text.lower()
    return False


def _weigh(entries: list[Entry]) -> bool:
    for pattern in (_WEIGHT_FIRST, _WEIGHT_LAST):
        matches = [match for entry in entries if (match := pattern.fullmatch(entry.text))]
        if len(matches) == len(entries):
            for entry, match in zip(entries, matches, strict=True):
                entry.text, entry.weight = match["text"].rstrip(" :,-–—"), weight_of(match["weight"])
            return True
    return False


def is_prose(texts: list[str], empty_lines: int = 0) -> bool:
    wrapped = sum(len(a) > 45 and a[-1] not in ".!?" and b[0].islower() for a, b in pairwise(texts))
    sentences = sum(bool(re.search(r"[.!?] [^a-z]", text)) for text in texts)
    paragraphs = 2 * empty_lines >= len(texts) - 1
    spoken = sum(text[-1] in ".!?," for text in texts)
    letters = sum(any(map(str.isalnum, text[:20])) for text in texts)
    return (
        (5 * wrapped >= len(texts) and not all(text[0].islower() and "." not in text for text in texts))
        or ((paragraphs or len(texts) < 4) and 3 * sentences >= len(texts))
        or (len(texts) < 5 and 2 * spoken > len(texts) and max(text.count(" ") for text in texts) > 4)
        or 3 * sum(bool(_CODE.search(text)) for text in texts) > len(texts)
        or (2 * letters < len(texts) and max(map(len, texts)) > 8)
        or sum(map(len, texts)) > 500 * len(texts)
    )
