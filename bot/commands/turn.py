"""/turn and /map."""

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.options import OwnDice
from bot.replies.controls import with_controls
from bot.replies.data import turn_data
from bot.replies.draws import headline
from bot.replies.map import map_file
from bot.replies.reply import Reply
from bot.replies.status import heading
from bot.replies.turn import turn_panels
from bot.replies.words import clipped
from encounters.turn import end_turn


class End(Command):
    """End the turn: turn every owed card, run the upkeep, and give the enemy's orders."""

    path = "turn end"
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.campaign
        report = end_turn(ctx.game)
        events = [headline(report.before, draw) for draw in report.draws]
        events += [f"{report.before.board.district} taken"] * report.table_taken
        events += [campaign.outcome] if campaign.outcome else []
        ctx.record(clipped("; ".join([f"Ended turn {report.turn}", *events]), 500))
        reply = Reply(
            turn_panels(campaign, report), files=[map_file(campaign)], data=turn_data(campaign, report)
        )
        return with_controls(reply, campaign)


class Map(Command):
    """Show the map."""

    path = "map"

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.campaign
        objective = f"Objective: {campaign.board.label(campaign.board.objective)}"
        return with_controls(Reply.of(heading(campaign), objective, files=[map_file(campaign)]), campaign)
