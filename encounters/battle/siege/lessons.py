"""Which rules matter for the first time, so that each is explained once, when it is needed."""

from encounters.battle.events import Ambushed, CardPlayed, Turn
from encounters.battle.objectives import besieged, goal_of, main_goal
from encounters.battle.siege.ground import FRONTAGE, doors_of, is_supplied, siege_of, siege_plan_of
from encounters.state.command import LAST_STAND
from encounters.state.forces import THREATS
from encounters.state.model import Campaign


def own_lesson(campaign: Campaign) -> list[str]:
    """The section of the foremost unit, if the scenario has a lesson for it."""
    board, goal = campaign.board, goal_of(campaign)
    held = sorted((unit.section for unit in campaign.on_surface), key=lambda s: board.distance(s, goal))
    return [section for section in held[:1] if section in siege_plan_of(campaign).lessons]


def new_lessons(campaign: Campaign, turn: Turn) -> list[str]:
    """At most one, so that a turn's report stays short."""
    if siege_plan_of(campaign).lessons:
        return own_lesson(campaign)
    board, siege, units = campaign.board, siege_of(campaign), campaign.on_surface
    declared = {group.intent.action for group in campaign.enemies if group.intent}
    near = [g for g in campaign.enemies if any(board.distance(g.section, u.section) <= 1 for u in units)]
    doors = doors_of(campaign)
    command = campaign.command
    planned = {one.play for one in command.planned} if command else set()
    aimed_at = {g.intent.target for g in campaign.enemies if g.intent and g.intent.action == "fire"}
    matters = {
        "last_stand": LAST_STAND in planned
        and not (besieged(campaign) or main_goal(campaign).objective.pursued),
        "pinning": bool(declared & set(THREATS)),
        "mines": bool(command and command.mines),
        "shield": bool(command and command.rebuffed),
        "plan": bool(planned),
        "following": bool(command) and any(unit.section in aimed_at for unit in units),
        "watch": "watch" in declared,
        "finale": any(board.floor(f) < 0 for f in board.floors) and bool(campaign.units_in(board.hall)),
        "fortified": any(group.fortified for group in near),
        "frontage": bool(near) and any(len(campaign.units_in(unit.section)) > FRONTAGE for unit in units),
        "supply": bool(siege.waves) or not is_supplied(campaign),
        "ambush": bool(turn.of(Ambushed)),
        "ways_in": doors is not None
        and not siege.way_in
        and any(board.distance(u.section, doors.between[1]) <= 3 for u in units),
        "cards": bool(turn.of(CardPlayed)),
        "cover": any(board.places[unit.section].ground == "open" for unit in units),
    }
    new = [rule for rule, now in matters.items() if now and rule not in siege.taught][:1]
    siege.taught += new
    return new
