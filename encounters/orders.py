"""What each group on the map does in a turn. All of it is a house rule."""

from dataclasses import dataclass
from typing import Literal

from encounters.board import column_of, distance, floor_of, in_reach, route, row_of
from encounters.game import Game
from encounters.morale import doubts_of, roll_morale
from encounters.rulebook import RULES
from encounters.state import Campaign, Force, Group, Unit

Action = Literal[
    "hold", "unaware", "fire", "form_up", "close_in", "fall_back", "surrender", "spot", "move_off", "leave"
]
NOTICES_ON = 4


@dataclass(frozen=True)
class Order:
    """`group.section` is where it stands once the order is carried out."""

    group: Group
    action: Action
    target: Force | None = None


class Tactics:
    """The judgements that differ once the bot resolves the fighting. These are the tabletop's."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def target(self, group: Group, fired_on: bool) -> Unit | None:
        return choose_target(self.game.campaign, group)

    def advances(self, group: Group) -> bool:
        return group.quality not in ("green", "recruit") or _passes(self.game, group)


def give_order(game: Game, group: Group, tactics: Tactics) -> Order:
    """Decide a group's action, and move it."""
    if not group.hostile:
        return _comrades_order(game, group)
    if group.kind == "spotter":
        return Order(group, "spot") if game.secrets.salvos.get(group.id) else _leave(game, group)
    shaken, group.shaken = group.shaken, False
    campaign = game.campaign
    nearest = _nearest_unit(campaign, group.section)
    away = distance(nearest.section, group.section) if nearest else None
    if _must_test(group, shaken, away) and not _passes(game, group):
        return give_way(game, group)
    if group.posture == "unaware" and not _wakes(game, group, shaken, away):
        return Order(group, "unaware")
    roused = group.posture not in ("passive", "disabled") or shaken or away == 0
    target = tactics.target(group, shaken) if roused else None
    if nearest and _wants_to_close(campaign, group, nearest) and not (group.armoured and target):
        if group.arrived == campaign.turn:
            return Order(group, "fire" if target else "form_up", target)
        if tactics.advances(group):
            group.section = route(group.section, nearest.section)[0]
            return Order(group, "close_in", tactics.target(group, shaken))
    return Order(group, "fire" if target else "hold", target)


def give_way(game: Game, group: Group) -> Order:
    """A failed morale test: fall back a section if there is a way out, and otherwise surrender."""
    campaign = game.campaign
    cornered = not group.armoured and campaign.units_in(group.section)
    refuge = _step_away(campaign, group)
    if (
        refuge is None
        or floor_of(group.section)
        or cornered
        or not group.mobile
        or group.posture == "disabled"
    ):
        game.remove(group)
        return Order(group, "surrender")
    group.section, group.posture = refuge, "defensive"
    return Order(group, "fall_back")


def choose_target(campaign: Campaign, group: Group) -> Unit | None:
    """Guns look for tanks, snipers for the officer, the rest for infantry; then the nearest and largest."""
    arms = RULES.arms(group.arms)
    hunts_tanks = arms.kind in ("tank", "self_propelled", "gun")

    def can_hurt(unit: Unit) -> bool:
        away = distance(group.section, unit.section)
        if group.kind == "sniper":
            return away <= arms.reach and not unit.armoured
        if unit.armoured and not hunts_tanks:
            return away == 0 and group.kind == "infantry"
        return in_reach(arms.reach, group.section, unit.section)

    def preference(unit: Unit) -> tuple[bool, int, int]:
        wanted = unit.kind == "command" if group.kind == "sniper" else unit.armoured == hunts_tanks
        return not wanted, distance(group.section, unit.section), -unit.figures

    return min(filter(can_hurt, campaign.on_surface), key=preference, default=None)


def report_losses(game: Game, group: Group, lost: int, officer: bool = False) -> None:
    group.figures, group.shaken = max(0, group.figures - lost), True
    if officer and group.officer:
        group.officer, group.officer_lost = False, True
    if not group.figures:
        game.remove(group)


def settle(group: Group) -> None:
    """A test that the players call answers the latest losses, so the turn's end does not test them again."""
    if group.shaken and group.posture in ("unaware", "passive"):
        group.posture = "defensive"
    group.shaken = False


def _nearest_unit(campaign: Campaign, section: str) -> Unit | None:
    return min(campaign.on_surface, key=lambda unit: distance(unit.section, section), default=None)


def _passes(game: Game, group: Group) -> bool:
    return roll_morale(
        game, group.quality, doubts_of(game.campaign, group), label=f"morale, {group.id}"
    ).passed


def _must_test(group: Group, shaken: bool, away: int | None) -> bool:
    mauled = shaken and (2 * group.figures <= group.started or group.officer_lost)
    return mauled or (group.posture == "disabled" and away == 0)


def _wakes(game: Game, group: Group, shaken: bool, away: int | None) -> bool:
    # The Russians get one turn's surprise. After it, those next door may give themselves away.
    if group.arrived == game.campaign.turn and not shaken:
        return False
    wakes = shaken or away == 0
    if not wakes and away == 1:
        wakes = game.dice.stream("orders").roll(f"{group.id} notices", 6, origin="house").total >= NOTICES_ON
    if wakes:
        group.posture = "defensive"
    return wakes


def _wants_to_close(campaign: Campaign, group: Group, nearest: Unit) -> bool:
    garrison = group.section.startswith(campaign.board.objective)
    return (
        group.posture == "aggressive" and group.mobile and not garrison and nearest.section != group.section
    )


def _step_away(campaign: Campaign, group: Group) -> str | None:
    board = campaign.board

    def safety(section: str) -> int:
        return min((distance(section, unit.section) for unit in campaign.on_surface), default=0)

    safer = [s for s in board.neighbours(group.section) if safety(s) > safety(group.section)]
    return min(
        (s for s in safer if s in board.contested), key=lambda s: distance(s, board.objective), default=None
    )


def _leave(game: Game, group: Group) -> Order:
    game.campaign.groups.remove(group)
    game.secrets.salvos.pop(group.id, None)
    return Order(group, "leave")


def _comrades_order(game: Game, group: Group) -> Order:
    campaign, board = game.campaign, game.campaign.board
    foe = min(campaign.enemies, key=lambda enemy: distance(enemy.section, group.section), default=None)
    if group.stance == "friendly_2" and foe and distance(foe.section, group.section) <= 2:
        if distance(foe.section, group.section) <= 1 or group.section == board.objective:
            return Order(group, "fire", foe)
        group.section = route(group.section, foe.section)[0]
        return Order(group, "close_in", foe)
    if group.stance == "cautious_3" or group.arrived == campaign.turn:
        return Order(group, "hold")

    def to_edge(section: str) -> int:
        column, row = column_of(section), row_of(section)
        return min(column, board.columns - 1 - column, row - 1, board.rows - row)

    if group.stance == "friendly_2" or to_edge(group.section) == 0 or floor_of(group.section):
        return _leave(game, group)
    away = None if group.stance == "friendly_3" else _step_away(campaign, group)
    # Shying away must never lead inwards, or they could pace to and fro for ever.
    if away and to_edge(away) > to_edge(group.section):
        away = None
    group.section = away or min(board.neighbours(group.section), key=to_edge)
    return Order(group, "move_off")
