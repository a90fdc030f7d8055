"""The platoon's roll, and what its traits do."""

from typing import get_args

from bot.present.markup import bold
from bot.present.reply import HOUSE, Button, Panel
from bot.present.terms import conversion_of
from bot.present.words import men, spelled
from encounters.core.words import count
from encounters.road.halt import merit_in_hand
from encounters.road.platoon import (
    are_stragglers,
    at_work,
    is_led,
    leader_of,
    road_of,
    rules_of,
    service_of,
    specialists_of,
    traits_of,
)
from encounters.scenario.charts import TableKind
from encounters.scenario.road import Knack, Trait
from encounters.state.forces import Unit
from encounters.state.model import Campaign
from encounters.tabletop.garrison import PERCENT_A_TURN_LATE

PLATOON = Button("Platoon", "/road platoon")
_ONLINE: dict[Knack, str] = {
    "storm": "It can storm buildings, with double dice.",
    "suppress": "It can suppress, as far as it sees.",
    "breach": "It can breach.",
    "scout": "It can scout a card.",
    "quick": "It moves two sections through known ground.",
    "cover": "It has cover even in the open, or on the move.",
    "steady": "It re-rolls one failed check a turn.",
    "reach": "It fires as far as it sees.",
    "aim": "+1 to hit.",
    "fierce": "+1 in close combat.",
    "screened": "Infantry fire cannot hurt it, and their assaults are at −1.",
}


def effect(campaign: Campaign, trait: Trait) -> str:
    if campaign.online:
        return _ONLINE[trait.gives]
    own = conversion_of(campaign)
    return own.traits.get(trait.name, trait.at_table) if own else trait.at_table


def delay(campaign: Campaign, turns: int) -> str:
    """Describe what this many turns of delay cost in the last stage."""
    last = campaign.whole.stages[-1]
    if campaign.online:
        return f"{count(turns, 'turn')} less to take {last.victory.prize}"
    return f"{turns * PERCENT_A_TURN_LATE}% more defenders at {last.victory.prize}"


def road_opening(campaign: Campaign) -> list[str]:
    """The lines that introduce a road in its first briefing."""
    if not campaign.road or campaign.table > 1:
        return []
    last = campaign.whole.stages[-1].victory.prize
    return [
        f"One platoon, {spelled(campaign.tables)} tables, and {last} at the end. "
        f"Losses are only partly made good, and a lost table does not end the road.{HOUSE}",
        f"\n{campaign.scenario.summary}",
    ]


def trait_reminders(campaign: Campaign) -> list[str]:
    """List the active traits. Tabletop players apply them by hand, so they get each rule in full."""
    active = [(unit, traits) for unit in campaign.living if (traits := at_work(campaign, unit))]
    if campaign.online:
        named = " · ".join(f"{unit.name} ({', '.join(t.name for t in traits)})" for unit, traits in active)
        return [f"{bold('Traits:')} {named}"] if active else []
    return [
        f"• {unit.name}, {bold(t.name)}: {effect(campaign, t)}{HOUSE}"
        for unit, traits in active
        for t in traits
    ]


def roll_panel(campaign: Campaign) -> Panel:
    road = road_of(campaign)
    facts = [f"Merit in hand: {bold(merit_in_hand(campaign))}"]
    facts += [f"delays so far: {delay(campaign, road.late)}"] if road.late else []
    facts += [f"{count(road.salvos, 'salvo')} on call"] if road.salvos else []
    lines = [line for unit in campaign.units for line in _entry(campaign, unit)]
    return Panel(f"The platoon{HOUSE}", "\n".join([*lines, "", " · ".join(facts)]))


def _entry(campaign: Campaign, unit: Unit) -> list[str]:
    service, leader, facts = service_of(campaign, unit), leader_of(campaign, unit), []
    if leader:
        facts.append(leader.name + (", wounded" if leader.away else ""))
    if not unit.figures:
        facts.append("knocked out" if unit.armoured else "wiped out")
    elif not unit.armoured:
        facts.append(men(unit.figures) + (f" of {unit.started}" if unit.figures < unit.started else ""))
    if service.wounded:
        facts.append(f"{service.wounded} at the aid post")
    needed = rules_of(campaign).experience[len(service.traits) :]
    if not are_stragglers(unit) and unit.kind not in get_args(TableKind):
        goal = "" if not needed else ", due a trait" if service.experience >= needed[0] else f"/{needed[0]}"
        facts.append(f"experience {service.experience}{goal}")
    idle = "" if is_led(campaign, unit) else " (idle)"
    traits = [(trait, idle) for trait in traits_of(campaign, unit)]
    traits += [(specialist, "") for specialist in specialists_of(campaign, unit)]
    return [
        f"{bold(unit.name)}: {' · '.join(facts)}",
        *(f"• {trait.name}{state}. {effect(campaign, trait)}" for trait, state in traits),
    ]
