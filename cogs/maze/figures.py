"""Who walks for each seat: the figure that its player brought, or else the seat's own animal."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.kit import Figure, sprite, tr, tr_later
from cogs.maze.walkers import Fate


class Animal(NamedTuple):
    art: str
    icon: str
    name: str


ANIMALS = (
    Animal("chick", "🐥", tr_later("The chick")),
    Animal("frog", "🐸", tr_later("The frog")),
    Animal("fox", "🦊", tr_later("The fox")),
    Animal("panda", "🐼", tr_later("The panda")),
)
Cast = Sequence[Figure | None]
_POSES = {Fate.WALKING: "", Fate.WON: "-won", Fate.FELL: "-fell", Fate.STRAYED: "-wet"}
_SUNK = {Fate.FELL: ("maze/hole", "maze/dizzy"), Fate.STRAYED: ("maze/ripples", "maze/splash")}
"""What is drawn behind a figure, and in front of it."""


def told_apart(cast: Cast) -> tuple[Figure | None, ...]:
    """Of two that look alike, the later seat takes its own animal, or if that is taken, a spare one."""
    icons = [figure and figure.icon for figure in cast]
    kept = [figure if icons.index(icons[seat]) == seat else None for seat, figure in enumerate(cast)]
    taken = {(figure or ANIMALS[seat]).icon for seat, figure in enumerate(kept)}
    spare = (Figure(animal.art) for animal in ANIMALS if animal.icon not in taken)
    return tuple(
        figure or (next(spare) if ANIMALS[seat].icon in icons else None) for seat, figure in enumerate(kept)
    )


def seated(cast: Cast) -> list[Figure]:
    return [figure or Figure(ANIMALS[seat].art) for seat, figure in enumerate(told_apart(cast))]


def _walker(cast: Cast, seat: int) -> Figure | Animal:
    if not (cast and (figure := cast[seat])):
        return ANIMALS[seat]
    return next((animal for animal in ANIMALS if animal.art == figure.who), figure)


def icon(cast: Cast, seat: int) -> str:
    return _walker(cast, seat).icon


def name(cast: Cast, seat: int) -> str:
    figure = _walker(cast, seat)
    return str(figure.name) if isinstance(figure, Animal) else tr("The figure {icon}", icon=figure.icon)


def draw(cast: Cast, seat: int, fate: Fate, width: int) -> Image.Image:
    if isinstance(figure := _walker(cast, seat), Animal):
        return sprite(f"maze/{figure.art}{_POSES[fate]}", width)
    if fate is Fate.WALKING:
        return figure.draw(width)
    if fate is Fate.WON:
        image = sprite("maze/glow", width).copy()
        image.alpha_composite(figure._replace(hat="top-hat").draw(width, "sparkling"))
        if not figure.stage:  # A rival is drawn bare-headed.
            image.alpha_composite(sprite("maze/hat", width // 2), (width * 3 // 8, 0))
        return image
    behind, in_front = _SUNK[fate]
    image = sprite(behind, width).copy()
    top_half = figure._replace(hat="").draw(width * 4 // 5, "sorry").crop((0, 0, width, width * 3 // 5))
    image.alpha_composite(top_half, (width // 10, width // 5))
    image.alpha_composite(sprite(in_front, width))
    return image
