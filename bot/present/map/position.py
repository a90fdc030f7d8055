"""The public position, described once. The picture, the alt text and the text map are all made from this."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

from bot.present import weather
from bot.present.commander import planned_words
from bot.present.map.areas import Areas, Survey, areas_of
from bot.present.words import called, inches, men
from encounters.battle.commander.plan import play_of
from encounters.battle.objectives import goals_of
from encounters.cards.blasts import band_of, salvo_of, sections_under, to_scale
from encounters.core.cards import CARDS
from encounters.core.words import count
from encounters.scenario.board import Board
from encounters.state.forces import Force, Group, Unit, stands_of
from encounters.state.model import Campaign
from encounters.state.pieces import Manhole, Strike
from encounters.state.siege import Obstacle, Strongpoint
from encounters.tabletop.garrison import strongpoints, unseen

Style = Literal["goal", "flag", "enemy", "shells", "hazard", "card", "note", "manhole"]
"""How a mark looks. Where an area is crowded, the later ones give way first."""
_THREATS = {"attack": "will advance on", "barrage": "will shell", "fire": "will fire on", "watch": "watches"}
_PLAYS = {
    "troops": "troops",
    "spotter": "spotter",
    "mines": "mines",
    "reinforce": "digs in",
    "rouse": "attacks",
}


class Mark(NamedTuple):
    section: str
    style: Style
    label: str
    """On the picture, in about ten letters."""
    words: str


class Counter(NamedTuple):
    id: str
    section: str
    side: Literal["ours", "enemy", "comrades"]
    emblem: str
    number: str
    """It tells apart the units that have the same emblem."""
    strength: int
    """Stands online, men at a table, and 0 for a vehicle."""
    states: tuple[str, ...]
    words: str


class Arrow(NamedTuple):
    """A declared threat, or an order."""

    force: str
    action: str
    section: str
    """Where it points."""
    target: str
    """That section, or a force in it."""
    words: str


class Barrage(NamedTuple):
    strike: Strike
    size: tuple[int, ...]
    """In inches: a blast's radius, or a band's width and length."""
    words: str
    impacts: list[str]


@dataclass(frozen=True)
class Position:
    board: Board
    survey: Survey
    colour: str
    measured: bool
    """It is played on a table, where distances count."""
    metric: bool
    turn: str
    conditions: list[str]
    suits: dict[str, str]
    marks: list[Mark]
    counters: list[Counter]
    threats: list[Arrow]
    orders: list[Arrow]
    obstacles: list[tuple[Obstacle, str]]
    barrages: list[Barrage]
    manholes: list[Manhole]
    """Those whose place in their section is measured."""

    @cached_property
    def areas(self) -> Areas:
        return areas_of(self.survey)

    @cached_property
    def homes(self) -> dict[str, str]:
        """The section of each force."""
        return {counter.id: counter.section for counter in self.counters}

    @cached_property
    def held(self) -> set[str]:
        """The sections in which the players have units."""
        return {counter.section for counter in self.counters if counter.side == "ours"}


def survey_of(campaign: Campaign) -> Survey:
    board, scenario = campaign.board, campaign.scenario
    domed = bool(scenario.grid.dome) and f" {scenario.grid.dome} " in f" {board.names[board.objective]} "
    places = tuple(board.places.items())
    scenery = tuple(takewhile(lambda feature: feature.kind != "sky", scenario.scenery))
    return Survey(places, board.ways, board.objective, board.grid, board.inches, scenery, domed)


def position_of(campaign: Campaign) -> Position:
    """It shares nothing that changes with the campaign, so it can be drawn later in a thread."""
    # A voice attaches maps to its replies, so it imports this module first.
    from bot.present.voices import voice_of

    board, scenario, voice, siege = campaign.board, campaign.scenario, voice_of(campaign), campaign.siege
    sky = weather.summary(campaign, campaign.weather) if campaign.weather else ""
    sky = ", ".join(filter(None, (sky, "night" * campaign.night)))
    conditions = [
        f"Table {campaign.table} of {campaign.tables}" if campaign.tables > 1 else "",
        campaign.outcome.capitalize() if campaign.outcome else sky,
        f"Shells {siege.shells}, smoke {siege.smoke}, reserves {siege.reserves}" if siege else "",
    ]
    groups = [
        _group(campaign, group) for group in sorted(campaign.groups, key=lambda group: not group.hostile)
    ]
    entered, obstacles = campaign.entered, siege.obstacles if siege else []
    return Position(
        board=board,
        survey=survey_of(campaign),
        colour=scenario.sides.players.colour,
        measured=voice.measured,
        metric=campaign.settings.units == "cm",
        turn=", ".join(filter(None, (f"turn {campaign.shown_turn}", voice.standing()))),
        conditions=list(filter(None, conditions)),
        suits={section: suit.symbol for section, suit in board.suits.items() if section not in entered},
        marks=[*_goals(campaign), *_marks(campaign), *_fixtures(campaign)],
        counters=[*groups, *(_unit(campaign, unit) for unit in campaign.living)],
        threats=[] if campaign.over else list(_threats(campaign)),
        orders=[] if campaign.over else list(_orders(campaign)),
        obstacles=[(obstacle.model_copy(), _obstacle_words(obstacle)) for obstacle in obstacles],
        barrages=[_barrage(campaign, strike) for strike in campaign.strikes if voice.measured],
        manholes=[hole.model_copy() for hole in campaign.manholes if voice.measured and board.grid],
    )


def _goals(campaign: Campaign) -> Iterator[Mark]:
    for number, goal in enumerate(goals_of(campaign)):
        if not goal.place:
            continue
        state = goal.progress
        if not number and campaign.outcome == "victory" and (flag := campaign.scenario.victory.flag):
            yield Mark(goal.place, "flag", "", f"{flag} raised")
            continue
        sign = {"met": "✓", "failed": "✗"}.get(state, "☆" if goal.objective.optional else "★")
        facts = [state * (state != "open"), "optional" * goal.objective.optional, "objective"]
        words = " ".join(filter(None, facts)) + f": {goal.task()}" * bool(goal.sign)
        yield Mark(goal.place, "goal", f"{sign} {goal.sign}".strip(), words)


def _marks(campaign: Campaign) -> Iterator[Mark]:
    """To put something new on an area, in the picture and in both texts, yield one more mark."""
    siege = campaign.siege
    for wave in siege.waves if siege and not campaign.over else ():
        yield Mark(wave.origin, "enemy", f"⚠ turn {wave.turn}", f"counter-attack on turn {wave.turn}")
    if (command := campaign.command) and not campaign.over:
        for planned in command.planned:
            label = f"⚑ turn {planned.due}" if planned.due else "⚑ " + _PLAYS[play_of(campaign, planned).does]
            yield Mark(planned.section, "enemy", label, f"his plan: {planned_words(campaign, planned)}")
        yield from (Mark(section, "shells", "mined", "mined") for section in command.mines)
    for strike in campaign.strikes if campaign.online else ():
        for section in sorted(sections_under(campaign.board, strike)):
            yield Mark(section, "shells", "✸ shells", f"{_weapon(campaign, strike)} falling")
    for section, record in campaign.sections.items():
        if record.hazard:
            # Online, smoke that is found only spoils the aim, unlike the smoke that the players lay.
            words = "haze" if record.hazard == "smoke" and campaign.online else record.hazard
            yield Mark(section, "hazard", "ablaze" if words == "fire" else words, words)
        if not campaign.online:
            face = str(CARDS[record.card]) if record.card else ""
            yield Mark(section, "card", face or "▒", f"card {face or 'face down'}")
    for section in campaign.owed:
        yield Mark(section, "card", "owed", "card owed")
    for section, code in campaign.scouted.items():
        if section not in campaign.sections:
            yield Mark(section, "card", str(CARDS[code]), f"scouted {CARDS[code]}")


def _fixtures(campaign: Campaign) -> Iterator[Mark]:
    siege, plan = campaign.siege, campaign.scenario.siege
    on_the_table = {s: Strongpoint() for s in unseen(campaign) if s in strongpoints(campaign)}
    for section, point in (siege.strongpoints if siege else on_the_table).items():
        if not point.taken and not point.known:
            yield Mark(section, "enemy", "?", "unseen strongpoint")
        if not point.taken and point.prize:
            yield Mark(section, "note", f"+{point.prize}", f"gives {point.prize}")
    if siege and plan:
        yield Mark(plan.supply, "note", "supply", "supply")
    for hole in campaign.manholes:
        if not hole.blocked or not campaign.online:
            words = f"manhole {hole.id}{' blocked' * hole.blocked}"
            yield Mark(hole.section, "manhole", manhole_label(hole), words)


def manhole_label(hole: Manhole) -> str:
    return "×" if hole.blocked else hole.id[1:]


def _counted(campaign: Campaign, force: Force, name: str, facts: list[str]) -> tuple[int, str]:
    size = 0 if force.armoured else stands_of(force) if campaign.online else force.figures
    facts = [count(size, "stand") if campaign.online else men(size), *facts] if size else facts
    return size, f"{name} ({', '.join(facts)})" if facts else name


def _group(campaign: Campaign, group: Group) -> Counter:
    posture = group.stance.partition("_")[0] if group.stance else group.posture
    # In a siege a group's declared move says more than its posture, unless it is not alert.
    idle = posture in ("unaware", "passive", "disabled") and not group.is_threat
    states = [posture] if idle or not (campaign.siege and group.hostile) else []
    states += ["fortified"] * group.fortified + ["marker"] * group.is_marker
    states += ["overwatch"] * (group.hostile and group.overwatch and campaign.online and not campaign.over)
    emblem = "tank" if group.armoured else "infantry" if group.mobile else group.kind
    strength, words = _counted(campaign, group, called(group), states)
    side: Literal["enemy", "comrades"] = "enemy" if group.hostile else "comrades"
    return Counter(group.id, group.section, side, emblem, "", strength, tuple(states), words)


def _emblem(unit: Unit) -> str:
    return unit.role or ("towed_gun" if unit.kind == "gun" else unit.kind)


def _numbers(alike: list[Unit]) -> dict[str, str]:
    """A unit has the number in its name, unless an earlier one has it. The others take those left free."""
    named = {m[0]: u.id for u in reversed(alike) if (m := re.search(r"(?<!\S)[0-9]{1,2}(?![0-9])", u.name))}
    numbers = {key: number for number, key in named.items()}
    free = (str(number) for number in range(1, len(alike) + 1) if str(number) not in named)
    return {unit.id: numbers.get(unit.id) or next(free) for unit in alike}


def _unit(campaign: Campaign, unit: Unit) -> Counter:
    fighting = campaign.online and not campaign.over
    held = {"suppressed": unit.suppressed, "riding": unit.riding}
    states = [state for state, holds in held.items() if holds and fighting]
    facts = [*states, *([f"underground to {unit.below.exit}"] if unit.below else [])]
    commanders = {other.player for other in campaign.living} - {None}
    if len(commanders) > 1 and unit.player in campaign.seats.players:
        facts.append(campaign.seats.players[unit.player])
    alike = [other for other in campaign.units if _emblem(other) == _emblem(unit)]
    number = _numbers(alike)[unit.id] if alike[1:] else ""
    strength, words = _counted(campaign, unit, unit.name, facts)
    states += ["underground"] * bool(unit.below)
    return Counter(unit.id, unit.section, "ours", _emblem(unit), number, strength, tuple(states), words)


def _section_of(campaign: Campaign, target: str | None) -> str | None:
    if target in campaign.board.places:
        return target
    things: list[Force | Manhole] = [*campaign.groups, *campaign.living, *campaign.manholes]
    return next((thing.section for thing in things if thing.id == target), None)


def _threats(campaign: Campaign) -> Iterator[Arrow]:
    for group in campaign.enemies:
        if group.is_threat and (intent := group.intent) and (section := _section_of(campaign, intent.target)):
            words = f"{group.id} {_THREATS.get(intent.action, 'threatens')} {section}"
            yield Arrow(group.id, intent.action, section, intent.target or section, words)


def _orders(campaign: Campaign) -> Iterator[Arrow]:
    for unit in campaign.living:
        if (order := unit.order) and order.target and (section := _section_of(campaign, order.target)):
            yield Arrow(
                unit.id, order.verb, section, order.target, f"{unit.name}: {order.verb} {order.target}"
            )


def _obstacle_words(obstacle: Obstacle) -> str:
    facts = [obstacle.size or f"{count(obstacle.work, 'turn')} of work"]
    facts += ["stops vehicles"] * (obstacle.stops == "vehicles")
    return f"{obstacle.name} {'–'.join(obstacle.between)} ({', '.join(facts)})"


def _weapon(campaign: Campaign, strike: Strike) -> str:
    return str(getattr(campaign.scenario.hazards, strike.weapon).name)


def _barrage(campaign: Campaign, strike: Strike) -> Barrage:
    words, band = f"{_weapon(campaign, strike)} on {strike.section}", band_of(campaign)
    if strike.weapon == "katyusha":
        words += (
            f", {inches(campaign, band.width)} × {inches(campaign, band.length)} from {strike.clock} o'clock"
        )
        return Barrage(strike.model_copy(), (band.width, band.length), words, [])
    strike = strike.model_copy(update={"impacts": to_scale(campaign, strike.impacts)})
    impacts = [f"{inches(campaign, hit.inches)} at {hit.clock} o'clock" for hit in strike.impacts]
    return Barrage(strike, (salvo_of(campaign, strike.weapon).radius,), words, impacts)
