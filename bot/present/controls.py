"""The buttons and menus under a public reply."""

from bot.present.choices import MAP, PER_ROW, ROWS, set_up_buttons
from bot.present.reply import Button, Reply
from bot.present.road.halt import halt_buttons, trait_menus
from bot.present.tabletop.controls import END_TURN
from bot.present.voices import voice_of
from encounters.state.model import Campaign

# Two places are kept for the Dice and Undo buttons, which are added later.
MOST_CONTROLS = ROWS * PER_ROW - 2
NEW_CAMPAIGN = Button("New campaign", "/rematch alone:true")
BOARD = Button("Board", "/board", "always")


def with_controls(reply: Reply, campaign: Campaign) -> Reply:
    voice = voice_of(campaign)
    if campaign.over:
        reply.buttons += [
            Button("Report", "/campaign report"),
            NEW_CAMPAIGN,
            *voice.closing_buttons(),
        ]
        return reply
    if campaign.halted:
        reply.buttons += halt_buttons(campaign)
        reply.menus += trait_menus(campaign)
        return reply
    buttons, menus = voice.controls(len(reply.buttons))
    reply.buttons += buttons
    reply.menus += menus
    return reply


def add_opening_buttons(briefing: Reply, campaign: Campaign) -> None:
    """A briefing shows the map, so at a table that button makes room for the others."""
    kept = [button for button in briefing.buttons if campaign.online or button != MAP]
    briefing.buttons = [*kept, *set_up_buttons(campaign), *voice_of(campaign).opening_buttons()]


def keep_turn_in_reach(reply: Reply, campaign: Campaign) -> None:
    """Add End turn to a tabletop reply if it fits, so that nobody has to scroll back for it."""
    if campaign.online or campaign.over or campaign.halted or END_TURN in reply.buttons:
        return
    if reply.data.get("confirm"):
        return
    if has_room(reply):
        reply.buttons = [*reply.buttons, END_TURN]


def has_room(reply: Reply) -> bool:
    return len(reply.buttons) + len(reply.links) + PER_ROW * len(reply.menus) < MOST_CONTROLS
