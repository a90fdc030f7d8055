import discord
import pytest

from bot.app.service import Press
from bot.commands.campaign import Status
from bot.discord_app.controls import read_press
from bot.discord_app.messages import OVERFLOW, build_message
from bot.present import unprompted
from bot.present.markup import bold
from bot.present.reply import WARNING, Attachment, Button, Moment, Offer, Panel, Reply
from tests.bot.discord_app.club import Post
from tests.components import CONTAINER, GALLERY, SECTION, controls_of, rendered, text_of, walk
from tests.limits import assert_fits_discord


@pytest.mark.parametrize(
    "panels",
    [
        [Panel("Long", "word " * 2000)],
        [Panel("Escaped", "*" * 4000)],
        [Panel("Astral", "🎲" * 3000)],
        [Panel("Three bytes each", "戦" * 3800)],
        [Panel("Bold", bold("word " * 2000))],
        [Panel(f"Part {n}", "word " * 500) for n in range(4)],
        [Panel(f"Part {n}", "short") for n in range(21)],
    ],
    ids=["long", "escaped", "astral", "japanese", "bold", "long together", "many"],
)
def test_a_long_reply_overflows_into_a_file(panels):
    reply = Reply(panels, notes=["A note."])
    assert_fits_discord(reply)
    message = build_message(reply)
    text = text_of(rendered(reply))
    assert text.endswith(f"-# A note.\n-# {OVERFLOW}")
    assert text.count("**") % 2 == 0
    assert [file.fp.read().decode() for file in message["files"]] == [reply.text]


def test_a_reply_that_just_fits_needs_no_file():
    assert "files" not in build_message(Reply.of("Full", "x" * 3900))


async def test_the_overflow_reaches_the_channel(club, monkeypatch):
    async def ramble(self, ctx):
        return Reply.of("Long", "word " * 2000)

    monkeypatch.setattr(Status, "run", ramble)
    post = await club.run("campaign status")
    assert [file.filename for file in post.message.attachments] == ["reply.txt"]


@pytest.mark.parametrize(
    ("letter", "scope"), [("*", "always"), ("g", "game"), ("t", "turn"), ("a", "action")]
)
async def test_the_form_of_a_button_id_is_kept(letter, scope):
    line, moment = "/encounter draw suit:hearts", Moment("0a1b2c3d", 7, 2)
    custom_id = f"u:0a1b2c3d:7:2:{letter}:{line}"
    components = rendered(Reply.of("Card", buttons=[Button("Draw", line, scope)], moment=moment))
    assert controls_of(components)[0]["custom_id"] == custom_id
    assert read_press(custom_id, []) == (Press(moment, scope), line)


def test_an_id_that_is_not_ours_is_no_press():
    assert read_press("something-else", []) is None


@pytest.mark.parametrize("word", ["word ", "*", "🎲"])
def test_long_plain_text_keeps_its_map_and_says_where_the_rest_is(word):
    picture = Attachment("map.png", lambda: b"png", make_sketch=lambda: "A1 | A2")
    components = rendered(Reply.of("Long", word * 5000, files=[picture], entry=7), 0)
    text = text_of(components)
    assert not list(walk(components, GALLERY))
    assert len(text.encode("utf-16-le")) <= 2 * 4000
    assert "```\nA1 | A2\n```" in text
    assert "/campaign log entry:7" in text


def offers(count):
    return [
        Offer(f"Deck {n}", Button(f"Draw {n}", f"/roll expression:{n}d6", "always"), "Take")
        for n in range(1, count + 1)
    ]


def test_the_picture_is_first_and_unframed_and_the_brief_takes_the_pages_place():
    brief = [Panel("Short", "A scene.", WARNING, offers(2))]
    reply = Reply.of("Long", "Every blow.", brief=brief, files=[Attachment("a.png", lambda: b"png", "A map")])
    picture, frame = components = rendered(reply)
    assert (picture["type"], picture["items"][0]["description"], frame["type"]) == (
        GALLERY,
        "A map",
        CONTAINER,
    )
    assert text_of(components) == "### Short\nA scene.\nDeck 1\nDeck 2"
    assert [part["accessory"]["label"] for part in walk(components, SECTION)] == ["Take"] * 2


@pytest.mark.parametrize("buttons", [0, 8, 25])
@pytest.mark.parametrize("offered", [0, 3, 12, 25])
@pytest.mark.parametrize("panels", [1, 12, 19])
def test_no_control_is_lost_from_a_crowded_message(panels, offered, buttons):
    question = Panel("Which?", "", WARNING, offers(offered))
    assert_fits_discord(
        Reply(
            [*[Panel("Part", "word " * 80, WARNING)] * panels, question],
            [Button("A long label", f"/roll expression:{n}d6", "always") for n in range(buttons)],
            files=[Attachment("a.png", lambda: b"png"), Attachment("Straße 1.csv", lambda: b"1")],
        )
    )


async def test_offers_that_find_no_room_for_their_buttons_work_from_a_menu(club, monkeypatch):
    async def ask(self, ctx):
        return Reply([Panel("Which?", "", offers=offers(14))])

    monkeypatch.setattr(Status, "run", ask)
    question = await club.run("campaign status")
    assert "14d6" in (await club.choose(question, "Choose", "roll expression:14d6")).text


async def test_a_message_that_was_posted_as_an_embed_is_still_edited_by_its_buttons(club, monkeypatch):
    async def refresh(self, ctx):
        return Reply.of("New", replaces=True)

    monkeypatch.setattr(Status, "run", refresh)
    view = discord.ui.View().add_item(discord.ui.Button(label="Go", custom_id="u::0:0:*:/campaign status"))
    view.stop()
    channel = club.env.bot.get_channel(club.table.id)
    old = await channel.send("Hello", embed=discord.Embed(title="Old"), view=view)
    post = Post.of(await club.anna.click(old, label="Go"))
    assert (post.message.id, post.title, post.message.embeds, post.message.content) == (old.id, "New", [], "")


async def test_details_gives_a_turns_whole_account_in_private_and_then_its_dice(club):
    await club.run("campaign start", scenario="reichstag", seed="spree")
    await club.run("order", action="advice")
    report = await club.run("turn end")
    details = await club.press(report, "Details")
    public = await club.run("campaign log", entry=await club.actions())
    assert (details.private, public.private) == (True, False)
    assert details.text == public.text != report.text
    dice = await club.press(details, "Dice")
    assert dice.private
    assert "d6" in dice.text or "d10" in dice.text


def test_a_report_that_waits_to_be_posted_keeps_its_brief_and_offers_even_before_another_reply():
    scene = Panel("Scene", "Choose.", WARNING, offers(2))
    report = Reply([Panel("Turn 1", "Every blow."), scene], brief=[Panel("", "In short."), scene], entry=4)
    report.moment = Moment("0a1b2c3d", 4, 2)
    news = unprompted.unpacked(unprompted.packed(report), 4, None)
    assert rendered(news) == rendered(report)

    reply = Reply.of("Help", buttons=[Button("Play", "/play", "always")])
    unprompted.put_before(reply, news)
    assert text_of(rendered(reply)) == "In short.\n### Scene\nChoose.\nDeck 1\nDeck 2\n### Help"
    ids = [control["custom_id"] for control in controls_of(rendered(reply))]
    assert all(one.startswith("u:0a1b2c3d:4:2:") for one in ids)
    assert ids[-1].endswith("/campaign log entry:4 private:true")


async def test_the_front_door_has_its_buttons_before_its_menus_of_other_battles(play):
    controls = controls_of(rendered((await play("/play")).reply))
    assert controls[0]["label"] == "A short first game"
    assert [menu["placeholder"] for menu in controls[-2:]] == [
        "Another battle online",
        "Another battle at a table",
    ]
