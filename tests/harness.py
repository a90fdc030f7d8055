"""Players who type commands and read the replies, against real SQLite."""

import pickle
import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from bot.app.context import Caller
from bot.app.service import Service
from bot.present.reply import Reply
from bot.storage import campaigns
from bot.terminal.session import Session
from encounters.rulesets import view_of
from encounters.scenario.loading import SHIPPED, scenario_from, shipped_document
from tests.limits import assert_fits_discord


@dataclass
class Said:
    """One line of `umpire play --json`, and the reply behind it."""

    ok: bool
    text: str
    private: bool
    data: dict
    buttons: list[str]
    files: list[str]
    rolls: list[dict]
    reply: Reply

    def roll(self, label):
        return next(roll for roll in self.rolls if roll["label"] == label)


class Player:
    """Every reply that a test sees is also checked against Discord's limits."""

    def __init__(self, service: Service, folder: Path, channel="table", name="Anna", manages=False):
        self.service, self.folder, self.channel = service, folder, channel
        self.session = Session(
            service, Caller(f"terminal:{channel}", f"terminal:{name}", name, manages), folder
        )
        self.buttons = []

    def friend(self, name, manages=False):
        return Player(self.service, self.folder, self.channel, name, manages)

    def elsewhere(self, channel):
        return Player(self.service, self.folder, channel)

    async def attempt(self, line) -> Said:
        answer = await self.session.enter(line)
        assert "went wrong on my side" not in answer.reply.text, f"{line} raised an exception"
        assert_fits_discord(answer.reply)
        # Pickling makes a deep copy several times faster than `deepcopy`.
        said = Said(**pickle.loads(pickle.dumps(answer.as_json())), reply=answer.reply)
        # The service reads back every state but a loose campaign's.
        if answer.reply.entry and await self._stored():
            await self.state()
        self.buttons = said.buttons or self.buttons
        return said

    async def __call__(self, line) -> Said:
        said = await self.attempt(line)
        assert said.ok, f"{line}: {said.text}"
        return said

    def number_of(self, label) -> str:
        """The number of the last reply's button with this label, or else the first that begins with it."""
        matches = [b for b in self.buttons if b == label] or [b for b in self.buttons if b.startswith(label)]
        assert matches, f"no {label!r} among {self.buttons}"
        return str(self.buttons.index(matches[0]) + 1)

    async def press(self, label) -> Said:
        return await self(self.number_of(label))

    async def answers(self, unit=None) -> dict[str, str]:
        """Open the order sheet, or one unit's list. Gives the line that each answer runs, by its label."""
        said = await self(f"/order unit:{unit}" if unit else "/order")
        lines = [offer.button.line for offer in said.reply.offers]
        lines += [button.line for button in said.reply.buttons]
        lines += [menu.line + choice.value for menu in said.reply.menus for choice in menu.choices]
        offered = zip(said.buttons, lines, strict=True)
        return {label: line for label, line in offered if re.search("who:.* action:(?!clear)", line)}

    async def answer(self, words="", unit=None) -> Said:
        """Open the order sheet, and tap the first answer whose label has these words."""
        labels = list(await self.answers(unit))
        matches = [label for label in labels if words in label]
        assert matches, f"no {words!r} among {labels}"
        return await self.press(matches[0])

    async def view(self):
        """What this player's seat is shown, with its odds."""
        return view_of(await self.state(), self.session.caller.id)

    async def refused(self, line) -> str:
        """The refusal's text, having checked that it was private and changed nothing."""
        before = await self._stored()
        said = await self.attempt(line)
        assert not said.ok, f"{line} was accepted: {said.text}"
        assert said.private
        assert await self._stored() == before
        return said.text

    async def state(self):
        """The stored state, secrets and all."""
        return campaigns.unpack(*await self._stored())

    async def campaign(self):
        """The stored campaign, or None if the channel has none."""
        return (await self.state()).campaign if await self._stored() else None

    async def _stored(self):
        return await self.service.db.read(campaigns.load, self.session.caller.channel)


def edited_scenario(part, old, new):
    """The classic scenario, with some text changed in the file of one of its parts."""
    text = (SHIPPED / "classic" / f"{part}.yaml").read_text(encoding="utf-8")
    assert old in text
    return scenario_from(shipped_document("classic") | {part: yaml.safe_load(text.replace(old, new, 1))})
