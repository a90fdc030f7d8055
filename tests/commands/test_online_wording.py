"""What an online player reads and is offered."""

import random
import re

import pytest

from bot.replies.words import percent

TABLE_TALK = re.compile(r"\bPlace\b|wounds|disabled|models?\b|\d\"|\bthe table\b|100%")


def whole_force(said):
    return [label.partition(": ")[2] for label in said.buttons if label.startswith("Order all mine")]


@pytest.mark.parametrize(
    ("chance", "words"), [(0, "0%"), (0.001, "under 1%"), (0.5, "50%"), (0.999, "over 99%"), (1, "100%")]
)
def test_only_a_certainty_is_called_one(chance, words):
    assert percent(chance) == words


async def test_whoever_starts_the_game_holds_the_force(play):
    await play("/campaign start mode:online seed:1")
    assert "Press Join" in await play.friend("Boris").refused("/order")


async def test_the_whole_force_is_offered_no_move_that_would_scatter_it(play):
    said = await play("/campaign start mode:online seed:1")
    assert {label.split()[2] for label in whole_force(said) if label.startswith("Move")} == {"B2", "A1", "C1"}


async def test_stragglers_follow_the_whole_force(play):
    await play("/campaign start mode:online seed:1")
    orders = (await play("/order unit:all action:move target:B3")).data["orders"]
    assert (orders["tank1"]["target"], orders["squad1"]["target"]) == ("B3", "B2")


async def test_smoke_takes_the_overwatch_out_of_the_odds(play):
    await play("/campaign start mode:online seed:1")
    assert "G1 will fire" in (await play("/order unit:all action:move target:B2")).text
    assert "G1 will fire" not in (await play("/order unit:all action:advance target:B2")).text


@pytest.mark.parametrize("seed", range(12))
async def test_every_menu_choice_is_accepted_and_nothing_is_table_talk(play, seed):
    whim = random.Random(seed)
    said = await play(f"/campaign start mode:online seed:{seed}")
    while whole_force(said):
        assert not TABLE_TALK.search(said.text + (await play("/campaign status")).text)
        sheet = await play(f"/order unit:{whim.choice((await play.state()).campaign.living).id}")
        await play.press(whim.choice([label for label in sheet.buttons if ": " in label]))
        await play("/map")
        await play.press(f"Order all mine: {whim.choice(whole_force(said)[:2])}")
        said = await play.press("Ready")
        assert "Next:" in said.text or "Score" in said.text
