"""/gm: an optional human game master."""

from typing import Annotated, Literal

from pydantic import Field

from bot.app.command import Command, Suggest
from bot.app.context import Context
from bot.app.options import AnyCard, AnyGroup, AnySection, AnyUnit, OwnDice, UndrawnSection
from bot.commands.players import seat
from bot.present.cards import draw_panel, headline
from bot.present.choices import MAP
from bot.present.controls import with_controls
from bot.present.data import draw_data
from bot.present.forces import group_summary
from bot.present.markup import bold, person
from bot.present.reply import Button, Choice, Reply
from bot.present.tabletop.hazards import describe_smoke
from bot.present.tabletop.turn import shot_line
from bot.present.voices import voice_of
from bot.present.words import called
from encounters.cards.draw import next_section, redraw
from encounters.cards.hazards import Smoke
from encounters.cards.owned import find_vehicle
from encounters.cards.snipers import open_fire, targets_of
from encounters.core.cards import CARDS, parse_card
from encounters.core.errors import Refusal, quoted
from encounters.core.words import count, folded, listed
from encounters.force.roster import find_group, find_unit
from encounters.scenario.charts import MOST_FIGURES, Posture, Quality
from encounters.scenario.scenes import Enemy
from encounters.state.model import Campaign
from encounters.tabletop import rulings

MOST_SHOTS = 20


def _players(campaign: Campaign) -> list[Choice]:
    return [Choice(name, name) for name in dict.fromkeys(campaign.seats.players.values())]


def require_game_master(ctx: Context) -> None:
    if ctx.campaign.seats.game_master != ctx.caller.id:
        raise Refusal("Only the game master can do that. The host names one with /gm appoint.")


class Appoint(Command):
    """Name a human game master, who sees the secrets and fires the snipers (host only)."""

    path = "gm appoint"
    player: Annotated[str, Suggest(_players)] | None = Field(None, description="One who has joined; else you")

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        ctx.require_host("appoint a game master")
        campaign, chosen = ctx.campaign, [ctx.caller.id]
        if self.player:
            typed = self.player.casefold()
            chosen = [key for key, name in campaign.seats.players.items() if name.casefold() == typed]
        else:
            seat(ctx)
        if len(chosen) != 1:
            fault = "is the name of several players" if chosen else "has not joined. They can /campaign join"
            raise Refusal(f"{quoted(self.player)} {fault}.")
        campaign.seats.game_master = chosen[0]
        ctx.record(line := f"{person(chosen[0], campaign.seats.players[chosen[0]])} is the game master")
        note = "Hidden snipers now fire only when they say."
        return Reply.of(line, note, buttons=[Button("Secrets", "/gm secrets")])


class Dismiss(Command):
    """Hand the secrets back to the bot (the host or the game master)."""

    path = "gm dismiss"

    async def run(self, ctx: Context) -> Reply:
        if ctx.campaign.seats.game_master is None:
            raise Refusal("There is no human game master.")
        if ctx.campaign.seats.game_master != ctx.caller.id:
            ctx.require_host("dismiss the game master")
        ctx.campaign.seats.game_master = None
        ctx.record(line := "The bot is the game master again")
        return Reply.of("", line + ".")


class Secrets(Command):
    """See what the players cannot, privately (game master only)."""

    path = "gm secrets"
    answers_privately = True

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        campaign, secrets = ctx.campaign, ctx.game.secrets
        lines = [
            f"{bold(campaign.scenario.entry(CARDS[sniper.card]).title)} "
            f"from the quiet {sniper.drawn_in} lies in "
            f"{bold(campaign.board.label(sniper.section))}. "
            f"In his sights: {listed(unit.name for unit in targets_of(campaign, sniper)) or 'nobody'}."
            for sniper in secrets.snipers
        ]
        lines += [f"Spotter {key} has {count(left, 'salvo')} left." for key, left in secrets.salvos.items()]
        lines += [f"End of turn {s.turn}, {bold(s.title)}: {s.result.text}" for s in secrets.sequels]
        lines += [f"{CARDS[card]} is planted in {section}." for section, card in secrets.planted.items()]
        shots = [
            Button(f"Fire the sniper of {sniper.drawn_in}", f"/gm sniper section:{sniper.drawn_in}", "turn")
            for sniper in secrets.snipers[:MOST_SHOTS]
        ]
        data = secrets.model_dump(include={"snipers", "salvos"})
        return Reply.of(
            "Secrets", *lines or ["Nothing is hidden just now."], buttons=shots, data=data, private=True
        )


class FireSniper(Command):
    """Have a hidden sniper fire now (game master only)."""

    path = "gm sniper"
    section: AnySection | None = Field(None, description="The quiet section whose card he is")
    target: AnyUnit | None = Field(None, description="Whom he fires on; else the officer, or the nearest")

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        campaign = ctx.campaign
        section = campaign.board.parse(self.section) if self.section else None
        hidden = [s for s in ctx.game.secrets.snipers if section in (None, s.drawn_in, s.section)]
        # A section can match two snipers: the one drawn there is preferred to the one hiding there.
        sniper = min(hidden, key=lambda s: (s.drawn_in != section, not targets_of(campaign, s)), default=None)
        if sniper is None:
            raise Refusal(f"No sniper is hidden{f' in {section}' if section else ''}. See /gm secrets.")
        targets = targets_of(campaign, sniper)
        target = find_unit(campaign, self.target) if self.target else next(iter(targets), None)
        if target is None or target not in targets:
            sights = listed(unit.name for unit in targets) or "nobody"
            raise Refusal(f"He reaches only men on foot within two sections of {sniper.section}: {sights}.")
        shot = open_fire(ctx.game, sniper, target)
        ctx.record(f"The game master fired the sniper in {sniper.section} at {target.name}")
        data = {"card": sniper.card, "location": sniper.section, "target": target.id}
        return with_controls(Reply.of("Sniper", shot_line(campaign, shot), data=data), campaign)


class OverruleCard(Command):
    """Overrule a section's card with another, removing the groups it brought (game master only)."""

    path = "gm card"
    section: AnySection = Field(description="The section")
    card: AnyCard = Field(description="The card it has instead, like QS")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        campaign = ctx.campaign
        section = campaign.board.parse(self.section)
        replaced = section in campaign.sections
        draw = redraw(ctx.game, section, parse_card(self.card))
        deed = "overruled" if replaced else "chose"
        ctx.record(f"The game master {deed} a card: {headline(campaign, draw)}")
        notes = [f"The game master {deed} this section's card."]
        if replaced:
            notes.append("Remove what the earlier card brought.")
        reply = Reply([draw_panel(campaign, draw)], data=draw_data(campaign, draw), notes=notes)
        if draw.card:
            return with_controls(reply, campaign)
        # The card is secret, and Discord shows everyone the options of a command that is answered in public.
        reply.private, reply.buttons = True, [Button("Secrets", "/gm secrets"), MAP]
        notes.append("Only you see this. Tell the players that it is quiet, or press Map.")
        return reply


class OverruleGroup(Command):
    """Overrule a group's place, strength, quality or readiness (game master only)."""

    path = "gm overrule"
    group: AnyGroup = Field(description="Like G1")
    section: AnySection | None = Field(None, description="Where it stands instead")
    figures: int | None = Field(None, ge=1, le=MOST_FIGURES, description="How many men it has")
    quality: Quality | None = Field(None, description="Its quality")
    posture: Posture | None = Field(None, description="Its readiness")

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        return self.change(ctx, "The game master overruled")

    def change(self, ctx: Context, heading: str) -> Reply:
        group = find_group(ctx.campaign, self.group)
        if not (self.section or self.figures or self.quality or self.posture):
            raise Refusal("Say what to change: section, figures, quality or posture.")
        if self.figures and group.armoured:
            raise Refusal(f"{group.name} is one vehicle, and has no figures to set.")
        if self.section:
            group.section, group.given = ctx.campaign.board.parse(self.section), None
        group.quality, group.posture = self.quality or group.quality, self.posture or group.posture
        if self.figures:
            group.figures, group.started, group.squads = self.figures, self.figures, []
            group.officer, group.lone_officer = group.officer or group.lone_officer, False
        ctx.record(line := f"{heading}: {group_summary(group, ctx.campaign)} in {group.section}")
        return Reply.of("", line + ".", data=group.model_dump())


def _arms(campaign: Campaign) -> list[Choice]:
    return [Choice(arms.name, key) for key, arms in campaign.scenario.arsenal.arms.items()]


class Peek(Command):
    """Look at the next card, privately (game master only)."""

    path = "gm peek"
    answers_privately = True
    section: UndrawnSection | None = Field(None, description="The section; else the next on the way")

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        campaign = ctx.campaign
        section = campaign.board.parse(self.section) if self.section else next_section(campaign)
        if section is None:
            raise Refusal("Every section has had its card.")
        card = rulings.next_card(ctx.game, section)
        return Reply.of(
            f"{card}: {campaign.scenario.entry(card).title}",
            f"That is what {bold(campaign.board.label(section))} gives, if its card is the next turned.",
            data={"card": card.code, "section": section},
            private=True,
        )


class Plant(Command):
    """Choose in secret the card that a section will give (game master only)."""

    path = "gm plant"
    answers_privately = True
    section: UndrawnSection = Field(description="A section that has had no card")
    card: AnyCard = Field(description="Like QS")

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        section, card = ctx.campaign.board.parse(self.section), parse_card(self.card)
        rulings.plant(ctx.game, section, card)
        ctx.record("The game master planted a card")
        line = f"{ctx.campaign.board.label(section)} will give {card}: {ctx.scenario.entry(card).title}."
        return Reply.of("Planted", line, data={"card": card.code, "section": section}, private=True)


class Place(Command):
    """Put an enemy group in any section (game master only)."""

    path = "gm place"
    section: AnySection = Field(description="Where")
    arms: Annotated[str, Suggest(_arms)] = Field("smgs", description="Its vehicle, gun or small arms")
    figures: int | None = Field(None, ge=1, le=MOST_FIGURES, description="Its men; else a crew, or 7")
    quality: Quality = Field("seasoned", description="Its quality")
    posture: Posture = Field("defensive", description="Its readiness")

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        campaign, known = ctx.campaign, ctx.scenario.arsenal.arms
        section = campaign.board.parse(self.section)
        named = (key for key, arms in known.items() if folded(self.arms) in (folded(key), folded(arms.name)))
        if not (key := next(named, None) or find_vehicle(ctx.scenario, self.arms)):
            raise Refusal(f"There are no arms called {quoted(self.arms)}. Choose from {', '.join(known)}.")
        arms = known[key]
        if arms.armoured and self.figures not in (None, 1):
            raise Refusal(f"{arms.name} is one vehicle, and has no figures to set.")
        name, figures = arms.name, 1 if arms.armoured else arms.crew or 7
        if key == "sniper_rifle":
            name, figures = "Sniper", 1
        elif arms.kind == "small_arms":
            name = "Infantry"
        enemy = Enemy(
            name=name, arms=key, figures=self.figures or figures, quality=self.quality, posture=self.posture
        )
        group = ctx.game.deploy(enemy, section)
        ctx.record(f"The game master placed {called(group)} in {section}")
        reply = Reply.of("", voice_of(campaign).scene_enemy(group), data=group.model_dump())
        return with_controls(reply, campaign)


class PlaceHazard(Command):
    """Put rubble, fire or smoke in a section, or take it away (game master only)."""

    path = "gm hazard"
    section: AnySection = Field(description="Where. If it has had no card, this stands for it")
    kind: Literal["rubble", "fire", "smoke", "none"] = Field(description="What")

    async def run(self, ctx: Context) -> Reply:
        require_game_master(ctx)
        campaign = ctx.campaign
        section = campaign.board.parse(self.section)
        hazard = None if self.kind == "none" else self.kind
        rulings.set_hazard(ctx.game, section, hazard)
        ctx.record(title := f"{(hazard or 'no hazard').capitalize()} in {campaign.board.label(section)}")
        lines = ["It is rolled for at each turn's end, while men on foot are in it."] if hazard else []
        if hazard == "smoke":
            lines = describe_smoke(campaign, Smoke(section, campaign.sections[section].suit))
        return with_controls(Reply.of(title, *lines, data={"section": section, "hazard": hazard}), campaign)
