"""A tabletop turn in words: the enemy's orders and morale, his commander's plays, and the upkeep."""

from bot.present import weather
from bot.present.markup import bold
from bot.present.objectives import is_plain, reminders
from bot.present.reply import HOUSE
from bot.present.tabletop import hazards
from bot.present.tabletop.garrison import models_of
from bot.present.tabletop.troops import lead, miniatures, shortfall
from bot.present.terms import conversion_of, quality_name, rated
from bot.present.underground import travel_line
from bot.present.weather import weather_lines
from bot.present.words import called, signed
from encounters.battle.events import (
    Acted,
    CommanderPlayed,
    HazardRolled,
    Pressed,
    Recast,
    SalvoFell,
    SniperFired,
    Travelled,
    Turn,
)
from encounters.battle.objectives import main_goal
from encounters.cards.snipers import Shot
from encounters.core.words import listed
from encounters.enemy.conduct import Deed
from encounters.enemy.morale import MoraleTest
from encounters.state.miniatures import can_fight
from encounters.state.model import Campaign
from encounters.tabletop.enemy_orders import is_straggler

_DOUBTS = {
    "outnumbered": "outnumbered",
    "armour": "facing armour",
    "officer_lost": "officer lost",
    "heat": "scorching heat",
}


def deed_line(campaign: Campaign, deed: Deed) -> str:
    return f"{bold(called(deed.group))}: {deed_words(campaign, deed)}."


def deed_words(campaign: Campaign, deed: Deed, placed: bool = True) -> str:
    """Unless `placed`, it leaves out where the group and its target stand, which the table shows."""
    group, target = deed.group, deed.target
    here = f" in {group.section}" if placed else ""
    place = campaign.board.label(group.section)
    fire = f"fire on {bold(called(target))}" if target else ""
    fire += f" in {target.section}" if target and placed else ""
    anti_tank = campaign.scenario.sides.enemy.anti_tank
    if anti_tank and target and target.armoured and group.kind == "infantry":
        fire += f", with {anti_tank}"
    if target and group.kind == "infantry" and target.section == group.section:
        fire += ", fighting twice over at close quarters" * is_straggler(campaign, target)
    words = {
        "hold": f"hold {group.section}" if placed else "hold",
        "unaware": f"unaware{here}; they act only if you fire on them",
        "fire": f"from {group.section}, {fire}" if placed else fire,
        "form_up": f"form up{here}, to close in next turn",
        "close_in": f"close in to {bold(place)}" + (f", and {fire}" if fire else ""),
        "fall_back": f"fall back to {bold(place)}",
        "surrender": f"{bold('surrender')}{here}. Remove them",
        "spot": f"watches from {group.section}, and calls the mortars" if placed else "calls the mortars",
        "move_off": f"move off to {bold(place)}",
        "leave": f"{bold('gone')} from the table. Remove them",
    }[deed.action]
    if group.stance == "cautious_3":
        words += ", dug in. Come no nearer"
    elif deed.action == "hold" and not group.hostile and group.stance != "friendly_2":
        words = f"pause{here}, and move off next turn"
    elif deed.action == "hold" and not can_fight(campaign, group):
        words = f"wait{here} as a marker"
    elif deed.action == "hold" and group.posture in ("passive", "disabled"):
        words += ", and only return fire"
    return words


def shot_line(campaign: Campaign, shot: Shot) -> str:
    own = conversion_of(campaign)
    victim = "the officer of " if shot.target.kind == "command" else "the lead figure of "
    return (
        f"A shot! {lead([shot.group])} {bold(called(shot.group))} "
        f"({shot.group.figures}, {rated(campaign, 'veteran')}) in "
        f"{bold(campaign.board.label(shot.group.section))}. He fires on "
        f"{victim}{bold(shot.target.name)}{f': {own.sniper}' if own else ''}.{shortfall([shot.group])}{HOUSE}"
    )


def morale_line(test: MoraleTest) -> str:
    working = [f"{_DOUBTS[doubt]} −1{HOUSE}" for doubt in test.doubts]
    if test.modifier:
        working.append(f"your {signed(test.modifier)}")
    changed = f"; with {listed(working)}, {test.needed} or less" if working else ""
    return f"Passes on 1–{test.score}{changed}. Rolled {bold(test.face)}."


def upkeep_lines(turn: Turn, news_only: bool = False) -> list[str]:
    campaign, lines = turn.campaign, []
    check = turn.weather
    if check and (check.changed or check.new_ground):
        lines.append(f"{bold(weather.summary(campaign, check.weather))}, {check.weather.season}.")
        lines += weather_lines(campaign, check.weather) or [weather.NO_EFFECT]
    elif check and not news_only:
        lines.append(f"The weather holds: {weather.summary(campaign, check.weather).lower()}.")
    for rolled in turn.of(HazardRolled):
        lines += hazards.describe_hazard(campaign, rolled.result)
    for salvo in turn.of(SalvoFell):
        lines += hazards.describe_barrage(campaign, salvo.barrage)
    lines += [shot_line(campaign, event.shot) for event in turn.of(SniperFired)]
    return lines + [travel_line(campaign, event.travel) for event in turn.of(Travelled)]


def objective_lines(campaign: Campaign) -> list[str]:
    if not is_plain(campaign):
        return reminders(campaign)
    goal = main_goal(campaign)
    needed = goal.still_needed()
    if needed and campaign.settings.snipers == "hidden" and not goal.opposed_by():
        return [needed.removesuffix(".") + ", unless a search finds someone hiding."]
    return [needed] if needed else []


def recast_lines(turn: Turn) -> list[str]:
    """Miniatures are taken up before they are set down, so that the players never run out."""
    lifted, given = [], []
    for event in turn.of(Recast):
        if not (group := turn.campaign.group(event.group.id)):
            continue
        moved = miniatures(group, abs(event.after - event.before))
        if event.after < event.before:
            lifted.append(f"{moved} from {group.id}" + " (leave a marker)" * (not event.after))
        else:
            given.append(f"{moved} to {group.id} in {group.section}")
    steps = [f"{bold(verb)} {listed(parts)}." for verb, parts in (("Lift", lifted), ("Add", given)) if parts]
    gone = [act.group.id for act in turn.of(Acted) if act.action in ("surrender", "leave")]
    if steps and gone:
        steps.insert(0, f"Take {listed(gone)} off first.")
    return [" ".join(steps) + HOUSE] if steps else []


def played_lines(turn: Turn) -> list[str]:
    return [_played(turn.campaign, play) for play in turn.of(CommanderPlayed)]


def _played(campaign: Campaign, play: CommanderPlayed) -> str:
    if play.forestalled:
        return f"⚑ You {bold('forestall')} his {play.name.lower()}."
    name, place = f"⚑ {bold(play.name + '.')}", bold(campaign.board.label(play.section))
    groups = [group for who in play.groups if (group := campaign.group(who.id))]
    who = listed(group.id for group in play.groups)
    if play.does == "mines":
        return f"{name} Mark {place} as mined: the first units to stop there are at risk.{HOUSE}"
    if play.does == "reinforce":
        return f"{name} Men join {who}, which digs in: hard cover.{HOUSE}"
    if play.does == "rouse":
        return f"{name} {who} comes for you.{HOUSE}"
    troops = "; ".join(
        f"{bold(called(g))}, {quality_name(campaign, g.quality)}: {models_of(campaign, g)}" for g in groups
    )
    cover = ", in hard cover" if any(group.fortified for group in groups) else ""
    return f"{name} {lead(groups)} in {place}{cover}: {troops}.{shortfall(groups)}{HOUSE}"


def pressed_lines(turn: Turn) -> list[str]:
    lines, dug_in = [], []
    for event in turn.of(Pressed):
        place = bold(event.section)
        if event.how == "dug_in":
            dug_in += [who.id for who in event.forces]
        elif event.how == "shelled":
            lines.append(f"His guns shell the crowd in {place}: one light howitzer shot at each unit there.")
        else:
            lines.append(
                f"Mines in {place}: roll a d6 for each unit there. On 1–2 it is hit as by a grenade, "
                "or a vehicle as by a light anti-tank gun. The way is then clear."
            )
    lines += [f"Dug in, and now in hard cover: {bold(listed(dug_in))}."] if dug_in else []
    return [line + HOUSE for line in lines]
