"""The podium. Pets stand on it, the winner's in the trophy, and names stay in the text."""

from functools import partial
from typing import NamedTuple

from PIL import Image

from bot.kit import (
    HOUR,
    Canvas,
    Host,
    Picture,
    animals,
    backdrop,
    encode,
    kept,
    lettering,
    lines,
    short,
    sprite,
    thumbnails,
    tr,
    tr_n,
)
from cogs.night import store, table, words
from cogs.night.night import BETWEEN_TROPHIES, Night
from cogs.night.store import Play

_STEPS = ((320, 296), (130, 310), (510, 320))
_STAND_INS = ("maze/chick-won", "maze/fox-won", "maze/frog-won")
"""For people with no pet."""
PET, WINNER, STAND_IN, TROPHY, SHARED_TROPHY = 190, 176, 150, 250, 84
RIM, DEPTH, HEADROOM = 154, 24, 4
"""The winner stands this deep behind the rim of the cup, or deeper if there is no room for their hat."""


class Figure(NamedTuple):
    place: int
    pet: tuple[str, str, str | None, str] | None
    """Species, stage, hat and form."""


async def parts(host: Host, play: Play) -> list[str | Picture]:
    """For a night that somebody has won."""
    top = [person for person in play.standings[: len(_STEPS)] if person.points]
    pets = [await host.companion(person.user_id) for person in top]
    figures = tuple(
        Figure(person.place, pet and (pet.species, pet.stage, pet.hat, pet.form))
        for person, pet in zip(top, pets, strict=True)
    )
    winners = table.winners(play.standings)
    heading = (
        tr("{name} wins!", name=short(winners[0].name))
        if len(winners) == 1
        else tr_n("{n} winner!", "{n} winners!", len(winners))
    )
    turnout = tr_n("Game night · {n} player", "Game night · {n} players", len(play.standings))
    return [
        lines(f"### 🏆 {heading}", f"-# {turnout}"),
        Picture(
            tr("A podium under fireworks. The winner's figure sits in a golden trophy."),
            partial(draw, figures),
        ),
        lines(*map(words.row, top), await _prize(host, play.night, winners)),
    ]


async def _prize(host: Host, night: Night, winners: list[table.Standing]) -> str:
    """Empty for somebody who moved up after the night, when its winner was removed or erased."""
    unpaid = [each.user_id for each in winners if not await store.has_trophy(host.db, each.user_id, night.id)]
    if not unpaid:
        return "-# " + tr("The trophy stays in `/profile`.")
    if await store.trophies(host.db, unpaid[0], after=night.closes_at - BETWEEN_TROPHIES):
        return "-# " + tr("Nobody gets a second trophy within {hours} hours.", hours=BETWEEN_TROPHIES // HOUR)
    return ""


@kept
def draw(figures: tuple[Figure, ...]) -> bytes:
    canvas = Canvas(backdrop("night/podium", 640))
    for step, (figure, (x, y)) in enumerate(zip(figures, _STEPS, strict=False)):
        image = _image(figure, step)
        if step == 0:
            showing = min(image.height - DEPTH, RIM - HEADROOM)
            canvas.put(image.crop((0, 0, image.width, showing)), x, RIM, "foot")
            canvas.put(sprite("night/trophy", TROPHY), x, y + 4, "foot")
        else:
            canvas.put(image, x, y + image.height * 0.05, "foot")
        if step and figure.place == 1:
            canvas.put(sprite("night/trophy", SHARED_TROPHY), x + 58, y + 3, "foot")
        canvas.put(lettering(str(figure.place), 54 - 8 * step), x, (y + 12 + 372) / 2)
    return encode.still(canvas.image)


def _image(figure: Figure, step: int) -> Image.Image:
    if figure.pet is None:
        return sprite(_STAND_INS[step], STAND_IN)
    species, stage, hat, form = figure.pet
    return animals.close_up(species, stage, "happy", PET if step else WINNER, hat, form)


@kept
def thumbnail() -> bytes:
    canvas = Canvas(backdrop("night/sky", thumbnails.SIDE))
    canvas.put(sprite("night/trophy", 150), thumbnails.SIDE / 2, thumbnails.SIDE - 14, "foot")
    return encode.still(canvas.image)
