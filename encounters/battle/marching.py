"""A move to a distant section, made a step a turn."""

from encounters.battle.orders import OrderBook
from encounters.core.errors import Refusal
from encounters.scenario.board import UNREACHABLE
from encounters.state.forces import Order, Unit


def can_reach(book: OrderBook, unit: Unit, goal: str) -> bool:
    indoors = unit.armoured and book.campaign.board.floor(goal)
    return not (indoors or unit.below) and 0 < book.ways_for(unit).distance(unit.section, goal) < UNREACHABLE


def send_towards(book: OrderBook, units: list[Unit], goal: str) -> list[Unit]:
    """Start a march for the units that can reach the goal, and return those."""
    going = [unit for unit in units if can_reach(book, unit, goal)]
    if not going:
        raise Refusal(f"No march to {goal}: the units are there already, or no way is open to them.")
    for unit in going:
        book.campaign.marches[unit.id] = goal
        unit.order = _next_step(book, unit, goal)
    return going


def keep_marching(book: OrderBook) -> None:
    """Order each march's next step as a turn opens, so that it is on the plan and can be changed."""
    campaign = book.campaign
    going = [unit for unit in campaign.living if campaign.marches.get(unit.id, unit.section) != unit.section]
    campaign.marches = {unit.id: campaign.marches[unit.id] for unit in going}
    for unit in going:
        unit.order = _next_step(book, unit, campaign.marches[unit.id])


def _next_step(book: OrderBook, unit: Unit, goal: str) -> Order | None:
    """The longest legal move towards the goal. A unit waits rather than walk into a known enemy."""
    ways, held = book.ways_for(unit), {group.section for group in book.campaign.enemies}
    nearer = [
        Order(verb="move", target=section)
        for section in sorted(ways.places, key=lambda section: ways.distance(section, goal))
        if ways.distance(section, goal) < ways.distance(unit.section, goal) and section not in held
    ]
    return next((order for order in nearer if not book.why_not(unit, order)), None)
