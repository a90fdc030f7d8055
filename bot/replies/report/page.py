"""The report as one HTML page, which loads nothing and runs nothing."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from bot.replies.reply import Attachment
from bot.replies.report.story import FORCE_COLUMNS, Event, Story

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def as_html(story: Story, picture: Attachment) -> str:
    figures = "".join(f"<div><dt>{escape(label)}</dt><dd>{n}</dd></div>" for label, n in story.figures)
    summary = f"\n<p>{escape(' '.join(story.summary))}</p>" if story.summary else ""
    force = "\n".join(_row("td", cells) for cells in story.force)
    turns = "\n".join(
        f"<h3>Turn {turn}</h3>\n<ol>\n{''.join(map(_event, events))}</ol>"
        for turn, events in story.turns.items()
    )
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{escape(story.title)} · {escape(story.subtitle)}</title>
<style>
{files(__package__).joinpath("page.css").read_text(encoding="utf-8")}</style>
</head>
<body>
<header>
<p class="kicker">★ After-action report</p>
<h1>{escape(story.title)}</h1>
<p>{escape(story.subtitle)}</p>
</header>
<main>
<dl>{figures}</dl>{summary}
<img alt="{escape(picture.alt)}" src="data:image/png;base64,{b64encode(picture.content).decode()}">
<h2>The force</h2>
<table>
<thead>{_row("th", FORCE_COLUMNS)}</thead>
<tbody>
{force}
</tbody>
</table>
<h2>The story</h2>
{turns or "<p>Nothing has been played yet.</p>"}
</main>
<footer>{"".join(f"<p>{escape(note)}</p>" for note in story.notes)}</footer>
</body>
</html>
"""


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def _event(event: Event) -> str:
    told = "".join(f"<p>{'<br>'.join(map(escape, lines))}</p>" for lines in event.paragraphs)
    return f"<li><b>{escape(event.line)}</b> <small>{escape(event.actor)}</small>{told}</li>\n"
