"""/campaign: the players' own notes and photographs."""

from typing import Annotated

from pydantic import Field

from bot import worker
from bot.app.command import MB, Command, SizeLimit, Upload
from bot.app.context import Context
from bot.app.recording import photograph_file
from bot.commands.history import LAST_ENTRY, entry_at
from bot.commands.story import OnAnyGame
from bot.exports import photographs
from bot.present.controls import with_controls
from bot.present.reply import Button, Reply
from bot.storage import journal, quota
from encounters.core.errors import Refusal, quoted

MAKE_ROOM = "/campaign log lists them, and /campaign remove takes one out."


class Note(Command):
    """Add your own words to the journal and the report.

    It works after the game has ended too. Undo passes over a note; /campaign remove takes it out.
    """

    path = "campaign note"
    text: str = Field(max_length=journal.LONGEST_NOTE, description="What happened, as you would tell it")

    async def run(self, ctx: Context) -> Reply:
        await _require_room(ctx, for_photograph=False)
        return _add(ctx, self.text, None)


class Photo(Command):
    """Add a photograph to the journal and the report.

    A small copy is kept, without its location or any other metadata.
    """

    path = "campaign photo"
    file: Annotated[Upload, SizeLimit(20 * MB)] = Field(description="A JPEG, PNG, WebP or HEIC picture")
    caption: str = Field("", max_length=journal.LONGEST_NOTE, description="What it shows")

    async def run(self, ctx: Context) -> Reply:
        await _require_room(ctx, for_photograph=True)
        jpeg = await worker.run(
            photographs.from_upload, self.file.content, quoted(self.file.name), seconds=photographs.SECONDS
        )
        return _add(ctx, self.caption, jpeg)


class Remove(OnAnyGame):
    """Remove a note or photograph for good. Its author or the host may."""

    path = "campaign remove"
    entry: int = Field(ge=1, le=LAST_ENTRY, description="Its number in /campaign log")

    async def run(self, ctx: Context) -> Reply:
        game = await self.game_meant(ctx)
        entry = await entry_at(game, self.entry)
        if not entry.note:
            raise Refusal(f"Entry {self.entry} holds no note or photograph. /campaign log lists them.")
        if entry.actor != ctx.caller.id:
            game.require_host("remove another player's note or photograph")
        ctx.write(journal.remove_note, game.channel, self.entry)
        reply = Reply.of(
            "Removed",
            f"Entry {self.entry} is gone from the journal and the report. Messages already posted stay.",
            data={"entry": self.entry},
        )
        return reply if game is not ctx else with_controls(reply, ctx.campaign)


async def _require_room(ctx: Context, *, for_photograph: bool) -> None:
    if not ctx.opposes:
        ctx.require_player()
    held, with_photograph = await ctx.db.read(journal.note_counts, ctx.channel)
    if held >= journal.MOST_NOTES:
        raise Refusal(f"A campaign holds {journal.MOST_NOTES} notes and photographs at most. {MAKE_ROOM}")
    if for_photograph and with_photograph >= journal.MOST_PHOTOGRAPHS:
        raise Refusal(f"A campaign holds {journal.MOST_PHOTOGRAPHS} photographs at most. {MAKE_ROOM}")


def _add(ctx: Context, words: str, jpeg: bytes | None) -> Reply:
    campaign, kind = ctx.campaign, "Photograph" if jpeg else "Note"
    ctx.record(f"{kind}: {words}" if words else kind, journal.Note(kind="note", words=words), undoable=False)
    number = ctx.actions
    if jpeg:
        ctx.require_room(len(jpeg))
        ctx.write(quota.charge, ctx.channel, number, ctx.caller.id, len(jpeg))
    ctx.write(journal.add_notes, ctx.channel, {number: jpeg})
    reply = Reply.of(
        f"{kind} · entry {number}",
        words,
        files=[photograph_file(number, jpeg, words)] if jpeg else [],
        data={"entry": number},
    )
    with_controls(reply, campaign).buttons.append(Button("Remove", f"/campaign remove entry:{number}"))
    return reply
