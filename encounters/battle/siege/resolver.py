"""The turn of a siege: the players act, the enemy does what he declared, and he declares again."""

from encounters.battle.commander.plan import announce, make_plays, take_command
from encounters.battle.crew import give_credit
from encounters.battle.events import CardPlayed, Harmed, Rallied, Taught, Threatened, Who
from encounters.battle.exchange import OnceATurn, harm_events, hazards_of
from encounters.battle.objectives import turns_left
from encounters.battle.ruleset import Resolver
from encounters.battle.siege import defences, hands
from encounters.battle.siege.clash import Clash
from encounters.battle.siege.enemy_half import EnemyHalf
from encounters.battle.siege.ground import has_line, is_supplied, siege_of, siege_plan_of
from encounters.battle.siege.intents import declare
from encounters.battle.siege.lessons import new_lessons
from encounters.battle.siege.orders import KINDS, given_orders, make_plan, why_not
from encounters.battle.siege.players_half import PlayersHalf
from encounters.battle.siege.threats import on_the_shield
from encounters.cards.snipers import roll_snipers
from encounters.core.cards import CARDS, Suit
from encounters.core.dice import Dice
from encounters.game import Game
from encounters.state.forces import Group, Unit


class SiegeResolver(Resolver):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._once = OnceATurn()
        self._drop_unplayable_cards()
        self._declared = [(group, group.intent) for group in self.campaign.enemies if group.intent]
        self._passing_shields = {
            group.id
            for group, intent in self._declared
            if self.campaign.command and group.is_threat and not on_the_shield(self.campaign, group, intent)
        }
        self._due = [strike for strike in self.campaign.strikes if not strike.fallen]

    def _drop_unplayable_cards(self) -> None:
        """A scene or a change of seats may have left an order with a card that it cannot use."""
        unplayed = set(self.game.secrets.hands.values())
        for unit in self.campaign.living:
            if (order := unit.order) and order.card:
                if order.card not in unplayed or why_not(self.campaign, unit, order):
                    unit.order = order.with_card(None)
                unplayed.discard(order.card)

    def set_up(self) -> None:
        """Like the manholes, it follows from the seed alone, and uses none of the journal's dice."""
        game = Game(self.game.state)
        game.dice = Dice(f"{game.secrets.seed}\ntable {self.campaign.table}", {})
        take_command(game)
        defences.man_the_defences(game)
        defences.reveal_strongpoints(game, self.turn)
        hands.draw_for(game, self.campaign.living if siege_plan_of(self.campaign).hands else [])
        announce(game)
        _declare(game)

    def players_half(self) -> None:
        campaign = self.campaign
        plan = make_plan(campaign, given_orders(campaign))
        half = self._ours = PlayersHalf(Clash(self.game, self._once), plan, self.turn, KINDS)
        for unit in campaign.living:
            if reason := plan.idle.get(unit.id) or (unit.order and why_not(campaign, unit, unit.order)):
                half.turn.thwart(unit, reason)
        self.turn.add(*harm_events("players", half.play(), half.pinned))
        for unit in campaign.units:
            unit.order, unit.suppressed = None, 0

    def hidden_fire(self) -> None:
        def can_hit(sniper: Group, unit: Unit) -> bool:
            hidden = {sniper.section, unit.section} & set(self._ours.plan.smoke)
            return has_line(self.campaign, sniper, unit.section) and not hidden

        self.note_hidden_fire([], roll_snipers(self.game, can_hit))

    def enemy_half(self) -> None:
        """A card that the scouts have seen does no harm on the turn that it is turned."""
        campaign, clash, turn = self.campaign, Clash(self.game, self._once), self.turn
        surprises = [draw for draw in turn.draws if not draw.foreseen]
        foreseen = {draw.section for draw in turn.draws if draw.foreseen}
        campaign.strikes = [*self._due, *(s for s in campaign.strikes if s.section not in foreseen)]
        clash.suffer([*hazards_of(surprises), *turn.hazards])
        surprised = {draw.section for draw in surprises}
        ambushers = [
            group
            for group in campaign.enemies
            if group.origin in surprised and group.posture in ("defensive", "aggressive")
        ]
        for group in campaign.enemies:
            if group.origin in foreseen and group.posture != "disabled" and group.kind != "spotter":
                group.posture = "unaware"
        EnemyHalf(clash, turn, self._ours.plan, self._ours.pinned, self._passing_shields).play(
            self._declared, ambushers, self.shots, self._ours.gave_way
        )

    def end(self) -> None:
        campaign = self.campaign
        campaign.seats.ready, campaign.seats.handed_over = [], {}
        defences.take_ground(self.game, self.turn)
        self._keep_tally()
        self._settle_hands()
        if campaign.command:
            campaign.command.rebuffed = [t.group.id for t in self.turn.of(Threatened) if t.fate == "shielded"]
        give_credit(campaign, self.turn)
        for group in campaign.groups:
            group.suppressed, group.intent = 0, None

    def _settle_hands(self) -> None:
        """A unit that began the turn with no card earns one by doing what its role is for."""
        campaign, plan, held = self.campaign, self._ours.plan, self.game.secrets.hands
        if not siege_plan_of(campaign).hands:
            return
        earning = [
            unit
            for unit in campaign.living
            if unit.id not in held and KINDS[plan.order_of(unit).verb].is_given_by(campaign, unit.role)
        ]
        played = {event.card: event.unit.section for event in self.turn.of(CardPlayed)}
        for code, section in played.items():
            if CARDS[code].suit is not Suit.HEARTS:
                continue
            ended_in = next(u.section for u in campaign.units if plan.order_of(u).card == code)
            if unit := hands.patient(campaign, section) or hands.patient(campaign, ended_in):
                hands.heal(unit, CARDS[code])
                self.turn.add(Rallied(unit=Who.of(unit), by_card=True))
        self.game.secrets.hands = {
            u.id: held[u.id] for u in campaign.living if held.get(u.id, "") not in ("", *played)
        }
        hands.draw_for(self.game, earning)

    def _keep_tally(self) -> None:
        tally, threats = siege_of(self.campaign).tally, self.turn.of(Threatened)
        tally.stopped += sum(threat.stopped for threat in threats)
        tally.struck += sum(threat.fate == "struck" for threat in threats)
        tally.cut_off += not is_supplied(self.campaign)
        for harm in self.turn.of(Harmed):
            if harm.lost and harm.force.is_unit:
                cause, by = harm.causes[-1]
                blamed = f"{by.id} {by.name}" if by else cause
                tally.stands_lost[blamed] = tally.stands_lost.get(blamed, 0) + harm.lost

    def spare_turns(self) -> int:
        return max(0, turns_left(self.campaign))

    def open_turn(self) -> None:
        self.share_out_units()
        defences.bring_waves(self.game, self.turn)
        make_plays(self.game, self.turn)
        defences.reveal_strongpoints(self.game, self.turn)
        defences.dig_in(self.campaign)
        announce(self.game)
        _declare(self.game)
        self.turn.add(*(Taught(rule=rule) for rule in new_lessons(self.campaign, self.turn)))


def _declare(game: Game) -> None:
    for group in game.campaign.enemies:
        group.intent, group.shaken = declare(game, group), False
