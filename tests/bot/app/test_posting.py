"""What the bot says unprompted, through discord.py to the stand-in."""

import re
from itertools import count

import discord
import pytest

from bot.app.context import Caller
from bot.app.parsing import parse_line
from bot.app.service import Request
from bot.discord_app import courier
from bot.discord_app.answering import caller_of
from bot.discord_app.client import PERMISSIONS, UmpireBot
from bot.storage import retention
from tests.bot.discord_app.test_answering import THREAD
from tests.bot.hosting.host import until
from tests.stand_in import payloads
from tests.stand_in.server import ENTRY_POINT, StandIn, error

ANNA, BORIS, CLARA = 1, 2, 3
NAMES = {ANNA: "Anna", BORIS: "Boris", CLARA: "Clara"}
HOUR, DAY = 3600, 86400
ORDER = "/order unit:all action:overwatch"


class Channel:
    def __init__(self, bot, stand_in, time, number=1):
        self.bot, self.stand_in, self.time, self.number = bot, stand_in, time, number
        self.posts, self.faults = stand_in.posts[number], stand_in.faults[number]

    async def __call__(self, line, by=ANNA):
        caller = Caller(
            f"discord:{self.number}", f"discord:{by}", NAMES[by], False, str(payloads.GUILD), True
        )
        reply = await self.bot.service.handle(Request(caller, *parse_line(line)))
        assert reply.ok, reply.text
        return reply

    async def open(self, pace="1h", joining=(BORIS, CLARA)):
        await self(f"/campaign start mode:online seed:clock pace:{pace}")
        for player in joining:
            await self("/campaign join", player)
        return await self.after(1)

    async def after(self, seconds):
        """The new posts."""
        before = len(self.posts)
        self.time.now += seconds
        await self.bot.scheduler.run_due()
        return self.posts[before:]

    async def turn(self):
        return (await self("/campaign status")).data["turn"]


def pinged(post):
    named = {int(user) for user in re.findall(r"<@(\d+)>", post.text)}
    mentions = post.message["allowed_mentions"]
    assert (set(map(int, mentions.get("users", []))), mentions["parse"]) == (named, [])
    return named


@pytest.fixture
async def table(service, time, monkeypatch):
    async with StandIn() as stand_in, UmpireBot(service, shard_count=1) as bot:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{stand_in.port}/api")
        await bot.http.static_login("stand-in-token")
        yield Channel(bot, stand_in, time)


async def test_orders_edit_one_message_and_a_run_of_them_is_one_edit(table):
    [plan] = await table.open("off")
    assert not pinged(plan)
    assert "Waiting for Anna, Boris and Clara" in plan.text
    for player in (ANNA, BORIS):
        await table(ORDER, player)
        await table("/turn ready", player)
    assert await table.after(5) == []
    assert plan.edits == 1
    assert "Waiting for Clara" in plan.text
    await table("/turn ready", CLARA)
    [next_plan] = await table.after(5)
    assert "turn 2" in next_plan.text


async def test_an_old_message_is_edited_seldom_and_never_left_stale(table):
    [plan] = await table.open("off")
    await table.after(2 * HOUR)
    for player in (ANNA, BORIS):
        await table("/turn ready", player)
        await table.after(5)
    assert plan.edits == 1
    await table.after(30)
    assert "Waiting for Clara" in plan.text


async def test_a_solo_game_has_no_live_message(table):
    assert await table.open("off", joining=()) == []
    await table(ORDER)
    assert await table.after(DAY) == []


async def test_only_the_awaited_who_want_it_are_pinged_at_the_opening_and_once_more(table):
    await table("/turn pings on:false", CLARA)
    await table.open()
    await table("/turn end")
    [plan] = await table.after(1)
    assert pinged(plan) == {ANNA, BORIS}
    await table("/turn ready")
    assert await table.after(40 * 60) == []
    [reminder] = await table.after(5 * 60)
    assert pinged(reminder) == {BORIS}
    assert await table.after(10 * 60) == []


async def test_a_days_outage_resolves_one_turn_and_pings_once(table):
    await table.open()
    await table(ORDER)
    report, plan = await table.after(DAY)
    assert (report.files, pinged(report)) == (["map.png"], set())
    assert pinged(plan) == {ANNA, BORIS, CLARA}
    assert f"<t:{table.time.now + HOUR}" in plan.text
    assert await table.after(60) == []
    assert await table.turn() == 2


async def test_a_silent_game_says_once_that_it_is_paused_and_calls_the_rest_when_it_resumes(table):
    await table.open()
    [paused] = await table.after(HOUR)
    assert "Paused" in paused.text
    assert await table.after(DAY) == []
    await table("/turn ready", BORIS)
    [call] = await table.after(1)
    assert pinged(call) == {ANNA, CLARA}
    await table.after(HOUR)
    assert await table.turn() == 2


@pytest.mark.parametrize("fault", [(404, 10003), (403, 50001), (403, 50013), (400, 50083)])
async def test_a_closed_channel_stops_no_other_and_is_told_with_its_next_answer(table, fault):
    other = Channel(table.bot, table.stand_in, table.time, 2)
    for channel in (table, other):
        await channel.open()
        await channel(ORDER)
    table.faults += [error(*fault) for _ in range(5)]
    assert len(await other.after(HOUR)) == 2
    left = len(table.faults)
    await table.after(HOUR / 2)
    assert len(table.faults) == left
    assert "Resolved at the deadline" in (await table("/campaign status")).text
    assert await table.turn() == 2


@pytest.mark.parametrize("fault", [(404, 10008), (400, 50083)])
async def test_a_live_message_that_cannot_be_edited_is_posted_anew(table, fault):
    await table.open()
    table.faults.append(error(*fault))
    await table("/turn ready")
    [plan] = await table.after(5)
    assert not pinged(plan)
    assert "Waiting for Boris and Clara" in plan.text


@pytest.mark.parametrize("refused_once", [False, True])
async def test_an_edit_of_the_plan_keeps_its_mentions(table, refused_once):
    await table("/turn pings on:false", CLARA)
    await table.open()
    await table("/turn end")
    [plan] = await table.after(1)
    assert pinged(plan) == {ANNA, BORIS}
    table.faults += [error(403, 50013)] * refused_once
    await table("/turn ready")
    await table.after(5)
    assert plan.edits == 1
    assert pinged(plan) == {ANNA, BORIS}
    assert "Waiting for Boris and Clara" in plan.text


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [((403, 50001), "mention me"), ((403, 50013), "Send Messages"), ((403, 160005), "unlock")],
)
@pytest.mark.parametrize("pace", ["1h", "off"])
async def test_the_answer_after_a_refused_post_says_how_to_mend_it(table, fault, remedy, pace):
    table.faults += [error(*fault) for _ in range(2)]
    assert await table.open(pace) == []
    told = (await table("/campaign status")).text
    assert "refused" in told
    assert remedy in told
    table.faults.clear()
    assert "refused" not in (await table(ORDER)).text
    [plan] = await table.after(5)
    assert "The plan" in plan.text


async def test_a_global_rate_limit_that_outlasts_our_patience_ends(table, monkeypatch):
    table.faults.append(error(429, retry_after=0.2, **{"global": True}))
    with monkeypatch.context() as patch:
        patch.setattr(courier, "PATIENCE_SECONDS", 0.1)
        await table.open()
    await until(lambda: table.posts)
    assert len(await Channel(table.bot, table.stand_in, table.time, 2).open()) == 1
    await table.after(30)
    assert len(table.posts) == 1


async def test_an_apps_entry_point_command_is_kept(table):
    launch = {"id": "5", "type": ENTRY_POINT, "name": "launch", "handler": 2}
    table.stand_in.commands = [launch, {"id": "6", "type": 1, "name": "obsolete"}]
    await table.bot.login("stand-in-token")
    names = {command["name"] for command in table.stand_in.commands}
    assert names & {"launch", "play", "obsolete"} == {"launch", "play"}


@pytest.mark.parametrize("added", [False, True])
async def test_a_game_in_a_private_thread_asks_for_the_bot_to_be_added(table, added):
    await table.bot.login("stand-in-token")
    data, state = payloads.command("map", app_permissions=PERMISSIONS.value), table.bot._connection
    data["channel"] |= THREAD | {"type": 12, "guild_id": data["guild_id"]}
    state._add_guild_from_data({"id": data["guild_id"], "threads": [data["channel"]] * added})
    caller = caller_of(discord.Interaction(data=data, state=state))
    started = await table.bot.service.handle(
        Request(caller, *parse_line("/campaign start mode:online pace:1h"))
    )
    assert ("Mention me" in started.text) != added
    assert len(await table.after(HOUR)) == added


@pytest.mark.parametrize(("attaches", "files"), [(True, ["map.png"]), (False, [])])
async def test_a_map_reaches_a_thread_of_a_channel_where_the_bot_may_not_write(table, attaches, files):
    await table.bot.login("stand-in-token")
    granted = discord.Permissions(view_channel=True, send_messages_in_threads=True, attach_files=attaches)
    data, state = payloads.command("map", app_permissions=granted.value), table.bot._connection
    guild, thread = data["guild_id"], data["channel"]
    thread |= THREAD | {"guild_id": guild}
    state._add_guild_from_data(
        {
            "id": guild,
            "roles": [{"id": guild, "name": "@everyone", "permissions": str(granted.value)}],
            "members": [{"user": table.bot.user._to_minimal_user_json(), "roles": [], "flags": 0}],
            "channels": [{"id": thread["parent_id"], "type": 0, "name": "news", "position": 0}],
            "threads": [thread],
        }
    )
    caller = caller_of(discord.Interaction(data=data, state=state))
    for line in ("/campaign start mode:online pace:1h", ORDER):
        await table.bot.service.handle(Request(caller, *parse_line(line)))
    report, _ = await table.after(HOUR)
    assert report.files == files


async def unsent_report(table):
    await table.open()
    await table(ORDER)
    table.faults.append(error(503))
    assert await table.after(HOUR) == []


async def test_a_passing_fault_delays_the_report(table):
    await unsent_report(table)
    report, _ = await table.after(30)
    assert "Resolved at the deadline" in report.text
    assert await table.turn() == 2


async def test_the_report_of_a_turn_that_was_undone_is_not_sent(table):
    await unsent_report(table)
    await table("/campaign undo")
    assert not any("Resolved at the deadline" in post.text for post in await table.after(30))


async def test_an_erasure_reaches_unsent_messages_and_the_choice_of_pings(table):
    await unsent_report(table)
    await table("/turn pings on:false", BORIS)
    await table("/privacy erase confirm:true", BORIS)
    dump = await table.bot.service.db.read(lambda db: "\n".join(db.iterdump()))
    assert "Boris" not in dump
    assert f"discord:{BORIS}'" not in dump
    pointer, plan = await table.after(30)
    assert "/campaign log entry:" in pointer.text
    assert pinged(plan) == {ANNA, CLARA}


async def test_the_clean_up_takes_a_channels_clock_and_messages(table):
    await unsent_report(table)
    db = table.bot.service.db
    await db.write(lambda connection: retention.forget(connection, "discord:1"))
    for name in ("clocks", "outbox", "live_messages"):
        assert not await db.execute_fetchall(f"SELECT * FROM {name}")


async def test_a_process_leaves_another_shards_games_alone(table):
    await table.open()
    await table(ORDER)
    table.bot.shard_count, table.bot.shard_ids = 2, [1]
    assert await table.after(HOUR) == []
    table.bot.shard_ids = [0]
    assert len(await table.after(1)) == 2


async def test_a_command_on_discord_starts_a_clock_that_posts(club, time):
    started = await club.run("campaign start", mode="online", pace="5m")
    assert "cannot post" not in started.text
    await club.run("order", unit="all", action="overwatch")
    time.now += 300
    await club.env.bot.scheduler.run_due()
    assert (await club.state()).campaign.turn == 2
    assert f"<@{club.anna.id}>" in club.last_text


@pytest.mark.parametrize(
    ("where", "posts"),
    [
        ({}, True),
        ({"authorizing_integration_owners": {"1": str(ANNA)}}, False),
        ({"app_permissions": discord.Permissions(view_channel=True).value}, False),
    ],
)
async def test_a_game_says_at_its_start_if_the_bot_cannot_post(table, where, posts):
    await table.bot.login("stand-in-token")
    interaction = discord.Interaction(data=payloads.command("map", **where), state=table.bot._connection)
    request = Request(caller_of(interaction), *parse_line("/campaign start mode:online pace:1h"))
    assert ("on the next command" not in (await table.bot.service.handle(request)).text) == posts
    assert len(await table.after(HOUR)) == (1 if posts else 0)


@pytest.mark.parametrize("commits", [1, 2])
async def test_a_stop_between_any_two_commits_pings_nobody_twice(table, monkeypatch, commits):
    await table.open()
    await table("/turn end")
    db, write, before = table.bot.service.db, table.bot.service.db.write, len(table.posts)
    attempts = count(1)

    async def stopping(*writes):
        if next(attempts) == commits:
            raise OSError("stopped")
        await write(*writes)

    monkeypatch.setattr(db, "write", stopping)
    await table.after(1)
    await table.after(60)
    assert [pinged(post) for post in table.posts[before:]] == [{ANNA, BORIS, CLARA}]
