"""The sheet for laying out a table, in black and white. Its unit is a hundredth of an inch of paper."""

import io
import math
from collections.abc import Iterator
from itertools import product

from PIL import Image

from bot.present.map.geometry import Box, Point, Points, between, borders, divided, inside, surround
from bot.present.map.layout import BLOCK, ROAD, Layout, Piece
from bot.present.map.lettering import HALO, fitted, lettered, width_of
from bot.present.map.png import Canvas
from bot.present.map.shapes import Disc, Label, Line, Polygon, Shape
from bot.present.words import TABLE_CM_PER_INCH

# The page fits within the margins of both A4 and Letter.
PAGE, DPI = Box(0, 0, 750, 1000), 240
BLACK, GREY, PALE, WHITE = "#000000", "#b4b4b4", "#e2e2e2", "#ffffff"
_HEAD, _RULER, _LEAST_MAP, _COLUMNS = 74, 36, 400, 3
_STROKE = 22


def picture(layout: Layout) -> bytes:
    pieces = list(layout.pieces())
    # Only a very crowded scenario needs lettering smaller than the first size, which is 8 points.
    for size in (11.5, 10.5, 9.5, 8.5, 7, 5.5, 4):
        text, height = _text(layout, pieces, size)
        if (room := PAGE.height - _HEAD - height) >= _LEAST_MAP:
            break
    drawing = _Drawing(layout, pieces, Box(_RULER, _HEAD + 20, PAGE.width - 2 * _RULER, room - 64))
    image = Image.new("L", (round(PAGE.width * DPI / 100), round(PAGE.height * DPI / 100)), WHITE)
    Canvas(image, (0, 0), DPI / 100).paint([*drawing.shapes(), *_heading(layout)])
    Canvas(image, (0, -drawing.frame.bottom - 44), DPI / 100).paint(text)
    image.save(file := io.BytesIO(), "PNG", dpi=(DPI, DPI))
    return file.getvalue()


def _words(x: float, y: float, text: str, size: float, room: float, bold: bool = False) -> Label:
    """A label that starts at `x`. It is measured in pixels, since `width_of` strays over a long line."""
    text = fitted(text, size, room, bold)
    left = lettered(text, round(size * DPI / 100), bold)[1] + HALO
    return Label((x - left * 100 / DPI, y), text, size, BLACK, bold)


def _heading(layout: Layout) -> Iterator[Shape]:
    yield _words(2, 14, f"{layout.board.district}: table plan", 22, PAGE.width - 4, True)
    yield _words(2, 40, layout.measuring, 11.5, PAGE.width - 4)
    yield _words(2, 56, layout.borders, 11.5, PAGE.width - 4, True)


def _wrapped(text: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in fitted(text, size, math.inf).split():
        if lines and width_of(f"{lines[-1]} {word}", size, False) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _text(layout: Layout, pieces: list[Piece], size: float) -> tuple[list[Shape], float]:
    """The key, the markers and the instructions, set downwards from 0; and their height."""
    step, column = size * 1.32, PAGE.width / _COLUMNS
    shapes, y = list(_key(layout, size)), 1.8 * step
    rows = math.ceil(len(layout.markers) / _COLUMNS)
    for n, (section, at) in enumerate(layout.markers.items()):
        left, top, spot = 2 + n // rows * column, y + n % rows * step, layout.spot(at)
        indent = width_of(spot, size)
        shapes.append(_words(left, top, layout.board.label(section), size, column - indent - 24))
        shapes.append(_words(left + column - 18 - indent, top, spot, size, column, True))
        shapes.append(Line(((left, top + step / 2), (left + column - 18, top + step / 2)), GREY, 0.5))
    y += (rows + 0.5) * step
    for instruction in layout.instructions():
        shapes.append(Disc((5, y), 2, BLACK))
        for line in _wrapped(instruction, size, PAGE.width - 40):
            shapes.append(_words(13, y, line, size, PAGE.width - 14))
            y += step
    rows, y = math.ceil(len(pieces) / 2), y + step / 2
    for n, piece in enumerate(pieces):
        left, top = 2 + n // rows * PAGE.width / 2, y + n % rows * step
        shapes += _tag((left + 6, top), n + 1, size / 11.5)
        shapes.append(_words(left + 18, top, layout.piece_words(piece), size, PAGE.width / 2 - 22))
    return shapes, y + rows * step


def _tag(at: Point, number: int, scale: float = 1) -> list[Shape]:
    return [
        Polygon(Box.around(at, 14 * scale, 13 * scale).corners, WHITE, BLACK, 0.8),
        Label(at, str(number), 9 * scale, BLACK),
    ]


def _marker(at: Point) -> Disc:
    return Disc(at, 4.5, BLACK, WHITE, 1.5)


def _manhole(at: Point) -> Disc:
    return Disc(at, 7, WHITE, BLACK, 1.6)


def _border(line: Points, closed: bool) -> Line:
    return Line(line, BLACK, 3.2) if closed else Line(line, BLACK, 1, (6, 4))


def _footpath(line: Points) -> Line:
    return Line(line, BLACK, 2.6, (0, 6))


def _key(layout: Layout, size: float) -> Iterator[Shape]:
    x, on_real_ground = 2.0, () if layout.board.grid else ("no way across", "on foot only")
    for name in ("marker", "manhole", "border", *on_real_ground, "road"):
        line, at = ((x, 0.0), (x + _STROKE, 0.0)), (x + _STROKE - 8, 0.0)
        samples: dict[str, list[Shape]] = {
            "marker": [_marker(at)],
            "manhole": [_manhole(at)],
            "border": [_border(line, closed=False)],
            "no way across": [_border(line, closed=True)],
            "on foot only": [_footpath(line)],
            "road": [Line(line, BLACK, 7), Line(line, WHITE, 5.6)],
        }
        yield from (*samples[name], _words(x + _STROKE + 6, 0, name, size, PAGE.width))
        x += _STROKE + width_of(name, size, False) + 22
    yield _words(x, 0, "★ objective", size, PAGE.width)


class _Drawing:
    """The table from above, as large as fits in `room`."""

    def __init__(self, layout: Layout, pieces: list[Piece], room: Box) -> None:
        self.layout, self.board, self.pieces, table = layout, layout.board, pieces, layout.table
        self.scale = min(room.width / table.width, room.height / table.height)
        width, height = table.width * self.scale, table.height * self.scale
        self.frame = Box(room.centre[0] - width / 2, room.y, width, height)
        self.side = self.board.inches * self.scale
        self.centres = {section: self.point(at) for section, at in layout.markers.items()}

    def point(self, at: Point) -> Point:
        return self.frame.x + at[0] * self.scale, self.frame.bottom - at[1] * self.scale

    def shapes(self) -> Iterator[Shape]:
        for piece in self.pieces:
            yield from self._scenery(piece)
        yield from self._ways()
        for section in self.board.sections:
            if self.board.grid or self.board.places[section].ground == "building":
                block = Box.around(self.centres[section], BLOCK * self.side, BLOCK * self.side)
                yield Polygon(block.corners, PALE, BLACK, 0.8)
        outlines = divided(self.frame, {section: self.centres[section] for section in self.board.sections})
        for (one, other), line in borders(outlines).items():
            if self.centres[one] != self.centres[other]:
                yield _border(line, closed=self.board.distance(one, other) > 1)
        if building := self.layout.building:
            yield Polygon(tuple(map(self.point, building.corners)), PALE, BLACK, 3.2)
        # White paper hides the scenery that runs off the table.
        yield from (Polygon(piece, WHITE, WHITE) for piece in surround(self.frame, 1000))
        yield Polygon(self.frame.corners, None, BLACK, 2)
        yield from self._rulers()
        yield from self._labels()

    def _scenery(self, piece: Piece) -> Iterator[Shape]:
        points, width = tuple(map(self.point, piece.points)), piece.width * self.scale
        ink = {"water": GREY, "landmark": PALE, "railway": BLACK, "avenue": PALE}.get(piece.kind, WHITE)
        yield Line(points, ink, width) if width else Polygon(points, ink, GREY)
        if piece.kind == "railway" and width:
            yield Line(points, WHITE, width / 2, (6, 6))
        if piece.kind == "park":
            trees = product(range(0, int(PAGE.width), 17), range(0, int(PAGE.height), 17))
            box = Box.of(points)
            yield from (Disc(at, 3, None, GREY) for at in trees if box.holds(at) and inside(points, at))

    def _ways(self) -> Iterator[Shape]:
        roads: list[Points] = []
        if grid := self.board.grid:
            table, inches = self.layout.table, self.board.inches
            for n, street in product(range(max(grid)), self.board.streets):
                at = n * inches + street
                roads += [(self.point((at, 0)), self.point((at, table.height)))] * (n < grid.columns)
                roads += [(self.point((0, at)), self.point((table.width, at)))] * (n < grid.rows)
        paths: list[Shape] = []
        for way in () if grid else self.board.ways:
            line = tuple(self.centres[section] for section in way.between)
            if way.vehicles:
                roads.append(line)
            elif line[0] != line[1]:
                paths.append(_footpath(line))
        width = ROAD * self.side
        yield from (Line(line, GREY if grid else BLACK, width) for line in roads)
        yield from (Line(line, WHITE, width - 1.4) for line in roads)
        yield from paths

    def _rulers(self) -> Iterator[Shape]:
        layout, frame, table = self.layout, self.frame, self.layout.table
        unit = 1 / TABLE_CM_PER_INCH if layout.metric else 1
        steps = (10, 20, 50, 100) if layout.metric else (6, 12, 24, 48)
        step = next((step for step in steps if step * unit * self.scale >= 26), 200)
        for n in range(0, int(table.width / unit) + 1, step):
            x, y = self.point((n * unit, 0))
            yield from (Line(((x, y), (x, y + 5)), BLACK), Label((x, y + 12), str(n), 10, BLACK, False))
        for n in range(0, int(table.height / unit) + 1, step):
            x, y = self.point((0, n * unit))
            yield from (Line(((x, y), (x - 5, y)), BLACK), Label((x - 17, y), str(n), 10, BLACK, False))
        size = f"↔ {layout.length(table.width)}    ↕ {layout.length(table.height)}    ↑ 12 o'clock"
        yield Label((frame.centre[0], frame.y - 11), size, 12, BLACK)
        yield Label((frame.centre[0], frame.bottom + 26), "near edge", 11, BLACK)

    def _labels(self) -> Iterator[Shape]:
        board, layout = self.board, self.layout
        holes = {name: self.point(at) for name, at in layout.manhole_spots.items()}
        taken = [*self.centres.values(), *holes.values()]
        for number, piece in enumerate(self.pieces, 1):
            course = tuple(map(self.point, piece.on_table))
            middle, quarter = Box.of(course).centre, len(course) // 4
            inner = [between(middle, at, 0.6) for at in course]
            spots = course[quarter : len(course) - quarter] if piece.width else inner
            at = max(spots, key=lambda spot: min(math.dist(spot, other) for other in taken))
            taken.append(at := self.frame.grown(-9).nearest(at))
            yield from _tag(at, number)
        for name, (x, y) in holes.items():
            yield _manhole((x, y))
            yield Label((x + 19, y), name, 10, BLACK, halo=WHITE)
        for section in [*board.sections, *[board.hall] * board.indoors]:
            (x, y), here = self.centres[section], board.floors if board.floor(section) else [section]
            name = f"{here[0]}–{here[-1]}" if len(here) > 1 else section
            name += " ★" * any(floor in layout.objectives for floor in here)
            yield _marker((x, y))
            yield Label((x, y - 16), name, 14, BLACK, halo=WHITE)
            if section in (board.start_line if board.grid else layout.deployment):
                yield Label((x, y + 15), "DEPLOY", min(10, self.side / 5.5), BLACK, halo=WHITE)
