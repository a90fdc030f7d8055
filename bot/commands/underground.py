"""/underground: the sewers, and the units that go through them."""

from typing import Annotated

from pydantic import Field

from bot.app.command import Command, Suggest
from bot.app.context import Context
from bot.app.options import AnyUnit, Confirm, OwnDice
from bot.commands.players import commanded
from bot.present.choices import unit_choice
from bot.present.controls import with_controls
from bot.present.reply import Button, Choice, Menu, Reply
from bot.present.status import manhole_line, unit_summary
from bot.present.underground import EARTH, crossing_lines, describe_passage, odds_lines
from encounters.city.manholes import find_manhole, manhole_in, open_manholes
from encounters.city.tunnels import Crossing, climb_out, entrance_for, go_down, roll_passage
from encounters.core.errors import Refusal
from encounters.core.words import count
from encounters.state.forces import Unit
from encounters.state.model import Campaign


class Roll(Command):
    """Roll for a unit going down a manhole or climbing out of one."""

    path = "underground roll"
    models: int = Field(ge=1, le=100, description="How many models the unit has")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_player()
        # Online, this must not use the rules' dice stream, or players could roll away a bad result.
        dice = ctx.free_dice() if ctx.campaign.online else ctx.game.dice.stream("underground")
        passage = roll_passage(ctx.scenario.underground, dice, self.models)
        row = passage.row
        ctx.record(f"Underground, {count(self.models, 'model')}: {row.text}", loose=True)
        data = {"outcome": row.outcome, "blocked": row.blocked, "models": passage.harms}
        return Reply.of(
            f"Underground · {row.text}", *describe_passage(ctx.campaign, passage), colour=EARTH, data=data
        )


def _exits(campaign: Campaign) -> list[Choice]:
    return [Choice(f"{m.id} {campaign.board.label(m.section)}", m.id) for m in open_manholes(campaign)]


Exit = Annotated[str, Suggest(_exits)]


def _one_unit(ctx: Context, text: str) -> Unit:
    unit, *others = commanded(ctx, text, ctx.campaign.living)
    if others:
        raise Refusal("Units pass through a manhole one at a time. Name one.")
    return unit


def _crossed(ctx: Context, crossing: Crossing) -> Reply:
    passage, unit = crossing.passage, crossing.unit
    outcome = passage.row.text if passage else "Clear"
    title = f"{unit.name} goes {crossing.going} {crossing.manhole.id} · {outcome}"
    ctx.record(title)
    data = {"outcome": passage.row.outcome if passage else "clear", "blocked": crossing.manhole.blocked}
    reply = Reply.of(
        title, *crossing_lines(ctx.campaign, crossing), colour=EARTH, data=data | {"unit": unit.model_dump()}
    )
    return with_controls(reply, ctx.campaign)


class Show(Command):
    """Show the manholes, who is below, and who can go down or climb out."""

    path = "underground show"

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.campaign
        below = [unit for unit in campaign.living if unit.below]
        above = [u for u in campaign.on_surface if not u.road_bound and manhole_in(campaign, u.section)]
        at_exit = [
            u for u in below if (m := manhole_in(campaign, u.section)) and u.below and m.id == u.below.exit
        ]
        menus = [
            Menu(prompt, f"/underground {verb} unit:", [unit_choice(campaign, unit) for unit in units])
            for prompt, verb, units in (
                ("Go down", "down", above),
                ("Climb out", "up", at_exit),
                ("Change exit", "exit", below),
            )
        ]
        return Reply.of(
            "Underground",
            "" if campaign.manholes else "This board has no manholes.",
            *(manhole_line(campaign, manhole) for manhole in campaign.manholes),
            *(f"{unit_summary(campaign, unit)} is under {unit.section}." for unit in below),
            colour=EARTH,
            menus=[] if campaign.online else menus,
            data={"manholes": [manhole.model_dump() for manhole in campaign.manholes]},
        )


class Down(Command):
    """Send an infantry unit down the manhole in its section. The odds are shown first."""

    path = "underground down"
    unit: AnyUnit = Field(description="The unit")
    to: Exit | None = Field(None, description="The manhole it makes for, like M4")
    infiltrate: bool = Field(False, description="It starts the table underground, and skips this roll")
    confirm: Confirm = False
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        campaign = ctx.campaign
        unit, exit = _one_unit(ctx, self.unit), find_manhole(campaign, self.to) if self.to else None
        entrance = entrance_for(campaign, unit, exit)
        if exit and (self.confirm or self.dice or self.infiltrate):
            return _crossed(ctx, go_down(ctx.game, unit, exit, self.infiltrate))
        exits = [exit] if exit else [hole for hole in open_manholes(campaign) if hole is not entrance]
        if not exits:
            raise Refusal(f"{entrance.id} is the only open manhole, so there is no way out.")
        line = f"/underground down unit:{unit.id} confirm:true"
        line += " infiltrate:true" if self.infiltrate else ""
        buttons = [
            Button(
                f"Go down, to {hole.id} in {hole.section} "
                f"({count(campaign.board.distance(unit.section, hole.section), 'turn')})",
                f"{line} to:{hole.id}",
                "turn",
            )
            for hole in exits
        ]
        title = f"Send {unit.name} down {entrance.id}?"
        return Reply.of(title, *odds_lines(campaign), colour=EARTH, buttons=buttons, private=True)


class Up(Command):
    """Have a unit climb out of the manhole it has reached."""

    path = "underground up"
    unit: AnyUnit = Field(description="The unit")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        return _crossed(ctx, climb_out(ctx.game, _one_unit(ctx, self.unit)))


class ChangeExit(Command):
    """Declare another manhole for a unit that is underground."""

    path = "underground exit"
    unit: AnyUnit = Field(description="The unit")
    to: Exit | None = Field(None, description="The manhole it now makes for; leave it out for a menu")

    async def run(self, ctx: Context) -> Reply:
        unit = _one_unit(ctx, self.unit)
        if unit.below is None:
            raise Refusal(f"{unit.name} is not underground.")
        if self.to is None:
            menu = Menu("Make for", f"/underground exit unit:{unit.id} to:", _exits(ctx.campaign))
            return Reply.of("", f"Which exit, for {unit.name}?", menus=[menu], private=True)
        exit = find_manhole(ctx.campaign, self.to)
        unit.below.exit = exit.id
        ctx.record(line := f"{unit.name} now makes for {exit.id} in {exit.section}")
        return Reply.of("", line + ".", colour=EARTH, data={"unit": unit.model_dump()})
