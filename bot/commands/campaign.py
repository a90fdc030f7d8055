"""/campaign: starting, settings, status and deletion."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from bot.app.command import Command, Suggest, as_typed
from bot.app.context import Context, fresh_seed
from bot.app.ending import moments_of, with_ending
from bot.app.new_game import ask_to_start_over, open_game, seat_players, what_is_lost
from bot.app.options import Confirm
from bot.app.questions import ask_first
from bot.app.ranking import why_unranked
from bot.app.scoring import unrank_if_played_at_table
from bot.app.set_up import is_setting_up, new_set_up
from bot.app.threads import in_its_turn
from bot.commands.scenario import AnyScenario, scenario_here
from bot.present.controls import with_controls
from bot.present.data import status_data
from bot.present.markup import code
from bot.present.objectives import is_plain
from bot.present.reply import LONGEST_LINE, Box, Button, Choice, Form, Reply
from bot.present.status import settings_lines, status_panels, table_size_line
from bot.present.tabletop.hazards import resized_lines
from bot.present.tabletop.troops import credit_line, parse_rules
from bot.present.turn import never_fired_panels
from bot.storage import campaigns, kept_games, own_scenarios
from encounters.battle.events import Turn
from encounters.cards.owned import parse_models
from encounters.core.errors import Refusal, quoted
from encounters.core.words import count
from encounters.scenario.battle import Difficulty
from encounters.scenario.charts import Season
from encounters.scenario.commanders import ANY_COMMANDER, HIGHEST_GRADE, NO_COMMANDER
from encounters.scenario.loading import DISTRICT, FEATURED, shipped
from encounters.scenario.model import DEFAULT, ModeName, Scenario
from encounters.scenario.objectives import Mission
from encounters.scenario.sizes import parse_section, parse_table_size
from encounters.scenario.tabletop import PRINT
from encounters.setup import change_settings, new_state, sizes_for, usual_settings
from encounters.stages import disclose_snipers
from encounters.state.model import Campaign, Outcome
from encounters.state.settings import (
    MOST_OWNED,
    OFF,
    BlastSizes,
    Format,
    Lengths,
    ReadinessRule,
    Settings,
    SniperRule,
    parse_pace,
)


def _rule_sets(campaign: Campaign) -> list[Choice]:
    converted = [Choice(own.title, key) for key, own in campaign.scenario.conversions.items()]
    return [Choice("The print", PRINT), *converted]


def _commanders(campaign: Campaign) -> list[Choice]:
    named = [Choice(one.name, key) for key, one in campaign.scenario.commanders.items()]
    return [*named, Choice("At random", ANY_COMMANDER), Choice("No commander", NO_COMMANDER)]


def _platoons(campaign: Campaign) -> list[Choice]:
    platoons = campaign.scenario.platoons or shipped(FEATURED).platoons
    return [Choice(platoon.name, key) for key, platoon in platoons.items()]


class _WithSettings(Command):
    format: Format | None = Field(None, description="One evening's assault, or a campaign of four tables")
    mode: ModeName | None = Field(None, description="Who resolves the fighting")
    table_size: str | None = Field(None, description="Your table, like 6x4 (feet) or 180x120cm")
    section_size: str | None = Field(None, description="A section's side, like 12 (inches) or 30cm")
    columns: int | None = Field(None, ge=2, le=6, description="Sections across the table (3 unless set)")
    rows: int | None = Field(None, ge=3, le=8, description="Sections along the table (4 unless set)")
    blasts: BlastSizes | None = Field(
        None, description="Barrages as printed, or scaled down to a small table"
    )
    readiness: ReadinessRule | None = Field(
        None, description="As printed, or varied: fewer aggressive enemies"
    )
    snipers: SniperRule | None = Field(None, description="Hidden until they fire, or placed openly")
    season: Season | None = Field(None, description="The season, instead of rolling for it")
    units: Lengths | None = Field(None, description="How lengths are given")
    rules: Annotated[str, Suggest(_rule_sets)] | None = Field(
        None, description="Whose terms to use: print, bolt_action, chain_of_command or fistful_of_t34s"
    )
    difficulty: Difficulty | None = Field(None, description="Online: the garrison, the guns and the clock")
    commander: Annotated[str, Suggest(_commanders)] | None = Field(
        None, description="The enemy commander; any lets the seed pick one; or none", max_length=32
    )
    grade: int | None = Field(
        None, ge=1, le=HIGHEST_GRADE, description="Each grade adds a handicap (1 unless set)"
    )
    platoon: Annotated[str, Suggest(_platoons)] | None = Field(
        None, description="Online: the force that you bring", max_length=32
    )
    models: str | None = Field(None, description="The enemy vehicles you own, with commas; all; or none")
    figures: str | None = Field(None, description="How many enemy figures on foot you own; or all")
    pace: str | None = Field(None, description="Online: the time for each turn, from 1m to 7d; or off")

    def chosen(self, scenario: Scenario, before: Settings) -> dict[str, Any]:
        """The settings that the options give, parsed. A table's size becomes a grid and a section size."""
        chosen = self.model_dump(include=set(Settings.model_fields), exclude_none=True)
        if scenario.tables and self.format == "campaign":
            del chosen["format"]
        chosen |= {name: chosen[name].casefold() for name in ("commander", "platoon") if name in chosen}
        if self.pace:
            chosen["pace"] = parse_pace(self.pace)
        if self.rules:
            chosen["rules"] = parse_rules(scenario, self.rules)
        if self.models:
            chosen["models"] = parse_models(scenario, self.models)
        if self.figures:
            chosen["figures"] = _parse_figures(self.figures)
        if self.section_size:
            chosen["section_size"] = parse_section(self.section_size)
        tabletop = parse_table_size(self.table_size) if self.table_size else None
        if chosen.get("mode", before.mode) != "online":
            # Platoons are for online play, so one that was chosen there is dropped.
            return {"platoon": None} | chosen | sizes_for(scenario, before, tabletop, chosen)
        if tabletop or self.section_size or self.figures or self.blasts == "scaled":
            raise Refusal(
                "An online game needs no table and no figures. Leave those out, or give mode:tabletop."
            )
        return chosen


def _parse_figures(text: str) -> int | None:
    word = text.lower()
    if word in ("all", "none"):
        return None if word == "all" else 0
    if not word.isdecimal() or int(word) > MOST_OWNED:
        raise Refusal(f"{quoted(text)} will not do for figures. Give a number up to {MOST_OWNED}, or all.")
    return int(word)


class Start(_WithSettings):
    """Start a new campaign in this channel."""

    path = "campaign start"
    scenario: AnyScenario | None = Field(None, description="The battle to fight: see /scenario list")
    mission: Mission | None = Field(
        None, description="In a district: the mission, unless the seed is to pick"
    )
    seed: str | None = Field(
        None, description="The same seed brings the same city. Others can read it here", max_length=100
    )
    private_seed: bool = Field(False, description="On Discord: type the seed in a box that only you see")
    confirm: Confirm = False

    def form(self) -> Reply | None:
        if not self.private_seed:
            return None
        others = self.model_dump(mode="json", exclude={"seed", "private_seed"}, exclude_defaults=True)
        box = Box("seed", "Seed (shown to all when the game ends)", 100, self.seed or "")
        form = Form("Start a campaign", "/campaign start", [box], as_typed(others))
        return replace(Reply.refusal("Only Discord has a box for the seed. Give it as seed:."), form=form)

    async def run(self, ctx: Context) -> Reply:
        scenario = await scenario_here(ctx, self.scenario or (DISTRICT if self.mission else DEFAULT))
        usual = usual_settings(scenario)
        has_table = self.table_size or self.section_size or self.figures
        if self.mode == "tabletop" or (has_table and not self.mode):
            usual.mode, usual.pace = "tabletop", OFF
        settings = Settings(**dict(usual) | self.chosen(scenario, usual))
        if question := ask_to_start_over(ctx, self, self.confirm):
            return question
        state = new_state(self.seed or fresh_seed(), settings, ctx.caller.id, scenario)
        seat_players(state.campaign, {ctx.caller.id: ctx.caller.name}, {})
        reply = open_game(ctx, state)
        own = await ctx.db.read(own_scenarios.listing, ctx.channel)
        saved = next((s for s in own.values() if settings.mode in s.modes), None)
        if saved and not (self.scenario or self.mission):
            line = f"/campaign start scenario:{saved.id} mode:{settings.mode}"
            # The button expires at the next action, so it can start over without asking.
            line = unasked if len(unasked := f"{line} confirm:true") <= LONGEST_LINE else line
            reply.buttons.append(Button(f"Use {saved.name}", line, "action"))
            reply.notes.append(f"This is the usual set-up. This channel has saved {saved.name}.")
        return reply


class End(Command):
    """End the campaign now, and reveal its seed (host only)."""

    path = "campaign end"
    outcome: Outcome = Field("defeat", description="How it ended (defeat unless set)")
    confirm: Confirm = False

    async def run(self, ctx: Context) -> Reply:
        if not ctx.existing or ctx.campaign.over:
            raise Refusal("No campaign is being played in this channel.")
        ctx.require_host("end the campaign")
        if ctx.campaign.online and self.outcome == "victory":
            victory = ctx.scenario.victory
            how = "on the roof" if victory.flag else f"by taking {victory.prize}"
            how = how if is_plain(ctx.campaign) else "by meeting its objectives"
            raise Refusal(f"An online game is won only {how}. It can be conceded as a defeat.")
        if not self.confirm:
            warning = "It cannot be undone." if ctx.campaign.record.week else "The seed will be shown to all."
            return ask_first(ctx, self, f"End in {self.outcome}?", warning, "End it")
        ctx.game.finish(self.outcome)
        ctx.record(f"The host ended the campaign: {self.outcome}")
        disclose_snipers(ctx.game, turn := Turn(ctx.campaign.turn, ctx.campaign))
        reply = Reply(never_fired_panels(turn), data=status_data(ctx.campaign, ctx.actions))
        return await with_ending(ctx, reply, turn)


class Status(Command):
    """Show where everything stands, so that the table can be set up again."""

    path = "campaign status"

    async def run(self, ctx: Context) -> Reply:
        moments = await moments_of(ctx) if ctx.campaign.over else []
        reply = Reply(status_panels(ctx.campaign, moments), data=status_data(ctx.campaign, ctx.actions))
        if why := why_unranked(ctx.campaign):
            reply.notes.append(why)
        return await in_its_turn(ctx.campaign, with_controls, reply, ctx.campaign)


def _require_may_change(ctx: Context, changes: dict[str, Any]) -> None:
    campaign, seats = ctx.campaign, ctx.campaign.seats
    if "platoon" in changes:
        ctx.require_attacker("choose the attackers' platoon")
    # The platoon is the attackers' choice, even when the host is on the other side.
    theirs = changes.keys() == {"platoon"} and seats.host == seats.enemy and ctx.caller.id in seats.attackers
    if not theirs and (not campaign.loose or campaign.sections):
        ctx.require_host("change the settings")
    if seats.enemy and ("mode" in changes or changes.get("commander") == NO_COMMANDER):
        raise Refusal(f"{seats.players[seats.enemy]} commands the enemy, and must leave that seat first.")


class ChangeSettings(_WithSettings):
    """Show the settings, or change them (host only)."""

    path = "campaign settings"

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.campaign
        chosen = self.chosen(campaign.whole, campaign.settings)
        if changes := {name: new for name, new in chosen.items() if new != getattr(campaign.settings, name)}:
            _require_may_change(ctx, changes)
            if changes.keys() - {"pace", "units"}:
                ctx.require_no_challenge("change of settings but the pace")
            change_settings(ctx.game, campaign.settings.model_copy(update=changes))
            if "mode" in changes and campaign.online:
                await unrank_if_played_at_table(ctx)
            told, data = ", ".join(settings_lines(campaign, changes)), campaign.settings.model_dump()
            credit = credit_line(campaign) if "rules" in changes else ""
            if is_setting_up(campaign) and changes.keys() != {"pace"}:
                return await new_set_up(ctx, told, data, credit)
            ctx.record(f"Changed the settings: {', '.join(changes)}")
            resized = resized_lines(campaign) if "blasts" in changes else []
            return Reply.of("", f"Changed {told}.", credit, *resized, data=data)
        tabletop = "" if campaign.online else f"Your table is {table_size_line(campaign)}."
        lines = [tabletop, *settings_lines(campaign, Settings.model_fields), credit_line(campaign)]
        return Reply.of("Settings", *lines, data=campaign.settings.model_dump())


class Delete(Command):
    """Delete this channel's campaign, its journal and your previous game (host only).

    A finished game that somebody else hosted stays, unless you manage the channel.
    """

    path = "campaign delete"
    confirm: Confirm = False

    async def run(self, ctx: Context) -> Reply:
        if not (ctx.damaged or ctx.existing):
            raise Refusal("This channel has no campaign to delete.")
        ctx.require_host("delete the campaign")
        games = await ctx.db.read(kept_games.listing, ctx.channel)
        going = [
            kept for kept in games if ctx.caller.manages or kept.host in (ctx.caller.id, campaigns.NOBODY)
        ]
        if not self.confirm:
            more = f" So will {count(len(going), 'finished game')} from before it." if going else ""
            return ask_first(ctx, self, "Delete the campaign?", what_is_lost(ctx) + more, "Delete")
        ctx.delete()
        for kept in going:
            ctx.write(campaigns.delete, kept.key)
        return Reply.of(
            "Campaign deleted", f"{code('/campaign start')} begins another.", data={"deleted": True}
        )
