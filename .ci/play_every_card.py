"""Check that an installed `umpire` draws all 52 cards and rolls weather. Arguments: PROGRAM DATABASE."""

import json
import subprocess
import sys

SUITS = ("hearts", "diamonds", "clubs", "spades")
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")


def play(program: str, database: str, lines: list[str]) -> list[dict]:
    output = subprocess.check_output(
        [program, "play", "--json", "--db", database], input="\n".join(lines), text=True, timeout=120
    )
    replies = [json.loads(line) for line in output.splitlines()]
    for line, reply in zip(lines, replies, strict=True):
        if not (reply["ok"] and reply["text"]):
            sys.exit(f"{line} failed: {reply}")
    return [reply["data"] for reply in replies]


def main(program: str, database: str) -> None:
    draws = play(program, database, [f"/encounter draw suit:{suit}" for suit in SUITS for _ in RANKS])
    deck = {rank + suit[0].upper() for suit in SUITS for rank in RANKS}
    if missing := deck - {draw["card"] for draw in draws}:
        sys.exit(f"Never drawn: {sorted(missing)}")

    decks, weather = play(program, database, ["/encounter deck", "/weather roll"])
    if decks["left"] != dict.fromkeys(SUITS, 0):
        sys.exit(f"The decks were not as they were left: {decks}")
    if not (weather["season"] and weather["condition"] and weather["streak"] == 1):
        sys.exit(f"No opening weather: {weather}")
    print(f"{len(deck)} different cards; {weather['season']}, {weather['condition']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
