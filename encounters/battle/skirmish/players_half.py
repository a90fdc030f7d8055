"""The players' half of a skirmish's turn: artillery, movement under overwatch, fire, checks and assaults."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Literal

from encounters.battle.events import Moved, Provoked, SmokeLaid, Turn, Who
from encounters.battle.exchange import Damage, under_shells
from encounters.battle.skirmish.firefight import Firefight, best_target, why_no_fire
from encounters.battle.skirmish.ground import fires_on_the_move, way_to
from encounters.force.movement import enter, provoke
from encounters.state.forces import Group, Unit, stands_of
from encounters.state.model import Campaign

if TYPE_CHECKING:
    from encounters.battle.skirmish.orders import SkirmishOrder

Phase = Literal["calls", "mortar", "mounting", "movement", "closing", "dismounting", "tunnels", "targets"]


def target_on_the_move(
    campaign: Campaign, unit: Unit, assaulted: Collection[str | None], smoke: Collection[str]
) -> Group | None:
    """A unit that fires without an order backs an assault if it can."""
    backed = best_target(campaign, unit, [g for g in campaign.enemies if g.id in assaulted], smoke)
    return backed or best_target(campaign, unit, campaign.enemies, smoke)


class PlayersHalf:
    def __init__(self, fight: Firefight, turn: Turn, kinds: Mapping[str, "SkirmishOrder"]) -> None:
        self.fight, self.turn, self._kinds = fight, turn, kinds
        self.game, self.campaign = fight.game, fight.campaign
        self.under_shells = under_shells(self.campaign)
        self.shelled: list[tuple[str, Unit]] = []
        """The sections on which our guns will fall, each with the unit that called them."""
        self.may_fire: list[Unit] = []
        """Those who fire on the move."""
        self.volleys: list[tuple[Unit, Group | None]] = []

    @property
    def smoke(self) -> list[str]:
        return [event.section for event in self.turn.of(SmokeLaid)]

    def play(self) -> list[Damage]:
        campaign = self.campaign
        self._run("calls")
        for section, caller in self.shelled:
            self.under_shells.append(section)
            self.fight.shell_section(section, caller)
        for phase in ("mortar", "mounting", "movement", "closing"):
            self._run(phase)
        for unit in [unit for unit in campaign.living if unit.riding]:
            self._carry(unit)
        self._run("dismounting")
        self._run("tunnels")
        self._draw_overwatch([unit for unit in campaign.on_surface if unit.moved])
        self._fire()
        self.fight.take_checks()
        for key, units in self._assaults().items():
            if group := campaign.group(key):
                self.fight.assault(units, group)
        return self.fight.close()

    def _run(self, phase: Phase) -> None:
        for unit in self.campaign.living:
            if unit.order and (kind := self._kinds[unit.order.verb]).phase == phase:
                kind.carry_out(self, unit, unit.order.target or "")

    def go(self, unit: Unit, section: str) -> None:
        steps, origin = way_to(self.campaign, unit, section), unit.section
        if fires_on_the_move(self.campaign, unit, len(steps)):
            self.may_fire.append(unit)
        for step in steps:
            self.turn.add(*(Provoked(group=Who.of(group)) for group in provoke(self.campaign, [unit], step)))
            enter(self.campaign, unit, step)
            unit.moved = True
            self.brave_shells(unit)
        self.turn.add(Moved(unit=Who.of(unit), origin=origin))

    def brave_shells(self, unit: Unit) -> None:
        if unit.section in self.under_shells and unit.figures:
            self.fight.shell(unit)

    def _carry(self, unit: Unit) -> None:
        section, *elsewhere = {tank.section for tank in self.campaign.units if tank.id in unit.riding}
        # A scene may have given it more stands than it has tanks.
        if elsewhere or stands_of(unit) > len(unit.riding):
            reason = "its tanks went different ways" if elsewhere else "each tank carries only one stand"
            self.turn.thwart(unit, f"{reason}, so it got down")
            unit.riding = []
        elif section != unit.section:
            self.go(unit, section)

    def _draw_overwatch(self, movers: list[Unit]) -> None:
        for group in self.campaign.enemies:
            watching = group.overwatch and group.figures
            if watching and (target := best_target(self.campaign, group, movers, self.smoke)):
                self.fight.fire(group, target, overwatch=True)

    def _assaults(self) -> dict[str | None, list[Unit]]:
        assaults: dict[str | None, list[Unit]] = {}
        for unit in self.campaign.living:
            if unit.order and unit.order.verb == "assault":
                assaults.setdefault(unit.order.target, []).append(unit)
        return assaults

    def _fire(self) -> None:
        """All fire is declared before any is rolled."""
        campaign, smoke, assaulted = self.campaign, self.smoke, self._assaults()
        self._run("targets")
        self.volleys += [
            (u, target_on_the_move(campaign, u, assaulted, smoke)) for u in self.may_fire if u.figures
        ]
        for unit, target in self.volleys:
            reason = target and why_no_fire(campaign, unit, target, smoke)
            if target and reason:
                self.turn.thwart(unit, f"{target.id} {reason}")
            if reason or not target:
                unit.overwatch = unit.order is not None and unit.order.verb == "fire"
            elif target.figures:
                self.fight.fire(unit, target)
