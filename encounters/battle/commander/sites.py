"""Where a commander's play could be made, judged from the public position. The best site comes first."""

from collections import Counter
from collections.abc import Iterable

from encounters.battle.objectives import goal_of, lure_of
from encounters.scenario.board import UNREACHABLE
from encounters.scenario.commanders import Site
from encounters.state.forces import Group, stands_of
from encounters.state.model import Campaign

USED_TWICE = 2


class Sites:
    """Each method is named after the `Site` that it finds."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.board, self.goal = campaign, campaign.board, goal_of(campaign)
        self.parties = Counter[str]()
        for unit in campaign.on_surface:
            self.parties[unit.section] += stands_of(unit)
        self.main_body = max(self.parties, key=self.parties.__getitem__, default=self.board.start)
        if (lure := lure_of(campaign)) and lure in self.parties:
            self.main_body = lure
        held = {*self.parties, *(group.section for group in campaign.enemies)}
        self.empty = [section for section in self.board.contested if section not in held]
        if self.board.floor(self.main_body):
            # Once the attack is indoors, only the streets at the walls still matter.
            self.empty = [s for s in self.empty if self.board.distance(s, self.board.hall) == 1]

    def sections(self, site: Site) -> list[str]:
        found: Iterable[str] = getattr(self, site)()
        return list(found)

    def groups(self, site: Site) -> list[Group]:
        found: Iterable[Group] = getattr(self, site)()
        return sorted(found, key=lambda group: (self._away(group.section), -stands_of(group)))

    def _away(self, section: str) -> int:
        """The steps to a section from the nearest of the players' units."""
        return min((self.board.distance(section, held) for held in self.parties), default=UNREACHABLE)

    def _nearest_first(self, sections: Iterable[str]) -> list[str]:
        """Those within two steps of the main body. Of two that are as near, the one ahead of it is better."""
        near = (s for s in sections if self.board.distance(s, self.main_body) <= 2)
        return sorted(near, key=lambda s: (self.board.distance(s, self.main_body), self._to_go(s)))

    def _to_go(self, section: str) -> int:
        return self.board.distance(section, self.goal)

    def flank(self) -> Iterable[str]:
        ahead = self.next()[:1]
        return self._nearest_first(s for s in self.empty if s not in ahead)

    def rear(self) -> Iterable[str]:
        return self._nearest_first(s for s in self.empty if self._to_go(s) >= self._to_go(self.main_body))

    def road(self) -> Iterable[str]:
        roads = self.board.roads
        return self._nearest_first(s for s in self.empty if roads.distance(s, self.board.start) < UNREACHABLE)

    def manhole(self) -> Iterable[str]:
        """He knows the manholes that are shut to the players too."""
        holes = {hole.section for hole in self.campaign.manholes if not hole.blocked}
        holes |= {section for section, place in self.board.places.items() if place.manhole}
        free = (
            s for s in self.board.places if s in holes and s not in self.parties and s in self.board.suits
        )
        return self._nearest_first(free)

    def lookout(self) -> Iterable[str]:
        return sorted(
            (s for s in self.empty if self._away(s) >= 2), key=lambda s: (self._away(s), self._to_go(s))
        )

    def straggler(self) -> Iterable[str]:
        """Beside the weakest party that is cut off from the main body."""
        apart = [section for section in self.parties if self.board.distance(section, self.main_body) > 1]
        exposed = (s for s in sorted(apart, key=self.parties.__getitem__) if s in self.board.contested)
        return dict.fromkeys(s for party in exposed for s in self.empty if self.board.distance(s, party) == 1)

    def next(self) -> list[str]:
        """Where the main body could advance to."""
        steps = (s for s in self.board.exits[self.main_body] if s in self.empty)
        return sorted((s for s in steps if self._to_go(s) < self._to_go(self.main_body)), key=self._to_go)

    def worn(self) -> Iterable[str]:
        """A way that has been used twice, and that someone has yet to take."""
        assert self.campaign.command
        hindmost = max(map(self._to_go, self.parties), default=0)
        used = (s for s, turns in self.campaign.command.trodden.items() if turns >= USED_TWICE)
        return (section for section in used if section in self.empty and self._to_go(section) < hindmost)

    def doorstep(self) -> Iterable[str]:
        """Any section that a party could step into, indoors or out, the nearest to the goal first."""
        beside = {s for party in self.parties for s in self.board.exits[party] if s not in self.parties}
        return sorted(beside - {*self.board.start_line}, key=lambda s: (self._to_go(s), s))

    def objective(self) -> Iterable[str]:
        return [] if self.goal in self.parties else [self.goal]

    def _infantry(self) -> list[Group]:
        return [g for g in self.campaign.enemies if g.kind == "infantry" and g.posture != "disabled"]

    def in_the_way(self) -> Iterable[Group]:
        ahead = (g for g in self._infantry() if self._to_go(g.section) < self._to_go(self.main_body))
        return (group for group in ahead if self._away(group.section) <= 2)

    def sleepers(self) -> Iterable[Group]:
        """Those who sit idle in or beside a prize that the players are nearing."""
        siege = self.campaign.siege
        prizes = [self.goal, *(s for s, p in (siege.strongpoints if siege else {}).items() if not p.taken)]
        idle = (g for g in self.campaign.enemies if g.posture in ("unaware", "passive") and g.mobile)
        near = (group for group in idle if self._away(group.section) <= 2)
        return (g for g in near if any(self.board.distance(g.section, prize) <= 1 for prize in prizes))

    def outside(self) -> Iterable[Group]:
        """Those who could follow the players into the building."""
        inside = any(map(self.board.floor, self.parties))
        outdoors = (g for g in self._infantry() if inside and not self.board.floor(g.section) and not g.goal)
        return (group for group in outdoors if self.board.distance(group.section, self.board.hall) <= 2)
