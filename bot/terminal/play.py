"""The loop behind `umpire play`."""

import io
import json
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from bot.app.context import Caller
from bot.app.service import Service
from bot.present.markup import one_line
from bot.storage.database import Database
from bot.storage.quota import PERSON_MB
from bot.terminal.session import Session
from encounters.scenario.loading import shipped

GREETING = "Umpire · {}. Type /play to begin, or /help. A number presses a button; Ctrl-D leaves."


def local_player(channel: str, user: str) -> Caller:
    """`umpire web` has the same player, so a game can move between the terminal and the browser."""
    name = one_line(user)[:32] or "Player"
    return Caller(f"terminal:{one_line(channel)}", f"terminal:{name}", name)


async def play(path: Path, channel: str, user: str, as_json: bool, upload_mb: int = PERSON_MB) -> None:
    caller = local_player(channel, user)
    async with Database(path, upload_mb) as db:
        session = Session(Service(db), caller, path.parent / "umpire-files")
        if as_json:
            async for line in _piped_lines():
                print(json.dumps((await session.enter(line)).as_json()), flush=True)
        else:
            await _converse(session, path)


async def _converse(session: Session, database: Path) -> None:
    # The screen and the prompt are slow to import, so a script loads only what it uses.
    from bot.terminal import screen

    console, at_keyboard = screen.new_console(), sys.stdin.isatty()
    if at_keyboard:
        from bot.terminal.prompt import typed_lines

        console.print(GREETING.format(shipped().setting))
    async for line in typed_lines(session, database) if at_keyboard else _piped_lines():
        if line.strip().lstrip("/") in ("quit", "exit"):
            return
        if line.strip():
            screen.show(console, await session.enter(line))


async def _piped_lines() -> AsyncIterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    for line in sys.stdin:
        yield line
