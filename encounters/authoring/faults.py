"""What is wrong with a file, in plain words, and where."""

import re
from collections.abc import Container, Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from encounters.authoring.schema import fields_at
from encounters.authoring.syntax import Document, Path, Source, parts_of
from encounters.core.errors import Refusal, quoted
from encounters.core.words import closest
from encounters.scenario.soundness import LARGEST_NUMBER, LONGEST_TEXT, MOST_ITEMS, FieldError, has_controls

MOST_FAULTS = 8
NEEDS_QUOTES = "this must be text; put quotes round it"
Fault = tuple[Path, str]

_CAUSES = {
    "string_type": NEEDS_QUOTES,
    "string_too_short": "this is empty; write something, or leave the field out",
    "string_too_long": "this is longer than {max_length} characters; shorten it",
    "too_short": "this needs {min_length} or more items",
    "too_long": "this has more than {max_length} items",
    "greater_than_equal": "{given} is less than {ge}, the least",
    "less_than_equal": "{given} is more than {le}, the most",
    **dict.fromkeys(("literal_error", "enum"), "{given} will not do; give {expected}"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "{given} is not a whole number"),
    **dict.fromkeys(("float_type", "float_parsing"), "{given} is not a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "{given} will not do; give true or false"),
    **dict.fromkeys(("tuple_type", "list_type"), "this must be a list, like [one, two]"),
    **dict.fromkeys(("dict_type", "model_type"), "this must be a set of fields, like {{name: value}}"),
}
_PATTERNS = {
    "^[A-F]": "{given} is no section; give a letter from A to F and a digit up to 8, like B4",
    "^[a-z][a-z0-9_]": "{given} is no id; give up to 32 small letters, digits and _, a letter first",
    "^[a-z][a-z0-9]": "{given} is no unit's id; give up to 16 small letters and digits, a letter first",
}
# How to mend the faults that the scenario's own checks find, by a phrase of each.
_REMEDIES = {
    "no section called (": "add a line like “start: A1” or “objective: B3”",
    "no section called": "name one of those in sections. An objective must be outdoors, and have a suit",
    "no unit called": "give the id under which a unit stands in force.units",
    "no data line called": "give its numbers in battle.lines, like {rate_of_fire: 2, anti_infantry: 0}",
    "no source called": "add it to sources, or give umpire",
    "no table called": "give the id of one of the tables",
    "no way leads": "add a way to it, like {between: [A1, A2]}",
    ": a gap at": "the rolls must cover every face of the die, in order",
    ": an overlap at": "each face of the die must be in only one roll",
    "a gap: nothing for": "give all four suits, or take the field out of replaces",
    "two scenes share a key": "give each scene an id of its own",
    "needs at": "give its centre, like [0.5, 1.5]",
}
# Pydantic adds these to an error's path for a union's members and a dict's keys. They are not fields.
_NO_FIELD = re.compile(r"Place|Renamed|RosterLine|str|int|\[key\]|tuple\[.*|function-.*")
# These fields hold text. A year in one should be told that it needs quotes, not that it is too large.
_TEXTS = ("name", "title", "setting", "summary", "text", "label", "hint", "vehicle", "prize", "deadline")
_REVERSING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def refusal(source: Source, faults: list[Fault]) -> Refusal:
    lines = list(dict.fromkeys(str(source.refusal(path, cause)) for path, cause in faults))
    more = [f"And {len(lines) - MOST_FAULTS} more."] if len(lines) > MOST_FAULTS else []
    return Refusal("\n".join(lines[:MOST_FAULTS] + more))


def with_quotes(value: Any, paths: Container[Path], path: Path = ()) -> Any:
    """The document as it would be read if the numbers at these paths had quotes round them."""
    if isinstance(value, dict):
        return {key: with_quotes(part, paths, (*path, key)) for key, part in value.items()}
    if isinstance(value, list):
        return [with_quotes(part, paths, (*path, n)) for n, part in enumerate(value)]
    return str(value) if path in paths and isinstance(value, int | float) else value


def over_limits(source: Source) -> Iterator[Fault]:
    """Checks the limits on length, size and characters that apply to every field."""
    for path, part in parts_of(source.document):
        if path and _is_unfit_to_show(str(path[-1])):
            yield path[:-1], "a field's name holds a control character"
            return
        if isinstance(part, str) and len(part) > LONGEST_TEXT:
            yield path, f"this is longer than {LONGEST_TEXT} characters"
        elif isinstance(part, str) and _is_unfit_to_show(part):
            yield path, "this holds a control character"
        elif isinstance(part, int) and abs(part) > LARGEST_NUMBER and path[-1] not in _TEXTS:
            yield path, f"no number may be larger than {LARGEST_NUMBER}"
        elif isinstance(part, dict | list) and len(part) > MOST_ITEMS:
            yield path, f"this has more than {MOST_ITEMS} items"


def _is_unfit_to_show(text: str) -> bool:
    return bool(_REVERSING.search(text)) or has_controls(text)


def explained(source: Source, invalid: ValidationError, under: Path = ()) -> Iterator[Fault]:
    errors = [error for error in invalid.errors() if _is_meant(source.document, error["loc"])]
    for error in errors:
        # Pydantic drops an invalid item and may then call its list too short. Only the item is reported.
        inner = any(
            other["loc"][: len(error["loc"])] == error["loc"] for other in errors if other is not error
        )
        if inner and error["type"] == "too_short":
            continue
        path = (*under, *(part for part in error["loc"] if not _NO_FIELD.fullmatch(str(part))))
        if isinstance(fault := error.get("ctx", {}).get("error"), FieldError):
            path = fault.path
        cause = _cause(error, path)
        if path[-1:] == ("high",):
            continue
        if path[-1:] == ("low",):
            path, cause = (*path[:-1], "roll"), "give a roll like 4 or 1-3"
        yield path or located(source, cause), _with_remedy(cause)


def _is_meant(document: Document, path: Path) -> bool:
    """Pydantic reports an error for every member of a union. This picks the member that the author meant."""
    if path[:1] == ("tables",) and path[2:3] == ("sections",):
        return _is_meant(document.get("tables", {}).get(path[1]) or document, path[2:])
    if path[:1] == ("sections",) and path[2:3] in (("Place",), ("Renamed",)):
        given = (document.get("sections") or {}).get(path[1])
        laid_out = "ways" in document or not isinstance(given, dict) or given.keys() & {"at", "suit"}
        return (path[2] == "Place") == bool(laid_out)
    return not (path[:1] == ("settings",) and path[2:3] and path[2] != "str")


def _cause(error: ErrorDetails, path: Path) -> str:
    kind, context = error["type"], error.get("ctx", {})
    if kind == "value_error":
        return str(context["error"]).removeprefix("a dangling reference: ").replace("`", "")
    if kind == "extra_forbidden":
        return _no_such_field(str(path[-1]), list(fields_at(path[:-1])))
    if kind == "missing":
        meaning = fields_at(path[:-1]).get(str(path[-1]), "").partition(". ")[0].replace("`", "")
        return (
            f"this is missing; add it ({meaning[0].lower()}{meaning[1:]})" if meaning else "this is missing"
        )
    if error["input"] is None:
        return "this is empty; give a value"
    words = _CAUSES.get(kind)
    if kind == "string_pattern_mismatch":
        words = next(
            (text for start, text in _PATTERNS.items() if context["pattern"].startswith(start)), None
        )
    return words.format(given=quoted(error["input"]), **context) if words else error["msg"]


def _no_such_field(name: str, known: list[str]) -> str:
    known = [field for field in known if field not in (name, "low", "high")]
    if near := closest(name, known, 1, 0.75):
        return f"there is no such field here; the nearest is {near[0]}"
    if name in fields_at(()):
        return "there is no such field here; it belongs at the start of a line, with no indent"
    return "there is no such field here; " + (f"choose from {', '.join(known)}" if known else "remove it")


def _with_remedy(cause: str) -> str:
    return next((f"{cause}; {remedy}" for phrase, remedy in _REMEDIES.items() if phrase in cause), cause)


def located(source: Source, cause: str) -> Path:
    """Finds a path for a fault that has none, by searching the file for a name or field in its message."""
    words = re.findall(r"[\w.]*\w", cause)
    named = [word for word in words if re.fullmatch(r"[A-F][0-8](\.[1-3])?", word)]
    named += [*filter(None, cause.partition(" called ")[2].split(", ")), *words[-1:]]
    parts = list(parts_of(source.document))[1:]
    for name in named:
        # In "no arms called tank", the fault is `arms: tank`, and not a unit whose id is tank.
        as_named = (path for path, part in parts if part == name and f"no {path[-1]} called" in cause)
        as_key = (path for path, _ in parts if path[-1] == name)
        as_value = (path for path, part in parts if part == name)
        if path := next(as_named, None) or next(as_key, None) or next(as_value, None):
            return path
    fields = (name for word in words for name in (word, f"{word}s") if name in source.document)
    return next(((name,) for name in fields), ())
