"""Setting tokens in rows inside an area."""

import math
from dataclasses import dataclass
from functools import cached_property

from bot.present.map.geometry import Box, Point, Points, sides
from bot.present.map.shapes import Token

_GAP = 2.5
Spot = tuple[Token, Point]


@dataclass(frozen=True)
class Room:
    """Where tokens may stand: a convex, clockwise outline, less the boxes that are taken."""

    outline: Points
    centre: Point
    taken: tuple[Box, ...]

    @cached_property
    def _bounds(self) -> Box:
        return Box.of(self.outline)

    @cached_property
    def _walls(self) -> list[tuple[float, float, bool]]:
        """Each side that is not level, as `x = start + slope * y`, and whether it is on the right."""
        walls = []
        for (x1, y1), (x2, y2) in sides(self.outline):
            if abs(y2 - y1) > 1e-6:
                slope = (x2 - x1) / (y2 - y1)
                walls.append((x1 - slope * y1, slope, y2 > y1))
        return walls

    def packed(self, paragraphs: list[list[Token]], scale: float) -> tuple[Token, ...]:
        """The tokens as near the centre as they fit, or none. Each paragraph starts a row."""
        bounds, paragraphs = self._bounds, list(filter(None, paragraphs))
        if scale * max(token.width for tokens in paragraphs for token in tokens) > bounds.width:
            return ()
        axis, middle = bounds.nearest(self.centre)
        least_height = scale * sum(max(token.height for token in tokens) for tokens in paragraphs)
        step, lowest = max(4, bounds.height / 25), min(bounds.bottom - least_height, middle + 20)
        tops = (bounds.y + 0.01 + n * step for n in range(math.ceil((lowest - bounds.y) / step)))
        # The best layout reaches least far from the middle, so it is central and has few rows.
        best: list[Spot] = []
        best_reach = math.inf
        for least_reach, top in sorted((max(middle - y, y + least_height - middle), y) for y in tops):
            if least_reach >= best_reach:
                break
            if found := self._rows(paragraphs, scale, axis, top):
                spots, bottom = found
                if (reach := max(middle - top, bottom - middle)) < best_reach:
                    best, best_reach = spots, reach
        return tuple(token._replace(at=at, scale=scale) for token, at in best)

    def _rows(
        self, paragraphs: list[list[Token]], scale: float, axis: float, top: float
    ) -> tuple[list[Spot], float] | None:
        """Each token's place when the first row starts at `top`, and the bottom of the last row."""
        spots, gap = [], _GAP * scale
        for waiting in paragraphs:
            while waiting:
                row: list[Token] = []
                x = height = used = 0.0
                for token in waiting:
                    if token.height * scale > height:
                        left, right = self._span(top, top + token.height * scale)
                    if used + token.width * scale > right - left:
                        break
                    row.append(token)
                    height, used = max(height, token.height * scale), used + token.width * scale + gap
                    x = min(max(axis - (used - gap) / 2, left), right - used + gap)
                if not row:
                    return None
                for token in row:
                    spots.append((token, (x + token.width * scale / 2, top + height / 2)))
                    x += token.width * scale + gap
                waiting, top = waiting[len(row) :], top + height + gap / 2
        return spots, top

    def _span(self, top: float, bottom: float) -> tuple[float, float]:
        """The left and right ends of a row's free stretch, which are crossed if it has none."""
        left, right = -math.inf, math.inf
        if bottom > self._bounds.bottom:
            return right, left
        for start, slope, is_right in self._walls:
            # A slanting wall comes furthest in at either the top or the bottom of the row.
            x = start + slope * (top if (slope > 0) == is_right else bottom)
            if is_right and x < right:
                right = x
            elif not is_right and x > left:
                left = x
        for box in self.taken:
            if box.y < bottom and top < box.bottom:
                if box.x - left > right - box.right:
                    right = min(right, box.x)
                else:
                    left = max(left, box.right)
        return left, right
