"""The table sheet: one private message, edited in place, on which a player records moves and losses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.present.choices import (
    LONGEST_LIST,
    button_panel,
    roster_numbers,
    sheet_page,
    short_menus,
    unit_choice,
)
from bot.present.commander import plan_lines
from bot.present.forces import group_summary, nearest_enemies
from bot.present.markup import bold
from bot.present.reply import Button, Panel, Reply
from bot.present.tabletop.controls import END_TURN, by_nearness, likely_moves
from bot.present.tabletop.troops import grade
from bot.present.words import called, clipped, men
from encounters.city.manholes import manhole_in, open_manholes
from encounters.core.words import listed
from encounters.state.forces import Force, Group, Unit
from encounters.state.model import Campaign
from encounters.tabletop.enemy_orders import Objection, objections

T = TypeVar("T")
OBJECTIONS: dict[Objection, str] = {"see": "Cannot see them", "reach": "Cannot get there"}
BACK = Button("Back", "/tally")
# With these, the front page stays within the 40 components of a Discord message.
MOST_MOVES, MOST_UNITS, MOST_GROUPS, MOST_STEPS, LONGEST_LABEL = 2, 8, 6, 5, 20


def _tap(label: str, options: str) -> Button:
    return Button(label, f"/tally {options}", "turn")


def _short(force: Force) -> str:
    return force.id if isinstance(force, Group) else clipped(force.name, LONGEST_LABEL)


def _opener(force: Force) -> Button:
    return _tap(f"{_short(force)}…", f"force:{force.id}")


def _losses(force: Force, most: int, lead: str = "") -> list[Button]:
    """Losses of up to `most` men. A group's last button clears it, whatever is left of it."""
    if isinstance(force, Group):
        numbers = range(1, min(most + 1, force.figures + force.officer)) if not force.armoured else range(0)
        last = [_tap(f"{lead}cleared" if lead else "Cleared", f"clear:{force.id}")]
        if force.waiting and force.set_out:
            # Beating the figures on the table must not clear the men who are waiting for them.
            numbers = range(1, min(most + 1, force.set_out))
            last = [
                _tap(f"{lead}−{force.set_out}", f"lost:{force.id}-{force.set_out}"),
                *([] if lead else last),
            ]
    elif force.armoured:
        return [_tap(f"{lead}lost" if lead else "Knocked out", f"lost:{force.id}-1")]
    else:
        numbers, last = range(1, min(most, force.figures) + 1), []
    return [*(_tap(f"{lead}−{number}", f"lost:{force.id}-{number}") for number in numbers), *last]


def _positions(forces: Sequence[Force]) -> str:
    places: dict[str, list[str]] = {}
    for force in forces:
        place = f"Under {force.section}" if isinstance(force, Unit) and force.below else force.section
        facts = ["" if force.armoured else str(force.figures)]
        if isinstance(force, Group):
            waiting = f"{force.waiting} waiting" if force.waiting else ""
            facts += ["a marker" if force.is_marker else waiting, "dug in" * force.fortified]
        about = ", ".join(filter(None, facts))
        places.setdefault(place, []).append(called(force) + (about and f" ({about})"))
    return "\n".join(f"{bold(place)} {', '.join(names)}" for place, names in places.items())


@dataclass
class Sheet:
    campaign: Campaign
    units: list[Unit]
    """The living units that this player may record for."""
    own: list[Unit]
    """Those on the surface that `all` means for this player."""

    @property
    def groups(self) -> list[Group]:
        """Those who are firing first, and then the nearest."""
        enemies = sorted(
            nearest_enemies(self.campaign), key=lambda g: (g.is_marker, not (g.given and g.given.target))
        )
        return [*enemies, *(group for group in self.campaign.groups if not group.hostile)]

    def front(self, news: str = "") -> Reply:
        heading = bold(f"Turn {self.campaign.turn}.")
        moves = likely_moves(self.campaign, self.own)[:MOST_MOVES]
        if blocking := [b for b in self._forestalling() if b.line not in [move.line for move in moves]]:
            moves = [*moves[: MOST_MOVES - 1], *blocking]
        moves += [_tap("Other move…", "who:all")] if self.own else []
        question = news or "Who moved, and who fell? Tap a name for any other move or loss."
        text = "\n".join([f"{heading} {question}", *plan_lines(self.campaign)])
        panels = [button_panel(text, moves), *self._ours(), *self._theirs()]
        return sheet_page(panels, END_TURN)

    def _forestalling(self) -> list[Button]:
        """The move that sends one squad to the section that the commander's next play needs."""
        campaign = self.campaign
        wanted = [p.section for p in campaign.command.planned if not p.group] if campaign.command else []
        return [
            _tap(f"⚑ {_short(unit)} → {section}", f"who:{unit.id} to:{section}")
            for section in wanted
            for unit in sorted(self.own, key=lambda unit: (unit.kind != "infantry", -unit.figures))
            if campaign.board_for(unit).distance(unit.section, section) == 1
            and not campaign.units_in(section)
        ][:1]

    def _ours(self) -> list[Panel]:
        if not self.units:
            return []
        targets = [group.given.target for group in self.groups if group.given]
        units = sorted(self.units, key=lambda unit: -targets.count(unit.id))
        likely = _losses(units[0], 2, f"{_short(units[0])} ") if units[0].id in targets else []
        shown = units if len(units) <= MOST_UNITS else units[: MOST_UNITS - 1]
        names = [_opener(unit) for unit in self.units if unit in shown]
        names += [_tap("Others…", "side:ours")] if len(shown) < len(units) else []
        return [button_panel(_positions(self.units), [*likely, *names], "Your units")]

    def _theirs(self) -> list[Panel]:
        if not (groups := self.groups):
            return []
        likely = _losses(groups[0], 3, f"{groups[0].id} ") if groups[0].hostile else []
        shown = groups if len(groups) <= MOST_GROUPS + 1 else groups[:MOST_GROUPS]
        names = [*map(_opener, shown), *([_tap("Others…", "side:theirs")] if shown != groups else [])]
        return [button_panel(_positions(groups[:LONGEST_LIST]), [*likely, *names], "Their troops")]

    def side(self, side: str, page: int) -> Reply:
        """A side's forces, when the front page has no room for them all."""
        forces: Sequence[Force] = self.units if side == "ours" else self.groups
        shown, onward = _leaf(forces, page, "More…", f"side:{side}")
        return sheet_page(
            [button_panel(_positions(shown) or "Nobody is left.", map(_opener, shown))], *onward, BACK
        )

    def unit(self, unit: Unit) -> Reply:
        campaign = self.campaign
        size = campaign.vehicle_of(unit) if unit.armoured else men(unit.figures)
        place = f"{'under' if unit.below else 'in'} {campaign.board.label(unit.section)}"
        losses = button_panel(
            f"{bold(unit.name)}: {size} {place}." + " How many fell?" * (not unit.armoured),
            _losses(unit, LONGEST_LIST),
        )
        hole = manhole_in(campaign, unit.section)
        if unit.below:
            moves = [Button("Change exit", f"/underground exit unit:{unit.id}", "turn")]
            if hole and hole.id == unit.below.exit:
                moves.insert(0, Button("Climb out", f"/underground up unit:{unit.id}", "turn"))
        else:
            moves = [self._step(unit.id, section) for section in by_nearness(campaign, [unit])[:MOST_STEPS]]
            moves.append(_tap("Elsewhere…", f"who:{unit.id}"))
            if hole and not unit.road_bound and len(open_manholes(campaign)) > 1:
                moves.append(Button(f"Down manhole {hole.id}", f"/underground down unit:{unit.id}", "turn"))
        return sheet_page([losses, button_panel("Where did it go?", moves)], BACK)

    def group(self, group: Group) -> Reply:
        campaign = self.campaign
        losses = _losses(group, LONGEST_LIST - 2)
        if group.officer and not group.armoured:
            losses.insert(-1, _tap("The officer", f"lost:{group.id}-officer"))
        lines = [
            f"{bold(group_summary(group, campaign))} in {campaign.board.label(group.section)}.",
            f"{campaign.scenario.arms(group.arms).name} · {grade(campaign, group.quality)}",
            *(["Dug in: hard cover."] if group.fortified else []),
            "What did they lose?",
        ]
        panels = [button_panel("\n".join(lines), losses)]
        if cannot := [_tap(OBJECTIONS[why], f"force:{group.id} cannot:{why}") for why in objections(group)]:
            panels.append(button_panel("If the table does not allow their order, they get another.", cannot))
        return sheet_page(panels, BACK)

    def move(self, party: list[Unit], page: int = 0) -> Reply:
        campaign, who = self.campaign, roster_numbers(self.campaign, party)
        sections, onward = _leaf(by_nearness(campaign, party), page, "Farther…", f"who:{who}")
        names = "everyone" if party == campaign.on_surface else listed(unit.name for unit in party)
        where = button_panel(
            f"Where to, for {bold(names)}?", (self._step(who, section) for section in sections)
        )
        kinds = {"tanks" if unit.armoured else "infantry" for unit in party}
        halves = [_tap(f"Only {kind}", f"who:{kind}") for kind in sorted(kinds) if len(kinds) > 1]
        reply = sheet_page([where], *onward, *halves, BACK)
        choices = [unit_choice(campaign, unit) for unit in self.units if not unit.below]
        reply.menus = short_menus("Choose who moves", "/tally who:", choices, many=True)
        return reply

    def _step(self, who: str, section: str) -> Button:
        return _tap(self.campaign.board.label(section), f"who:{who} to:{section}")


def _leaf(entries: Sequence[T], page: int, label: str, options: str) -> tuple[Sequence[T], list[Button]]:
    """One page of a list, and the button for the next if there is one."""
    end = (page + 1) * LONGEST_LIST
    onward = [_tap(label, f"{options} page:{page + 1}")] if end < len(entries) else []
    return entries[end - LONGEST_LIST : end], onward
