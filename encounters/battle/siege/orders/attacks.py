"""The orders that fall on an enemy group. All those on one group are rolled, and forecast, together."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from encounters.battle.events import Collapsed, Who
from encounters.battle.exchange import under_shells
from encounters.battle.options import Odds
from encounters.battle.orders import UNDER_SHELLS
from encounters.battle.siege.forecast import STRONGPOINT_SIZE, assault_losses, doors_chance, forecast
from encounters.battle.siege.ground import FRONTAGE, can_hurt, doors_of, has_line, why_no_step
from encounters.battle.siege.onslaught import HITS_TO_PIN_FORTIFIED
from encounters.battle.siege.orders.kind import Change, SiegeOrder
from encounters.battle.siege.plan import Plan
from encounters.battle.siege.players_half import PlayersHalf
from encounters.battle.siege.risk import exposed
from encounters.core.words import count, folded, percent
from encounters.enemy.morale import passes_morale
from encounters.scenario.charts import Verb
from encounters.state.forces import Group, Unit, stands_of
from encounters.state.frozen import remembered
from encounters.state.model import Campaign
from encounters.state.pieces import Building

# A smaller change in a chance is not worth a unit's turn.
_LEAST = 0.01


def odds_against(change: Change, group: Group, closes: bool = False) -> Odds:
    """One figure: for destroying the group, or for stopping it where that is all that can be hoped for."""
    before, after = (forecast(change.campaign, plan, group) for plan in (change.before, change.after))
    kills, stops = after.destroyed - before.destroyed, after.stopped - before.stopped
    wears = after.removed - before.removed
    details: tuple[str, ...] = (
        f"{percent(after.destroyed)} destroyed",
        f"{percent(after.stopped)} pinned or destroyed",
        f"{after.removed:.1f} of its {count(stands_of(group), 'stand')} lost on average",
    )
    if not after.removed:
        details = (f"{percent(after.stopped)} pinned",)
    stopping = group.is_threat or (group.fortified and kills < _LEAST)
    if stopping and stops >= _LEAST and not (closes or after.destroyed >= 0.5):
        return Odds(
            f"to {'stop' if group.is_threat else 'pin'} {group.id}",
            after.stopped,
            before.stopped,
            details=details,
        )
    if kills >= _LEAST and (after.destroyed >= 0.15 or closes or wears < 0.3):
        return Odds(f"to destroy {group.id}", after.destroyed, before.destroyed, details=details)
    if wears >= 0.05:
        return Odds(
            f"kills about {wears:.1f} of {group.id}'s {count(stands_of(group), 'stand')}", details=details
        )
    return Odds("adds nothing", details=details, wasted=True)


class Attacking(SiegeOrder):
    aims_at = "group"
    closes: ClassVar[bool] = False
    """It is close combat, and not fire."""
    only_pins: ClassVar[bool] = False
    """Each hit is enough to pin, and none kills. It fires over the others' heads, and takes up no room."""
    blasts: ClassVar[bool] = False
    dice_factor: ClassVar[int] = 1

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return [group.id for group in campaign.enemies if campaign.board.sees(unit.section, group.section)]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        group = campaign.enemy(target)
        return self.why_not_at(campaign, unit, group) if group else "that is no enemy"

    def why_not_at(self, campaign: Campaign, unit: Unit, group: Group) -> str | None:
        if not has_line(campaign, unit, group.section, far=self.only_pins):
            seen = campaign.board.sees(unit.section, group.section)
            return f"{group.id} is {'out of range' if seen else 'out of its sight'}"
        if self.only_pins and group.armoured:
            return f"{group.id} is armour, which machine guns do not pin"
        if self.blasts and not group.fortified:
            return "it bombards only fortified troops and the doors"
        hurts = can_hurt(campaign, unit, group, group.section)
        return None if hurts else f"{group.id} is proof against its fire"

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        here, smoke = unit.section, plan.smoke
        fighting = plan.fighting_from.get(here, 0)
        if smoke and not self.closes and (here in smoke or _section_of(campaign, target) in smoke):
            plan.idle[unit.id] = "smoke hides the target"
        elif fighting == FRONTAGE and not self.only_pins:
            plan.idle[unit.id] = f"only {FRONTAGE} units can fight from {here}"
        else:
            plan.fighting_from[here] = fighting + (not self.only_pins)
            plan.attacks.setdefault(target, []).append((unit, self))
            if self.closes:
                plan.going[unit.id] = _section_of(campaign, target)

    def open_fire(self, half: PlayersHalf, unit: Unit, group: Group) -> int:
        """The hits that count towards pinning the group."""
        flanked = half.plan.is_flanked(group)
        landed = half.clash.shoot(
            unit, group, flanked=flanked, harmless=self.only_pins, bonus=half.plan.bonus_of(unit, group)
        )
        return HITS_TO_PIN_FORTIFIED * landed if self.only_pins else landed

    def odds(self, change: Change, target: str) -> Odds:
        return odds_against(change, change.enemy(target), self.closes)


@remembered()
def _section_of(campaign: Campaign, target: str) -> str:
    group = campaign.group(target)
    return group.section if group else target


class Fire(Attacking):
    verb, words, common = "fire", "Fire on {}", True

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        return not Bombard().can_be_given(campaign, unit, target)


class Suppress(Attacking):
    verb, words, only_pins = "suppress", "Suppress {}", True


class Bombard(Attacking):
    """A heavy gun's shell, on the building table: at a strongpoint before its own fire, or at the doors."""

    verb, words, blasts, rank = "bombard", "Bombard {}", True, 1

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        doors = doors_of(campaign)
        return [*super().targets(campaign, unit), *([doors.between[1]] if doors else [])]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if (doors := doors_of(campaign)) and target == doors.between[1]:
            return None if campaign.board.sees(unit.section, target) else f"it cannot see the {doors.name}"
        return super().why_not(campaign, unit, target)

    def read_target(self, campaign: Campaign, typed: str | None) -> str | None:
        if doors := doors_of(campaign):
            inside = doors.between[1]
            if folded(typed or doors.name) in map(folded, (doors.name, inside, campaign.board.names[inside])):
                return inside
        return super().read_target(campaign, typed)

    def phrase(self, campaign: Campaign, target: str) -> str:
        return "Bombard the doors" if target in campaign.board.places else super().phrase(campaign, target)

    def open_fire(self, half: PlayersHalf, unit: Unit, group: Group) -> int:
        scenario, clash = half.campaign.scenario, half.clash
        if group.id in half.plan.stripped:
            return super().open_fire(half, unit, group)
        effect = half.shell(Building(name="", size=STRONGPOINT_SIZE), scenario.arms(unit.arms).calibre)
        if effect == "collapse":
            chart, stands = scenario.underground.heavy_weapons, stands_of(group)
            faces = clash.dice.roll(chart.title.lower(), chart.die, group.figures).faces
            group.figures -= sum(chart.read(face).harm == "killed" for face in faces)
            group.fortified, group.suppressed = False, 0
            clash.mark(group, "rubble", unit).lost += stands - stands_of(group)
            half.turn.add(Collapsed(group=Who.of(group)))
        if effect == "collapse" or (effect == "morale" and not passes_morale(half.game, group)):
            half.pinned.add(group.id)
        return super().open_fire(half, unit, group) if unit.figures and group.figures else 0

    def odds(self, change: Change, target: str) -> Odds:
        campaign = change.campaign
        if target in campaign.board.places:
            return Odds("to open them", doors_chance(campaign, change.units[0]))
        return super().odds(change, target)


class Assault(Attacking):
    """Those who win it move in."""

    verb: ClassVar[Verb] = "assault"
    words, common, closes = "Assault {}", True, True

    def why_not_at(self, campaign: Campaign, unit: Unit, group: Group) -> str | None:
        if unit.armoured:
            return "only infantry assault"
        return None if group.section == unit.section else why_no_step(campaign, unit, group.section, 1)

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        return self.dice_factor > 1 or not Storm().can_be_given(campaign, unit, target)

    def odds(self, change: Change, target: str) -> Odds:
        campaign, plan, group = change.campaign, change.after, change.enemy(target)
        shelled = [UNDER_SHELLS] if group.section in (*under_shells(campaign), plan.shelled) else []
        closing = [unit for unit, kind in plan.attacks.get(group.id, ()) if kind.closes]
        odds = exposed(
            super().odds(change, target), campaign, plan, closing, assault_losses(campaign, plan, group)
        )
        return replace(odds, warnings=(*odds.warnings, *shelled))


class Storm(Assault):
    verb, words, common, dice_factor = "storm", "Storm {}", False, 2

    def why_not_at(self, campaign: Campaign, unit: Unit, group: Group) -> str | None:
        indoors = group.fortified or campaign.board.places[group.section].ground == "building"
        if not unit.armoured and (group.armoured or not indoors):
            return "it storms only troops in buildings and strongpoints"
        return super().why_not_at(campaign, unit, group)
