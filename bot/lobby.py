"""An online game that is being arranged."""

from pydantic import BaseModel, ConfigDict, Field

from encounters.scenario.battle import Difficulty
from encounters.scenario.loading import shipped
from encounters.scenario.model import Scenario
from encounters.scenario.objectives import Mission


class Seat(BaseModel):
    name: str
    units: list[str] = []
    enemy: bool = False


class Lobby(BaseModel):
    model_config = ConfigDict(defer_build=True)

    token: str
    """A random value in each of the lobby's buttons, so that those of an earlier lobby are refused."""
    opened_at: float = 0
    scenario: str
    digest: str | None = None
    """For one of the channel's own scenarios, its digest when the lobby opened."""
    own: Scenario | None = Field(None, exclude=True)
    """That scenario. It is not stored here, so a command looks it up."""
    seats: dict[str, Seat]
    """Keyed by player id, in the order in which the players joined."""
    difficulty: Difficulty = "normal"
    pace: str = "off"
    commander: str | None = None
    """With None, the scenario or the seed decides."""
    grade: int = 1
    platoon: str | None = None
    mission: Mission | None = None

    @property
    def battle(self) -> Scenario:
        return self.own or shipped(self.scenario)

    @property
    def enemy(self) -> str | None:
        return next((player for player, seat in self.seats.items() if seat.enemy), None)

    @property
    def host(self) -> str:
        return next(iter(self.seats))
