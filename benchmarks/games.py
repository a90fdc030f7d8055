"""Whole games, as the lines that their players type."""

import itertools
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.app.command import Upload
from bot.app.context import Caller
from bot.app.parsing import parse_line
from bot.app.service import Request, Service

Data = dict[str, Any]
Enter = Callable[[str], Awaitable[Data]]
"""Runs a line, and gives its reply's data."""
Half = Callable[[Enter], Awaitable[None]]
Game = Callable[[Enter, int], Awaitable[None]]
"""Plays to the end, from a seed."""

# The classic scenario gives Advice throughout only in an easy game.
SCENARIOS = {
    "classic": "classic difficulty:easy",
    "classic of four tables": "classic difficulty:easy format:campaign",
    "reichstag": "reichstag",
    "road": "road",
}
TURNS_A_FIGHT = 2
MOST_TURNS = 200
_ids = itertools.count(10**18)


def newcomer(channel: str | None = None) -> Caller:
    """With ids as long as Discord's, since every stored row has them."""
    return Caller(channel or f"discord:{next(_ids)}", f"discord:{next(_ids)}", "Anna", guild=str(10**18))


def seated(service: Service, caller: Caller) -> Enter:
    """An import is given the file that came last."""
    files: list[Upload] = []

    async def enter(line: str) -> Data:
        command, options = parse_line(line)
        upload = {"file": files.pop()} if command.path.endswith("import") else {}
        reply = await service.handle(Request(caller, command, options | upload))
        files[:] = [Upload(name=file.name, content=file.content) for file in reply.files] or files
        # These players try a scene each turn, and send the tanks wherever the infantry went.
        if not reply.ok and command.path != "scene choose" and "cannot go indoors" not in reply.text:
            raise RuntimeError(f"{line} was refused: {reply.text}")
        return reply.data

    return enter


async def advice(enter: Enter) -> None:
    await enter("/order")
    await enter("/order action:advice")


async def single_orders(enter: Enter) -> None:
    """The orders that Advice would give, each as an action of its own."""
    orders = (await enter("/order action:advice"))["orders"]
    await enter("/campaign undo")
    for unit, order in orders.items():
        if order:
            target = f" target:{order['target']}" if order["target"] else ""
            await enter(f"/order unit:{unit} action:{order['verb']}{target}")


async def at_a_table(enter: Enter) -> None:
    """Fight whatever is met for two turns, with losses on both sides. If the way is clear, move on too."""
    status = await enter("/campaign status")
    living = [unit for unit in status["units"] if unit["figures"]]
    if groups := status["groups"]:
        await enter(f"/losses lost:{max(living, key=lambda unit: unit['figures'])['id']}-1")
        for group in groups:
            beaten = status["turn"] - group["arrived"] >= TURNS_A_FIGHT
            await enter(f"/encounter {'clear' if beaten else 'losses lost:1'} group:{group['id']}")
    here = next(unit["section"] for unit in living if unit["kind"] != "tank")
    ahead = _next_step(status, here)
    if not any(group["section"] in (here, ahead) for group in groups):
        for party in ("infantry", "tanks"):
            await enter(f"/unit move unit:{party} section:{ahead} confirm:true")


def _next_step(status: Data, here: str) -> str:
    nearer = {status["goal"]: status["goal"]}
    reached = [status["goal"]]
    for section in reached:
        for beside in status["board"][section]["exits"]:
            if beside not in nearer:
                nearer[beside] = section
                reached.append(beside)
    return nearer[here]


async def play(enter: Enter, seed: int, scenario: str, mode: str, half: Half) -> None:
    data = await enter(f"/campaign start scenario:{scenario} mode:{mode} seed:{seed} confirm:true")
    for _ in range(MOST_TURNS):
        if choices := (data["road"] or {}).get("choices"):
            await enter(f"/road choose choice:{choices[0]}")
        await enter("/scene choose choice:1")
        await half(enter)
        data = await enter("/turn end")
        if data["over"]:
            return
    raise RuntimeError(f"A game of {scenario} did not end.")


GAMES: dict[str, Game] = {
    f"{name}, {half.__name__.replace('_', ' ')}": partial(play, scenario=scenario, mode=mode, half=half)
    for name, scenario in SCENARIOS.items()
    for mode, half in (("online", advice), ("online", single_orders), ("tabletop", at_a_table))
}
