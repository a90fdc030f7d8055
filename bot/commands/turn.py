"""/turn and /map."""

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.options import OwnDice
from bot.commands.order import require_online
from bot.commands.players import deal_caller_in
from bot.commands.scores import post_score
from bot.replies.controls import with_controls
from bot.replies.data import turn_data
from bot.replies.draws import headline
from bot.replies.map import map_file
from bot.replies.online.sheet import ORDERS, RESOLVE
from bot.replies.reply import Reply
from bot.replies.status import heading
from bot.replies.turn import turn_panels
from bot.replies.words import clipped, listed
from encounters.battle.crew import awaited
from encounters.turn import end_turn


class End(Command):
    """End the turn: turn every owed card, run the upkeep, and give the enemy's orders.

    In an online game the host calls the turn with it, and units with no order go on overwatch. From anyone
    else it means ready.
    """

    path = "turn end"
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_live()
        return _resolve(ctx) if ctx.is_host or not ctx.campaign.online else await Ready().run(ctx)


class Ready(Command):
    """Say that your orders are given. An online turn resolves when everyone is ready."""

    path = "turn ready"

    async def run(self, ctx: Context) -> Reply:
        campaign, caller = require_online(ctx), ctx.caller
        deal_caller_in(ctx)
        again = caller.id in campaign.ready
        campaign.ready += [] if again else [caller.id]
        if not (waiting := awaited(campaign)):
            return _resolve(ctx)
        if not again:
            ctx.record(f"{caller.name} is ready")
        names = [campaign.players[player] for player in waiting]
        return Reply.of(
            "You are ready",
            f"Waiting for {listed(names)}. You can still change your orders.",
            buttons=[ORDERS, *[RESOLVE] * ctx.is_host],
            private=True,
            replaces=True,
            data={"turn": campaign.turn, "waiting": names},
        )


def _resolve(ctx: Context) -> Reply:
    campaign = ctx.campaign
    report = end_turn(ctx.game)
    events = [headline(report.before, draw) for draw in report.draws]
    events += [f"{report.before.board.district} taken"] * report.table_taken
    events += [campaign.outcome] if campaign.outcome else []
    ctx.record(clipped("; ".join([f"Ended turn {report.turn}", *events]), 500))
    if campaign.over:
        post_score(ctx)
    reply = Reply(turn_panels(campaign, report), files=[map_file(campaign)], data=turn_data(campaign, report))
    return with_controls(reply, campaign)


class Map(Command):
    """Show the map."""

    path = "map"

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.campaign
        objective = f"Objective: {campaign.board.label(campaign.board.objective)}"
        return with_controls(Reply.of(heading(campaign), objective, files=[map_file(campaign)]), campaign)
