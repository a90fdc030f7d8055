import pytest


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("jagdpanzer firepower:9 armour:5", {"firepower": 9, "armour": 5, "can_move": True}),
        ("jagdpanzer firepower:9 moving:true", {"firepower": 8}),
        ("jagdpanzer firepower:9 armour:5 damage:light", {"firepower": 8, "armour": 4, "can_move": True}),
        ("jagdpanzer firepower:9 damage:light moving:true", {"firepower": 7}),
        ("jagdpanzer firepower:1 damage:light moving:true", {"firepower": 0}),
        ("jagdpanzer firepower:9 armour:5 damage:heavy", {"firepower": 5, "armour": 4, "can_move": False}),
        ("jagdpanzer firepower:8 damage:heavy", {"firepower": 4}),
        ("firefly target:infantry", {"range": 5, "firepower": 5}),
        ("firefly target:vehicle", {"range": 8, "firepower": 12}),
        ("firefly target:building", {"range": 8, "firepower": 8}),
        ("move vehicle:truck movement:4", {"movement": 4, "road_hexes": 8}),
        ("move vehicle:truck movement:4 towing:true", {"movement": 3, "road_hexes": 6}),
        ("move vehicle:other movement:7 towing:true", {"movement": 6, "road_hexes": None}),
        ("wire side:german firepower:5", {"firepower": 5}),
        ("wire side:allied firepower:4", {"firepower": 2}),
        ("wire side:allied firepower:5", {"firepower": 3}),
        ("reinforcements round:6 controlled:true", {"due": False}),
        ("reinforcements round:7 controlled:true", {"due": True}),
        ("reinforcements round:7 controlled:false", {"due": False}),
    ],
)
async def test_the_edges_of_each_rule(play, line, expected):
    assert expected.items() <= (await play(f"/aid tide {line}")).data.items()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jagdpanzer firepower:9 damage:heavy moving:true", "cannot move"),
        ("move vehicle:tank movement:6 towing:true", "cannot tow"),
    ],
)
async def test_refusals_name_their_cause(play, line, cause):
    assert cause in await play.refused(f"/aid tide {line}")
