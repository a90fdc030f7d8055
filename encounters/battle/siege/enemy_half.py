"""The enemy's half of a siege's turn: each group does what it declared, unless it has been stopped."""

from collections import Counter

from encounters.battle.events import Acted, Ambushed, Fate, Moved, Threatened, Turn, Who
from encounters.battle.exchange import harm_events
from encounters.battle.siege.clash import Clash, attack_blows, blows, defenders
from encounters.battle.siege.ground import FRONTAGE, can_hurt, has_line, is_crowded
from encounters.battle.siege.intents import followed, victims
from encounters.battle.siege.plan import Plan
from encounters.battle.stands import remove_stands
from encounters.cards.snipers import Shot
from encounters.enemy.conduct import Deed, act, comrades_intent, loses_nerve, nearest_unit, retreat
from encounters.game import Game
from encounters.state.forces import THREATS, Group, Intent


def gives_way(game: Game, turn: Turn, group: Group) -> bool:
    """Test the group's nerve, and have it fall back, surrender or leave if it must."""
    campaign = game.campaign
    nearest = nearest_unit(campaign, group.section)
    away = campaign.board.distance(nearest.section, group.section) if nearest else None
    if group.kind == "spotter" and not game.secrets.salvos.get(group.id):
        intent = Intent(action="leave")
    elif loses_nerve(game, group, away):
        intent = Intent(action="surrender") if group.fortified else retreat(campaign, group)
    else:
        return False
    turn.add(Acted.of(act(game, group, intent)))
    return True


class EnemyHalf:
    def __init__(
        self, clash: Clash, turn: Turn, plan: Plan, pinned: set[str], passing_shields: set[str]
    ) -> None:
        self.clash, self.turn, self.plan, self.pinned = clash, turn, plan, pinned
        self.game, self.campaign = clash.game, clash.campaign
        self._passing_shields = passing_shields

    def play(
        self,
        declared: list[tuple[Group, Intent]],
        ambushers: list[Group],
        shots: list[Shot],
        gave_way: dict[str, bool],
    ) -> None:
        """`gave_way` is for the groups whose nerve was tested in the players' half."""
        campaign, turn = self.campaign, self.turn
        untested = [group for group in campaign.enemies if group.figures and group.id not in gave_way]
        routed = {group.id for group in untested if self._gives_way(group)}
        routed |= {key for key, gone in gave_way.items() if gone}
        for group, intent in declared:
            if intent.action in THREATS:
                fate = "routed" if group.id in routed else self._carry_out(group, intent)
                if fate not in ("routed", "destroyed", "pinned", "blinded"):
                    turn.add(Acted.of(Deed(group, intent.action)))
                section = intent.target or group.section
                turn.add(Threatened(group=Who.of(group), action=intent.action, section=section, fate=fate))
        for group in ambushers:
            section = group.origin or group.section
            able = group.figures and group.id not in routed and self._can_see(group, section)
            if able and self._volley(group, section, watching=False) != "empty":
                turn.add(Ambushed(group=Who.of(group)))
        for shot in shots:
            if shot.group.figures and shot.target.figures:
                self.clash.shoot(shot.group, shot.target)
        for group in [group for group in campaign.groups if not group.hostile and group.figures]:
            self._lend_a_hand(group)
        counts = Counter(unit.section for unit in campaign.on_surface)
        for unit in campaign.on_surface:
            if (
                is_crowded(campaign, unit.section, counts[unit.section])
                and unit.section not in self.plan.smoke
            ):
                self.clash.shell(unit)
        turn.add(*harm_events("enemy", self.clash.close()))

    def _gives_way(self, group: Group) -> bool:
        if gone := gives_way(self.game, self.turn, group):
            self.clash.damages.pop(group.id, None)
        return gone

    def _can_see(self, group: Group, section: str) -> bool:
        smoke = self.plan.smoke
        return has_line(self.campaign, group, section) and group.section not in smoke and section not in smoke

    def _carry_out(self, group: Group, intent: Intent) -> Fate:
        origins = {move.unit.id: move.origin for move in self.turn.of(Moved)}
        moves = ((origins.get(unit.id, unit.section), unit.section) for unit in self.campaign.on_surface)
        section = followed(self.campaign, group, intent, moves)
        if section != intent.target:
            self._passing_shields.add(group.id)
        if not group.figures or group not in self.campaign.groups:
            return "destroyed"
        if group.id in self.pinned or group.posture == "unaware":
            return "pinned"
        if intent.action == "attack" and self._meets_shield(group, section):
            group.moved = False
            return "shielded"
        if intent.action == "attack":
            return self._attack(group, section)
        if group.section in self.plan.smoke or section in self.plan.smoke:
            return "blinded"
        group.moved = False
        if intent.action == "barrage":
            return self._barrage(group, section)
        return self._volley(group, section, watching=intent.action == "watch")

    def _volley(self, group: Group, section: str, watching: bool) -> Fate:
        campaign = self.campaign
        exposed = [unit for unit in campaign.units_in(section) if unit.moved or not watching]
        struck = victims(campaign, group, section, exposed, watching)
        if not struck:
            return "empty"
        if self._meets_shield(group, section, watching):
            return "shielded"
        for unit in struck:
            self.clash.shoot(group, unit, "overwatch" if watching else "fire")
        return "struck"

    def _meets_shield(self, group: Group, section: str, watching: bool = False) -> bool:
        if group.id in self._passing_shields:
            return False
        tank = next((tank for tank in self.plan.shields if tank.section == section and tank.figures), None)
        if tank and can_hurt(self.campaign, group, tank, section):
            self.clash.shoot(group, tank, "overwatch" if watching else "fire")
        return tank is not None

    def _barrage(self, group: Group, section: str) -> Fate:
        if group.id in self.game.secrets.salvos:
            self.game.secrets.salvos[group.id] -= 1
        caught = self.campaign.units_in(section)
        for unit in caught:
            self.clash.shell(unit)
        return "struck" if caught else "empty"

    def _attack(self, group: Group, section: str) -> Fate:
        campaign, clash = self.campaign, self.clash
        group.moved, there = section != group.section, campaign.units_in(section)
        watching = [
            unit for unit in there if unit.overwatch and can_hurt(campaign, unit, group, group.section)
        ]
        for unit in watching[:FRONTAGE]:
            clash.shoot(unit, group, "overwatch")
        clash.take_checks()
        if (holding := defenders(campaign.units_in(section))) and group.figures:
            dealt = clash.strike(group, attack_blows(campaign, group, holding[0], len(there)))
            taken = sum(clash.strike(unit, blows(campaign, unit, group)) for unit in holding)
            clash.mark(holding[0], "assault", group)
            clash.spread_losses(holding, dealt, "assault", group)
            for unit in holding:
                damage = clash.mark(group, "defence", unit)
            damage.lost += remove_stands(group, taken)
        if group.figures and not campaign.units_in(section):
            group.section = section
        return "struck" if there else "advanced" if group.moved else "empty"

    def _lend_a_hand(self, group: Group) -> None:
        deed = act(self.game, group, comrades_intent(self.campaign, group))
        self.turn.add(Acted.of(deed))
        foe = deed.target
        if foe and foe.figures and self._can_see(group, foe.section) and not foe.armoured:
            self.clash.shoot(group, foe)
