"""The voice of a siege: its threats, its stocks and its rules, and what decided the game."""

from bot.present import commander
from bot.present.forces import nearest_enemies, sections_away
from bot.present.markup import about_sheet, about_threat, aside, bold
from bot.present.objectives import mission_words, reminders
from bot.present.online.odds import danger_line, intent_words
from bot.present.online.voice import HOW_TO_BEGIN, OnlineVoice
from bot.present.reply import HOUSE, Button
from bot.present.road.platoon import PLATOON, road_opening, trait_reminders
from bot.present.words import HAZARD_NAMES
from encounters.battle.events import Arrived, Sighted, Taught, Turn
from encounters.battle.objectives import first_goal, goal_of, turn_limit
from encounters.battle.siege.defences import PRIZES
from encounters.battle.siege.forecast import doors_chance
from encounters.battle.siege.ground import FRONTAGE, is_supplied, siege_of, siege_plan_of
from encounters.battle.siege.lessons import own_lesson
from encounters.battle.siege.onslaught import HITS_TO_PIN, HITS_TO_PIN_FORTIFIED
from encounters.battle.stands import line_of, rating_of
from encounters.cards.barrages import Barrage, RocketBand
from encounters.cards.draw import Draw
from encounters.cards.troops import Troops
from encounters.core.words import count, listed, percent
from encounters.players.advice import WAYS_IN
from encounters.rulesets import orders_of
from encounters.state.forces import Group, stands_of
from encounters.state.model import Campaign
from encounters.state.pieces import Weather

MOST_THREATS, MOST_QUIET = 8, 4


class SiegeVoice(OnlineVoice):
    def mission(self) -> str:
        campaign = self.campaign
        by = f" by {siege_plan_of(campaign).deadline}: {turn_limit(campaign)} turns."
        return mission_words(campaign, by) + HOUSE

    def briefing(self) -> list[str]:
        campaign, ways = self.campaign, ways_in(self.campaign)
        if campaign.table > 1:
            known = [stocks(campaign), *trait_reminders(campaign), ways]
            return [self.mission(), *known, "\n" + "\n".join(enemy_lines(campaign))]
        if taught := [lesson(campaign, section) for section in own_lesson(campaign)]:
            prompt = f"Tap {bold('Orders')}, pick an answer to each question, then press {bold('Ready')}."
            return [*road_opening(campaign), self.mission(), *taught, aside(about_sheet(prompt))]
        return [
            *road_opening(campaign),
            self.mission(),
            f"{'Each turn brings' if first_goal(campaign).besieges() else 'Each new section turns'} a card. "
            "The enemy shows his next move, and does just that unless you stop him.",
            *commander.introduction(campaign),
            *(about_threat(f"⚠ {danger_line(danger)}") for danger in orders_of(campaign).dangers()),
            *map(about_threat, commander.plan_lines(campaign)),
            HOW_TO_BEGIN,
        ]

    def outlook(self, turn: Turn) -> list[str]:
        campaign = self.campaign
        # Manned strongpoints appear among the enemies, so only the empty ones need a word.
        empty = [campaign.board.label(seen.section) for seen in turn.of(Sighted) if not seen.groups]
        lines = [f"No garrison in {listed(empty, 'or')}."] if empty else []
        if arrivals := [group for event in turn.of(Arrived) if (group := campaign.group(event.group.id))]:
            lines.append(f"{bold('Counter-attack:')} {listed(enemy(campaign, group) for group in arrivals)}.")
        return [*lines, *enemy_lines(campaign), *(aside(lesson(campaign, e.rule)) for e in turn.of(Taught))]

    def warnings(self, turn: Turn) -> list[str]:
        lessons = [lesson(self.campaign, event.rule) for event in turn.of(Taught)]
        return [*_coming(self.campaign, briefly=True), *lessons]

    def card_lines(self, draw: Draw) -> list[str]:
        match draw.encounter if draw.foreseen else None:
            case Barrage(spotter=None) | RocketBand():
                return ["Warned in time, you wait until the shells have fallen."]
            case Troops() as met if met.groups and not met.disabled:
                return [*super().card_lines(draw), f"Seen in time, they are caught unaware.{HOUSE}"]
        return super().card_lines(draw)

    def buttons(self, taken: int) -> list[Button]:
        return [*super().buttons(taken), *([PLATOON] if self.campaign.road else [])]

    def next_step(self) -> str:
        return "\n".join(filter(None, [ways_in(self.campaign), *enemy_lines(self.campaign)]))

    def enemy_summary(self, group: Group) -> str:
        threat = f" {intent_words(self.campaign, group.intent)}" if group.intent and group.is_threat else ""
        return enemy(self.campaign, group) + threat

    def weather_effects(self, weather: Weather) -> list[str]:
        poor = self.campaign.scenario.weather.effects[weather.condition].awareness_cm
        return ["−1 to hit beyond the next section."] if poor else []

    def status_lines(self) -> list[str]:
        campaign, plan = self.campaign, siege_plan_of(self.campaign)
        if campaign.over:
            return []
        points = [
            f"{campaign.board.label(section)}: {PRIZES[point.prize]}"
            + ("" if point.known else f" (if manned, it {plan.strongpoints[section].does})")
            for section, point in siege_of(campaign).strongpoints.items()
            if point.prize and not point.taken
        ]
        prizes = f"{bold('To be taken:')} {listed(points)}." if points else ""
        return [
            *commander.introduction(campaign),
            *commander.handicaps(campaign),
            *commander.plan_lines(campaign),
            *filter(None, [stocks(campaign), ways_in(campaign), prizes]),
            *super().status_lines(),
        ]

    def stands_lost(self) -> int:
        """Losses that were later made good count too."""
        earlier = [table.siege for table in self.campaign.record.fought if table.siege]
        sieges = [siege_of(self.campaign), *earlier]
        return max(sum(sum(siege.tally.stands_lost.values()) for siege in sieges), super().stands_lost())

    def progress(self) -> list[str]:
        lines = what_decided(self.campaign) if self.campaign.over else super().progress()
        if self.stands_lost() > super().stands_lost():
            lines.append("Some losses were made good, so the force below shows fewer.")
        return lines

    def score_lines(self) -> list[str]:
        return [*what_decided(self.campaign), *super().score_lines()]


def enemy_lines(campaign: Campaign) -> list[str]:
    near = nearest_enemies(campaign)
    lines = [
        f"{enemy(campaign, group)} in {group.section} {bold(intent_words(campaign, group.intent))}"
        for group in near
        if group.intent and group.is_threat
    ][:MOST_THREATS]
    quiet = [
        f"{enemy(campaign, group)} in {group.section}{', unaware' if group.posture == 'unaware' else ''}"
        for group in near
        if not group.is_threat and sections_away(campaign, group) <= 1
    ]
    if quiet:
        lines.append(f"Quiet: {'; '.join(quiet[:MOST_QUIET])}")
    return [*lines, *_coming(campaign)] or ["No enemy threatens you."]


def _coming(campaign: Campaign, briefly: bool = False) -> list[str]:
    board, lines = campaign.board, [*map(about_threat, commander.plan_lines(campaign))]
    for wave in siege_of(campaign).waves:
        who, due = listed(line.name for line in wave.force), wave.turn <= campaign.turn
        if briefly:
            lines.append(f"Counter-attack from {wave.origin} {'next turn' if due else 'in 2 turns'}.")
        else:
            when = "at the end of this turn" if due else "in 2 turns"
            lines.append(f"{who} will counter-attack from {bold(board.label(wave.origin))} {when}.")
    lines += reminders(campaign)
    if not is_supplied(campaign):
        plan = siege_plan_of(campaign)
        needed = " You must clear it to take the table." if plan.must_hold else ""
        lines.append(f"{bold('Cut off')}: the enemy holds {board.label(plan.supply)}.{needed}")
    return lines


def enemy(campaign: Campaign, group: Group) -> str:
    line = line_of(campaign, group)
    facts = [f"armour {line.front}" if group.armoured else str(stands_of(group))]
    if rating_of(group) != "good":
        facts.append(rating_of(group).capitalize())
    if group.fortified:
        facts.append("fortified")
    return f"{bold(group.id)} {group.name} ({', '.join(facts)})"


def stocks(campaign: Campaign) -> str:
    siege = siege_of(campaign)
    parts = [
        count(siege.shells, "artillery call"),
        f"{siege.smoke} smoke",
        count(siege.reserves, "replacement"),
    ]
    if campaign.guides:
        parts.append(count(campaign.guides, "guided passage"))
    return " · ".join(parts)


def ways_in(campaign: Campaign) -> str:
    """The ways into the building, and what each would cost as things stand."""
    board, hall, ways = campaign.board, campaign.board.hall, []
    for obstacle in (obstacle for obstacle in siege_of(campaign).obstacles if obstacle.between[1] == hall):
        way = f"the {obstacle.name} at {obstacle.between[0]}"
        if obstacle.size is None:
            ways.append(f"{way} ({count(obstacle.work, 'turn')} of breaching)")
        elif gun := next((unit for unit in campaign.living if unit.role == "gun"), None):
            ways.insert(0, f"{way} ({percent(doors_chance(campaign, gun))} a shot from the {gun.name})")
    holes = [hole.section for hole in campaign.manholes if not hole.blocked]
    if any(map(board.floor, holes)) and (outdoors := [s for s in holes if not board.floor(s)]):
        ways.append(f"the tunnel from {listed(outdoors, 'or')} (deadly without a guide)")
    return f"{bold('Ways in:')} {'; '.join(ways)}." if ways and board.indoors else ""


def lesson(campaign: Campaign, rule: str) -> str:
    if own := siege_plan_of(campaign).lessons.get(rule):
        return f"{bold('Try this:')} {own}"
    if rule == "ways_in":
        return ways_in(campaign)
    board = campaign.board
    hall, supply = board.label(board.hall), board.label(siege_plan_of(campaign).supply)
    words = {
        "pinning": f"{HITS_TO_PIN} hits pin an enemy, and cancel his move. "
        "Smoke that you lay on him or his target blinds him. Smoke that you find only spoils his aim.",
        "plan": "His plan (⚑) happens as the turn ends, unless you forestall it.",
        "following": "Fire follows those who leave, unless they get out of its sight or range.",
        "shield": "A shield takes only the strongest threat, and never the same group twice running.",
        "mines": "Mines strike those who next move in, unless sappers go with them.",
        "last_stand": "His last men dig in on the objective. Bring charges, or pin and storm them.",
        "cards": "A played card is gone. A unit earns another by doing what its role is for.",
        "watch": "A watcher fires only on those who move into the section.",
        "fortified": f"Fire only pins the fortified, with {HITS_TO_PIN_FORTIFIED} hits. Suppress needs one. "
        "Pin them and assault in the same turn: the pinned cannot strike back.",
        "frontage": f"Only {FRONTAGE} units can fight from a section, besides one that suppresses. "
        "Attacked from two, an enemy has no cover.",
        "supply": f"Counter-attacks make for {supply}. "
        "If they take it, you get no artillery or replacements.",
        "ambush": "A card strikes at once, unless your scouts have seen it. "
        "Then its troops are caught unaware.",
        "cover": "Open ground gives no cover, a street only if you stay put, and a building always.",
        "finale": f"You win only if no enemy is in {hall}. "
        "Until you take the cellars, men come up from them.",
    }[rule]
    return f"{bold('Rule:')} {words}{HOUSE}"


def what_decided(campaign: Campaign) -> list[str]:
    siege, board = siege_of(campaign), campaign.board
    tally = siege.tally
    if siege.way_in:
        hall = f", and reached the {board.names[board.hall].lower()} on turn {tally.entered_on}"
        lines = [f"You got in by {WAYS_IN[siege.way_in]}{hall if tally.entered_on else ''}."]
    elif first_goal(campaign).sign:
        lines = []
    else:
        goal = goal_of(campaign)
        reached = min(campaign.sections, key=lambda place: board.distance(place, goal), default=board.start)
        outside = "You never got inside. " if board.indoors else ""
        lines = [f"{outside}The attack reached {board.label(reached)}."]
    lines.append(
        f"Of the enemy's declared threats you stopped or dodged {tally.stopped}, and {tally.struck} struck."
    )
    if tally.stands_lost:
        worst = max(tally.stands_lost, key=tally.stands_lost.__getitem__)
        total = count(sum(tally.stands_lost.values()), "stand")
        here = " here" if campaign.record.fought else ""
        lost = f"{tally.stands_lost[worst]} of the {total} that you lost{here}"
        lines.append(f"Your worst enemy was {bold(HAZARD_NAMES.get(worst, worst))}: {lost}.")
    if tally.cut_off:
        supply = board.names[siege_plan_of(campaign).supply]
        lines.append(f"You were cut off at {supply} for {count(tally.cut_off, 'turn')}.")
    unspent = [f"{n} {what}" for n, what in ((siege.shells, "artillery"), (siege.smoke, "smoke")) if n]
    if unspent and campaign.outcome == "defeat":
        lines.append(f"Left unused: {listed(unspent)}.")
    return lines
