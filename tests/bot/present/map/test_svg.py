"""The map for a browser."""

from defusedxml import ElementTree

from bot.present.map.geometry import inside
from bot.present.map.position import position_of
from bot.present.map.sheets import fighting
from bot.present.map.svg import ground_svg, pieces_svg
from tests.bot.present.map.boards import YARD, own, scattered, started


def map_svg(campaign):
    position = position_of(campaign)
    return f"<svg>{ground_svg(position.areas)}{pieces_svg(position)}</svg>"


def named(svg, key):
    return {
        one.get(f"data-{key}"): one for one in ElementTree.fromstring(svg).iter() if one.get(f"data-{key}")
    }


def test_every_area_counter_threat_and_order_is_named_even_in_a_crowd():
    campaign = scattered(started(), 1, 30, 3)
    svg = map_svg(campaign)
    assert named(svg, "section").keys() == campaign.board.places.keys()
    assert named(svg, "unit").keys() == named(svg, "order").keys() == {unit.id for unit in campaign.units}
    assert named(svg, "group").keys() == named(svg, "threat").keys() == {f"G{n}" for n in range(1, 31)}
    for area in named(svg, "section").values():
        outline = [tuple(map(float, pair.split(","))) for pair in area[0].get("points").split()]
        assert inside(outline, (float(area.get("data-x")), float(area.get("data-y"))))


def test_a_users_words_stay_text_under_a_strict_content_policy():
    campaign = own(YARD | {"B1": YARD["B1"] | {"name": '<script>&"'}})
    campaign.units[0].name = '"><style>\x07'
    elements = list(ElementTree.fromstring(map_svg(campaign)).iter())
    assert {one.tag for one in elements} <= {"svg", "g", "polygon", "polyline", "circle", "text"}
    assert not any(key == "style" or key.startswith("on") for one in elements for key in one.attrib)
    assert '<script>&"' in [one.text for one in elements]


def test_only_the_pieces_change_in_a_game_and_the_crop_follows_them():
    campaign = started()
    before = position_of(campaign)
    roof = named(ground_svg(before.areas), "section")["F3"]
    centre = float(roof.get("data-x")), float(roof.get("data-y"))
    assert not fighting(before).holds(centre)
    campaign.groups = []
    for unit in campaign.units:
        unit.section = "F3"
    after = position_of(campaign)
    assert fighting(after).holds(centre)
    assert ground_svg(after.areas) == ground_svg(before.areas)
    assert pieces_svg(after) != pieces_svg(before)
