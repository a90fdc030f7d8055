"""What a result asks for next: another table, or more rolls on its own."""

import re
from urllib.parse import unquote

from encounters.tables.readers.draft import Link

_MARKED = re.compile(
    r"\[\[(?P<wiki>[^\[\]\n]{1,200}+)\]\](?:\{(?P<shown>[^{}\n]{0,200}+)\})?"
    r"|@(?P<kind>[A-Za-z]{1,20}+)\[(?P<id>[^\[\]\n]{1,300}+)\](?:\{(?P<name>[^{}\n]{0,200}+)\})?"
    r"|(?P<picture>!)?\[(?P<label>[^\[\]\n]{0,200}+)\]\((?P<target>[^()\n]{1,300}+)\)"
    r"|\{\{table[:>](?P<embedded>[^{}\n]{1,200}+)\}\}"
)
_INLINE_ROLL = re.compile(r"/[a-z]{1,12} ([^#]+)|([\d(]*d[\d%][^#]{0,60}|\d+$)", re.IGNORECASE)
_TIMES = {"once": 1, "one": 1, "twice": 2, "two": 2, "thrice": 3, "three": 3, "four": 4, "five": 5}
_HOW_OFTEN = r"once|twice|thrice|(?:two|three|four|five|\d{1,2}) (?:more )?times"
_ROLL_ON = re.compile(
    rf"(?<!not )(?<!n't )(?<!never )\b(?:re-?)?roll(?: again)?(?: ({_HOW_OFTEN}))?(?: more| again)?"
    r"(?: (?:an? )?\d{0,2}d\d{1,3})? on (?:the )?"
    r"(?:\x00(\d+)\x00|table (\w{1,3})\b(?<![a-z]{2})"
    r"|((?:(?! on | and roll )[^\x00.,;:!?\n]){1,80}?) (?:sub-?)?(?:table|chart)\b)",
    re.IGNORECASE,
)
_AGAIN = re.compile(
    r"(?:^|[.,;:!(\[*—–-] ?|\b(?:and|then) )"
    rf"(?:(?:re-?)?roll(?: again)? ({_HOW_OFTEN})(?: more| again)?|roll again|re-?roll)"
    r"(?= ?(?:$|[.,;:!()\]*—–-])| (?:and|but|ignoring|combining|using|applying|adding|with|at)\b)"
    r"(?!,? (?:and )?(?:take|keep|use|choose|pick)\w* (?:the )?(?:high|low|be|wors))",
    re.IGNORECASE | re.MULTILINE,
)
_ITSELF = ("this", "same", "this same", "that")


def oracle_key(identifier: str) -> str:
    """Datasworn's `classic/oracles/a/b` and `oracle_rollable:classic/a/b` are one table."""
    return identifier.rpartition(":")[2].replace("/oracles/", "/", 1)


def oracle_link(identifier: str) -> Link:
    return Link(identifier.rpartition("/")[2].replace("_", " ").title(), oracle_key(identifier))


def read_result(text: str) -> tuple[str, list[Link], int]:
    """The readable text, the tables it leads to, and its further rolls."""
    marked: list[tuple[str, Link]] = []

    def hold(match: re.Match[str]) -> str:
        shown, link = _marked(match)
        if not link:
            return shown
        marked.append((shown, link))
        return f"\x00{len(marked) - 1}\x00"

    text = _MARKED.sub(hold, text)
    links, again = [link for _, link in marked], 0
    if "roll" in text.lower():
        for match in _ROLL_ON.finditer(text):
            times = _times(match[1])
            label = f"Table {match[3]}" if match[3] else (match[4] or "").strip("\"'“”‘’*_ ")
            if match[2]:
                links += [marked[int(match[2])][1]] * (times - 1)
            elif label.lower() in _ITSELF:
                again = times
            elif label.lower() not in ("", "the", "a", "any", "another"):
                links += [Link(label)] * times
        if not links and not again and (asked := _AGAIN.search(text)):
            again = _times(asked[1])
    return re.sub(r"\x00(\d+)\x00", lambda held: marked[int(held[1])][0], text), links, again


def _times(words: str | None) -> int:
    word = (words or "once").lower().split()[0]
    return int(word) if word.isdecimal() else _TIMES.get(word, 1)


def _marked(match: re.Match[str]) -> tuple[str, Link | None]:
    if match["wiki"]:
        return _wiki(match["wiki"].strip(), match["shown"])
    if match["embedded"]:
        link = oracle_link(match["embedded"])
        return link.label, link
    if match["kind"]:
        key = match["id"].split("#")[0].rpartition(".")[2]
        label = match["name"] or key
        # An old compendium link does not say what it leads to, but its pack's name usually does.
        is_table = "table" in f"{match['kind']} {match['id'].rpartition('.')[0]}".lower()
        return label, Link(label, key) if is_table else None
    label, target = match["label"], match["target"].strip("<> ")
    if match["picture"] or not label.strip():
        return label, None
    if re.search(r"oracle_rollable:|^id:.*/oracles/", target):
        return label, Link(label, oracle_key(target))
    if ":" in target:
        return label, None
    if target.startswith("#") or ".md" in target:
        return label, Link(label, unquote(re.split("[#/]", target)[-1]).removesuffix(".md"))
    return match[0], None


def _wiki(inside: str, shown: str | None) -> tuple[str, Link | None]:
    rolled = _INLINE_ROLL.match(inside)
    if rolled and (rolled[1] or not re.search(r"[^\W\d]{4}", rolled[2])):
        dice = (rolled[1] or rolled[2]).strip()
        return (dice if not shown else shown if dice in shown else f"{dice} {shown}"), None
    target, _, alias = inside.partition("|")
    name = target.split("#^")[0].rpartition("#")[2].strip()
    return alias.strip() or name, Link(name) if name else None
