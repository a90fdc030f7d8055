"""Which way in looks cheapest, and how far each section is from the goal by that way, in turns."""

import heapq
from collections.abc import Collection
from dataclasses import dataclass

from encounters.battle.objectives import main_goal
from encounters.battle.siege.defences import PRIZE_PASSAGES
from encounters.battle.siege.forecast import wall_chances
from encounters.battle.siege.ground import (
    obstacle_between,
    siege_of,
    siege_plan_of,
)
from encounters.city.tunnels import spare_passages
from encounters.core.cards import CARDS
from encounters.force.movement import provoking
from encounters.scenario.board import UNREACHABLE, Board
from encounters.scenario.charts import Verb
from encounters.scenario.siege import Prize
from encounters.state.forces import Unit, stands_of
from encounters.state.model import Campaign
from encounters.state.siege import Obstacle, WayIn

FAR = 60.0
_CARD_TURNS = (0.2, 0.4, 0.7, 0.8)
_KIND_TURNS = {"squads": 1.0, "armour": 1.0, "tiger_ii": 1.2, "gun": 0.8, "hmg": 0.7, "lmg": 0.5, "fire": 0.7}
_PRIZE_TURNS: dict[Prize, float] = {
    "guide": 0.2,
    "shells": 0.8,
    "smoke": 0.6,
    "reserves": 0.7,
    "howitzer": 0.7,
}
# What the underground table costs a unit with no guide, and what holding the cellars saves.
_UNGUIDED_TURNS, _CELLARS_SAVE = 4.0, 2.0
# The longest detour that is worth making to leave dug-in comrades in peace.
_QUARREL_TURNS = 4.0


@dataclass(frozen=True)
class Field:
    """The turns from each section to a goal, and the cost of each step on the way."""

    turns: dict[str, float]
    steps: dict[str, dict[str, float]]

    def onward(self, section: str) -> str | None:
        steps = self.steps[section]
        if not 0 < self.turns[section] < FAR:
            return None
        return min(steps, key=lambda step: steps[step] + self.turns[step])

    def path(self, section: str) -> list[str]:
        step = self.onward(section)
        return [step, *self.path(step)] if step else []

    def regret(self, section: str, step: str) -> float:
        """How much longer the way is by this step than by the best."""
        return self.steps[section].get(step, FAR) + self.turns[step] - self.turns[section]


class Routes:
    def __init__(self, campaign: Campaign, without: Collection[Verb] = ()) -> None:
        self.campaign, self.board, self.siege = campaign, campaign.board, siege_of(campaign)
        self.without = without
        goal = main_goal(campaign)
        self.goal, self._next_stop, self._charge = goal.place, goal.next_stop, goal.charge
        self.hall = self.board.hall if self.board.floor(self.goal) else self.goal
        self._entering = {section: self._cost_to_enter(section) for section in self.board.places}
        self.on_foot = [unit for unit in campaign.living if not unit.armoured]
        self._on_foot_steps = self._steps(self.board)
        # With nothing barring the hall, no way in differs from the first but the tunnel.
        self._entrances = [
            (s, o)
            for s in self.board.neighbours(self.hall)
            if (o := obstacle_between(campaign, s, self.hall))
        ]
        fields = {way: self._for_infantry(way) for way in ("doors", "tunnel")}
        fields["wall"] = self._for_infantry("wall") if self._entrances else fields["doors"]
        self.way: WayIn = min(("doors", "wall", "tunnel"), key=lambda way: self._total(fields[way]))
        self.foot = fields[self.way]
        self._surface = self._for_infantry(None) if self.way == "tunnel" else self.foot
        self._diggers = self._choose_diggers() if self.way == "tunnel" else set()
        posts = [s for s in self.board.sections if self.board.sees(s, self.hall)]
        drive_in = (u for u in campaign.living if u.armoured and goal.gathers(u))
        if any(self.board.roads.distance(unit.section, self.goal) < UNREACHABLE for unit in drive_in):
            posts = [self.goal]
        self.vehicles = self._field(posts, self._steps(self.board.roads, vehicle=True))

    def field_of(self, unit: Unit) -> Field:
        if unit.armoured:
            return self.vehicles
        return self.foot if unit.id in self._diggers else self._surface

    @property
    def turns_needed(self) -> float:
        """The turns to the goal for the unit that is escorted, or else for the middle of the infantry."""
        if self._charge:
            return self.field_of(self._charge).turns[self._charge.section]
        turns = sorted(self.foot.turns[unit.section] for unit in self.on_foot)
        return turns[(len(turns) - 1) // 2] if turns else FAR

    def _total(self, field: Field) -> float:
        return sum(field.turns[unit.section] for unit in self.on_foot if not unit.below)

    def _choose_diggers(self) -> set[str]:
        """As many as the guides can bring through, the best fighters first; with no guides, all."""
        above = [unit for unit in self.on_foot if not unit.below]
        room = self._passages() // 2 or len(above)
        above.sort(key=lambda unit: (unit.role != "storm", unit.role == "command", -unit.figures))
        return {unit.id for unit in above[:room]} | {unit.id for unit in self.on_foot if unit.below}

    def _passages(self, manhole: str | None = None) -> int:
        """The passages that are safe now, or will be when the guide beside a manhole is found."""
        holes = (
            [manhole] if manhole else [hole.section for hole in self.campaign.manholes if not hole.blocked]
        )
        points = (self.siege.strongpoints.get(section) for section in holes)
        promised = any(point and point.prize == "guide" and not point.taken for point in points)
        return spare_passages(self.campaign) + (PRIZE_PASSAGES if promised else 0)

    def _cost_to_enter(self, section: str) -> float:
        campaign, place = self.campaign, self.board.places[section]
        cost = 1.25 if place.ground == "open" else 1.0
        if code := campaign.scouted.get(section):
            cost += _KIND_TURNS.get(campaign.scenario.entry(CARDS[code]).kind, 0) * 0.7
        elif place.suit and section not in campaign.sections:
            cost += _CARD_TURNS[place.suit.level]
        elif (record := campaign.sections.get(section)) and record.hazard == "fire":
            cost += 0.6
        for group in campaign.enemies_in(section):
            cost += (0.3 if group.fortified else 0.15) * (stands_of(group) + (3 if group.armoured else 1))
        if (point := self.siege.strongpoints.get(section)) and not point.taken:
            cost += (0 if point.known else 0.4) - (_PRIZE_TURNS[point.prize] if point.prize else 0)
        return max(0.4, cost)

    def _cost_to_clear(self, obstacle: Obstacle) -> float:
        if obstacle.size is None:
            return FAR if "breach" in self.without else obstacle.work
        campaign, doors = self.campaign, siege_plan_of(self.campaign).doors
        guns = [] if "bombard" in self.without else [u for u in campaign.living if u.role == "gun"]
        calibres = [campaign.scenario.arms(gun.arms).calibre for gun in guns]
        if doors and self.siege.howitzer:
            calibres.append(doors.howitzer_mm)
        holds = 1.0
        for calibre in calibres:
            holds *= 1 - wall_chances(campaign, calibre, obstacle.size)[0]
        # The gun can begin a turn before the infantry arrive.
        return FAR if holds == 1 else max(0.3, 1 / (1 - holds) - 0.8)

    def _steps(self, board: Board, vehicle: bool = False) -> dict[str, dict[str, float]]:
        steps = {
            here: {there: self._entering[there] for there in exits} for here, exits in board.exits.items()
        }
        for here in steps:
            for there in provoking(self.campaign, here) & steps[here].keys():
                steps[here][there] += _QUARREL_TURNS
        for obstacle in self.siege.obstacles:
            one, other = obstacle.between
            if other in steps[one] and (vehicle or obstacle.stops == "all"):
                steps[one][other] += self._cost_to_clear(obstacle)
                steps[other][one] += FAR if obstacle.size else self._cost_to_clear(obstacle)
        return steps

    def _for_infantry(self, way: str | None) -> Field:
        """The field by one way in. With none, it is for those who wait at the doors for the tunnellers."""
        steps, campaign = {here: dict(exits) for here, exits in self._on_foot_steps.items()}, self.campaign
        for outside, obstacle in self._entrances:
            if way is None and obstacle.size:
                steps[outside][self.hall] = self._entering[self.hall] + 1
            elif way and way != ("doors" if obstacle.size else "wall"):
                steps[outside][self.hall] += FAR
        holes = [hole.section for hole in campaign.manholes if not hole.blocked]
        cellar = next((section for section in holes if self.board.floor(section)), None)
        if (
            way == "tunnel"
            and cellar
            and "down" not in self.without
            and not campaign.faces("hunts_stragglers")
        ):
            for section in holes:
                if section != cellar:
                    risk = 0 if self._passages(section) >= 2 else _UNGUIDED_TURNS
                    brisk = siege_plan_of(campaign).brisk
                    travel = 1 if brisk else self.board.distance(section, self.board.objective)
                    steps[section][cellar] = 1 + travel + self._entering[cellar] + risk - _CELLARS_SAVE
        return self._field([self._next_stop], steps)

    def _field(self, goals: list[str], steps: dict[str, dict[str, float]]) -> Field:
        into: dict[str, list[str]] = {section: [] for section in steps}
        for here, exits in steps.items():
            for there in exits:
                into[there].append(here)
        turns, waiting = {}, [(0.0, goal) for goal in sorted(goals)]
        while waiting:
            cost, section = heapq.heappop(waiting)
            if section not in turns:
                turns[section] = cost
                for before in into[section]:
                    heapq.heappush(waiting, (cost + steps[before][section], before))
        return Field({section: min(FAR, turns.get(section, FAR)) for section in steps}, steps)
