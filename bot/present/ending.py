"""How a game ended: the result, the moments that decided it, and a line for each player."""

from collections.abc import Sequence

from bot.present.forces import machines, survivors
from bot.present.markup import bold, code
from bot.present.moments import Moment
from bot.present.online.crew import credit_lines, player_name
from bot.present.reply import Button, Panel
from bot.present.road.aftermath import fate_lines
from bot.present.voices import voice_of
from bot.present.words import men
from encounters.battle.objectives import first_goal
from encounters.core.words import count, listed
from encounters.road.aftermath import Aftermath
from encounters.road.platoon import losses_of
from encounters.scenario.charts import VEHICLES
from encounters.scenario.loading import FEATURED, FIRST, shipped
from encounters.state.forces import Unit
from encounters.state.model import Campaign

ONWARD = Button("On to the full game", f"/lobby open scenario:{FEATURED}", "always", "primary")


def ending(campaign: Campaign, moments: Sequence[Moment], aftermath: Aftermath | None = None) -> Panel:
    """The whole ending, with the score's parts and the seed."""
    lines = [
        f"Turns: {campaign.turn - 1} · left: {survivors(campaign)} · "
        f"enemy groups cleared: {campaign.groups_cleared} · merit: {campaign.merit}",
        *(fate_lines(campaign, aftermath) if aftermath else ()),
        *voice_of(campaign).score_lines(),
        f"The seed was {code(campaign.record.seed)}. {code('umpire verify')} checks an export's dice."
        if campaign.record.seed
        else f"{code('/campaign report')} shows the seed once week {campaign.record.week} is over.",
    ]
    return _panel(campaign, "", moments, lines)


def brief_ending(campaign: Campaign, moments: Sequence[Moment]) -> Panel:
    score, turns = voice_of(campaign).score(), count(campaign.turn - 1, "turn")
    figures = f"{turns}." if score is None else f"{bold(f'Score {score}')}, in {turns}."
    onward = f"{bold(shipped(FEATURED).name)} has the same rules, with seven units and a shuffled deck."
    return _panel(campaign, figures, moments, [onward] if campaign.scenario.id == FIRST else [])


def _panel(campaign: Campaign, figures: str, moments: Sequence[Moment], more: list[str]) -> Panel:
    paragraphs = [
        [f"{voice_of(campaign).verdict()} {figures}".strip()],
        [f"{bold(f'Turn {moment.turn}.')} {moment.words}" for moment in moments],
        credit_lines(campaign) if campaign.online else _table_lines(campaign),
        more,
    ]
    title = f"Victory: {first_goal(campaign).triumph()}" if campaign.outcome == "victory" else "Defeat"
    return Panel(title, "\n\n".join("\n".join(lines) for lines in paragraphs if lines))


def _table_lines(campaign: Campaign) -> list[str]:
    """A table records each unit's losses, but not who did the fighting."""
    hands = {player: [u for u in campaign.units if u.player == player] for player in campaign.seats.players}
    lines = [
        f"{bold(player_name(campaign, player))} led {count(len(units), 'unit')}, "
        f"and {_losses(campaign, units)}."
        for player, units in hands.items()
        if units
    ]
    cleared = count(campaign.groups_cleared, "enemy group") if campaign.groups_cleared else "no enemy"
    return [*lines, f"{bold('Your force')} cleared {cleared}, and {_losses(campaign, campaign.units)}."]


def _losses(campaign: Campaign, units: list[Unit]) -> str:
    on_foot = sum(losses_of(campaign, unit) for unit in units if not unit.armoured)
    wrecks = {kind: sum(losses_of(campaign, u) for u in units if u.kind == kind) for kind in VEHICLES}
    parts = [*([men(on_foot)] if on_foot else []), *machines(wrecks)]
    return f"lost {listed(parts) or 'nobody'}"
