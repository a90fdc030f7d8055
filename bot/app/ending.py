"""Closing a game's last reply with its ending, which is told from the journal."""

import asyncio
from dataclasses import replace

from bot.app.context import Context
from bot.app.ranking import victory_of
from bot.app.recording import turns_of
from bot.app.scoring import settle_rank
from bot.present.controls import NEW_CAMPAIGN, with_controls
from bot.present.ending import ONWARD, brief_ending, ending
from bot.present.moments import Moment, deciding
from bot.present.record import next_button, tally
from bot.present.reply import Reply
from bot.storage import journal, victories
from encounters.battle.events import Turn
from encounters.scenario.loading import FIRST


async def moments_of(ctx: Context, *unrecorded: Turn) -> list[Moment]:
    """The moments that decided the game, from its journal and from any turn that is not yet in it."""
    campaign = ctx.campaign
    rows = await ctx.db.read(journal.rows_between, ctx.channel, 1, ctx.actions)
    return await asyncio.to_thread(
        lambda: deciding(campaign, [*turns_of(campaign, journal.parsed(rows)), *unrecorded])
    )


async def with_ending(ctx: Context, reply: Reply, last: Turn) -> Reply:
    """`last` is the turn that this command ends, which is not yet in the journal."""
    campaign, moments = ctx.campaign, await moments_of(ctx, last)
    reply.panels.append(ending(campaign, moments, last.aftermath))
    reply.brief = [brief_ending(campaign, moments)]
    with_controls(reply, campaign)
    await _add_record(ctx, reply)
    if campaign.scenario.id == FIRST:
        others = [replace(button, style="secondary") for button in reply.buttons if button != NEW_CAMPAIGN]
        reply.buttons = [ONWARD, *others]
    return reply


async def _add_record(ctx: Context, reply: Reply) -> None:
    """A victory over a commander says where the record stands, and offers the next to try."""
    if not (ctx.campaign.online and (victory := victory_of(ctx.campaign))):
        return
    settle_rank(ctx)
    battle = ctx.campaign.whole
    record = await ctx.db.read(victories.listing, ctx.channel, ctx.caller.place)
    if ctx.campaign.ranked:
        record.append(victory)
        for panel in (reply.panels[-1], *reply.brief):
            panel.text += f"\n\nGrade {victory.grade} goes on the record: {tally(record, battle)}."
    reply.buttons += next_button(record, battle, "/rematch")
