"""The map's layers, from the paper up."""

import io

from PIL import Image

from bot.replies.map.geometry import Sheet
from bot.replies.map.inks import PALETTE, PAPER, SPARE_PALETTE
from bot.replies.map.legend import LINE, draw_legend, legend_lines
from bot.replies.map.margins import SCALE_HEIGHT, draw_header, draw_scale
from bot.replies.map.paper import blank_sheet
from bot.replies.map.sections import draw_ground, draw_section
from bot.replies.map.strikes import draw_blasts, number_impacts
from encounters.state import Campaign

_MOST_BYTES = 190_000


def draw_map(campaign: Campaign) -> bytes:
    sheet = Sheet(campaign.board)
    table = blank_sheet(sheet).copy()
    draw_header(table, campaign)
    draw_ground(table, sheet, campaign)
    draw_blasts(table, sheet, campaign.strikes)
    marked = {section: draw_section(table, sheet, campaign, section) for section in sheet.board.sections}
    number_impacts(table, sheet, campaign.strikes, [box for marks in marked.values() for box in marks.filled])

    legend = legend_lines(sheet, campaign, {section: marks.counters for section, marks in marked.items()})
    image = Image.new("RGB", (sheet.width, table.height + len(legend) * LINE + 8 + SCALE_HEIGHT), PAPER)
    image.paste(table)
    draw_legend(image, table.height, legend)
    draw_scale(image, sheet, campaign)
    return _encoded(image)


def _encoded(image: Image.Image) -> bytes:
    """Quickly if that is small enough. Only a table that is full from edge to edge needs more."""
    for palette, effort in ((PALETTE, 4), (PALETTE, 7), (SPARE_PALETTE, 7)):
        file = io.BytesIO()
        image.quantize(palette=palette, dither=Image.Dither.NONE).save(file, "PNG", compress_level=effort)
        if file.tell() <= _MOST_BYTES:
            break
    return file.getvalue()
