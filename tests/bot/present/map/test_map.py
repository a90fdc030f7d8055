"""The map as players get it: the picture, its alt text and the text map."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from pydantic import ValidationError
from rich.cells import cell_len

from bot.present.map import map_file
from encounters.state.forces import Order, Tunnel
from encounters.state.pieces import Impact, Manhole, Section, Strike
from encounters.state.siege import Obstacle, SiegeState, Strongpoint, Wave
from tests.bot.present.map.boards import YARD, meet, own, started
from tests.limits import length


def assert_within_limits(file):
    assert length(file.alt) <= 1024
    assert max(map(cell_len, file.sketch.splitlines())) <= 80
    assert len(file.content) < 400_000


def assert_both_say(file, *facts):
    for text in (file.alt, " ".join(file.sketch.split())):
        assert [fact for fact in facts if fact not in text] == []


@pytest.mark.parametrize(("columns", "rows"), [(2, 3), (6, 8)])
async def test_every_table_fits_a_terminal(play, columns, rows):
    await play(f"/campaign start columns:{columns} rows:{rows} seed:map")
    file = (await play("/map")).reply.files[0]
    assert_within_limits(file)
    assert len({len(line) for line in file.sketch.splitlines() if line[0] in "┌│├└"}) == 1
    assert file.sketch.index(f"│A{rows}") < file.sketch.index("│A1")


async def test_the_words_say_what_is_on_a_table(play):
    await play("/campaign start seed:map")
    await play("/weather set condition:fog")
    await play("/encounter draw section:A2 card:5H")
    await play("/encounter draw section:B2 card:KD dice:3 9")
    await play("/unit move unit:squad1 section:C2")
    file = (await play("/map")).reply.files[0]
    assert_both_say(
        file, "turn 1", "Fog", "objective", "G1 HMG bunker (3 men", "smoke", "card owed", "M1", "K♦"
    )
    assert "1st Squad (12 men) in C2" in file.alt


def test_the_words_say_what_is_in_a_siege():
    campaign = started()
    campaign.groups, campaign.units = [], campaign.units[:2]
    campaign.siege = SiegeState(shells=4, smoke=3, reserves=2)
    campaign.seats.players = {"1": "Anna", "2": "Boris"}
    first, second = campaign.units
    first.player, first.figures, first.order = "1", 5, Order(verb="move", target="B2")
    second.player, second.below = "2", Tunnel(exit="M2", since=1)
    meet(campaign, "C3", "watch", "B2", fortified=True)
    meet(campaign, "D1", "fire", "C2", figures=4, posture="passive")
    meet(campaign, "E2", "hold", "D2", posture="unaware")
    campaign.sections["B2"] = Section(card=None, suit="hearts", turn=1, hazard="rubble")
    campaign.manholes = [Manhole(id="M1", section="C1", x=0, y=0, blocked=True)]
    campaign.strikes = [Strike(weapon="mortars", section="B2", impacts=[Impact(inches=1, clock=3)])]
    campaign.siege.strongpoints = {
        "C4": Strongpoint(prize="guide"),
        "C1": Strongpoint(prize="howitzer", taken=True),
    }
    campaign.siege.obstacles = [Obstacle(name="barricade", between=("A2", "B2"), stops="vehicles", work=2)]
    campaign.siege.waves = [Wave(turn=7, origin="E1", goal="B2", force=())]
    file = map_file(campaign)
    assert_both_say(
        file, "Shells 4, smoke 3, reserves 2", "turns left", "G1 watches B2", "G2 will fire on C2",
        "G1 Riflemen (3 stands, fortified)", "G2 Riflemen (1 stand)", "(3 stands, unaware)",
        "(2 stands, Anna)", "Mortars falling", "move B2",
        "underground to M2, Boris", "gives guide", "on turn 7", "rubble", "supply",
        "barricade A2–B2 (2 turns of work, stops vehicles)",
    )  # fmt: skip
    assert not any(gone in file.alt + file.sketch for gone in ("howitzer", "M1", "G3 w", "o'clock"))


def test_the_text_map_gives_the_ways():
    ways = [{"between": ["A1", "B1"]}, {"between": ["B1", "C1"], "vehicles": False}]
    assert "B1 ♥ Sheds building → A1 (C1)" in " ".join(map_file(own(ways=ways)).sketch.split())


async def test_the_text_map_breaks_a_long_line_between_words(play):
    await play("/campaign start commander:raiders seed:map")
    await play("/unit move unit:all section:B2")
    file = (await play("/turn end")).reply.files[0]
    assert_within_limits(file)
    assert_both_say(file, "Last stand: Rearguard in B4 as turn 2 ends, unless you stand there then")


def test_victory_raises_the_flag_and_ends_the_threats():
    campaign = started()
    meet(campaign, "D1", "fire", "D2")
    campaign.outcome = "victory"
    file = map_file(campaign)
    assert_both_say(file, "Victory", "raised")
    assert "will fire" not in file.alt + file.sketch


def test_a_mob_with_awkward_names_is_counted_and_the_threats_come_first():
    campaign = started()
    campaign.groups = []
    for unit, name in zip(
        campaign.units, ("Гвардейцы Сталинграда", "🐻" * 16, "W" * 32, "戦" * 32), strict=False
    ):
        unit.name = name
    meet(campaign, "C3", "fire", "B2")
    for _ in range(120):
        meet(campaign, "D2", name="Very " * 9)
    assert_within_limits(file := map_file(campaign, whole=True))
    assert "G1 will fire on B2" in file.alt
    assert " more." in file.alt
    assert all(word in file.sketch for word in ("G121", "Гвардейцы", "🐻"))


@pytest.mark.parametrize("step", [0, 0.2, 2.4])
def test_sections_in_a_heap_or_far_apart_are_drawn(step):
    sections = {
        f"{letter}{n}": {"name": "Ω" * 48, "at": [column * step, n * step], "suit": "clubs" if n else None}
        for column, letter in enumerate("ABC")
        for n in range(4)
    }
    for whole in (False, True):
        assert_within_limits(map_file(own(sections), whole))


def test_scenery_is_drawn_and_bounded():
    def blue(scenery):
        image = Image.open(io.BytesIO(map_file(own(scenery=scenery)).content)).convert("RGB")
        return sum(pixels for pixels, (red, _, blue) in image.getcolors() if blue > red + 40)

    river = {"kind": "water", "width": 0.3, "points": [[1, -1], [1, 3]]}
    lake = {"kind": "water", "points": [[2, 0], [3, 0], [3, 0.4], [2, 0.4]]}
    assert blue([]) == 0
    assert min(blue([river]), blue([lake])) > 5000
    for scenery in ([river] * 61, [river | {"width": None}], [river | {"points": [[1, 500]]}]):
        with pytest.raises(ValidationError, match="scenery"):
            own(scenery=scenery)


def test_threads_draw_the_same_picture_of_the_moment_it_was_asked_for():
    campaign = started()
    expected, file = map_file(campaign).content, map_file(campaign)
    campaign.units.clear()
    campaign.siege.obstacles[0].work += 1
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(lambda _: file.make(), range(3))) == {expected}


def test_names_that_the_font_cannot_set_are_left_off_the_picture():
    campaign = own({section: place | {"name": "戦場"} for section, place in YARD.items()}, name="戦場")
    assert_within_limits(file := map_file(campaign, whole=True))
    assert "戦場" in file.sketch
