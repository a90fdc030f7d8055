"""The players' orders taken together: who has room to fight, and what falls on each enemy."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from encounters.battle.orders import HOLD
from encounters.state.forces import Group, Order, Unit

if TYPE_CHECKING:
    from encounters.battle.siege.orders.attacks import Attacking

Attack = tuple[Unit, "Attacking"]


@dataclass(slots=True)
class Plan:
    """What all the orders come to together. Each order's `join` enters its own part."""

    orders: Mapping[str, Order]
    smoke: list[str] = field(default_factory=list)
    shelled: str | None = None
    caller: Unit | None = None
    attacks: dict[str, list[Attack]] = field(default_factory=dict)
    """By the id of the group, or of the section behind the doors."""
    fighting_from: dict[str, int] = field(default_factory=dict)
    """How many units fight from each section."""
    going: dict[str, str | None] = field(default_factory=dict)
    """By unit: the section that it makes for, or None if it goes underground."""
    shields: list[Unit] = field(default_factory=list)
    scouting: set[str] = field(default_factory=set)
    """The sections whose cards will be seen before they are entered."""
    bonus: dict[str, int] = field(default_factory=dict)
    """By unit: what a card adds to its attack."""
    flanked: set[str] = field(default_factory=set)
    """The groups that a card outflanks."""
    stripped: set[str] = field(default_factory=set)
    """The groups whose walls are blown in."""
    directed: set[str] = field(default_factory=set)
    """The groups on which an officer directs the attack."""
    idle: dict[str, str] = field(default_factory=dict)
    """By unit: why its order will come to nothing."""

    def order_of(self, unit: Unit) -> Order:
        return HOLD if unit.id in self.idle else self.orders.get(unit.id, HOLD)

    def effects(self) -> Hashable:
        """What it does to the enemy, and where its units end. Plans that share this face the same dangers."""
        return (
            tuple((unit.id, kind, target) for target, some in self.attacks.items() for unit, kind in some),
            (self.shelled, self.caller.id if self.caller else None),
            tuple(map(frozenset, (self.flanked, self.stripped, self.directed, self.smoke))),
            tuple(self.bonus.items()),
            tuple(self.going.items()),
            tuple(tank.id for tank in self.shields),
        )

    def is_attacked(self, group: Group) -> bool:
        return group.id in self.attacks or self.shelled == group.section

    def bonus_of(self, unit: Unit, group: Group) -> int:
        return self.bonus.get(unit.id, 0) + (group.id in self.directed)

    def is_flanked(self, group: Group) -> bool:
        """It is attacked from two sections."""
        return (
            group.id in self.flanked or len({unit.section for unit, _ in self.attacks.get(group.id, ())}) > 1
        )
