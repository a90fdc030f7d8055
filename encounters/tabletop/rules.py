"""The players fight with their own rules. Umpire says what the enemy does, and they carry it out."""

from dataclasses import replace

from encounters.battle.commander.plan import take_command
from encounters.battle.events import Acted, Recast, SniperFound, Who
from encounters.battle.objectives import goal_of, is_won_at_once, lure_of
from encounters.battle.ruleset import Resolver, Ruleset
from encounters.cards.barrages import Barrage, call_salvos, fire_salvo
from encounters.cards.snipers import flush_out, roll_snipers
from encounters.core.dice import Dice
from encounters.core.errors import Refusal
from encounters.enemy.conduct import Deed, Tactics, run_groups
from encounters.enemy.morale import passes_morale
from encounters.game import Game
from encounters.road.platoon import road_of
from encounters.state.forces import Group, Unit
from encounters.state.miniatures import can_fight, share_miniatures
from encounters.state.model import Campaign
from encounters.tabletop.commander import announce, dig_in, make_due_plays, press
from encounters.tabletop.enemy_orders import choose_target, remember, step_to_see
from encounters.tabletop.garrison import reveal, strongpoints


class TabletopResolver(Resolver, Tactics):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.on_table = {group.id: group.set_out for group in game.campaign.groups}

    def set_up(self) -> None:
        """Appoint the commander. His dice are separate, since a new game has no journal to hold them."""
        game = Game(self.game.state)
        game.dice = Dice(f"{game.secrets.seed}\ntable {self.campaign.table}", {})
        take_command(game)
        announce(game)

    def players_half(self) -> None:
        self.turn.add(*reveal(self.game))

    def search_objective(self) -> bool:
        found = flush_out(self.game, goal_of(self.campaign)) if is_won_at_once(self.campaign) else []
        self.turn.add(*(SniperFound(group=Who.of(group), team=group) for group in found))
        return bool(found)

    def hidden_fire(self) -> None:
        self.note_hidden_fire(call_salvos(self.game), roll_snipers(self.game))

    def enemy_half(self) -> None:
        campaign, hidden = self.campaign, [shot.group for shot in self.shots]
        self.turn.add(*make_due_plays(self.game))
        stood = {group.id: group.section for group in campaign.groups}
        quiet = [group for group in campaign.enemies if not group.shaken]
        deeds = [self._seeking(deed) for deed in run_groups(self.game, self, resting=hidden)]
        self._share_miniatures()
        for group in campaign.groups:
            group.given = None
        # A scene may have taken a sniper off the table since he fired.
        for shot in (shot for shot in self.shots if shot.group.id in stood):
            remember(Deed(shot.group, "fire", shot.target), stood[shot.group.id])
        for deed in deeds:
            remember(aimed := self._aimed(deed), stood[deed.group.id])
            self.turn.add(Acted.of(aimed))
        self.turn.add(*press(campaign, deeds))
        self.turn.add(
            *dig_in(campaign, [g for g in quiet if campaign.group(g.id) and g.section == stood[g.id]])
        )

    def open_turn(self) -> None:
        announce(self.game)

    def _seeking(self, deed: Deed) -> Deed:
        """A group that has nothing to fire on moves up, unless it has just come or it guards a post."""
        campaign, group = self.campaign, deed.group
        stays = group.fortified or group.arrived == campaign.turn or group.section in strongpoints(campaign)
        if deed.action != "hold" or stays or self.target(group, False):
            return deed
        if not (step := step_to_see(campaign, group)):
            return deed
        group.section = step
        return Deed(group, "close_in", self.target(group, False))

    def _aimed(self, deed: Deed) -> Deed:
        """Targets are chosen last, when it is known who has miniatures and whom the others fire on."""
        if not (deed.target and deed.group.hostile):
            return deed
        if can_fight(self.campaign, deed.group):
            return replace(deed, target=self.target(deed.group, False))
        return Deed(deed.group, "hold" if deed.action == "fire" else deed.action)

    def _share_miniatures(self) -> None:
        share_miniatures(self.campaign)
        for group in self.campaign.groups:
            if (before := self.on_table.get(group.id, group.set_out)) != group.set_out:
                self.turn.add(Recast(group=Who.of(group), before=before, after=group.set_out))

    def target(self, group: Group, fired_on: bool) -> Unit | None:
        return choose_target(self.campaign, group)

    def lure(self) -> str | None:
        return lure_of(self.campaign)

    def advances(self, group: Group) -> bool:
        return group.quality not in ("green", "recruit") or passes_morale(self.game, group)


class Tabletop(Ruleset):
    resolver = TabletopResolver


def require_salvo(campaign: Campaign) -> None:
    if not road_of(campaign).salvos:
        raise Refusal("You have no salvo to call. Merit buys them between tables.")


def call_salvo(game: Game, section: str) -> Barrage:
    require_salvo(game.campaign)
    road_of(game.campaign).salvos -= 1
    return fire_salvo(game.campaign, "mortars", game.dice.stream("salvos"), section)
