"""Checks that an imported state is one that play could have produced."""

import inspect
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any, get_args

from pydantic import BaseModel

from encounters.core.cards import CARDS, SUITS
from encounters.core.dice import seed_hash
from encounters.core.errors import Refusal, quoted
from encounters.scenario.board import SectionId
from encounters.scenario.charts import LONGEST_NAME, MOST_UNITS, TableKind
from encounters.scenario.model import Scenario
from encounters.scenario.own_models import own_key
from encounters.scenario.road import RoadRules
from encounters.state.battle_consistency import command_faults, mission_faults
from encounters.state.forces import stands_of
from encounters.state.model import Campaign, Fought, State
from encounters.state.road import Halt, RoadState
from encounters.state.secrets import Secrets
from encounters.state.settings import NO_MODELS
from encounters.state.siege import SiegeSecrets
from encounters.state.siege_consistency import siege_faults

LAST_TURN, GREATEST, LONGEST_TITLE = 99_999, 10**9, 100


def require_room(state: State) -> None:
    """Refuse an action that made a list or dict too long, because the state would not load again."""
    for part in (state.campaign, state.secrets):
        for name, most in _caps(type(part)):
            if len(getattr(part, name)) > most:
                raise Refusal(f"That would make more than {most} {name}, which is the most a game can hold.")


@cache
def _caps(model: type[BaseModel]) -> list[tuple[str, int]]:
    rules = [(name, rule) for name, field in model.model_fields.items() for rule in field.metadata]
    return [(name, rule.max_length) for name, rule in rules if hasattr(rule, "max_length")]


def first_fault(state: State) -> str | None:
    """Describe the first impossibility in the state, if any. Each check relies on those before it."""
    checks = (
        _seed,
        _table,
        _fields,
        _numbers,
        _decks,
        _board,
        _roster,
        _forces,
        command_faults,
        mission_faults,
        siege_faults,
        _road,
    )
    return next((fault for check in checks for fault in check(state)), None)


def _seed(state: State) -> Iterator[str]:
    campaign, seed = state.campaign, state.secrets.seed
    if seed_hash(seed) != campaign.record.seed_hash:
        yield "the seed does not match its hash"
    withheld = campaign.record.week and campaign.record.seed is None
    if not withheld and campaign.record.seed != (seed if campaign.over else None):
        yield "the seed on show is not the one that the end of the game reveals"


def _table(state: State) -> Iterator[str]:
    campaign = state.campaign
    if campaign.table > campaign.tables:
        yield "an assault has only one table" if campaign.tables == 1 else "it is past its last table"
    elif any(n > campaign.table or key not in _ways_to(campaign, n) for n, key in campaign.route.items()):
        yield "its road does not lead where it has gone"
    if campaign.whole.tables and campaign.settings.format == "campaign":
        yield "a road has no format"
    if len(campaign.record.fought) != (campaign.table - 1 if campaign.whole.tables else 0):
        yield "the tables behind it do not add up"


def _ways_to(campaign: Campaign, table: int) -> tuple[str, ...]:
    return campaign.whole.legs[table - 1] if campaign.whole.tables else ()


def _road(state: State) -> Iterator[str]:
    campaign = state.campaign
    yield from _road_state(campaign)
    for number in range(1, len(campaign.record.fought) + 1):
        left = campaign.as_left(number)
        past = State(
            campaign=left, secrets=Secrets(seed=state.secrets.seed, siege=left.siege and SiegeSecrets())
        )
        faults = chain(*(check(past) for check in (_fields, _board, _roster, _forces, siege_faults)))
        yield from (f"on table {number}, {fault}" for fault in faults)


def _fields(state: State) -> Iterator[str]:
    """Checks chosen by a field's type or name, so that they cover new fields too."""
    campaign = state.campaign
    sections = campaign.board.names
    for model in _models_in(state):
        for name, value in model:
            if name in _section_fields(type(model)):
                # Check only the keys of `names`, because a chosen name may look like a section id.
                parts = _parts(list(value) if name == "names" else value)
                named = (part for part in parts if isinstance(part, str))
                off = (s for s in named if re.fullmatch(r"[A-Z][0-9](\.[0-9])?", s) and s not in sections)
                yield from (f"section {section} is off the board" for section in off)
            if name == "id" and not re.fullmatch("[A-Za-z0-9_]{1,16}", str(value)):
                yield f"{quoted(value)} is not an id"
            if any(isinstance(part, int) and abs(part) > GREATEST for part in _parts(value)):
                yield f"the number in {quoted(name)} is too large"
            if name in ("name", "title") and len(value) > LONGEST_TITLE:
                yield f"the {name} {quoted(value)} is too long"
            if name == "arms" and not _is_known(campaign, value):
                yield f"the arms {quoted(value)} are unknown"
            if isinstance(value, list) and _repeats([item.id for item in value if hasattr(item, "id")]):
                yield f"two of the {name} share an id"


def _parts(value: Any) -> Iterator[Any]:
    """Flatten nested lists and dicts into their keys and values."""
    if isinstance(value, dict | list | tuple | set):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _parts(item)
    else:
        yield value


def _models_in(model: BaseModel) -> Iterator[BaseModel]:
    yield model
    for part in _parts([value for _, value in model]):
        if isinstance(part, BaseModel) and not isinstance(part, Scenario | Fought):
            yield from _models_in(part)


@cache
def _section_fields(model: type) -> set[str]:
    def mentions(hint: Any) -> bool:
        return hint == SectionId or any(map(mentions, get_args(hint)))

    return {
        name for cls in model.__mro__ for name, hint in inspect.get_annotations(cls).items() if mentions(hint)
    }


def _repeats(items: list[str]) -> bool:
    return len(set(items)) < len(items)


def _numbers(state: State) -> Iterator[str]:
    campaign, secrets = state.campaign, state.secrets
    counts = [campaign.guides, campaign.groups_met, campaign.groups_cleared]
    counts += [*secrets.counters.values(), *secrets.salvos.values()]
    if min(counts + [men for group in campaign.groups for men in group.squads]) < 0:
        yield "a count is below zero"
    if not 1 <= campaign.table_began <= campaign.turn <= LAST_TURN:
        yield f"turn {campaign.turn} cannot be reached on a table laid in turn {campaign.table_began}"


def _decks(state: State) -> Iterator[str]:
    for suit in SUITS:
        deck = state.campaign.decks.get(suit)
        if deck is None or "decks" not in state.campaign.model_fields_set:
            yield f"the deck of {suit} is missing"
            return
        hidden = [code for code in state.secrets.face_down if CARDS[code].suit == suit]
        if _repeats(deck.seen + hidden) or any(CARDS[code].suit != suit for code in deck.seen):
            yield f"the deck of {suit} has given a card twice, or one of another suit"
        if deck.face_down != len(hidden):
            yield f"the face-down cards of {suit} do not add up"


def _board(state: State) -> Iterator[str]:
    campaign = state.campaign
    if campaign.objective and campaign.objective[1:] == "1":
        yield "the objective is on the start line"
        return
    entered = [*campaign.sections, *campaign.owed]
    if _repeats(entered) or not set(entered) <= set(campaign.board.suits):
        yield "a section gives two cards, or gives one on the start line"
    for hole in campaign.manholes:
        square = (hole.x // campaign.board.inches, hole.y // campaign.board.inches)
        x, y = campaign.board.places[hole.section].at
        if campaign.board.grid and square != (int(x), int(y)):
            yield f"manhole {hole.id} lies outside its section"
    if any(sniper.drawn_in not in campaign.sections for sniper in state.secrets.snipers):
        yield "a sniper comes from a section that has had no card"
    if any(campaign.scenario.entry(CARDS[sniper.card]).kind != "sniper" for sniper in state.secrets.snipers):
        yield "a sniper's card is no sniper"
    if any(scene.key not in campaign.scenario.scene_by_key for scene in campaign.scenes):
        yield "an open scene is unknown"
    if any({scene.owner, *scene.votes} - {None, *campaign.seats.players} for scene in campaign.scenes):
        yield "someone who has not joined has a say in a scene"
    if _repeats([scene.key for scene in campaign.scenes]):
        yield "a scene is open twice"


def _roster(state: State) -> Iterator[str]:
    campaign = state.campaign
    if all(unit.kind != "infantry" for unit in campaign.units):
        yield f"a game has 1 to {MOST_UNITS} units, of which one must be a squad"
    for name in (*(unit.name for unit in campaign.units), *campaign.seats.players.values()):
        if len(name) > LONGEST_NAME:
            yield f"the name {quoted(name)} is too long"
    for unit in campaign.units:
        if not unit.name.strip():
            yield f"{unit.id} has no name"
        if unit.figures > unit.started:
            yield f"{unit.id} is over its full strength"
        if not set(unit.riding) <= {tank.id for tank in campaign.units if tank.armoured}:
            yield f"{unit.id} rides a tank that does not exist"
        if unit.below and all(hole.id != unit.below.exit for hole in campaign.manholes):
            yield f"{unit.id} is bound for a manhole that does not exist"
        if campaign.online and unit.kind in get_args(TableKind):
            yield f"{unit.id} is of a kind that only tabletop play has"
        if unit.armoured and unit.started > 1:
            yield f"{unit.id} is neither one tank nor men on foot"
        if unit.player not in (None, *campaign.seats.attackers):
            yield f"{unit.id} belongs to someone who has not joined"


def _is_known(campaign: Campaign, arms: str) -> bool:
    return arms in campaign.scenario.arsenal.arms or (not campaign.online and own_key(arms) == arms)


def _forces(state: State) -> Iterator[str]:
    campaign = state.campaign
    if unknown := [
        key for key in campaign.settings.models if key != NO_MODELS and not _is_known(campaign, key)
    ]:
        yield f"the model {quoted(min(unknown))} is unknown"
    for force in (*campaign.units, *campaign.groups):
        if force.suppressed > stands_of(force):
            yield f"{force.id} has more stands suppressed than it has stands"
        if force.armoured != campaign.scenario.arms(force.arms).armoured:
            yield f"{force.id} is neither one tank nor men on foot"
    has_seat = campaign.online and campaign.command and not campaign.road
    if campaign.seats.enemy not in (None, *(campaign.seats.players if has_seat else ())):
        yield "the enemy's seat has no player, or the game has no such seat"
    for group in campaign.groups:
        if not group.id[1:].isdecimal() or int(group.id[1:]) > campaign.groups_met:
            yield f"group {group.id} has not been met"
        if not group.figures:
            yield f"group {group.id} has nobody in it"


def _halt(campaign: Campaign, road: RoadState, halt: Halt, rules: RoadRules) -> Iterator[str]:
    if not halt.votes.keys() <= campaign.seats.players.keys():
        yield "someone who has not joined has voted"
    if any(vote.way and vote.way not in _ways_to(campaign, campaign.table) for vote in halt.votes.values()):
        yield "someone has voted for a table to which the road does not lead"
    for unit, offered in halt.traits.items():
        service = road.service.get(unit)
        if not (service and service.traits and set(offered) <= rules.traits.keys()):
            yield f"the traits offered to {quoted(unit)} are not its own"


def _road_state(campaign: Campaign) -> Iterator[str]:
    road, rules = campaign.road, campaign.whole.road
    if not (road and rules and campaign.whole.tables):
        if road or campaign.whole.tables or any(unit.knacks for unit in campaign.units):
            yield "it is a road in its scenario or in its state, but not in both"
        return
    for service in road.service.values():
        unknown = {*service.traits} - rules.traits.keys() | {*service.specialists} - rules.specialists.keys()
        yield from (f"the trait {quoted(key)} is unknown" for key in sorted(unknown))
    if len(road.chosen) + bool(road.halt) != campaign.table - 1:
        yield "the halts behind it do not add up"
    if road.halt:
        yield from _halt(campaign, road, road.halt, rules)
    if any(table > campaign.table for table in road.bought):
        yield "it has spent merit at a halt that has not come"
    if any(max(one.since, one.killed or 1, *one.wounded) > campaign.table for one in road.leaders):
        yield "a leader's record names a table that has not come"
    # These lists have length limits, and further play must not be able to exceed them.
    ended = campaign.table - 1 + campaign.over
    if len(road.leaders) > MOST_UNITS * campaign.table or any(
        len(one.wounded) > ended for one in road.leaders
    ):
        yield "it has more leaders, or more wounds, than its tables could bring"
    hired = sum(len(service.specialists) for service in road.service.values())
    if hired + bool(road.halt and road.halt.specialist) > campaign.table - 1:
        yield "it has more specialists than its halts could bring"
    if not road.service.keys() <= {unit.id for unit in campaign.units}:
        yield "the roll names a unit that is not on the roster"
    if any(not fought.began <= fought.ended < campaign.table_began for fought in campaign.record.fought):
        yield "a table was fought on turns that have not come"
