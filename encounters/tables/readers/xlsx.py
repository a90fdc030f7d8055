"""Excel workbooks, a table to a sheet."""

import io
import warnings
import zipfile
from typing import Any

from encounters.errors import Refusal
from encounters.tables.model import MOST_TABLES
from encounters.tables.readers.draft import MOST_COLUMNS, MOST_LINES, Draft, NoTable, check_file
from encounters.tables.readers.grid import Line, read_grid

MOST_EXPANDED = 16 * 2**20
# Reading time follows the number of XML tags, and a style costs far more than a cell.
_MOST_TAGS, _MOST_OTHER_TAGS, _MOST_PARTS = 300_000, 40_000, 2000
_TOO_BIG = "That workbook expands to far more than a table needs. Save just the table's sheet as CSV."


def read_workbook(content: bytes) -> list[Draft]:
    try:
        sheets = _sheets(_unpacked(content))
    except Refusal:
        raise
    except Exception:  # zipfile and openpyxl raise all kinds on a damaged file.
        raise Refusal("That workbook is damaged or locked. Save it again as xlsx or CSV.") from None
    drafts = []
    for title, lines in sheets:
        try:
            draft = read_grid(lines)
        except Refusal as refusal:
            if len(sheets) == 1:
                raise
            if not isinstance(refusal, NoTable):
                raise Refusal(f"Sheet {title[:40]!r}: {refusal}") from None
            draft = Draft()
        unnamed = title.rstrip("0123456789 ").lower() in ("sheet", "tabelle", "feuil", "hoja", "лист")
        draft.key, draft.title = draft.title, draft.title if unnamed and draft.title else title
        drafts.append(draft)
        check_file(drafts)
    return drafts


def _unpacked(content: bytes) -> io.BytesIO:
    """A copy that is measured and uncompressed, since an archive can lie about its sizes."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in archive.infolist()}
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > MOST_EXPANDED:
            raise Refusal(_TOO_BIG)
        if "xl/workbook.xml" not in parts:
            raise Refusal(
                "That is an archive or a document, and not an xlsx workbook. Save it as xlsx or CSV."
            )
        tags = other_tags = 0
        for name, part in parts.items():
            if not name.endswith((".xml", ".rels")):
                continue
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                data = file.read(part.file_size)
            count = data.count(b"<") - data.count(b"</")
            tags += count * (2 if "sharedStrings" in name else 1)
            if not name.startswith(("xl/worksheets/", "xl/sharedStrings", "xl/calcChain")):
                other_tags += count
            if tags > _MOST_TAGS or other_tags > _MOST_OTHER_TAGS:
                raise Refusal(_TOO_BIG)
            target.writestr(name, data)
    return copy


def _sheets(file: io.BytesIO) -> list[tuple[str, list[Line]]]:
    # Imported here because it is slow to load, and most commands never need it.
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
    with warnings.catch_warnings(action="ignore"):
        reader.read_manifest()
        reader.read_workbook()
        targets = [link.target for _, link in reader.parser.find_sheets()]
        if len(targets) > MOST_TABLES or len(set(targets)) < len(targets):
            raise Refusal(f"That workbook has too many sheets: {MOST_TABLES} is the most.")
        reader.read()
        sheets, left = [], 2 * MOST_LINES
        for sheet in reader.wb.worksheets:
            if sheet.sheet_state == "visible":
                lines, left = _lines(sheet, left)
                if lines:
                    sheets.append((sheet.title, lines))
    return sheets


def _lines(sheet: Any, left: int) -> tuple[list[Line], int]:
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    lines = []
    for number, values in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1):
        left -= 1
        if values.count(None) < len(values):
            cells = [_text(value) for value in values]
            while cells and not cells[-1]:
                cells.pop()
            lines.append((number, cells))
            # One long string can be shared by any number of cells.
            left -= sum(map(len, cells)) // 50
        if left < 0:
            raise Refusal(_TOO_BIG)
    return lines, left


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, str):
        return value.replace("_x000D_", "")
    return str(value).removesuffix(" 00:00:00")
