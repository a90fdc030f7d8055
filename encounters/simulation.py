"""Whole online games, played by a policy."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from encounters.battle.events import Harmed, Threatened, Turn
from encounters.battle.objectives import downfall, goal_of
from encounters.battle.orders import HOLD
from encounters.battle.score import score_of
from encounters.cards.scenes import choose
from encounters.core.dice import Dice, Stream
from encounters.core.errors import Refusal
from encounters.game import Game
from encounters.players.policies import SIEGE_POLICIES, SKIRMISH_POLICIES, Policy, best_choice
from encounters.road import halt
from encounters.road.forks import ways_open
from encounters.road.halt import always, best_spending
from encounters.rulesets import view_of
from encounters.scenario.charts import Verb
from encounters.scenario.loading import shipped
from encounters.scenario.model import Scenario
from encounters.scenario.scenes import Scene
from encounters.setup import new_state
from encounters.stages import end_halt
from encounters.state.forces import stands_of
from encounters.state.model import Campaign
from encounters.state.road import HaltChoice
from encounters.state.settings import Settings
from encounters.state.siege import WayIn
from encounters.turn import end_turn


def _any_choice(scene: Scene, dice: Stream) -> int:
    return dice.pick("choice", range(len(scene.choices))) + 1


def _any_spending(campaign: Campaign, dice: Stream) -> HaltChoice:
    return dice.pick("halt", [offer.choice for offer in halt.offers(campaign).values() if not offer.why_not])


@dataclass(frozen=True)
class Player:
    give_orders: Policy
    answer: Callable[[Scene, Stream], int] | None = _any_choice
    """With None, every scene is left unanswered."""
    spend: Callable[[Campaign, Stream], HaltChoice] = lambda campaign, dice: best_spending(campaign)

    def spending_on(self, choice: HaltChoice) -> "Player":
        return replace(self, spend=lambda campaign, dice: always(choice, campaign))


@dataclass
class Conduct:
    """How a game was fought, as against how it ended. The counters are of turns, by unit."""

    first_orders: dict[str, tuple[Verb, str | None]] = field(default_factory=dict)
    turns: Counter[str] = field(default_factory=Counter)
    walking: Counter[str] = field(default_factory=Counter)
    """It moved or held."""
    idle: Counter[str] = field(default_factory=Counter)
    """It moved or held, with no card, and not in order to forestall a play."""
    threats: int = 0
    struck: int = 0
    defended: bool = False
    """The objective itself had defenders."""

    def note_orders(self, campaign: Campaign) -> None:
        wanted = [p.section for p in campaign.command.planned if not p.group] if campaign.command else []
        for unit in campaign.living:
            order = unit.order or HOLD
            walks = order.verb in ("move", "overwatch")
            forestalls = order.verb == "move" and order.target in wanted
            self.first_orders.setdefault(unit.id, (order.verb, order.target))
            self.turns[unit.id] += 1
            self.walking[unit.id] += walks
            self.idle[unit.id] += walks and not (order.card or forestalls)
        self.defended = self.defended or bool(campaign.enemies_in(goal_of(campaign)))

    def note_threats(self, turn: Turn) -> None:
        fates = [threat.fate for threat in turn.of(Threatened)]
        self.threats, self.struck = self.threats + len(fates), self.struck + fates.count("struck")


@dataclass(frozen=True)
class Played:
    won: bool
    turns: int
    score: int
    crushed: bool
    """Over half the starting force fell between a card's being turned and the end of that turn."""
    cards: int
    """The cards that were turned in the streets."""
    route: frozenset[str]
    """The street sections that were entered: on any table, or on a road's last."""
    way_in: WayIn | None
    met_a_scene: bool
    out_of_time: bool
    """It was lost with infantry still standing, and for no reason but that the turns ran out."""
    earlier_tables: tuple[tuple[bool, int], ...] = ()
    """On a road: whether each was taken, and its turns."""
    stages: tuple[str, ...] = ()
    """On a road: the key of each of those tables."""
    conduct: Conduct = field(default_factory=Conduct)


def player_for(scenario: Scenario, policy: str | None) -> Player:
    """With no policy named, the scenario's strongest."""
    known = SIEGE_POLICIES if scenario.siege else SKIRMISH_POLICIES
    if policy and policy not in known:
        raise Refusal(f"The policy {policy} does not play {scenario.name}. Try {', '.join(known)}.")
    give_orders = known[policy or next(iter(known))]
    if policy == "first":
        return Player(give_orders, lambda scene, dice: 1)
    if policy == "mute":
        return Player(give_orders, None)
    if policy == "random":
        return Player(give_orders, _any_choice, _any_spending)
    return Player(give_orders, (lambda scene, dice: best_choice(scene)) if scenario.siege else _any_choice)


def pass_halt(game: Game, player: Player, dice: Stream) -> None:
    """At a fork every player takes a way at random, so that a run measures the whole road."""
    while (choice := player.spend(game.campaign, dice)) != "march":
        halt.buy(game, choice)
    end_halt(game, way=dice.pick("way", ways_open(game.campaign)))


def streets_of(campaign: Campaign) -> list[str]:
    """The sections outdoors that give a card; on a road, those of its last table."""
    return (campaign.whole.stages[-1].usual_board if campaign.road else campaign.board).contested


def simulate(
    seed: str,
    player: Player,
    settings: Settings,
    scenario: Scenario | None = None,
    without: Collection[Verb] = (),
) -> Played:
    state = new_state(seed, settings, scenario=scenario or shipped())
    campaign, crushed, met_a_scene = state.campaign, False, False
    strength = sum(map(stands_of, campaign.units))
    player_dice = Dice(f"player:{seed}", {}).stream("orders")
    cards, route, conduct = 0, set[str](), Conduct()
    while not campaign.over:
        game, streets = Game(state), campaign.board.contested
        if campaign.halted:
            pass_halt(game, player, player_dice)
            streets = campaign.board.contested
        for scene in list(campaign.scenes):
            met_a_scene = True
            if player.answer:
                choose(game, scene, player.answer(campaign.scenario.scene_by_key[scene.key], player_dice))
        player.give_orders(view_of(state), player_dice, without)
        conduct.note_orders(campaign)
        turn = end_turn(game, with_odds=False)
        conduct.note_threats(turn)
        lost = sum(harm.lost for harm in turn.of(Harmed) if harm.half == "enemy" and harm.force.is_unit)
        crushed = crushed or (bool(turn.draws) and 2 * lost > strength)
        entered = [draw.section for draw in turn.draws if draw.section in streets]
        cards, route = cards + len(entered), set() if campaign.halted else route.union(entered)
    won = campaign.outcome == "victory"
    return Played(
        won=won,
        turns=campaign.turn - 1,
        score=score_of(campaign),
        crushed=crushed,
        cards=cards,
        route=frozenset(route),
        way_in=campaign.siege.way_in if campaign.siege else None,
        met_a_scene=met_a_scene,
        out_of_time=not (won or downfall(campaign)) and any(not unit.armoured for unit in campaign.living),
        earlier_tables=tuple((t.taken, t.ended - t.began + 1) for t in campaign.record.fought),
        stages=tuple(map(campaign.stage_key, range(1, campaign.table))) if campaign.road else (),
        conduct=conduct,
    )
