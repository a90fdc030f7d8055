"""Checks that an imported game's commander, platoon, hands, objectives and events fit its scenario."""

import re
from collections import Counter
from collections.abc import Iterator

from encounters.core.errors import quoted
from encounters.scenario.commanders import ANY_COMMANDER, GROUP_SITES, NO_COMMANDER, Commander
from encounters.state.command import COUNTER_ATTACK, LAST_STAND, Command, Planned
from encounters.state.model import State


def command_faults(state: State) -> Iterator[str]:
    campaign, hands = state.campaign, state.secrets.hands
    scenario, settings, command = campaign.scenario, campaign.settings, campaign.command
    if settings.commander not in (None, NO_COMMANDER, ANY_COMMANDER, *scenario.commanders):
        yield f"the commander {quoted(settings.commander)} is unknown"
    if settings.platoon not in (None, *scenario.platoons):
        yield f"the platoon {quoted(settings.platoon)} is unknown"
    if not hands.keys() <= {unit.id for unit in campaign.units}:
        yield "a card is held by a unit that is not on the roster"
    if len(set(hands.values())) < len(hands):
        yield "two units hold the same card"
    if command is None:
        return
    if command.commander not in scenario.commanders:
        yield f"the commander {quoted(command.commander)} is unknown"
    elif campaign.online and not campaign.siege:
        yield "it has a commander, and its scenario and mode allow none"
    else:
        chosen = [state.secrets.chosen] if state.secrets.chosen else []
        yield from _plays(scenario.commanders[command.commander], command, [*command.planned, *chosen])
    for group in (*command.rebuffed, *(planned.group for planned in command.planned if planned.group)):
        if not re.fullmatch("[GR][0-9]{1,9}", group) or int(group[1:]) > campaign.groups_met:
            yield f"group {quoted(group)} has not been met"
    if len(set(command.mines)) < len(command.mines):
        yield "a section is mined twice"


def _plays(commander: Commander, command: Command, plans: list[Planned]) -> Iterator[str]:
    times = {key: len(command.made) if play.light else play.times for key, play in commander.plays.items()}
    times |= {LAST_STAND: 1} if commander.last_stand else {}
    times |= {COUNTER_ATTACK: 0}
    for key in (*command.made, *(planned.play for planned in plans)):
        if key not in times:
            yield f"the play {quoted(key)} is unknown"
    if Counter(command.made) - Counter(times):
        yield "the commander has made a play more often than he can"
    for planned in plans:
        play = commander.plays.get(planned.play)
        if bool(planned.group) != bool(play and play.where in GROUP_SITES):
            yield f"the commander cannot have planned that in {planned.section}"


def mission_faults(state: State) -> Iterator[str]:
    campaign = state.campaign
    objectives, events = campaign.objectives, campaign.scenario.events
    if not campaign.settled.keys() <= set(range(len(objectives))):
        yield "an objective that it does not have is marked as met or failed"
    if sorted(campaign.happened) != [n for n in range(len(events)) if n in campaign.happened]:
        yield "an event has happened twice, or is not one of its scenario's"
    elif campaign.night and not any(events[number].night for number in campaign.happened):
        yield "it is night, and no event has brought that"
    hunts = {number for number, one in enumerate(campaign.scenario.objectives) if one.force}
    for group in campaign.groups:
        if group.quarry_of not in (None, *hunts):
            yield f"group {group.id} is the target of no objective"
