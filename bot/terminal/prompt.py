"""The terminal's prompt, with its history and tab completion."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from bot.app.command import Upload, options_of
from bot.app.service import Service
from bot.commands.help import commands_under
from bot.present.reply import Choice
from bot.terminal.session import Session


class CommandCompleter(Completer):
    def __init__(self, service: Service, channel: str) -> None:
        self.service, self.channel = service, channel

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        for command in commands_under():
            if command.path.startswith(typed.lstrip("/").lower()):
                yield Completion(f"/{command.path}", -len(typed), display_meta=command.summary())

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        line = document.text_before_cursor
        command = next((c for c in commands_under() if line.lstrip("/").startswith(c.path + " ")), None)
        if command is None:
            for completion in self.get_completions(document, complete_event):
                yield completion
            return
        options = options_of(command)
        name, colon, typed = line.rpartition(" ")[2].partition(":")
        if not colon:
            for option in options.values():
                if option.name.startswith(name) and f" {option.name}:" not in line:
                    yield Completion(f"{option.name}:", -len(name), display_meta=option.help)
        elif name in options and options[name].type is Upload:
            for completion in PathCompleter(expanduser=True).get_completions(Document(typed), complete_event):
                yield completion
        elif name in options:
            fixed = map(str, ("true", "false") if options[name].type is bool else options[name].choices)
            choices = [Choice("", value) for value in fixed if value.startswith(typed.lower())]
            for choice in choices or await self.service.suggest(self.channel, options[name], typed):
                yield Completion(choice.value, -len(typed), display_meta=choice.full_label)


async def typed_lines(session: Session, database: Path) -> AsyncIterator[str]:
    prompt: PromptSession[str] = PromptSession(
        "umpire> ",
        history=FileHistory(database.with_suffix(".history")),
        completer=CommandCompleter(session.service, session.caller.channel),
    )
    while True:
        try:
            yield await prompt.prompt_async()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
