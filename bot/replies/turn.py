"""One message for a whole turn."""

from bot.replies import hazards, weather
from bot.replies.draws import draw_panel
from bot.replies.markup import bold, code
from bot.replies.orders import order_line, shot_line
from bot.replies.reply import HOUSE, Panel
from bot.replies.scenes import ending_panel
from bot.replies.underground import travel_line
from bot.replies.words import called, count, listed, men
from encounters.hazards import Rubble
from encounters.state import Campaign
from encounters.turn import TurnReport, contesting

FIELD_GREY, RED = 0x4D5D53, 0xA4161A
# More cards than this share one panel, because a Discord message holds only ten.
OWN_PANELS = 4


def turn_panels(campaign: Campaign, report: TurnReport) -> list[Panel]:
    played = report.before
    panels = [draw_panel(played, draw) for draw in report.draws]
    panels += [ending_panel(played, ended) for ended in report.scenes]
    if rest := panels[OWN_PANELS + 1 :] and panels[OWN_PANELS:]:
        panels[OWN_PANELS:] = [Panel("", "\n\n".join(f"{bold(p.title)}\n{p.text}" for p in rest))]
    if report.orders:
        orders = "\n".join(order_line(played, order) for order in report.orders)
        panels.append(Panel(f"Their orders{HOUSE}", orders, FIELD_GREY))
    upkeep = _upkeep(played, report)
    if campaign.over:
        return [*panels, *([Panel("", "\n".join(upkeep))] if upkeep else []), ending(campaign)]
    if report.table_taken:
        return [*panels, _next_table(campaign, played)]
    lines = [*upkeep, *_objective(campaign)] or ["Nothing stirs."]
    return [*panels, Panel(f"Turn {campaign.turn} · your move", "\n".join(lines))]


def _upkeep(campaign: Campaign, report: TurnReport) -> list[str]:
    lines = []
    if (check := report.weather) and (check.changed or check.new_ground):
        lines.append(f"{bold(weather.summary(check.weather))}, {check.weather.season}.")
        lines += weather.effects(campaign, check.weather)
    elif check:
        lines.append(f"The weather holds: {weather.summary(check.weather).lower()}.")
    for hazard in report.hazards:
        lines += (
            hazards.describe_rubble(campaign, hazard)
            if isinstance(hazard, Rubble)
            else hazards.describe_fire(campaign, hazard)
        )
    for salvo in report.salvos:
        lines += hazards.describe_barrage(campaign, salvo)
    lines += [shot_line(campaign, shot) for shot in report.shots]
    return lines + [travel_line(campaign, travel) for travel in report.travels]


def _objective(campaign: Campaign) -> list[str]:
    objective = campaign.board.objective
    if not campaign.units_in(objective):
        return []
    name = bold(campaign.board.label(objective))
    if enemies := contesting(campaign):
        return [f"To take {name}, clear {listed(map(called, enemies))}, then end the turn in it."]
    return [f"End this turn in {name}, and it is yours."]


def survivors(campaign: Campaign) -> str:
    tanks = sum(unit.armoured for unit in campaign.living)
    return f"{men(sum(unit.figures for unit in campaign.living) - tanks)} and {count(tanks, 'tank')}"


def _next_table(campaign: Campaign, played: Campaign) -> Panel:
    board = campaign.board
    return Panel(
        f"{played.board.district} is taken",
        f"Clear the table and lay out {bold(board.district)}: table {campaign.table} of 4, all "
        f"{board.suits[board.objective].label}. Your {survivors(campaign)} deploy along row 1. "
        f"The objective is {bold(board.label(board.objective))}. "
        f"If you have lost more, say so with {code('/unit edit')}.",
        RED,
    )


def ending(campaign: Campaign) -> Panel:
    won = campaign.outcome == "victory"
    lines = [
        "The flag is on the roof, and the firing dies away." if won else "The attack has spent itself.",
        f"Turns: {max(1, campaign.turn - 1)} · left: {survivors(campaign)} · enemy groups cleared: "
        f"{campaign.groups_cleared} · merit: {campaign.merit}",
        f"The seed was {code(campaign.seed)}. {code('umpire verify')} checks an export's dice against it.",
    ]
    return Panel("Victory: the Reichstag is taken" if won else "Defeat", "\n".join(lines), RED)
