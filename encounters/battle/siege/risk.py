"""The worst likely cost of an order: from declared threats, mines and shelling, and from breaking."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import prod

from encounters.battle.exchange import under_shells
from encounters.battle.options import LIKELY, Odds, added, mixed, with_breaking, worst_likely
from encounters.battle.siege.ground import is_crowded, lifts_mines, way_to
from encounters.battle.siege.plan import Plan
from encounters.battle.siege.threats import dangers, shelling_losses
from encounters.core.words import listed
from encounters.state.forces import Unit, stands_of
from encounters.state.model import Campaign

# Each threat that may be stopped doubles the cases, so any more are taken to strike.
_MOST_IN_DOUBT = 4


def exposed(
    odds: Odds, campaign: Campaign, plan: Plan, units: list[Unit], fighting: Sequence[float] | None = None
) -> Odds:
    """These odds with the stands that the units may lose, and the warnings that say to what.

    `fighting` is their losses in an assault, which are counted in place of the declared threats.
    """
    ids = {unit.id for unit in units}
    shellings = {unit.id: _shellings(campaign, plan, unit) for unit in units}
    ground = {key: added(losses for _, losses in some) for key, some in shellings.items()}
    warnings = tuple(dict.fromkeys(why for some in shellings.values() for why, _ in some if why))
    most = sum(map(stands_of, units))
    if fighting:
        losses = with_breaking(units, added([fighting, *ground.values()]))
        return replace(odds, risk=min(most, worst_likely(losses)), warnings=warnings)
    threats = [d for d in dangers(campaign, plan) if any(unit.id in ids for unit, _ in d.losses)]
    if not (threats or any(shellings.values())):
        return odds
    doubtful = [danger for danger in threats if danger.stopped][:_MOST_IN_DOUBT]
    cases = []
    for stops in product((True, False), repeat=len(doubtful)):
        stopped = {danger.group.id for danger, stop in zip(doubtful, stops, strict=True) if stop}
        blows = [loss for danger in threats if danger.group.id not in stopped for loss in danger.losses]
        totals = (added([ground[u.id], *(loss for victim, loss in blows if victim is u)]) for u in units)
        chance = prod(d.stopped if d.group.id in stopped else 1 - d.stopped for d in doubtful)
        cases.append((chance, added(with_breaking([u], n) for u, n in zip(units, totals, strict=True))))
    harmful = [
        d.group.id
        for d in threats
        if (1 - d.stopped) * (1 - prod(loss[0] for u, loss in d.losses if u.id in ids)) >= LIKELY / 2
    ]
    named = [f"exposed to {listed(harmful)}"] if harmful else []
    return replace(odds, risk=min(most, worst_likely(mixed(cases))), warnings=(*named, *warnings))


def _shellings(campaign: Campaign, plan: Plan, unit: Unit) -> list[tuple[str, list[float]]]:
    """Each artillery attack that no group has declared, with its warning, if it has one of its own."""
    end = plan.going.get(unit.id) or unit.section
    steps, causes = way_to(campaign, unit, end) if end != unit.section else (), []
    for step in steps:
        if step in under_shells(campaign):
            causes.append(("", step))
        if campaign.command and step in campaign.command.mines and not lifts_mines(campaign, plan, step):
            causes.append((f"{step} is mined", step))
    crowd = sum(plan.going.get(other.id, other.section) == end for other in campaign.on_surface)
    if is_crowded(campaign, end, crowd) and end not in plan.smoke and not unit.below:
        causes.append(("so many will be shelled", end))
    return [(why, shelling_losses(campaign, unit, section, bool(steps))) for why, section in causes]
