"""Other Russians, who are racing for the same roof."""

from dataclasses import dataclass

from encounters.cards import Card
from encounters.dice import Stream
from encounters.game import Game
from encounters.roster import recruit
from encounters.rulebook import RULES
from encounters.schema import Stance
from encounters.state import Force, Group


@dataclass(frozen=True)
class Comrades:
    stance: Stance
    figures: int
    force: Force | None
    """None in a loose draw."""


def meet_comrades(game: Game, card: Card, dice: Stream, section: str | None) -> Comrades:
    stance = dice.on(RULES.comrades.stance[card.suit], "stance").stance
    figures = dice.roll("comrades", 6, count=2, origin="house").total
    if section is None:
        return Comrades(stance, figures, None)
    if stance == "friendly_1":
        return Comrades(stance, figures, recruit(game.campaign, figures, section))
    group = Group(
        id="",
        kind="comrades",
        name="Comrades",
        arms="smgs",
        figures=figures,
        started=figures,
        section=section,
        card=card.code,
        quality="seasoned",
        posture="aggressive" if stance == "attacking" else "defensive",
        stance=stance,
    )
    return Comrades(stance, figures, game.place(group))
