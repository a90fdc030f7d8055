"""/encounter: the cards."""

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context
from bot.app.options import AnyCard, AnySuit, OwnDice, UndrawnSection
from bot.present import cards
from bot.present.controls import NEW_CAMPAIGN
from bot.present.data import draw_data
from bot.present.markup import code
from bot.present.reply import Button, Reply
from bot.present.tabletop.controls import END_TURN, card_buttons
from bot.present.tabletop.garrison import sighting_panels
from encounters.cards.barrages import Barrage, RocketBand
from encounters.cards.decks import odds_for
from encounters.cards.draw import draw_card, next_section, require_undrawn
from encounters.core.cards import CARDS, SUITS, parse_card
from encounters.tabletop.garrison import reveal


class Draw(Command):
    """Turn an encounter card, and learn what to put on the table.

    With no option it draws for the next section on the way to the objective. With only a suit or a card it is
    a loose draw, for people who keep their own board: face up, and leaving nothing on ours.
    """

    path = "encounter draw"
    section: UndrawnSection | None = Field(None, description="The section that you have entered, like B2")
    suit: AnySuit | None = Field(None, description="Draw from this deck")
    card: AnyCard | None = Field(None, description="A card from your own deck, like QS")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        campaign = ctx.campaign
        own = parse_card(self.card) if self.card else None
        section = campaign.board.parse(self.section) if self.section else None
        if not (section or self.suit or own) and (section := next_section(campaign)) is None:
            return _all_drawn(campaign.scenario.sides.players.name)
        first_bare = not (self.section or self.suit or own or campaign.sections)
        draw = draw_card(ctx.game, section, self.suit, own)
        panel = cards.draw_panel(campaign, draw)
        ctx.record(panel.title + (" (own card)" if own else ""), loose=not self.section)
        reply = Reply([panel], data=draw_data(campaign, draw))
        if section is None:
            reply.buttons = cards.loose_draws(first=draw.suit)
            return reply
        reply.panels += sighting_panels(campaign, reveal(ctx.game))
        if first_bare:
            reply.notes.append("This follows my board. For loose cards, use /encounter draw suit:hearts.")
        if isinstance(draw.encounter, Barrage | RocketBand):
            reply.notes.append("Map shows it to scale.")
        reply.buttons = [Button("Draw next", "/encounter draw", "action"), *card_buttons(campaign)]
        return reply


def _all_drawn(players: str) -> Reply:
    return Reply.of(
        "Every section has had its card",
        f"End the turn with {players} in a cleared objective to take the table. "
        f"Or draw a loose card from any deck, or begin again with {code('/campaign start')}.",
        buttons=[END_TURN, *cards.loose_draws(), NEW_CAMPAIGN],
    )


class Deck(Command):
    """Show how many cards each deck has left, and which have been drawn."""

    path = "encounter deck"

    async def run(self, ctx: Context) -> Reply:
        left = {suit.value: deck.left for suit, deck in ctx.campaign.decks.items()}
        return Reply.of("The decks", *cards.deck_lines(ctx.campaign), data={"left": left})


class List(Command):
    """Show what each card brings."""

    path = "encounter list"
    suit: AnySuit | None = Field(None, description="Only this suit")

    async def run(self, ctx: Context) -> Reply:
        suits = [self.suit] if self.suit else SUITS
        kinds = {key: ctx.scenario.entry(card).kind for key, card in CARDS.items() if card.suit in suits}
        return Reply(
            [cards.list_panel(ctx.scenario, suit, ctx.existing) for suit in suits], data={"cards": kinds}
        )


class Odds(Command):
    """Show the exact chances for the next card, from the cards you have seen."""

    path = "encounter odds"
    section: UndrawnSection | None = Field(None, description="The section you think of entering")
    suit: AnySuit | None = Field(None, description="The deck to look at")

    async def run(self, ctx: Context) -> Reply:
        campaign, board = ctx.campaign, ctx.campaign.board
        section = board.parse(self.section) if self.section else None
        if section:
            require_undrawn(campaign, section)
        elif not self.suit:
            section = next_section(campaign)
        odds = odds_for(campaign, self.suit or board.suits[section or board.objective], section)
        data = {
            "suit": odds.suit.value,
            "section": section,
            "kinds": odds.kinds,
            "readiness": odds.postures,
            "quality": odds.qualities,
        }
        return Reply([cards.odds_panel(campaign, odds, section and board.label(section))], data=data)
