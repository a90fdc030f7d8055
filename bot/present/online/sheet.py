"""A player's private order sheet: the team's plan, and the next question with its answers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.present.choices import LONGEST_LIST, roster_numbers, section_choice, sheet_page
from bot.present.map import map_file
from bot.present.markup import bold
from bot.present.online import hand
from bot.present.online.calls import planned_line, request_line, request_words
from bot.present.online.crew import ORDERS, READY, RESOLVE, player_name
from bot.present.online.odds import danger_line, odds_words, short_words
from bot.present.reply import HOUSE, Button, Choice, Menu, Offer, Panel, Reply
from bot.present.voice import PLAYERS_COLOUR
from encounters.battle.crew import awaited
from encounters.battle.marching import can_reach
from encounters.battle.options import Play, Question
from encounters.battle.orders import HOLD, MOST_ANSWERS
from encounters.battle.siege import calls
from encounters.battle.siege.calls import Call, Request
from encounters.battle.view import View
from encounters.core.cards import CARDS
from encounters.core.words import count, listed
from encounters.state.command import Planned
from encounters.state.forces import Unit, stands_of
from encounters.state.model import Campaign

MOST_CARDS = 3
CLEAR = Button("Start again", "/order action:clear", "turn")
MARCH = Button("March", "/order action:march", "turn")
_ADVICE = Button("Advice", "/order action:advice", "turn")
_MARCHING = (
    f"They move each turn until they arrive or get a new order, and wait if an enemy bars the way.{HOUSE}"
)


def condition(campaign: Campaign, unit: Unit) -> str:
    facts = [f"under {unit.section}" if unit.below else unit.section]
    facts += [] if unit.armoured else [count(stands_of(unit), "stand")]
    amiss = {
        "suppressed": unit.suppressed,
        "riding": unit.riding,
        "cannot move": unit.pinned_until >= campaign.turn,
    }
    return ", ".join([*facts, *(word for word, holds in amiss.items() if holds)])


def advice_buttons(view: View) -> list[Button]:
    if view.book.why_no_advice():
        return []
    free = view.book.advises_freely() or not view.campaign.ranked
    return [_ADVICE if free else replace(_ADVICE, label="Advice (no score)")]


def named(campaign: Campaign, units: list[Unit]) -> str:
    """Many units are counted, unless they are only some of those in their section."""
    section = units[0].section
    if len(units) > 3 and {u.id for u in units} == {u.id for u in campaign.units_in(section)}:
        return f"all {len(units)} in {section}"
    return listed(unit.name for unit in units)


def plan_lines(view: View, in_detail: bool = False) -> list[str]:
    """The whole team's orders."""
    campaign, lines = view.campaign, []
    for play in view.plan:
        others = {unit.player for unit in play.units} - {view.seat, None}
        whose = [player_name(campaign, player) for player in campaign.seats.players if player in others]
        cards = "".join(f" + {CARDS[order.card]}" for order in play.orders.values() if order.card)
        who = named(campaign, play.units) + cards + (f" ({', '.join(whose)})" if whose else "")
        odds = play.odds
        if not (in_detail or odds.chance is not None or odds.wasted):
            odds = replace(odds, purpose="")
        said = [
            f"{bold(short_words(campaign, play))}: {who}",
            odds_words(odds),
            *(odds.details if in_detail else ()),
        ]
        lines.append("• " + " · ".join(filter(None, said)))
    return lines


def _is_pressing(question: Question) -> bool:
    """Whether it is about a threat or a call, and not about where some units go."""
    return bool(question.threat) or isinstance(question, Call)


def _is_bare(play: Play, question: Question) -> bool:
    """A safe hold needs no words, and so is a plain button."""
    return play.action == HOLD.verb and not (play.odds.risk or play.odds.warnings or _is_pressing(question))


@dataclass(frozen=True)
class Sheet:
    view: View
    mine: list[Unit]
    passed: int = 0
    """A bit for each enemy whose threat has been asked about, and then each call. The controls carry it."""
    singly: int = 0
    """A bit for each unit that the player wants to order by itself."""
    hosts: bool = False

    def reply(self, remarks: list[str], chosen: Unit | None, in_detail: bool, fresh: list[Unit]) -> Reply:
        """`chosen` is a unit whose whole list is wanted. `fresh` have just had their first orders."""
        view, campaign = self.view, self.view.campaign
        waiting = (u for u in masked(campaign, self.singly) if u in self.mine and not u.order)
        if chosen := chosen or next(waiting, None):
            hold = view.book.play({chosen.id: HOLD})
            answers = [*view.book.answers([chosen])[: MOST_ANSWERS - 2], hold]
            question: Question | None = Question(None, [chosen], [] if chosen.below else answers)
        else:
            question = next((q for q in self._questions() if not self._bit(q) & self.passed), None)
        lines = [*plan_lines(view, in_detail), *self._open_threats(question, in_detail)]
        lines += [*self._other_calls(question), *remarks]
        plan = Panel(f"Your orders · turn {campaign.turn}", "\n".join(lines), PLAYERS_COLOUR)
        return Reply(
            [*([plan] if lines else []), self._question(question, chosen)],
            self._buttons(question, chosen, in_detail, fresh),
            self._unit_menus(chosen) if chosen else self._roster_menus(),
            files=[map_file(campaign)],
            notes=list(filter(None, [hand.hand_line(view)])),
            private=True,
            replaces=True,
        )

    def cards(self) -> Reply:
        """What each card does, with its best use among the orders given so far."""
        view = self.view
        best = [play for code in hand.held(view) for play in hand.uses_of(view, code)[:1]]
        offers = list(map(self._card_offer, hand.distinct(best)))
        lines = [*hand.effect_lines(view), hand.HOW_CARDS_WORK] if view.hand else ["You have no cards."]
        panel = Panel("Your cards", "\n".join(lines), offers=offers)
        return sheet_page([panel], Button("Back", self._line(), "turn"), *self._cards_back())

    def _questions(self) -> Iterator[Question]:
        """Friends' requests, threats, attacks that forestall the commander, and then where the rest go."""
        yield from calls.to_grant(self.view, self.mine)
        attacks = (c for c in calls.to_forestall(self.view, self.mine) if c.answers[0].action == "attack")
        for question in self.view.questions(self.mine):
            if not question.threat:
                yield from attacks
            yield question
        yield from attacks

    def _with_his_plan(self, question: Question) -> tuple[Question, list[str]]:
        """A move that forestalls the commander leads its party's answers, so declining it costs no tap."""
        call = next(calls.to_forestall(self.view, question.units), None)
        if not (call and isinstance(call.about, Planned)):
            return question, []
        moves = [play for play in call.answers if play.action == "move"]
        *others, hold = (play for play in question.answers if all(play.orders != m.orders for m in moves))
        answers = [*[*moves, *others][: MOST_ANSWERS - 1], hold]
        return replace(question, answers=answers), [planned_line(self.view.campaign, call.about)]

    def _other_calls(self, question: Question | None) -> list[str]:
        """The commander's plan is repeated only once the questions are over."""
        campaign, asking = self.view.campaign, question.about if isinstance(question, Call) else None
        planned = campaign.command.planned if campaign.command and not question else []
        return [
            *(request_line(campaign, request) for request in calls.requests(campaign) if request != asking),
            *(planned_line(campaign, one) for one in planned),
        ]

    def _open_threats(self, question: Question | None, in_detail: bool) -> list[str]:
        """Unanswered threats are spelled out only once the questions are over, before Ready is pressed."""
        asking = question and question.threat and question.threat.group
        dangers = [d for d in self.view.dangers if d.losses and not d.is_answered and d.group is not asking]
        if question and dangers and not in_detail:
            return [f"⚠ Also to answer: {listed(d.group.id for d in dangers)}."]
        return [f"⚠ {danger_line(danger)}" for danger in dangers]

    def _question(self, question: Question | None, chosen: Unit | None) -> Panel:
        campaign = self.view.campaign
        if not question:
            idle = listed(unit.name for unit in self.mine if not unit.order and not unit.below)
            done = f"With no order, {idle} will hold." if idle else "All your units have their orders."
            cards = list(map(self._card_offer, hand.distinct(self.view.card_plays)[:MOST_CARDS]))
            next_step = "Play a card, or keep them and press" if cards else "Press"
            ready = "You are ready." if self._is_ready else f"{next_step} {bold('Ready')}."
            return Panel("", f"{done} {ready}", offers=cards)
        question, his = (question, []) if _is_pressing(question) or chosen else self._with_his_plan(question)
        offers = [self._offer(play, question) for play in question.answers if not _is_bare(play, question)]
        if isinstance(question, Call):
            if not isinstance(about := question.about, Request):
                return Panel("Will you forestall him?", planned_line(campaign, about), offers=offers)
            threats = [f"⚠ {danger_line(d)}" for d in self.view.dangers if d.group is about.group]
            lines = [f"✋ {request_words(campaign, about)}", *threats]
            return Panel("Will you give support?", "\n".join(lines), offers=offers)
        if threat := question.threat:
            return Panel(f"How will you meet {threat.group.id}?", f"⚠ {danger_line(threat)}", offers=offers)
        first, *others = question.units
        if not others:
            return Panel(
                f"What next for {first.name}?", "\n".join([condition(campaign, first), *his]), offers=offers
            )
        title = f"What next in {campaign.board.label(first.section)}?"
        return Panel(title, "\n".join([listed(unit.name for unit in question.units), *his]), offers=offers)

    def _offer(self, play: Play, question: Question) -> Offer:
        campaign, lead = self.view.campaign, next(iter(play.orders.values()))
        helps = {"advance": "stays to throw it", "assault": "in support"}.get(play.action)
        helpers = [unit for unit in play.units if helps and play.orders[unit.id] != lead]
        acting = [unit for unit in play.units if unit not in helpers]
        who = named(campaign, acting)
        # The question has named its party, so an answer for all of it need not.
        if not _is_pressing(question):
            if len(play.units) == len(question.units):
                who = ""
            elif acting[1:] and acting == [u for u in question.units if not u.armoured]:
                who = "the infantry"
        aid = f"{listed(unit.name for unit in helpers)} {helps}" if helpers else ""
        words, odds = short_words(campaign, play), odds_words(play.odds)
        if isinstance(question, Call) and (busy := [unit.name for unit in play.units if unit.order]):
            odds += f" · replaces the order of {listed(busy)}"
        text = ": ".join(filter(None, [bold(words), "; ".join(filter(None, [who, aid]))]))
        return Offer(f"{text}\n{odds}", self._button(play, question, f"{play.words} · {odds}"), words)

    def _card_offer(self, play: Play) -> Offer:
        (unit,), (order,) = play.units, play.orders.values()
        caption, odds = f"Play {CARDS[order.card or '']}", odds_words(play.odds)
        line = f"{self._line()} who:{unit_mask(self.view.campaign, [unit]):x} card:{order.card}"
        return Offer(
            f"{bold(caption)} with {unit.name}\n{odds}", Button(f"{caption} · {odds}", line, "turn"), caption
        )

    def _cards_back(self) -> list[Button]:
        campaign = self.view.campaign
        return [
            Button(
                f"Take back {CARDS[unit.order.card]}",
                f"{self._line()} who:{unit_mask(campaign, [unit]):x} card:{hand.TAKE_BACK}",
                "turn",
            )
            for unit in self.view.units
            if unit.order and unit.order.card
        ]

    def _ask_buttons(self, question: Question | None) -> list[Button]:
        """For the threat in question; or at the end, for those that still hang over the player's units."""
        view = self.view
        over_me = [d for d in view.dangers if not d.is_answered and any(u in self.mine for u, _ in d.losses)]
        dangers = [question.threat] if question and question.threat else [] if question else over_me[:2]
        return [
            Button(f"Ask for help with {d.group.id}", f"{self._line(question)} ask:{d.group.id}", "turn")
            for d in dangers
            if not calls.why_not_ask(view, d.group)
        ]

    def _button(self, play: Play, question: Question, label: str) -> Button:
        """The button also marks its question as passed, so that a threat is asked about only once."""
        return Button(label, f"{self._line(question)} who:{self._order(play)}", "turn")

    def _bit(self, question: Question | None) -> int:
        ids = [group.id for group in self.view.campaign.enemies]
        if isinstance(question, Call):
            return 1 << len(ids) + question.number
        return 1 << ids.index(question.threat.group.id) if question and question.threat else 0

    def _line(self, also_passed: Question | None = None) -> str:
        masks = {"past": self.passed | self._bit(also_passed), "each": self.singly}
        return "/order" + "".join(f" {name}:{mask:x}" for name, mask in masks.items() if mask)

    def _order(self, play: Play) -> str:
        campaign = self.view.campaign
        # A unit's id may be too long for a control.
        target = roster_numbers(campaign, [u for u in campaign.units if u.id == play.target]) or play.target
        aimed = f" target:{target}" if target else ""
        return f"{unit_mask(campaign, play.units):x} action:{play.action}{aimed}"

    @property
    def _is_ready(self) -> bool:
        campaign = self.view.campaign
        return self.view.seat in campaign.seats.ready and bool(awaited(campaign))

    def _buttons(
        self, question: Question | None, chosen: Unit | None, in_detail: bool, fresh: list[Unit]
    ) -> list[Button]:
        view, campaign, buttons = self.view, self.view.campaign, []
        if question:
            buttons += [self._button(p, question, p.words) for p in question.answers if _is_bare(p, question)]
        if chosen:
            buttons.append(Button("Back", replace(self, singly=0)._line(), "turn"))
        elif question and _is_pressing(question):
            buttons.append(Button("Leave it", self._line(question), "turn"))
        elif question:
            line = replace(self, singly=unit_mask(campaign, question.units))._line()
            buttons.append(Button("One by one" if question.units[1:] else "Other orders", line, "turn"))
        buttons += self._ask_buttons(question)
        if not self._is_ready:
            buttons.append(replace(READY, style="secondary") if question else READY)
        if fresh:
            line = f"{replace(self, passed=0)._line()} who:{unit_mask(campaign, fresh):x} action:clear"
            buttons.append(Button("Take back", line, "turn"))
        if any(unit.order and unit not in fresh for unit in self.mine) and not (fresh and question):
            buttons.append(CLEAR)
        buttons += [] if question else self._cards_back()
        if view.hand:
            buttons.append(Button("Cards", f"{self._line()} cards:true", "turn"))
        buttons += advice_buttons(view)
        if not (question or in_detail) and any(play.odds.details for play in view.plan):
            buttons.append(Button("More odds", f"{self._line()} details:true", "turn"))
        if not chosen and (len(campaign.seats.players) > 1 or campaign.settings.pace != "off"):
            buttons.append(MARCH)
        others_awaited = any(player != view.seat for player in awaited(campaign))
        return [*buttons, RESOLVE] if self.hosts and others_awaited and not question else buttons

    def _roster_menus(self) -> list[Menu]:
        campaign, book = self.view.campaign, self.view.book
        units = [
            Choice(
                unit.name,
                f"{unit_mask(campaign, [unit]):x}",
                book.phrase(unit.order) if unit.order else condition(campaign, unit),
            )
            for unit in self.mine
        ]
        return _menus("One unit's orders", f"{self._line()} who:", units)

    def _unit_menus(self, unit: Unit) -> list[Menu]:
        sorts: dict[str, list[Choice]] = {"Attack": [], "Move": [], "Other orders": []}
        plays = [play for play in self.view.options(unit) if not play.odds.wasted]
        for play in plays:
            attacks = self.view.book.kinds[play.action].aims_at == "group"
            sort = "Attack" if attacks else "Move" if play.action == "move" else "Other orders"
            choice = Choice(
                play.words, self._order(play), ", ".join(play.odds.details), odds_words(play.odds)
            )
            sorts[sort].append(choice)
        if len(plays) <= LONGEST_LIST:
            sorts = {"All its orders": [choice for choices in sorts.values() for choice in choices]}
        return [menu for sort, some in sorts.items() for menu in _menus(sort, f"{self._line()} who:", some)]


def _menus(prompt: str, line: str, choices: list[Choice]) -> list[Menu]:
    starts = range(0, len(choices), LONGEST_LIST)
    return [Menu(f"{prompt}, more" if at else prompt, line, choices[at : at + LONGEST_LIST]) for at in starts]


def unit_mask(campaign: Campaign, units: list[Unit]) -> int:
    """One bit for each unit on the roster, so that any number of them fit in a control's id."""
    return sum(1 << place for place, unit in enumerate(campaign.units) if unit in units)


def masked(campaign: Campaign, mask: int) -> list[Unit]:
    return [unit for place, unit in enumerate(campaign.units) if mask >> place & 1]


def march_menu(view: View, units: list[Unit]) -> Reply:
    campaign, board = view.campaign, view.campaign.board
    goals = [section for section in board.places if any(can_reach(view.book, u, section) for u in units)]
    goals.sort(key=lambda section: board.distance(section, view.book.goal))
    line = f"/order unit:{roster_numbers(campaign, units)} action:march target:"
    return Reply.of(
        "March",
        f"Where to, for {listed(unit.name for unit in units)}? {_MARCHING}",
        buttons=[ORDERS],
        menus=[
            Menu("March to", line, [section_choice(campaign, section) for section in goals[:LONGEST_LIST]])
        ],
        private=True,
        replaces=True,
    )


def march_remark(campaign: Campaign, units: list[Unit], goal: str) -> str:
    return f"Bound for {bold(campaign.board.label(goal))}: {listed(unit.name for unit in units)}. {_MARCHING}"
