"""The orders that move a unit, above ground or below, or keep it where it is."""

from collections.abc import Iterable
from dataclasses import replace
from math import prod
from typing import ClassVar

from encounters.battle.commander.plan import play_of
from encounters.battle.events import Crossed
from encounters.battle.exchange import under_shells
from encounters.battle.options import Odds
from encounters.battle.orders import UNDER_SHELLS, card_ahead, ground_warnings, passage_odds
from encounters.battle.siege.defences import PRIZES
from encounters.battle.siege.forecast import clearing_chance
from encounters.battle.siege.ground import (
    pace_of,
    siege_of,
    siege_plan_of,
    way_to,
    why_no_step,
)
from encounters.battle.siege.orders.kind import Change, SiegeOrder, sections_near
from encounters.battle.siege.plan import Plan
from encounters.battle.siege.players_half import PlayersHalf
from encounters.battle.siege.risk import exposed
from encounters.battle.siege.threats import dangers, on_the_shield
from encounters.city import tunnels
from encounters.city.manholes import find_manhole, open_manholes
from encounters.core.cards import CARDS
from encounters.core.words import count, listed, percent
from encounters.scenario.charts import Verb
from encounters.state.forces import Unit
from encounters.state.model import Campaign


class Hold(SiegeOrder):
    verb, words, common = "overwatch", "Hold", True

    def odds(self, change: Change, target: str) -> Odds:
        return exposed(Odds("fires first on any who attack"), change.campaign, change.after, change.units)


class Move(SiegeOrder):
    verb: ClassVar[Verb] = "move"
    words, common = "Move to {}", True
    aims_at, phase, rank = "section", "preparation", 5

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return sections_near(campaign, unit, pace_of(campaign, unit))

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if target == unit.section:
            return "it is already there"
        return why_no_step(campaign, unit, target, pace_of(campaign, unit))

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        attacked = {other.order.target for other in campaign.living if other.order}
        return all(group.id in attacked for group in campaign.enemies_in(target))

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        plan.going[unit.id] = target

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        # The route is settled now, so that nothing which the fighting opens is used in the same turn.
        half.routes.append((unit, way_to(half.campaign, unit, target)))

    def odds(self, change: Change, target: str) -> Odds:
        campaign, plan = change.campaign, change.after
        odds = exposed(Odds(", ".join(_findings(campaign, plan, target))), campaign, plan, change.units)
        shelled = [UNDER_SHELLS] if target in (*under_shells(campaign), plan.shelled) else []
        warnings = (*odds.warnings, *shelled, *ground_warnings(campaign, change.units, target))
        odds = replace(
            odds, purpose=odds.purpose or ("" if warnings else "no known danger"), warnings=warnings
        )
        if any(unit.section == target for unit in change.units) or not campaign.enemies_in(target):
            return odds
        clears = prod(clearing_chance(campaign, plan, group) for group in campaign.enemies_in(target))
        return replace(odds, purpose="to find it cleared", chance=clears, details=(odds.purpose,))


def _findings(campaign: Campaign, plan: Plan, section: str) -> list[str]:
    findings = []
    if code := campaign.scouted.get(section):
        findings.append(f"scouted: {campaign.scenario.entry(CARDS[code]).title}")
    elif card := card_ahead(campaign, section):
        findings.append("its card is being scouted" if section in plan.scouting else card)
    for planned in campaign.command.planned if campaign.command else ():
        if planned.section == section and not planned.group:
            findings.append(f"forestalls his {play_of(campaign, planned).name.lower()}")
    if (point := siege_of(campaign).strongpoints.get(section)) and point.prize and not point.taken:
        findings.append(f"gains {PRIZES[point.prize]}")
    return findings


class Shield(Move):
    """A tank takes the fire and the attacks that are aimed at the section in which it ends."""

    verb, words, common, rank = "shield", "Shield {}", False, 6

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return sections_near(campaign, unit, 1)

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        return None if target == unit.section else why_no_step(campaign, unit, target, 1)

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        threats = [
            (g, g.intent) for g in campaign.enemies if g.intent and g.is_threat and g.intent.target == target
        ]
        threatened = any(on_the_shield(campaign, group, intent) for group, intent in threats)
        unknown = target not in campaign.scouted and card_ahead(campaign, target)
        return bool(threatened or unknown) and (target == unit.section or not campaign.enemies_in(target))

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        super().join(campaign, plan, unit, target)
        plan.shields.append(unit)

    def odds(self, change: Change, target: str) -> Odds:
        threats = dangers(change.campaign, change.after)
        met = [d.group.id for d in threats if d.answer == "shield" and d.intent.target == target]
        ambush = "any ambush" if card_ahead(change.campaign, target) else "what is aimed there"
        purpose = f"takes {listed(met)}'s fire" if met else f"takes {ambush}"
        return replace(super().odds(change, target), purpose=purpose, chance=None)


def _tunnel_odds(campaign: Campaign, unguided: int, gain: str) -> Odds:
    odds, chart = passage_odds(campaign, unguided, gain), campaign.scenario.underground.passage
    blocks = 1 - (1 - sum(chart.chance(row) for row in chart.rows if row.blocked)) ** unguided
    warning = f"{percent(blocks)} that a unit blocks a shaft for the rest"
    return replace(odds, warnings=(*odds.warnings, warning)) if blocks else odds


class _Tunnelling(SiegeOrder):
    common, phase = True, "tunnels"

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        # An earlier unit's passage may have blocked the manhole.
        if reason := self.why_not(half.campaign, unit, target):
            half.turn.thwart(unit, reason)
        else:
            half.turn.add(Crossed.of(self.cross(half, unit, target)))
        unit.suppressed = 0

    def cross(self, half: PlayersHalf, unit: Unit, target: str) -> tunnels.Crossing:
        exit = find_manhole(half.campaign, target)
        crossing = tunnels.go_down(half.game, unit, exit)
        if unit.below and siege_plan_of(half.campaign).brisk:
            unit.section = exit.section
        return crossing


class GoDown(_Tunnelling):
    verb, words, aims_at, rank = "down", "Go underground to {}", "manhole", 4

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return [hole.id for hole in campaign.manholes if campaign.board.floor(hole.section)]

    def read_target(self, campaign: Campaign, typed: str | None) -> str | None:
        inside = (hole.id for hole in campaign.manholes if campaign.board.floor(hole.section))
        return super().read_target(campaign, typed) if typed else next(inside, None)

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        exit = next((hole for hole in open_manholes(campaign) if hole.id == target), None)
        if exit and not campaign.board.floor(exit.section):
            return f"{exit.id} is a way in, and it is not there. The tunnels lead only into the building"
        if exit is None:
            return "the tunnels lead only to an open manhole inside the building"
        if campaign.faces("hunts_stragglers"):
            return "the sewers are the enemy's"
        return tunnels.why_no_crossing(campaign, unit, exit)

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        plan.going[unit.id] = None

    def odds(self, change: Change, target: str) -> Odds:
        campaign, unit = change.campaign, change.units[0]
        away = campaign.board.distance(unit.section, campaign.board.objective)
        takes = count(2 if siege_plan_of(campaign).brisk else away + 2, "turn")
        spare = tunnels.spare_passages(campaign) - 2 * (list(change.after.going.values()).count(None) - 1)
        return _tunnel_odds(campaign, 2 - max(0, min(2, spare)), f"takes {takes}")


class ClimbOut(_Tunnelling):
    verb, words, rank = "up", "Climb out", 0

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        return tunnels.why_no_crossing(campaign, unit, None)

    def cross(self, half: PlayersHalf, unit: Unit, target: str) -> tunnels.Crossing:
        crossing = tunnels.climb_out(half.game, unit)
        if unit.figures and half.campaign.board.floor(unit.section):
            half.siege.way_in = half.siege.way_in or "tunnel"
        return crossing

    def odds(self, change: Change, target: str) -> Odds:
        return _tunnel_odds(change.campaign, 0 if change.campaign.guides else 1, "comes up inside")
