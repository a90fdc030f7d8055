"""The players' half of a siege's turn: support, fire, assaults, and then movement."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from encounters.battle.events import (
    CardPlayed,
    Moved,
    Provoked,
    Scouted,
    SmokeLaid,
    Turn,
    Who,
    Worked,
)
from encounters.battle.exchange import Damage, under_shells
from encounters.battle.siege.clash import Clash, blows
from encounters.battle.siege.enemy_half import gives_way
from encounters.battle.siege.ground import can_be_pinned, doors_of, lifts_mines, siege_of, siege_plan_of
from encounters.battle.siege.hands import strength
from encounters.battle.siege.onslaught import hits_to_pin
from encounters.battle.siege.plan import Attack, Plan
from encounters.battle.stands import remove_stands
from encounters.cards import decks
from encounters.city import buildings
from encounters.city.weather import bogs_down
from encounters.core.cards import CARDS, Suit
from encounters.force.movement import enter, provoke
from encounters.state.forces import Group, Unit
from encounters.state.pieces import Building
from encounters.state.siege import Obstacle

if TYPE_CHECKING:
    from encounters.battle.siege.orders.kind import SiegeOrder

Phase = Literal["preparation", "guns", "tunnels", "rally", "work"]


class PlayersHalf:
    def __init__(self, clash: Clash, plan: Plan, turn: Turn, kinds: Mapping[str, "SiegeOrder"]) -> None:
        self.clash, self.plan, self.turn, self._kinds = clash, plan, turn, kinds
        self.game, self.campaign = clash.game, clash.campaign
        self.siege = siege_of(self.campaign)
        self.under_shells = under_shells(self.campaign)
        self.routes: list[tuple[Unit, tuple[str, ...]]] = []
        self.pinned: set[str] = set()
        self.gave_way: dict[str, bool] = {}
        """By group, for those whose nerve has been tested in this half."""
        self._mines_crossed: set[str] = set()

    def play(self) -> list[Damage]:
        campaign, plan = self.campaign, self.plan
        for unit in campaign.living:
            unit.moved, unit.overwatch = False, plan.order_of(unit).verb == "overwatch" and not unit.below
        fights = [(group, plan.attacks[group.id]) for group in campaign.enemies if group.id in plan.attacks]
        self._run("preparation")
        self._play_cards()
        self._run("guns")
        self._shell_doors()
        for group, attacks in fights:
            self._fire(group, [(unit, kind) for unit, kind in attacks if not kind.closes])
        self.clash.take_checks()
        self.pinned -= {group.id for group in campaign.enemies if not can_be_pinned(campaign, group)}
        for group, attacks in fights:
            self._assault(group, [(unit, kind) for unit, kind in attacks if kind.closes and unit.figures])
        self.clash.close()
        moves = [(unit, steps, False) for unit, steps in self.routes]
        moves += [(u, (g.section,), True) for g, attacks in fights for u, kind in attacks if kind.closes]
        self._move_all(moves)
        for phase in ("tunnels", "rally", "work"):
            self._run(phase)
        if campaign.command:
            campaign.command.mines = [s for s in campaign.command.mines if s not in self._mines_crossed]
        return self.clash.close()

    def _run(self, phase: Phase) -> None:
        for unit in self.campaign.living:
            order = self.plan.order_of(unit)
            if (kind := self._kinds[order.verb]).phase == phase:
                kind.carry_out(self, unit, order.target or "")

    def _play_cards(self) -> None:
        for unit in self.campaign.living:
            if code := self.plan.order_of(unit).card:
                self.turn.add(CardPlayed(unit=Who.of(unit), card=code))
                self.siege.shells += CARDS[code].suit is Suit.DIAMONDS and strength(CARDS[code]) > 1
        laid = {event.section for event in self.turn.of(SmokeLaid)}
        self.turn.add(*(SmokeLaid(section=section) for section in sorted(set(self.plan.smoke) - laid)))
        for section in sorted(self.plan.scouting):
            self.scout(section)

    def scout(self, section: str) -> None:
        campaign = self.campaign
        if section not in campaign.scouted:
            card, _ = decks.take_top(
                self.game, campaign.board.suits[section], decks.passed_over(campaign, section)
            )
            decks.lay_face_up(self.game, card)
            campaign.scouted[section] = card.code
            self.turn.add(Scouted(section=section, card=card.code, title=campaign.scenario.entry(card).title))

    def note_work(self, obstacle: Obstacle, opened: bool) -> None:
        name, way = obstacle.name, obstacle.between
        self.turn.add(Worked(obstacle=name, between=way, work_left=obstacle.work, opened=opened))
        if opened:
            self.siege.obstacles.remove(obstacle)

    def shell(self, building: Building, calibre: int) -> str:
        """The effect of one shell on the building table."""
        charts = self.campaign.scenario.buildings
        return buildings.shell(charts, self.clash.dice, building, calibre, "direct").effect

    def _shell_doors(self) -> None:
        campaign, doors, plan = self.campaign, doors_of(self.campaign), siege_plan_of(self.campaign).doors
        if not (doors and doors.size and plan):
            return
        inside = doors.between[1]
        calibres = [campaign.scenario.arms(gun.arms).calibre for gun, _ in self.plan.attacks.get(inside, ())]
        if self.siege.howitzer and any(campaign.board.sees(u.section, inside) for u in campaign.on_surface):
            calibres.append(plan.howitzer_mm)
        if calibres:
            wall = Building(name=doors.name, size=doors.size)
            self.note_work(doors, any(self.shell(wall, calibre) == "collapse" for calibre in calibres))

    def _fire(self, group: Group, attacks: list[Attack]) -> None:
        hits = 0
        for unit, kind in sorted(attacks, key=lambda attack: not attack[1].blasts):
            if group.figures and (unit.figures or kind.blasts):
                hits += kind.open_fire(self, unit, group)
        if hits >= hits_to_pin(group.fortified):
            self.pinned.add(group.id)

    def _assault(self, group: Group, attacks: list[Attack]) -> None:
        if not (attacks and group.figures):
            return
        campaign, clash, units = self.campaign, self.clash, [unit for unit, _ in attacks]
        caught = group.id in self.pinned or group.posture == "unaware"
        bonus = sum((caught, self.plan.is_flanked(group)))
        dealt = sum(
            clash.strike(u, blows(campaign, u, group, bonus + self.plan.bonus_of(u, group), kind.dice_factor))
            for u, kind in attacks
        )
        taken = 0 if caught else clash.strike(group, blows(campaign, group, units[0]))
        for unit in units:
            damage = clash.mark(group, "assault", unit)
        damage.lost += remove_stands(group, dealt)
        clash.spread_losses(units, taken, "defence", group)

    def _move_all(self, moves: list[tuple[Unit, tuple[str, ...], bool]]) -> None:
        """In a brisk siege, those in the way test their nerve now, so that ground they give up is taken."""
        campaign = self.campaign
        goals = {steps[-1] for unit, steps, _ in moves if unit.figures and steps}
        in_the_way = [g for g in campaign.enemies if g.section in goals and siege_plan_of(campaign).brisk]
        barred = {group.section for group in in_the_way}
        waiting = [move for move in moves if barred.intersection(move[1][-1:])]
        for move in (move for move in moves if move not in waiting):
            self._move(*move)
        self.gave_way = {group.id: gives_way(self.game, self.turn, group) for group in in_the_way}
        for move in waiting:
            self._move(*move)

    def _move(self, unit: Unit, steps: tuple[str, ...], fought: bool) -> None:
        if not (unit.figures and steps) or steps[-1] == unit.section:
            return
        if self.campaign.enemies_in(steps[-1]):
            if not fought:
                self.turn.thwart(unit, f"the enemy still holds {steps[-1]}")
        elif bogs_down(self.game, unit):
            self.turn.thwart(unit, "it could get no grip on the street")
        else:
            self._go(unit, steps)

    def _cross_mines(self, unit: Unit, section: str) -> None:
        """Mines strike all who enter this turn, unless sappers go in too. They are then gone."""
        if unit.figures and not lifts_mines(self.campaign, self.plan, section):
            self.clash.shell(unit, "mines")
        self._mines_crossed.add(section)

    def _go(self, unit: Unit, steps: tuple[str, ...]) -> None:
        campaign, doors, origin = self.campaign, siege_plan_of(self.campaign).doors, unit.section
        for step in steps:
            if campaign.board.floor(step) and not self.siege.way_in:
                self.siege.way_in = "doors" if doors and doors.between == (unit.section, step) else "wall"
            self.turn.add(*(Provoked(group=Who.of(group)) for group in provoke(campaign, [unit], step)))
            enter(campaign, unit, step)
            unit.moved = True
            if step in self.under_shells and unit.figures:
                self.clash.shell(unit)
            if campaign.command and step in campaign.command.mines:
                self._cross_mines(unit, step)
        self.turn.add(Moved(unit=Who.of(unit), origin=origin))
