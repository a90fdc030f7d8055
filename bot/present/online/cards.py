"""A card, an enemy or the weather in a line or two, for players with no table to lay it on."""

from bot.present.forces import stance_conduct
from bot.present.markup import bold
from bot.present.words import called, men
from encounters.battle.stands import line_of, rating_of
from encounters.cards.barrages import Barrage, RocketBand
from encounters.cards.draw import Draw
from encounters.cards.hazards import Fire, Rubble, Smoke
from encounters.cards.snipers import Sniper
from encounters.cards.troops import Comrades, Troops
from encounters.core.words import count, listed
from encounters.state.forces import Group, stands_of
from encounters.state.model import Campaign


def profile(campaign: Campaign, group: Group, figures: int | None = None) -> str:
    line = line_of(campaign, group)
    size = f"armour {line.front}/{line.rear}" if group.armoured else count(stands_of(group, figures), "stand")
    officer = ", officer" if group.officer else ""
    return f"{bold(called(group))} ({size}, {rating_of(group).capitalize()}{officer})"


def bearing(campaign: Campaign, group: Group) -> str:
    """What it will do next, as far as the players can tell."""
    roams = group.mobile and not group.section.startswith(campaign.board.objective)
    closing = roams and not campaign.units_in(group.section)
    meek = "fights at close quarters" if campaign.units_in(group.section) else "only returns fire"
    posture = {
        "disabled": meek,
        "unaware": "has not seen you",
        "passive": meek,
        "defensive": "holding",
        "aggressive": "coming for you" if closing else "attacking",
    }[group.posture]
    return f"{posture}, on overwatch" if group.overwatch else posture


def card_lines(campaign: Campaign, draw: Draw) -> list[str]:
    met = draw.encounter
    match met:
        case Troops(groups=[]):
            return ["Only wrecks and the dead."]
        case Troops():
            place = campaign.board.label((met.location and met.location.section) or draw.section or "")
            here = campaign.board.label(draw.section) if draw.section else ""
            state = "They still have their weapons" if met.disabled else met.state.text
            groups = listed(profile(campaign, group, group.started) for group in met.groups)
            return [f"{groups}{' here' if place == here else f' in {bold(place)}'}. {state}."]
        case Barrage(spotter=spotter) if spotter and spotter.group:
            caller = f"{bold(called(spotter.group))} in {spotter.group.section}"
            return [f"Mortar bombs fall. {caller} will call more, until he is cleared or they run out."]
        case Barrage() | RocketBand():
            return ["Shells come down around you, and go on falling for a turn. The map shows where."]
        case Comrades(stance="friendly_1"):
            return [f"{met.figures} stragglers join you, as {bold(met.force.name if met.force else '')}."]
        case Comrades():
            return [_meeting(campaign, met)]
        case Sniper(group=Group() as group):
            return [f"{profile(campaign, group, group.started)} is here, and looks for officers."]
        case Rubble() | Fire() | Smoke():
            return [_hazard(campaign, met)]
    return ["Nothing moves."]


def _hazard(campaign: Campaign, met: Rubble | Fire | Smoke) -> str:
    if isinstance(met, Smoke):
        penalty = -campaign.scenario.battle.smoke[met.suit]
        return f"Smoke hangs here for good: −{penalty} to hit into, out of or through it."
    if isinstance(met, Fire):
        return "It is burning. Infantry who stay risk losses every turn."
    return "The walls are unsafe, and grow worse each turn that anyone stays."


def _meeting(campaign: Campaign, met: Comrades) -> str:
    who = (
        bold(called(met.force)) if met.force else f"Another {campaign.scenario.sides.players.adjective} unit"
    )
    return f"{who}: {men(met.figures)} of another regiment. {stance_conduct(campaign, met.stance)}"
