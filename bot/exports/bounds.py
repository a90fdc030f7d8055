"""Limits on any JSON from outside, whatever its fields, applied before a model is built from it."""

from typing import Any

from bot.replies.markup import cleaned
from encounters.errors import quoted

MOST_VALUES, MOST_DEPTH, GREATEST = 20_000, 12, 10**9
# Characters, by the field's name. Only a `text` may have several lines.
LONGEST = {"text": 50_000, "line": 5_000, "name": 100, "actor_name": 100, "title": 100}
LONGEST_OTHER = 1_000


def out_of_bounds(part: Any) -> str | None:
    """What is wrong with a state or a journal entry, if anything."""
    waiting: list[tuple[str, Any, int]] = [("value", part, 0)]
    values = 0
    while waiting:
        field, value, depth = waiting.pop()
        if isinstance(value, str):
            if fault := _text_fault(field, value):
                return fault
        elif isinstance(value, dict | list):
            values += len(value)
            if depth > MOST_DEPTH or values > MOST_VALUES:
                return "it is nested too deeply" if depth > MOST_DEPTH else "it holds too many values"
            if isinstance(value, list):
                waiting += [(field, item, depth + 1) for item in value]
            elif fault := next(filter(None, (_text_fault("key", key) for key in value)), None):
                return fault
            else:
                waiting += [(key, item, depth + 1) for key, item in value.items()]
        elif value is not None and not abs(value) <= GREATEST:
            return f"the number in {quoted(field)} is too large"
    return None


def _text_fault(field: str, text: str) -> str | None:
    if len(text) > LONGEST.get(field, LONGEST_OTHER):
        return f"a {quoted(field)} is too long"
    if not text.isprintable() and (cleaned(text) != text or (field != "text" and "\n" in text)):
        return f"a {quoted(field)} holds control characters"
    return None
