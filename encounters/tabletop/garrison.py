"""The defenders of the objective and its strongpoints, who come on to the table when they are seen."""

from encounters.battle.events import Sighted
from encounters.cards.owned import as_owned
from encounters.core.dice import Dice
from encounters.game import Game
from encounters.scenario.scenes import Enemy
from encounters.scenario.tabletop import MEN_PER_VEHICLE, Defenders, Garrison
from encounters.state.forces import Unit
from encounters.state.model import Campaign

SEEN_FROM = 2
PERCENT_A_TURN_LATE = 10
FEWEST_MEN, LARGEST_SQUAD, GREATEST_SCALE = 2, 12, 3


def garrison_of(campaign: Campaign) -> Garrison | None:
    return None if campaign.online or campaign.in_earlier_district else campaign.scenario.garrison


def strongpoints(campaign: Campaign) -> list[str]:
    """The garrison's strongpoints that exist on this board, since a small grid may lack some."""
    garrison, board = garrison_of(campaign), campaign.board
    named = garrison.strongpoints if garrison else {}
    return [section for section in named if section in board.contested and section != board.objective]


def unseen(campaign: Campaign) -> list[str]:
    board = campaign.board
    posts = [*strongpoints(campaign), board.objective, *board.floors] if garrison_of(campaign) else []
    return [section for section in posts if section not in campaign.posts_seen]


def reveal(game: Game) -> list[Sighted]:
    """Place the defenders who have come into sight. The first call also records the players' strength."""
    campaign, board = game.campaign, game.campaign.board
    if not (garrison := garrison_of(campaign)):
        return []
    if campaign.mustered is None:
        campaign.mustered = _strength(campaign)
    scale = min(GREATEST_SCALE, campaign.mustered / garrison.against)
    # Entered sections count too, because players who only draw cards never record their units' moves.
    eyes = {unit.section for unit in campaign.on_surface} | campaign.entered
    held, sightings = _held(game, garrison), []
    for section in unseen(campaign):
        if any(board.in_reach(1 if board.floor(section) else SEEN_FROM, eye, section) for eye in eyes):
            campaign.posts_seen.append(section)
            defenders = _scaled(campaign, held[section], scale) if section in held else []
            groups = [game.deploy(as_owned(campaign, enemy), section) for enemy in defenders]
            sightings.append(Sighted.of(section, groups))
    return sightings


def _in_men(unit: Unit, figures: int) -> int:
    return {"tank": MEN_PER_VEHICLE, "half_track": MEN_PER_VEHICLE // 2, "lorry": 0}.get(unit.kind, figures)


def _strength(campaign: Campaign) -> int:
    """The strength that scales the garrison. On a road it ignores losses, and delays add to it."""
    if not campaign.road:
        return sum(_in_men(unit, unit.figures) for unit in campaign.living)
    full = sum(_in_men(u, u.started) for u in campaign.units if not u.recruited)
    return full + (full * PERCENT_A_TURN_LATE * campaign.road.late // 100 if campaign.on_last_stage else 0)


def _held(game: Game, garrison: Garrison) -> dict[str, Defenders]:
    """The defenders of each manned section. They depend only on the seed, so an undo cannot change them."""
    dice, posts = Dice(game.secrets.seed, {}).secret("garrison"), strongpoints(game.campaign)
    held = {game.campaign.board.objective: garrison.objective}
    floors = zip(game.campaign.board.floors, garrison.floors, strict=False)
    held |= {floor: defenders for floor, defenders in floors if defenders}
    manned = dice.sample("strongpoint", posts, len(posts) if garrison.manned is None else garrison.manned)
    return held | {section: garrison.strongpoints[section].defenders for section in manned}


def _scaled(campaign: Campaign, defenders: Defenders, scale: float) -> list[Enemy]:
    """Scale infantry by men, and weapons and vehicles by whole pieces, keeping at least one group."""
    scaled = []
    for enemy in defenders:
        if campaign.scenario.arms(enemy.arms).kind == "small_arms" and enemy.arms != "sniper_rifle":
            men = max(FEWEST_MEN, round(enemy.figures * scale))
            squads = -(-men // LARGEST_SQUAD)
            scaled += [enemy.model_copy(update={"figures": (men + n) // squads}) for n in range(squads)]
        else:
            scaled += [enemy] * int(scale + 0.5)
    return scaled or [defenders[0]]
