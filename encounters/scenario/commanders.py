"""The enemy commanders, their grades and the players' platoons, as data. All of it is a house rule."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from encounters.core.chart import Data, Key, Name
from encounters.scenario.battle import Post
from encounters.scenario.charts import MOST_UNITS, RosterLine, UnitId

HIGHEST_GRADE = 6
NO_COMMANDER, ANY_COMMANDER = "none", "any"
Sentence = Annotated[str, Field(min_length=1, max_length=160)]
Change = Annotated[int, Field(ge=-6, le=6)]
Doctrine = Literal["digs_in", "unpinned_armour", "shells_crowds", "hunts_stragglers"]
Site = Literal[
    "flank", "rear", "road", "manhole", "lookout", "straggler", "next", "worn", "objective", "doorstep",
    "in_the_way", "sleepers", "outside",
]  # fmt: skip
GROUP_SITES: tuple[Site, ...] = ("in_the_way", "sleepers", "outside")


class Play(Data):
    """Something that a commander announces, and does at the end of that turn unless he is forestalled."""

    name: Name = Field(description="What the players are told, such as 'Counter-attack'")
    does: Literal["troops", "spotter", "mines", "reinforce", "rouse"] = Field(
        description="Troops or a spotter arrive, mines are laid, or a group is strengthened or sent in"
    )
    where: Site = Field(description="How its section is chosen. With no such section, it cannot be played")
    force: Post = Field((), description="Who arrives, for troops and a spotter")
    from_turn: int = Field(1, ge=1, le=40, description="He prefers the play that has opened most recently")
    times: int = Field(1, ge=1, le=9, description="How often it can be played in a game")
    answer: bool = Field(False, description="It answers what the players did, and comes before other plays")
    light: bool = Field(False, description="Online, it is his at any time, but he prefers any other play")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.force) != (self.does in ("troops", "spotter")):
            raise ValueError("a play has a `force` if, and only if, it does `troops` or `spotter`")
        if (self.where in GROUP_SITES) != (self.does in ("reinforce", "rouse")):
            raise ValueError(f"`reinforce` and `rouse`, and no other plays, go {', '.join(GROUP_SITES)}")
        return self


class Commander(Data):
    name: Name = Field(description="A formation, and never a real person")
    doctrine: Doctrine = Field(description="His one rule")
    rule: Sentence = Field(description="That rule in words, online")
    at_table: Sentence = Field(description="That rule in words that suit any miniatures rules")
    advice: Sentence = Field(description="What it asks of the attack")
    plays: dict[Key, Play] = Field(min_length=1, max_length=12, description="What he can announce")
    last_stand: Post = Field((), description="Who digs in on the objective when the players come near it")


class Handicap(Data):
    text: Sentence = Field(description="The handicap in words")
    turns: Change = Field(0, description="Added to the turn limit")
    manned: Change = Field(0, description="Added to the number of strongpoints that are manned")
    shells: Change = Field(0, description="Added to the players' artillery calls")
    smoke: Change = Field(0, description="Added to the players' smoke")
    reserves: Change = Field(0, description="Added to the players' stands of replacements")
    sooner: Change = Field(0, description="How many turns sooner his plays open")
    men: Change = Field(0, description="Men added to each squad that his plays bring")


class Grade(Handicap):
    """One handicap. A game at some grade has that grade's and all those before it."""

    in_defence: Handicap | None = Field(
        None,
        exclude_if=lambda handicap: handicap is None,
        description="Takes its place in a battle whose required objectives are all `hold`",
    )


class Platoon(Data):
    """A force that the players may choose in an online game."""

    name: Name = Field(description="What it is called")
    about: Sentence = Field(description="How it differs")
    units: dict[str, RosterLine] = Field(
        {}, max_length=MOST_UNITS, description="Units that take the places of the force's, by the same ids"
    )
    ids: dict[str, UnitId] = Field(
        {},
        max_length=MOST_UNITS,
        description="New ids for any of those units that the old ones would misname",
    )
    shells: Change = Field(0, description="Added to the artillery calls")
    smoke: Change = Field(0, description="Added to the smoke")
    reserves: Change = Field(0, description="Added to the stands of replacements")
