"""The open pages of each channel, and keeping them up to date. No command waits for any of this."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from aiohttp import web
from pydantic_core import to_json

from bot.app.context import Caller
from bot.app.service import Request, Service
from bot.app.threads import make_files
from bot.present.board_orders import Json
from bot.present.reply import Moment, Reply
from bot.storage import campaigns, journal, links, outbox
from bot.web.boards import Boards
from bot.web.messages import Hello
from bot.web.replies import reply_json

log = logging.getLogger(__name__)
Admit = Callable[[links.Link], Awaitable[Caller | None]]
"""Gives the rights that a link's owner has now, or None if they have no place in its channel."""
POLL_SECONDS = 1
MOST_UNSENT, MOST_POSTS, MOST_TABS = 50, 40, 10
MISSED_ENTRIES, MISSED_SHOWN = 200, 10
GONE = "This link has expired or was withdrawn. Get a new one with /board, from your host or from umpire web."


def encoded(kind: str, **parts: object) -> str:
    return to_json({"type": kind, **parts}).decode()


@dataclass(eq=False)
class Page:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    digest: str
    link: links.Link
    hello: Hello
    stamp: str | None = None
    """Where the game stood when it was last sent the board."""
    asking: str | None = None
    """The receipt of the request that it is waiting for."""
    moment: Moment = field(default_factory=Moment)
    ground: int | None = None
    """The hash of the map's ground that it has."""
    unsent: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)

    def send(self, message: str | None) -> None:
        """A page that has stopped reading is cut off, and catches up when it comes back."""
        if self.unsent.qsize() < MOST_UNSENT:
            self.unsent.put_nowait(message)
        else:
            self.transport.abort()

    async def send_soon(self, kind: str, **parts: object) -> None:
        """Let the message leave now, before a thread competes with the loop to make the next board."""
        self.send(encoded(kind, **parts))
        await asyncio.sleep(0)

    def without_known_ground(self, board: Json | None) -> Json | None:
        """The ground is most of a board's size, and seldom changes."""
        if board is None:
            return None
        known, self.ground = self.ground, hash(board["map"]["ground"])
        return board | {"map": board["map"] | {"ground": ""}} if known == self.ground else board

    def dismiss(self, why: str) -> None:
        self.send(encoded("closed", why=why))
        self.send(None)

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while message := await self.unsent.get():
                await self.socket.send_str(message)
            await self.socket.close()


@dataclass
class _Room:
    pages: list[Page] = field(default_factory=list)
    posts: deque[tuple[Reply, list[Page]]] = field(default_factory=lambda: deque(maxlen=MOST_POSTS))
    actor: str = ""
    """Who gave the latest command."""
    stale: bool = False
    task: asyncio.Task[None] | None = None


class Rooms:
    def __init__(self, service: Service, admit: Admit) -> None:
        self._service, self._db, self._admit = service, service.db, admit
        self._rooms: dict[str, _Room] = {}

    def enter(self, page: Page) -> None:
        room = self._rooms.setdefault(page.link.channel, _Room())
        room.pages.append(page)
        for oldest in [each for each in room.pages if each.link.person == page.link.person][:-MOST_TABS]:
            self._dismiss(oldest, f"You have opened more than {MOST_TABS} pages, so this one was closed.")
        self._wake(room)

    def leave(self, page: Page) -> None:
        room = self._rooms.get(page.link.channel)
        if room and page in room.pages:
            room.pages.remove(page)
            if not room.pages:
                del self._rooms[page.link.channel]

    def hear(self, request: Request, reply: Reply) -> None:
        if not (room := self._rooms.get(request.caller.channel)):
            return
        room.actor = request.caller.id
        if not reply.private:
            others = [page for page in room.pages if not request.receipt or page.asking != request.receipt]
            room.posts.append((_for_everyone(reply), others))
        self._wake(room)

    async def keep_watching(self) -> None:
        """Notice what no command in this process announces: another process's actions, and expiry."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if not (pages := [(room, page) for room in self._rooms.values() for page in room.pages]):
                continue
            try:
                stamps = await self._db.read(
                    links.standing, [page.digest for _, page in pages], self._service.now()
                )
            except Exception as error:
                log.warning("could not check the open pages: %r", error)
                continue
            for room, page in pages:
                if stamps.get(page.digest) != page.stamp:
                    self._wake(room)

    async def finish(self) -> None:
        await asyncio.gather(*(room.task for room in self._rooms.values() if room.task))

    def _dismiss(self, page: Page, why: str) -> None:
        self.leave(page)
        page.dismiss(why)

    def _wake(self, room: _Room) -> None:
        """Changes that come while a room is being updated share its next update."""
        room.stale = True
        room.task = room.task or asyncio.create_task(self._attend(room))

    async def _attend(self, room: _Room) -> None:
        try:
            while room.stale and room.pages:
                room.stale = False
                await self._update(room)
        except Exception:
            log.exception("could not update a channel's pages")
        finally:
            room.task = None

    async def _update(self, room: _Room) -> None:
        pages, posts = [*room.pages], [*room.posts]
        room.posts.clear()
        channel = pages[0].link.channel
        stamps, stored, clock = await self._db.read(_load, channel, pages, self._service.now())
        callers: dict[Page, Caller] = {}
        for page in pages:
            if page.digest in stamps and (caller := await self._admit(page.link)):
                callers[page] = caller
            elif not page.asking:
                self._dismiss(page, GONE)
        for reply, audience in posts:
            await _post(reply, [page for page in audience if page in callers])
        if not (behind := [page for page in callers if page.stamp != stamps[page.digest]]):
            return
        head, newcomers = stored[0] if stored else None, [page for page in behind if page.stamp is None]
        last_turn = await self._catch_up(newcomers, head) if head and newcomers else None
        boards = Boards(stored)
        await _show_plans([page for page in behind if page.link.person != room.actor], boards)
        # Whoever has just acted is waiting to give their next order.
        for page in sorted(behind, key=lambda page: page.link.person != room.actor):
            board = page.without_known_ground(await boards.of(page.link.person))
            page.stamp, page.moment = stamps[page.digest], boards.moment
            await page.send_soon(
                "board",
                board=board,
                invites=callers[page].manages and bool(self._service.site and self._service.site.invites),
                moment=boards.moment,
                seen=head.actions if head else 0,
                deadline=clock.deadline if clock else None,
                report=boards.report(last_turn) if last_turn and page in newcomers else None,
            )
            if boards.trouble:
                await page.send_soon("post", reply=reply_json(Reply.refusal(boards.trouble)))

    async def _catch_up(self, pages: list[Page], head: campaigns.Head) -> journal.Entry | None:
        """Tell pages that have just come what they missed, and return the entry that ended the last turn."""
        first = head.actions - MISSED_ENTRIES + 1
        rows = await self._db.read(journal.rows_between, pages[0].link.channel, first, head.actions)
        # An entry's text is what the whole channel was told.
        told = await asyncio.to_thread(lambda: [e for e in journal.parsed(rows) if e.text and not e.undone])
        for page in pages:
            seen = page.hello.seen if page.hello.game in (None, head.game) else 0
            if seen is not None and (missed := [entry.text for entry in told if entry.number > seen]):
                page.send(encoded("missed", texts=missed[-MISSED_SHOWN:]))
        return next((entry for entry in reversed(told) if entry.played), None)


async def _show_plans(pages: list[Page], boards: Boards) -> None:
    """A friend's order is shown ahead of the whole board, whose odds take several times as long."""
    pages = [page for page in pages if boards.in_turn_of(page.moment)]
    if plans := await boards.plans({page.link.person for page in pages}):
        for page in pages:
            await page.send_soon("plan", **plans[page.link.person])


def _for_everyone(reply: Reply) -> Reply:
    """A copy without its map. Only a turn's `data` is passed on, since any other is made for its caller."""
    files = [file for file in reply.files if not file.scenario]
    data = reply.data if "events" in reply.data else {}
    return replace(reply, panels=[*reply.panels], notes=[*reply.notes], files=files, data=data)


async def _post(reply: Reply, pages: list[Page]) -> None:
    if pages:
        await make_files(reply, unprompted=True)
        message = encoded("post", reply=reply_json(reply))
        for page in pages:
            page.send(message)


def _load(
    db: Connection, channel: str, pages: list[Page], now: float
) -> tuple[dict[str, str], tuple[campaigns.Head, bytes] | None, outbox.Clock | None]:
    stamps = links.standing(db, (page.digest for page in pages), now)
    return stamps, campaigns.load(db, channel), outbox.load_clock(db, channel)
