"""Who sits in each seat: the player's pet, a rival, or else a stand-in."""

from functools import lru_cache

from bot.kit import Figure
from cogs.cards.state import View

_STAND_INS = (
    *map(Figure, ("fox", "panda", "frog", "chick")),
    *(Figure(species, "child") for species in ("goat", "pig", "horse", "rooster")),
)


def seated(view: View) -> tuple[Figure, ...]:
    return filled(view.cast or (None,) * len(view.public.counts))


@lru_cache(maxsize=256)
def filled(cast: tuple[Figure | None, ...]) -> tuple[Figure, ...]:
    taken = {figure.icon for figure in cast if figure}
    spare = (figure for figure in _STAND_INS if figure.icon not in taken)
    return tuple(figure or next(spare) for figure in cast)
