"""One side's half of a turn: the hits it marks, and the Quality Checks that settle them."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field

from encounters.battle import combat
from encounters.battle.chances import Pool, share
from encounters.battle.events import Cause, Harmed, Side, Who, who
from encounters.battle.stands import has_officer, out_of_cohesion, rating_of, remove_stands
from encounters.cards.blasts import sections_under
from encounters.cards.draw import Draw
from encounters.cards.hazards import Fire, Rubble
from encounters.game import Game
from encounters.state.forces import MEN_PER_STAND, Force, Group, Unit, stands_of
from encounters.state.frozen import remembered
from encounters.state.model import Campaign


@dataclass
class Damage:
    """What one force suffered in a half."""

    force: Force
    causes: list[tuple[Cause, Force | None]] = field(default_factory=list)
    lost: int = 0
    left: int = 0
    suppressed: bool = False
    broke: bool = False
    hits: int = 0
    """The hits that have been marked, and are waiting for their checks."""
    checks: list[int] = field(default_factory=list)
    """The modifiers of the checks that something other than fire has forced."""
    front: str | None = None
    """In a skirmish, the section from which it was first fired on. Fire from any other is on its rear."""


@dataclass
class OnceATurn:
    """The forces that have had what a turn allows only once, in either half."""

    rerolled: set[str] = field(default_factory=set)
    wavered: set[str] = field(default_factory=set)


class Exchange(ABC):
    def __init__(self, game: Game, once: OnceATurn) -> None:
        self.game, self.campaign = game, game.campaign
        self.dice = game.dice.stream("combat")
        self.damages: dict[str, Damage] = {}
        self._once = once

    def mark(self, force: Force, cause: Cause, by: Force | None = None) -> Damage:
        damage = self.damages.setdefault(force.id, Damage(force))
        damage.causes.append((cause, by))
        if isinstance(force, Group):
            force.shaken = True
        return damage

    @abstractmethod
    def cover(self, force: Force) -> int:
        """The score that saves a hit."""

    def roll_hits(self, firer: Force, target: Force, pool: Pool, save_on: int) -> int:
        label = f"{label_of(firer)} at {label_of(target)}"
        hits = combat.successes(self.dice, label, pool.dice, pool.needed, "hit")
        if save_on != combat.NO_SAVE:
            hits -= combat.successes(self.dice, f"{label_of(target)} cover", hits, save_on, "saved")
        return hits

    def land(self, damage: Damage, pool: Pool, hits: int) -> None:
        if pool.penetration:
            effects = [combat.roll_effect(self.dice, pool.penetration) for _ in range(hits)]
            damage.hits += effects.count("check")
            damage.lost += remove_stands(damage.force, "destroyed" in effects)
        else:
            damage.hits += hits

    def shell(self, force: Force, cause: Cause = "shells", by: Unit | None = None) -> None:
        """An artillery attack on each stand; an on-table mortar's is on one."""
        damage = self.mark(force, cause, by if isinstance(force, Group) else None)
        stands = 1 if cause == "mortar" else stands_of(force)
        protected = force.armoured or self.cover(force) == combat.SAVE_ON
        results = combat.roll_shelling(self.dice, stands, protected, f"{cause} on {label_of(force)}")
        damage.lost += remove_stands(force, results.count("destroyed"))
        damage.hits += results.count("check")
        self._suppress(damage, force.suppressed + results.count("check") + results.count("suppressed"))

    def shell_section(self, section: str, by: Unit | None = None) -> None:
        for force in (*self.campaign.units_in(section), *self.campaign.groups_in(section)):
            if force.figures:
                self.shell(force, by=by)

    def suffer(self, hazards: Sequence[Rubble | Fire]) -> None:
        """The enemy's artillery phase, and the checks that rubble and fire force."""
        campaign = self.campaign
        for strike in campaign.strikes:
            strike.fallen = True
            for section in sections_under(campaign.board, strike):
                self.shell_section(section)
        for hazard in hazards:
            modifier = campaign.scenario.battle.hazard_check[hazard.suit]
            if isinstance(hazard, Rubble) and hazard.victim:
                self.mark(hazard.victim, "rubble").checks.append(modifier)
            if isinstance(hazard, Fire):
                for force, burned in hazard.burned:
                    if checks := burned // min(MEN_PER_STAND, max(1, force.figures)):
                        self.mark(force, "flames").checks += [modifier] * checks
        for group in [group for group in campaign.groups if not group.figures]:
            self.game.remove(group)

    def strike(self, force: Force, pool: Pool) -> int:
        kills = combat.successes(
            self.dice, f"{label_of(force)} close combat", pool.dice, pool.needed, "struck"
        )
        if pool.dice:
            self.game.dice.rolls[-1].origin = "house"
        return kills

    def spread_losses(self, forces: Sequence[Force], stands: int, cause: Cause, by: Force) -> None:
        """Remove so many stands, each from whichever of the forces is then the strongest."""
        for _ in range(stands):
            victim = max(forces, key=stands_of)
            if victim.figures:
                self.mark(victim, cause, by).lost += remove_stands(victim, 1)

    def _suppress(self, damage: Damage, stands: int) -> None:
        damage.force.suppressed = min(stands, stands_of(damage.force))
        damage.suppressed = damage.force.suppressed > 0

    def take_checks(self) -> None:
        """Each stand checks once at most, however many hits it has."""
        for damage in self.damages.values():
            force, stands = damage.force, stands_of(damage.force)
            if stands and (damage.hits or damage.checks):
                from_fire = [0 if force.armoured else 1 - hits for hits in share(damage.hits, stands)]
                apart = out_of_cohesion(self.campaign, force)
                failed = sum(not self._passes(force, m - apart) for m in (from_fire + damage.checks)[:stands])
                damage.lost += remove_stands(force, failed)
            damage.hits, damage.checks = 0, []

    def _passes(self, force: Force, modifier: int, what: str = "check") -> bool:
        if combat.quality_check(self.dice, rating_of(force), modifier, f"{label_of(force)} {what}"):
            return True
        if not has_officer(force) or force.id in self._once.rerolled:
            return False
        self._once.rerolled.add(force.id)
        passed = combat.quality_check(self.dice, rating_of(force), modifier, "officer's re-roll")
        self.game.dice.rolls[-1].origin = "house"
        return passed

    def close(self) -> list[Damage]:
        """The last checks, riders thrown from wrecks, formations that break, and the removal of the lost."""
        self.take_checks()
        for unit in self.campaign.living:
            self._throw_riders(unit)
        for damage in self.damages.values():
            force = damage.force
            mauled = force.figures and combat.past_breaking(stands_of(force, force.started), stands_of(force))
            if damage.lost and mauled and self._breaks(force):
                damage.broke, force.figures, force.suppressed = True, 0, 0
            damage.left = stands_of(force)
            if isinstance(force, Group) and not force.figures and force in self.campaign.groups:
                self.game.remove(force)
            if isinstance(force, Unit) and not force.figures:
                force.riding = []
        return list(self.damages.values())

    def _breaks(self, force: Force) -> bool:
        if force.id in self._once.wavered:
            return False
        self._once.wavered.add(force.id)
        return not combat.quality_check(self.dice, rating_of(force), 0, f"{label_of(force)} formation")

    def _throw_riders(self, unit: Unit) -> None:
        wrecks = [tank for tank in self.campaign.units if tank.id in unit.riding and not tank.figures]
        for tank in wrecks[: stands_of(unit)]:
            survived = self._passes(unit, -out_of_cohesion(self.campaign, unit), "riders")
            self.mark(unit, "wreck", tank).lost += remove_stands(unit, not survived)
        unit.riding = [] if wrecks else unit.riding[: stands_of(unit)]


def hazards_of(draws: Sequence[Draw]) -> list[Rubble | Fire]:
    return [draw.encounter for draw in draws if isinstance(draw.encounter, Rubble | Fire)]


@remembered()
def under_shells(campaign: Campaign) -> list[str]:
    """Where last turn's barrages go on falling, on any who move in."""
    fallen = [strike for strike in campaign.strikes if strike.fallen]
    return [section for strike in fallen for section in sections_under(campaign.board, strike)]


def label_of(force: Force) -> str:
    return force.id if isinstance(force, Group) else force.name


def harm_events(half: Side, damages: Iterable[Damage], pinned: Container[str] = ()) -> list[Harmed]:
    return [
        Harmed(
            half=half,
            force=Who.of(damage.force),
            causes=[(cause, who(by)) for cause, by in damage.causes],
            lost=damage.lost,
            left=damage.left,
            broke=damage.broke,
            pinned=damage.force.id in pinned,
            suppressed=damage.suppressed,
        )
        for damage in damages
    ]
