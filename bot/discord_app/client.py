"""The Discord client."""

import asyncio
import logging
from functools import partial
from typing import Any, cast

import discord

from bot.app.parsing import parse_line
from bot.app.scheduler import Scheduler
from bot.app.service import Press, Request, Service
from bot.discord_app.answering import Answerer, caller_of, refuse
from bot.discord_app.controls import SETTINGS, filled_in, read_press
from bot.discord_app.courier import DiscordCourier
from bot.discord_app.membership import Membership
from bot.discord_app.registration import register
from bot.discord_app.slash import Tree
from bot.present.reply import Reply
from encounters.core.errors import Refusal

log = logging.getLogger(__name__)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class UmpireBot(discord.AutoShardedClient):
    def __init__(
        self,
        service: Service,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        rate_limit: int = 0,
        privacy_url: str | None = None,
    ) -> None:
        super().__init__(
            shard_count=shard_count,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.shard_ids = shard_ids
        self.service = service
        self.membership = Membership(self, service.db)
        self.answerer = Answerer(rate_limit, self.membership)
        self.tree = Tree(self, service, self.answerer, privacy_url)
        self.scheduler = Scheduler(service, DiscordCourier(self))
        self.connection_changed = asyncio.Event()
        self._connected_shards: set[int] = set()

    @property
    def connected(self) -> bool:
        return self._connected_shards.issuperset(self.shard_ids or range(self.shard_count or 1))

    async def setup_hook(self) -> None:
        # Commands belong to the application, so one process registers them for all.
        if not self.shard_ids or 0 in self.shard_ids:
            await register(self.tree, self.service.db)
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        print(f"Invite Umpire to a server: {invite}\nThen type /play in any of its channels.", flush=True)

    async def on_shard_connect(self, shard: int) -> None:
        self.membership.session_began(shard)
        await self.on_shard_resumed(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._connected_shards.add(shard)
        self.connection_changed.set()

    async def on_shard_disconnect(self, shard: int) -> None:
        log.info("shard %d is disconnected", shard)
        self._connected_shards.discard(shard)
        self.connection_changed.set()

    async def on_shard_ready(self, shard: int) -> None:
        await self.membership.all_announced(shard)
        log.info("shard %d is ready; this process has %d servers", shard, len(self.guilds))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.membership.announced(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.membership.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.membership.left(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.membership.deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.membership.deleted(event.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data = cast(dict[str, Any], interaction.data)
        if pressed := read_press(data["custom_id"], data.get("values", [])):
            work = partial(self._pressed, interaction, *pressed, dict(filled_in(data)))
            await self.answerer.answer(interaction, work)
        else:
            await refuse(interaction, "I do not know that button. /help lists the commands.")

    async def _pressed(
        self, interaction: discord.Interaction, press: Press, line: str, typed: dict[str, str]
    ) -> Reply:
        try:
            command, options = parse_line(f"{line} {typed.pop(SETTINGS, '')}")
        except Refusal as refusal:
            # A posted button may outlive its command.
            return Reply.refusal(str(refusal))
        return await self.service.handle(
            Request(caller_of(interaction), command, options | typed, press, interaction.id)
        )
