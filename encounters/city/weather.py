"""The season, each turn's weather, and what mud, snow and ice do to vehicles."""

from dataclasses import dataclass
from typing import Literal

from encounters.core.dice import Stream
from encounters.game import Game
from encounters.scenario.charts import Condition, Season, WeatherRules
from encounters.state.forces import Force
from encounters.state.model import Campaign
from encounters.state.pieces import Weather


@dataclass(frozen=True)
class WeatherCheck:
    weather: Weather
    cause: Literal["opening", "holds", "double", "cleared", "event"]
    changed: bool
    new_ground: Literal["mud", "ice"] | None = None


def roll_weather(game: Game, season: Season | None = None) -> WeatherCheck:
    """Roll new weather if there is none or a season is given. Otherwise check whether it changes."""
    campaign, dice = game.campaign, game.dice.stream("weather")
    charts = campaign.scenario.weather
    if campaign.weather is None or season:
        season = season or _settled_season(campaign)
        season = season or dice.on(charts.season, "season").season
        condition = dice.on(charts.by_season[season], "weather").condition
        campaign.weather = Weather(season=season, condition=condition)
        return WeatherCheck(campaign.weather, "opening", True)

    before = campaign.weather
    roll = dice.roll("weather check", 10, count=2)
    lasts = charts.effects[before.condition].clears_after
    cleared = lasts is not None and before.streak >= lasts
    condition = "sunny" if cleared else before.condition
    double = roll.faces[0] == roll.faces[1]
    if double:
        condition = charts.by_season[before.season].read(roll.faces[0]).condition
    roll.reading = f"A double: {charts.effects[condition].name}" if double else "No double"

    changed = cleared or condition != before.condition
    streak = 1 if changed else before.streak + 1
    effects = charts.effects[condition]
    campaign.weather = now = Weather(
        season=before.season,
        condition=condition,
        streak=streak,
        mud=before.mud or (effects.mud_on_turn is not None and streak >= effects.mud_on_turn),
        ice=before.ice or (effects.ice_on_turn is not None and streak >= effects.ice_on_turn),
    )
    return WeatherCheck(
        now,
        "double" if double else "cleared" if cleared else "holds",
        changed,
        "mud" if now.mud != before.mud else "ice" if now.ice != before.ice else None,
    )


def set_weather(
    campaign: Campaign, condition: Condition, season: Season | None, mud: bool | None, ice: bool | None
) -> Weather:
    """Set the weather. Arguments that are None keep their values, and unchanged weather keeps its streak."""
    before = campaign.weather or Weather(
        season=_settled_season(campaign) or _first_season_with(campaign.scenario.weather, condition),
        condition=condition,
    )
    campaign.weather = Weather(
        season=season or before.season,
        condition=condition,
        streak=before.streak if condition == before.condition else 1,
        mud=before.mud if mud is None else mud,
        ice=before.ice if ice is None else ice,
    )
    return campaign.weather


def _settled_season(campaign: Campaign) -> Season | None:
    return campaign.season or campaign.settings.season or campaign.scenario.season


def _first_season_with(charts: WeatherRules, condition: Condition) -> Season:
    having = (s for s, chart in charts.by_season.items() if any(r.condition == condition for r in chart.rows))
    return next(having, "spring")


def stuck_on(charts: WeatherRules, weather: Weather) -> int:
    """The highest d10 roll on which a vehicle loses its move, which is 0 on firm ground."""
    return max(
        charts.effects[weather.condition].slides_on,
        charts.ground.ice_slides_on if weather.ice else 0,
        charts.ground.mud_sticks_on if weather.mud else 0,
    )


def sticks(
    charts: WeatherRules, dice: Stream, weather: Weather, wide_tracks: bool, label: str = "going"
) -> bool:
    """Roll to see whether a vehicle loses its move in mud, snow or ice."""
    fails_on = stuck_on(charts, weather)
    if not fails_on:
        return False
    roll = dice.roll(label, 10, modifier=charts.ground.wide_tracks if wide_tracks else 0)
    roll.reading = "stuck" if roll.total <= fails_on else "moves"
    return roll.total <= fails_on


def bogs_down(game: Game, force: Force) -> bool:
    weather = game.campaign.weather
    if not (weather and force.armoured):
        return False
    scenario = game.campaign.scenario
    wide_tracks = scenario.arms(force.arms).wide_tracks
    return sticks(scenario.weather, game.dice.stream("combat"), weather, wide_tracks, f"{force.name} going")
