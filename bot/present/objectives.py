"""The words for a battle's objectives, and for what its events change."""

from bot.present.markup import bold
from bot.present.words import merit_line
from encounters.battle.events import Settled, Turn
from encounters.battle.objectives import Goal, goals_of, open_goals
from encounters.scenario.objectives import Incident
from encounters.scenario.scenes import Result
from encounters.state.model import Campaign

_SIGNS = {"open": "", "met": "✓ ", "failed": "✗ "}


def is_plain(campaign: Campaign) -> bool:
    """One place is to be taken, so that naming it says everything."""
    first, *others = goals_of(campaign)
    return not (others or first.sign)


def mission_words(campaign: Campaign, deadline: str = ".") -> str:
    """`deadline` ends the first task that has no time of its own."""
    # A district is new to everyone, and its summary warns of its complication.
    lines = [campaign.scenario.summary] if campaign.scenario.missions else []
    for number, goal in enumerate(goals_of(campaign)):
        timed = not (goal.until or goal.objective.optional)
        ending, deadline = (deadline, ".") if timed else (".", deadline)
        lead = "Also: " if number and not goal.objective.optional else _pays(goal)
        proviso = "" if any(line.endswith(goal.proviso()) for line in lines) else goal.proviso()
        lines.append(f"{lead}{bold(goal.task())}{ending} {proviso}".strip())
    return "\n".join(lines)


def _pays(goal: Goal) -> str:
    merit = f", for {goal.objective.merit} merit" * bool(goal.objective.merit)
    return f"Optional{merit}: " if goal.objective.optional else ""


def standing_lines(campaign: Campaign) -> list[str]:
    goals = [] if is_plain(campaign) else goals_of(campaign)
    return [f"{_SIGNS[goal.progress]}{_pays(goal)}{goal.task()}" for goal in goals]


def settled_lines(turn: Turn) -> list[str]:
    """The ending speaks for a battle's only objective."""
    settled = turn.of(Settled) if goals_of(turn.campaign)[1:] else []
    return [
        f"{bold('Objective met' if event.met else 'Objective failed')}: {event.task}."
        + f" {merit_line(turn.campaign, event.merit)}" * bool(event.merit)
        for event in settled
    ]


def reminders(campaign: Campaign) -> list[str]:
    """What is still needed for the objectives that must be met, once the players are close to them."""
    goals = [] if is_plain(campaign) else open_goals(campaign)
    return [needed for goal in goals if not goal.objective.optional and (needed := goal.still_needed())]


def sky_lines(result: Result) -> list[str]:
    """What one of a scenario's events does to the light. Its weather is told with the turn's."""
    if not isinstance(result, Incident):
        return []
    if result.night:
        return [f"{bold('Night:')} nobody fires beyond the next section."]
    return ["It is light again."] if result.night is False else []
