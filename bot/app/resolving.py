"""Ending a turn or a halt, whichever command brings it about."""

from bot.app.context import Context
from bot.app.ending import with_ending
from bot.app.threads import in_its_turn
from bot.present.briefing import add_briefing
from bot.present.cards import headline
from bot.present.controls import with_controls, with_lost_cause
from bot.present.data import turn_data
from bot.present.map import map_file
from bot.present.map.frame import Frame
from bot.present.map.position import position_of
from bot.present.reply import Panel, Reply
from bot.present.road.aftermath import aftermath_panel, brief_aftermath
from bot.present.road.halt import LABELS, chosen_line, halt_panel
from bot.present.scenes import PARCHMENT
from bot.present.turn import card_panels, never_fired_panels, turn_panels
from bot.present.voices import voice_of
from bot.present.words import clipped, stage_result
from bot.storage.journal import Played
from encounters.battle.events import Ordered, Turn, stored
from encounters.core.dice import BadFace
from encounters.core.errors import Refusal
from encounters.road.halt import Offer
from encounters.stages import end_halt_by_votes
from encounters.state.model import Campaign
from encounters.turn import end_turn


async def resolve_turn(ctx: Context, *causes: str) -> Reply:
    campaign = ctx.campaign
    if campaign.halted:
        return halt_ended(ctx, end_halt_by_votes(ctx.game))
    stand_ins = any(map(campaign.is_away, campaign.seats.players))
    before = position_of(campaign)
    if not campaign.seats.enemy:
        # Whoever chose a play has since left the commander's seat.
        ctx.game.secrets.chosen = None
    try:
        turn = await in_its_turn(campaign, end_turn, ctx.game, searches=stand_ins)
    except BadFace as bad:
        if not campaign.ranked:
            raise
        # A refusal costs no ranking, and the roll's name would foretell the turn.
        raise Refusal(
            f"{bad.face} is not a face of its die. In a scored game I cannot say which roll that was."
        ) from None
    events = [headline(turn.campaign, draw) for draw in turn.draws]
    if turn.ending and (turn.ending.taken or campaign.halted):
        events.append(f"{turn.ending.name} {stage_result(turn.campaign, turn.ending.taken)}")
    events += [campaign.outcome] if campaign.outcome else []
    line = "; ".join([clipped("; ".join([f"Ended turn {turn.number}", *events]), 500), *causes])
    table, mode = turn.campaign.table, campaign.settings.mode
    # At a table the enemy is placed by this turn, and may be gone again before the next one ends.
    frame = Frame.of(before if campaign.online or turn.ending else position_of(campaign))
    frame.add_orders(turn.of(Ordered))
    played = Played(kind="turn", table=table, mode=mode, events=stored(turn.events), frame=frame.stored())
    ctx.record(line, played)
    reply = Reply(turn_panels(campaign, turn), files=[map_file(campaign)], data=turn_data(campaign, turn))
    if campaign.over:
        return await with_ending(ctx, reply, turn)
    if not turn.ending:
        reply.brief = voice_of(campaign).brief(turn, card_panels(turn))
    elif campaign.halted:
        return _at_halt(reply, campaign, turn)
    return with_lost_cause(with_controls(reply, campaign), campaign)


def _at_halt(reply: Reply, campaign: Campaign, turn: Turn) -> Reply:
    reply.brief = [brief_aftermath(campaign, turn), halt_panel(campaign, briefly=True)]
    # The map comes with the briefing, once the way is chosen.
    reply.files = []
    return with_controls(reply, campaign)


def table_left(campaign: Campaign, turn: Turn) -> Reply:
    """For a table that the players gave up."""
    panels = [
        *never_fired_panels(turn),
        aftermath_panel(campaign, turn, "You break off, and leave it to others."),
        halt_panel(campaign),
    ]
    return _at_halt(Reply(panels, data=turn_data(campaign, turn)), campaign, turn)


def halt_ended(ctx: Context, chosen: list[Offer]) -> Reply:
    """Brief the players on the next table. No turn is played."""
    campaign, choice = ctx.campaign, chosen[-1].choice
    ctx.record(f"At the halt: {', '.join(LABELS[offer.choice].lower() for offer in chosen)}")
    ctx.restart_clock()
    spent = [chosen_line(campaign, offer) for offer in chosen if offer.choice != "march"]
    reply = Reply(
        [Panel("", "\n".join(spent), PARCHMENT)] if spent else [],
        files=[map_file(campaign, whole=True)],
        data=turn_data(campaign, Turn(campaign.turn, campaign)) | {"choice": choice},
    )
    add_briefing(reply, campaign, f"Table {campaign.table} of {campaign.tables}: {campaign.board.district}")
    return with_controls(reply, campaign)
