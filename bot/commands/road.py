"""/road: the halts, the platoon and the withdrawals of a campaign that is fought over several boards."""

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context
from bot.app.options import AnySection, Confirm, OwnDice
from bot.app.questions import ask_first
from bot.app.resolving import halt_ended, table_left
from bot.commands.players import deal_caller_in
from bot.present.choices import section_choice, short_menus
from bot.present.controls import with_controls
from bot.present.data import road_data
from bot.present.map import map_file
from bot.present.markup import bold
from bot.present.reply import HOUSE, Button, Panel, Reply
from bot.present.road.halt import LABELS, chosen_line, ending_label, halt_panel
from bot.present.road.platoon import PLATOON, delay, effect, roll_panel
from bot.present.tabletop.hazards import describe_barrage
from encounters.battle.crew import note_present
from encounters.core.errors import Refusal
from encounters.core.words import count
from encounters.force.roster import find_unit
from encounters.road.forks import way_called
from encounters.road.halt import buy, halt_of, pick_trait
from encounters.road.platoon import road_of, rules_of
from encounters.road.voting import back, is_voted, vote
from encounters.stages import end_halt, end_halt_by_votes, fall_back, require_way_back
from encounters.state.model import Campaign
from encounters.state.road import HaltChoice
from encounters.tabletop.rules import call_salvo, require_salvo


def _on_the_road(ctx: Context) -> Campaign:
    if not ((campaign := ctx.existing) and campaign.road):
        raise Refusal("That is for a campaign with tables of its own: /campaign start scenario:road.")
    return campaign


def _at_a_halt(ctx: Context) -> Campaign:
    campaign = _on_the_road(ctx)
    # This refuses the command if there is no halt.
    halt_of(campaign)
    return campaign


class Choose(Command):
    """Spend merit at a halt, and march on. Where several play online, this is your vote."""

    path = "road choose"
    choice: HaltChoice = Field("march", description="What to spend merit on; or rest; or only march on")
    stay: bool = Field(False, description="Stay at the halt afterwards, to choose more")
    way: str | None = Field(None, max_length=60, description="Where the road forks: the table to march to")

    async def run(self, ctx: Context) -> Reply:
        campaign, caller = _at_a_halt(ctx), ctx.caller
        ctx.require_player()
        if self.stay and (self.way or self.choice == "march"):
            raise Refusal("You cannot both stay and march on. With stay, give only something to choose.")
        way = way_called(campaign, self.way) if self.way else None
        if not is_voted(campaign):
            return self._buy(ctx) if self.stay else halt_ended(ctx, [end_halt(ctx.game, self.choice, way)])
        deal_caller_in(ctx)
        if caller.id not in campaign.seats.players:
            raise Refusal("Only those who have joined can vote. Use /campaign join, or close the vote.")
        note_present(campaign, caller.id)
        if self.stay and back(campaign, caller.id, self.choice):
            return self._buy(ctx)
        if not self.stay and vote(campaign, caller.id, self.choice, way):
            return halt_ended(ctx, end_halt_by_votes(ctx.game))
        ballot = halt_of(campaign).votes[caller.id]
        verb = "no longer votes" if self.stay and self.choice not in ballot.wants else "votes"
        label = LABELS[self.choice] if self.stay else ending_label(campaign, ballot)
        ctx.record(f"{caller.named} {verb} for {label}")
        return _halt_goes_on(campaign, "", vote=self.choice)

    def _buy(self, ctx: Context) -> Reply:
        offer = buy(ctx.game, self.choice)
        ctx.record(f"At the halt: {LABELS[self.choice].lower()}")
        return _halt_goes_on(ctx.campaign, chosen_line(ctx.campaign, offer), bought=self.choice)


def _halt_goes_on(campaign: Campaign, news: str, **data: str) -> Reply:
    panels = [*([Panel("", news)] if news else []), halt_panel(campaign, briefly=True)]
    return with_controls(Reply(panels, data={**data, "road": road_data(campaign)}), campaign)


class PickTrait(Command):
    """At a halt: pick your unit's new trait from those on offer."""

    path = "road trait"
    listed = False
    unit: str = Field(max_length=60, description="The unit that has earned it")
    trait: str = Field(max_length=60, description="One of those on offer")

    async def run(self, ctx: Context) -> Reply:
        campaign = _at_a_halt(ctx)
        ctx.require_player()
        unit = find_unit(campaign, self.unit)
        if campaign.online and unit.player not in (None, ctx.caller.id):
            ctx.require_host("pick a trait for another player's unit")
        trait = pick_trait(ctx.game, unit, self.trait)
        ctx.record(f"{unit.name} takes {trait.name}")
        return _halt_goes_on(campaign, f"{unit.name} takes {bold(trait.name)}. {effect(campaign, trait)}")


class Settle(Command):
    """Close the halt's vote. Unlike /turn end, it cannot play a turn if it is pressed twice."""

    path = "settle"
    listed = False

    async def run(self, ctx: Context) -> Reply:
        _at_a_halt(ctx)
        ctx.require_host("close the vote")
        return halt_ended(ctx, end_halt_by_votes(ctx.game))


class Platoon(Command):
    """Show the platoon: its leaders, its wounded and its traits."""

    path = "road platoon"

    async def run(self, ctx: Context) -> Reply:
        campaign = _on_the_road(ctx)
        panels = [roll_panel(campaign), *([halt_panel(campaign)] if campaign.halted else [])]
        reply = with_controls(Reply(panels, data={"road": road_data(campaign)}), campaign)
        reply.buttons = [button for button in reply.buttons if button != PLATOON]
        if not (campaign.over or campaign.halted or campaign.on_last_stage):
            reply.buttons.append(Button("Give up this table", "/road withdraw", "turn"))
        return reply


class Withdraw(Command):
    """Give up this table, and go on to the next with those who are left (host only)."""

    path = "road withdraw"
    confirm: Confirm = False
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        campaign = _on_the_road(ctx)
        ctx.require_live()
        ctx.require_host("give up a table")
        require_way_back(campaign)
        if not self.confirm:
            price = f"You get no merit for it, and {delay(campaign, rules_of(campaign).defeat_turns)}."
            return ask_first(ctx, self, f"Give up {campaign.board.district}?", price, "Fall back")
        report = fall_back(ctx.game)
        ctx.record(f"Fell back from {report.campaign.board.district}")
        return table_left(campaign, report)


class Salvo(Command):
    """At a table: call down one of the mortar salvos that merit has bought."""

    path = "road salvo"
    section: AnySection | None = Field(None, description="Where; leave it out for a menu")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        campaign = _on_the_road(ctx)
        ctx.require_tabletop()
        require_salvo(campaign)
        board = campaign.board
        if not self.section:
            likeliest = sorted(board.sections, key=lambda section: not campaign.groups_in(section))
            choices = [section_choice(campaign, section) for section in likeliest]
            return Reply.of(
                "", "Where shall it fall?", menus=short_menus("Salvo on", "/road salvo section:", choices)
            )
        barrage = call_salvo(ctx.game, section := board.parse(self.section))
        ctx.record(f"Called a salvo on {board.label(section)}")
        reply = Reply.of(
            f"Your salvo{HOUSE}",
            *describe_barrage(campaign, barrage),
            f"{count(road_of(campaign).salvos, 'salvo')} left.",
            files=[map_file(campaign)],
            data={"section": section, "impacts": [impact.model_dump() for impact in barrage.impacts]},
        )
        return with_controls(reply, campaign)
