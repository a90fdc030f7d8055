"""The weather and what it does to the game, in plain words."""

from collections.abc import Iterator

from bot.present.markup import bold
from bot.present.reply import HOUSE, Panel
from bot.present.terms import conversion_of
from bot.present.voice import Voice
from bot.present.words import centimetres, signed
from encounters.city.weather import WeatherCheck
from encounters.scenario.charts import Condition
from encounters.state.model import Campaign
from encounters.state.pieces import Weather

SKY = 0x7FA6C9
_SLIGHT_CM = 5
NO_EFFECT = "No effect on play."
_SIGNS: dict[Condition, str] = {
    "sunny": "☀️",
    "scorching": "🌡️",
    "light_rain": "🌦️",
    "heavy_rain": "🌧️",
    "storm": "⛈️",
    "fog": "🌫️",
    "snow": "🌨️",
    "snowstorm": "❄️",
}


def summary(campaign: Campaign, weather: Weather) -> str:
    sky = campaign.scenario.weather.effects[weather.condition].name
    return sky + (", mud" if weather.mud else "") + (", ice" if weather.ice else "")


def weather_panel(voice: Voice, weather: Weather, check: WeatherCheck | None = None) -> Panel:
    sky = summary(voice.campaign, weather)
    when = weather.season + (f" · {weather.streak} turns running" if weather.streak > 1 else "")
    lines = [*(news(check) if check else []), *(voice.weather_effects(weather) or [NO_EFFECT])]
    banner = f"{_SIGNS[weather.condition]} {sky}", when.capitalize()
    return Panel(f"{sky} · {when}", "\n".join(lines), SKY, banner=banner)


def news(check: WeatherCheck) -> list[str]:
    lines = {
        "opening": [],
        "holds": ["No double: the weather holds."],
        "cleared": ["The storm has blown itself out."],
        "double": ["A double: the weather changes." if check.changed else "A double, but the same weather."],
    }[check.cause]
    if check.new_ground:
        lines.append(f"The streets turn to {bold(check.new_ground)} for the rest of this table.{HOUSE}")
    return lines


def weather_lines(campaign: Campaign, weather: Weather) -> list[str]:
    return [f"• {line}" for line in _effects(campaign, weather)]


def _effects(campaign: Campaign, weather: Weather) -> Iterator[str]:
    now, ground = campaign.scenario.weather.effects[weather.condition], campaign.scenario.weather.ground
    slides_on = max(now.slides_on, ground.ice_slides_on) if weather.ice else now.slides_on
    burst = now.burst + ground.mud_burst if weather.mud else now.burst
    own = conversion_of(campaign)
    if now.awareness_cm:
        printed = f"Units in the open lose {centimetres(campaign, now.awareness_cm)} of awareness."
        yield f"{own.poor_sight[now.awareness_cm > _SLIGHT_CM]}.{HOUSE}" if own else printed
    if now.morale:
        yield (f"{own.shaken}." if own else f"Morale {signed(now.morale)}: every test is one harder.") + HOUSE
    if now.firing_is_moving:
        yield f"{own.fog}.{HOUSE}" if own else "For awareness, a unit that fires counts as having moved."
    if now.slow_going:
        yield f"{own.slow_going}.{HOUSE}" if own else "No road bonus, and only slow movement outdoors."
    if weather.mud:
        printed = f"movement outdoors loses {centimetres(campaign, ground.mud_movement_cm)}."
        yield f"Mud. {own.mud}.{HOUSE}" if own else f"Mud: {printed}"
        yield f"Before a vehicle moves, roll d10: on {ground.mud_sticks_on} it sticks and stays put."
    if slides_on:
        yield f"Before a vehicle moves, roll d10: on 1–{slides_on} it slides and loses the move."
    if slides_on or weather.mud:
        yield f"Wide tracks add {ground.wide_tracks}: {campaign.scenario.arsenal.wide_tracked}.{HOUSE}"
    if burst:
        printed = f"Burst damage is {signed(burst)} against infantry outdoors."
        yield f"{own.soft_ground}.{HOUSE}" if own else printed
    if now.mud_on_turn and not weather.mud:
        yield f"Mud comes if this lasts {now.mud_on_turn} turns."
    if now.ice_on_turn and not weather.ice:
        yield f"Ice comes if this lasts {now.ice_on_turn} turns."
    if now.clears_after:
        yield f"The storm clears after {now.clears_after} turns."
