"""Styled text. Presenters write it as f-strings with the helpers below, and front ends get it as spans.

An f-string can hold only characters, so the helpers mark their text with control characters, which are
stripped from everything that users type. `Text.of` is the only code that reads those marks. A span's text is
always plain, and each front end escapes it, so no name or imported row can ping anyone or inject markup.
"""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.present.words import clipped, utf16_length
from encounters.core.cards import CARDS, Card
from encounters.core.words import cleaned

HOUSE = "†"
Style = Literal["plain", "bold", "code", "block"]
Topic = Literal["threat", "sheet"]

# Messages that wait in the outbox hold these marks, so none may change its meaning.
_BOLD, _CODE, _BLOCK, _TIME, _ASIDE, _FINE_PRINT = "\x01\x02\x03\x07\x0e\x0f"
_STYLES: dict[str, Style] = {_BOLD: "bold", _CODE: "code", _BLOCK: "block"}
_THREAT, _SHEET = "\x10", "\x11"
_TOPICS: dict[str, Topic] = {_THREAT: "threat", _SHEET: "sheet"}
_UNSTYLED = dict.fromkeys(map(ord, [*_STYLES, _TIME]))
_CARDS = {str(card): card for card in CARDS.values()}
_TOKEN = re.compile(
    "\x04(?P<name>[^\x04-\x06]*)\x05(?P<person>[^\x04-\x06]*)\x06"
    "|\x12(?P<label>[^\x12\x13]*)\x13(?P<line>[^\x12\x13]*)\x12"
    f"|{_TIME}(?P<time>[-: 0-9]{{19}}) UTC{_TIME}"
    r"|(?<!\w)(?P<card>(?:10|[2-9AJQK])[♥♦♣♠])\ufe0f?(?!\w)"
    f"|[{_BOLD}{_CODE}{_BLOCK}{_ASIDE}{_FINE_PRINT}{_THREAT}{_SHEET}{HOUSE}]"
)


def one_line(text: str) -> str:
    return " ".join(cleaned(" ".join(text.split())).split())


def bold(text: object) -> str:
    return _BOLD + str(text).translate(_UNSTYLED) + _BOLD


def code(text: object) -> str:
    return _CODE + str(text).translate(_UNSTYLED) + _CODE


def block(text: str) -> str:
    """Fixed-width lines."""
    return _BLOCK + text.translate(_UNSTYLED) + _BLOCK


def timestamp(unix_seconds: int) -> str:
    """A time that a front end may show in its reader's own zone."""
    return f"{_TIME}{datetime.fromtimestamp(unix_seconds, UTC):%Y-%m-%d %H:%M:%S} UTC{_TIME}"


def person(who: str, name: str) -> str:
    """A name that the journal holds by id, so that it can be erased. Every name in an action needs this."""
    return f"\x04{cleaned(name)}\x05{cleaned(who)}\x06"


def button_label(label: str, line: str) -> str:
    """A bold label. The rest of its row describes the button that runs `line`, and may be shown on it."""
    return f"\x12{cleaned(label)}\x13{cleaned(line)}\x12"


def aside(row: str) -> str:
    """A whole row, such as a prompt, that the after-action report leaves out."""
    return _ASIDE + row + _ASIDE


def fine_print(text: str) -> str:
    """A row that starts with this may be set small. Such a note may be left out, if a button shows it."""
    return _FINE_PRINT + text + _FINE_PRINT


def about_threat(row: str) -> str:
    """A whole row, which a front end that lists the threats itself may leave out."""
    return _THREAT + row + _THREAT


def about_sheet(row: str) -> str:
    """A whole row that points to an order sheet or a table sheet, which the browser does not have."""
    return _SHEET + row + _SHEET


# Every reply makes dozens of spans, and a frozen dataclass takes ten times as long to make as a Struct.
class Span(Struct, frozen=True):
    """A run of text. Showing `text` alone is always correct; the other fields let a front end do better."""

    text: str
    style: Style = "plain"
    aside: bool = False
    fine_print: bool = False
    topic: Topic | None = None
    house: bool = False
    """It is the dagger that marks a house rule."""
    person: str = ""
    """The id of the person whom it names."""
    card: Card | None = None
    time: datetime | None = None
    button: str = ""
    """The command of the button whose label it is."""


class Text(Struct, frozen=True):
    spans: tuple[Span, ...] = ()

    # The journal and the front end each ask for the same reply's text.
    @staticmethod
    @lru_cache(maxsize=256)
    def of(written: str) -> "Text":
        """Turn what a presenter wrote into spans. A mark that was never closed runs to the end."""
        spans, position = [], 0
        style: Style = "plain"
        is_aside = is_fine = False
        topic: Topic | None = None
        for token in _TOKEN.finditer(written):
            setting = (style, is_aside, is_fine, topic)
            spans.append(Span(cleaned(written[position : token.start()]), *setting))
            position, mark = token.end(), token[0]
            if mark in _STYLES:
                style = "plain" if style == _STYLES[mark] else _STYLES[mark]
            elif mark == _ASIDE:
                is_aside = not is_aside
            elif mark == _FINE_PRINT:
                is_fine = not is_fine
            elif mark in _TOPICS:
                topic = None if topic else _TOPICS[mark]
            elif mark == HOUSE:
                spans.append(Span(mark, *setting, house=True))
            elif token["card"]:
                spans.append(Span(mark, *setting, card=_CARDS[token["card"]]))
            elif token["line"]:
                spans.append(Span(token["label"], "bold", *setting[1:], button=token["line"]))
            elif when := token["time"]:
                spans.append(Span(f"{when} UTC", *setting, time=datetime.fromisoformat(f"{when}Z")))
            else:
                spans.append(Span(token["name"], *setting, person=token["person"]))
        spans.append(Span(cleaned(written[position:]), style, is_aside, is_fine, topic))
        return Text(tuple(span for span in spans if span.text))

    @classmethod
    def joined(cls, separator: str, parts: Iterable["Text"]) -> "Text":
        """Empty parts are left out."""
        spans = [span for part in parts if part for span in (Span(separator), *part.spans)]
        return cls(tuple(spans[1:]))

    def __bool__(self) -> bool:
        return bool(self.spans)

    @property
    def plain(self) -> str:
        return "".join(span.text for span in self.spans)

    def styled(self, style: Style) -> "Text":
        return Text(tuple(replace(span, style=style) for span in self.spans))

    def clipped(self, limit: int) -> "Text":
        """At most `limit` UTF-16 units, ending in an ellipsis if anything was cut."""
        if utf16_length(self.plain) <= limit:
            return self
        kept = []
        for span in self.spans:
            if utf16_length(span.text) >= limit:
                kept.append(Span(clipped(span.text + "…", limit), span.style))
                break
            kept.append(span)
            limit -= utf16_length(span.text)
        return Text(tuple(kept))
