"""Replies in colour."""

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.replies.markup import BLOCK, BOLD, CODE, spans
from bot.terminal.session import Answer

WIDEST = 100
_STYLES = {"": "", BOLD: "bold", CODE: "cyan", BLOCK: ""}


def show(console: Console, answer: Answer) -> None:
    for panel in answer.reply.panels:
        body = Text.assemble(*((run, _STYLES[marker]) for marker, run in spans(panel.text)))
        title = Text(panel.title, "bold") if panel.title else None
        width = min(console.width, WIDEST)
        console.print(
            Panel(body, title=title, title_align="left", border_style=f"#{panel.colour:06x}", width=width)
        )
    if footer := answer.reply.footer:
        console.print(Text(footer, "dim"))
    for path in answer.files:
        console.print(Text(f"Saved {path}", "dim"), soft_wrap=True)
    # No-break spaces keep each button on one line.
    buttons = [
        Text.assemble((f"[{number}]", "bold cyan"), f" {button.label}".replace(" ", "\u00a0"))
        for number, button in enumerate(answer.buttons, 1)
    ]
    if buttons:
        console.print(Text("  ").join(buttons))
