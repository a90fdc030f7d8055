"""Slash commands, built from the command models."""

import inspect
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, Literal

import discord
from discord import app_commands

from bot.commands.base import Command, Option, options_of
from bot.commands.help import GROUPS, commands_under
from bot.commands.uploads import Upload
from bot.discord_app.answering import answer, caller_of
from bot.discord_app.uploads import download
from bot.replies.reply import Reply
from bot.replies.words import clipped
from bot.service import Request, Service
from encounters.errors import Refusal


def add_commands(tree: app_commands.CommandTree[Any], service: Service) -> None:
    groups: dict[str, app_commands.Group] = {}

    def attach(parent: str, child: Any) -> None:
        if parent and parent not in groups:
            grandparent, _, name = parent.rpartition(" ")
            groups[parent] = app_commands.Group(name=name, description=GROUPS[parent])
            attach(grandparent, groups[parent])
        (groups[parent] if parent else tree).add_command(child)

    for command in commands_under():
        attach(command.path.rpartition(" ")[0], _slash_command(command, service))


def _slash_command(command: type[Command], service: Service) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        request = Request(caller_of(interaction), command, given, interaction=interaction.id)
        await answer(interaction, _handle(request, service))

    options = options_of(command).values()
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    callback.__signature__ = inspect.Signature([first, *map(_parameter, options)])  # type: ignore[attr-defined]
    app_commands.describe(**{option.name: option.help for option in options})(callback)
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.path.split()[-1], description=command.summary(), callback=callback
    )
    for option in options:
        if option.suggest:
            slash.autocomplete(option.name)(_completer(option, service))
    return slash


async def _handle(request: Request, service: Service) -> Reply:
    """Downloads are part of the work, so that a slow one is deferred with it."""
    given = dict(request.options)
    try:
        for name, option in options_of(request.command).items():
            if option.type is Upload and given.get(name):
                given[name] = await download(given[name], option.most)
    except Refusal as refusal:
        return Reply.refusal(str(refusal))
    return await service.handle(replace(request, options=given))


def _parameter(option: Option) -> inspect.Parameter:
    annotation: Any = option.type
    if option.choices:
        annotation = Literal[option.choices]
    elif option.type is Upload:
        annotation = discord.Attachment
    elif option.type in (int, str):
        annotation = app_commands.Range[option.type, option.least, option.most]
    default = inspect.Parameter.empty if option.required else None
    return inspect.Parameter(
        option.name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default
    )


def _completer(
    option: Option, service: Service
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        choices = await service.suggest(caller_of(interaction).channel, option, typed)
        return [
            app_commands.Choice(name=clipped(choice.label, 100), value=choice.value) for choice in choices
        ]

    return complete
