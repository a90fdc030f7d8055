"""What every online order has, and the book through which a ruleset's orders are given."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar, Literal

from encounters.battle.objectives import goal_of
from encounters.battle.options import Danger, Odds, Play, Question
from encounters.battle.ruleset import Ruleset
from encounters.cards.decks import chance_of_troops
from encounters.city.manholes import find_manhole
from encounters.city.tunnels import journey_chances
from encounters.core.errors import Refusal
from encounters.core.words import listed, percent
from encounters.force.movement import would_provoke
from encounters.force.roster import find_group, find_unit
from encounters.scenario.board import Board
from encounters.scenario.charts import Verb
from encounters.state.forces import Order, Unit
from encounters.state.model import Campaign

HOLD = Order(verb="overwatch")
MOST_ANSWERS = 6
UNDER_SHELLS = "shells fall on those who go in"
Excuses = dict[str, list[Unit]]
"""The units that were left out of an order, by the reason."""
_WANTED = {"section": "a section", "group": "an enemy, like G1", "unit": "one of your units"}
_HAZARDS = {"fire": "it is burning", "rubble": "the walls are unsafe"}


class CannotObey(Refusal):
    def __init__(self, unit: Unit, order: Order, reason: str) -> None:
        super().__init__(f"{unit.name} cannot obey: {reason}.")
        self.unit, self.order, self.reason = unit, order, reason


class OrderKind(ABC):
    """One order: its targets and its legality. Each ruleset adds its own form of the effect and the odds."""

    verb: ClassVar[Verb]
    words: ClassVar[str]
    """As a player reads it, with `{}` for the target."""
    aims_at: ClassVar[Literal["section", "group", "unit", "manhole"] | None] = None
    rank: ClassVar[int | None] = None
    """Its place among the answers to what some units are to do. With none, it is not suggested."""
    needs_one: ClassVar[bool] = False
    """One unit does the job as well as several."""

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        """The targets whose legality is worth checking, the likeliest first."""
        return [None]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        return None

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        """Whether a legal order is worth a place in a list. Any other can still be typed."""
        return True

    def read_target(self, campaign: Campaign, typed: str | None) -> str | None:
        if self.aims_at is None:
            return None
        if typed is None:
            wanted = _WANTED.get(self.aims_at, "a manhole")
            raise Refusal(f"The order {self.verb} needs a target: {wanted}. /order alone gives menus.")
        if self.aims_at == "section":
            group = campaign.group(typed.upper())
            return group.section if group else campaign.board.parse(typed)
        if self.aims_at == "manhole":
            return find_manhole(campaign, typed).id
        return (find_group(campaign, typed) if self.aims_at == "group" else find_unit(campaign, typed)).id

    def phrase(self, campaign: Campaign, target: str) -> str:
        board = campaign.board
        if group := campaign.group(target):
            target = f"{group.id} {group.name}"
        elif hole := next((hole for hole in campaign.manholes if hole.id == target), None):
            target = f"{hole.id} in {board.label(hole.section)}"
        elif unit := next((unit for unit in campaign.units if unit.id == target), None):
            target = unit.name
        return self.words.format(board.label(target) if target in board.places else target)


class OrderBook(Ruleset, ABC):
    """An online ruleset. One is made for each position, and made again when an order has been given."""

    kinds: ClassVar[Mapping[str, OrderKind]]
    """By verb, in the order in which they are listed."""

    @cached_property
    def goal(self) -> str:
        return goal_of(self.campaign)

    @abstractmethod
    def why_not(self, unit: Unit, order: Order) -> str | None: ...

    @abstractmethod
    def give(self, units: list[Unit], action: str, target: str | None, *, lenient: bool) -> Excuses:
        """Give an order as it was typed. Unless `lenient`, one unit that cannot obey refuses it for all."""

    @abstractmethod
    def odds(self, orders: Mapping[str, Order]) -> Odds:
        """What these orders, which have one target, add to those that the other units have."""

    @abstractmethod
    def under_smoke(self, units: list[Unit], section: str) -> dict[str, Order]:
        """A move with one of the units throwing smoke for the rest. Empty if that cannot be done."""

    def dangers(self) -> list[Danger]:
        """The declared threats, given the orders so far."""
        return []

    def card_plays(self, units: list[Unit], hand: list[str]) -> list[Play]:
        """For each card not yet played, the order of these units' that it would help most."""
        return []

    def add_card(self, units: list[Unit], code: str) -> None:
        """Play a card with the first of these units' orders that can take it."""
        ordered = [(unit, unit.order.with_card(code)) for unit in units if unit.order]
        if not ordered:
            raise Refusal(f"A card goes with an order, and {units[0].name} has none. Give an action too.")
        unit, order = next((pair for pair in ordered if not self.why_not(*pair)), ordered[0])
        if reason := self.why_not(unit, order):
            raise Refusal(f"{unit.name} cannot play that card: {reason}.")
        for other in self.campaign.living:
            if other.order and other.order.card == code:
                other.order = other.order.with_card(None)
        unit.order = order

    def ways_for(self, unit: Unit) -> Board:
        return self.campaign.board_for(unit)

    def advises_freely(self) -> bool:
        """On the first turn, to show how it is done; and throughout an easy game."""
        return self.campaign.turn == 1 or self.campaign.settings.difficulty == "easy"

    def why_no_advice(self) -> str | None:
        first_turn = "Advice is given on the first turn, and throughout an easy game. The rest is yours."
        return None if self.advises_freely() else first_turn

    @abstractmethod
    def legal(self, unit: Unit) -> list[Order]: ...

    def useful(self, unit: Unit) -> list[Order]:
        campaign = self.campaign
        return [o for o in self.legal(unit) if self.kinds[o.verb].is_useful(campaign, unit, o.target or "")]

    def given(self) -> dict[str, Order]:
        """The orders that are still legal, by unit: a scene may have changed things since."""
        return {u.id: u.order for u in self.campaign.living if u.order and not self.why_not(u, u.order)}

    def phrase(self, order: Order) -> str:
        kind = self.kinds.get(order.verb)
        return kind.phrase(self.campaign, order.target or "") if kind else order.verb.capitalize()

    def keep_if_handed_over(self, units: list[Unit], giver: str) -> None:
        """What the host orders for a newcomer's unit stands, even if the newcomer leaves."""
        handed_over = self.campaign.seats.handed_over
        handed_over |= {u.id: u.order for u in units if u.player != giver and u.id in handed_over}

    def restore(self, leaver: str) -> None:
        """Whoever comes and goes within a turn leaves the orders as they found them."""
        handed_over = self.campaign.seats.handed_over
        units = [unit for unit in self.campaign.living if unit.player == leaver and unit.id in handed_over]
        for unit in units:
            unit.order = None
        for unit in units:
            order = handed_over.pop(unit.id)
            unit.order = order if order and not self.why_not(unit, order) else None

    def play(self, orders: Mapping[str, Order], action: str = "", words: str = "") -> Play:
        """These orders as one choice. The first of them names it."""
        by_id, lead = {unit.id: unit for unit in self.campaign.units}, next(iter(orders.values()))
        units, words = [by_id[key] for key in orders], words or self.phrase(lead)
        return Play(action or lead.verb, lead.target, units, dict(orders), words, self.odds(orders))

    def plan(self) -> list[Play]:
        """Everyone's orders, with those that are alike taken together."""
        alike: dict[tuple[str, str | None], dict[str, Order]] = {}
        for key, order in self.given().items():
            alike.setdefault((order.verb, order.target), {})[key] = order
        return [self.play(orders) for orders in alike.values()]

    def questions(self, units: list[Unit]) -> Iterator[Question]:
        """For those of the units that have no order: what is each section's party to do, foremost first?"""
        given, board = self.given(), self.campaign.board
        parties: dict[tuple[str, bool], list[Unit]] = {}
        for unit in sorted(units, key=lambda unit: board.distance(unit.section, self.goal)):
            if unit.id not in given:
                parties.setdefault((unit.section, bool(unit.below)), []).append(unit)
        for party in parties.values():
            if answers := self.answers(party):
                hold = self.play({unit.id: HOLD for unit in party})
                yield Question(None, party, [*answers[: MOST_ANSWERS - 1], hold])

    def answers(self, party: list[Unit]) -> list[Play]:
        """The likeliest orders, each for all of a party that can obey it."""
        able: dict[tuple[str, str | None], dict[str, Order]] = {}
        for unit in party:
            for order in self.suggested(unit):
                team = able.setdefault((order.verb, order.target), {})
                if not (team and self.kinds[order.verb].needs_one):
                    team[unit.id] = order
        plays = []
        for (verb, target), team in sorted(able.items(), key=lambda entry: self._urgency(party, *entry[0])):
            plays.append(play := self.play(team))
            exposed = verb == "move" and self.wants_smoke(target or "", play.odds)
            if exposed and (covered := self.under_smoke(party, target or "")):
                plays.append(self.play(covered, "advance", f"{play.words}, under smoke"))
        return [play for play in plays if not play.odds.wasted]

    def wants_smoke(self, section: str, odds: Odds) -> bool:
        """Whether a move with these odds is worth offering under smoke too."""
        return bool(odds.risk)

    def suggested(self, unit: Unit) -> list[Order]:
        return [order for order in self.useful(unit) if self.kinds[order.verb].rank is not None]

    def _urgency(self, party: list[Unit], verb: str, target: str | None) -> tuple[bool, int, int]:
        gain = self.gain(party[0], target or "") if self.kinds[verb].aims_at == "section" else 1
        return verb == "move" and gain < 1, self.kinds[verb].rank or 0, -gain

    def gain(self, unit: Unit, section: str) -> int:
        """How many steps nearer the goal a section is than the unit."""
        board = self.campaign.board
        return board.distance(unit.section, self.goal) - board.distance(section, self.goal)

    def alternatives(self, unit: Unit) -> str:
        """Every legal order in one line, as it is typed."""
        targets: dict[str, list[str]] = {}
        for order in self.legal(unit):
            targets.setdefault(order.verb, []).append(order.target or "")
        return "; ".join(f"{verb} {listed(some, 'or')}".strip() for verb, some in targets.items())


def ground_warnings(campaign: Campaign, units: list[Unit], section: str) -> list[str]:
    """What any rules must say of a section that these units would enter."""
    warnings = [f"{group.id} will turn on you" for group in would_provoke(campaign, units, section)]
    record = campaign.sections.get(section)
    return [*warnings, _HAZARDS[record.hazard]] if record and record.hazard in _HAZARDS else warnings


def card_ahead(campaign: Campaign, section: str) -> str:
    """What entering a section would turn over, if anything."""
    if section not in campaign.board.suits or section in campaign.entered:
        return ""
    if campaign.scenario.siege and section in campaign.scenario.siege.cards:
        return "turns a card"
    troops = percent(chance_of_troops(campaign, section))
    return f"turns a card, {troops} to meet troops"


def passage_odds(campaign: Campaign, unguided: int, gain: str) -> Odds:
    """The odds of a journey underground that takes so many rolls on the printed table."""
    if not unguided:
        return Odds(f"{gain}, and a guide makes it safe")
    clean, buried = journey_chances(campaign, unguided)
    return Odds(
        "to get through unharmed", clean, warnings=(f"{percent(buried)} that all are lost",), details=(gain,)
    )
