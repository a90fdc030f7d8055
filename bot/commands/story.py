"""/campaign: the report, the replay, and carrying a game elsewhere."""

import asyncio
import re
from itertools import chain
from typing import Annotated

from pydantic import Field

from bot import worker
from bot.app.command import Command, SizeLimit, Upload, unlisted
from bot.app.context import Caller, Context
from bot.app.history import history_of
from bot.app.new_game import in_play, require_may_replace, what_is_lost
from bot.app.options import Confirm
from bot.app.questions import ask_first
from bot.app.ranking import why_unranked
from bot.exports import file as exports
from bot.present.choices import JOIN
from bot.present.controls import with_controls
from bot.present.data import status_data
from bot.present.dice import SEED_HASH
from bot.present.map import map_file
from bot.present.markup import aside, bold, code, person
from bot.present.reply import Attachment, Button, Reply
from bot.present.report.files import replay_data, report_files
from bot.present.report.story import outcome_of
from bot.present.status import heading
from bot.storage import journal, kept_games, quota
from encounters.battle.crew import vacate
from encounters.core.errors import Refusal
from encounters.core.words import count, listed
from encounters.state.model import Campaign

EXPORTED = "Exported the campaign, with its secrets"


class OnAnyGame(Command):
    """A command that can be given for a finished game that the channel has kept."""

    previous: bool = Field(False, description="The finished game that this one replaced")
    back: int | None = Field(
        None, ge=1, le=1000, description="An earlier host's last game: 1 is the previous, then 2"
    )

    async def game_meant(self, ctx: Context) -> Context:
        return await ctx.earlier(self.back or self.previous)


async def _photographs(ctx: Context) -> dict[int, bytes]:
    return await ctx.db.read(journal.photographs, ctx.channel, 1, ctx.actions)


def _file_stem(ctx: Context) -> str:
    scenario = ctx.campaign.scenario
    place = re.match(r"[a-z0-9]+\b", scenario.setting.lower())
    return f"{place[0] if place else scenario.id}-{ctx.campaign.record.seed_hash[:6]}-{ctx.actions}"


class Report(OnAnyGame):
    """Write the after-action report: a web page with a replay, Markdown for a forum, and the map.

    It works in mid-game too, and tells only what the players have seen.
    """

    path = "campaign report"
    replay: bool = unlisted(False, "Give only the replay, for the board in a browser to show")

    async def run(self, ctx: Context) -> Reply:
        kept = len(await ctx.db.read(kept_games.listing, ctx.channel)) if self.previous else 0
        ctx = await self.game_meant(ctx)
        if self.replay:
            return await _replay(ctx)
        campaign = ctx.campaign
        jpegs = await _photographs(ctx)
        history = await history_of(ctx, jpegs)
        return Reply.of(
            f"After-action report · {heading(campaign)}",
            bold(outcome_of(campaign)),
            "Open the HTML page in any browser, to step through the game turn by turn. "
            "For a forum, paste the Markdown and upload the "
            + ("maps" if campaign.record.fought else "map")
            + (" and the photographs from the ZIP file." if jpegs else "."),
            notes=[f"Other hosts' last games are kept too: give back:, up to {kept}."] if kept > 1 else [],
            files=report_files(campaign, history, _file_stem(ctx)),
            data=status_data(campaign, ctx.actions),
        )


async def _replay(ctx: Context) -> Reply:
    if not (campaign := ctx.existing):
        raise Refusal("This channel has no game to replay.")
    replay = await asyncio.to_thread(replay_data, campaign, await history_of(ctx, {}))
    return Reply.of(f"Replay · {heading(campaign)}", private=True, data={"replay": replay})


class Export(OnAnyGame):
    """Save the campaign as a file. While it is being played: host only, and private.

    The file holds the seed and everything hidden, so the journal notes the export of a live game, which is
    then not scored.
    """

    path = "campaign export"
    answers_privately = True

    async def run(self, ctx: Context) -> Reply:
        ctx = await self.game_meant(ctx)
        campaign, caller = ctx.campaign, ctx.caller
        if campaign.record.week and campaign.record.week >= ctx.week:
            raise Refusal("An export holds the seed, so a challenge's must wait until the week is over.")
        if not campaign.over:
            ctx.require_host("export a game in play, because the file holds its secrets")
            ctx.require_attacker("export a game in play, whose file holds the attackers' cards")
        # The entries are parsed as they are read, which is in the thread that writes the file.
        entries = journal.parsed(await ctx.db.read(journal.rows_between, ctx.channel, 1, ctx.actions))
        if not campaign.over:
            ctx.record(EXPORTED, undoable=False)
            if campaign.online:
                ctx.unrank("export")
                ctx.amend()
            # The note travels with the file, so that the players elsewhere can read it too.
            note = journal.Entry(
                number=ctx.actions,
                turn=campaign.turn,
                actor=caller.id,
                actor_name=caller.name,
                line=EXPORTED,
                command=f"/{self.path}",
            )
            entries = chain(entries, [note])
        # Not even the host may read the play that the enemy has chosen and not yet announced.
        state = ctx.game.state.model_copy(
            update={"secrets": ctx.game.secrets.model_copy(update={"chosen": None})}
        )
        content = await asyncio.to_thread(exports.write, state, entries, await _photographs(ctx))
        name = f"{_file_stem(ctx)}.json" + (".gz" if content.startswith(exports.GZIP) else "")
        warning = f"{bold('It holds the seed and the secrets')}, so keep it from the players."
        return Reply.of(
            f"Export · {heading(campaign)}",
            f"{code('/campaign import')} opens it in another channel or the terminal; "
            f"{code('umpire verify')} checks its dice.",
            "" if campaign.over else warning,
            files=[Attachment(name, lambda: content)],
            private=not campaign.over,
            data={"actions": ctx.actions, "over": campaign.over},
        )


class Import(Command):
    """Carry on from an exported campaign, with you as its host.

    It asks before replacing a game in play, which only that game's host may do.
    Other players join again, and undo does not reach back past the import.
    """

    path = "campaign import"
    file: Annotated[Upload, SizeLimit(exports.MOST_BYTES)] = Field(description="A file from /campaign export")
    confirm: Confirm = False

    async def run(self, ctx: Context) -> Reply:
        require_may_replace(ctx, "import over a game in play")
        export = await worker.run(exports.read, self.file.content, seconds=exports.READ_SECONDS)
        campaign, size = export.state.campaign, export.size
        # While it waits for an answer, the file itself is stored, in base64.
        ctx.require_room(size if self.confirm else max(size, len(self.file.content) * 4 // 3))
        if in_play(ctx) and not self.confirm:
            question = ask_first(ctx, self, f"Import {heading(campaign)}?", what_is_lost(ctx), "Import")
            ctx.write(quota.hold_import, ctx.channel, ctx.caller.id, export.people, ctx.timing.now)
            return question
        changes = _hand_over(campaign, ctx.caller)
        campaign.record.unranked, campaign.record.week, campaign.loose = "import", None, False
        campaign.record.seed = export.state.secrets.seed if campaign.over else None
        ctx.begin(export.state, export.journal)
        ctx.write(journal.add_notes, ctx.channel, export.notes)
        ctx.record(f"Imported the campaign at turn {campaign.shown_turn}", undoable=False)
        ctx.write(quota.charge, ctx.channel, ctx.actions, ctx.caller.id, size)
        reply = Reply.of(
            f"Imported · {heading(campaign)}",
            f"{count(len(export.journal), 'action')} came with it. {bold(ctx.caller.named)} is the host.",
            *changes,
            why_unranked(campaign),
            files=[map_file(campaign, whole=True)],
            notes=[aside(f"{SEED_HASH} {ctx.game.fingerprint}")],
            data=status_data(campaign, ctx.actions),
        )
        with_controls(reply, campaign).buttons.append(Button("Status", "/campaign status"))
        if not campaign.over:
            reply.buttons.append(JOIN)
        return reply


def _hand_over(campaign: Campaign, host: Caller) -> list[str]:
    """Nobody but the importer is known to be here, so nobody else keeps a seat. Says what changed."""
    campaign.seats.host, campaign.seats.handed_over = host.id, {}
    if campaign.over:
        return []
    absent = [person(player, name) for player, name in campaign.seats.players.items() if player != host.id]
    changes = [f"{listed(absent)} can join again; any units they had are free."] if absent else []
    staying = {host.id: host.name} if host.id in campaign.seats.players else {}
    if campaign.seats.game_master not in (None, *staying):
        campaign.seats.game_master = None
        changes.append(f"The bot is the game master until you name one with {code('/gm appoint')}.")
    for player in campaign.seats.players.keys() - staying.keys():
        vacate(campaign, player)
    campaign.seats.players, campaign.seats.ready = staying, []
    return changes
