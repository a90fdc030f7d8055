"""The Discord client."""

import asyncio
import hashlib
import json
import logging
from collections import Counter
from functools import partial
from typing import Any, cast

import discord

from bot.commands.lines import parse_line
from bot.discord_app.answering import Desk, caller_of, refuse
from bot.discord_app.controls import read_press
from bot.discord_app.forms import filled_in
from bot.discord_app.logins import back_off
from bot.discord_app.membership import Membership
from bot.discord_app.slash import Tree
from bot.replies.reply import Reply
from bot.service import Press, Request, Service
from bot.storage import bookkeeping
from encounters.errors import Refusal

log = logging.getLogger(__name__)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


class UmpireBot(discord.AutoShardedClient):
    def __init__(
        self,
        service: Service,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        rate_limit: int = 0,
    ) -> None:
        super().__init__(
            shard_count=shard_count,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.shard_ids = shard_ids
        self.service = service
        self.desk = Desk(rate_limit)
        self.tree = Tree(self, service, self.desk)
        self.membership = Membership(self, service.db)
        self.connection_changed = asyncio.Event()
        self._connected_shards: set[int] = set()
        self._launches: Counter[int] = Counter()

    @property
    def connected(self) -> bool:
        return self._connected_shards.issuperset(self.shard_ids or range(self.shard_count or 1))

    async def setup_hook(self) -> None:
        # Commands belong to the application, so one process registers them for all.
        if not self.shard_ids or 0 in self.shard_ids:
            await self._sync_if_changed()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        print(f"Invite Umpire to a server: {invite}", flush=True)

    async def _sync_if_changed(self) -> None:
        # Discord limits how often commands may be created, so a restart must not register them again.
        payload = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        if await self.service.db.read(bookkeeping.recall, self.tree.key) != digest:
            await self.tree.sync()
            await self.service.db.write(partial(bookkeeping.remember, key=self.tree.key, value=digest))
            log.info("registered %d commands with Discord", len(payload))

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        # discord.py backs off on reconnecting, but retries a first connection every 5 s, through here.
        if failures := self._launches[shard_id]:
            await asyncio.sleep(back_off(failures))
        self._launches[shard_id] += 1
        await super().launch_shard(gateway, shard_id, initial=initial)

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

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data = cast(dict[str, Any], interaction.data)
        if pressed := read_press(data["custom_id"], data.get("values", [])):
            work = partial(self._pressed, interaction, *pressed, dict(filled_in(data)))
            await self.desk.answer(interaction, work)
        else:
            await refuse(interaction, "I do not know that button. /help lists the commands.")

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
