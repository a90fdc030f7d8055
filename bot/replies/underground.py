"""A passage through a manhole, in words."""

from bot.replies.markup import bold
from bot.replies.reply import HOUSE
from bot.replies.words import count
from encounters.schema import Collapse
from encounters.underground import Passage

EARTH = 0x7A5C3E
_OUTCOMES: dict[Collapse, str] = {
    "clear": "Everyone gets through unhurt.",
    "partial": "Part of the roof comes down: a small-arms damage roll for each model.",
    "structural": "The shaft gives way: a heavy-weapons damage roll for each model. "
    "Survivors end on the surface beside the manhole, which is blocked for good.",
    "total": "The tunnel falls in. The whole unit is lost, and the manhole is blocked for good.",
}


def describe_passage(passage: Passage) -> list[str]:
    lines = [_OUTCOMES[passage.row.outcome]]
    if passage.faces:
        harms = passage.harms
        tally = ", ".join(f"{harms.count(harm)} {harm}" for harm in ("killed", "pinned", "unhurt"))
        lines.append(f"{bold(tally)}{HOUSE}, of {count(len(harms), 'model')}.")
        lines.append(f"The d10s, to read from your own book: {' '.join(map(str, passage.faces))}")
    return lines
