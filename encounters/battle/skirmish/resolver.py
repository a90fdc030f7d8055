"""The turn of a skirmish: the players' half, and then the enemy's."""

from collections.abc import Sequence

from encounters.battle import combat
from encounters.battle.crew import give_credit
from encounters.battle.events import Acted
from encounters.battle.exchange import Damage, OnceATurn, harm_events, hazards_of, under_shells
from encounters.battle.orders import HOLD
from encounters.battle.ruleset import Resolver
from encounters.battle.skirmish.firefight import Firefight, best_target, why_no_fire
from encounters.battle.skirmish.ground import fires_on_the_move
from encounters.battle.skirmish.orders import KINDS, why_not
from encounters.battle.skirmish.players_half import PlayersHalf
from encounters.battle.stands import level_of, rating_of
from encounters.cards.barrages import call_salvos
from encounters.cards.snipers import Shot, roll_snipers
from encounters.city.weather import bogs_down
from encounters.enemy.conduct import Deed, Tactics, run_groups
from encounters.game import Game
from encounters.state.forces import MOVES, SMOKE_GRENADES, Force, Group, Unit, stands_of


class SkirmishResolver(Resolver, Tactics):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._once = OnceATurn()
        self._ours = PlayersHalf(Firefight(game, self._once), self.turn, KINDS)
        self._half = Firefight(game, self._once)
        # A barrage that a scene brought between turns has yet to fall.
        self._due = [strike for strike in self.campaign.strikes if not strike.fallen]

    def set_up(self) -> None:
        campaign = self.campaign
        campaign.artillery_used = 0
        board, level = campaign.board, level_of(campaign)
        posts = zip([board.objective, *board.floors], [level.outpost, *level.garrison], strict=False)
        for section, enemies in posts:
            for enemy in enemies:
                self.game.deploy(enemy, section).overwatch = True

    def players_half(self) -> None:
        half = self._ours
        for unit in self.campaign.living:
            # A scene or the game master may have changed things since the order was given.
            if unit.order and (reason := why_not(self.campaign, unit, unit.order)):
                half.turn.thwart(unit, reason)
                unit.order = None
            unit.order, unit.moved = unit.order or HOLD, False
            unit.overwatch = unit.order == HOLD and not (unit.below or unit.riding)
        self.turn.add(*harm_events("players", half.play()))
        for unit in self.campaign.units:
            unit.order, unit.suppressed = None, 0

    def hidden_fire(self) -> None:
        self.note_hidden_fire(call_salvos(self.game), roll_snipers(self.game, self._can_hit))

    def _can_hit(self, firer: Force, target: Force) -> bool:
        return not why_no_fire(self.campaign, firer, target, self._ours.smoke)

    def enemy_half(self) -> None:
        turn = self.turn
        self.campaign.strikes[:0] = self._due
        self._half.suffer([*hazards_of(turn.draws), *turn.hazards])
        deeds = run_groups(self.game, self, resting=[shot.group for shot in self.shots])
        turn.add(*map(Acted.of, deeds), *harm_events("enemy", self._fight(deeds, self.shots)))

    def target(self, group: Group, fired_on: bool) -> Unit | None:
        targets = self.campaign.on_surface
        if group.posture == "defensive" and group.kind != "sniper" and not fired_on:
            # Rather than waste it on men in cover, they keep their fire for whoever moves.
            targets = [unit for unit in targets if unit.moved or unit.section == group.section]
        return best_target(self.campaign, group, targets, self._ours.smoke)

    def advances(self, group: Group) -> bool:
        if rating_of(group) == "fair" and not group.moved:
            label = f"{group.id} leaves cover"
            return combat.quality_check(self._half.dice, "fair", 0, label) and not bogs_down(self.game, group)
        return not bogs_down(self.game, group)

    def _fight(self, deeds: Sequence[Deed], shots: Sequence[Shot]) -> list[Damage]:
        campaign, half = self.campaign, self._half
        gone = {deed.group.id for deed in deeds if deed.action in ("surrender", "leave")}
        half.damages = {key: damage for key, damage in half.damages.items() if key not in gone}
        self._note_movement(deeds)
        self._draw_overwatch([deed.group for deed in deeds if deed.group.moved and deed.group.hostile])
        storming: dict[str, Unit] = {}
        volleys: list[tuple[Group, Force]] = [(shot.group, shot.target) for shot in shots]
        for deed in deeds:
            group, target = deed.group, deed.target
            if prey := self._prey(group):
                storming[group.id] = prey
            elif target and target.id not in gone and fires_on_the_move(campaign, group, int(group.moved)):
                volleys.append((group, target))
        self._fire(volleys)
        half.take_checks()
        for group in campaign.groups:
            prey = storming.get(group.id)
            if group.figures and prey and prey.figures:
                half.assault([group], prey)
        return half.close()

    def _note_movement(self, deeds: Sequence[Deed]) -> None:
        """The deeds have moved them already. This is what follows from moving, or from staying put."""
        for deed in deeds:
            group = deed.group
            alert = group.posture in ("defensive", "aggressive")
            group.moved = deed.action in MOVES
            group.overwatch = alert and deed.action in ("hold", "form_up")
            if group.moved and group.section in (*dict(self._ours.shelled), *under_shells(self.campaign)):
                self._half.shell(group)

    def _draw_overwatch(self, movers: list[Group]) -> None:
        for unit in self.campaign.on_surface:
            if unit.overwatch and (mover := best_target(self.campaign, unit, movers, self._ours.smoke)):
                self._half.fire(unit, mover, overwatch=True)

    def _fire(self, volleys: list[tuple[Group, Force]]) -> None:
        for firer, target in volleys:
            both_stand = firer.figures and target.figures
            if both_stand and self._can_hit(firer, target):
                self._half.fire(firer, target)

    def _prey(self, group: Group) -> Unit | None:
        """Aggressive infantry storm the weakest unit in their section, if they are at least as many."""
        if group.posture != "aggressive" or group.armoured or not group.mobile or not group.hostile:
            return None
        units = [unit for unit in self.campaign.units_in(group.section) if not unit.armoured]
        fresh = group.arrived == self.campaign.turn
        if fresh or not units or stands_of(group) < max(map(stands_of, units)):
            return None
        return min(units, key=lambda unit: (unit.kind == "command", stands_of(unit)))

    def end(self) -> None:
        """Suppression lasts until the enemy's next artillery phase, and the players' opens the turn."""
        for group in self.campaign.groups:
            group.suppressed = 0
        give_credit(self.campaign, self.turn)
        self.campaign.seats.ready, self.campaign.seats.handed_over = [], {}

    def between_tables(self) -> None:
        """Every squad is topped up, one tank is repaired, and the grenades are made good."""
        campaign = self.campaign
        wreck = next((unit for unit in campaign.units if unit.armoured and not unit.figures), None)
        for unit in campaign.units:
            if unit is wreck or not unit.armoured:
                unit.figures = min(unit.started, unit.figures + level_of(campaign).replacements)
            unit.smoke = SMOKE_GRENADES

    def open_turn(self) -> None:
        self.share_out_units()
