"""What the enemy commander adds to the state. His plan is in the open, so all of it is public."""

from pydantic import Field

from encounters.scenario.board import MOST_SECTIONS, SectionId
from encounters.state.base import Model
from encounters.state.forces import MOST_GROUPS

LAST_STAND = "last stand"
"""This is stored like a play's key. It cannot clash with one, because a key holds no space."""
COUNTER_ATTACK = "counter attack"
"""What any commander plays at a table against a force that has stopped."""


class Planned(Model):
    """A play that the commander has announced."""

    play: str
    section: SectionId
    group: str | None = None
    """The id of the group that it needs, if it needs one."""
    due: int | None = Field(None, ge=1, exclude_if=lambda due: due is None)
    """At a table, where he gives more notice: the turn at whose end it is made."""


class Command(Model):
    commander: str
    planned: list[Planned] = Field([], max_length=4)
    made: list[str] = Field([], max_length=1200)
    """The key of every play that he has announced, in order. A light play may be made on every turn."""
    mines: list[SectionId] = Field([], max_length=MOST_SECTIONS)
    trodden: dict[SectionId, int] = Field({}, max_length=MOST_SECTIONS)
    """In how many turns units have moved into each section."""
    rebuffed: list[str] = Field([], max_length=MOST_GROUPS)
    """The groups that a shielding tank stopped last turn, and that now go round it."""
