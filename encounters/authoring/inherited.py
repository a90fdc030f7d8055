"""Lists what a battle set elsewhere still inherits from its base, with the field that changes each thing."""

from collections.abc import Iterator

from encounters.core.cards import CARDS
from encounters.scenario.model import Scenario
from encounters.scenario.scenes import Enemy
from encounters.scenario.soundness import walk

_NAMED = ("nebelwerfer", "katyusha", "tiger_ii")


def left_over(scenario: Scenario, base: Scenario, chose_armies: bool) -> list[str]:
    found = [*_kept(scenario, base), *(() if chose_armies else _armies(scenario, base))]
    kept = [f"{what} ({field})" for what, field in found]
    return [f"Still inherited from {base.setting}: {'; '.join(kept)}."] if kept else []


def _armies(own: Scenario, base: Scenario) -> Iterator[tuple[str, str]]:
    if own.sides.players.name == base.sides.players.name:
        yield own.sides.players.name, "armies, or sides"
    elif own.sides.players.adjective == base.sides.players.adjective:
        yield own.sides.players.adjective, "sides.players.adjective"
    if own.sides.enemy.name == base.sides.enemy.name:
        yield own.sides.enemy.name, "armies, or sides.enemy"
    elif own.sides.enemy.anti_tank and own.sides.enemy.anti_tank == base.sides.enemy.anti_tank:
        yield own.sides.enemy.anti_tank, "sides.enemy.anti_tank"
    if own.force.units == base.force.units:
        yield "your units", "force"
    if own.commanders and own.commanders == base.commanders:
        yield "the enemy commanders", "commanders"
    yield from _troops(own, base)


def _kept(own: Scenario, base: Scenario) -> Iterator[tuple[str, str]]:
    if own.setting == base.setting:
        yield "the place and date", "setting"
    if own.victory.prize == base.victory.prize:
        yield own.victory.prize, "victory"
    elif own.victory.won == base.victory.won:
        yield "the closing words", "victory"
    if own.sections == base.sections if own.ways else own.grid == base.grid:
        yield "place names", "sections" if own.ways else "grid, or ways"
    if scenes := sum(scene == base.scene_by_key.get(key) for key, scene in own.scene_by_key.items()):
        yield f"{scenes} of its scenes", "replaces: [scenes]"
    if own.tables and own.road and base.road and own.road.leaders == base.road.leaders:
        yield "the leaders' names", "road.leaders"
    yield from _defenders(own, base)


def _defenders(own: Scenario, base: Scenario) -> Iterator[tuple[str, str]]:
    """The inherited enemies that are placed at set-up or arrive in waves, and not by a card."""

    def posts(one: Scenario) -> dict[str, object]:
        levels = one.battle.levels.values()
        return {
            "garrison": one.garrison,
            "siege": one.siege,
            "battle.levels: outpost": tuple(level.outpost for level in levels),
            "battle.levels: garrison": tuple(level.garrison for level in levels),
        }

    def names(part: object) -> set[str]:
        return {enemy.name for enemy in walk(part) if isinstance(enemy, Enemy)}

    fields = ["garrison"] if "tabletop" in own.modes else []
    if "online" in own.modes:
        fields += ["siege", "battle.levels: outpost"]
        if any(
            (stage.own_board(True).floors if stage.ways else stage.grid.floors)
            for stage in own.stages or [own]
        ):
            fields += ["battle.levels: garrison"]
    for field in fields:
        if kept := names(tuple(posts(s)[field] for s in own.stages or [own])) & names(posts(base)[field]):
            yield ", ".join(sorted(kept)), field
    if "siege" in fields and own.siege and base.siege and own.siege.deadline == base.siege.deadline:
        yield own.siege.deadline, "siege.deadline"


def _troops(own: Scenario, base: Scenario) -> Iterator[tuple[str, str]]:
    if own.enemy.quality.rows == base.enemy.quality.rows:
        yield ", ".join(dict.fromkeys(row.troops for row in own.enemy.quality.rows)), "enemy.quality"
    charts = {
        "tanks": "enemy tanks",
        "self_propelled": "assault guns",
        "guns": "guns",
        "weapons": "small arms",
    }
    for chart, what in charts.items():
        if getattr(own.enemy, chart).rows == getattr(base.enemy, chart).rows:
            yield what, f"enemy.{chart}"
    yield from _named_cards(own, base)
    stances = (row.stance for chart in own.comrades.stance.values() for row in chart.rows)
    if own.comrades.stance == base.comrades.stance and "attacking" in stances:
        yield "comrades who may fire on you", "comrades.stance"


def _named_cards(own: Scenario, base: Scenario) -> Iterator[tuple[str, str]]:
    """Cards that still bring the base's named weapons. Changing a card's title does not rename those."""
    for card in CARDS.values():
        entry, before = own.entry(card), base.entry(card)
        if entry.kind not in _NAMED or (entry.kind, entry.arms) != (before.kind, before.arms):
            continue
        field = f"cards.ranks.{card.rank}.{card.suit}"
        if entry.arms:
            if (name := own.arms(entry.arms).name) == base.arms(entry.arms).name:
                yield name, field
        elif entry.title == before.title:
            yield entry.title, field
        elif (name := getattr(own.hazards, entry.kind).name) == getattr(base.hazards, entry.kind).name:
            yield name, f"hazards.{entry.kind}.name"
