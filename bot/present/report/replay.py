"""The replay: a step for each turn, with its map as SVG. The report and the board show the same one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from bot.present.map.frame import Frame
from bot.present.map.ground import ground
from bot.present.map.pieces import every_piece
from bot.present.map.position import Position, position_of
from bot.present.map.sheets import fighting
from bot.present.map.svg import Stock
from bot.present.map.text import alt_text
from bot.present.report.deeds import Deed
from bot.present.report.story import Shot, Story
from bot.present.words import stage_result
from encounters.state.model import Campaign

ROOM = 8 * 2**20
"""The bytes that the maps share with the page's other pictures."""
EFFORT = 400_000
"""Setting out a map takes time by the square of its pieces. This limits the sum of those squares."""


class Picture(NamedTuple):
    uses: str
    """SVG that refers to the replay's definitions."""
    whole: str
    near: str
    """The viewBox of the board, and that of the fighting."""
    alt: str


@dataclass
class Step:
    key: str
    """A turn's number, or a word."""
    title: str
    deeds: list[Deed]
    position: Position | None
    caption: str
    picture: Picture | None = None


class Replay(NamedTuple):
    steps: list[Step]
    definitions: str


def replay_of(campaign: Campaign, story: Story, shots: dict[int, Shot], pictures: int) -> Replay:
    """`pictures` is the bytes that the other pictures take."""
    steps, stock = list(_steps(campaign, story, shots)), Stock()
    ground_of = cache(lambda areas: stock.of(ground(areas)))
    effort, written = 0, pictures
    # If there is no room for every map, the latest are kept.
    for step in reversed(steps):
        cost = Frame.of(step.position).pieces ** 2 if step.position else 0
        if step.position and effort + cost < EFFORT and stock.size + written < ROOM:
            effort += cost
            # The board may have lost some of its sections since that turn.
            with suppress(LookupError, ValueError):
                step.picture = _picture(step.position, ground_of(step.position.areas), stock)
                written += len("".join(step.picture).encode()) * 2 + 250
    return Replay(steps, stock.definitions)


def _steps(campaign: Campaign, story: Story, shots: dict[int, Shot]) -> Iterator[Step]:
    endings = {fought.ended: table for table, fought in enumerate(campaign.record.fought, 1)}
    for turn, deeds in story.turns.items():
        if turn == campaign.turn:
            continue
        shot = shots.get(turn)
        position = _position(campaign, turn, shot) if shot else None
        caption = "As the orders were given." if shot and shot.mode == "online" else "As the turn ended."
        place = f" · {position.board.district}" if position and campaign.tables > 1 else ""
        yield Step(str(turn), f"Turn {turn}{place}", deeds, position, caption)
        if table := endings.get(turn):
            left = campaign.as_left(table)
            title = f"{left.board.district}: {stage_result(left, left.outcome == 'victory')}"
            yield Step(f"T{table}", title, [], position_of(left), "As it was left.")
    deeds, now = story.turns.get(campaign.turn, []), position_of(campaign)
    if campaign.over:
        yield Step("End", "The end", deeds, now, story.ending)
    else:
        yield Step("Now", f"Turn {campaign.turn}", deeds, now, "As it stands now.")


def _position(campaign: Campaign, turn: int, shot: Shot) -> Position:
    settings = campaign.settings.model_copy(update={"mode": shot.mode})
    then: dict[str, Any] = {"table": shot.table, "turn": turn, "outcome": None, "settings": settings}
    if shot.table != campaign.table:
        then |= {"objective": None, "names": {}}
    return shot.frame.on_board_of(campaign.model_copy(update=then))


def _picture(position: Position, under: str, stock: Stock) -> Picture:
    whole, near = (" ".join(f"{n:.0f}" for n in box) for box in (position.areas.bounds, fighting(position)))
    forces = replace(position, suits={}, marks=[], orders=[], obstacles=[], barrages=[])
    return Picture(under + stock.of(every_piece(position)), whole, near, alt_text(forces))
