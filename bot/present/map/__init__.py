"""The map: a picture, its alt text, a text map for the terminal, and SVG for a browser.

Pillow and Rich are slow to import and most replies have no map, so each is imported when it is needed.
"""

from typing import TYPE_CHECKING

from bot.present.map.position import position_of
from bot.present.map.text import alt_text
from bot.present.reply import Attachment
from encounters.state.model import Campaign

if TYPE_CHECKING:
    from bot.present.map.layout import Layout


def map_file(campaign: Campaign, whole: bool = False) -> Attachment:
    """The fighting, legible on a phone; or the whole board, with its names and key."""
    position = position_of(campaign)

    def draw() -> bytes:
        from bot.present.map.sheets import picture

        return picture(position, whole)

    def sketch() -> str:
        from bot.present.map.sketch import text_map

        return text_map(position)

    return Attachment("map.png", draw, alt_text(position), sketch, campaign.whole.digest)


def plan_file(layout: "Layout") -> Attachment:
    """The sheet to print for laying out a table."""

    def draw() -> bytes:
        from bot.present.map.plan import picture

        return picture(layout)

    return Attachment("table-plan.png", draw, f"A plan of the table. {layout.measuring}", layout.text)
