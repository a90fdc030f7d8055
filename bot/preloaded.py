"""Imported once by the fork server of `bot.worker`, so that no worker has to do these things again."""

# ruff: noqa: E402, F401
import gc

# Importing makes many objects and no garbage, so collections would only slow it down.
gc.disable()

import bot.commands
import encounters.toolbox.random_tables.readers
from encounters import new_state
from encounters.core.decoding import decode
from encounters.scenario.loading import FEATURED, shipped

# chardet loads its models at its first use.
decode(b"plain text", None, "")
# Most scenario files extend one of these two.
shipped()
shipped(FEATURED)
# Pydantic builds each model at its first use, and checking a file sets up a game.
new_state("")
# A collection in a worker would otherwise scan, and so copy, all the memory that it shares with the server.
gc.freeze()
gc.set_threshold(20_000)
gc.enable()
