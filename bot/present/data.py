"""The `data` that scripts read. These field names are a public interface."""

from typing import Any

from bot.present.voices import voice_of
from encounters.battle.events import Acted, SalvoFell, SniperFired, SniperFound, Threatened, Turn
from encounters.battle.objectives import goal_of, goals_of
from encounters.battle.orders import OrderBook
from encounters.battle.siege.reach import out_of_reach
from encounters.cards.barrages import Barrage, RocketBand
from encounters.cards.draw import Draw
from encounters.cards.scenes import SceneMet
from encounters.cards.troops import Comrades, Troops
from encounters.core.dice import Roll
from encounters.road.forks import ways_open
from encounters.road.halt import merit_in_hand, offers
from encounters.state.forces import Unit
from encounters.state.model import Campaign
from encounters.state.pieces import Weather
from encounters.toolbox.random_tables.rolling import TableRoll


def draw_data(campaign: Campaign, draw: Draw) -> dict[str, Any]:
    data: dict[str, Any] = {
        "card": draw.card.code if draw.card else None,
        "suit": draw.suit.value,
        "section": draw.section,
        "kind": campaign.scenario.entry(draw.card).kind if draw.card else "quiet",
        "reshuffled": draw.shuffled,
    }
    met = draw.encounter
    match met:
        case Troops():
            data |= _troops_data(met, draw.section)
        case Barrage():
            data["impacts"] = [impact.model_dump() for impact in met.impacts]
            if met.launcher == "mortars":
                data["spotter"] = met.spotter is not None
            if met.spotter:
                data |= {"distance": met.spotter.location.distance, "location": met.spotter.location.section}
        case RocketBand():
            data["clock"] = met.clock
        case Comrades():
            data |= {"stance": met.stance, "figures": met.figures}
        case SceneMet():
            data["scene"] = met.key
        case TableRoll():
            data |= {"own_table": met.table, "results": met.texts}
    return data


def _troops_data(met: Troops, section: str | None) -> dict[str, Any]:
    where_they_apply = {
        "squads": met.squads or None,
        "vehicle": met.vehicle and met.name_of(met.vehicle),
        "weapon": met.emplaced and met.name_of(met.emplaced),
        "own_table": met.own and met.own.table,
        "officer": met.officer,
        "distance": met.location and met.location.distance,
        "wounded": met.wounded if met.disabled else None,
    }
    return {
        "quality": met.quality.quality,
        "readiness": met.readiness,
        "location": met.location.section if met.location else section,
        "groups": [group.id for group in met.groups],
    } | {name: value for name, value in where_they_apply.items() if value is not None}


def weather_data(weather: Weather | None) -> dict[str, Any]:
    unrolled = {"season": None, "condition": None, "streak": 0, "mud": False, "ice": False}
    return weather.model_dump() if weather else unrolled


def _standing(campaign: Campaign) -> dict[str, Any]:
    return {
        "turn": campaign.turn,
        "table": campaign.table,
        "over": campaign.over,
        "outcome": campaign.outcome,
        "score": voice_of(campaign).score(),
        "road": road_data(campaign),
        "out_of_reach": bool(out_of_reach(campaign)),
    }


def status_data(campaign: Campaign, actions: int) -> dict[str, Any]:
    board, entered = campaign.board, campaign.entered
    return _standing(campaign) | {
        "scenario": campaign.scenario.id,
        "goal": goal_of(campaign),
        "mission": goals_of(campaign)[0].objective.kind,
        "objectives": [
            {
                "kind": g.objective.kind,
                "section": g.place,
                "optional": g.objective.optional,
                "state": g.progress,
            }
            for g in goals_of(campaign)
        ],
        "board": {
            section: {"name": name, "entered": section in entered, "exits": list(board.exits[section])}
            for section, name in board.names.items()
        },
        "commander": campaign.command and campaign.command.commander,
        "grade": campaign.settings.grade,
        "platoon": campaign.platoon_id,
        "plan": [planned.model_dump() for planned in campaign.command.planned] if campaign.command else [],
        "deadline": None,
        "format": "campaign" if campaign.tables > 1 else "assault",
        "mode": campaign.settings.mode,
        "actions": actions,
        "seed_hash": campaign.record.seed_hash,
        "seed": campaign.record.seed,
        "ranked": campaign.ranked,
        "week": campaign.record.week,
        "units": [unit.model_dump(mode="json") for unit in campaign.units],
        "groups": [group.model_dump(mode="json") for group in campaign.groups],
    }


def road_data(campaign: Campaign) -> dict[str, Any] | None:
    if not (road := campaign.road):
        return None
    open_now = [o.choice for o in offers(campaign).values() if not o.why_not] if campaign.halted else []
    return road.model_dump(mode="json", include={"leaders", "service", "late", "salvos"}) | {
        "merit": merit_in_hand(campaign),
        "choices": open_now,
        "ways": list(ways_open(campaign)),
        "route": [campaign.stage_key(table) for table in range(1, campaign.table + 1)],
        "traits": road.halt.traits if road.halt else {},
        "out_of_reach": bool(out_of_reach(campaign)),
        "taken": [table.taken for table in campaign.record.fought],
    }


def orders_data(units: list[Unit]) -> dict[str, Any]:
    return {unit.id: unit.order and unit.order.model_dump() for unit in units}


def legal_data(book: OrderBook, units: list[Unit]) -> list[dict[str, Any]]:
    return [
        {"unit": unit.id, "action": order.verb, "target": order.target}
        for unit in units
        for order in book.legal(unit)
    ]


def roll_data(roll: Roll) -> dict[str, Any]:
    return {"label": roll.label, "sides": roll.sides, "faces": roll.faces, "total": roll.total}


def turn_data(campaign: Campaign, turn: Turn) -> dict[str, Any]:
    return _standing(campaign) | {
        "draws": [draw_data(campaign, draw) for draw in turn.draws],
        "weather": weather_data(campaign.weather),
        "orders": [
            {
                "group": e.group.id,
                "action": e.action,
                "section": e.group.section,
                "target": e.target and e.target.id,
            }
            for e in turn.of(Acted)
        ],
        "snipers": [
            {"group": group.id, "card": group.card, "location": group.section, "target": target}
            for group, target in (
                *((event.shot.group, event.target.id) for event in turn.of(SniperFired)),
                *((event.team, None) for event in turn.of(SniperFound)),
            )
        ],
        "salvos": [
            {"section": salvo.section, "impacts": [impact.model_dump() for impact in salvo.barrage.impacts]}
            for salvo in turn.of(SalvoFell)
        ],
        "threats": [{"group": e.group.id, "struck": e.fate == "struck"} for e in turn.of(Threatened)],
        "events": [event.model_dump(mode="json") for event in turn.events],
    }
