"""Reading tables as people really save them."""

from encounters.errors import Refusal
from encounters.tables.model import Reading


def read_file(name: str, filename: str, content: bytes, dice: str | None = None) -> Reading:
    raise Refusal("placeholder")


def read_text(name: str, text: str, dice: str | None = None) -> Reading:
    raise Refusal("placeholder")
