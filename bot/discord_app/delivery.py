"""Getting one reply to Discord, in the best form that it will take."""

import logging
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.discord_app.forms import build_modal
from bot.discord_app.messages import Allowed, build_message
from bot.replies.reply import Reply

log = logging.getLogger(__name__)
ALREADY_ACKNOWLEDGED = 40060
# Malformed, forbidden or too large: a plainer message may still pass.
REFUSED_AS_SENT = (400, 403, 413)
# discord.py has already retried a 429 or a 500 by the time it raises.
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
BARE = Allowed(embeds=False, file_bytes=0)
ONLY_YOU = "I may not post here, so only you can see this."


def allowed_in(interaction: discord.Interaction) -> Allowed:
    if interaction.guild_id is None:
        return Allowed(file_bytes=interaction.filesize_limit)
    granted = interaction.app_permissions
    return Allowed(
        embeds=granted.embed_links or granted.administrator,
        file_bytes=interaction.filesize_limit if granted.attach_files or granted.administrator else 0,
    )


class Delivery:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._tried_deferring = self._deferred = False

    async def defer(self) -> None:
        """A failure is only logged: the reply may yet get through as the first answer."""
        self._tried_deferring = True
        try:
            await self._interaction.response.defer(thinking=True)
            self._deferred = True
        except FAILURES as error:
            self._deferred = _landed_already(error)
            self._warn("acknowledge", error)

    async def send(self, reply: Reply) -> bool:
        """Whether it reached all whom it was meant for."""
        try:
            if await self._accepted(reply, allowed_in(self._interaction)):
                return True
            if await self._accepted(reply, BARE):
                return True
            if not reply.private:
                await self._accepted(replace(reply, private=True, notes=[ONLY_YOU, *reply.notes]), BARE)
        except FAILURES as error:
            self._warn("answer", error)
        return False

    async def _accepted(self, reply: Reply, allowed: Allowed) -> bool:
        try:
            await (self._follow_up if self._deferred else self._respond)(reply, allowed)
        except discord.HTTPException as error:
            if _landed_already(error) and not self._deferred:
                # What landed was either this answer, before a retry, or a deferral that seemed to fail.
                self._deferred = self._tried_deferring
                return await self._accepted(reply, allowed) if self._deferred else True
            if error.status not in REFUSED_AS_SENT:
                raise
            self._warn("answer", error)
            return False
        return True

    async def _respond(self, reply: Reply, allowed: Allowed) -> None:
        interaction = self._interaction
        if reply.form and interaction.type is not discord.InteractionType.modal_submit:
            await interaction.response.send_modal(build_modal(reply.form))
            return
        message = build_message(reply, allowed)
        if reply.replaces and interaction.message and interaction.message.flags.ephemeral:
            await interaction.response.edit_message(**_as_edit(message))
        else:
            await interaction.response.send_message(**message)

    async def _follow_up(self, reply: Reply, allowed: Allowed) -> None:
        if reply.private:
            # The first follow-up would take the place of the public "thinking" message, and be public too.
            await self._interaction.edit_original_response(content="Answered privately.")
        await self._interaction.followup.send(**build_message(reply, allowed))

    def _warn(self, deed: str, error: Exception) -> None:
        interaction = self._interaction
        cause = f"{type(error).__name__}: {error}"
        log.warning("could not %s %d in channel %s: %s", deed, interaction.id, interaction.channel_id, cause)


def _landed_already(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED


def _as_edit(message: dict[str, Any]) -> dict[str, Any]:
    """An edit keeps whatever part it does not name."""
    return {
        "content": message.get("content"),
        "embeds": message.get("embeds", []),
        "attachments": message.get("files", []),
        "view": message.get("view"),
    }
