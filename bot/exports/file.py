"""The export file. docs/formats.md describes it."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from bot.exports.bounds import out_of_bounds
from bot.replies.markup import cleaned, one_line
from bot.storage.journal import Entry
from encounters.consistency import first_fault
from encounters.errors import Refusal, quoted
from encounters.state import STATE_VERSION, State

M = TypeVar("M", bound=BaseModel)

FORMAT, VERSION = "umpire-campaign", 1
PLAIN_BYTES, MOST_BYTES, MOST_UNPACKED = 8 * 2**20, 10 * 2**20, 64 * 2**20
MOST_ENTRIES = 100_000
# Parsed JSON takes memory by the value and not by the byte, so its punctuation is counted first.
MOST_MARKS = 6_000_000
GZIP = b"\x1f\x8b"
FOREIGN = "That file is not an Umpire campaign. Give one that /campaign export made."
ALTERED = "That file is damaged or was edited: its checksum does not match."


@dataclass(frozen=True)
class Export:
    state: State
    journal: list[Entry]
    intact: bool
    """Its checksum matches."""


def compact(part: Any) -> str:
    return json.dumps(part, separators=(",", ":"), ensure_ascii=False)


def checksum(lines: Iterable[str]) -> str:
    """Of values and their order, so that indenting, line ends and encoding make no difference."""
    digest = hashlib.sha256()
    for line in lines:
        digest.update(line.encode(errors="surrogatepass") + b"\n")
    return f"sha256:{digest.hexdigest()}"


def write(state: State, journal: list[Entry]) -> bytes:
    """JSON with an entry on each line, gzipped if it is large. Refuses what `read` would find too large."""
    lines = [compact(state.model_dump(mode="json")), *map(_entry_line, journal)]
    entries = ",\n".join(lines[1:])
    content = (
        f'{{"format":"{FORMAT}","version":{VERSION},"checksum":"{checksum(lines)}",\n'
        f'"state":{lines[0]},\n"journal":[\n{entries}\n]}}\n'
    ).encode()
    packed = gzip.compress(content, 6, mtime=0) if len(content) > PLAIN_BYTES else content
    if _too_large(content) or len(packed) > MOST_BYTES or len(journal) > MOST_ENTRIES:
        raise Refusal(
            "This campaign's journal is too long for one file. /campaign report still tells its story."
        )
    return packed


def _entry_line(entry: Entry) -> str:
    tidied = {"line": cleaned(entry.line).replace("\n", " "), "text": cleaned(entry.text)}
    return compact(entry.model_copy(update=tidied).model_dump(mode="json", exclude_defaults=True))


def read(content: bytes) -> Export:
    """An export that is fit to play on."""
    export = parse(content)
    require_sound(export)
    return export


def require_sound(export: Export) -> None:
    if not export.intact:
        raise Refusal(ALTERED)
    if fault := first_fault(export.state) or _journal_fault(export):
        raise Refusal(f"That file holds an impossible game: {fault}.")


def parse(content: bytes) -> Export:
    """An export of the right shape, which may yet be altered or impossible."""
    document = _document(_unpacked(content))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal(FOREIGN)
    state, entries = document.get("state"), document.get("journal")
    _require_version(document, VERSION)
    if not isinstance(state, dict) or not isinstance(entries, list):
        raise Refusal("That file is damaged: its state or its journal is missing.")
    _require_version(state, STATE_VERSION)
    if len(entries) > MOST_ENTRIES:
        raise Refusal(f"That file's journal is too long: {MOST_ENTRIES:,} entries is the most.")
    parsed = _model(State, state, "the state")
    journal = [_model(Entry, entry, f"journal entry {n}") for n, entry in enumerate(entries, 1)]
    return Export(parsed, journal, document.get("checksum") == checksum(map(compact, [state, *entries])))


def _too_large(content: bytes) -> bool:
    return len(content) > MOST_UNPACKED or sum(map(content.count, (b",", b"[", b"{"))) > MOST_MARKS


def _unpacked(content: bytes) -> bytes:
    whole = True
    if content.startswith(GZIP):
        unpacker = zlib.decompressobj(wbits=31)
        try:
            content, whole = unpacker.decompress(content, MOST_UNPACKED + 1), unpacker.eof
        except zlib.error:
            whole = False
    if _too_large(content):
        raise Refusal("That file expands to more than any campaign holds.")
    if not whole:
        raise Refusal("That file is damaged or cut short: it does not unpack.")
    return content


def _document(content: bytes) -> Any:
    try:
        # A hook in Python lets the event loop's thread run while a long file is parsed.
        return json.loads(content, object_hook=lambda found: found)
    except RecursionError:
        raise Refusal("That file is nested too deeply to be a campaign.") from None
    except ValueError as error:
        if FORMAT.encode() not in content[:1000].replace(b"\0", b""):
            raise Refusal(FOREIGN) from None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(f"That file is damaged or cut short: it is not valid JSON in UTF-8{where}.") from None


def _require_version(part: dict[str, Any], known: int) -> None:
    version = part.get("version")
    if type(version) is not int or version < 1:
        raise Refusal("That file is damaged: it has no valid version number.")
    if version > known:
        raise Refusal(
            f"That file has version {quoted(version)}, from a newer Umpire. Upgrade Umpire to read it."
        )


def _model(model: type[M], part: Any, where: str) -> M:
    fault = out_of_bounds(part)
    if fault is None:
        try:
            return model.model_validate_json(compact(part), strict=True)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            fault = one_line(f"{quoted('.'.join(map(str, error['loc'])), 80)}: {error['msg'][:200]}")
    raise Refusal(f"That file is damaged in {where}: {fault}.")


def _journal_fault(export: Export) -> str | None:
    for number, entry in enumerate(export.journal, 1):
        if entry.number != number:
            return f"the journal has a gap or a repeat at entry {number}"
        if entry.turn < 1:
            return f"journal entry {number} is from a turn that was never played"
        for roll in entry.rolls:
            if not 0 <= roll.own <= len(roll.faces) or not all(1 <= f <= roll.sides for f in roll.faces):
                return f"journal entry {number} has an impossible die"
    return None
