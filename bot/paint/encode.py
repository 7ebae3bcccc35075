"""Images to the bytes that Discord shows."""

import io
from collections.abc import Sequence

from PIL import Image

Reel = Sequence[tuple[Image.Image, int]]
"""The frames of an animation, each with its length in milliseconds."""
STILL_BYTES = 60_000
_QUALITIES = (84, 74, 60)


def still(image: Image.Image) -> bytes:
    """JPEG is several times cheaper than PNG. Only a crowded frame gives up quality to fit the budget."""
    for quality in _QUALITIES:
        out = io.BytesIO()
        image.save(out, "JPEG", quality=quality)
        if out.tell() <= STILL_BYTES:
            break
    return out.getvalue()


def animation(reel: Reel, *, repeat: bool = False) -> bytes:
    out = io.BytesIO()
    images, lengths = zip(*reel, strict=True)
    images[0].save(
        out,
        "WEBP",
        save_all=True,
        append_images=images[1:],
        duration=list(lengths),
        loop=0 if repeat else 1,
        quality=80,
        method=0,
    )
    return out.getvalue()
