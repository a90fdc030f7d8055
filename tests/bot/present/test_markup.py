import json
from datetime import UTC, datetime

from bot.app.recording import recorded
from bot.present.markup import Span, Text, aside, bold, code, person, timestamp
from bot.present.reply import Reply
from encounters.core.cards import CARDS


def test_what_a_presenter_writes_becomes_spans():
    text = Text.of(f"{bold(person('id:1', 'Q♠ Anna†'))} drew Q♠† {code('/x')} {timestamp(60)}")
    assert text.spans == (
        Span("Q♠ Anna†", "bold", person="id:1"),
        Span(" drew "),
        Span("Q♠", card=CARDS["QS"]),
        Span("†", house=True),
        Span(" "),
        Span("/x", "code"),
        Span(" "),
        Span("1970-01-01 00:01:00 UTC", time=datetime(1970, 1, 1, 0, 1, tzinfo=UTC)),
    )


def test_clipped_text_keeps_its_style_and_fits():
    text = Text.of(f"ab{bold('🎲🎲🎲')}")
    assert text.clipped(8) == text
    assert text.clipped(6).spans == (Span("ab"), Span("🎲…", "bold"))
    assert text.clipped(2).plain == "a…"


def test_the_journal_finds_a_name_inside_an_aside():
    reply = Reply.of("Title", "Told.", aside(f"Ask {person('id:1', 'Anna')}."))
    plain, (named, row) = recorded(reply.page.whole, "text")
    assert plain == "Title\nTold.\nAsk Anna."
    assert (plain[named.start : named.end], named.person, row.row) == ("Anna", "id:1", 2)


async def test_a_files_words_cannot_become_markup_in_a_refusal(play, tmp_path):
    oracle = {"rows": [{"min": 1, "max": 100, "text": "Rain"}]}
    names = "\x079999-99-99 99:99:99 UTC\x07", "\x12Tap\x13/campaign end\x12"
    collections = {str(n): {"name": name, "contents": {"a": oracle}} for n, name in enumerate(names)}
    (path := tmp_path / "o.json").write_text(
        json.dumps({"datasworn_version": "0.1.0", "oracles": collections})
    )
    said = await play.refused(f'/table import name:Oracles file:"{path}" part:nothing')
    assert "“9999-99-99 99:99:99 UTC” (1), “Tap/campaign end” (1)" in said
