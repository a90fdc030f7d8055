"""The staff map."""

from bot.replies.reply import Attachment
from encounters.state import Campaign


def map_file(campaign: Campaign) -> Attachment:
    return Attachment("map.png", lambda: b"x", alt="", sketch="")
