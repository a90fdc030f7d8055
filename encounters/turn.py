"""The one turn sequence. The ruleset's resolver fills in each side's half."""

from encounters.battle import events
from encounters.battle.events import Turn, Who
from encounters.battle.incidents import attackers, bring_events
from encounters.battle.marching import keep_marching
from encounters.battle.objectives import is_lost, is_won, is_won_at_once, settle
from encounters.battle.orders import OrderBook
from encounters.battle.ruleset import Resolver
from encounters.cards.draw import Draw, draw_card, title_of
from encounters.cards.hazards import Rubble, roll_standing_hazards
from encounters.cards.scenes import SceneMet, advance_scenes, open_story
from encounters.city.tunnels import travel
from encounters.city.weather import roll_weather
from encounters.game import Game
from encounters.players.advice import close_orders
from encounters.road.aftermath import reckon
from encounters.road.platoon import note_deed
from encounters.rulesets import orders_of, rules_for
from encounters.stages import disclose_snipers, enter_next_district, march_on
from encounters.state.base import LONGEST_TEXT
from encounters.state.model import Campaign
from encounters.toolbox.random_tables.rolling import TableRoll


def end_turn(game: Game, with_odds: bool = True) -> Turn:
    """`with_odds` records the plan and its odds, which a simulation has no use for."""
    campaign, rules = game.campaign, rules_for(game.campaign)
    resolver = rules.resolver(game)
    turn = resolver.turn
    if isinstance(rules, OrderBook):
        turn.add(*close_orders(game.state))
        turn.add(*map(events.Ordered.of, rules.plan() if with_odds else ()))
    resolver.players_half()
    campaign.strikes = []
    turn.add(*(_card_turned(campaign, draw_card(game, section)) for section in list(campaign.owed)))
    for draw in turn.draws:
        note_deed(campaign, campaign.units_in(draw.section or ""))
    turn.add(*(_card_turned(campaign, draw) for draw in attackers(game)))
    won = not resolver.search_objective() and is_won_at_once(campaign)
    if not won:
        _upkeep(game, resolver)
        resolver.enemy_half()
    resolver.end()
    for goal in settle(campaign, won):
        met, optional = goal.progress == "met", goal.objective.optional
        turn.add(events.Settled(task=goal.task(), met=met, optional=optional, merit=goal.merit * met))
    _conclude(game, resolver, is_won(campaign))
    return turn


def _card_turned(campaign: Campaign, draw: Draw) -> events.CardTurned:
    brought = [g for g in campaign.groups if g.origin == draw.section and g.arrived == campaign.turn]
    met, text = draw.encounter, (draw.card and campaign.scenario.entry(draw.card).text) or ""
    if isinstance(met, SceneMet | TableRoll):
        text = met.scene.text if isinstance(met, SceneMet) else " ".join(met.texts)
    return events.CardTurned(
        section=draw.section or "",
        suit=draw.suit,
        card=draw.card.code if draw.card else None,
        title=title_of(campaign, draw),
        text=text[:LONGEST_TEXT],
        groups=list(map(Who.of, brought)),
        draw=draw,
    )


def _upkeep(game: Game, resolver: Resolver) -> None:
    turn = resolver.turn
    if not game.campaign.weather_rolled:
        turn.add(events.WeatherRolled.of(roll_weather(game)))
    for result in roll_standing_hazards(game):
        falls = isinstance(result, Rubble)
        turn.add(
            events.HazardRolled(section=result.section, hazard="rubble" if falls else "fire", result=result)
        )
    resolver.hidden_fire()
    turn.add(*map(events.SceneClosed.of, advance_scenes(game)))
    bring_events(game, turn)
    for section, met in open_story(game):
        turn.add(events.SceneOpened(section=section, key=met.key, title=met.scene.title))
    turn.add(*(events.Travelled(unit=Who.of(step.unit), travel=step) for step in travel(game.campaign)))


def _conclude(game: Game, resolver: Resolver, won: bool) -> None:
    campaign, turn = game.campaign, resolver.turn
    campaign.turn += 1
    campaign.weather_rolled = False
    decided = won or is_lost(campaign)
    if decided and campaign.road and not campaign.on_last_stage:
        march_on(game, turn, won, resolver.spare_turns())
        return
    if won and not campaign.on_last_stage:
        enter_next_district(game, resolver)
    elif decided:
        aftermath = reckon(game, won, 0) if campaign.road else None
        game.finish("victory" if won else "defeat")
        disclose_snipers(game, turn)
        turn.add(events.TableEnded(name=campaign.board.district, taken=won, aftermath=aftermath))
        turn.add(events.GameEnded(outcome="victory" if won else "defeat"))
        return
    resolver.open_turn()
    if campaign.marches:
        keep_marching(orders_of(campaign))
