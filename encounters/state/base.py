"""What every part of a state shares."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict

from encounters.core.cards import CARDS

# Every list, dict and text has a cap, so that no imported game can make a command slow.
LONGEST_TEXT = 1000
MOST_PLAYERS = 12


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=LONGEST_TEXT, defer_build=True)


def _known_card(code: str) -> str:
    if code not in CARDS:
        raise ValueError("unknown card")
    return code


CardCode = Annotated[str, AfterValidator(_known_card)]
