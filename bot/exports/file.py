"""The export file. docs/formats.md describes it."""

import gzip
import hashlib
import io
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, TypeVar

import msgspec
from pydantic import BaseModel, ValidationError

from bot.exports import photographs
from bot.present.map.frame import Frame
from bot.present.markup import one_line
from bot.storage.journal import (
    LONGEST_NOTE,
    MOST_NOTES,
    MOST_PHOTOGRAPHS,
    PHOTOGRAPH_BYTES,
    Entry,
    Played,
    Row,
    row_of,
)
from bot.storage.quota import ROW_BYTES
from encounters.battle import events
from encounters.core.errors import Refusal, quoted
from encounters.core.words import cleaned
from encounters.state.base import LONGEST_TEXT
from encounters.state.consistency import GREATEST, LONGEST_TITLE, first_fault
from encounters.state.model import State
from encounters.state.upgrades import STATE_VERSION

M = TypeVar("M", bound=BaseModel)

FORMAT, VERSION = "umpire-campaign", 2
PLAIN_BYTES, MOST_BYTES, MOST_UNPACKED = 8 * 2**20, 10 * 2**20, 64 * 2**20
MOST_ENTRIES, MOST_EVENTS, MOST_PART = 100_000, 5_000, 2**20
MOST_NAMES, MOST_DICE, LONGEST_LINE, LONGEST_REPLY = 400, 20_000, 5_000, 50_000
# This is enough for the longest journal. A malformed file fails far sooner.
READ_SECONDS = 20
_NULL = msgspec.Raw(b"null")
GZIP = b"\x1f\x8b"
FOREIGN = "That file is not an Umpire campaign. Give one that /campaign export made."
NOT_JSON = "That file is damaged or cut short: it is not valid JSON in UTF-8."
ALTERED = "That file is damaged or was edited: its checksum does not match."


@dataclass(frozen=True)
class Export:
    state: State
    journal: list[Row]
    intact: bool
    """Its checksum matches."""
    journal_fault: str | None
    notes: dict[int, bytes | None]
    """The entries that are notes, each with any photograph. Those are unchecked until `read`."""

    @property
    def people(self) -> set[str]:
        campaign = self.state.campaign
        return {campaign.seats.host, *campaign.seats.players, *(actor for _, actor, _, _ in self.journal)}

    @property
    def size(self) -> int:
        """The bytes that it takes to store, however well its file was packed."""
        entries = sum(ROW_BYTES + len(actor) + len(body) for _, actor, _, body in self.journal)
        return len(self.state.model_dump_json()) + entries + sum(map(len, filter(None, self.notes.values())))

    def entries(self) -> Iterator[Entry]:
        for _, _, undone, body in self.journal:
            yield Entry.model_validate_json(body).model_copy(update={"undone": undone})


class _Document(msgspec.Struct):
    """Its parts stay unparsed, so that a long journal is parsed one entry at a time."""

    format: msgspec.Raw = _NULL
    version: msgspec.Raw = _NULL
    checksum: msgspec.Raw = _NULL
    state: msgspec.Raw = _NULL
    journal: msgspec.Raw = _NULL
    photographs: msgspec.Raw = msgspec.Raw(b"[]")


class _Photograph(msgspec.Struct):
    entry: int
    jpeg: bytes


class _Numbered(msgspec.Struct, gc=False):
    number: int


def write(state: State, journal: Iterable[Entry], jpegs: Mapping[int, bytes] | None = None) -> bytes:
    """JSON with an entry on each line, gzipped if it is large. Refuses what `read` would find too large."""
    fields = msgspec.json.encode(state.model_dump(mode="json"))
    digest, entries, number = hashlib.sha256(fields + b"\n"), bytearray(), 0
    pictures = []
    for number, entry in enumerate(journal, 1):
        line = _entry_line(entry)
        digest.update(line + b"\n")
        entries += line if number == 1 else b",\n" + line
        # A photograph whose entry is damaged has no note to belong to.
        if entry.note and jpegs and number in jpegs:
            pictures.append(msgspec.json.encode(_Photograph(number, jpegs[number])))
    for line in pictures:
        digest.update(line + b"\n")
    tail = b',\n"photographs":[\n' + b",\n".join(pictures) + b"\n]" if pictures else b""
    head = f'{{"format":"{FORMAT}","version":{VERSION},"checksum":"sha256:{digest.hexdigest()}",\n"state":'
    content = b"".join([head.encode(), fields, b',\n"journal":[\n', entries, b"\n]", tail, b"}\n"])
    packed = gzip.compress(content, 6, mtime=0) if len(content) > PLAIN_BYTES else content
    if len(content) > MOST_UNPACKED or len(packed) > MOST_BYTES or number > MOST_ENTRIES:
        raise Refusal(
            "This campaign's journal is too long for one file. /campaign report still tells its story."
            + (" Removing photographs with /campaign remove may make it fit." if pictures else "")
        )
    return packed


def _entry_line(entry: Entry) -> bytes:
    tidied = {"line": cleaned(entry.line).replace("\n", " "), "text": cleaned(entry.text)}
    return msgspec.json.encode(entry.model_copy(update=tidied).model_dump(mode="json", exclude_defaults=True))


def read(content: bytes) -> Export:
    """An export that is fit to play on. Call this in a worker process for an uploaded file."""
    return checked(parse(content))


def checked(export: Export) -> Export:
    """Refuse an export that is altered or impossible, and otherwise encode its photographs afresh."""
    if not export.intact:
        raise Refusal(ALTERED)
    if fault := first_fault(export.state) or export.journal_fault:
        raise Refusal(f"That file holds an impossible game: {fault}.")
    remade = {n: photographs.from_export(jpeg, n) for n, jpeg in export.notes.items() if jpeg is not None}
    return replace(export, notes=export.notes | remade)


def parse(content: bytes) -> Export:
    """An export of the right shape, which may yet be altered or impossible."""
    document = _document(_unpacked(content))
    if _value(document.format) != FORMAT:
        raise Refusal(FOREIGN)
    _require_version(_value(document.version), VERSION)
    fields = _value(document.state)
    if not isinstance(fields, dict) or document.journal == _NULL:
        raise Refusal("That file is damaged: its state or its journal is missing.")
    _require_version(fields.get("version"), STATE_VERSION)
    entries = _entries(document.journal)

    line = msgspec.json.encode(fields)
    state, digest = _model(State, line, "the state"), hashlib.sha256(line + b"\n")
    if not all(_is_plain(leaf) for leaf in _leaves(state.model_dump(mode="json")) if isinstance(leaf, str)):
        raise Refusal("That file is damaged in the state: it holds control characters.")
    rows, fault = [], None
    notes: dict[int, bytes | None] = {}
    for number, raw in enumerate(entries, 1):
        line = msgspec.json.encode(_value(raw))
        digest.update(line + b"\n")
        entry = _model(Entry, line, f"journal entry {number}")
        _require_within_limits(entry, number)
        _clean_turn(entry, number)
        fault = fault or _entry_fault(entry, number)
        rows.append(row_of(entry))
        if entry.note:
            notes[number] = None
    if len(notes) > MOST_NOTES:
        raise Refusal(f"That file has too many notes: {MOST_NOTES} is the most.")
    for photograph in _photographs(document.photographs):
        digest.update(msgspec.json.encode(photograph) + b"\n")
        if photograph.entry not in notes or notes[photograph.entry] is not None:
            fault = fault or f"a photograph is out of place at entry {quoted(photograph.entry)}"
        notes[photograph.entry] = photograph.jpeg
    intact = _value(document.checksum) == f"sha256:{digest.hexdigest()}"
    return Export(state, rows, intact, fault, notes)


def _unpacked(content: bytes) -> bytes:
    if not content.startswith(GZIP):
        return content
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal("That file is damaged or cut short: it does not unpack.") from None
    if len(content) > MOST_UNPACKED:
        raise Refusal("That file expands to more than any campaign holds.")
    return content


def _document(content: bytes) -> _Document:
    try:
        if (encoding := json.detect_encoding(content)) != "utf-8":
            content = content.decode(encoding).encode()
        return msgspec.json.decode(content, type=_Document)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Refusal(
            NOT_JSON if FORMAT.encode() in content[:1000].replace(b"\0", b"") else FOREIGN
        ) from None


def _entries(journal: msgspec.Raw) -> list[msgspec.Raw]:
    try:
        # This pass stops at the first thing that is no entry, however many follow it.
        length = len(msgspec.json.decode(journal, type=list[_Numbered]))
    except (msgspec.DecodeError, ValueError) as error:
        raise Refusal(f"That file is damaged in its journal: {error}.") from None
    if length > MOST_ENTRIES:
        raise Refusal(f"That file's journal is too long: {MOST_ENTRIES:,} entries is the most.")
    return msgspec.json.decode(journal, type=list[msgspec.Raw])


def _photographs(raw: msgspec.Raw) -> list[_Photograph]:
    try:
        found = msgspec.json.decode(raw, type=list[_Photograph])
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Refusal(f"That file is damaged in its photographs: {error}.") from None
    if len(found) > MOST_PHOTOGRAPHS or any(len(each.jpeg) > PHOTOGRAPH_BYTES for each in found):
        most = f"{MOST_PHOTOGRAPHS}, of {PHOTOGRAPH_BYTES // 2**10} KB each"
        raise Refusal(f"That file's photographs are too many or too large: {most}, is the most.")
    return found


def _value(raw: msgspec.Raw) -> Any:
    if len(raw) > MOST_PART:
        raise Refusal("That file has a part that is larger than any campaign holds.")
    try:
        return msgspec.json.decode(raw)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Refusal(NOT_JSON) from None


def _require_version(version: object, known: int) -> None:
    if type(version) is not int or version < 1:
        raise Refusal("That file is damaged: it has no valid version number.")
    if version > known:
        raise Refusal(
            f"That file has version {quoted(version)}, from a newer Umpire. Upgrade Umpire to read it."
        )


def _model(model: type[M], line: bytes, where: str) -> M:
    try:
        return model.model_validate_json(line, strict=model is not State)
    except ValidationError as invalid:
        raise Refusal(f"That file is damaged in {where}: {_first_error(invalid)}.") from None


def _first_error(invalid: ValidationError) -> str:
    error = invalid.errors()[0]
    return one_line(f"{quoted('.'.join(map(str, error['loc'])), 80)}: {error['msg'][:200]}")


def _leaves(value: Any) -> Iterator[Any]:
    """Every key, text and number in a JSON value."""
    if isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _leaves(item)
    else:
        yield value


def _is_plain(text: str) -> bool:
    return text.isprintable() or ("\n" not in text and cleaned(text) == text)


def _require_within_limits(entry: Entry, number: int) -> None:
    words, numbers, values = [entry.actor, entry.actor_name], [entry.turn], 0
    words += [named.person for part in ("line", "text") for named in entry.names_in(part)]
    for roll in entry.rolls:
        words += roll.label, roll.stream, roll.reading
        numbers += roll.sides, roll.start, roll.modifier
        values += 5 + len(roll.faces)
    note = entry.note.words if entry.note else ""
    if not _is_plain("".join([*words, note, entry.line, entry.command, entry.text.replace("\n", "")])):
        fault = "it holds control characters"
    elif max(map(abs, numbers)) > GREATEST or values > MOST_DICE:
        fault = "a number is too large, or it has too many dice"
    elif (
        max(map(len, words)) > LONGEST_TEXT
        or len(entry.actor_name) > LONGEST_TITLE
        or max(len(entry.line), len(entry.command)) > LONGEST_LINE
        or len(entry.text) > LONGEST_REPLY
        or len(note) > LONGEST_NOTE
    ):
        fault = "a text is too long"
    else:
        return
    raise Refusal(f"That file is damaged in journal entry {number}: {fault}.")


def _clean_turn(entry: Entry, number: int) -> None:
    """Check a turn's events and its frame, and store them afresh, which drops any unknown field."""
    for played in (event for event in entry.events if isinstance(event, Played)):
        try:
            if len(played.events) > MOST_EVENTS:
                raise ValueError(f"a turn has at most {MOST_EVENTS:,} events")
            played.events = events.stored(events.restored(played.events))
            if played.frame is not None:
                played.frame = Frame.model_validate(played.frame).stored()
            for value in _leaves([played.events, played.frame]):
                if isinstance(value, int | float) and abs(value) > GREATEST:
                    raise ValueError("a number is too large")
                if isinstance(value, str) and (len(value) > LONGEST_TEXT or cleaned(value) != value):
                    raise ValueError("a text is too long, or holds control characters")
        except ValueError as error:
            fault = _first_error(error) if isinstance(error, ValidationError) else error
            raise Refusal(f"That file is damaged in the events of journal entry {number}: {fault}.") from None


def _entry_fault(entry: Entry, number: int) -> str | None:
    if entry.number != number:
        return f"the journal has a gap or a repeat at entry {number}"
    if entry.turn < 1:
        return f"journal entry {number} is from a turn that was never played"
    for part, words in (("line", entry.line), ("text", entry.text)):
        places = [place for named in entry.names_in(part) for place in (named.start, named.end)]
        if len(places) > MOST_NAMES or any(a > b for a, b in pairwise([*places, len(words)])):
            return f"journal entry {number} has a name out of place"
    for roll in entry.rolls:
        faces = roll.faces
        if not 0 <= roll.own <= len(faces) or (faces and not 1 <= min(faces) <= max(faces) <= roll.sides):
            return f"journal entry {number} has an impossible die"
    return None
