"""Shapes written as SVG, with attributes alone: a strict content policy allows no inline styles."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from bot.present.map.areas import Areas
from bot.present.map.geometry import Points
from bot.present.map.ground import ground
from bot.present.map.inks import WHITE
from bot.present.map.lettering import HALF_CAPITAL, width_of
from bot.present.map.pieces import every_piece
from bot.present.map.position import Position
from bot.present.map.shapes import Disc, Label, Layer, Line, Polygon, Shape, Token


@lru_cache(maxsize=32)
def ground_svg(areas: Areas) -> str:
    """A `<g>` that lasts as long as the board. Each section has an invisible outline there, to be tapped."""
    targets = (
        Layer(
            (Polygon(areas.outlines[section], WHITE, opacity=0),),
            (("section", section), ("x", f"{x:.0f}"), ("y", f"{y:.0f}")),
        )
        for section, (x, y) in areas.centres.items()
    )
    return _layer("ground", [*ground(areas), *targets])


def pieces_svg(position: Position) -> str:
    """A `<g>` to lay over the ground."""
    return _layer("pieces", every_piece(position))


def _layer(name: str, shapes: Iterable[Shape]) -> str:
    return _element(
        "g",
        "".join(map(_written, shapes)),
        data_layer=name,
        font_family="DejaVu Sans,Verdana,sans-serif",
        text_anchor="middle",
        stroke_linejoin="round",
    )


class Stock:
    """For many maps on one page. Each shape is written once, in `definitions`, and the maps refer to it."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self.size = 0

    def of(self, shapes: Iterable[Shape]) -> str:
        """A `<use>` that draws the shapes."""
        return self._use("".join(map(self._shared, shapes)))

    def _shared(self, shape: Shape) -> str:
        if not isinstance(shape, Layer | Token):
            return _written(shape)
        return self._use(_face(shape.shapes), _placing(shape))

    def _use(self, body: str, transform: str | None = None) -> str:
        if body not in self._ids:
            self._ids[body] = f"s{len(self._ids)}"
            self.size += len(body.encode()) + len('<g id="s0000"></g>')
        return _element("use", "", href=f"#{self._ids[body]}", transform=transform)

    @property
    def definitions(self) -> str:
        return _element("defs", "".join(_element("g", body, id=key) for body, key in self._ids.items()))


def _placing(shape: Layer | Token) -> str | None:
    if isinstance(shape, Layer):
        return None
    return f"translate({_points((shape.at,))})" + (f" scale({shape.scale:.3g})" if shape.scale != 1 else "")


@lru_cache(maxsize=512)
def _face(shapes: tuple[Shape, ...]) -> str:
    """A token looks the same wherever it stands, and every order redraws them all."""
    return "".join(map(_written, shapes))


def _written(shape: Shape) -> str:
    match shape:
        case Layer() | Token():
            named = {f"data_{key}": value for key, value in shape.data}
            return _element("g", _face(shape.shapes), **named, transform=_placing(shape))
        case Polygon():
            return _element("polygon", "", points=_points(shape.points), **_paint(shape))
        case Disc():
            return _element("circle", "", cx=shape.at[0], cy=shape.at[1], r=shape.radius, **_paint(shape))
        case Line():
            return _element(
                "polyline",
                "",
                points=_points(shape.points),
                fill="none",
                stroke=shape.ink,
                stroke_width=shape.width,
                stroke_dasharray=shape.dash and _points((shape.dash,)),
                stroke_linecap="round" if shape.is_round else None,
            )
        case Label():
            halo = {"stroke": shape.halo, "stroke_width": 3.0, "paint_order": "stroke"} if shape.halo else {}
            return _element(
                "text",
                escape(shape.text),
                x=shape.at[0] or None,
                y=shape.at[1] + shape.size * HALF_CAPITAL,
                font_size=shape.size,
                font_weight="bold" if shape.bold else None,
                fill=shape.ink,
                # The browser may have another font, and the words must still fit their place.
                textLength=width_of(shape.text, shape.size, shape.bold) if len(shape.text) > 2 else None,
                **halo,
            )


def _paint(shape: Polygon | Disc) -> dict[str, object]:
    return {
        "fill": shape.fill or "none",
        "fill_opacity": None if shape.opacity == 1 else str(shape.opacity),
        "stroke": shape.edge,
        "stroke_width": shape.width if shape.edge and shape.width != 1 else None,
    }


def _points(points: Points) -> str:
    return " ".join(f"{_text(x)},{_text(y)}" for x, y in points)


def _text(value: object) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else escape(str(value))


def _element(tag: str, body: str, **attributes: object) -> str:
    given = (f' {key.replace("_", "-")}="{_text(v)}"' for key, v in attributes.items() if v is not None)
    return f"<{tag}{''.join(given)}" + (f">{body}</{tag}>" if body else "/>")
