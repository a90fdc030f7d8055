"""Where an enemy stands. The print gives a distance; the direction is a house rule."""

from dataclasses import dataclass

from encounters.board import distance, floor_of
from encounters.dice import Stream
from encounters.rulebook import RULES
from encounters.state import Campaign


@dataclass(frozen=True)
class Location:
    distance: int
    section: str | None
    """None in a loose draw."""
    fell_short: bool = False
    """The table has no section that far away, so the farthest one stands in."""


def roll_location(campaign: Campaign, dice: Stream, entered: str | None) -> Location:
    if entered and floor_of(entered):
        return Location(0, entered)
    rolled = dice.on(RULES.germans.location, "location").distance
    if entered is None:
        return Location(rolled, None)
    board, visited = campaign.board, campaign.entered
    reach = min(rolled, max(distance(entered, section) for section in board.contested))
    ranked = {
        section: (section in visited, distance(section, board.objective))
        for section in board.contested
        if distance(entered, section) == reach
    }
    best = [section for section, rank in ranked.items() if rank == min(ranked.values())]
    return Location(rolled, dice.pick("direction", best), reach < rolled)
