"""The words after the dice: a label, unless they look like arithmetic or another dice bot's notation."""

import re
from typing import NamedTuple

from encounters.core.errors import Refusal, quoted
from encounters.toolbox.notation.tree import cased, plain

EXAMPLES = "Try 2d6+3, 1d6x4, 4d6kh3, 6d6>=4, 3d6!, 4d6r1, d66 or d%."

_SEPARATOR = re.compile(r"\s*[,:;](?![0-9])\s*|\s+-\s+(?=[^\W\d])|\.$")
_LABEL_START = re.compile(r"""\s|["”″']|(?:cm|km|m|in|ft|yds?|gp)\b""")
_NOTATION = re.compile(
    r"""
    ^[-+*/\\÷^%!<>=≥≤≠±·.)\]] | ^[\W\d_]*\d[\W\d_]*$ | ^\($ | ^d[0-9%f]*\b(?!-[a-z])
    | ^(?:x|k|kh|kl|dh|dl|r|ro|rr|cs|cf|adv|dis|advantage|disadvantage|explode|exploding)(?:$|\s*[0-9<>=])
    | ^(?:min|max)\s*[0-9] | ^(?:dh|dl)\b
    | \b(?:plus|minus|times|divided\ by|keep|drop|reroll)\s+(?:the\s+)?(?:[0-9]|highest|lowest|best|worst)
    | \b[0-9]+d[0-9%] | [+*÷^<>=≥≤]\s*d?[0-9] | (?<!\w)(?:[x/]\s*|-)d?[0-9] | \s-\s+d?[0-9]+$ | [0-9]\+
    | \bk[hl][0-9]
    """,
    re.VERBOSE,
)
# This one is case-sensitive, because D4 and E3 are sections of the board.
_LOWER_CASE_NOTATION = re.compile(r"\bd[0-9%]|^[ef][0-9]+\b")

TANKS = r"(?:2[68]|3[4578]|4[04]|[567]0)\b"
"""The numbers of Soviet tanks, so that `t34` is read as a label and not as a target number."""
_TARGET = rf"t(?!\s*{TANKS})"
_NUMBER = r"(?:[<>=≥≤]=?)?[0-9]+"
_END = r"(?![\w'’]|[.-][a-z])"
_NUMBERED = rf"(?:{_NUMBER}(?:[a-z]{{1,3}}[0-9]+)*{_END}|\s+[0-9]+$)"
# Matches if only more notation follows, as in `10d6 s t4`, and not words, as in `2d6 odd noise`.
_ALONE = rf"(?=(?:\s+(?:[a-z]{{1,3}}{_NUMBER}|[a-z]{{1,2}}))*\s*(?:$|!))"


def label_of(rest: str) -> str:
    """Anything that may have been meant to change the total is refused, unless a # says it is only words."""
    rest, *marked = re.split("[#＃]", rest, maxsplit=1)
    separator = _SEPARATOR.match(plain(rest))
    start = separator.end() if separator else 0
    words = plain(rest)[start:].strip()
    _refuse_foreign(cased(rest)[start:].strip())
    joined = words and not separator and not _LABEL_START.match(plain(rest))
    if joined or _NOTATION.search(words) or _LOWER_CASE_NOTATION.search(rest[start:].strip()):
        raise Refusal(f"I cannot work {quoted(rest)} into the roll. {_advice(words)}")
    return "#".join([rest[start:], *marked]).strip().removeprefix("#").strip() if words or marked else ""


def _refuse_foreign(label: str) -> None:
    patterns = [(rf"^(?:{kind.numbered}){_NUMBERED}", kind) for kind in _KINDS]
    patterns += [(rf"^(?:{kind.bare}){_ALONE}", kind) for kind in _KINDS if kind.bare]
    patterns += [(rf"(?:{kind.anywhere}){_END}", kind) for kind in _KINDS if kind.anywhere]
    for pattern, kind in patterns:
        if typed := re.search(pattern, label):
            raise Refusal(
                f"I cannot work {quoted(typed[0])} into the roll: it is other dice bots' notation for "
                f"{kind.name}. {kind.advice} If it is only a label, put # before it."
            )


def _advice(words: str) -> str:
    if words in ("+", "-", "*", "x"):
        return "A number or dice must follow it."
    if words.startswith(("/", "÷")):
        return "There is no division: roll without it and round as your rules say, or use a d3 for half a d6."
    if words.startswith("!"):
        return "To explode dice, put ! straight after them, as in 3d6!. A label needs no mark, or a #."
    if words.startswith(")"):
        return "A bracket is closed that was never opened."
    if re.match(r"[<>=≥≤]|[0-9]+\+", words):
        return (
            "Successes are counted die by die, straight after the dice, as in 6d6>=4. "
            "For the chance of a total, ask for the odds."
        )
    return f"{EXAMPLES} If it is only a label, put # before it."


class Foreign(NamedTuple):
    """A kind of notation from Dice Maiden, Roll20, Avrae or Foundry. Case matters, since E3 is a section."""

    name: str
    advice: str
    numbered: str
    """Notation at the start of a label, if a number follows."""
    bare: str = ""
    """Notation at the start of a label, if no words follow."""
    anywhere: str = ""


_KINDS = [
    Foreign(
        "a target number",
        "Write it once, in lower case, straight after the dice: 10d6 t4 or 10d6<=4.",
        numbered=rf"(?i:{_TARGET}|tl|cs)",
        bare="t|cs",
        anywhere=rf"\b{_TARGET}[0-9]+",
    ),
    Foreign(
        "exploding dice",
        "Write 3d6! to explode on the highest face, or 10d6! t4 to count successes too.",
        numbered="e|!|(?i:ie|xo|ra)",
        bare="e|!!|!p|(?i:ie|xo|explodes?|exploding)",
        anywhere=r"^i?e(?=\s)|\bie[0-9]+|(?i:\bexplod(?:es?|ing) (?:on )?(?:[0-9]+s?|sixes|dice))",
    ),
    Foreign(
        "a reroll",
        "Write 4d6r1 or 4d6r<=2, straight after the dice. A die is rerolled once at most.",
        numbered="(?i:r|ro|rr|ir|rg|irg)",
        bare="r|(?i:ro|rr|ir)",
        anywhere=r"\b(?:ro|rr|ir)[0-9]+|(?i:\bre-?roll(?:ing)? (?:[0-9]+s?|ones|misses|failures))",
    ),
    Foreign(
        "keeping or dropping dice",
        "Write 4d6kh3 to keep the highest three, or 2d20kl for the lowest.",
        numbered=r"p(?=[<>]|[0-9]\b)|h|l|(?i:k|kh|kl|km|dh|dl|ph|pl)",
        bare="k|(?i:h|l|kh|kl|dh|dl|highest|lowest|higher|lower|disadv|advantage|disadvantage)",
        anywhere=r"(?i:\b(?:adv|dis|with (?:dis)?advantage)$)",
    ),
    Foreign(
        "counting failures",
        "Failures are not taken from successes here. 10d10 t8 lists every die.",
        numbered=r"f|b(?=1\b)|(?i:cf|df|sf)",
        bare="f|b|cf|df|sf",
    ),
    Foreign("a least or greatest face", "Dice count as they fall here.", "(?i:mi|ma|min|max)"),
    Foreign("a margin of success", "Subtract the target, as in 3d6-10.", "(?i:ms)"),
    Foreign("counting odd, even or matching dice", "Every die is listed.", "mt", "m|mt|even|odd"),
    Foreign("a way to show the dice", "Dice are listed as they fall.", "sa|sd", "s|sa|sd|ul|nr"),
]
