"""Players' random tables in words: what one holds, and what was rolled on it."""

from collections.abc import Sequence
from typing import Any

from bot.present.markup import bold, one_line
from bot.present.reply import WARNING, Button, Panel, Reply
from bot.present.words import clipped
from encounters.core.words import count, listed
from encounters.toolbox.notation.tree import figure
from encounters.toolbox.random_tables.model import RandomTable, Reading, Row, TableRole
from encounters.toolbox.random_tables.rolling import Result, TableRoll

ROLES: dict[TableRole, str] = {"scenes": "the 8s' scenes", "guns": "guns", "armour": "armour"}
FIRST_ROWS, MOST_LISTED, MOST_WARNINGS = 5, 8, 8
ROW_WIDTH, WARNING_WIDTH = 180, 300
# A button's id has room for a command of this many characters.
LONGEST_LINE = 76


def table_button(label: str, verb: str, name: str, options: str = "") -> list[Button]:
    """One button, or an empty list if the table's name does not fit in a button's id."""
    line = f'/table {verb} name:"{name}" {options}'.strip()
    fits = clipped(line, LONGEST_LINE) == line and not set(name) & {'"', "\\"}
    return [Button(label, line, "always")] if fits else []


def span(row: Row) -> str:
    return figure(row.min) if row.min == row.max else f"{figure(row.min)}–{figure(row.max)}"


def row_line(row: Row) -> str:
    leads = [f"→ {link}" for link in row.links]
    if row.again:
        leads.append(f"→ {count(row.again, 'more roll')}")
    tail = clipped(" ".join(leads), ROW_WIDTH // 2)
    text = "" if row.text in row.links else clipped(one_line(row.text), ROW_WIDTH - len(tail))
    return " ".join(filter(None, (bold(span(row)), text, tail)))


def shape(size: int, dice: str, deck: bool) -> str:
    return f"{count(size, 'row')} on {dice}" + (", a deck drawn without replacement" if deck else "")


def shape_of(table: RandomTable) -> str:
    shared = "; rows that share a range all come up" if table.shared else ""
    return shape(len(table.rows), table.dice, table.deck) + shared


def table_data(table: RandomTable) -> dict[str, Any]:
    rows = [{"min": row.min, "max": row.max, "text": row.text} for row in table.rows]
    return {"name": table.name, "dice": table.dice, "deck": table.deck, "rows": rows}


def and_others(names: list[str], most: int) -> str:
    return listed([*names[:most], "others"] if len(names) > most else names)


def _some(lines: Sequence[str], most: int, total: int | None = None) -> list[str]:
    more = (total or len(lines)) - most
    return [*lines[:most], f"… and {more:,} more."] if more > 0 else list(lines[:most])


def imported(reading: Reading, replaced: Sequence[str]) -> Reply:
    first, *others = reading.tables
    lines = [f"Read as {reading.form}." + (" Each table keeps its own name." if others else "")]
    if replaced:
        lines.append(f"This replaced the earlier {and_others([f'“{name}”' for name in replaced], 3)}.")
    lines.append(f"{bold(first.name)}: {shape_of(first)}.")
    lines += _some([row_line(row) for row in first.rows[:FIRST_ROWS]], FIRST_ROWS, len(first.rows))
    lines += _some([f"{bold(table.name)}: {shape_of(table)}." for table in others], MOST_LISTED)
    reply = Reply.of(
        f"Imported {count(len(reading.tables), 'table') if others else first.name}",
        *lines,
        buttons=table_button("Roll", "roll", first.name) + table_button("Show", "show", first.name),
        data=table_data(first)
        | {
            "warnings": reading.warnings,
            "form": reading.form,
            "replaced": list(replaced),
            "tables": [table_data(table) for table in reading.tables],
        },
    )
    if reading.warnings:
        warnings = _some([f"• {clipped(text, WARNING_WIDTH)}" for text in reading.warnings], MOST_WARNINGS)
        reply.panels.append(Panel(count(len(reading.warnings), "warning"), "\n".join(warnings), WARNING))
    return reply


def _result_line(result: Result) -> str:
    lead = f"↳ {result.table} " if result.depth else ""
    working = ", ".join(f"{rolled.expression}: {figure(rolled.total)}" for rolled in result.dice)
    line = f"{lead}{bold(figure(result.total))} · {result.text}"
    return f"{line} ({working})" if working else line


def roll_lines(rolled: TableRoll) -> list[str]:
    left = [] if rolled.left is None else [f"{count(rolled.left, 'row')} left in the deck."]
    return [*map(_result_line, rolled.results), *rolled.notes, *left]


def roll_data(rolled: TableRoll) -> dict[str, Any]:
    return {"results": rolled.texts, "notes": rolled.notes, "left": rolled.left}


def credit(rolled: TableRoll) -> str:
    return f"From this channel's own table, {bold(rolled.table)}."
