"""A player's private order sheet, and the controls under each public report."""

from bot.replies.markup import bold
from bot.replies.online.intents import order_choices, outlook, phrase
from bot.replies.reply import Button, Choice, Menu, Reply
from bot.replies.words import count
from encounters.battle.intents import why_not
from encounters.battle.stands import stands_of
from encounters.state import Campaign, Unit

MOST_MENUS, MOST_CHOICES = 4, 25
ORDERS = Button("Orders", "/order", "game", "primary")
READY = Button("Ready", "/turn ready", "turn", "primary")
RESOLVE = Button("Resolve now (host)", "/turn end", "turn")
JOIN = Button("Join", "/campaign join")
ADVICE = Button("Advice", "/order action:advice", "turn")


def gives_advice(campaign: Campaign) -> bool:
    """On the first turn, to show how it is done; and throughout an easy game."""
    return campaign.turn == 1 or campaign.settings.difficulty == "easy"


def order_menu(campaign: Campaign, units: list[Unit], prompt: str, named: str) -> Menu:
    return Menu(prompt, f"/order unit:{named} action:", order_choices(campaign, units)[:MOST_CHOICES])


def condition(campaign: Campaign, unit: Unit) -> str:
    facts = [f"under {unit.section}" if unit.below else unit.section]
    facts += [] if unit.armoured else [count(stands_of(unit), "stand")]
    facts += ["suppressed"] * bool(unit.suppressed) + ["riding"] * bool(unit.riding)
    return ", ".join(facts + ["cannot move"] * (unit.pinned_until >= campaign.turn))


def order_sheet(campaign: Campaign, mine: list[Unit], chosen: list[Unit], remarks: list[str]) -> Reply:
    """`chosen` are the units whose menus are wanted."""
    lines = []
    for unit in mine:
        lines.append(f"{bold(unit.name)} ({condition(campaign, unit)}): {_order_of(campaign, unit)}")
    for intent in {(u.order.verb, u.order.target): u.order for u in mine if u.order}.values():
        together = [u for u in campaign.living if u.order == intent and not why_not(campaign, u, intent)]
        if together and intent.verb in ("move", "fire", "assault", "down"):
            lines.append(f"• {phrase(campaign, intent)}: {outlook(campaign, together, intent)}")
    buttons = [
        READY,
        *[ADVICE] * gives_advice(campaign),
        *[Button("All my units", "/order")] * (chosen != mine),
    ]
    return Reply.of(
        f"Your orders · turn {campaign.turn}",
        *lines,
        *remarks,
        buttons=buttons,
        menus=_menus(campaign, chosen),
        private=True,
        replaces=True,
        data={"orders": {unit.id: unit.order and unit.order.model_dump() for unit in mine}},
    )


def _order_of(campaign: Campaign, unit: Unit) -> str:
    if unit.order:
        return phrase(campaign, unit.order)
    return "travels on" if unit.below or unit.riding else "no order, so overwatch"


def _menus(campaign: Campaign, units: list[Unit]) -> list[Menu]:
    if len(units) <= MOST_MENUS:
        return [order_menu(campaign, [unit], unit.name, unit.id) for unit in units]
    arms = {"infantry": [u for u in units if not u.armoured], "tanks": [u for u in units if u.armoured]}
    menus = [order_menu(campaign, units, "All", "all")]
    menus += [
        order_menu(campaign, some, word.capitalize(), word)
        for word, some in arms.items()
        if all(arms.values())
    ]
    each = [Choice(unit.name, unit.id, condition(campaign, unit)) for unit in units]
    return [*menus, Menu("One unit", "/order unit:", each)]


def report_controls(campaign: Campaign) -> tuple[list[Button], list[Menu]]:
    buttons = [ORDERS, READY, *[ADVICE] * gives_advice(campaign), JOIN]
    buttons += [RESOLVE] * (len(campaign.players) > 1)
    return buttons, [order_menu(campaign, campaign.living, "Order all mine", "all")]
