"""What follows every command: its reply is completed, and what it did is queued for storing."""

from contextlib import suppress
from dataclasses import replace

from bot.app import turn_clock
from bot.app.command import Command, journal_line
from bot.app.context import Action, Context
from bot.app.recording import recorded
from bot.app.scoring import keep_score
from bot.present import unprompted
from bot.present.choices import SCENE
from bot.present.controls import BOARD, has_room, keep_turn_in_reach
from bot.present.dice import details_line, dice_line
from bot.present.reply import Button, Moment, Reply
from bot.storage import archive, campaigns, journal, outbox, tables
from encounters.core.words import listed
from encounters.state.consistency import require_room

_APART_FROM_PLAY = (
    "privacy", "help", "board", "scenario", "challenge", "door", "lobby", "reread",
    "campaign export", "campaign report", "campaign scores",
    "table paste", "table import", "table export", "table delete",
)  # fmt: skip
"""Commands that are no part of a turn, so their replies are not given End turn."""


def finish(ctx: Context, command: Command, reply: Reply) -> bytes | None:
    """Return the snapshot that will be stored, or None if the command did not change the state."""
    action = ctx.action
    undoable = action is not None and action.undoable
    if undoable and ctx.campaign.online:
        keep_score(ctx)
    _complete(ctx, command, reply)
    _offer_board(ctx, command, reply)
    snapshot = _store_action(ctx, action, command, reply) if action else None
    _store_decks(ctx, undoable)
    if ctx.head and (ctx.opened or ctx.found_damaged):
        reply.moment = Moment(ctx.head.game, ctx.head.action, ctx.campaign.turn if ctx.opened else 0)
    if "deadline" in reply.data:
        reply.data["deadline"] = ctx.deadline
    if action or ctx.paused:
        _keep_time(ctx, reply)
    if action and ctx.caller.relayed and not reply.private:
        if not ctx.caller.can_post:
            # These would pile up before the next answer in the channel, so only the latest waits.
            ctx.write(outbox.remove, ctx.timing.held)
        ctx.post(reply)
    for post in ctx.posts:
        post.moment, due = reply.moment, ctx.timing.now if ctx.caller.can_post else None
        ctx.write(outbox.add, ctx.channel, "message", due, reply.entry, unprompted.packed(post))
    return snapshot


def _complete(ctx: Context, command: Command, reply: Reply) -> None:
    reply.notes += ctx.notes
    # A command that needs no campaign must work even if a newer version of Umpire saved the channel's.
    with suppress(campaigns.Unreadable):
        if ctx.head and not ctx.damaged and not command.path.startswith(_APART_FROM_PLAY):
            keep_turn_in_reach(reply, ctx.campaign)
    if any(offer.button.line.startswith("/scene") for offer in reply.offers):
        reply.buttons = [button for button in reply.buttons if button != SCENE]
    # Discord refuses a whole message if two of its buttons have one id.
    reply.buttons = list({(button.line, button.scope): button for button in reply.buttons}.values())
    if dice := ctx.loose_dice or (ctx.opened.dice if ctx.opened else None):
        reply.rolls = reply.rolls or [roll for roll in dice.rolls if roll.visibility == "open"]
        if dice.unused:
            reply.notes.append(f"Unused dice: {listed(dice.unused)}.")


def _offer_board(ctx: Context, command: Command, reply: Reply) -> None:
    """The button goes with the front door, and with each public map."""
    has_map = not reply.private and any(file.scenario for file in reply.files)
    if ctx.site and (has_map or command.path == "play") and has_room(reply):
        reply.buttons.append(BOARD)


def _store_action(ctx: Context, action: Action, command: Command, reply: Reply) -> bytes | None:
    game, entry, snapshot = ctx.game, _entry(ctx, action, command, reply), None
    assert ctx.head
    ctx.head = replace(ctx.head, host=game.campaign.seats.host, actions=entry.number)
    reply.entry = entry.number
    if (reply.rolls or reply.brief) and not reply.private and not reply.shows_dice:
        reply.buttons.append(
            Button("Details", details_line(entry.number))
            if reply.brief
            else Button("Dice", dice_line(entry.number))
        )
    if action.undoable:
        require_room(game.state)
        ctx.head = replace(ctx.head, depth=ctx.head.depth + 1, action=entry.number)
        snapshot = campaigns.pack(game.state)
        ctx.write(campaigns.push, ctx.channel, ctx.head, snapshot)
        if _offers_undo(ctx, reply):
            reply.buttons.append(Button("Undo", "/campaign undo", "action"))
    ctx.write(campaigns.move_head, ctx.channel, ctx.caller.guild, ctx.head)
    ctx.write(journal.append, ctx.channel, entry)
    if game.campaign.over:
        ctx.write(archive.store, ctx.channel)
    return snapshot


def _offers_undo(ctx: Context, reply: Reply) -> bool:
    """Online it would refuse all but the host, and an order sheet has its own way to take an order back."""
    campaign = ctx.campaign
    if any(button.label == "Undo" for button in reply.buttons):
        return False
    if campaign.record.week and (campaign.over or campaign.turn != ctx.game.opening_turn):
        return False
    alone = set(campaign.seats.players) <= {campaign.seats.host}
    return not campaign.online or (alone and not (reply.private and reply.replaces))


def _entry(ctx: Context, action: Action, command: Command, reply: Reply) -> journal.Entry:
    rolls = ctx.game.dice.rolls
    line, in_line = recorded(action.line, "line")
    text, in_text = recorded("" if reply.private else reply.page.whole, "text")
    return journal.Entry(
        number=ctx.actions,
        turn=ctx.game.opening_turn,
        actor=ctx.caller.id,
        actor_name=ctx.caller.name,
        line=line + (" (own dice)" if any(roll.own for roll in rolls) else ""),
        text=text,
        command=journal_line(command),
        events=[*action.events, *in_line, *in_text],
        # The dice of a private reply are kept for the audit, and shown to nobody else.
        rolls=[
            replace(roll, visibility="private") if reply.private and roll.visibility == "open" else roll
            for roll in rolls
        ],
    )


def _store_decks(ctx: Context, undoable: bool) -> None:
    depth = ctx.head.depth if ctx.head and undoable else None
    for key, stored in ctx.random_tables.items():
        if (drawn := ctx.shelf.tables[key].drawn) != stored.drawn:
            ctx.write(tables.draw, ctx.channel, key, stored, drawn, depth)


def _keep_time(ctx: Context, reply: Reply) -> None:
    before, clock, posts = ctx.timing.clock, ctx.clock(), ctx.caller.can_post
    ctx.writes += turn_clock.writes(ctx.channel, ctx.timing, clock, ctx.campaign, posts, ctx.unprompted)
    if not clock or ctx.unprompted:
        return
    if not before or before.pace != clock.pace:
        reply.notes.append(f"The clock is running: {ctx.campaign.settings.pace} a turn.")
    elif clock.deadline and not before.deadline:
        reply.notes.append("The clock is running again.")
    if not posts and (not before or before.posts):
        reply.notes.append(f"{unprompted.CANNOT_POST} {ctx.caller.remedy}".strip())
