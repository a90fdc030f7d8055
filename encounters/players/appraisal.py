"""What each part of a plan is worth, in stands of infantry: ground, enemies removed and harm to come."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import pairwise

from encounters.battle.chances import at_least
from encounters.battle.commander.plan import play_of
from encounters.battle.exchange import under_shells
from encounters.battle.objectives import besieged, main_goal, open_goals, turns_left
from encounters.battle.siege import hands
from encounters.battle.siege.clash import blows, defenders
from encounters.battle.siege.forecast import answer_chance, doors_chance
from encounters.battle.siege.ground import (
    FRONT_STANDS,
    FRONTAGE,
    can_hurt,
    doors_of,
    has_line,
    is_crowded,
    obstacle_between,
    siege_of,
    siege_plan_of,
    way_to,
)
from encounters.battle.siege.onslaught import Forecast
from encounters.battle.siege.orders import CLOSING
from encounters.battle.siege.threats import losses_to, shelling_loss, volley_loss
from encounters.battle.stands import line_of, rating_of
from encounters.core.cards import CARDS, Suit
from encounters.force.movement import provoking
from encounters.players.routes import FAR, Routes
from encounters.scenario.charts import Verb
from encounters.state.forces import MEN_PER_STAND, THREATS, Action, Group, Intent, Order, Unit, stands_of
from encounters.state.frozen import FrozenCampaign
from encounters.state.model import Campaign

Guesses = Mapping[str, list[tuple[float, Intent]]]
"""Each group's possible intents, with their chances."""
Party = int
"""Some of the units, as one bit for each in the roster's order."""
_SOLITARY = ("move", "shield", "overwatch", "rally", "breach", "down", "up")
"""The orders that have no bearing on the odds of any attack."""

# Weights, in stands, fitted by playing many games with each set a little high or low.
_TURN = 2.5  # A turn, with two to spare.
_URGENCY = 0.22  # What each spare turn fewer adds to that, as a share.
_DEAREST_TURN = 9.0
_LAST_CHANCE, _LAST_SPARE_TURNS = 20.0, 2  # A turn, when the goal can only just be reached.
STAND = 1.8  # One of ours.
_SHELL = 0.9
_SMOKE = 0.45
_CARD = 0.5
_SURPRISE = 0.9  # An unscouted card of Diamonds.
_BLOCKING = 0.5  # Turns that an enemy in the way costs.
_MOBILE_TURNS = 2.1  # Turns of harm from a group that comes for us,
_ON_ROUTE_TURNS = 2.5  # from one that covers our route,
_OFF_ROUTE_TURNS = 0.45  # and from one that does not.
FLANK = 0.38  # A unit placed for the next fight.
_VEHICLE_PACE = 0.8  # A vehicle's progress, against a squad's.
_LAG = 0.27
_STEP_BACK = 0.4
_OPEN_GROUND = 0.1
_HALL = 4.0  # Holding the hall against the cellars.
_PRIZE = 0.9
_HOLDING, _THINLY_HELD = 20.0, 0.6  # A place that must be held, and the share still at risk after each stand.
_OVERWATCH = 0.3  # Waiting for an assault on it.
_QUARRY = 3.0  # Turns that a group is worth if it must be destroyed.
_MERIT = 0.8  # Each point that an optional objective pays.
_CHARGE = 3.0  # A stand of a unit that is escorted, against any other's.
_PLAY, _ARRIVAL = 1.0, 1.3  # A play of the commander's forestalled, and each stand that it would bring.
_QUARREL = 8.0  # Provoking comrades who are not in the way.
_WHOLE_KILL = 0.55  # The share of a group's worth that comes only with its last stand.
_SUIT_RISK = (0.6, 1.0, 1.5, 2.0)


@dataclass(slots=True, eq=False)
class Choice:
    """One unit's order, with all of its worth that does not depend on the others'."""

    unit: Unit
    order: Order
    task: float
    """The worth of what it does, apart from attacking and moving."""
    end: str
    going: float
    staying: float
    """The worth of getting to `end`, and of staying where it is."""
    barred_by: list[str]
    """The groups that must be destroyed if it is to get there."""
    party: Party
    """The unit's own bit, or none if it ends the turn underground."""
    shields: bool
    card: float
    """The worth of its card, if it has one."""
    is_joint: bool
    """It can change what the other units' orders achieve."""


def declared(campaign: Campaign) -> Guesses:
    return {g.id: [(1.0, g.intent)] for g in campaign.enemies if g.intent and g.intent.action in THREATS}


def worth_of(unit: Unit) -> float:
    """The worth of one of its stands. The last is dearest, since the unit's role goes with it."""
    return STAND * (3.0 if unit.armoured else 0.8 + 0.8 / stands_of(unit))


class Appraisal:
    def __init__(
        self, campaign: Campaign, guesses: Guesses, without: Collection[Verb] = (), reads_plan: bool = True
    ) -> None:
        campaign = FrozenCampaign.of(campaign)
        self.campaign, self.board, self.siege = campaign, campaign.board, siege_of(campaign)
        self.guesses, self.routes = guesses, Routes(campaign, without)
        self.units, self.enemies = campaign.living, campaign.enemies
        self.groups = {group.id: group for group in self.enemies}
        self._stands = {group.id: stands_of(group) for group in self.enemies}
        self._held = {group.section: campaign.enemies_in(group.section) for group in self.enemies}
        self._paths = {unit.id: self.routes.field_of(unit).path(unit.section) for unit in self.units}
        self._ahead = {s for unit in self.routes.on_foot if not unit.below for s in self._paths[unit.id]}
        slack = turns_left(campaign) - self.routes.turns_needed
        self.tempo = min(_DEAREST_TURN, max(1.5, _TURN * (1 + _URGENCY) ** (2 - slack)))
        """What a turn is worth."""
        goal, self._posts = main_goal(campaign), besieged(campaign)
        self._ahead |= set(self._posts)
        self._turns_to_come = turns_left(campaign) if self._posts else self.routes.turns_needed
        if goal.place in self._posts and campaign.units_in(goal.place):
            self.tempo = _TURN
        elif turns_left(campaign) <= goal.steps_left() + _LAST_SPARE_TURNS:
            self.tempo = _LAST_CHANCE
        self._shares = {unit.id: self._share(unit) * goal.stake(unit) for unit in self.units}
        self._worths = {group.id: self._worth(group) for group in self.enemies}
        self._charges: set[str] = set()
        self._side_aims: dict[str, float] = {}
        self._weigh_objectives()
        self._forestalling: dict[str, float] = {}
        """What it is worth to stand in each section for which the commander has a play."""
        for planned in campaign.command.planned if campaign.command and reads_plan else ():
            force = play_of(campaign, planned).force
            if planned.group in self._worths:
                self._worths[planned.group] += _PLAY
            elif not planned.group:
                stands = sum(
                    3 if enemy.figures < MEN_PER_STAND else enemy.figures / MEN_PER_STAND for enemy in force
                )
                away = min((self.board.distance(planned.section, s) for s in self._ahead), default=0)
                self._forestalling[planned.section] = (_PLAY + _ARRIVAL * stands) / max(1, away) ** 2
        self._under_shells = under_shells(campaign)
        self._key = self._next_fight()
        self._choices: dict[tuple[str, str, str | None, str | None], Choice] = {}
        self._ends: dict[tuple[str, str], float] = {}
        self.bits = {unit.id: 1 << n for n, unit in enumerate(self.units)}

    def _weigh_objectives(self) -> None:
        for goal in open_goals(self.campaign):
            pays = _MERIT * goal.merit
            self._side_aims[goal.place] = pays
            self._charges |= {goal.charge.id} if goal.charge else set()
            for group in goal.quarry():
                self._worths[group.id] += pays if goal.objective.optional else _QUARRY * self.tempo

    def _dearness(self, unit: Unit) -> float:
        return worth_of(unit) * (_CHARGE if unit.id in self._charges else 1)

    def _exposed(self, party: Party, section: str) -> list[tuple[Unit, bool]]:
        """Its units, each with whether it has to move to be there."""
        return [(unit, unit.section != section) for n, unit in enumerate(self.units) if party >> n & 1]

    def _share(self, unit: Unit) -> float:
        """Its part of the worth of a turn: more for stragglers, less for those who are out in front."""
        if unit.armoured:
            needed = unit.role == "gun" and self.routes.way == "doors" and doors_of(self.campaign)
            return self.tempo / 5 * (1.2 if needed else _VEHICLE_PACE)
        lag = self.routes.field_of(unit).turns[unit.section] - self.routes.turns_needed
        keen = {"storm": 1.3, "command": 0.7}.get(unit.role or "", 1.0)
        return self.tempo / max(3, len(self.routes.on_foot)) * keen * min(1.4, max(0.4, 1 + _LAG * lag))

    def _worth(self, group: Group) -> float:
        """The worth of removing it: the harm that it would go on to do, and the time that it would cost."""
        campaign, line = self.campaign, line_of(self.campaign, group)
        if group.kind == "comrades":
            return self._blocking(group) or -STAND * stands_of(group)
        dice = min(FRONT_STANDS, stands_of(group)) * (line.rate_of_fire + (rating_of(group) == "excellent"))
        menace = 0.4 * dice * at_least(min(6, max(2, 3 - line.anti_infantry)))
        if group.armoured or group.kind == "emplacement":
            menace += 0.4
        point = siege_plan_of(campaign).strongpoints.get(group.section) if group.fortified else None
        if group.kind == "spotter" or (point and point.spots):
            return 3.0 + self._blocking(group)
        if group.posture == "aggressive" and group.mobile and not group.fortified:
            turns = _MOBILE_TURNS
        elif group.posture in ("disabled", "passive"):
            turns = 0.3
        else:
            covered = sum(has_line(campaign, group, section) for section in self._ahead)
            turns = _OFF_ROUTE_TURNS + _ON_ROUTE_TURNS * min(2, covered) / 2
        if group.section == siege_plan_of(campaign).supply:
            turns += 1
        if group.section in (self.routes.hall, self.routes.goal) and self.siege.way_in:
            return menace * turns + self._blocking(group) + self.tempo * 0.5
        return menace * turns + self._blocking(group)

    def _blocking(self, group: Group) -> float:
        indoors = self.board.floor(group.section) > 0
        if not (group.section in self._ahead or indoors):
            return 0
        return self.tempo * _BLOCKING * (1 + 0.4 * stands_of(group))

    def _next_fight(self) -> Group | None:
        """The group that stands first in the way."""
        near = [s for u in self.routes.on_foot for s in self._paths[u.id][:2] if s in self._held]
        return self._held[max(near, key=near.count)][0] if near else None

    def choice(self, unit: Unit, order: Order) -> Choice:
        key, verb, target = unit.id, order.verb, order.target
        if known := self._choices.get((key, verb, target, order.card)):
            return known
        end = here = unit.section
        if target and verb in ("move", "shield", *CLOSING):
            end = self.groups[target].section if verb in CLOSING else target
        choice = self._choices[key, verb, target, order.card] = Choice(
            unit,
            order,
            task=self._task(unit, verb, target or ""),
            end=end,
            going=self._ending_in(unit, end),
            staying=self._ending_in(unit, here),
            barred_by=[group.id for group in self._held.get(end, ())] if end != here else [],
            party=0 if unit.below or verb == "down" else self.bits[key],
            shields=verb == "shield",
            card=self._card(unit, order.card) if order.card else 0,
            is_joint=bool(order.card) or verb not in _SOLITARY,
        )
        return choice

    def _ending_in(self, unit: Unit, section: str) -> float:
        if (key := (unit.id, section)) not in self._ends:
            progress = self._progress(unit, section) if section != unit.section else 0
            self._ends[key] = progress + self._standing(unit, section)
        return self._ends[key]

    def is_worth_a_step(self, unit: Unit, there: str) -> bool:
        """A unit that is in no danger gives ground only for a purpose."""
        wanted = there in self._forestalling or there == self.routes.hall or there in self._side_aims
        gain = self._ending_in(unit, there) - self._ending_in(unit, unit.section)
        return wanted or gain > -_STEP_BACK or self.campaign.faces("shells_crowds")

    def awaits_attacks_on(self, order: Order) -> list[tuple[str, str]]:
        """The groups, with their sections, that others must attack if this move or direction is to help."""
        if order.verb == "direct":
            groups = [self.groups[order.target or ""]]
        else:
            groups = self._held.get(order.target or "", []) if order.verb == "move" else []
        return [(group.id, group.section) for group in groups]

    def _progress(self, unit: Unit, there: str) -> float:
        route, gain, here = self.routes.field_of(unit), 0.0, unit.section
        for step in way_to(self.campaign, unit, there):
            if step in provoking(self.campaign, here) and step != route.onward(here):
                return -_QUARREL
            if route.turns[here] == 0:
                gain += 0 if route.turns[step] == 0 else -1
            elif route.turns[here] < FAR:
                gain += max(-1.5, 1 - route.regret(here, step))
            here = step
        if there == self.routes.goal:
            gain += 1
        return gain * self._shares[unit.id]

    def _standing(self, unit: Unit, section: str) -> float:
        """What it is worth to end the turn there, apart from declared threats."""
        campaign, moved, worth = self.campaign, section != unit.section, 0.0
        if unit.below:
            return 0
        mined = campaign.command and section in campaign.command.mines and unit.role != "sappers"
        if moved and (mined or section in self._under_shells):
            worth -= self._dearness(unit) * shelling_loss(campaign, unit, section, moved)
        record = campaign.sections.get(section)
        if unit.armoured:
            hunters = (g for g in self.enemies if g.posture != "disabled" and has_line(campaign, g, section))
            risks = [
                volley_loss(campaign, g, unit, section, moved)
                for g in hunters
                if can_hurt(campaign, g, unit, section)
            ]
            return worth - 0.5 * sum(risks)
        if record and record.hazard == "fire":
            worth -= stands_of(unit) * (0.02, 0.05, 0.15, 0.3)[record.suit.level]
        if record and record.hazard == "rubble":
            worth -= 0.05
        if self.board.places[section].ground == "open":
            worth -= _OPEN_GROUND * stands_of(unit) / 2
        return worth

    def _task(self, unit: Unit, verb: Verb, target: str) -> float:
        campaign, spare = self.campaign, min(1.0, self._turns_to_come / 6)
        if verb == "artillery":
            late = 0.1 if self.siege.way_in else spare
            return -_SHELL * answer_chance(unit) * late * min(1.3, 2 / max(1, self.siege.shells))
        if verb == "smoke":
            return -_SMOKE * spare - 0.05
        if verb == "rally":
            rallied = next(other for other in self.units if other.id == target)
            missing = stands_of(rallied, rallied.started) > stands_of(rallied)
            return worth_of(rallied) * (1.3 if rallied.role == "storm" else 1) if missing else 0
        if verb == "scout":
            soon = any(target in self._paths[other.id][:2] for other in self.routes.on_foot)
            return _SURPRISE * _SUIT_RISK[self.board.suits[target].level] if soon else -0.01
        if verb == "overwatch" and unit.section in self._posts:
            return _OVERWATCH * any(
                intent.action == "attack" and intent.target == unit.section
                for some in self.guesses.values()
                for _, intent in some
            )
        if verb == "demolish":
            return 0.15 * self._worths[target]
        if verb == "breach":
            return self._opening(unit.section, target)
        if verb == "bombard" and target in self.board.places:
            return doors_chance(campaign, unit) * self.tempo * (2.5 if self.routes.way == "doors" else 0.8)
        if verb == "down":
            onward = self.routes.field_of(unit).onward(unit.section)
            return 2 * self._shares[unit.id] if onward and self.board.floor(onward) < 0 else -5
        return 3 * self._shares[unit.id] if verb == "up" else 0

    def _opening(self, here: str, there: str) -> float:
        """A turn's work is worth a turn to each whose way leads through the obstacle."""
        obstacle, worth = obstacle_between(self.campaign, here, there), 0.0
        for unit in self.units:
            path = [unit.section, *self._paths[unit.id]]
            barred = obstacle and (unit.armoured or obstacle.stops == "all")
            if barred and (here, there) in pairwise(path):
                worth += self._shares[unit.id] * (3 if unit.armoured else 1.2)
        return worth

    def damage(self, key: str, chance: Forecast) -> float:
        """The worth of what a plan would do to a group."""
        worn = chance.removed / self._stands[key]
        return self._worths[key] * (_WHOLE_KILL * chance.destroyed + (1 - _WHOLE_KILL) * worn)

    def _card(self, unit: Unit, code: str) -> float:
        """What a card gives apart from its part in the plan, less the worth of keeping it."""
        card, power = CARDS[code], hands.strength(CARDS[code])
        worth = -_CARD * power * min(1.0, self._turns_to_come / 4)
        if card.suit is Suit.HEARTS and (hurt := hands.patient(self.campaign, unit.section)):
            worth += worth_of(hurt) * min(power, stands_of(hurt, hurt.started) - stands_of(hurt))
        return worth + (_SHELL if card.suit is Suit.DIAMONDS and power > 1 else 0)

    def place(self, section: str, party: Party, scouting: bool, shielded: bool) -> tuple[float, bool]:
        """What it is worth that a party ends the turn there, and whether that is beside the next fight."""
        campaign, units = self.campaign, self._exposed(party, section)
        worth, suit = self._forestalling.get(section, 0), self.board.suits.get(section)
        if suit and section not in campaign.sections:
            surprise = _SURPRISE * _SUIT_RISK[suit.level]
            if not scouting and section not in campaign.scouted:
                worth -= surprise * (0.3 + 0.1 * len(units)) * (0.6 if shielded else 1)
            if section not in self._ahead:
                worth -= surprise
        if is_crowded(campaign, section, len(units)):
            worth -= sum(worth_of(u) * shelling_loss(campaign, u, section, moved) for u, moved in units)
        point = self.siege.strongpoints.get(section)
        if point and not point.taken and point.prize:
            worth += _PRIZE * (0.5 if point.prize == "guide" else 2)
        worth += self._side_aims.get(section, 0)
        if section in self._posts:
            worth += _HOLDING * (1 - _THINLY_HELD ** sum(stands_of(unit) for unit, _ in units))
        holds_hall = section == self.routes.hall and section not in self._held
        if holds_hall and self.siege.way_in and self._cellars_stir():
            worth += _HALL * min(3, sum(stands_of(unit) for unit, _ in units)) / 3
        flanks = self._key is not None and self.board.distance(section, self._key.section) == 1
        return worth + flanks * FLANK * min(FRONTAGE, len(units)), flanks

    def _cellars_stir(self) -> bool:
        return any(group.goal == self.routes.hall for group in self.enemies)

    def harm(self, key: str, action: Action, section: str, party: Party) -> float:
        """What a group's intent would cost a party that ends the turn in that section."""
        campaign, group, exposed = self.campaign, self.groups[key], self._exposed(party, section)
        losses = losses_to(campaign, group, action, section, exposed)
        harm = 0.0
        for unit, chances in losses:
            dearness = self._dearness(unit)
            for lost, p in enumerate(chances):
                harm += dearness * lost * p
        if action == "attack":
            pools = [blows(campaign, unit, group) for unit in defenders([unit for unit, _ in exposed])]
            kills = min(stands_of(group), sum(pool.dice * at_least(pool.needed) for pool in pools))
            harm -= 0.6 * self._worths[key] * kills / stands_of(group)
            if not exposed and section in (siege_plan_of(campaign).supply, self.routes.hall):
                harm += self.tempo if section == self.routes.hall else 1.5
        return harm
