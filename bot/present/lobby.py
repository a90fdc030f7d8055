"""The lobby's one message."""

from typing import get_args

from bot.lobby import Lobby
from bot.present.briefing import platoon_panel
from bot.present.markup import bold
from bot.present.reply import Button, Choice, Menu, Panel, Reply
from encounters.battle.crew import MOST_ONLINE
from encounters.core.words import listed
from encounters.scenario.battle import Difficulty
from encounters.scenario.charts import Role, RosterLine
from encounters.scenario.commanders import ANY_COMMANDER, NO_COMMANDER
from encounters.scenario.objectives import Mission

ROLES: dict[Role | None, str] = {
    "command": "calls the artillery, and brings up replacements",
    "storm": "storms buildings with twice the dice",
    "gunners": "pins an enemy with one hit",
    "sappers": "breaches barricades and walls",
    "scouts": "sees a card before it is turned",
    "tank": "shields the infantry from fire and attack",
    "gun": "shells strongpoints and the doors",
}
MISSIONS: dict[Mission, str] = {
    "take": "Take a strongpoint",
    "hold": "Hold a building",
    "exit": "Break through",
    "escort": "Escort a party",
    "destroy": "Destroy the guns",
}
PACES = {
    "off": "No clock",
    "2m": "2 minutes a turn",
    "5m": "5 minutes a turn",
    "1h": "1 hour a turn",
    "24h": "1 day a turn",
    "3d": "3 days a turn",
}


def force_of(lobby: Lobby) -> dict[str, RosterLine]:
    scenario = lobby.battle
    return scenario.force.units | (scenario.platoons[lobby.platoon].units if lobby.platoon else {})


def most_seats(lobby: Lobby) -> int:
    return min(MOST_ONLINE, len(lobby.battle.force.units))


def has_commander(lobby: Lobby) -> bool:
    scenario = lobby.battle
    return "online" in scenario.commanded and bool(scenario.siege) and not scenario.tables


def _battle(lobby: Lobby, whose: str) -> tuple[list[str], list[Menu]]:
    """The commander and his grade: in words, and as the host's menus."""
    if not has_commander(lobby):
        return [], []
    scenario, line = lobby.battle, f"/lobby set lobby:{lobby.token}"
    commanders = [Choice("At random", ANY_COMMANDER)]
    commanders += [Choice(one.name, key, one.rule) for key, one in scenario.commanders.items()]
    grades = [Choice(f"Grade {n}", str(n), grade.text) for n, grade in enumerate(scenario.handicaps, 1)]
    commander = scenario.commanders.get(lobby.commander or "")
    unnamed = "no commander" if lobby.commander == NO_COMMANDER else "at random"
    name = commander.name if commander else unnamed
    rule = f" {commander.rule}" if commander else ""
    lines = [f"\n{bold('Enemy commander')}: {name}, grade {lobby.grade}.{rule}"]
    menus = [
        Menu(f"Commander: {name}{whose}", f"{line} commander:", commanders, "always"),
        Menu(f"His grade: {lobby.grade}{whose}", f"{line} grade:", grades, "always"),
    ]
    if scenario.missions:
        mission = MISSIONS[lobby.mission].lower() if lobby.mission else "at random"
        lines.append(f"{bold('Mission')}: {mission}.")
    return lines, menus if grades else menus[:1]


def _platoons(lobby: Lobby, may_choose: bool) -> list[Panel]:
    scenario = lobby.battle
    if not (has_commander(lobby) and scenario.platoons):
        return []
    line = f"/lobby set lobby:{lobby.token}" if may_choose else None
    return [platoon_panel(scenario, lobby.platoon or next(iter(scenario.platoons)), line, "always")]


def lobby_reply(lobby: Lobby, viewer: str | None = None, leads: bool = True) -> Reply:
    """A `viewer` gets a private copy, with only the controls that work for them."""
    scenario, this = lobby.battle, f"lobby:{lobby.token}"
    units = force_of(lobby)
    holders = {unit: seat.name for seat in lobby.seats.values() for unit in seat.units}
    names = [seat.name for seat in lobby.seats.values()]
    roles = [
        f"{bold(unit.name)} · "
        + (holders.get(key) or ": ".join(filter(None, ["free", ROLES.get(unit.role)])))
        for key, unit in units.items()
    ]
    offered = [Choice(unit.name, key, ROLES.get(unit.role, "").capitalize()) for key, unit in units.items()]
    levels = [Choice(level.capitalize(), level) for level in get_args(Difficulty)]
    paces = [Choice(label, pace) for pace, label in PACES.items()]
    seated, has_room = viewer in lobby.seats, len(lobby.seats) - bool(lobby.enemy) < most_seats(lobby)
    menus, buttons, whose = list[Menu](), list[Button](), "" if viewer else " (host)"
    battle, battle_menus = _battle(lobby, whose)
    if seated or has_room or not viewer:
        menus.append(Menu("Pick your roles", f"/lobby join {this} units:", offered, "always", many=True))
    if leads:
        menus += [
            *battle_menus,
            Menu(
                f"Difficulty: {lobby.difficulty}{whose}", f"/lobby set {this} difficulty:", levels, "always"
            ),
            Menu(f"Pace: {PACES[lobby.pace].lower()}{whose}", f"/lobby set {this} pace:", paces, "always"),
        ]
        buttons.append(Button(f"Start{whose}", f"/lobby start {this}", "always", "primary"))
    if has_room and not seated:
        buttons.append(Button("Join", f"/lobby join {this}", "always"))
    if has_commander(lobby) and lobby.commander != NO_COMMANDER and not lobby.enemy:
        buttons.append(Button("Command the enemy", f"/lobby join {this} enemy:true", "always"))
    if seated or not viewer:
        buttons.append(Button("Leave", f"/lobby leave {this}", "always"))
    reply = Reply.of(
        f"Lobby · {scenario.name}",
        *roles,
        *battle,
        f"{bold(lobby.seats[lobby.enemy].name)} commands the enemy, so the game is unranked."
        if lobby.enemy
        else "",
        f"\n{bold('Playing')}: {listed([f'{names[0]} (host)', *names[1:]])}",
        "Free roles are shared out at the start. Alone, you command them all.",
        "" if leads else f"{names[0]} starts the game: {lobby.difficulty}, {PACES[lobby.pace].lower()}.",
        menus=menus,
        buttons=buttons,
        private=viewer is not None,
        data={
            "lobby": {
                "scenario": scenario.id,
                "difficulty": lobby.difficulty,
                "pace": lobby.pace,
                "commander": lobby.commander,
                "grade": lobby.grade,
                "platoon": lobby.platoon,
                "mission": lobby.mission,
                "enemy": lobby.seats[lobby.enemy].name if lobby.enemy else None,
                "players": names,
                "roles": {key: holders.get(key) for key in units},
            }
        },
    )
    attacks = viewer is None or (seated and viewer != lobby.enemy)
    reply.panels += _platoons(lobby, attacks and (leads or lobby.host == lobby.enemy))
    return reply
