"""From bytes to text, in whichever encoding the file was saved."""

import codecs
import re

from charset_normalizer import from_bytes

from encounters.errors import Refusal

_SAVE = "Save the table as CSV, xlsx or plain text, or paste it."
_NO_TEXT = {
    b"%PDF-": "That is a PDF. Copy the table's text out of it, and paste it or save it as a text file.",
    b"\xd0\xcf\x11\xe0": f"That is an old or password-protected Office file. {_SAVE}",
    b"{\\rtf": f"That is a rich text document. {_SAVE}",
    **dict.fromkeys(
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*"),
        "That is a picture, and I cannot read a table from one. Type or paste its rows.",
    ),
    **dict.fromkeys((b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"), "That is an archive. Unpack it first."),
}
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_LATIN = {"cp1252": "Windows-1252", "cp1250": "Windows-1250", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
_CYRILLIC = {"cp1251": "Windows-1251", "koi8_r": "KOI8-R", "cp866": "DOS 866"}
_ORDINARY = frozenset("–—‘’“”„«»…•°×½¼¾£€§±·№©®™\xa0\xad")
_SAMPLE = 20_000
_JUNK = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f\x7f-\x84\x86-\x9f\ue000-\uf8ff\ufffd]")


def decode(content: bytes) -> tuple[str, str]:
    """The text and the name of its encoding."""
    for start, refusal in _NO_TEXT.items():
        if content.startswith(start):
            raise Refusal(refusal)
    codec, name = _encoding(content)
    text = content.decode(codec, "replace")
    sample = text[:_SAMPLE].rstrip("\x00")
    if len(_JUNK.findall(sample)) - content[:_SAMPLE].count("\ufffd".encode()) > 3 + len(sample) // 25:
        raise Refusal(f"That file is not text or a spreadsheet. {_SAVE}")
    return text, name


def _encoding(content: bytes) -> tuple[str, str]:
    for mark, name in _MARKS.items():
        if content.startswith(mark):
            return name, name
    head = content[:_SAMPLE].rstrip(b"\x00")
    # Every other byte of Latin or Cyrillic UTF-16 is 0, 1 or 4.
    even, odd = (sum(byte <= 4 for byte in head[start::2]) for start in (0, 1))
    if max(even, odd) > len(head) / 4 and min(even, odd) < len(head) / 8:
        return "utf-16-be" if even > odd else "utf-16-le", "UTF-16"
    text = content.decode("utf-8", "replace")
    broken = text.count("\ufffd") - content.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    if sound >= 2 * broken:
        return "utf-8", "UTF-8"
    return _legacy(b"\n".join(line for line in content.splitlines() if not line.isascii())[:_SAMPLE])


def _legacy(sample: bytes) -> tuple[str, str]:
    """A short table is too little for statistics, so the usual encodings are tried first."""
    in_words = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    foreign = 2 * in_words > sum(byte > 127 for byte in sample)
    usual = _CYRILLIC | _LATIN if foreign else _LATIN | _CYRILLIC
    oddities = {codec: _oddities(sample.decode(codec, "replace")) for codec in usual}
    best = min(oddities, key=oddities.__getitem__)
    if oddities[best] > len(sample) // 100 and (match := from_bytes(sample).best()):
        best = match.encoding
    return best, usual.get(best, best)


def _oddities(text: str) -> int:
    """Stray symbols, capitals inside words, and words in two alphabets."""
    count = 0
    for before, letter in zip(" " + text, text, strict=False):
        if before.isascii() and letter.isascii():
            continue
        if not letter.isalpha():
            count += not letter.isascii() and letter not in _ORDINARY
        elif before.isalpha():
            count += (before.islower() and letter.isupper()) or (before < "Ѐ") != (letter < "Ѐ")
        else:
            count += before in "„•°…©®§±£€"
    return count
