"""The worth of a whole plan. Hundreds are weighed, and differ in one order each, so every part is kept."""

from dataclasses import dataclass
from functools import cache
from math import prod

from encounters.battle.orders import HOLD
from encounters.battle.siege.forecast import forecast
from encounters.battle.siege.intents import followed
from encounters.battle.siege.onslaught import Forecast
from encounters.battle.siege.orders import plan_of
from encounters.battle.siege.threats import on_the_shield, shelling_loss
from encounters.players.appraisal import FLANK, STAND, Appraisal, Choice, Party, worth_of
from encounters.state.forces import Action, Group, Intent

Choices = tuple[Choice, ...]
"""A plan: one choice for each unit, in the roster's order."""


@dataclass(slots=True)
class _Fight:
    """What the joint orders of a plan come to."""

    worth: float
    odds: dict[str, Forecast]
    idle: list[Choice]
    shelled: str | None
    smoke: list[str]
    scouting: set[str]


@dataclass(slots=True, eq=False)
class _Threat:
    group: Group
    key: str
    chance: float
    intent: Intent
    action: Action
    section: str
    aimed_at: Party
    """The units that stand in its target now."""


class Scores(dict[Choices, float]):
    """The worth of each plan, worked out when it is first looked up."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.campaign = appraisal, appraisal.campaign
        self._fights: dict[Choices, _Fight] = {}
        self._place, self._harm_to = cache(appraisal.place), cache(appraisal.harm)
        self._follows: dict[tuple[_Threat, tuple[str, ...]], str] = {}
        self._threats = [
            _Threat(
                appraisal.groups[key], key, chance, intent, intent.action, section, self._party_in(section)
            )
            for key, some in appraisal.guesses.items()
            for chance, intent in some
            for section in [intent.target or ""]
        ]

    def _party_in(self, section: str) -> Party:
        return sum(self.appraisal.bits[unit.id] for unit in self.appraisal.units if unit.section == section)

    def __missing__(self, plan: Choices) -> float:
        joint = tuple([choice for choice in plan if choice.is_joint])
        fight = self._fights.get(joint) or self._fight(joint)
        total, odds, shelled = fight.worth, fight.odds, fight.shelled
        ending: dict[str, Party] = {}
        shields: dict[str, Party] = {}
        for given in plan:
            choice = self.appraisal.choice(given.unit, HOLD) if given in fight.idle else given
            end, going = choice.end, choice.going
            if choice.barred_by:
                arrives = prod([odds[key].destroyed if key in odds else 0 for key in choice.barred_by])
                going = arrives * going + (1 - arrives) * choice.staying - (0 if arrives else 0.01)
                end = end if arrives >= 0.5 else choice.unit.section
            total += choice.task + going
            if end == shelled:
                loss = shelling_loss(self.campaign, choice.unit, end, True)
                total -= worth_of(choice.unit) * loss * (0.7 if end != choice.unit.section else 2)
            if choice.party:
                ending[end] = ending.get(end, 0) | choice.party
            if choice.shields:
                shields[end] = choice.party
            total += choice.card
        sides = 0
        for section, party in ending.items():
            worth, flanks = self._place(section, party, section in fight.scouting, section in shields)
            total, sides = total + worth, sides + flanks
        total = self[plan] = total + (2 * FLANK if sides > 1 else 0) - self._harm(fight, ending, shields)
        return total

    def _fight(self, joint: Choices) -> _Fight:
        campaign, groups = self.campaign, self.appraisal.groups
        plan = plan_of(campaign, [(choice.unit, choice.order) for choice in joint])
        worth, odds = -0.02 * len(plan.idle), {}
        shelled = [group.id for group in campaign.enemies_in(plan.shelled)] if plan.shelled else ()
        for key in (*plan.attacks, *shelled):
            if key in groups and key not in odds:
                chance = odds[key] = forecast(campaign, plan, groups[key])
                worth += self.appraisal.damage(key, chance)
                worth -= 1.2 * STAND * chance.cost
        idle = [choice for choice in joint if choice.unit.id in plan.idle] if plan.idle else []
        fight = self._fights[joint] = _Fight(worth, odds, idle, plan.shelled, plan.smoke, plan.scouting)
        return fight

    def _harm(self, fight: _Fight, ending: dict[str, Party], shields: dict[str, Party]) -> float:
        total, smoke, odds = 0.0, fight.smoke, fight.odds
        for threat in self._threats:
            section, action = threat.section, threat.action
            if threat.aimed_at and action == "fire" and section not in ending:
                section = self._followed(threat, ending)
            if smoke and action != "attack" and (section in smoke or threat.group.section in smoke):
                continue
            if not (harm := self._harm_to(threat.key, action, section, ending.get(section, 0))):
                continue
            shielded = section in shields and section == threat.section
            if shielded and (met := on_the_shield(self.campaign, threat.group, threat.intent)):
                harm = self._harm_to(threat.key, met, section, shields[section])
            total += threat.chance * harm * (1 - odds[threat.key].stopped if threat.key in odds else 1)
        return total

    def _followed(self, threat: _Threat, ending: dict[str, Party]) -> str:
        """Where its fire falls once everyone has left its target."""
        ends = tuple([there for there, party in ending.items() if party & threat.aimed_at])
        if (threat, ends) not in self._follows:
            moves = [(threat.section, there) for there in ends]
            self._follows[threat, ends] = followed(self.campaign, threat.group, threat.intent, moves)
        return self._follows[threat, ends]
