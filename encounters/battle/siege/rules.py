"""The ruleset of a siege: giving its orders, and suggesting them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from math import prod

from encounters.battle.objectives import besieged
from encounters.battle.options import LIKELY, Danger, Odds, Play, Question
from encounters.battle.orders import HOLD, MOST_ANSWERS, CannotObey, Excuses, OrderBook
from encounters.battle.siege.forecast import forecast
from encounters.battle.siege.ground import open_ways, pace_of
from encounters.battle.siege.orders import ATTACKS, CLOSING, KINDS, legal_orders, make_plan, why_not
from encounters.battle.siege.orders.cards import WORTH_A_CARD, card_odds
from encounters.battle.siege.orders.kind import Change
from encounters.battle.siege.resolver import SiegeResolver
from encounters.battle.siege.teams import HELPING, Aim, pick_team
from encounters.battle.siege.threats import dangers, on_the_shield
from encounters.city.manholes import find_manhole
from encounters.city.tunnels import spare_passages
from encounters.core.errors import Refusal
from encounters.scenario.board import Board
from encounters.state.forces import Group, Order, Unit, stands_of
from encounters.state.frozen import FrozenCampaign
from encounters.state.model import Campaign

_AIMS: dict[str, Aim] = {"attack": "attack", "pin": "pin"}


class Siege(OrderBook):
    resolver, kinds = SiegeResolver, KINDS

    @cached_property
    def _position(self) -> Campaign:
        return FrozenCampaign.of(self.campaign)

    def why_not(self, unit: Unit, order: Order) -> str | None:
        return why_not(self._position, unit, order)

    def legal(self, unit: Unit) -> list[Order]:
        return legal_orders(self._position, unit)

    def ways_for(self, unit: Unit) -> Board:
        return open_ways(self._position, unit.armoured)

    def why_no_advice(self) -> str | None:
        barred = self._position.record.week and not self.advises_freely()
        return "The weekly challenge gives advice only on the first turn." if barred else None

    # Giving orders

    def give(self, units: list[Unit], action: str, target: str | None, *, lenient: bool) -> Excuses:
        if action in _AIMS:
            orders = self._team(units, _AIMS[action], KINDS["fire"].read_target(self._position, target))
        elif action == "advance":
            section = KINDS["move"].read_target(self._position, target)
            if not (orders := self.under_smoke(units, section or "")):
                raise Refusal(
                    f"Advancing under smoke takes smoke, a unit to move, and a thrower next to {section}."
                )
        elif kind := KINDS.get(action):
            if action == "down" and target and self._is_way_in(units, target):
                target = None
            order = Order(verb=kind.verb, target=kind.read_target(self._position, target))
            return self._give(units, order, lenient)
        else:
            raise CannotObey(units[0], HOLD, f"this battle has no order {action}")
        for unit in units:
            unit.order = orders.get(unit.id, unit.order)
        return {}

    def _is_way_in(self, units: list[Unit], typed: str) -> bool:
        """Whether the manhole that was named is the one at which they stand, and not their way out."""
        section = find_manhole(self._position, typed).section
        return not self._position.board.floor(section) and any(unit.section == section for unit in units)

    def _give(self, units: list[Unit], order: Order, lenient: bool) -> Excuses:
        kind = KINDS[order.verb]
        unable = {unit.id: reason for unit in units if (reason := self.why_not(unit, order))}
        if unable and (not lenient or len(unable) == len(units)):
            # Of a whole force, the unit whose order it is has the reason that matters.
            unit = max((u for u in units if u.id in unable), key=lambda u: kind.is_open_to(self._position, u))
            raise CannotObey(unit, order, unable[unit.id])
        able = [unit for unit in units if unit.id not in unable]
        for unit in able[:1] if lenient and order.verb == "smoke" else able:
            unit.order = order
        excuses: Excuses = {}
        for unit in units:
            if unit.id in unable and kind.common and unit.section != order.target:
                excuses.setdefault(unable[unit.id], []).append(unit)
        return excuses

    def _team(self, units: list[Unit], aim: Aim, target: str | None) -> dict[str, Order]:
        group, fire = self._position.enemy(target), Order(verb="fire", target=target)
        if group and (team := pick_team(self._position, units, group, aim, self.given())):
            return team
        raise CannotObey(units[0], fire, self.why_not(units[0], fire) or "it would add nothing to the plan")

    def under_smoke(self, units: list[Unit], section: str) -> dict[str, Order]:
        """The unit that will be least missed throws the smoke. It stays, so under fire a sturdy one does."""
        aimed_at = {g.intent.target for g in self._position.enemies if g.intent and g.is_threat} - {section}
        move, smoke = Order(verb="move", target=section), Order(verb="smoke", target=section)
        movers = [unit for unit in units if not self.why_not(unit, move)]
        throwers = [unit for unit in units if not self.why_not(unit, smoke)]
        thrower = min(
            throwers,
            key=lambda u: (
                u in movers,
                (1, u.role == "command", -stands_of(u)) if u.section in aimed_at else (0,),
                -pace_of(self._position, u),
                u.role == "gun",
                u.figures,
            ),
            default=None,
        )
        if thrower is None or all(unit is thrower for unit in movers):
            return {}
        return {unit.id: move for unit in movers if unit is not thrower} | {thrower.id: smoke}

    # Odds

    def odds(self, orders: Mapping[str, Order], about: Group | None = None) -> Odds:
        campaign, given = self._position, self.given()
        if all(given.get(key) == order for key, order in orders.items()):
            # Orders that are already in the plan are not blamed for others that are wasted.
            idle = make_plan(campaign, given).idle
            given = {key: order for key, order in given.items() if key not in idle}
        before = make_plan(campaign, {key: order for key, order in given.items() if key not in orders})
        after = make_plan(campaign, {**given, **orders})
        if wasted := [why for key, why in after.idle.items() if key not in before.idle]:
            return Odds(f"wasted: {wasted[0]}", wasted=True)
        lead = next(
            (order for order in orders.values() if order.verb in CLOSING), next(iter(orders.values()))
        )
        units = [unit for unit in campaign.living if unit.id in orders]
        odds = KINDS[lead.verb].odds(Change(campaign, units, before, after, about), lead.target or "")
        ends = {after.going.get(unit.id, unit.section) for unit in campaign.on_surface}
        left = (s for s in besieged(campaign) if s not in ends and any(u.section == s for u in units))
        return replace(odds, warnings=(*odds.warnings, *(f"leaves {section} unheld" for section in left)))

    def dangers(self) -> list[Danger]:
        return dangers(self._position, make_plan(self._position, self.given()))

    def plan(self) -> list[Play]:
        """All the attacks on one group are one play, and an order that is wasted stands by itself."""
        given = self.given()
        idle, alike = make_plan(self._position, given).idle, dict[object, dict[str, Order]]()
        for key, order in given.items():
            joint = order.verb in (*ATTACKS, *HELPING) and self._position.enemy(order.target)
            alike.setdefault(
                key if key in idle else order.target if joint else (order.verb, order.target), {}
            )[key] = order
        return [self.play(orders, words=self._words(orders)) for orders in alike.values()]

    def _words(self, orders: Mapping[str, Order], aim: Aim | None = None) -> str:
        """A team's name. One in the plan has no `aim`, and is an attack only if somebody goes in."""
        lead, verbs = next(iter(orders.values())), {order.verb for order in orders.values()}
        if not (group := self._position.enemy(lead.target)):
            return self.phrase(lead)
        goes_in = not verbs.isdisjoint((*CLOSING, "demolish"))
        suppresses = "suppress" in verbs and not goes_in and (aim is None or len(verbs) == 1)
        if suppresses or (aim == "pin" and "suppress" in verbs):
            return f"Pin {group.id} {group.name}"
        mixed = f"{'Attack' if goes_in else 'Fire on'} {group.id} {group.name}"
        return (self.phrase(lead) if len(verbs) == 1 else mixed) + " to pin it" * (aim == "pin")

    # Suggestions

    def card_plays(self, units: list[Unit], hand: list[str]) -> list[Play]:
        played = {order.card for order in self.given().values()}
        best = [use for code in hand if code not in played for use in self.card_uses(units, code)[:1]]
        return [play for gain, play in sorted(best, key=lambda use: -use[0]) if gain >= WORTH_A_CARD]

    def card_uses(self, units: list[Unit], code: str) -> list[tuple[float, Play]]:
        """Each of these units' orders that could take the card, with what it would gain, the best first."""
        given, uses = self.given(), []
        before = make_plan(self._position, given)
        for unit in (unit for unit in units if unit.id in given and not given[unit.id].card):
            if not self.why_not(unit, order := given[unit.id].with_card(code)):
                after = make_plan(self._position, given | {unit.id: order})
                gain, odds = card_odds(Change(self._position, [unit], before, after), order)
                if not odds.wasted:
                    uses.append(
                        (gain, Play("card", None, [unit], {unit.id: order}, self.phrase(order), odds))
                    )
        return sorted(uses, key=lambda use: -use[0])

    def questions(self, units: list[Unit]) -> Iterator[Question]:
        """Each threat that these units could still answer comes first, the worst before the others."""
        given = self.given()
        free = [unit for unit in units if unit.id not in given and not unit.below]
        for danger in sorted(self.dangers(), key=lambda danger: -danger.expected):
            if self._presses(danger, free) and (answers := self.answers_to(danger, free)):
                yield Question(danger, free, answers[: MOST_ANSWERS - 1])
        yield from super().questions(units)

    def _presses(self, danger: Danger, free: list[Unit]) -> bool:
        """It is not answered, and would strike someone, take ground, or catch an advance."""
        step = Order(verb="move", target=danger.intent.target)
        in_the_way = (self.gain(u, step.target or "") > 0 and not self.why_not(u, step) for u in free)
        return not danger.is_answered and (
            bool(danger.losses) or danger.intent.action == "attack" or any(in_the_way)
        )

    def answers_to(self, danger: Danger, free: list[Unit]) -> list[Play]:
        group, section = danger.group, danger.intent.target
        plays = self.attacks(free, group)
        # A pinned strongpoint is as strong next turn, so a storm that should succeed comes first.
        if group.fortified and plays and plays[-1].action == "attack" and (plays[-1].odds.chance or 0) >= 0.7:
            plays.reverse()
        orders = [Order(verb="artillery", target=group.section)]
        if on_the_shield(self._position, group, danger.intent):
            orders.append(Order(verb="shield", target=section))
        if danger.intent.action != "attack":
            orders += [Order(verb="smoke", target=group.section), Order(verb="smoke", target=section)]
        spare = sorted(
            free, key=lambda unit: (unit.role not in ("command", "scouts"), unit.armoured, unit.figures)
        )
        offered = set()
        for order in orders:
            kind = KINDS[order.verb]
            able = (
                u
                for u in spare
                if not self.why_not(u, order) and kind.is_useful(self._position, u, order.target or "")
            )
            if order.verb not in offered and (unit := next(able, None)):
                offered.add(order.verb)
                plays.append(replace(self.play({unit.id: order}), odds=self.odds({unit.id: order}, group)))
        caught = [unit for unit in free if unit.section == section and danger.losses]
        moves = [play for play in self.answers(caught) if play.action == "move"] if caught else []
        escape = min(moves, key=lambda play: (play.odds.risk, -len(play.units)), default=None)
        plays = [play for play in plays if play.odds.is_worth_suggesting and self._is_sound(play)]
        return [*plays[: MOST_ANSWERS - 2], escape] if escape else plays

    def attacks(self, free: list[Unit], group: Group) -> list[Play]:
        """The few units that could pin the group, if it threatens, and the few that could destroy it."""
        aims: list[Aim] = ["pin", "attack"] if group.is_threat else ["attack"]
        teams = {aim: pick_team(self._position, free, group, aim, self.given()) for aim in aims}
        kills = any(order.verb in (*CLOSING, "demolish") for order in teams["attack"].values())
        if group.fortified and not kills and (group.is_threat or group.id not in self._attacked()):
            del teams["attack"]
        elif teams.get("pin") == teams["attack"]:
            del teams["pin"]
        return [self.play(team, aim, self._words(team, aim)) for aim, team in teams.items() if team]

    def _is_sound(self, play: Play) -> bool:
        """A move that counts on the enemy giving way, or a shelling of our own men, is not suggested."""
        if play.action == "move" and play.odds.chance is not None:
            plan = make_plan(self._position, {**self.given(), **play.orders})
            in_the_way = self._position.enemies_in(play.target or "")
            if prod(forecast(self._position, plan, group).destroyed for group in in_the_way) < LIKELY:
                return False
        if play.action == "move":
            return play.odds.is_worth_suggesting
        return play.action != "artillery" or not play.odds.warnings

    def _attacked(self) -> set[str | None]:
        return {order.target for order in self.given().values()}

    def answers(self, party: list[Unit]) -> list[Play]:
        """An attack on a group that is in the way comes first, and one on any other after the advance."""
        seen = (g for g in self._position.enemies if self._position.board.sees(party[0].section, g.section))
        barring, others = list[Play](), list[Play]()
        for group in seen:
            in_the_way = (
                self._position.board.distance(party[0].section, group.section) <= 1
                and self.gain(party[0], group.section) >= 0
            )
            (barring if in_the_way else others).extend(
                p for p in self.attacks(party, group)[-1:] if p.odds.is_worth_suggesting
            )
        plays = [play for play in super().answers(party) if self._is_sound(play)]
        return [*barring[:2], *plays[:3], *others[:1], *plays[3:], *others[1:]]

    def suggested(self, unit: Unit) -> list[Order]:
        """Attacks are suggested as teams. A step back is only an escape, and a tunnel needs a guide."""
        aimed_at = {d.intent.target for d in self.dangers() if d.losses and not d.is_answered}
        is_posted = unit.section in besieged(self._position)

        def is_likely(order: Order) -> bool:
            target = order.target or ""
            if order.verb == "move" and is_posted:
                return False
            if order.verb == "move" and unit.section not in aimed_at and self.gain(unit, target) < 1:
                onward = self.ways_for(unit).exits[target]
                return self.gain(unit, target) == 0 and any(self.gain(unit, step) > 0 for step in onward)
            if order.verb in ("scout", "shield"):
                return self.gain(unit, target) > 0
            return not self._position.enemy(target) and (
                order.verb != "down" or spare_passages(self._position) > 1
            )

        return list(filter(is_likely, super().suggested(unit)))
