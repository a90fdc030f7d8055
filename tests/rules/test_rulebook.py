import shutil

import pytest

from encounters.rulebook import DATA, RULES, load_rulebook


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(DATA, tmp_path / "data")


def test_an_untouched_copy_loads(data):
    assert load_rulebook(data) == RULES


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("germans", "roll: 3-5, text: StuG", "roll: 4-5, text: StuG", "a gap at 3"),
        ("germans", "roll: 3-5, text: StuG", "roll: 2-5, text: StuG", "an overlap at 2"),
        ("germans", "roll: 3-5, text: StuG", "roll: 5-3, text: StuG", "runs backwards"),
        ("weather", "roll: 9-10, text: Winter", "roll: 9, text: Winter", "a gap at 10"),
        ("comrades", "roll: 1-3", "roll: 2-3", "a gap at 1"),
        ("cards", "spades: {kind: katyusha, title: Katyusha}", "", "a gap: nothing for spades"),
        ("cards", '"9":', '"11":', "a gap or a stray rank"),
        ("cards", "kind: katyusha", "kind: stuka", "stuka"),
        ("germans", "arms: hetzer", "arms: maus", "dangling reference: no arms called maus"),
        ("arsenal", "tiger_ii:", "king_tiger:", "dangling reference: no arms called tiger_ii"),
        (
            "underground",
            "source: overlord",
            "source: hearsay",
            "dangling reference: no source called hearsay",
        ),
        ("weather", "fog: {name:", "# fog: {name:", "dangling reference: no weather called fog"),
        ("hazards", "origin: printed", "", "origin"),
    ],
)
def test_a_fault_in_the_data_fails_at_load(data, file, old, new, complaint):
    path = data / f"{file}.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ValueError, match=complaint):
        load_rulebook(data)


def test_a_roll_off_either_end_reads_the_nearest_row():
    assert [RULES.germans.quality.read(total).quality for total in (-2, 0, 7)] == ["green", "green", "elite"]
