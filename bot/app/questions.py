"""Questions that interrupt a command: whether to go ahead, and which encoding a file has."""

import secrets
from collections.abc import Awaitable
from typing import Annotated, NamedTuple

from cachetools import TTLCache
from pydantic import Field

from bot.app.command import COMMANDS, MB, Command
from bot.app.context import Context
from bot.present.reply import WARNING, Button, Reply
from bot.storage import bookkeeping, quota
from encounters.core.decoding import NAMES, Encoding, SeveralReadings
from encounters.core.errors import Refusal

FILE_WAIT_SECONDS, MOST_WAITING_BYTES = 15 * 60, 32 * MB


def ask_first(ctx: Context, command: Command, question: str, warning: str, yes: str) -> Reply:
    """Ask for confirmation. The command is stored in the database, so that the button survives a restart."""
    token = secrets.token_hex(4)
    options = command.model_copy(update={"confirm": True}).model_dump_json(exclude_none=True)
    ctx.write(bookkeeping.hold, ctx.channel, ctx.caller.id, token, command.path, options)
    buttons = [Button(yes, f"/confirm token:{token}", "action", "danger"), Button("Keep playing", "/cancel")]
    return Reply.of(question, warning, colour=WARNING, buttons=buttons, private=True, data={"confirm": True})


class GoAhead(Command):
    """Carry out the command that asked first."""

    path = "confirm"
    listed = False
    token: str = Field(description="Which question is being answered")

    async def run(self, ctx: Context) -> Reply:
        question = bookkeeping.Question(ctx.channel, ctx.caller.id, self.token)
        waiting = await ctx.db.read(bookkeeping.held, question, ctx.timing.now - quota.IMPORT_WAIT_SECONDS)
        if waiting is None:
            raise Refusal("That question is no longer open, so nothing was changed. Give the command again.")
        path, options = waiting
        ctx.write(bookkeeping.release, ctx.channel, ctx.caller.id)
        return await COMMANDS[path].model_validate_json(options).run(ctx)


class Cancel(Command):
    """Withdraw the command that asked first."""

    path = "cancel"
    listed = False

    async def run(self, ctx: Context) -> Reply:
        ctx.write(bookkeeping.release, ctx.channel, ctx.caller.id)
        return Reply.of("", "Nothing was changed.", private=True)


FileEncoding = Annotated[
    Encoding | None, Field(description="How it was saved, if not as Unicode; else you are asked")
]


class _Waiting(NamedTuple):
    channel: str
    token: str
    command: Command
    size: int


# Files wait in memory, so nothing is stored yet. Each person has one entry, and cannot evict the others'.
_waiting: TTLCache[str, _Waiting] = TTLCache(
    MOST_WAITING_BYTES, FILE_WAIT_SECONDS, getsizeof=lambda w: w.size
)


async def asking_for_encoding(
    ctx: Context, command: Command, size: int, importing: Awaitable[Reply]
) -> Reply:
    """Await the import. If its file's encoding is ambiguous, reply with a button for each candidate."""
    try:
        return await importing
    except SeveralReadings as question:
        token = secrets.token_hex(4)
        _waiting[ctx.caller.id] = _Waiting(ctx.channel, token, command, size)
        reply = Reply.refusal(str(question))
        reply.buttons = [
            Button(NAMES[key], f"/reread token:{token} encoding:{key}", "always")
            for key in question.encodings
        ]
        reply.data = {"encodings": question.encodings}
        return reply


class Reread(Command):
    """Import the file that could be read in several ways."""

    path = "reread"
    listed = False
    token: str = Field(description="Which question is being answered")
    encoding: Encoding = Field(description="How the file was saved")

    async def run(self, ctx: Context) -> Reply:
        waiting = _waiting.get(ctx.caller.id)
        if not waiting or (waiting.channel, waiting.token) != (ctx.channel, self.token):
            raise Refusal(
                f"That question is no longer open. Import the file again, with encoding:{self.encoding}."
            )
        return await waiting.command.model_copy(update={"encoding": self.encoding}).run(ctx)
