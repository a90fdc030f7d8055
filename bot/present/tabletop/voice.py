"""The wording and controls for tabletop play."""

from bot.present.commander import introduction, plan_lines
from bot.present.forces import group_summary, survivors
from bot.present.markup import about_sheet, aside, bold, code
from bot.present.objectives import is_plain, mission_words
from bot.present.reply import HOUSE, Button, Panel
from bot.present.road.platoon import road_opening, trait_reminders
from bot.present.tabletop.brief import brief_panels
from bot.present.tabletop.controls import turn_controls
from bot.present.tabletop.garrison import garrison_briefing, sighting_panels
from bot.present.tabletop.hazards import describe_barrage, describe_hazard, smoke_summary
from bot.present.tabletop.troops import (
    describe_comrades,
    describe_sniper,
    describe_troops,
    grade,
    lead,
    shortfall,
)
from bot.present.tabletop.turn import (
    deed_line,
    objective_lines,
    played_lines,
    pressed_lines,
    recast_lines,
    upkeep_lines,
)
from bot.present.terms import conversion_of, quality_name
from bot.present.voice import ENEMY_COLOUR, Voice
from bot.present.weather import weather_lines
from bot.present.words import called, extent, grouped, men, on_table, start_line, table_size
from encounters.battle.events import Acted, Sighted, SniperFound, Turn
from encounters.battle.objectives import first_goal, goal_of
from encounters.cards.barrages import Barrage, RocketBand
from encounters.cards.draw import Draw
from encounters.cards.hazards import Fire, Rubble, Smoke
from encounters.cards.snipers import Sniper
from encounters.cards.troops import Comrades, Troops
from encounters.core.words import listed
from encounters.state.forces import Force, Group
from encounters.state.pieces import Manhole, Section, Weather
from encounters.tabletop.garrison import unseen

_NO_SEWERS = "This table has no room for two manholes at their printed clearance, so its sewers lead nowhere."
_HOW_TO_PLAY = about_sheet(
    f"{bold('Roll weather')}, and fight with your own rules. Each turn, tap who moved and who fell on the "
    f"{bold('Table sheet')}, and then {bold('End turn')}."
)


class TabletopVoice(Voice):
    stage = "table"
    terrain_title = "Terrain"
    surrenders = "surrenders, and leaves the table"
    measured = True

    def briefing(self) -> list[str]:
        campaign, board = self.campaign, self.campaign.board
        laying_out = [
            *road_opening(campaign),
            f"{self._marking_out()}, and deploy {survivors(campaign)} {self._deployment()}. "
            f"{self._mission('Your')}",
            *(f"• {line}" for line in campaign.scenario.layout),
            *self._inside(),
            *garrison_briefing(campaign),
            *introduction(campaign),
            *plan_lines(campaign),
            *([_NO_SEWERS] if board.grid and len(campaign.manholes) < 2 else []),
        ]
        if campaign.table > 1:
            return [*laying_out, *trait_reminders(campaign)]
        return [*laying_out, _HOW_TO_PLAY]

    def _deployment(self) -> str:
        board, posts = self.campaign.board, grouped((u.section, u.name) for u in self.campaign.living)
        if posts.keys() <= set(board.start_line):
            return start_line(board)
        return "thus: " + "; ".join(f"{listed(names)} in {board.label(s)}" for s, names in posts.items())

    def _mission(self, whose: str) -> str:
        campaign = self.campaign
        if is_plain(campaign) and not campaign.scenario.missions:
            return f"{whose} objective is {bold(campaign.board.label(goal_of(campaign)))}."
        cards = "\nEach turn brings a card, and the suits climb." * first_goal(campaign).besieges()
        return f"\n{mission_words(campaign)}{cards}"

    def _inside(self) -> list[str]:
        board = self.campaign.board
        rule = (
            f"• Each floor ({listed(board.floors)}) is a section for infantry only, safe from barrages. "
            f"To win, you must also keep {board.label(board.hall)} clear.{HOUSE}"
        )
        return [rule] if board.indoors else []

    def _marking_out(self) -> str:
        campaign, board = self.campaign, self.campaign.board
        if board.grid:
            return f"Mark out {extent(board)} of {on_table(campaign, board.inches)}"
        return (
            f"On {bold(table_size(campaign))} of table, lay out the {extent(board)} of the "
            f"{bold('Table plan')}, each the ground nearest its marker"
        )

    def buttons(self, taken: int) -> list[Button]:
        return turn_controls(self.campaign, taken)

    def events(self, turn: Turn, cards: list[Panel]) -> list[Panel]:
        panels = [*cards, *sighting_panels(turn.campaign, turn.of(Sighted))]
        if lines := [*played_lines(turn), *pressed_lines(turn)]:
            panels.append(Panel("The commander", "\n".join(lines), ENEMY_COLOUR))
        if lines := recast_lines(turn):
            panels.insert(0, Panel("Your miniatures", "\n".join(lines)))
        if lines := self._searches(turn):
            panels.append(Panel("Not taken yet", "\n".join(lines), ENEMY_COLOUR))
        if deeds := [deed_line(turn.campaign, event.deed) for event in turn.of(Acted)]:
            panels.append(Panel(f"Their orders{HOUSE}", "\n".join(deeds), ENEMY_COLOUR))
        if self.campaign.over and (upkeep := upkeep_lines(turn)):
            panels.append(Panel("", "\n".join(upkeep)))
        return panels

    def _searches(self, turn: Turn) -> list[str]:
        found = [self.scene_enemy(event.team) for event in turn.of(SniperFound)]
        return [f"Searching the objective, you find that you are not alone.{HOUSE}", *found] if found else []

    def brief(self, turn: Turn, cards: list[Panel]) -> list[Panel]:
        return brief_panels(turn, cards, self._searches(turn))

    def situation(self, turn: Turn) -> Panel:
        lines = [*upkeep_lines(turn), *objective_lines(self.campaign), *plan_lines(self.campaign)]
        return Panel(aside(f"Turn {self.campaign.turn} · your move"), "\n".join(lines) or "Nothing stirs.")

    def next_stage(self) -> list[str]:
        campaign, board = self.campaign, self.campaign.board
        return [
            f"Clear the table and lay out {bold(board.district)}: table {campaign.table} of 4, "
            f"all {board.suits[board.objective].label}. "
            f"Your {survivors(campaign)} deploy {start_line(board)}. "
            f"{self._mission('The')} "
            f"If you have lost more, say so with {code('/unit edit')}.",
            *introduction(campaign),
            *plan_lines(campaign),
        ]

    def card_lines(self, draw: Draw) -> list[str]:
        campaign, section = self.campaign, draw.section
        here = f"in {bold(campaign.board.label(section))}" if section else "in the section just entered"
        match met := draw.encounter:
            case Troops():
                return describe_troops(campaign, met, section)
            case Barrage() | RocketBand() | Rubble() | Fire() | Smoke():
                return describe_hazard(campaign, met)
            case Comrades():
                return describe_comrades(campaign, met, here)
            case Sniper():
                return describe_sniper(campaign, met, here)
        return [f"Nothing moves. Place nothing; the card stays face down.{HOUSE}"]

    def scene_barrage(self, barrage: Barrage) -> list[str]:
        return describe_barrage(self.campaign, barrage)

    def scene_enemy(self, group: Group) -> str:
        campaign = self.campaign
        size = "" if group.armoured else f" ({men(group.figures)}, {campaign.scenario.arms(group.arms).name})"
        troops = f"{quality_name(campaign, group.quality)}, {group.posture}"
        troops += "" if conversion_of(campaign) else f" · {grade(campaign, group.quality)}"
        place = bold(campaign.board.label(group.section))
        return f"{lead([group])} {bold(called(group))}{size} in {place}: {troops}.{shortfall([group])}"

    def weather_effects(self, weather: Weather) -> list[str]:
        return weather_lines(self.campaign, weather)

    def enemy_summary(self, group: Group) -> str:
        return group_summary(group, self.campaign)

    def hazard_summary(self, record: Section) -> str | None:
        if record.hazard == "smoke":
            return smoke_summary(self.campaign, record.suit)
        return record.hazard

    def open_manhole(self, manhole: Manhole) -> str:
        across, along = on_table(self.campaign, manhole.x), on_table(self.campaign, manhole.y)
        near_edge = "yours" if self.campaign.board.grid else "the bottom"
        return f"{across} from the left edge, {along} from {near_edge}"

    def status_lines(self) -> list[str]:
        posts = unseen(self.campaign)
        hidden = [f"Not yet seen: {listed(map(self.campaign.board.label, posts))}"] if posts else []
        return [*hidden, *introduction(self.campaign), *plan_lines(self.campaign)]

    def size(self, force: Force) -> int:
        return force.figures

    def strength(self, force: Force) -> str:
        return men(force.figures)
