"""A turned card, the decks and the odds, as players may know them."""

from collections import defaultdict

from bot.present.markup import bold
from bot.present.random_tables import credit, roll_lines
from bot.present.reply import HOUSE, SUIT_COLOURS, Button, Panel, Scope
from bot.present.scenes import scene_panel
from bot.present.tabletop.troops import is_absent_from_battle
from bot.present.terms import quality_name
from bot.present.voices import voice_of
from encounters.cards.decks import Odds
from encounters.cards.draw import Draw, title_of
from encounters.cards.scenes import SceneMet
from encounters.cards.troops import Troops
from encounters.core.cards import CARDS, RANKS, SUITS, Card, Suit
from encounters.core.words import count, percent
from encounters.scenario.model import Scenario
from encounters.state.model import Campaign
from encounters.toolbox.random_tables.rolling import TableRoll

_KINDS = {"lmg": "LMG emplacement", "hmg": "HMG emplacement", "squads": "Infantry"}


def draw_panel(campaign: Campaign, draw: Draw) -> Panel:
    title, colour = headline(campaign, draw), SUIT_COLOURS[draw.suit]
    if isinstance(draw.encounter, SceneMet):
        panel = scene_panel(campaign, draw.encounter.key, title, colour)
    else:
        panel = Panel(title, "\n".join(_describe(campaign, draw)), colour)
    panel.banner = _banner(campaign, draw)
    if draw.shuffled:
        panel.text += f"\nThe {draw.suit.label} deck was empty, so it was reshuffled.{HOUSE}"
    return panel


def _describe(campaign: Campaign, draw: Draw) -> list[str]:
    met = draw.encounter
    if isinstance(met, TableRoll):
        return [*(met.texts if len(met.results) == 1 and not met.notes else roll_lines(met)), credit(met)]
    text = campaign.scenario.entry(draw.card).text if draw.card else None
    return [*([text] if text else []), *voice_of(campaign).card_lines(draw)]


def headline(campaign: Campaign, draw: Draw) -> str:
    what = f"{draw.card or draw.suit.label + ':'} {_what_it_is(campaign, draw)}"
    return f"{what} · {campaign.board.label(draw.section)}" if draw.section else what


def _banner(campaign: Campaign, draw: Draw) -> tuple[str, str]:
    which = str(draw.card or f"{draw.suit.label}, face down")
    return (
        f"{draw.card or draw.suit.symbol} {_what_it_is(campaign, draw)}",
        f"{which} · {campaign.board.label(draw.section)}" if draw.section else which,
    )


def _what_it_is(campaign: Campaign, draw: Draw) -> str:
    what = title_of(campaign, draw)
    if isinstance(met := draw.encounter, Troops) and met.vehicle and is_absent_from_battle(campaign, met):
        what = what.replace(met.name_of(met.stands_in_for or met.vehicle), met.name_of(met.vehicle))
    return what


def loose_draws(scope: Scope = "game", first: Suit = Suit.HEARTS) -> list[Button]:
    suits = dict.fromkeys([first, *SUITS])
    return [Button(f"Draw {suit.label}", f"/encounter draw suit:{suit}", scope) for suit in suits]


def deck_lines(campaign: Campaign) -> list[str]:
    lines = []
    for suit, deck in campaign.decks.items():
        gone = [CARDS[code].rank for code in deck.seen] + ["one face down"] * deck.face_down
        drawn = f" · drawn: {', '.join(gone)}" if gone else ""
        lines.append(f"{suit.symbol} {suit.label}: {bold(deck.left)} left{drawn}")
    return lines


def list_panel(scenario: Scenario, suit: Suit, campaign: Campaign | None) -> Panel:
    seen = campaign.decks[suit].seen if campaign else []
    lines = []
    for rank in RANKS:
        card = Card(rank, suit)
        drawn = " (drawn)" if card.code in seen else ""
        lines.append(f"{bold(card)} {scenario.entry(card).title}{drawn}")
    return Panel(suit.label, "\n".join(lines), SUIT_COLOURS[suit])


def _kind_names(scenario: Scenario) -> dict[str, str]:
    hazards, entries = scenario.hazards, [scenario.entry(card) for card in CARDS.values()]
    names = {"nebelwerfer": hazards.nebelwerfer.name, "katyusha": hazards.katyusha.name}
    names |= {e.kind: scenario.arms(e.arms).name for e in entries if e.kind == "tiger_ii" and e.arms}
    friends = {entry.title for entry in entries if entry.kind == "comrades"}
    names["comrades"] = friends.pop() if len(friends) == 1 else f"Other {scenario.sides.players.name}"
    return _KINDS | names


def odds_panel(campaign: Campaign, odds: Odds, place: str | None) -> Panel:
    def shares(chances: dict[str, float]) -> str:
        return " · ".join(f"{name} {percent(chance)}" for name, chance in chances.items())

    names, enemy = _kind_names(campaign.scenario), campaign.scenario.sides.enemy.name
    qualities: dict[str, float] = defaultdict(float)
    for quality, chance in odds.qualities.items():
        qualities[quality_name(campaign, quality)] += chance
    kinds = {names.get(kind, kind.capitalize()): chance for kind, chance in odds.kinds.items()}
    lines = [
        f"{bold('The card')}, from {count(odds.cards, 'unseen card')}: {shares(kinds)}",
        f"{bold('Quality')} of any {enemy}: {shares(qualities)}",
        f"{bold('Readiness')}, at +{odds.bonus}: {shares({str(k): v for k, v in odds.postures.items()})}",
    ]
    title = f"{odds.suit.symbol} Odds for {place or odds.suit.label}"
    return Panel(title, "\n".join(lines), SUIT_COLOURS[odds.suit])
