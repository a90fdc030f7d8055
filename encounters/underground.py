"""The roll made on every entry to the sewers and every exit."""

from dataclasses import dataclass

from encounters.dice import Stream
from encounters.rulebook import RULES
from encounters.schema import CollapseRow, Harm

CHARTS = RULES.underground


@dataclass(frozen=True)
class Passage:
    row: CollapseRow
    faces: list[int]
    """Each model's damage die, for players who read it from their own book."""
    harms: list[Harm]


def roll_passage(dice: Stream, models: int) -> Passage:
    row = dice.on(CHARTS.passage, "underground")
    if row.damage is None:
        harm: Harm = "killed" if row.outcome == "total" else "unhurt"
        return Passage(row, [], [harm] * models)
    chart = CHARTS.small_arms if row.damage == "small_arms" else CHARTS.heavy_weapons
    roll = dice.roll(chart.title.lower(), chart.die, count=models)
    harms = [chart.read(face).harm for face in roll.faces]
    roll.reading = f"{harms.count('killed')} killed, {harms.count('pinned')} pinned"
    return Passage(row, roll.faces, harms)
