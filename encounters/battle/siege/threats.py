"""What each declared intent can be expected to cost those who are exposed to it."""

from collections.abc import Sequence
from math import prod

from encounters.battle.chances import Target, at_least, capped, fire_chance, hit_chances, loss_chances, spread
from encounters.battle.combat import SAVE_ON, check_on, read_shelling
from encounters.battle.options import Danger
from encounters.battle.siege.clash import attack_blows, defenders
from encounters.battle.siege.forecast import forecast
from encounters.battle.siege.ground import cover_of, pools_at
from encounters.battle.siege.intents import followed, victims
from encounters.battle.siege.plan import Plan
from encounters.battle.stands import has_officer, rating_of
from encounters.state.forces import Action, Group, Intent, Unit, stands_of
from encounters.state.frozen import remembered
from encounters.state.model import Campaign

Exposed = Sequence[tuple[Unit, bool]]
"""The units in a section, each with whether it moved there this turn."""


def _as_target(campaign: Campaign, unit: Unit, section: str, moved: bool, apart: bool = False) -> Target:
    return Target(
        stands_of(unit), rating_of(unit), cover_of(campaign, unit, section, moved), has_officer(unit), -apart
    )


def volley_loss(campaign: Campaign, group: Group, unit: Unit, section: str, moved: bool) -> float:
    pools = pools_at(campaign, group, unit, section)
    return fire_chance(pools, _as_target(campaign, unit, section, moved)).mean


@remembered(lambda unit, *rest: (unit.id, rest))
def shelling_loss(campaign: Campaign, unit: Unit, section: str, moved: bool, apart: bool = False) -> float:
    protected = unit.armoured or cover_of(campaign, unit, section, moved) == SAVE_ON
    results = [read_shelling(face, protected) for face in range(1, 7)]
    fails = 1 - at_least(check_on(rating_of(unit), -apart))
    return stands_of(unit) * (results.count("destroyed") + fails * results.count("check")) / 6


def shelling_losses(
    campaign: Campaign, unit: Unit, section: str, moved: bool, apart: bool = False
) -> list[float]:
    """The chance that one artillery attack removes each number of its stands."""
    stands = stands_of(unit)
    return spread([shelling_loss(campaign, unit, section, moved, apart) / stands] * stands)


@remembered(lambda group, intent: (group.id, intent.action, intent.target))
def on_the_shield(campaign: Campaign, group: Group, intent: Intent) -> Action | None:
    """What a shielding tank faces in its place: an attack stops short, and fires. Shells pass it by.

    Against a commander it takes only the strongest threat to its section, and none that it took last turn.
    """
    if intent.action == "barrage":
        return None
    if command := campaign.command:
        aimed = (g for g in campaign.enemies if g.is_threat and g.intent and g.intent.target == intent.target)
        takeable = [
            g for g in aimed if g.intent and g.intent.action != "barrage" and g.id not in command.rebuffed
        ]
        if group is not max(takeable, key=lambda g: (g.armoured, stands_of(g)), default=None):
            return None
    return "fire" if intent.action == "attack" else intent.action


def losses_to(
    campaign: Campaign, group: Group, action: Action, section: str, exposed: Exposed, apart: bool = False
) -> list[tuple[Unit, Sequence[float]]]:
    """Each victim's chance of losing each number of stands, if nothing stops the group.

    `apart` is for a unit that will be out of cohesion.
    """
    if not exposed:
        return []
    if action == "barrage":
        return [(unit, shelling_losses(campaign, unit, section, came, apart)) for unit, came in exposed]
    if action == "attack":
        holding = defenders([unit for unit, _ in exposed])
        kills = hit_chances((attack_blows(campaign, group, holding[0], len(exposed)),))
        return [(holding[0], capped(kills, sum(map(stands_of, holding))))]
    watching, moved = action == "watch", {unit.id: came for unit, came in exposed}
    units = [unit for unit, came in exposed if came or not watching]
    return [
        (unit, _volley_losses(campaign, group, unit, section, watching, moved[unit.id], apart))
        for unit in victims(campaign, group, section, units, watching)
    ]


@remembered(lambda group, unit, *rest: (group.id, unit.id, rest))
def _volley_losses(
    campaign: Campaign, group: Group, unit: Unit, section: str, watching: bool, moved: bool, apart: bool
) -> list[float]:
    pools = pools_at(campaign, group, unit, section, watching)
    return loss_chances(pools, _as_target(campaign, unit, section, moved, apart))


@remembered(Plan.effects)
def dangers(campaign: Campaign, plan: Plan) -> list[Danger]:
    """A unit that needs a section cleared is taken to get there if that is likelier than not."""
    odds = {group.id: forecast(campaign, plan, group) for group in campaign.enemies}
    ending: dict[str, str] = {}
    for unit in campaign.on_surface:
        if there := plan.going.get(unit.id, unit.section):
            arrives = prod(odds[group.id].destroyed for group in campaign.enemies_in(there))
            ending[unit.id] = there if arrives >= 0.5 else unit.section
    shields = {ending[tank.id]: tank for tank in plan.shields}
    moves = [(unit.section, ending[unit.id]) for unit in campaign.on_surface if unit.id in ending]
    ends = [ending.get(unit.id, unit.section) for unit in campaign.living]

    def danger(group: Group, intent: Intent) -> Danger:
        there, stopped = followed(campaign, group, intent, moves), odds[group.id].stopped
        if intent.action != "attack" and (group.section in plan.smoke or there in plan.smoke):
            return Danger(group, intent, stopped, "smoke", [])
        exposed = [(u, there != u.section) for u in campaign.on_surface if ending.get(u.id) == there]
        apart = len(ends) > 1 and sum(campaign.board.distance(end, there) <= 1 for end in ends) == 1
        losses = losses_to(campaign, group, intent.action, there, exposed, apart)
        aimed_at = intent.target or ""
        if losses and aimed_at in shields and (met := on_the_shield(campaign, group, intent)):
            losses = losses_to(campaign, group, met, aimed_at, [(shields[aimed_at], True)], apart)
            return Danger(group, intent, stopped, "shield", losses)
        follows_to = there if there != intent.target else None
        return Danger(group, intent, stopped, None if losses else "nobody", losses, follows_to)

    return [danger(group, group.intent) for group in campaign.enemies if group.intent and group.is_threat]
