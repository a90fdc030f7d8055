"""Comparing online games that share a seed."""

import hashlib

from bot.commands.base import Command
from bot.commands.context import Context
from bot.replies.markup import bold, code
from bot.replies.reply import Reply
from bot.replies.words import count
from bot.storage import scores
from encounters.battle.mission import score_of
from encounters.errors import Refusal
from encounters.state import Campaign

MOST_SHOWN = 15


def _challenge(campaign: Campaign) -> str:
    shape = campaign.settings.model_dump(
        include={"format", "columns", "rows", "difficulty", "readiness", "snipers", "season", "models"}
    )
    return hashlib.sha256(f"{campaign.seed_hash}{sorted(shape.items())}".encode()).hexdigest()[:32]


def post_score(ctx: Context) -> None:
    """Keep the list true to the campaign: a finished game is on it, and one taken back by undo is not."""
    campaign = ctx.campaign
    assert ctx.head
    # A channel's own scenes cost and give nothing, so such a game is not the same challenge.
    if campaign.online and campaign.outcome and not campaign.own_scenes:
        score = scores.Score(
            ctx.head.game, score_of(campaign), campaign.outcome, campaign.turn - 1, len(campaign.players)
        )
        ctx.write(scores.record, _challenge(campaign), score)
    elif campaign.online:
        ctx.write(scores.withdraw, _challenge(campaign), ctx.head.game)


class Scores(Command):
    """Compare the online games that were played with this one's seed and settings."""

    path = "campaign scores"

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.existing
        if not (campaign and campaign.online and ctx.head):
            raise Refusal("Only online games are scored. Start one with /campaign start mode:online.")
        best = await ctx.db.read(scores.best, _challenge(campaign), MOST_SHOWN)
        lines = [
            f"{place}. {bold(s.points)} · {s.outcome} in {count(s.turns, 'turn')}, "
            f"{count(s.players, 'player')}" + " · this game" * (s.game == ctx.head.game)
            for place, s in enumerate(best, 1)
        ]
        dare = f"Another channel can try the same settings with {code(f'seed:{campaign.seed}')}."
        return Reply.of(
            f"Scores · seed hash {ctx.game.fingerprint}",
            *lines or ["Nobody has finished this seed yet."],
            "This game is not listed, because it used the channel's own scenes." * campaign.own_scenes,
            dare * campaign.over,
            data={"scores": [{"points": s.points, "outcome": s.outcome, "turns": s.turns} for s in best]},
        )
