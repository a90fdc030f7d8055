"""A parsed expression. Each kind knows its least and greatest total, and `str` gives its tidy form."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

OPERATORS: dict[str, Callable[[int, int], int]] = {"+": operator.add, "−": operator.sub, "×": operator.mul}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "≥": operator.ge,
    "≤": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
# A d66 and a d666 are d6s read as the digits of one number.
_DIGIT_DICE = {
    int("6" * digits): [int("".join(faces)) for faces in product("123456", repeat=digits)]
    for digits in (2, 3)
}


def figure(number: int) -> str:
    return str(number).replace("-", "−")


@dataclass(frozen=True)
class Number:
    value: int

    @property
    def bounds(self) -> tuple[int, int]:
        return self.value, self.value

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Pool:
    """Like dice thrown together. The kept ones are summed or, with a comparison, counted."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    comparison: str = ""
    target: int = 0

    @property
    def digits(self) -> int:
        """How many real dice make each one."""
        return len(str(self.sides)) if self.sides in _DIGIT_DICE else 1

    @property
    def faces(self) -> Sequence[int]:
        return _DIGIT_DICE.get(self.sides) or range(1, self.sides + 1)

    def score(self, face: int) -> int:
        return int(COMPARISONS[self.comparison](face, self.target)) if self.comparison else face

    @property
    def bounds(self) -> tuple[int, int]:
        telling = [self.faces[0], self.faces[-1]]
        if self.target in self.faces:
            telling.append(self.target)
        scores = [self.keep * self.score(face) for face in telling]
        return min(scores), max(scores)

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        test = f"{self.comparison}{self.target}" if self.comparison else ""
        return f"{self.count}d{self.sides}{keep}{test}"


@dataclass(frozen=True)
class Negative:
    inner: "Expression"

    @cached_property
    def bounds(self) -> tuple[int, int]:
        least, greatest = self.inner.bounds
        return -greatest, -least

    def __str__(self) -> str:
        return written(self)


@dataclass(frozen=True)
class Operation:
    left: "Expression"
    sign: str
    right: "Expression"

    @cached_property
    def bounds(self) -> tuple[int, int]:
        corners = [OPERATORS[self.sign](*pair) for pair in product(self.left.bounds, self.right.bounds)]
        return min(corners), max(corners)

    def __str__(self) -> str:
        return written(self)


Expression = Number | Pool | Negative | Operation


def pools_of(expression: Expression) -> Iterator[Pool]:
    """From left to right, which is the order they are rolled in."""
    match expression:
        case Pool():
            yield expression
        case Negative(inner):
            yield from pools_of(inner)
        case Operation(left, _, right):
            yield from pools_of(left)
            yield from pools_of(right)


def written(expression: Expression, show: Callable[[Pool], str] = str) -> str:
    def part(inner: Expression, bracket: str) -> str:
        text = written(inner, show)
        return f"({text})" if isinstance(inner, Operation) and inner.sign in bracket else text

    match expression:
        case Number():
            return str(expression)
        case Pool():
            return show(expression)
        case Negative(inner):
            return f"−({written(inner, show)})" if isinstance(inner, Negative) else f"−{part(inner, '+−×')}"
        case Operation(left, sign, right):
            return f"{part(left, '+−' if sign == '×' else '')} {sign} {part(right, '+−')}"
