"""Which models to place for a card that brings troops, in the terms of the players' own rules."""

from collections.abc import Sequence

from bot.present.forces import stance_conduct, stance_name
from bot.present.markup import bold, fine_print
from bot.present.random_tables import credit, roll_lines
from bot.present.reply import HOUSE
from bot.present.terms import conversion_of, rated
from bot.present.words import article, men, spelled
from encounters.battle.objectives import lure_of
from encounters.cards.snipers import Sniper
from encounters.cards.troops import Comrades, Location, Troops
from encounters.core.errors import Refusal, quoted
from encounters.core.words import count, folded, listed
from encounters.scenario.charts import Posture, Quality
from encounters.scenario.model import Scenario
from encounters.scenario.tabletop import PRINT
from encounters.setup import usual_settings
from encounters.state.forces import Group
from encounters.state.model import Campaign

_CONDUCT: dict[Posture, str] = {
    "unaware": "They do nothing until they notice you or are fired on.",
    "passive": "They keep their heads down until fired on, or until {players} are in their section.",
    "defensive": "They hold, and fire at the first {players} they see.",
    "aggressive": "They close on the nearest {players}, firing.",
}
_SEEKS = "They fire at any {players} they see, and move up if they see none."
_BUNKER_ATTACKS = "They stay in the bunker, and fire at any {players} in range."
_GARRISON_ATTACKS = "They will not leave the objective, and fire at any {players} in range."
_SNIPERS = {
    1: "a sniper",
    2: "a sniper and a spotter, both with sniper rifles,",
    3: "a sniper, a spotter with a second rifle, and a man with a sub-machine gun",
}


def credit_line(campaign: Campaign) -> str:
    own = conversion_of(campaign)
    return f"In the terms of {own.title}, by {own.credit}: a house conversion.{HOUSE}" if own else ""


def parse_rules(scenario: Scenario, text: str) -> str:
    titles = {PRINT: "the print"} | {key: own.title for key, own in scenario.conversions.items()}
    for key, title in titles.items():
        if folded(text) in (folded(key), folded(title)):
            return key
    raise Refusal(f"There is no conversion for {quoted(text)}. Choose from {', '.join(titles)}.")


def grade(campaign: Campaign, quality: Quality, each: bool = True) -> str:
    if own := conversion_of(campaign):
        return f"{own.title}: {own.troops[quality]}{HOUSE}"
    line = campaign.scenario.enemy.grades.troops[quality]
    return f"{line.wounds} wounds{' each' if each else ''} · passes morale on 1–{line.morale}"


def graded(campaign: Campaign, quality: Quality, each: bool = True, mark: str = "") -> str:
    """A quality with what it means. A conversion has its own name for it."""
    lead = "" if conversion_of(campaign) else f"{quality.capitalize()}{mark} · "
    return lead + grade(campaign, quality, each)


def placing(campaign: Campaign, models: str, location: Location, lead: str = "Place") -> str:
    if location.section is None:
        return f"{lead} {models}, {bold(count(location.distance, 'section'))} from your lead figure."
    line = f"{lead} {models} in {bold(campaign.board.label(location.section))}.{HOUSE}"
    if location.fell_short:
        line += f" No section lies {location.distance} away, so this is the farthest one."
    return line


def describe_troops(campaign: Campaign, met: Troops, section: str | None) -> list[str]:
    opening = bold("Dead or disabled:") if met.disabled else lead(met.groups)
    if met.location:
        lines = [placing(campaign, _models(campaign, met), met.location, opening)]
    else:
        where = bold(campaign.board.label(section)) if section else "the section just entered"
        lines = [f"{opening} {_models(campaign, met)} in {where}.{HOUSE}"]
    lines[0] += "" if met.disabled else shortfall(met.groups)
    lines += _own_table(met)
    if met.stands_in_for and not is_absent_from_battle(campaign, met):
        rolled = campaign.scenario.arms(met.stands_in_for).name
        instead = "Your model stands in for" if met.vehicle else "You own no vehicle, so men on foot replace"
        lines.append(f"{instead} {article(rolled)} {rolled}.{HOUSE}")
    if (
        not section
        and campaign.settings.figures is not None
        and (met.squads or met.emplaced)
        and not met.disabled
    ):
        lines.append(f"Set out only the figures that you have free. The rest wait as a marker.{HOUSE}")
    if met.disabled:
        lines.append(_survivors(met))
    else:
        conduct = _CONDUCT[met.state.posture]
        garrison = any(group.section == campaign.board.objective for group in met.groups)
        if met.state.posture == "aggressive" and (lure := lure_of(campaign)):
            conduct = f"They make for {lure}, firing."
        if met.state.posture == "aggressive" and (met.emplaced or garrison):
            conduct = _BUNKER_ATTACKS if met.emplaced else _GARRISON_ATTACKS
        if met.state.posture == "defensive" and campaign.command and not (met.emplaced or garrison):
            conduct = _SEEKS
        conduct = conduct.format(players=campaign.scenario.sides.players.name)
        lines.append(f"{bold(met.state.text + '.')} {conduct}{HOUSE}")
    if not met.disabled or met.wounded or met.officer_wounded:
        lines += ["", *map(fine_print, _troops(campaign, met))]
    if met.groups:
        lines.append(fine_print(f"On the map: {listed(f'{g.id} {g.name}' for g in met.groups)}."))
    return lines


def troops_in_brief(campaign: Campaign, met: Troops, section: str | None) -> str:
    """The models and their place. Their conduct is in their orders, and their scores are on the sheet."""
    place = bold(campaign.board.label((met.location and met.location.section) or section or ""))
    facts = [rated(campaign, met.quality.quality), met.state.text.lower()]
    facts += [f"{rated(campaign, met.quality.sergeant)} sergeant"] if met.quality.sergeant else []
    facts += [campaign.scenario.arms(met.weapons).name] if met.weapons else []
    who = f"{lead(met.groups)} {listed(group.id for group in met.groups)}"
    line = f"{who} in {place}: {_models(campaign, met)}. {', '.join(facts)}.{HOUSE}"
    return f"{line} {_survivors(met)}" if met.disabled else line + shortfall(met.groups)


def is_absent_from_battle(campaign: Campaign, met: Troops) -> bool:
    """Whether it was the scenario's list of models, and not the players', that left the vehicle out."""
    replaced = bool(met.vehicle and met.stands_in_for)
    return replaced and campaign.settings.models == usual_settings(campaign.scenario).models


def _own_table(met: Troops) -> list[str]:
    arms = met.vehicle or met.emplaced
    if not (met.own and arms):
        return []
    name, line = met.name_of(arms), met.scenario.arms(arms).name
    stand_in = f" It has the crew and reach of {article(line)} {line}.{HOUSE}" if name != line else ""
    all_said = met.own.texts == [name] and not met.own.notes
    return [credit(met.own) + stand_in, *([] if all_said else roll_lines(met.own))]


def _models(campaign: Campaign, met: Troops) -> str:
    models = []
    if met.vehicle:
        name, crew = met.name_of(met.vehicle), met.scenario.arms(met.vehicle).crew
        wreck = f"{'a marker for ' * bool(campaign.settings.models)}a wrecked {bold(name)}"
        inside = " inside" if campaign.settings.figures is not None else ""
        models.append(wreck if met.disabled else f"{article(name)} {bold(name)} (crew {crew}{inside})")
    if met.emplaced:
        name, crew = met.name_of(met.emplaced), met.scenario.arms(met.emplaced).crew
        models.append(f"a hidden bunker with {article(name)} {bold(name)} (crew {crew})")
    if met.squads:
        squads = "squad" if len(met.squads) == 1 else "squads"
        models.append(bold(f"{spelled(len(met.squads))} {squads} ({listed(met.squads)} men)"))
    # The officer of a lone wreck is lost with its crew, and needs no figure.
    shown = met.officer and (met.squads or not met.disabled)
    return listed(models) + (" with an officer" if shown else "")


def _troops(campaign: Campaign, met: Troops) -> list[str]:
    who = met.quality.text if met.squads else f"{met.quality.quality.capitalize()} crew"
    if conversion_of(campaign):
        who = met.quality.troops if met.squads else "Crew"
    lines = [f"{who} · {grade(campaign, met.quality.quality)}"]
    if met.quality.sergeant and not met.disabled:
        sergeant = grade(campaign, met.quality.sergeant, each=False)
        rank = "" if conversion_of(campaign) else f" is a {met.quality.sergeant.capitalize()}"
        lines.append(f"Their sergeant{rank} · {sergeant}")
    if met.officer and (met.officer_wounded or not met.disabled):
        own = conversion_of(campaign)
        printed = f"{campaign.scenario.enemy.grades.officer_wounds} wounds · always passes morale"
        lines.append(f"Officer · {own.officer + HOUSE if own else printed}")
    if met.weapons:
        each = "Each squad has" if len(met.squads) > 1 and not met.disabled else "They have"
        lines.append(f"{each} {campaign.scenario.arms(met.weapons).name}.{HOUSE}")
    return lines


def _survivors(met: Troops) -> str:
    if not met.squads and not met.emplaced:
        return f"The wreck is only cover.{HOUSE}"
    alive = [men(met.wounded)] if met.wounded else []
    if met.officer_wounded:
        alive.append("the officer")
    if not alive:
        return "None of them can fight, so they need no figures."
    if short := shortfall(met.groups):
        return f"Wounded, but able to fight: {listed(alive)}.{short}"
    return f"Set out only {bold(listed(alive))}: wounded, but able to fight."


def lead(groups: Sequence[Group | None]) -> str:
    """The players are told to place troops only if they have the miniatures for all of them."""
    return "You meet" if any(group and group.waiting for group in groups) else "Place"


def shortfall(groups: Sequence[Group | None]) -> str:
    """A sentence, with a space before it, to follow one that begins with `lead`."""
    met = [group for group in groups if group]
    if not any(group.waiting for group in met):
        return ""
    shares = [f"{miniatures(group, group.set_out)} for {group.id}" for group in met if group.set_out]
    markers = [group.id for group in met if not group.set_out]
    rest = "; the rest wait" if shares else "; they wait for miniatures"
    shares += [f"a marker for {'each of ' * (len(markers) > 1)}{listed(markers)}"] if markers else []
    return f" Set out {bold(listed(shares))}{rest}."


def miniatures(group: Group, number: int) -> str:
    return "the model" if group.armoured else count(number, "figure")


def describe_comrades(campaign: Campaign, met: Comrades, here: str) -> list[str]:
    name, conduct = stance_name(met.stance), stance_conduct(campaign, met.stance)
    lines = [
        f"Place another {campaign.scenario.sides.players.adjective} unit "
        f"of {bold(men(met.figures))} {here}.{HOUSE}",
        graded(campaign, "seasoned"),
        f"{bold(name + '.')} {conduct}",
    ]
    if met.force and met.stance == "friendly_1":
        lines.append(f"They are on your roster as {bold(met.force.name)}.")
    elif met.force:
        lines.append(f"On the map: {met.force.id}.")
    return lines


def describe_sniper(campaign: Campaign, met: Sniper, here: str) -> list[str]:
    alone, own = met.figures == 1, conversion_of(campaign)
    return [
        f"{lead([met.group])} {bold(_SNIPERS[met.figures])} high up {here}.{shortfall([met.group])}",
        graded(campaign, "veteran", each=not alone, mark=HOUSE) + (f" · {own.sniper}" if own else ""),
        f"Until cleared, {'he fires' if alone else 'they fire'} each turn at a unit within two sections, "
        f"officers first.{HOUSE}",
    ]
