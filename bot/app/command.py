"""A command is declared once, as a model. Slash commands, buttons, the terminal and the help come from it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo

from bot.app.context import Context
from bot.present.markup import one_line
from bot.present.reply import Choice, Reply
from bot.storage.database import Database
from encounters.core.errors import Refusal, quoted
from encounters.core.words import cleaned, folded, listed
from encounters.state.model import Campaign

COMMANDS: dict[str, type["Command"]] = {}
"""Every command by its path. Importing `bot.commands` fills it."""
LONGEST_TEXT = 200
MB = 2**20
_UNLISTED: dict[str, Any] = {"listed": False}


@dataclass(frozen=True)
class SizeLimit:
    """Sets the largest file that an option takes: `Annotated[Upload, SizeLimit(2 * MB)]`."""

    most_bytes: int


class Upload(BaseModel):
    # A command that awaits confirmation is stored as JSON, together with its file.
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    content: bytes = Field(repr=False)


def megabytes(size: int) -> str:
    return f"{size / MB:.3g} MB"


def require_size(name: str, size: int, most: int | None) -> None:
    assert most, "an Upload option needs a SizeLimit"
    if size > most:
        raise Refusal(f"{quoted(name)} is too large: {megabytes(most)} is the most.")


@dataclass(frozen=True)
class Suggest:
    """Gives an option an autocomplete that lists choices from the campaign, which holds no secrets."""

    choices: Callable[[Campaign], list[Choice]]


@dataclass(frozen=True)
class Search:
    """Gives an option an autocomplete that is passed the database, the channel and the text typed so far."""

    find: Callable[[Database, str, str], Awaitable[list[Choice]]]


@dataclass(frozen=True)
class Multiline:
    """Marks a text option that keeps its line ends and tabs."""


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    type: type
    required: bool
    choices: tuple[str | int, ...]
    least: int | None
    most: int | None
    """The greatest number, the longest text, or the largest file in bytes."""
    suggest: Suggest | Search | None
    multiline: bool = False

    @property
    def expects(self) -> str:
        if self.choices:
            return listed(self.choices, "or")
        if self.type is int:
            return f"a whole number from {self.least} to {self.most}"
        if self.type is Upload:
            return f"a file of up to {megabytes(self.most or 0)}"
        return "true or false" if self.type is bool else f"text of up to {self.most} characters"

    def tidy(self, value: Any) -> Any:
        if isinstance(value, Upload):
            require_size(value.name, len(value.content), self.most)
            if not value.content:
                raise Refusal(f"{quoted(value.name)} is empty.")
        if not isinstance(value, str):
            return value
        value = cleaned("\n".join(value.splitlines())) if self.multiline else one_line(value)
        if self.type is str and not self.choices and self.most and len(value) > self.most:
            raise Refusal(
                f"The {self.name} is too long: {len(value)} characters, and {self.most} is the most."
            )
        if self.type is int:
            value = value.replace("−", "-")
        matches = (choice for choice in self.choices if folded(str(choice)) == folded(value))
        return next(matches, value)


class Command(BaseModel):
    """The docstring's first line is the description that players see; the rest is for the reference."""

    # Validators are built on first use, which shortens start-up.
    model_config = ConfigDict(
        extra="forbid", ser_json_bytes="base64", val_json_bytes="base64", defer_build=True
    )

    path: ClassVar[str]
    listed: ClassVar[bool] = True
    """False for commands that only buttons run."""
    answers_privately: ClassVar[bool] = False
    """Whether its answer is usually private. Discord needs to know that when a slow answer is deferred."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "path" in cls.__dict__:
            COMMANDS[cls.path] = cls

    async def run(self, ctx: Context) -> Reply:
        raise NotImplementedError

    def form(self) -> Reply | None:
        """A form to show instead of running. Discord cannot defer a form, so this must not wait for I/O."""
        return None

    @classmethod
    def summary(cls) -> str:
        return (cls.__doc__ or "").partition("\n")[0]

    @classmethod
    def from_options(cls, given: Mapping[str, Any]) -> Self:
        options = all_options_of(cls)
        for name in given.keys() - options.keys():
            known = f"It takes {listed(options_of(cls)) or 'none'}."
            raise Refusal(f"/{cls.path} has no option {quoted(name)}. {known}")
        values = {name: options[name].tidy(value) for name, value in given.items() if value is not None}
        for name in (name for name, value in values.items() if value == ""):
            raise Refusal(f"The {name} is empty. Give a value, or leave the option out.")
        try:
            return cls.model_validate(values)
        except ValidationError as invalid:
            option = options[str(invalid.errors()[0]["loc"][0])]
            if option.name not in values:
                raise Refusal(f"/{cls.path} needs {option.name}. {option.help}.") from None
            typed = quoted(values[option.name])
            raise Refusal(f"{typed} will not do for {option.name}. Give {option.expects}.") from None


def unlisted(default: Any, description: str, **limits: Any) -> Any:
    """A field for an option that only buttons give. Discord, the help and the reference leave it out."""
    return Field(default, description=description, json_schema_extra=_UNLISTED, **limits)


@cache
def options_of(command: type[Command]) -> dict[str, Option]:
    """The options that players are shown."""
    fields, options = command.model_fields, all_options_of(command)
    return {name: options[name] for name in options if fields[name].json_schema_extra != _UNLISTED}


@cache
def all_options_of(command: type[Command]) -> dict[str, Option]:
    """Required options first, as Discord demands."""
    options = [_option(name, field) for name, field in command.model_fields.items()]
    return {option.name: option for option in sorted(options, key=lambda option: not option.required)}


def _option(name: str, field: FieldInfo) -> Option:
    kind: Any = field.annotation
    marks = list(field.metadata)
    if get_origin(kind) in (Union, UnionType):
        kind = next(arm for arm in get_args(kind) if arm is not NoneType)
    if get_origin(kind) is Annotated:
        kind, *inner = get_args(kind)
        marks += inner
    choices = get_args(kind) if get_origin(kind) is Literal else ()
    if isinstance(kind, type) and issubclass(kind, Enum):
        choices = tuple(member.value for member in kind)
    kind = type(choices[0]) if choices else kind

    def bound(attribute: str) -> int | None:
        return next((getattr(mark, attribute) for mark in marks if hasattr(mark, attribute)), None)

    most = bound("max_length") or LONGEST_TEXT if kind is str else bound("most_bytes") or bound("le")
    suggest = next((mark for mark in marks if isinstance(mark, Suggest | Search)), None)
    about, multiline = field.description or "", Multiline() in marks
    return Option(name, about, kind, field.is_required(), choices, bound("ge"), most, suggest, multiline)


def as_typed(options: Mapping[str, object]) -> str:
    escaped = {name: str(value).replace('"', '\\"') for name, value in options.items()}
    return " ".join(f"{name}:{v}" if v.isalnum() else f'{name}:"{v}"' for name, v in escaped.items())


def journal_line(command: Command) -> str:
    """The command as typed, without files, and without player names, which erasure would not find here."""
    given = {name: getattr(command, name) for name in all_options_of(type(command)) if name != "player"}
    kept = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in given.items()
        if name in command.model_fields_set and isinstance(value, str | int)
    }
    return one_line(f"/{command.path} {as_typed(kept)}")
