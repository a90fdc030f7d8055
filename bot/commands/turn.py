"""/turn and /map."""

from pydantic import Field

from bot.app.command import Command, unlisted
from bot.app.context import Context
from bot.app.options import OwnDice
from bot.app.resolving import resolve_turn
from bot.commands.enemy import choose_play
from bot.commands.order import require_online
from bot.commands.players import awaited_names, deal_caller_in, offer_of_a_seat
from bot.present.controls import with_controls
from bot.present.data import orders_data
from bot.present.enemy_seat import enemy_sheet
from bot.present.map import map_file, plan_file
from bot.present.map.layout import Layout
from bot.present.online.crew import ORDERS, RESOLVE
from bot.present.online.plan import plan_buttons, plan_panel
from bot.present.reply import HOUSE, Reply
from bot.present.status import heading
from bot.present.tabletop.controls import TABLE_PLAN
from encounters.battle.crew import note_present
from encounters.battle.objectives import goal_of
from encounters.core.errors import Refusal
from encounters.core.words import listed
from encounters.state.model import Campaign


class End(Command):
    """End the turn: turn every owed card, run the upkeep, and give the enemy's orders.

    In an online game the host calls the turn with it, and units with no order go on overwatch. From anyone
    else it means ready.
    """

    path = "turn end"
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_live()
        if ctx.campaign.online and (ctx.opposes or not ctx.is_host):
            return await Ready().run(ctx)
        ctx.require_player()
        note_present(ctx.campaign, ctx.caller.id)
        return await resolve_turn(ctx)


class Ready(Command):
    """Say that your orders are given. An online turn resolves when everyone is ready."""

    path = "turn ready"
    answers_privately = True
    play: str | None = unlisted(None, "The enemy commander's next play; else he picks his own")
    at: str | None = unlisted(None, "That play's group, or else its section")

    async def run(self, ctx: Context) -> Reply:
        campaign, caller = require_online(ctx), ctx.caller
        if self.play:
            choose_play(ctx, self.play, self.at)
            # The journal keeps each command with its options, and must not give the choice away.
            self.play = self.at = None
        if not ctx.opposes:
            if offer := offer_of_a_seat(ctx):
                return offer
            deal_caller_in(ctx)
        note_present(campaign, caller.id)
        again = caller.id in campaign.seats.ready
        campaign.seats.ready += [] if again else [caller.id]
        waiting = awaited_names(campaign)
        if not waiting and (campaign.seats.attackers or not ctx.opposes):
            return await resolve_turn(ctx)
        # The enemy may be ready again with another play, which must be stored.
        if not again or ctx.opposes:
            ctx.record(f"{caller.named} is ready")
        if ctx.opposes:
            return enemy_sheet(campaign, ctx.game.secrets.chosen)
        return Reply.of(
            "You are ready",
            f"Waiting for {listed(waiting)}. You can still change your orders.",
            buttons=[ORDERS, RESOLVE] if ctx.is_host else [ORDERS],
            private=True,
            replaces=True,
            data={"turn": campaign.turn, "waiting": waiting},
        )


class Plan(Command):
    """Show everyone's orders in an online game, and who is awaited."""

    path = "turn plan"
    answers_privately = True

    async def run(self, ctx: Context) -> Reply:
        campaign = require_online(ctx)
        waiting = awaited_names(campaign)
        return Reply(
            [plan_panel(campaign, ctx.deadline)],
            plan_buttons(campaign),
            private=True,
            data={"turn": campaign.turn, "orders": orders_data(campaign.living), "waiting": waiting},
        )


def _table_plan(campaign: Campaign) -> Reply:
    if campaign.online:
        raise Refusal("An online game has no table to lay out. Leave out plan, or start with mode:tabletop.")
    layout = Layout.of(campaign)
    markers = [{"section": section, "x": x, "y": y} for section, (x, y) in layout.markers.items()]
    return Reply.of(
        "Table plan",
        f"Print this on A4 or Letter. {layout.measuring}",
        f"Put a marker, such as a coin, in each section. {layout.borders}{HOUSE}",
        files=[plan_file(layout)],
        data={"markers": markers, "width": layout.table.width, "length": layout.table.height},
    )


class Map(Command):
    """Show the map."""

    path = "map"
    plan: bool = Field(False, description="At a table: a sheet to print, for laying it out")

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.campaign
        if self.plan:
            return with_controls(_table_plan(campaign), campaign)
        objective = f"Objective: {campaign.board.label(goal_of(campaign))}"
        reply = Reply.of(heading(campaign), objective, files=[map_file(campaign, whole=True)])
        reply.buttons += [] if campaign.online else [TABLE_PLAN]
        return with_controls(reply, campaign)
