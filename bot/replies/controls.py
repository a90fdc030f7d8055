"""The buttons and menus that carry a turn, so that a player at the table never has to type."""

from bot.replies.online.sheet import report_controls
from bot.replies.reply import Button, Choice, Menu, Reply
from bot.replies.words import called, men
from encounters.board import distance, row_of
from encounters.manholes import manhole_in, open_manholes
from encounters.rulebook import RULES
from encounters.state import Campaign, Group, OpenScene, Unit

MOST_CHOICES, MOST_CLEARED = 25, 5
MAP = Button("Map", "/map")
END_TURN = Button("End turn", "/turn end", "turn", "primary")


def section_choice(campaign: Campaign, section: str) -> Choice:
    suit = campaign.board.suits.get(section)
    signs = [called(group) for group in campaign.groups_in(section)]
    if record := campaign.sections.get(section):
        signs += filter(None, [record.hazard])
    elif suit:
        signs.append("turns a card")
    return Choice(
        campaign.board.label(section) + (f" {suit.symbol}" if suit else ""), section, ", ".join(signs)
    )


def roster_numbers(campaign: Campaign, units: list[Unit]) -> str:
    """The shortest way to name units, for a control's 100 characters."""
    return ",".join(str(campaign.units.index(unit) + 1) for unit in units)


def unit_choice(campaign: Campaign, unit: Unit) -> Choice:
    size = RULES.arms(unit.arms).name if unit.armoured else men(unit.figures)
    place = f"{'under' if unit.below else 'in'} {campaign.board.label(unit.section)}"
    return Choice(unit.name, roster_numbers(campaign, [unit]), f"{size}, {place}")


def destinations(campaign: Campaign, units: list[Unit], prompt: str, named: str) -> Menu:
    """The nearest sections, those ahead first."""
    board = campaign.board
    sections = [section for section in board.sections if any(unit.section != section for unit in units)]
    sections.sort(
        key=lambda s: (
            min(distance(s, unit.section) for unit in units),
            -row_of(s),
            distance(s, board.objective),
        )
    )
    choices = [section_choice(campaign, section) for section in sections[:MOST_CHOICES]]
    return Menu(prompt, f"/unit move unit:{named} section:", choices)


def nearest_enemies(campaign: Campaign) -> list[Group]:
    def away(group: Group) -> int:
        return min((distance(group.section, unit.section) for unit in campaign.living), default=0)

    return sorted(campaign.enemies, key=away)


def scene_buttons(waiting: OpenScene) -> list[Button]:
    return [
        Button(option.label, f"/scene choose choice:{number} scene:{waiting.key}")
        for number, option in enumerate(RULES.scene_by_key[waiting.key].choices, 1)
    ]


def with_controls(reply: Reply, campaign: Campaign) -> Reply:
    """Two menus and at most 13 buttons, which leaves room for Dice and Undo."""
    if campaign.over:
        reply.buttons += [
            Button("Report", "/campaign report"),
            Button("New campaign", f"/campaign start mode:{campaign.settings.mode}"),
        ]
        reply.buttons += [Button("Scores", "/campaign scores")] * campaign.online
        return reply
    buttons, menus = report_controls(campaign) if campaign.online else _table_controls(campaign)
    scenes = scene_buttons(campaign.scenes[-1]) if campaign.scenes else []
    scenes += [Button("All scenes", "/scene show")] * (len(campaign.scenes) > 1)
    first = 2 if campaign.online else 1
    reply.buttons += [*buttons[:first], *scenes, *buttons[first:], MAP]
    reply.menus += menus
    return reply


def _table_controls(campaign: Campaign) -> tuple[list[Button], list[Menu]]:
    units, enemies = campaign.on_surface, nearest_enemies(campaign)
    buttons = [END_TURN]
    buttons += [
        Button(f"Cleared {called(g)}", f"/encounter clear group:{g.id}") for g in enemies[:MOST_CLEARED]
    ]
    buttons += [Button("More enemies", "/encounter clear")] * (len(enemies) > MOST_CLEARED)
    at_manhole = any(manhole_in(campaign, unit.section) for unit in units if not unit.armoured)
    if (at_manhole and len(open_manholes(campaign)) > 1) or any(unit.below for unit in campaign.living):
        buttons.append(Button("Underground", "/underground show"))
    some = Menu("Move some", "/unit move unit:", [unit_choice(campaign, unit) for unit in units], many=True)
    return buttons, [destinations(campaign, units, "Move all to", "all"), some] if units else []
