"""/play: choosing a game, or seeing what to do next in the one that is in play."""

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context
from bot.app.new_game import require_may_replace
from bot.app.options import Confirm
from bot.commands.challenge import weekly_settings
from bot.commands.enemy import why_no_seat
from bot.commands.lobby import still_open
from bot.commands.players import awaited_names
from bot.commands.scenario import own_menu
from bot.present.cards import loose_draws
from bot.present.choices import JOIN, MAP
from bot.present.controls import with_controls
from bot.present.data import status_data
from bot.present.lobby import MISSIONS
from bot.present.markup import about_sheet, bold, button_label
from bot.present.online.crew import ORDERS
from bot.present.record import RECORD, record_reply
from bot.present.reply import Button, Choice, Menu, Reply
from bot.present.status import heading
from bot.storage import campaigns, lobbies, own_scenarios, victories
from encounters.battle.crew import units_of
from encounters.battle.objectives import goal_of
from encounters.core.errors import Refusal
from encounters.core.words import listed
from encounters.scenario.loading import DISTRICT, FEATURED, FIRST, shipped, shipped_ids
from encounters.scenario.model import DEFAULT


def _ways() -> dict[str, tuple[str, str]]:
    """The ways to play, by their commands. Each has a label and a short description."""
    return {
        f"/campaign start scenario:{FIRST}": ("A short first game", "learn as you play, in about five turns"),
        f"/lobby open scenario:{FEATURED}": (
            f"{shipped(FEATURED).name} online",
            "the full game, for one to seven players",
        ),
        "/door district": (shipped(DISTRICT).name, "another district and mission every time"),
        "/campaign start commander:any": (
            "A table with miniatures",
            "the short assault, fought with your own rules",
        ),
        "/door challenge": ("This week's challenge", "the same battle for everyone, with scores"),
        "/door cards": ("Just cards and weather", "for a game under any rules"),
    }


class Play(Command):
    """Choose a game, or see the one in this channel and what you can do now."""

    path = "play"
    answers_privately = True

    async def run(self, ctx: Context) -> Reply:
        reply = _this_game(ctx) if not ctx.damaged and ctx.has_game else await _choices(ctx)
        if lobby := await still_open(ctx, await ctx.db.read(lobbies.load, ctx.channel)):
            reply.panels[0].text += f"\n\n{bold(lobby.seats[lobby.host].name)} has a lobby open here."
            line = f"/lobby open scenario:{lobby.scenario}"
            others = [button for button in reply.buttons if button.line != line]
            reply.buttons = [Button("Go to the lobby", line, "always", "primary"), *others]
        return reply


class Choices(Command):
    """Choose a game, even though one is in play."""

    path = "door games"
    listed = False

    async def run(self, ctx: Context) -> Reply:
        return await _choices(ctx)


class District(Command):
    """Offer a new district in either mode."""

    path = "door district"
    listed = False

    async def run(self, ctx: Context) -> Reply:
        scenario, at_table = shipped(DISTRICT), f"/campaign start scenario:{DISTRICT} mode:tabletop"
        online = f"/lobby open scenario:{DISTRICT}"
        missions = [Choice(MISSIONS[kind], kind) for kind in scenario.missions]
        return Reply.of(
            scenario.name,
            scenario.summary,
            "At a table it needs 6 feet by 4, and comes with a plan for laying it out.",
            buttons=[
                Button("Online", online, "always", "primary"),
                Button("At a table", at_table, "always"),
            ],
            menus=[
                Menu("Choose a mission online", f"{online} mission:", missions, "always"),
                Menu("Choose a mission at a table", f"{at_table} mission:", missions, "always"),
            ],
            private=True,
        )


class Challenge(Command):
    """Explain the challenge, so that no stray tap spends the week's ranked attempt."""

    path = "door challenge"
    listed = False

    async def run(self, ctx: Context) -> Reply:
        scenario, settings = shipped(FEATURED), weekly_settings(ctx.week)
        commander = scenario.commanders[settings.commander or ""]
        platoon = scenario.platoons[settings.platoon or ""]
        return Reply.of(
            f"Challenge {ctx.week}",
            f"{bold(platoon.name)} against {bold(commander.name)}.",
            "Everyone faces the same battle until Monday 00:00 UTC. Your first attempt is ranked, even if "
            "you abandon it; later ones are practice. No turn can be undone, and Advice ends with the first.",
            buttons=[
                Button("Start the challenge", "/challenge start", "always", "primary"),
                Button("Scores", "/challenge scores", "always"),
            ],
            private=True,
        )


class Record(Command):
    """Show which commanders have been beaten here, and which to try next."""

    path = "door record"
    listed = False
    clear: bool = Field(False, description="Delete the record")
    confirm: Confirm = False

    async def run(self, ctx: Context) -> Reply:
        caller = ctx.caller
        may_clear = caller.manages if caller.guild else not ctx.head or ctx.is_host
        if not self.clear:
            return record_reply(await ctx.db.read(victories.listing, ctx.channel, caller.place), may_clear)
        if not may_clear:
            raise Refusal(f"Only {'a manager' if caller.guild else 'the host'} can clear the record.")
        if not self.confirm:
            clear = Button("Clear it", "/door record clear:true confirm:true", "always", "danger")
            return Reply.of(
                "Clear the record?", "It will be gone for good.", buttons=[clear, RECORD], private=True
            )
        ctx.write(victories.forget, caller.place)
        return record_reply([], may_clear)


class Cards(Command):
    """Offer the cards and the weather, with no roster to move."""

    path = "door cards"
    listed = False

    async def run(self, ctx: Context) -> Reply:
        if ctx.has_game and ctx.campaign.online:
            raise Refusal("An online game is using this channel's cards. Draw yours in a thread or a DM.")
        if ctx.head and ctx.campaign.over:
            # A finished game refuses every draw, so it is put away as it would be for a new game.
            require_may_replace(ctx, "start over")
            ctx.begin_loose()
            ctx.record("Shuffled the decks for loose cards", undoable=False, loose=True)
        return Reply.of(
            "Just cards and weather",
            "Draw a card when your troops enter a new part of the table: Hearts on the outskirts, then "
            "Diamonds, Clubs and Spades as they near the objective. Roll the weather once a turn.",
            buttons=[*loose_draws("always"), Button("Roll the weather", "/weather roll", "always")],
            private=True,
        )


async def _choices(ctx: Context) -> Reply:
    ways, own = _ways(), await ctx.db.read(own_scenarios.listing, ctx.channel)
    reply = Reply.of(
        "What will you play?",
        *(f"{button_label(label, line)}: {about}." for line, (label, about) in ways.items()),
        buttons=[
            Button(label, line, "always", "secondary" if place else "primary")
            for place, (line, (label, _)) in enumerate(ways.items())
        ],
        menus=[*own_menu(own), *_other_battles(own)],
        private=True,
    )
    if await ctx.db.read(victories.listing, ctx.channel, ctx.caller.place):
        reply.buttons.append(RECORD)
    if ctx.damaged:
        reply.notes.append(campaigns.DAMAGED)
    elif ctx.has_game:
        reply.notes.append("A game is in play here. Only its host can replace it, and is asked first.")
    elif ctx.head and ctx.campaign.over:
        reply.buttons.append(Button("Last game's report", "/campaign report"))
    return reply


def _other_battles(own: dict[str, own_scenarios.Listed]) -> list[Menu]:
    """A menu for each mode, of the battles that have no button in that mode."""

    def battles(mode: str, *with_buttons: str) -> list[Choice]:
        others = [shipped(key) for key in shipped_ids() if key not in (*with_buttons, *own)]
        return [Choice(s.name, s.id, s.summary) for s in others if mode in s.modes]

    online = battles("online", FIRST, FEATURED, DISTRICT)
    online += [Choice(s.name, s.id) for s in own.values() if "online" in s.modes]
    at_a_table = "/campaign start mode:tabletop commander:any scenario:"
    for_a_table = battles("tabletop", DEFAULT, DISTRICT)
    return [
        Menu("Another battle online", "/lobby open scenario:", online, "always", is_minor=True),
        Menu("Another battle at a table", at_a_table, for_a_table, "always", is_minor=True),
    ]


def _next_step(ctx: Context, has_units: bool) -> str:
    campaign = ctx.campaign
    if ctx.opposes:
        return f"You command the enemy. {bold('Orders')} shows the plays that you can choose from."
    if campaign.online and not has_units:
        return f"Press {bold('Join')} to take a share of the units."
    if campaign.halted:
        return "The platoon is at a halt. Choose what it does there, and march on."
    if not campaign.online:
        return f"Tap where your units went, then {bold('End turn')}."
    if ctx.caller.id in campaign.seats.ready:
        return about_sheet(f"You are ready. {bold('Orders')} still changes your plan.")
    return about_sheet(f"Give your {bold('Orders')}, then press {bold('Ready')}.")


def _this_game(ctx: Context) -> Reply:
    campaign = ctx.campaign
    mine = listed(unit.name for unit in units_of(campaign, ctx.caller.id))
    is_shared = campaign.online and campaign.seats.players.keys() != {ctx.caller.id}
    waiting = listed(awaited_names(campaign)) if is_shared else ""
    reply = Reply.of(
        heading(campaign),
        f"Objective: {campaign.board.label(goal_of(campaign))}",
        waiting and f"Waiting for {waiting}.",
        mine and f"Your units: {mine}.",
        _next_step(ctx, bool(mine)),
        buttons=[Button("Another game", "/door games", "always")],
        private=True,
        data=status_data(campaign, ctx.actions),
    )
    if campaign.online and not mine:
        reply.buttons += [ORDERS if ctx.opposes else JOIN, MAP]
        if not why_no_seat(ctx):
            reply.buttons.append(Button("Command the enemy", "/campaign join side:enemy"))
    else:
        with_controls(reply, campaign)
    # "Another game" was added first so that the controls left room for it, but it belongs at the end.
    reply.buttons.append(reply.buttons.pop(0))
    return reply
