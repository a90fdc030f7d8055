"""What a siege adds to a seat's page: its cards, the requests for support, and the commander."""

from bot.present import commander
from bot.present.board_orders import ORDER, Json, play_json
from bot.present.markup import Text
from bot.present.online import hand
from bot.present.online.calls import forestalled_words, granted_words, request_words
from bot.present.online.sheet import unit_mask
from bot.present.online.siege import lesson
from bot.present.words import grouped
from encounters.battle.siege import calls
from encounters.battle.siege.hands import effect_of, strength
from encounters.battle.view import View
from encounters.core.cards import CARDS, Suit
from encounters.state.forces import Unit
from encounters.state.model import Campaign

_USES = {Suit.HEARTS: "heal {}", Suit.DIAMONDS: "smoke", Suit.CLUBS: "attack +{}", Suit.SPADES: "surprise"}


def choices(view: View, mine: list[Unit]) -> Json:
    campaign = view.campaign
    return {
        "hand": [_card(view, code) for code in hand.held(view)],
        "calls": [*_requests(view, mine), *_plan(view, mine)],
        "asks": {g.id: f"{ORDER} ask:{g.id}" for g in campaign.enemies if not calls.why_not_ask(view, g)},
    }


def commander_json(campaign: Campaign) -> Json | None:
    if not (his := campaign.commander):
        return None
    lines = [*commander.introduction(campaign), his.advice, *commander.handicaps(campaign)]
    lines += [*commander.plan_lines(campaign), lesson(campaign, "plan") if campaign.siege else ""]
    return {"name": his.name, "about": [Text.of(line).plain for line in lines if line]}


def _card(view: View, code: str) -> Json:
    def line(unit: Unit, card: str) -> str:
        return f"{ORDER} who:{unit_mask(view.campaign, [unit]):x} card:{card}"

    unit, card = hand.played_with(view, code), CARDS[code]
    # Of the orders that read the same and would gain the same, such as one party's move, only one is offered.
    uses = grouped(((play.words, play.odds), play) for play in hand.uses_of(view, code))
    return {
        "id": f"card {code}",
        "face": str(card),
        "use": _USES[card.suit].format(strength(card)),
        "effect": effect_of(card),
        "played": unit.name if unit else "",
        "back": line(unit, hand.TAKE_BACK) if unit else "",
        "plays": [
            play_json(view, play) | {"line": line(play.units[0], code), "who": play.units[0].name}
            for play, *_ in uses.values()
        ],
    }


def _requests(view: View, mine: list[Unit]) -> list[Json]:
    campaign, grants = view.campaign, list(calls.to_grant(view, mine))
    return [
        {
            "id": f"request {request.group.id}",
            "sign": "!",
            "section": request.group.section,
            "words": Text.of(request_words(campaign, request)).plain,
            "state": "answered" if request.helpers else "open",
            "verdict": Text.of(granted_words(campaign, request)).plain,
            "plays": [play_json(view, p) for call in grants if call.about == request for p in call.answers],
        }
        for request in calls.requests(campaign)
    ]


def _plan(view: View, mine: list[Unit]) -> list[Json]:
    campaign, ways = view.campaign, list(calls.to_forestall(view, mine))
    return [
        {
            "id": f"plan {number}",
            "sign": "⚑",
            "section": planned.section,
            "words": f"{commander.planned_words(campaign, planned)}.",
            "state": "answered" if (chance := calls.forestalled(campaign, planned)) >= 0.5 else "idle",
            "verdict": forestalled_words(chance),
            "plays": [play_json(view, p) for call in ways if call.about == planned for p in call.answers],
        }
        for number, planned in enumerate(campaign.command.planned if campaign.command else [])
    ]
