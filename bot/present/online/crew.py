"""The players of an online game: their buttons, their absences, and what each has done."""

from bot.present.markup import bold, person
from bot.present.reply import Button
from encounters.battle.crew import units_of
from encounters.battle.events import Absent, Turn
from encounters.battle.objectives import goal_of
from encounters.core.words import count, listed
from encounters.state.model import Campaign, Credit

ORDERS = Button("Orders", "/order", "game", "primary")
READY = Button("Ready", "/turn ready", "turn", "primary")
RESOLVE = Button("Resolve now", "/turn end", "turn")


def player_name(campaign: Campaign, player: str) -> str:
    return person(player, campaign.seats.players[player])


def absence_lines(campaign: Campaign, turn: Turn) -> list[str]:
    lines = []
    for absence in (absence for absence in turn.of(Absent) if absence.player):
        name = bold(player_name(campaign, absence.player))
        if absence.player == campaign.seats.enemy and not absence.stood_in:
            again = " He will do so until they choose one again." if campaign.is_away(absence.player) else ""
            lines.append(f"{name} missed the deadline, so the commander chose his own play.{again}")
        elif absence.stood_in:
            lines.append(f"A simulated stand-in played for {name}.")
        elif campaign.is_away(absence.player):
            lines.append(
                f"{name} missed a second turn. A simulated stand-in plays their units until they give an "
                f"order, and a newcomer may take the seat through {bold('Orders')}."
            )
        else:
            lines.append(f"{name} missed the deadline, and their units carried on.")
    return lines


def credit_lines(campaign: Campaign) -> list[str]:
    return [f"{bold(player_name(campaign, p))} {_deeds(campaign, p)}." for p in campaign.seats.players]


def _deeds(campaign: Campaign, player: str) -> str:
    if player == campaign.seats.enemy and campaign.commander:
        result = {"victory": ", and loses", "defeat": ", and wins"}.get(campaign.outcome or "", "")
        return f"commanded the enemy ({campaign.commander.name}){result}"
    credit, deeds = campaign.record.credits.get(player, Credit()), []
    goal = goal_of(campaign)
    if campaign.outcome == "victory" and any(unit.section == goal for unit in units_of(campaign, player)):
        deeds.append(f"reached {campaign.board.label(goal)}")
    if credit.led:
        deeds.append(f"led the way into {count(credit.led, 'section')}")
    if credit.hits:
        deeds.append(f"helped to put {count(credit.hits, 'enemy stand')} out of action")
    return listed([*deeds, f"lost {count(credit.lost, 'stand') if credit.lost else 'no stands'}"])
