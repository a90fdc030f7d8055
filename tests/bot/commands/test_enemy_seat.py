"""A person in the enemy commander's seat, and the choice of a platoon."""

import pytest

from bot.present.board import board_json
from encounters.state.command import Planned

START = "/campaign start scenario:reichstag seed:spree commander:fortress"


@pytest.fixture(autouse=True)
def plays(monkeypatch):
    """What he can play is fixed here, so that these tests outlast a change of balance."""
    plays = [Planned(play="belt", section="B1"), Planned(play="belt", section="C3")]
    monkeypatch.setattr("encounters.battle.crew.options", lambda campaign, turns_ahead: plays)
    return plays


@pytest.fixture
async def boris(play):
    await play(START)
    boris = play.friend("Boris")
    await boris("/campaign join side:enemy")
    return boris


async def pick(enemy, place=-1):
    sheet = await enemy("/order")
    assert sheet.private
    return sheet.data["plays"][place], await enemy(sheet.reply.offers[place].button.line)


async def test_the_enemy_is_awaited_and_his_pick_is_secret_until_it_is_announced(play, boris):
    before = (await play("/campaign status")).data
    assert "Waiting for" not in (await boris("/order")).text
    picked, said = await pick(boris)
    assert said.private
    assert said.data["waiting"] == ["Anna"]
    after = (await play("/campaign status")).data
    assert after | {"actions": 0} == before | {"actions": 0}
    assert not after["ranked"]
    export = (await play("/campaign export")).reply.files[0].content
    assert b"play:" not in export
    assert f'"{picked["play"]}"'.encode() not in export.partition(b'"chosen"')[2][:40]
    await play("/turn ready")
    assert (await play("/campaign status")).data["plan"] == [picked]
    assert (await play("/turn ready")).data["waiting"] == ["Boris"]
    assert (await pick(boris))[1].data["turn"] == 3
    assert {unit.player for unit in (await play.campaign()).units} == {"terminal:Anna"}


async def test_with_no_play_to_make_he_is_not_awaited(play, boris, plays):
    plays.clear()
    assert "nobody waits for you" in (await boris("/order")).text
    assert (await play("/turn ready")).data["turn"] == 2


async def test_a_host_who_changes_sides_cannot_act_for_the_attackers(play):
    await play(START)
    seen = (await play.state()).secrets.hands
    await play("/campaign join side:enemy")
    assert (await play.state()).secrets.hands != seen
    assert (await pick(play))[1].data["turn"] == 1
    vera = play.friend("Vera")
    await vera("/order")
    await vera("/campaign settings platoon:storm")
    await vera("/order unit:all action:overwatch")
    for line in (
        "/order action:advice",
        "/campaign export",
        "/campaign undo",
        "/campaign settings platoon:armoured",
        "/scene choose choice:1",
    ):
        assert "You command the enemy" in await play.refused(line)
    assert "must leave" in await play.refused("/campaign settings commander:none")
    assert (await play("/turn end")).data["waiting"] == ["Vera"]
    assert "Only whoever commands" in await vera.refused("/turn ready play:block")


@pytest.mark.parametrize(
    "line", ["/campaign leave", "/privacy erase confirm:true", "/campaign join side:attackers"]
)
async def test_the_seat_is_given_up(play, boris, line):
    assert "Boris already" in await play.friend("Vera").refused("/campaign join side:enemy")
    await pick(boris)
    await boris(line)
    assert (await play.campaign()).seats.enemy is None
    assert (await play("/turn end")).data["turn"] == 2


async def test_an_import_frees_the_seat(play, boris, tmp_path):
    (tmp_path / "game.json").write_bytes((await play("/campaign export")).reply.files[0].content)
    other = play.elsewhere("shed")
    await other(f"/campaign import file:{tmp_path / 'game.json'}")
    assert (await other.campaign()).seats.enemy is None


async def test_he_wins_by_a_defeat_and_keeps_his_seat_in_a_rematch(play, boris):
    ending = await play("/campaign end confirm:true")
    assert "Boris commanded the enemy (Fortress troops), and wins" in ending.text
    await play("/campaign report")
    assert not (await boris("/rematch")).data["ranked"]
    assert (await play.campaign()).seats.enemy == "terminal:Boris"


async def test_a_stand_in_plays_after_two_missed_deadlines(play, service):
    now = service.now()
    service.now = lambda: now
    await play(f"{START} pace:1h")
    await play.friend("Boris")("/campaign join side:enemy")
    for _ in range(2):
        assert (await play("/turn ready")).data["waiting"] == ["Boris"]
        now += 3601
        assert "the commander chose his own play" in (await play("/campaign status")).text
    assert "stand-in played for Boris" in (await play("/turn ready")).text
    await play("/campaign report")
    await play.friend("Vera")("/campaign join side:enemy")
    assert list((await play.campaign()).seats.players.values()) == ["Anna", "Vera"]


@pytest.mark.parametrize("start", ["/challenge start", "/campaign start scenario:first", "/campaign start"])
async def test_some_games_have_no_such_seat_and_no_platoons(play, start):
    assert not [offer for offer in (await play(start)).reply.offers if "platoon" in offer.button.line]
    await play.friend("Boris").refused("/campaign join side:enemy")


async def test_the_lobby_arranges_the_battle(play):
    await play("/lobby open scenario:reichstag")
    for label in ("Commander: at random (host): Sewer raiders", "His grade: 1 (host): Grade 3"):
        await play.press(label)
    await play.press("Storm detachment")
    await play.press("Command the enemy")
    start = play.number_of("Start")
    assert "Nobody has joined the attack" in await play.refused(start)
    boris = play.friend("Boris")
    await boris("/lobby open scenario:reichstag")
    await boris.press("Join")
    await play("/lobby open scenario:reichstag")
    data = (await play.press("Start")).data
    assert [data[key] for key in ("commander", "grade", "platoon", "ranked")] == [
        "raiders",
        3,
        "storm",
        False,
    ]
    assert {unit["player"] for unit in data["units"]} == {"terminal:Boris"}


@pytest.mark.parametrize("seed", range(6))
async def test_changing_the_platoon_keeps_the_seats_and_shows_nothing_new(play, seed):
    briefing = await play(f"/campaign start scenario:reichstag seed:{seed}")
    await play.friend("Boris")("/campaign join")

    async def facts():
        state = await play.state()
        campaign = state.campaign
        groups = [(group.id, group.name, group.section) for group in campaign.groups]
        return (
            state.secrets.model_copy(update={"hands": {}}),
            [state.secrets.hands.get(unit.id) for unit in campaign.units],
            groups,
            campaign.posts_seen,
            campaign.scouted,
            [unit.player for unit in campaign.units],
        )

    before = await facts()
    assert len(briefing.reply.offers) >= 2
    for offer in briefing.reply.offers:
        await play(offer.button.line)
        campaign = await play.campaign()
        assert campaign.platoon.name == offer.button.label
        assert campaign.ranked
        assert await facts() == before


async def test_his_board_in_a_browser_is_an_onlookers_with_a_way_to_his_sheet(play, boris):
    await play("/order action:advice")
    his, onlookers = board_json(await boris.view()), board_json(await play.friend("Vera").view())
    assert [button["line"] for button in his["controls"]] == ["/order"]
    assert {key for key in his if his[key] != onlookers[key]} == {"controls", "opposes", "players"}
