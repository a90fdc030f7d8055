"""The few shapes that every map is made of. `png` paints them, and `svg` writes them."""

from typing import NamedTuple

from bot.present.map.geometry import Box, Point, Points
from bot.present.map.inks import INK


class Polygon(NamedTuple):
    points: Points
    fill: str | None
    edge: str | None = None
    width: float = 1
    opacity: float = 1
    """The opacity of the fill."""

    @property
    def box(self) -> Box:
        return Box.of(self.points).grown(self.width)


class Line(NamedTuple):
    points: Points
    ink: str
    width: float = 1
    dash: tuple[float, float] | None = None
    """The lengths of a dash and of a gap. Dashes have square ends, and one of no length is a dot."""

    @property
    def box(self) -> Box:
        return Box.of(self.points).grown(self.width)

    @property
    def is_round(self) -> bool:
        return not (self.dash and self.dash[0])


class Disc(NamedTuple):
    at: Point
    radius: float
    fill: str | None
    edge: str | None = None
    width: float = 1
    opacity: float = 1

    @property
    def box(self) -> Box:
        return Box(*self.at, 0, 0).grown(self.radius + self.width)


class Label(NamedTuple):
    at: Point
    """The middle of its capital letters."""
    text: str
    size: float
    ink: str = INK
    bold: bool = True
    halo: str | None = None


Figure = Polygon | Line | Disc
Part = Figure | Label


class Layer(NamedTuple):
    """Figures that stand for one thing, which `data` names for a browser."""

    shapes: tuple[Figure, ...]
    data: tuple[tuple[str, str], ...] = ()
    recurs: bool = False
    """It looks the same in many turns, so its painting is worth keeping."""


class Token(NamedTuple):
    """A counter or a marker. Its shapes are drawn round the origin, and then scaled and moved to `at`."""

    shapes: tuple[Part, ...]
    width: float
    height: float
    data: tuple[tuple[str, str], ...] = ()
    at: Point = (0, 0)
    scale: float = 1

    @property
    def box(self) -> Box:
        return Box.around(self.at, self.width * self.scale, self.height * self.scale)

    @property
    def force(self) -> str | None:
        """For a counter, the id of its unit or group."""
        return self.data[0][1] if self.data else None


Shape = Part | Layer | Token
