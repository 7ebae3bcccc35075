"""The cards on the nursery wall, and their flip."""

from functools import cache

from PIL import Image

from bot.paint.animals import SPECIES, animal, baby_portrait
from bot.paint.canvas import Canvas
from bot.paint.encode import Reel
from bot.paint.sprites import backdrop, lettering, sprite
from bot.ui.text import duration
from cogs.match.rules import LEVELS, News, View

WIDTH = 400
"""Much wider, and a still frame of twenty babies is over 60 KB."""
MIDDLE, SHELF = 167, 329
"""How far down the middle of the cards is, and the time and points."""
_CARD_AND_GAP = {3: (84, 6), 4: (64, 5)}
"""By the number of rows. Each size costs a drawing of every animal."""
_FLIP = (0.3, 0.62, 0.88)
_FLIP_FRAME = 70
_SLEEPERS = (("pig", 101), ("tiger", 200), ("dog", 299))
"""The same three whatever was dealt, so they give no card away."""
_COVER = (("pig", 96, 112, 232), ("tiger", 118, 250, 220), ("tiger", 118, 390, 220), ("rabbit", 96, 528, 232))


def draw(view: View) -> Image.Image:
    return _with_tally(Canvas(_bedroom()), view) if view.news is News.FAILED else _without(view, ())


def flip(view: View) -> Reel:
    """Starts from edge on, with the new side only. So it never shows a card that is now face down,
    and a client that stops at the first frame still shows the truth."""
    if not view.flipped or view.news is News.FAILED:
        return ()
    rest, side, reel = _without(view, view.flipped), _side(view), []
    for width in _FLIP:
        canvas, size = Canvas(rest), (round(side * width), round(side * (1.14 - 0.12 * width)))
        for card in view.flipped:
            canvas.put(_card(view, card).resize(size, Image.Resampling.BILINEAR), *_centre(view, card))
        reel.append((canvas.image, _FLIP_FRAME))
    return reel


def cover() -> Image.Image:
    canvas = Canvas(backdrop("match/cover", 640))
    for species, width, x, y in _COVER:
        canvas.put(baby_portrait(species, width), x, y)
    return canvas.image


def _without(view: View, cards: tuple[int, ...]) -> Image.Image:
    canvas = Canvas(_nursery())
    for card in range(len(view.faces)):
        if card not in cards:
            canvas.put(_card(view, card), *_centre(view, card))
    return _with_tally(canvas, view)


def _with_tally(canvas: Canvas, view: View) -> Image.Image:
    canvas.put(lettering(duration(view.limit if view.took is None else view.took), 20), 120, SHELF, "left")
    canvas.put(lettering(str(sum(finder.score for finder in view.finders)), 20), 276, SHELF, "left")
    return canvas.image


def _side(view: View) -> int:
    return _CARD_AND_GAP[LEVELS[view.level].rows][0]


def _centre(view: View, card: int) -> tuple[float, float]:
    columns, rows = LEVELS[view.level]
    row, column = divmod(card, columns)
    step = sum(_CARD_AND_GAP[rows])
    return WIDTH / 2 + (column - (columns - 1) / 2) * step, MIDDLE + (row - (rows - 1) / 2) * step


def _card(view: View, card: int) -> Image.Image:
    face, side = view.faces[card], _side(view)
    return _back(card + 1, side) if face is None else _face(face, side, card in view.matched)


@cache
def _back(number: int, side: int) -> Image.Image:
    return _stamped(sprite("match/card-back", side), lettering(str(number), round(side * 0.38)))


@cache
def _face(species: int, side: int, matched: bool) -> Image.Image:
    blank = sprite("match/card-matched" if matched else "match/card-face", side)
    return _stamped(blank, baby_portrait(SPECIES[species], round(side * 0.84)))


def _stamped(blank: Image.Image, stamp: Image.Image) -> Image.Image:
    card = blank.copy()
    card.alpha_composite(stamp, ((card.width - stamp.width) // 2, (card.height - stamp.height) // 2))
    return card


@cache
def _nursery() -> Image.Image:
    return _with_icons(Canvas(backdrop("match/nursery", WIDTH)))


@cache
def _bedroom() -> Image.Image:
    canvas = Canvas(backdrop("match/bedtime", WIDTH))
    for species, x in _SLEEPERS:
        canvas.put(animal(species, "baby", "asleep", 180), x, 272, "foot")
    canvas.put(sprite("match/quilt", WIDTH), 0, 0, "corner")
    return _with_icons(canvas)


def _with_icons(canvas: Canvas) -> Image.Image:
    canvas.put(sprite("arcade/timer", 28), 102, SHELF)
    canvas.put(sprite("arcade/star", 28), 257, SHELF)
    return canvas.image
