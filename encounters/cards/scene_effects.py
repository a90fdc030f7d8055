"""What a scene's result does to the board and the roster."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeVar, get_args

from encounters.cards.barrages import Barrage, fire_salvo
from encounters.cards.owned import as_owned
from encounters.force import roster
from encounters.game import Game
from encounters.scenario.board import UNREACHABLE, Board
from encounters.scenario.charts import Size
from encounters.scenario.scenes import Result
from encounters.state.forces import Force, stands_of
from encounters.state.model import Campaign
from encounters.state.siege import SiegeState

F = TypeVar("F", bound=Force)
_SIZES: tuple[Size, ...] = get_args(Size)


@dataclass(frozen=True)
class Affected:
    how: Literal[
        "losses", "healed", "joined", "wrecked", "delayed", "placed", "surrenders", "unaware", "aggressive"
    ]
    force: Force
    men: int = 0


Change = Affected | Barrage


def apply_result(
    game: Game, result: Result, section: str | None, late: bool, party: Container[str]
) -> list[Change]:
    """Losses and delays fall only on the party, which is the units that took part.

    `late` is set once this turn's moves are made, so that a delay falls on the next.
    """
    if section is None:
        return []
    campaign = game.campaign
    campaign.merit += result.merit
    campaign.guides += result.guides
    if campaign.siege:
        _on_siege(campaign.siege, result)
    elif campaign.road:
        campaign.road.salvos = max(0, campaign.road.salvos + result.shells)
    if result.hazard and (record := campaign.sections.get(section)):
        record.hazard = None if result.hazard == "cleared" else result.hazard
    changes: list[Change] = [
        *_on_players(campaign, result, section, late, party),
        *_on_enemy(game, result, section),
    ]
    if result.mortars:
        changes.append(fire_salvo(campaign, "mortars", game.dice.stream("salvos"), section))
    return changes


def _on_siege(siege: SiegeState, result: Result) -> None:
    siege.shells = max(0, siege.shells + result.shells)
    siege.smoke = max(0, siege.smoke + result.smoke)
    siege.reserves = max(0, siege.reserves + result.reserves)
    for obstacle in siege.obstacles if result.weakens else ():
        if obstacle.size:
            obstacle.size = _SIZES[max(0, _SIZES.index(obstacle.size) - 1)]
        elif obstacle.work > 1:
            obstacle.work -= 1


def _nearest(campaign: Campaign, forces: list[F], section: str) -> F | None:
    return min(
        forces,
        key=lambda force: (campaign.board.distance(force.section, section), -force.figures),
        default=None,
    )


def _on_players(
    campaign: Campaign, result: Result, section: str, late: bool, party: Container[str]
) -> Iterator[Affected]:
    bystanders = {unit.id for unit in campaign.living if unit.id not in party}
    concerned = [unit for unit in campaign.on_surface if unit.id in party]
    on_foot = [unit for unit in campaign.on_surface if not unit.armoured]
    if result.losses and (unit := _nearest(campaign, [u for u in concerned if not u.armoured], section)):
        lost = min(result.losses, unit.figures)
        unit.figures -= lost
        unit.suppressed = min(unit.suppressed, stands_of(unit))
        # Count these men as already missing, so that the next halt does not roll for their return.
        if campaign.road and (service := campaign.road.service.get(unit.id)):
            service.short = min(unit.started, service.short + lost)
        yield Affected("losses", unit, lost)
    if result.healed and on_foot:
        unit = max(on_foot, key=lambda unit: unit.started - unit.figures)
        if back := min(result.healed, unit.started - unit.figures):
            unit.figures += back
            yield Affected("healed", unit, back)
    if result.recruits:
        yield Affected("joined", roster.recruit(campaign, result.recruits, section), result.recruits)
    if result.tank == "gained" and roster.has_room(campaign):
        yield Affected("joined", roster.add_unit(campaign, "tank", 1, nearest_road(campaign.board, section)))
    if result.tank == "lost" and (tank := _nearest(campaign, [u for u in concerned if u.armoured], section)):
        tank.figures = tank.suppressed = 0
        yield Affected("wrecked", tank)
    for unit in [u for u in campaign.on_surface if u.id not in bystanders] if result.delayed else ():
        # A unit that left before the choice was made has already moved, so it loses next turn's move.
        unit.pinned_until = max(unit.pinned_until, campaign.turn + (late or unit.section != section))
        unit.pinned_by = "scene"
        yield Affected("delayed", unit)


@lru_cache(maxsize=256)
def nearest_road(board: Board, section: str) -> str:
    """The nearest section that vehicles can reach, because a tank placed elsewhere could never leave."""
    driven_to = [s for s in board.sections if board.roads.distance(board.start, s) < UNREACHABLE]
    return min(driven_to, key=lambda s: (board.distance(s, section), board.depth(s)))


def _on_enemy(game: Game, result: Result, section: str) -> Iterator[Affected]:
    campaign = game.campaign
    foes = [
        group
        for group in campaign.enemies
        if group.stance is None and not campaign.board.floor(group.section)
    ]
    if result.nearest_enemy == "surrenders":
        foes = [group for group in foes if not group.armoured]
    else:
        foes = [group for group in foes if group.posture != "disabled"]
    if result.nearest_enemy and (group := _nearest(campaign, foes, section)):
        if result.nearest_enemy == "surrenders":
            game.remove(group)
        else:
            group.posture = result.nearest_enemy
            group.overwatch &= group.posture != "unaware"
        yield Affected(result.nearest_enemy, group)
    if result.enemy:
        way_on = campaign.board.route(section, campaign.board.objective) if result.enemy.ahead else ()
        enemy = result.enemy if campaign.online else as_owned(campaign, result.enemy)
        yield Affected("placed", game.deploy(enemy, next(iter(way_on), section)))
