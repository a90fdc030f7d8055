"""Commands as they are typed, in the terminal and inside buttons."""

import re
from difflib import get_close_matches
from typing import Any

from bot.commands.base import COMMANDS, Command, options_of
from bot.replies.words import listed
from encounters.errors import Refusal, quoted

LONGEST_LINE = 100_000
_NAME = re.compile(r"(?:^|(?<=\s))([A-Za-z_]{2,32}):(?!//)")
_QUOTED = re.compile(r"""\s*(?:"((?:[^"\\]|\\.)*)"|“([^”]*)”|'([^']*)')(?=\s|$)""", re.DOTALL)


def parse_line(line: str) -> tuple[type[Command], dict[str, Any]]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line is too long: {LONGEST_LINE:,} characters is the most.")
    command, rest = _split_path(line.strip().removeprefix("/"))
    options = options_of(command)
    given: dict[str, Any] = {}
    while rest := rest.strip():
        if named := _NAME.match(rest):
            name, rest = named[1].lower(), rest[named.end() :]
        elif options and not given:
            name = next(iter(options))
        else:
            raise Refusal(f"I could not place {quoted(rest)}. Write each option as name:value.")
        if name in given:
            raise Refusal(f"The option {name} is given twice.")
        given[name], rest = _split_value(name, rest)
    return command, given


def _split_path(line: str) -> tuple[type[Command], str]:
    for length in (3, 2, 1):
        words = line.split(maxsplit=length)
        if command := COMMANDS.get(" ".join(words[:length]).lower()):
            return command, "".join(words[length:])
    typed = " ".join(word for word in line.lower().split()[:3] if ":" not in word)[:60]
    paths = [path for path, command in COMMANDS.items() if command.listed]
    near = [path for path in paths if typed and path.startswith(typed)] or get_close_matches(typed, paths, 2)
    hint = f"Try {listed((f'/{path}' for path in near), 'or')}." if near else "/help lists them."
    raise Refusal(f"There is no command {quoted('/' + typed)}. {hint}")


def _split_value(name: str, text: str) -> tuple[str, str]:
    """Without quotes a value runs up to the next option's name, as it does in Discord."""
    if match := _QUOTED.match(text):
        value = next(group for group in match.groups() if group is not None)
        return value.replace('\\"', '"'), text[match.end() :]
    if text.lstrip().startswith(('"', "“")):
        raise Refusal(f"The quotes around {name} are not closed.")
    following = _NAME.search(text, 1)
    end = following.start() if following else len(text)
    return text[:end].strip(), text[end:]
