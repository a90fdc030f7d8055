"""Fire and close combat in a siege. In close combat each stand rolls a die, and a success removes a stand."""

from encounters.battle.chances import Pool
from encounters.battle.combat import NO_SAVE, natural
from encounters.battle.events import Cause
from encounters.battle.exchange import Exchange
from encounters.battle.siege.ground import FRONT_STANDS, FRONTAGE, cover_of, pools_at
from encounters.battle.stands import EDGE, KILLS_ON, line_of, rating_of
from encounters.state.forces import Force, Group, Unit, has_knack, stands_of
from encounters.state.frozen import remembered
from encounters.state.model import Campaign


class Clash(Exchange):
    def cover(self, force: Force) -> int:
        return cover_of(self.campaign, force, force.section, force.moved)

    def shoot(
        self,
        firer: Force,
        target: Force,
        cause: Cause = "fire",
        flanked: bool = False,
        harmless: bool = False,
        bonus: int = 0,
    ) -> int:
        """Roll one force's fire, and return the hits that were not saved. `harmless` fire only pins."""
        damage, landed = self.mark(target, cause, firer), 0
        save_on = NO_SAVE if flanked else self.cover(target)
        for pool in pools_at(
            self.campaign, firer, target, target.section, cause == "overwatch", flanked, bonus
        ):
            hits = self.roll_hits(firer, target, pool, save_on)
            landed += hits
            if not (harmless or (isinstance(target, Group) and target.fortified)):
                self.land(damage, pool, hits)
        return landed


def dice_a_stand(campaign: Campaign, force: Force) -> int:
    """A vehicle or an emplacement fights with its rate of fire."""
    return line_of(campaign, force).rate_of_fire if force.armoured or force.kind == "emplacement" else 1


@remembered(lambda force, foe, *rest: (force.id, foe.id, rest))
def blows(campaign: Campaign, force: Force, foe: Force, bonus: int = 0, factor: int = 1) -> Pool:
    """Its dice in close combat. The bonus is 1 against the pinned or unaware, and 1 against the flanked."""
    dice = min(FRONT_STANDS, stands_of(force)) * dice_a_stand(campaign, force)
    bonus += has_knack(force, "fierce") - has_knack(foe, "screened")
    needed = KILLS_ON - EDGE[rating_of(force)] - bonus + (1 if foe.armoured else 0)
    return Pool(factor * dice, natural(needed))


def attack_blows(campaign: Campaign, group: Group, foe: Unit, units_there: int) -> Pool:
    """A commander who hunts stragglers doubles his dice against a unit that is alone."""
    return blows(campaign, group, foe, 0, 2 if units_there == 1 and campaign.faces("hunts_stragglers") else 1)


def defenders(units: list[Unit]) -> list[Unit]:
    """Those of a section who meet an assault: its largest infantry, or else its vehicles."""
    on_foot = [unit for unit in units if not unit.armoured]
    return sorted(on_foot or units, key=stands_of, reverse=True)[:FRONTAGE]
