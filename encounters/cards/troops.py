"""The cards that bring troops: enemy squads, armour and emplacements, and other friendly units."""

from dataclasses import dataclass, field

from encounters.cards.owned import nearest_owned
from encounters.core.cards import Card, Suit
from encounters.core.dice import Stream
from encounters.core.words import folded
from encounters.force.roster import recruit
from encounters.game import Game
from encounters.scenario.charts import CardEntry, EnemyCharts, QualityRow, ReadinessRow, Stance
from encounters.scenario.model import Scenario
from encounters.state.forces import Force, Group, GroupKind
from encounters.state.model import Campaign
from encounters.toolbox.random_tables.rolling import TableRoll


@dataclass(frozen=True)
class Location:
    distance: int
    section: str | None
    """This is None if the card was drawn without a section."""
    fell_short: bool = False
    """No section lies as far away as the roll said, so the farthest one was used."""


def roll_location(campaign: Campaign, dice: Stream, entered: str | None) -> Location:
    if entered and campaign.board.floor(entered):
        return Location(0, entered)
    rolled = dice.on(campaign.scenario.enemy.location, "location").distance
    if entered is None:
        return Location(rolled, None)
    board, visited = campaign.board, campaign.entered
    reach = max(away for section in board.contested if (away := board.distance(entered, section)) <= rolled)
    ranked = {
        section: (section in visited, board.distance(section, board.objective))
        for section in board.contested
        if board.distance(entered, section) == reach
    }
    best = [section for section, rank in ranked.items() if rank == min(ranked.values())]
    return Location(rolled, dice.pick("direction", best), reach < rolled)


WOUNDED_ON = 6
LONGEST_OWN_NAME = 40


@dataclass
class Troops:
    scenario: Scenario = field(repr=False)
    quality: QualityRow
    readiness: int
    squads: list[int] = field(default_factory=list)
    weapons: str | None = None
    vehicle: str | None = None
    stands_in_for: str | None = None
    """The vehicle that was rolled, if the players own no model of it and something else replaces it."""
    emplaced: str | None = None
    location: Location | None = None
    """An emplacement has no location, because it stands in the section that was entered."""
    officer: bool | None = None
    wounded: int = 0
    """How many men of a "dead or disabled" encounter can still fight."""
    officer_wounded: bool = False
    groups: list[Group] = field(default_factory=list)
    own: TableRoll | None = None
    """The roll on the channel's own random table that named the vehicle or the gun."""

    def name_of(self, arms: str) -> str:
        name = (self.own and self.own.answer) or self.scenario.arms(arms).name
        return name if len(name) <= LONGEST_OWN_NAME else name[: LONGEST_OWN_NAME - 1].rstrip() + "…"

    @property
    def state(self) -> ReadinessRow:
        return self.scenario.enemy.readiness.read(self.readiness)

    @property
    def disabled(self) -> bool:
        return self.state.posture == "disabled"


def readiness_bonus(campaign: Campaign, suit: Suit, entered: int) -> int:
    return suit.level * (2 if campaign.settings.readiness == "printed" else 1) + entered


def final_readiness(charts: EnemyCharts, face: int, bonus: int) -> int:
    """Add the bonus to a readiness roll, unless the unmodified roll means "dead or disabled"."""
    if charts.readiness.read(face).posture == "disabled":
        return face
    return min(face + bonus, charts.readiness.die)


def meet_mobile(game: Game, card: Card, dice: Stream, section: str | None) -> Troops:
    scenario = game.campaign.scenario
    charts, entry = scenario.enemy, scenario.entry(card)
    own = game.roll_own("armour", dice) if entry.kind == "armour" else None
    vehicle = (
        _line_for(scenario, own, "tank", "self_propelled") or charts.usual_vehicle
        if own
        else _roll_vehicle(scenario, entry, dice)
    )
    squads = [dice.roll(f"squad {n + 1}", 6, count=2).total for n in range(entry.squads)]
    location = roll_location(game.campaign, dice, section)
    quality = dice.on(charts.quality, "quality", card.suit.level)
    officer = dice.on(charts.officer, "officer").yes
    readiness = _roll_readiness(game.campaign, card, dice)
    met = Troops(
        scenario, quality, readiness, squads, vehicle=vehicle, location=location, officer=officer, own=own
    )
    if vehicle and not own and (owned := nearest_owned(game.campaign, vehicle)) != vehicle:
        met.vehicle, met.stands_in_for = owned, vehicle
        if owned is None:
            met.squads.append(max(1, scenario.arms(vehicle).crew))
    if met.disabled and met.squads:
        met.wounded = _roll_wounded(dice, "wounded", sum(met.squads))
        met.officer_wounded = bool(met.officer and _roll_wounded(dice, "officer wounded", 1))
    if met.squads:
        met.weapons = dice.on(charts.weapons, "weapons", card.suit.level).arms
    if location.section:
        _deploy(game, card, met, location.section)
    return met


def meet_emplacement(game: Game, card: Card, dice: Stream, section: str | None) -> Troops:
    scenario = game.campaign.scenario
    charts, entry = scenario.enemy, scenario.entry(card)
    quality = dice.on(charts.quality, "quality", card.suit.level)
    met = Troops(scenario, quality, _roll_readiness(game.campaign, card, dice))
    if entry.arms and not scenario.arms(entry.arms).armoured:
        met.emplaced = entry.arms
    elif own := game.roll_own("guns", dice):
        met.own, met.emplaced = own, _line_for(scenario, own, "gun") or charts.usual_gun
    else:
        met.emplaced = dice.on(charts.guns, "gun", int(card.suit is Suit.SPADES)).arms
    if met.disabled:
        met.wounded = _roll_wounded(dice, "wounded", scenario.arms(met.emplaced).crew)
    if section:
        _deploy(game, card, met, section)
    return met


def _roll_vehicle(scenario: Scenario, entry: CardEntry, dice: Stream) -> str | None:
    if entry.kind != "armour":
        # A file that changes a card's kind inherits its arms, which may not suit the new kind.
        return entry.arms if entry.arms and scenario.arms(entry.arms).armoured else None
    charts = scenario.enemy
    is_tank = dice.on(charts.armour, "armour type").chart == "tanks"
    return dice.on(charts.tanks if is_tank else charts.self_propelled, "vehicle").arms


def _line_for(scenario: Scenario, own: TableRoll, *kinds: str) -> str | None:
    known = {folded(arms.name): key for key, arms in scenario.arsenal.arms.items() if arms.kind in kinds}
    return known.get(folded(own.answer))


def _roll_readiness(campaign: Campaign, card: Card, dice: Stream) -> int:
    charts = campaign.scenario.enemy
    roll = dice.roll("readiness", charts.readiness.die)
    bonus = readiness_bonus(campaign, card.suit, len(campaign.entered))
    final = final_readiness(charts, roll.total, bonus)
    row = charts.readiness.read(final)
    roll.modifier, roll.reading = 0 if row.posture == "disabled" else bonus, row.text
    return final


def _roll_wounded(dice: Stream, label: str, figures: int) -> int:
    roll = dice.roll(label, 6, count=figures)
    wounded = roll.faces.count(WOUNDED_ON)
    roll.reading = f"{wounded} can still fight"
    return wounded


def _deploy(game: Game, card: Card, met: Troops, section: str) -> None:
    # Under a commander at a table, each squad is a group, so that it is ordered and broken by itself.
    apart = bool(game.campaign.command) and not game.campaign.online

    def place(kind: GroupKind, name: str, arms: str, figures: int, officer: bool = False) -> None:
        group = Group.fresh(
            card,
            section,
            figures,
            kind=kind,
            name=name,
            arms=arms,
            officer=officer,
            squads=met.squads if kind == "infantry" and not (met.disabled or apart) else [],
            quality=met.quality.quality,
            readiness=met.readiness,
            posture=met.state.posture,
        )
        met.groups.append(game.place(group))

    if met.vehicle and not met.disabled:
        place("vehicle", met.name_of(met.vehicle), met.vehicle, 1, bool(met.officer) and not met.squads)
    if met.weapons and not met.disabled:
        for number, men in enumerate(met.squads if apart else [sum(met.squads)]):
            place("infantry", met.quality.troops, met.weapons, men, bool(met.officer) and not number)
    elif met.weapons and (survivors := met.wounded + met.officer_wounded):
        place("infantry", f"Wounded {met.quality.troops}", met.weapons, survivors)
    if met.emplaced:
        weapon = met.scenario.arms(met.emplaced)
        name = met.name_of(met.emplaced) if weapon.kind == "gun" else f"{met.emplaced.upper()} bunker"
        if crew := met.wounded if met.disabled else weapon.crew:
            place("emplacement", name, met.emplaced, crew)


@dataclass(frozen=True)
class Comrades:
    stance: Stance
    figures: int
    force: Force | None
    """This is None if the card was drawn without a section."""


def meet_comrades(game: Game, card: Card, dice: Stream, section: str | None) -> Comrades:
    stance = dice.on(game.campaign.scenario.comrades.stance[card.suit], "stance").stance
    figures = dice.roll("comrades", 6, count=2, origin="house").total
    if section is None:
        return Comrades(stance, figures, None)
    if stance == "friendly_1":
        return Comrades(stance, figures, recruit(game.campaign, figures, section))
    group = Group.fresh(
        card,
        section,
        figures,
        kind="comrades",
        name=game.campaign.scenario.entry(card).title,
        arms="smgs",
        quality="seasoned",
        posture="aggressive" if stance == "attacking" else "defensive",
        stance=stance,
    )
    return Comrades(stance, figures, game.place(group))
