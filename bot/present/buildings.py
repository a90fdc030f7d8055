"""A shell against a building, in words."""

from bot.present.markup import bold
from bot.present.reply import HOUSE
from bot.present.terms import conversion_of
from bot.present.words import signed
from encounters.city.buildings import Hit, calibre_modifier
from encounters.core.chart import Row
from encounters.state.model import Campaign
from encounters.state.pieces import Building

BRICK = 0x9C5B45


def condition(building: Building) -> str:
    return "in ruins" if building.ruined else "roofless" if building.roofless else "standing"


def building_line(building: Building) -> str:
    return f"{bold(building.name)}, {building.size}: {condition(building)}"


def verdict(hit: Hit) -> str:
    if hit.effect == "collapse":
        return "Collapse"
    if hit.roof_falls:
        return "The roof falls"
    return "Morale test" if hit.effect == "morale" else "No effect"


def describe_hit(campaign: Campaign, hit: Hit) -> list[str]:
    lines = _demolition(campaign, hit) if hit.rolled else [_no_roll(campaign, hit)]
    lines.append("The shell still does its usual damage.")
    if hit.building.name:
        lines.append(f"{building_line(hit.building)}.")
    return lines


def _no_roll(campaign: Campaign, hit: Hit) -> str:
    if hit.calibre < (least := campaign.scenario.buildings.calibres[0].least):
        return f"No roll: it takes {least} mm or more to harm a building."
    return "No roll: there is no roof left. Measure the blast from the target's own floor."


def _demolition(campaign: Campaign, hit: Hit) -> list[str]:
    lines, charts, own = [], campaign.scenario.buildings, conversion_of(campaign)
    harm = own.hits[1] + HOUSE if own else "a heavy-weapons damage roll"
    if hit.roof:
        falls = f"{bold('The roof falls in.')} Everyone on the top floor takes {harm}."
        roof = falls if hit.roof_falls else "The roof holds. Measure the blast from it."
        lines.append(roof + _reconstructed(hit.roof))
    if hit.roof and hit.walls:
        bonus = calibre_modifier(charts, hit.calibre)
        also = f", and {signed(bonus)} for the calibre{HOUSE}" if bonus else ""
        lines.append(f"The walls roll next, at {signed(charts.follow_up_modifier)}{also}.")
    if hit.walls:
        lines.append(_walls(campaign, hit, hit.walls.everyone_tests, harm) + _reconstructed(hit.walls))
    if hit.roof_falls or hit.effect == "collapse":
        chart = campaign.scenario.underground.heavy_weapons
        reading = " · ".join(f"{row.span} {row.harm}" for row in chart.rows)
        if not own:
            lines.append(f"With no book to hand, roll a d{chart.die} each: {reading}.{HOUSE}")
        if hit.building.size in ("large", "enormous"):
            width, length = charts.piece_cm
            lines.append(f"Only a piece of {width} × {length} cm comes down, so mark it.")
            if hit.building.name:
                lines.append("To shell another piece, give it a name of its own.")
    if hit.calibre > (heaviest := charts.calibres[-1].most):
        lines.append(f"A shell over {heaviest} mm counts as {heaviest} mm.{HOUSE}")
    return lines


def _walls(campaign: Campaign, hit: Hit, everyone_tests: bool, harm: str) -> str:
    if hit.effect == "collapse":
        return f"{bold('It collapses into ruins.')} Everyone inside takes {harm}."
    if hit.effect == "none":
        return "The walls hold."
    if own := conversion_of(campaign):
        where = "inside" if everyone_tests else "in the rooms around the impact, above and below too,"
        return f"The walls hold. Each unit {where} {bold(own.test)}.{HOUSE}"
    who = (
        "every unit inside" if everyone_tests else "units in the rooms around the impact, above and below too"
    )
    return f"The walls hold. {bold('Test morale')} for {who}: any that fails is pinned."


def _reconstructed(row: Row) -> str:
    return " (This row of the table is reconstructed.)" if row.origin == "reconstructed" else ""
