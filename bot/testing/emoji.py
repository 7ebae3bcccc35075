"""The games' own emoji in a test, without the seconds that it takes to upload them."""

from functools import cache

from bot.paint.emoji import name_of, png
from bot.testing.rig import Arcade

_png = cache(png)


async def turn_on(arcade: Arcade) -> None:
    """Puts them all in the stand-in, and starts the bot again with the setting on."""
    drawings = {pair for scene in arcade.host.scenes.values() for pair in scene.emoji_art.items()}
    for emoji, sprite in sorted(drawings):
        arcade.discord.emoji.add(name_of(emoji, sprite), _png(sprite))
    arcade.emoji_art = True
    await arcade.restart()
