"""Scenes: the situation, the choices, and what came of them."""

from bot.present.markup import aside, bold
from bot.present.objectives import sky_lines
from bot.present.online.crew import player_name
from bot.present.reply import HOUSE, Button, Offer, Panel
from bot.present.terms import quality_name, rated
from bot.present.voices import voice_of
from bot.present.words import article, called, men, merit_line, signed
from encounters.cards.barrages import Barrage
from encounters.cards.scene_effects import Affected
from encounters.cards.scenes import SceneEnded
from encounters.core.words import listed
from encounters.scenario.scenes import Result
from encounters.state.forces import MEN_PER_STAND, Group
from encounters.state.model import Campaign
from encounters.state.pieces import OpenScene

PARCHMENT = 0xB59F72
_UNANSWERED = "Unanswered after a turn, it takes the last choice."
_HAZARDS = {
    "rubble": "The section is now dangerous rubble.",
    "fire": "The section is now on fire.",
    "smoke": "The section is now under smoke.",
    "cleared": "The section is free of hazards.",
}


def scene_panel(campaign: Campaign, key: str, title: str = "", colour: int = PARCHMENT) -> Panel:
    """The scene's text and, while it waits for an answer, a button for each choice."""
    scene = campaign.scenario.scene_by_key[key]
    panel = Panel(title or scene.title, scene.text + HOUSE, colour)
    if waiting := next((one for one in campaign.scenes if one.key == key), None):
        rule = vote_lines(campaign, waiting) if waiting.owner else [aside(_UNANSWERED)]
        rule += _terms(campaign, waiting)
        panel.text, panel.offers = "\n".join([panel.text, *rule]), scene_offers(campaign, key)
    return panel


def _terms(campaign: Campaign, waiting: OpenScene) -> list[str]:
    """The hints are written for a table, so online players are told what their costs come to."""
    hints = " ".join(option.hint for option in campaign.scenario.scene_by_key[waiting.key].choices).lower()
    terms = {
        " men": f"A stand is {MEN_PER_STAND} men.",
        "lose a move": f"A lost move halts all your units in {waiting.section}.",
    }
    told = " ".join(meaning for term, meaning in terms.items() if term in hints)
    return [aside(told)] if told and campaign.online and waiting.section else []


def scene_offers(campaign: Campaign, key: str) -> list[Offer]:
    return [
        Offer(
            f"{bold(option.label + '.')} {option.hint}",
            Button(option.label.strip() or f"Choice {number}", f"/scene choose choice:{number} scene:{key}"),
        )
        for number, option in enumerate(campaign.scenario.scene_by_key[key].choices, 1)
    ]


def vote_lines(campaign: Campaign, waiting: OpenScene) -> list[str]:
    assert waiting.owner
    lines = [
        f"The choice is {bold(player_name(campaign, waiting.owner))}'s, and the others may vote. "
        "Unanswered after a turn, it goes by the votes, or else takes the last choice."
    ]
    for number, option in enumerate(campaign.scenario.scene_by_key[waiting.key].choices, 1):
        if voters := [player_name(campaign, p) for p, vote in waiting.votes.items() if vote == number]:
            lines.append(f"For {bold(option.label)}: {listed(voters)}.")
    return lines


def ending_panel(campaign: Campaign, ended: SceneEnded) -> Panel:
    result = ended.result
    chosen = f"{bold(ended.choice + '.')} " if ended.choice else ""
    lines = [chosen + result.text + HOUSE]
    if ended.voted:
        lines.append("The votes decided it.")
    if ended.section is None:
        lines += _for_own_board(campaign, result)
    affected = [change for change in ended.changes if isinstance(change, Affected)]
    lines += [_change(campaign, change) for change in affected if change.how != "delayed"]
    if delayed := [change.force.name for change in affected if change.how == "delayed"]:
        gone_on = any(c.how == "delayed" and c.force.section != ended.section for c in affected)
        lines.append(f"No next move for {listed(delayed)}{', who took part and then went on' * gone_on}.")
    if ended.section:
        lines += _came_to_nothing(result, {change.how for change in affected})
    for barrage in (change for change in ended.changes if isinstance(change, Barrage)):
        lines += voice_of(campaign).scene_barrage(barrage)
    lines += sky_lines(result)
    if result.hazard:
        lines.append(_HAZARDS[result.hazard])
    if result.guides:
        lines.append(f"Safe passages through a manhole, with no roll: {bold(signed(result.guides))}.")
    if campaign.siege:
        stocks = {"Artillery calls": result.shells, "Smoke": result.smoke, "Replacements": result.reserves}
        lines += [f"{name} {bold(signed(change))}." for name, change in stocks.items() if change]
        if result.weakens:
            lines.append("The walls will take less breaching, and the doors less shelling.")
    elif campaign.road and result.shells:
        lines.append(f"Salvos on call {bold(signed(result.shells))}.")
    if result.merit and ended.section:
        lines.append(merit_line(campaign, result.merit))
    place = f" · {campaign.board.label(ended.section)}" if ended.section else ""
    return Panel(ended.title + place, "\n".join(lines), PARCHMENT)


def _change(campaign: Campaign, change: Affected) -> str:
    force, name = change.force, bold(called(change.force))
    place = bold(campaign.board.label(force.section))
    match change.how:
        case "placed" if isinstance(force, Group):
            return voice_of(campaign).scene_enemy(force)
        case "losses":
            return f"{name} loses {men(change.men)}."
        case "healed":
            return f"{name} gets {men(change.men)} back."
        case "joined":
            size = f" ({men(change.men)})" if change.men else ""
            return f"{name}{size} joins you in {place}."
        case "wrecked":
            return f"{name} is knocked out."
    return f"{name} in {place} {_reaction(campaign, change.how)}."


def _reaction(campaign: Campaign, how: str) -> str:
    return {
        "surrenders": voice_of(campaign).surrenders,
        "unaware": "is caught unaware",
        "aggressive": "is roused, and turns aggressive",
    }[how]


def _came_to_nothing(result: Result, done: set[str]) -> list[str]:
    """Explain each effect that found no target, which would otherwise look like a bug."""
    effects = [
        (result.losses, "losses", f"No squad is there to lose {men(result.losses)}."),
        (result.delayed, "delayed", "No unit is there to lose a move."),
        (result.healed, "healed", "You have no casualties to bring back."),
        (result.tank == "lost", "wrecked", "No tank is there to be lost."),
        (result.tank == "gained", "joined", "Your roster is full, so the tank goes its own way."),
        (result.nearest_enemy, result.nearest_enemy, "No enemy on the map is affected."),
    ]
    return [line for promised, change, line in effects if promised and change not in done]


def _for_own_board(campaign: Campaign, result: Result) -> list[str]:
    """A scene drawn without a section changes no state, so tell the players what to change themselves."""
    lines = []
    if result.losses:
        lines.append(f"A squad in the section loses {men(result.losses)}.")
    if result.healed:
        lines.append(f"The weakest squad gets up to {men(result.healed)} back.")
    if result.recruits:
        lines.append(f"{men(result.recruits)} join you: {rated(campaign, 'seasoned')}.")
    if result.tank == "lost":
        lines.append("A tank in the section is knocked out.")
    if result.tank == "gained":
        force = campaign.force
        tank = force.pattern("tank").vehicle or campaign.scenario.arms(force.pattern("tank").arms).name
        lines.append(f"{article(tank).capitalize()} {tank} joins you.")
    if result.delayed:
        lines.append("Units in the section lose their next move.")
    if result.mortars:
        lines.append("A mortar salvo falls on the section, as for the A♥ but with no spotter.")
    if result.nearest_enemy:
        adjective = campaign.scenario.sides.enemy.adjective
        lines.append(f"The nearest {adjective} group {_reaction(campaign, result.nearest_enemy)}.")
    if enemy := result.enemy:
        where = "one section ahead" if enemy.ahead else "in the section"
        size = f"{enemy.figures} × {campaign.scenario.arms(enemy.arms).name}"
        quality = quality_name(campaign, enemy.quality)
        lines.append(f"Place {bold(enemy.name)} ({size}) {where}: {quality}, {enemy.posture}.")
    return lines
