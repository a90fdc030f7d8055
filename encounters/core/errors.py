"""The one exception that players see."""

from encounters.core.words import cleaned


class Refusal(Exception):
    """A request that the game turns down. Its plain-text message says why, and what to do instead."""

    def __str__(self) -> str:
        # It may repeat words from a file, whose control characters a reply or a terminal would act on.
        return cleaned(super().__str__())


def quoted(typed: object, limit: int = 40) -> str:
    """What someone typed, short enough to repeat in a refusal."""
    text = " ".join(str(typed).split())
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"
