"""What one cell says: a range, a weight, a range that became a date, a die, or a column's heading."""

import re
import unicodedata
from fractions import Fraction

from openpyxl.utils.datetime import from_excel

from encounters.toolbox.random_tables.readers.draft import Span

DASHES = "-‐‑‒–—―−﹣－~〜"
_DASH = f"[{DASHES}]"
_NUMBER = r"[-−–]?\d{1,13}+"
_TO = rf"(?: ?(?:{_DASH}{{1,2}}?|\.\.\.?|…) ?| (?:to|thru|through|bis|à|a|до) )"
_MORE = r" ?\+| (?:or|and|&) (?:more|higher|above|over|greater|up|better)\b"
_LESS = r" (?:or|and|&) (?:less|lower|below|under|fewer)\b"
_SIGN = r"(?:[<>]=?|[≤≥]|up to|under|below|over|above|less than|more than) ?"
RANGE = rf"(?:{_SIGN}{_NUMBER}|{_NUMBER}(?:{_TO}{_NUMBER}\+?|{_MORE}|{_LESS})?)"
_PARTS = re.compile(rf"({_SIGN})?({_NUMBER})(?:{_TO}({_NUMBER})(\+)?|({_MORE})|({_LESS}| ?{_DASH}))?")
_SEVERAL = re.compile(r" ?[,;/&] ?| (?:or|and) (?=\d)")
_WEIGHT = re.compile(
    r"[x×]? ?(\d{0,9}[.,]?\d{1,20}(?:e[-+]?\d\d?)?) ?[x×%]?|(\d{1,6}) ?(?:/|in) ?([1-9]\d{0,5})"
)

_MONTHS = (
    "jan ene gen янв sty|feb fév fev фев lut|mar mär mrz maa mrt мар|apr avr abr апр kwi|"
    "may mai mag mei maj май мая|jun juin giu июн cze|jul juil lug июл lip|aug aoû ago авг sie|"
    "sep set сен wrz|oct okt ott out окт paź|nov ноя lis|dec dez déc dic дек gru"
)
MONTHS = {word: month for month, words in enumerate(_MONTHS.split("|"), 1) for word in words.split()}
_DATE = re.compile(
    r"(\d{1,4}|[^\W\d]{3,9})[-/., ]{1,2}(\d{1,4}|[^\W\d]{3,9})\.?(?:[-/., ]{1,2}(\d{1,4}))?"
    r"(?:[ t]\d\d?:00(?::00)?(?: am)?)?"
)
_SERIALS = range(36_526, 55_000)
# German writes a d6 as W6, and Russian as к6 or д6.
_DIE = re.compile(
    r"(?<![^\W_])(\d{0,2})[dwкд](\d{1,5}|%)(?![^\W_])"
    r"((?:; ?1?d\d{1,2}| ?\+ ?\d{0,2}d\d{1,3}|[-+−]\d{1,3}\b| \+ \d{1,3}\b)*)",
    re.IGNORECASE,
)

_WORDS = {
    "roll": "roll,rolls,range,die,dice,die roll,dice roll,roll range,die result,dice result,roll result,"
    "score,total,roll of,wurf,würfel,jet,dé,dés,tirada,dado,rzut,бросок,кубик,диапазон",
    "index": "#,no,nr,n,num,number,id,index,row,№,номер",
    "low": "min,from,low,start,minimum,roll min,min roll,floor,lower,lowest,roll from,first,od,von,от",
    "high": "max,to,high,end,maximum,roll max,max roll,ceiling,"
    "upper,highest,roll to,up to,through,last,do,bis,до",
    "weight": "weight,weights,weighting,chance,chances,odds,probability,frequency,freq,percent,percentage,%,"
    "likelihood,gewicht,poids,peso,вес,шанс",
    "result": "result,results,text,outcome,event,events,encounter,encounters,entry,name,item,description,"
    "effect,ergebnis,ereignis,résultat,resultado,wynik,результат,событие",
    "note": "note,notes,comment,comments,remark,remarks,page,source,author,ref,reference",
    "aside": "img,image",
    "links": "leads to",
    "again": "rolls again",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split(",")}


def spans_of(cell: str) -> list[Span]:
    """The ranges in a cell: none if it is not a range, and several for `1, 3, 5`."""
    if not cell or len(cell) > 60:
        return []
    text = unicodedata.normalize("NFKC", cell).lower().strip("'\"=*_`()[]#:. ")
    text = " ".join(re.sub(r"(?<=\d)[.,]0+$", "", text).split())
    if text.endswith("%") and not text[:-1].strip().isdecimal():
        text = text.replace("%", "").strip()
    # Three numbers with slashes are a date, unless they are consecutive like `1/2/3`.
    if re.fullmatch(r"\d+/\d+/\d+", text) and len(spans_of(text.replace("/", ","))) != 1:
        return []
    spans: list[Span] = []
    for part in _SEVERAL.split(text):
        if not (span := _span(part)):
            return []
        if spans and span.first == spans[-1].last + 1:
            span = Span(spans.pop().low, span.high)
        spans.append(span)
    return spans


def _whole(digits: str) -> int:
    return int(digits.replace("−", "-").replace("–", "-"))


def _span(text: str) -> Span | None:
    if not (match := _PARTS.fullmatch(text)):
        return None
    sign, start, end, plus, more, less = match.groups()
    low = 10 ** len(start) if start in ("00", "000") and (not end or end == start) else _whole(start)
    if sign:
        return None if end else _bounded(sign.strip(), low)
    if not end:
        return Span(None if less else low, None if more else low)
    high = _whole(end)
    if high == 0 and low > 0:
        high = max(10 ** len(end), 10 ** len(str(low - 1)))
    return Span(min(low, high), None if plus else max(low, high))


def _bounded(sign: str, number: int) -> Span:
    if sign in ("<", "under", "below", "less than"):
        return Span(None, number - 1)
    if sign in (">", "over", "above", "more than"):
        return Span(number + 1, None)
    return Span(number, None) if sign in (">=", "≥") else Span(None, number)


def weight_of(cell: str) -> Fraction | None:
    if not (match := _WEIGHT.fullmatch(cell.lower())):
        return None
    if match[1]:
        return Fraction(match[1].replace(",", ".")).limit_denominator(1000)
    return Fraction(int(match[2]), int(match[3]))


def undated(cell: str) -> list[Span]:
    """The ranges that a spreadsheet may have turned into this date."""
    if len(cell) == 5 and cell.isdecimal() and int(cell) in _SERIALS:
        cell = str(from_excel(int(cell)))
    if len(cell) > 60 or not (match := _DATE.fullmatch(cell.lower())):
        return []
    parts = [part for part in match.groups() if part]
    numbers = [
        int(part) if part.isdecimal() else MONTHS.get(part[:4]) or MONTHS.get(part[:3], 0) for part in parts
    ]
    if not all(numbers) or (len(parts) == 2 and all(map(str.isdecimal, parts)) and "." not in cell):
        return []
    if len(parts) == 2:
        pairs = [(numbers[0] % 100, numbers[1] % 100)]
    else:
        a, b, year = numbers[::-1] if len(parts[0]) == 4 else numbers
        pairs = [(a, b)]
        # No month has a 40th day, so a spreadsheet turns 11-40 into 1 November 1940.
        if 1 in (a, b):
            month = b if a == 1 else a
            pairs.append((month, year % 100 or 100))
    return [Span(min(pair), max(pair)) for pair in pairs if min(pair) <= 12]


def is_roll(cell: str) -> bool:
    return bool(spans_of(cell) or undated(cell))


def die_in(*texts: str) -> str:
    """The first die that these titles or headers name, or an empty string."""
    match = next(filter(None, (_DIE.search(text[:200]) for text in texts)), None)
    return f"{match[1]}d{match[2]}{match[3]}" if match else ""


def without_die(text: str) -> str:
    return re.sub(r"\(\s?\)|\[\s?\]", "", _DIE.sub("", text[:200], count=1)).strip(" :-–—,")


def role_of(cell: str) -> str:
    if len(cell) > 40:
        return ""
    words = " ".join(re.sub(r"[*_:.]", " ", cell).lower().split())
    if die_in(words):
        rest = without_die(words)
        return "roll" if not rest or _ROLES.get(rest) in ("roll", "result") else ""
    return _ROLES.get(words) or _ROLES.get(re.sub(r" ?(?:\([^()]*\)|%)$", "", words), "")
