"""How each group that the players do not command decides what to do, and then does it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from dataclasses import dataclass

from encounters.enemy.morale import passes_morale
from encounters.game import Game
from encounters.state.forces import MOVES, Action, Force, Group, Intent, Unit
from encounters.state.model import Campaign


@dataclass(frozen=True)
class Deed:
    """What a group did. `group.section` is where it stands afterwards."""

    group: Group
    action: Action
    target: Force | None = None


def step_away(campaign: Campaign, group: Group) -> str | None:
    """The next section that is farther from the players' units, if there is one."""
    board = campaign.board

    def safety(section: str) -> int:
        return min((board.distance(section, unit.section) for unit in campaign.on_surface), default=0)

    exits = campaign.board_for(group).neighbours(group.section)
    safer = [s for s in exits if safety(s) > safety(group.section) and s in board.contested]
    return min(safer, key=lambda s: board.distance(s, board.objective), default=None)


NOTICES_ON = 4


class Tactics(ABC):
    """The enemy's decisions that differ between tabletop and online rules."""

    @abstractmethod
    def target(self, group: Group, fired_on: bool) -> Unit | None: ...

    @abstractmethod
    def advances(self, group: Group) -> bool: ...

    def lure(self) -> str | None:
        """The section that attacks make for. With None, they go for the nearest unit."""
        return None


def run_groups(game: Game, tactics: Tactics, resting: Sequence[Group]) -> list[Deed]:
    """Let each group that is not `resting` decide and act, one after another."""
    deeds = []
    for group in [group for group in game.campaign.groups if group not in resting]:
        deed = act(game, group, decide(game, group, tactics))
        if deed.action == "close_in":
            aim = (
                tactics.target(group, group.shaken) if group.hostile else nearest_enemy(game.campaign, group)
            )
            deed = Deed(group, "close_in", aim)
        if group.hostile and group.kind != "spotter":
            group.shaken = False
        deeds.append(deed)
    return deeds


def decide(game: Game, group: Group, tactics: Tactics) -> Intent:
    """Choose a group's action. This may roll dice and wake the group, but it moves nothing."""
    campaign = game.campaign
    if not group.hostile:
        return comrades_intent(campaign, group)
    if group.kind == "spotter":
        return Intent(action="spot" if game.secrets.salvos.get(group.id) else "leave")
    nearest = nearest_unit(campaign, group.section)
    away = campaign.board.distance(nearest.section, group.section) if nearest else None
    if loses_nerve(game, group, away):
        return retreat(campaign, group)
    if group.posture == "unaware" and not wakes(game, group, away):
        return Intent(action="unaware")
    roused = group.posture not in ("passive", "disabled") or group.shaken or away == 0
    target = tactics.target(group, group.shaken) if roused else None
    step = _step_towards(campaign, group, nearest, tactics.lure()) if nearest else None
    if step and not (group.armoured and target):
        if group.arrived == campaign.turn:
            return Intent(action="fire", target=target.id) if target else Intent(action="form_up")
        if tactics.advances(group):
            return Intent(action="close_in", target=step)
    return Intent(action="fire", target=target.id) if target else Intent(action="hold")


def act(game: Game, group: Group, intent: Intent) -> Deed:
    """Move or remove the group as it intends. The caller resolves any fire."""
    campaign = game.campaign
    if intent.action == "surrender":
        game.remove(group)
    elif intent.action == "leave":
        game.withdraw(group)
    elif intent.action in MOVES:
        group.section = intent.target or group.section
    if intent.action == "fall_back":
        group.posture = "defensive"
    aimed_at = (force for force in (*campaign.units, *campaign.groups) if force.id == intent.target)
    return Deed(group, intent.action, next(aimed_at, None))


def retreat(campaign: Campaign, group: Group) -> Intent:
    """After failing a morale test, a group falls back one section, or surrenders if it cannot."""
    cornered = not group.armoured and campaign.units_in(group.section)
    stranded = campaign.board.floor(group.section) or not group.mobile or group.posture == "disabled"
    refuge = step_away(campaign, group)
    if refuge is None or cornered or stranded:
        return Intent(action="surrender")
    return Intent(action="fall_back", target=refuge)


def give_way(game: Game, group: Group) -> Deed:
    return act(game, group, retreat(game.campaign, group))


def nearest_unit(campaign: Campaign, section: str) -> Unit | None:
    board = campaign.board
    return min(campaign.on_surface, key=lambda unit: board.distance(unit.section, section), default=None)


def must_test_nerve(group: Group, away: int | None) -> bool:
    mauled = group.shaken and (2 * group.figures <= group.started or group.officer_lost)
    return mauled or (group.posture == "disabled" and away == 0)


def loses_nerve(game: Game, group: Group, away: int | None) -> bool:
    return must_test_nerve(group, away) and not passes_morale(game, group)


def wakes(game: Game, group: Group, away: int | None) -> bool:
    # A group is surprised on the turn that it appears. Later it may notice units one section away.
    if group.arrived == game.campaign.turn and not group.shaken:
        return False
    woken = group.shaken or away == 0
    if not woken and away == 1:
        woken = game.dice.stream("orders").roll(f"{group.id} notices", 6, origin="house").total >= NOTICES_ON
    if woken:
        group.posture = "defensive"
    return woken


def is_garrison(campaign: Campaign, group: Group) -> bool:
    """Whether the group is in the objective, which it never leaves to attack."""
    return campaign.board.street_of(group.section) == campaign.board.objective


def _step_towards(campaign: Campaign, group: Group, unit: Unit, lure: str | None) -> str | None:
    """Where an aggressive group would go next."""
    if group.posture != "aggressive" or not group.mobile or is_garrison(campaign, group):
        return None
    return next(iter(way_to_attack(campaign, group, unit, lure)), None)


def way_to_attack(campaign: Campaign, group: Group, nearest: Unit, lure: str | None) -> tuple[str, ...]:
    """A group makes for what the players hold or escort, unless it is at grips with them already."""
    section = nearest.section if nearest.section == group.section else lure or nearest.section
    return campaign.board_for(group).route(group.section, campaign.board.street_of(section))


def nearest_enemy(campaign: Campaign, group: Group, unseen: Container[str] = ()) -> Group | None:
    board = campaign.board
    seen = (foe for foe in campaign.enemies if foe.id not in unseen)
    return min(seen, key=lambda foe: board.distance(foe.section, group.section), default=None)


def comrades_intent(campaign: Campaign, group: Group) -> Intent:
    board, foe = campaign.board, nearest_enemy(campaign, group)
    if group.stance == "friendly_2" and foe and (apart := board.distance(foe.section, group.section)) <= 2:
        if apart <= 1 or group.section == board.objective:
            return Intent(action="fire", target=foe.id)
        return Intent(action="close_in", target=board.route(group.section, foe.section)[0])
    if group.stance == "cautious_3" or group.arrived == campaign.turn:
        return Intent(action="hold")
    if group.stance == "friendly_2" or board.floor(group.section) or not board.from_edge(group.section):
        return Intent(action="leave")
    away = None if group.stance == "friendly_3" else step_away(campaign, group)
    # A withdrawal must never lead away from the edge, or the group could move back and forth for ever.
    if away is None or board.from_edge(away) > board.from_edge(group.section):
        away = min(board.neighbours(group.section), key=board.from_edge)
    return Intent(action="move_off", target=away)
