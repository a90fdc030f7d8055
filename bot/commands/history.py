"""/campaign: undo, the log, and the dice behind a reply."""

import asyncio

from pydantic import Field

from bot.app.command import Command, unlisted
from bot.app.context import Context
from bot.app.ranking import challenge_of, game_rolls
from bot.app.recording import photograph_file, quoted_line
from bot.app.scoring import unrank_if_played_at_table
from bot.present.controls import with_controls
from bot.present.data import status_data
from bot.present.dice import SEED_HASH, dice_line, house_rules, roll_line
from bot.present.markup import bold
from bot.present.reply import HOUSE_NOTE, Button, Reply
from bot.present.words import clipped
from bot.storage import archive, campaigns, challenges, journal, outbox, tables, victories
from bot.storage.journal import Undid
from encounters.core.errors import Refusal
from encounters.core.words import count
from encounters.state.model import Campaign, State

PAGE = 15
LAST_ENTRY = 10**9
_LASTING = (journal.REMOVAL, "/privacy", *(f"/campaign {w}" for w in ("note", "photo", "undo", "export")))
"""Undo passes over the entries of these commands."""
NO_WAY_BACK = "No earlier state can be read. /campaign start, import or delete replaces the campaign."


async def entry_at(ctx: Context, number: int | None) -> journal.Entry:
    number = number or ctx.actions
    if not ctx.existing or not ctx.actions:
        raise Refusal("The journal is empty: nothing has been played here yet.")
    if number > ctx.actions:
        raise Refusal(f"There is no entry {number}. The journal runs from 1 to {ctx.actions}.")
    return (await ctx.db.read(journal.between, ctx.channel, number, number))[0]


def _since_last_turn(rows: list[tuple[int, bytes, int]]) -> list[int]:
    """The numbers of the entries that undo can take back, from the last one that resolved a turn."""
    turns = {
        entry.number: entry.turn
        for entry in journal.parsed(rows)
        if not (entry.undone or entry.by_onlooker or entry.command.startswith(_LASTING))
    }
    present = turns[max(turns)]
    resolved = max((number for number, turn in turns.items() if turn != present), default=0)
    return [number for number in turns if number >= resolved]


async def _step_back(ctx: Context, head: campaigns.Head) -> None:
    channel = ctx.channel
    earlier = await ctx.db.read(campaigns.snapshot_before, channel, head.depth)
    if earlier is None and await ctx.db.read(archive.is_lost, channel, "snapshots"):
        raise campaigns.Unreadable("This game's earlier positions are damaged, so undo cannot reach them.")
    if earlier is None:
        raise Refusal(
            f"Undo reaches back {campaigns.UNDO_DEPTH} actions, then as many turns, and no further."
        )
    (depth, action, _), numbers = earlier, [head.action]
    if depth < head.depth - 1:
        # Snapshots this old are kept only for the end of each turn.
        ctx.require_host("undo a whole turn")
        rows = await ctx.db.read(journal.rows_between, channel, action + 1, head.action)
        numbers = await asyncio.to_thread(_since_last_turn, rows)
        ctx.notes.append(f"So far back, undo takes a turn at a time: it went to entry {numbers[0]}.")
    ctx.write(archive.restore, channel)
    for number in numbers:
        ctx.write(journal.mark_undone, channel, number)
        ctx.write(outbox.withdraw, channel, number)
        ctx.write(challenges.give_back_attempt, ctx.week, head.game, number)
    ctx.write(tables.put_back, channel, head.depth)
    ctx.write(campaigns.drop, channel, head.depth)
    ctx.rewind(*earlier)


async def _take_back(ctx: Context) -> journal.Entry:
    """Undo the last action that changed the state, if the caller may, and return its entry."""
    head, damaged = ctx.head, ctx.damaged
    if head and damaged and not await ctx.db.read(campaigns.snapshot_before, ctx.channel, head.depth):
        raise Refusal(NO_WAY_BACK)
    if not (head and head.action):
        raise Refusal(NO_WAY_BACK if damaged else "There is nothing to undo.")
    [entry] = await ctx.db.read(journal.between, ctx.channel, head.action, head.action)
    if entry.actor != ctx.caller.id:
        ctx.require_host("undo another player's action")
        if not damaged:
            ctx.require_attacker("undo the attackers' actions")
    await _step_back(ctx, head)
    return entry


async def _settle_ranking(
    ctx: Context, before: Campaign | None, undone: journal.Entry, by_host: bool
) -> None:
    """Undo never makes a game ranked again, and unranks it if the players have seen what comes next."""
    campaign = ctx.campaign
    assert ctx.head
    restored = campaign.record.unranked
    if before:
        campaign.record.unranked = before.record.unranked or restored
    if campaign.online:
        turn_undone = before and before.turn != campaign.turn
        if not before or before.over or turn_undone or game_rolls(undone.rolls):
            if before:
                if not by_host and (turn_undone or ctx.caller.id not in before.seats.players):
                    raise Refusal("Only the host can undo a turn that was resolved.")
                ctx.require_no_challenge("undo of a turn that was resolved")
            ctx.unrank("undo")
            ctx.write(challenges.withdraw_score, challenge_of(campaign), ctx.head.game)
            ctx.write(victories.withdraw, ctx.channel, ctx.caller.place, ctx.head.game)
        elif not before.online:
            await unrank_if_played_at_table(ctx)
    if campaign.record.unranked != restored:
        ctx.amend()


def _carry_back(ctx: Context, before: State) -> None:
    """Keep what undo must not take back: onlookers' rolls, and the host of a game that has begun."""
    counters, campaign = ctx.game.secrets.counters, ctx.campaign
    rolled = {key: n for key, n in before.secrets.counters.items() if key.startswith(journal.ONLOOKERS)}
    begun = campaign.loose and not before.campaign.loose
    if begun:
        campaign.loose, campaign.seats.host = False, before.campaign.seats.host
    if begun or rolled:
        counters |= rolled
        ctx.amend()


class Undo(Command):
    """Take back the last action. The dice go back too, so it is no re-roll."""

    path = "campaign undo"
    confirm: bool = unlisted(True, "Go ahead without asking, even if the game is then unranked")

    async def run(self, ctx: Context) -> Reply:
        before = None if ctx.damaged else ctx.existing
        if not self.confirm and before and before.ranked and ctx.head and ctx.head.action:
            last = await entry_at(ctx, ctx.head.action)
            if not before.record.week and (before.over or last.played or game_rolls(last.rolls)):
                warning = "You have seen the dice, so undoing this takes the game off the scores for good."
                yes = Button("Undo", "/campaign undo confirm:true", "action", "danger")
                buttons, asks = [yes, Button("Cancel", "/cancel")], {"confirm": True}
                return Reply.of("Play on unranked?", warning, buttons=buttons, private=True, data=asks)
        state = ctx.game.state if before else None
        # This is read before the undo, because the action may have changed the host.
        by_host = ctx.head is not None and ctx.is_host
        entry, skipped = await _take_back(ctx), 0
        while ctx.damaged:
            await _take_back(ctx)
            skipped += 1
        if state:
            _carry_back(ctx, state)
        await _settle_ranking(ctx, before, entry, by_host)
        campaign, line = ctx.campaign, quoted_line(entry)
        undid = Undid(kind="undid", entry=entry.number)
        ctx.record(f"Undid entry {entry.number}: {line}", undid, undoable=False, loose=True)
        lines = [f"Taken back: {bold(line)}"]
        if campaign.online and len(campaign.seats.players) > 1 and before and before.turn != campaign.turn:
            lines.append(
                f"{bold(ctx.caller.named)} has taken back turn {campaign.turn} for everyone. "
                "Its orders stand, and can be changed."
            )
        if skipped:
            lines.append(
                f"I could not read the state before it, so {count(skipped, 'earlier action')} went too."
            )
        data = status_data(campaign, ctx.actions) | {"undone": entry.number}
        return with_controls(Reply.of("Undone", *lines, data=data), campaign)


class Log(Command):
    """Read the journal, or one entry's reply in full."""

    path = "campaign log"
    page: int = Field(1, ge=1, le=LAST_ENTRY, description="1 is the latest")
    entry: int | None = Field(None, ge=1, le=LAST_ENTRY, description="Show this entry in full")
    private: bool = Field(False, description="Show it only to you")

    async def run(self, ctx: Context) -> Reply:
        if self.entry:
            entry = await entry_at(ctx, self.entry)
            jpegs = await ctx.db.read(journal.photographs, ctx.channel, entry.number, entry.number)
            return Reply.of(
                f"Entry {entry.number}{' (undone)' if entry.undone else ''}",
                entry.line if entry.note else entry.text.removesuffix(f"\n{HOUSE_NOTE}") or entry.line,
                buttons=[Button("Dice", dice_line(entry.number))] if entry.open_rolls else [],
                private=self.private,
                files=[photograph_file(number, jpeg, entry.line) for number, jpeg in jpegs.items()],
            )
        campaign, last = ctx.campaign, ctx.actions - (self.page - 1) * PAGE
        if last < 1 and self.page > 1:
            raise Refusal(f"There is no page {self.page}. The last is {max(1, -(-ctx.actions // PAGE))}.")
        entries = await ctx.db.read(journal.between, ctx.channel, last - PAGE + 1, last)
        lines = [
            f"{bold(e.number)} T{e.turn} · {e.actor_name}: {clipped(e.line, 160)}"
            + (" (undone)" if e.undone else "")
            for e in entries
        ]
        earlier = f"/campaign log page:{self.page + 1}" + (" private:true" if self.private else "")
        return Reply.of(
            f"Journal · turn {campaign.shown_turn}",
            *lines or ["Nothing has been played yet."],
            buttons=[Button("Earlier", earlier)] if last > PAGE else [],
            private=self.private,
            data={"entries": [e.model_dump(include={"number", "turn", "line", "undone"}) for e in entries]},
        )


class Dice(Command):
    """Show the dice behind an action."""

    path = "campaign dice"
    answers_privately = True
    entry: int | None = Field(
        None, ge=1, le=LAST_ENTRY, description="Its number in the journal; else the last"
    )

    async def run(self, ctx: Context) -> Reply:
        entry = await entry_at(ctx, self.entry)
        lines = [roll_line(roll) for roll in entry.open_rolls] or ["No dice were rolled in the open."]
        reply = Reply.of(f"Dice · {entry.line}", *lines, private=True, rolls=entry.open_rolls)
        reply.panels += house_rules(entry.text)
        reply.notes.append(f"{SEED_HASH} {ctx.game.fingerprint}")
        return reply
