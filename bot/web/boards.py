"""One stored position as each seat sees it, worked out off the event loop."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from bot.app.recording import turns_of
from bot.app.threads import in_its_turn
from bot.present.board import SharedBoard, board_json
from bot.present.board_orders import Json
from bot.present.markup import Text
from bot.present.online.brief import what_happened
from bot.present.reply import Moment
from bot.storage import campaigns, journal
from encounters.rulesets import view_of

log = logging.getLogger(__name__)
NO_BOARD = "Sorry, I could not draw the board. Commands still work."


class Boards:
    """With no game, or once something has gone wrong, every seat's board is None."""

    def __init__(self, stored: tuple[campaigns.Head, bytes] | None) -> None:
        self.moment, self.trouble = Moment(), ""
        self._made: dict[str, Json | None] = {}
        if stored:
            with self._noting_trouble():
                head, self._state = stored[0], campaigns.unpack(*stored)
                self._shared = SharedBoard(view_of(self._state))
                self.moment = Moment(head.game, head.action, self._state.campaign.turn)

    def in_turn_of(self, earlier: Moment) -> bool:
        return bool(earlier.game) and (earlier.game, earlier.turn) == (self.moment.game, self.moment.turn)

    async def of(self, seat: str) -> Json | None:
        if seat not in self._made:
            self._made[seat] = await self._make(lambda: board_json(view_of(self._state, seat), self._shared))
        return self._made[seat]

    def report(self, entry: journal.Entry) -> str:
        """An online turn on this board is told in a paragraph. Any other has its whole report."""
        if not self.trouble and (campaign := self._state.campaign).online:
            for turn in (t for t in turns_of(campaign, [entry]) if t.campaign.table == campaign.table):
                # An imported journal may name a section that the board lacks.
                with suppress(LookupError):
                    return Text.of(what_happened(turn).text).plain
        return entry.text

    async def plans(self, seats: set[str]) -> dict[str, Json]:
        """For each seat, the parts of its board that a friend's order changes first."""
        if not (seats and self._shared.takes_orders):
            return {}
        shared = self._shared
        return await self._make(lambda: {s: shared.plan(s) | {"pieces": shared.pieces} for s in seats}) or {}

    async def _make(self, work: Callable[[], Json | None]) -> Json | None:
        if self.moment.game and not self.trouble:
            with self._noting_trouble():
                return await in_its_turn(self._state.campaign, work, searches=True)
        return None

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except campaigns.Unreadable as unreadable:
            self.trouble = str(unreadable)
        except Exception:
            log.exception("could not make a board")
            self.trouble = NO_BOARD
