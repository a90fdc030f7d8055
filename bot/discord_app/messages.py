"""A reply as a Discord message of components, within Discord's limits.

The picture comes first and outside any container, where a phone gives it the whole width.
"""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord
from discord import ui

from bot.discord_app.controls import MOST_BUTTONS, Controls
from bot.discord_app.legible import SMALL, large, markdown, without_fine_print
from bot.present.dice import details_line, dice_line
from bot.present.markup import Span, Text
from bot.present.reply import NEUTRAL, Attachment, Block, Button, Offer, Page, Reply
from bot.present.words import clipped, utf16_length

MOST_COMPONENTS, ALL_TEXT, ALT_TEXT, FILE_BYTES = 40, 4000, 1024, 10 * 2**20
# These limits are ours. They leave room for the rest of a message.
MOST_BLOCKS, TITLE, NOTES, SKETCH = 20, 256, 600, 2400
# The most that is added to one piece of text, for a heading or a bullet and a line break.
MARKS = 5
OVERFLOW = "Too long for one message: the whole reply is in reply.txt."
Item = ui.Item[Any]


@dataclass(frozen=True)
class _Part:
    """A block in Markdown, with the words of each offer."""

    text: str
    colour: int = NEUTRAL
    offers: tuple[tuple[str, Offer], ...] = ()


def build_message(
    reply: Reply, file_bytes: int = FILE_BYTES, kept: bool = False, call: str = ""
) -> dict[str, Any]:
    """`file_bytes` limits each file, and 0 forbids them. `call` is Markdown that goes before the words."""
    dropped = [file for file in reply.files if not file_bytes or len(file.content) > file_bytes]
    why = "it is over the upload limit here" if file_bytes else "I may not attach files here"
    if dropped:
        reply = replace(reply, notes=[*reply.notes, *(f"{f.name} is left out: {why}." for f in dropped)])
    files = [file for file in reply.files if file not in dropped]
    sketch = Text.joined("\n", (Text((Span(file.sketch, "block"),)) for file in dropped if file.sketch))
    page, buttons = _decluttered(reply)
    opening = "\n".join(filter(None, (_fitted(sketch, SKETCH), call)))
    parts, whole = _parts(page, opening, OVERFLOW if file_bytes else _cut_short(reply))
    if not whole and file_bytes:
        files.append(Attachment("reply.txt", Text.joined("\n", (reply.page.whole, sketch)).plain.encode))
    uploads = [_upload(file) for file in files]
    view = _layout(parts, uploads, partial(Controls, replace(reply, buttons=buttons), kept))
    return {"ephemeral": reply.private, "view": view} | ({"files": uploads} if uploads else {})


def _decluttered(reply: Reply) -> tuple[Page, list[Button]]:
    """The fine print is left out only where a button can bring it back from the journal."""
    page, buttons = reply.short_page, reply.buttons
    if not reply.entry or reply.private or reply.shows_dice or (brief := without_fine_print(page)) == page:
        return page, buttons
    if all(button.line not in (details_line(reply.entry), dice_line(reply.entry)) for button in buttons):
        buttons = [*buttons, Button("Details", details_line(reply.entry))]
    return (brief, buttons) if len(buttons) + len(reply.links) <= MOST_BUTTONS else (page, reply.buttons)


def _cut_short(reply: Reply) -> str:
    if reply.entry and not reply.private:
        return f"Cut short to fit: /campaign log entry:{reply.entry} keeps the whole reply."
    return "Cut short to fit one message."


def _size(text: str) -> int:
    """Its share of ALL_TEXT. Discord also fails at about 10,000 bytes, which Japanese reaches sooner."""
    return max(utf16_length(text), len(text.encode()) * 2 // 5)


def _parts(page: Page, opening: str, if_cut: str) -> tuple[list[_Part], bool]:
    """The message's words, and whether they are all of the page. The longest pieces are cut first."""
    blocks, notes = page.blocks[:MOST_BLOCKS], _fitted(page.footer, NOTES)
    first = [_Part(opening)] if opening else []
    parts = [*first, *_cut_to(blocks, 2 * ALL_TEXT), _Part(_small(notes))]
    texts = [text for part in parts for text in (part.text, *(words for words, _ in part.offers))]
    if len(blocks) == len(page.blocks) and sum(_size(text) + MARKS for text in texts) <= ALL_TEXT:
        return parts, True
    last = _Part(_small(f"{notes}\n{if_cut}"))
    pieces = [text for b in blocks for text in (b.title, *b.banner, b.body, *(o.words for o in b.offers))]
    room = ALL_TEXT - _size(opening + last.text) - MARKS * (len(pieces) + 1)
    longest = _fair_share([_size(markdown(text)) for text in pieces], room)
    return [*first, *_cut_to(blocks, longest), last], False


def _cut_to(blocks: list[Block], longest: int) -> Iterator[_Part]:
    for block in blocks:
        heading = _heading(block, min(longest, TITLE), leads=block is blocks[0])
        offers = tuple((_fitted(offer.words, longest), offer) for offer in block.offers)
        yield _Part("\n".join(filter(None, (heading, _fitted(block.body, longest)))), block.colour, offers)


def _heading(block: Block, limit: int, leads: bool) -> str:
    """Only the first block has its banner, since several would shout each other down."""
    lines = [(block.title, "### ")]
    if block.banner and leads:
        lines = [(large(block.banner[0]), "# "), (block.banner[1], SMALL)]
    return "\n".join(mark + _fitted(text, limit).replace("\n", " ") for text, mark in lines if text)


def _fair_share(lengths: list[int], room: int) -> int:
    """The length to which pieces must be cut so that together they fit the room."""
    for done, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - done)):
            return share
        room -= length
    return ALL_TEXT


def _fitted(text: Text, limit: int) -> str:
    """Markdown for as much of the text as fits. Cutting before escaping leaves no markup open."""
    while _size(shown := markdown(text)) > limit:
        if (length := utf16_length(text.plain)) <= 2:
            return "…"
        text = text.clipped(max(1, min(length - 2, length * limit // _size(shown))))
    return shown


def _small(lines: str) -> str:
    return "\n".join(SMALL + line.removeprefix(SMALL) for line in lines.splitlines() if line)


def _upload(file: Attachment) -> discord.File:
    # A component finds its file by name, and Discord would rewrite a name with any other characters.
    name = re.sub(r"[^\w.-]", "_", file.name, flags=re.ASCII)
    return discord.File(io.BytesIO(file.content), name, description=clipped(file.alt, ALT_TEXT) or None)


def _layout(parts: list[_Part], files: list[discord.File], controls: Callable[[], Controls]) -> ui.LayoutView:
    """The first arrangement that has few enough components. A file that no component shows is hidden."""
    pictures = [file for file in files if file.filename.endswith((".png", ".jpg"))]
    shown = [discord.MediaGalleryItem(file.uri, description=file.description) for file in pictures]
    for arrange in (_framed, _unframed, _packed):
        items: list[Item] = [ui.MediaGallery(*shown)] if shown else []
        words, rows = arrange(parts, controls())
        items += [*words, *(ui.File(file.uri) for file in files if file not in pictures), *rows]
        if sum(map(_components_in, items)) <= MOST_COMPONENTS:
            break
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    # discord.py keeps every unfinished view in memory; presses reach us by their id instead.
    view.stop()
    return view


def _components_in(item: Item) -> int:
    nests = isinstance(item, ui.Container | ui.Section | ui.ActionRow)
    return 1 + (len(list(item.walk_children())) if nests else 0)  # type: ignore[attr-defined]


def _framed(parts: list[_Part], controls: Controls) -> tuple[list[Item], list[Item]]:
    """A frame narrows its text on a phone, so a part has one only if its colour means something."""
    items: list[Item] = []
    for part in parts:
        inner = list(_with_offers([part], controls))
        title_alone = part.text.startswith("#") and "\n" not in part.text and not part.offers
        framed = (
            part.colour != NEUTRAL
            and not title_alone
            and 0 < sum(map(_components_in, inner)) < MOST_COMPONENTS
        )
        items += [ui.Container(*inner, accent_colour=part.colour)] if framed else inner
    return items, controls.rows()


def _unframed(parts: list[_Part], controls: Controls) -> tuple[list[Item], list[Item]]:
    return list(_with_offers(parts, controls)), controls.rows()


def _packed(parts: list[_Part], controls: Controls) -> tuple[list[Item], list[Item]]:
    """All the words as one text, with the offers in a menu."""
    lines = (line for part in parts for line in (part.text, *(f"• {w}" for w, _ in part.offers if w)))
    offers = [offer for part in parts for _, offer in part.offers]
    return [ui.TextDisplay("\n".join(filter(None, lines)))], controls.rows(offers, tight=True)


def _with_offers(parts: list[_Part], controls: Controls) -> Iterator[Item]:
    waiting: list[str] = []
    for part in parts:
        waiting += filter(str.strip, [part.text])
        if waiting and (part.offers or part is parts[-1]):
            yield ui.TextDisplay("\n".join(waiting))
            waiting = []
        for words, offer in part.offers:
            if words:
                yield ui.Section(words, accessory=controls.button(replace(offer.button, label=offer.caption)))
        yield from controls.keypad([offer.button for words, offer in part.offers if not words])
