"""/weather: rolling it, showing it and setting it by hand."""

from pydantic import Field

from bot.app.command import Command
from bot.app.context import Context
from bot.app.options import OwnDice
from bot.present.data import weather_data
from bot.present.reply import Button, Reply
from bot.present.voices import voice_of
from bot.present.weather import summary, weather_panel
from encounters.city.weather import roll_weather, set_weather
from encounters.scenario.charts import Condition, Season


class Roll(Command):
    """Roll the season and opening weather; after that, the next turn's check."""

    path = "weather roll"
    season: Season | None = Field(None, description="Start the weather afresh in this season")
    dice: OwnDice = None

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        check = roll_weather(ctx.game, self.season)
        ctx.campaign.weather_rolled = True
        ctx.record(f"Weather: {summary(ctx.campaign, check.weather)}", loose=True)
        return Reply(
            [weather_panel(voice_of(ctx.campaign), check.weather, check)],
            [Button("Next check", "/weather roll", "action")],
            data=weather_data(check.weather),
        )


class Show(Command):
    """Show the weather and its effects."""

    path = "weather show"

    async def run(self, ctx: Context) -> Reply:
        weather = ctx.campaign.weather
        if weather is None:
            roll = Button("Roll weather", "/weather roll", "action", "primary")
            return Reply.of(
                "No weather yet", "It has not been rolled.", buttons=[roll], data=weather_data(None)
            )
        return Reply([weather_panel(voice_of(ctx.campaign), weather)], data=weather_data(weather))


class Set(Command):
    """Choose the weather yourself."""

    path = "weather set"
    condition: Condition = Field(description="The weather from now on")
    season: Season | None = Field(None, description="The season whose table later doubles read")
    mud: bool | None = Field(None, description="Whether the ground is mud")
    ice: bool | None = Field(None, description="Whether the ground is ice")

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        weather = set_weather(ctx.campaign, self.condition, self.season, self.mud, self.ice)
        ctx.record(f"Weather set by hand: {summary(ctx.campaign, weather)}", loose=True)
        return Reply([weather_panel(voice_of(ctx.campaign), weather)], data=weather_data(weather))
