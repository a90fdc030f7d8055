"""Markdown: pipe tables, or lists under headings."""

import html
import re

from encounters.errors import Refusal
from encounters.tables.readers.dies import die_in, without_die
from encounters.tables.readers.draft import MOST_COLUMNS, Draft, NoTable, check_file, one_line
from encounters.tables.readers.grid import Line, is_roll, read_grid
from encounters.tables.readers.lines import heads_a_row, read_lines

_MOST_CELLS = 120_000
_HEADING = re.compile(r" {0,3}#{1,6} +(\S.*)")
_BAR = re.compile(r"(?<!\\)\|(?![^\[\]|]{0,200}+\]\])")
_INLINE = re.compile(
    r"\\([!-/:-@\[-`{-~])|(<br ?/?>)|</?(?:b|i|u|em|strong|span|sup|sub|p)\b[^<>]{0,200}+>"
    r"|(&#?\w{1,8};)|\*\*([^*]{1,300}+)\*\*|`([^`]{1,300}+)`|(?<![\w*])\*([^*\s][^*]{0,300}+)\*(?!\w)",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """Without emphasis and escapes. Links are left for `links` to find."""

    def replace(match: re.Match[str]) -> str:
        escaped, line_break, entity, *inner = match.groups()
        if entity:
            return html.unescape(entity)
        return escaped or ("\n" if line_break else next(filter(None, inner), ""))

    return _INLINE.sub(replace, text)


def is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-:+ \t>")


def without_front_matter(lines: list[str]) -> tuple[list[str], dict[str, str]]:
    """Its lines are emptied, so that the others keep their numbers."""
    marks = [index for index, line in enumerate(lines[:100]) if line.strip() == "---"]
    if len(marks) < 2 or any(map(str.strip, lines[: marks[0]])):
        return lines, {}
    pairs = [re.match(r"(\w{1,30}): *(.*)", line) for line in lines[: marks[1]]]
    matter = {pair[1].lower(): pair[2].strip("\"' ") for pair in pairs if pair}
    return ([""] * (marks[1] + 1) + lines[marks[1] + 1 :], matter) if matter else (lines, {})


def read_tables(lines: list[str]) -> list[Draft]:
    drafts: list[Draft] = []
    heading, caption, at, cells = "", "", 0, 0
    while at < len(lines):
        line = lines[at]
        if "|" in line and at + 1 < len(lines) and is_rule(lines[at + 1]):
            rows, at = _block(lines, at)
            cells += len(rows) * max(len(row) for _, row in rows)
            if cells > _MOST_CELLS:
                raise Refusal(f"That file's tables have over {_MOST_CELLS:,} cells. Import a part of it.")
            headed = (
                any(rows[0][1])
                and not is_roll(rows[0][1][0])
                and not all(map(is_roll, rows[0][1][1:] or [""]))
            )
            draft = (
                read_grid(rows, headed=headed)
                if len(rows) > headed and any(any(c) for _, c in rows)
                else Draft()
            )
            label = caption if len(caption) <= 60 and not caption.endswith(".") else ""
            draft.title = without_die(heading or label) or (rows[0][1][-1] if headed else "")
            draft.dice = (
                draft.dice or die_in(heading) or die_in(label or caption * caption.lower().startswith("roll"))
            )
            drafts.append(draft)
            check_file(drafts)
            heading = caption = ""
            continue
        if match := _HEADING.match(line):
            heading, caption = one_line(plain(match[1][:200])).strip("# "), ""
        elif line.strip(" -=`"):
            caption = one_line(plain(line[:200]))
        at += 1
    return drafts


def _block(lines: list[str], at: int) -> tuple[list[Line], int]:
    rows: list[Line] = [(at + 1, _cells(lines[at]))]
    at += 2
    end = at
    while at < len(lines) and not (at + 1 < len(lines) and is_rule(lines[at + 1]) and at > end):
        line = lines[at]
        if "|" in line and (at == end or line.lstrip().startswith("|")):
            end = at + 1
            if not is_rule(line):
                rows.append((at + 1, _cells(line)))
        elif line.strip():
            break
        at += 1
    return rows, end


def _cells(line: str) -> list[str]:
    line = line.strip().lstrip("> ").removeprefix("|")
    cells = _BAR.split(line, MOST_COLUMNS)
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [plain(cell).strip() for cell in cells]


def read_sections(lines: list[str]) -> list[Draft]:
    """Numbered or bulleted lists, each under a heading. Empty unless there are several."""
    starts = [index for index, line in enumerate(lines) if _HEADING.match(line)]
    drafts: list[Draft] = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        section = lines[start:end]
        if sum(heads_a_row(line) or line.startswith(("- ", "* ")) for line in section[:50]) < 2:
            continue
        try:
            draft = read_lines([(number, plain(line)) for number, line in enumerate(section, start + 1)])
        except NoTable:
            draft = Draft(title=section[0].strip("# "))
        if drafts and any(entry.spans and entry.spans[0].first > 11 for entry in draft.entries[:1]):
            return []
        drafts.append(draft)
        check_file(drafts)
    return drafts if len(drafts) > 1 else []
