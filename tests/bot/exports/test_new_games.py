"""The export of a game that has just been set up passes its audit, and opens again."""

import pytest

from bot.exports import audit
from encounters.scenario.loading import shipped, shipped_ids
from tests.bot.exports.games import exported


@pytest.mark.parametrize(
    ("scenario", "mode"), [(key, mode) for key in shipped_ids() for mode in shipped(key).modes]
)
async def test_a_new_games_dice_hold(play, scenario, mode):
    commander = "commander:flak" if (scenario, mode) == ("reichstag", "tabletop") else ""
    await play(f"/campaign start scenario:{scenario} mode:{mode} seed:linden {commander}")
    assert audit.verify((await exported(play)).read_bytes()).startswith("All dice hold")


async def test_a_number_that_json_writers_spell_differently_keeps_the_checksum(play, tmp_path):
    (scenario := tmp_path / "edge.yaml").write_text(
        "format: umpire-scenario\nversion: 1\nid: edge\nname: Edge\nextends: first\n"
        "sections:\n  A1: {at: [0.00001, 0.5]}\n"
    )
    await play(f"/scenario import file:{scenario}")
    await play("/campaign start scenario:edge")
    await play(f"/campaign import file:{await exported(play)} confirm:true")
