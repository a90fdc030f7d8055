"""One person's sitting at the terminal: their lines in, replies and saved files out."""

import asyncio
import itertools
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.app.command import Upload, options_of, require_size
from bot.app.context import Caller
from bot.app.parsing import parse_line
from bot.app.service import Press, Request, Service
from bot.present.data import roll_data
from bot.present.markup import one_line
from bot.present.reply import Attachment, Button, Moment, Reply
from bot.present.tabletop.controls import END_TURN
from encounters.core.errors import Refusal, quoted


@dataclass(frozen=True)
class Answer:
    reply: Reply
    buttons: list[Button]
    files: list[Path]

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.reply.ok,
            "text": self.reply.text,
            "private": self.reply.private,
            "data": self.reply.data,
            "buttons": [button.label for button in self.buttons],
            "files": [str(path) for path in self.files],
            "rolls": [roll_data(roll) for roll in self.reply.rolls],
        }


class Session:
    def __init__(self, service: Service, caller: Caller, folder: Path) -> None:
        self.service, self.caller, self.folder = service, caller, folder
        self._buttons: list[Button] = []
        self._moment = Moment()

    async def enter(self, line: str) -> Answer:
        try:
            reply = await self.service.handle(await self._request(line.strip()))
        except Refusal as refusal:
            reply = Reply.refusal(str(refusal))
        buttons = [offer.button for offer in reply.offers] + reply.buttons
        buttons += [
            Button(f"{menu.prompt}: {choice.full_label}", menu.line + choice.value, menu.scope)
            for menu in reply.menus
            for choice in menu.choices
        ]
        # A reply with no buttons, or only End turn, leaves the last ones within reach.
        if buttons == [END_TURN] and self._buttons:
            buttons = []
        if buttons:
            self._buttons, self._moment = buttons, reply.moment
        saved = [path for file in reply.files if (path := self._save(file, reply))]
        return Answer(reply, buttons, saved)

    async def _request(self, line: str) -> Request:
        if not line:
            raise Refusal("Type a command, such as /play. /help lists them.")
        if line.isdecimal():
            if len(line) > 3 or not 1 <= int(line) <= len(self._buttons):
                raise Refusal(f"There is no button {quoted(line)}. {self._on_offer()}")
            button = self._buttons[int(line) - 1]
            # Only a path that the user typed is read, never one in a button's line.
            return Request(self.caller, *parse_line(button.line), Press(self._moment, button.scope))
        command, given = parse_line(line)
        for name, option in options_of(command).items():
            if option.type is Upload and name in given:
                given[name] = await asyncio.to_thread(read_upload, given[name], option.most)
        return Request(self.caller, command, given)

    def _on_offer(self) -> str:
        match self._buttons:
            case []:
                return "None is on offer. Type /play to see what you can do."
            case [only]:
                return f"The only one is 1, {only.label}."
        return f"Choose 1 to {len(self._buttons)}."

    def _save(self, file: Attachment, reply: Reply) -> Path | None:
        stem, dot, ending = file.name.partition(".")
        names = (f"{stem}-{n}{dot}{ending}" if n > 1 else file.name for n in itertools.count(1))
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            path = next(self.folder / name for name in names if not (self.folder / name).exists())
            path.write_bytes(file.content)
        except OSError as error:
            reply.notes.append(f"Could not save {file.name} in {self.folder}: {error.strerror}.")
            return None
        return path


def read_upload(typed: str, most: int | None) -> Upload:
    if not typed:
        raise Refusal("The path is empty. Give the path of a file.")
    shown = quoted(one_line(typed), 200)
    try:
        path = Path(typed).expanduser()
        name, found = one_line(path.name), path.stat()
        if stat.S_ISDIR(found.st_mode):
            raise Refusal(f"{shown} is a folder. Give the path of a file.")
        # Opening a pipe or a device could wait, or read, for ever.
        if not stat.S_ISREG(found.st_mode):
            raise Refusal(f"{shown} is a device or a pipe. Give the path of an ordinary file.")
        require_size(name, found.st_size, most)
        with path.open("rb") as file:
            content = file.read((most or 0) + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError, RuntimeError):
        raise Refusal(f"There is no file {shown}.") from None
    except OSError as error:
        raise Refusal(f"I cannot read {shown}: {error.strerror}.") from None
    return Upload(name=name, content=content)
