"""The set-up sheet: one private message, edited in place, that fits the game to a table and a collection."""

from collections.abc import Sequence
from typing import TypeVar, get_args

from bot.present.choices import LONGEST_LIST, button_panel, sheet_page
from bot.present.forces import survivors
from bot.present.markup import bold
from bot.present.reply import Button, Choice, Menu, Reply
from bot.present.status import model_names, table_size_line, unit_summary
from bot.present.terms import conversion_of, rated
from bot.present.words import clipped
from encounters.cards.owned import card_vehicles
from encounters.core.errors import Refusal
from encounters.core.words import listed
from encounters.force.roster import KIND_NAMES, has_room
from encounters.scenario.charts import Quality
from encounters.scenario.own_models import MODEL_KINDS
from encounters.scenario.sizes import parse_table_size
from encounters.scenario.tabletop import PRINT
from encounters.setup import sizes_for, usual_settings
from encounters.state.forces import Unit
from encounters.state.model import Campaign
from encounters.state.settings import NO_MODELS

T = TypeVar("T")
_TABLES, _FIGURES, _SQUADS = ("4x4", "6x4", "8x6"), (12, 18, 24, 36), (6, 8, 10, 12)
_RULES_ON_FRONT, _LONGEST_LABEL, _MOST_ALIKE = 4, 20, 3


def _tap(label: str, options: str, chosen: bool = False) -> Button:
    return Button(f"✓ {label}" if chosen else label, f"/scenario setup {options}")


def _leaf(entries: Sequence[T], page: str, leaf: int) -> tuple[Sequence[T], list[Button]]:
    start = leaf * LONGEST_LIST if leaf * LONGEST_LIST < len(entries) else 0
    more = _tap("More…", f"page:{page} leaf:{start // LONGEST_LIST + 1}")
    return entries[start : start + LONGEST_LIST], [more] if len(entries) > LONGEST_LIST else []


_BACK, _DONE = _tap("Back", "page:front"), Button("Done", "/scenario setup done:true", style="primary")
_FORCE, _VEHICLES = _tap("Your force…", "page:force"), _tap("Enemy vehicles…", "page:vehicles")


def owned_models(campaign: Campaign) -> list[str]:
    """The vehicles that the players have said they own, which a scenario's own list is not."""
    models = campaign.settings.models
    return [] if models in ([NO_MODELS], usual_settings(campaign.scenario).models) else models


def _vehicles_line(campaign: Campaign) -> str:
    limited = owned_models(campaign) or NO_MODELS in campaign.settings.models
    return f"{bold('Enemy vehicles')}: {listed(model_names(campaign)) if limited else 'any'}"


def _rule_sets(campaign: Campaign) -> list[Button]:
    titles = {PRINT: "The print"} | {key: own.title for key, own in campaign.scenario.conversions.items()}
    return [_tap(title, f"rules:{key}", key == campaign.settings.rules) for key, title in titles.items()]


def _fits(campaign: Campaign, size: str) -> bool:
    """Whether choosing this size would leave the board as it is."""
    try:
        sizes = sizes_for(campaign.whole, campaign.settings, parse_table_size(size), {})
    except Refusal:
        return False
    return sizes.items() <= dict(campaign.settings).items()


def front(campaign: Campaign, may_resize: bool) -> Reply:
    figures, own, rules = campaign.settings.figures, conversion_of(campaign), _rule_sets(campaign)
    if len(rules) > _RULES_ON_FRONT:
        rules = [_tap("Choose rules…", "page:rules")]
    sizes = [
        _tap(f"{size.replace('x', ' × ')} ft", f"table:{size}", _fits(campaign, size)) for size in _TABLES
    ]
    sizes.append(_tap("Other size…", "ask:table"))
    numbers = [_tap(str(number), f"figures:{number}", number == figures) for number in _FIGURES]
    panels = [
        button_panel(
            f"{bold('Your table')}: the battle takes {table_size_line(campaign)}", sizes if may_resize else []
        ),
        button_panel(f"{bold('Rules')}: {own.title if own else 'the print'}", rules),
        button_panel(
            f"{bold('Enemy figures you own')}: {'no limit' if figures is None else figures}",
            [*numbers, _tap("Other number…", "ask:figures")],
        ),
        button_panel(
            f"{_vehicles_line(campaign)}\n{bold('Your force')}: {survivors(campaign)}", [_VEHICLES, _FORCE]
        ),
    ]
    return sheet_page(panels, _DONE, _tap("Save for next time…", "ask:save"))


def rules_page(campaign: Campaign, leaf: int) -> Reply:
    shown, more = _leaf(_rule_sets(campaign), "rules", leaf)
    return sheet_page([button_panel("Whose rules do you play?", shown)], *more, _BACK)


def force_page(campaign: Campaign, leaf: int) -> Reply:
    units, more = _leaf(campaign.living, "force", leaf)
    sizes = {unit.started for unit in campaign.living if unit.kind == "infantry"}
    roster = "\n".join(unit_summary(campaign, unit) for unit in units)
    panels = [
        button_panel(
            f"{bold('Your force')}: tap a unit to change or remove it.\n{roster}",
            (_tap(f"{clipped(unit.name, _LONGEST_LABEL)}…", f"unit:{unit.id}") for unit in units),
        ),
        button_panel("Men in every squad:", (_tap(str(n), f"squads:{n}", sizes == {n}) for n in _SQUADS)),
    ]
    if has_room(campaign):
        panels.append(
            button_panel("Add:", (_tap(f"+ {name}", f"add:{kind}") for kind, name in KIND_NAMES.items()))
        )
    return sheet_page(panels, *more, _DONE, _VEHICLES, _BACK)


def unit_page(campaign: Campaign, unit: Unit) -> Reply:
    this = f"unit:{unit.id}"
    names = [_tap("Rename…", f"{this} ask:name")]
    names += [_tap("Model…", f"{this} ask:model")] if unit.road_bound else []
    panels = [button_panel(bold(unit_summary(campaign, unit)), [*names, _tap("Remove", f"remove:{unit.id}")])]
    if not unit.armoured:
        usual = _SQUADS if unit.kind == "infantry" else (2, 3, 4, 5)
        sizes = [_tap(str(n), f"{this} men:{n}", n == unit.started) for n in usual]
        panels.append(button_panel("Men at full strength:", [*sizes, _tap("Other…", f"{this} ask:men")]))
    # A conversion may give several qualities one name, and each name gets one button.
    qualities = {rated(campaign, quality): quality for quality in get_args(Quality)}
    now = rated(campaign, unit.quality)
    grades = [_tap(n, f"{this} quality:{q}", n == now) for n, q in qualities.items()]
    return sheet_page([*panels, button_panel("Quality:", grades)], _DONE, _tap("Back", "page:force"))


def _tick(name: str, key: str, owned: int, leaf: int) -> Button:
    """Each tap adds a model, and a tap past the most takes them all off."""
    change = "disown" if owned >= _MOST_ALIKE else "own"
    return _tap(name + f" × {owned}" * (owned > 1), f"{change}:{key} leaf:{leaf}", owned > 0)


def vehicles_page(campaign: Campaign, leaf: int) -> Reply:
    scenario, owned = campaign.scenario, owned_models(campaign)
    usual = [key for key in usual_settings(scenario).models if key in card_vehicles(scenario)]
    known = [key for key in card_vehicles(scenario) if not usual or key in (*usual, *owned)]
    shown, more = _leaf(known, "vehicles", leaf)
    ticks = [_tick(scenario.arms(key).name, key, owned.count(key), leaf) for key in shown]
    kinds = [_tap(f"{kind.capitalize()}…", f'ask:own kind:"{kind}"') for kind in MODEL_KINDS]
    panels = [
        button_panel(f"{_vehicles_line(campaign)}. Tap once for each model that you own.", ticks),
        button_panel("For any other model, tap its kind:", kinds),
    ]
    limits = _tap("I own all", "models:all"), _tap("I own none", "models:none")
    reply = sheet_page(panels, *more, *limits, _DONE, _FORCE, _BACK)
    if models := [Choice(scenario.arms(key).name, str(at)) for at, key in enumerate(owned)][:LONGEST_LIST]:
        reply.menus.append(Menu("Take a model off", "/scenario setup drop:", models, "action"))
    return reply
