"""What a serving process does by the clock: its heartbeat, and the clean-up."""

import asyncio
import logging
from contextlib import suppress

from bot import health
from bot.config import Config
from bot.discord_app.client import UmpireBot
from bot.storage import bookkeeping

log = logging.getLogger(__name__)
SWEEP_SECONDS = 3600


async def keep_heartbeat(bot: UmpireBot, config: Config) -> None:
    try:
        while True:
            bot.connection_changed.clear()
            _report(config, await _database_answers(bot) and bot.connected)
            with suppress(TimeoutError):
                async with asyncio.timeout(health.BEAT_SECONDS):
                    await bot.connection_changed.wait()
    finally:
        _report(config, well=False)


async def keep_sweeping(bot: UmpireBot) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        # Without a connection, a server may have taken the bot back unseen.
        if bot.connected:
            await bot.membership.sweep()


async def _database_answers(bot: UmpireBot) -> bool:
    try:
        await bot.service.db.read(bookkeeping.recall, "")
    except Exception as error:
        log.error("the database does not answer: %s", error)
        return False
    return True


def _report(config: Config, well: bool) -> None:
    try:
        health.report(config, well)
    except OSError as error:
        log.warning("could not write the heartbeat: %s", error)
