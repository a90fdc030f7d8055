"""A person in the enemy commander's seat: taking it, and choosing his next play."""

from bot.app.context import Context
from bot.present.enemy_seat import enemy_sheet, site_of
from bot.present.markup import bold
from bot.present.online.crew import ORDERS, player_name
from bot.present.reply import Reply
from bot.storage.campaigns import NOBODY
from encounters.battle.crew import next_plays, share_out, units_of, unseat
from encounters.battle.siege.hands import draw_for
from encounters.core.errors import Refusal


def why_no_seat(ctx: Context) -> str | None:
    campaign, holder = ctx.campaign, ctx.campaign.seats.enemy
    if not (campaign.online and campaign.command) or campaign.road:
        return "Only a single online battle with an enemy commander has that seat. /play opens one."
    if campaign.record.week:
        return "The weekly challenge is the same for everyone, so nobody can command its enemy."
    if holder and not campaign.is_away(holder):
        return f"{campaign.seats.players[holder]} already commands the enemy."
    if campaign.ranked and campaign.turn > 1 and not ctx.is_host:
        return "That would unrank a game that is under way, so only its host can take the enemy's seat now."
    return None


def take_seat(ctx: Context) -> Reply:
    campaign, caller, seats = ctx.campaign, ctx.caller, ctx.campaign.seats
    if ctx.opposes and not campaign.is_away(caller.id):
        return enemy_sheet(campaign, ctx.game.secrets.chosen)
    if why := why_no_seat(ctx):
        raise Refusal(why)
    # An attacker who changes sides knows these units' orders and cards, so neither is kept.
    known = units_of(campaign, caller.id)
    for unit in known:
        unit.order = None
        campaign.marches.pop(unit.id, None)
    draw_for(ctx.game, [unit for unit in known if unit.id in ctx.game.secrets.hands])
    for player in filter(None, (seats.enemy, caller.id)):
        unseat(campaign, player)
    seats.players[caller.id], seats.enemy, ctx.game.secrets.chosen = caller.name, caller.id, None
    seats.host = caller.id if seats.host == NOBODY else seats.host
    share_out(campaign)
    ctx.unrank("opposed")
    ctx.record(f"{caller.named} commands the enemy")
    heirs = [player_name(campaign, p) for p in seats.attackers if any(unit.player == p for unit in known)]
    return Reply.of(
        "",
        f"{bold(caller.named)} commands the enemy, and chooses each of his plays in private.",
        f"Their units pass to {', '.join(heirs)}, with no orders and new cards." if heirs else "",
        "" if seats.attackers else f"Whoever presses {bold('Orders')} next leads the attack.",
        buttons=[ORDERS],
        data={"units": [], "side": "enemy"},
    )


def choose_play(ctx: Context, play: str, site: str | None) -> None:
    """Choose in secret the play that the commander announces next."""
    if not ctx.opposes:
        raise Refusal("Only whoever commands the enemy chooses his plays: /campaign join side:enemy.")
    same = [one for one in next_plays(ctx.campaign) if one.play == play and site in (None, site_of(one))]
    if not same:
        raise Refusal("That play cannot be made there now. Orders shows those that can.")
    ctx.game.secrets.chosen = same[0]
