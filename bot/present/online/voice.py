"""What all online rules say alike: stands, the clock, the score and Ready."""

from abc import abstractmethod

from bot.present import weather
from bot.present.choices import MAP, SCENE, waiting_scenes
from bot.present.forces import survivors
from bot.present.markup import about_sheet, bold
from bot.present.online import account
from bot.present.online.brief import what_happened, what_threatens
from bot.present.online.cards import card_lines, profile
from bot.present.online.crew import ORDERS, READY, player_name
from bot.present.online.sheet import advice_buttons
from bot.present.reply import Button, Offer, Panel
from bot.present.underground import travel_line
from bot.present.voice import ENEMY_COLOUR, PLAYERS_COLOUR, Voice
from encounters.battle.crew import awaited
from encounters.battle.events import Handed, Travelled, Turn
from encounters.battle.objectives import downfall, turns_left
from encounters.battle.score import listed_score, score_of, score_parts
from encounters.battle.view import View
from encounters.cards.barrages import Barrage
from encounters.cards.draw import Draw
from encounters.core.words import count, listed
from encounters.rulesets import orders_of
from encounters.state.forces import Force, Group, Unit, stands_of
from encounters.state.pieces import Manhole

HOW_TO_BEGIN = about_sheet(
    f"Give your {bold('Orders')}, then press {bold('Ready')}. Friends press Orders to join."
)


class OnlineVoice(Voice):
    stage = "district"
    terrain_title = "Manholes"
    surrenders = "surrenders"
    measured = False

    @abstractmethod
    def mission(self) -> str: ...

    @abstractmethod
    def outlook(self, turn: Turn) -> list[str]:
        """What the players face after this turn."""

    @abstractmethod
    def warnings(self, turn: Turn) -> list[str]:
        """What a brief report says of it, besides the declared threats."""

    @abstractmethod
    def next_step(self) -> str:
        """The choice that the position poses."""

    def score(self) -> int:
        return score_of(self.campaign)

    def _score_parts(self) -> list[str]:
        parts = [f"{name} {points}" for name, points in score_parts(self.campaign).items() if points]
        return parts if self.campaign.road else [part.replace("tables", "districts") for part in parts]

    def score_lines(self) -> list[str]:
        score, parts = bold(f"Score {self.score()}"), " · ".join(self._score_parts())
        lines = [f"{score}: {parts}" if parts else score]
        if (listed_as := listed_score(self.campaign)) != self.score():
            lines.append(f"It is listed as {listed_as}: survivors do not count in a game that is conceded.")
        return lines

    @property
    def _ran_out_of_time(self) -> bool:
        return turns_left(self.campaign) < 1 and not downfall(self.campaign)

    def why_lost(self) -> str:
        if self._ran_out_of_time and any(not unit.armoured for unit in self.campaign.living):
            return self.campaign.scenario.victory.too_late
        return super().why_lost()

    def buttons(self, taken: int) -> list[Button]:
        """Orders opens each player's own sheet, or offers a seat to someone who has none."""
        campaign = self.campaign
        book = orders_of(campaign)
        advice = (
            advice_buttons(View(book)) if book.advises_freely() and len(campaign.seats.players) < 2 else []
        )
        return [ORDERS, READY, *advice, *waiting_scenes(campaign), MAP]

    def brief(self, turn: Turn, cards: list[Panel]) -> list[Panel]:
        more = [*self._news(turn, briefly=True), *self.warnings(turn)]
        happened = what_happened(turn)
        # A scene would fill a screen between the map and the threats, so it opens in a message of its own.
        if scenes := [panel.title for panel in cards if panel.offers]:
            happened.offers = [Offer(f"{bold('Scene:')} {'; '.join(scenes)}", SCENE, SCENE.label)]
        return [happened, what_threatens(View(orders_of(self.campaign)), self._turn_title, more)]

    def events(self, turn: Turn, cards: list[Panel]) -> list[Panel]:
        ours = Panel(f"Turn {turn.number}", "\n".join(account.players_half(turn)), PLAYERS_COLOUR)
        theirs = "\n".join(account.enemy_half(turn))
        return [ours, *cards, *([Panel("The enemy's turn", theirs, ENEMY_COLOUR)] if theirs else [])]

    def situation(self, turn: Turn) -> Panel:
        return Panel(self._turn_title, "\n".join([*self._news(turn), *self.outlook(turn)]))

    @property
    def _turn_title(self) -> str:
        return f"Turn {self.campaign.turn} · {count(turns_left(self.campaign), 'turn')} left"

    def _news(self, turn: Turn, briefly: bool = False) -> list[str]:
        campaign, lines = self.campaign, []
        if (check := turn.weather) and (check.changed or check.new_ground):
            sky = f"{bold(weather.summary(campaign, check.weather))}."
            lines.append(" ".join([sky, *self.weather_effects(check.weather)]))
        travels = (event.travel for event in turn.of(Travelled))
        routine = ("descending", "moving") if briefly else ()
        lines += [travel_line(campaign, t) for t in travels if t.state not in routine or t.rerouted]
        lines += [
            f"{bold(player_name(campaign, event.unit.player))} takes over {event.unit.name}."
            for event in turn.of(Handed)
            if event.unit.player and len(campaign.seats.players) > 1
        ]
        return lines

    def next_stage(self) -> list[str]:
        campaign = self.campaign
        onward = f"With replacements, {survivors(campaign)} go on to {bold(campaign.board.district)}."
        return [onward, self.mission(), self.next_step()]

    def card_lines(self, draw: Draw) -> list[str]:
        return card_lines(self.campaign, draw)

    def scene_barrage(self, barrage: Barrage) -> list[str]:
        return ["Mortar bombs are on their way."]

    def scene_enemy(self, group: Group) -> str:
        place = self.campaign.board.label(group.section)
        return f"{profile(self.campaign, group, group.started)} is in {bold(place)}."

    def unit_facts(self, unit: Unit) -> list[str]:
        return [] if unit.armoured else [self.strength(unit)]

    def open_manhole(self, manhole: Manhole) -> str:
        return "open"

    def status_lines(self) -> list[str]:
        campaign = self.campaign
        if campaign.over:
            return []
        names = listed(campaign.seats.players[player] for player in awaited(campaign)) or "nobody"
        return [f"{count(turns_left(campaign), 'turn')} left · waiting for {names}"]

    def defeat(self) -> str:
        return "time ran out" if self._ran_out_of_time else super().defeat()

    def report_figures(self) -> list[tuple[str, int]]:
        campaign = self.campaign
        return [
            ("Score" if campaign.over else "Score so far", self.score()),
            ("Turns played", campaign.turn - 1),
            ("Enemies cleared", campaign.groups_cleared),
            ("Floors reached", len(self._floors_reached())),
            ("Stands lost", self.stands_lost()),
        ]

    def report_summary(self) -> list[str]:
        campaign = self.campaign
        lines = [f"Played online, on {campaign.settings.difficulty} difficulty.", *self.progress()]
        if parts := self._score_parts():
            lines.append(f"Score: {', '.join(parts)}.")
        return lines

    def stands_lost(self) -> int:
        return sum(stands_of(unit, unit.started) - stands_of(unit) for unit in self.campaign.units)

    def progress(self) -> list[str]:
        names, sections = self.campaign.board.names, self.campaign.sections
        reached = [
            f"the {names[floor].lower()} on turn {sections[floor].turn}" for floor in self._floors_reached()
        ]
        return [f"The attack reached {listed(reached)}."] if reached else []

    def _floors_reached(self) -> list[str]:
        return [floor for floor in self.campaign.board.floors if floor in self.campaign.sections]

    def size(self, force: Force) -> int:
        return stands_of(force)

    def strength(self, force: Force) -> str:
        return count(stands_of(force), "stand")

    def standing(self) -> str:
        campaign = self.campaign
        if campaign.over and campaign.whole.tables and not campaign.on_last_stage:
            return count(campaign.turn - campaign.table_began, "turn")
        return f"score {self.score()}" if campaign.over else f"{count(turns_left(campaign), 'turn')} left"
