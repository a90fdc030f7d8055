"""Buttons and menus. Each id holds its whole command, so it works after any restart.

The id's form, `u:GAME:ACTION:TURN:SCOPE:LINE`, is a public interface: posted buttons must keep working.
"""

import re
from typing import get_args

import discord

from bot.replies.reply import Moment, Reply, Scope
from bot.replies.words import clipped
from bot.service import Press

ROWS, PER_ROW, MOST_CHOICES = 5, 5, 25
_SCOPES: dict[str, Scope] = dict(zip("*gta", get_args(Scope), strict=True))
_LETTERS = {scope: letter for letter, scope in _SCOPES.items()}
_ID = re.compile(r"u:(\w*):(\d+):(\d+):([*gta]):(.+)")


def custom_id(moment: Moment, scope: Scope, line: str) -> str:
    return f"u:{moment.game}:{moment.action}:{moment.turn}:{_LETTERS[scope]}:{line}"


def read_press(control: str, values: list[str]) -> tuple[Press, str] | None:
    match = _ID.fullmatch(control)
    if match is None:
        return None
    game, action, turn, scope, line = match.groups()
    return Press(Moment(game, int(action), int(turn)), _SCOPES[scope]), line + ",".join(values)


def build_view(reply: Reply) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    menus = [menu for menu in reply.menus if menu.choices][:ROWS]
    for menu in menus:
        options = [
            discord.SelectOption(
                label=clipped(c.label, 100), value=c.value, description=clipped(c.hint, 100) or None
            )
            for c in menu.choices[:MOST_CHOICES]
        ]
        view.add_item(
            discord.ui.Select(
                custom_id=custom_id(reply.moment, menu.scope, menu.line),
                placeholder=clipped(menu.prompt, 150),
                options=options,
                max_values=len(options) if menu.many else 1,
            )
        )
    for button in reply.buttons[: (ROWS - len(menus)) * PER_ROW]:
        view.add_item(
            discord.ui.Button(
                label=clipped(button.label, 80),
                style=discord.ButtonStyle[button.style],
                custom_id=custom_id(reply.moment, button.scope, button.line),
            )
        )
    # discord.py keeps every unfinished view in memory; presses reach us by their id instead.
    view.stop()
    return view
