"""The table sheet and the report, within their budgets. Every press here is a button, so it is one tap."""

import re

import pytest

from bot.discord_app.messages import build_message
from tests.components import MENU, walk
from tests.encounters.tabletop.staging import AGGRESSIVE, DEFENSIVE, end, groups, squad, unit


async def tap(play, *labels):
    return [await play.press(label) for label in labels]


@pytest.mark.parametrize(
    ("taps", "moved", "ours", "theirs"),
    [
        (["All → B3", "1st Squad −2", "G1 −3"], ("hq", "B3"), ("squad1", 10), 5),
        (["Table sheet", "All → A2", "3rd Squad…", "−7", "G1…", "−6"], ("hq", "A2"), ("squad3", 5), 2),
        (
            ["Table sheet", "2nd Squad…", "C2", "2nd Squad…", "−4", "G1 −1"],
            ("squad2", "C2"),
            ("squad2", 8),
            7,
        ),
        (["Table sheet", "Other move…", "A1", "1st Squad −1", "G1…", "−5"], ("hq", "A1"), ("squad1", 11), 3),
    ],
)
async def test_a_move_and_losses_on_both_sides_take_seven_taps_and_one_message(
    play, taps, moved, ours, theirs
):
    await squad(play, DEFENSIVE)
    await end(play)
    *sheets, report = replies = await tap(play, *taps, "End turn")
    assert len(replies) <= 7
    assert all(said.private and said.reply.replaces and not said.reply.menus[1:] for said in sheets)
    assert (report.private, report.data["turn"]) == (False, 3)
    assert (await unit(play, moved[0]))["section"] == moved[1]
    assert (await unit(play, ours[0]))["figures"] == ours[1]
    assert (await groups(play))["G1"]["figures"] == theirs


async def test_a_double_tap_does_not_move_twice(play):
    await play("/map")
    assert not [label for label in (await play.press("All → B2")).buttons if "→" in label]


async def test_no_likely_move_takes_men_out_of_the_objective(play):
    await play("/campaign start scenario:aachen mode:tabletop seed:c confirm:true")
    await play("/unit move unit:tanks section:B3")
    await play("/unit move unit:infantry section:A2")
    said = await play("/turn end")
    assert not [label for label in said.buttons if label.startswith(("All →", "Infantry →"))]


async def test_a_slip_is_undone_on_the_sheet(play):
    await squad(play, DEFENSIVE)
    *_, said = await tap(play, "Table sheet", "G1 cleared", "Undo")
    assert (said.private, said.reply.replaces, said.buttons.count("Undo")) == (True, True, 0)
    assert "(8)" in said.text
    assert (await groups(play))["G1"]["figures"] == 8


async def test_an_order_is_turned_down_on_the_sheet(play):
    await squad(play, AGGRESSIVE)
    await end(play)
    await end(play)
    *_, said = await tap(play, "Table sheet", "G1…", "Cannot get there")
    assert (said.private, said.data["action"], said.data["section"]) == (True, "fire", "B3")


async def test_a_sheet_offers_no_other_players_unit(play):
    await play("/campaign join unit:squad1")
    boris = play.friend("Boris")
    said = await boris("/losses")
    assert "1st Squad…" not in said.buttons
    assert "squad1" not in (await boris.press("All → B2")).data["units"]
    assert "Anna's" in await boris.refused("/tally lost:squad1-1")


async def test_every_force_and_section_of_a_crowded_table_is_reached_by_short_lists(play):
    await play("/campaign settings columns:6 rows:8")
    await play("/unit edit unit:squad1 strength:60")
    await play("/gm appoint")
    for _ in range(9):
        await play("/unit add kind:infantry")
    for _ in range(14):
        await play('/gm place section:C3 arms:"Pz IV"')
    await play("/unit move unit:all section:C2")
    await play("/turn end")
    waiting, seen = ["/tally"], set()
    while waiting:
        reply = (await play(waiting.pop())).reply
        # A sheet with too many components would reach Discord as a menu.
        assert len(list(walk(build_message(reply)["view"].to_components(), MENU))) == len(reply.menus)
        assert all(len(panel.offers) <= 12 for panel in reply.panels)
        assert all(len(menu.choices) <= 12 for menu in reply.menus)
        lines = {button.line for button in (*(offer.button for offer in reply.offers), *reply.buttons)} - seen
        seen |= lines
        waiting += [
            line
            for line in lines
            if re.fullmatch(r"/tally (side:.*|force:squad1|who:all|who:1,2,3,4,5\S* page:.)", line)
        ]
    assert len({line for line in seen if "force:" in line}) >= 7 + 9 + 14
    assert len({line[-2:] for line in seen if " to:" in line}) >= 6 * 8 - 1


@pytest.mark.parametrize("scenario", ["classic", "reichstag", "aachen", "road"])
async def test_a_brief_report_has_few_controls_and_names_all_that_is_placed(play, scenario):
    said = await play(f"/campaign start scenario:{scenario} mode:tabletop seed:brief confirm:true")
    known, reports = set(), 0
    while reports < 6 and (moves := [label for label in said.buttons if "→" in label]):
        if "Move anyway" in (await play.press(moves[0])).buttons:
            await play.press("Move anyway")
        said = await play.press("End turn")
        assert len([b for b in said.reply.buttons if "/scene" not in b.line]) <= 8
        assert not said.reply.menus
        if not said.reply.brief:
            break
        reports, brief = reports + 1, said.reply.short_page.whole.plain
        for group in (await play.campaign()).enemies:
            assert group.id in known or group.id in brief
            known.add(group.id)
        assert all(order["group"] in brief for order in said.data["orders"])
    assert reports >= 2


async def test_a_brief_report_gives_the_models_and_their_place(play):
    await play("/gm appoint")
    await play("/gm plant section:B2 card:9H")
    await play("/unit move unit:all section:B2")
    said = await play('/turn end dice:"4 4 2 3 1 8 1"')
    brief = said.reply.short_page.whole.plain
    assert re.search(r"9♥: Place G1 in B3 .*8 men.* with an officer. Seasoned, .*defensive", brief)
    assert "G1: fire on 1st Squad." in brief


CHANGES = [
    "/campaign settings table_size:6x4",
    "/campaign settings columns:4",
    "/scenario section section:A3 objective:true",
    "/unit remove unit:hq",
]


@pytest.mark.parametrize("change", CHANGES)
async def test_a_change_of_set_up_briefs_again_and_makes_older_controls_stale(play, change):
    phone = play.friend("Anna")
    await phone("/unit move unit:squad1")
    said = await play(change)
    assert "Your objective is" in said.text
    assert said.reply.files
    assert "before the set-up changed" in await phone.refused(phone.number_of("B2"))
    assert (await play.press("All → ")).data["units"]


async def test_the_controls_of_a_set_up_work_again_when_its_change_is_undone(play):
    phone = play.friend("Anna")
    await phone("/map")
    await play("/campaign settings columns:4")
    await play("/campaign undo")
    await play("/unit edit unit:hq name:Staff")
    assert (await phone.press("All → B2")).data["section"] == "B2"


async def test_no_control_that_names_a_place_or_a_force_outlasts_its_turn(play):
    await squad(play, DEFENSIVE)
    await play('/encounter draw section:A2 card:9D dice:"3 3 1 3 9 4"')
    await end(play)
    lines = [
        "/unit move unit:hq section:C4",
        "/encounter clear",
        "/encounter cannot",
        "/campaign join",
        "/tally",
    ]
    for line in [*lines, "/tally force:G1", "/tally force:hq", "/tally who:all", "/underground show"]:
        reply = (await play(line)).reply
        for control in (*reply.buttons, *reply.menus, *(offer.button for offer in reply.offers)):
            if re.search(r"(section|unit|group|who|force|lost|clear):", control.line):
                assert control.scope in ("turn", "action"), control.line
