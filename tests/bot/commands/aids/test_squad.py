import pytest


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('strategy vt:4 dice:"3 3"', {"success": False}),
        ('strategy vt:4 dice:"3 4"', {"success": True}),
        ('throwback thrower:3 defender:4 dice:"4 4 4 3"', {"winner": "thrower"}),
        ('throwback thrower:3 defender:4 dice:"4 4 4 4"', {"winner": "defender"}),
        ("driving dice:1", {"success": False}),
        ("driving dice:2", {"success": True}),
        ('runaway die_count:1 dice:"6 6"', {"cm": 6, "direction": "ahead"}),
        ('runaway die_count:2 reversing:true dice:"6 6"', {"cm": 12, "direction": "back"}),
        ("fixed movement:15 dice:6", {"cm": 9}),
        ("fixed movement:4 dice:6", {"cm": 0}),
        ("fixed movement:15 assisted:true dice:6", {"cm": 15}),
    ],
)
async def test_the_edges_of_each_rule(play, line, expected):
    assert (await play(f"/aid squad {line}")).data == expected


async def test_a_grenade_explodes_on_the_loser(play):
    said = await play('/aid squad throwback thrower:3 defender:3 dice:"6 6 1 1"')
    assert "explodes on the defender" in said.text


async def test_an_aid_starts_no_campaign(play):
    await play("/aid squad driving")
    assert "Started a new campaign" in (await play("/weather roll")).text
