"""The bot as a process of its own, pointed at a stand-in. Run as a module, this file is that process."""

import asyncio
import contextlib
import os
import runpy
import sys
from pathlib import Path

TOKEN = "stand-in-token"
ROOT = Path(__file__).parents[2]


@contextlib.asynccontextmanager
async def serving(stand_in, database, module="bot", wait=True, **settings):
    """`umpire serve`, logging to serve.log beside the database. It is killed on the way out."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("UMPIRE_")}
    ours = {
        "DISCORD_TOKEN": TOKEN,
        "UMPIRE_DB": str(database),
        "UMPIRE_RATE_LIMIT": "0",
        "PYTHONPATH": str(ROOT),
    }
    stand_in.connected.clear()
    with (database.parent / "serve.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", __name__, str(stand_in.port), module),
            env=inherited | ours | settings,
            cwd=database.parent,
            stdout=log,
            stderr=log,
        )
    try:
        if wait:
            await asyncio.wait_for(stand_in.connected.wait(), 60)
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def point_at(port):
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    port, module = sys.argv[1:]
    point_at(port)
    sys.argv[1:] = ["serve"]
    runpy.run_module(module, run_name="__main__")
