"""What a siege adds to an online order: who may give it, its part in the plan, and its effect."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from encounters.battle.objectives import goal_of
from encounters.battle.options import Odds
from encounters.battle.orders import OrderKind
from encounters.battle.siege.ground import siege_plan_of
from encounters.battle.siege.plan import Plan
from encounters.battle.siege.players_half import Phase, PlayersHalf
from encounters.scenario.charts import Role
from encounters.state.forces import Group, Unit
from encounters.state.frozen import remembered
from encounters.state.model import Campaign


@dataclass(frozen=True)
class Change:
    """The plan without some units' orders, and with them."""

    campaign: Campaign
    units: list[Unit]
    before: Plan
    after: Plan
    about: Group | None = None
    """Where an order falls on several groups, the one whose odds are wanted."""

    def enemy(self, target: str) -> Group:
        """The target of a legal order against a group."""
        group = self.campaign.enemy(target)
        assert group
        return group


class SiegeOrder(OrderKind):
    common: ClassVar[bool] = False
    """Any unit may give it. Otherwise it takes a role or a trait that lists it."""
    phase: ClassVar[Phase | None] = None

    def is_given_by(self, campaign: Campaign, role: Role | None) -> bool:
        return role is not None and self.verb in siege_plan_of(campaign).roles[role]

    def is_open_to(self, campaign: Campaign, unit: Unit) -> bool:
        return self.common or self.verb in unit.knacks or self.is_given_by(campaign, unit.role)

    def can_be_given(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        return self.is_open_to(campaign, unit) and not self.why_not(campaign, unit, target)

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        """Enter it in the plan, for the other orders and the odds to count on."""

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        """Its effect, in its phase."""

    @abstractmethod
    def odds(self, change: Change, target: str) -> Odds: ...


@remembered(lambda unit, steps: (unit.section, steps))
def sections_near(campaign: Campaign, unit: Unit, steps: int) -> list[str]:
    """The sections within so many steps of the unit, starting with those nearest the goal."""
    board, goal = campaign.board, goal_of(campaign)
    near = (section for section in board.places if board.distance(unit.section, section) <= steps)
    return sorted(near, key=lambda section: board.distance(section, goal))
