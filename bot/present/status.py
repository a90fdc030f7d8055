"""A game's status, in enough detail to set the miniatures up again."""

from collections.abc import Container

from bot.present import weather
from bot.present.buildings import building_line
from bot.present.ending import ending
from bot.present.forces import group_summary
from bot.present.markup import bold
from bot.present.moments import Moment
from bot.present.objectives import standing_lines
from bot.present.online.crew import player_name
from bot.present.reply import Panel
from bot.present.road.halt import halt_panel
from bot.present.voices import voice_of
from bot.present.words import extent, men, on_table, table_size
from encounters.battle.objectives import goal_of
from encounters.core.cards import CARDS
from encounters.core.words import listed
from encounters.state.forces import Unit
from encounters.state.model import Campaign
from encounters.state.pieces import Manhole
from encounters.state.settings import NO_MODELS


def unit_summary(campaign: Campaign, unit: Unit) -> str:
    facts = [campaign.vehicle_of(unit)] if unit.armoured or unit.kind == "gun" else []
    facts += [] if unit.armoured else [men(unit.figures)]
    facts += voice_of(campaign).unit_facts(unit)
    if unit.below:
        facts.append(f"underground, bound for {unit.below.exit}")
    if unit.pinned_until >= campaign.turn:
        facts.append("cannot move")
    if unit.player and unit.player in campaign.seats.players:
        facts.append(player_name(campaign, unit.player))
    return f"{unit.name} ({', '.join(facts)})"


def section_line(campaign: Campaign, section: str) -> str:
    voice = voice_of(campaign)
    found = ["card owed"] if section in campaign.owed else []
    if record := campaign.sections.get(section):
        found.append(str(CARDS[record.card]) if record.card else "quiet")
        if hazard := voice.hazard_summary(record):
            found.append(hazard)
    found += [
        voice.enemy_summary(group) if group.hostile else group_summary(group, campaign)
        for group in campaign.groups_in(section)
    ]
    found += [unit_summary(campaign, unit) for unit in campaign.living if unit.section == section]
    return f"{bold(campaign.board.label(section))}: {' · '.join(found)}" if found else ""


def manhole_line(campaign: Campaign, manhole: Manhole) -> str:
    place = "blocked" if manhole.blocked else voice_of(campaign).open_manhole(manhole)
    return f"{bold(manhole.id)} {campaign.board.label(manhole.section)}: {place}"


def heading(campaign: Campaign) -> str:
    stage = "table" if campaign.road else voice_of(campaign).stage
    table = f" · {stage} {campaign.table} of {campaign.tables}" if campaign.tables > 1 else ""
    return f"{campaign.board.district}{table} · turn {campaign.shown_turn}"


def status_panels(campaign: Campaign, moments: list[Moment]) -> list[Panel]:
    board, voice = campaign.board, voice_of(campaign)
    sky = (
        f"{weather.summary(campaign, campaign.weather)}, {campaign.weather.season}"
        if campaign.weather
        else "not rolled yet"
    )
    lines = [
        f"{extent(board)} · objective {bold(board.label(goal_of(campaign)))}",
        *standing_lines(campaign),
        f"Weather: {sky}{', night' * campaign.night}",
        *filter(None, (section_line(campaign, section) for section in reversed(board.names))),
    ]
    if lost := [unit.name for unit in campaign.units if not unit.figures]:
        lines.append(f"Lost: {listed(lost)}")
    if waiting := [campaign.scenario.scene_by_key[scene.key].title for scene in campaign.scenes]:
        lines.append(f"Waiting for a choice: {listed(waiting)}")
    lines += voice.status_lines()
    if campaign.seats.game_master:
        lines.append(f"Game master: {campaign.seats.players.get(campaign.seats.game_master)}")
    terrain = [manhole_line(campaign, manhole) for manhole in campaign.manholes]
    terrain += [building_line(building) for building in campaign.buildings]
    panels = [Panel(heading(campaign), "\n".join(lines))]
    panels += [Panel(voice.terrain_title, "\n".join(terrain))] if terrain else []
    if campaign.over:
        panels.append(ending(campaign, moments))
    elif campaign.halted:
        panels.append(halt_panel(campaign))
    return panels


def table_size_line(campaign: Campaign) -> str:
    board = campaign.board
    return f"{table_size(campaign)}, in {extent(board)} of {on_table(campaign, board.inches)}"


def model_names(campaign: Campaign) -> list[str]:
    return [key if key == NO_MODELS else campaign.scenario.arms(key).name for key in campaign.settings.models]


def settings_lines(campaign: Campaign, names: Container[str]) -> list[str]:
    settings = campaign.settings
    shown = dict(settings) | {
        "season": settings.season or "rolled",
        "commander": settings.commander or "as the scenario has it",
        "platoon": settings.platoon or campaign.platoon_id or "none",
        "mission": settings.mission or "as the scenario has it",
        "section_size": on_table(campaign, settings.section_size),
        "models": listed(model_names(campaign)) or "all",
        "figures": "all" if settings.figures is None else settings.figures,
    }
    return [f"{name}: {bold(value)}" for name, value in shown.items() if name in names]
