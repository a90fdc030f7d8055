from pathlib import Path

from typer.testing import CliRunner

from bot.app.command import options_of
from bot.cli import app
from bot.commands.help import GROUPS, commands_under


async def test_the_overview_names_every_group_and_starts_no_campaign(play):
    said = await play("/help")
    assert said.private
    assert all(f"/{group.split()[0]}" in said.text for group in GROUPS)
    assert "no campaign" in await play.refused("/campaign delete")


async def test_the_overview_leads_to_the_choice_of_games(play):
    await play("/help")
    assert "A short first game" in (await play.press("Play")).text


async def test_a_group_lists_its_commands(play):
    for group in GROUPS:
        text = (await play(f"/help topic:{group}")).text
        assert all(f"/{command.path}" in text for command in commands_under(group))


async def test_a_command_explains_every_option(play):
    for command in commands_under():
        text = (await play(f"/help topic:/{command.path.upper()}")).text
        assert command.summary() in text
        assert all(option.help and option.help in text for option in options_of(command).values())


async def test_an_unknown_topic_lists_the_known(play):
    for topic in ("cooking", "/", "confirm"):
        assert "encounter" in await play.refused(f"/help topic:{topic}")


def test_the_command_reference_is_current():
    written = (Path(__file__).parents[3] / "docs" / "commands.md").read_text(encoding="utf-8")
    assert written == CliRunner().invoke(app, ["reference"]).stdout, "umpire reference > docs/commands.md"


async def test_options_that_only_buttons_give_are_not_shown(play):
    assert "past" not in (await play("/help topic:order")).text
    assert "It takes none" in await play.refused("/scenario setup colour:red")
    assert "could not place" in await play.refused("/turn ready now")
