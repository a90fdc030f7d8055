"""Close combat, which the print omits. Each stand rolls a die, and each success removes an enemy stand."""

from collections.abc import Sequence

from encounters.battle.chances import Pool, hit_chances
from encounters.battle.combat import natural
from encounters.battle.stands import line_of, rating_of, stands_of
from encounters.state import Force, Group

KILLS_ON = 5
_EDGE = {"fair": -1, "good": 0, "excellent": 1}


def blows_of(force: Force, foe: Force) -> list[Pool]:
    """Suppressed stands and the unaware strike no blow, and are easier to overcome."""
    if _caught(force):
        return []
    dice = (stands_of(force) - force.suppressed) * (line_of(force).rate_of_fire if force.armoured else 1)
    needed = KILLS_ON - _EDGE[rating_of(force)] - bool(foe.suppressed or _caught(foe)) + foe.armoured
    return [Pool(dice, natural(needed))] if dice else []


def _caught(force: Force) -> bool:
    return isinstance(force, Group) and force.posture == "unaware"


def assault_chance(attackers: Sequence[Force], defender: Force) -> tuple[float, float]:
    """The chance of removing every defender, and the stands that the attackers can expect to lose."""
    kills = hit_chances(pool for attacker in attackers for pool in blows_of(attacker, defender))
    losses, most = hit_chances(blows_of(defender, attackers[0])), sum(map(stands_of, attackers))
    return sum(kills[stands_of(defender) :]), sum(p * min(n, most) for n, p in enumerate(losses))
