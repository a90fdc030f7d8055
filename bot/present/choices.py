"""Buttons, menus and sheets' pages that any way of playing uses."""

from collections.abc import Iterable

from bot.present.reply import Button, Choice, Menu, Offer, Panel, Reply
from bot.present.words import called, men
from encounters.state.forces import Unit
from encounters.state.model import Campaign

# These are Discord's limits for one message. A menu takes a whole row.
ROWS, PER_ROW, MOST_CHOICES = 5, 5, 25
LONGEST_LIST = 12
"""The most entries that anyone should have to scroll through on a phone."""
JOIN = Button("Join", "/campaign join")
MAP = Button("Map", "/map")
SCENE = Button("Answer the scene", "/scene show")


def section_choice(campaign: Campaign, section: str) -> Choice:
    suit = campaign.board.suits.get(section)
    signs = [called(group) for group in campaign.groups_in(section)]
    if record := campaign.sections.get(section):
        signs += filter(None, [record.hazard])
    elif suit:
        signs.append(f"turns a {suit.label} card")
    return Choice(
        campaign.board.label(section) + (f" {suit.symbol}" if suit else ""), section, ", ".join(signs)
    )


def roster_numbers(campaign: Campaign, units: list[Unit]) -> str:
    """Name units by their roster numbers, to fit the 100 characters that Discord allows a control's id."""
    ids = [unit.id for unit in campaign.units]
    return ",".join(str(ids.index(unit.id) + 1) for unit in units)


def unit_choice(campaign: Campaign, unit: Unit) -> Choice:
    size = campaign.vehicle_of(unit) if unit.armoured else men(unit.figures)
    place = f"{'under' if unit.below else 'in'} {campaign.board.label(unit.section)}"
    return Choice(unit.name, roster_numbers(campaign, [unit]), f"{size}, {place}")


def short_menus(prompt: str, line: str, choices: list[Choice], many: bool = False) -> list[Menu]:
    """The first choices, in up to two menus that are short enough for a phone."""
    return [
        Menu(f"{prompt}, more" if at else prompt, line, choices[at : at + LONGEST_LIST], many=many)
        for at in range(0, len(choices), LONGEST_LIST)[:2]
    ]


def set_up_buttons(campaign: Campaign) -> list[Button]:
    """The way to the set-up sheet, until play at a table has begun."""
    begun = campaign.turn > 1 or campaign.entered
    return [] if campaign.online or begun else [Button("Set up", "/scenario setup")]


def waiting_scenes(campaign: Campaign) -> list[Button]:
    return [SCENE] if campaign.scenes else []


def button_panel(text: str, buttons: Iterable[Button], title: str = "") -> Panel:
    return Panel(title, text, offers=[Offer("", button) for button in buttons])


def sheet_page(panels: list[Panel], *buttons: Button) -> Reply:
    """A private message that takes the place of the sheet's last page."""
    return Reply(panels, list(buttons), private=True, replaces=True)
