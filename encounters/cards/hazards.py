"""Rubble, fire and smoke."""

from dataclasses import dataclass

from encounters.core.cards import Card, Suit
from encounters.core.dice import Stream
from encounters.game import Game
from encounters.state.forces import Force
from encounters.state.model import Campaign

# If the roster shows nobody in the section, players count off this die's roll among their figures.
COUNTING_DIE = 20


@dataclass(frozen=True)
class Rubble:
    section: str | None
    suit: Suit
    falls_on: int
    damage: int | None = None
    """The damage is None if the rubble did not fall."""
    victim: Force | None = None
    figure: int = 0


@dataclass(frozen=True)
class Fire:
    section: str | None
    suit: Suit
    burned: list[tuple[Force, int]]
    """Everyone on foot in the section, with the number of their figures hit."""


@dataclass(frozen=True)
class Smoke:
    section: str | None
    suit: Suit


def on_foot_in(campaign: Campaign, section: str | None) -> list[Force]:
    if section is None:
        return []
    return [
        force for force in (*campaign.units_in(section), *campaign.groups_in(section)) if not force.armoured
    ]


def roll_rubble(
    campaign: Campaign, dice: Stream, section: str | None, suit: Suit, on_record: bool = True
) -> Rubble:
    """Roll for falling rubble. Pass `on_record=False` if the roster may not show everyone who is there."""
    falls_on = 6
    if section:
        record = campaign.sections[section]
        falls_on = max(1, 6 - record.rubble_rolls)
        record.rubble_rolls += 1
        record.hazard_turn = campaign.turn
    roll = dice.roll("rubble", 6)
    roll.reading = f"{'Falls' if roll.total >= falls_on else 'Holds'} (falls on {falls_on}+)"
    if roll.total < falls_on:
        return Rubble(section, suit, falls_on)
    level = campaign.scenario.hazards.rubble[suit]
    damage = dice.roll("rubble damage", 6, count=level.dice, modifier=level.plus).total
    figures = [(force, n + 1) for force in on_foot_in(campaign, section) for n in range(force.figures)]
    if not (figures and on_record):
        counted = dice.roll("figure struck", COUNTING_DIE, origin="house").total
        return Rubble(section, suit, falls_on, damage, figure=counted)
    return Rubble(section, suit, falls_on, damage, *dice.pick("figure struck", figures))


def roll_fire(campaign: Campaign, dice: Stream, section: str | None, suit: Suit) -> Fire:
    burned = []
    for force in on_foot_in(campaign, section):
        roll = dice.roll(f"fire, {force.name}", 6, count=force.figures)
        hits = sum(face >= campaign.scenario.hazards.fire[suit].hits_on for face in roll.faces)
        roll.reading = f"{hits} hit"
        burned.append((force, hits))
    if section and burned:
        campaign.sections[section].hazard_turn = campaign.turn
    return Fire(section, suit, burned)


def meet_rubble(game: Game, card: Card, dice: Stream, section: str | None) -> Rubble:
    on_record = bool(section and game.campaign.units_in(section))
    return roll_rubble(game.campaign, dice, section, card.suit, on_record)


def meet_fire(game: Game, card: Card, dice: Stream, section: str | None) -> Fire:
    return roll_fire(game.campaign, dice, section, card.suit)


def meet_smoke(game: Game, card: Card, dice: Stream, section: str | None) -> Smoke:
    return Smoke(section, card.suit)


def roll_standing_hazards(game: Game) -> list[Rubble | Fire]:
    """Roll rubble and fire again in each section where troops on foot have stayed."""
    campaign, dice = game.campaign, game.dice.stream("hazards")
    rolled: list[Rubble | Fire] = []
    for section, record in campaign.sections.items():
        if not on_foot_in(campaign, section):
            record.rubble_rolls = 0
        elif record.hazard_turn < campaign.turn and record.hazard in ("rubble", "fire"):
            roll = roll_rubble if record.hazard == "rubble" else roll_fire
            rolled.append(roll(campaign, dice, section, record.suit))
    return rolled
