"""A reply in the terminal: in colour, with its controls numbered."""

import itertools

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.present import markup
from bot.terminal.session import Answer

WIDEST = 100
_STYLES = {"plain": "", "bold": "bold", "code": "cyan", "block": ""}


def show(console: Console, answer: Answer) -> None:
    page, width = answer.reply.page, min(console.width, WIDEST)
    numbers = itertools.count(1)
    for file in answer.reply.files:
        if file.sketch:
            console.print(Text(file.sketch), soft_wrap=True)
    for block in page.blocks:
        offers = (
            Text.assemble(
                (f"[{next(numbers)}] ", "bold cyan"), _styled(o.words) if o.text else o.button.label
            )
            for o in block.offers
        )
        body = Text("\n").join(filter(None, (_styled(block.body), *offers)))
        title = Text(block.title.plain, "bold") if block.title else None
        console.print(
            Panel(body, title=title, title_align="left", border_style=f"#{block.colour:06x}", width=width)
        )
    if page.footer:
        console.print(Text(page.footer.plain, "dim"))
    for path in answer.files:
        console.print(Text(f"Saved {path}", "dim"), soft_wrap=True)
    rows = [("", [button.label for button in answer.reply.buttons])]
    rows += [
        (f"{menu.prompt}:", [choice.full_label for choice in menu.choices]) for menu in answer.reply.menus
    ]
    for prompt, labels in (row for row in rows if row[1]):
        controls = [Text.assemble((f"[{next(numbers)}]", "bold cyan"), f" {label}") for label in labels]
        for line in _packed([Text(prompt, "bold"), *controls] if prompt else controls, console.width):
            console.print(line, style="dim" if prompt else "")


def _styled(text: markup.Text) -> Text:
    return Text.assemble(*((span.text, "bold" if span.time else _STYLES[span.style]) for span in text.spans))


def _packed(controls: list[Text], width: int) -> list[Text]:
    """Lines that never break inside a control."""
    lines = [controls[0]]
    for control in controls[1:]:
        if lines[-1].cell_len + 2 + control.cell_len > min(width, WIDEST):
            lines.append(control)
        else:
            lines[-1] += Text("  ") + control
    return lines


def new_console() -> Console:
    return Console(highlight=False)
