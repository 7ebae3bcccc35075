"""The yard and its scoreboard, for results and replays."""

from functools import cache

from PIL import Image

from bot.paint.canvas import Canvas
from bot.paint.palette import SUN
from bot.paint.sprites import backdrop, lettering, sprite
from cogs.whack.rules import LEVELS, POINTS, View

CHARCOAL, SNOW = "#404E5C", "#FFFBFE"
WIDTH = 640
LAWN_LEFT, LAWN_TOP, LAWN = 184, 20, 432
SIGN = 84
"""The middle of the scoreboard."""


def draw(view: View) -> Image.Image:
    side, _, target = LEVELS[view.level]
    canvas, cell = Canvas(_yard(view.level)), LAWN // side
    for hole in range(side * side):
        canvas.put(sprite(f"whack/{_occupant(view, hole)}", cell * 9 // 10), *_centre(side, hole))
    if view.bonked is not None and view.piggy is not None:
        x, y = _centre(side, view.bonked)
        canvas.put(lettering(f"+{POINTS}", cell // 3, SUN, CHARCOAL), x + cell * 0.3, y + cell * 0.3)
    canvas.put(lettering(f"{view.seconds} s", 40, SNOW), SIGN, 184)
    canvas.put(lettering(str(view.total), 52, SUN if view.total >= target else SNOW), SIGN, 324)
    return canvas.image


def _occupant(view: View, hole: int) -> str:
    if view.piggy is None:  # They all come out at the end: dizzy if they lost, laughing if they won.
        return "bonk" if view.total >= LEVELS[view.level].target else "piggy"
    if hole == view.piggy:
        return "piggy"
    return "miss" if hole in view.missed else "bonk" if hole == view.bonked else "hole"


def _centre(side: int, hole: int) -> tuple[float, float]:
    row, column = divmod(hole, side)
    return LAWN_LEFT + (column + 0.5) * LAWN / side, LAWN_TOP + (row + 0.5) * LAWN / side


@cache
def _yard(level: int) -> Image.Image:
    canvas = Canvas(backdrop("whack/yard", WIDTH))
    canvas.put(lettering(f"Level {level}", 30, "#FF86C8"), SIGN, 52)
    canvas.put(sprite("arcade/timer", 60), SIGN, 122)
    canvas.put(sprite("arcade/star", 60), SIGN, 260)
    canvas.put(lettering("Target", 24, "#FF86C8"), SIGN, 398)
    canvas.put(lettering(str(LEVELS[level].target), 30, SNOW), SIGN, 432)
    return canvas.image
