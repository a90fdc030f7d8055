"""The words and buttons for the choice between two stages of a road."""

from bot.present.choices import MAP
from bot.present.forces import survivors
from bot.present.markup import aside, bold, button_label
from bot.present.online.crew import player_name
from bot.present.reply import HOUSE, Button, Choice, Menu, Panel
from bot.present.road.platoon import PLATOON, delay, effect
from bot.present.scenes import PARCHMENT
from bot.present.words import men
from encounters.core.words import count, listed
from encounters.road.aftermath import MOST_LEARN
from encounters.road.forks import is_forked, merit_for, ways_open
from encounters.road.halt import Offer, halt_of, merit_in_hand, purchases, traits_on_offer
from encounters.road.platoon import road_of, traits_of
from encounters.road.voting import is_voted
from encounters.scenario.objectives import Mission
from encounters.state.model import Campaign
from encounters.state.road import Ballot, HaltChoice

LABELS: dict[HaltChoice, str] = {
    "replacements": "Replacements",
    "repair": "Repair",
    "specialist": "Specialist",
    "shells": "Shells",
    "rest": "Rest",
    "march": "March on",
}
_MISSIONS: dict[Mission, str] = {
    "take": "an attack",
    "hold": "a defence",
    "exit": "a dash",
    "escort": "an escort",
    "destroy": "a raid",
}
SETTLE = Button("Close the vote (host)", "/settle", "turn")


def halt_panel(campaign: Campaign, briefly: bool = False) -> Panel:
    lines = [] if briefly else [f"You have {survivors(campaign)}. Merit that is not spent is kept.{HOUSE}"]
    for offer in purchases(campaign):
        price = f" ({offer.merit} merit)" if offer.merit else ""
        words = _short_gain(campaign, offer) if briefly else gain(campaign, offer)
        lines.append(aside(f"{button_label(LABELS[offer.choice], _buying(offer))}{price}: {words}"))
    for unit in () if briefly else campaign.units:
        if names := [trait.name for trait in traits_on_offer(campaign, unit).values()]:
            lines.append(aside(f"The player of {unit.name} picks its trait: {' · '.join(names)}."))
    lines += [_way_line(campaign, key, briefly) for key in ways_open(campaign)]
    if is_voted(campaign):
        lines += vote_lines(campaign) or [aside("A majority decides each purchase, and the way on.")]
    title = f"Halt before table {campaign.table} of {campaign.tables} · {merit_in_hand(campaign)} merit"
    return Panel(title, "\n".join(lines), PARCHMENT)


def _buying(offer: Offer) -> str:
    return f"/road choose choice:{offer.choice} stay:true"


def _way_line(campaign: Campaign, key: str, briefly: bool) -> str:
    table = campaign.whole.tables[key]
    if not is_forked(campaign):
        return f"Next: {bold(table.name)}." + ("" if briefly else f" {table.summary}")
    regained = min(table.regains, road_of(campaign).late)
    pay = f"{merit_for(campaign, key)} merit" + (
        f" and {count(regained, 'turn')} made up" if regained else ""
    )
    if not briefly:
        return f"{bold(table.name)}, for {pay}. {table.summary}"
    kind: Mission = next((goal.kind for goal in table.objectives if not goal.optional), "take")
    return f"→ {bold(table.name)}: {_MISSIONS[kind]}, for {pay}."


def vote_lines(campaign: Campaign) -> list[str]:
    voters: dict[str, list[str]] = {}
    for player, ballot in halt_of(campaign).votes.items():
        for label in (*(LABELS[choice] for choice in ballot.wants), ending_label(campaign, ballot)):
            voters.setdefault(label, []).append(player_name(campaign, player))
    return [f"For {bold(label)}: {listed(names)}." for label, names in voters.items() if label]


def ending_label(campaign: Campaign, ballot: Ballot) -> str:
    way = f": {campaign.whole.tables[ballot.way].name}" if ballot.way and is_forked(campaign) else ""
    return LABELS[ballot.choice] + way if ballot.choice else ""


def halt_buttons(campaign: Campaign) -> list[Button]:
    forked = is_forked(campaign)
    buys = [Button(LABELS[o.choice], _buying(o), "turn") for o in purchases(campaign)]
    ways = [
        Button(
            ending_label(campaign, Ballot(choice="march", way=key)),
            f"/road choose way:{key}" if forked else "/road choose choice:march",
            "turn",
            "primary",
        )
        for key in ways_open(campaign)
    ]
    return [*buys, *ways, PLATOON, *([] if forked else [MAP]), *([SETTLE] if is_voted(campaign) else [])]


def trait_menus(campaign: Campaign) -> list[Menu]:
    """A unit has its new trait already, and its menu offers the others in exchange."""
    menus = []
    for unit in campaign.units:
        offered, held = traits_on_offer(campaign, unit), traits_of(campaign, unit)
        choices = [Choice(t.name, key, effect(campaign, t)) for key, t in offered.items() if t not in held]
        if choices:
            prompt = f"{unit.name} gains {held[-1].name}. Or pick"
            menus.append(Menu(prompt, f"/road trait unit:{unit.id} trait:", choices))
    return menus[:MOST_LEARN]


def _short_gain(campaign: Campaign, offer: Offer) -> str:
    gained = sum(number for _, number in offer.men)
    match offer.choice:
        case "replacements":
            return f"{men(gained)}."
        case "shells" if campaign.online:
            return "1 call, 1 smoke."
        case "rest":
            leaders = [count(len(offer.leaders), "leader")] if offer.leaders else []
            back = listed([*([men(gained)] if gained else []), *leaders])
            return f"{back}, {count(offer.turns, 'turn')} late."
    return gain(campaign, offer)


def gain(campaign: Campaign, offer: Offer) -> str:
    match offer.choice:
        case "replacements":
            return f"{listed(f'{men(number)} for {unit.name}' for unit, number in offer.men)}."
        case "repair":
            return f"{listed(unit.name for unit, _ in offer.men)} back in action."
        case "specialist" if offer.specialist:
            (unit, number), name = offer.men[0], offer.specialist.name
            size = f" ({men(number)})" if number else ""
            return f"{name}{size} for {unit.name}. {effect(campaign, offer.specialist)}"
        case "shells" if campaign.online:
            calls = count(offer.shells, "artillery call")
            return f"{calls} and {offer.shells} smoke more, for the coming table."
        case "shells":
            return f"{count(offer.shells, 'mortar salvo')} on call, yours until used."
        case "rest":
            wounded = sum(number for _, number in offer.men)
            waiting = sum(service.wounded for service in road_of(campaign).service.values())
            room = " (all that there is room for)" if wounded < waiting else ""
            back = [*([men(wounded) + room] if wounded else []), *(leader.name for leader in offer.leaders)]
            return f"{listed(back)} back from the aid post, for {delay(campaign, offer.turns)}."
    return ""


def chosen_line(campaign: Campaign, offer: Offer) -> str:
    return f"{bold(LABELS[offer.choice])}: {gain(campaign, offer)}"
