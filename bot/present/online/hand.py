"""A player's own cards: what each does, and the orders that it could go with."""

from bot.present.markup import bold
from bot.present.reply import HOUSE
from bot.present.words import grouped
from encounters.battle.options import Odds, Play
from encounters.battle.siege.hands import effect_of
from encounters.battle.siege.rules import Siege
from encounters.battle.view import View
from encounters.core.cards import CARDS
from encounters.state.forces import Unit

TAKE_BACK = "none"
HOW_CARDS_WORK = f"Give a unit its order, and then add one card to it.{HOUSE}"


def held(view: View) -> list[str]:
    """The hand, sorted by suit so that cards which do the same stand together."""
    return sorted(view.hand, key=lambda code: (CARDS[code].suit.value, effect_of(CARDS[code])))


def played_with(view: View, code: str) -> Unit | None:
    return next((unit for unit in view.units if unit.order and unit.order.card == code), None)


def uses_of(view: View, code: str) -> list[Play]:
    if not isinstance(view.book, Siege) or played_with(view, code):
        return []
    return [play for _, play in view.book.card_uses(view.units, code)]


def distinct(plays: list[Play]) -> list[Play]:
    """Cards that would do the same for one unit are offered once."""
    first: dict[tuple[str, Odds], Play] = {}
    for play in plays:
        first.setdefault((play.units[0].id, play.odds), play)
    return list(first.values())


def hand_line(view: View) -> str:
    """List the hand by suit, since Discord would spell out each card's name."""
    kept = grouped((CARDS[code].suit, CARDS[code].rank) for code in held(view) if not played_with(view, code))
    suits = [f"{suit.label} {', '.join(ranks)}" for suit, ranks in kept.items()]
    return f"Your cards: {' · '.join(suits)}" if suits else ""


def effect_lines(view: View) -> list[str]:
    alike = grouped((effect_of(CARDS[code]), str(CARDS[code])) for code in held(view))
    return [f"{bold(' '.join(faces))}: {effect}." for effect, faces in alike.items()]
