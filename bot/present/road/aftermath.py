"""The report at the end of a stage of a road: casualties, leaders' fates and new traits."""

from bot.present.markup import bold
from bot.present.reply import HOUSE, Panel
from bot.present.road.platoon import delay, effect
from bot.present.voice import ENEMY_COLOUR, PLAYERS_COLOUR
from bot.present.words import grouped, men, stage_result
from encounters.battle.events import Turn
from encounters.core.words import count, listed
from encounters.road.aftermath import Aftermath, LeaderFate
from encounters.road.platoon import leader_of, rules_of, service_of
from encounters.state.forces import Unit
from encounters.state.model import Campaign
from encounters.state.road import Leader


def aftermath_panel(campaign: Campaign, turn: Turn, why_lost: str) -> Panel:
    after = turn.aftermath
    assert after
    if after.taken:
        speed = f", {after.for_speed} of it for speed" if after.for_speed else ""
        lines = [turn.campaign.victory.won, f"{bold(f'Merit +{after.merit}')}{speed}.{_regained(after)}"]
    else:
        lines = [why_lost, f"No merit, and {bold(delay(campaign, rules_of(campaign).defeat_turns))}."]
    lines += [*_casualties(after), *fate_lines(campaign, after)]
    lines += [
        f"{unit.name} gains {bold(trait.name)}. {effect(campaign, trait)}" for unit, trait in after.learned
    ]
    return _panel(turn, after, "\n".join(lines))


def brief_aftermath(campaign: Campaign, turn: Turn) -> Panel:
    after = turn.aftermath
    assert after
    late = delay(campaign, rules_of(campaign).defeat_turns)
    said = [f"Merit +{after.merit}.{_regained(after)}" if after.taken else f"No merit, and {late}."]
    said += [f"{men(fell)} fell."] if (fell := after.wounded + after.gone) else []
    fallen = grouped((fate, leader.name) for leader, _, fate in after.fates if fate != "returned")
    said += [f"{listed(names)} {'are' if names[1:] else 'is'} {fate}." for fate, names in fallen.items()]
    said += [
        f"{unit.name} gains {trait.name}." for unit, trait in after.learned if unit.id not in after.offered
    ]
    return _panel(turn, after, " ".join(said))


def _panel(turn: Turn, after: Aftermath, text: str) -> Panel:
    title = f"{turn.campaign.board.district}: {stage_result(turn.campaign, after.taken)}{HOUSE}"
    return Panel(title, text, PLAYERS_COLOUR if after.taken else ENEMY_COLOUR)


def _regained(after: Aftermath) -> str:
    return f" You make up {count(after.regained, 'turn')} of delay." if after.regained else ""


def _casualties(after: Aftermath) -> list[str]:
    fates = {"back in the line": after.back, "at the aid post": after.wounded, "lost for good": after.gone}
    lines = []
    if fell := sum(fates.values()):
        lines.append(f"{men(fell)} fell: {listed(f'{n} {fate}' for fate, n in fates.items() if n)}.")
    lines += [f"The crew get {unit.name} running again." for unit in after.running]
    if after.absorbed:
        lines.append(f"The men of {listed(unit.name for unit in after.absorbed)} fill gaps in your squads.")
    if after.reformed:
        lines.append(f"Re-formed from stragglers: {listed(unit.name for unit in after.reformed)}.")
    return lines


def fate_lines(campaign: Campaign, after: Aftermath) -> list[str]:
    return [_fate(campaign, after, *fate) for fate in after.fates]


def _fate(campaign: Campaign, after: Aftermath, leader: Leader, unit: Unit, fate: LeaderFate) -> str:
    who = f"{bold(leader.name)} ({unit.name})"
    if fate == "returned":
        return f"{who} is back from the aid post."
    if campaign.over:
        return f"{who} was {fate}."
    if fate == "wounded":
        idle = (
            "the unit's traits are idle" if service_of(campaign, unit).traits else "the unit learns nothing"
        )
        return f"{who} is wounded: {idle} for a table, unless you rest."
    successor = leader_of(campaign, unit)
    lost = ["its experience", *(trait.name for loser, trait in after.forgotten if loser is unit)]
    takes_over = f" {successor.name} takes over." if successor else ""
    return f"{who} is killed, and the unit loses {listed(lost)}.{takes_over}"
