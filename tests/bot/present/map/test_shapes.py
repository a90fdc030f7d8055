"""What is drawn where, judged from the shapes."""

import math
from itertools import combinations

import pytest

from bot.present.map.frame import Frame
from bot.present.map.geometry import Box, between, inside
from bot.present.map.ground import closed_border, footpath, ground
from bot.present.map.inks import BLAST
from bot.present.map.pieces import every_piece
from bot.present.map.position import Mark, position_of
from bot.present.map.shapes import Disc, Label, Layer, Polygon, Token
from bot.present.map.sheets import phone_sheet, whole_sheet
from bot.present.map.tokens import mark_token
from encounters.state.pieces import Impact, Strike
from tests.bot.present.map.boards import meet, own, scattered, started

BOARDS = {
    "reichstag": started,
    "road": lambda: started("road"),
    "aachen": lambda: started("aachen", "tabletop"),
    "smallest": lambda: started("classic", columns=2, rows=3),
    "largest": lambda: started("classic", columns=6, rows=8),
    "table": lambda: started("classic", "tabletop"),
}


def labels(shapes, scale=1):
    for shape in shapes:
        if isinstance(shape, Label):
            yield shape.text, shape.size * scale
        elif isinstance(shape, Token | Layer):
            yield from labels(shape.shapes, getattr(shape, "scale", 1))


def counters(shapes):
    return {shape.data[0][1]: shape for shape in shapes if isinstance(shape, Token) and shape.data}


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("groups", "spread"), [(1, 1), (4, 3), (8, 20), (30, 4)])
def test_a_phone_can_read_everything_and_counters_stand_apart_in_their_areas(board, groups, spread):
    campaign = scattered(BOARDS[board](), board, groups, spread)
    position = position_of(campaign)
    areas, (box, shapes) = position.areas, phone_sheet(position)
    assert min(size for _, size in labels(shapes)) * 312 / box.width >= 9 - 1e-6
    assert box.height * 312 / box.width <= 300.01
    tokens = [shape.box for shape in shapes if isinstance(shape, Token) and shape.width]
    assert not any(one.meets(other) for one, other in combinations(tokens, 2))
    assert all(box.holds(corner) for token in tokens for corner in token.corners)
    drawn, forces = counters(shapes), [*campaign.groups, *campaign.living]
    assert drawn
    for force in forces:
        if force.id in drawn:
            assert all(inside(areas.outlines[force.section], at) for at in drawn[force.id].box.corners)
    assert any(text.startswith("Not shown") for text, _ in labels(shapes)) == (len(drawn) < len(forces))


@pytest.mark.parametrize("board", BOARDS)
def test_an_opening_shows_every_unit_and_the_whole_map_every_name(board):
    campaign = BOARDS[board]()
    position = position_of(campaign)
    assert {unit.id for unit in campaign.living} <= counters(phone_sheet(position).shapes).keys()
    written = " ".join(text for text, _ in labels(whole_sheet(position).shapes))
    assert [name for name in campaign.board.names.values() if name not in written] == []


@pytest.mark.parametrize("section", ["A2", "B2", "C2", "C3", "D2", "E2", "E3", "F1"])
def test_a_crowd_never_pushes_the_threat_off_a_phone(section):
    campaign = started()
    campaign.groups = []
    for unit in campaign.units:
        unit.section = section
    for _ in range(4):
        meet(campaign, section, "attack", section)
    assert "ATTACK×4" in dict(labels(phone_sheet(position_of(campaign)).shapes))


def test_a_threat_from_beyond_the_view_is_named_at_its_foot():
    campaign = started()
    campaign.groups = []
    meet(campaign, "F0")
    meet(campaign, "F3", "barrage", "A2")
    *_, (foot, _) = labels(phone_sheet(position_of(campaign)).shapes)
    assert foot == "Not shown: G2 in F3 will shell A2, G1 in F0"


def test_the_flag_flies_over_a_crowded_roof():
    campaign = started()
    campaign.outcome = "victory"
    for unit in campaign.units:
        unit.section = "F3"
    flag = mark_token(Mark("F3", "flag", "", ""), "red").shapes
    assert flag in [
        shape.shapes for shape in phone_sheet(position_of(campaign)).shapes if isinstance(shape, Token)
    ]


def test_the_areas_fill_the_ground_and_each_point_goes_to_the_nearest_centre():
    campaign = started(mode="tabletop")
    areas, places = position_of(campaign).areas, campaign.board.places
    for step in range(200):
        at = (step * 0.618 % 1 * 5 + 0.1, step / 52 + 0.1)
        nearest = min(places, key=lambda section: math.dist(places[section].at, at))
        assert [s for s, outline in areas.outlines.items() if inside(outline, areas.point(at))] == [nearest]


def test_a_border_with_no_way_is_closed_and_a_way_may_join_areas_that_do_not_touch():
    ways = [{"between": ["A1", "B1"]}, {"between": ["A1", "C1"], "vehicles": False}]
    areas = position_of(own(ways=ways)).areas
    shapes = list(ground(areas))
    assert closed_border(areas.borders[frozenset(("B1", "C1"))]) in shapes
    assert closed_border(areas.borders[frozenset(("A1", "B1"))]) not in shapes
    [path] = [shape.points for shape in shapes if shape == footpath(getattr(shape, "points", ()))]
    assert (path[0], path[-1]) == (areas.centres["A1"], areas.centres["C1"])


def test_a_threat_points_from_its_group_into_its_target():
    campaign = started()
    campaign.groups = []
    meet(campaign, "D3", "barrage", "B2")
    position = position_of(campaign)
    shapes = whole_sheet(position).shapes
    [(shaft, head, _)] = [s.shapes for s in shapes if isinstance(s, Layer) and s.data == (("threat", "G1"),)]
    assert shaft.points[0] == pytest.approx(counters(shapes)["G1"].at)
    assert inside(position.areas.outlines["B2"], head.points[0])


def on_the_table(strike):
    """The shapes of a 3 by 4 table, and a way to measure a point in inches."""
    campaign = started("classic", "tabletop")
    campaign.strikes = [strike]
    position = position_of(campaign)
    field = position.areas.field
    inch = field.width / 72
    return (
        campaign,
        whole_sheet(position).shapes,
        lambda x, y: ((x - field.x) / inch, (field.bottom - y) / inch),
    )


def test_blasts_and_manholes_lie_where_they_are_measured():
    campaign, shapes, inches = on_the_table(
        Strike(weapon="mortars", section="B3", impacts=[Impact(inches=24, clock=3)])
    )
    blast = next(shape for shape in shapes if isinstance(shape, Disc))
    assert inches(*blast.at) == pytest.approx((60, 60))
    assert inches(blast.at[0], blast.at[1] - blast.radius) == pytest.approx((60, 72))
    spots = {tuple(round(n, 3) for n in inches(*shape.at)) for shape in shapes if isinstance(shape, Token)}
    assert campaign.manholes
    assert {(hole.x, hole.y) for hole in campaign.manholes} <= spots


@pytest.mark.parametrize(("clock", "band"), [(12, (24, 36, 24, 36)), (3, (12, 48, 36, 24))])
def test_the_katyusha_runs_from_the_edge_through_the_centre(clock, band):
    _, shapes, inches = on_the_table(Strike(weapon="katyusha", section="B3", clock=clock))
    [corners] = [shape.points for shape in shapes if isinstance(shape, Polygon) and shape.fill == BLAST]
    assert Box.of(inches(*corner) for corner in corners) == pytest.approx(band)


@pytest.mark.parametrize("floor", ["F0", "F3"])
def test_a_barrage_on_a_floor_is_measured_from_the_buildings_marker(floor):
    campaign = started(mode="tabletop")
    campaign.strikes = [
        Strike(weapon="mortars", section=floor, impacts=[Impact(inches=campaign.board.inches, clock=9)]),
        Strike(weapon="katyusha", section=floor, clock=9),
    ]
    position, (x, y) = position_of(campaign), campaign.board.places["F1"].at
    blast, _, band = (s for s in whole_sheet(position).shapes if getattr(s, "fill", None) == BLAST)
    assert blast.at == pytest.approx(position.areas.point((x - 1, y)))
    assert between(band.points[0], band.points[3]) == pytest.approx(position.areas.point((x - 0.5, y)))


def test_a_stored_frame_shows_the_blasts_that_the_turn_showed():
    campaign, shapes, _ = on_the_table(
        Strike(weapon="mortars", section="B3", impacts=[Impact(inches=4, clock=3)])
    )
    frame = Frame.model_validate(Frame.of(position_of(campaign)).stored())
    blasts = [shape for shape in shapes if isinstance(shape, Disc)]
    assert blasts
    assert [shape for shape in every_piece(frame.on_board_of(campaign)) if isinstance(shape, Disc)] == blasts
