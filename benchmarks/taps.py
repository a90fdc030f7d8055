"""`python -m benchmarks.taps [GAMES]` counts a finger's taps over whole online games.

A button is one tap, and a menu is two. A turn runs from Orders to Ready, and a scene adds two.
"""

import asyncio
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from bot.app.context import Caller
from bot.app.parsing import parse_line
from bot.app.service import Request, Service
from bot.present.online.sheet import masked
from bot.present.reply import Reply
from bot.storage import campaigns
from bot.storage.database import Database
from encounters.battle.orders import HOLD
from encounters.battle.view import View
from encounters.players.advice import plan_for
from encounters.rulesets import view_of
from encounters.state.forces import Order

Plan = Mapping[str, Order]


class Thumb:
    """A player who uses only the controls of the reply before them."""

    def __init__(self, service: Service, caller: Caller) -> None:
        self.service, self.caller, self.taps = service, caller, 0

    async def tap(self, line: str, taps: int = 1) -> Reply:
        self.taps += taps
        reply = await self.service.handle(Request(self.caller, *parse_line(line)))
        if not reply.ok:
            raise RuntimeError(f"{line}: {reply.text}")
        return reply

    async def view(self) -> View:
        """Of a copy of the game, which may be changed freely."""
        stored = await self.service.db.read(campaigns.load, self.caller.channel)
        assert stored
        return view_of(campaigns.unpack(*stored), self.caller.id)

    async def first_answers(self) -> None:
        sheet = await self.tap("/order")
        while sheet.offers:
            sheet = await self.tap(sheet.offers[0].button.line)

    async def advised_plan(self) -> None:
        """Give exactly the orders that Advice would, by hand. A unit that is to hold needs none."""
        view = await self.view()
        plan_for(view, view.units)
        cards = {unit.id: unit.order.card for unit in view.units if unit.order and unit.order.card}
        wanted = {unit.id: (unit.order or HOLD).with_card(None) for unit in view.units}
        sheet = await self.tap("/order")
        while missing := [u for u in (await self.view()).units if (u.order or HOLD) != wanted[u.id]]:
            buttons = {button.label: button.line for button in sheet.buttons}
            answers = [offer.button.line for offer in sheet.offers if "action:" in offer.button.line]
            answers += [line for line in buttons.values() if "action:overwatch" in line]
            fitting = {line: await self._fit(line, wanted) for line in answers}
            if any(fitting.values()):
                sheet = await self.tap(max(fitting, key=fitting.__getitem__))
            elif line := buttons.get("Leave it") or buttons.get("One by one") or buttons.get("Other orders"):
                sheet = await self.tap(line)
            else:
                sheet = await self._by_menu(sheet, wanted, missing[0].id)
        for unit, card in cards.items():
            # A card that the sheet does not offer is one tap further, under Cards.
            offered = any(offer.button.line.endswith(f"card:{card}") for offer in sheet.offers)
            if not next(u for u in (await self.view()).units if u.id == unit).order:
                sheet = await self.tap(f"/order unit:{unit} action:overwatch")
            sheet = await self.tap(f"/order unit:{unit} card:{card}", 1 if offered else 2)

    async def _by_menu(self, sheet: Reply, wanted: Plan, missing: str) -> Reply:
        campaign = (await self.view()).campaign
        lines = [menu.line + choice.value for menu in sheet.menus for choice in menu.choices]
        for line in lines:
            options = parse_line(line)[1]
            if "action" in options and await self._fit(line, wanted):
                return await self.tap(line, 2)
            if "action" not in options and masked(campaign, int(options["who"], 16))[0].id == missing:
                return await self.tap(line, 2)
        # The order is in no list, so it is typed. That is counted as five taps.
        order = wanted[unit := masked(campaign, int(parse_line(lines[0])[1]["who"], 16))[0].id]
        target = f" target:{order.target}" if order.target else ""
        return await self.tap(f"/order unit:{unit} action:{order.verb}{target}", 5)

    async def _fit(self, line: str, wanted: Plan) -> int:
        """How many of the wanted orders a control gives, or 0 if it gives any other."""
        view, options = await self.view(), parse_line(line)[1]
        units = masked(view.campaign, int(options["who"], 16))
        view.book.give(units, options["action"], options.get("target"), lenient=True)
        return len(units) * all(unit.order == wanted[unit.id] for unit in units)


async def play(service: Service, scenario: str, players: int, style: str, seed: int) -> tuple[list[int], int]:
    """The taps of each turn, and the most controls on a report. Of several players, those with two units."""
    channel = f"{scenario}-{players}-{style}-{seed}"
    thumbs = [Thumb(service, Caller(channel, f"p{n}", f"Player {n}")) for n in range(players)]
    report = await thumbs[0].tap(f"/campaign start scenario:{scenario} mode:online seed:taps{seed}")
    for thumb in thumbs:
        await thumb.tap("/campaign join")
    counts, controls = [], 0
    while not report.data.get("over"):
        scene = [offer.button.line for offer in report.offers[-1:]]
        for thumb in thumbs:
            thumb.taps = 0
            if scene and thumb is thumbs[0]:
                await thumb.tap("/scene show")
                await thumb.tap(scene[0])
            if not (units := len((await thumb.view()).units)):
                continue
            await getattr(thumb, style)()
            report = await thumb.tap("/turn ready")
            counts += [thumb.taps] if players == 1 or units == 2 else []
            if not report.private:
                break
        controls = max(controls, len(report.buttons) + len(report.menus))
    return counts, controls


async def main(games: int, folder: Path) -> None:
    async with Database(folder / "taps.db") as db:
        service = Service(db)
        for scenario, players in (("reichstag", 1), ("reichstag", 4), ("classic", 1), ("classic", 4)):
            for style in ("first_answers", "advised_plan"):
                played = [await play(service, scenario, players, style, seed) for seed in range(games)]
                counts = [taps for turns, _ in played for taps in turns]
                print(
                    f"{scenario}, {'solo' if players == 1 else 'two units'}, {style}: "
                    f"median {median(counts):g} taps, nine in ten within {quantiles(counts, n=10)[-1]:.0f}, "
                    f"over {len(counts)} turns; at most {max(most for _, most in played)} controls a report",
                    flush=True,
                )


if __name__ == "__main__":
    # Drawing the maps would take most of the time, and changes no count.
    with tempfile.TemporaryDirectory() as scratch, patch("bot.app.service.make_files"):
        asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 3, Path(scratch)))
