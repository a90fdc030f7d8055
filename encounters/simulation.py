"""Whole online games, played by a policy."""

from dataclasses import dataclass

from encounters.battle.mission import score_of
from encounters.battle.policies import POLICIES, PolicyName
from encounters.battle.stands import stands_of
from encounters.dice import Dice
from encounters.game import Game, new_state
from encounters.rulebook import RULES
from encounters.scenes import choose
from encounters.state import Settings, Unit
from encounters.turn import end_turn


@dataclass(frozen=True)
class Played:
    won: bool
    turns: int
    score: int
    crushed: bool
    """Over half the starting force fell between a card's being turned and the end of that turn."""


def simulate(seed: str, policy: PolicyName, settings: Settings) -> Played:
    state = new_state(seed, settings)
    campaign, crushed = state.campaign, False
    strength = sum(map(stands_of, campaign.units))
    whims = Dice(f"player:{seed}", {}).stream("orders")
    while not campaign.over:
        game = Game(state)
        for scene in list(campaign.scenes):
            choose(game, scene, whims.pick("choice", range(len(RULES.scene_by_key[scene.key].choices))) + 1)
        POLICIES[policy](campaign, whims)
        report = end_turn(game)
        lost = sum(toll.lost for toll in report.tolls if isinstance(toll.force, Unit))
        crushed = crushed or (bool(report.draws) and 2 * lost > strength)
    return Played(campaign.outcome == "victory", campaign.turn - 1, score_of(campaign), crushed)
