"""The game itself: pure and synchronous. The names below are its public interface."""

from encounters.cards import Card, Suit, parse_card
from encounters.draw import draw_card
from encounters.errors import Refusal
from encounters.game import Game, new_state
from encounters.state import Settings, State
from encounters.weather import roll_weather

__all__ = [
    "Card",
    "Game",
    "Refusal",
    "Settings",
    "State",
    "Suit",
    "draw_card",
    "new_state",
    "parse_card",
    "roll_weather",
]
