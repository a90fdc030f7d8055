"""A recap from which the table can be set up again."""

from bot.replies import weather
from bot.replies.markup import bold
from bot.replies.reply import Panel
from bot.replies.words import called, men
from encounters.cards import CARDS
from encounters.state import Campaign, Force, Settings


def strength(force: Force) -> str:
    return called(force) if force.armoured else f"{called(force)} ({men(force.figures)})"


def status_panel(campaign: Campaign) -> Panel:
    board = campaign.board
    lines = [f"Objective: {bold(board.label(board.objective))}"]
    lines.append(f"Weather: {weather.summary(campaign.weather) if campaign.weather else 'not rolled yet'}")
    for section in reversed(board.sections):
        found = [strength(force) for force in (*campaign.units_in(section), *campaign.groups_in(section))]
        if record := campaign.sections.get(section):
            found[:0] = filter(None, [str(CARDS[record.card]) if record.card else "quiet", record.hazard])
        if found:
            lines.append(f"{bold(board.label(section))}: {', '.join(found)}")
    return Panel(f"{board.district} · turn {campaign.turn}", "\n".join(lines))


def settings_lines(settings: Settings) -> list[str]:
    return [f"{name}: {bold('rolled' if value is None else value)}" for name, value in settings]
