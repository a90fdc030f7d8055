"""Text on the map, in the bundled font, so that every machine draws the same picture."""

import threading
import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont

HALF_CAPITAL = 0.365
_FONTS = Path(__file__).parent / "fonts"
# A FreeType face may be used by only one thread at a time.
_FREETYPE = threading.Lock()
_NO_SUCH_CHARACTER = "\uffff"
HALO = 3
_THICKENED = [min(255, 14 * shade) for shade in range(256)]


@lru_cache(maxsize=32)
def _font(pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = _FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, bold: bool = True) -> float:
    with _FREETYPE:
        return _font(200, bold).getlength(text) * size / 200


@lru_cache(maxsize=256)
def lettered(text: str, pixels: int, bold: bool) -> tuple[Image.Image, int, int]:
    """A mask with room for a halo, and where its corner lies from the middle of the baseline."""
    with _FREETYPE:
        font = _font(pixels, bold)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ms", stroke_width=HALO))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, font, "ms")
    return mask, left, top


def haloed(mask: Image.Image) -> Image.Image:
    """The lettering, thickened. A blur does this several times as fast as FreeType's outlines."""
    return mask.filter(ImageFilter.BoxBlur(HALO - 0.5)).point(_THICKENED)


def fitted(text: str, size: float, room: float, bold: bool = True) -> str:
    """A user's words, cut short if need be, and without what the font lacks or would set backwards."""
    text = " ".join("".join(filter(_can_set, unicodedata.normalize("NFC", text))).split())
    while len(text) > 1 and width_of(text, size, bold) > room:
        text = text[:-2].rstrip() + "…"
    return text


@lru_cache(maxsize=1024)
def _can_set(char: str) -> bool:
    if unicodedata.category(char)[0] in "CM" or unicodedata.bidirectional(char) in ("R", "AL"):
        return False
    return all(lettered(char, 20, bold) != lettered(_NO_SUCH_CHARACTER, 20, bold) for bold in (False, True))
