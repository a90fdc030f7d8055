"""Snipers, in the open or hidden under a face-down card."""

from collections.abc import Collection
from dataclasses import dataclass

from encounters.battle.aim import why_no_fire
from encounters.board import distance, floor_of
from encounters.cards import CARDS, Card
from encounters.decks import turn_over
from encounters.dice import Stream
from encounters.game import Game
from encounters.rulebook import RULES
from encounters.state import Campaign, Group, HiddenSniper, Unit

FIRES_ON = 5


@dataclass(frozen=True)
class Sniper:
    figures: int
    group: Group | None
    """None in a loose draw."""


@dataclass(frozen=True)
class Shot:
    """A hidden sniper's first shot, which reveals him."""

    group: Group
    target: Unit


def meet_sniper(game: Game, card: Card, dice: Stream, section: str | None) -> Sniper:
    return Sniper(RULES.entry(card).figures, game.place(_team(card, section)) if section else None)


def hide_sniper(game: Game, card: Card, section: str) -> None:
    dice = game.dice.secret(f"sniper:{card.code}")
    away = dice.on(RULES.hazards.sniper_place, "sniper's place").distance
    nests = [other for other in game.campaign.board.contested if distance(section, other) == away]
    nest = section if floor_of(section) else dice.pick("sniper's section", nests)
    game.secrets.snipers.append(
        HiddenSniper(card=card.code, drawn_in=section, section=nest, turn=game.campaign.turn)
    )


def targets_of(campaign: Campaign, sniper: HiddenSniper, smoke: Collection[str] = ()) -> list[Unit]:
    """Units on foot within his reach: the officer's first, then the nearest."""
    reach = RULES.arms("sniper_rifle").reach
    seen = [u for u in campaign.on_surface if not u.armoured and distance(u.section, sniper.section) <= reach]
    if campaign.online:
        # Walls, smoke and weather stop his fire, as they do anyone's.
        firer = _team(CARDS[sniper.card], sniper.section)
        seen = [unit for unit in seen if not why_no_fire(campaign, firer, unit, smoke)]
    return sorted(seen, key=lambda unit: (unit.kind != "command", distance(unit.section, sniper.section)))


def roll_snipers(game: Game, smoke: Collection[str] = ()) -> list[Shot]:
    """With a human game master, the moment is theirs to choose."""
    campaign, shots = game.campaign, []
    for sniper in [] if campaign.game_master else list(game.secrets.snipers):
        targets = targets_of(campaign, sniper, smoke)
        if targets and sniper.turn < campaign.turn:
            roll = game.dice.secret(f"sniper:{sniper.card}").roll("sniper's moment", 6, origin="house")
            if roll.total >= FIRES_ON:
                shots.append(open_fire(game, sniper, targets[0]))
    return shots


def open_fire(game: Game, sniper: HiddenSniper, target: Unit) -> Shot:
    card = CARDS[sniper.card]
    game.secrets.snipers.remove(sniper)
    turn_over(game, card)
    game.campaign.sections[sniper.drawn_in].card = card.code
    group = game.place(_team(card, sniper.section))
    group.origin = sniper.drawn_in
    return Shot(group, target)


def _team(card: Card, section: str) -> Group:
    entry = RULES.entry(card)
    return Group(
        id="",
        kind="sniper",
        name=entry.title,
        arms="sniper_rifle",
        figures=entry.figures,
        started=entry.figures,
        section=section,
        card=card.code,
        quality="veteran",
        posture="defensive",
    )
