"""/underground."""

from pydantic import Field

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.options import OwnDice
from bot.replies.reply import Reply
from bot.replies.underground import EARTH, describe_passage
from bot.replies.words import count
from encounters.underground import roll_passage


class Roll(Command):
    """Roll for a unit going down a manhole or climbing out of one."""

    path = "underground roll"
    models: int = Field(ge=1, le=100, description="How many models the unit has")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        passage = roll_passage(ctx.game.dice.stream("underground"), self.models)
        row = passage.row
        ctx.record(f"Underground, {count(self.models, 'model')}: {row.text}")
        data = {"outcome": row.outcome, "blocked": row.blocked, "models": passage.harms}
        return Reply.of(f"Underground · {row.text}", *describe_passage(passage), colour=EARTH, data=data)
