"""The yard or the market stall, and its scoreboard, for results and replays."""

from PIL import Image

from bot.kit import Canvas, backdrop, kept, lettering, palette, sprite, tr
from cogs.whack import market
from cogs.whack.yard import POINTS, Face, View

PINK, CHARCOAL, SNOW = "#FF86C8", "#404E5C", "#FFFBFE"
WIDTH = 480
LAWN_LEFT, LAWN_TOP, LAWN = 138, 14, 324
STALL_LEFT, STALL_TOP, STALL = 152, 44, 295
SIGN = 64
"""The middle of the scoreboard."""


def art_of(face: Face) -> str:
    return f"whack/emoji/{face.name.lower()}"


def name_of(level: int | None) -> str:
    return tr("Market") if level is None else tr("Level {level}", level=level)


def draw(view: View) -> Image.Image:
    beaten = view.progress >= view.target
    scenery = "finale" if view.hammers_down else "market" if view.level is None else "yard"
    canvas = Canvas(_backdrop(scenery, name_of(view.level), tr("Target"), view.target))
    if view.hammers_down:
        _put_curtain_call(canvas, view, beaten=beaten)
    elif view.level is None:
        _put_stall(canvas, view)
    else:
        _put_yard(canvas, view)
    canvas.put(lettering(f"{view.seconds} s", 30, SNOW), SIGN, 138)
    canvas.put(lettering(str(view.progress), 40, palette.SUN if beaten else SNOW), SIGN, 243)
    return canvas.image


def _put_yard(canvas: Canvas, view: View) -> None:
    cell = LAWN // view.side
    for hole, face in enumerate(view.holes):
        x, y = _centre(hole, view.side, LAWN_LEFT, LAWN_TOP, LAWN)
        canvas.put(sprite(f"whack/{face.name.lower()}", cell * 9 // 10), x, y)
        if face is Face.BONK:
            points = lettering(f"+{POINTS}", cell // 3, palette.SUN, CHARCOAL)
            canvas.put(points, x + cell * 0.3, y + cell * 0.3)


def _put_stall(canvas: Canvas, view: View) -> None:
    cell = STALL // view.side
    for hole, face in enumerate(view.holes):
        x, y = _centre(hole, view.side, STALL_LEFT, STALL_TOP, STALL)
        canvas.put(sprite("whack/hole", cell * 9 // 10), x, y)
        if face is not Face.HOLE:
            canvas.put(sprite(art_of(face), cell * 4 // 5), x, y - cell * 0.06)
    combo = market.combo(max(view.standings, key=lambda standing: standing.score).streak)
    canvas.put(lettering(f"×{combo}", 28, palette.SUN, CHARCOAL), STALL_LEFT + STALL / 2, 24)


def _put_curtain_call(canvas: Canvas, view: View, *, beaten: bool) -> None:
    middle = LAWN_LEFT + LAWN / 2
    if view.level is None:
        words = tr("You found me!") if beaten else tr("Fooled you!")
        canvas.put(sprite("whack/hole", 250), middle - 10, 216)
        canvas.put(sprite(art_of(Face.GOLDEN if beaten else Face.MASKED), 180), middle - 10, 216)
    else:
        words = tr("You got me!") if beaten else tr("Can't catch me!")
        canvas.put(sprite("whack/bonk" if beaten else "whack/piggy", 250), middle - 10, 216)
    canvas.put(lettering(words, 40, SNOW, CHARCOAL), middle, 46)


def _centre(hole: int, side: int, left: int, top: int, size: int) -> tuple[float, float]:
    row, column = divmod(hole, side)
    return left + (column + 0.5) * size / side, top + (row + 0.5) * size / side


@kept
def _backdrop(scenery: str, name: str, target_label: str, target: int) -> Image.Image:
    canvas = Canvas(backdrop(f"whack/{scenery}", WIDTH))
    canvas.put(lettering(name, 22, PINK), SIGN, 39)
    canvas.put(sprite("arcade/timer", 45), SIGN, 92)
    canvas.put(sprite("arcade/star", 45), SIGN, 195)
    canvas.put(lettering(target_label, 18, PINK), SIGN, 298)
    canvas.put(lettering(str(target), 24, SNOW), SIGN, 324)
    return canvas.image
