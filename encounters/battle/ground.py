"""What the ground does to a move, and where a barrage falls."""

import math

from encounters.board import SECTION_INCHES, Board, column_of, floor_of, row_of, section_at
from encounters.dice import Stream
from encounters.game import Game
from encounters.rulebook import RULES
from encounters.state import Force, Impact, Strike, Weather


def stuck_on(weather: Weather) -> int:
    """The highest d10 that costs a vehicle its move: 0 on firm ground."""
    ground = RULES.weather.ground
    return max(
        RULES.weather.effects[weather.condition].slides_on,
        ground.ice_slides_on * weather.ice,
        ground.mud_sticks_on * weather.mud,
    )


def sticks(dice: Stream, weather: Weather, wide_tracks: bool, label: str = "going") -> bool:
    """The printed roll for a vehicle in mud, snow or ice."""
    fails_on = stuck_on(weather)
    if not fails_on:
        return False
    roll = dice.roll(label, 10, modifier=RULES.weather.ground.wide_tracks * wide_tracks)
    roll.reading = "stuck" if roll.total <= fails_on else "moves"
    return roll.total <= fails_on


def bogs_down(game: Game, force: Force) -> bool:
    weather = game.campaign.weather
    if not (weather and force.armoured):
        return False
    wide_tracks = RULES.arms(force.arms).wide_tracks
    return sticks(game.dice.stream("combat"), weather, wide_tracks, f"{force.name} going")


def sections_under(board: Board, strike: Strike) -> list[str]:
    """Where the impacts land. A Katyusha's band runs on into the section opposite its start."""
    impacts = strike.impacts
    if strike.weapon == "katyusha":
        far_end = Impact(inches=SECTION_INCHES, clock=(strike.clock + 5) % 12 + 1)
        impacts = [Impact(inches=0, clock=12), far_end]
    under = []
    for impact in [] if floor_of(strike.section) else impacts:
        angle, sections = math.radians(30 * impact.clock), impact.inches / SECTION_INCHES
        # Rounding twice keeps a point on a boundary from depending on the last bit of a sine.
        column = column_of(strike.section) + round(round(sections * math.sin(angle), 6))
        row = row_of(strike.section) + round(round(sections * math.cos(angle), 6))
        if 0 <= column < board.columns and 1 <= row <= board.rows:
            under.append(section_at(column, row))
    return list(dict.fromkeys(under))
