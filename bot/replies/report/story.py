"""What the report says, as plain text that each format escapes in its own way."""

import html
import re
from dataclasses import dataclass, replace

from bot.replies.markup import to_plain
from bot.replies.reply import HOUSE
from bot.replies.status import heading
from bot.replies.words import listed, men
from encounters.rulebook import RULES
from encounters.state import Campaign, Unit

# Bytes of story that leave every format well within Discord's upload limit.
ROOM = 2 * 2**20
_FURNITURE = re.compile(rf"{HOUSE} house rule|Turn \d+ · your move|Seed hash \w+")
FORCE_COLUMNS = ("Unit", "Began", "Lost", "Now")


@dataclass(frozen=True)
class Event:
    """The public part of a journal entry."""

    turn: int
    actor: str
    line: str
    text: str

    @property
    def paragraphs(self) -> list[list[str]]:
        """What the reply adds to the line. A reply of one line only puts it in other words."""
        text = to_plain(self.text).strip()
        found = [list(filter(self._tells, part.splitlines())) for part in text.split("\n\n")]
        return [lines for lines in found if lines] if "\n" in text else []

    def _tells(self, line: str) -> bool:
        return line.strip() not in self.line and not _FURNITURE.fullmatch(line)


@dataclass(frozen=True)
class Story:
    title: str
    subtitle: str
    figures: list[tuple[str, int]]
    force: list[tuple[str, str, str, str]]
    turns: dict[int, list[Event]]
    notes: list[str]


def outcome_of(campaign: Campaign) -> str:
    if not campaign.over:
        return "The fight goes on"
    return (
        "Victory: the Reichstag is taken" if campaign.outcome == "victory" else "Defeat: the attack is spent"
    )


def tell(campaign: Campaign, events: list[Event]) -> Story:
    events, notes = _abridged(events)
    turns: dict[int, list[Event]] = {}
    for event in events:
        turns.setdefault(event.turn, []).append(event)
    notes += [f"Played by {listed(campaign.players.values())}."] * bool(campaign.players)
    notes += [f"{HOUSE} marks a house rule."] * any(HOUSE in event.text for event in events)
    notes.append(f"Seed hash: {campaign.seed_hash}")
    notes += [f"Seed: {campaign.seed}"] * campaign.over
    figures = [
        ("Turns played", campaign.turn - 1),
        ("Enemies cleared", campaign.groups_cleared),
        ("Men lost", sum(unit.started - unit.figures for unit in campaign.units if not unit.armoured)),
        ("Tanks lost", sum(unit.started - unit.figures for unit in campaign.units if unit.armoured)),
        ("Merit", campaign.merit),
    ]
    force = [_force_row(campaign, unit) for unit in campaign.units]
    return Story(outcome_of(campaign), f"Berlin, 1945 · {heading(campaign)}", figures, force, turns, notes)


def _force_row(campaign: Campaign, unit: Unit) -> tuple[str, str, str, str]:
    player = campaign.players.get(unit.player or "")
    place = f"{'under ' * bool(unit.below)}{campaign.board.label(unit.section)}"
    gone = "Knocked out" if unit.armoured else "Wiped out"
    return (
        unit.name + (f" ({player})" if player else ""),
        RULES.arms(unit.arms).name if unit.armoured else men(unit.started),
        str(unit.started - unit.figures or "–"),
        gone if not unit.figures else place if unit.armoured else f"{men(unit.figures)}, {place}",
    )


def _abridged(events: list[Event]) -> tuple[list[Event], list[str]]:
    """A very long game loses the replies' words first, and then its earliest actions."""
    if sum(map(_weight, events)) <= ROOM:
        return events, []
    brief = [replace(event, text="") for event in events]
    excess, first = sum(map(_weight, brief)) - ROOM, 0
    while excess > 0:
        excess, first = excess - _weight(brief[first]), first + 1
    omitted = f", and leaves out the first {first:,}" if first else ""
    return brief[first:], [f"This game is long, so the report gives each action in one line{omitted}."]


def _weight(event: Event) -> int:
    return 50 + len(html.escape(event.actor + event.line + event.text).encode()) + 8 * event.text.count("\n")
