"""Who sits in each seat: the player's pet, a rival, or else a stand-in."""

from functools import lru_cache

from PIL import Image

from bot.kit import Figure, sprite
from cogs.cards.state import View

WILD = {"fox": "🦊", "panda": "🐼", "frog": "🐸", "chick": "🐥"}


class _Wild(Figure):
    """One of Find Your Hat's walkers."""

    @property
    def icon(self) -> str:
        return WILD[self.who]

    def draw(self, width: int, mood: str = "happy") -> Image.Image:
        return sprite(f"maze/{self.who}", width)


_STAND_INS = (
    *map(_Wild, WILD),
    *(Figure(species, "child") for species in ("goat", "pig", "horse", "rooster")),
)


def seated(view: View) -> tuple[Figure, ...]:
    return _filled(view.cast or (None,) * len(view.public.counts))


@lru_cache(maxsize=256)
def _filled(cast: tuple[Figure | None, ...]) -> tuple[Figure, ...]:
    taken = {figure.icon for figure in cast if figure}
    spare = (figure for figure in _STAND_INS if figure.icon not in taken)
    return tuple(figure or next(spare) for figure in cast)
