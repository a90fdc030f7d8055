"""/aid fistful: Fistful of T-34s."""

from pydantic import Field

from bot.commands.aids.base import Aid, Ruling
from bot.commands.options import OwnDice
from bot.replies.words import signed
from encounters.battle import combat
from encounters.battle.combat import Rating
from encounters.dice import Stream
from encounters.state import Weather


class _Fistful(Aid):
    source = "fistful"


class Quality(_Fistful):
    """Make a Quality Check."""

    path = "aid fistful quality"
    quality: Rating = Field(description="The stand's quality")
    modifier: int = Field(0, ge=-20, le=20, description="−1 for each extra hit, −1 out of cohesion")
    dice: OwnDice = None

    def settle(self, dice: Stream, weather: Weather | None) -> Ruling:
        passed = combat.quality_check(dice, self.quality, self.modifier)
        changed = f", at {signed(self.modifier)}" * bool(self.modifier)
        working = f"{self.quality.capitalize()} passes on {combat.CHECK_ON[self.quality]}+{changed}."
        return Ruling("Passed" if passed else "Failed: remove the stand", [working], {"success": passed})
