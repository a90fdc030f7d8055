import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from bot.terminal.prompt import CommandCompleter


async def completed(play, typed):
    """The lines that Tab could make of this one."""
    completer = CommandCompleter(play.service, play.session.caller.channel)
    found = completer.get_completions_async(Document(typed), CompleteEvent())
    return [typed[: len(typed) + each.start_position] + each.text async for each in found]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("/encounter dr", ["/encounter draw"]),
        ("Underground r", ["/underground roll"]),
        ("/conf", []),
        ("/encounter draw su", ["/encounter draw suit:"]),
        ("/encounter draw suit:H", ["/encounter draw suit:hearts"]),
        ("/encounter draw suit:hearts su", []),
        ("/encounter draw card:qs", ["/encounter draw card:QS"]),
        ("/encounter draw colour:r", []),
        ("/campaign delete confirm:t", ["/campaign delete confirm:true"]),
    ],
)
async def test_commands_options_and_values_are_completed(play, typed, lines):
    assert await completed(play, typed) == lines


async def test_a_drawn_section_is_no_longer_offered(play):
    line = "/encounter draw section:B2"
    assert line in await completed(play, "/encounter draw section:b")
    await play(line)
    assert line not in await completed(play, "/encounter draw section:b")
