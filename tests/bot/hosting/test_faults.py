"""Discord misbehaves, against one real process. Each test has a channel, and a player, of its own."""

import asyncio
import itertools

import pytest
import pytest_asyncio

from bot import health
from bot.config import Config
from tests.bot.hosting.host import actions, log_of, logged, said, until, writes_held_up
from tests.stand_in import payloads
from tests.stand_in.process import TOKEN, serving
from tests.stand_in.server import RESET, StandIn, error

pytestmark = pytest.mark.asyncio(loop_scope="module")
ADMINISTRATOR, MANAGE_CHANNELS, ATTACH_FILES = 1 << 3, 1 << 4, 1 << 15
USE_EXTERNAL_APPS, EPHEMERAL = 1 << 50, 64
PRIVACY_URL = "https://example.org/umpire_privacy"
LIMIT = 10
MISSED = "/campaign log entry:1"
_numbers = itertools.count(100)


class Table:
    def __init__(self, discord, database):
        self.discord, self.database, self.number = discord, database, next(_numbers)
        self.faults = discord.faults

    def command(self, path, options=None, **more):
        return payloads.command(path, options, **{"channel": self.number, "by": self.number} | more)

    async def ask(self, path, options=None, **more):
        return await self.discord.ask(self.command(path, options, **more))

    async def send(self, path):
        interaction = self.command(path)
        self.last = interaction["id"]
        return await self.discord.send(interaction)

    async def finished(self):
        await logged(self.database, f"interaction {self.last} in channel")

    @property
    def actions(self):
        return actions(self.database, self.number)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    database = tmp_path_factory.mktemp("faults") / "umpire.db"
    settings = {
        "UMPIRE_LOG_LEVEL": "debug",
        "UMPIRE_RATE_LIMIT": str(LIMIT),
        "UMPIRE_PRIVACY_URL": PRIVACY_URL,
    }
    async with StandIn() as discord, serving(discord, database, **settings):
        yield discord, database


@pytest.fixture
def table(running):
    running[0].faults.clear()
    return Table(*running)


@pytest.mark.parametrize("status", [429, 500])
async def test_a_passing_error_is_retried(table, status):
    table.faults["callback"].append(error(status, retry_after=0.01))
    answer = await table.ask("encounter draw", {"card": "QS"})
    assert "Queen of Spades" in answer.text
    assert table.actions == 1


@pytest.mark.parametrize("command", ["encounter draw", "weather roll", "turn end"])
async def test_a_connection_reset_is_retried(table, command):
    table.faults["callback"] += [RESET, RESET]
    answer = await table.send(command)
    await table.finished()
    assert answer.button("Undo")
    assert answer.files or command != "turn end"
    assert table.actions == 1


async def test_a_connection_reset_is_retried_around_a_deferral(table):
    table.faults["callback"].append(RESET)
    table.faults["webhook"].append(RESET)
    with writes_held_up(table.database):
        answer = await table.send("weather roll")
        await until(answer.acknowledged.is_set)
    await table.finished()
    assert answer.button("Undo")
    assert table.actions == 1


@pytest.mark.parametrize("fault", [lambda: error(500), lambda: RESET], ids=["500", "reset"])
async def test_an_answer_that_landed_before_its_retry_is_not_repeated(table, fault):
    table.faults["landed"].append(fault())
    answer = await table.send("weather roll")
    await table.finished()
    assert answer.said.is_set()
    assert MISSED not in (await table.ask("campaign status")).text
    assert table.actions == 1


@pytest.mark.parametrize(
    "faults",
    [[(404, 10062)], [(500, 0), (404, 10062)], [(429, 0)] * 5, [(403, 50083)] * 3],
    ids=["expired", "retried past the deadline", "rate limited throughout", "locked thread"],
)
async def test_an_undelivered_answer_can_be_read_afterwards(table, faults):
    table.faults["callback"] += [error(*fault, retry_after=0.01) for fault in faults]
    lost = await table.send("weather roll")
    await table.finished()
    assert not lost.said.is_set()
    assert MISSED not in (await table.ask("campaign status", channel=1)).text
    assert MISSED in (await table.ask("encounter draw", {"section": "Z9"})).text
    told = await table.send("campaign status")
    await table.finished()
    assert MISSED in told.text, "a private reply does not tell the channel"
    entry = await table.ask("campaign log", {"entry": 1})
    assert MISSED not in entry.text
    assert "Entry 1" in entry.text
    assert table.actions == 1


async def test_where_the_bot_may_not_post_the_player_is_answered_privately(table):
    table.faults["callback"] += [error(403, 50013), error(403, 50013)]
    answer = await table.send("weather roll")
    await table.finished()
    assert answer.private
    assert "only you" in answer.text
    assert MISSED in (await table.ask("campaign status")).text
    assert table.actions == 1


@pytest.mark.parametrize(
    ("denied", "limit"), [(ATTACH_FILES, 2**20), (0, 100)], ids=["no files", "over the upload limit"]
)
async def test_a_map_that_cannot_be_attached_comes_as_text(table, denied, limit):
    granted = payloads.ALL_PERMISSIONS & ~denied & ~ADMINISTRATOR
    if denied:
        table.faults["callback"].append(error(403, 50013))
    answer = await table.ask("turn end", app_permissions=granted, attachment_size_limit=limit)
    assert not answer.files
    assert "```" in answer.text
    assert answer.button("End turn")


async def test_the_full_reply_is_tried_whatever_the_permissions(table):
    answer = await table.ask("turn end", app_permissions=0)
    assert answer.files == ["map.png"]


@pytest.mark.parametrize(
    ("installs", "permissions", "forced"),
    [("1", 0, True), ("1", USE_EXTERNAL_APPS, False), ("01", 0, False)],
    ids=["external apps denied", "external apps allowed", "also in the server"],
)
async def test_a_reply_forced_private_says_so(table, installs, permissions, forced):
    owners = {"0": str(payloads.GUILD), "1": str(table.number)}
    roll = table.command("weather roll", authorizing_integration_owners={k: owners[k] for k in installs})
    roll["member"]["permissions"] = str(permissions)
    text = (await table.discord.ask(roll)).text
    assert ("Use External Apps" in text, MISSED in text) == (forced, forced)


async def test_orders_leave_a_report_that_was_forced_private(table):
    own_app = {"by": table.number, "authorizing_integration_owners": {"1": str(table.number)}}

    async def press(answer, label):
        button = payloads.press(answer.button(label), channel=table.number, flags=EPHEMERAL, **own_app)
        return await table.discord.ask(button)

    sheet = await press(await table.ask("campaign start", {"mode": "online"}, **own_app), "Orders")
    assert "What next" in sheet.text
    assert not sheet.edited
    advice = next(c["label"] for c in sheet.controls if "advice" in c["custom_id"])
    assert (await press(sheet, advice)).edited


async def test_the_privacy_notice_links_to_the_hosts(table):
    notice = await table.ask("privacy show")
    assert [link["url"] for link in notice.controls] == [PRIVACY_URL]


@pytest.mark.parametrize("fault", [(403, 50013), (413, 40005)])
async def test_a_refused_reply_is_sent_again_as_text(table, fault):
    table.faults["callback"].append(error(*fault))
    answer = await table.ask("turn end")
    assert "```" in answer.text
    assert not any((answer.files, answer.private))
    assert answer.message["allowed_mentions"] == {"parse": []}
    assert table.actions == 1


@pytest.mark.parametrize("route", ["callback", "landed"])
async def test_slow_work_outlives_a_failed_deferral(table, route):
    table.faults[route].append(error(400))
    with writes_held_up(table.database):
        answer = await table.send("weather roll")
        await logged(table.database, f"could not acknowledge {table.last}")
    await said(answer)
    assert answer.deferred == (route == "landed")
    assert answer.message["allowed_mentions"] == {"parse": []}
    assert answer.button("Undo")
    assert table.actions == 1


async def test_a_dropped_gateway_is_resumed(table):
    await table.ask("weather roll")
    resumes = table.discord.resumes
    await table.discord.socket.close(code=4000)
    await until(lambda: table.discord.resumes > resumes)
    await table.ask("weather roll")
    assert (table.actions, len(table.discord.identifies)) == (2, 1)
    await until(lambda: health.problem(Config(umpire_db=table.database)) is None)


@pytest.mark.parametrize("path", ["salute", "weather forecast", "building shell"])
async def test_a_command_that_is_gone_or_changed_is_answered(table, path):
    answer = await table.ask(path)
    assert answer.private
    assert "changed or is gone" in answer.text


async def test_an_unknown_button_or_completion_is_answered(table):
    assert (await table.discord.ask(payloads.press("old-style"))).private
    assert (await table.discord.ask(table.command("salute") | {"type": 4})).message == {"choices": []}


@pytest.mark.parametrize("label", ["End turn", "Undo"])
async def test_twenty_players_on_one_button_act_once(table, label):
    button = (await table.ask("turn end")).button(label)
    presses = [payloads.press(button, channel=table.number, by=next(_numbers)) for _ in range(20)]
    for press in presses:
        press["member"]["permissions"] = str(MANAGE_CHANNELS)
    answers = await asyncio.gather(*map(table.discord.ask, presses))
    assert sum(not answer.private for answer in answers) == 1
    assert table.actions == 2


async def test_a_flood_is_refused_privately_and_harms_nobody_else(table):
    flood = [table.ask("weather roll") for _ in range(100)]
    others = [table.ask("campaign status", by=next(_numbers), channel=where) for where in (table.number, 2)]
    answers = await asyncio.gather(*flood, *others)
    refused = [answer for answer in answers[:100] if answer.private]
    assert refused
    assert all(f"{LIMIT} commands a minute" in answer.text for answer in refused)
    assert LIMIT <= table.actions == 100 - len(refused)
    assert not any(answer.private for answer in answers[100:])


async def test_the_fullest_log_holds_no_secret(table):
    await table.ask("campaign start", {"seed": "swordfish"})
    table.faults["callback"].append(error(404, 10062))
    await table.send("encounter draw")
    await table.finished()
    log = log_of(table.database)
    assert f"could not answer {table.last}" in log
    for secret in (TOKEN, "token-", "swordfish", "\x1b"):
        assert secret not in log
