import pytest

from bot.replies.reply import Attachment
from encounters.battle_schema import Line
from encounters.rulebook import RULES


@pytest.fixture(autouse=True)
def _quick_maps(monkeypatch):
    """Maps cost time, and nobody here looks at them."""
    for module in ("campaign", "turn", "story"):
        monkeypatch.setattr(
            f"bot.commands.{module}.map_file", lambda _: Attachment("map.png", lambda: b"map")
        )


@pytest.fixture
def plain_arms(monkeypatch):
    """Infantry with one die a stand and no modifier, so that tuning the house values breaks no test."""
    for arms in ("smgs", "rifles"):
        monkeypatch.setitem(RULES.battle.lines, arms, Line(rate_of_fire=1, anti_infantry=0, penetration=6))
