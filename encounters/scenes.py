"""The 8s: written situations in place of the print's human game master."""

from dataclasses import dataclass

from encounters.cards import Card
from encounters.dice import Stream
from encounters.game import Game
from encounters.rulebook import RULES
from encounters.schema import Scene


@dataclass(frozen=True)
class SceneMet:
    key: str
    scene: Scene


def meet_scene(game: Game, card: Card, dice: Stream, section: str | None) -> SceneMet:
    scenes, met = RULES.scenes[card.suit], game.campaign.scenes_met
    if all(key in met for key in scenes):
        met[:] = [key for key in met if key not in scenes]
    key = dice.pick("scene", [key for key in scenes if key not in met])
    met.append(key)
    return SceneMet(key, scenes[key])
