"""What a player can choose between: orders with their odds, whole plays, and the questions of a turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from encounters.battle.chances import at_least
from encounters.battle.combat import check_on, past_breaking
from encounters.battle.stands import rating_of
from encounters.state.forces import Group, Intent, Order, Unit, stands_of

LIKELY = 0.1
"""A loss that is at least this probable counts as likely."""


@dataclass(frozen=True)
class Odds:
    """What some orders add to the rest of the plan."""

    purpose: str
    """The words that follow `chance`, such as "to pin it". With no chance, they are a whole statement."""
    chance: float | None = None
    before: float = 0
    """The same chance without these orders."""
    risk: int = 0
    """The worst likely loss, in stands."""
    warnings: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    wasted: bool = False

    @property
    def is_worth_suggesting(self) -> bool:
        return not self.wasted and (self.chance is None or self.chance - self.before >= LIKELY)


@dataclass(frozen=True)
class Play:
    """Orders for one or more units, which a single `/order` gives."""

    action: str
    target: str | None
    units: list[Unit]
    orders: dict[str, Order]
    """The order of each unit, by its id."""
    words: str
    odds: Odds


@dataclass(frozen=True)
class Danger:
    """What the plan can expect of a declared threat."""

    group: Group
    intent: Intent
    stopped: float
    answer: Literal["smoke", "shield", "nobody"] | None
    """What makes it harmless, even if it is not stopped."""
    losses: list[tuple[Unit, Sequence[float]]]
    """If it is not stopped: each victim's chance of losing each number of stands."""
    follows_to: str | None = None
    """Where its fire falls instead, if it follows those who leave its target."""

    @property
    def expected(self) -> float:
        return (1 - self.stopped) * sum(n * p for _, spread in self.losses for n, p in enumerate(spread))

    @property
    def is_answered(self) -> bool:
        return self.stopped >= 0.5 or self.answer in ("smoke", "shield")

    def spread(self) -> list[float]:
        """The chance that it costs each number of stands, with those that break."""
        losses = added(with_breaking([unit], spread) for unit, spread in self.losses)
        return mixed([(self.stopped, [1.0]), (1 - self.stopped, losses)])


@dataclass(frozen=True)
class Question:
    """Something that the turn asks of a player, with a few good answers."""

    threat: Danger | None
    units: list[Unit]
    """With no threat, the question is what these units, which share a section, are to do."""
    answers: list[Play]


def added(spreads: Iterable[Sequence[float]]) -> list[float]:
    """The chance of each total, given the chances of independent losses."""
    totals = [1.0]
    for spread in spreads:
        before, totals = totals, [0.0] * (len(totals) + len(spread) - 1)
        for m, p in enumerate(before):
            for n, q in enumerate(spread):
                totals[m + n] += p * q
    return totals


def with_breaking(units: Sequence[Unit], spread: Sequence[float]) -> list[float]:
    """Add the stands of those who then break. Each loss falls on the strongest of the units."""
    left, cases = {unit.id: stands_of(unit) for unit in units}, []
    for lost, chance in enumerate(spread):
        breaks = []
        for unit in units:
            rest, holds = left[unit.id], at_least(check_on(rating_of(unit)))
            if 0 < rest < stands_of(unit) and past_breaking(stands_of(unit, unit.started), rest):
                breaks.append([holds, *[0.0] * (rest - 1), 1 - holds])
        cases.append((chance, [0.0] * lost + added(breaks)))
        if left:
            left[max(left, key=left.__getitem__)] -= 1
    return mixed(cases)


def worst_likely(spread: Sequence[float]) -> int:
    return max(n for n in range(len(spread)) if not n or sum(spread[n:]) >= LIKELY)


def mixed(cases: Iterable[tuple[float, Sequence[float]]]) -> list[float]:
    """The chance of each loss, given the chance of each case and the losses in it."""
    columns = zip_longest(*([p * q for q in spread] for p, spread in cases), fillvalue=0.0)
    return list(map(sum, columns))
