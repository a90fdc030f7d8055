"""The terms of the players' own rules, where they have chosen some."""

from encounters.scenario.charts import Quality
from encounters.scenario.tabletop import Conversion
from encounters.state.model import Campaign


def conversion_of(campaign: Campaign) -> Conversion | None:
    return campaign.scenario.conversions.get(campaign.settings.rules)


def quality_name(campaign: Campaign, quality: Quality) -> str:
    own = None if campaign.online else conversion_of(campaign)
    return own.troops[quality] if own else quality


def rated(campaign: Campaign, quality: Quality) -> str:
    name = quality_name(campaign, quality)
    return name[0].upper() + name[1:]
