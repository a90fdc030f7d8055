import json

import pytest

from encounters.toolbox.random_tables.model import MOST_BYTES, MOST_ROWS, MOST_TABLES
from tests.encounters.toolbox.random_tables.shelving import add, results, row, saved

STREET = r'/table paste name:Street text:"1-3 Rubble\n4-6 A tram"'


async def test_an_import_shows_what_was_understood(play):
    path = saved(play, "street.csv", "d6;Find\n1-3;Rubble\n4-6;A tram\n")
    said = await play(f"/table import name:Street file:{path}")
    assert said.data["rows"] == [
        {"min": 1, "max": 3, "text": "Rubble"},
        {"min": 4, "max": 6, "text": "A tram"},
    ]
    assert said.data["warnings"] == []
    assert all(part in said.text for part in ("CSV", "2 rows on 1d6", "4–6 A tram"))
    assert (await play.press("Show")).data["rows"] == said.data["rows"]
    assert await play._stored() is None


async def test_rows_that_the_die_cannot_reach_are_named(play):
    rows = r"\n".join(f"{n} House {chr(64 + n)}" for n in range(1, 18))
    said = await play(f'/table paste name:Houses die:d10 deck:true text:"{rows}"')
    assert said.data["deck"]
    assert "11" in said.data["warnings"][0]
    assert said.data["warnings"][0] in said.text


async def test_no_control_character_of_a_file_is_kept(play):
    marked = "A" + "".join(map(chr, [*range(32), *range(0x7F, 0xA0), 0x202E, 0x2066, 0xD800])) + "Z"
    exported = {"format": "umpire-table", "rows": [{"min": 1, "max": 1, "text": marked, "links": [marked]}]}
    foundry = {"name": marked, "formula": marked, "results": [{"range": [1, 1], "text": f"[[{marked}]]"}]}
    for document in (exported, [foundry, foundry]):
        path = saved(play, "marked.json", json.dumps(document))
        said = await play(f"/table import name:Marked file:{path}")
        assert said.data["warnings"]
        kept = [said.data["name"], said.data["rows"][0]["text"], *said.data["warnings"]]
        assert all(text.replace("\n", "").isprintable() for text in kept)


async def test_a_paste_without_text_says_how_to_give_it(play):
    assert "text:" in await play.refused("/table paste name:Street")


async def test_a_table_of_the_same_name_is_replaced(play):
    await play(STREET)
    assert "replaced the earlier “Street”" in (await add(play, "STREET", "1d1", "Snow")).text
    assert (await play("/table list")).data["tables"] == ["STREET"]
    assert await results(play, "street") == ["Snow"]


@pytest.mark.parametrize(
    "content",
    [bytes(range(256)), b"a" * (MOST_BYTES + 1), "".join(f"{n},Row\n" for n in range(1, MOST_ROWS + 2))],
    ids=["no table", "too large", "too many rows"],
)
async def test_a_refused_import_keeps_the_old_table(play, content):
    await play(STREET)
    await play.refused(f"/table import name:Street file:{saved(play, 'bad.csv', content)}")
    assert await results(play, "Street", "dice:1") == ["Rubble"]


async def test_a_full_channel_can_still_replace_a_table(play):
    path = saved(play, "many.md", "d1|Find\n-|-\n1|Fog\n\n" * (MOST_TABLES - 1))
    await play(f"/table import name:Many file:{path}")
    await play(STREET)
    assert "at most" in await play.refused(STREET.replace("Street", "Lane"))
    await play(STREET.replace("A tram", "A lorry"))
    assert "4–6 A lorry" in (await play("/table show name:Street")).text


async def test_tables_belong_to_the_channel_and_outlive_its_campaigns(play):
    await play("/campaign start")
    await play(STREET)
    await play("/campaign delete confirm:true")
    assert await results(play.friend("Boris"), "Street")
    assert "no table called" in await play.elsewhere("other").refused("/table roll name:Street")
    assert "Try “Street”" in await play.refused("/table roll name:Stret")


@pytest.mark.parametrize("line", [STREET, "/table delete name:street"])
async def test_somebody_elses_table_is_for_the_host_or_a_manager(play, line):
    boris, vera = play.friend("Boris"), play.friend("Vera")
    await boris(STREET)
    assert "somebody else's" in await play.refused(line)
    await play("/campaign start")
    await vera.refused(line)
    assert "somebody else's" in await play.refused(line)
    for allowed in (boris, play, play.friend("Olga", manages=True)):
        await allowed(line.replace("A tram", "A lorry"))
        shown = (await play.attempt("/table show name:Street")).text
        assert ("no table called" if "delete" in line else "A lorry") in shown
        await allowed.attempt("/table delete name:Street")
        await boris(STREET)


@pytest.mark.parametrize("form", ["csv", "json"])
async def test_export_then_import_gives_the_same_table(play, form):
    rows = row((2, 6), "=1+1"), row((7, 11), 'Two\nlines, "quoted"', "Guns"), row(12, "Luck", again=2)
    await add(play, "../Odd: one", "2d6", *rows, deck=True)
    path = (await play(f'/table export name:"../odd: one" format:{form}')).files[0]
    assert path.endswith(f"odd-one.{form}")
    other = play.elsewhere("other")
    await other(f'/table import name:"../Odd: one" file:{path}')
    here, there = [await player('/table show name:"../Odd: one"') for player in (play, other)]
    assert (here.data, here.text) == (there.data, there.text)


async def test_long_tables_and_names_fit_and_are_paged(play):
    name = "Ж" * 80
    await add(play, name, "1d45", *(f"Row {n} " + "*wide* " * 99 + "end" for n in range(45)))
    assert "Page 3 of 3" in (await play(f"/table show name:{name} page:3")).text
    assert "The last is 3" in await play.refused(f"/table show name:{name} page:4")
    assert (await results(play, name))[0].endswith("*wide* end")
