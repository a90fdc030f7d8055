"""The enemy commander in words: who he is, what he has announced, and what came of it."""

from bot.present.markup import bold
from bot.present.reply import HOUSE
from encounters.battle.commander.plan import play_of
from encounters.battle.events import CommanderPlayed, Turn
from encounters.cards.owned import as_owned
from encounters.core.words import listed
from encounters.state.command import Planned
from encounters.state.model import Campaign

_DONE = {"mines": "is mined", "reinforce": "is reinforced, and digs in", "rouse": "comes for you"}


def introduction(campaign: Campaign) -> list[str]:
    if not (commander := campaign.commander):
        return []
    grade = f", grade {campaign.settings.grade}" if campaign.settings.grade > 1 else ""
    rule = commander.rule if campaign.online else commander.at_table
    return [f"You face {bold(commander.name)}{grade}. {rule}{HOUSE}"]


def handicaps(campaign: Campaign) -> list[str]:
    grades = campaign.whole.handicaps[: campaign.settings.grade] if campaign.command else ()
    return [f"Grade {number}: {grade.text}" for number, grade in enumerate(grades, 1)]


def planned_words(campaign: Campaign, planned: Planned) -> str:
    """What will happen at the end of this turn, and how to forestall it."""
    play = play_of(campaign, planned)
    # "This turn" would mislead in a report, which is headed by the turn that has just ended.
    when = f" as turn {max(planned.due, campaign.turn)} ends" if planned.due else ""
    if planned.group:
        does = "is reinforced" if play.does == "reinforce" else "comes for you"
        return f"{play.name}: {planned.group} in {planned.section} {does}{when}, unless you destroy it"
    force = play.force if campaign.online else [as_owned(campaign, enemy) for enemy in play.force]
    what = listed(enemy.name for enemy in force) or "mines"
    named = play.name if what.lower() == play.name.lower() else f"{play.name}: {what}"
    return f"{named} in {planned.section}{when}, unless you stand there{' then' * bool(when)}"


def plan_lines(campaign: Campaign) -> list[str]:
    planned = campaign.command.planned if campaign.command and not campaign.over else []
    lines = [f"{planned_words(campaign, one)}." for one in planned]
    if lines and not campaign.online:
        lines = [" ".join(lines)]
    return [f"⚑ {bold('His plan.')} {line}" for line in lines]


def played_lines(turn: Turn) -> list[str]:
    lines = []
    for play in turn.of(CommanderPlayed):
        who = listed(group.called for group in play.groups)
        if play.forestalled:
            lines.append(f"You {bold('forestall')} his {play.name.lower()}.")
        elif play.does in _DONE:
            lines.append(f"{who or play.section} {_DONE[play.does]}.")
        else:
            lines.append(f"{play.name}: {who} in {play.section}.")
    return lines
