"""/encounter and /losses: what the players report of the fighting on their tabletop, and morale."""

import re
from collections import Counter
from typing import Literal

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context
from bot.app.options import AnyGroup, OwnDice
from bot.commands.gm import OverruleGroup
from bot.commands.players import own_unit
from bot.commands.unit import sheet_for
from bot.present.choices import short_menus
from bot.present.controls import with_controls
from bot.present.forces import group_summary, nearest_enemies
from bot.present.markup import bold
from bot.present.reply import HOUSE, Button, Choice, Menu, Reply
from bot.present.tabletop.sheet import OBJECTIONS
from bot.present.tabletop.turn import deed_line, morale_line
from bot.present.terms import conversion_of, rated
from bot.present.words import called, men
from encounters.core.errors import Refusal, quoted
from encounters.core.words import folded, listed
from encounters.enemy.conduct import give_way
from encounters.enemy.morale import Doubt, doubts_of, is_fearless, report_losses, roll_morale, settle
from encounters.force.roster import find_group, find_unit, parts_of, resize
from encounters.scenario.charts import MOST_FIGURES
from encounters.state.forces import Force, Group, Unit
from encounters.state.model import Campaign
from encounters.tabletop.enemy_orders import Objection, objections, remember, second_choice

_LOSS = re.compile(r"(.+?)\s*[-−]\s*([0-9]{1,2}|officer)", re.IGNORECASE)
# The menus that an earlier release posted end with such a choice, which opens that force's page.
_ASKING = re.compile(r"(.+)-more")


class Clear(Command):
    """Take a beaten enemy off the map."""

    path = "encounter clear"
    group: AnyGroup | None = Field(None, description="Like G1; several with commas; or all")

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        campaign = ctx.campaign
        if self.group is None or folded(self.group) == "all":
            groups = nearest_enemies(campaign)
        else:
            groups = list({(g := find_group(campaign, part)).id: g for part in parts_of(self.group)}.values())
        if not groups:
            raise Refusal("There is no enemy on the map to clear.")
        if self.group is None and len(groups) > 1:
            choices = [Choice(called(g), g.id, campaign.board.label(g.section)) for g in groups]
            menus = short_menus("Cleared", "/encounter clear group:", choices, many=True)
            return Reply.of("", "Which enemies are beaten?", menus=menus, private=True)
        for group in groups:
            ctx.game.remove(group)
        names = listed(f"{called(group)} in {group.section}" for group in groups)
        ctx.record(f"Cleared {names}")
        reply = Reply.of("", f"{bold('Cleared:')} {names}.", data={"cleared": [group.id for group in groups]})
        return with_controls(reply, campaign)


def _lose(ctx: Context, force: Unit | Group, lost: int, officer: bool) -> None:
    if lost > force.figures:
        raise Refusal(f"{called(force)} has only {force.figures} left to lose.")
    if officer and not (isinstance(force, Group) and (force.officer or force.lone_officer)):
        raise Refusal(f"{called(force)} has no officer.")
    if isinstance(force, Group):
        report_losses(ctx.game, force, lost, officer)
    else:
        resize(own_unit(ctx, force), force.figures - lost)


class EnemyLosses(Command):
    """Report an enemy's losses. It is optional, but a mauled enemy may break."""

    path = "encounter losses"
    group: AnyGroup = Field(description="Like G1")
    lost: int = Field(0, ge=0, le=MOST_FIGURES, description="Figures just lost; 0 if only fired on")
    officer: bool = Field(False, description="Their officer has fallen")

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        group = find_group(ctx.campaign, self.group)
        _lose(ctx, group, self.lost, self.officer)
        gone = "knocked out" if group.armoured else "wiped out"
        line = f"Now {group_summary(group, ctx.campaign)}" if group.figures else f"{called(group)} is {gone}"
        ctx.record(line)
        may_break = group.figures and not group.lone_officer
        test = [Button("Test morale", f"/encounter morale group:{group.id}", "action")] if may_break else []
        return Reply.of("", line + ".", buttons=test, data={"group": group.id, "figures": group.figures})


class Morale(Command):
    """Test morale, for a group on the map or for troops of any quality.

    For a group, the causes of doubt are read from the map unless you give them, and a failure moves it.
    """

    path = "encounter morale"
    group: AnyGroup | None = Field(None, description="A group on the map, like G1")
    quality: Literal["green", "recruit", "seasoned", "veteran", "elite", "officer"] | None = Field(
        None, description="Who is testing, if not a group on the map"
    )
    outnumbered: bool | None = Field(None, description="One harder")
    armour: bool | None = Field(None, description="Facing armour: one harder")
    officer_lost: bool | None = Field(None, description="One harder")
    modifier: int = Field(0, ge=-6, le=6, description="Added to the score; a minus makes it harder")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        campaign = ctx.campaign
        group = find_group(campaign, self.group) if self.group else None
        if not group and not self.quality and len(campaign.enemies) == 1:
            group = campaign.enemies[0]
        quality = self.quality or (group.quality if group else None)
        if group and not group.hostile:
            raise Refusal(f"{called(group)} are not your enemy. To test them, give only a quality.")
        if quality is None:
            raise Refusal("Say who is testing: a group on the map, or a quality.")
        if quality == "officer" or (group and group.lone_officer):
            return Reply.of("Morale holds", "An officer always passes.", data={"success": True})
        if group and is_fearless(campaign, group):
            return Reply.of("Morale holds", f"His vehicles never test.{HOUSE}", data={"success": True})
        told: dict[Doubt, bool | None] = {
            "outnumbered": self.outnumbered,
            "armour": self.armour,
            "officer_lost": self.officer_lost,
        }
        doubts = doubts_of(campaign, group) | {doubt: so for doubt, so in told.items() if so is not None}
        test = roll_morale(ctx.game, quality, doubts, self.modifier)
        who = called(group) if group else rated(campaign, quality)
        title = f"Morale {'holds' if test.passed else 'fails'} · {who}"
        own = conversion_of(campaign)
        stand = (
            f"Umpire rolls for whether they stand: {bold(test.face)}, and they need {test.needed} or less."
        )
        lines = [stand if own else morale_line(test)]
        if group:
            settle(group)
        if group and not test.passed:
            stood = group.section
            remember(deed := give_way(ctx.game, group), stood)
            lines.append(deed_line(campaign, deed) + HOUSE)
        elif not test.passed:
            lines.append(f"They fall back a section, or surrender if the enemy is in theirs.{HOUSE}")
        if not test.passed and own:
            lines.append(f"In {own.title}, {own.morale}.{HOUSE}")
        ctx.record(title)
        return Reply.of(title, *lines, data={"success": test.passed, "needed": test.needed})


def _find(campaign: Campaign, text: str) -> Unit | Group:
    is_group = re.fullmatch(r"[gr][0-9]+", folded(text))
    return find_group(campaign, text) if is_group else find_unit(campaign, text)


def force_page(ctx: Context, text: str) -> Reply:
    force, sheet = _find(ctx.campaign, text), sheet_for(ctx)
    if isinstance(force, Group):
        return sheet.group(force)
    return sheet.unit(own_unit(ctx, force)) if force.figures else sheet.front(f"{force.name} has been lost.")


def _outcome(force: Force, lost: int, officer: bool) -> str:
    if not force.figures:
        return "knocked out" if force.armoured else "wiped out"
    fallen = [men(lost)] if lost else []
    if officer:
        fallen.append("the officer")
    left = "only the officer" if isinstance(force, Group) and force.lone_officer else force.figures
    return f"lost {' and '.join(fallen)}, {left} left" if fallen else "fired on"


class Losses(Command):
    """Record the men lost on either side, or open the table sheet."""

    path = "losses"
    lost: str | None = Field(
        None, description="Like squad1-2, G1-3, G1-officer; else the sheet", max_length=600
    )

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        ctx.require_live()
        parts = parts_of(self.lost) if self.lost else []
        asked = [asking[1] for part in parts if (asking := _ASKING.fullmatch(part))]
        losses = [part for part in parts if not _ASKING.fullmatch(part)]
        lines = self._record(ctx, losses) if losses else []
        if asked:
            reply = force_page(ctx, asked[0])
        else:
            reply = with_controls(Reply.of("", *lines), ctx.campaign) if lines else sheet_for(ctx).front()
        reply.data = {"left": {f.id: f.figures for f in (*ctx.campaign.units, *ctx.campaign.groups)}}
        return reply

    def _record(self, ctx: Context, parts: list[str]) -> list[str]:
        forces, totals, officers = {}, Counter[str](), set()
        for part in parts:
            if not (loss := _LOSS.fullmatch(part)):
                raise Refusal(f"{quoted(part)} is not a loss. Give who and how many, like squad1-2 or G1-3.")
            force = _find(ctx.campaign, loss[1])
            forces[force.id] = force
            if loss[2].isdecimal():
                totals[force.id] += int(loss[2])
            else:
                officers.add(force.id)
        told = []
        for key, force in forces.items():
            _lose(ctx, force, totals[key], key in officers)
            told.append((called(force), _outcome(force, totals[key], key in officers)))
        ctx.record("; ".join(f"{name}: {outcome}" for name, outcome in told))
        return [f"{bold(name)}: {outcome}." for name, outcome in told]


def _objection_menus(campaign: Campaign) -> list[Menu]:
    groups = [*nearest_enemies(campaign), *(group for group in campaign.groups if not group.hostile)]
    menus = []
    for objection, prompt in OBJECTIONS.items():
        choices = [Choice(called(g), g.id, f"in {g.section}") for g in groups if objection in objections(g)]
        menus += short_menus(prompt, f"/encounter cannot do:{objection} group:", choices)
    return menus


class Cannot(Command):
    """Turn down an order that the table does not allow, and get a second choice."""

    path = "encounter cannot"
    group: AnyGroup | None = Field(None, description="Like G1; leave it out for menus")
    do: Objection | None = Field(None, description="It cannot see its target, or reach its section")

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        campaign = ctx.campaign
        if not self.group:
            menus = _objection_menus(campaign)
            words = "Whose order does the table not allow?" if menus else "Nobody is to move or fire."
            return Reply.of("", words, menus=menus, buttons=[Button("Oracle: yes or no", "/oracle")])
        if not self.do:
            raise Refusal("Say what it cannot do: do:see or do:reach.")
        group = find_group(campaign, self.group)
        deed = second_choice(campaign, group, self.do)
        ctx.record(f"{called(group)}: {OBJECTIONS[self.do].lower()}")
        target = deed.target.id if deed.target else None
        data = {"group": group.id, "action": deed.action, "section": group.section, "target": target}
        return with_controls(Reply.of(f"Instead{HOUSE}", deed_line(campaign, deed), data=data), campaign)


class Correct(OverruleGroup):
    """Correct a group's place, strength, quality or readiness, to match your table."""

    path = "encounter correct"

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        if ctx.campaign.seats.game_master not in (None, ctx.caller.id):
            raise Refusal("This game has a game master, so ask them to correct it.")
        return self.change(ctx, "Corrected")
