"""The weather and what it does to the game, in plain words."""

from bot.replies.markup import bold
from bot.replies.reply import HOUSE, Panel
from bot.replies.words import centimetres, signed
from encounters.battle.aim import MURK
from encounters.rulebook import RULES
from encounters.state import Campaign, Weather
from encounters.weather import WeatherCheck

SKY = 0x7FA6C9
NO_EFFECT = "No effect on play."
_GROUND = RULES.weather.ground


def summary(weather: Weather) -> str:
    ground = ["mud"] * weather.mud + ["ice"] * weather.ice
    return ", ".join([RULES.weather.effects[weather.condition].name, *ground])


def weather_panel(campaign: Campaign, weather: Weather, check: WeatherCheck | None = None) -> Panel:
    title = f"{summary(weather)} · {weather.season}"
    if weather.streak > 1:
        title += f" · {weather.streak} turns running"
    lines = [*(news(check) if check else []), *effects(campaign, weather)]
    return Panel(title, "\n".join(lines), SKY)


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


def effects(campaign: Campaign, weather: Weather) -> list[str]:
    now = RULES.weather.effects[weather.condition]
    if campaign.online:
        return _online_effects(weather)
    slides_on = max(now.slides_on, _GROUND.ice_slides_on * weather.ice)
    burst = now.burst + _GROUND.mud_burst * weather.mud
    applies = {
        f"Units in the open lose {centimetres(campaign, now.awareness_cm)} of awareness.": now.awareness_cm,
        f"Morale {signed(now.morale)}: every test is one harder.{HOUSE}": now.morale,
        "For awareness, a unit that fires counts as having moved.": now.firing_is_moving,
        "No road bonus, and only slow movement outdoors.": now.slow_going,
        f"Mud: movement outdoors loses {centimetres(campaign, _GROUND.mud_movement_cm)}.": weather.mud,
        f"Before a vehicle moves, roll d10: on {_GROUND.mud_sticks_on} it sticks and stays put.": weather.mud,
        f"Before a vehicle moves, roll d10: on 1–{slides_on} it slides and loses the move.": slides_on,
        f"Wide tracks add {_GROUND.wide_tracks}: T-34s, Panthers, Jagdpanthers, Tigers.{HOUSE}": (
            slides_on or weather.mud
        ),
        f"Burst damage is {signed(burst)} against infantry outdoors.": burst,
        f"Mud comes if this lasts {now.mud_on_turn} turns.": now.mud_on_turn and not weather.mud,
        f"Ice comes if this lasts {now.ice_on_turn} turns.": now.ice_on_turn and not weather.ice,
        f"The storm clears after {now.clears_after} turns.": now.clears_after,
    }
    return [f"• {line}" for line, holds in applies.items() if holds] or [NO_EFFECT]


def _online_effects(weather: Weather) -> list[str]:
    now = RULES.weather.effects[weather.condition]
    applies = {
        "No fire at long range.": now.awareness_cm,
        "−1 to hit beyond your own section.": weather.condition in MURK,
        "The Germans give way more easily.": now.morale,
        "Tanks move one section.": now.slow_going,
        "Vehicles may slide.": now.slides_on or weather.ice,
        "Lighter German vehicles may stick.": weather.mud,
    }
    return [line for line, holds in applies.items() if holds] or [NO_EFFECT]
