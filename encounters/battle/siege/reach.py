"""Whether a siege can still be won in the turns that are left."""

from encounters.battle.objectives import Goal, open_goals, turn_here
from encounters.cards.scene_effects import nearest_road
from encounters.state.model import Campaign


def out_of_reach(campaign: Campaign) -> Goal | None:
    """An objective that nobody could get to in time, even if nothing stood in the way.

    It always errs towards hope, so a battle for which it finds one is certainly lost.
    """
    if not campaign.siege or campaign.over or campaign.halted:
        return None
    # A target can be destroyed from afar.
    needed = (goal for goal in open_goals(campaign) if not (goal.objective.optional or goal.quarry()))
    return next((goal for goal in needed if goal.place not in _within_reach(campaign, goal)), None)


def turns_for(goal: Goal) -> int:
    """Those that are left in which to meet it, counting the present one."""
    return (goal.last_turn or 0) - turn_here(goal.campaign) + 1


def _within_reach(campaign: Campaign, goal: Goal) -> set[str]:
    """Cards and scenes can bring new units, so one that gets there may be enough for any number."""
    board, charge = campaign.board, goal.charge
    joining = {e.section for e in campaign.scenario.events if e.section and (e.recruits or e.tank)}
    anyone = {board.start, *campaign.entered, *joining, *(unit.section for unit in campaign.living)}
    anyone |= {hole.section for hole in campaign.manholes if any(unit.below for unit in campaign.living)}
    escorted = set() if charge is None else set(anyone) if charge.below else {charge.section}
    for _ in range(turns_for(goal)):
        anyone |= _landings(campaign, anyone)
        known = anyone | set(board.start_line)
        anyone, escorted = _after_a_move(campaign, anyone, known), _after_a_move(campaign, escorted, known)
    return escorted if charge else anyone | _landings(campaign, anyone)


def _landings(campaign: Campaign, sections: set[str]) -> set[str]:
    """Where the men and tanks that scenes in these sections bring would be placed."""
    board = campaign.board
    return {landing for s in sections for landing in (board.street_of(s), nearest_road(board, s))}


def _after_a_move(campaign: Campaign, sections: set[str], known: set[str]) -> set[str]:
    """A move can pass through one known section outdoors, or from any manhole to any other."""
    board, holes = campaign.board, {hole.section for hole in campaign.manholes}
    steps = {step for section in sections for step in board.exits[section]}
    steps |= {far for step in steps & known if not board.floor(step) for far in board.exits[step]}
    return sections | steps | (holes if sections & holes else set())
