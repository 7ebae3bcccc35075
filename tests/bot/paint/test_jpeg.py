"""A still that reuses tiles of earlier frames is the same file as one that is painted and encoded whole."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from bot.paint import encode
from bot.paint.cache import kept
from bot.paint.canvas import Canvas, Collage


@kept
def noise(mode, width, height):
    return Image.frombytes(mode, (width, height), Random(width).randbytes(width * height * len(mode)))


def both_ways(background, placed):
    canvas, whole = Canvas(background), background.copy()
    for sprite, x, y in placed:
        canvas.put(sprite, x, y, "corner")
        whole.paste(sprite, (x, y), sprite if sprite.mode == "RGBA" else None)
    return canvas.image, whole


# The last has more tiles than there are restart markers, and is too large at the first quality.
@pytest.mark.parametrize("size", [(1, 1), (64, 32), (75, 97), (40, 129), (153, 70), (190, 40), (316, 330)])
def test_frames_with_sprites_that_move_overlap_and_leave_the_picture(size):
    rng, sprites = Random(0), [noise("RGBA", 20, 33), noise("RGB", 32, 32), noise("RGBA", 7, 1)]
    placed = []
    for _ in range(40):
        spot = rng.randint(-40, size[0] + 5), rng.choice([rng.randint(-40, size[1] + 5), 0, 31, 32])
        placed = [*placed[-4:], (rng.choice(sprites), *spot)]
        rng.shuffle(placed)
        collage, whole = both_ways(noise("RGB", *size), placed)
        assert encode.still(collage) == encode.still(whole)
        assert collage.tobytes() == whole.tobytes()


def test_a_move_paints_only_the_tiles_that_it_touches(monkeypatch):
    background, sprite, painted, crop = noise("RGB", 240, 160), noise("RGBA", 10, 10), [], Collage.crop
    encode.still(both_ways(background, [(sprite, 0, 5), (sprite, 90, 70)])[0])
    monkeypatch.setattr(Collage, "crop", lambda self, box: painted.append(box) or crop(self, box))
    encode.still(both_ways(background, [(sprite, 0, 5), (sprite, 90, 90)])[0])
    assert painted == [(80, 64, 160, 128)]


@pytest.mark.parametrize(
    "box", [(3, 4, 40, 30), (-5, -5, 20, 20), (30, 10, 200, 60), (1.4, 2.6, 9.5, 9), None]
)
def test_a_canvas_on_a_part_of_a_background_is_like_one_on_a_cropped_copy(box):
    background, sprite = noise("RGB", 200, 120), noise("RGBA", 20, 33)
    for part in ((10, 20, 170, 70), (10, 21, 170, 71), (10, 20, 170, 71), (10, 20, 165, 70)):
        lazy, whole = Canvas(background, part), Canvas(background.crop(part))
        for canvas in (lazy, whole):
            canvas.put(sprite, 5, 40)
        assert encode.still(lazy.image) == encode.still(whole.image)
        assert lazy.image.crop(box).tobytes() == whole.image.crop(box).tobytes()


def test_what_is_not_cached_may_change_between_puts_and_frames():
    background, own = noise("RGB", 64, 64), noise("RGBA", 10, 10).copy()
    for colour in ("red", "blue"):
        own.paste(colour, (0, 0, 10, 10))
        collage, whole = both_ways(background, [(noise("RGBA", 20, 33), 0, 0), (own, 5, 5)])
        own.paste("green", (0, 0, 10, 10))
        assert encode.still(collage) == encode.still(whole)


def test_a_pen_draws_over_what_was_put_and_never_on_the_background():
    background = noise("RGB", 64, 64)
    before, images = background.tobytes(), both_ways(background, [(noise("RGBA", 20, 33), 0, 0)])
    for image in images:
        ImageDraw.Draw(image).line((0, 0, 64, 64), "red", 5)
    assert encode.still(images[0]) == encode.still(images[1])
    assert background.tobytes() == before
