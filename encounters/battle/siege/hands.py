"""The players' own playing cards. The suit says what one does, and a court card or an ace does it better."""

from encounters.battle.siege.plan import Plan
from encounters.core.cards import CARDS, Card, Suit
from encounters.game import Game
from encounters.state.forces import MEN_PER_STAND, Order, Unit, stands_of
from encounters.state.model import Campaign

_EFFECTS = {
    Suit.HEARTS: (
        "a hurt squad here or next door regains a stand",
        "a hurt squad here or next door regains 2 stands",
    ),
    Suit.DIAMONDS: (
        "smoke covers the section where it ends",
        "smoke covers the section where it ends, and you gain an artillery call",
    ),
    Suit.CLUBS: ("+1 to its attack", "+2 to its attack"),
    Suit.SPADES: (
        "its move catches whoever is there unaware",
        "its move catches whoever is there unaware, or its attack comes from the flank",
    ),
}


def strength(card: Card) -> int:
    return 2 if card.rank in ("J", "Q", "K", "A") else 1


def effect_of(card: Card) -> str:
    """What it does for the unit whose order it goes with."""
    return _EFFECTS[card.suit][strength(card) - 1]


def draw_for(game: Game, units: list[Unit]) -> None:
    """A unit holds one card at most, so the force has as many however many people play."""
    hands, dice = game.secrets.hands, game.dice.secret("hands")
    for unit in units:
        hands[unit.id] = dice.pick("card", [code for code in CARDS if code not in hands.values()])


def patient(campaign: Campaign, section: str) -> Unit | None:
    """The squad that has lost most stands, in the section or next to it."""
    near = (
        u for u in campaign.on_surface if not u.armoured and campaign.board.distance(u.section, section) <= 1
    )
    hurt = [unit for unit in near if stands_of(unit) < stands_of(unit, unit.started)]
    return max(hurt, key=lambda unit: stands_of(unit, unit.started) - stands_of(unit), default=None)


def heal(unit: Unit, card: Card) -> None:
    unit.figures = min(unit.started, unit.figures + MEN_PER_STAND * strength(card))


def join(campaign: Campaign, plan: Plan, unit: Unit, order: Order) -> None:
    """Enter an order's card in the plan. Hearts act after the fighting, and so change no odds."""
    card, group = CARDS[order.card or ""], campaign.enemy(order.target)
    if card.suit is Suit.DIAMONDS:
        plan.smoke.append(group.section if group else plan.going.get(unit.id) or unit.section)
    elif card.suit is Suit.CLUBS:
        plan.bonus[unit.id] = strength(card)
    elif card.suit is Suit.SPADES and group:
        plan.flanked.add(group.id)
    elif card.suit is Suit.SPADES:
        plan.scouting.add(order.target or "")
