"""The heartbeat: a file that the serving process touches only while all is well."""

import time

from bot.config import Config

BEAT_SECONDS, STALE_SECONDS = 10, 60


def report(config: Config, well: bool) -> None:
    heartbeat = config.beside_database("heartbeat")
    if well:
        heartbeat.touch()
    else:
        heartbeat.unlink(missing_ok=True)


def problem(config: Config) -> str | None:
    try:
        age = time.time() - config.beside_database("heartbeat").stat().st_mtime
    except OSError:
        return (
            f"No heartbeat beside {config.umpire_db}: the bot is not running, "
            "is not connected to Discord, or cannot read its database."
        )
    if age > STALE_SECONDS:
        return f"The last heartbeat was {age:.0f} s ago: the bot has died or is stuck."
    return None
