"""The forces on the map, as stands."""

from encounters.battle.chances import Target
from encounters.battle.combat import NO_SAVE, SAVE_ON, Rating
from encounters.scenario.battle import Level, Line
from encounters.scenario.charts import Quality
from encounters.state.forces import MEN_PER_STAND, Force, Group, Unit, has_knack, stands_of
from encounters.state.model import Campaign

_RATINGS: dict[Quality, Rating] = {
    "green": "fair",
    "recruit": "fair",
    "seasoned": "good",
    "veteran": "good",
    "elite": "excellent",
}
HALF_SAVE = 6
# Close combat, which the print omits: the score that removes a stand, and what each rating adds.
KILLS_ON = 5
EDGE = {"fair": -1, "good": 0, "excellent": 1}


def line_of(campaign: Campaign, force: Force) -> Line:
    return campaign.scenario.battle.lines[force.arms]


def level_of(campaign: Campaign) -> Level:
    return campaign.scenario.battle.levels[campaign.settings.difficulty]


def rating_of(force: Force) -> Rating:
    return "fair" if isinstance(force, Group) and force.posture == "disabled" else _RATINGS[force.quality]


def remove_stands(force: Force, lost: int) -> int:
    """Remove so many stands, or all that it has, and return how many were removed."""
    lost = min(lost, stands_of(force))
    force.figures = min(force.figures, (stands_of(force) - lost) * MEN_PER_STAND) if lost else force.figures
    force.suppressed = min(force.suppressed, stands_of(force))
    return lost


def save_of(campaign: Campaign, force: Force) -> int:
    """The score that saves a hit. A unit that stayed put is in difficult terrain."""
    if campaign.board.floor(force.section):
        return SAVE_ON
    if isinstance(force, Group) and force.posture == "unaware" and force.kind != "emplacement":
        exposed = campaign.scenario.enemy.readiness.read(force.readiness).exposed
        return {"all": NO_SAVE, "half": HALF_SAVE, "none": SAVE_ON}[exposed]
    return NO_SAVE if force.moved or (isinstance(force, Unit) and force.riding) else SAVE_ON


def has_officer(force: Force) -> bool:
    return (
        force.officer if isinstance(force, Group) else force.kind == "command" or has_knack(force, "steady")
    )


def out_of_cohesion(campaign: Campaign, force: Force) -> bool:
    """A unit with no other in its section or the next. Enemy groups stand alone by design."""
    others = [unit for unit in campaign.living if unit is not force] if isinstance(force, Unit) else []
    return bool(others) and all(campaign.board.distance(unit.section, force.section) > 1 for unit in others)


def as_target(campaign: Campaign, force: Force) -> Target:
    cohesion = -out_of_cohesion(campaign, force)
    return Target(stands_of(force), rating_of(force), save_of(campaign, force), has_officer(force), cohesion)
