"""The position in words, as the picture's alt text."""

from bot.present.map.position import Position
from bot.present.words import clipped

_LONGEST_ALT = 1024
_MAIN_TOPICS = 4
"""The first topics are shortened only when nothing is left of the others."""


def headline(position: Position) -> str:
    return " ".join(
        f"{part}." for part in (f"{position.board.district}, {position.turn}", *position.conditions)
    )


def barrage_words(position: Position) -> list[str]:
    return [f"{b.words} ({', '.join(b.impacts)})" if b.impacts else b.words for b in position.barrages]


def alt_text(position: Position) -> str:
    """The most important comes first, and what does not fit is counted."""

    def side(name: str) -> list[str]:
        return [f"{c.words} in {c.section}" for c in position.counters if c.side == name]

    def marked(*styles: str) -> list[str]:
        return [f"{mark.words} in {mark.section}" for mark in position.marks if mark.style in styles]

    goals = (mark for mark in position.marks if mark.style in ("goal", "flag"))
    topics = {
        "Aims": [f"{mark.words} {position.board.label(mark.section)}" for mark in goals],
        "Threats": [threat.words for threat in position.threats],
        "Enemies": side("enemy") or ["none known"],
        "Your units": side("ours") or ["none left"],
        "Orders": [order.words for order in position.orders],
        "Dangers": [*barrage_words(position), *marked("shells", "enemy", "hazard")],
        "Friends": side("comrades"),
        "Obstacles": [words for _, words in position.obstacles],
        "Also": marked("card", "note", "manhole"),
        "Not entered": [section + suit for section, suit in position.suits.items()],
    }
    shown = {topic: len(items) for topic, items in topics.items()}
    while True:
        sentences = (_sentence(topic, topics[topic], n) for topic, n in shown.items() if topics[topic])
        text = " ".join([f"Map: {headline(position)}", *sentences])
        if clipped(text, _LONGEST_ALT) == text or not any(shown.values()):
            return clipped(text, _LONGEST_ALT)
        lesser = [topic for topic in list(shown)[_MAIN_TOPICS:] if shown[topic]]
        shown[lesser[-1] if lesser else max(reversed(shown), key=shown.__getitem__)] -= 1


def _sentence(topic: str, items: list[str], shown: int) -> str:
    rest = len(items) - shown
    more = [f"{rest} more" if shown else f"{rest} in all"] if rest else []
    return f"{topic}: {', '.join([*items[:shown], *more])}."
