"""Who plays, and who commands which unit."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context
from bot.app.options import SomeUnits
from bot.app.resolving import resolve_turn
from bot.commands import enemy
from bot.present.choices import JOIN, short_menus, unit_choice
from bot.present.markup import bold
from bot.present.online.crew import ORDERS, player_name
from bot.present.reply import Reply
from bot.storage.campaigns import NOBODY
from encounters.battle.crew import (
    MOST_ONLINE,
    awaited,
    can_spare,
    deal_in,
    note_present,
    share_out,
    units_of,
    unseat,
)
from encounters.core.errors import Refusal
from encounters.core.words import count, listed
from encounters.force.roster import find_units
from encounters.rulesets import orders_of
from encounters.state.base import MOST_PLAYERS
from encounters.state.forces import Unit
from encounters.state.model import Campaign


def own_unit(ctx: Context, unit: Unit) -> Unit:
    """Return the unit, unless it is another player's. The host may act for anyone."""
    ctx.require_attacker()
    if unit.player not in (None, ctx.caller.id) and not ctx.is_host:
        owner = ctx.campaign.seats.players.get(unit.player or "")
        raise Refusal(f"{unit.name} is {owner}'s. Only they or the host can give it orders.")
    return unit


def _named(ctx: Context, text: str, among: list[Unit]) -> list[Unit]:
    """The units named. `all` means the caller's own, and those that nobody has taken."""
    free = [unit for unit in among if unit.player in (None, ctx.caller.id)]
    return find_units(ctx.campaign, text, free or among)


def commanded(ctx: Context, text: str, among: list[Unit]) -> list[Unit]:
    """The units named, all of which the caller must be allowed to command."""
    return [own_unit(ctx, unit) for unit in _named(ctx, text, among)]


def awaited_names(campaign: Campaign) -> list[str]:
    return [campaign.seats.players[player] for player in awaited(campaign)]


def seat(ctx: Context) -> None:
    players = ctx.campaign.seats.players
    most = MOST_ONLINE if ctx.campaign.online else MOST_PLAYERS
    if ctx.caller.id not in players and len(ctx.campaign.seats.attackers) >= most:
        raise Refusal(f"The campaign is full: {most} players is the most.")
    players[ctx.caller.id] = ctx.caller.name
    if ctx.campaign.seats.host == NOBODY:
        ctx.campaign.seats.host = ctx.caller.id
        ctx.notes.append(f"{ctx.caller.named} is now the host.")


def offer_of_a_seat(ctx: Context) -> Reply | None:
    """The refusal for an onlooker who presses a player's button, with a way in if there is room."""
    ctx.require_attacker()
    campaign, players = ctx.campaign, ctx.campaign.seats.attackers
    if any(unit.player is None for unit in campaign.living):
        return None
    try:
        ctx.require_player()
    except Refusal:
        if len(players) >= MOST_ONLINE and not any(map(campaign.is_away, players)):
            return Reply.refusal(
                f"You have no seat, and the game is full: {MOST_ONLINE} players is the most."
            )
        refusal = Reply.refusal("You command no units yet. Press Join for a share of the force.")
        return replace(refusal, buttons=[replace(JOIN, style="primary")])
    return None


def deal_caller_in(ctx: Context) -> bool:
    """Online, a newcomer who acts takes over the units that nobody commands. Says whether they did."""
    ctx.require_attacker()
    campaign = ctx.campaign
    free = [unit for unit in campaign.living if unit.player is None]
    if free and not units_of(campaign, ctx.caller.id):
        seat(ctx)
        for unit in free:
            unit.player = ctx.caller.id
        return True
    ctx.require_player()
    return False


def _take_vacant_seat(ctx: Context) -> str | None:
    """Take over the units of a player who is away, if there is one, and return that player's name."""
    campaign = ctx.campaign
    away = next((player for player in campaign.seats.attackers if campaign.is_away(player)), None)
    if away is None:
        return None
    name = player_name(campaign, away)
    campaign.seats.players[ctx.caller.id] = ctx.caller.name
    for unit in campaign.units:
        unit.player = ctx.caller.id if unit.player == away else unit.player
    unseat(campaign, away)
    return name


def _take(ctx: Context, unit: Unit) -> None:
    campaign, holder = ctx.campaign, unit.player
    if not campaign.online:
        own_unit(ctx, unit)
    elif holder and holder != ctx.caller.id and not ctx.is_host:
        theirs, mine = units_of(campaign, holder), units_of(campaign, ctx.caller.id)
        if not can_spare(theirs, mine):
            raise Refusal(
                f"{unit.name} is {campaign.seats.players[holder]}'s, who would be left with "
                f"{count(len(theirs) - 1, 'unit')} to your {len(mine) + 1}. "
                "Name fewer or other units, or none for a fair share."
            )
    unit.player = ctx.caller.id


def _handovers(campaign: Campaign, holders: dict[str, str | None]) -> list[str]:
    """A line for each player who has had to give up units. `holders` says who had each unit before."""
    moved: dict[tuple[str, str], list[str]] = {}
    for unit in campaign.living:
        giver = holders.get(unit.id)
        if giver and unit.player and giver != unit.player and giver in campaign.seats.players:
            order = f" (its order stands: {orders_of(campaign).phrase(unit.order)})" if unit.order else ""
            moved.setdefault((giver, unit.player), []).append(unit.name + order)
    return [
        f"{bold(player_name(campaign, giver))} hands over to {player_name(campaign, taker)}: {listed(units)}."
        for (giver, taker), units in moved.items()
    ]


class Join(Command):
    """Join the campaign, and take units. Online, you are dealt a share.

    Online you may name another player's unit, so long as that leaves them no fewer than you. With
    `side:enemy` you choose the enemy commander's plays against everyone else, and the game is unranked.
    """

    path = "campaign join"
    unit: SomeUnits | None = Field(
        None, description="The units you take, with commas; leave it out for a menu"
    )
    side: Literal["attackers", "enemy"] | None = Field(
        None, description="Online: enemy takes the commander's seat"
    )

    async def run(self, ctx: Context) -> Reply:
        campaign, caller = ctx.campaign, ctx.caller
        if self.side == "enemy" or (ctx.opposes and not self.side):
            if self.unit:
                raise Refusal(
                    "The enemy commander takes none of your units. Leave unit out, or give side:attackers."
                )
            return enemy.take_seat(ctx)
        if ctx.opposes:
            unseat(campaign, caller.id)
        known = caller.id in campaign.seats.players
        returns = campaign.is_away(caller.id)
        holders = {unit.id: unit.player for unit in campaign.living}
        vacated = None if known or self.unit else _take_vacant_seat(ctx)
        seat(ctx)
        if returns:
            note_present(campaign, caller.id)
        for unit in _named(ctx, self.unit, campaign.living) if self.unit else []:
            _take(ctx, unit)
        if campaign.online:
            if not known and not vacated:
                deal_in(campaign, caller.id)
            share_out(campaign)
        mine = units_of(campaign, caller.id)
        if campaign.online and not known:
            campaign.seats.handed_over |= {unit.id: unit.order for unit in mine}
        line = f"commands {listed(unit.name for unit in mine)}" if mine else "has joined"
        line += f", in place of {vacated}" if vacated else ""
        handovers = _handovers(campaign, holders)
        if self.unit or returns or handovers or not known:
            ctx.record(f"{caller.named} {line}")
        free = [unit_choice(campaign, unit) for unit in campaign.living if unit.player is None]
        return Reply.of(
            "",
            f"{bold(caller.named)} {line}.",
            *handovers,
            buttons=[ORDERS] if campaign.online else [],
            private=known and not (self.unit or handovers),
            menus=short_menus("Take units", "/campaign join unit:", free, many=True),
            data={"units": [unit.id for unit in mine]},
        )


class Leave(Command):
    """Leave the campaign. Your units are free for others to take.

    If you are the host, the player who joined first takes your place.
    """

    path = "campaign leave"

    async def run(self, ctx: Context) -> Reply:
        campaign, caller, seats = ctx.campaign, ctx.caller, ctx.campaign.seats
        if caller.id not in seats.players:
            raise Refusal("You have not joined this campaign.")
        ctx.require_live()
        orders_of(campaign).restore(caller.id)
        unseat(campaign, caller.id)
        if seats.host == caller.id:
            seats.host = min(seats.players, key=campaign.is_away, default=NOBODY)
            heir = player_name(campaign, seats.host) if seats.players else "Whoever joins next"
            ctx.notes.append(f"{heir} takes over as host.")
        if seats.ready and seats.attackers and not awaited(campaign):
            reply = await resolve_turn(ctx, f"{caller.named} left")
            reply.notes.append(f"{caller.named} has left, and everyone else was ready.")
            return reply
        ctx.record(f"{caller.named} left")
        return Reply.of("", f"{bold(caller.named)} has left the campaign.")
