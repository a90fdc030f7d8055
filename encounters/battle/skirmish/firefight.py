"""Fire and close combat in a skirmish: who can strike whom, with what dice, and at what odds."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from encounters.battle.chances import Chance, Pool, capped, fire_chance, hit_chances, loss_chances
from encounters.battle.combat import RANGES, Range, hit_on, natural, penetration, rate_of_fire
from encounters.battle.exchange import Exchange
from encounters.battle.options import mixed
from encounters.battle.stands import EDGE, KILLS_ON, as_target, line_of, rating_of, remove_stands, save_of
from encounters.state.forces import Force, Group, stands_of
from encounters.state.model import Campaign

F = TypeVar("F", bound=Force)
MURK = ("fog", "snowstorm")
# A tank is worth two stands of infantry to whoever chooses a target.
_TANK_WORTH = 2


def range_to(campaign: Campaign, firer: Force, target: Force) -> Range | None:
    here, there = firer.section, target.section
    away = campaign.board.distance(here, there)
    if campaign.board.floor(here) or campaign.board.floor(there):
        # Tanks at the foot of the building reach the windows of every floor.
        if firer.armoured and away == campaign.board.floor(there):
            return "medium"
        return RANGES[away] if away <= 1 else None
    reach = campaign.scenario.arms(firer.arms).reach
    if campaign.weather and campaign.scenario.weather.effects[campaign.weather.condition].awareness_cm:
        reach = min(reach, 1)
    seen = away <= reach if firer.kind == "sniper" else campaign.board.in_reach(reach, here, there)
    return RANGES[away] if seen else None


def why_no_fire(campaign: Campaign, firer: Force, target: Force, smoke: Collection[str] = ()) -> str | None:
    reach = range_to(campaign, firer, target)
    if reach is None:
        return "is out of range"
    if smoke and any(
        section in smoke for section in (firer.section, *campaign.board.route(firer.section, target.section))
    ):
        return "is hidden by smoke"
    if not target.armoured:
        return None
    if line_of(campaign, firer).penetration is None:
        return "is proof against their weapons"
    if campaign.scenario.arms(firer.arms).kind == "small_arms":
        if reach != "short":
            return "is armour, which infantry can hurt only in their own section"
        if isinstance(firer, Group) and any(not u.armoured for u in campaign.units_in(target.section)):
            return "is escorted"
    return None


def pools_of(
    campaign: Campaign, firer: Force, target: Force, overwatch: bool = False, rear: bool = False
) -> list[Pool]:
    line, rating, reach = line_of(campaign, firer), rating_of(firer), range_to(campaign, firer, target)
    assert reach
    modifier, hit = _visibility(campaign, firer, target), None
    if target.armoured:
        armour = line_of(campaign, target)
        hit = penetration(line.penetration or 0, armour.rear if rear else armour.front, reach)
    else:
        modifier += line.anti_infantry
    dice = rate_of_fire(rating, line.rate_of_fire)
    hampered = stands_of(firer) if overwatch else firer.suppressed
    stands = ((stands_of(firer) - hampered, False), (hampered, True))
    return [Pool(count * dice, hit_on(rating, reach, slow, modifier), hit) for count, slow in stands if count]


def _visibility(campaign: Campaign, firer: Force, target: Force) -> int:
    records = (
        campaign.sections.get(s)
        for s in (firer.section, *campaign.board.route(firer.section, target.section))
    )
    smoke = min(
        (campaign.scenario.battle.smoke[r.suit] for r in records if r and r.hazard == "smoke"), default=0
    )
    outdoors = not (campaign.board.floor(firer.section) and campaign.board.floor(target.section))
    murk = campaign.weather and campaign.weather.condition in MURK and firer.section != target.section
    return smoke - bool(murk and outdoors)


def only_suppresses(campaign: Campaign, target: Force) -> bool:
    """Fire does not shift the enemy from inside the objective."""
    return isinstance(target, Group) and campaign.board.floor(target.section) != 0


def volley(campaign: Campaign, firers: Sequence[Force], target: Force) -> tuple[Pool, ...]:
    """The first firer's section is the target's front."""
    return tuple(
        pool for f in firers for pool in pools_of(campaign, f, target, rear=f.section != firers[0].section)
    )


def chance_of(campaign: Campaign, firers: Sequence[Force], target: Force) -> Chance:
    """Indoors, the chance is of suppressing a stand."""
    pools = volley(campaign, firers, target)
    if only_suppresses(campaign, target):
        hits = hit_chances(pools, save_of(campaign, target))
        return Chance(1 - hits[0], sum(p * min(n, stands_of(target)) for n, p in enumerate(hits)))
    return fire_chance(pools, as_target(campaign, target))


def best_target(
    campaign: Campaign, firer: Force, among: Sequence[F], smoke: Collection[str] = ()
) -> F | None:
    def worth(target: Force) -> tuple[bool, float]:
        harm = chance_of(campaign, [firer], target).mean * (_TANK_WORTH if target.armoured else 1)
        return (
            target.kind == "command" if firer.kind == "sniper" else not only_suppresses(campaign, target)
        ), harm

    open_to_fire = [t for t in among if t.figures and why_no_fire(campaign, firer, t, smoke) is None]
    return open_to_fire[0] if len(open_to_fire) == 1 else max(open_to_fire, key=worth, default=None)


def blows_of(campaign: Campaign, force: Force, foe: Force) -> tuple[Pool, ...]:
    """Suppressed stands and the unaware strike no blow, and are easier to overcome."""
    if _caught(force):
        return ()
    dice = (stands_of(force) - force.suppressed) * (
        line_of(campaign, force).rate_of_fire if force.armoured else 1
    )
    needed = KILLS_ON - EDGE[rating_of(force)] - bool(foe.suppressed or _caught(foe)) + foe.armoured
    return (Pool(dice, natural(needed)),) if dice else ()


def _caught(force: Force) -> bool:
    return isinstance(force, Group) and force.posture == "unaware"


def assault_chance(
    campaign: Campaign, attackers: Sequence[Force], defender: Force
) -> tuple[float, list[float]]:
    """The chance of removing every defender, and that of the attackers' losing each number of stands."""
    kills = hit_chances(tuple(pool for one in attackers for pool in blows_of(campaign, one, defender)))
    losses, most = hit_chances(blows_of(campaign, defender, attackers[0])), sum(map(stands_of, attackers))
    return sum(kills[stands_of(defender) :]), capped(losses, most)


def supported_chance(
    campaign: Campaign, attackers: Sequence[Force], defender: Force, firers: Sequence[Force]
) -> tuple[float, list[float]]:
    """As `assault_chance`, with the fire that comes first."""
    odds = [
        (p, assault_chance(campaign, attackers, left)) for p, left in _after_fire(campaign, firers, defender)
    ]
    return sum(p * wins for p, (wins, _) in odds), mixed((p, losses) for p, (_, losses) in odds)


def _after_fire(campaign: Campaign, firers: Sequence[Force], target: Force) -> Iterator[tuple[float, Force]]:
    pools = volley(campaign, firers, target)
    if only_suppresses(campaign, target):
        for hits, p in enumerate(hit_chances(pools, save_of(campaign, target))):
            suppressed = min(target.suppressed + hits, stands_of(target))
            yield p, target.model_copy(update={"suppressed": suppressed})
    else:
        for lost, p in enumerate(loss_chances(pools, as_target(campaign, target))):
            remove_stands(left := target.model_copy(), lost)
            yield p, left


class Firefight(Exchange):
    def fire(self, firer: Force, target: Force, overwatch: bool = False) -> None:
        damage = self.mark(target, "overwatch" if overwatch else "fire", firer)
        damage.front = damage.front or firer.section
        firer.overwatch = False
        for pool in pools_of(self.campaign, firer, target, overwatch, rear=firer.section != damage.front):
            hits = self.roll_hits(firer, target, pool, self.cover(target))
            if only_suppresses(self.campaign, target) and not pool.penetration:
                self._suppress(damage, target.suppressed + hits)
            else:
                self.land(damage, pool, hits)

    def cover(self, force: Force) -> int:
        return save_of(self.campaign, force)

    def assault(self, attackers: Sequence[Force], defender: Force) -> None:
        """Both sides strike at once."""
        dealt = sum(self._strike_at(attacker, defender) for attacker in attackers)
        taken = self._strike_at(defender, attackers[0])
        for attacker in attackers:
            damage = self.mark(defender, "assault", attacker)
            attacker.overwatch = False
        damage.lost += remove_stands(defender, dealt)
        self.spread_losses(attackers, taken, "defence", defender)

    def _strike_at(self, force: Force, foe: Force) -> int:
        return sum(self.strike(force, pool) for pool in blows_of(self.campaign, force, foe))
