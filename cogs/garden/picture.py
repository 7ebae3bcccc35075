"""The garden from above, under a strip of sky with Pepita and the three piggies who must stay asleep."""

from PIL import Image

from bot.kit import Canvas, backdrop, encode, kept, lettering, palette, sprite
from cogs.garden.plot import View

WIDTH = 640
_SKY, _MARGIN, _LARGEST_BED = 124, 12, 88
_NUMBER_COLOURS = ("#2F6FB5", "#2F7D3B", "#C8402F", "#6B46B8")
_CROPS = ("carrot", "radish", "pumpkin")


def garden(view: View, wakings: int, is_lost: bool, latest: int | None) -> bytes:
    """`latest` is the bed that this gardener has just dug."""
    side = min(_LARGEST_BED, (WIDTH - 2 * _MARGIN) // view.width) // 2 * 2  # An odd one would leave seams.
    left = (WIDTH - side * view.width) // 2
    canvas = _lawn("pepita-oops" if is_lost else "pepita", wakings, side * view.height)
    offered = () if is_lost else view.offered
    for bed in range(view.width * view.height):
        row, column = divmod(bed, view.width)
        x, y = left + column * side + side // 2, _SKY + row * side + side // 2
        if bed in view.shown:
            canvas.put(_bed("straw", "awake" if is_lost or bed == latest else "asleep", side), x, y)
        elif bed in offered:
            canvas.put(sprite("garden/labelled", side), x, y)
            canvas.put(lettering(view.name(bed), max(22, side * 2 // 5)), x, y - side // 30)
        else:
            canvas.put(sprite("garden/soil" if bed in view.numbers else "garden/covered", side), x, y)
        if count := view.numbers.get(bed):
            colour = _NUMBER_COLOURS[count - 1] if count <= len(_NUMBER_COLOURS) else palette.INK
            canvas.put(lettering(str(count), side * 3 // 4, colour), x, y)
        if bed == latest:
            canvas.put(sprite("garden/ring", side), x, y)
    return encode.still(canvas.image)


@kept
def harvest(wakings: int) -> bytes:
    """A row of each crop, whatever the garden's size, which leaves room on a phone for the thanks."""
    side = _LARGEST_BED
    canvas = _lawn("harvest", wakings, side * len(_CROPS))
    for row, crop in enumerate(_CROPS):
        for x in range(_MARGIN, WIDTH - side, side):
            canvas.put(_bed("soil", crop, side), x, _SKY + row * side, "corner")
    return encode.still(canvas.image)


def _lawn(pepita: str, wakings: int, height: int) -> Canvas:
    canvas = Canvas(backdrop("garden/lawn", WIDTH), (0, 0, WIDTH, _SKY + height + _MARGIN))
    canvas.put(sprite(f"garden/{pepita}", 300), 16, 0, "corner")
    for place in range(3):
        canvas.put(sprite("garden/awake" if place < wakings else "garden/asleep", 92), 378 + 98 * place, 72)
    return canvas


@kept
def _bed(ground: str, thing: str, side: int) -> Image.Image:
    return Image.alpha_composite(sprite(f"garden/{ground}", side), sprite(f"garden/{thing}", side))
