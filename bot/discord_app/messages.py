"""A reply as a Discord message, within Discord's limits."""

import io
from typing import Any

import discord

from bot.discord_app.controls import build_view
from bot.replies.markup import to_markdown
from bot.replies.reply import Attachment, Reply
from bot.replies.words import clipped

MOST_EMBEDS, ALL_EMBEDS, TITLE, DESCRIPTION, FOOTER, ALT_TEXT = 10, 6000, 256, 4096, 600, 1024
OVERFLOW = "Too long for one message: the whole reply is in reply.txt."


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _fitted(text: str, limit: int) -> str:
    """Markdown for as much of the text as fits. Cutting before escaping leaves no markup open."""
    while _length(markdown := to_markdown(text)) > limit:
        text = clipped(text, max(1, min(_length(text) - 2, _length(text) * limit // _length(markdown))))
    return markdown


def _embeds(reply: Reply) -> tuple[list[discord.Embed], bool]:
    """The embeds, and whether they hold all of the reply."""
    footer = clipped(reply.footer, FOOTER)
    room = ALL_EMBEDS - _length(footer) - len(OVERFLOW) - 1
    embeds, whole = [], len(reply.panels) <= MOST_EMBEDS
    for panel in reply.panels[:MOST_EMBEDS]:
        title = _fitted(panel.title, TITLE)
        room -= _length(title)
        if room < TITLE:
            whole = False
            break
        text = _fitted(panel.text, min(room, DESCRIPTION))
        whole = whole and text == to_markdown(panel.text)
        room -= _length(text)
        embeds.append(discord.Embed(title=title or None, description=text or None, colour=panel.colour))
    if footer := "\n".join(filter(None, (footer, "" if whole else OVERFLOW))):
        embeds[-1].set_footer(text=footer)
    return embeds, whole


def build_message(reply: Reply) -> dict[str, Any]:
    embeds, whole = _embeds(reply)
    files = reply.files if whole else [*reply.files, Attachment("reply.txt", reply.text.encode)]
    if picture := next((file for file in files if file.name.endswith(".png")), None):
        embeds[-1].set_image(url=f"attachment://{picture.name}")
    message: dict[str, Any] = {"embeds": embeds, "ephemeral": reply.private}
    if files:
        message["files"] = [
            discord.File(io.BytesIO(file.content), file.name, description=clipped(file.alt, ALT_TEXT) or None)
            for file in files
        ]
    if reply.buttons or reply.menus:
        message["view"] = build_view(reply)
    return message
