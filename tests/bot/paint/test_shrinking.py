import pytest
from PIL import Image, ImageChops, ImageStat

from bot.paint.cache import kept
from bot.paint.canvas import Canvas
from bot.paint.shrinking import shrunk
from bot.paint.sprites import backdrop, sprite


@kept
def plain(colour, side):
    return Image.new("RGB", (side, side), colour)


@pytest.mark.parametrize("box", [None, (40, 36, 600, 300)])
def test_a_collage_shrinks_to_what_its_pixels_would(box):
    def frames():
        for x in (-10, 133, 301):
            canvas = Canvas(backdrop("pet/road", 640), box)
            canvas.put(sprite("pet/ball", 150), x, 120)
            yield canvas.image

    painted = (frame.copy() for frame in frames())
    for small, expected in zip(shrunk(frames(), 400), shrunk(painted, 400), strict=True):
        assert small.size == expected.size
        difference = ImageStat.Stat(ImageChops.difference(small, expected))
        assert max(difference.mean) < 4  # Of 255: edges move by less than a pixel.


@pytest.mark.parametrize(("side", "width"), [(37, 400), (53, 400), (64, 399), (70, 600)])
def test_no_gap_opens_between_tiles(side, width):
    canvas = Canvas(plain("red", side * 12))
    for place in range(12 * 12):
        canvas.put(plain("blue", side), place % 12 * side, place // 12 * side, "corner")
    [small] = shrunk([canvas.image], width)
    assert small.getcolors() == [(width * width, (0, 0, 255))]
