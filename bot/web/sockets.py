"""One page's socket, from its hello to its last request."""

import asyncio
import secrets
import time
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import Any, cast

from aiohttp import WSCloseCode, WSMsgType, web

from bot.app.command import MB
from bot.app.flood import FloodLimit
from bot.app.service import Service
from bot.present.markup import one_line
from bot.present.reply import Box, Form, Reply
from bot.storage import links
from bot.web.messages import Asked, Hello, Numbered, read
from bot.web.replies import reply_json
from bot.web.rooms import GONE, Admit, Page, Rooms, encoded
from encounters.core.errors import Refusal, quoted
from encounters.core.words import folded

MOST_SOCKETS, MOST_PEOPLE, LONGEST_NAME = 2000, 30, 32
HELLO_SECONDS, HELLO_BYTES, HELLOS_A_MINUTE = 5, 16 * 2**10, 120
HEARTBEAT_SECONDS, NAMING_SECONDS = 30, 300
# The largest file that a command takes, in base64.
MOST_BYTES = 28 * MB
NAME_FORM = Form("Join the game", "/join", [Box("name", "Your name", LONGEST_NAME)])


class _Metered:
    """Cuts off a page that sends more than a hello before its link is checked, which aiohttp cannot do."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._protocol, self._left = transport, transport.get_protocol(), HELLO_BYTES
        transport.set_protocol(cast(asyncio.Protocol, self))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._protocol, name)

    def data_received(self, data: bytes) -> None:
        self._left -= len(data)
        if self._left < 0:
            self._transport.abort()
        else:
            cast(asyncio.Protocol, self._protocol).data_received(data)

    def lift(self) -> None:
        self._transport.set_protocol(self._protocol)


class Sockets:
    def __init__(self, service: Service, rooms: Rooms, admit: Admit, limit: FloodLimit) -> None:
        self._service, self._db, self._rooms, self._admit = service, service.db, rooms, admit
        self._limit, self._hellos = limit, FloodLimit(HELLOS_A_MINUTE)
        self._open: set[web.WebSocketResponse] = set()

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._open) >= MOST_SOCKETS or not request.transport:
            raise web.HTTPServiceUnavailable(text="Too many pages are open. Try again in a minute.")
        # Compression would cost every idle page its buffers.
        socket = web.WebSocketResponse(max_msg_size=MOST_BYTES, heartbeat=HEARTBEAT_SECONDS, compress=False)
        transport = request.transport
        await socket.prepare(request)
        meter = _Metered(transport)
        self._open.add(socket)
        try:
            with suppress(ConnectionError, TimeoutError):
                if page := await self._greet(socket, transport):
                    if not page.link.invites:
                        meter.lift()
                    async with asyncio.timeout(NAMING_SECONDS if page.link.invites else None):
                        await self._converse(page)
        finally:
            self._open.remove(socket)
        return socket

    async def close(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in [*self._open]))

    async def _greet(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> Page | None:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        if message.type is not WSMsgType.TEXT:
            return None
        try:
            hello = read(Hello, message.data)
            digest = links.digest_of(hello.token)
            link = await self._db.read(links.find, digest, self._service.now())
            if not link or not await self._admit(link):
                raise Refusal(GONE)
        except Refusal as refusal:
            await socket.send_str(encoded("closed", why=str(refusal)))
            return None
        if not self._hellos.allows((link.person, link.invites), time.monotonic()):
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return None
        return Page(socket, transport, digest, link, hello)

    async def _converse(self, page: Page) -> None:
        sending = asyncio.create_task(page.keep_sending())
        if page.link.invites:
            page.send(encoded("invited", reply=reply_json(Reply.of(NAME_FORM.title, form=NAME_FORM))))
        else:
            self._rooms.enter(page)
        try:
            # One request at a time, so that they act in the order in which they were given.
            async for message in page.socket:
                if message.type is not WSMsgType.TEXT or not await self._answer(page, message.data):
                    break
        finally:
            self._rooms.leave(page)
            sending.cancel()

    async def _answer(self, page: Page, text: str) -> bool:
        """Returns whether the link still holds."""
        link = await self._db.read(links.find, page.digest, self._service.now())
        if not link or not (caller := await self._admit(link)):
            await page.socket.send_str(encoded("closed", why=GONE))
            return False
        number, allowed = None, self._limit.allows((link.person, link.invites), time.monotonic())
        try:
            number = read(Numbered, text).id
            if not allowed:
                raise Refusal(self._limit.refusal)
            asked = read(Asked, text)
            if link.invites:
                token = await self._seat(page, asked)
                await page.socket.send_str(encoded("seat", id=number, token=token))
                return False
            request = asked.request(caller)
            page.asking = request.receipt
            reply = await self._service.handle(request)
        except Refusal as refusal:
            reply = Reply.refusal(str(refusal))
        finally:
            page.asking = None
        await page.socket.send_str(encoded("reply", id=number, reply=reply_json(reply)))
        if not allowed:
            # Reading nothing for a moment slows a flood at its source.
            await asyncio.sleep(0.1)
        return True

    async def _seat(self, page: Page, asked: Asked) -> str:
        """The token is made from the request's random id, so a page that asks again gets the same seat."""
        if not 0 < len(name := one_line(asked.options.get("name", ""))) <= LONGEST_NAME:
            raise Refusal(f"Give a name of 1 to {LONGEST_NAME} characters.")
        token = links.digest_of(f"{page.digest} {asked.id} {name}")[:32]
        now, person = self._service.now(), f"guest:{secrets.token_hex(8)}"
        link = page.link._replace(
            person=person, name=name, invites=False, expires_at=now + links.LONGEST_SECONDS
        )
        await self._db.write(partial(_add_guest, token=token, link=link, now=now))
        return token


def _add_guest(db: Connection, token: str, link: links.Link, now: float) -> None:
    if links.find(db, links.digest_of(token), now):
        return
    names = links.names(db, link.channel, now).values()
    if len(names) >= MOST_PEOPLE:
        raise Refusal(f"{MOST_PEOPLE} people have links here, which is the most. The host can withdraw them.")
    if folded(link.name) in map(folded, names):
        raise Refusal(f"Someone here is already called {quoted(link.name)}. Choose another name.")
    links.add(db, token, link)
