"""Options that several commands share."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from bot.commands.base import Suggest
from bot.replies.reply import Choice
from encounters.cards import CARDS, Suit, parse_suit
from encounters.rulebook import RULES
from encounters.state import Campaign


def section_choice(campaign: Campaign, section: str) -> Choice:
    suit = campaign.board.suits.get(section)
    return Choice(campaign.board.label(section) + (f" {suit.symbol}" if suit else ""), section)


def _undrawn(campaign: Campaign) -> list[Choice]:
    sections = dict.fromkeys([*campaign.owed, *campaign.board.contested])
    return [section_choice(campaign, section) for section in sections if section not in campaign.sections]


def _cards(campaign: Campaign) -> list[Choice]:
    return [Choice(f"{card} {RULES.entry(card).title}", code) for code, card in CARDS.items()]


OwnDice = Annotated[
    str | None,
    Field(description="Your own dice, in the order the rolls are listed, like 6 3 4", max_length=600),
]
Confirm = Annotated[bool, Field(description="Go ahead without asking")]
AnySuit = Annotated[Suit, BeforeValidator(parse_suit)]
UndrawnSection = Annotated[str, Suggest(_undrawn)]
AnyCard = Annotated[str, Suggest(_cards)]
