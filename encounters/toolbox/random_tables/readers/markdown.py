"""Markdown: pipe tables, or lists under headings."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt

from encounters.core.errors import Refusal
from encounters.toolbox.random_tables.readers.cells import die_in, is_roll, without_die
from encounters.toolbox.random_tables.readers.draft import Draft, Line, NoTable, one_line
from encounters.toolbox.random_tables.readers.grid import read_grid
from encounters.toolbox.random_tables.readers.numbered_lines import heads_a_row, read_lines

# A table that is indented or fenced is still a table.
_BLOCKS = MarkdownIt().enable("table").disable(["inline", "code", "fence", "html_block", "reference"])
# Links stay as they are written, so that links.py can find them later.
_INLINE = MarkdownIt().disable(["link", "image"])
_HEADING = re.compile(r" {0,3}#{1,6} +\S")
_TIMES = re.compile(r"(?<=[\d)])\*(?=[\d(]|d\d)")
_ALIAS_BAR = re.compile(r"(?<!\\)\|(?=[^\[\]|]*\]\])")
_BLOCK_ID = re.compile(r"(\s*+(?:[-*+|]|\d++[.)])\s.*\s|[\s>]*+)\^([A-Za-z0-9-]++)\s*+")
_STYLE_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|sup|sub|p)\b.*", re.IGNORECASE)


def plain(text: str) -> str:
    """Removes emphasis and escapes."""
    if not re.search(r"[\\*_`<&]", text):
        return text
    tokens = _INLINE.parseInline(_TIMES.sub(r"\\*", text))[0].children or []
    parts = ("\n" if t.type.endswith("break") else t.content.replace("\\*", "*") for t in tokens)
    return "".join(re.sub(r"(?i)^<br ?/?>$", "\n", part) for part in parts if not _STYLE_TAG.fullmatch(part))


def without_front_matter(lines: list[str]) -> tuple[list[str], dict[str, str]]:
    """Returns the lines and the front matter's fields. Its lines are blanked to keep the line numbers."""
    marks = [index for index, line in enumerate(lines[:100]) if line.strip() == "---"]
    if len(marks) < 2 or any(map(str.strip, lines[: marks[0]])):
        return lines, {}
    pairs = [re.match(r"(\w{1,30}): *(.*)", line) for line in lines[: marks[1]]]
    matter = {pair[1].lower(): pair[2].strip("\"' ") for pair in pairs if pair}
    return ([""] * (marks[1] + 1) + lines[marks[1] + 1 :], matter) if matter else (lines, {})


def without_block_ids(lines: list[str]) -> tuple[list[str], dict[int, str]]:
    """Removes Obsidian's `^id` marks. Those on their own line are returned, keyed by their block's end."""
    kept, ids, last = [], {}, 0
    for number, line in enumerate(lines, 1):
        marked = _BLOCK_ID.fullmatch(line)
        kept.append(marked[1] if marked else line)
        if kept[-1].strip("> \t"):
            last = number
        elif marked:
            ids[last] = marked[2]
    return kept, ids


def read_pipe_tables(lines: list[str], ids: dict[int, str]) -> list[Draft]:
    if not any(map(_is_rule, lines)):
        return []
    source = _source(lines)
    drafts: list[Draft] = []
    rows: list[Line] = []
    heading = caption = ""
    for opening, token in pairwise(_BLOCKS.parse("\n".join(line for _, line in source))):
        number = source[token.map[0]][0] if token.map else 0
        if token.type == "tr_open":
            rows.append((number, []))
        elif opening.type in ("th_open", "td_open"):
            rows[-1][1].append(plain(token.content))
        elif token.type == "table_close":
            drafts.append(_table(_whole_rows(rows, lines), heading, caption, ids.get(rows[-1][0], "")))
            rows, heading, caption = [], "", ""
        elif opening.type == "heading_open":
            heading, caption = one_line(plain(token.content)), ""
        elif token.type == "inline":
            if any(text.startswith("|") or _is_rule(text) for text in token.content.split("\n")):
                raise Refusal(
                    f"The Markdown table at line {number} needs a header, "
                    "and beneath it a row of dashes with as many cells."
                )
            caption = one_line(plain(token.content.rpartition("\n")[2].strip("`"))) or caption
    return drafts


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-:+ \t>")


def _source(lines: list[str]) -> list[tuple[int, str]]:
    """Mends a paste for the parser, which needs an empty line above a table and none between its rows."""
    filled = [(number, _ALIAS_BAR.sub(r"\\|", line)) for number, line in enumerate(lines, 1) if line.strip()]
    source: list[tuple[int, str]] = []
    for (number, line), (_, below) in pairwise([*filled, (0, "")]):
        above_number, above = source[-1] if source else (0, "")
        is_row = "|" in line and "|" in above and (number == above_number + 1 or line.lstrip()[0] == "|")
        if _is_rule(below) or (not is_row and ("|" in above or number > above_number + 1)):
            source.append((number, ""))
        source.append((number, line.replace("+", "|").replace("-", "--") if _is_rule(line) else line))
    return source


def _whole_rows(rows: list[Line], lines: list[str]) -> list[Line]:
    """Refuses a row that is wider than its header, because the parser silently drops the extra cells."""
    for number, cells in rows:
        if len(re.findall(r"(?<!\\)\|", _ALIAS_BAR.sub("", lines[number - 1]).strip(" \t>|"))) >= len(cells):
            raise Refusal(
                rf"Line {number} has more cells than its header. Write a bar within a result as \|."
            )
    return rows


def _table(rows: list[Line], heading: str, caption: str, block_id: str) -> Draft:
    top = rows[0][1]
    headed = any(top) and not is_roll(top[0]) and not all(map(is_roll, top[1:] or [""]))
    draft = read_grid(rows, headed=headed) if any(any(cells) for _, cells in rows[headed:]) else Draft()
    label = caption if len(caption) <= 60 and not caption.endswith(".") else ""
    draft.title = without_die(heading or label) or (top[-1] if headed else "")
    # An id that Obsidian generated, such as ^37066d, is not used as a name.
    if block_id and not re.fullmatch(r"(?=.*\d)[0-9a-f]{6}", block_id):
        draft.title, draft.key = block_id, draft.title
    instruction = caption if caption.lower().startswith("roll") else ""
    draft.dice = draft.dice or die_in(heading, label or instruction)
    return draft


def read_sections(lines: list[str]) -> list[Draft]:
    """Reads numbered or bulleted lists that each have a heading. Returns nothing unless there are several."""
    starts = [index for index, line in enumerate(lines) if _HEADING.match(line)]
    drafts: list[Draft] = []
    for start, end in pairwise([*starts, len(lines)]):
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
    return drafts if len(drafts) > 1 else []
