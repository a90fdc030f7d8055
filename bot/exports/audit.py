"""Checking an export's dice against its seed."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from bot.exports import file
from bot.storage.journal import DAMAGED, Entry
from encounters.core.dice import Roll, seed_hash, seeded_face
from encounters.core.errors import Refusal, quoted
from encounters.core.words import count
from encounters.state.model import State


def verify(content: bytes) -> str:
    """Return an account of what was checked, or raise a refusal that names the first thing wrong."""
    export = file.parse(content)
    try:
        # The dice are checked before the checksum, because naming a changed die is the more useful message.
        tally = _check_dice(export.state, export.entries())
    except Refusal as wrong:
        raise Refusal(str(wrong) if export.intact else f"{wrong}\n{file.ALTERED}") from None
    file.checked(export)
    campaign = export.state.campaign
    seeded = tally["open"] + tally["pick"] + tally["secret"]
    lines = [
        f"All dice hold: {count(seeded, 'die', 'dice')} in {count(len(export.journal), 'action')} "
        f"({tally['open']} open, {count(tally['pick'], 'pick')}, {tally['secret']} secret).",
        f"Players' own dice, which no seed can check: {tally['own']}.",
        f"Seed hash {campaign.record.seed_hash}",
        "Compare its beginning with the hash shown when the campaign started.",
    ]
    if not campaign.over:
        lines.append("The game is still being played.")
    return "\n".join(lines)


def _check_dice(state: State, journal: Iterable[Entry]) -> Counter[str]:
    seed, counters = state.secrets.seed, state.secrets.counters
    if seed_hash(seed) != state.campaign.record.seed_hash:
        raise Refusal("The seed does not match its hash.")
    tally: Counter[str] = Counter()
    standing: Counter[str] = Counter()
    # Where undone actions left each stream. Only another undone action can have gone on from there.
    abandoned: defaultdict[str, set[int]] = defaultdict(set)
    for entry in journal:
        if entry.line == DAMAGED:
            raise Refusal(f"Entry {entry.number} was lost to damage before the export, and its dice with it.")
        reached: dict[str, int] = {}
        for roll in entry.rolls:
            due = reached.get(roll.stream, standing[roll.stream])
            resumes = entry.undone and roll.stream not in reached and roll.start in abandoned[roll.stream]
            if roll.start != due and not resumes:
                raise Refusal(
                    f"{_named(entry, roll)}: stream {quoted(roll.stream)} is at {roll.start} and should be "
                    f"at {due}, so dice were skipped or used twice."
                )
            _check_faces(seed, entry, roll)
            reached[roll.stream] = roll.start + len(roll.faces)
            kind = "secret" if roll.visibility == "private" else roll.visibility
            tally.update({kind: len(roll.faces) - roll.own, "own": roll.own})
        for stream, counter in reached.items():
            if entry.undone:
                abandoned[stream].add(counter)
            else:
                standing[stream] = counter
                if not entry.by_onlooker:
                    abandoned.clear()
    for stream in sorted({*standing, *counters}):
        if standing[stream] != counters.get(stream, 0):
            raise Refusal(
                f"Stream {quoted(stream)} has used {count(counters.get(stream, 0), 'die', 'dice')}, "
                f"and the journal accounts for {standing[stream]}."
            )
    return tally


def _check_faces(seed: str, entry: Entry, roll: Roll) -> None:
    if roll.sides < 1 or not 0 <= roll.own <= (
        len(roll.faces) if roll.visibility in ("open", "private") else 0
    ):
        raise Refusal(f"{_named(entry, roll)}: no such roll can be made.")
    for n in range(roll.own, len(roll.faces)):
        due = seeded_face(seed, roll.stream, roll.start + n, roll.sides)
        if roll.faces[n] != due:
            raise Refusal(
                f"{_named(entry, roll)}: die {n + 1}, a d{roll.sides}, shows {roll.faces[n]}, "
                f"and the seed gives {due}."
            )


def _named(entry: Entry, roll: Roll) -> str:
    return f"Entry {entry.number}, {quoted(roll.label)}"
