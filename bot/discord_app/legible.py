"""A reply's words in Discord's Markdown, as they read best on a phone in the dark theme."""

import re
from itertools import groupby

from msgspec.structs import replace

from bot.present.markup import Span, Text
from bot.present.reply import Page

SMALL = "-# "
_RANKS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
# Discord draws ♣ and ♠ as near-black pictures. Their outlines are letters, in the colour of the text.
_OUTLINES = str.maketrans("♣♠", "♧♤")
_RED = str.maketrans({"♥": "♥\ufe0f", "♦": "♦\ufe0f"})
_MARKDOWN = re.compile(r"[\\*_~`|\[\]]|<(?=\S)|:(?=//)")
_LINE_START = re.compile(r"^([ \t]*)([#>-])", re.MULTILINE)


def markdown(text: Text) -> str:
    parts: list[str] = []
    for (style, time, small), spans in groupby(text.spans, lambda s: (s.style, s.time, s.fine_print)):
        if small and (not parts or parts[-1].endswith("\n")):
            parts.append(SMALL)
        run = _legible(list(spans)).replace("@", "@\u200b")
        if time:
            parts.append(f"<t:{time.timestamp():.0f}:R>")
        elif style in ("code", "block"):
            run = run.replace("`", "ˋ")
            parts.append(f"`{run}`" if style == "code" else f"```\n{run}\n```")
        else:
            run = _LINE_START.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", run))
            parts.append(f"**{run}**" if style == "bold" else run)
    return "".join(parts)


def large(text: Text) -> Text:
    """At a heading's size a card's own index is legible, so it is not spelled out."""
    return Text(
        tuple(
            replace(span, card=None, text=span.text.translate(_RED) if span.card else span.text)
            for span in text.spans
        )
    )


def unstyled(text: Text | str) -> str:
    """For labels, where Discord reads no Markdown."""
    return _legible(list((Text.of(text) if isinstance(text, str) else text).spans))


def _legible(spans: list[Span]) -> str:
    """Cards are spelled out, except where the width is fixed or the text is to be typed."""
    parts = []
    for index, span in enumerate(spans):
        if span.card and span.style not in ("code", "block"):
            rank = _RANKS.get(span.card.rank, span.card.rank)
            parts.append(f"{rank} of {span.card.suit.label}{_pause(spans[index + 1 : index + 3])}")
        else:
            parts.append(span.text if span.style == "code" else span.text.translate(_OUTLINES))
    return "".join(parts)


def _pause(following: list[Span]) -> str:
    """Punctuation that keeps a spelled-out card from running into the next card, or into its own title."""
    match following:
        case [Span(text=" "), second] if second.card:
            return ","
        case [first, *_] if first.text[0] == " " and first.text[1:2].isupper():
            return ":"
    return ""


def without_fine_print(page: Page) -> Page:
    """Leave out the daggers and the seed hash, unless that would empty the message, which Discord refuses."""

    def undaggered(text: Text) -> Text:
        return Text(tuple(span for span in text.spans if not span.house))

    blocks = [replace(b, title=undaggered(b.title), body=undaggered(b.body)) for b in page.blocks]
    if not any((block.title.plain + block.body.plain).strip() for block in blocks):
        return page
    notes = [note for note in page.notes if not any(span.fine_print for span in note.spans)]
    return replace(page, blocks=blocks, notes=notes)
