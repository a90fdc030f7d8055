"""Gathering players for an online game: the lobby and the rematch. Only buttons and menus run these."""

import secrets
from contextlib import suppress
from dataclasses import replace

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context, fresh_seed
from bot.app.new_game import (
    DAY,
    arrivals,
    ask_to_start_over,
    open_game,
    require_may_replace,
    seat_players,
    unit_names,
)
from bot.app.options import Confirm
from bot.commands.scenario import scenario_here
from bot.lobby import Lobby, Seat
from bot.present.lobby import PACES, force_of, has_commander, lobby_reply, most_seats
from bot.present.markup import bold, code, person
from bot.present.reply import Reply
from bot.storage import lobbies, own_scenarios
from encounters.core.errors import Refusal, quoted
from encounters.core.words import listed
from encounters.scenario.battle import Difficulty
from encounters.scenario.commanders import ANY_COMMANDER, HIGHEST_GRADE, NO_COMMANDER
from encounters.scenario.objectives import Mission
from encounters.setup import new_state, usual_settings
from encounters.state.settings import Settings


class Open(Command):
    """Open a lobby, or show the one that somebody else has open here."""

    path = "lobby open"
    listed = False
    scenario: str = Field(description="The battle to fight")
    mission: Mission | None = Field(None, description="In a district: the mission")

    async def run(self, ctx: Context) -> Reply:
        scenario, caller = await scenario_here(ctx, self.scenario), ctx.caller
        if "online" not in scenario.modes:
            raise Refusal(f"{scenario.name} is played only at a table.")
        if self.mission and self.mission not in scenario.missions:
            raise Refusal(f"{scenario.name} has no mission to choose.")
        stored = await ctx.db.read(lobbies.load, ctx.channel)
        before = await still_open(ctx, stored)
        if before and not _leads(ctx, before):
            reply = lobby_reply(before, caller.id, leads=False)
            if before.scenario != scenario.id:
                reply.notes.append("This lobby was already open here. /campaign start begins any other game.")
            return reply
        if before and before.scenario == scenario.id:
            if self.mission in (None, before.mission):
                return lobby_reply(before, caller.id)
            lobby = before.model_copy(update={"mission": self.mission})
        else:
            require_may_replace(ctx, "start another game")
            usual = usual_settings(scenario).model_dump(
                include={"difficulty", "commander", "grade", "platoon"}
            )
            lobby = Lobby(
                token=secrets.token_hex(4),
                opened_at=ctx.timing.now,
                scenario=scenario.id,
                seats={caller.id: Seat(name=caller.name)},
                mission=self.mission,
                **usual,
            )
            if scenario.id in await ctx.db.read(own_scenarios.listing, ctx.channel):
                lobby.own, lobby.digest = scenario, scenario.digest
        ctx.write(lobbies.change, ctx.channel, stored, lobby)
        return lobby_reply(lobby)


async def still_open(ctx: Context, lobby: Lobby | None) -> Lobby | None:
    """The lobby, unless it is for one of the channel's own scenarios that was changed or deleted."""
    if not (lobby and lobby.digest):
        return lobby
    with suppress(Refusal):
        if (scenario := await scenario_here(ctx, lobby.scenario)).digest == lobby.digest:
            return lobby.model_copy(update={"own": scenario})
    return None


def _leads(ctx: Context, lobby: Lobby) -> bool:
    """Whether the caller controls the lobby. After a day anyone does, in case its host has gone."""
    return ctx.caller.manages or ctx.caller.id == lobby.host or ctx.timing.now > lobby.opened_at + DAY


class _InLobby(Command):
    listed = False
    lobby: str = Field(description="Which lobby is meant")

    async def run(self, ctx: Context) -> Reply:
        before = await still_open(ctx, await ctx.db.read(lobbies.load, ctx.channel))
        if before is None or before.token != self.lobby:
            raise Refusal("That lobby has closed, so nothing was changed. /play shows what is on here.")
        return self.act(ctx, before)

    def act(self, ctx: Context, lobby: Lobby) -> Reply:
        raise NotImplementedError


def _require_lead(ctx: Context, lobby: Lobby, deed: str) -> None:
    if not _leads(ctx, lobby):
        host = lobby.seats[lobby.host].name
        raise Refusal(f"Only {host}, or a manager of this channel, can {deed} until the lobby is a day old.")


def _changed(ctx: Context, before: Lobby, **changes: object) -> Reply:
    lobby = before.model_copy(update=changes)
    ctx.write(lobbies.change, ctx.channel, before, lobby)
    reply = lobby_reply(lobby) if lobby.seats else Reply.of("Lobby closed", f"{code('/play')} opens another.")
    return replace(reply, replaces=True)


class Join(_InLobby):
    """Take a seat, with these roles in the place of any picked before."""

    path = "lobby join"
    units: str | None = Field(None, description="The units you take, with commas")
    enemy: bool = Field(False, description="Take the enemy commander's seat")

    def act(self, ctx: Context, lobby: Lobby) -> Reply:
        caller, force = ctx.caller, force_of(lobby)
        if self.enemy:
            if not has_commander(lobby) or lobby.commander == NO_COMMANDER:
                raise Refusal("This battle has no enemy commander.")
            if lobby.enemy:
                raise Refusal(f"{lobby.seats[lobby.enemy].name} already commands the enemy.")
            return _changed(ctx, lobby, seats=lobby.seats | {caller.id: Seat(name=caller.name, enemy=True)})
        if caller.id in lobby.seats and caller.id != lobby.enemy and not self.units:
            raise Refusal("You already have a seat. Pick your roles, or leave them to be shared out.")
        others = [seat for player, seat in lobby.seats.items() if player not in (caller.id, lobby.enemy)]
        if len(others) >= (most := most_seats(lobby)):
            raise Refusal(f"The lobby is full: {most} players is the most.")
        seat = lobby.seats.get(caller.id) or Seat(name=caller.name)
        picked = self.units.split(",") if self.units else seat.units
        for unit in picked:
            if unit not in force:
                raise Refusal(f"There is no role {quoted(unit)}. Pick from {listed(force, 'or')}.")
            if holder := next((other for other in others if unit in other.units), None):
                raise Refusal(f"{holder.name} has taken {force[unit].name}. Pick from the free roles.")
        return _changed(ctx, lobby, seats=lobby.seats | {caller.id: Seat(name=caller.name, units=picked)})


class Leave(_InLobby):
    """Give up a seat. The next to have come becomes the host."""

    path = "lobby leave"

    def act(self, ctx: Context, lobby: Lobby) -> Reply:
        if ctx.caller.id not in lobby.seats:
            raise Refusal("You have not joined this lobby.")
        return _changed(ctx, lobby, seats={key: s for key, s in lobby.seats.items() if key != ctx.caller.id})


class Set(_InLobby):
    """Choose the commander, the platoon, the difficulty or the pace (host only)."""

    path = "lobby set"
    difficulty: Difficulty | None = Field(None, description="The garrison, the guns and the clock")
    pace: str | None = Field(None, description="The time for each turn")
    commander: str | None = Field(None, description="The enemy commander, or any")
    grade: int | None = Field(None, ge=1, le=HIGHEST_GRADE, description="His grade")
    platoon: str | None = Field(None, description="The attackers' force")

    def act(self, ctx: Context, lobby: Lobby) -> Reply:
        changes = self.model_dump(exclude={"lobby"}, exclude_none=True)
        # The platoon is the attackers' choice, even when the host is on the other side.
        if self.platoon and ctx.caller.id == lobby.enemy:
            raise Refusal("You command the enemy, so the attackers choose their own platoon.")
        if not (changes.keys() == {"platoon"} and lobby.host == lobby.enemy and ctx.caller.id in lobby.seats):
            _require_lead(ctx, lobby, "choose the settings")
        if changes.keys() & {"commander", "grade", "platoon"} and not has_commander(lobby):
            raise Refusal("This battle has no commander or platoon to choose.")
        on_offer = {
            "commander": [*lobby.battle.commanders, ANY_COMMANDER],
            "platoon": [*lobby.battle.platoons],
        }
        for name, known in on_offer.items():
            if name in changes and changes[name] not in known:
                raise Refusal(f"There is no {name} {quoted(changes[name])}. Pick {listed(known, 'or')}.")
        if self.pace and self.pace not in PACES:
            raise Refusal(f"A lobby's pace is {listed(PACES, 'or')}. /campaign settings takes any other.")
        return _changed(ctx, lobby, **changes)


class Start(_InLobby):
    """Begin the game that the lobby has arranged (host only)."""

    path = "lobby start"
    confirm: Confirm = False

    def act(self, ctx: Context, lobby: Lobby) -> Reply:
        _require_lead(ctx, lobby, "start the game")
        if list(lobby.seats) == [lobby.enemy]:
            raise Refusal("Nobody has joined the attack yet. Wait for a friend, or pick roles yourself.")
        if question := ask_to_start_over(ctx, self, self.confirm):
            return question
        chosen = lobby.model_dump(include=set(Settings.model_fields), exclude_none=True)
        settings = Settings(**dict(usual_settings(lobby.battle)) | chosen | {"mode": "online"})
        host = ctx.caller.id if ctx.caller.id in lobby.seats else lobby.host
        state = new_state(fresh_seed(), settings, host, lobby.battle)
        campaign = state.campaign
        holders = {unit: player for player, seat in lobby.seats.items() for unit in seat.units}
        players = {player: seat.name for player, seat in lobby.seats.items()}
        seat_players(campaign, players, holders, lobby.enemy)
        ctx.write(lobbies.change, ctx.channel, lobby, None)
        # The lobby has offered the platoons already.
        reply = open_game(ctx, state, arrivals(campaign), offer_platoons=False)
        if len(players) > 1:
            crew = [f"{bold(person(p, name))}: {unit_names(campaign, p)}" for p, name in players.items()]
            reply.panels[0].text += "\n\n" + "\n".join(crew)
        return reply


class Rematch(Command):
    """Play again with the same scenario and settings and a new seed, and with the same players and roles."""

    path = "rematch"
    listed = False
    alone: bool = Field(False, description="Seat nobody but you")
    commander: str | None = Field(None, description="Another enemy commander", max_length=32)
    grade: int | None = Field(None, ge=1, le=HIGHEST_GRADE, description="Another grade")
    confirm: Confirm = False

    async def run(self, ctx: Context) -> Reply:
        last, caller = ctx.campaign, ctx.caller
        if not (self.alone or (last.online and last.over)):
            raise Refusal("A rematch follows a finished online game. /play shows what is on here.")
        if not (self.alone or ctx.is_player):
            raise Refusal("Only those who played can call a rematch.")
        if question := ask_to_start_over(ctx, self, self.confirm):
            return question
        # A finished game at depth 0 was imported. Its file could name anyone, so its players are not seated.
        together = not self.alone and ctx.head and ctx.head.depth and last.seats.players
        players = dict(last.seats.players) if together else {caller.id: caller.name}
        changes = self.model_dump(include={"commander", "grade"}, exclude_none=True)
        settings = last.settings.model_copy(update=changes, deep=True)
        state = new_state(fresh_seed(), settings, caller.id, last.whole)
        enemy = last.seats.enemy if len(players) > 1 and state.campaign.command else None
        seat_players(state.campaign, players, {unit.id: unit.player for unit in last.units}, enemy)
        return open_game(ctx, state, [] if self.alone else arrivals(state.campaign))
