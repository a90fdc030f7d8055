"""Turning a card and resolving what it brings."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import get_args

from encounters.cards import barrages, decks, hazards, scenes, snipers, troops
from encounters.core.cards import CARDS, Card, Suit
from encounters.core.dice import Stream
from encounters.core.errors import Refusal
from encounters.game import Game
from encounters.scenario.charts import Kind
from encounters.state.model import Campaign
from encounters.state.pieces import Hazard, Section
from encounters.toolbox.random_tables.rolling import TableRoll

Encounter = (
    troops.Troops
    | barrages.Barrage
    | barrages.RocketBand
    | hazards.Rubble
    | hazards.Fire
    | hazards.Smoke
    | troops.Comrades
    | snipers.Sniper
    | scenes.SceneMet
    | TableRoll
)

_RESOLVERS: dict[Kind, Callable[[Game, Card, Stream, str | None], Encounter]] = {
    "mortars": barrages.meet_mortars,
    "nebelwerfer": barrages.meet_nebelwerfer,
    "katyusha": barrages.meet_rockets,
    "tiger_ii": troops.meet_mobile,
    "armour": troops.meet_mobile,
    "squads": troops.meet_mobile,
    "lmg": troops.meet_emplacement,
    "hmg": troops.meet_emplacement,
    "gun": troops.meet_emplacement,
    "rubble": hazards.meet_rubble,
    "fire": hazards.meet_fire,
    "smoke": hazards.meet_smoke,
    "comrades": troops.meet_comrades,
    "sniper": snipers.meet_sniper,
    "scene": scenes.meet_scene,
}


@dataclass(frozen=True)
class Draw:
    """What players are told of a card. One that stays face down has neither `card` nor `encounter`."""

    suit: Suit
    section: str | None
    card: Card | None
    encounter: Encounter | None
    shuffled: bool = False
    foreseen: bool = False
    """Scouts had already seen this card."""


def next_section(campaign: Campaign) -> str | None:
    """Suggest where to draw next: an entered section with no card, then the route to the objective."""
    board = campaign.board
    lead = next(reversed(campaign.sections), board.start)
    goal = board.floors[-1] if board.indoors and not campaign.online else board.objective
    candidates = [*campaign.owed, *board.route(lead, goal), *board.contested]
    return next((section for section in candidates if section not in campaign.sections), None)


def draw_card(game: Game, section: str | None, suit: Suit | None = None, own: Card | None = None) -> Draw:
    """Turn a section's card. With no section it is a "loose" draw, which puts nothing on the board."""
    campaign = game.campaign
    if own and suit and own.suit != suit:
        raise Refusal(f"{own} is not one of the {suit.label}. Give the card or the suit, not both.")
    if section:
        require_undrawn(campaign, section)
        suit = suit or campaign.board.suits[section]
    if section in campaign.scouted:
        return replace(_lay(game, section, CARDS[campaign.scouted.pop(section)], seen=True), foreseen=True)
    if own:
        card, shuffled = own, False
    elif suit:
        card, shuffled = decks.take_top(game, suit, decks.passed_over(campaign, section))
    else:
        raise Refusal("Name a section, a suit or a card to draw.")
    # A planted card replaces the drawn one only after the draw, so that later draws are unchanged.
    if section and not own and section in game.secrets.planted:
        card = CARDS[game.secrets.planted[section]]
    return _lay(game, section, card, shuffled, seen=own is not None)


def _lay(game: Game, section: str | None, card: Card, shuffled: bool = False, seen: bool = False) -> Draw:
    campaign, kind = game.campaign, game.campaign.scenario.entry(card).kind
    hidden = kind == "sniper" and campaign.settings.snipers == "hidden" and not seen
    # If the deck holds only outdoor cards, a floor gets no encounter.
    quiet = kind in decks.passed_over(campaign, section)
    if section:
        game.secrets.planted.pop(section, None)
        campaign.owed = [other for other in campaign.owed if other != section]
        shown = None if hidden or quiet else card.code
        hazard = kind if kind in get_args(Hazard) else None
        campaign.sections[section] = Section(card=shown, suit=card.suit, turn=campaign.turn, hazard=hazard)
        if hidden:
            decks.lay_face_down(game, card)
            snipers.hide_sniper(game, card, section)
        if hidden or quiet:
            return Draw(card.suit, section, None, None, shuffled)
    decks.lay_face_up(game, card)
    known = len(campaign.groups)
    encounter = _RESOLVERS[kind](game, card, game.dice.stream(f"card:{card.code}"), section)
    for group in campaign.groups[known:]:
        group.origin = section
    return Draw(card.suit, section, card, encounter, shuffled)


def redraw(game: Game, section: str, card: Card) -> Draw:
    """Put another card in the place of a section's own, and remove what that one brought."""
    campaign = game.campaign
    campaign.sections.pop(section, None)
    for group in [group for group in campaign.groups if group.origin == section]:
        game.withdraw(group)
    campaign.scenes = [scene for scene in campaign.scenes if scene.section != section]
    campaign.strikes = [strike for strike in campaign.strikes if strike.section != section]
    game.secrets.snipers = [sniper for sniper in game.secrets.snipers if sniper.drawn_in != section]
    require_undrawn(campaign, section)
    return _lay(game, section, card)


def require_undrawn(campaign: Campaign, section: str) -> None:
    place = campaign.board.label(section)
    if section not in campaign.board.suits:
        raise Refusal(f"{place} is on your own edge, which has no encounters. Try a section beyond it.")
    if record := campaign.sections.get(section):
        card = CARDS[record.card] if record.card else None
        what = f": {card}, {campaign.scenario.entry(card).title}" if card else ", which lies face down"
        raise Refusal(f"{place} has already had its card{what}. Each section gives only one.")


def title_of(campaign: Campaign, draw: Draw) -> str:
    """What the card turned out to be."""
    met = draw.encounter
    if draw.card is None:
        return "All quiet"
    if isinstance(met, scenes.SceneMet):
        return met.scene.title
    if isinstance(met, TableRoll):
        return met.table
    if isinstance(met, troops.Troops) and met.disabled:
        if met.wounded or met.officer_wounded:
            return "Wounded survivors"
        return "A wreck" if met.vehicle else "A silent bunker" if met.emplaced else "The dead"
    return campaign.scenario.entry(draw.card).title
