"""The tables that /rules shows. They are made from the game's own data, so they cannot differ from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from encounters.core.cards import CARDS, RANKS, SUITS, Card, Suit
from encounters.core.chart import Chart, Data, Origin, Row, Sourced
from encounters.core.words import count
from encounters.scenario import charts
from encounters.scenario.battle import Level, Line
from encounters.scenario.loading import shipped
from encounters.scenario.scenes import Enemy


class Cell(NamedTuple):
    label: str
    text: str
    origin: Origin | None = None
    """Set only if it differs from the origin of the whole table."""


class ReferenceTable(NamedTuple):
    title: str
    data: Sourced
    """The part of the scenario that it shows, which says whether it is printed or a house rule."""
    cells: list[Cell]


def all_tables() -> dict[str, ReferenceTable]:
    """A chart is named by its path in the rulebook, such as `enemy.quality`."""
    return {path: _chart(chart) for path, chart in _charts(shipped())} | _cards() | _hazards() | _others()


def card_text(card: Card) -> str:
    entry = shipped().entry(card)
    if entry.kind == "armour" and entry.squads:
        return f"Armour and {count(entry.squads, 'squad')}"
    return entry.title


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _clauses(*clauses: tuple[object, str]) -> str:
    """Takes pairs of a condition and a text, and joins the texts whose conditions are true."""
    return "; ".join(text for holds, text in clauses if holds)


def _by_size(*effects: tuple[str, Sequence[str]]) -> str:
    """Each effect is given with the sizes of building that suffer it."""
    return "; ".join(f"{effect} if {', '.join(sizes)}" for effect, sizes in effects if sizes)


def _charts(node: object, path: str = "") -> Iterator[tuple[str, Chart[Any]]]:
    if isinstance(node, Chart):
        yield path.removeprefix("."), node
    elif isinstance(node, Data | dict):
        fields = node if isinstance(node, dict) else {n: getattr(node, n) for n in type(node).model_fields}
        for name, child in fields.items():
            yield from _charts(child, f"{path}.{name}")


def _chart(chart: Chart[Any]) -> ReferenceTable:
    def span(row: Row) -> str:
        return f"{row.low}+" if row is chart.rows[-1] and row.high > chart.die else row.span

    cells = [Cell(span(row), _reading(row), row.origin) for row in chart.rows]
    return ReferenceTable(f"{chart.title}, d{chart.die}", chart, cells)


def _reading(row: Row) -> str:
    match row:
        case charts.WallsRow():
            who = "all inside test" if row.everyone_tests else "rooms round the hit test"
            who = who if row.collapses else who.capitalize()
            return _by_size(("Collapses", row.collapses), (f"{who} morale", row.morale)) or row.text
        case charts.RoofRow():
            return _by_size(("Falls", row.falls), ("the walls roll", row.follow_up)) or row.text
        case charts.QualityRow() if row.sergeant:
            return f"{row.text}; a {row.sergeant.capitalize()} sergeant leads them"
        case charts.CollapseRow():
            return _clauses(
                (True, row.text),
                (row.damage, f"a {str(row.damage).replace('_', '-')} damage roll for each model"),
                (row.outcome == "total", "the unit is lost"),
                (row.blocked, "the manhole is blocked for good"),
            )
        case charts.ArmsRow() if shipped().arms(row.arms).kind == "small_arms":
            return _name(shipped().arms(row.arms))
    return row.text


def _cards() -> dict[str, ReferenceTable]:
    def rank_cell(rank: str) -> Cell:
        suits: dict[str, str] = {}
        for suit in SUITS:
            text = card_text(Card(rank, suit))
            suits[text] = suits.get(text, "") + suit.symbol
        return Cell(rank, " · ".join(f"{symbols} {text}" for text, symbols in suits.items()))

    def deck(suit: Suit) -> ReferenceTable:
        cells = [Cell(str(card), card_text(card)) for card in CARDS.values() if card.suit is suit]
        return ReferenceTable(suit.label, shipped().cards, cells)

    whole = ReferenceTable("The card table", shipped().cards, [rank_cell(rank) for rank in RANKS])
    return {"cards": whole} | {f"cards.{suit}": deck(suit) for suit in SUITS}


def _by_suit(name: str, title: str, data: Sourced, texts: Mapping[Suit, str]) -> dict[str, ReferenceTable]:
    """The whole table, and each suit's line alone for that suit's cards."""
    cells = {suit: Cell(suit.label, text) for suit, text in texts.items()}
    parts = {f"{name}.{suit}": ReferenceTable(title, data, [cell]) for suit, cell in cells.items()}
    return {name: ReferenceTable(title, data, list(cells.values()))} | parts


def _hazards() -> dict[str, ReferenceTable]:
    hazards, band = shipped().hazards, shipped().hazards.katyusha

    def blast(weapon: charts.Salvo | charts.Band) -> list[Cell]:
        damage = f"d6 × {weapon.multiplier}".removesuffix(" × 1")
        return [Cell("Strike value", str(weapon.strike)), Cell("Damage", damage)]

    def salvo(title: str, weapon: charts.Salvo) -> ReferenceTable:
        cells = [
            Cell("Shots", str(weapon.shots)),
            Cell("Each lands", f"{weapon.scatter_dice}d6 inches away, at d12 o'clock"),
            Cell("Radius", f'{weapon.radius}"'),
        ]
        return ReferenceTable(title, hazards, cells + blast(weapon))

    def burning(hits_on: int, damage: int, save: bool) -> str:
        faces = f"{hits_on}+" if hits_on < 6 else str(hits_on)
        return f"hits on {faces} for {damage} damage" + ("" if save else ", no save")

    rubble = {s: f"{r.dice}d6 + {r.plus}".removesuffix(" + 0") for s, r in hazards.rubble.items()}
    fire = {suit: burning(f.hits_on, f.damage, f.save) for suit, f in hazards.fire.items()}
    smoke = {suit: f"{s.density}, {_signed(s.penalty)}" for suit, s in hazards.smoke.items()}
    return {
        **_by_suit("hazards.rubble", "Rubble damage", hazards, rubble),
        **_by_suit("hazards.fire", "Fire, d6", hazards, fire),
        **_by_suit("hazards.smoke", "Penalty to fire", hazards, smoke),
        "hazards.mortars": salvo("Mortar salvo", hazards.mortars),
        "hazards.nebelwerfer": salvo("Nebelwerfer salvo", hazards.nebelwerfer),
        "hazards.katyusha": ReferenceTable(
            "Katyusha salvo", hazards, [Cell("Band", f'{band.width}" × {band.length}"'), *blast(band)]
        ),
    }


def _weather(now: charts.Effects) -> Cell:
    effects = _clauses(
        (now.awareness_cm, f"awareness −{now.awareness_cm} cm"),
        (now.morale, f"morale {_signed(now.morale)}"),
        (now.firing_is_moving, "for awareness, firing counts as moving"),
        (now.slow_going, "no road bonus; slow movement outdoors"),
        (now.slides_on, f"vehicles slide on 1–{now.slides_on}"),
        (now.burst, f"burst damage {_signed(now.burst)} against infantry outdoors"),
        (now.clears_after, f"sunny after {now.clears_after} turns"),
        (now.mud_on_turn, f"mud after {now.mud_on_turn} turns running"),
        (now.ice_on_turn, f"ice after {now.ice_on_turn} turns running"),
    )
    return Cell(now.name, effects or "no effect")


def _ground(ground: charts.Ground) -> list[Cell]:
    mud = (
        f"movement outdoors −{ground.mud_movement_cm} cm; vehicles stick on {ground.mud_sticks_on}; "
        f"burst damage {_signed(ground.mud_burst)} against infantry outdoors"
    )
    return [
        Cell("Mud", mud),
        Cell("Ice", f"vehicles slide on 1–{ground.ice_slides_on}"),
        Cell("Wide tracks", f"{_signed(ground.wide_tracks)} to the roll"),
    ]


def _name(arms: charts.Arms) -> str:
    return arms.name[0].upper() + arms.name[1:]


def _data_line(key: str, line: Line) -> Cell:
    values = _clauses(
        (line.front, f"armour {line.front}/{line.rear}"),
        (line.penetration is not None, f"Pen {line.penetration}"),
        (True, f"ROF {line.rate_of_fire}; AI {_signed(line.anti_infantry)}"),
    )
    origin = None if line.origin == shipped().battle.origin else line.origin
    return Cell(_name(shipped().arms(key)), values, origin)


def _crew(arms: charts.Arms) -> Cell:
    facts = _clauses(
        (True, f"crew {arms.crew}"), (arms.tonnes, f"{arms.tonnes} t"), (arms.wide_tracks, "wide tracks")
    )
    return Cell(_name(arms), facts)


def _level(name: str, level: Level) -> ReferenceTable:
    def held(enemies: Iterable[Enemy]) -> str:
        return ", ".join(f"{e.name} ({e.figures} {str(e.quality).capitalize()})" for e in enemies) or "empty"

    cells = [
        Cell("Turns", str(level.turns)),
        Cell("Artillery calls", str(level.artillery_calls)),
        Cell("Replacements", f"{level.replacements} men a squad"),
        Cell("Each objective", held(level.outpost)),
        *map(Cell, ("Hall", "Upper floors", "Roof"), map(held, level.garrison)),
    ]
    return ReferenceTable(name.capitalize(), shipped().battle, cells)


def _others() -> dict[str, ReferenceTable]:
    rules = shipped()
    grades, battle = rules.enemy.grades, rules.battle
    troops = [
        Cell(quality.capitalize(), f"{grade.wounds} wounds; passes morale on 1–{grade.morale}")
        for quality, grade in grades.troops.items()
    ]
    officer = Cell("Officer", f"{grades.officer_wounds} wounds; always passes")
    crews = [_crew(arms) for arms in rules.arsenal.arms.values() if arms.crew]
    calibres = (Cell(f"{c.least}–{c.most} mm", _signed(c.modifier)) for c in rules.buildings.calibres)
    modifiers = [
        *calibres,
        Cell("Walls of a ruin", _signed(rules.buildings.ruins_modifier)),
        Cell("Walls after the roof", _signed(rules.buildings.follow_up_modifier)),
    ]
    scored = {
        "Victory": battle.points.victory,
        "Each district before the last": battle.points.table,
        "Each floor entered": battle.points.floor,
        "Each turn to spare in a victory": battle.points.spare_turn,
        "Each man left": battle.points.man,
        "Each tank left": battle.points.tank,
        "Each point of merit": battle.points.merit,
    }

    def modifiers_by_suit(by_suit: Mapping[Suit, int]) -> Iterator[Cell]:
        return (Cell(suit.label, _signed(modifier)) for suit, modifier in by_suit.items())

    made: dict[str, tuple[str, Sourced, Iterable[Cell]]] = {
        "enemy.grades": ("Grades", grades, [*troops, officer]),
        "roster": ("Units", rules.force, (Cell(u.name, u.make_up) for u in rules.force.units.values())),
        "arsenal.crews": ("Crews and weights", rules.arsenal, crews),
        "arsenal.reach": ("Reach in sections", rules.arsenal, _reaches()),
        "weather.effects": ("Effects", rules.weather, map(_weather, rules.weather.effects.values())),
        "weather.ground": ("The ground", rules.weather, _ground(rules.weather.ground)),
        "buildings.modifiers": ("Modifiers", rules.buildings, modifiers),
        "battle.lines": ("Values", battle, (_data_line(*line) for line in battle.lines.items())),
        "battle.hazard_check": ("Added to the check", battle, modifiers_by_suit(battle.hazard_check)),
        "battle.smoke": ("To hit through a smoke card", battle, modifiers_by_suit(battle.smoke)),
        "battle.points": ("Points", battle, (Cell(deed, str(points)) for deed, points in scored.items())),
    }
    levels = {f"battle.levels.{name}": _level(name, level) for name, level in battle.levels.items()}
    return {
        name: ReferenceTable(title, data, list(cells)) for name, (title, data, cells) in made.items()
    } | levels


def _reaches() -> list[Cell]:
    classes = {"tank": "tanks", "self_propelled": "self-propelled guns", "gun": "guns"}
    names: dict[int, dict[str, None]] = {}
    for arms in shipped().arsenal.arms.values():
        names.setdefault(arms.reach, {})[classes.get(arms.kind, arms.name)] = None
    return [Cell(str(reach), "; ".join(names[reach])) for reach in sorted(names)]
