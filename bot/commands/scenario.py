"""/scenario: listing battles, fitting one to a tabletop, and keeping a channel's own."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import Field

from bot import worker
from bot.app.command import Command, Search, SizeLimit, Upload
from bot.app.context import Context
from bot.app.options import AnySection, matching
from bot.app.questions import FileEncoding, asking_for_encoding
from bot.app.set_up import is_setting_up, new_set_up
from bot.commands.random_tables import require_owner
from bot.present.controls import with_controls
from bot.present.markup import bold, code
from bot.present.reply import Attachment, Button, Choice, Menu, Reply
from bot.storage import own_scenarios
from bot.storage.database import Database
from bot.storage.own_scenarios import Listed
from encounters.authoring import syntax
from encounters.authoring.checking import Library
from encounters.authoring.saving import id_for, saved
from encounters.authoring.syntax import MOST_BYTES, Source
from encounters.core.decoding import Encoding, decode
from encounters.core.errors import Refusal, quoted
from encounters.core.words import folded, listed
from encounters.scenario.loading import shipped, shipped_document, shipped_ids
from encounters.scenario.model import DEFAULT, Scenario
from encounters.setup import missions_of, move_objective
from encounters.state.model import Campaign

MOST_SCENARIOS, MOST_WARNINGS, READING_SECONDS = 20, 8, 4


async def _suggest(db: Database, channel: str, typed: str, *, only_own: bool = False) -> list[Choice]:
    choices = _choices(await db.read(own_scenarios.listing, channel))
    choices += [] if only_own else [Choice(shipped(key).name, key) for key in shipped_ids()]
    return matching(choices, typed)


def _choices(own: dict[str, Listed]) -> list[Choice]:
    return [Choice(scenario.name, key) for key, scenario in own.items()]


AnyScenario = Annotated[str, Search(_suggest)]
OwnScenario = Annotated[str, Search(partial(_suggest, only_own=True))]


def find_id(typed: str, own: dict[str, Listed]) -> str:
    """The id of the scenario whose id, or failing that whose name, was typed."""
    keys = [*shipped_ids(), *own]
    if typed in keys:
        return typed
    for key in keys:
        if folded(key) == folded(typed):
            return key
    for key in (*own, *shipped_ids()):
        name = own[key].name if key in own else shipped(key).name
        if (folded(name) or name) == (folded(typed) or typed):
            return key
    raise Refusal(f"There is no scenario {quoted(typed)}. Choose from {', '.join(keys)}.")


async def scenario_here(ctx: Context, typed: str) -> Scenario:
    own = await ctx.db.read(own_scenarios.listing, ctx.channel)
    if (key := find_id(typed, own)) not in own:
        return shipped(key)
    packed = await ctx.db.read(own_scenarios.packed, ctx.channel)
    return await asyncio.to_thread(lambda: _library(packed).get(key).scenario)


def _library(packed: dict[str, bytes]) -> Library:
    return Library({key: own_scenarios.unpack(key, body) for key, body in packed.items()})


def own_menu(own: dict[str, Listed]) -> list[Menu]:
    menu = Menu("This channel's scenarios", "/campaign start scenario:", _choices(own), "always")
    return [menu] if own else []


def _on_offer(scenario: Scenario) -> dict[str, list[str]]:
    siege = scenario.siege and "online" in scenario.modes
    return {
        "commanders": list(scenario.commanders) if siege or "tabletop" in scenario.modes else [],
        "platoons": list(scenario.platoons) if siege else [],
        "missions": [*missions_of(scenario)],
    }


def _own_rows(own: dict[str, Listed], packed: dict[str, bytes]) -> list[dict[str, object]]:
    """A scenario that can no longer be read offers nothing, but is still listed so that it can be deleted."""
    rows: list[dict[str, object]] = [
        {"id": s.id, "name": s.name, "modes": s.modes.split(",")}
        | {"commanders": [], "platoons": [], "missions": []}
        for s in own.values()
    ]
    with suppress(Refusal):
        library = _library(packed)
        for key, row in zip(own, rows, strict=True):
            with suppress(Refusal):
                row |= _on_offer(library.get(key).scenario)
    return rows


class List(Command):
    """List the battles that can be fought here."""

    path = "scenario list"

    async def run(self, ctx: Context) -> Reply:
        scenarios = [shipped(key) for key in shipped_ids()]
        rows = [{"id": s.id, "name": s.name, "modes": list(s.modes)} | _on_offer(s) for s in scenarios]
        own = await ctx.db.read(own_scenarios.listing, ctx.channel)
        packed = await ctx.db.read(own_scenarios.packed, ctx.channel)
        return Reply.of(
            "Scenarios",
            *(f"{bold(s.name)} {code(s.id)} · {listed(s.modes, 'or')}\n{s.summary}" for s in scenarios),
            "\nThis channel's own:" if own else "",
            *(f"{bold(s.name)} {code(s.id)} · {listed(s.modes.split(','), 'or')}" for s in own.values()),
            buttons=[
                Button(f"{s.name}, {mode}", f"/campaign start scenario:{s.id} mode:{mode}", "always")
                for s in scenarios
                for mode in s.modes
            ],
            menus=own_menu(own),
            data={"scenarios": [*rows, *await asyncio.to_thread(_own_rows, own, packed)]},
        )


class Section(Command):
    """Name a section after your own terrain, or make it the objective (host only)."""

    path = "scenario section"
    section: AnySection = Field(description="The section to change, like B2")
    name: str | None = Field(None, description="What you call it", max_length=32)
    objective: bool = Field(False, description="Make it the objective, before play begins")

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        ctx.require_host("set up the table")
        campaign, section = ctx.campaign, ctx.campaign.board.parse(self.section)
        if not (self.name or self.objective):
            raise Refusal("Give a name, objective:true, or both.")
        was = campaign.board.names[section]
        if self.objective and section != campaign.board.objective:
            move_objective(ctx.game, section)
        if self.name:
            campaign.names[section] = self.name
            others = (word for s, name in campaign.board.names.items() if s != section for word in (s, name))
            if folded(self.name) in map(folded, others):
                raise Refusal(f"{quoted(self.name)} is another section's name or reference.")
        place, is_objective = campaign.board.label(section), section == campaign.board.objective
        data = {"section": section, "name": campaign.board.names[section], "objective": is_objective}
        if self.objective and is_setting_up(campaign):
            return await new_set_up(ctx, f"the objective is {place}", data)
        ctx.record(line := f"The objective is {place}" if self.objective else f"{was} is now {place}")
        return with_controls(Reply.of("", line + ".", data=data), campaign)


class Import(Command):
    """Add a scenario from a YAML or JSON file.

    It belongs to this channel, and replaces one of the same id. A game in play is not changed.
    """

    path = "scenario import"
    file: Annotated[Upload, SizeLimit(MOST_BYTES)] = Field(description="The scenario file")
    encoding: FileEncoding = None

    async def run(self, ctx: Context) -> Reply:
        read = partial(read_file, self.file.content, self.encoding)
        return await asking_for_encoding(ctx, self, len(self.file.content), _add(ctx, read, "Imported"))


class Save(Command):
    """Keep this game's table, settings, section names, objective and force for new games.

    Units are kept at full strength, without those that joined in play. It replaces one of the same name.
    """

    path = "scenario save"
    name: str = Field(description="What to call it", max_length=48)

    async def run(self, ctx: Context) -> Reply:
        if not (campaign := ctx.existing):
            raise Refusal("There is nothing to save yet. Set a game up first, with /campaign start.")
        if id_for(self.name) in shipped_ids():
            raise Refusal(f"{quoted(self.name)} comes with Umpire. Choose another name.")
        lost = ["The section names of a campaign's first three tables are not kept."]
        warnings = lost if campaign.names and campaign.in_earlier_district else []
        return await _add(ctx, partial(_set_up, campaign, self.name), "Saved", warnings)


def read_file(content: bytes, encoding: Encoding | None) -> Source:
    return syntax.read(decode(content, encoding, "Save the scenario as YAML or JSON."))


def check_file(content: bytes, encoding: Encoding | None = None) -> str:
    """The answer of `umpire scenario check`. With no channel, a file can extend only a shipped scenario."""
    scenario, _, warnings = _prepare(partial(read_file, content, encoding), {})
    return "\n".join([f"{scenario.name} ({scenario.id}) is sound.", *warnings])


def scenario_in(content: bytes, encoding: Encoding | None = None) -> Scenario:
    return Library({}).add(read_file(content, encoding)).scenario


def _set_up(campaign: Campaign, name: str) -> Source:
    return Source(saved(campaign, name))


def _prepare(read: Callable[[], Source], others: dict[str, bytes]) -> tuple[Listed, bytes, list[str]]:
    """Read and check a scenario, in the worker process. Return its listing, its bytes and any warnings."""
    source = read()
    checked = _library(others).add(source)
    scenario, document = checked.scenario, source.document
    modes = ",".join(dict.fromkeys(scenario.modes))
    entry = Listed(scenario.id, scenario.name, modes, document.get("extends"))
    return entry, own_scenarios.pack(document), checked.warnings


async def _add(
    ctx: Context, read: Callable[[], Source], done: str, warnings: list[str] | None = None
) -> Reply:
    """Check and store a scenario. `warnings`, if given, replace those that the check has for its author."""
    known = await ctx.db.read(own_scenarios.listing, ctx.channel)
    others = await ctx.db.read(own_scenarios.packed, ctx.channel)
    entry, body, found = await worker.run(_prepare, read, others, seconds=READING_SECONDS)
    if before := known.get(entry.id):
        require_owner(ctx, before, "replace", "scenario")
    elif len(known) >= MOST_SCENARIOS:
        raise Refusal(f"A channel keeps {MOST_SCENARIOS} scenarios at most. /scenario delete makes room.")
    game = before.game if before else ctx.head.game if ctx.head else None
    entry = entry._replace(owner=ctx.caller.id, game=game)
    ctx.write(own_scenarios.require_unchanged, ctx.channel, known)
    ctx.require_room(len(body))
    ctx.write(own_scenarios.save, ctx.channel, ctx.caller.guild, entry, body)
    warnings = found if warnings is None else warnings
    more, lobby = len(warnings) - MOST_WARNINGS, f"/lobby open scenario:{entry.id}"
    return Reply.of(
        f"{done} · {entry.name}",
        f"This channel's new games offer it, and {code(f'/campaign start scenario:{entry.id}')} plays it.",
        f"It replaces the earlier {bold(before.name)}." if before else "",
        *(f"• {warning}" for warning in warnings[:MOST_WARNINGS]),
        f"And {more} more." if more > 0 else "",
        buttons=[
            Button("Play it", f"/campaign start scenario:{entry.id}", "always"),
            *([Button("Open a lobby", lobby, "always")] if "online" in entry.modes else []),
            Button("Export", f"/scenario export name:{entry.id}", "always"),
        ],
        data={"id": entry.id, "warnings": warnings},
    )


class Export(Command):
    """Save a scenario as a file, to edit it or to take it to another channel."""

    path = "scenario export"
    name: AnyScenario = Field(description="The scenario")

    async def run(self, ctx: Context) -> Reply:
        own = await ctx.db.read(own_scenarios.listing, ctx.channel)
        if (key := find_id(self.name, own)) not in own:
            document, advice = shipped_document(key), "Give it an id of your own before you import it."
        else:
            document = own_scenarios.unpack(key, (await ctx.db.read(own_scenarios.packed, ctx.channel))[key])
            parent = document.get("extends", DEFAULT)
            advice = "" if parent in shipped_ids() else f"Another channel needs {code(parent)} first."
        return Reply.of(
            f"Export · {document['name']}",
            f"{code('/scenario import')} reads it back. {advice}".strip(),
            files=[Attachment(f"{key}.yaml", partial(syntax.written, document))],
            data={"id": key},
        )


class Delete(Command):
    """Delete a scenario. Somebody else's needs a channel manager, or the host if it came in their game."""

    path = "scenario delete"
    name: OwnScenario = Field(description="One of this channel's scenarios")

    async def run(self, ctx: Context) -> Reply:
        known = await ctx.db.read(own_scenarios.listing, ctx.channel)
        if (key := find_id(self.name, known)) not in known:
            raise Refusal(f"{quoted(self.name)} comes with Umpire, and cannot be deleted.")
        require_owner(ctx, known[key], "delete", "scenario")
        if heirs := [other.id for other in known.values() if other.extends == key]:
            raise Refusal(f"{key} is extended by {listed(heirs)}, which must be deleted first.")
        ctx.write(own_scenarios.require_unchanged, ctx.channel, known)
        ctx.write(own_scenarios.delete, ctx.channel, key)
        return Reply.of("", f"Deleted the scenario {bold(known[key].name)}.", data={"id": key})
