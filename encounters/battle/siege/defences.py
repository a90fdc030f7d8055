"""What the seed sets against the players, and how it comes to light: strongpoints, obstacles and waves."""

from typing import Literal

from encounters.battle.events import Arrived, PrizeTaken, SceneOpened, Sighted, Turn, Who
from encounters.battle.siege.ground import doors_of, siege_of, siege_plan_of
from encounters.battle.stands import level_of
from encounters.cards.scenes import open_scene
from encounters.game import Game
from encounters.scenario.battle import Post
from encounters.scenario.siege import Prize
from encounters.state.forces import Group
from encounters.state.model import Campaign
from encounters.state.siege import Obstacle, SiegeSecrets, SiegeState, Strongpoint, Wave

Stock = Literal["shells", "smoke", "reserves"]
WARNING_TURNS, CELLAR_TURNS = 1, 3
PRIZE_STOCK, PRIZE_PASSAGES = 2, 6
PRIZES: dict[Prize, str] = {
    "guide": f"a tunnel guide for {PRIZE_PASSAGES // 2} units",
    "shells": f"{PRIZE_STOCK} artillery calls",
    "smoke": f"{PRIZE_STOCK} smoke",
    "reserves": f"{PRIZE_STOCK} replacements",
    "howitzer": "a howitzer for the doors",
}


def man_the_defences(game: Game) -> None:
    campaign = game.campaign
    board, plan = campaign.board, siege_plan_of(campaign)
    level, dice = plan.levels[campaign.settings.difficulty], game.dice.secret(f"defences:{campaign.table}")
    stocks: dict[Stock, int] = {
        "shells": level_of(campaign).calls,
        "smoke": level.smoke,
        "reserves": level.reserves,
    }
    shells, smoke, reserves = (
        max(0, usual + campaign.handicap(stock) + getattr(campaign.platoon, stock, 0))
        for stock, usual in stocks.items()
    )
    siege = campaign.siege = SiegeState(shells=shells, smoke=smoke, reserves=reserves)
    secrets = game.secrets.siege = SiegeSecrets()
    game.secrets.planted = dict(plan.cards)
    prizes = dice.sample("prize", plan.prizes, len(plan.strongpoints))
    siege.strongpoints = {s: Strongpoint(prize=prizes.pop() if prizes else None) for s in plan.strongpoints}
    for way in plan.obstacles:
        if work := dice.pick(way.name, way.work):
            siege.obstacles.append(Obstacle(name=way.name, between=way.between, stops=way.stops, work=work))
    if plan.doors:
        size = dice.pick("doors", plan.doors.sizes)
        siege.obstacles.append(Obstacle(name="doors", between=plan.doors.between, size=size))
    outdoors = [hole for hole in campaign.manholes if not board.floor(hole.section)]
    shut = dice.sample("manhole", outdoors, max(0, len(outdoors) - plan.open_manholes))
    campaign.manholes = [hole for hole in campaign.manholes if hole not in shut]
    for section in dice.sample("place", list(plan.scenes), plan.scenes_met):
        secrets.scenes[section] = dice.pick("scene", list(plan.scenes[section]))
    for section in dice.sample(
        "strongpoint", list(plan.strongpoints), level.manned + campaign.handicap("manned")
    ):
        secrets.garrisons[section] = dice.pick("garrison", plan.strongpoints[section].garrisons)
    for wave in plan.waves[: 0 if campaign.command else level.waves]:
        turn = campaign.table_began - 1 + dice.pick("turn", wave.turns)
        origin, force = dice.pick("origin", wave.origins), dice.pick("force", wave.forces)
        secrets.waves.append(Wave(turn=turn, origin=origin, goal=plan.supply, force=force))
    posts = [level_of(campaign).outpost, *level_of(campaign).garrison]
    for section, post in zip([board.objective, *board.floors], posts, strict=False):
        _garrison(game, () if campaign.units_in(section) else post, section)
    for unit in campaign.living if plan.scattered else ():
        unit.section = dice.pick("deployment", board.start_line)


def dig_in(campaign: Campaign) -> None:
    """Under a commander who digs in, infantry who are awake and have been left for a turn are fortified."""
    for group in campaign.enemies if campaign.faces("digs_in") else ():
        settled = group.arrived < campaign.turn - 1 and not (group.shaken or group.moved or group.goal)
        if settled and group.kind == "infantry" and group.posture in ("passive", "defensive", "aggressive"):
            group.fortified, group.posture = True, "defensive"


def _garrison(game: Game, post: Post, section: str) -> list[Group]:
    groups = [game.deploy(enemy, section) for enemy in post]
    for group in groups:
        group.fortified = not group.armoured
    return groups


def reveal_strongpoints(game: Game, turn: Turn) -> None:
    campaign, secrets = game.campaign, game.secrets.siege
    assert secrets
    for section, point in siege_of(campaign).strongpoints.items():
        seen = any(campaign.board.sees(unit.section, section) for unit in campaign.on_surface)
        if not point.known and (seen or section in campaign.scouted):
            point.known = True
            turn.add(Sighted.of(section, _garrison(game, secrets.garrisons.pop(section, ()), section)))


def take_ground(game: Game, turn: Turn) -> None:
    """The prizes and the scenes of the places that are now the players'."""
    campaign, secrets = game.campaign, game.secrets.siege
    assert secrets
    siege, hall = siege_of(campaign), campaign.board.hall
    for section, point in siege.strongpoints.items():
        is_ours = campaign.units_in(section) and not campaign.enemies_in(section)
        if point.known and is_ours and not point.taken:
            point.taken = True
            if point.prize:
                _award(campaign, point.prize)
                turn.add(PrizeTaken(section=section, prize=point.prize))
    # One scene at a time is enough to read. Another waits while anyone stays in its place.
    place = next((section for section in secrets.scenes if campaign.units_in(section)), None)
    if place and not campaign.scenes:
        met = open_scene(campaign, secrets.scenes.pop(place), place)
        turn.add(SceneOpened(section=place, key=met.key, title=met.scene.title))
    if campaign.units_in(hall):
        siege.tally.entered_on = siege.tally.entered_on or turn.number
        # They can be unbarred from within.
        if doors := doors_of(campaign):
            siege.obstacles.remove(doors)


def _award(campaign: Campaign, prize: Prize) -> None:
    siege = siege_of(campaign)
    if prize == "guide":
        campaign.guides += PRIZE_PASSAGES
    elif prize == "howitzer":
        siege.howitzer = True
    else:
        setattr(siege, prize, getattr(siege, prize) + PRIZE_STOCK)


def bring_waves(game: Game, turn: Turn) -> None:
    """Those that are due arrive, and those that are near are announced."""
    campaign, secrets = game.campaign, game.secrets.siege
    assert secrets
    siege, board = siege_of(campaign), campaign.board
    siege.waves = [w for w in siege.waves if not (board.floor(w.origin) and w.origin in campaign.sections)]
    for wave in [wave for wave in siege.waves if wave.turn < campaign.turn]:
        siege.waves.remove(wave)
        for enemy in wave.force:
            group = game.deploy(enemy, wave.origin)
            group.posture, group.goal = "aggressive", wave.goal
            turn.add(Arrived(group=Who.of(group)))
    for wave in [wave for wave in secrets.waves if wave.turn <= campaign.turn + WARNING_TURNS]:
        secrets.waves.remove(wave)
        siege.waves.append(wave)
    cellars = [floor for floor in board.floors if board.floor(floor) < 0 and floor not in campaign.sections]
    force = siege_plan_of(campaign).levels[campaign.settings.difficulty].cellars
    since = siege.tally.entered_on
    if cellars and force and since and (turn.number - since) % CELLAR_TURNS == 0:
        siege.waves.append(Wave(turn=campaign.turn, origin=cellars[0], goal=board.hall, force=force))
