"""A district as a scenario: its ground, with a mission, defenders and a complication."""

from collections.abc import Iterator

from encounters.core.chart import Data
from encounters.core.dice import Dice, Stream, seed_hash
from encounters.core.errors import Refusal
from encounters.core.words import listed
from encounters.scenario.charts import Roster
from encounters.scenario.district.kit import Document, MissionPlan, kit
from encounters.scenario.district.town import Town, shuffled
from encounters.scenario.model import Scenario
from encounters.scenario.objectives import Mission

CHARGE = "party"
"""The id of the unit that is escorted."""
STRONGPOINTS, SCENES_MET, SIDE_MERIT = 5, 2, 3
SAMPLE_SEED = "2"


def district(base: Scenario, seed: str, mission: Mission | None = None) -> Scenario:
    """Lay out a new district for `base`. If that is an earlier district, none of its ground is kept.

    Only the seed's public hash is used, so the result tells nobody anything about the game's dice.
    """
    dice = Dice(seed_hash(seed), {})
    mission = mission or dice.stream("mission").pick("mission", base.missions)
    plan, rest = kit().missions[mission], dice.stream("battle")
    town = Town(dice.stream("town"), plan)
    fields = _fields(town, mission, rest)
    fields["battle"] = _own(base.battle) | fields["battle"]
    charge = {CHARGE: rest.pick("charge", plan.charges) | {"section": town.road[0]}} if plan.charges else {}
    for name, roster in base.forces.items():
        fields[name] = _own(roster) | {
            "units": _deployed(roster, town if mission == "hold" else None) | charge
        }
    try:
        return Scenario.model_validate(_own(base) | {"garrison": None} | fields)
    except ValueError as fault:
        raise Refusal(
            f"{base.name} lacks room or weapons that a district needs. Try `district` itself."
        ) from fault


def _own(data: Data) -> Document:
    """A model's fields. `dict(data)` would include its cached properties too."""
    return {name: getattr(data, name) for name in type(data).model_fields}


def sample() -> Document:
    """The ground that the shipped scenario has until a game gives it a seed."""
    dice = Dice(SAMPLE_SEED, {}).stream("sample")
    fields = _fields(Town(dice, kit().missions["take"]), "take", dice)
    return {name: value for name, value in fields.items() if name not in ("name", "summary")}


def _deployed(roster: Roster, held: Town | None) -> Document:
    """A defence begins on the objective and on the road behind it. An attack begins on the start line."""
    units = {key: line for key, line in roster.units.items() if key != CHARGE}
    posts = [held.goal, held.road[held.column[held.goal] - 1]] if held else [None]
    return {
        key: line.model_copy(update={"section": posts[number % len(posts)]})
        for number, (key, line) in enumerate(units.items())
    }


def _fields(town: Town, mission: Mission, dice: Stream) -> Document:
    plan, words, place = kit().missions[mission], kit().words, town.names[town.goal]
    posts = _strongpoints(town, plan, dice)
    objectives = [{"kind": mission, "section": town.goal} | dice.pick("objective", plan.objectives)]
    if plan.second:
        before = town.in_column(plan.column - 1)
        flanks = [section for section in before if section not in town.road]
        other = town.road[plan.column - 1] if mission == "hold" else dice.pick("second", flanks)
        objectives.append({"kind": mission, "section": other} | plan.second)
    entries = shuffled(
        dice, [s for s in town.at if 0 <= town.column[s] - plan.column <= 1 and s != town.goal]
    )
    assaults = [one | {"section": section} for one, section in zip(plan.assaults, entries, strict=False)]
    assaults += [event | {"section": town.road[column]} for column, event in plan.on_the_road.items()]
    aside = [section for section in posts if section not in (*town.road, objectives[-1]["section"])]
    if aside and dice.roll("optional", 2).total == 1:
        objectives.append(
            {"kind": "take", "section": dice.pick("aside", aside), "optional": True, "merit": SIDE_MERIT}
        )
    warning, event = _complication(town, dice)
    scenes = {s: {f"district_{town.keys[s]}": p.scene} for s, p in town.pieces.items() if p.scene}
    # A table has no scenes that wait in a place, so the first place's is the story in both modes.
    first = (
        town.goal if mission == "hold" else min(scenes, key=lambda s: (town.column[s], s not in town.road))
    )
    return {
        "name": dice.pick("stem", words.stems) + dice.pick("ending", words.endings),
        "summary": f"{plan.summary.format(place)} {warning}",
        "victory": {"prize": f"the {place}"}
        | {name: text.format(place) for name, text in plan.victory.items()},
        "start": town.road[0],
        "objective": town.goal,
        "objectives": objectives,
        "events": [event, *assaults],
        "sections": {section: _place(town, plan, section) for section in town.at},
        "ways": [{"between": list(pair), "vehicles": road} for pair, road in town.ways.items()],
        "sight": [list(pair) for pair in town.sight()],
        "scenery": list(town.scenery()),
        "layout": list(_layout(town)),
        "story": scenes.pop(first, {}),
        "battle": {"levels": plan.levels},
        "siege": {
            "supply": town.road[1],
            "deadline": "midnight",
            "brisk": True,
            "hands": True,
            "scattered": mission not in ("hold", "escort"),
            "roles": {"sappers": ["breach", "demolish"], "command": ["artillery", "rally", "direct"]},
            "strongpoints": posts,
            "prizes": ["shells", "smoke", "reserves", "smoke"],
            "obstacles": list(_obstacles(town, dice)),
            "scenes": scenes,
            "scenes_met": SCENES_MET,
            "levels": plan.stocks,
        },
    } | _garrison(plan, posts)


def _place(town: Town, plan: MissionPlan, section: str) -> Document:
    piece, column = town.pieces[section], town.column[section]
    return {
        "name": town.names[section],
        "at": list(town.at[section]),
        "ground": piece.ground,
        "edge": town.is_edge(section),
        "manhole": piece.manhole,
    } | ({"suit": plan.suits[column - 1].value} if column else {})


def _strongpoints(town: Town, plan: MissionPlan, dice: Stream) -> dict[str, Document]:
    """Choose the strongpoints. Each watches the section of the main road beside it that comes first."""
    first = plan.column + 1 if plan.column < len(town.road) - 1 else 1
    sites = [s for s, p in town.pieces.items() if p.post and s != town.goal and town.column[s] >= first]
    posts = {}
    for section in sorted(shuffled(dice, sites)[:STRONGPOINTS]):
        post = town.pieces[section].post or {}
        watched = [s for s in town.road[1:] if s in town.beside(section) and not post.get("spots")]
        posts[section] = post | ({"watches": watched[0]} if watched else {})
    return posts


def _garrison(plan: MissionPlan, posts: dict[str, Document]) -> Document:
    if not plan.garrison:
        return {}
    points = {s: {"does": post["does"], "defenders": post["garrisons"][-1]} for s, post in posts.items()}
    return {
        "garrison": {"objective": list(plan.garrison), "strongpoints": points, "manned": min(2, len(points))}
    }


def _obstacles(town: Town, dice: Stream) -> Iterator[Document]:
    """The main road is never barred to men on foot, so a force that has lost its sappers can still win."""
    for section, piece in town.pieces.items():
        ways_in = [(a, b) for a, b in town.ways if b == section and town.column[a] < town.column[b]]
        if piece.obstacle:
            on_road = piece.obstacle.get("stops") == "vehicles"
            ways_in = [pair for pair in ways_in if (set(pair) <= set(town.road)) == on_road]
            if ways_in and (on_road or len(town.beside(section)) > 2):
                yield piece.obstacle | {"between": list(dice.pick("obstacle", ways_in))}


def _complication(town: Town, dice: Stream) -> tuple[str, Document]:
    complication = dice.pick("complication", kit().complications)
    turn, event = dice.pick("turn", complication.turns), complication.event
    flanks = [s for s in town.in_column(3) if s not in town.road]
    section = dice.pick("flank", flanks) if complication.where == "flank" else town.road[2]
    where = {"section": section} if complication.where else {}
    return complication.warning.format(turn=turn, section=section), event | {"turn": turn} | where


def _layout(town: Town) -> Iterator[str]:
    yield f"The main road runs from the left edge through {listed(town.road)}. Line the streets with ruins."
    crossings = {"water": "A canal", "railway": "A railway embankment"}
    lines = [
        f"{crossings[line]} runs between columns {town.road[column - 1][0]} and {town.road[column][0]}."
        for column, line in sorted(town.lines.items())
    ]
    if lines:
        yield f"{' '.join(lines)} Vehicles cross only by the main road."
    models = [f"{piece.model} in {s}" for s, piece in town.pieces.items() if town.keys[s] != "street"]
    for start in range(0, len(models), 4):
        yield f"Put {listed(models[start : start + 4])}."
