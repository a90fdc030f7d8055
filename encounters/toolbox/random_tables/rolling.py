"""Rolling on a random table, and on the tables that it leads to, with a bounded amount of work."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

from encounters.core.dice import Stream
from encounters.toolbox.notation.odds import odds_of
from encounters.toolbox.notation.parser import parse
from encounters.toolbox.notation.prose import dice_in, told_to_roll
from encounters.toolbox.notation.rolling import Rolled, roll
from encounters.toolbox.notation.tree import Expression, figure, pools_of
from encounters.toolbox.random_tables.model import RandomTable, Row, Shelf, Shelved, key_of

MOST_DEPTH, MOST_RESULTS, MOST_CHARACTERS, MOST_NOTES = 10, 50, 8000, 8
# Every die is stored in the journal, so a roll has a budget. A throw costs THROW_COST and one for each die.
DICE_BUDGET, THROW_COST = 2000, 10

# Chances are rounded to this many parts, so that the die that picks among them fits in an export.
FINEST = 10**6


@dataclass(frozen=True)
class Result:
    table: str
    depth: int
    total: int
    text: str
    """The row's text, with any dice in it replaced by their totals."""
    dice: list[Rolled]
    leads_on: bool


@dataclass
class TableRoll:
    table: str
    results: list[Result] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Messages about anything unusual, such as a gap, a reshuffle or a loop."""
    left: int | None = None
    """Rows still to be drawn, if it is a deck."""

    @property
    def texts(self) -> list[str]:
        return [result.text for result in self.results]

    @property
    def answer(self) -> str:
        """The first line of the first result that is more than a pointer to another."""
        worded = [result for result in self.results if result.text.strip()]
        ends = [result for result in worded if not result.leads_on] or worded
        return " ".join(ends[0].text.strip().splitlines()[0].split()) if ends else ""


def roll_table(shelf: Shelf, shelved: Shelved, dice: Stream, modifier: int = 0) -> TableRoll:
    """The modifier is for the first roll only. Decks on the shelf lose the rows that are drawn."""
    roller = _Roller(shelf, dice, TableRoll(shelved.table.name))
    try:
        roller.roll_on(shelved, (), modifier)
    except _Spent:
        roller.made.notes.append("Stopped here: this leads to more results than one reply can hold.")
    if shelved.table.deck:
        roller.made.left = Deck(shelved.table, shelved.drawn).left
    return roller.made


class _Spent(Exception):
    """The roll has reached its limit of results, characters or dice."""


def _matching(table: RandomTable, total: int, without: frozenset[int] = frozenset()) -> list[int]:
    found = [n for n, row in enumerate(table.rows) if row.min <= total <= row.max and n not in without]
    return found if table.shared else found[:1]


def _nearest(table: RandomTable, total: int) -> int:
    """The closest number that has a row; the lower of two."""
    return min((min(max(total, row.min), row.max) for row in table.rows), key=lambda n: (abs(n - total), n))


def _endless(table: RandomTable) -> bool:
    key = key_of(table.name)
    return not table.deck and all(row.again or key in map(key_of, row.links) for row in table.rows)


class _Roller:
    def __init__(self, shelf: Shelf, dice: Stream, made: TableRoll) -> None:
        self.shelf, self.dice, self.made = shelf, dice, made
        self.characters, self.budget = MOST_CHARACTERS, DICE_BUDGET

    def note(self, text: str, vital: bool = False) -> None:
        if text not in self.made.notes and len(self.made.notes) < (2 * MOST_NOTES if vital else MOST_NOTES):
            self.made.notes.append(text)

    def throw(self, expression: Expression, label: str) -> Rolled | None:
        cost = sum(pool.count * pool.digits + THROW_COST for pool in pools_of(expression))
        if cost > self.budget:
            return None
        self.budget -= cost
        return roll(expression, self.dice, label)

    def roll_on(self, shelved: Shelved, chain: tuple[str, ...], modifier: int = 0) -> None:
        table = shelved.table
        if table.name in chain and _endless(table):
            self.note(
                f"Stopped: every row of “{table.name}” rolls it again, so the loop would never end.",
                vital=True,
            )
            return
        if len(chain) >= MOST_DEPTH:
            why = "keeps leading back to itself, in a loop" if table.name in chain else "is too far down"
            self.note(f"Stopped {MOST_DEPTH} rolls deep: “{table.name}” {why}.", vital=True)
            return
        if len(self.made.results) >= MOST_RESULTS:
            raise _Spent
        rolled = self.throw(parse(table.dice), table.name)
        if not rolled:
            raise _Spent
        made, face = self.dice.dice.rolls[-1], rolled.total
        made.modifier = modifier
        if face == table.zero_face:
            face, made.reading = 0, f"read as {figure(modifier)}"
        total, positions = self.read(shelved, face + modifier)
        for position in positions:
            row = table.rows[position]
            self.tell(table, row, total, len(chain))
            if table.deck:
                shelved.drawn |= {position}
            self.follow(shelved, row, (*chain, table.name))

    def read(self, shelved: Shelved, total: int) -> tuple[int, list[int]]:
        """The total to show, and the positions of the rows that come up."""
        table = shelved.table
        nearest = _nearest(table, total)
        if shelved.drawn and not Deck(table, shelved.drawn).left:
            shelved.drawn = frozenset()
            self.note(f"The deck “{table.name}” was empty, so it was reshuffled.")
        if positions := _matching(table, nearest, shelved.drawn):
            if nearest != total:
                self.note(
                    f"“{table.name}” has no row for {figure(total)}, "
                    f"so the nearest was read: {figure(nearest)}."
                )
            return total, positions
        missed = self.dice.dice.rolls[-1]
        missed.reading = "already drawn"
        if missed.own or missed.modifier:
            self.note(f"The roll on “{table.name}” met a row already drawn, so one of the rest was taken.")
        total = Deck(table, shelved.drawn).pick_total(self.dice, table.name)
        return total, _matching(table, total, shelved.drawn)

    def tell(self, table: RandomTable, row: Row, total: int, depth: int) -> None:
        self.characters -= len(row.text)
        if self.characters < 0 or len(self.made.results) >= MOST_RESULTS:
            raise _Spent
        text, at, thrown = "", 0, []
        for found in dice_in(row.text):
            if not (rolled := self.throw(found.expression, f"{table.name}: {found.expression}")):
                self.note("Too many dice for one roll: some are left as they are written.")
                break
            # "Roll 1d6 for each" would make no sense as "Roll 4 for each".
            if told_to_roll(row.text, found):
                text += f"{row.text[at : found.end]} ({figure(rolled.total)})"
            else:
                text += row.text[at : found.start] + figure(rolled.total)
                thrown.append(rolled)
            at = found.end
        leads_on = bool(row.links or row.again)
        self.made.results.append(Result(table.name, depth, total, text + row.text[at:], thrown, leads_on))

    def follow(self, shelved: Shelved, row: Row, chain: tuple[str, ...]) -> None:
        for link in row.links[:MOST_RESULTS]:
            if linked := self.shelf.tables.get(key_of(link)):
                self.roll_on(linked, chain)
            else:
                self.note(f"The table “{link}” is missing from this channel, so it was not rolled.")
        for _ in range(row.again):
            self.roll_on(shelved, chain)


@lru_cache(maxsize=32)
def _weights(dice: str) -> dict[int, int] | None:
    odds = odds_of(parse(dice))
    if odds is None:
        return None
    parts = min(odds.outcomes, FINEST)
    return {total: max(1, ways * parts // odds.outcomes) for total, ways in odds.ways.items()}


class Deck:
    """A table that is drawn without replacement. A row with a wider range tends to come up sooner."""

    def __init__(self, table: RandomTable, drawn: frozenset[int]) -> None:
        self._weights = _weights(table.spread) or dict.fromkeys(sorted(row.min for row in table.rows), 1)
        self._totals = list(self._weights)
        spans = (self._span(row) for n, row in enumerate(table.rows) if n not in drawn)
        self._spans = [span for span in spans if span]

    def _span(self, row: Row) -> range:
        return range(bisect_left(self._totals, row.min), bisect_right(self._totals, row.max))

    @property
    def left(self) -> int:
        """How many rows can still be drawn. Those that the die cannot reach do not count."""
        return len(self._spans)

    def pick_total(self, dice: Stream, label: str) -> int:
        """Picks a total with the same odds as rerolling the die until it gives a row that is left."""
        steps = [0] * (len(self._totals) + 1)
        for span in self._spans:
            steps[span.start] += 1
            steps[span.stop] -= 1
        live = [total for total, rows in zip(self._totals, accumulate(steps), strict=False) if rows]
        reach = list(accumulate(self._weights[total] for total in live))
        return live[bisect_right(reach, dice.pick(label, range(reach[-1])))]
