"""Snipers, in the open or hidden under a face-down card."""

from dataclasses import dataclass

from encounters.board import distance
from encounters.cards import Card
from encounters.dice import Stream
from encounters.game import Game
from encounters.rulebook import RULES
from encounters.state import Group, HiddenSniper


@dataclass(frozen=True)
class Sniper:
    figures: int
    group: Group | None
    """None in a loose draw."""


def meet_sniper(game: Game, card: Card, dice: Stream, section: str | None) -> Sniper:
    return Sniper(RULES.entry(card).figures, _place(game, card, section) if section else None)


def hide_sniper(game: Game, card: Card, section: str) -> None:
    dice = game.dice.secret(f"sniper:{card.code}")
    away = dice.on(RULES.hazards.sniper_place, "sniper's place").distance
    nests = [other for other in game.campaign.board.contested if distance(section, other) == away]
    nest = dice.pick("sniper's section", nests)
    game.secrets.snipers.append(HiddenSniper(card=card.code, drawn_in=section, section=nest))


def _place(game: Game, card: Card, section: str) -> Group:
    entry = RULES.entry(card)
    group = Group(
        id="",
        kind="sniper",
        name=entry.title,
        arms="sniper_rifle",
        figures=entry.figures,
        started=entry.figures,
        section=section,
        card=card.code,
        quality="veteran",
        posture="defensive",
    )
    return game.place(group)
