"""The shop window: the player's own pet, trying the thing out."""

from bot.kit import Canvas, animals, backdrop, encode, kept, sprite


@kept
def draw(species: str, stage: str, form: str, hat: str | None, room: str, treat: str | None) -> bytes:
    canvas = Canvas(backdrop(f"rooms/{room}-day", 640))
    pet = animals.close_up(species, stage, "loved" if treat else "happy", 300, hat, form)
    canvas.put(pet, 320, 374, "foot")
    if treat:
        canvas.put(sprite(f"pet/{treat}", 130), 500, 368, "foot")
    return encode.still(canvas.image)
