"""`python -m benchmarks.advice [GAMES]` times Advice on the heaviest siege that an import accepts."""

import sys
import time
from collections.abc import Collection
from itertools import combinations

from encounters.authoring import pitfalls
from encounters.authoring.checking import Library
from encounters.authoring.syntax import Source
from encounters.battle.view import View
from encounters.core.dice import Stream
from encounters.players.advice import advise
from encounters.scenario.charts import Verb
from encounters.scenario.model import Scenario
from encounters.scenario.siege import MOST_SIEGE_GROUPS
from encounters.simulation import Player, simulate
from encounters.state.settings import Settings

ROLES = ("command", "storm", "gunners", "sappers", "scouts")
LEVELS = ("easy", "normal", "hard")


def heaviest(arms: str, figures: int) -> Scenario:
    """Every limit is reached, and every section sees every other, so all can fight from the first turn."""
    names = [f"{column}{row}" for column in "ABCD" for row in (1, 2, 3)]
    sections = {
        name: {"name": f"Yard {name}", "at": [n // 3 + 0.5, n % 3 + 0.5], "suit": "spades" if n > 2 else None}
        for n, name in enumerate(names)
    }
    steps = range(1, pitfalls.MOST_SIEGE_WAYS // 2 + 1)
    ways = [[name, names[n - step]] for n, name in enumerate(names) for step in steps]
    units = {
        f"u{n}": {"name": f"Unit {n}", "role": ROLES[n % 5], "kind": "infantry" if n else "command"}
        | {"arms": "rifles_mg", "figures": pitfalls.MOST_SIEGE_MEN - n % 2 * 4, "quality": "elite"}
        | {"section": names[n % 3]}
        for n in range(pitfalls.MOST_SIEGE_UNITS)
    }
    guard = {"name": "Guard", "arms": arms, "figures": figures, "quality": "elite"}
    posts = {name: len(range(n, MOST_SIEGE_GROUPS, 8)) for n, name in enumerate(names[3:11])}
    document = {
        "format": "umpire-scenario", "version": 1, "id": "heavy", "name": "Heavy", "extends": "classic",
        "replaces": ["force"], "modes": ["online"], "start": "A1", "objective": "D3", "sections": sections,
        "ways": [{"between": pair} for pair in ways], "sight": list(map(list, combinations(names, 2))),
        "force": {"units": units},
        "arsenal": {"arms": {key: {"reach": 2} for key in ("rifles_mg", arms)}},
        "battle": {
            "lines": {key: {"rate_of_fire": 6} for key in ("rifles_mg", arms)},
            "levels": {level: {"outpost": [], "artillery_calls": 20} for level in LEVELS},
        },
        "siege": {
            "supply": "A1", "deadline": "dusk",
            "strongpoints": {s: {"does": "fires", "garrisons": [[guard] * n]} for s, n in posts.items()},
            "levels": {level: {"smoke": 20, "reserves": 20, "manned": 8, "waves": 0} for level in LEVELS},
        },
    }  # fmt: skip
    return Library({}).add(Source(document)).scenario


def seconds_of_advice(scenario: Scenario, games: int) -> list[float]:
    """Processor time, for each turn of games that follow it."""
    seconds = []

    def advised(view: View, dice: Stream, without: Collection[Verb]) -> None:
        began = time.process_time()
        advise(view, view.units)
        seconds.append(time.process_time() - began)

    for seed in range(games):
        simulate(str(seed), Player(advised), Settings(mode="online"), scenario)
    return seconds


if __name__ == "__main__":
    for arms, figures in (("hmg", 24), ("pistols", 24), ("rifles", 8), ("tiger_i", 1)):
        seconds = seconds_of_advice(heaviest(arms, figures), int(sys.argv[1]) if sys.argv[1:] else 3)
        print(f"Against {arms}: {max(seconds):.2f} s at worst, over {len(seconds)} turns", flush=True)
