"""Phrases shared by the picture, its alt text and the text map."""

from itertools import count

from bot.replies import weather
from bot.replies.map.pieces import posture_of
from bot.replies.words import called, inches, men
from encounters.rulebook import RULES
from encounters.state import Campaign, Group, Unit


def stage(campaign: Campaign) -> str:
    return f"Table {campaign.table} of 4" if campaign.settings.format == "campaign" else "The assault"


def conditions(campaign: Campaign) -> str:
    if campaign.outcome:
        return campaign.outcome.capitalize()
    if campaign.weather:
        return f"{weather.summary(campaign.weather)}, {campaign.weather.season}"
    return "Weather not rolled"


def title(campaign: Campaign) -> str:
    return (
        f"{campaign.board.district}, {stage(campaign).lower()}, turn {campaign.turn}. {conditions(campaign)}."
    )


def group_caption(group: Group) -> str:
    return f"{called(group)} ({'' if group.armoured else men(group.figures) + ', '}{posture_of(group)})"


def unit_caption(unit: Unit) -> str:
    facts = [] if unit.armoured else [men(unit.figures)]
    facts += [f"underground to {unit.below.exit}"] if unit.below else []
    return f"{unit.name} ({', '.join(facts)})" if facts else unit.name


def strike_captions(campaign: Campaign) -> list[tuple[str, list[tuple[int, str]]]]:
    """Each barrage's heading, and its impacts with the numbers that they have on the map."""
    captions, numbers, band = [], count(1), RULES.hazards.katyusha
    for strike in campaign.strikes:
        heading = f"{strike.weapon.capitalize()} on {strike.section}"
        if strike.weapon == "katyusha":
            size = f"{inches(campaign, band.width)} × {inches(campaign, band.length)}"
            heading += f", {size} from {strike.clock} o'clock"
        hits = [
            (next(numbers), f"{inches(campaign, hit.inches)} at {hit.clock} o'clock")
            for hit in strike.impacts
        ]
        captions.append((heading, hits))
    return captions
