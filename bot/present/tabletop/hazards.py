"""Barrages, rubble, fire and smoke, in words."""

from bisect import bisect_left

from bot.present.markup import bold, fine_print
from bot.present.reply import HOUSE
from bot.present.tabletop.troops import lead, placing, shortfall
from bot.present.terms import conversion_of
from bot.present.words import called, inches
from encounters.cards.barrages import Barrage, Reached, RocketBand, Spotter, measured
from encounters.cards.blasts import band_of, is_off_table, salvo_of, under_blast
from encounters.cards.hazards import Fire, Rubble, Smoke
from encounters.core.cards import Suit
from encounters.core.words import count, listed
from encounters.state.forces import Unit
from encounters.state.model import Campaign
from encounters.state.pieces import Impact

ROCKET_BURST_INCHES = 6
# In a conversion, printed damage and smoke penalties above these count as the second and third grades.
_RUBBLE_GRADES, _SMOKE_GRADES = (3, 7), (2, 6)


def describe_hazard(campaign: Campaign, hazard: Barrage | RocketBand | Rubble | Fire | Smoke) -> list[str]:
    match hazard:
        case Barrage():
            return describe_barrage(campaign, hazard)
        case RocketBand():
            return _rockets(campaign, hazard)
        case Rubble():
            return _rubble(campaign, hazard)
        case Fire():
            return _fire(campaign, hazard)
        case Smoke():
            return describe_smoke(campaign, hazard)


def _clock(campaign: Campaign) -> str:
    noon = "the way you advance" if campaign.board.grid else "the top of the map"
    scaled = " Sizes are scaled to your table." * (campaign.settings.blasts == "scaled")
    return fine_print(f"12 o'clock is {noon}.{scaled}{HOUSE}")


def _place(campaign: Campaign, section: str | None) -> str:
    return bold(campaign.board.label(section)) if section else "the section"


def describe_barrage(campaign: Campaign, barrage: Barrage) -> list[str]:
    weapon, own = barrage.weapon, conversion_of(campaign)
    own_effect = own and (own.mortars if barrage.launcher == "mortars" else own.nebelwerfer)
    shots = count(weapon.shots, "mortar bomb" if barrage.launcher == "mortars" else "rocket")
    damage = "d6" if weapon.multiplier == 1 else f"d6 × {weapon.multiplier}"
    lines = [
        f"{shots} land. Measure from the centre of {_place(campaign, barrage.section)}:",
        *(_impact(campaign, barrage, hit) for hit in barrage.impacts),
        f"Each unit within {inches(campaign, weapon.radius)} of a blast takes {own_effect}.{HOUSE}"
        if own_effect
        else f"Each blast: radius {inches(campaign, weapon.radius)} · strike value {weapon.strike} · "
        f"damage {damage}. Roll for each blast that covers a figure.",
        *(_at_risk(barrage.reached) if barrage.section else []),
        _clock(campaign),
    ]
    return lines + ([_spotter(campaign, barrage.spotter)] if barrage.spotter else [])


def _impact(campaign: Campaign, barrage: Barrage, hit: Impact) -> str:
    line = f"• {bold(inches(campaign, hit.inches))} at {bold(hit.clock)} o'clock"
    if not (barrage.section and is_off_table(campaign.board, barrage.section, hit)):
        return line
    reaches = under_blast(campaign.board, barrage.section, hit, barrage.weapon.radius)
    return f"{line}: off the table" + (f", but its blast reaches {listed(reaches)}" if reaches else "")


def _at_risk(reached: Reached) -> list[str]:
    if not reached:
        return ["Nothing on the table is hit."]
    lines = [
        f"{bold(f'At risk in {section}:')} {listed(map(called, forces))}."
        for section, forces in reached.items()
        if forces
    ]
    if empty := [section for section, forces in reached.items() if not forces]:
        lines.append(f"It {'also ' if lines else ''}reaches {listed(empty)}, where nobody is on record.")
    return lines


def _spotter(campaign: Campaign, spotter: Spotter) -> str:
    placed = placing(campaign, f"a {bold('spotter')}", spotter.location, lead([spotter.group]))
    placed += shortfall([spotter.group])
    salvos = count(spotter.salvos, "more salvo") if spotter.salvos else "up to six more salvos"
    return f"{placed} He calls {salvos}, one a turn, unless you clear him.{HOUSE}"


def _rockets(campaign: Campaign, strike: RocketBand) -> list[str]:
    band = band_of(campaign)
    size = f"{inches(campaign, band.width)} wide and {inches(campaign, band.length)} long"
    return [
        f"Our own {band.rounds} fall short. Lay a band {bold(size)}, from the edge of "
        f"{_place(campaign, strike.section)} at {bold(strike.clock)} o'clock and through its centre.{HOUSE}",
        f"Each unit under it, on either side, takes {own.katyusha}.{HOUSE}"
        if (own := conversion_of(campaign))
        else f"Everyone under it, on either side{HOUSE}: strike value {band.strike} · "
        f"damage d6 × {band.multiplier}. With other rules, count it as a d6 grenade bursting "
        f"{inches(campaign, ROCKET_BURST_INCHES)} away.",
        *(_at_risk(strike.reached) if strike.section else []),
        _clock(campaign),
    ]


def _rubble(campaign: Campaign, rubble: Rubble) -> list[str]:
    place = _place(campaign, rubble.section)
    level = campaign.scenario.hazards.rubble[rubble.suit]
    own = conversion_of(campaign)
    harm = f"{level.dice if level.dice > 1 else ''}d6{f'+{level.plus}' if level.plus else ''}"
    again = (
        f"If troops stay, next turn it falls on {max(1, rubble.falls_on - 1)}+ on a d6, "
        f"and more easily each turn after{', on one figure' if own else f': {harm} damage to one figure'}."
    )
    if rubble.damage is None:
        return [f"The walls of {place} lean and creak, but {bold('they hold')}.", again]
    if rubble.victim:
        struck = f"man {rubble.figure} of {bold(called(rubble.victim))}, counting from the front"
    else:
        struck = f"figure {rubble.figure}: count from the lead figure, going round again if need be{HOUSE}"
    if own:
        hit = own.hits[bisect_left(_RUBBLE_GRADES, rubble.damage)]
        return [f"Masonry falls in {place} on {struck}. He takes {bold(hit)}.{HOUSE}", again]
    return [f"Masonry falls in {place} for {bold(f'{rubble.damage} damage')} on {struck}.", again]


def _fire(campaign: Campaign, fire: Fire) -> list[str]:
    level = campaign.scenario.hazards.fire[fire.suit]
    harm = f"{level.damage} damage, {'open save allowed' if level.save else 'no save'}"
    if own := conversion_of(campaign):
        harm = own.hits[level.damage > 1 if level.save else 2] + HOUSE
    burning = f"{_place(campaign, fire.section)} is burning."
    needed = "6" if level.hits_on == 6 else f"{level.hits_on}+"
    if not fire.burned:
        return [
            f"{burning if fire.section else 'The section is burning.'} It burns until this table ends.",
            f"Now and each turn, roll a d6 for every figure in it, on either side.{HOUSE} "
            f"On {bold(needed)}: {harm}.",
        ]
    hit = [f"{bold(hits)} of {called(force)}" for force, hits in fire.burned if hits]
    outcome = f"It catches {listed(hit)}: each takes {harm}." if hit else "Nobody is caught this turn."
    lines = [f"{burning} {outcome} It rolls again for all who stay.{HOUSE}"]
    # Players who only draw cards never record moves, so they may have figures here that we cannot see.
    if not any(isinstance(force, Unit) for force, _ in fire.burned):
        lines.append(f"Roll a d6 for each figure of your own in it. On {bold(needed)}: {harm}.")
    return lines


def describe_smoke(campaign: Campaign, smoke: Smoke) -> list[str]:
    level = campaign.scenario.hazards.smoke[smoke.suit]
    effect = f"takes a {bold(f'+{level.penalty} penalty')}"
    if own := conversion_of(campaign):
        effect = bold(own.smoke[bisect_left(_SMOKE_GRADES, level.penalty)])
    return [
        f"Cover {_place(campaign, smoke.section)} with {level.density} smoke.",
        f"All fire into, out of or through it {effect}, for the rest of this table.{HOUSE}",
    ]


def smoke_summary(campaign: Campaign, suit: Suit) -> str:
    level, own = campaign.scenario.hazards.smoke[suit], conversion_of(campaign)
    if own:
        return f"smoke (fire {own.smoke[bisect_left(_SMOKE_GRADES, level.penalty)]})"
    return f"smoke +{level.penalty}"


def resized_lines(campaign: Campaign) -> list[str]:
    """After a change to the size of blasts: the new size, and this turn's barrages measured again."""
    radius = inches(campaign, salvo_of(campaign, "mortars").radius)
    scaled = f" Every barrage and its scatter shrink with your sections.{HOUSE}"
    lines = [f"A mortar's blast has a radius of {radius}.{scaled * (campaign.settings.blasts == 'scaled')}"]
    for strike in campaign.strikes:
        lines += describe_hazard(campaign, measured(campaign, strike))
    return lines
