"""How long a battle may last."""

from encounters.battle.stands import level_of
from encounters.state.model import Campaign

USUAL_ROWS, TURNS_A_ROW = 4, 2


def turn_limit(campaign: Campaign) -> int:
    """A battle that is only a defence lasts as long as it must be held."""
    holds = [goal.until or 0 for goal in campaign.objectives if not goal.optional]
    if all(holds):
        return max(holds)
    turns = max(1, level_of(campaign).turns + campaign.handicap("turns"))
    turns += TURNS_A_ROW * max(0, campaign.settings.rows - USUAL_ROWS)
    return max(1, *holds, turns - (campaign.road.late if campaign.road and campaign.on_last_stage else 0))


def turn_here(campaign: Campaign) -> int:
    """The turn in play, counted from the laying of this board."""
    return campaign.turn - campaign.table_began + 1


def turns_left(campaign: Campaign) -> int:
    """The turns that remain, counting the present one."""
    return campaign.table_began + turn_limit(campaign) - campaign.turn
