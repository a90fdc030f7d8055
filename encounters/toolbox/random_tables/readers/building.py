"""Turning drafts into random tables: their names, dice, ranges, links and warnings."""

import re
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm

from encounters.core.errors import Refusal, quoted
from encounters.toolbox.notation.parser import MOST_SIDES, parse
from encounters.toolbox.random_tables.model import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_AGAIN,
    MOST_ROWS,
    MOST_TABLES,
    RandomTable,
    Reading,
    Row,
    key_of,
)
from encounters.toolbox.random_tables.readers import table_dice
from encounters.toolbox.random_tables.readers.draft import (
    ADVICE,
    Draft,
    Entry,
    Link,
    NoTable,
    Span,
    clean,
    one_line,
)
from encounters.toolbox.random_tables.readers.links import read_result
from encounters.toolbox.random_tables.readers.numbering import SEVERAL, starts_again

MOST_WARNINGS, MOST_SKIPPED, MOST_LINKS = 12, 5, 20
MOST_ROWS_AT_ONCE, _MOST_OFFERED = 20_000, 15


def build(
    drafts: list[Draft],
    form: str,
    name: str,
    fallback: str,
    dice: str | None,
    others: Iterable[str],
    part: str | None = None,
) -> Reading:
    filled = [draft for draft in drafts if any(entry.text.strip() or entry.exact for entry in draft.entries)]
    if not filled:
        raise NoTable(f"I found no rows with results in that. {ADVICE}")
    # Every table in the file gets its name first, so that links still work if parts are imported one by one.
    names = _names(filled, _short(name), _short(fallback) or "Table")
    places = _chosen(filled, names, part) if part or len(filled) > 1 else [0]
    if len(places) == 1:
        names[places[0]] = _short(name) or names[places[0]]
    known = {_key(other): other for other in others} | _known(filled, names)
    tables, warnings = [], []
    for draft, own in ((filled[at], names[at]) for at in places):
        label = f"{own}: " if len(places) > 1 else ""
        try:
            table = _table(draft, own, dice, known)
        except Refusal as refusal:
            raise Refusal(f"{label}{refusal}") from None
        tables.append(table)
        warnings += [label + warning for warning in table_dice.coverage_warnings(table) + draft.warnings]
    kept = set(map(id, filled))
    skipped = [quoted(one_line(draft.title[:200])) for draft in drafts if id(draft) not in kept]
    warnings += [f"{title} holds notes or no table, so I skipped it." for title in skipped]
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS - 1 :] = [f"There are {len(warnings) - MOST_WARNINGS + 1} more warnings."]
    return Reading(tables, form, warnings)


def _short(name: str) -> str:
    return one_line(name[: 10 * LONGEST_NAME])[:LONGEST_NAME].strip()


def _key(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name.casefold()).strip() or name


def _names(drafts: list[Draft], name: str, fallback: str) -> list[str]:
    if len(drafts) == 1:
        return [name or _short(drafts[0].title) or fallback]
    titles = [_short(draft.title) or name or fallback for draft in drafts]
    keys = [_key(title) for title in titles]
    names: dict[str, str] = {}
    for draft, title in zip(drafts, titles, strict=True):
        if keys.count(_key(title)) > 1 and draft.collections:
            title = _short(f"{draft.collections[-1]} {title}")
        unique, number = title, 1
        while _key(unique) in names:
            number += 1
            unique = f"{title[: LONGEST_NAME - 4].strip()} {number}"
        names[_key(unique)] = unique
    return list(names.values())


def _known(drafts: list[Draft], names: list[str]) -> dict[str, str]:
    """Maps whatever a link may call a table to its name. More reliable keys come later and overwrite."""
    pairs = list(zip(drafts, names, strict=True))[::-1]
    known = {_key(_short(draft.title)).removesuffix(" table"): name for draft, name in pairs}
    known |= {_key(_short(draft.title)): name for draft, name in pairs}
    known |= {_key(name): name for name in names}
    known |= {_key(draft.key): name for draft, name in pairs}
    known.pop("", None)
    return known


def _table(draft: Draft, name: str, stated: str | None, known: dict[str, str]) -> RandomTable:
    if (len(draft.spans) or len(draft.entries)) > MOST_ROWS:
        raise Refusal(f"That table has too many rows: {MOST_ROWS:,} is the most. Split it in two.")
    dice = table_dice.tidy(stated) if stated and stated.strip() else _own_dice(draft)
    lacking = "range" if draft.spans else "weight"
    dice = _ranged_die(draft, dice) if draft.spans else _lay_out(draft, dice)
    faces = table_dice.totals(dice)
    if table_dice.from_zero(dice, draft.spans):
        faces = range(len(faces))
    rows, skipped = [], []
    for entry in draft.entries:
        if not entry.spans:
            if shown := one_line(entry.text[:200]):
                skipped.append(f"{entry.where} ({quoted(shown)}) has no {lacking}, so I skipped it.")
            continue
        text, links, again = _result(entry, name, known)
        if not text and not entry.exact:
            skipped.append(f"{entry.where} has no result, so I skipped it.")
            continue
        for span in entry.spans:
            low = min(faces[0], span.last) if span.low is None else span.low
            high = max(faces[-1], span.first) if span.high is None else span.high
            rows.append(Row(min=low, max=high, text=text, links=links, again=again))
    if not rows:
        raise NoTable(f"I found no row with both a range and a result. {ADVICE}")
    draft.warnings += skipped[:MOST_SKIPPED]
    if len(skipped) > MOST_SKIPPED:
        draft.warnings.append(f"I skipped {len(skipped) - MOST_SKIPPED:,} more like those.")
    return RandomTable(name=name, dice=dice, rows=tuple(rows), deck=draft.deck, shared=draft.shared)


def _own_dice(draft: Draft) -> str:
    dice = one_line(draft.dice[:500])
    try:
        if dice and draft.exact:
            parse(dice)
            return dice
        return dice and table_dice.tidy(dice)
    except Refusal:
        draft.warnings.append(f"I cannot roll {quoted(dice)}, so I chose the die from the rows.")
        return ""


def _ranged_die(draft: Draft, dice: str) -> str:
    spans = draft.spans
    if not draft.exact and not draft.shared and starts_again(spans):
        draft.warnings.append(SEVERAL)
    if dice:
        return dice if draft.exact else table_dice.as_meant(dice, spans)
    dice = table_dice.infer(spans, headless=not draft.entries[0].spans)
    if any(span.high is None for span in spans):
        guess = f"No die is stated and the last row is open-ended, so I took it to be {dice}."
    elif shifted := re.fullmatch(r"1d\d+([-+]\d+)", dice):
        guess = f"No die is stated, so I took it to be {dice}: the {shifted[1]} applies to your own dice too."
    else:
        return dice
    draft.warnings.append(f"{guess} State the dice if that is wrong.")
    return dice


def _lay_out(draft: Draft, dice: str) -> str:
    """Gives ranges to the entries of a plain or weighted list, and returns its dice."""
    weighted = any(entry.weight is not None for entry in draft.entries)
    entries = [entry for entry in draft.entries if entry.text and (entry.weight or not weighted)]
    if not entries:
        raise NoTable("Every row has a weight of 0, so none could come up.")
    shares = _shares([entry.weight or Fraction(1) for entry in entries], draft)
    dice = dice or table_dice.even(1, sum(shares))
    faces = table_dice.totals(dice)
    if entries[0].weight and len(faces) % sum(shares) == 0:
        shares = [share * (len(faces) // sum(shares)) for share in shares]

    def face(index: int) -> int:
        return faces[index] if index < len(faces) else faces[-1] + index - len(faces) + 1

    for entry, share, end in zip(entries, shares, accumulate(shares), strict=True):
        entry.spans = [Span(face(end - share), face(end - 1))]
    return dice


def _shares(weights: list[Fraction], draft: Draft) -> list[int]:
    scale = lcm(*(weight.denominator for weight in weights))
    shares = [int(weight * scale) for weight in weights]
    if sum(shares) > MOST_SIDES:
        common = gcd(*shares)
        shares = [share // common for share in shares]
    if (total := sum(shares)) > MOST_SIDES:
        draft.warnings.append(f"I rounded the weights to fit a die of at most {MOST_SIDES:,} sides.")
        shares = [max(1, share * (MOST_SIDES - len(shares)) // total) for share in shares]
    return shares


def _result(entry: Entry, own: str, known: dict[str, str]) -> tuple[str, tuple[str, ...], int]:
    text, again = clean(entry.text), entry.again or 0
    if entry.exact:
        names = [_short(link.label) for link in entry.links]
    else:
        text, links, asked = read_result(text, lambda label: _key(label) in known)
        text = clean(text.replace(" ### ", " — "))
        if entry.links or entry.again is not None:
            # The format's own link fields decide what is rolled. The text only supplies labels for them.
            labels = {link.key: link for link in links if link.key}
            links, asked = [labels.get(link.key, link) for link in entry.links], again
        names = [_resolved(link, known) for link in links[: MOST_LINKS + 1]]
        again = max(asked, names.count(own))
        names = [name for name in names if name != own]
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            f"{entry.where} is too long ({quoted(text)}): a result has at most {LONGEST_TEXT:,} characters."
        )
    if again > MOST_AGAIN or len(names) > MOST_LINKS:
        raise Refusal(
            f"{entry.where} asks for too many rolls: {MOST_AGAIN} on its own table "
            f"and {MOST_LINKS} on others are the most."
        )
    return text, tuple(filter(None, names)), again


def _resolved(link: Link, known: dict[str, str]) -> str:
    label = _short(link.label)
    key = _key(label)
    spellings = _key(link.key), key, key.removesuffix(" table"), key.removeprefix("table "), f"{key} table"
    return next((known[spelling] for spelling in spellings if spelling in known), label)


def _chosen(drafts: list[Draft], names: list[str], part: str | None) -> list[int]:
    """The positions of the tables that `part` asks for: by name, by collection, or as numbers like 1-50."""
    places = list(range(len(drafts)))
    if part:
        # A name may have a comma of its own.
        asked = [part] if _matching(drafts, names, part) else part.split(",")
        found = [_matching(drafts, names, wanted) for wanted in asked]
        if not all(found):
            raise Refusal(f"That file has no part {quoted(asked[found.index([])])}. {_offer(drafts, names)}")
        places = sorted({place for some in found for place in some})
    if len(places) > MOST_TABLES or sum(len(drafts[at].entries) for at in places) > MOST_ROWS_AT_ONCE:
        raise Refusal(
            f"That is too much at once: {MOST_TABLES} tables with {MOST_ROWS_AT_ONCE:,} rows in all are "
            f"the most. {_offer(drafts, names)}"
        )
    return places


def _matching(drafts: list[Draft], names: list[str], wanted: str) -> list[int]:
    key = key_of(wanted)
    named = [at for at, draft in enumerate(drafts) if key in map(key_of, (names[at], *draft.collections))]
    numbers = re.fullmatch(r"(\d{1,6})(?: ?[-–] ?(\d{1,6}))?", key)
    if named or not numbers:
        return named
    return [at for at in range(len(drafts)) if int(numbers[1]) <= at + 1 <= int(numbers[2] or numbers[1])]


def _offer(drafts: list[Draft], names: list[str]) -> str:
    sizes = Counter(draft.collections[0] for draft in drafts if draft.collections)
    parts = [f"{quoted(name)} ({size})" for name, size in sizes.items()] or [quoted(name) for name in names]
    offered = ", ".join(parts[:_MOST_OFFERED]) + (" and more" if len(parts) > _MOST_OFFERED else "")
    return (
        f"Import it with part: and some of its tables, by number (from 1-{len(drafts)}) or name: {offered}."
    )
