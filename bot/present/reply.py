"""What a command answers, in a form that any front end can show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct

from bot.present.markup import HOUSE as HOUSE
from bot.present.markup import Text, aside
from encounters.core.cards import Suit
from encounters.core.dice import Roll

HOUSE_NOTE = f"{HOUSE} house rule"
NEUTRAL, WARNING = 0x6B705C, 0xD9822B
SUIT_COLOURS = {Suit.HEARTS: 0xD64550, Suit.DIAMONDS: 0xE8A33D, Suit.CLUBS: 0x3E8E5A, Suit.SPADES: 0x4A6FA5}
LONGEST_LINE = 77
"""The longest command that a control can hold. The rest of Discord's 100 characters hold its `Moment`."""

# How long a control stays good: for ever, while its campaign lasts, this turn, or until the next action.
Scope = Literal["always", "game", "turn", "action"]


@dataclass(frozen=True)
class Button:
    label: str
    line: str
    """The command it runs, as it would be typed."""
    scope: Scope = "game"
    style: Literal["primary", "secondary", "danger"] = "secondary"


@dataclass(frozen=True)
class Offer:
    """One answer to a panel's question: some words, with a button beside them."""

    text: str
    """If it is empty, the button stands in a row with the panel's other bare buttons."""
    button: Button
    caption: str = "Choose"
    """A word for the button, where the text stands beside it. Elsewhere the button's label is used."""

    @property
    def words(self) -> Text:
        return Text.of(self.text)


@dataclass
class Panel:
    """A part of a reply, as a presenter writes it with the helpers in `markup`."""

    title: str
    text: str
    colour: int = NEUTRAL
    offers: list[Offer] = field(default_factory=list)
    banner: tuple[str, ...] = ()
    """A large line and a small one, which a front end may show in place of the title."""


class Block(Struct, frozen=True):
    """A panel as a front end gets it."""

    title: Text
    body: Text
    colour: int = NEUTRAL
    offers: Sequence[Offer] = ()
    banner: Sequence[Text] = ()

    @property
    def whole(self) -> Text:
        offers = (Text.of(aside(f"• {offer.text}")) for offer in self.offers if offer.text)
        return Text.joined("\n", (self.title.styled("bold"), self.body, *offers))


class Page(Struct, frozen=True):
    """All of a reply's words. Front ends and the journal read this, and never a panel's strings."""

    blocks: list[Block]
    notes: list[Text]

    @property
    def has_house_rule(self) -> bool:
        return any(span.house for block in self.blocks for span in (*block.title.spans, *block.body.spans))

    @property
    def footer(self) -> Text:
        return Text.joined("\n", [*self.notes, Text.of(HOUSE_NOTE if self.has_house_rule else "")])

    @property
    def whole(self) -> Text:
        parts = (block.whole for block in self.blocks)
        return Text.joined("\n", (Text.joined("\n\n", parts), self.footer))


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    hint: str = ""
    detail: str = ""
    """What follows the label, such as the odds. A narrow screen moves it to the line below."""

    @property
    def full_label(self) -> str:
        return f"{self.label} · {self.detail}" if self.detail else self.label


@dataclass(frozen=True)
class Menu:
    prompt: str
    line: str
    """A command up to its last option's colon; the chosen values complete it."""
    choices: list[Choice]
    scope: Scope = "turn"
    many: bool = False
    is_minor: bool = False
    """It matters less than the buttons, so it goes after them."""


@dataclass(frozen=True)
class Box:
    option: str
    label: str
    longest: int
    value: str = ""
    multiline: bool = False
    required: bool = True


@dataclass(frozen=True)
class Form:
    title: str
    line: str
    """The command it runs; each box adds an option."""
    boxes: list[Box]
    settings: str = ""
    """More options, as they would be typed, when the line would be too long with them."""


@dataclass
class Attachment:
    name: str
    make: Callable[[], bytes]
    """Called off the event loop, after the change is stored."""
    alt: str = ""
    make_sketch: Callable[[], str] | None = None
    scenario: str = ""
    """For a map, the digest of its scenario."""

    @property
    def is_png(self) -> bool:
        return self.name.endswith(".png")

    @cached_property
    def content(self) -> bytes:
        return self.make()

    @cached_property
    def sketch(self) -> str:
        """A picture's stand-in in fixed-width text, for the terminal."""
        return self.make_sketch() if self.make_sketch else ""


@dataclass(frozen=True)
class Moment:
    """Where a campaign stood when a reply was made, by which its controls are later judged."""

    game: str = ""
    action: int = 0
    turn: int = 0


@dataclass
class Reply:
    panels: list[Panel]
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    brief: list[Panel] = field(default_factory=list)
    """If given, a small screen shows this in place of the panels, which the journal keeps for Details."""
    links: dict[str, str] = field(default_factory=dict)
    """Web addresses, by their labels."""
    files: list[Attachment] = field(default_factory=list)
    form: Form | None = None
    """Shown in place of the reply, by a front end that can."""
    data: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    private: bool = False
    replaces: bool = False
    """Takes the place of the message whose control asked for it, if both are private or both public."""
    shows_dice: bool = False
    """Its text lists the dice, so it needs no button for them."""
    ok: bool = True
    rolls: list[Roll] = field(default_factory=list)
    moment: Moment = Moment()
    entry: int | None = None
    """Its number in the journal, if it was an action."""

    @classmethod
    def of(cls, title: str, *lines: str, colour: int = NEUTRAL, **parts: Any) -> "Reply":
        return cls([Panel(title, "\n".join(filter(None, lines)), colour)], **parts)

    @classmethod
    def refusal(cls, message: str) -> "Reply":
        return cls.of("", message, colour=WARNING, private=True, ok=False)

    @property
    def page(self) -> Page:
        return self._page_of(self.panels)

    @property
    def short_page(self) -> Page:
        return self._page_of(self.brief or self.panels)

    def _page_of(self, panels: list[Panel]) -> Page:
        blocks = [
            Block(Text.of(p.title), Text.of(p.text), p.colour, p.offers, [*map(Text.of, p.banner)])
            for p in panels
        ]
        return Page(blocks, list(map(Text.of, self.notes)))

    @property
    def offers(self) -> list[Offer]:
        return [offer for panel in self.panels for offer in panel.offers]

    @property
    def text(self) -> str:
        return self.page.whole.plain
