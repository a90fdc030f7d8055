"""The players of an online game: sharing the units among them, and what each has done."""

from collections.abc import Iterable

from encounters.battle.commander.plan import options
from encounters.battle.events import Harmed, Turn
from encounters.force import roster
from encounters.road.platoon import note_deed
from encounters.state.command import Planned
from encounters.state.forces import MEN_PER_STAND, Unit
from encounters.state.model import Campaign, Credit

MOST_ONLINE = 7


def units_of(campaign: Campaign, player: str) -> list[Unit]:
    return [unit for unit in campaign.living if unit.player == player]


def next_plays(campaign: Campaign) -> list[Planned]:
    """What a person in the commander's seat can choose to announce as the next turn opens."""
    return options(campaign, turns_ahead=1)


def awaited(campaign: Campaign) -> list[str]:
    return [
        player
        for player in campaign.seats.players
        if player not in campaign.seats.ready
        and (units_of(campaign, player) or (player == campaign.seats.enemy and next_plays(campaign)))
        and not campaign.is_away(player)
    ]


def note_present(campaign: Campaign, player: str) -> None:
    if player in campaign.seats.players and player not in campaign.seats.acted:
        campaign.seats.acted.append(player)
    campaign.seats.missed.pop(player, None)


def can_spare(theirs: list[Unit], mine: list[Unit]) -> bool:
    """A unit may pass from one hand to another only to even them out."""
    return len(theirs) > len(mine) + 1


def deal_in(campaign: Campaign, player: str) -> None:
    """Give a newcomer a fair share from those who hold most: idle units first, and infantry if enough."""

    def idle(units: list[Unit]) -> list[Unit]:
        return [unit for unit in units if not unit.order and unit.id not in campaign.marches]

    while True:
        mine = units_of(campaign, player)
        hands = (units_of(campaign, other) for other in campaign.seats.players)
        richest = max(hands, key=lambda hand: (len(hand), bool(idle(hand))))
        spare = [unit for unit in campaign.living if unit.player is None]
        if not spare and not can_spare(richest, mine):
            return
        hand = spare or idle(richest) or richest
        on_foot = [unit for unit in hand if not unit.armoured]
        wants_men = all(unit.armoured for unit in mine) or 2 * len(on_foot) > len(hand)
        (on_foot if wants_men and len(on_foot) > 1 else hand)[-1].player = player


def _is_lost_squad(unit: Unit) -> bool:
    return unit.kind == "infantry" and not unit.figures


def share_out(campaign: Campaign) -> list[Unit]:
    """Give new units to whoever has fewest, and find recruits for anyone who has lost everything."""
    players, handed = campaign.seats.attackers, []
    for unit in campaign.living if players else []:
        if unit.player not in players:
            unit.player = min(players, key=lambda player: len(units_of(campaign, player)))
            handed.append(unit)
    for player in [player for player in players if not units_of(campaign, player)]:
        on_foot = [unit for unit in campaign.on_surface if not unit.armoured]
        richest = max((units_of(campaign, other) for other in players), key=len)
        if len(richest) > 1:
            unit = richest[-1]
        elif on_foot and (roster.has_room(campaign) or any(map(_is_lost_squad, campaign.units))):
            rearmost = min(on_foot, key=lambda unit: (campaign.board.depth(unit.section), unit.section))
            unit = roster.recruit(campaign, MEN_PER_STAND, rearmost.section)
        else:
            continue
        unit.player = player
        handed.append(unit)
    return handed


def unseat(campaign: Campaign, player: str) -> None:
    """Take a player out of the game. Online, the others share their units."""
    seated = player in campaign.seats.players
    vacate(campaign, player)
    campaign.record.credits.pop(player, None)
    if seated and campaign.online and not campaign.over:
        share_out(campaign)


def vacate(campaign: Campaign, player: str) -> None:
    """Free a player's seat and units, and drop whatever they had a say in."""
    campaign.seats.players.pop(player, None)
    campaign.seats.ready = [other for other in campaign.seats.ready if other != player]
    campaign.seats.acted = [other for other in campaign.seats.acted if other != player]
    campaign.seats.missed.pop(player, None)
    for scene in campaign.scenes:
        scene.owner = None if scene.owner == player else scene.owner
        scene.votes.pop(player, None)
    if campaign.road and campaign.road.halt:
        campaign.road.halt.votes.pop(player, None)
    if campaign.seats.game_master == player:
        campaign.seats.game_master = None
    if campaign.seats.enemy == player:
        campaign.seats.enemy = None
    for unit in campaign.units:
        unit.player = None if unit.player == player else unit.player


def give_credit(campaign: Campaign, turn: Turn) -> None:
    """Note what each player's units did this turn. Killing comrades earns nothing, and costs merit."""

    def credits_of(units: Iterable[Unit]) -> list[Credit]:
        players = {unit.player for unit in units}
        return [
            campaign.record.credits.setdefault(p, Credit()) for p in campaign.seats.players if p in players
        ]

    for draw in turn.draws:
        for credit in credits_of(
            unit for unit in campaign.units if unit.section == draw.section and unit.moved
        ):
            credit.led += 1
    for harm in turn.of(Harmed):
        attackers = [unit for unit in campaign.units if any(by and by.id == unit.id for _, by in harm.causes)]
        if harm.force.is_unit:
            for credit in credits_of(unit for unit in campaign.units if unit.id == harm.force.id):
                credit.lost += harm.lost
        elif harm.force.kind == "comrades":
            campaign.merit -= harm.lost if harm.is_fratricide else 0
        else:
            note_deed(campaign, attackers if harm.lost and not harm.left else ())
            for credit in credits_of(attackers):
                credit.hits += harm.lost
