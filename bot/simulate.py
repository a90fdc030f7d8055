"""`umpire simulate`: many online games, on every core."""

import statistics
from collections import Counter
from collections.abc import Collection, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, cast, get_args

from rich.console import Console
from rich.progress import track

from encounters.core.errors import Refusal, quoted
from encounters.core.words import count
from encounters.scenario.charts import Verb
from encounters.scenario.loading import shipped
from encounters.scenario.model import DEFAULT, Scenario
from encounters.setup import new_state
from encounters.simulation import Played, player_for, simulate, streets_of
from encounters.state.road import HaltChoice
from encounters.state.settings import Settings
from encounters.state.siege import WayIn

GAMES_A_TASK = 20
# A battle gets the first verdict for which its share of wins is at least this.
_VERDICTS = {0.9: "very easy", 0.75: "easy", 0.45: "a fair fight", 0.15: "hard", 0.0: "very hard"}
Figures = dict[str, Any]


def _play(
    seed: str,
    settings: Settings,
    policy: str | None,
    scenario: str | Scenario,
    without: Collection[Verb],
    spend: HaltChoice | None,
) -> Played:
    battle = _loaded(scenario)
    player = player_for(battle, policy)
    return simulate(seed, player.spending_on(spend) if spend else player, settings, battle, without)


def _loaded(scenario: str | Scenario) -> Scenario:
    """A shipped scenario goes to the other processes by its id, so that each reads it only once."""
    return shipped(scenario) if isinstance(scenario, str) else scenario


def _verbs(actions: Collection[str]) -> Collection[Verb]:
    # A unit with no order holds, so holding cannot be forbidden.
    known = [verb for verb in get_args(Verb) if verb != "overwatch"]
    if unknown := [action for action in actions if action not in known]:
        raise Refusal(f"{quoted(unknown[0])} is no order that can be forbidden: {', '.join(known)}.")
    return cast(Collection[Verb], actions)


def play_all(
    games: Sequence[tuple[str, Settings]],
    policy: str | None,
    scenario: str | Scenario,
    without: Collection[str] = (),
    spend: HaltChoice | None = None,
) -> list[Played]:
    """Each game is a seed and its settings."""
    play = partial(_play, policy=policy, scenario=scenario, without=_verbs(without), spend=spend)
    console = Console(stderr=True)
    with ProcessPoolExecutor(max_workers=1 if len(games) <= GAMES_A_TASK else None) as pool:
        results = pool.map(play, *zip(*games, strict=True), chunksize=GAMES_A_TASK)
        hidden = not console.is_terminal
        return list(track(results, "Playing", len(games), console=console, transient=True, disable=hidden))


def run(
    games: int,
    policy: str | None,
    seed: str,
    settings: Settings,
    scenario: str | Scenario = DEFAULT,
    without: Collection[str] = (),
    spend: HaltChoice | None = None,
) -> Figures:
    battle = _loaded(scenario)
    if spend and not battle.tables:
        raise Refusal(f"Merit is spent only on a road, which {battle.id} is not.")
    if "online" not in battle.modes:
        raise Refusal(f"Only online games are simulated. Add online to the modes of {battle.id}.")
    streets = streets_of(new_state(seed, settings, scenario=battle).campaign)
    played = play_all([(f"{seed}:{n}", settings) for n in range(games)], policy, scenario, without, spend)
    return figures_of(played, streets)


def _share(facts: Sequence[bool]) -> float:
    return sum(facts) / len(facts) if facts else 0.0


def figures_of(played: Sequence[Played], streets: Sequence[str]) -> Figures:
    wins = [game for game in played if game.won]
    return {
        "games": len(played),
        "wins": len(wins),
        "median_turns": statistics.median(game.turns for game in played),
        "median_score": statistics.median(game.score for game in played),
        "crushed": sum(game.crushed for game in played),
        "median_cards": statistics.median(game.cards for game in played),
        "entered": {street: _share([street in game.route for game in played]) for street in streets},
        "top_route": max(Counter(game.route for game in played).values()) / len(played),
        "ways_in": {way: _share([game.way_in == way for game in wins]) for way in get_args(WayIn)},
        "with_scene": _share([game.met_a_scene for game in played]),
        "clock_losses": _share([game.out_of_time for game in played if not game.won]),
        "earlier_tables": [
            {
                "taken": _share([taken for taken, _ in results]),
                "median_turns": statistics.median(turns for _, turns in results),
            }
            for results in zip(*(game.earlier_tables for game in played), strict=True)
        ],
    }


def _shares(shares: dict[str, float]) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in shares.items())


def verdict(figures: Figures, difficulty: str) -> str:
    """How hard a battle is, from the games of the strongest policy."""
    wins, games = figures["wins"], figures["games"]
    word = next(word for least, word in _VERDICTS.items() if wins / games >= least)
    return f"On {difficulty} this is {word}: the best simulated player won {wins} of {count(games, 'game')}."


def summary(figures: Figures) -> str:
    games = figures["games"]
    lines = [
        f"{count(games, 'game')}: {figures['wins']} won ({figures['wins'] / games:.1%}).",
        f"Medians: {figures['median_turns']:g} turns, {figures['median_cards']:g} cards turned outdoors, "
        f"and a score of {figures['median_score']:g}.",
        f"Defeats that came from running out of turns: {figures['clock_losses']:.0%}.",
        f"Games that lost over half the force in the turn of a card: {figures['crushed'] / games:.1%}.",
        f"Games that met a scene: {figures['with_scene']:.0%}.",
        f"Games that took the commonest route: {figures['top_route']:.0%}.",
        f"Games that entered each section: {_shares(figures['entered'])}.",
    ]
    lines += [
        f"Table {number}: taken in {table['taken']:.0%}, median {table['median_turns']:g} turns."
        for number, table in enumerate(figures["earlier_tables"], 1)
    ]
    if any(figures["ways_in"].values()):
        lines.append(f"Wins by way in: {_shares(figures['ways_in'])}.")
    return "\n".join([*lines, figures["verdict"]] if "verdict" in figures else lines)
