"""A reply as JSON, which `static/types.js` describes."""

import base64
import mimetypes
from dataclasses import asdict

from bot.present.board_orders import Json
from bot.present.controls import BOARD
from bot.present.markup import Span, Text
from bot.present.reply import Attachment, Block, Reply


def reply_json(reply: Reply) -> Json:
    """Its files must have been made already."""
    page = reply.page
    return {
        "blocks": [_block(block) for block in page.blocks],
        "brief": [_block(block) for block in reply.short_page.blocks] if reply.brief else [],
        "notes": [_spans(note) for note in page.notes],
        "house": page.has_house_rule,
        "buttons": [asdict(button) for button in reply.buttons if button != BOARD],
        "menus": [asdict(menu) for menu in reply.menus],
        "links": reply.links,
        "form": reply.form and asdict(reply.form),
        "files": [_file(file) for file in reply.files],
        "data": reply.data,
        "moment": asdict(reply.moment),
        "entry": reply.entry,
        "replaces": reply.replaces,
        "private": reply.private,
        "ok": reply.ok,
    }


def _block(block: Block) -> Json:
    return {
        "title": _spans(block.title),
        "body": _spans(block.body),
        "colour": f"#{block.colour:06x}",
        "banner": [_spans(line) for line in block.banner],
        "offers": [
            {"words": _spans(offer.words), "button": asdict(offer.button), "caption": offer.caption}
            for offer in block.offers
        ],
    }


def _spans(text: Text) -> list[Json]:
    return [_span(span) for span in text.spans]


def _span(span: Span) -> Json:
    marks = {
        "fine_print": span.fine_print,
        "topic": span.topic,
        "card": span.card and span.card.code,
        "button": span.button,
        "time": span.time and int(span.time.timestamp()),
    }
    return {"text": span.text, "style": span.style} | {name: mark for name, mark in marks.items() if mark}


def _file(file: Attachment) -> Json:
    return {
        "name": file.name,
        "type": mimetypes.guess_type(file.name)[0] or "application/octet-stream",
        "alt": file.alt,
        "base64": base64.b64encode(file.content).decode(),
    }
