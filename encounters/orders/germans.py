"""The conduct of the Germans, and of any comrades who have turned on the players."""

from encounters.board import distance, in_reach, route
from encounters.game import Game
from encounters.morale import doubts_of, roll_morale
from encounters.orders.losses import give_way
from encounters.orders.order import Order, leave
from encounters.rulebook import RULES
from encounters.state import Campaign, Group, Unit

NOTICES_ON = 4


class Tactics:
    """The judgements that differ once the bot resolves the fighting. These are the tabletop's."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def target(self, group: Group, fired_on: bool) -> Unit | None:
        return choose_target(self.game.campaign, group)

    def advances(self, group: Group) -> bool:
        return group.quality not in ("green", "recruit") or _passes_morale(self.game, group)


def hostile_order(game: Game, group: Group, tactics: Tactics) -> Order:
    if group.kind == "spotter":
        return Order(group, "spot") if game.secrets.salvos.get(group.id) else leave(game, group)
    shaken, group.shaken = group.shaken, False
    campaign = game.campaign
    nearest = _nearest_unit(campaign, group.section)
    away = distance(nearest.section, group.section) if nearest else None
    if _must_test(group, shaken, away) and not _passes_morale(game, group):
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


def _nearest_unit(campaign: Campaign, section: str) -> Unit | None:
    return min(campaign.on_surface, key=lambda unit: distance(unit.section, section), default=None)


def _passes_morale(game: Game, group: Group) -> bool:
    doubts = doubts_of(game.campaign, group)
    return roll_morale(game, group.quality, doubts, label=f"morale, {group.id}").passed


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
    apart = nearest.section != group.section
    return group.posture == "aggressive" and group.mobile and apart and not garrison
