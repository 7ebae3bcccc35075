"""The yard and its scoreboard, for results and replays."""

from functools import cache

from PIL import Image

from bot.kit import Canvas, backdrop, lettering, palette, sprite
from cogs.whack.rules import LEVELS, POINTS, View

PINK, CHARCOAL, SNOW = "#FF86C8", "#404E5C", "#FFFBFE"
WIDTH = 480
LAWN_LEFT, LAWN_TOP, LAWN = 138, 14, 324
SIGN = 64
"""The middle of the scoreboard."""


def draw(view: View) -> Image.Image:
    side, _, target = LEVELS[view.level]
    canvas = Canvas(_yard(view.level, "finale" if view.piggy is None else "yard"))
    if view.piggy is None:
        _put_curtain_call(canvas, beaten=view.total >= target)
    else:
        _put_holes(canvas, view, side)
    canvas.put(lettering(f"{view.seconds} s", 30, SNOW), SIGN, 138)
    canvas.put(lettering(str(view.total), 40, palette.SUN if view.total >= target else SNOW), SIGN, 243)
    return canvas.image


def _put_holes(canvas: Canvas, view: View, side: int) -> None:
    cell = LAWN // side
    for hole in range(side * side):
        canvas.put(sprite(f"whack/{_occupant(view, hole)}", cell * 9 // 10), *_centre(side, hole))
    if view.bonked is not None:
        x, y = _centre(side, view.bonked)
        canvas.put(lettering(f"+{POINTS}", cell // 3, palette.SUN, CHARCOAL), x + cell * 0.3, y + cell * 0.3)


def _put_curtain_call(canvas: Canvas, *, beaten: bool) -> None:
    middle = LAWN_LEFT + LAWN / 2
    canvas.put(lettering("You got me!" if beaten else "Can't catch me!", 40, SNOW, CHARCOAL), middle, 46)
    canvas.put(sprite("whack/bonk" if beaten else "whack/piggy", 250), middle - 10, 216)


def _occupant(view: View, hole: int) -> str:
    if hole == view.piggy:
        return "piggy"
    return "miss" if hole in view.missed else "bonk" if hole == view.bonked else "hole"


def _centre(side: int, hole: int) -> tuple[float, float]:
    row, column = divmod(hole, side)
    return LAWN_LEFT + (column + 0.5) * LAWN / side, LAWN_TOP + (row + 0.5) * LAWN / side


@cache
def _yard(level: int, scenery: str) -> Image.Image:
    canvas = Canvas(backdrop(f"whack/{scenery}", WIDTH))
    canvas.put(lettering(f"Level {level}", 22, PINK), SIGN, 39)
    canvas.put(sprite("arcade/timer", 45), SIGN, 92)
    canvas.put(sprite("arcade/star", 45), SIGN, 195)
    canvas.put(lettering("Target", 18, PINK), SIGN, 298)
    canvas.put(lettering(str(LEVELS[level].target), 24, SNOW), SIGN, 324)
    return canvas.image
