import pytest


async def aid(play, line):
    return await play(f"/aid fistful {line}")


@pytest.mark.parametrize(
    ("options", "dice", "needed"),
    [
        ("quality:fair", 2, 4),
        ("quality:good", 2, 3),
        ("quality:excellent", 3, 3),
        ("quality:fair range:short", 2, 3),
        ("quality:fair range:long", 2, 5),
        ("quality:fair suppressed:true", 2, 5),
        ("quality:fair overwatch:true", 2, 5),
        ("quality:fair suppressed:true overwatch:true", 2, 5),
        ("quality:fair range:long suppressed:true anti_infantry:-1", 2, 6),
        ("quality:good range:short anti_infantry:1", 2, 2),
    ],
)
async def test_the_score_to_hit(play, options, dice, needed):
    said = await aid(play, f'fire rof:2 {options} dice:"{needed - 1} {needed} 1"')
    assert (len(said.roll("fire")["faces"]), said.data["needed"], said.data["hits"]) == (dice, needed, 1)


async def test_cover_saves_on_five_and_extra_hits_worsen_the_check(play):
    said = await aid(play, 'fire quality:fair rof:3 cover:true dice:"6 6 6 4 5 1"')
    assert (said.data["hits"], said.data["effect"]) == (2, "check")
    assert "Quality Check at −1" in said.text


async def test_each_hit_on_armour_rolls_its_effect_and_the_worst_counts(play):
    for effects, expected in [("3 3", "none"), ("4 5", "check"), ("6 4", "destroyed")]:
        said = await aid(play, f'fire quality:fair rof:2 penetration:6 armour:5 dice:"4 4 {effects}"')
        assert said.data["effect"] == expected
        assert "Check at" not in said.text


async def test_the_odds_of_fire(play):
    said = await aid(play, "fire quality:fair rof:2 penetration:6 armour:5 cover:true target:good")
    # A die lands one time in three, then destroys on one face and forces a check on two.
    destroyed, check = 1 - (17 / 18) ** 2, (17 / 18) ** 2 - (5 / 6) ** 2
    expected = {"hit": 5 / 9, "destroyed": destroyed, "check": check, "removed": destroyed + check / 2}
    assert said.data["odds"] == pytest.approx(expected)
    assert "a hit 56%, destroyed 11%, a check 20%, removed in all 21%" in said.text
    infantry = await aid(play, "fire quality:fair rof:2 target:good")
    assert infantry.data["odds"]["removed"] == pytest.approx(1 / 2 * 1 / 2 + 1 / 4 * 2 / 3)


async def test_the_odds_of_penetration(play):
    said = await aid(play, "penetration penetration:7 armour:5")
    assert said.data["odds"] == pytest.approx({"destroyed": 11 / 36, "check": 16 / 36})
    assert "destroyed 31%, a check 44%" in said.text


@pytest.mark.parametrize(
    ("options", "faces", "effect"),
    [
        ("penetration:5", [3], "none"),
        ("penetration:5", [4], "check"),
        ("penetration:5", [6], "destroyed"),
        ("penetration:7", [5, 5], "check"),
        ("penetration:6 range:short", [1, 1, 6], "destroyed"),
        ("penetration:6 range:long", [4], "none"),
        ("penetration:6 range:long", [6], "check"),
        ("penetration:1", [5], "none"),
        ("penetration:1", [6], "check"),
    ],
)
async def test_penetration(play, options, faces, effect):
    said = await aid(play, f'penetration armour:5 {options} dice:"{" ".join(map(str, faces))}"')
    assert (said.roll("penetration")["faces"], said.data["effect"]) == (faces, effect)


async def test_artillery_by_each_face(play):
    said = await aid(play, 'artillery exposed:4 protected:4 dice:"4 3 4 5 6 3 4 5 6"')
    assert said.data["exposed"] == ["none", "check", "check", "destroyed"]
    assert said.data["protected"] == ["none", "suppressed", "suppressed", "check"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("artillery exposed:1 dice:3", {"answered": False, "exposed": []}),
        ("artillery exposed:1 quality:excellent dice:3", {"answered": True}),
        ("artillery exposed:1 quality:excellent dice:2", {"answered": False}),
        ("artillery kind:smoke dice:3", {"answered": False}),
        ("artillery kind:smoke exposed:1 dice:4", {"answered": True, "exposed": []}),
        ("artillery kind:mortar exposed:1 dice:6", {"exposed": ["destroyed"]}),
        ("artillery kind:template protected:1 dice:1", {"protected": ["none"]}),
        ("formation quality:good stands:9 lost:6 dice:1", {"due": False, "success": True}),
        ("formation quality:good stands:9 lost:7 dice:3", {"due": True, "success": False}),
        ("formation quality:good stands:9 lost:7 dice:4", {"due": True, "success": True}),
        ("passengers vehicle:truck quality:excellent dice:6", {"success": False}),
        ("cover quality:good dice:1", {"success": True}),
        ("balka road:true dice:1", {"success": True}),
        ("move movement:9 stand:mechanised", {"full": 9, "firing": 4.5}),
        ("move movement:9 stand:mechanised terrain:road", {"full": 18, "firing": 9}),
        ("move movement:9 stand:mechanised terrain:difficult suppressed:true", {"full": 3.5, "firing": 1.75}),
        ("move movement:4 stand:other terrain:difficult", {"full": 2}),
        ("move movement:4 stand:other terrain:road", {"full": 4}),
        ("move movement:4 stand:infantry terrain:difficult", {"full": 4}),
        ("move movement:4 stand:infantry embarking:true", {"full": 2, "firing": 0}),
        ("move movement:4 stand:infantry embarking:true suppressed:true", {"full": 0, "firing": None}),
        ("cohesion quality:fair", {"inches": 2, "within": None}),
        ("cohesion quality:good gap:4", {"inches": 4, "within": True}),
        ("cohesion quality:excellent gap:7", {"inches": 6, "within": False}),
        ('kilometres so_far:60 dice:"4 5"', {"won": 19, "total": 79, "victory": False}),
        ('kilometres so_far:60 dice:"5 5"', {"total": 80, "victory": True}),
        ("kilometres km:5", {"won": 5}),
        ("kilometres km:5 die_count:1 dice:3", {"won": 8}),
    ],
)
async def test_the_edges_of_each_rule(play, line, expected):
    assert expected.items() <= (await aid(play, line)).data.items()


@pytest.mark.parametrize(
    ("line", "least"),
    [
        ("quality quality:fair", 5),
        ("quality quality:good", 4),
        ("quality quality:excellent", 3),
        ("quality quality:good modifier:-1", 5),
        ("quality quality:fair modifier:-5", 6),
        ("quality quality:excellent modifier:5", 2),
        ("passengers vehicle:halftrack quality:good", 4),
        ("passengers vehicle:tank quality:fair", 5),
        ("cover", 5),
        ("balka", 4),
    ],
)
async def test_the_least_face_that_succeeds(play, line, least):
    assert (await aid(play, f"{line} dice:{least}")).data["success"]
    assert not (await aid(play, f"{line} dice:{least - 1}")).data["success"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fire quality:fair rof:1 armour:4", "both penetration and armour"),
        ("fire quality:fair rof:1 penetration:6 armour:4 anti_infantry:-1", "does not apply"),
        ("artillery", "how many stands"),
        ("artillery kind:mortar exposed:2", "one stand"),
        ("formation quality:good stands:3 lost:3", "no stand"),
        ("move movement:3 stand:infantry suppressed:true embarking:true", 'costs 2"'),
        ("balka dice:7", "not a face"),
    ],
)
async def test_refusals_name_their_cause(play, line, cause):
    await play("/campaign start")
    assert cause in await play.refused(f"/aid fistful {line}")


async def test_the_largest_volley_fits_a_message(play):
    options = "quality:excellent rof:10 range:short penetration:20 armour:0"
    said = await aid(play, f'fire {options} dice:"{"6 " * 11}"')
    assert (said.data["hits"], said.data["effect"]) == (11, "destroyed")
