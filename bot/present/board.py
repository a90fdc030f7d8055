"""One seat's board as JSON. It is complete, so picking a unit takes no request and the page holds no rule.

Every string is plain text, apart from the two layers of SVG.
"""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import cached_property

from bot.present import board_calls, board_orders
from bot.present.board_orders import Json, play_json, threat_json
from bot.present.choices import JOIN, set_up_buttons, waiting_scenes
from bot.present.map.position import Position, position_of
from bot.present.map.text import alt_text
from bot.present.markup import Text
from bot.present.online.cards import bearing, profile
from bot.present.online.crew import READY, RESOLVE
from bot.present.online.sheet import CLEAR, advice_buttons, condition
from bot.present.online.siege import lesson
from bot.present.reply import Button
from bot.present.tabletop.controls import END_TURN, TABLE_PLAN, by_nearness, scaling
from bot.present.tabletop.sheet import Sheet
from bot.present.voices import voice_of
from bot.present.words import called, men
from encounters.battle.crew import awaited
from encounters.battle.orders import card_ahead
from encounters.battle.view import View
from encounters.core.words import listed
from encounters.state.forces import Group, Unit
from encounters.state.model import Campaign

REPLAY = Button("Replay", "/campaign report replay:true", "always")


class SharedBoard:
    """What every seat sees of one position. Each part is worked out once, when a seat first needs it."""

    def __init__(self, view: View) -> None:
        self._view, self.campaign = view, view.campaign
        self.live = not (self.campaign.over or self.campaign.halted)
        self.takes_orders = self.live and self.campaign.online

    def plan(self, seat: str | None) -> Json:
        """Seats differ only in whose names are given beside the orders."""
        view = replace(self._view, seat=seat)
        return {"plan": [play_json(view, play) for play in self._view.plan], "threats": self._threats}

    @cached_property
    def _threats(self) -> list[Json]:
        return [threat_json(each) for each in sorted(self._view.dangers, key=lambda each: -each.expected)]

    @cached_property
    def position(self) -> Position:
        return position_of(self.campaign)

    @cached_property
    def pieces(self) -> str:
        from bot.present.map import svg

        return svg.pieces_svg(self.position)

    @cached_property
    def json(self) -> Json:
        from bot.present.map import sheets, svg

        campaign, position = self.campaign, self.position
        return {
            "title": campaign.board.district,
            "turn": campaign.turn,
            "online": campaign.online,
            "live": self.live,
            "resume": "/road platoon" if campaign.halted else "/play",
            "clock": position.turn.capitalize(),
            "map": {
                "ground": svg.ground_svg(position.areas),
                "pieces": self.pieces,
                "bounds": position.areas.bounds,
                "fighting": sheets.fighting(position),
                "alt": alt_text(position),
            },
            "commander": board_calls.commander_json(campaign),
            "areas": [_area(campaign, position, section) for section in campaign.board.places],
            "groups": [_group(campaign, group, self.live) for group in campaign.groups],
        }


def board_json(view: View, shared: SharedBoard | None = None) -> Json | None:
    """Loose cards and weather have no board."""
    if view.campaign.loose:
        return None

    campaign, shared = view.campaign, shared or SharedBoard(view)
    mine = _commanded(view) if shared.live else []
    board = shared.json | {
        "opposes": _opposes(view),
        "status": _status(view, shared.position),
        "units": [_unit(view, unit, unit in mine) for unit in campaign.living],
        "players": [
            {"name": name, "you": player == view.seat, "awaited": player in awaited(campaign)}
            for player, name in (campaign.seats.players.items() if shared.takes_orders else ())
        ],
        "controls": _buttons(_controls(view, mine) if shared.live else [REPLAY] * campaign.over),
        "parties": [] if campaign.online else _table_parties(campaign, mine),
        "plan": [],
        "threats": [],
        "answers": {},
        "hand": [],
        "calls": [],
        "asks": {},
    }
    if shared.takes_orders:
        board |= shared.plan(view.seat) | board_orders.choices(view, mine)
    if shared.takes_orders and campaign.siege:
        board |= board_calls.choices(view, mine)
    return board


def _opposes(view: View) -> bool:
    return bool(view.seat) and view.seat == view.campaign.seats.enemy


def _plain(*lines: str) -> list[str]:
    return [Text.of(line).plain for line in lines if line]


def _buttons(buttons: Iterable[Button]) -> list[Json]:
    return list(map(asdict, buttons))


def _commanded(view: View) -> list[Unit]:
    """Units that nobody commands go to whoever acts first. At a table, the host records for everyone."""
    campaign = view.campaign
    free = [unit for unit in campaign.living if unit.player is None]
    if campaign.online:
        return [] if _opposes(view) else view.units or free
    everyone = view.seat == campaign.seats.host
    return [unit for unit in campaign.living if everyone or unit.player in (None, view.seat)]


def _status(view: View, position: Position) -> list[str]:
    campaign = view.campaign
    tasks = [f"★ {goal.task().rstrip(',')}" for goal in view.goals[:1] if not campaign.over]
    return _plain(*tasks, *reversed(position.conditions))


def _controls(view: View, mine: list[Unit]) -> list[Button]:
    campaign = view.campaign
    scenes = [replace(button, label="Scene") for button in waiting_scenes(campaign)]
    if not campaign.online:
        plan = [TABLE_PLAN] if campaign.turn == campaign.table_began else []
        undo = Button("Undo", "/campaign undo", "action")
        return [*set_up_buttons(campaign), *(scaling(campaign) or plan), undo, *scenes, END_TURN]
    if _opposes(view):
        return [Button("Choose a play", "/order", "game", "primary")]
    if not mine:
        return [replace(JOIN, style="primary")]
    waiting, idle = awaited(campaign), sum(not (unit.order or unit.below) for unit in mine)
    is_ready = view.seat in campaign.seats.ready and bool(waiting)
    return [
        *([replace(CLEAR, label="Clear")] if any(unit.order for unit in mine) else []),
        *advice_buttons(view),
        *scenes,
        *([RESOLVE] if is_ready and view.seat == campaign.seats.host else []),
        *([] if is_ready else [replace(READY, label=f"Ready · {idle} will hold") if idle else READY]),
    ]


def _area(campaign: Campaign, position: Position, section: str) -> Json:
    board = campaign.board
    sees = [other for other in board.places if other != section and board.sees(section, other)]
    facts = [board.places[section].ground, *(m.words for m in position.marks if m.section == section)]
    facts += [words for obstacle, words in position.obstacles if section in obstacle.between]
    ahead = card_ahead(campaign, section) if campaign.online else ""
    mined = campaign.command and section in campaign.command.mines
    shelling = (b for b in position.barrages if b.strike.section == section)
    return {
        "id": section,
        "name": board.label(section),
        "sees": sees,
        "about": _plain(
            " · ".join(fact[0].upper() + fact[1:] for fact in facts),
            ahead and f"Entering it {ahead}.",
            *("; ".join([barrage.words, *barrage.impacts]) for barrage in shelling),
            f"Leads to {listed(board.exits[section])}." if board.exits[section] else "",
            f"Sees {listed(sees)}." if sees and campaign.online else "",
            lesson(campaign, "mines" if mined else "cover") if campaign.siege else "",
        ),
    }


def _unit(view: View, unit: Unit, mine: bool) -> Json:
    campaign = view.campaign
    if campaign.online:
        about = condition(campaign, unit)
    else:
        about = f"{unit.section}, {campaign.vehicle_of(unit) if unit.armoured else men(unit.figures)}"
    return {
        "id": unit.id,
        "name": unit.name,
        "section": unit.section,
        "about": about,
        "mine": mine,
        "player": campaign.seats.players.get(unit.player or "", ""),
        "order": _plain(view.book.phrase(unit.order))[0] if campaign.online and unit.order else "",
        "buttons": _buttons(_unit_records(campaign, unit) if mine and not campaign.online else []),
    }


def _unit_records(campaign: Campaign, unit: Unit) -> list[Button]:
    """The table sheet's own buttons, but for the moves, which are made on the map."""
    losses, moves = Sheet(campaign, [unit], [unit]).unit(unit).panels
    underground = [offer for offer in moves.offers if offer.button.line.startswith("/underground")]
    return [offer.button for offer in (*losses.offers, *underground)]


def _group(campaign: Campaign, group: Group, live: bool) -> Json:
    buttons = []
    if not campaign.online:
        page = Sheet(campaign, [], []).group(group)
        about = page.panels[0].text.split("\n")[:-1]
        buttons = [offer.button for offer in page.offers if live]
    elif campaign.siege:
        watches = group.intent and group.intent.action == "watch"
        rule = "fortified" if group.fortified else "watch" if watches else "pinning"
        more = (
            lesson(campaign, rule) if group.hostile else "They are on your side, but take no orders from you."
        )
        about = [voice_of(campaign).enemy_summary(group), more]
    else:
        about = [f"{profile(campaign, group)} {bearing(campaign, group)}"]
    return {
        "id": group.id,
        "name": called(group),
        "section": group.section,
        "about": _plain(*about),
        "buttons": _buttons(buttons),
    }


def _table_parties(campaign: Campaign, mine: list[Unit]) -> list[Json]:
    """The table is the judge of a move, so any section will do. The next ones are the likeliest."""
    parties = []
    for party in board_orders.parties([unit for unit in mine if not unit.below]):
        here, who = party[0].section, [unit.id for unit in party]
        on_foot = [unit.id for unit in party if not unit.road_bound]
        able = dict.fromkeys(by_nearness(campaign, party), who)
        able |= {floor: on_foot for floor in campaign.board.floors if on_foot and floor != here}
        plays = [_table_move(campaign, movers, here, section) for section, movers in able.items()]
        parties.append({"units": who, "plays": plays})
    return parties


def _table_move(campaign: Campaign, units: list[str], origin: str, section: str) -> Json:
    together = "/tally who:{units} to:" + section
    return {
        "action": "move",
        "target": section,
        "section": section,
        "units": units,
        "words": f"Move to {campaign.board.label(section)}",
        "details": [],
        "likely": campaign.board.distance(origin, section) <= 1,
        "line": together.format(units=",".join(units)),
        "together": together,
        **dict.fromkeys(("who", "short", "odds", "figure", "risk"), ""),
    }
