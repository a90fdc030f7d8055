"""The record of commanders beaten, and which to try next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from bot.present.markup import bold
from bot.present.reply import Button, Panel, Reply
from bot.victory import Victory
from encounters.scenario.battle import Difficulty
from encounters.scenario.commanders import HIGHEST_GRADE
from encounters.scenario.loading import FEATURED, shipped, shipped_ids
from encounters.scenario.model import Scenario

RECORD = Button("Commanders beaten", "/door record", "always")


def is_on_record(battle: Scenario) -> bool:
    """A scenario of one's own could be made easy, and no two districts are equally hard."""
    return battle.id in shipped_ids() and "online" in battle.commanded and not battle.missions


def _best(victories: Iterable[Victory]) -> dict[str, Victory]:
    ordered = sorted(victories, key=lambda won: (won.grade, get_args(Difficulty).index(won.difficulty)))
    return {won.commander: won for won in ordered}


def _grades(victories: Iterable[Victory], battle: Scenario) -> dict[str, int]:
    best = _best(victories)
    return {key: best[key].grade if key in best else 0 for key in battle.commanders}


def next_button(victories: Iterable[Victory], battle: Scenario, command: str) -> list[Button]:
    """The battle's commander who has been beaten least, at the next grade. `command` starts the game."""
    key, beaten = min(_grades(victories, battle).items(), key=lambda entry: entry[1])
    label = f"Next: {battle.commanders[key].name}, grade {beaten + 1}"
    return [Button(label, f"{command} commander:{key} grade:{beaten + 1}")] if beaten < HIGHEST_GRADE else []


def tally(victories: Iterable[Victory], battle: Scenario) -> str:
    grades = _grades(victories, battle).values()
    return f"{sum(map(bool, grades))} of {len(grades)} commanders beaten"


def _battle_panel(victories: list[Victory], battle: Scenario) -> Panel:
    best, lines = _best(victories), []
    for key, commander in battle.commanders.items():
        won = best.get(key)
        level = f", on {won.difficulty}" if won and won.difficulty != "normal" else ""
        standing = f"✓ grade {won.grade} of {HIGHEST_GRADE}{level}" if won else "not yet beaten"
        lines.append(f"{bold(commander.name)} · {standing}")
    return Panel(f"{battle.name}: {tally(victories, battle)}", "\n".join(lines))


def record_reply(victories: list[Victory], may_clear: bool) -> Reply:
    battles = list(filter(is_on_record, map(shipped, dict.fromkeys([FEATURED, *shipped_ids()]))))
    onward = next_button(victories, shipped(FEATURED), f"/campaign start scenario:{FEATURED}")
    return Reply(
        [_battle_panel(victories, battle) for battle in battles],
        buttons=[
            *(replace(button, scope="always", style="primary") for button in onward),
            Button("Choose in a lobby", f"/lobby open scenario:{FEATURED}", "always"),
            *([Button("Clear", "/door record clear:true", "always")] if may_clear and victories else []),
        ],
        notes=[
            "Nothing is locked. Undo, typed dice, an import or a person as the enemy keeps a game off it."
        ],
        private=True,
        data={"record": {key: n for battle in battles for key, n in _grades(victories, battle).items()}},
    )
