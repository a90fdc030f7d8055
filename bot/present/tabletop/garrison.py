"""The garrison in words: what is known of it, and what to place when it is seen."""

from bot.present.markup import bold
from bot.present.reply import HOUSE, Panel
from bot.present.tabletop.troops import graded, lead, shortfall
from bot.present.terms import quality_name
from bot.present.voice import ENEMY_COLOUR
from bot.present.words import called, men, spelled
from encounters.battle.events import Sighted
from encounters.core.words import listed
from encounters.state.forces import Group
from encounters.state.model import Campaign
from encounters.tabletop.garrison import garrison_of, strongpoints


def garrison_briefing(campaign: Campaign) -> list[str]:
    if not (garrison := garrison_of(campaign)):
        return []
    points = strongpoints(campaign)
    manned = len(points[: garrison.manned])
    held = "The objective is defended"
    if manned:
        some = "" if manned == len(points) else f"{spelled(manned)} of "
        held += f", and so {'is' if manned == 1 else 'are'} {some}{listed(points)}"
    held += ". Place nobody until they are seen."
    if campaign.table == 1:
        held += " Their numbers are set by your force as the first turn ends."
    return [f"\n{held}{HOUSE}"]


def sighting_panels(campaign: Campaign, sightings: list[Sighted]) -> list[Panel]:
    if not sightings:
        return []
    text = "\n\n".join("\n".join(_sighting(campaign, sighting)) for sighting in sightings)
    return [Panel(f"In sight{HOUSE}", text, ENEMY_COLOUR)]


def _sighting(campaign: Campaign, sighting: Sighted) -> list[str]:
    garrison, place = garrison_of(campaign), bold(campaign.board.label(sighting.section))
    assert garrison
    if not sighting.groups:
        return [f"{place} has no garrison."]
    is_objective = campaign.board.street_of(sighting.section) == campaign.board.objective
    does = "is defended" if is_objective else garrison.strongpoints[sighting.section].does
    return [
        f"{place} {does}. {lead(sighting.garrison)} there, in cover:",
        *(_defender(campaign, group) for group in sighting.garrison),
        *filter(None, [shortfall(sighting.garrison).strip()]),
    ]


def sighting_lines(campaign: Campaign, sightings: list[Sighted]) -> list[str]:
    """What `sighting_panels` says, for a small screen."""
    lines = []
    for sighting in (sighting for sighting in sightings if sighting.groups):
        qualities = {quality_name(campaign, group.quality) for group in sighting.garrison}
        shared = f"{qualities.pop()} and " if len(qualities) == 1 else ""
        place = bold(campaign.board.label(sighting.section))
        opening = f"{lead(sighting.garrison)} in {place}, {shared}in cover:{HOUSE}"
        groups = [
            f"{bold(called(group))}: {models_of(campaign, group)}"
            + ("." if shared else f", {quality_name(campaign, group.quality)}.")
            for group in sighting.garrison
        ]
        lines += [opening, *groups] if groups[1:] else [" ".join([opening, *groups])]
        lines[-1] += shortfall(sighting.garrison)
    empty = [sighting.section for sighting in sightings if not sighting.groups]
    return [*lines, f"No garrison in {listed(empty, 'or')}."] if empty else lines


def models_of(campaign: Campaign, group: Group) -> str:
    arms = campaign.scenario.arms(group.arms)
    if group.kind in ("infantry", "sniper", "spotter"):
        return f"{men(group.figures)} with {arms.name}"
    crew = f"crew {arms.crew if group.armoured else group.figures}"
    crew += " inside" if group.armoured and campaign.settings.figures is not None else ""
    return crew if group.name == arms.name else f"{arms.name}, {crew}"


def _defender(campaign: Campaign, group: Group) -> str:
    troops = graded(campaign, group.quality)
    return f"• {bold(called(group))}: {models_of(campaign, group)}. {troops}"
