"""What the report says of each action. A turn is told from its events, and anything else from its words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from bot.present.markup import Text
from bot.present.objectives import settled_lines
from bot.present.online import account
from bot.present.online.odds import odds_words
from bot.present.reply import HOUSE, HOUSE_NOTE, Attachment
from bot.present.turn import never_fired_panels
from bot.present.words import stage_result
from encounters.battle import events
from encounters.battle.events import Event, Turn
from encounters.core.cards import CARDS
from encounters.core.words import listed
from encounters.state.model import Campaign

Paragraphs = list[list[str]]


class Given(NamedTuple):
    """An order, with the odds that were shown for it."""

    units: str
    words: str
    odds: str


@dataclass(frozen=True)
class Deed:
    """The public part of a journal entry, as plain text."""

    turn: int
    actor: str
    line: str
    """The whole action in one line."""
    headline: str = ""
    """The line, less what the paragraphs tell."""
    paragraphs: Paragraphs = field(default_factory=list)
    orders: list[Given] = field(default_factory=list)
    is_note: bool = False
    """The line is the actor's own words."""
    photograph: Attachment | None = None


def from_events(campaign: Campaign, number: int, table: int, mode: str, happened: list[Event]) -> Paragraphs:
    """Raises `LookupError` if the events name a table or a section that the campaign does not have."""
    # The account of a turn consults these parts of the position, which have changed since it was played.
    then = {
        "table": table,
        "settings": campaign.settings.model_copy(update={"mode": mode}),
        "scouted": {event.section: event.card for event in happened if isinstance(event, events.Scouted)},
        "groups": [],
    }
    turn = Turn(number, campaign.model_copy(update=then), happened)
    paragraphs = [
        account.players_half(turn) if turn.campaign.online else [],
        *_encounters(turn),
        [*account.enemy_half(turn), *_other_news(turn), *settled_lines(turn)],
        *([panel.title, panel.text] for panel in never_fired_panels(turn)),
    ]
    if turn.ending:
        paragraphs.append([f"{turn.ending.name}: {stage_result(turn.campaign, turn.ending.taken)}."])
    return [[Text.of(line).plain for line in lines if line] for lines in paragraphs if lines]


def orders_in(happened: list[Event]) -> list[Given]:
    """Units that had the same order with the same odds share a row."""
    alike: dict[tuple[str, str], list[str]] = {}
    for play in (event for event in happened if isinstance(event, events.Ordered)):
        words, odds = (Text.of(text).plain for text in (play.words, odds_words(play.odds)))
        alike.setdefault((words, odds), []).extend(unit.name for unit in play.units)
    return [Given(listed(names), *order) for order, names in alike.items()]


def _encounters(turn: Turn) -> Iterator[list[str]]:
    scenario, label = turn.campaign.scenario, turn.campaign.board.label
    for event in turn.events:
        match event:
            case events.CardTurned():
                card = CARDS[event.card] if event.card else f"{event.suit.label}:"
                place = f" · {label(event.section)}" if event.section else ""
                yield [f"{card} {event.title}{place}", event.text, _where(event.groups)]
            case events.SceneOpened():
                scene = scenario.scene_by_key.get(event.key)
                yield [f"{event.title} · {label(event.section)}", scene.text if scene else ""]
            case events.SceneClosed():
                yield [event.title, (f"{event.choice}. " if event.choice else "") + event.text + HOUSE]


def _other_news(turn: Turn) -> Iterator[str]:
    """What a turn's reply tells in its other panels, or as instructions for the table."""
    campaign = turn.campaign
    for event in turn.events:
        match event:
            case events.Acted() if event.target and not campaign.online:
                yield f"{event.group.called}: fire on {event.target.called} in {event.target.section}."
            case events.Threatened(fate="advanced"):
                yield f"{event.group.called} advances to {campaign.board.label(event.section)}."
            case events.Sighted() if event.groups:
                yield f"Sighted: {_where(event.groups)}"
            case events.SniperFound():
                yield f"A search finds {_where([event.group])}"
            case events.Pressed(how="mined" | "shelled"):
                yield f"{'Mines' if event.how == 'mined' else 'Shells'} strike in {event.section}."
            case events.Arrived():
                yield f"A counter-attack arrives: {_where([event.group])}"
            case events.HazardRolled(section=str(section)):
                yield f"{'Loose masonry' if event.hazard == 'rubble' else 'Fire'} in {section}."
            # One of the scenario's events may have replaced the weather that was rolled.
            case events.WeatherRolled(changed=True) if event is turn.of(events.WeatherRolled)[-1]:
                yield f"Weather: {campaign.scenario.weather.effects[event.condition].name}."


def _where(groups: list[events.Who]) -> str:
    return listed(f"{group.called} in {group.section}" for group in groups) + "." if groups else ""


def from_words(turn: int, actor: str, line: str, text: str, asides: set[int]) -> Deed:
    """For an action that ends no turn, and for the turns of releases that stored no events."""
    # An old turn's line lists its cards, which are dropped from the headline if each has a paragraph.
    first, *rest = line.split("; ")
    titles = {paragraph.partition("\n")[0] for paragraph in text.split("\n\n") if "\n" in paragraph}
    headline = "; ".join([first, *(part for part in rest if part not in titles)])

    def is_news(row: int, words: str) -> bool:
        return (
            row not in asides and words not in (HOUSE_NOTE, f"Turn {turn}") and words.strip() not in headline
        )

    # A reply of one row only puts the line in other words.
    rows = enumerate(text.split("\n") if "\n" in text.strip() else [])
    found = [
        [words for row, words in part if is_news(row, words)]
        for _, part in groupby(rows, lambda r: bool(r[1]))
    ]
    return Deed(turn, actor, line, headline, [lines for lines in found if lines])
