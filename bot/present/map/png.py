"""Shapes painted by Pillow. Its edges are jagged, so figures are drawn enlarged and then reduced."""

import io
import math
import threading
from collections.abc import Iterable, Iterator
from itertools import pairwise

from cachetools import LRUCache, cached
from PIL import Image, ImageColor, ImageDraw, ImageOps

from bot.present.map import inks
from bot.present.map.geometry import Box, Point, Points, between
from bot.present.map.lettering import HALF_CAPITAL, haloed, lettered
from bot.present.map.shapes import Disc, Figure, Label, Layer, Line, Part, Polygon, Shape, Token

Pen = ImageDraw.ImageDraw
PIXELS = 1.6
"""The pixels to each of the map's units."""
_STRIP = 128
"""The rows that are enlarged at one time, which limits the memory that a large picture takes."""
_PALETTE = Image.new("P", (1, 1))
_PALETTE.putpalette([channel for colour in inks.palette() for channel in colour])


class Canvas:
    """An image whose top left is at `corner`, with `scale` pixels to a unit. `zoom` is the enlargement."""

    def __init__(self, image: Image.Image, corner: Point, scale: float = PIXELS, zoom: int = 2) -> None:
        self.image, self.corner, self.scale, self.zoom = image, corner, scale, zoom

    def pixel(self, point: Point) -> Point:
        return (point[0] - self.corner[0]) * self.scale, (point[1] - self.corner[1]) * self.scale

    def paint(self, shapes: Iterable[Shape]) -> None:
        # Figures that follow one another are smoothed together, which is quicker than one at a time.
        figures: list[Figure] = []
        for shape in shapes:
            if isinstance(shape, Figure) and not _is_wash(shape):
                figures.append(shape)
                continue
            if figures:
                self._draw_smoothly(figures)
                figures = []
            match shape:
                case Token():
                    box = Box.around((0, 0), shape.width, shape.height)
                    self._stamp(_sprite(shape.shapes, box, shape.scale * self.scale, 3), shape.at)
                case Layer(recurs=True):
                    box = Box.enclosing(figure.box for figure in shape.shapes)
                    self._stamp(_sprite(shape.shapes, box, self.scale, 2), box.centre)
                case Layer():
                    self.paint(shape.shapes)
                case Label():
                    self._write(shape)
                case Polygon():
                    self.draw([shape])
        if figures:
            self._draw_smoothly(figures)

    def _stamp(self, sprite: Image.Image, centre: Point) -> None:
        x, y = self.pixel(centre)
        self.image.paste(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), sprite)

    def _write(self, label: Label) -> None:
        x, y = self.pixel((label.at[0], label.at[1] + label.size * HALF_CAPITAL))
        mask, left, top = lettered(label.text, max(1, round(label.size * self.scale)), label.bold)
        corner = round(x) + left, round(y) + top
        # Pasting a bare colour would not premultiply it for a sprite.
        if label.halo:
            self.image.paste(Image.new(self.image.mode, mask.size, label.halo), corner, haloed(mask))
        self.image.paste(Image.new(self.image.mode, mask.size, label.ink), corner, mask)

    def _draw_smoothly(self, figures: list[Figure]) -> None:
        boxes = [figure.box for figure in figures]
        extent = Box.enclosing(boxes)
        (left, top), (right, bottom) = self.pixel(extent[:2]), self.pixel((extent.right, extent.bottom))
        left, right = max(0, int(left)), min(self.image.width, math.ceil(right))
        top, bottom = max(0, int(top)), min(self.image.height, math.ceil(bottom))
        for y in range(top, bottom, _STRIP) if left < right else ():
            strip = self.image.crop((left, y, right, min(bottom, y + _STRIP)))
            corner = self.corner[0] + left / self.scale, self.corner[1] + y / self.scale
            view = Box(*corner, strip.width / self.scale, strip.height / self.scale)
            large = ImageOps.scale(strip, self.zoom, Image.Resampling.NEAREST)
            shown = (figure for figure, box in zip(figures, boxes, strict=True) if box.meets(view))
            Canvas(large, corner, self.scale * self.zoom).draw(shown)
            self.image.paste(large.reduce(self.zoom), (left, y))

    def draw(self, figures: Iterable[Figure]) -> None:
        """Draw with jagged edges."""
        pen = ImageDraw.Draw(self.image)
        for figure in figures:
            match figure:
                case Line(points, ink, width, dash):
                    for run in _dashes(points, *dash) if dash else [points]:
                        self._stroke(pen, run, ink, width, figure.is_round)
                case Disc(at, radius, fill, edge, width, opacity):
                    rim = round(width * self.scale) if edge else 0
                    brush, colour = self._brush(pen, fill, opacity)
                    outer = max(0, radius * self.scale + (rim - 1) / 2)
                    brush.circle(self.pixel(at), outer, colour, edge, rim)
                case Polygon(points, fill, edge, width, opacity):
                    if fill:
                        brush, colour = self._brush(pen, fill, opacity)
                        brush.polygon(list(map(self.pixel, points)), colour)
                    if edge:
                        self._stroke(pen, (*points, points[0]), edge, width, is_round=width > 1)

    def _brush(self, pen: Pen, fill: str | None, opacity: float) -> tuple[Pen, str | tuple[int, ...] | None]:
        """A fill's pen and colour. If translucent, it is blended into a picture but stored in a sprite."""
        if not fill or opacity == 1:
            return pen, fill
        colour, alpha = ImageColor.getrgb(fill), round(255 * opacity)
        if self.image.mode == "RGB":
            return ImageDraw.Draw(self.image, "RGBA"), (*colour, alpha)
        return pen, (*(round(channel * opacity) for channel in colour), alpha)

    def _stroke(self, pen: Pen, line: Points, ink: str, width: float, is_round: bool) -> None:
        points, pixels = list(map(self.pixel, line)), width * self.scale
        pen.line(points, ink, max(1, round(pixels)))
        # Pillow's lines have square ends and notched corners, which a disc at each point rounds off.
        for point in points if is_round else ():
            pen.circle(point, max(0, pixels / 2 - 0.6), ink)


def _is_wash(figure: Figure) -> bool:
    """A wash is large, and too faint for a jagged edge to show, so it is not worth smoothing."""
    return isinstance(figure, Polygon) and figure.opacity < 1 and not figure.edge


def indexed(image: Image.Image) -> Image.Image:
    """The image in the map's palette, which takes a quarter of the memory and is far quicker to compress."""
    return image.quantize(palette=_PALETTE, dither=Image.Dither.NONE)


def encoded(image: Image.Image) -> bytes:
    indexed(image).save(file := io.BytesIO(), "PNG", compress_level=2)
    return file.getvalue()


@cached(LRUCache(8 * 2**20, lambda sprite: 4 * sprite.width * sprite.height), lock=threading.Lock())
def _sprite(parts: tuple[Part, ...], box: Box, scale: float, zoom: int) -> Image.Image:
    """The parts alone, with a margin round `box`. Premultiplied alpha is three times as quick to paste."""
    image = Image.new("RGBa", (round(box.width * scale) + 10, round(box.height * scale) + 10))
    view = Box.around(box.centre, image.width / scale, image.height / scale)
    Canvas(image, view[:2], scale, zoom).paint(parts)
    return image


def _dashes(points: Points, dash: float, gap: float) -> Iterator[Points]:
    begins = 0.0
    for one, other in pairwise(points):
        length = math.dist(one, other) or 1e-9
        while begins < length:
            start, end = max(0, begins), min(length, begins + dash)
            yield between(one, other, start / length), between(one, other, end / length)
            if begins + dash > length:
                break
            begins += dash + gap
        begins -= length
