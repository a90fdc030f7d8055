"""A battle's briefing, with the choice of a platoon that the lobby also offers."""

from bot.present.choices import JOIN, MAP, button_panel, set_up_buttons
from bot.present.markup import bold, fine_print
from bot.present.reply import Button, Panel, Reply, Scope
from bot.present.tabletop.controls import ROLL_WEATHER, TABLE_PLAN
from bot.present.voices import voice_of
from bot.present.words import whereabouts
from encounters.scenario.model import Scenario
from encounters.state.model import Campaign


def platoon_panel(scenario: Scenario, chosen: str, command: str | None, scope: Scope) -> Panel:
    """`command` changes the platoon. Without one, the others are not offered."""
    others = {key: other for key, other in scenario.platoons.items() if command and key != chosen}
    platoon = scenario.platoons[chosen]
    lines = [f"You bring the {bold(platoon.name)}. {platoon.about}"]
    lines += [fine_print(f"Or the {bold(other.name)}. {other.about}") for other in others.values()]
    buttons = [Button(other.name, f"{command} platoon:{key}", scope) for key, other in others.items()]
    return button_panel("\n".join(lines), buttons)


def _platoon_panels(campaign: Campaign) -> list[Panel]:
    if not (campaign.platoon_id and campaign.command) or campaign.turn > 1:
        return []
    command = None if campaign.record.week else "/campaign settings"
    return [platoon_panel(campaign.scenario, campaign.platoon_id, command, "turn")]


def add_briefing(reply: Reply, campaign: Campaign, title: str, offer_platoons: bool = True) -> None:
    lines = list(filter(None, voice_of(campaign).briefing()))
    platoons = _platoon_panels(campaign) if offer_platoons else []
    # Off a grid the players lay out the Table plan, which has the scenario's notes on the ground.
    short = [line for line in lines if line.removeprefix("• ") not in campaign.scenario.layout]
    if short != lines and not campaign.board.grid:
        reply.brief = [*reply.panels, Panel(title, "\n".join(short)), *platoons]
    reply.panels += [Panel(title, "\n".join(lines)), *platoons]


def add_opening(reply: Reply, campaign: Campaign, offer_platoons: bool = True) -> None:
    """Add a game's first briefing. It comes with the map, so at a table that button makes room for others."""
    add_briefing(reply, campaign, whereabouts(campaign), offer_platoons)
    if not campaign.online:
        # A shortened briefing is given Details, and the next reply offers the weather again.
        spare = (MAP, ROLL_WEATHER) if reply.brief else (MAP,)
        kept = [button for button in reply.buttons if button not in spare]
        reply.buttons = [*kept, *set_up_buttons(campaign), TABLE_PLAN, JOIN]
