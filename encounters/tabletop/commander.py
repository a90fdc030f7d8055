"""The enemy commander at a table. Turns take longer there, so he plays less often and gives more notice."""

from collections.abc import Iterator

from encounters.battle.commander.plan import (
    SPOTTERS_SALVOS,
    is_forestalled,
    last_stand_site,
    options,
    play_of,
)
from encounters.battle.events import CommanderPlayed, Pressed, Who
from encounters.battle.objectives import goal_of
from encounters.battle.siege.ground import is_crowded
from encounters.cards.owned import as_owned
from encounters.enemy.conduct import Deed, is_garrison
from encounters.game import Game
from encounters.scenario.commanders import Play
from encounters.scenario.tabletop import MEN_PER_VEHICLE
from encounters.state.command import COUNTER_ATTACK, LAST_STAND, Planned
from encounters.state.forces import MOST_GROUPS, MOVES, Force, Group
from encounters.state.model import Campaign

TURNS_OF_NOTICE = 2
PATIENCE = 2
"""How many turns he lets the players go without entering a new section."""
LAST_STAND_WITHIN = 2
USUAL_STRENGTH, FEWEST_MEN, REINFORCEMENTS, LARGEST_SQUAD = 60, 3, 4, 20


def announce(game: Game) -> None:
    """Announce the commander's plan as a turn opens. He plans one play at a time, besides his last stand."""
    campaign, command, commander = game.campaign, game.campaign.command, game.campaign.commander
    if not (command and commander):
        return
    if not command.planned and (planned := _choose(game)):
        command.planned = [planned.model_copy(update={"due": campaign.turn + TURNS_OF_NOTICE - 1})]
        command.made += [planned.play] if planned.play != COUNTER_ATTACK else []
    goal = last_stand_site(campaign, LAST_STAND_WITHIN)
    begun = campaign.turn > campaign.table_began and campaign.on_last_stage
    if goal and begun and commander.last_stand and LAST_STAND not in command.made:
        command.planned.insert(0, Planned(play=LAST_STAND, section=goal, due=campaign.turn))
        command.made.append(LAST_STAND)


def _strength(forces: list[Force]) -> int:
    return sum(MEN_PER_VEHICLE if force.armoured else force.figures for force in forces)


def _choose(game: Game) -> Planned | None:
    campaign = game.campaign
    if section := _counter_attack_from(campaign):
        return Planned(play=COUNTER_ATTACK, section=section)
    possible = [one for one in options(campaign, TURNS_OF_NOTICE - 1) if not _rouses_in_vain(campaign, one)]
    # He brings no more troops while he has half the players' strength in the field, or the table would clog.
    field = [group for group in campaign.enemies if group.card or group.mobile]
    if 2 * _strength([g for g in field if g.section != goal_of(campaign)]) > _strength([*campaign.living]):
        possible = [planned for planned in possible if play_of(campaign, planned).does != "troops"]
    if not possible or play_of(campaign, possible[0]).answer:
        return next(iter(possible), None)
    return game.dice.secret("commander").pick("play", possible[:3])


def _rouses_in_vain(campaign: Campaign, planned: Planned) -> bool:
    """Whether the play would set on a group that is attacking already, or a garrison that is awake."""
    group = campaign.enemy(planned.group)
    if not group or play_of(campaign, planned).does != "rouse":
        return False
    return group.posture == "aggressive" or (group.posture == "defensive" and is_garrison(campaign, group))


def _counter_attack_from(campaign: Campaign) -> str | None:
    """The free section nearest a force that has stopped, unless it is being attacked already."""
    board, held = campaign.board, {unit.section for unit in campaign.on_surface}
    advanced = max((record.turn for record in campaign.sections.values()), default=campaign.table_began - 1)
    if not held or campaign.turn - advanced <= PATIENCE or len(campaign.groups) >= MOST_GROUPS // 2:
        return None

    def away(section: str) -> int:
        return min(board.distance(section, ours) for ours in held)

    attackers = (g for g in campaign.enemies if g.posture == "aggressive" and g.given and g.given.target)
    if any(away(group.section) <= 1 for group in attackers):
        return None
    free = (section for section in board.contested if section not in held and section != goal_of(campaign))
    return min(free, key=lambda s: (away(s), board.distance(s, goal_of(campaign))), default=None)


def make_due_plays(game: Game) -> Iterator[CommanderPlayed]:
    """A play whose group has been destroyed is given up at once, and any other waits for its turn."""
    campaign, command = game.campaign, game.campaign.command
    if not command:
        return
    for section in {unit.section for unit in campaign.on_surface} & set(campaign.board.contested):
        command.trodden[section] = command.trodden.get(section, 0) + 1
    command.trodden = dict(sorted(command.trodden.items()))
    for planned in list(command.planned):
        play, forestalled = play_of(campaign, planned), is_forestalled(campaign, planned)
        if (planned.due or 0) <= campaign.turn or (forestalled and planned.group):
            command.planned.remove(planned)
            groups = [] if forestalled else _make(game, play, planned)
            yield CommanderPlayed(
                name=play.name,
                does=play.does,
                section=planned.section,
                forestalled=forestalled,
                groups=list(map(Who.of, groups)),
            )


def _make(game: Game, play: Play, planned: Planned) -> list[Group]:
    campaign, group = game.campaign, game.campaign.enemy(planned.group)
    assert campaign.command
    if play.does == "mines":
        campaign.command.mines.append(planned.section)
    elif group and play.does == "reinforce":
        joining = max(0, min(REINFORCEMENTS, LARGEST_SQUAD - group.figures))
        # They are given figures when the miniatures are next shared out.
        group.figures, group.waiting = group.figures + joining, group.waiting + joining
        group.started, group.posture, group.fortified = max(group.started, group.figures), "defensive", True
        group.lone_officer = False
    elif group:
        group.posture, group.fortified = "aggressive", False
    return [group] if group else list(_arrive(game, play, planned.section))


def _arrive(game: Game, play: Play, section: str) -> Iterator[Group]:
    """Squads are smaller against a small force."""
    campaign = game.campaign
    scale = min(1, _strength([*campaign.living]) / USUAL_STRENGTH)
    for enemy in play.force:
        men = enemy.figures
        if play.does == "troops" and campaign.scenario.arms(enemy.arms).kind == "small_arms":
            men = max(min(men, FEWEST_MEN), round(men * scale) + campaign.handicap("men"))
        group = game.deploy(as_owned(campaign, enemy.model_copy(update={"figures": men})), section)
        group.fortified = play.where == "objective" and not group.armoured
        if play.does == "spotter":
            group.kind, game.secrets.salvos[group.id] = "spotter", SPOTTERS_SALVOS
        yield group


def press(campaign: Campaign, deeds: list[Deed]) -> Iterator[Pressed]:
    """Apply the commander's mines and doctrine, once the groups have their orders."""
    if not (command := campaign.command):
        return
    for section in dict.fromkeys(unit.section for unit in campaign.on_surface):
        units = list(map(Who.of, campaign.units_in(section)))
        if section in command.mines:
            command.mines.remove(section)
            yield Pressed(how="mined", section=section, forces=units)
        if is_crowded(campaign, section, len(units)):
            yield Pressed(how="shelled", section=section, forces=units)
    for deed in deeds:
        deed.group.fortified &= deed.action not in MOVES
    for planned in command.planned:
        planned.section = group.section if (group := campaign.enemy(planned.group)) else planned.section


def dig_in(campaign: Campaign, left_alone: list[Group]) -> Iterator[Pressed]:
    """`left_alone` are the groups that were neither fired on nor moved in this turn."""
    for group in left_alone if campaign.faces("digs_in") else ():
        settled = group.arrived < campaign.turn and not campaign.units_in(group.section)
        able = group.kind == "infantry" and group.posture in ("passive", "defensive")
        if settled and able and not group.fortified:
            group.fortified = True
            yield Pressed(how="dug_in", section=group.section, forces=[Who.of(group)])
