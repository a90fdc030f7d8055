"""One file per slash group. Importing a file registers its commands."""

from bot.commands import campaign, confirming, encounter, help, history, underground, weather

__all__ = ["campaign", "confirming", "encounter", "help", "history", "underground", "weather"]
