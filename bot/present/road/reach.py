"""Telling the players that an online siege can no longer be won."""

from bot.present.controls import has_room
from bot.present.reply import WARNING, Button, Offer, Panel, Reply
from encounters.battle.siege.reach import out_of_reach, turns_for
from encounters.core.words import count
from encounters.state.model import Campaign

FALL_BACK = Button("Fall back", "/road withdraw", "turn")


def with_lost_cause(reply: Reply, campaign: Campaign) -> Reply:
    if not (goal := out_of_reach(campaign)):
        return reply
    turns, place = count(turns_for(goal), "turn"), campaign.board.label(goal.place)
    way_out = "/campaign end concedes." if campaign.on_last_stage else "Falling back now spares your men."
    panel = Panel(
        f"This {'table' if campaign.road else 'battle'} can no longer be won",
        f"{place} is too far for {turns}. {way_out}",
        WARNING,
    )
    if not campaign.on_last_stage and has_room(reply):
        panel.offers = [Offer("", FALL_BACK)]
    reply.panels.append(panel)
    reply.brief += [panel] if reply.brief else []
    return reply
