"""Requests for support and the commander's plan, as the orders given so far leave them."""

from bot.present.commander import planned_words
from bot.present.markup import bold
from bot.present.online.crew import player_name
from bot.present.words import called
from encounters.battle.siege.calls import Request, forestalled
from encounters.core.words import listed, percent
from encounters.state.command import Planned
from encounters.state.model import Campaign


def request_words(campaign: Campaign, request: Request) -> str:
    wish = f"{'stop' if request.group.is_threat else 'attack'} {called(request.group)}"
    return f"{bold(player_name(campaign, request.asker))} asks: {wish}."


def granted_words(campaign: Campaign, request: Request) -> str:
    helpers = listed(player_name(campaign, player) for player in request.helpers)
    return f"Granted by {helpers}." if helpers else "Not yet granted."


def request_line(campaign: Campaign, request: Request) -> str:
    sign = "✓" if request.helpers else "✋"
    return f"{sign} {request_words(campaign, request)} {granted_words(campaign, request)}"


def forestalled_words(chance: float) -> str:
    return "Forestalled." if chance == 1 else f"{percent(chance)} forestalled." if chance >= 0.01 else ""


def planned_line(campaign: Campaign, planned: Planned) -> str:
    verdict = forestalled_words(forestalled(campaign, planned))
    return f"⚑ {planned_words(campaign, planned)}." + (f" {bold(verdict)}" if verdict else "")
