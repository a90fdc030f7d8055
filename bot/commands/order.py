"""/order: what the players' units will do in an online turn."""

from dataclasses import replace
from typing import Annotated, get_args

from pydantic import Field

from bot.app.command import Command, Suggest, unlisted
from bot.app.context import Context
from bot.app.options import SomeUnits
from bot.app.threads import in_its_turn
from bot.commands.players import commanded, deal_caller_in, offer_of_a_seat
from bot.present.data import legal_data, orders_data
from bot.present.enemy_seat import enemy_sheet
from bot.present.markup import bold
from bot.present.online.crew import ORDERS, player_name
from bot.present.online.hand import TAKE_BACK
from bot.present.online.sheet import Sheet, march_menu, march_remark
from bot.present.reply import WARNING, Choice, Panel, Reply
from bot.present.words import called
from encounters.battle.crew import note_present, units_of
from encounters.battle.marching import send_towards
from encounters.battle.orders import CannotObey
from encounters.battle.siege import calls
from encounters.battle.view import View
from encounters.city.manholes import open_manholes
from encounters.core.cards import CARDS, parse_card
from encounters.core.errors import Refusal, quoted
from encounters.core.words import folded, listed
from encounters.force.roster import COLLECTIVES, find_group
from encounters.players.advice import advise
from encounters.rulesets import orders_of, view_of
from encounters.scenario.charts import Verb
from encounters.state.forces import Group, Order, Unit
from encounters.state.model import Campaign

_ACTIONS = (*get_args(Verb), "advance", "advice", "attack", "pin", "clear", "march")
_BITS = "^[0-9a-f]{1,32}$"
Plans = dict[str, tuple[Order | None, str | None]]
"""The order of each unit, and the section to which it marches."""


def _actions(campaign: Campaign) -> list[Choice]:
    """These are suggested, because Discord allows a fixed list only 25 entries."""
    own = orders_of(campaign).kinds
    return [Choice(action, action) for action in _ACTIONS if action in own or action not in get_args(Verb)]


def _targets(campaign: Campaign) -> list[Choice]:
    board = campaign.board
    return [
        *(Choice(f"{called(group)} ({group.section})", group.id) for group in campaign.enemies),
        *(Choice(board.label(section), section) for section in board.names),
        *(Choice(f"{hole.id} manhole ({hole.section})", hole.id) for hole in open_manholes(campaign)),
    ]


class GiveOrder(Command):
    """Give an order in an online game, or open your order sheet.

    `advance` is a move with one of the units laying smoke for the rest, `down` and `up` use a manhole, and
    `advice` fills in sound orders. `march` keeps moving to a distant section, turn after turn. In a siege,
    `attack` and `pin` pick the few units that the job needs, and `clear` takes orders back. In a skirmish,
    `screen` calls artillery smoke; and with `all`, `infantry` or `tanks`, stragglers close up and tanks back
    an assault with fire.
    """

    path = "order"
    answers_privately = True
    unit: SomeUnits | None = Field(None, description="A unit, several with commas, infantry, tanks or all")
    action: Annotated[str, Suggest(_actions)] | None = Field(
        None, description="What to do; leave it out for menus with the odds"
    )
    target: Annotated[str, Suggest(_targets)] | None = Field(
        None, description="A section, an enemy or a manhole"
    )
    card: str | None = Field(None, description="A card to play with the order, like QS; none takes it back")
    ask: str | None = Field(None, description="An enemy against whom you ask the others for support, like G4")
    who: str | None = unlisted(None, "The units, as one bit each", pattern=_BITS)
    past: str = unlisted("0", "The threats that have been asked about", pattern=_BITS)
    each: str = unlisted("0", "The units that are ordered one by one", pattern=_BITS)
    details: bool = unlisted(False, "Give the plan's odds in full")
    cards: bool = unlisted(False, "Say what each of your cards does")
    quiet: bool = unlisted(False, "Leave out the sheet, since the board in a browser shows the same")

    async def run(self, ctx: Context) -> Reply:
        campaign = require_online(ctx)
        if ctx.opposes and not (self.action or self.card):
            return enemy_sheet(campaign, ctx.game.secrets.chosen)
        if offer := offer_of_a_seat(ctx):
            return offer
        self.action = self.action and self.action.casefold()
        if self.action and self.action not in _ACTIONS:
            raise Refusal(f"{quoted(self.action)} will not do for action. Give {listed(_ACTIONS, 'or')}.")
        if self.who:
            mask = int(self.who, 16)
            self.unit = ",".join(str(place + 1) for place in range(mask.bit_length()) if mask >> place & 1)
        try:
            return await in_its_turn(campaign, self._order, ctx, searches=self.action == "advice")
        except Refusal as refusal:
            # The service stores whatever has been recorded, so `_order` records only after its last check.
            return replace(Reply.refusal(_explained(campaign, refusal)), buttons=[ORDERS])

    def _order(self, ctx: Context) -> Reply:
        campaign, caller, joined = ctx.campaign, ctx.caller, deal_caller_in(ctx)
        units = commanded(ctx, self.unit or "all", campaign.living)
        view, plans = view_of(ctx.game.state, caller.id), _plans(campaign)
        if self.action == "march" and not self.target:
            return march_menu(view, units)
        if self.target and not (self.action or self.card):
            raise Refusal("Say what to do there: give an action, such as move or fire.")
        enemy = _ask_for_support(view, self.ask) if self.ask else None
        remarks = self._give(view, units, self.action) if self.action else []
        if self.card:
            _play_card(view, units, self.card)
        if self.action or self.card:
            note_present(campaign, caller.id)
            view.book.keep_if_handed_over(units, caller.id)
            names = listed(unit.name for unit in units) if len(units) < 4 else f"{len(units)} units"
            ctx.record(f"Orders for {names}")
        elif enemy:
            note_present(campaign, caller.id)
            ctx.record(f"{caller.named} asks for support against {enemy.id}")
        elif joined:
            ctx.record(f"{caller.named} has joined")
        return self._sheet(ctx, view, units, plans, remarks)

    def _sheet(self, ctx: Context, view: View, units: list[Unit], before: Plans, remarks: list[str]) -> Reply:
        campaign = ctx.campaign
        mine = [unit for unit in campaign.living if unit.player == ctx.caller.id or unit in units]
        if campaign.halted:
            remarks.append("The halt's choice is still open, and Ready passes it up. /road platoon shows it.")
        chosen = units[0] if self.unit and len(units) == 1 and not (self.action or self.card) else None
        fresh = [unit for unit in units if unit.order and not before[unit.id][0]]
        if overruled := _overrule(ctx, before):
            # The whole channel will read this sheet.
            view = replace(view, hand=[])
        elif self.quiet:
            return Reply.of("", "The board shows the plan.", private=True, replaces=True)
        sheet = Sheet(view, mine, hosts=ctx.is_host, passed=int(self.past, 16), singly=int(self.each, 16))
        reply = sheet.cards() if self.cards else sheet.reply(remarks, chosen, self.details, fresh)
        reply.data["orders"] = orders_data(mine)
        if not self.action:
            reply.data |= {"hand": view.hand, "legal": legal_data(view.book, mine)}
        if overruled:
            reply.panels.insert(0, Panel("", "\n".join(overruled), WARNING))
            reply.private = reply.replaces = False
        return reply

    def _give(self, view: View, units: list[Unit], action: str) -> list[str]:
        """Give the order, and return what the sheet should say about it."""
        campaign, earlier = view.campaign, {unit.id: unit.order for unit in units}
        remarks = []
        if action == "march":
            goal = campaign.board.parse(self.target or "")
            return [march_remark(campaign, send_towards(view.book, units, goal), goal)]
        if action == "advice":
            remarks = [f"{bold('Why:')} {advise(view, units)}"]
        elif action != "clear":
            # Like `all`, an answer on the sheet may name helpers, such as the tanks that back an assault.
            lenient = bool(self.who) or folded(self.unit or "all") in COLLECTIVES
            excuses = view.book.give(units, action, self.target, lenient=lenient)
            remarks = [f"Not {listed((u.name for u in some), 'or')}: {why}." for why, some in excuses.items()]
        replaced: dict[str, list[str]] = {}
        for unit in units:
            if (old := earlier[unit.id]) and unit.order != old:
                replaced.setdefault(view.book.phrase(old), []).append(unit.name)
        remarks += [f"This replaces “{old}” for {listed(names)}." for old, names in replaced.items()]
        for unit in units:
            if action == "clear" or unit.order is not earlier[unit.id]:
                campaign.marches.pop(unit.id, None)
            unit.order = None if action == "clear" else unit.order
        return remarks


def _ask_for_support(view: View, typed: str) -> Group:
    group = find_group(view.campaign, typed)
    if not group.hostile:
        raise Refusal(f"{group.id} is no enemy.")
    calls.ask(view, group)
    return group


def _play_card(view: View, units: list[Unit], typed: str) -> None:
    own = [unit for unit in units if unit.player == view.seat]
    if folded(typed) == TAKE_BACK:
        if not any(unit.order and unit.order.card for unit in own):
            raise Refusal("You have played no card with those orders.")
        for unit in own:
            unit.order = unit.order and unit.order.with_card(None)
        return
    card = parse_card(typed)
    if card.code not in view.hand:
        held = listed(str(CARDS[code]) for code in view.hand)
        raise Refusal(
            f"You do not hold {card}. " + (f"Your hand is {held}." if held else "You have no cards.")
        )
    if not own:
        raise Refusal("A card goes only with an order to one of your own units.")
    view.book.add_card(own, card.code)


def _plans(campaign: Campaign) -> Plans:
    return {unit.id: (unit.order, campaign.marches.get(unit.id)) for unit in campaign.living}


def _overrule(ctx: Context, before: Plans) -> list[str]:
    """A change to another player's units takes back their Ready. Returns what to say of it in public."""
    campaign, after, lines = ctx.campaign, _plans(ctx.campaign), []
    for player in campaign.seats.players:
        changed = [unit.name for unit in units_of(campaign, player) if after[unit.id] != before[unit.id]]
        if not changed or player == ctx.caller.id:
            continue
        name = bold(player_name(campaign, player))
        lines.append(f"{ctx.caller.named} has changed {name}'s orders for {listed(changed)}.")
        if player in campaign.seats.ready:
            campaign.seats.ready.remove(player)
            lines.append(f"{name} is no longer ready: check the plan, and press Ready again.")
    return lines


def _explained(campaign: Campaign, refusal: Refusal) -> str:
    if not isinstance(refusal, CannotObey):
        return str(refusal)
    book, unit = orders_of(campaign), refusal.unit
    return (
        f"{unit.name} cannot obey “{book.phrase(refusal.order)}”: {refusal.reason}.\n"
        f"It may: {book.alternatives(unit)}."
    )


def require_online(ctx: Context) -> Campaign:
    campaign = ctx.existing
    if not (campaign and campaign.online):
        raise Refusal(
            "That is for online games: /campaign start mode:online. At a table, use /unit move and /turn end."
        )
    ctx.require_live()
    return campaign
