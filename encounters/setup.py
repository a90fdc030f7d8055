"""Starting a game, changing its settings, and laying its boards."""

from collections.abc import Mapping
from typing import Any, get_args

from encounters.battle.objectives import goals_of
from encounters.cards.owned import parse_models
from encounters.city.manholes import place_manholes
from encounters.core.dice import seed_hash
from encounters.core.errors import Refusal, quoted
from encounters.game import Game
from encounters.road.platoon import enrol
from encounters.rulesets import rules_for
from encounters.scenario.charts import TableKind
from encounters.scenario.commanders import ANY_COMMANDER, NO_COMMANDER
from encounters.scenario.district.battle import district
from encounters.scenario.loading import shipped
from encounters.scenario.model import Scenario
from encounters.scenario.objectives import Mission
from encounters.scenario.own_models import own_key
from encounters.scenario.sizes import divide, section_to_fit
from encounters.scenario.tabletop import PRINT
from encounters.state.forces import Unit
from encounters.state.model import Campaign, Record, Seats, State
from encounters.state.road import RoadState
from encounters.state.secrets import Secrets
from encounters.state.settings import OFF, Settings


def usual_settings(scenario: Scenario) -> Settings:
    given: dict[str, Any] = {"mode": scenario.modes[0]} | scenario.settings
    if models := given.get("models"):
        given["models"] = parse_models(
            scenario, ",".join(models) if isinstance(models, tuple) else str(models)
        )
    return Settings.model_validate(given)


def sizes_for(
    scenario: Scenario, before: Settings, table: tuple[int, int] | None, chosen: Mapping[str, Any]
) -> dict[str, int]:
    """The grid and section settings for a table size. A section size alone re-divides the current table."""
    section, grid_chosen = chosen.get("section_size"), chosen.keys() & {"columns", "rows"}
    if table and scenario.ways:
        boards = [one.own_board(one.floors_at_a_table) for one in scenario.stages or [scenario]]
        largest = section_to_fit(boards, *table)
        if section and section > largest:
            raise Refusal(f'On that table, the sections of {scenario.name} can be {largest}" at most.')
        return {"section_size": section or largest}
    if table and grid_chosen:
        raise Refusal("Give table_size, or columns and rows, but not both.")
    if section and not (table or grid_chosen or scenario.ways):
        table = before.columns * before.section_size, before.rows * before.section_size
    if not table:
        return {}
    grid, section = divide(*table, section)
    return grid._asdict() | {"section_size": section}


def new_state(
    seed: str, settings: Settings | None = None, host: str = "", scenario: Scenario | None = None
) -> State:
    scenario, settings = scenario or shipped(), _for_its_mode(settings or Settings())
    _require_playable(scenario, settings)
    if scenario.missions:
        scenario = district(scenario, seed, settings.mission)
    seats, record = Seats(host=host), Record(seed_hash=seed_hash(seed))
    campaign = Campaign(scenario=scenario, settings=settings, seats=seats, record=record)
    campaign.units = _starting_force(campaign)
    game = Game(State(campaign=campaign, secrets=Secrets(seed=seed)))
    lay_board(game)
    return game.state


def lay_board(game: Game) -> None:
    """Clear the board, and put the survivors on its start line."""
    game.secrets.planted = {}
    campaign, secrets = game.campaign, game.secrets
    if campaign.table > 1:
        campaign.names = {}
    campaign.sections, campaign.owed, campaign.groups, campaign.scenes = {}, [], [], []
    campaign.strikes, campaign.buildings, campaign.scouted = [], [], {}
    campaign.manholes = place_manholes(campaign.board, secrets.seed, campaign.table)
    campaign.siege = secrets.siege = campaign.command = None
    secrets.hands, campaign.settled, campaign.happened, campaign.night = {}, {}, [], False
    campaign.mustered, campaign.posts_seen = None, []
    secrets.snipers, secrets.salvos = [], {}
    secrets.sequels = [sequel for sequel in secrets.sequels if (sequel.table or 0) >= campaign.table]
    for unit in campaign.units:
        line = campaign.force.units.get(unit.id)
        unit.section, unit.below, unit.pinned_until = (line and line.section) or campaign.board.start, None, 0
        unit.moved, unit.suppressed, unit.riding, unit.order = False, 0, [], None
    if campaign.whole.tables:
        campaign.road = campaign.road if campaign.table > 1 else RoadState()
        enrol(game)
    for goal in goals_of(campaign):
        goal.set_up(game)
    rules_for(campaign).resolver(game).set_up()


def change_settings(game: Game, settings: Settings) -> None:
    campaign = game.campaign
    before, settings = campaign.settings, _for_its_mode(settings)
    shape = ["format", "mode", "columns", "rows", "section_size", "commander", "grade", "platoon"]
    if campaign.online:
        shape += ["difficulty", "readiness", "snipers", "season", "models"]
    reshaped = [name for name in shape if getattr(before, name) != getattr(settings, name)]
    if reshaped and (campaign.entered or campaign.turn > 1):
        raise Refusal(f"The {reshaped[0]} cannot change once play has begun. Use /campaign start instead.")
    _require_playable(campaign.whole, settings)
    owners = {campaign.usual_id(unit): unit.player for unit in campaign.units}
    campaign.settings = settings
    if settings.season != before.season:
        campaign.season = None
    if "platoon" in reshaped or (
        "mode" in reshaped and (campaign.online or campaign.scenario.tabletop_force)
    ):
        # Online scores are ranked, so changes made to the force for tabletop play must not carry over.
        campaign.units = _starting_force(campaign)
        for unit in campaign.units:
            unit.player = owners.get(campaign.usual_id(unit))
        campaign.seats.game_master, campaign.weather, campaign.weather_rolled = None, None, False
    if reshaped:
        _lay_afresh(game)


def move_objective(game: Game, section: str) -> None:
    campaign = game.campaign
    if campaign.scenario.ways:
        raise Refusal(
            f"{campaign.scenario.name} has a board of its own, so only a file can move its objective."
        )
    if section in campaign.board.start_line:
        raise Refusal(f"{section} is on your own edge. The objective must lie beyond it.")
    if campaign.entered or campaign.turn > 1:
        raise Refusal("The objective cannot change once play has begun. Use /campaign start instead.")
    campaign.objective = section
    _lay_afresh(game)


def _lay_afresh(game: Game) -> None:
    campaign = game.campaign
    on_board = () if campaign.online else campaign.board.sections
    campaign.names = {section: name for section, name in campaign.names.items() if section in on_board}
    if campaign.objective not in on_board:
        campaign.objective = None
    # Laying the board clears all orders, so nobody is ready any longer.
    campaign.groups_met, campaign.seats.ready, campaign.marches = 0, [], {}
    lay_board(game)


def _require_playable(scenario: Scenario, settings: Settings) -> None:
    if settings.mode not in scenario.modes:
        raise Refusal(f"{scenario.name} is played only with mode:{scenario.modes[0]}.")
    if settings.rules not in (known := [PRINT, *scenario.conversions]):
        raise Refusal(f"The rules must be one of {', '.join(known)}.")
    if settings.pace != OFF and settings.mode != "online":
        raise Refusal("Only an online game has a pace. Give mode:online, or pace:off.")
    for line in scenario.force.units.values():
        if settings.mode == "online" and line.kind in get_args(TableKind):
            raise Refusal(f"{line.name} is of the kind {line.kind}, which belongs in tabletop_force.")
    _require_on_offer(scenario, settings)
    usual = Settings()
    if scenario.tables and settings.format != usual.format:
        raise Refusal(f"{scenario.name} has tables of its own, so its format cannot be chosen.")
    for name in ("format", "columns", "rows") if scenario.ways else ():
        if getattr(settings, name) != getattr(usual, name):
            raise Refusal(f"{scenario.name} has a board of its own, so its {name} cannot be chosen.")
    for objective in scenario.objectives:
        if objective.section not in scenario.board(settings.columns, settings.rows, None, False).contested:
            raise Refusal(f"The objective {objective.section} is off this grid, or on your own edge of it.")
    if scenario.season and settings.season not in (None, scenario.season):
        raise Refusal(f"{scenario.name} is always fought in {scenario.season}.")


def _for_its_mode(settings: Settings) -> Settings:
    """Online play has no data for a model that the arsenal lacks, so it leaves those out."""
    if settings.mode != "online" or not any(map(own_key, settings.models)):
        return settings
    return settings.model_copy(update={"models": [key for key in settings.models if not own_key(key)]})


def missions_of(scenario: Scenario) -> list[Mission]:
    """The missions that a new game of it can have."""
    first = next(iter(scenario.stages), scenario)
    own = (goal.kind for goal in first.objectives if not goal.optional)
    return list(scenario.missions) or [next(own, "take")]


def _require_on_offer(scenario: Scenario, settings: Settings) -> None:
    skirmish = settings.mode == "online" and not scenario.siege
    commanders = [*({} if skirmish else scenario.commanders), NO_COMMANDER]
    commanders += [ANY_COMMANDER] if len(commanders) > 1 else []
    platoons = list(scenario.platoons) if settings.mode == "online" and scenario.siege else []
    for what, key, known in (
        ("commander", settings.commander, commanders),
        ("platoon", settings.platoon, platoons),
        ("mission", settings.mission, missions_of(scenario)),
    ):
        if key and key not in known:
            choice = f"Choose from {', '.join(known)}." if known else "Leave it out."
            raise Refusal(f"{scenario.name} has no {what} {quoted(key)} in mode:{settings.mode}. {choice}")


def _starting_force(campaign: Campaign) -> list[Unit]:
    start = campaign.board.start
    return [
        Unit(id=key, section=start, started=line.figures, **line.model_dump(exclude={"make_up", "section"}))
        for key, line in campaign.force.units.items()
    ]
