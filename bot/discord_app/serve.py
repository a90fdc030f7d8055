"""Running the bot until it is stopped."""

import aiohttp
import discord

from bot.config import Config
from bot.discord_app.client import UmpireBot
from bot.service import Service
from bot.storage.database import Database

WHERE_FROM = "Get one at https://discord.com/developers/applications, under your application's Bot page."


class CannotServe(Exception):
    """The message tells the host what to mend."""


async def serve(config: Config) -> None:
    token = config.discord_token.get_secret_value().strip() if config.discord_token else ""
    if not token:
        raise CannotServe(
            f"DISCORD_TOKEN is not set. Put it in the environment or in a .env file. {WHERE_FROM}\n"
            "To play without Discord, run: umpire play"
        )
    if not (token.isascii() and token.isprintable()):
        raise CannotServe(f"DISCORD_TOKEN holds characters that no token has. {WHERE_FROM}")
    discord.utils.setup_logging()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with Database(config.umpire_db) as db, UmpireBot(Service(db)) as bot:
        try:
            await bot.start(token)
        except discord.LoginFailure:
            raise CannotServe(
                f"Discord refused DISCORD_TOKEN: it is wrong, or was reset. {WHERE_FROM}"
            ) from None
        except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
            raise CannotServe(f"Could not connect to Discord: {error}") from None
