"""What a command works on: one channel's campaign, and the changes to store when it succeeds."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Concatenate, ParamSpec

from bot.app import ranking, turn_clock
from bot.present.dice import SEED_HASH
from bot.present.markup import aside, person
from bot.present.reply import Reply
from bot.storage import campaigns, challenges, journal, kept_games, quota, tables
from bot.storage.campaigns import Head
from bot.storage.database import Database, Write
from bot.storage.journal import Event
from bot.storage.outbox import Clock
from encounters.core.dice import Dice, Stream
from encounters.core.errors import Refusal
from encounters.game import Game
from encounters.scenario.loading import shipped
from encounters.scenario.model import Scenario
from encounters.setup import new_state
from encounters.state.model import Campaign, State, Unranked
from encounters.toolbox.random_tables.model import Shelf, Shelved

P = ParamSpec("P")


@dataclass(frozen=True)
class Caller:
    """Who is asking, and where."""

    channel: str
    id: str
    name: str
    manages: bool = False
    """Whether the caller may manage the channel, and so counts as a host."""
    guild: str | None = None
    can_post: bool = False
    """Whether the bot can post here without being given a command."""
    remedy: str = ""
    """What the players can do if the bot cannot post."""
    relayed: bool = False
    """Whether the caller is in a browser beside a Discord channel, which must be told of their actions."""

    @property
    def named(self) -> str:
        """The name, for a line in the journal or a reply."""
        return person(self.id, self.name)

    @property
    def place(self) -> str:
        """The server, private channel or terminal within which players may see each other's names."""
        return self.guild or ("terminal" if self.channel.startswith("terminal:") else self.channel)


@dataclass(frozen=True)
class Site:
    """Where the board is served to browsers."""

    url: str
    """The address that players reach, ending in a slash."""
    link_seconds: int
    invites: bool = False
    """Whether the host can invite people who have no account anywhere."""


@dataclass(frozen=True)
class Action:
    """What a command has recorded for the journal."""

    line: str
    events: Sequence[Event]
    undoable: bool
    """Whether it changed the state, and so stores a snapshot."""


def fresh_seed() -> str:
    return secrets.token_hex(16)


class Context:
    def __init__(
        self,
        db: Database,
        caller: Caller,
        stored: tuple[Head, bytes] | None,
        own_dice: Sequence[int] = (),
        in_use: tables.InUse | None = None,
        unpack: Callable[[Head, bytes], State] = campaigns.unpack,
        timing: turn_clock.Timing | None = None,
    ) -> None:
        self.db, self.caller, self.channel = db, caller, caller.channel
        self.head = stored[0] if stored else None
        self._snapshot = stored[1] if stored else None
        self.timing = timing or turn_clock.Timing()
        self.shelf = Shelf(uses=in_use.uses if in_use else {})
        self._own_dice, self._unpack = own_dice, unpack
        self.site: Site | None = None

        # These record what the command has read and changed. `after_command.finish` acts on them.
        self.opened: Game | None = None
        self.found_damaged = False
        self.loose_dice: Dice | None = None
        self.random_tables: dict[str, tables.Stored] = {}
        self.action: Action | None = None
        self.writes: list[Write] = []
        self.notes: list[str] = []
        self.posts: list[Reply] = []
        self.paused = self._clock_restarted = self._board_in_use = False

        self.shelve(in_use.tables if in_use else {})

    def shelve(self, stored: dict[str, tables.Stored]) -> None:
        """Let the rules use these random tables. Draws from their decks are stored with the command."""
        self.random_tables |= stored
        self.shelf.tables |= {key: Shelved(table.unpack, table.drawn) for key, table in stored.items()}

    @property
    def existing(self) -> Campaign | None:
        """The channel's campaign, if it has one. Unlike `campaign`, this never starts one."""
        return self.campaign if self.head else None

    @property
    def damaged(self) -> bool:
        try:
            _ = self.existing
        except campaigns.Damaged:
            self.found_damaged = True
            return True
        return False

    @property
    def game(self) -> Game:
        """The game, started with the defaults if the channel has none."""
        if self.opened:
            return self.opened
        if self.head and self._snapshot is not None:
            self.opened = Game(self._unpack(self.head, self._snapshot), self._own_dice, self.shelf)
            self._board_in_use = bool(self.campaign.sections)
            if self.campaign.record.week and self.campaign.record.week < self.week:
                ranking.close_week(self.opened.state)
            if self._own_dice and not self.campaign.over:
                self.require_no_challenge("typed dice")
            return self.opened
        game = self.begin_loose()
        self.notes += [
            "Started a new campaign with the default settings.",
            aside(f"{SEED_HASH} {game.fingerprint}"),
        ]
        return game

    @property
    def campaign(self) -> Campaign:
        return self.game.campaign

    @property
    def scenario(self) -> Scenario:
        """The campaign's scenario, or the default one if the channel has no campaign."""
        return self.campaign.scenario if self.head else shipped()

    @property
    def playing(self) -> bool:
        return self.head is not None and not self.campaign.over

    @property
    def has_game(self) -> bool:
        """Whether a real game is in play. A `loose` campaign only holds one-off cards and rolls."""
        return self.playing and not self.campaign.loose

    @property
    def looks_on(self) -> bool:
        return self.has_game and not self.is_player

    def free_dice(self, *, private: bool = False) -> Stream:
        """Dice for rolls outside the rules. They use the seed of the campaign in play, or a fresh one."""
        if self.looks_on:
            return self.game.dice.stream(journal.ONLOOKERS)
        if self.playing:
            # With a single stream, undoing a private roll would reveal the next public one.
            return self.game.dice.stream("private" if private else "free")
        self.loose_dice = Dice(fresh_seed(), {}, self._own_dice)
        return self.loose_dice.stream("free")

    def record_roll(self, line: str) -> None:
        """Record a roll of `free_dice` if it used the campaign's seed, whose counters must be stored."""
        if self.playing and self.game.dice.rolls:
            self.record(line, undoable=not self.looks_on, loose=True)
            if self.looks_on:
                self.amend()

    @property
    def actions(self) -> int:
        """The journal's length, including the action that this command has recorded."""
        return (self.head.actions if self.head else 0) + (self.action is not None)

    @property
    def week(self) -> str:
        return challenges.week_of(self.timing.now)

    def require_no_challenge(self, what: str) -> None:
        if self.campaign.record.week:
            raise Refusal(f"The weekly challenge is the same for everyone, so it allows no {what}.")

    @property
    def is_host(self) -> bool:
        if self.caller.manages:
            return True
        host = self.head.host if self.head and self.damaged else self.campaign.seats.host
        return host in (self.caller.id, campaigns.NOBODY)

    def require_host(self, deed: str) -> None:
        if not self.is_host:
            raise Refusal(f"Only the host can {deed}. Whoever manages this channel counts as one.")

    @property
    def is_player(self) -> bool:
        return self.caller.id in self.campaign.seats.players or self.is_host

    @property
    def opposes(self) -> bool:
        """Whether the caller sits in the enemy commander's seat."""
        return self.campaign.seats.enemy == self.caller.id

    def require_attacker(self, deed: str = "act for the attackers") -> None:
        if self.opposes:
            raise Refusal(f"You command the enemy, so you cannot {deed}. Orders opens your own sheet.")

    def require_player(self) -> None:
        """Refuse someone with no seat among an online game's attackers. At a table anyone may act."""
        self.require_attacker()
        # In a challenge even a host needs a seat, which counts as their attempt.
        seated = (
            self.caller.id in self.campaign.seats.players if self.campaign.record.week else self.is_player
        )
        if self.campaign.online and not seated:
            raise Refusal("You command no units yet. Press Join, or use /campaign join.")

    @property
    def unprompted(self) -> bool:
        return self.caller.id == campaigns.NOBODY

    @property
    def deadline(self) -> int | None:
        """When the turn in play is due, in Unix seconds, counting what the command has done so far."""
        clock = self.clock()
        return clock.deadline if clock else None

    def clock(self) -> Clock | None:
        if not self.head:
            return None
        resumes = self.action is not None and self.is_player
        timing = replace(self.timing, clock=None) if self._clock_restarted else self.timing
        clock = turn_clock.clock_after(timing, self.campaign, self.caller.can_post, resumes)
        return clock._replace(deadline=None) if clock and self.paused else clock

    def pause(self) -> None:
        """Stop the clock until a player's next action."""
        self.paused = True

    def restart_clock(self) -> None:
        """Give the turn in play its whole time again."""
        self._clock_restarted = True

    def post(self, reply: Reply) -> None:
        """Queue a message to the whole channel. It is stored with the action, and sent afterwards."""
        self.posts.append(reply)

    def unrank(self, why: Unranked) -> None:
        """Keep the game off the scores from now on, and say so."""
        campaign = self.campaign
        if campaign.record.unranked is None:
            campaign.record.unranked = why
            if campaign.online:
                self.notes.append(ranking.why_unranked(campaign))

    async def earlier(self, back: int) -> "Context":
        """A context for reading one of the channel's finished games. 1 is the latest; 0 gives `self`."""
        if not back:
            return self
        games = await self.db.read(kept_games.listing, self.channel)
        if 0 < len(games) < back:
            raise Refusal(f"This channel's finished games go back {len(games)}, and no further.")
        stored = await self.db.read(campaigns.load, games[back - 1].key) if games else None
        if not stored:
            raise Refusal("This channel has no previous game. One is kept when a finished game is replaced.")
        caller = replace(self.caller, channel=games[back - 1].key)
        return Context(self.db, caller, stored, timing=turn_clock.Timing(self.timing.now))

    def require_live(self) -> None:
        if self.game.was_over:
            raise Refusal(
                "This campaign is over. /campaign report tells its story; /campaign start begins another."
            )

    def require_tabletop(self) -> None:
        if self.campaign.online:
            raise Refusal("In an online game the cards, weather and fighting are mine to run. Use /order.")

    def write(
        self, change: Callable[Concatenate[Connection, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self.writes.append(lambda db: change(db, *args, **kwargs))

    def require_room(self, size: int) -> None:
        """Queue a quota check ahead of an upload's writes. One transaction holds both, to avoid a race."""
        self.write(quota.expire_imports, self.timing.now)
        self.write(quota.require_room, self.caller.id, self.caller.guild, size, self.db.upload_mb)

    def record(self, line: str, *events: Event, undoable: bool = True, loose: bool = False) -> None:
        """Record this command in the journal. Unless `loose`, it makes a loose campaign a real game."""
        if undoable:
            self.require_live()
        if not loose and (campaign := self.campaign).loose:
            campaign.loose = False
            # Whoever begins the game hosts it, unless another has drawn cards for its board.
            if not self._board_in_use:
                campaign.seats.host = self.caller.id
            if not undoable:
                self.amend()
        self.action = Action(line, events, undoable)

    def amend(self) -> None:
        """Overwrite the latest snapshot with the current state, without adding a step to undo."""
        assert self.head
        self.write(campaigns.amend, self.channel, self.head.depth, campaigns.pack(self.game.state))

    def begin(self, state: State, history: Sequence[journal.Row] = ()) -> Game:
        """Put a new campaign in the place of whatever the channel had."""
        if self.head and not self.damaged and self.campaign.over:
            self.write(kept_games.keep, self.channel, self.caller.guild, self.head)
            self.notes.append("The last game is kept: give previous:true to /campaign report or export.")
        elif self.actions and not self.damaged and self.campaign.loose:
            self.notes.append("The loose cards are back in their decks, and the weather begins afresh.")
        if self.head:
            self.delete()
        game_id, host, scenario = secrets.token_hex(4), state.campaign.seats.host, state.campaign.whole
        self.head = Head(game_id, actions=len(history), depth=0, action=0, host=host, scenario=scenario)
        self.write(campaigns.move_head, self.channel, self.caller.guild, self.head)
        self.write(campaigns.push, self.channel, self.head, campaigns.pack(state))
        self.write(journal.extend, self.channel, history)
        self.opened = Game(state, self._own_dice, self.shelf)
        return self.opened

    def begin_loose(self) -> Game:
        state = new_state(fresh_seed(), host=self.caller.id)
        state.campaign.loose = True
        return self.begin(state)

    def delete(self) -> None:
        self.write(campaigns.delete, self.channel)
        self.head = self._snapshot = self.opened = None
        self.timing = turn_clock.Timing(self.timing.now)

    def rewind(self, depth: int, action: int, snapshot: bytes) -> None:
        """Make an earlier snapshot the current one."""
        assert self.head
        self.head = replace(self.head, depth=depth, action=action)
        self._snapshot, self.opened = snapshot, None
