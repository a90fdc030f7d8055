"""Replacing a channel's game: who may, what they are warned of, and the new game's first reply."""

import time
from collections.abc import Mapping, Sequence

from bot.app.command import Command
from bot.app.context import Context
from bot.app.questions import ask_first
from bot.app.recording import recorded
from bot.present.briefing import add_opening
from bot.present.controls import with_controls
from bot.present.data import status_data
from bot.present.dice import SEED_HASH
from bot.present.map import map_file
from bot.present.markup import aside, person
from bot.present.reply import Reply
from bot.storage import journal
from encounters.battle.crew import share_out, units_of
from encounters.core.errors import Refusal
from encounters.core.words import count, listed
from encounters.state.model import Campaign, State

DAY = 24 * 60 * 60


def in_play(ctx: Context) -> bool:
    """Whether replacing the channel's game would lose anything, and so needs confirmation."""
    if ctx.damaged:
        return True
    return (ctx.actions > 0 and ctx.has_game) or (ctx.playing and bool(ctx.campaign.sections))


def require_may_replace(ctx: Context, deed: str) -> None:
    if ctx.damaged or (ctx.actions > 0 and ctx.has_game):
        ctx.require_host(deed)
    elif ctx.head and ctx.campaign.over and not ctx.is_player and time.time() < ctx.head.acted_at + DAY:
        raise Refusal(
            "This channel's game ended less than a day ago. Until a day has passed, only its host, "
            "its players or a manager of this channel can replace it."
        )


def what_is_lost(ctx: Context) -> str:
    if not ctx.damaged and ctx.campaign.loose and ctx.campaign.sections:
        drawn = count(len(ctx.campaign.sections), "section")
        return f"This channel's campaign has cards drawn for {drawn}. They will be gone for good."
    where = "damaged" if ctx.damaged else f"at turn {ctx.campaign.turn}"
    played = f"{where}, with {count(ctx.actions, 'action')} in its journal"
    return f"This channel's campaign is {played}. It will be gone for good."


def ask_to_start_over(ctx: Context, command: Command, confirmed: bool, terms: str = "") -> Reply | None:
    """Refuse a caller who may not replace the game. Return the question to ask first, if there is one."""
    require_may_replace(ctx, "start over")
    if confirmed or not in_play(ctx):
        return None
    return ask_first(ctx, command, "Start over?", f"{what_is_lost(ctx)} {terms}".strip(), "Start over")


def seat_players(
    campaign: Campaign, players: dict[str, str], holders: Mapping[str, str | None], enemy: str | None = None
) -> None:
    """Seat an online game's players. `holders` says who has which unit, and the rest are shared out."""
    if campaign.online:
        campaign.seats.players = players
        if enemy in players:
            campaign.seats.enemy, campaign.record.unranked = enemy, "opposed"
        for unit in campaign.units:
            holder = holders.get(unit.id) or holders.get(campaign.usual_id(unit))
            unit.player = holder if holder in campaign.seats.attackers else None
        share_out(campaign)


def open_game(
    ctx: Context, state: State, history: Sequence[journal.Row] = (), offer_platoons: bool = True
) -> Reply:
    """Put a new game in the channel, and brief its players."""
    campaign = state.campaign
    game = ctx.begin(state, history)
    ctx.record(f"Started a new {'campaign' if campaign.tables > 1 else 'assault'}", undoable=False)
    reply = Reply(
        [],
        files=[map_file(campaign, whole=not campaign.online)],
        notes=[
            aside(f"{SEED_HASH} {game.fingerprint}: with it, you can check the dice once the game is over.")
        ],
        data=status_data(campaign, ctx.actions),
    )
    add_opening(with_controls(reply, campaign), campaign, offer_platoons)
    return reply


def unit_names(campaign: Campaign, player: str) -> str:
    if player == campaign.seats.enemy:
        return "the enemy"
    return listed(unit.name for unit in units_of(campaign, player))


def arrivals(campaign: Campaign) -> list[journal.Row]:
    """A journal entry for each seated player, because erasure finds a person's games by their entries."""
    rows = []
    for number, (player, name) in enumerate(campaign.seats.players.items(), 1):
        line, events = recorded(f"{person(player, name)} commands {unit_names(campaign, player)}", "line")
        entry = journal.Entry(
            number=number, turn=1, actor=player, actor_name=name, line=line, command="/play", events=events
        )
        rows.append(journal.row_of(entry))
    return rows
