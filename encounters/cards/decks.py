"""The four decks, and the exact odds for the next card.

A deck's order is never stored. The seed picks each card from those that remain.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass

from encounters.cards.troops import final_readiness, readiness_bonus
from encounters.core.cards import CARDS, Card, Suit
from encounters.game import Game
from encounters.scenario.charts import Kind, Posture, Quality
from encounters.state.model import Campaign
from encounters.state.pieces import Deck

OUTDOORS: tuple[Kind, ...] = ("katyusha", "gun", "armour", "tiger_ii", "scene")
_BRINGS_TROOPS = ("squads", "armour", "tiger_ii", "lmg", "hmg", "gun")
_PACKS = {suit: {code: card for code, card in CARDS.items() if card.suit is suit} for suit in Suit}


def passed_over(campaign: Campaign, section: str | None) -> tuple[Kind, ...]:
    return OUTDOORS if section and campaign.board.floor(section) else ()


def take_top(game: Game, suit: Suit, passing_over: Container[Kind] = ()) -> tuple[Card, bool]:
    """Return the next card, without marking it as taken, and whether the deck had to be reshuffled."""

    def remaining() -> list[Card]:
        gone = {*game.campaign.decks[suit].seen, *game.secrets.face_down}
        cards = [card for code, card in _PACKS[suit].items() if code not in gone]
        entry = game.campaign.scenario.entry
        return [card for card in cards if entry(card).kind not in passing_over] if passing_over else cards

    shuffled = not (cards := remaining())
    if shuffled:
        game.campaign.decks[suit] = Deck()
        game.secrets.face_down = [code for code in game.secrets.face_down if CARDS[code].suit != suit]
        cards = remaining() or list(_PACKS[suit].values())
    return game.dice.stream(f"deck:{suit}").pick("card", cards), shuffled


def lay_face_down(game: Game, card: Card) -> None:
    deck = game.campaign.decks[card.suit]
    if card.code not in deck.seen and card.code not in game.secrets.face_down:
        game.secrets.face_down.append(card.code)
        deck.face_down += 1


def lay_face_up(game: Game, card: Card) -> None:
    deck = game.campaign.decks[card.suit]
    if card.code not in deck.seen and card.code not in game.secrets.face_down:
        deck.seen.append(card.code)


def turn_over(game: Game, card: Card) -> None:
    """Reveal a face-down card, unless a reshuffle has already returned it to its deck."""
    if card.code in game.secrets.face_down:
        game.secrets.face_down.remove(card.code)
        game.campaign.decks[card.suit].face_down -= 1
        lay_face_up(game, card)


@dataclass(frozen=True)
class Odds:
    suit: Suit
    cards: int
    kinds: dict[Kind, float]
    bonus: int
    postures: dict[Posture, float]
    qualities: dict[Quality, float]


def _possible_kinds(campaign: Campaign, suit: Suit, section: str | None) -> list[Kind]:
    """The kind of each card that players cannot rule out as the next. A face-down card is one of them."""
    deck, skipped = campaign.decks[suit], passed_over(campaign, section)
    kinds = {code: campaign.scenario.entry(card).kind for code, card in _PACKS[suit].items()}
    fitting = {code: kind for code, kind in kinds.items() if kind not in skipped}
    unseen = [kind for code, kind in fitting.items() if code not in deck.seen]
    return unseen if unseen and deck.left else list(fitting.values())


def odds_for(campaign: Campaign, suit: Suit, section: str | None) -> Odds:
    """The odds for a suit's next card. `section` is about to be entered, which raises enemy readiness."""
    possible, charts = _possible_kinds(campaign, suit, section), campaign.scenario.enemy
    bonus = readiness_bonus(campaign, suit, len(campaign.entered | ({section} if section else set())))
    postures = Counter(
        charts.readiness.read(final_readiness(charts, face, bonus)).posture for face in range(1, 11)
    )
    faces = range(1, charts.quality.die + 1)
    qualities = Counter(charts.quality.read(face + suit.level).quality for face in faces)
    return Odds(
        suit,
        len(possible),
        {kind: count / len(possible) for kind, count in Counter(possible).most_common()},
        bonus,
        {posture: count / 10 for posture, count in postures.items()},
        {quality: count / len(faces) for quality, count in qualities.items()},
    )


def chance_of_troops(campaign: Campaign, section: str) -> float:
    """The chance that a section's card brings enemies."""
    kinds = _possible_kinds(campaign, campaign.board.suits[section], section)
    return sum(kind in _BRINGS_TROOPS for kind in kinds) / len(kinds) if kinds else 0
