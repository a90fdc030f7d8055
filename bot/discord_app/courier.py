"""Posting and editing in a channel unprompted, within Discord's rate limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.app.scheduler import CannotEdit, CannotPost, Post
from bot.discord_app.delivery import NO_FILES, REFUSED_AS_SENT, as_edit
from bot.discord_app.membership import PREFIX, number_of, shard_of
from bot.discord_app.messages import FILE_BYTES, build_message

# Half of Discord's 50, which leaves room for discord.py's retries.
REQUESTS_A_SECOND = 25
# discord.py waits out a rate limit, however long, and the channel's next deadline must still be met.
PATIENCE_SECONDS = 20
UNKNOWN_MESSAGE, NO_ACCESS, ARCHIVED, LOCKED, TOO_MANY_OLD_EDITS = 10008, 50001, 50083, 160005, 30046
AUTOMOD = 200000
ADD_ME = "Mention me in this private thread to add me to it."
INVITE_ME = "Play in a server that has invited me, or in a direct message with me."
PERMIT_ME = "Ask a server manager to give me View Channel and Send Messages (in Threads, for a thread) here."
UNLOCK = "Ask a moderator to unlock this thread."
REMEDIES = {
    NO_ACCESS: f"If this is a private thread, mention me in it to add me. {PERMIT_ME}",
    ARCHIVED: UNLOCK,
    LOCKED: UNLOCK,
    AUTOMOD: "Ask a server manager to exempt me from the AutoMod rule that blocked it.",
}


def needed_to_post(interaction: discord.Interaction) -> str:
    """What the players must do before the bot can post here unprompted. Empty if it can already."""
    if interaction.guild_id is None:
        return "" if interaction.context.dm_channel else INVITE_ME
    if interaction.is_user_integration() and not interaction.is_guild_integration():
        return INVITE_ME
    granted, place = interaction.app_permissions, interaction.channel
    if not isinstance(place, discord.Thread):
        return "" if granted.view_channel and granted.send_messages else PERMIT_ME
    if not (granted.view_channel and granted.send_messages_in_threads):
        return PERMIT_ME
    if granted.manage_threads:
        return ""
    # The permissions are the parent channel's. The gateway tells only its members of a private thread.
    if place.is_private() and not place.guild.get_thread(place.id):
        return ADD_ME
    return UNLOCK if place.locked else ""


class DiscordCourier:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._next_request = 0.0
        self._under_way: dict[int, asyncio.Future[discord.Message]] = {}

    def serves(self, channel: str, guild: str | None) -> bool:
        ours = self._client.shard_ids
        shard = shard_of(int(guild or 0), self._client.shard_count)
        return channel.startswith(PREFIX) and (not ours or shard in ours)

    async def post(self, channel: str, post: Post) -> int:
        place = self._client.get_partial_messageable(number_of(channel))

        def send(message: dict[str, Any]) -> Awaitable[discord.Message]:
            # Discord answers a repeat of a recent nonce with the message that it already has.
            return place.send(**message, allowed_mentions=_mentions(post), nonce=post.key)

        return await self._in_best_form(place.id, post, send)

    async def edit(self, channel: str, message: int, post: Post) -> None:
        posted = self._client.get_partial_messageable(number_of(channel)).get_partial_message(message)

        async def change(parts: dict[str, Any]) -> discord.Message:
            try:
                return await posted.edit(**as_edit(parts), allowed_mentions=_mentions(post))
            except discord.HTTPException as error:
                if error.code in (UNKNOWN_MESSAGE, ARCHIVED):
                    raise CannotEdit from error
                if error.code == TOO_MANY_OLD_EDITS:
                    raise TimeoutError("edits are throttled") from error
                raise

        await self._in_best_form(posted.channel.id, post, change)

    async def _in_best_form(
        self, channel: int, post: Post, request: Callable[[dict[str, Any]], Awaitable[discord.Message]]
    ) -> int:
        if channel in self._under_way:
            raise TimeoutError("an earlier request is still waiting")
        for file_bytes in (self._permitted(channel), NO_FILES):
            message = build_message(post.reply, file_bytes, call=_call(post))
            del message["ephemeral"]
            await self._wait_turn()
            try:
                return (await self._patiently(channel, request(message))).id
            except discord.HTTPException as error:
                refusal = error
                if isinstance(error, discord.NotFound) or error.code in (NO_ACCESS, ARCHIVED, LOCKED):
                    break
                if error.status not in REFUSED_AS_SENT:
                    raise
        raise CannotPost(str(refusal), REMEDIES.get(refusal.code, PERMIT_ME))

    async def _patiently(self, channel: int, request: Awaitable[discord.Message]) -> discord.Message:
        """Never cancels the request: one that is waiting out a global 429 must release discord.py's lock."""
        self._under_way[channel] = task = asyncio.ensure_future(request)
        task.add_done_callback(lambda _: self._under_way.pop(channel))
        return await asyncio.wait_for(asyncio.shield(task), PATIENCE_SECONDS)

    def _permitted(self, channel: int) -> int:
        """The size of file that may be attached."""
        place = self._client.get_channel(channel)
        # A thread's permissions are worked out from its parent's, and discord.py may not know the parent.
        if isinstance(place, discord.Thread) and not place.parent:
            return FILE_BYTES
        if not isinstance(place, discord.abc.GuildChannel | discord.Thread) or not place.guild.me:
            return FILE_BYTES
        return FILE_BYTES if place.permissions_for(place.guild.me).attach_files else NO_FILES

    async def _wait_turn(self) -> None:
        now = time.monotonic()
        turn = max(now, self._next_request)
        self._next_request = turn + 1 / REQUESTS_A_SECOND
        await asyncio.sleep(turn - now)


def _pinged(post: Post) -> list[discord.Object]:
    return [discord.Object(number_of(person)) for person in post.pings if person.startswith(PREFIX)]


def _mentions(post: Post) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, users=_pinged(post) or False)


def _call(post: Post) -> str:
    """An edit keeps only the mentions that it repeats."""
    call = " ".join(f"<@{user.id}>" for user in _pinged(post))
    return f"{call} Time runs out <t:{post.deadline}:R>." if call and post.deadline else call
