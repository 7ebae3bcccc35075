"""The things with the suspects lined up under them, the reveal, and the cover."""

from PIL import Image

from bot.kit import (
    Canvas,
    animals,
    backdrop,
    kept_packed,
    language,
    lettering,
    rasterise,
    sprite,
    svg_source,
)
from cogs.cake.state import Stage, View
from cogs.cake.suspects import figures
from cogs.cake.themes import THEMES, THINGS

WIDTH = 480
_COLUMNS, _ACROSS, _DOWN = 4, 118, 103
_CARD, _THING, _LABEL = 114, 70, 19
_FLOOR, _LARGEST_SUSPECT, _MARK = 380, 60, 24
_THIEF_AT, _WILD_THIEF = (335, 360), 220


def line_up(view: View) -> Image.Image:
    canvas, cast = Canvas(_things(view.theme, language.current())), figures(view)
    step = min(WIDTH // len(cast), 90)
    size = min(step, _LARGEST_SUSPECT)
    for turn, seat in enumerate(view.order):
        x = WIDTH / 2 + (turn - (len(cast) - 1) / 2) * step
        canvas.put(cast[seat].draw(size), x, _FLOOR, "foot")
        if seat == view.awaited:
            canvas.put(sprite("cake/speaking", _MARK), x + step / 4, _FLOOR - size - 2)
        elif view.stage is Stage.VOTE and seat in view.voters:
            canvas.put(sprite("cake/voted", _MARK), x + step / 4, _FLOOR, "foot")
    return canvas.image


def reveal(view: View) -> Image.Image:
    assert view.thief is not None
    assert view.thing is not None
    canvas, thief, (x, y) = Canvas(_with_pepita("cake/kitchen", WIDTH)), figures(view)[view.thief], _THIEF_AT
    mood = "loved" if view.stage in (Stage.ESCAPED, Stage.NAMED) else "sorry"
    if thief.stage:
        figure = animals.cutout(thief.who, thief.stage, mood, thief.hat or None, thief.form)
        figure.stand(canvas, x, y)
        across, down = figure.joints["head"]
    else:  # A wild animal, which stood in for a pet in an earlier game.
        canvas.put(thief.draw(_WILD_THIEF), x, y, "foot")
        across, down = 0, -_WILD_THIEF * 11 // 20
    canvas.put(sprite("cake/crumbs", 170), x + across, y + down)
    _put_card(canvas, view.theme, view.thing, 33, 14)
    return canvas.image


def cover() -> Image.Image:
    canvas = Canvas(_with_pepita("cake/cover", 640, language.current()))
    for species, mood, x in (("rabbit", "happy", 280), ("tiger", "fussy", 412), ("dog", "sorry", 546)):
        canvas.put(animals.animal(species, "child", mood, 230), x, 312, "foot")
    canvas.put(sprite("cake/crumbs", 116), 546, 208)
    return canvas.image


@kept_packed
def _things(theme: int, code: str) -> Image.Image:
    """`code` is the language of the labels."""
    canvas = Canvas(backdrop("cake/table", WIDTH))
    for thing in range(THINGS):
        row, column = divmod(thing, _COLUMNS)
        _put_card(canvas, theme, thing, 6 + column * _ACROSS, 4 + row * _DOWN)
    return canvas.image


def _put_card(canvas: Canvas, theme: int, thing: int, left: int, top: int) -> None:
    name, art = THEMES[theme].things[thing]
    drawing = animals.baby_portrait(art, _THING) if art in animals.SPECIES else sprite(art, _THING)
    canvas.put(sprite("cake/card", _CARD), left, top, "corner")
    canvas.put(drawing, left + _CARD / 2, top + 39)
    label = lettering(name, _LABEL)
    canvas.put(label, left + (_CARD - label.width) / 2, top + 77, "corner")


@kept_packed
def _with_pepita(name: str, width: int, code: str = "") -> Image.Image:
    """`code` is the language of its words, if it has any."""
    svg = svg_source(name).replace("<defs/>", f"<defs>{svg_source('postcards/props')}</defs>")
    return rasterise(svg, width, "RGB")
