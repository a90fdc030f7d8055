"""Helpers for English phrases, and for comparing what people type with a name."""

import re
from collections.abc import Iterable

_UMLAUTS = str.maketrans("äöü", "aou")
# Controls, lone surrogates, and the overrides that reverse the text after them.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def cleaned(text: str) -> str:
    return _UNSAFE.sub("", text)


def folded(text: str) -> str:
    """Normalise text for comparison by dropping case, spaces, punctuation and umlauts."""
    return re.sub(r"[\W_]", "", text.casefold().translate(_UMLAUTS))


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def percent(chance: float) -> str:
    """Format a chance, without ever rounding an uncertain one to 0% or 100%."""
    rounded = f"{chance:.0%}"
    if 0 < chance < 1:
        return {"0%": "under 1%", "100%": "over 99%"}.get(rounded, rounded)
    return rounded


def closest(typed: str, known: Iterable[str], most: int, cutoff: float = 0.6) -> list[str]:
    """The known words that resemble a mistyped one, with the likeliest first."""
    # rapidfuzz is slow to import, and is needed only after a mistake.
    from rapidfuzz import fuzz, process

    found = process.extract(typed, list(known), scorer=fuzz.ratio, limit=most, score_cutoff=100 * cutoff)
    return [word for word, _, _ in found]
