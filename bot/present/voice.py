"""The words and controls that differ from one way of playing to another."""

from abc import ABC, abstractmethod
from typing import ClassVar

from bot.present.reply import Button, Panel
from encounters.battle.events import Turn
from encounters.battle.objectives import downfall, first_goal
from encounters.cards.barrages import Barrage
from encounters.cards.draw import Draw
from encounters.road.platoon import losses_of
from encounters.state.forces import Force, Group, Unit
from encounters.state.model import Campaign
from encounters.state.pieces import Manhole, Section, Weather

PLAYERS_COLOUR, ENEMY_COLOUR = 0xA4161A, 0x4D5D53


class Voice(ABC):
    """Each way of playing has a subclass, which `voices.voice_of` picks for a campaign."""

    stage: ClassVar[str]
    """The word for one of a campaign's boards."""
    terrain_title: ClassVar[str]
    surrenders: ClassVar[str]
    measured: ClassVar[bool]
    """Whether players copy the map to a real table, so that it needs a scale and exact impact points."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    # Starting and ending

    @abstractmethod
    def briefing(self) -> list[str]: ...

    def score(self) -> int | None:
        return None

    def score_lines(self) -> list[str]:
        return []

    def verdict(self) -> str:
        """A sentence on how a finished game ended."""
        return self.campaign.victory.won if self.campaign.outcome == "victory" else self.why_lost()

    def why_lost(self) -> str:
        if why := downfall(self.campaign):
            return f"{why[0].upper()}{why[1:]}."
        if all(unit.armoured for unit in self.campaign.living):
            return self.campaign.scenario.victory.no_infantry
        return f"The {self._effort} is called off."

    @property
    def _effort(self) -> str:
        return "defence" if first_goal(self.campaign).until else "attack"

    # A turn

    @abstractmethod
    def buttons(self, taken: int) -> list[Button]:
        """The buttons of a game in play, for a reply that already has `taken` buttons."""

    @abstractmethod
    def events(self, turn: Turn, cards: list[Panel]) -> list[Panel]:
        """The panels that report a turn, including the given panels for its cards and scenes."""

    @abstractmethod
    def situation(self, turn: Turn) -> Panel:
        """What the players face in the turn that follows."""

    @abstractmethod
    def brief(self, turn: Turn, cards: list[Panel]) -> list[Panel]:
        """A short report, for a small screen, of a turn after which play goes on."""

    @abstractmethod
    def next_stage(self) -> list[str]: ...

    # Cards, scenes and weather

    @abstractmethod
    def card_lines(self, draw: Draw) -> list[str]:
        """Describe any card but a scene."""

    @abstractmethod
    def scene_barrage(self, barrage: Barrage) -> list[str]: ...

    @abstractmethod
    def scene_enemy(self, group: Group) -> str: ...

    @abstractmethod
    def weather_effects(self, weather: Weather) -> list[str]: ...

    # The status

    def unit_facts(self, unit: Unit) -> list[str]:
        return []

    @abstractmethod
    def enemy_summary(self, group: Group) -> str: ...

    def hazard_summary(self, record: Section) -> str | None:
        return record.hazard

    @abstractmethod
    def open_manhole(self, manhole: Manhole) -> str: ...

    def status_lines(self) -> list[str]:
        return []

    # The after-action report

    def defeat(self) -> str:
        return downfall(self.campaign) or f"the {self._effort} is spent"

    def report_figures(self) -> list[tuple[str, int]]:
        campaign = self.campaign
        return [
            ("Turns played", campaign.turn - 1),
            ("Enemies cleared", campaign.groups_cleared),
            ("Men lost", sum(losses_of(campaign, unit) for unit in campaign.units if not unit.armoured)),
            ("Tanks lost", sum(losses_of(campaign, unit) for unit in campaign.units if unit.armoured)),
            ("Merit", campaign.merit),
        ]

    def report_summary(self) -> list[str]:
        return []

    # The map

    @abstractmethod
    def size(self, force: Force) -> int:
        """The number on the force's counter."""

    @abstractmethod
    def strength(self, force: Force) -> str:
        """The counter's number with its unit, such as "8 men"."""

    def standing(self) -> str:
        """The time that remains or, once the game is over, the score."""
        return ""
