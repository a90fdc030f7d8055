"""What the report says, as plain text that each format escapes in its own way."""

import html
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.present.map.frame import Frame
from bot.present.markup import Text
from bot.present.moments import Moment
from bot.present.reply import HOUSE
from bot.present.report.deeds import Deed
from bot.present.report.road import Road
from bot.present.status import heading
from bot.present.voice import Voice
from bot.present.voices import voice_of
from bot.present.words import grouped, whereabouts
from encounters.battle.objectives import first_goal
from encounters.core.words import listed
from encounters.state.forces import Unit
from encounters.state.model import Campaign

# Bytes of story that leave every format within Discord's upload limit, with its maps and every photograph.
ROOM = 3 * 2**19
TURN_BYTES = 600
"""The heading and the controls of a turn in the replay."""
FORCE_COLUMNS = ("Unit", "Began", "Lost", "Now")


class Shot(NamedTuple):
    """A frame, with what decides the board that it belongs on."""

    table: int
    mode: str
    frame: Frame


class History(NamedTuple):
    deeds: list[Deed]
    moments: list[Moment]
    shots: dict[int, Shot]
    """By turn."""


@dataclass(frozen=True)
class Story:
    title: str
    subtitle: str
    figures: list[tuple[str, int]]
    force: list[tuple[str, str, str, str]]
    turns: dict[int, list[Deed]]
    notes: list[str]
    summary: list[str]
    """How far the attack got, and what any score is made of."""
    ending: str
    moments: list[Moment]
    road: Road | None


def outcome_of(campaign: Campaign) -> str:
    if not campaign.over:
        return "The fight goes on"
    if campaign.outcome == "victory":
        return f"Victory: {first_goal(campaign).triumph()}"
    return f"Defeat: {voice_of(campaign).defeat()}"


def tell(campaign: Campaign, history: History, road: Road | None = None) -> Story:
    deeds, notes = _abridged(history.deeds)
    turns = grouped((deed.turn, deed) for deed in deeds)
    if campaign.seats.players:
        notes.append(f"Played by {listed(campaign.seats.players.values())}.")
    if any(HOUSE in line for deed in deeds for lines in deed.paragraphs for line in lines):
        notes.append(f"{HOUSE} marks a house rule.")
    notes.append(f"Seed hash: {campaign.record.seed_hash}")
    if campaign.record.seed:
        notes.append(f"Seed: {campaign.record.seed}")
    voice = voice_of(campaign)
    force = [_force_row(voice, unit) for unit in campaign.units]
    district = campaign.board.district
    subtitle = whereabouts(campaign) + heading(campaign).removeprefix(district)
    figures, summary = voice.report_figures(), [Text.of(line).plain for line in voice.report_summary()]
    ending = Text.of(voice.verdict()).plain if campaign.over else ""
    title = outcome_of(campaign)
    return Story(title, subtitle, figures, force, turns, notes, summary, ending, history.moments, road)


def _force_row(voice: Voice, unit: Unit) -> tuple[str, str, str, str]:
    campaign, at_first = voice.campaign, unit.model_copy(update={"figures": unit.started})
    player = campaign.seats.players.get(unit.player or "") if len(campaign.seats.players) > 1 else None
    place = ("under " if unit.below else "") + campaign.board.label(unit.section)
    gone = "Knocked out" if unit.armoured else "Wiped out"
    return (
        unit.name + (f" ({player})" if player else ""),
        campaign.vehicle_of(unit) if unit.armoured else voice.strength(at_first),
        str(voice.size(at_first) - voice.size(unit) or "–"),
        gone if not unit.figures else place if unit.armoured else f"{voice.strength(unit)}, {place}",
    )


def _abridged(deeds: list[Deed]) -> tuple[list[Deed], list[str]]:
    """A very long game loses its paragraphs first, and then its earliest actions, but no note."""
    if sum(_weights(deeds)) <= ROOM:
        return deeds, []
    brief = [replace(deed, headline=deed.line, paragraphs=[], orders=[]) for deed in deeds]
    weights = _weights(brief)
    excess, kept = sum(weights) - ROOM, []
    for deed, weight in zip(brief, weights, strict=True):
        if excess > 0 and not deed.is_note:
            excess -= weight
        else:
            kept.append(deed)
    omitted = f", and leaves out the first {len(brief) - len(kept):,}" if len(kept) < len(brief) else ""
    return kept, [f"This game is long, so the report gives each action in one line{omitted}."]


def _weights(deeds: list[Deed]) -> list[int]:
    """A turn's own bytes are saved only when the last of its deeds is left out."""
    last = {deed.turn: deed for deed in deeds}
    return [_weight(deed) + TURN_BYTES * (last[deed.turn] is deed) for deed in deeds]


def _weight(deed: Deed) -> int:
    """An upper estimate of its bytes in either format."""
    lines = [deed.actor + deed.line, *(line for lines in deed.paragraphs for line in lines)]
    lines += [words for order in deed.orders for words in order]
    return 42 + 24 * len(deed.orders) + sum(len(html.escape(line).encode()) + 8 for line in lines)
