"""Buttons, menus and modals. Each id holds its whole command, so it works after any restart.

The id's form, `u:GAME:ACTION:TURN:SCOPE:LINE`, is a public interface: posted buttons must keep working.
It begins with `k` on a message to be kept: a public reply that had to be private, which nothing may replace.
Discord refuses a message with one id twice, so a control that repeats another's has a number after SCOPE.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, get_args

import discord

from bot.app.service import Press
from bot.discord_app.legible import unstyled
from bot.present.choices import MOST_CHOICES, PER_ROW, ROWS
from bot.present.reply import Box, Button, Choice, Form, Menu, Moment, Offer, Reply, Scope
from bot.present.words import clipped

# In letters: the width of a message on a phone, and what a button takes beside its label.
PHONE_WIDTH, BUTTON_EDGES = 42, 5
# A phone shows this many letters of a label in a menu.
SHOWN_OF_LABEL = 40
_SCOPES: dict[str, Scope] = dict(zip("*gta", get_args(Scope), strict=True))
_LETTERS = {scope: letter for letter, scope in _SCOPES.items()}
_ID = re.compile(r"[uk]:(\w*):(\d+):(\d+):([*gta])\d*:(.+)")
MOST_BUTTONS = ROWS * PER_ROW
LABEL, TEXT = 45, 4000
# The id of the box that holds a form's settings. No option has such a name.
SETTINGS = "+"


def custom_id(moment: Moment, scope: Scope, line: str, kept: bool = False, repeat: str = "") -> str:
    when = f"{moment.game}:{moment.action}:{moment.turn}"
    return f"{'k' if kept else 'u'}:{when}:{_LETTERS[scope]}{repeat}:{line}"


def is_kept(control: str) -> bool:
    return control.startswith("k:")


def read_press(control: str, values: list[str]) -> tuple[Press, str] | None:
    match = _ID.fullmatch(control)
    if match is None:
        return None
    game, action, turn, scope, line = match.groups()
    return Press(Moment(game, int(action), int(turn)), _SCOPES[scope]), line + ",".join(values)


class Controls:
    """Makes the buttons and menus of one message, and keeps their ids distinct."""

    def __init__(self, reply: Reply, kept: bool = False) -> None:
        self._reply, self._kept = reply, kept
        self._made: Counter[tuple[Scope, str]] = Counter()

    def button(self, button: Button) -> discord.ui.Button[Any]:
        return discord.ui.Button(
            style=discord.ButtonStyle[button.style],
            label=_label(button.label),
            custom_id=self._id(button.scope, button.line),
        )

    def keypad(self, buttons: list[Button]) -> list[discord.ui.Item[Any]]:
        """Rows of buttons that stand under a panel's words."""
        rows = _rows([self.button(button) for button in buttons], math.ceil(2 * len(buttons) / PER_ROW))
        return [discord.ui.ActionRow(*row) for row in rows]

    def rows(self, offers: Sequence[Offer] = (), tight: bool = False) -> list[discord.ui.Item[Any]]:
        """The menus and the buttons. `offers` are those that found no room beside their words."""
        reply = self._reply
        menus = [*_as_menus(offers), *[menu for menu in reply.menus if menu.choices][:ROWS]]
        buttons = [self.button(button) for button in reply.buttons]
        buttons += [discord.ui.Button(label=label, url=url) for label, url in reply.links.items()]
        buttons = buttons[:MOST_BUTTONS]
        rows = _rows(buttons, math.ceil(len(buttons) / PER_ROW) if tight else ROWS)
        above = [self._menu(menu) for menu in menus if not menu.is_minor]
        below = [self._menu(menu) for menu in menus if menu.is_minor]
        return [
            *(discord.ui.ActionRow(menu) for menu in above),
            *(discord.ui.ActionRow(*row) for row in rows),
            *(discord.ui.ActionRow(menu) for menu in below),
        ]

    def _menu(self, menu: Menu) -> discord.ui.Select[Any]:
        too_wide = any(len(unstyled(choice.full_label)) > SHOWN_OF_LABEL for choice in menu.choices)
        options = [_option(choice, too_wide) for choice in menu.choices[:MOST_CHOICES]]
        return discord.ui.Select(
            custom_id=self._id(menu.scope, menu.line),
            placeholder=clipped(unstyled(menu.prompt), 150),
            options=options,
            max_values=len(options) if menu.many else 1,
        )

    def _id(self, scope: Scope, line: str) -> str:
        repeat = self._made[scope, line]
        self._made[scope, line] += 1
        return custom_id(self._reply.moment, scope, line, self._kept, str(repeat or ""))


@lru_cache(maxsize=256)
def _label(words: str) -> str:
    return clipped(unstyled(words), 80)


def _as_menus(offers: Sequence[Offer]) -> list[Menu]:
    scopes: dict[Scope, dict[str, Choice]] = {}
    for button in (offer.button for offer in offers):
        scopes.setdefault(button.scope, {})[button.line] = Choice(button.label, button.line.removeprefix("/"))
    return [Menu("Choose", "/", list(choices.values()), scope) for scope, choices in scopes.items()]


def _rows(
    buttons: list[discord.ui.Button[Any]], most: int, width: int = PHONE_WIDTH
) -> list[list[discord.ui.Button[Any]]]:
    """Rows as narrow as their number allows: a phone wraps each wider one, and strands its last button."""
    rows: list[list[discord.ui.Button[Any]]] = []
    left = 0
    for button in buttons:
        needed = len(button.label or "") + BUTTON_EDGES
        if needed > left or len(rows[-1]) == PER_ROW:
            rows.append([])
            left = width
        rows[-1].append(button)
        left -= needed
    return rows if len(rows) <= most else _rows(buttons, most, width + PHONE_WIDTH // 2)


def _option(choice: Choice, on_two_lines: bool) -> discord.SelectOption:
    label, rest = (choice.label, choice.detail) if on_two_lines else (choice.full_label, "")
    hint = unstyled(" · ".join(filter(None, (rest, choice.hint))))
    return discord.SelectOption(
        label=clipped(unstyled(label), 100), value=choice.value, description=clipped(hint, 100) or None
    )


def build_modal(form: Form) -> discord.ui.Modal:
    """As with a button, the id holds the command, so a modal that is open survives a restart."""
    modal = discord.ui.Modal(
        title=clipped(form.title, LABEL), custom_id=custom_id(Moment(), "always", form.line)
    )
    settings = [Box(SETTINGS, "Settings", TEXT, form.settings, required=False)] if form.settings else []
    for box in (*form.boxes, *settings):
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=box.option,
            style=discord.TextStyle.paragraph if box.multiline else discord.TextStyle.short,
            default=box.value or None,
            required=box.required,
            max_length=min(box.longest, TEXT),
        )
        modal.add_item(discord.ui.Label(text=clipped(box.label, LABEL), component=field))
    # discord.py keeps every unfinished modal in memory; submissions reach us by their id instead.
    modal.stop()
    return modal


def filled_in(part: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The option and text of each box that was not left empty."""
    if part.get("value"):
        yield part["custom_id"], part["value"]
    for inner in part.get("components", [part["component"]] if "component" in part else []):
        yield from filled_in(inner)
