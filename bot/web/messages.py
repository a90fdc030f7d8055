"""What a page may send, and how it becomes a request to the service."""

from typing import Annotated, TypeVar

from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from bot.app.command import Upload, options_of
from bot.app.context import Caller
from bot.app.parsing import parse_line
from bot.app.service import Press, Request
from bot.present.markup import one_line
from bot.present.reply import Moment, Scope
from bot.storage import links
from encounters.core.errors import Refusal, quoted

M = TypeVar("M", bound=BaseModel)
Word = Annotated[str, Field(max_length=100)]
Number = Annotated[int, Field(ge=0, le=10**9)]
# These commands reach into all of a person's channels, and a link is a seat in only one.
BEYOND_THE_SEAT = ("privacy erase", "turn pings")


class Hello(BaseModel):
    token: Word
    seen: Number | None = None
    game: Word | None = None
    """The game in whose journal `seen` counts."""


class _Pressed(BaseModel):
    game: Word
    action: Number
    turn: Number
    scope: Scope


class _File(BaseModel):
    name: str = Field(max_length=255)
    base64: Base64Bytes


class Numbered(BaseModel):
    id: Word = Field(min_length=1)


class Asked(Numbered):
    line: str
    press: _Pressed | None = None
    options: dict[Word, str] = Field({}, max_length=25)
    files: dict[Word, _File] = Field({}, max_length=2)

    def request(self, caller: Caller) -> Request:
        command, given = parse_line(self.line)
        if caller.relayed and command.path in BEYOND_THE_SEAT:
            raise Refusal(f"/{command.path} reaches beyond this game, so give it in Discord.")
        given |= {name: text for name, text in self.options.items() if text}
        for name, option in options_of(command).items():
            if option.type is Upload and name in given and name not in self.files:
                raise Refusal(f"Attach a file for {name}. A page cannot name one.")
        for name, file in self.files.items():
            if name not in options_of(command) or options_of(command)[name].type is not Upload:
                raise Refusal(f"/{command.path} takes no file for {quoted(name)}.")
            given[name] = Upload(name=one_line(file.name), content=file.base64)
        at = self.press
        press = Press(Moment(at.game, at.action, at.turn), at.scope) if at else None
        receipt = links.digest_of(f"{caller.channel} {caller.id} {self.id}")
        return Request(caller, command, given, press, receipt=receipt)


def read(kind: type[M], text: str) -> M:
    try:
        return kind.model_validate_json(text)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        part = quoted(one_line(".".join(map(str, error["loc"])))) if error["loc"] else "it"
        raise Refusal(f"I could not read that request, because of {part}: {error['msg']}.") from None
