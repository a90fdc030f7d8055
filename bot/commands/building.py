"""/building: shelling buildings, and listing their damage."""

from typing import Annotated

from pydantic import Field, field_validator

from bot.app.command import Command, Suggest
from bot.app.context import Context
from bot.app.options import OwnDice
from bot.present.buildings import BRICK, building_line, condition, describe_hit, verdict
from bot.present.reply import Choice, Reply
from encounters.city.buildings import Trajectory, shell, target
from encounters.scenario.charts import LONGEST_NAME, Size
from encounters.state.model import Campaign


def _named(campaign: Campaign) -> list[Choice]:
    return [Choice(f"{b.name} ({b.size}, {condition(b)})", b.name) for b in campaign.buildings]


class Shell(Command):
    """Roll for what a heavy shell does to a building.

    Least sizes, for one floor or for two: medium 10 × 15 or 10 × 12 cm, large 20 × 25 or 15 × 20, enormous
    30 × 40 or 20 × 25. Direct fire rolls a d10 for the building. Indirect fire rolls one for the roof, and
    then perhaps one for the building.
    """

    path = "building shell"
    calibre: int = Field(ge=1, le=1000, description="The shell's calibre in mm, like 122")
    size: Size | None = Field(None, description="The building's size; a named one remembers it")
    fire: Trajectory = Field("direct", description="Direct (unless set) hits the walls, indirect the roof")
    ruined: bool | None = Field(None, description="It is already in ruins; a named one remembers it")
    name: Annotated[str, Suggest(_named)] | None = Field(
        None, max_length=LONGEST_NAME, description="Name the building, to have its damage remembered"
    )
    dice: OwnDice = None

    @field_validator("calibre", mode="before")
    @classmethod
    def _without_unit(cls, typed: object) -> object:
        return typed.lower().removesuffix("mm").strip() if isinstance(typed, str) else typed

    async def run(self, ctx: Context) -> Reply:
        ctx.require_player()
        campaign = ctx.campaign
        before = [building.model_copy() for building in campaign.buildings]
        building = target(campaign, self.name, self.size, self.ruined)
        what = building.name or f"{building.size} {'ruin' if building.ruined else 'building'}"
        dice = ctx.game.dice.stream("buildings")
        hit = shell(ctx.scenario.buildings, dice, building, self.calibre, self.fire)
        title = f"{self.calibre} mm, {self.fire} · {what} · {verdict(hit)}"
        if hit.rolled or campaign.buildings != before:
            ctx.record(title, loose=True)
        data = {"effect": hit.effect, "roof_falls": hit.roof_falls, "building": building.model_dump()}
        return Reply.of(title, *describe_hit(campaign, hit), colour=BRICK, data=data)


class List(Command):
    """Show the named buildings on this table, and what is left of them."""

    path = "building list"

    async def run(self, ctx: Context) -> Reply:
        buildings = campaign.buildings if (campaign := ctx.existing) else []
        lines = [building_line(building) for building in buildings]
        lines = lines or ["None has a name yet. Give one to /building shell, and its damage is remembered."]
        data = {"buildings": [building.model_dump() for building in buildings]}
        return Reply.of("Buildings", *lines, colour=BRICK, data=data)
