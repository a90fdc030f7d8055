"""/help, /rules and the command reference."""

import inspect
from typing import Annotated

from pydantic import Field

from bot.app.command import COMMANDS, Command, Search, Suggest, options_of
from bot.app.context import Context
from bot.present import rules
from bot.present.markup import bold, code, fine_print
from bot.present.reply import Button, Choice, Reply
from bot.storage.database import Database
from encounters.core.errors import Refusal, quoted
from encounters.core.words import listed
from encounters.scenario.loading import shipped
from encounters.scenario.model import Scenario
from encounters.toolbox.topics.library import library

GROUPS = {
    "play": "Begin here: choose a game, or see the one in play",
    "encounter": "Cards and the enemies they bring",
    "unit": "Your roster, and where it moves",
    "losses": "The men lost, on either side",
    "oracle": "Yes or no, at stated odds",
    "order": "Orders in an online game",
    "turn": "Ending the turn",
    "map": "The staff map",
    "board": "Your link to the board in a browser",
    "scene": "The choices that an 8 brings",
    "road": "The halts of a campaign, and its platoon",
    "weather": "The season, the sky and the ground",
    "underground": "The sewers",
    "building": "Shelling a building",
    "aid": "Referee aids for other rule sets",
    "aid fistful": "Fistful of T-34s",
    "aid berlin": "Operation Overlord: Berlin 1945",
    "aid squad": "Operation Squad",
    "aid tide": "Tide of Iron",
    "rules": "Look up a rule",
    "roll": "Roll any dice",
    "table": "Your own random tables",
    "gm": "An optional human game master",
    "challenge": "One battle a week, with scores",
    "scenario": "The battles, and setting up your own",
    "campaign": "This channel's game: settings, undo and the journal",
    "privacy": "What is stored about you, and erasing it",
    "help": "How to play",
}
_BY_USE = {
    "In any game": "/play /turn /map /board /scene /road /campaign",
    "Online": "/order /challenge",
    "At a table": "/encounter /unit /losses /weather /underground /building /gm",
    "With no game": "/roll /oracle /table /aid /rules /scenario /privacy",
}


def commands_under(topic: str = "") -> list[type[Command]]:
    """The commands that players can type, in the order of their groups."""
    found = [c for path, c in COMMANDS.items() if c.listed and f"{path} ".startswith(f"{topic} ".lstrip())]
    return sorted(found, key=lambda command: list(GROUPS).index(command.path.split()[0]))


def _topics(_: object) -> list[Choice]:
    return [Choice(topic, topic) for topic in dict.fromkeys([*GROUPS, *(c.path for c in commands_under())])]


def _details(command: type[Command]) -> str:
    return " ".join((inspect.getdoc(command) or "").split())


class Help(Command):
    """Learn how to play, or what a command does."""

    path = "help"
    answers_privately = True
    topic: Annotated[str, Suggest(_topics)] | None = Field(None, description="A command, or a group of them")

    async def run(self, ctx: Context) -> Reply:
        if self.topic is None:
            return _overview(shipped() if ctx.damaged else ctx.scenario)
        topic = self.topic.lower().removeprefix("/")
        commands = commands_under(topic) if topic else []
        if not commands:
            raise Refusal(f"There is no help on {quoted(self.topic)}. Try {listed(GROUPS, 'or')}.")
        if len(commands) > 1:
            return Reply.of(
                f"/{topic}", *(f"{code('/' + c.path)} {c.summary()}" for c in commands), private=True
            )
        options = options_of(commands[0]).values()
        lines = [f"{code(o.name)} {o.help}" + (f": {o.expects}" if o.choices else "") for o in options]
        return Reply.of(f"/{commands[0].path}", _details(commands[0]), *lines, private=True)


def _overview(scenario: Scenario) -> Reply:
    return Reply.of(
        f"Umpire · {scenario.setting}",
        f"I am the game master: I turn the cards and run the enemy. {bold('Play')} starts a game, or shows "
        "what to do next in this channel's. Online, give your units orders and press "
        f"{bold('Ready')}. At a table, tap where your {scenario.sides.players.name} went, then "
        f"{bold('End turn')}.",
        f"\nThe buttons are enough to play. If you would rather type, {code('/help topic:')} explains these:",
        *(fine_print(f"{bold(use)} {commands}") for use, commands in _BY_USE.items()),
        f"To roll your own dice, add {code('dice:6 3 4')}.",
        buttons=[Button("Play", "/play", "always", "primary"), Button("Rules", "/rules", "always")],
        private=True,
    )


def reference() -> str:
    """The text of docs/commands.md."""
    lines = ["# Commands", "", "Generated from the commands: `umpire reference > docs/commands.md`."]
    for command in commands_under():
        lines += ["", f"## /{command.path}", "", _details(command)]
        if options := options_of(command).values():
            lines += ["", "| option | meaning | takes |", "| --- | --- | --- |"]
            lines += [
                f"| `{o.name}`{' (required)' if o.required else ''} | {o.help} | {o.expects} |"
                for o in options
            ]
    return "\n".join(lines)


async def _rule_topics(_db: Database, _channel: str, typed: str) -> list[Choice]:
    return [rules.choice(library(), key) for key in library().suggest(typed)]


class Rules(Command):
    """Look up a card, a table or a rule, with its source.

    Part of a name will do, in any order. With no topic it gives an index. It needs no campaign.
    """

    path = "rules"
    answers_privately = True
    topic: Annotated[str, Search(_rule_topics)] | None = Field(
        None, description="A card, table or rule: QS, readiness, molotov"
    )
    share: bool = Field(False, description="Show it to the whole channel")

    async def run(self, ctx: Context) -> Reply:
        if self.topic is None:
            reply = rules.index(library())
        else:
            keys = library().find(self.topic)
            reply = rules.several(library(), keys) if keys[1:] else rules.topic(library(), keys[0])
        reply.private = reply.replaces = not self.share
        return reply
