"""Which online games are compared with each other, and why one is left out."""

import hashlib
from collections.abc import Iterable

from bot.present.record import is_on_record
from bot.storage.challenges import Score
from bot.victory import Victory
from encounters.battle.score import listed_score
from encounters.core.dice import Roll
from encounters.scenario.model import DEFAULT
from encounters.state.model import Campaign, State, Unranked

_REASONS: dict[Unranked, str] = {
    "dice": "a player's own dice were used",
    "undo": "it was undone after the dice had been seen",
    "import": "it was imported",
    "export": "it was exported in play, and the file holds its seed",
    "tabletop": "it was played at a table first, where its secrets could be seen",
    "advice": "it took advice after the first turn",
    "scenes": "it used the channel's own scenes",
    "practice": "it is practice, after a first attempt at the week's challenge",
    "late": "its challenge's week ended first",
    "opposed": "a person commanded the enemy",
}
# No online rule reads these streams.
_SIDE_STREAMS = ("free", "private", "buildings")


def game_rolls(rolls: Iterable[Roll]) -> list[Roll]:
    """Those that decide something in an online game."""
    return [roll for roll in rolls if roll.stream.partition(":")[0] not in _SIDE_STREAMS]


def close_week(state: State) -> None:
    """A challenge's seed is public from now on, so a game that goes on with it proves nothing."""
    campaign = state.campaign
    if campaign.over:
        campaign.record.seed = state.secrets.seed
    else:
        campaign.record.unranked = campaign.record.unranked or "late"


def why_unranked(campaign: Campaign) -> str:
    if campaign.ranked or not campaign.online:
        return ""
    return (
        f"This game is not scored, and not listed, because {_REASONS[campaign.record.unranked or 'scenes']}."
    )


def challenge_of(campaign: Campaign) -> str:
    shape = campaign.settings.model_dump(
        include={"format", "columns", "rows", "difficulty", "readiness", "snipers", "season", "models"}
    )
    # Scores from before there were scenarios name none, and are the default's.
    if campaign.scenario.id != DEFAULT:
        shape["scenario"] = campaign.whole.digest
    if campaign.command:
        shape |= {"commander": campaign.command.commander, "grade": campaign.settings.grade}
    return hashlib.sha256(f"{campaign.record.seed_hash}{sorted(shape.items())}".encode()).hexdigest()[:32]


def victory_of(campaign: Campaign) -> Victory | None:
    """What a game adds to the record, if it is ranked."""
    settings = campaign.settings
    if is_on_record(campaign.whole) and campaign.command and campaign.outcome == "victory":
        return Victory(campaign.command.commander, settings.grade, settings.difficulty)
    return None


def final_score(game: str, campaign: Campaign) -> Score:
    assert campaign.outcome
    return Score(
        game, listed_score(campaign), campaign.outcome, campaign.turn - 1, len(campaign.seats.players)
    )
