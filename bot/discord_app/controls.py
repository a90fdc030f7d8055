"""Buttons and menus. Each id holds its whole command, so it works after any restart.

The id's form, `u:GAME:ACTION:TURN:SCOPE:LINE`, is a public interface: posted buttons must keep working.
"""

import re
from typing import Any, get_args

import discord

from bot.replies.reply import Menu, Moment, Reply, Scope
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


class _Rows(discord.ui.View):
    """Components as their JSON. Presses reach us by id, so discord.py has no items to build or to keep."""

    def __init__(self, rows: list[list[dict[str, Any]]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": discord.ComponentType.action_row.value, "components": row} for row in self._rows]

    def is_finished(self) -> bool:
        return True


def build_view(reply: Reply) -> discord.ui.View:
    menus = [[_menu(reply.moment, menu)] for menu in reply.menus if menu.choices]
    buttons = [
        {
            "type": discord.ComponentType.button.value,
            "style": discord.ButtonStyle[button.style].value,
            "label": clipped(button.label, 80),
            "custom_id": custom_id(reply.moment, button.scope, button.line),
        }
        for button in reply.buttons
    ]
    return _Rows([*menus, *(buttons[n : n + PER_ROW] for n in range(0, len(buttons), PER_ROW))][:ROWS])


def _menu(moment: Moment, menu: Menu) -> dict[str, Any]:
    options = [
        {"label": clipped(choice.label, 100), "value": choice.value}
        | ({"description": clipped(choice.hint, 100)} if choice.hint else {})
        for choice in menu.choices[:MOST_CHOICES]
    ]
    return {
        "type": discord.ComponentType.select.value,
        "custom_id": custom_id(moment, menu.scope, menu.line),
        "placeholder": clipped(menu.prompt, 150),
        "options": options,
        "min_values": 1,
        "max_values": len(options) if menu.many else 1,
    }
