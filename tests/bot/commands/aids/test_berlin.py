import pytest


async def aid(play, line):
    return await play(f"/aid berlin {line}")


@pytest.mark.parametrize(
    ("options", "worst"),
    [
        ("ground:mud", 1),
        ("ground:snow", 2),
        ("ground:snowstorm", 2),
        ("ground:ice", 3),
        ("ground:snow wide_tracks:true", 1),
        ("ground:ice wide_tracks:true", 2),
    ],
)
async def test_the_highest_face_that_stops_a_vehicle(play, options, worst):
    assert not (await aid(play, f"going {options} dice:{worst}")).data["success"]
    assert (await aid(play, f"going {options} dice:{worst + 1}")).data["success"]


async def test_the_going_follows_the_campaigns_weather_unless_the_ground_is_stated(play):
    await play("/weather set condition:snow mud:true")
    said = await aid(play, "going dice:2")
    assert (said.data["success"], len(said.rolls)) == (False, 1)
    assert (await aid(play, "going ground:mud dice:2")).data["success"]
    assert (await aid(play, "going ground:firm")).rolls == []


async def test_mud_and_snowstorms_dampen_bursts_on_the_surface(play):
    assert "outdoors" not in (await aid(play, "salvo templates:2")).text
    assert "damage −1" in (await aid(play, "molotov target:infantry ground:mud")).text
    await play("/weather set condition:snowstorm mud:true")
    assert "damage −2" in (await aid(play, "salvo templates:24")).text
    assert "outdoors" not in (await aid(play, "burst area:5 models:3")).text


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("going ground:mud wide_tracks:true dice:1", {"success": True}),
        ("burst area:3 models:12 dice:1", {"hits": 0}),
        ("burst area:3 models:12 dice:5", {"hits": 0}),
        ("burst area:3 models:12 dice:6", {"hits": 1}),
        ("burst area:5 models:12 dice:0", {"hits": 10}),
        ("burst area:8 models:12 dice:1", {"hits": 4}),
        ("burst area:10 models:12 dice:1", {"hits": 6}),
        ("burst area:10 models:12 dice:8", {"hits": 12}),
        ('salvo templates:3 dice:"1 10 12 3"', {"scatter": [{"cm": 4, "clock": 12}, {"cm": 40, "clock": 3}]}),
        ("reload men:3", {"ready": False, "turns_left": 3}),
        ("reload men:3 turns:2", {"ready": False, "turns_left": 1}),
        ("reload men:2 turns:2", {"ready": False, "turns_left": None}),
        ("reload men:1 turns:3", {"ready": True}),
        ("fuel when:setup dice:6", {"fitted": False}),
        ("fuel when:setup dice:7", {"fitted": True}),
        ("fuel when:hit dice:4", {"catastrophe": False}),
        ("fuel when:hit dice:5", {"catastrophe": True}),
        ("molotov target:vehicle dice:10", {"row": 7}),
        ("molotov target:infantry", {"row": None}),
        ("above height:12 distance:12", {"ignores_armour": True}),
        ("above height:12 distance:13", {"ignores_armour": False}),
        ('panic rp:"1 2, 2+2"', {"rp": 7}),
        ("transport men:22", {"vehicles": 2}),
        ("transport men:24", {"vehicles": 2}),
        ("transport men:25", {"vehicles": 3}),
        ("transport men:22 capacity:10", {"vehicles": 3}),
        ("hand units:10", {"cards": 17, "fire": None}),
        ("hand units:10 manoeuvre:12", {"cards": 17, "fire": 5}),
        ("hand units:33 manoeuvre:20", {"cards": 40, "fire": 20}),
    ],
)
async def test_the_edges_of_each_rule(play, line, expected):
    assert expected.items() <= (await aid(play, line)).data.items()


@pytest.mark.parametrize(
    ("floors", "width", "length", "size", "below"),
    [
        (1, 10, 15, "medium", "small"),
        (2, 10, 12, "medium", "small"),
        (1, 20, 25, "large", "medium"),
        (2, 15, 20, "large", "medium"),
        (1, 30, 40, "enormous", "large"),
        (2, 20, 25, "enormous", "large"),
        (5, 20, 25, "enormous", "large"),
    ],
)
async def test_the_least_measurements_of_each_building(play, floors, width, length, size, below):
    cases = [
        (width, length, size),
        (length, width, size),
        (width - 1, length, below),
        (width, length - 1, below),
    ]
    for one, other, expected in cases:
        assert (await aid(play, f"building width:{one} length:{other} floors:{floors}")).data[
            "size"
        ] == expected


async def test_a_molotov_names_the_book_with_its_table(play):
    text = (await aid(play, "molotov target:vehicle night:true")).text
    assert all(fact in text for fact in ("Upgrade Vehicle", "5 cm", "20 cm"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("going", "Give the ground"),
        ("burst area:4 models:3", "3, 5, 8 or 10"),
        ("panic rp:lots", "a number for each unit"),
        ("hand units:10 manoeuvre:18", "0 to 17"),
        ("hand units:15 manoeuvre:1", "2 to 20"),
    ],
)
async def test_refusals_name_their_cause(play, line, cause):
    assert cause in await play.refused(f"/aid berlin {line}")
