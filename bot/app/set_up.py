"""A change of set-up gives a fresh briefing, and makes the controls that were offered before it stale."""

from typing import Any

from bot.app.context import Context
from bot.app.threads import in_its_turn
from bot.present.briefing import add_opening
from bot.present.controls import with_controls
from bot.present.map import map_file
from bot.present.reply import Moment, Reply
from bot.storage import journal
from bot.storage.campaigns import UNDO_DEPTH
from encounters.core.errors import Refusal
from encounters.state.model import Campaign

NEW_SET_UP = "New set-up: "
"""This begins the journal's line for such a change, which is how a stale control is recognised."""


def is_setting_up(campaign: Campaign) -> bool:
    return campaign.turn == 1 and not campaign.entered


async def new_set_up(ctx: Context, change: str, data: dict[str, Any], *remarks: str) -> Reply:
    """Record the change, and answer with new controls. Until play has begun, brief the players again."""
    ctx.record(NEW_SET_UP + change)
    reply = Reply.of("", f"{NEW_SET_UP}{change}.", *remarks, data=data)
    return await in_its_turn(ctx.campaign, briefed, reply, ctx.campaign)


def briefed(reply: Reply, campaign: Campaign) -> Reply:
    with_controls(reply, campaign)
    if is_setting_up(campaign):
        reply.files.append(map_file(campaign))
        add_opening(reply, campaign)
    return reply


async def require_same_set_up(ctx: Context, offered: Moment) -> None:
    """For a control of the turn in play. A board that changes in any other way begins a new turn."""
    if not ctx.head or ctx.head.action == offered.action or (ctx.campaign.online and offered.turn > 1):
        return
    first = max(offered.action + 1, ctx.head.action - UNDO_DEPTH)
    for entry in await ctx.db.read(journal.between, ctx.channel, first, ctx.head.action):
        if entry.line.startswith(NEW_SET_UP) and entry.turn == offered.turn and not entry.undone:
            raise Refusal(
                "That button is from before the set-up changed, so nothing was changed. "
                "Use the latest message."
            )
