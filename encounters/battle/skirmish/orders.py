"""The orders of a skirmish."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from encounters.battle import combat
from encounters.battle.chances import at_least
from encounters.battle.events import Crossed, GunsCalled, SmokeLaid
from encounters.battle.exchange import under_shells
from encounters.battle.objectives import goal_of
from encounters.battle.options import Odds, worst_likely
from encounters.battle.orders import UNDER_SHELLS, OrderKind, card_ahead, ground_warnings, passage_odds
from encounters.battle.skirmish.firefight import chance_of, only_suppresses, supported_chance, why_no_fire
from encounters.battle.skirmish.ground import fires_on_the_move, free_tanks, pace_of, way_to
from encounters.battle.skirmish.players_half import Phase, PlayersHalf, target_on_the_move
from encounters.battle.stands import level_of, rating_of
from encounters.city import tunnels
from encounters.city.manholes import find_manhole, open_manholes
from encounters.city.weather import bogs_down
from encounters.core.words import count, listed
from encounters.scenario.charts import Verb
from encounters.state.forces import Group, Order, Unit, stands_of
from encounters.state.model import Campaign

SUPPORT_REACH = 2


@dataclass(frozen=True)
class Prospect:
    """The units whose order is being weighed, and everyone's orders with it."""

    campaign: Campaign
    units: list[Unit]
    orders: Mapping[str, Order]

    def ordered(self, verb: str) -> list[tuple[Unit, str]]:
        pairs = ((unit, self.orders.get(unit.id)) for unit in self.campaign.living)
        return [(unit, order.target or "") for unit, order in pairs if order and order.verb == verb]

    def targets(self, verb: str) -> list[str]:
        return [target for _, target in self.ordered(verb)]

    def firing_on(self, group: Group) -> list[Unit]:
        """Those who will fire on it, by order or on the move, as they will then stand."""
        campaign, smoke = self.campaign, self.targets("smoke")
        firing = [unit for unit, target in self.ordered("fire") if target == group.id]
        for unit, section in self.ordered("move"):
            if fires_on_the_move(campaign, unit, campaign.board.distance(unit.section, section)):
                moved = unit.model_copy(update={"section": section})
                if target_on_the_move(campaign, moved, self.targets("assault"), smoke) is group:
                    firing.append(moved)
        return [unit for unit in firing if not why_no_fire(campaign, unit, group, smoke)]


class SkirmishOrder(OrderKind):
    phase: ClassVar[Phase | None] = None

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        """Its effect, in its phase."""

    @abstractmethod
    def odds(self, prospect: Prospect, target: str) -> Odds: ...


def _near(campaign: Campaign, unit: Unit) -> list[str]:
    board, goal = campaign.board, goal_of(campaign)
    near = (s for s in board.names if board.distance(s, unit.section) <= SUPPORT_REACH)
    return sorted(near, key=lambda s: (board.distance(s, unit.section) > 1, board.distance(s, goal)))


def _why_no_step(campaign: Campaign, unit: Unit, section: str) -> str | None:
    board, pace = campaign.board, pace_of(campaign, unit)
    if unit.pinned_until >= campaign.turn:
        return "it cannot move this turn"
    if unit.armoured and board.floor(section):
        return "tanks cannot go indoors"
    if campaign.board_for(unit).distance(unit.section, section) > pace:
        near = board.distance(unit.section, section) <= pace
        return "tanks cannot take that way" if near else f"{section} is too far for one turn"
    if board.floor(section) > board.floor(unit.section) > 0 and campaign.enemies_in(unit.section):
        return "the enemy on this floor holds the stairs"
    return None


def _why_no_support(campaign: Campaign, unit: Unit, section: str) -> str | None:
    if unit.kind != "command":
        return "only the command squad has the radio and the mortar"
    if campaign.board.floor(section):
        return "shells do not reach inside the building"
    too_far = campaign.board.distance(unit.section, section) > SUPPORT_REACH
    return f"{section} is more than {SUPPORT_REACH} sections away" if too_far else None


class _AtGroup(SkirmishOrder):
    aims_at = "group"

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        enemies = sorted(campaign.enemies, key=lambda g: campaign.board.distance(g.section, unit.section))
        return [group.id for group in enemies]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        group = campaign.enemy(target)
        return self.why_not_at(campaign, unit, group) if group else "that is no enemy"

    def odds(self, prospect: Prospect, target: str) -> Odds:
        group = prospect.campaign.enemy(target)
        assert group
        return self.odds_at(prospect, group)

    @abstractmethod
    def why_not_at(self, campaign: Campaign, unit: Unit, group: Group) -> str | None: ...

    @abstractmethod
    def odds_at(self, prospect: Prospect, group: Group) -> Odds: ...


class Fire(_AtGroup):
    verb, words, phase, rank = "fire", "Fire on {}", "targets", 1

    def why_not_at(self, campaign: Campaign, unit: Unit, group: Group) -> str | None:
        reason = why_no_fire(campaign, unit, group)
        return reason and f"{group.id} {reason}"

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        half.volleys.append((unit, half.campaign.group(target)))

    def odds_at(self, prospect: Prospect, group: Group) -> Odds:
        campaign, smoke, ours = prospect.campaign, prospect.targets("smoke"), {u.id for u in prospect.units}
        aiming = (unit for unit, target in prospect.ordered("fire") if target == group.id)
        firing = [unit for unit in aiming if not why_no_fire(campaign, unit, group, smoke)]
        others = [unit for unit in firing if unit.id not in ours]
        if len(others) == len(firing):
            return Odds("wasted: your own smoke hides it", wasted=True)
        chance = chance_of(campaign, firing, group)
        before = chance_of(campaign, others, group).any if others else 0
        if only_suppresses(campaign, group):
            return Odds("to suppress it", chance.any, before, details=("only an assault shifts them",))
        average = f"about {chance.mean:.1f} of its {count(stands_of(group), 'stand')}"
        purpose = "to remove a stand" if stands_of(group) > 1 else "to knock it out"
        return Odds(purpose, chance.any, before, details=(average,))


class Assault(_AtGroup):
    verb, words, phase, rank = "assault", "Assault {}", "closing", 2

    def why_not_at(self, campaign: Campaign, unit: Unit, group: Group) -> str | None:
        if unit.armoured:
            return "only infantry assault"
        return None if group.section == unit.section else _why_no_step(campaign, unit, group.section)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        if not (group := half.campaign.group(target)):
            unit.overwatch = True
        elif group.section != unit.section:
            half.go(unit, group.section)

    def odds_at(self, prospect: Prospect, group: Group) -> Odds:
        campaign, firers = prospect.campaign, prospect.firing_on(group)
        closing = [unit for unit, target in prospect.ordered("assault") if target == group.id]
        others = [unit for unit in closing if unit not in prospect.units]
        wins, losses = supported_chance(campaign, closing, group, firers)
        before = supported_chance(campaign, others, group, firers)[0] if others else 0
        warnings = []
        if any(unit.section != group.section for unit in prospect.units):
            if group.overwatch and group.section not in prospect.targets("smoke"):
                warnings.append("it fires first")
            if group.section in (*prospect.targets("artillery"), *under_shells(campaign)):
                warnings.append(UNDER_SHELLS)
        details = (f"with {count(len(firers), 'unit')} firing", "shells are not counted")
        return Odds("to wipe it out", wins, before, worst_likely(losses), tuple(warnings), details)


class Mortar(_AtGroup):
    verb, words, phase, rank = "mortar", "Mortar on {}", "mortar", 7

    def why_not_at(self, campaign: Campaign, unit: Unit, group: Group) -> str | None:
        indoors = campaign.board.floor(unit.section)
        return "the mortar cannot fire indoors" if indoors else _why_no_support(campaign, unit, group.section)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        if group := half.campaign.group(target):
            half.fight.shell(group, "mortar", unit)

    def odds_at(self, prospect: Prospect, group: Group) -> Odds:
        harms = sum(combat.read_shelling(face, protected=True) != "none" for face in range(1, 7)) / 6
        return Odds("to suppress a stand, or worse", harms, details=("it uses no call",))


class Move(SkirmishOrder):
    verb, words, aims_at, phase, rank = "move", "Move to {}", "section", "movement", 3

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return _near(campaign, unit)

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        board = campaign.board
        if target == unit.section:
            return "it is already there"
        if board.floor(target) and campaign.enemies_in(target) and board.distance(unit.section, target) == 1:
            return "a floor that the enemy holds can only be assaulted"
        blocked = any(map(campaign.enemies_in, way_to(campaign, unit, target)[:-1]))
        return _why_no_step(campaign, unit, target) or ("the enemy holds the way" if blocked else None)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        if bogs_down(half.game, unit):
            half.turn.thwart(unit, "it could get no grip on the street")
            unit.overwatch = True
        else:
            half.go(unit, target)

    def odds(self, prospect: Prospect, target: str) -> Odds:
        campaign, units, smoke = prospect.campaign, prospect.units, prospect.targets("smoke")
        there = [unit.model_copy(update={"section": target}) for unit in units]
        watchers = [
            group.id
            for group in campaign.enemies
            if group.overwatch and any(not why_no_fire(campaign, group, unit, smoke) for unit in there)
        ]
        warnings = [f"{listed(watchers)} will fire on you"] if watchers else []
        if target in (*under_shells(campaign), *prospect.targets("artillery")):
            warnings.append(UNDER_SHELLS)
        steps = dict.fromkeys(step for unit in units for step in way_to(campaign, unit, target))
        cards = listed(filter(None, (card_ahead(campaign, step) for step in steps)))
        return Odds(cards or "known ground", warnings=(*warnings, *ground_warnings(campaign, units, target)))


class Overwatch(SkirmishOrder):
    verb, words = "overwatch", "Overwatch"

    def odds(self, prospect: Prospect, target: str) -> Odds:
        return Odds("stays in cover, and fires on the first enemy who moves")


class Ride(SkirmishOrder):
    verb, words, phase = "ride", "Ride the tanks", "mounting"

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if unit.armoured:
            return "only infantry ride"
        others = (other for other in campaign.units_in(unit.section) if other is not unit)
        claimed = sum(stands_of(other) for other in others if other.order and other.order.verb == "ride")
        if len(free_tanks(campaign, unit)) - claimed < stands_of(unit):
            return f"each tank carries one stand, so it needs {stands_of(unit)} free in its section"
        return _why_no_step(campaign, unit, unit.section)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        unit.riding = [tank.id for tank in free_tanks(half.campaign, unit)[: stands_of(unit)]]

    def odds(self, prospect: Prospect, target: str) -> Odds:
        return Odds("goes where the tanks go, at their pace, with no cover")


class Dismount(SkirmishOrder):
    verb, words, phase, rank = "dismount", "Dismount", "dismounting", 4

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        unit.riding = []

    def odds(self, prospect: Prospect, target: str) -> Odds:
        return Odds("gets down once the tanks have moved")


class Artillery(SkirmishOrder):
    verb: ClassVar[Verb] = "artillery"
    words, aims_at, phase = "Artillery on {}", "section", "calls"
    rank: ClassVar[int | None] = 4
    does: ClassVar[str] = "it attacks every stand there"

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        """Known enemies, though the guns may be called blind."""
        return [s for s in _near(campaign, unit) if unit.kind == "command" and campaign.enemies_in(s)]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        spent = campaign.artillery_used >= level_of(campaign).calls
        return _why_no_support(campaign, unit, target) or (
            "the guns have no more shells for this table" if spent else None
        )

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        return bool(campaign.enemies_in(target))

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        answered = combat.call_artillery(half.fight.dice, rating_of(unit))
        half.turn.add(GunsCalled(section=target, answered=answered, smoke=self.verb == "screen"))
        if answered:
            half.campaign.artillery_used += 1
            self.land(half, unit, target)

    def land(self, half: PlayersHalf, unit: Unit, section: str) -> None:
        half.shelled.append((section, unit))

    def odds(self, prospect: Prospect, target: str) -> Odds:
        campaign = prospect.campaign
        left = count(level_of(campaign).calls - campaign.artillery_used, "call")
        ours = self.verb == "artillery" and (campaign.units_in(target) or target in prospect.targets("move"))
        answers = at_least(combat.call_on(rating_of(prospect.units[0])))
        warnings = ("hits your own men",) if ours else ()
        return Odds("that the guns answer", answers, warnings=warnings, details=(self.does, f"{left} left"))


class Screen(Artillery):
    verb, words, rank = "screen", "Artillery smoke on {}", None
    does = "it blocks all fire there"

    def land(self, half: PlayersHalf, unit: Unit, section: str) -> None:
        half.turn.add(SmokeLaid(section=section))


class Smoke(SkirmishOrder):
    verb, words, aims_at, phase = "smoke", "Smoke on {}", "section", "calls"

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return _near(campaign, unit)

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if not unit.smoke:
            return "its smoke grenades are used up"
        if unit.armoured and campaign.board.floor(target):
            return "a tank's crew cannot throw indoors"
        far = campaign.board.distance(unit.section, target) > 1
        return "grenades reach only its own section or the next" if far else None

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        board, goal = campaign.board, goal_of(campaign)
        ahead = board.distance(target, goal) <= board.distance(unit.section, goal)
        return target in board.suits and (ahead or bool(campaign.groups_in(target)))

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        unit.smoke -= 1
        half.turn.add(SmokeLaid(section=target))

    def odds(self, prospect: Prospect, target: str) -> Odds:
        left = count(prospect.units[0].smoke, "grenade")
        return Odds("no fire in, out or through it this turn", details=(f"{left} left",))


class GoDown(SkirmishOrder):
    verb, words, aims_at, phase = "down", "Go underground to {}", "manhole", "tunnels"

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return [hole.id for hole in reversed(open_manholes(campaign))]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if not (exit := next((hole for hole in open_manholes(campaign) if hole.id == target), None)):
            return "it must declare an open manhole as its way out"
        return tunnels.why_no_crossing(campaign, unit, exit) or _why_no_step(campaign, unit, unit.section)

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        board, goal = campaign.board, goal_of(campaign)
        return board.distance(find_manhole(campaign, target).section, goal) < board.distance(
            unit.section, goal
        )

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        # An earlier unit's passage may have blocked the manhole.
        if reason := self.why_not(half.campaign, unit, target):
            half.turn.thwart(unit, reason)
        else:
            half.turn.add(Crossed.of(tunnels.go_down(half.game, unit, find_manhole(half.campaign, target))))

    def odds(self, prospect: Prospect, target: str) -> Odds:
        return passage_odds(
            prospect.campaign, max(0, 2 - prospect.campaign.guides), "passes under cards and fire"
        )


class ClimbOut(SkirmishOrder):
    verb, words, phase, rank = "up", "Climb out", "tunnels", 0

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        return tunnels.why_no_crossing(campaign, unit, None) or _why_no_step(campaign, unit, unit.section)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        if reason := self.why_not(half.campaign, unit, target):
            half.turn.thwart(unit, reason)
            return
        half.turn.add(Crossed.of(tunnels.climb_out(half.game, unit)))
        half.brave_shells(unit)
        half.may_fire.append(unit)

    def odds(self, prospect: Prospect, target: str) -> Odds:
        return passage_odds(prospect.campaign, max(0, 1 - prospect.campaign.guides), "fires as it comes out")


KINDS: dict[str, SkirmishOrder] = {
    kind.verb: kind
    for kind in (
        *(Fire(), Assault(), Mortar(), Move(), Overwatch(), ClimbOut(), Ride(), Dismount()),
        *(Artillery(), Smoke(), Screen(), GoDown()),
    )
}


def why_not(campaign: Campaign, unit: Unit, order: Order) -> str | None:
    if (kind := KINDS.get(order.verb)) is None:
        return "this battle has no such order"
    if order.verb == "overwatch":
        return None
    if unit.below and order.verb != "up":
        return "it is underground"
    if bool(unit.riding) != (order.verb == "dismount"):
        return "it is riding, and must dismount first" if unit.riding else "it is not riding"
    if kind.aims_at == "section" and order.target not in campaign.board.places:
        return "that needs a section"
    return kind.why_not(campaign, unit, order.target or "")


def issue(campaign: Campaign, unit: Unit, order: Order) -> bool:
    """Give the order if it is legal."""
    if legal := why_not(campaign, unit, order) is None:
        unit.order = order
    return legal
