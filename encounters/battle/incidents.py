"""What a mission brings on by itself: the scenario's events, and the attackers of a place that is held."""

from dataclasses import replace

from encounters.battle.events import SceneClosed, Turn, WeatherRolled
from encounters.battle.objectives import Goal, open_goals, turn_here
from encounters.cards.draw import Draw, draw_card
from encounters.cards.owned import as_owned
from encounters.cards.scene_effects import Affected, apply_result
from encounters.cards.scenes import SceneEnded, foremost
from encounters.cards.troops import Location, Troops
from encounters.city.weather import WeatherCheck
from encounters.core.cards import SUITS
from encounters.game import Game
from encounters.scenario.objectives import Incident
from encounters.state.forces import Group
from encounters.state.model import Campaign
from encounters.state.pieces import Weather


def bring_events(game: Game, turn: Turn) -> None:
    """The scenario's events that are due happen, and are told as a scene's result is."""
    campaign = game.campaign
    for number, event in enumerate(campaign.scenario.events):
        is_due = campaign.units_in(event.entered) if event.entered else event.turn == turn_here(campaign)
        if is_due and number not in campaign.happened:
            campaign.happened.append(number)
            _happen(game, turn, event)


def _happen(game: Game, turn: Turn, event: Incident) -> None:
    campaign = game.campaign
    section = event.section or event.entered or foremost(campaign)
    party = [unit.id for unit in campaign.units_in(section)]
    changes = apply_result(game, event, section, late=True, party=party)
    changes += [Affected("placed", game.deploy(as_owned(campaign, enemy), section)) for enemy in event.troops]
    turn.add(SceneClosed.of(SceneEnded(event.title, section, event, changes)))
    if event.weather and campaign.weather:
        campaign.weather = Weather(season=campaign.weather.season, condition=event.weather)
        turn.add(WeatherRolled.of(WeatherCheck(campaign.weather, "event", changed=True)))
    campaign.night = campaign.night if event.night is None else event.night


def attackers(game: Game) -> list[Draw]:
    """A card for each place that the players must hold. The suits climb as the turns pass."""
    return [_attack(game, goal) for goal in open_goals(game.campaign) if goal.besieges()]


def _attack(game: Game, goal: Goal) -> Draw:
    """Shells and hazards fall on the place itself, and troops come in from an edge."""
    campaign, known = game.campaign, len(game.campaign.groups)
    climbed = min(len(SUITS) - 1, len(SUITS) * (turn_here(campaign) - 1) // (goal.until or 1))
    campaign.sections.pop(goal.place, None)
    draw = draw_card(game, goal.place, SUITS[climbed])
    for group in campaign.groups[known:]:
        group.origin = None
    if not (isinstance(met := draw.encounter, Troops) and met.groups):
        return draw
    entry = game.dice.stream("orders").pick("edge", _entries(campaign, goal.place, met.groups[0]))
    # Those who attack are never caught unready, so they read the last row of the chart.
    readiness = met.readiness if met.disabled else campaign.scenario.enemy.readiness.die
    met = replace(met, readiness=readiness, location=Location(0, entry))
    for group in met.groups:
        group.section = group.origin = entry
        group.posture = group.posture if met.disabled else met.state.posture
    return replace(draw, section=entry, encounter=met)


def _entries(campaign: Campaign, place: str, group: Group) -> list[str]:
    """A free edge or, for a weapon that cannot move, somewhere from which it can fire on the place."""
    board, ways = campaign.board, campaign.board_for(group)
    others = [s for s in board.contested if s != place and not board.floor(s)]
    free = [s for s in others if not campaign.units_in(s)] or others or [place]
    if not group.mobile:
        reach = campaign.scenario.arms(group.arms).reach
        return [s for s in free if board.in_reach(reach, s, place)] or free
    edges = [s for s in free if board.places[s].edge]
    return [s for s in edges if any(ways.route(s, near) for near in board.neighbours(place))] or edges or free
