"""A battle's objectives. Only they know how a table is won or lost, and where that draws each side."""

from encounters.battle.objectives.clock import turn_here as turn_here
from encounters.battle.objectives.clock import turn_limit as turn_limit
from encounters.battle.objectives.clock import turns_left as turns_left
from encounters.battle.objectives.goal import Goal as Goal
from encounters.battle.objectives.kinds import KINDS
from encounters.state.forces import Unit
from encounters.state.frozen import remembered
from encounters.state.model import Campaign


def goals_of(campaign: Campaign) -> list[Goal]:
    """The objectives in play, starting with those that must be met."""
    listed_goals = (KINDS[one.kind](campaign, one, number) for number, one in enumerate(campaign.objectives))
    return sorted(listed_goals, key=lambda goal: goal.objective.optional)


def _unmet(campaign: Campaign) -> list[Goal]:
    """The objectives that must still be met, if the battle is to be won."""
    return [
        g for g in goals_of(campaign) if not g.objective.optional and campaign.settled.get(g.number) != "met"
    ]


def main_goal(campaign: Campaign) -> Goal:
    """The one that matters most now. A place that is being held gives way to what has still to be done."""
    goals = _unmet(campaign) or goals_of(campaign)
    return min(goals, key=lambda goal: bool(goal.until and campaign.units_in(goal.place)))


def first_goal(campaign: Campaign) -> Goal:
    """The one that gives the mission its name."""
    return goals_of(campaign)[0]


def open_goals(campaign: Campaign) -> list[Goal]:
    return [goal for goal in goals_of(campaign) if goal.progress == "open"]


@remembered()
def besieged(campaign: Campaign) -> list[str]:
    """The sections that the players must go on holding."""
    return [goal.place for goal in open_goals(campaign) if goal.besieges()]


def lure_of(campaign: Campaign) -> str | None:
    """The section that the enemy's attacks make for. With None, they go for the nearest unit."""
    return next(filter(None, (goal.lure() for goal in _unmet(campaign))), None)


def is_hunted(campaign: Campaign, unit: Unit) -> bool:
    return any(goal.charge is unit for goal in open_goals(campaign))


def downfall(campaign: Campaign) -> str:
    """Why a lost battle was lost, if an objective has words for it."""
    return next((goal.downfall() for goal in _unmet(campaign) if goal.is_failed()), "")


@remembered()
def goal_of(campaign: Campaign) -> str:
    """The section that draws the players, and that the enemy guards."""
    return main_goal(campaign).place


def settle(campaign: Campaign, won_at_once: bool) -> list[Goal]:
    """At a turn's end, decide for good each objective that is now met or failed, and return those."""
    decided = []
    for goal in (goal for goal in goals_of(campaign) if goal.number not in campaign.settled):
        # One that ends the battle at once was judged after the cards, and waits for the next turn's.
        waits = (
            goal.at_once and not won_at_once and [other.number for other in _unmet(campaign)] == [goal.number]
        )
        if (met := goal.is_met() and not waits) or goal.is_failed() or goal.last_turn == turn_here(campaign):
            campaign.settled[goal.number] = "met" if met else "failed"
            campaign.merit += goal.merit * met
            decided.append(goal)
    return decided


def is_won_at_once(campaign: Campaign) -> bool:
    """Whether the battle is won as soon as the cards are turned, so that the enemy gets no answer."""
    return all(goal.at_once and goal.is_met() for goal in _unmet(campaign))


def is_won(campaign: Campaign) -> bool:
    return not _unmet(campaign)


def is_lost(campaign: Campaign) -> bool:
    return any(goal.number in campaign.settled or goal.is_failed() for goal in _unmet(campaign))
