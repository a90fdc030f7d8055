"""/table: rolling on a channel's own random tables, and looking after them."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from bot.app.command import Command, Search
from bot.app.context import Context
from bot.app.options import OwnDice
from bot.present.markup import bold, code
from bot.present.random_tables import (
    ROLES,
    roll_data,
    roll_lines,
    row_line,
    shape,
    shape_of,
    table_button,
    table_data,
)
from bot.present.reply import Attachment, Button, Choice, Reply
from bot.present.words import clipped, signed
from bot.storage import own_scenarios, tables
from bot.storage.campaigns import NOBODY
from bot.storage.database import Database
from bot.storage.tables import Listed, Stored
from encounters.core.errors import Refusal, quoted
from encounters.core.words import closest, count, listed
from encounters.toolbox.random_tables.model import LONGEST_NAME, MOST_ROWS, TableRole, key_of
from encounters.toolbox.random_tables.rolling import Deck, roll_table
from encounters.toolbox.random_tables.writing import export

GREATEST_MODIFIER = 10_000
T = TypeVar("T")
PAGE = 20


async def _names(db: Database, channel: str, typed: str) -> list[Choice]:
    words, known = key_of(typed).split(), await db.read(tables.listing, channel)
    return [Choice(t.name, t.name) for key, t in known.items() if all(word in key for word in words)]


KnownName = Annotated[str, Search(_names)]
TableName = Annotated[KnownName, Field(description="The table's name", max_length=LONGEST_NAME)]


def _unknown(name: str, known: dict[str, Listed]) -> Refusal:
    typed = key_of(name)
    near = [key for key in known if typed in key][:4] or closest(typed, known, 3)
    if near:
        hint = f"Try {listed((f'“{known[key].name}”' for key in near), 'or')}."
    else:
        hint = "/table list shows them." if known else "/table import or /table paste adds one."
    return Refusal(f"This channel has no table called {quoted(name)}. {hint}")


async def _to_change(ctx: Context, name: str) -> tuple[str, Listed]:
    """The table's key and listing. The channel's tables must still be the same when the change is stored."""
    known = await ctx.db.read(tables.listing, ctx.channel)
    if key_of(name) not in known:
        raise _unknown(name, known)
    ctx.write(tables.require_unchanged, ctx.channel, known)
    return key_of(name), known[key_of(name)]


async def _fetch(ctx: Context, name: str, *, linked: bool = False) -> dict[str, Stored]:
    found = await ctx.db.read(tables.load, ctx.channel, [key_of(name)], linked=linked)
    if not found:
        raise _unknown(name, await ctx.db.read(tables.listing, ctx.channel))
    return found


def require_owner(ctx: Context, item: Listed | own_scenarios.Listed, deed: str, what: str = "table") -> None:
    """Refuse to change someone else's upload. A host may change only those added during their game."""
    caller, head = ctx.caller, ctx.head
    if item.owner == caller.id or caller.manages:
        return
    if head and head.host == caller.id and (item.game == head.game or item.owner == NOBODY):
        return
    raise Refusal(
        f"“{item.name}” is somebody else's {what}. Only they, a manager of this channel "
        f"or the host of the campaign during which it was added can {deed} it."
    )


class Roll(Command):
    """Roll on one of this channel's tables.

    The table's die is rolled first, then the dice in the result, then the tables it leads to, then any
    further rolls on the same table. The modifier is for the first roll only.
    """

    path = "table roll"
    name: TableName
    modifier: int = Field(0, ge=-GREATEST_MODIFIER, le=GREATEST_MODIFIER, description="Added to the roll")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.shelve(await _fetch(ctx, self.name, linked=True))
        shelved = ctx.shelf.tables[key_of(self.name)]
        rolled = roll_table(ctx.shelf, shelved, ctx.free_dice(), self.modifier)
        ctx.record_roll(f"Rolled on {rolled.table}: {clipped(rolled.answer, 120)}")
        modified = bool(self.modifier)
        return Reply.of(
            f"{rolled.table} · {shelved.table.dice}" + (f" {signed(self.modifier)}" if modified else ""),
            *roll_lines(rolled),
            buttons=table_button(
                "Roll again", "roll", rolled.table, f"modifier:{self.modifier}" if modified else ""
            ),
            data={"name": rolled.table} | roll_data(rolled),
        )


class Shuffle(Command):
    """Put every row of a deck back."""

    path = "table shuffle"
    name: TableName

    async def run(self, ctx: Context) -> Reply:
        key, table = await _to_change(ctx, self.name)
        if not table.deck:
            raise Refusal(f"“{table.name}” is not a deck. Import it with deck:true to make it one.")
        ctx.write(tables.shuffle, ctx.channel, key)
        buttons = table_button("Roll", "roll", table.name)
        return Reply.of(f"Shuffled {table.name}", "Every row is back in the deck.", buttons=buttons)


class Use(Command):
    """Have the cards take their scenes, guns or armour from one of your tables.

    Scenes work in both modes, as text with no choices. Guns and armour work at a table. The choice outlives
    campaigns; while one is in play it is the host's.
    """

    path = "table use"
    role: TableRole = Field(description="What the table gives")
    name: KnownName | None = Field(None, max_length=LONGEST_NAME, description="The table's name")
    off: bool = Field(False, description="Go back to the game's own")

    async def run(self, ctx: Context) -> Reply:
        if bool(self.name) == self.off:
            raise Refusal("Give the name of a table, or off:true to go back to the game's own; not both.")
        if ctx.has_game:
            ctx.require_host("change the tables of a game in play")
        what = ROLES[self.role]
        if self.name is None:
            ctx.write(tables.use, ctx.channel, self.role, None)
            data = {"role": self.role, "name": None}
            return Reply.of("", f"This channel takes {what} from the game's own tables.", data=data)
        key, table = await _to_change(ctx, self.name)
        ctx.write(tables.use, ctx.channel, self.role, key)
        return Reply.of(
            "",
            f"This channel now takes {what} from its own table, {bold(table.name)}.",
            "Online games keep the game's own, whose data lines they need." if self.role != "scenes" else "",
            f"{code(f'/table use role:{self.role} off:true')} switches it off.",
            data={"role": self.role, "name": table.name},
        )


Page = Annotated[int, Field(ge=1, le=MOST_ROWS, description="Which page")]


def _page(items: Sequence[T], page: int) -> tuple[Sequence[T], int]:
    """The page's items, and the number of pages."""
    pages = max(1, -(-len(items) // PAGE))
    if page > pages:
        raise Refusal(f"There is no page {page}. The last is {pages}.")
    return items[(page - 1) * PAGE : page * PAGE], pages


def _used_for(ctx: Context, key: str) -> str:
    return listed(what for role, what in ROLES.items() if ctx.shelf.uses.get(role) == key)


class Show(Command):
    """Show a table's rows."""

    path = "table show"
    name: TableName
    page: Page = 1

    async def run(self, ctx: Context) -> Reply:
        [(key, stored)] = (await _fetch(ctx, self.name)).items()
        table = await asyncio.to_thread(stored.unpack)
        rows, pages = _page(list(enumerate(table.rows)), self.page)
        left = Deck(table, stored.drawn).left if table.deck else None
        used = _used_for(ctx, key)
        about = shape_of(table) + (f"; {left} left." if table.deck else ".")
        buttons = table_button("Roll", "roll", table.name)
        if self.page < pages:
            buttons += table_button("Next page", "show", table.name, f"page:{self.page + 1}")
        return Reply.of(
            table.name,
            about + (f" Used for {used}." if used else ""),
            *(row_line(row) + (" (drawn)" if n in stored.drawn else "") for n, row in rows),
            buttons=buttons,
            notes=[f"Page {self.page} of {pages}"] if pages > 1 else [],
            data=table_data(table) | {"left": left},
        )


class List(Command):
    """List this channel's tables."""

    path = "table list"
    page: Page = 1

    async def run(self, ctx: Context) -> Reply:
        known = await ctx.db.read(tables.listing, ctx.channel)
        keys, pages = _page(list(known), self.page)
        lines = []
        for key in keys:
            table, used = known[key], _used_for(ctx, key)
            about = shape(table.size, table.dice, table.deck) + (f"; used for {used}" if used else "")
            lines.append(f"{bold(table.name)}: {about}.")
        return Reply.of(
            f"This channel has {count(len(known), 'table')}",
            *lines or [f"{code('/table import')} or {code('/table paste')} adds one."],
            buttons=[Button("Next page", f"/table list page:{self.page + 1}", "always")]
            if self.page < pages
            else [],
            notes=[f"Page {self.page} of {pages}"] if pages > 1 else [],
            data={
                "tables": [table.name for table in known.values()],
                "uses": {role: known[key].name for role, key in ctx.shelf.uses.items() if key in known},
            },
        )


class Export(Command):
    """Save a table as a file that /table import reads back."""

    path = "table export"
    name: TableName
    format: Literal["csv", "json"] = Field("csv", description="The kind of file; else csv")

    async def run(self, ctx: Context) -> Reply:
        [stored] = (await _fetch(ctx, self.name)).values()
        table = await asyncio.to_thread(stored.unpack)
        stem = "-".join(re.findall("[a-z0-9]+", table.name.lower())) or "table"
        return Reply.of(
            f"Export · {table.name}",
            f"{shape_of(table)}. {code('/table import')} reads it back.",
            files=[Attachment(f"{stem}.{self.format}", partial(export, table, self.format))],
            data={"name": table.name, "format": self.format},
        )


class Delete(Command):
    """Delete a table. Somebody else's needs a channel manager, or the host if it came during their game."""

    path = "table delete"
    name: TableName

    async def run(self, ctx: Context) -> Reply:
        key, table = await _to_change(ctx, self.name)
        require_owner(ctx, table, "delete")
        ctx.write(tables.delete, ctx.channel, key)
        used = _used_for(ctx, key)
        return Reply.of(
            "",
            f"Deleted the table {bold(table.name)}.",
            f"This channel takes {used} from the game's own tables again." if used else "",
            data={"name": table.name},
        )
