from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from bot.present.roll import add_odds, roll_reply
from encounters.core.dice import Dice
from encounters.core.errors import Refusal
from encounters.toolbox.notation.odds import odds_of
from encounters.toolbox.notation.parser import parse, parse_labelled
from encounters.toolbox.notation.prose import dice_in
from encounters.toolbox.notation.rolling import roll
from tests.limits import assert_fits_discord

D6 = d(6)
D66 = 10 * d(6) + d(6)
ONES_AGAIN = d(6).reroll([1], depth=1)


def hits(passes, first=D6):
    """Successes of one exploding d6."""
    added = d(6).map(lambda face: int(passes(face)))
    for die in [d(6)] * 8 + [first]:
        added = die.map({face: int(passes(face)) + (added if face == 6 else 0) for face in range(1, 7)})
    return added


EXPECTED = {
    "d6!": d(6).explode(depth=9),
    "3d6!-d2!": 3 @ d(6).explode(depth=9) - d(2).explode(depth=9),
    "20d6!": 20 @ d(6).explode(depth=9),
    "10d6 t4": 10 @ d(6).map(lambda face: int(face >= 4)),
    "10d6! t5": 10 @ hits(lambda face: face >= 5),
    "2d6<3!": 2 @ hits(lambda face: face < 3),
    "2d6=6!": 2 @ hits(lambda face: face == 6),
    "2d6>=1!": 2 @ hits(lambda face: True),
    "4d6r1": 4 @ ONES_AGAIN,
    "3d8ro>6": 3 @ d(8).reroll([7, 8], depth=1),
    "5d6r<=2kh3": d(6).reroll([1, 2], depth=1).highest(5, 3),
    "4d6r=3kl2": d(6).reroll([3], depth=1).lowest(4, 2),
    "12d6 t4 r1": 12 @ ONES_AGAIN.map(lambda face: int(face >= 4)),
    "2d6r1!": 2 @ ONES_AGAIN.map({6: 6 + d(6).explode(depth=8)}),
    "4d6r1! 4+": 4 @ hits(lambda face: face >= 4, ONES_AGAIN),
    "3d1": 3 @ d(1),
    "7d2": 7 @ d(2),
    "30d6": 30 @ d(6),
    "2d%-d8": 2 @ d(100) - d(8),
    "-(d6-3)x(d4-2)": -(d(6) - 3) * (d(4) - 2),
    "4d6kh3": d(6).highest(4, 3),
    "10d10kl4": d(10).lowest(10, 4),
    "2d66": 2 @ D66,
    "d666": 10 * D66 + d(6),
    "3d66kh2": D66.highest(3, 2),
    "20d6>=5": 20 @ d(6).map(lambda face: int(face >= 5)),
    "3d66=17": 0 * d(1),
    "3d6<7": 3 * d(1),
    "5d6kh2=5": d(6).pool(5).highest(2).expand().map(lambda kept: kept.count(5), star=False),
}


@pytest.mark.parametrize("typed", EXPECTED)
def test_odds_agree_with_icepool(typed):
    (expression, _), die = parse_labelled(typed), EXPECTED[typed]
    assert parse_labelled(str(expression)) == (expression, "")
    odds = odds_of(expression)
    assert {total: Fraction(ways, odds.outcomes) for total, ways in odds.ways.items()} == {
        total: die.probability(total) for total in die.outcomes()
    }
    assert odds.mean == die.mean()
    assert expression.bounds == (die.min_outcome(), die.max_outcome())


@pytest.mark.parametrize("typed", ["1d6!", "2d6r1"])
def test_a_tables_dice_are_thrown_once(typed):
    with pytest.raises(Refusal, match="cannot explode or be rerolled"):
        parse(typed)


def test_possible_totals_have_gaps_and_a_limit():
    assert list(odds_of(parse("d4x10")).ways) == [10, 20, 30, 40]
    assert len(odds_of(parse("d10000")).ways) == 10_000
    assert odds_of(parse("d10000xd10000")) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("2d6 riflemen and D3 tanks.", ["2d6", "D3"]),
        ("1D6x4 damage", ["1D6x4"]),
        ("Lose 1d4 − 1 men (or 2+d6)", ["1d4 − 1", "2+d6"]),
        ("Rubble (2d6), (1d6+1)×10cm wide", ["2d6", "(1d6+1)×10"]),
        ("Turn 3 - 1d6 men — 2 are hurt; 1d4 — 1 flees", ["1d6", "1d4"]),
        ("T-34 + 1d6 riders, 1d3 x 88mm guns", ["1d6", "1d3"]),
        ("Lose 1d8+1hp and 3d6XP, but not 4d6dl or 1d20adv", ["1d8+1", "3d6"]),
        ("1d6\n- 2 men", ["1d6"]),
        ("a 3d printer, D-Day, 2nd, R2D2, and6, d20s, 3+4", []),
        ("2d6/2 men, 1d6x1.5 hours, 1d6+1.5, 5000d6, 0d6", []),
    ],
)
def test_dice_are_found_in_text(text, found):
    assert [text[each.start : each.end] for each in dice_in(text)] == found


PIECES = st.sampled_from(
    [*"0126d%+-−x*() ><=#!/.,２", "d6", "2d6", "d66", "kh", "kl", "4+", "t4", "r1", "999", "fire"]
)


@settings(max_examples=300)
@given(st.text(max_size=30) | st.lists(PIECES, max_size=10).map("".join), st.sampled_from(["", "3d6"]))
def test_any_text_gives_a_result_or_a_clear_refusal(rest, opening):
    text = opening + rest
    for found in dice_in(text):
        assert parse(text[found.start : found.end]) == found.expression
    try:
        expression, label = parse_labelled(text)
    except Refusal as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017
    else:
        least, greatest = expression.bounds
        assert least <= roll(expression, Dice("any", {}).stream("free")).total <= greatest
        assert label in text


POOLS = st.builds(
    "{}d{}{}{}".format,
    st.integers(2, 6),
    st.sampled_from([1, 2, 6, 10, 66]),
    st.sampled_from(["", "kh2", "kl1"]),
    st.sampled_from(["", "", ">=4", "<3", "=6"]),
)
EXPRESSIONS = st.recursive(
    POOLS | st.integers(0, 9).map(str),
    lambda inner: st.builds(
        str.format, st.sampled_from(["{}+{}", "{}-({})", "({})x({})", "{}x{}", "(-({})+{})"]), inner, inner
    ),
    max_leaves=4,
).filter(lambda typed: "d" in typed)


def arithmetic(text):
    return eval(text.replace("−", "-").replace("×", "*"))


@settings(max_examples=100)
@given(EXPRESSIONS, st.integers(0, 99))
def test_the_total_equals_the_parts_shown(typed, seed):
    expression = parse(typed)
    rolled = roll(expression, Dice(str(seed), {}).stream("free"))
    reply = roll_reply(rolled, "", private=False)
    lines = [line for line in reply.text.splitlines() if " → " in line]
    working = str(expression)
    for line, thrown in zip(lines, rolled.throws, strict=True):
        name, _, rest = line.partition(": ")
        faces, _, total = rest.partition(" → ")
        kept = [int(face) for face in faces.split() if face.isdigit()]
        assert sum(map(thrown.pool.score, kept)) == int(total.split()[0])
        working = working.replace(name, total.split()[0], 1)
    assert working == rolled.working
    assert arithmetic(working) == reply.data["total"]

    odds = odds_of(expression)
    add_odds(reply, rolled, odds)
    assert_fits_discord(reply)
    if odds:
        assert odds.ways[rolled.total]
        assert sum(odds.ways.values()) == odds.outcomes
        assert (min(odds.ways), max(odds.ways)) == expression.bounds
