"""The shop window: the player's own pet, trying the thing out."""

from functools import lru_cache

from bot.kit import Canvas, animals, backdrop, encode, sprite


@lru_cache(maxsize=32)
def draw(species: str, stage: str, hat: str | None, room: str, treat: str | None) -> bytes:
    canvas = Canvas(backdrop(f"rooms/{room}-day", 640))
    canvas.put(animals.close_up(species, stage, "loved" if treat else "happy", 300, hat), 320, 374, "foot")
    if treat:
        canvas.put(sprite(f"pet/{treat}", 130), 500, 368, "foot")
    return encode.still(canvas.image)
