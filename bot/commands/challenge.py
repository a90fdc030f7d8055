"""/challenge and /campaign scores: comparing online games that share a seed."""

from datetime import date, timedelta

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context, fresh_seed
from bot.app.new_game import ask_to_start_over, open_game, seat_players
from bot.app.options import Confirm
from bot.app.ranking import challenge_of, why_unranked
from bot.app.scoring import weekly_seed
from bot.present.dice import SEED_HASH
from bot.present.markup import aside, bold, code
from bot.present.reply import Button, Reply
from bot.storage import challenges
from bot.storage.journal import SOMEONE
from encounters.core.dice import seed_hash
from encounters.core.errors import Refusal, quoted
from encounters.core.words import count, listed
from encounters.scenario.loading import FEATURED, shipped
from encounters.setup import new_state
from encounters.state.settings import Settings

_RANKED = "This is your ranked attempt, even if you abandon it. Finish by Sunday night, UTC."
_PRACTICE = "You have had this week's ranked attempt, so this game is practice, on a seed of its own."
MOST_SHOWN = 15


def weekly_settings(week: str) -> Settings:
    """The commanders and the platoons each take their turn, so neither is the same two weeks running."""
    scenario, number = shipped(FEATURED), date.fromisoformat(f"{week}-1").toordinal() // 7
    commander, platoon = (list(keys)[number % len(keys)] for keys in (scenario.commanders, scenario.platoons))
    return Settings(mode="online", commander=commander, platoon=platoon)


class Start(Command):
    """Play this week's challenge, with the same seed, commander and platoon as everyone else.

    Your first game of the week is ranked, whether you start it or join it, and even if you abandon it. Later
    ones are practice, each on a seed of its own. There are no typed dice, no undoing a resolved turn, no
    editing, and no Advice after the first turn. The seed is shown, and the game can be exported, from Monday
    00:00 UTC.
    """

    path = "challenge start"
    confirm: Confirm = False

    async def run(self, ctx: Context) -> Reply:
        caller, week = ctx.caller, ctx.week
        tried = await ctx.db.read(challenges.first_game, week, caller.id)
        terms = _PRACTICE if tried else _RANKED
        if question := ask_to_start_over(ctx, self, self.confirm, terms):
            return question
        # Practice on the week's seed would be a rehearsal, for the player's own ranked game or a friend's.
        seed = fresh_seed() if tried else await weekly_seed(ctx, week)
        state = new_state(seed, weekly_settings(week), caller.id, shipped(FEATURED))
        campaign = state.campaign
        campaign.record.week, campaign.record.unranked = week, "practice" if tried else None
        seat_players(campaign, {caller.id: caller.name}, {})
        ctx.write(challenges.expire, ctx.timing.now)
        reply = open_game(ctx, state)
        opening = reply.panels[0]
        opening.title = f"Challenge {week} · {campaign.scenario.name}"
        opening.text += "\n" + aside(bold(terms) + ("" if tried else " Joining it counts as an attempt too."))
        if not tried:
            opening.text += "\n" + aside(f"This week's hash: {code(ctx.game.fingerprint)}")
        return reply


class Scores(Command):
    """Compare the online games that were played with this one's scenario, seed, commander and settings."""

    path = "campaign scores"

    async def run(self, ctx: Context) -> Reply:
        campaign = ctx.existing
        if not (campaign and campaign.online and ctx.head):
            raise Refusal("Only online games are scored. Start one with /campaign start mode:online.")
        if campaign.record.week:
            return await WeeklyScores(week=campaign.record.week).run(ctx)
        best = await ctx.db.read(challenges.best_scores, challenge_of(campaign), MOST_SHOWN)
        lines = [
            f"{place}. {bold(s.points)} · {s.outcome} in {count(s.turns, 'turn')}, "
            f"{count(s.players, 'player')}" + (" · this game" if s.game == ctx.head.game else "")
            for place, s in enumerate(best, 1)
        ]
        dare = f"Another channel can try the same settings with {code(f'seed:{campaign.record.seed}')}."
        return Reply.of(
            "Scores for this seed",
            *lines or ["Nobody has finished this seed yet."],
            why_unranked(campaign),
            dare if campaign.over else "",
            notes=[f"{SEED_HASH} {ctx.game.fingerprint}"],
            data={"scores": [{"points": s.points, "outcome": s.outcome, "turns": s.turns} for s in best]},
        )


def _named_week(day: date) -> str:
    return day.strftime("%G-W%V")


def _result_line(result: challenges.Result) -> str:
    score = result.score
    who = count(score.players, "player") if set(result.names) <= {SOMEONE} else listed(result.names)
    return f"{result.rank}. {bold(score.points)} · {who} · {score.outcome} in {count(score.turns, 'turn')}"


class WeeklyScores(Command):
    """Show the weekly challenge's scores, and the seed of a week that is over.

    Names are shown only in the server where the game was played.
    """

    path = "challenge scores"
    week: str | None = Field(None, description="An earlier week, like 2026-W07", max_length=8)

    async def run(self, ctx: Context) -> Reply:
        monday = self._monday(ctx)
        week, last = _named_week(monday), _named_week(monday - timedelta(weeks=1))
        seed, over = await weekly_seed(ctx, week), week < ctx.week
        best = await ctx.db.read(challenges.best, week, ctx.caller.place, MOST_SHOWN)
        kept = f"No ranked game has a score here. Scores are kept for {challenges.SCORE_DAYS} days."
        rows = [
            {"players": r.names, "points": r.score.points, "outcome": r.score.outcome, "turns": r.score.turns}
            for r in best
        ]
        return Reply.of(
            f"Challenge {week}",
            *list(map(_result_line, best)) or [kept if over else "Nobody has finished a ranked game yet."],
            f"Seed hash {code(seed_hash(seed)[:16])}",
            f"The seed was {code(seed)}."
            if over
            else f"Its seed is shown on Monday, UTC. Last week's was {code(await weekly_seed(ctx, last))}.",
            buttons=[Button("The week before", f"/challenge scores week:{last}", "always")],
            data={"week": week, "scores": rows, "seed_hash": seed_hash(seed), "seed": seed if over else None},
        )

    def _monday(self, ctx: Context) -> date:
        typed = (self.week or ctx.week).upper()
        try:
            monday = date.fromisoformat(f"{typed}-1")
        except ValueError:
            monday = None
        if monday is None or monday.year < 2000 or _named_week(monday) > ctx.week:
            raise Refusal(f"{quoted(typed)} will not do for week. Give this one, {ctx.week}, or an earlier.")
        return monday
