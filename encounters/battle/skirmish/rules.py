"""The ruleset of a skirmish: giving an order to one unit or to many, with the rest helping as they can."""

from collections.abc import Mapping

from encounters.battle.options import Odds, Play
from encounters.battle.orders import CannotObey, Excuses, OrderBook
from encounters.battle.skirmish.firefight import best_target
from encounters.battle.skirmish.ground import front_of
from encounters.battle.skirmish.orders import KINDS, Prospect, issue, why_not
from encounters.battle.skirmish.resolver import SkirmishResolver
from encounters.core.errors import Refusal
from encounters.state.forces import Order, Unit

_ONE_UNITS_TASK = ("artillery", "screen", "mortar", "dismount", "up")


class Skirmish(OrderBook):
    resolver, kinds = SkirmishResolver, KINDS

    def why_not(self, unit: Unit, order: Order) -> str | None:
        return why_not(self.campaign, unit, order)

    def legal(self, unit: Unit) -> list[Order]:
        """The guns may be called blind, so those calls follow the rest."""
        listed = [(k.verb, target) for k in KINDS.values() for target in k.targets(self.campaign, unit)]
        blind = [(KINDS[v].verb, s) for v in ("artillery", "screen") for s in self.campaign.board.places]
        orders = (Order(verb=verb, target=target) for verb, target in dict.fromkeys(listed + blind))
        return [order for order in orders if not self.why_not(unit, order)]

    def odds(self, orders: Mapping[str, Order]) -> Odds:
        lead = next(iter(orders.values()))
        units = [unit for unit in self.campaign.living if orders.get(unit.id) == lead]
        return KINDS[lead.verb].odds(
            Prospect(self.campaign, units, {**self.given(), **orders}), lead.target or ""
        )

    def suggested(self, unit: Unit) -> list[Order]:
        """Tanks are not sent ahead by two sections, and nobody is sent back but to escape."""
        campaign, record = self.campaign, self.campaign.sections.get(unit.section)
        in_danger = (record and record.hazard in ("fire", "rubble")) or campaign.enemies_in(unit.section)

        def is_likely(section: str) -> bool:
            level = campaign.board.depth(section) == campaign.board.depth(unit.section)
            adjacent = campaign.board.distance(unit.section, section) == 1
            return adjacent and bool(in_danger or level or self.gain(unit, section) > 0)

        return [o for o in super().suggested(unit) if o.verb != "move" or is_likely(o.target or "")]

    def answers(self, party: list[Unit]) -> list[Play]:
        """Only the likeliest move is also offered under smoke."""
        plays = super().answers(party)
        smoked = next((play for play in plays if play.action == "advance"), None)
        return [self._backed(play, party) for play in plays if play.action != "advance" or play is smoked]

    def _backed(self, play: Play, party: list[Unit]) -> Play:
        """Those who cannot join an assault back it with fire."""
        if play.action != "assault":
            return play
        assault, fire = Order(verb="assault", target=play.target), Order(verb="fire", target=play.target)
        backing = {u.id: fire for u in party if self.why_not(u, assault) and not self.why_not(u, fire)}
        return self.play(play.orders | backing)

    def wants_smoke(self, section: str, odds: Odds) -> bool:
        return section in self.campaign.board.suits and (
            section not in self.campaign.entered or bool(odds.warnings)
        )

    def give(self, units: list[Unit], action: str, target: str | None, *, lenient: bool) -> Excuses:
        if not (kind := KINDS.get("move" if action == "advance" else action)):
            raise Refusal(f"There is no order {action} in this battle. /order alone gives menus.")
        order = Order(verb=kind.verb, target=kind.read_target(self.campaign, target))
        smoke = Order(verb="smoke", target=order.target)
        thrower = self._thrower(units, order.target or "") if action == "advance" else None
        excuses = self._give(units, order, lenient or thrower is not None)
        if action == "advance" and all(unit.order != smoke for unit in self.campaign.living):
            if not thrower:
                raise Refusal(
                    f"Advancing under smoke takes two units, one with a grenade and next to {order.target}."
                )
            thrower.order = smoke
        return excuses

    def _thrower(self, units: list[Unit], section: str) -> Unit | None:
        """The unit that will be least missed: one that cannot make the move, or else a tank."""
        move, smoke = Order(verb="move", target=section), Order(verb="smoke", target=section)
        return min(
            (unit for unit in units if len(units) > 1 and not self.why_not(unit, smoke)),
            key=lambda u: (
                not self.why_not(u, move),
                not u.armoured,
                u.figures,
                -u.smoke,
                self.campaign.board.distance(u.section, section),
            ),
            default=None,
        )

    def under_smoke(self, units: list[Unit], section: str) -> dict[str, Order]:
        move, thrower = Order(verb="move", target=section), self._thrower(units, section)
        movers = {unit.id: move for unit in units if unit is not thrower and not self.why_not(unit, move)}
        return movers | {thrower.id: Order(verb="smoke", target=section)} if thrower and movers else {}

    def _give(self, units: list[Unit], order: Order, lenient: bool) -> Excuses:
        """A word such as `all` orders those who can obey, and the rest help as they can."""
        campaign = self.campaign
        unable = [unit for unit in units if not issue(campaign, unit, order)]
        if unable and (not lenient or len(unable) == len(units)):
            raise CannotObey(unable[0], order, self.why_not(unable[0], order) or "")
        front = front_of(campaign, units)
        indoors = order.verb == "move" and campaign.board.floor(order.target or "")
        excuses: Excuses = {}
        for unit in unable:
            if order.verb == "move" and unit.section == order.target and not unit.below:
                unit.order = None
            excused = (
                unit.below or unit.riding or unit.section == order.target or order.verb in _ONE_UNITS_TASK
            )
            if helping := next(
                (o for o in self._helping(unit, order, front) if not self.why_not(unit, o)), None
            ):
                unit.order = helping
            elif not (excused or (unit.armoured and (order.verb == "assault" or indoors))):
                excuses.setdefault(self.why_not(unit, order) or "", []).append(unit)
        return excuses

    def _helping(self, unit: Unit, order: Order, front: str) -> list[Order]:
        """An assault or a barrage is backed with fire, and stragglers close up. The best comes first."""
        campaign, target = self.campaign, order.target or ""
        if order.verb == "artillery" and not unit.order:
            group = best_target(campaign, unit, campaign.enemies_in(target))
            return [Order(verb="fire", target=group.id)] if group else []
        behind = order.verb in ("fire", "assault") and self.gain(unit, front) > 0
        way = (
            campaign.board_for(unit).route(unit.section, front if behind else target)
            if behind or order.verb == "move"
            else ()
        )
        backing = [Order(verb="fire", target=target)] if order.verb == "assault" else []
        return [*backing, *(Order(verb="move", target=step) for step in reversed(way))]
