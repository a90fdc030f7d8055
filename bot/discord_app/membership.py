"""Which servers the bot is in, so that those it has left can be cleaned up."""

import logging
import time
from collections.abc import Iterable
from functools import partial

import discord

from bot.storage import retention
from bot.storage.database import Database, Write

log = logging.getLogger(__name__)


class Membership:
    """A server where Umpire is only a user's own app sends no guild events, so it is never recorded."""

    def __init__(self, client: discord.AutoShardedClient, db: Database) -> None:
        self._client, self._db = client, db
        # discord.py's cache keeps a server that was left between two gateway sessions.
        self._announced: set[int] = set()
        self._listed_shards: set[int] = set()

    def session_began(self, shard: int) -> None:
        self._listed_shards.discard(shard)
        self._announced = {guild for guild in self._announced if self._shard_of(guild) != shard}

    def announced(self, guild: int) -> None:
        self._announced.add(guild)

    async def all_announced(self, shard: int) -> None:
        self._listed_shards.add(shard)
        await self.sweep()

    async def joined(self, guild: int) -> None:
        self.announced(guild)
        await self._db.write(partial(retention.joined, guilds=[str(guild)]))

    async def left(self, guild: int) -> None:
        self._announced.discard(guild)
        await self._db.write(*self._leaving([str(guild)]))

    async def sweep(self) -> None:
        """Make the record agree with Discord's list, then remove what has been kept long enough."""
        try:
            await self._db.write(*self._corrections(await self._db.read(retention.member_of)))
        except Exception:
            log.exception("could not clean up after the servers that were left; the next sweep will")

    def _corrections(self, recorded: set[str]) -> list[Write]:
        present = {str(g.id) for g in self._client.guilds if g.unavailable or g.id in self._announced}
        # The database's thread must not see the set change.
        shards = frozenset(self._listed_shards)

        def ours(guild: str) -> bool:
            return self._shard_of(int(guild)) in shards

        return [
            partial(retention.joined, guilds=present - recorded),
            *self._leaving(filter(ours, recorded - present)),
            partial(retention.purge, now=time.time(), ours=ours),
        ]

    def _leaving(self, guilds: Iterable[str]) -> list[Write]:
        writes: list[Write] = []
        for guild in guilds:
            log.info("left server %s; its games are kept for %d days", guild, retention.KEEP_DAYS)
            writes.append(partial(retention.left, guild=guild, now=time.time()))
        return writes

    def _shard_of(self, guild: int) -> int:
        return (guild >> 22) % (self._client.shard_count or 1)
