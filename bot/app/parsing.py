"""Parses a command from a line of text, as it is typed in the terminal or held in a button."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from bot.app.command import LONGEST_TEXT, Command, Option, Upload, all_options_of, options_of
from bot.commands import COMMANDS
from encounters.core.errors import Refusal, quoted
from encounters.core.words import closest, listed

LONGEST_LINE = 100_000
_NAME = re.compile(r"(?:^|(?<=\s))([A-Za-z_]{2,32}):(?!//)")
_QUOTED = re.compile(r"""\s*(?:"((?:[^"\\]|\\.)*)"|“([^”]*)”|'([^']*)')(?=\s|$)""", re.DOTALL)
# These options end in a free-text label, in which a colon is usually just punctuation.
_LABELLED = {"expression"}
_WORDS = re.compile(r"\s+(?!(?:true|false|yes|no|on|off)\b)\S|\s*$", re.IGNORECASE)


def parse_line(line: str) -> tuple[type[Command], dict[str, Any]]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line is too long: {LONGEST_LINE:,} characters is the most.")
    command, rest = _split_path(line.strip().removeprefix("/"))
    options = all_options_of(command)
    given: dict[str, Any] = {}
    while rest := rest.strip():
        rest = _switched_on(rest, options)
        if named := _NAME.match(rest):
            name, rest = named[1].lower(), rest[named.end() :]
        elif options_of(command) and not given:
            name = next(iter(options_of(command)))
        else:
            raise Refusal(f"I could not place {quoted(rest)}. Write each option as name:value.")
        if name in given:
            raise Refusal(f"The option {name} is given twice.")
        given[name], rest = _split_value(name, rest, options)
    return command, given


def _switched_on(text: str, options: Mapping[str, Option]) -> str:
    """A switch's bare name, such as `ruined`, means `ruined:true`."""
    word, *rest = text.split(maxsplit=1)
    option = options.get(word.lower())
    return " ".join([f"{word}:true", *rest]) if option and option.type is bool else text


def _split_path(line: str) -> tuple[type[Command], str]:
    for length in (3, 2, 1):
        words = line.split(maxsplit=length)
        if command := COMMANDS.get(" ".join(words[:length]).lower()):
            return command, "".join(words[length:])
    typed = " ".join(word for word in line.lower().split()[:3] if ":" not in word)[:60]
    paths = [path for path, command in COMMANDS.items() if command.listed]
    near = [path for path in paths if typed and path.startswith(typed)] or closest(typed, paths, 2)
    hint = f"Try {listed((f'/{path}' for path in near), 'or')}." if near else "/help lists them."
    raise Refusal(f"There is no command {quoted('/' + typed)}. {hint}")


def _split_value(name: str, text: str, options: Mapping[str, Option]) -> tuple[str, str]:
    """Without quotes a value runs up to the next option's name, as it does in Discord."""
    if match := _QUOTED.match(text):
        value = next(group for group in match.groups() if group is not None)
        return value.replace('\\"', '"'), text[match.end() :]
    if text.lstrip().startswith(('"', "“")):
        raise Refusal(f"The quotes around {name} are not closed.")
    names = _NAME.finditer(text, 1)
    if name in _LABELLED:
        names = (n for n in names if n.start() > LONGEST_TEXT or _meant_as_option(n, options))
    following = next(names, None)
    end = following.start() if following else len(text)
    option = options.get(name)
    if option and (option.type is not str or option.choices) and option.type is not Upload:
        # Free text may end in any word; a number or a choice cannot end in a switch's name.
        words = list(re.finditer(r"\S+", text[:end]))[1:]
        end = next((word.start() for word in words if _switched_on(word[0], options) != word[0]), end)
    return text[:end].strip(), text[end:]


def _meant_as_option(named: re.Match[str], options: Collection[str]) -> bool:
    """A misspelt `privat:true` must be refused, and not rolled in the open as part of a label."""
    resembles = closest(named[1].lower(), options, 1, 0.8)
    return bool(resembles) or not _WORDS.match(named.string, named.end())
