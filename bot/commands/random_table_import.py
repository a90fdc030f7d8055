"""/table: importing a random table from a file or from pasted text."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot import worker
from bot.app.command import Command, Multiline, SizeLimit, Upload
from bot.app.context import Context
from bot.app.questions import FileEncoding, asking_for_encoding
from bot.commands.random_tables import require_owner
from bot.present.random_tables import and_others, imported, span
from bot.present.reply import Box, Form, Reply
from bot.storage import tables
from encounters.core.errors import Refusal, quoted
from encounters.toolbox.random_tables.model import (
    LONGEST_NAME,
    MOST_BYTES,
    MOST_TABLES,
    RandomTable,
    Reading,
    key_of,
)

# These are Discord's limits on the length of an option and of a text box.
LONGEST_PASTE, LONGEST_BOX = 6000, 4000
LONGEST_DIE, LONGEST_PART, MOST_ROWS_NAMED = 40, 500, 5
READING_SECONDS = 2

NewName = Annotated[str, Field(description="What to call it", max_length=LONGEST_NAME)]
Die = Annotated[
    str | None, Field(description="What is rolled on it, like 2d6; else inferred", max_length=LONGEST_DIE)
]
AsDeck = Annotated[bool | None, Field(description="Draw its rows without replacement")]


class Import(Command):
    """Add a random table from a file: CSV, xlsx, Markdown, text, Foundry VTT or Datasworn.

    It shows what was understood, and replaces any table of the same name. It needs no campaign.
    """

    path = "table import"
    name: NewName
    file: Annotated[Upload, SizeLimit(MOST_BYTES)] = Field(description="The table, as you have it")
    die: Die = None
    deck: AsDeck = None
    part: str | None = Field(
        None,
        max_length=LONGEST_PART,
        description="Only these of its tables: names, collections, or numbers like 1-20",
    )
    encoding: FileEncoding = None

    async def run(self, ctx: Context) -> Reply:
        return await asking_for_encoding(ctx, self, len(self.file.content), _add(ctx, self))


class Paste(Command):
    r"""Add a random table by pasting its rows.

    On Discord, leave out the text to get a box that takes several lines. In `text`, `\n` starts a new line.
    """

    path = "table paste"
    name: NewName
    text: Annotated[str, Multiline()] | None = Field(
        None, max_length=LONGEST_PASTE, description=r"The rows, with \n between them; leave out for a box"
    )
    die: Die = None
    deck: AsDeck = None

    async def run(self, ctx: Context) -> Reply:
        return await _add(ctx, self)

    def form(self) -> Reply | None:
        if self.text is not None:
            return None
        reply = Reply.refusal(r'Give the rows too, with \n between them: text:"1-3 Rubble\n4-6 A sniper".')
        # The name and the die get boxes of their own, because they do not fit in the form's Discord id.
        reply.form = Form(
            "Paste a table",
            "/table paste" + ("" if self.deck is None else f" deck:{self.deck}"),
            [
                Box("name", "Name", LONGEST_NAME, self.name),
                Box("text", "Rows, one to a line", LONGEST_BOX, multiline=True),
                Box("die", "Die, if the rows do not show it", LONGEST_DIE, self.die or "", required=False),
            ],
        )
        return reply


async def _add(ctx: Context, command: Import | Paste) -> Reply:
    known = await ctx.db.read(tables.listing, ctx.channel)
    packed, reply = await worker.run(_prepare, command, known, seconds=READING_SECONDS)
    for table in packed:
        if table.key in known:
            require_owner(ctx, known[table.key], "replace")
    ctx.write(tables.require_unchanged, ctx.channel, known)
    ctx.require_room(sum(len(table.body) + len(table.links) for table in packed))
    for table in packed:
        ctx.write(tables.save, ctx.channel, ctx.caller.guild, ctx.caller.id, table)
    return reply


def _read(command: Import | Paste, others: list[str]) -> Reading:
    # The readers are imported only in the worker: their libraries are slow to load.
    from encounters.toolbox.random_tables.readers import read_file, read_text

    if isinstance(command, Paste):
        return read_text(command.name, command.text or "", command.die, others)
    file = command.file
    return read_file(
        command.name, file.name, file.content, command.die, others, command.part, command.encoding
    )


def _prepare(command: Import | Paste, known: dict[str, tables.Listed]) -> tuple[list[tables.Packed], Reply]:
    """Read, check and pack the tables. This runs in the worker, since its cost grows with the file."""
    reading = _read(command, [table.name for table in known.values()])
    new: dict[str, RandomTable] = {}
    for table in reading.tables:
        if command.deck is not None:
            table = table.model_copy(update={"deck": command.deck})
        if new.setdefault(key_of(table.name), table) is not table:
            raise Refusal(f"That file holds two tables called {quoted(table.name)}. Rename one of them.")
    if len(present := known.keys() | new.keys()) > MOST_TABLES:
        raise Refusal(
            f"That would make {len(present)} tables, and a channel keeps {MOST_TABLES} at most. "
            "/table delete makes room, and part: imports only some of a file."
        )
    warnings = [*reading.warnings, *_missing_links(list(new.values()), present)]
    reading = replace(reading, tables=list(new.values()), warnings=warnings)
    replaced = [known[key].name for key in new if key in known]
    return [tables.pack(table) for table in reading.tables], imported(reading, replaced)


def _missing_links(new: list[RandomTable], present: Container[str]) -> Iterator[str]:
    for table in new:
        missing: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for row in table.rows:
            for link in row.links:
                if key_of(link) not in present:
                    missing[link][span(row)] = None
        where = f" of “{table.name}”" if len(new) > 1 else ""
        for link, spans in missing.items():
            rows = and_others(list(spans), MOST_ROWS_NAMED)
            lead = f"Rows {rows}{where} lead" if len(spans) > 1 else f"Row {rows}{where} leads"
            yield f"{lead} to the table “{link}”, which is missing from this channel."
