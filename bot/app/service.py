"""Runs every command in the same way: lock the channel, load, run the rules, commit, reply."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import Any
from weakref import WeakValueDictionary

from bot.app import turn_clock
from bot.app.after_command import finish
from bot.app.command import Command, Option, Search
from bot.app.context import Caller, Context, Site
from bot.app.options import matching
from bot.app.scoring import count_attempt
from bot.app.set_up import require_same_set_up
from bot.app.threads import make_files
from bot.commands.deadline import MeetDeadline, NotDue
from bot.commands.turn import End, Ready
from bot.present import unprompted
from bot.present.choices import MOST_CHOICES
from bot.present.reply import Choice, Moment, Reply, Scope
from bot.storage import bookkeeping, campaigns, database, journal, kept_games, links, outbox, tables
from bot.storage.campaigns import RecentStates
from bot.storage.database import Database
from bot.storage.outbox import Clock
from encounters.core.dice import parse_faces
from encounters.core.errors import Refusal
from encounters.setup import new_state
from encounters.state.model import State

log = logging.getLogger(__name__)
APOLOGY = "Sorry, something went wrong on my side. Nothing was changed; please try again."


@dataclass(frozen=True)
class Press:
    """The origin of a command that came from a button or a menu."""

    moment: Moment
    scope: Scope


@dataclass(frozen=True)
class Request:
    caller: Caller
    command: type[Command]
    options: Mapping[str, Any]
    press: Press | None = None
    interaction: int | None = None
    receipt: str | None = None
    """Identifies a request from a page, which sends it again if the answer was lost."""


class _Repeated(Exception):
    """A page's request has already acted."""


class Service:
    def __init__(self, db: Database, now: Callable[[], float] = time.time) -> None:
        self.db, self.now = db, now
        self.site: Site | None = None
        self.on_reply: Callable[[Request, Reply], None] = lambda request, reply: None
        """Told of each command that succeeds, once it is stored. It must neither wait nor raise."""
        self._recent = RecentStates()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, request: Request) -> Reply:
        """Never raises: a refusal or a fault comes back as a private reply, with nothing stored."""
        unsent: list[outbox.Row] = []
        try:
            command = request.command.from_options(request.options)
            if asking := command.form():
                return asking
            async with self._lock(request.caller.channel):
                reply = await self._run(request, command, unsent)
                self.on_reply(request, reply)
        except _Repeated:
            return Reply.of("", "That has already been done.", private=True, data={"repeat": True})
        except Refusal as refusal:
            if isinstance(refusal, campaigns.Unreadable):
                log.warning("unreadable data in %s: %s", request.caller.channel, refusal)
            reply = Reply.refusal(str(refusal))
        except Exception as error:
            log.exception("/%s failed in %s", request.command.path, request.caller.channel)
            return Reply.refusal(database.explained(error) or APOLOGY)
        if unsent and not request.caller.relayed:
            await self._carry(request.caller.channel, unsent, reply)
        if request.receipt and reply.entry:
            # A page draws its own board, so it need not wait for an action's map.
            reply.files = [file for file in reply.files if not file.scenario]
        await make_files(reply)
        return reply

    async def meet_deadline(self, channel: str) -> None:
        """If the channel's turn is overdue, resolve it and queue its report."""
        async with self._lock(channel):
            await self._meet_deadline(channel, can_post=True)

    def _lock(self, channel: str) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    async def _meet_deadline(self, channel: str, can_post: bool) -> None:
        with suppress(NotDue):
            clock = Caller(channel, campaigns.NOBODY, "The clock", can_post=can_post)
            request = Request(clock, MeetDeadline, {})
            self.on_reply(request, await self._run(request, MeetDeadline(), []))

    async def _carry(self, channel: str, unsent: list[outbox.Row], reply: Reply) -> None:
        """Put the messages that could not be posted before this reply, unless the command withdrew them."""
        try:
            async with self._lock(channel):
                rows = [row for row in await self.db.read(outbox.held, channel) if row.id <= unsent[-1].id]
                if not rows or not (stored := await self.db.read(campaigns.load, channel)):
                    return
                campaign = campaigns.unpack(*stored).campaign
                for row in reversed(rows):
                    unprompted.put_before(reply, unprompted.unpacked(row.body, row.entry, campaign))
                await self.db.write(partial(outbox.remove, rows=rows))
        except Exception as error:
            log.warning("could not pass on the unsent messages of %s: %r", channel, error)

    async def _run(self, request: Request, command: Command, unsent: list[outbox.Row]) -> Reply:
        """Run and commit the command, and fill `unsent` with the messages that could not be posted."""
        own_dice = parse_faces(getattr(command, "dice", None) or "")
        met_turn = None
        while True:
            stored, in_use, timing = await self.db.read(_load, request, self.now())
            ctx = Context(self.db, request.caller, stored, own_dice, in_use, self._recent.take, timing)
            ctx.site = self.site
            if not met_turn and timing.clock and _must_meet_deadline(ctx, timing.clock):
                met_turn = timing.clock.turn
                try:
                    await self._meet_deadline(ctx.channel, can_post=False)
                except Exception:
                    # The command must still run, or nobody could undo or delete a game whose turn fails.
                    log.exception("could not resolve the overdue turn in %s", ctx.channel)
                continue
            unsent[:] = timing.held
            if met_turn and isinstance(command, End | Ready) and ctx.campaign.turn != met_turn:
                raise Refusal(f"Turn {met_turn} had run out of time, so I have not ended another.")
            if request.press and (back := await _games_back(ctx, command, request.press)):
                command = command.model_copy(update={"back": back})
            elif request.press:
                _require_current(ctx, request.press)
                if request.press.scope == "turn":
                    await require_same_set_up(ctx, request.press.moment)
            reply = await command.run(ctx)
            await count_attempt(ctx, reply)
            snapshot = finish(ctx, command, reply)
            _add_receipt(ctx, request, reply)
            if not ctx.writes:
                return reply
            state = _as_it_will_load(ctx, snapshot, reply) if snapshot else None
            read_at = stored[0] if stored else None
            try:
                await self.db.write(
                    partial(campaigns.require_unchanged, channel=ctx.channel, head=read_at), *ctx.writes
                )
            except campaigns.Conflict:
                continue  # Another process got there first: run again on what it left.
            if snapshot and state:
                self._recent.keep(snapshot, state)
            return reply

    async def suggest(self, channel: str, option: Option, typed: str) -> list[Choice]:
        """Autocomplete an option. It never raises, since running the command will report any fault."""
        try:
            if isinstance(option.suggest, Search):
                return (await option.suggest.find(self.db, channel, typed))[:MOST_CHOICES]
            if option.suggest is None:
                return []
            stored = await self.db.read(campaigns.load, channel)
            state = campaigns.unpack(*stored) if stored else new_state("")
            return matching(option.suggest.choices(state.campaign), typed)[:MOST_CHOICES]
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("no suggestions for %s in %s", option.name, channel)
            return []


def _as_it_will_load(ctx: Context, snapshot: bytes, reply: Reply) -> State:
    """The state for the next command. Reading it back proves that no faulty rule has made it unreadable."""
    assert ctx.head
    # One-off cards are not worth that cost, unless a file will read the state after the lock is released.
    if ctx.campaign.loose and not reply.files:
        return ctx.game.state
    try:
        return campaigns.unpack(ctx.head, snapshot)
    except campaigns.Unreadable as error:
        raise RuntimeError("The rules made a state that would not load.") from error


def _add_receipt(ctx: Context, request: Request, reply: Reply) -> None:
    if request.interaction and ctx.writes:
        ctx.write(bookkeeping.add_receipt, request.interaction)
    # A public roll outside a game stores nothing else, but a page's repeat of it must not roll again.
    if request.receipt and (ctx.writes or not reply.private):
        ctx.write(links.add_receipt, request.receipt, ctx.timing.now)


def _must_meet_deadline(ctx: Context, clock: Clock) -> bool:
    """Whether this command must first resolve an overdue turn, because the scheduler cannot post here."""
    waits_for_command = not (clock.posts and ctx.caller.can_post)
    return waits_for_command and clock.is_overdue(ctx.timing.now) and not ctx.unprompted


def _load(
    db: Connection, request: Request, now: float
) -> tuple[tuple[campaigns.Head, bytes] | None, tables.InUse, turn_clock.Timing]:
    channel, press = request.caller.channel, request.press
    if request.interaction and bookkeeping.has_acted(db, request.interaction):
        raise Refusal("That has already been done. /campaign log shows it.")
    if request.receipt and links.has_acted(db, request.receipt):
        raise _Repeated
    if press and press.scope in ("turn", "action") and journal.is_undone(db, channel, press.moment.action):
        raise Refusal("That button belongs to an action that was undone, so nothing was changed.")
    return campaigns.load(db, channel), tables.in_use(db, channel), turn_clock.load(db, channel, now)


async def _games_back(ctx: Context, command: Command, press: Press) -> int | None:
    """How many games ago the button was offered, so that an old game's Report button still works."""
    if not hasattr(command, "back") or (ctx.head and ctx.head.game == press.moment.game):
        return None
    games = await ctx.db.read(kept_games.listing, ctx.channel)
    return next((back for back, kept in enumerate(games, 1) if kept.game == press.moment.game), None)


def _require_current(ctx: Context, press: Press) -> None:
    if press.scope == "always":
        return
    if ctx.head is None or ctx.head.game != press.moment.game:
        raise Refusal("That button belongs to an earlier campaign, so nothing was changed.")
    if press.scope == "turn" and ctx.campaign.turn != press.moment.turn:
        raise Refusal(
            f"That button is from turn {press.moment.turn}, and it is now turn {ctx.campaign.turn}. "
            "Nothing was changed; use the latest message."
        )
    if press.scope == "action" and ctx.head.action != press.moment.action:
        raise Refusal(
            "The game has moved on since that button, so nothing was changed. Use the latest message."
        )
