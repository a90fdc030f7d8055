"""The voice of a skirmish, and the choice that each position poses."""

from bot.present.forces import nearest_enemies, sections_away
from bot.present.markup import bold
from bot.present.objectives import mission_words
from bot.present.online.cards import bearing, profile
from bot.present.online.voice import HOW_TO_BEGIN, OnlineVoice
from bot.present.reply import HOUSE
from bot.present.words import spelled
from encounters.battle.events import Turn
from encounters.battle.objectives import goal_of, main_goal, turn_limit
from encounters.battle.skirmish.firefight import MURK, only_suppresses
from encounters.battle.skirmish.ground import front_of
from encounters.battle.skirmish.orders import why_not
from encounters.core.words import count, listed
from encounters.players.classic import enemies_in, is_hurried, threats_to
from encounters.state.forces import MEN_PER_STAND, Group, Order, stands_of
from encounters.state.model import Campaign
from encounters.state.pieces import Weather

MOST_IN_SIGHT, MOST_IN_BRIEF = 5, 3


class SkirmishVoice(OnlineVoice):
    def mission(self) -> str:
        return mission_words(self.campaign, f" within {turn_limit(self.campaign)} turns.")

    def briefing(self) -> list[str]:
        enemy = self.campaign.scenario.sides.enemy.name
        return [
            f"{self.mission()} Each new section turns a card, and I run the {enemy}. "
            f"Infantry fight and fall in stands of {spelled(MEN_PER_STAND)} men.{HOUSE}",
            HOW_TO_BEGIN,
        ]

    def outlook(self, turn: Turn) -> list[str]:
        campaign = self.campaign

        def matters(group: Group) -> bool:
            idle = group.posture in ("disabled", "passive", "unaware")
            return sections_away(campaign, group) <= (1 if idle or campaign.board.floor(group.section) else 2)

        near = list(filter(matters, nearest_enemies(campaign)))[:MOST_IN_SIGHT]
        tanks = sum(unit.armoured for unit in campaign.living)
        stands = sum(map(stands_of, campaign.living)) - tanks
        return [
            *(
                f"{profile(campaign, group)} in {group.section}: {bearing(campaign, group)}."
                for group in near
            ),
            f"You have {count(stands, 'stand')} of infantry and {count(tanks, 'tank')}.",
            self.next_step(),
        ]

    def warnings(self, turn: Turn) -> list[str]:
        *enemies, _, next_step = self.outlook(turn)
        return [*enemies[:MOST_IN_BRIEF], next_step]

    def next_step(self) -> str:
        campaign, front = self.campaign, front_of(self.campaign, self.campaign.living)
        steps = campaign.board.route(front, goal_of(campaign))
        haste = (
            f"Time is short, with {count(len(steps), 'move')} to go. "
            if steps and is_hurried(campaign)
            else ""
        )
        return f"{bold('Next:')} {haste}{_choice(campaign, front, steps[0] if steps else front)}"

    def weather_effects(self, weather: Weather) -> list[str]:
        scenario = self.campaign.scenario
        now, enemy = scenario.weather.effects[weather.condition], scenario.sides.enemy
        effects = {
            "No fire at long range.": now.awareness_cm,
            "−1 to hit beyond your own section.": weather.condition in MURK,
            f"The {enemy.name} give way more easily.": now.morale,
            "Tanks move one section.": now.slow_going,
            "Vehicles may slide.": now.slides_on or weather.ice,
            f"Lighter {enemy.adjective} vehicles may stick.": weather.mud,
        }
        return [effect for effect, applies in effects.items() if applies]

    def enemy_summary(self, group: Group) -> str:
        return f"{profile(self.campaign, group)}, {bearing(self.campaign, group)}"


def _choice(campaign: Campaign, front: str, ahead: str) -> str:
    board, record = campaign.board, campaign.sections.get(front)
    onward = board.label(ahead)
    if arrived := [u for u in campaign.living if not why_not(campaign, u, Order(verb="up"))]:
        return f"{listed(unit.name for unit in arrived)} may climb out, or wait below."
    if all(unit.armoured for unit in campaign.on_surface):
        return "Your infantry are underground. Press Ready, and they travel on."
    guards = [group for group in enemies_in(campaign, front, ahead) if only_suppresses(campaign, group)]
    if guards:
        return f"Assault {guards[0].id}. Fire only suppresses those inside, but then they cannot strike back."
    if front == ahead and not board.floor(front):
        return main_goal(campaign).still_needed() or f"{main_goal(campaign).task()}."
    if record and record.hazard == "fire" and front != ahead:
        return f"Get the infantry out of the fire, and on to {onward}."
    if threats := threats_to(campaign, front, ahead):
        group = min(threats, key=lambda group: (board.distance(group.section, front), -stands_of(group)))
        if board.distance(group.section, front) > 1:
            return f"Meet {group.id} on overwatch, or push on to {onward}."
        if group.armoured:
            return f"Fire on {group.id} from two sections to reach its rear armour, or slip past under smoke."
        return f"Fire on {group.id} from cover, risk an assault, or push on to {onward}."
    if board.floor(ahead):
        return f"Take the infantry on to {onward}."
    return f"Advance to {onward}. Those who move lose their cover, unless smoke hides them."
