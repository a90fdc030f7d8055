"""JSON and YAML as plain data, within limits on depth and expansion."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from encounters.errors import Refusal

DEEPEST, MOST_VALUES, MOST_CHARACTERS = 60, 400_000, 8 * 2**20
_TOO_DEEP = "That file is nested too deeply to be a table."
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Comments and last commas, which creep in when JSON is edited by hand. Strings are matched to be kept.
_SLIPS = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|,(?=\s*+[}\]])', re.DOTALL)
_SPACE = re.compile(r"\s*")


def load_json(text: str) -> Any:
    """Several documents in a row, as in a Foundry pack, become a list."""
    decoder, documents = json.JSONDecoder(strict=False), []
    text, at = _SLIPS.sub(lambda match: match[1] or "", text).strip(), 0
    try:
        while at < len(text):
            document, at = decoder.raw_decode(text, at)
            documents.append(document)
            if space := _SPACE.match(text, at):
                at = space.end()
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise Refusal(
            f"That JSON is damaged at line {error.lineno}, column {error.colno}. Export it again."
        ) from None
    except ValueError:
        raise Refusal("That JSON holds a number too long to read.") from None
    return documents[0] if len(documents) == 1 else documents


@dataclass
class _Open:
    """A mapping or a list that is still being read, with the totals as they stood when it began."""

    mapping: bool = False
    anchor: str | None = None
    values: int = 0
    characters: int = 0
    items: list[Any] = field(default_factory=list)

    def closed(self) -> Any:
        if not self.mapping:
            return self.items
        own = {
            str(k): v for k, v in zip(self.items[::2], self.items[1::2], strict=True) if isinstance(k, str)
        }
        merged = own.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            for key, value in mapping(base).items():
                own.setdefault(key, value)
        return own


def load_yaml(text: str) -> Any:
    """Built from events, so that aliases are counted before they are used and `No` stays a word."""
    try:
        documents = _documents(text)
    except yaml.YAMLError as error:
        if "depth" in str(error):
            raise Refusal(_TOO_DEEP) from None
        mark = getattr(error, "problem_mark", None)
        raise Refusal(f"That YAML is damaged{f' at line {mark.line + 1}' if mark else ''}.") from None
    return documents[0] if len(documents) == 1 else documents


def _documents(text: str) -> list[Any]:
    stack = [_Open()]
    anchors: dict[str | None, tuple[Any, int, int]] = {}
    values = characters = 0
    for event in yaml.parse(text, _LOADER):
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
            values, characters = values + 1, characters + len(event.value)
            anchors[event.anchor] = value, 1, len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > DEEPEST:
                raise Refusal(_TOO_DEEP)
            stack.append(_Open(isinstance(event, yaml.MappingStartEvent), event.anchor, values, characters))
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            value, values = done.closed(), values + 1
            anchors[done.anchor] = value, values - done.values, characters - done.characters
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise Refusal("That YAML has an alias that refers to itself, or to nothing.")
            value, more_values, more_characters = anchors[event.anchor]
            values, characters = values + more_values, characters + more_characters
        else:
            continue
        if values > MOST_VALUES or characters > MOST_CHARACTERS:
            raise Refusal("That YAML expands to far more than a table needs.")
        stack[-1].items.append(value)
    return stack[0].items


def mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def words(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) else ""


def whole(value: object) -> int | None:
    match = re.fullmatch(r"(-?[0-9]{1,13})(?:\.0+)?", words(value).strip())
    return int(match[1]) if match else None


def flag(value: object, default: bool = False) -> bool:
    return default if value is None else words(value).lower() in ("true", "yes", "on", "1")
