import io
from pathlib import Path

import pytest
from rich.console import Console

from bot.commands.campaign import Status
from bot.present.reply import Attachment, Button, Choice, Menu, Reply
from bot.terminal.screen import show


@pytest.fixture
def status_gives(monkeypatch):
    def arrange(**parts):
        async def run(self, ctx):
            return Reply.of("Status", **{name: list(part) for name, part in parts.items()})

        monkeypatch.setattr(Status, "run", run)

    return arrange


async def test_a_number_with_no_button_is_refused(play):
    assert "None is on offer" in await play.refused("1")
    offered = len((await play("/weather roll")).buttons)
    for number in ("0", str(offered + 1), "9" * 5000):
        assert f"Choose 1 to {offered}" in await play.refused(number)


async def test_a_wrong_number_is_told_the_only_button(play, status_gives):
    status_gives(buttons=[Button("Back", "/play")])
    await play("/campaign status")
    assert "The only one is 1, Back." in await play.refused("8")


async def test_a_refusal_leaves_the_last_buttons_within_reach(play):
    await play("/weather roll")
    await play.refused("/nonsense")
    assert (await play.press("Undo")).data["undone"] == 1


async def test_a_menus_choices_are_numbered_like_buttons(play, status_gives):
    status_gives(menus=[Menu("Deck", "/encounter draw suit:", [Choice("Clubs", "clubs")], "always")])
    await play("/campaign status")
    assert (await play.press("Deck: Clubs")).data["suit"] == "clubs"


async def test_a_saved_file_never_replaces_an_earlier_one(play, status_gives):
    paths = []
    for content in (b"first", b"second"):
        status_gives(files=[Attachment("notes.txt", lambda content=content: content)])
        paths += (await play("/campaign status")).files
    assert [Path(path).read_bytes() for path in paths] == [b"first", b"second"]


async def test_a_file_that_cannot_be_saved_is_mentioned(play, status_gives):
    play.folder.write_text("in the way")
    status_gives(files=[Attachment("notes.txt", lambda: b"notes")])
    assert "Could not save notes.txt" in (await play("/campaign status")).text


async def test_the_screen_has_colour_and_takes_no_markup_from_names(play):
    await play.friend("[red]Boris[/red]")("/weather roll")
    screen = io.StringIO()
    show(
        Console(file=screen, force_terminal=True, color_system="truecolor"),
        await play.session.enter("campaign log"),
    )
    assert "[red]Boris[/red]" in screen.getvalue()
    assert "\x1b[" in screen.getvalue()
    assert "\x01" not in screen.getvalue()


async def test_a_button_with_no_words_beside_it_shows_its_label(play):
    screen = io.StringIO()
    show(Console(file=screen), await play.session.enter("/campaign start scenario:reichstag mode:online"))
    assert "[1] Armoured group" in screen.getvalue()
