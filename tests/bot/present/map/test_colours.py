import io

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.present.map import map_file, png
from encounters.scenario.loading import scenario_from
from encounters.setup import new_state
from encounters.state.pieces import Impact, Section, Strike
from encounters.state.settings import Settings
from tests.bot.present.map.boards import scattered, started


@pytest.mark.parametrize("base", ["classic", "aachen"], ids=["grid", "streets"])
def test_the_counters_take_the_sides_colour(base):
    def dark_green(colour):
        scenario = scenario_from({"extends": base, "sides": {"players": {"colour": colour}}})
        picture = map_file(new_state("map", Settings(), scenario=scenario).campaign).content
        colours = Image.open(io.BytesIO(picture)).convert("RGB").getcolors(9999)
        return sum(pixels for pixels, (red, green, blue) in colours if 1.5 * max(red, blue) < green < 128)

    assert dark_green("red") == 0
    assert dark_green("green") > 3000


@pytest.mark.parametrize("mode", ["online", "tabletop"])
def test_the_palette_has_the_colours_that_are_painted(mode, monkeypatch):
    campaign = scattered(started(mode=mode), 1, 6, 6)
    for section, hazard in {"B1": "smoke", "B2": "fire", "C2": "rubble", "D3": "smoke"}.items():
        campaign.sections[section] = Section(card=None, suit="hearts", turn=1, hazard=hazard)
    campaign.strikes = [Strike(weapon="mortars", section="C2", impacts=[Impact(inches=2, clock=9)])]
    shown = Image.open(io.BytesIO(map_file(campaign, whole=True).content)).convert("RGB")
    monkeypatch.setattr(png, "indexed", lambda image: image)
    painted = Image.open(io.BytesIO(map_file(campaign, whole=True).content))
    assert max(ImageStat.Stat(ImageChops.difference(shown, painted)).mean) < 1.5
