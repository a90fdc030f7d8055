"""Choosing, announcing and making the commander's plays."""

from encounters.battle.commander.sites import Sites
from encounters.battle.events import CommanderPlayed, Moved, Turn, Who
from encounters.battle.objectives import main_goal, turn_here
from encounters.core.dice import Dice
from encounters.game import Game
from encounters.scenario.battle import Post
from encounters.scenario.commanders import ANY_COMMANDER, GROUP_SITES, NO_COMMANDER, Play
from encounters.scenario.scenes import Enemy
from encounters.scenario.siege import MOST_SIEGE_GROUPS
from encounters.state.command import COUNTER_ATTACK, LAST_STAND, Command, Planned
from encounters.state.forces import MEN_PER_STAND, Group
from encounters.state.model import Campaign

LAST_STAND_WITHIN = 3
LAST_ASSAULT_TURNS = 2
SITES_A_PLAY = 2
SPOTTERS_SALVOS = 3
STRONGEST_SQUAD = 20


def take_command(game: Game) -> None:
    """Appoint the commander of a board that has just been laid."""
    campaign, scenario = game.campaign, game.campaign.scenario
    key = campaign.settings.commander
    if key == ANY_COMMANDER or (key is None and campaign.settings.mode in scenario.commanded):
        dice = Dice(f"{game.secrets.seed}\ntable {campaign.table}", {}).secret("commander")
        key = dice.pick("commander", list(scenario.commanders))
    campaign.command = Command(commander=key) if key and key != NO_COMMANDER else None
    game.secrets.chosen = None


def play_of(campaign: Campaign, planned: Planned) -> Play:
    assert campaign.commander
    if planned.play == LAST_STAND and ((goal := main_goal(campaign)).until or goal.objective.pursued):
        force = (
            enemy.model_copy(update={"posture": "aggressive"}) for enemy in campaign.commander.last_stand
        )
        return Play(name="Last assault", does="troops", where="flank", force=tuple(force))
    if planned.play == LAST_STAND:
        return Play(name="Last stand", does="troops", where="objective", force=campaign.commander.last_stand)
    if planned.play == COUNTER_ATTACK:
        arms = campaign.scenario.enemy.weapons.rows[-1].arms
        party = Enemy(name="Assault party", arms=arms, figures=10, quality="seasoned", posture="aggressive")
        return Play(name="Counter-attack", does="troops", where="flank", force=(party,))
    return campaign.commander.plays[planned.play]


def options(campaign: Campaign, turns_ahead: int = 0) -> list[Planned]:
    """Every play that he could announce as things stand: his answers, and then the heaviest."""
    command, commander, sites = campaign.command, campaign.commander, Sites(campaign)
    if not (command and commander):
        return []
    turn = turn_here(campaign) + turns_ahead + campaign.handicap("sooner")
    last = _last_play(campaign)
    ready = {
        key: play
        for key, play in commander.plays.items()
        if play.from_turn <= turn
        and _has_room(campaign, play.force)
        and (campaign.online if play.light else command.made.count(key) < play.times and key != last)
    }
    found = []
    for key, play in sorted(ready.items(), key=lambda e: (e[1].light, not e[1].answer, -e[1].from_turn)):
        if play.where in GROUP_SITES:
            some = [Planned(play=key, section=g.section, group=g.id) for g in sites.groups(play.where)]
        else:
            free = (s for s in sites.sections(play.where) if play.does != "mines" or s not in command.mines)
            some = [Planned(play=key, section=section) for section in free]
        found += some[:SITES_A_PLAY]
    return found


def _has_room(campaign: Campaign, force: Post) -> bool:
    """Online, he brings nobody who could take a siege past its limit of groups."""
    siege, plan, command = campaign.siege, campaign.scenario.siege, campaign.command
    if not (force and siege and plan and command):
        return True
    unseen = (plan.strongpoints[section] for section, point in siege.strongpoints.items() if not point.known)
    coming = sum(max(map(len, point.garrisons)) for point in unseen)
    coming += sum(len(play_of(campaign, planned).force) for planned in command.planned)
    return len(campaign.enemies) + coming + len(force) <= MOST_SIEGE_GROUPS


def _last_play(campaign: Campaign) -> str | None:
    """The key of his latest play. Light plays do not count, so one cannot separate two of a kind."""
    assert campaign.command
    assert campaign.commander
    light = {key for key, play in campaign.commander.plays.items() if play.light}
    return next((key for key in reversed(campaign.command.made) if key not in light), None)


def last_stand_site(campaign: Campaign, within: int) -> str | None:
    """The objective, once the players near it. In a defence or a pursuit, those men attack instead."""
    goal = main_goal(campaign)
    if goal.until:
        is_late = turn_here(campaign) >= goal.until - LAST_ASSAULT_TURNS
        return next(iter(Sites(campaign).flank()), None) if is_late else None
    near = any(campaign.board.distance(unit.section, goal.place) <= within for unit in campaign.living)
    if near and goal.objective.pursued:
        return next(iter(Sites(campaign).rear()), None)
    return goal.place if near else None


def announce(game: Game) -> None:
    """As a turn opens, he says what he will do at its end."""
    campaign, command, commander = game.campaign, game.campaign.command, game.campaign.commander
    if not (command and commander):
        return
    command.planned = [play] if (play := _choose(game)) else []
    goal = last_stand_site(campaign, LAST_STAND_WITHIN)
    if (
        goal
        and commander.last_stand
        and LAST_STAND not in command.made
        and _has_room(campaign, commander.last_stand)
    ):
        command.planned.insert(0, Planned(play=LAST_STAND, section=goal))
    command.made += [planned.play for planned in command.planned]


def _choose(game: Game) -> Planned | None:
    """His next play. One that a person in his seat chose is kept if it can be made, there or elsewhere."""
    possible, wanted, game.secrets.chosen = options(game.campaign), game.secrets.chosen, None
    if wanted and _still_stands(game.campaign, wanted):
        return wanted
    if wanted and (same := [planned for planned in possible if planned.play == wanted.play]):
        return same[0]
    campaign = game.campaign
    # Left to himself, he makes a light play only when he has no other and the players are indoors.
    light = [p for p in possible if play_of(campaign, p).light]
    if not (possible := [p for p in possible if p not in light]):
        return next(iter(light), None) if _are_inside(campaign) else None
    own = [p for p in possible if not play_of(campaign, p).answer]
    assert campaign.commander
    # He never answers twice running while he has a play of his own, or his plan would never be seen.
    answered = (last := campaign.commander.plays.get(_last_play(campaign) or "")) and last.answer
    if own and (answered or own == possible):
        return game.dice.secret("commander").pick("play", own[: SITES_A_PLAY + 1])
    return next(iter(possible), None)


def _still_stands(campaign: Campaign, wanted: Planned) -> bool:
    """A section that he would no longer pick for himself is still open to a person."""
    assert campaign.command
    play, group = play_of(campaign, wanted), campaign.enemy(wanted.group)
    mined = play.does == "mines" and wanted.section in campaign.command.mines
    moved = group and group.section != wanted.section
    return _has_room(campaign, play.force) and not (mined or moved or is_forestalled(campaign, wanted))


def is_forestalled(campaign: Campaign, planned: Planned) -> bool:
    """The group that it needs is gone, or the players stand in its section."""
    return not campaign.enemy(planned.group) if planned.group else bool(campaign.units_in(planned.section))


def make_plays(game: Game, turn: Turn) -> None:
    """As a turn ends, he makes the plays that he announced, unless they have been forestalled."""
    campaign, command = game.campaign, game.campaign.command
    if not command:
        return
    for section in dict.fromkeys(move.unit.section for move in turn.of(Moved)):
        command.trodden[section] = command.trodden.get(section, 0) + 1
    for planned in command.planned:
        play, forestalled = play_of(campaign, planned), is_forestalled(campaign, planned)
        groups = [] if forestalled else _make(game, command, play, planned)
        turn.add(
            CommanderPlayed(
                name=play.name,
                does=play.does,
                section=planned.section,
                forestalled=forestalled,
                groups=list(map(Who.of, groups)),
            )
        )
    command.planned = []


def _make(game: Game, command: Command, play: Play, planned: Planned) -> list[Group]:
    campaign, group = game.campaign, game.campaign.enemy(planned.group)
    if play.does == "mines":
        command.mines.append(planned.section)
    elif group and play.does == "reinforce":
        group.figures += max(0, min(MEN_PER_STAND, STRONGEST_SQUAD - group.figures))
        group.started, group.posture, group.fortified = max(group.started, group.figures), "defensive", True
    elif group:
        group.posture, group.fortified = "aggressive", False
        group.goal = campaign.board.hall if play.where == "outside" else None
    return [group] if group else _arrive(game, play, planned.section)


def _are_inside(campaign: Campaign) -> bool:
    return any(campaign.board.floor(unit.section) for unit in campaign.on_surface)


def _arrive(game: Game, play: Play, section: str) -> list[Group]:
    groups = [game.deploy(enemy, section) for enemy in play.force]
    for group in groups:
        if group.kind == "infantry":
            men = max(1, group.figures + game.campaign.handicap("men"))
            if game.campaign.settings.difficulty == "easy" and men > MEN_PER_STAND:
                men = max(MEN_PER_STAND, men - MEN_PER_STAND)
            group.figures = group.started = men
            if group.posture == "aggressive" and _are_inside(game.campaign):
                group.goal = game.campaign.board.hall
        group.fortified = play.where == "objective" and not group.armoured
        if play.does == "spotter":
            group.kind, game.secrets.salvos[group.id] = "spotter", SPOTTERS_SALVOS
    return groups
