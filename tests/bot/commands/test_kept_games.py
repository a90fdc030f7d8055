"""Only its host or a manager destroys a finished game."""

import time

import pytest

from bot.storage import retention

END, DELETE = "/campaign end confirm:true", "/campaign delete confirm:true"


@pytest.fixture
async def boris(play):
    """He played in Anna's game, which is over."""
    await play("/campaign start mode:online seed:annas")
    boris = play.friend("Boris")
    await boris("/campaign join")
    await play("/campaign note text:Remember")
    await play(END)
    return boris


async def seed(player, option):
    return (await player(f"/campaign report {option}")).data["seed"]


async def test_a_player_who_starts_and_deletes_leaves_it(play, boris):
    await boris("/campaign start")
    assert "finished game" not in (await boris("/campaign delete")).text
    await boris.press("Delete")
    assert await seed(play, "previous:true") == "annas"


@pytest.mark.parametrize("start", ["/campaign start confirm:true", "/rematch", "/rematch alone:true"])
async def test_it_outlasts_any_number_of_a_players_games(play, boris, start):
    for _ in range(3):
        await boris(start)
        await boris(END)
    assert await seed(play, "previous:true") != "annas"
    assert await seed(play, "back:2") == "annas"
    assert "go back 2" in await play.refused("/campaign export back:3")
    await boris(DELETE)
    assert await seed(play, "previous:true") == "annas"
    assert "Remember" in (await play("/campaign export back:1")).reply.files[0].content.decode()


async def test_it_outlasts_imported_endings_and_its_button_still_works(play, boris):
    other = play.elsewhere("far away")
    await other("/campaign start seed:other")
    await other(END)
    file = (await other("/campaign export")).files[0]
    for _ in range(3):
        await boris(f"/campaign import file:{file}")
    assert (await play.press("Report")).data["seed"] == "annas"


@pytest.mark.parametrize(("name", "manages"), [("Anna", False), ("Olga", True)])
async def test_whoever_may_delete_it_is_warned(play, boris, name, manages):
    player = play.friend(name, manages)
    await player("/campaign start")
    assert "1 finished game" in (await player("/campaign delete")).text
    await player.press("Delete")
    assert "no previous game" in await play.refused("/campaign report previous:true")


async def test_erasure_and_clean_up_reach_it(play, boris, service):
    for line in ("/campaign start", END, "/campaign start"):
        await boris(line)
    await play("/privacy erase confirm:true")
    assert b"Anna" not in (await boris("/campaign export back:2")).reply.files[0].content

    async def games_after(change):
        await service.db.write(change)
        return len(await service.db.execute_fetchall("SELECT 1 FROM campaigns"))

    await service.db.write(
        lambda db: db.execute("UPDATE campaigns SET guild = 'club'"),
        lambda db: retention.left(db, "club", 0),
        lambda db: retention.used(db, "terminal:table", "club", None, time.time()),
    )
    assert await games_after(lambda db: retention.purge(db, time.time())) == 3
    assert await games_after(lambda db: retention.forget(db, "terminal:table")) == 0
