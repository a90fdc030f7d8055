"""From typed text to an expression and its label, or a refusal."""

import re
from dataclasses import replace
from string import ascii_uppercase

from encounters.errors import Refusal, quoted
from encounters.notation.tree import Expression, Negative, Number, Operation, Pool, pools_of

LONGEST, MOST_DICE, MOST_SIDES, GREATEST = 200, 1_000, 10_000, 10**12
EXAMPLES = "Try 2d6+3, 1d6x4, 4d6kh3, 6d6>=4, d66 or d%."
UNITS = r"(?:cm|km|m|in|ft|yds?|gp)\b"

# One character for one, so that a position in the plain text is a position in what was typed.
_PLAIN = {
    **{ord(letter): letter.lower() for letter in ascii_uppercase},
    **{code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)},
    **dict.fromkeys(map(ord, "−‐‑‒–—―﹣➖"), "-"),
    **dict.fromkeys(map(ord, "×✕✖⨯∗⋅"), "*"),
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f\u00ad"), " "),
    **dict.fromkeys(map(ord, "≧⩾"), "≥"),
    **dict.fromkeys(map(ord, "≦⩽"), "≤"),
    **dict.fromkeys(map(ord, "хХ"), "x"),  # Cyrillic
}
_SIGNS = {"+": "+", "-": "−", ">=": "≥", "<=": "≤", "==": "="}

_OPERAND = r"\s*(?:-\s*)?(?:[0-9(]|d\s*[0-9%])"
_ADD = re.compile(rf"\s*([+-])(?={_OPERAND})")
_TIMES = re.compile(rf"\s*[x*](?={_OPERAND})")
_POOL = re.compile(r"\s*(?:([0-9]+)\s*)?d\s*([0-9]+|%)")
_KEEP = re.compile(r"\s*k([hl])(?:\s*([0-9]+)|(?![^\W\dx]))")
_TEST = re.compile(r"\s*(>=|<=|==|[><=≥≤])\s*([0-9]+)")
_OR_MORE = re.compile(rf"\s+([0-9]+)\+(?!{_OPERAND})(?=[\s,:;]|$)")
_NUMBER = re.compile(r"\s*([0-9]+)")
_MINUS, _PLUS, _OPEN, _CLOSE = (re.compile(rf"\s*{re.escape(mark)}") for mark in "-+()")

_SEPARATOR = re.compile(r"\s*[,:;](?![0-9])\s*|\s+-\s+(?=[^\W\d])|\.$")
_LABEL_START = re.compile(rf"""\s|["”″']|{UNITS}""")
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
# Read in the case it was typed in: D4 and E3 are sections of the board.
_LOWER_CASE_NOTATION = re.compile(r"\bd[0-9%]|^[ef][0-9]+\b")


def plain(text: str) -> str:
    return text.translate(_PLAIN)


def parse(text: str) -> Expression:
    """An expression with nothing after it."""
    expression, label = parse_labelled(text)
    if label:
        raise Refusal(f"{quoted(label)} is not dice notation. {EXAMPLES}")
    return expression


def parse_labelled(text: str) -> tuple[Expression, str]:
    """An expression, and the words after it."""
    if len(text) > LONGEST:
        raise Refusal(f"That roll is too long: {len(text):,} characters, and {LONGEST} is the most.")
    parser = _Parser(text)
    expression = parser.whole()
    label = _label(text[parser.at :].rstrip())
    dice = sum(pool.count * pool.digits for pool in pools_of(expression))
    if not dice:
        raise Refusal(f"There are no dice in {quoted(text[: parser.at])}. {EXAMPLES}")
    if dice > MOST_DICE:
        raise Refusal(f"That is too many dice: {MOST_DICE:,} is the most in one roll.")
    return expression, label


def _label(rest: str) -> str:
    """Anything that may have been meant to change the total is refused, unless a # says it is only words."""
    rest, *marked = re.split("[#＃]", rest, maxsplit=1)
    separator = _SEPARATOR.match(plain(rest))
    start = separator.end() if separator else 0
    words = plain(rest)[start:].strip()
    joined = words and not separator and not _LABEL_START.match(plain(rest))
    if joined or _NOTATION.search(words) or _LOWER_CASE_NOTATION.search(rest[start:].strip()):
        raise Refusal(f"I cannot work {quoted(rest)} into the roll. {_advice(words)}")
    return "#".join([rest[start:], *marked]).strip().removeprefix("#").strip() if words or marked else ""


def _advice(words: str) -> str:
    if words in ("+", "-", "*", "x"):
        return "A number or dice must follow it."
    if words.startswith(("/", "÷")):
        return "There is no division: roll without it and round as your rules say, or use a d3 for half a d6."
    if words.startswith(")"):
        return "A bracket is closed that was never opened."
    if re.match(r"[<>=≥≤]|[0-9]+\+", words):
        return (
            "Successes are counted die by die, straight after the dice, as in 6d6>=4. "
            "For the chance of a total, ask for the odds."
        )
    return f"{EXAMPLES} If it is only a label, put # before it."


def _checked(expression: Expression) -> Expression:
    if max(map(abs, expression.bounds)) > GREATEST:
        raise Refusal(f"Those numbers are too large: no part of a roll may pass {GREATEST:,}.")
    return expression


class _Parser:
    def __init__(self, typed: str) -> None:
        self.typed, self.text, self.at = typed, plain(typed), 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def whole(self) -> Expression:
        self.take(_PLUS)
        expression = self.sum()
        # `6d6 4+` counts successes. `2d6 7+` and `2d6+1 4+` more likely test the total, so are left over.
        if isinstance(expression, Pool) and not expression.comparison:
            match = _OR_MORE.match(self.text, self.at)
            if match and int(match[1]) in expression.faces:
                self.at = match.end()
                return replace(expression, comparison="≥", target=int(match[1]))
        return expression

    def sum(self) -> Expression:
        expression = self.product()
        while match := self.take(_ADD):
            expression = _checked(Operation(expression, _SIGNS[match[1]], self.product()))
        return expression

    def product(self) -> Expression:
        expression = self.signed()
        while self.take(_TIMES):
            expression = _checked(Operation(expression, "×", self.signed()))
        return expression

    def signed(self) -> Expression:
        return Negative(self.operand()) if self.take(_MINUS) else self.operand()

    def operand(self) -> Expression:
        if match := self.take(_POOL):
            return self.pool(int(match[1] or 1), 100 if match[2] in ("%", "00") else int(match[2]))
        if match := self.take(_NUMBER):
            return _checked(Number(int(match[1])))
        if not self.take(_OPEN):
            rest = self.typed[self.at :].strip()
            cause = f"I cannot read {quoted(rest)} as dice." if rest else "The dice are missing."
            raise Refusal(f"{cause} {EXAMPLES} A label goes after the dice.")
        inner = self.sum()
        if self.take(_CLOSE):
            return inner
        if rest := self.typed[self.at :].strip():
            raise Refusal(f"I expected a closing bracket at {quoted(rest)}. {EXAMPLES}")
        raise Refusal("A bracket is opened and never closed.")

    def pool(self, count: int, sides: int) -> Pool:
        if count > MOST_DICE:
            raise Refusal(f"That is too many dice: {MOST_DICE:,} is the most in one roll.")
        if count < 1:
            raise Refusal("Roll at least one die.")
        if not 1 <= sides <= MOST_SIDES:
            raise Refusal(f"A die has from 1 to {MOST_SIDES:,} sides.")
        pool = Pool(count, sides, keep=count)
        if match := self.take(_KEEP):
            pool = replace(pool, keep=int(match[2] or 1), lowest=match[1] == "l")
            if not 1 <= pool.keep <= count:
                raise Refusal(f"Of {count}d{sides} you can keep from 1 to {count}, not {quoted(pool.keep)}.")
        if match := self.take(_TEST):
            _checked(Number(int(match[2])))
            pool = replace(pool, comparison=_SIGNS.get(match[1], match[1]), target=int(match[2]))
        return pool
