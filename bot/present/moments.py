"""The moments that decided a game, chosen from its events by how far each swung it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.present.words import HAZARD_NAMES, stage_result
from encounters.battle import events
from encounters.battle.events import Harmed, Ordered, Turn, Who
from encounters.core.cards import CARDS
from encounters.core.words import count, listed, percent
from encounters.state.model import Campaign

MOMENTS = 3
LONG_ODDS, SURE = 0.35, 0.75
_CARD_WEIGHTS = {
    **dict.fromkeys(("tiger_ii", "katyusha", "nebelwerfer"), 1.6),
    **dict.fromkeys(("armour", "gun", "mortars"), 1.2),
    **dict.fromkeys(("squads", "hmg", "lmg", "sniper", "comrades"), 0.8),
}


class Moment(NamedTuple):
    turn: int
    sort: str
    weight: float
    """How far it swung the game, roughly in stands won or lost."""
    words: str
    about: str = ""
    """A group or a section. Only one moment of a turn is told about each."""


def deciding(campaign: Campaign, turns: Iterable[Turn]) -> list[Moment]:
    """The weightiest moments, in the order in which they happened. A second of one sort counts for half."""
    teller, chosen = _Teller(campaign.outcome == "victory", set()), list[Moment]()
    found = list[Moment]()
    for turn in turns:
        # An imported journal may name a section or a card that this game does not have.
        with suppress(LookupError):
            found += list(teller.moments(turn))
    told = {(moment.turn, moment.about) for moment in found}
    # Cards drawn by hand, and games of releases that stored no events, are known only from the board.
    for section, record in campaign.sections.items():
        if record.card and (record.turn, section) not in told:
            found.append(_card(campaign, record.turn, section, record.card))
    left = list(found)
    while left and len(chosen) < MOMENTS:
        best = max(left, key=lambda m: m.weight / 2 ** sum(m.sort == other.sort for other in chosen))
        chosen.append(best)
        left = [m for m in left if (m.turn, m.about or m.sort) != (best.turn, best.about or best.sort)]
    return sorted(chosen, key=lambda moment: (moment.turn, found.index(moment)))


def _card(campaign: Campaign, turn: int, section: str, code: str, title: str = "", groups: int = 0) -> Moment:
    """At a real table the fighting is not recorded, so the cards tell the story."""
    card = CARDS[code]
    entry = campaign.scenario.entry(card)
    # A card with a title of its own brought a wreck or the dead, and not what it names.
    weight = _CARD_WEIGHTS.get(entry.kind, 0.3) if title in ("", entry.title) else 0.4
    weight += 0.1 * card.suit.level + 0.3 * groups + 0.01 * turn
    words = f"{campaign.board.names[section]} turned up {card}: {title or entry.title}."
    return Moment(turn, "card", weight, words, section)


@dataclass
class _Teller:
    won: bool
    attackers: set[str]
    """The groups that have counter-attacked."""
    inside: bool = False

    def moments(self, turn: Turn) -> Iterator[Moment]:
        self.attackers |= {event.group.id for event in turn.of(events.Arrived)}
        ours, theirs = (1.0, 0.7) if self.won else (0.7, 1.3)
        gains = (*self._successes(turn), *self._way_in(turn), *self._other_news(turn))
        yield from (m._replace(weight=m.weight * ours) for m in gains)
        yield from (m._replace(weight=m.weight * theirs) for m in _blows(turn))
        yield from filter(None, (_upset(turn, order) for order in turn.of(Ordered)))

    def _successes(self, turn: Turn) -> Iterator[Moment]:
        board = turn.campaign.board
        for harm in turn.of(Harmed):
            group = harm.force
            if group.is_unit or group.kind == "comrades" or not (harm.lost and _is_beaten(turn, harm)):
                continue
            stormers = [force for cause, force in harm.causes if cause == "assault" and force]
            by = _units(stormers or [force for _, force in harm.causes if force]) or "You"
            weight, place = harm.lost + harm.left + 2 * group.armoured, board.names[group.section]
            weight += 3 * (board.street_of(group.section) == board.objective)
            if group.id in self.attackers:
                words = f"{by} broke the counter-attack of {group.name} at {place}."
                yield Moment(turn.number, "counter-attack", weight + 2, words, group.id)
            else:
                deed = f"beat {group.name} at {place}"
                deed = f"stormed {place}, and beat {group.name}" if stormers else deed
                yield Moment(turn.number, "success", weight, f"{by} {deed}.", group.id)

    def _way_in(self, turn: Turn) -> Iterator[Moment]:
        board = turn.campaign.board
        entries = [
            (e.unit, "by the front" if e.origin == board.objective else f"from {board.names[e.origin]}")
            for e in turn.of(events.Moved)
        ]
        entries += [(e.unit, "by the tunnel") for e in turn.of(events.Crossed) if e.going == "up"]
        for unit, way in entries:
            if board.floor(unit.section) and turn.campaign.on_last_stage and not self.inside:
                self.inside = True
                words = f"{unit.name} got into {turn.campaign.victory.prize} {way}."
                yield Moment(turn.number, "way in", 8, words)

    def _other_news(self, turn: Turn) -> Iterator[Moment]:
        campaign, names = turn.campaign, turn.campaign.board.names
        for event in turn.events:
            match event:
                case events.CardTurned(card=str(code)):
                    yield _card(campaign, turn.number, event.section, code, event.title, len(event.groups))
                case events.Threatened(fate="blinded" | "shielded" | "pinned"):
                    how = {"blinded": "Smoke", "shielded": "A tank", "pinned": "Your fire"}[event.fate]
                    words = f"{how} kept {event.group.name} from striking at {names[event.section]}."
                    yield Moment(turn.number, "parry", 2 + (event.fate != "pinned"), words, event.group.id)
                case events.SceneClosed(choice=str(choice)):
                    yield Moment(turn.number, "scene", 1.5, f"{event.title}: you chose “{choice}”.")
                case events.SniperFired():
                    words = f"A sniper in {names[event.group.section]} fired on {event.target.name}."
                    yield Moment(turn.number, "sniper", 1.5, words, event.group.id)
                case events.Arrived():
                    words = f"{event.group.name} counter-attacked from {names[event.group.section]}."
                    yield Moment(turn.number, "arrival", 1.5, words)
                case events.TableEnded() if not turn.of(events.GameEnded):
                    words = f"{event.name}: {stage_result(campaign, event.taken)}."
                    yield Moment(turn.number, "stage", 4 if event.taken else 9, words)


def _units(forces: list[Who]) -> str:
    names = list(dict.fromkeys(force.name for force in forces if force.is_unit))
    return listed(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} other units"


def _is_beaten(turn: Turn, harm: Harmed) -> bool:
    gave_up = (deed.group.id for deed in turn.of(events.Acted) if deed.action == "surrender")
    return not harm.left or harm.force.id in gave_up


def _blows(turn: Turn) -> Iterator[Moment]:
    """What each enemy, or each hazard, cost the players in this turn."""
    names, blamed = turn.campaign.board.names, dict[tuple[str, str], list[Harmed]]()
    for harm in turn.of(Harmed):
        if harm.force.is_unit and harm.lost and harm.causes:
            cause, by = harm.causes[-1]
            hazard = HAZARD_NAMES.get(cause)
            culprit = (by.id, by.name) if by and not hazard else (cause, hazard or cause)
            blamed.setdefault(culprit, []).append(harm)
    for (key, name), harms in blamed.items():
        gone = list(dict.fromkeys(harm.force.name for harm in harms if not harm.left))
        hurt = [harm for harm in harms if harm.force.name not in gone]
        whose = listed(dict.fromkeys(harm.force.name for harm in hurt))
        losses = [*gone, *([f"{count(sum(harm.lost for harm in hurt), 'stand')} of {whose}"] if hurt else [])]
        words = f"At {names[harms[0].force.section]} you lost {listed(losses)} to {name}."
        yield Moment(
            turn.number, "blow", sum(harm.lost for harm in harms) + 2 * len(gone), words, f"by {key}"
        )
    for crossing in turn.of(events.Crossed):
        if crossing.outcome == "total":
            yield Moment(turn.number, "blow", 6, f"The tunnel fell in on {crossing.unit.name}.")


def _upset(turn: Turn, order: Ordered) -> Moment | None:
    """An attack that came off against long odds, or a sure one that failed."""
    chance, purpose, target = order.odds.chance, order.odds.purpose, order.orders[0].target
    # Some odds are about a group that the order does not name, such as a call for shells on a section.
    named = (target, purpose.rpartition(" ")[2])
    harm = next((h for h in turn.of(Harmed) if h.half == "players" and h.force.id in named), None)
    doors = next((work for work in turn.of(events.Worked) if work.between[1] == target), None)
    if harm and purpose.startswith(("to destroy", "to wipe", "to knock")):
        came_off, aim, stake = not harm.left, "destroy", 3 + harm.lost + harm.left
        # A surrender is no failure, but neither is it what the odds were for.
        if harm.left and _is_beaten(turn, harm):
            return None
    elif harm and purpose.startswith(("to stop", "to pin")):
        threats = [threat for threat in turn.of(events.Threatened) if threat.group.id == harm.force.id]
        came_off, aim, stake = harm.pinned or not harm.left, "pin", 3
        if not came_off and all(threat.stopped for threat in threats):
            return None
    elif doors and purpose == "to open them":
        came_off, aim, stake = doors.opened, "open", 8
    else:
        return None
    if chance is None or (chance > LONG_ODDS if came_off else chance < SURE):
        return None
    who, what = _units(order.units), harm.force.name if harm else "the doors"
    outcome, surprise = ("did it", 1 - chance) if came_off else ("failed", chance)
    words = f"{who} had a chance of {percent(chance)} to {aim} {what}, and {outcome}."
    return Moment(turn.number, "upset", 1.5 * stake * surprise, words, harm.force.id if harm else "")
