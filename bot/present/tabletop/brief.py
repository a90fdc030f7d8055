"""A tabletop turn in the few lines that fit on a phone under its map: all that goes on the table."""

from bot.present.choices import SCENE
from bot.present.commander import plan_lines
from bot.present.markup import Text, bold
from bot.present.objectives import settled_lines
from bot.present.reply import HOUSE, Offer, Panel
from bot.present.tabletop.garrison import sighting_lines
from bot.present.tabletop.troops import troops_in_brief
from bot.present.tabletop.turn import (
    deed_words,
    objective_lines,
    played_lines,
    pressed_lines,
    recast_lines,
    upkeep_lines,
)
from bot.present.words import grouped
from encounters.battle.events import Acted, Sighted, Turn
from encounters.cards.draw import Draw
from encounters.cards.troops import Troops
from encounters.core.words import listed
from encounters.state.miniatures import can_fight
from encounters.state.model import Campaign

ROOM_BESIDE_A_SCENE = 150
"""In characters. After a longer report, a scene would be a screen away, so it waits behind a button."""


def brief_panels(turn: Turn, cards: list[Panel], searches: list[str]) -> list[Panel]:
    """`cards` has a panel for each of the turn's draws, and then those of its scenes."""
    campaign, draws = turn.campaign, turn.draws
    placing = [
        *recast_lines(turn),
        *(_card(campaign, d, panel) for d, panel in zip(draws, cards, strict=False) if not panel.offers),
        *(_scene(panel) for panel in cards[len(draws) :] if not panel.offers),
        *sighting_lines(campaign, turn.of(Sighted)),
        *searches,
        *played_lines(turn),
        *settled_lines(turn),
    ]
    upkeep = [_run_on("\n".join(upkeep_lines(turn, news_only=True))), *objective_lines(campaign)]
    upkeep += [] if turn.ending else plan_lines(campaign)
    orders = [*_orders(turn), *pressed_lines(turn)]
    texts = [text for part in (placing, orders, upkeep) if (text := "\n".join(filter(None, part)))]
    scenes = [panel for panel in cards if panel.offers]
    told = "\n\n".join(texts) or ("" if scenes else "Nothing stirs.")
    if len(told) > ROOM_BESIDE_A_SCENE and scenes:
        waiting = Offer(
            f"{bold(listed(panel.title for panel in scenes))}: a choice awaits you.", SCENE, "Answer"
        )
        scenes = [Panel("", "", offers=[waiting])]
    return [*([Panel("", f"{bold(f'Turn {turn.number}.')} {told}")] if told else []), *scenes]


def _run_on(text: str) -> str:
    """Several lines as one paragraph, in which each line that was no sentence ends in a mark."""
    lines = [line.removeprefix("• ") for line in text.split("\n") if line]
    return " ".join(line + "." * (Text.of(line).plain.rstrip(HOUSE)[-1:] not in ".:!?”") for line in lines)


def _card(campaign: Campaign, draw: Draw, panel: Panel) -> str:
    if draw.card is None:
        return f"{draw.section} is quiet."
    met = draw.encounter
    text = panel.text
    if isinstance(met, Troops) and met.groups and not met.own:
        text = troops_in_brief(campaign, met, draw.section)
    return f"{bold(draw.card)}: {_run_on(text)}"


def _scene(panel: Panel) -> str:
    """Its title ends in its place, which is left out if the text names it too."""
    name, _, place = panel.title.rpartition(" · ")
    return f"{bold(name if name and place in panel.text else panel.title)}: {_run_on(panel.text)}"


def _orders(turn: Turn) -> list[str]:
    """Groups with the same order share a line. A marker that only waits needs none."""
    campaign, deeds = turn.campaign, [event.deed for event in turn.of(Acted)]
    orders = grouped(
        (deed_words(campaign, deed, placed=False), deed.group.id)
        for deed in deeds
        if deed.action != "hold" or not deed.group.hostile or can_fight(campaign, deed.group)
    )
    lines = [f"{bold(listed(groups))}: {words}." for words, groups in orders.items()]
    return [*lines[:-1], lines[-1] + HOUSE] if lines else []
