import pytest

from encounters.core.dice import seed_hash


async def test_a_command_in_an_empty_channel_starts_a_campaign_and_says_so_once(play):
    assert "Started a new campaign" in (await play("/encounter draw")).text
    assert "Started a new campaign" not in (await play("/encounter draw")).text


async def test_a_start_takes_its_settings_shows_only_the_seeds_hash_and_rolls_no_weather(play):
    said = await play("/campaign start seed:zhukov columns:4 rows:5")
    assert {key: said.data[key] for key in ("turn", "table", "actions", "over")} == {
        "turn": 1,
        "table": 1,
        "actions": 1,
        "over": False,
    }
    assert seed_hash("zhukov")[:16] in said.text
    assert "zhukov" not in f"{said.text} {said.data} {(await play('/campaign log')).text}"
    campaign = (await play.state()).campaign
    assert (*campaign.board.grid, campaign.weather) == (4, 5, None)
    assert (await play("/campaign status")).data == said.data


async def test_one_seed_gives_two_channels_the_same_city(play):
    games = []
    for player in (play, play.elsewhere("other")):
        await player("/campaign start seed:twins")
        games.append([(await player(line)).data for line in ["/encounter draw"] * 4 + ["/weather roll"]])
    assert games[0] == games[1]


async def test_unnamed_seeds_differ(play):
    first, second = await play("/campaign start"), await play.elsewhere("other")("/campaign start")
    assert first.data["seed_hash"] != second.data["seed_hash"]


async def test_only_a_change_of_settings_is_an_action(play):
    await play("/campaign start")
    assert (await play("/campaign settings snipers:hidden")).data["readiness"] == "printed"
    assert (await play("/campaign settings readiness:varied")).data["readiness"] == "varied"
    assert (await play("/campaign status")).data["actions"] == 2
    await play("/campaign undo")
    assert (await play("/campaign settings")).data["readiness"] == "printed"


async def test_the_table_keeps_its_shape_once_play_has_begun(play):
    await play("/campaign settings columns:5")
    await play("/encounter draw section:E2")
    assert "cannot change" in await play.refused("/campaign settings columns:3")


@pytest.mark.parametrize(
    ("line", "done"),
    [
        ("/campaign start", lambda campaign: campaign.seats.host == "terminal:Vera"),
        ("/campaign start confirm:true", lambda campaign: campaign.seats.host == "terminal:Vera"),
        ("/campaign settings readiness:varied", lambda campaign: campaign.settings.readiness == "varied"),
        ("/campaign delete", lambda campaign: campaign is None),
        ("/campaign delete confirm:true", lambda campaign: campaign is None),
        ("/campaign undo", lambda campaign: not any(deck.seen for deck in campaign.decks.values())),
    ],
)
async def test_deeds_for_the_host_or_a_manager(play, line, done):
    await play("/encounter draw section:B2 card:9H")
    assert "Only the host" in await play.friend("Boris").refused(line)
    assert not done(await play.campaign())
    vera = play.friend("Vera", manages=True)
    await vera(line)
    if line in ("/campaign start", "/campaign delete"):
        await vera("1")
    assert done(await play.campaign())


async def test_anyone_may_play_and_read_the_settings(play):
    await play("/campaign start")
    boris = play.friend("Boris")
    await boris("/campaign settings")
    await boris("/encounter draw")
    assert (await boris("/campaign status")).data["actions"] == 2


async def test_a_look_does_not_keep_others_from_starting(play):
    await play("/encounter deck")
    await play.friend("Boris")("/campaign start")
    assert (await play.state()).campaign.seats.host == "terminal:Boris"


async def test_settings_that_were_left_to_the_scenario_are_said_in_words(play):
    await play("/campaign start scenario:reichstag mode:online")
    said = await play("/campaign settings")
    assert "commander: as the scenario has it" in said.text
    assert "None" not in said.text


async def test_a_game_with_a_chosen_platoon_can_move_to_a_table(play):
    await play("/campaign start scenario:reichstag platoon:storm")
    said = await play("/campaign settings mode:tabletop")
    assert (said.data["mode"], said.data["platoon"]) == ("tabletop", None)
    assert "None" not in said.text
    assert "no platoon" in await play.refused("/campaign settings platoon:storm")
