"""The private sheet of the person who commands the enemy."""

from bot.present.choices import button_panel
from bot.present.map import map_file
from bot.present.markup import aside, bold
from bot.present.reply import Button, Reply
from bot.present.words import grouped
from encounters.battle.commander.plan import play_of
from encounters.battle.crew import awaited, next_plays
from encounters.core.words import listed
from encounters.scenario.commanders import Play
from encounters.state.command import Planned
from encounters.state.model import Campaign

_DOES = {
    "mines": "Mines are laid",
    "reinforce": "The group gains a stand and digs in",
    "rouse": "The group leaves its post and attacks",
}


def site_of(planned: Planned) -> str:
    return planned.group or planned.section


def _label(campaign: Campaign, planned: Planned) -> str:
    where = f"{planned.group} in {planned.section}" if planned.group else planned.section
    return f"{play_of(campaign, planned).name} · {where}"


def _effect(play: Play, needs_group: bool) -> str:
    who = listed(
        enemy.name + (f" ({enemy.figures} men)" if (enemy.figures or 0) > 1 else "") for enemy in play.force
    )
    does = _DOES.get(play.does) or f"{who} will arrive" + " to call down shells" * (play.does == "spotter")
    return f"{bold(play.name)}. {does}, unless they {'destroy it' if needs_group else 'stand there'}."


def enemy_sheet(campaign: Campaign, chosen: Planned | None) -> Reply:
    assert campaign.commander
    possible, seats = next_plays(campaign), campaign.seats
    waiting = [seats.players[player] for player in awaited(campaign)]
    if chosen:
        step = f"You have chosen {bold(_label(campaign, chosen))}. You can still change it."
    elif possible:
        step = f"Choose one play. It is announced as turn {campaign.turn + 1} opens, and made at its end."
    else:
        step = "You have no play to make this turn, so nobody waits for you."
    lines = [
        step,
        aside("If its place is lost by then, it goes elsewhere, or another is made.") if possible else "",
    ]
    if not seats.attackers:
        lines.append("Nobody has joined the attack yet.")
    elif waiting and seats.enemy not in awaited(campaign):
        lines.append(f"Waiting for {listed(waiting)}.")
    reply = Reply.of(
        f"{campaign.commander.name} · turn {campaign.turn}",
        *lines,
        files=[map_file(campaign)],
        buttons=[] if possible or waiting else [Button("Ready", "/turn ready", "turn", "primary")],
        private=True,
        replaces=True,
        data={
            "turn": campaign.turn,
            "plays": [planned.model_dump() for planned in possible],
            "chosen": chosen and chosen.model_dump(),
            "waiting": waiting,
            "hand": [],
            "legal": [],
        },
    )
    for key, same in grouped((planned.play, planned) for planned in possible).items():
        buttons = [
            Button(
                _label(campaign, one),
                f"/turn ready play:{key} at:{site_of(one)}",
                "turn",
                "primary" if one == chosen else "secondary",
            )
            for one in same
        ]
        reply.panels.append(button_panel(_effect(play_of(campaign, same[0]), bool(same[0].group)), buttons))
    return reply
