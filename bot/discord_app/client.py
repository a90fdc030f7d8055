"""The Discord client."""

import hashlib
import json
import logging
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands

from bot.commands.lines import parse_line
from bot.discord_app.answering import answer, caller_of
from bot.discord_app.controls import read_press
from bot.discord_app.forms import filled_in
from bot.discord_app.slash import add_commands
from bot.replies.reply import Reply
from bot.service import Press, Request, Service
from bot.storage import bookkeeping
from encounters.errors import Refusal

log = logging.getLogger(__name__)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


class UmpireBot(discord.AutoShardedClient):
    def __init__(self, service: Service, shard_count: int | None = None) -> None:
        super().__init__(
            shard_count=shard_count,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.service = service
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        add_commands(self.tree, service)

    async def setup_hook(self) -> None:
        await self._sync_if_changed()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        print(f"Invite Umpire to a server: {invite}", flush=True)

    async def _sync_if_changed(self) -> None:
        # Discord limits how often commands may be created, so a restart must not register them again.
        payload = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        key = f"commands:{self.application_id}"
        if await self.service.db.read(bookkeeping.recall, key) != digest:
            await self.tree.sync()
            await self.service.db.write(partial(bookkeeping.remember, key=key, value=digest))
            log.info("registered %d commands with Discord", len(payload))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data = cast(dict[str, Any], interaction.data)
        if pressed := read_press(data["custom_id"], data.get("values", [])):
            await answer(interaction, self._pressed(interaction, *pressed, dict(filled_in(data))))

    async def _pressed(
        self, interaction: discord.Interaction, press: Press, line: str, typed: dict[str, str]
    ) -> Reply:
        try:
            command, options = parse_line(line)
        except Refusal as refusal:
            # A posted button may outlive its command.
            return Reply.refusal(str(refusal))
        return await self.service.handle(
            Request(caller_of(interaction), command, options | typed, press, interaction.id)
        )
