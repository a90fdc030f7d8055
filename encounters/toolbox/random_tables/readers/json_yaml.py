"""Random tables in JSON or YAML: Foundry VTT RollTables, Datasworn oracles and Umpire's own exports."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any, ClassVar

import yaml

from encounters.core.errors import Refusal
from encounters.toolbox.random_tables.model import MOST_AGAIN
from encounters.toolbox.random_tables.readers.cells import spans_of, weight_of
from encounters.toolbox.random_tables.readers.draft import Draft, Entry, Link, Span
from encounters.toolbox.random_tables.readers.links import oracle_key, oracle_link, read_result
from encounters.toolbox.random_tables.readers.markdown import plain
from encounters.toolbox.random_tables.readers.table_dice import overlaps
from encounters.toolbox.random_tables.writing import FORMAT

# Matches the comments and trailing commas of hand-edited JSON. It matches strings too, to leave them alone.
_SLIPS = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|,(?=\s*+[}\]])', re.DOTALL)

_HIDDEN = re.compile(r"<(script|style)\b.*?</\1>|<!--.*?-->", re.IGNORECASE | re.DOTALL)
_TAG = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*+)(?:\s[^<>]*+|/)?>")
_BLOCK = re.compile(r"(?i)</?(?:p|br|div|li|tr|hr|blockquote|h[1-6])\b[^<>]*+>")
_ROLL_FIELDS = {"range", "rangeL", "weight"}
_RESULT_FIELDS = {"text", "description", "documentUuid", "drawn"}


def load_json(text: str) -> list[Any]:
    decoder, documents = json.JSONDecoder(strict=False), []
    text, at = _SLIPS.sub(lambda match: match[1] or "", text).strip(), 0
    try:
        while at < len(text):
            document, at = decoder.raw_decode(text, at)
            documents.append(document)
            at = len(text) - len(text[at:].lstrip())
    except json.JSONDecodeError as error:
        raise Refusal(
            f"That JSON is damaged at line {error.lineno}, column {error.colno}. Export it again."
        ) from None
    except ValueError:
        raise Refusal("That JSON holds a number too long to read.") from None
    return documents


class _Loader(yaml.CSafeLoader):
    """Scalars stay as they are written, so that `No` is a word and `010` is ten."""

    yaml_implicit_resolvers: ClassVar = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def load_yaml(text: str) -> list[Any]:
    try:
        return list(yaml.load_all(text, _Loader))
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal(f"That YAML is damaged{f' at line {mark.line + 1}' if mark else ''}.") from None


def mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def words(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) else ""


def whole(value: object) -> int | None:
    match = re.fullmatch(r"(-?[0-9]{1,13})(?:\.0+)?", words(value).strip())
    return int(match[1]) if match else None


def between(one: object, other: object) -> list[Span]:
    """The range with these ends, or an empty list if either is not a number."""
    low, high = whole(one), whole(other)
    return [] if low is None or high is None else [Span(min(low, high), max(low, high))]


def flag(value: object, default: bool = False) -> bool:
    return default if value is None else words(value).lower() in ("true", "yes", "on", "1")


def read_data(text: str, syntax: str) -> tuple[list[Draft], str]:
    """A Foundry pack has several documents in a row, which are read as a list."""
    try:
        documents = load_json(text) if syntax == "JSON" else load_yaml(text)
        return _by_format(documents[0] if len(documents) == 1 else documents, syntax)
    except RecursionError:
        raise Refusal(f"That {syntax} is nested too deeply to be a table.") from None


def _by_format(data: Any, syntax: str) -> tuple[list[Draft], str]:
    fields = mapping(data)
    if fields.get("format") == FORMAT:
        return [_exported(fields)], "an Umpire export"
    if fields.keys() & {"datasworn_version", "oracle_type"} or words(fields.get("type")).startswith(
        "oracle_"
    ):
        if not (oracles := list(_oracles_in(fields, [words(fields.get("_id"))], ()))):
            raise Refusal("That Datasworn file has no oracle tables in it.")
        return oracles, f"Datasworn {syntax}"
    # A Foundry file is one table, a list of them, or an adventure or a compendium that holds such a list.
    held = [table for key in ("tables", "entries", "items") for table in items(fields.get(key))]
    drafts = [read_roll_table(table) for table in [data, *items(data), *held] if is_roll_table(table)]
    if not drafts:
        raise Refusal(
            f"That {syntax} holds no table that I know. I read Foundry VTT RollTables, Datasworn oracles "
            "and my own exports."
        )
    return drafts, f"Foundry VTT {syntax}"


def _exported(data: dict[str, Any]) -> Draft:
    entries = [
        Entry(
            f"Row {number}",
            words(row.get("text")),
            between(row.get("min"), row.get("max")),
            links=[Link(words(name)) for name in items(row.get("links"))],
            again=max(whole(row.get("again")) or 0, 0),
            exact=True,
        )
        for number, row in enumerate(map(mapping, items(data.get("rows"))), 1)
    ]
    name, dice = words(data.get("name")), words(data.get("dice"))
    return Draft(entries, name, dice, flag(data.get("deck")), flag(data.get("shared")), exact=True)


def is_roll_table(data: object) -> bool:
    results = items(mapping(data).get("results"))
    if not results:
        return {"results", "formula"} <= mapping(data).keys()
    fields = {key for result in results for key in mapping(result)}
    return bool(fields & _ROLL_FIELDS and fields & _RESULT_FIELDS)


def read_roll_table(data: dict[str, Any]) -> Draft:
    results = items(data["results"])
    entries = [_foundry_entry(number, mapping(result)) for number, result in enumerate(results, 1)]
    source = mapping(mapping(data.get("_stats")).get("exportSource")).get("uuid")
    return Draft(
        entries,
        title=words(data.get("name")),
        dice=words(data.get("formula")),
        deck=not flag(data.get("replacement"), default=True),
        # Foundry gives every row that matches the roll.
        shared=bool(overlaps(sorted((s.first, s.last) for entry in entries for s in entry.spans))),
        key=words(data.get("_id")) or words(source).rpartition(".")[2],
    )


def _foundry_entry(number: int, result: dict[str, Any]) -> Entry:
    name = without_html(words(result.get("name")))
    body = without_html(words(result.get("description")) or words(result.get("text")))
    entry = Entry(f"Row {number}", " — ".join(dict.fromkeys(filter(None, (name, body)))))
    ends = items(result.get("range")) or [result.get("rangeL"), result.get("rangeH")]
    entry.spans = between(ends[0], ends[-1]) or spans_of(words(result.get("range")))
    entry.weight = weight_of(words(result.get("weight", 1)))
    kind, _, key = words(result.get("documentUuid")).rpartition(".")
    kind = kind or words(result.get("documentCollection") or result.get("collection"))
    key = key or words(result.get("documentId") or result.get("resultId"))
    if words(result.get("type")) not in ("0", "text") and "table" in kind.lower():
        entry.text = entry.text or key
        further = read_result(body.replace("\x00", ""))[1] if name else []
        others = [link for link in further if link.key not in ("", key)]
        entry.links = [Link(name or body or key, key), *others]
    return entry


def without_html(text: str) -> str:
    if _TAG.search(text):
        text = _BLOCK.sub("\n", _HIDDEN.sub("", text).replace("\n", " "))
        text = _TAG.sub(lambda tag: " " if tag[1].lower() in ("td", "th") else "", text)
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text).strip()


def _oracles_in(node: dict[str, Any], path: list[str], collections: tuple[str, ...]) -> Iterator[Draft]:
    title = words(node.get("name")) or path[-1].replace("_", " ").title()
    if rows := items(node.get("rows")):
        key = oracle_key(words(node.get("_id")) or "/".join(path))
        entries = [_oracle_entry(number, mapping(row), key) for number, row in enumerate(rows, 1)]
        yield Draft(entries, title, words(node.get("dice")) or "1d100", key=key, collections=collections)
    if "datasworn_version" not in node:
        collections = (*collections, title)
    for branch in ("oracles", "contents", "collections"):
        for key, child in mapping(node.get(branch)).items():
            yield from _oracles_in(mapping(child), [*path, words(key)], collections)


def _oracle_entry(number: int, row: dict[str, Any], own: str) -> Entry:
    text = " — ".join(filter(None, (words(row.get(key)) for key in ("text", "text2", "text3"))))
    entry = Entry(f"Row {number}", plain(text))
    # Datasworn 0.0.10 has `min` and `max` in the row itself, and 0.1.0 has them under `roll`.
    ends = mapping(row.get("roll")) or row
    entry.spans = between(ends.get("min"), ends.get("max")) or spans_of(words(row.get("roll")))
    for roll in map(mapping, items(row.get("oracle_rolls"))[:50]):
        times = max(whole(roll.get("number_of_rolls")) or 1, 1)
        oracle = words(roll.get("oracle"))[:300]
        if oracle and oracle_key(oracle) != own:
            entry.links += [oracle_link(oracle)] * min(times, 5 * MOST_AGAIN)
        else:
            entry.again = (entry.again or 0) + times
    return entry
