"""Who stands for each seat: its player's pet, or else an animal that nobody else has."""

from collections.abc import Sequence

from bot.kit import Figure, animals
from cogs.cake.state import View

_STAND_INS = ("rabbit", "tiger", "dog", "dragon", "monkey", "rooster", "goat", "rat", "horse", "ox")


def figures(view: View) -> list[Figure]:
    return filled(view.cast or (None,) * len(view.order))


def filled(brought: Sequence[Figure | None]) -> list[Figure]:
    pets = {figure.who for figure in brought if figure}
    usual = {_STAND_INS[seat] for seat, figure in enumerate(brought) if not figure}
    spare = (species for species in animals.SPECIES if species not in pets | usual)
    return [
        figure or Figure(next(spare) if species in pets else species, "child")
        for figure, species in zip(brought, _STAND_INS, strict=False)
    ]
