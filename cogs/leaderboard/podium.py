"""The pets of the top three. Names stay in the text."""

from collections.abc import Sequence
from functools import partial

from bot.kit import Canvas, Host, Picture, Standing, animals, backdrop, encode, kept, sprite, tr, tr_later

_STEPS = ((320, 254), (132, 284), (508, 300))
_PLACES = (tr_later("first, {who}"), tr_later("second, {who}"), tr_later("third, {who}"))
PET, EGG = 216, 140

Look = tuple[str, str, str | None, str] | None
"""Species, stage, hat and form. Somebody with no pet gets an egg."""


async def picture(host: Host, leaders: Sequence[Standing]) -> Picture:
    pets = [await host.companion(leader.user_id) for leader in leaders[: len(_STEPS)]]
    looks = tuple(pet and (pet.species, pet.stage, pet.hat, pet.form) for pet in pets)
    told = "; ".join(
        str(place).format(
            who=tr("a little {animal}", animal=animals.NAMES[look[0]]) if look else tr("an egg")
        )
        for place, look in zip(_PLACES, looks, strict=False)
    )
    alt = tr("A podium: {places}.", places=told) if told else tr("A podium: still empty.")
    return Picture(alt, partial(draw, looks))


@kept
def draw(looks: tuple[Look, ...]) -> bytes:
    canvas = Canvas(backdrop("arcade/podium", 640))
    for (x, y), look in reversed(list(zip(_STEPS, looks, strict=False))):  # The winner in front.
        figure = (
            animals.close_up(look[0], look[1], "happy", PET, *look[2:]) if look else sprite("pet/egg", EGG)
        )
        canvas.put(figure, x, y + figure.height * 0.05, "foot")
    if not looks:
        canvas.put(sprite("arcade/crown", 110), *_STEPS[0], "foot")
    return encode.still(canvas.image)
