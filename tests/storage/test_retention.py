from dataclasses import replace

from bot.storage import retention
from tests.tables.shelving import add, row

KEEP = retention.KEEP_DAYS * 86400


async def test_a_server_is_forgotten_only_after_its_time(play, service):
    for guild in ("gone", "back", "stays", None):
        player = play.elsewhere(guild)
        player.session.caller = replace(player.session.caller, guild=guild)
        await player("/weather roll")
        await add(player, "Loot", "1d2", row((1, 2), "Bread"))
        await player("/campaign delete")

    def channels(db):
        tables = ("campaigns", "snapshots", "journal", "pending", "own_tables")
        return [{channel for (channel,) in db.execute(f"SELECT channel FROM {table}")} for table in tables]

    def story(db):
        retention.joined(db, ["gone", "back", "stays"])
        retention.left(db, "gone", 0)
        retention.left(db, "back", 0)
        retention.left(db, "gone", KEEP)
        retention.joined(db, ["back"])
        assert retention.member_of(db) == {"back", "stays"}
        assert [retention.purge(db, now) for now in (KEEP, KEEP + 1, KEEP + 2)] == [0, 1, 0]
        assert channels(db) == [{"terminal:back", "terminal:stays", "terminal:None"}] * 5

    await service.db.write(story)
