"""From an interaction to its answer, inside Discord's three seconds."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import discord

from bot.commands.context import Caller
from bot.discord_app.forms import build_modal
from bot.discord_app.messages import build_message
from bot.replies.markup import one_line
from bot.replies.reply import Reply

# Leaves room for one retry of the acknowledgement before the deadline.
PATIENCE_SECONDS = 1.2
# Sending more than this could itself outlast the deadline.
QUICK_BYTES = 2**20
_in_hand: set[int] = set()


def caller_of(interaction: discord.Interaction) -> Caller:
    alone = interaction.context.dm_channel
    return Caller(
        channel=f"discord:{interaction.channel_id}",
        id=f"discord:{interaction.user.id}",
        name=one_line(interaction.user.display_name),
        manages=alone or (interaction.guild_id is not None and interaction.permissions.manage_channels),
        guild=str(interaction.guild_id) if interaction.guild_id else None,
    )


async def answer(interaction: discord.Interaction, work: Coroutine[Any, Any, Reply]) -> None:
    # An interaction takes one answer, and the refusal of a repeat could overtake the real one.
    if interaction.id in _in_hand:
        work.close()
        return
    _in_hand.add(interaction.id)
    try:
        await _answer_once(interaction, work)
    finally:
        _in_hand.remove(interaction.id)


async def _answer_once(interaction: discord.Interaction, work: Coroutine[Any, Any, Reply]) -> None:
    task = asyncio.create_task(work)
    await asyncio.wait([task], timeout=PATIENCE_SECONDS)
    if task.done() and sum(len(file.content) for file in task.result().files) <= QUICK_BYTES:
        await _respond(interaction, task.result())
        return
    try:
        await interaction.response.defer(thinking=True)
    finally:
        reply = await task
    if reply.private:
        # The first follow-up would take the place of the public "thinking" message, and be public too.
        await interaction.edit_original_response(content="Answered privately.")
    await interaction.followup.send(**build_message(reply))


async def _respond(interaction: discord.Interaction, reply: Reply) -> None:
    if reply.form and interaction.type is not discord.InteractionType.modal_submit:
        await interaction.response.send_modal(build_modal(reply.form))
        return
    message = build_message(reply)
    if reply.replaces and interaction.message and interaction.message.flags.ephemeral:
        await interaction.response.edit_message(embeds=message["embeds"], view=message.get("view"))
    else:
        await interaction.response.send_message(**message)
