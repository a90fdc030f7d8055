"""Rulings in tabletop play: what a human game master may see and set, and a yes-or-no oracle."""

from typing import Literal

from encounters.cards import decks
from encounters.cards.draw import require_undrawn
from encounters.core.cards import CARDS, Card
from encounters.core.dice import Roll, Stream
from encounters.core.errors import Refusal
from encounters.game import Game
from encounters.state.pieces import Hazard, Section


def next_card(game: Game, section: str) -> Card:
    """The card that the section would give now. It is drawn in a copy, so the game's dice are unchanged."""
    campaign = game.campaign
    require_undrawn(campaign, section)
    if known := campaign.scouted.get(section) or game.secrets.planted.get(section):
        return CARDS[known]
    copy = Game(game.state.model_copy(deep=True))
    return decks.take_top(copy, campaign.board.suits[section], decks.passed_over(campaign, section))[0]


def plant(game: Game, section: str, card: Card) -> None:
    require_undrawn(game.campaign, section)
    if section in game.campaign.scouted:
        raise Refusal(f"The players have already seen the card of {section}.")
    game.secrets.planted[section] = card.code


def set_hazard(game: Game, section: str, hazard: Hazard | None) -> None:
    """Set or clear a hazard. In a section with no card yet it replaces the card, and none is drawn."""
    campaign = game.campaign
    if section not in campaign.sections and hazard:
        require_undrawn(campaign, section)
        suit = campaign.board.suits[section]
        cards = [card for card in CARDS.values() if campaign.scenario.entry(card).kind == hazard]
        if not cards:
            raise Refusal(f"No card of this scenario brings {hazard}. Turn the card of {section} first.")
        card = min(cards, key=lambda card: card.suit != suit)
        campaign.sections[section] = Section(card=card.code, suit=suit, turn=campaign.turn)
        campaign.owed = [other for other in campaign.owed if other != section]
        game.secrets.planted.pop(section, None)
    if not hazard and not (section in campaign.sections and campaign.sections[section].hazard):
        raise Refusal(f"There is no hazard in {section}.")
    campaign.sections[section].hazard = hazard


Odds = Literal["remote", "unlikely", "even", "likely", "near_certain"]
YES_UP_TO: dict[Odds, int] = {"remote": 1, "unlikely": 2, "even": 3, "likely": 4, "near_certain": 5}


def ask(dice: Stream, odds: Odds) -> tuple[bool, Roll]:
    roll = dice.roll("oracle", 6, origin="house")
    yes = roll.total <= YES_UP_TO[odds]
    roll.reading = "Yes" if yes else "No"
    return yes, roll
