"""The buttons and menus under a public reply."""

from bot.present.choices import PER_ROW, ROWS
from bot.present.reply import WARNING, Button, Offer, Panel, Reply
from bot.present.road.halt import halt_buttons, trait_menus
from bot.present.tabletop.controls import END_TURN
from bot.present.voices import voice_of
from encounters.battle.siege.reach import out_of_reach, turns_for
from encounters.core.words import count
from encounters.state.model import Campaign

# Two places are kept for the Dice and Undo buttons, which are added later.
MOST_CONTROLS = ROWS * PER_ROW - 2
NEW_CAMPAIGN = Button("New campaign", "/rematch alone:true")
REPORT = Button("Report", "/campaign report")
REMATCH = Button("Rematch", "/rematch", style="primary")
SCORES = Button("Scores", "/campaign scores")
FALL_BACK = Button("Fall back", "/road withdraw", "turn")
BOARD = Button("Board", "/board", "always")


def with_controls(reply: Reply, campaign: Campaign) -> Reply:
    if campaign.over:
        reply.buttons += [REPORT, NEW_CAMPAIGN, *([REMATCH, SCORES] if campaign.online else [])]
    elif campaign.halted:
        reply.buttons += halt_buttons(campaign)
        reply.menus += trait_menus(campaign)
    else:
        reply.buttons += voice_of(campaign).buttons(len(reply.buttons))
    return reply


def keep_turn_in_reach(reply: Reply, campaign: Campaign) -> None:
    """Add End turn to a tabletop reply if it fits, so that nobody has to scroll back for it."""
    if campaign.online or campaign.over or campaign.halted or END_TURN in reply.buttons:
        return
    # Loose cards have no turn to end, and ending one would begin a game in their place.
    if reply.data.get("confirm") or (campaign.loose and not campaign.sections):
        return
    if has_room(reply):
        reply.buttons = [*reply.buttons, END_TURN]


def has_room(reply: Reply) -> bool:
    return len(reply.buttons) + len(reply.links) + PER_ROW * len(reply.menus) < MOST_CONTROLS


def with_lost_cause(reply: Reply, campaign: Campaign) -> Reply:
    """Tell the players if an online siege can no longer be won, and on a road offer the way back."""
    if not (goal := out_of_reach(campaign)):
        return reply
    turns, place = count(turns_for(goal), "turn"), campaign.board.label(goal.place)
    way_out = "/campaign end concedes." if campaign.on_last_stage else "Falling back now spares your men."
    title = f"This {'table' if campaign.road else 'battle'} can no longer be won"
    panel = Panel(title, f"{place} is too far for {turns}. {way_out}", WARNING)
    if not campaign.on_last_stage and has_room(reply):
        panel.offers = [Offer("", FALL_BACK)]
    reply.panels.append(panel)
    reply.brief += [panel] if reply.brief else []
    return reply
