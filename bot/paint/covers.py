"""What heads a message: a game's cover, or a banner."""

from PIL import Image

from bot import language
from bot.paint import encode
from bot.paint.cache import kept
from bot.paint.canvas import Canvas
from bot.paint.palette import CREAM, INK
from bot.paint.sprites import backdrop, lettering, sprite

WIDTH, HEIGHT = 640, 320
_STARS = ((80, 70, 70), (560, 250, 80), (500, 60, 44), (150, 260, 48))


def banner(name: str) -> bytes:
    """A drawing as it is, ready to send."""
    return _banner(name, language.current())


@kept
def _banner(name: str, language: str) -> bytes:
    return encode.still(backdrop(name, WIDTH))


def cover(key: str, title: str, colour: int) -> Image.Image:
    """The game's cover.svg, or else its title among stars."""
    try:
        return backdrop(f"{key}/cover", WIDTH)
    except FileNotFoundError:
        canvas = Canvas(Image.new("RGB", (WIDTH, HEIGHT), f"#{colour:06x}"))
        for x, y, size in _STARS:
            canvas.put(sprite("arcade/star", size), x, y)
        canvas.put(lettering(title, min(84, 1000 // len(str(title))), CREAM, INK), WIDTH / 2, HEIGHT / 2)
        return canvas.image
