"""Scenes: the situation, the choices, and what came of them."""

from bot.replies.germans import grade
from bot.replies.hazards import describe_barrage
from bot.replies.markup import bold
from bot.replies.online.cards import profile
from bot.replies.reply import HOUSE, Panel
from bot.replies.words import called, count, listed, men, signed
from encounters.barrages import Barrage
from encounters.rulebook import RULES
from encounters.scene_effects import Affected
from encounters.scene_schema import Result, Scene
from encounters.scenes import SceneEnded
from encounters.state import Campaign, Group

PARCHMENT = 0xB59F72
_HAZARDS = {
    "rubble": "The section is now dangerous rubble.",
    "fire": "The section is now on fire.",
    "smoke": "The section is now under smoke.",
    "cleared": "The section is free of hazards.",
}
_NEAREST = {
    "surrenders": "surrenders, and leaves the table",
    "unaware": "is caught unaware",
    "aggressive": "is roused, and turns aggressive",
}


def describe_scene(scene: Scene) -> list[str]:
    choices = [f"• {bold(option.label + '.')} {option.hint}" for option in scene.choices]
    return [scene.text + HOUSE, *choices, "Unanswered after a turn, it takes the last choice."]


def ending_panel(campaign: Campaign, ended: SceneEnded) -> Panel:
    result = ended.result
    chosen = f"{bold(ended.choice + '.')} " if ended.choice else ""
    lines = [chosen + result.text + HOUSE]
    if ended.section is None:
        lines += _for_own_board(result)
    affected = [change for change in ended.changes if isinstance(change, Affected)]
    lines += [_change(campaign, change) for change in affected if change.how != "delayed"]
    if delayed := [change.force.name for change in affected if change.how == "delayed"]:
        lines.append(f"No next move for {listed(delayed)}.")
    if ended.section:
        lines += _came_to_nothing(result, {change.how for change in affected})
    for barrage in (change for change in ended.changes if isinstance(change, Barrage)):
        lines += (
            ["Mortar bombs are on their way."] if campaign.online else describe_barrage(campaign, barrage)
        )
    lines += [_HAZARDS[result.hazard]] if result.hazard else []
    if result.guides:
        lines.append(f"Safe passages through a manhole, with no roll: {bold(signed(result.guides))}.")
    lines += [f"Merit {signed(result.merit)}."] * bool(result.merit and ended.section)
    place = f" · {campaign.board.label(ended.section)}" if ended.section else ""
    return Panel(ended.title + place, "\n".join(lines), PARCHMENT)


def _change(campaign: Campaign, change: Affected) -> str:
    force, name = change.force, bold(called(change.force))
    place = bold(campaign.board.label(force.section))
    if change.how == "placed" and isinstance(force, Group):
        if campaign.online:
            return f"{profile(force, force.started)} is in {place}."
        size = "" if force.armoured else f" ({men(force.figures)}, {RULES.arms(force.arms).name})"
        return f"Place {name}{size} in {place}: {force.quality}, {force.posture} · {grade(force.quality)}."
    return {
        "losses": f"{name} loses {men(change.men)}.",
        "healed": f"{name} gets {men(change.men)} back.",
        "joined": f"{name}{f' ({men(change.men)})' * bool(change.men)} joins you in {place}.",
        "wrecked": f"{name} is knocked out.",
        "surrenders": f"{name} in {place} surrenders." * campaign.online,
    }.get(change.how) or f"{name} in {place} {_NEAREST[change.how]}."


def _came_to_nothing(result: Result, done: set[str]) -> list[str]:
    """Without these, a promised effect that found no target would look like a fault."""
    lines = {
        "You have no casualties to bring back.": result.healed and "healed" not in done,
        "You have no tank to lose.": result.tank == "lost" and "wrecked" not in done,
        "Your roster is full, so the tank goes its own way.": result.tank == "gained"
        and "joined" not in done,
        "No enemy on the map is affected.": result.nearest_enemy and result.nearest_enemy not in done,
    }
    return [line for line, applies in lines.items() if applies]


def _for_own_board(result: Result) -> list[str]:
    """A loose draw changes nothing of ours, so the players are told what to change on theirs."""
    lines = {
        f"The nearest squad loses {men(result.losses)}.": result.losses,
        f"The weakest squad gets up to {men(result.healed)} back.": result.healed,
        f"{count(result.recruits, 'Seasoned man', 'Seasoned men')} join you.": result.recruits,
        "The nearest tank is knocked out.": result.tank == "lost",
        "A T-34/76 joins you.": result.tank == "gained",
        "Units in the section lose their next move.": result.delayed,
        "A mortar salvo falls on the section, as for the A♥ but with no spotter.": result.mortars,
        f"The nearest German group {_NEAREST.get(result.nearest_enemy or '')}.": result.nearest_enemy,
    }
    told = [line for line, applies in lines.items() if applies]
    if enemy := result.enemy:
        where = "one section ahead" if enemy.ahead else "in the section"
        size = f"{enemy.figures} × {RULES.arms(enemy.arms).name}"
        told.append(f"Place {bold(enemy.name)} ({size}) {where}: {enemy.quality}, {enemy.posture}.")
    return told
