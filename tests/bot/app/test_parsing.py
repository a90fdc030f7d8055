import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.app.command import all_options_of
from bot.app.parsing import LONGEST_LINE, parse_line
from bot.commands import COMMANDS
from encounters.core.errors import Refusal


@pytest.mark.parametrize(
    ("line", "path", "options"),
    [
        ("/encounter draw", "encounter draw", {}),
        ("  ENCOUNTER \t Draw  SUIT:hearts ", "encounter draw", {"suit": "hearts"}),
        ("/encounter draw b2 suit: clubs", "encounter draw", {"section": "b2", "suit": "clubs"}),
        ("/weather roll dice:6 3 4 season:winter", "weather roll", {"dice": "6 3 4", "season": "winter"}),
        ("/weather roll dice:“6 3”", "weather roll", {"dice": "6 3"}),
        ("/weather roll dice:'6 3'", "weather roll", {"dice": "6 3"}),
        ('/campaign start seed:"a rows:3" rows:4', "campaign start", {"seed": "a rows:3", "rows": "4"}),
        (r'/campaign start seed:"the \"big\" one"', "campaign start", {"seed": 'the "big" one'}),
        ("/campaign start seed:Ivan's war", "campaign start", {"seed": "Ivan's war"}),
        (r"/campaign start seed:C:\games", "campaign start", {"seed": r"C:\games"}),
        ("/help weather roll", "help", {"topic": "weather roll"}),
    ],
)
def test_a_line_is_read_as_in_discord(line, path, options):
    assert parse_line(line) == (COMMANDS[path], options)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/encounter drwa", "Try /encounter draw"),
        ("/weather", "/weather roll, /weather show"),
        ("/xyzzy", "/help lists them"),
        ("/", "/help lists them"),
        ('/weather roll dice:"6 3', "not closed"),
        ("/weather roll dice:1 dice:2", "given twice"),
        ("/encounter deck please", "could not place “please”"),
        pytest.param("x" * (LONGEST_LINE + 1), "too long", id="too long"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused_with_the_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        parse_line(line)


TEXT = st.text(st.characters(), max_size=20)
LIKELY = st.sampled_from(["B2", "c4", "QS", "10d", "true", "6 3 4", "0", '"', "²", "٣", "\x00", "\ud800"])


@st.composite
def near_commands(draw):
    command = COMMANDS[draw(st.sampled_from(sorted(COMMANDS)))]
    words = [f"/{command.path}"]
    for option in all_options_of(command).values():
        if option.required or draw(st.integers(0, 2)) == 0:
            fitting = st.sampled_from(option.choices) if option.choices else st.integers(-1, 12)
            words.append(f"{option.name}:{draw(fitting | LIKELY | TEXT)}")
    return " ".join(words)


CHANNELS = itertools.count()


@settings(max_examples=100)
@given(st.lists(near_commands() | TEXT | st.integers(0, 6).map(str), min_size=1, max_size=6))
async def test_any_line_gives_a_reply_or_a_refusal(play, lines):
    player = play.elsewhere(next(CHANNELS))
    await player("/campaign start seed:any")
    for line in lines:
        said = await player.attempt(line)
        assert said.text.encode()
        assert said.ok or said.private


@pytest.mark.parametrize(
    "line",
    [
        "/building shell size:small calibre:122 ruined dice:7",
        "/building shell ruined size:small calibre:122mm dice:7",
        "/building shell size:small ruined calibre:122 MM dice:7",
    ],
)
async def test_a_bare_switch_is_on(play, line):
    # 7, +1 for the calibre and −1 against ruins, is one short of a small building's collapse.
    assert (await play(line)).data["effect"] == "morale"
