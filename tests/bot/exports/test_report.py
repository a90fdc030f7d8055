import re
from base64 import b64encode
from html.parser import HTMLParser
from pathlib import Path

import pytest

from bot.present.report import story
from tests.bot.exports.games import edited, exported, opening, put


async def report(play):
    said = await play("/campaign report")
    assert not said.private
    page, forum, picture = map(Path, said.files)
    return page.read_text(encoding="utf-8"), forum.read_text(encoding="utf-8"), picture.read_bytes()


def tags_in(page):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page)
    return found


async def test_the_report_tells_the_story_and_keeps_the_seed_until_the_end(play):
    await opening(play)
    await play("/unit edit unit:squad1 figures:0")
    await play("/unit edit unit:hq name:Regretted")
    await play("/campaign undo")
    await play("/campaign end confirm:true")
    actions = (await play("/campaign undo")).data["actions"]
    for text in (await report(play.friend("Boris")))[:2]:
        assert all(words in text for words in ("The fight goes on", "Turn 2", "Q♣", "Wiped out"))
        assert not any(words in text for words in ("linden", "Regretted", "Undid", "Ended turn 3"))
    assert (await play("/campaign status")).data["actions"] == actions
    await play("/campaign end outcome:victory confirm:true")
    for text in (await report(play))[:2]:
        assert "Victory" in text
        assert "Seed: linden" in text


@pytest.mark.maps
async def test_the_page_is_self_contained_and_names_are_only_text(play):
    play = play.friend("<script>@everyone")
    await play('/unit edit unit:hq name:"<img src=x> [a](b) | *c*"')
    page, forum, picture = await report(play)
    tags = tags_in(page)
    assert not {"script", "link", "a", "iframe"} & {tag for tag, _ in tags}
    sources = [attributes["src"] for _, attributes in tags if "src" in attributes]
    assert sources == [f"data:image/png;base64,{b64encode(picture).decode()}"]
    assert "url(" not in page
    assert "| &lt;img src=x&gt; \\[a\\](b) \\| \\*c\\* |" in forum
    assert "<" not in forum
    assert "@everyone" not in forum


@pytest.mark.maps
async def test_the_report_does_not_depend_on_a_hidden_sniper(play):
    await opening(play)
    while not (await play.state()).secrets.snipers:
        await play("/encounter draw")
    path, reports = await exported(play), []
    for nest in ("A4", "C2"):
        there = play.elsewhere(nest)
        await there(f"/campaign import file:{edited(path, put('state.secrets.snipers.0.section', nest))}")
        reports.append(await report(there))
    assert reports[0] == reports[1]


async def test_a_story_with_no_room_keeps_its_end(play, monkeypatch):
    await opening(play)
    monkeypatch.setattr(story, "ROOM", 300 + story.TURN_BYTES)
    forum = (await report(play))[1]
    assert "leaves out the first" in forum
    assert "Ended turn 2" in forum
    assert "Started" not in forum


async def test_an_unplayed_game_has_a_report(play):
    assert "Nothing has been played yet" in (await report(play))[0]


async def test_a_siege_is_told_without_its_orders_and_prompts(play):
    await play("/campaign start mode:online scenario:reichstag seed:spree")
    turns = []
    while not any("• " in turn.text for turn in turns):
        await play("/order action:advice")
        turns.append(await play("/turn ready"))
    await play("/campaign end confirm:true")
    forum = (await report(play))[1]
    assert not any(words in forum for words in ("Orders for", "• ", "Unanswered", "> Turn 1  "))
    assert "You never got inside" in forum.partition("## The force")[0]
    for draw in (draw for turn in turns for draw in turn.data["draws"] if draw["card"]):
        assert re.search(rf"^> {draw['card'][:-1]}[♥♦♣♠] .* · {draw['section']} ", forum, re.MULTILINE)


async def test_the_report_tells_a_commander_s_play_once(play):
    await play("/campaign start scenario:reichstag mode:online commander:raiders seed:w0")
    await play("/order unit:storm action:move target:B2")
    await play("/turn end")
    _, forum, _ = await report(play)
    assert forum.partition("### Turn 1")[2].count("forestall") == 1
