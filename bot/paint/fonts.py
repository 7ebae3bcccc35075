"""The two faces of type. They draw our own words only: people's words stay in Discord's text."""

from functools import lru_cache

import fontpkg
from PIL import ImageFont

ROUND = str(fontpkg.path("Fredoka"))
HAND = str(fontpkg.path("Indie Flower"))


@lru_cache(maxsize=4)  # Each size takes memory, and what it has drawn is cached.
def round_font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(ROUND, size)
    font.set_variation_by_name("SemiBold")
    return font
