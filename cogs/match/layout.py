"""Where each card lies, for the buttons, the emoji grid and the picture alike."""

from cogs.match.state import LEVELS, View

_SHARP_SIDE = 5


def rows_of(view: View) -> list[list[int | None]]:
    """Sharp's 24 cards lie around a middle that is no card, and is None here."""
    places: list[int | None] = [*range(len(view.faces))]
    if view.sharp:
        places.insert(len(places) // 2, None)
    columns = _SHARP_SIDE if view.sharp else LEVELS[view.level].columns
    return [places[first : first + columns] for first in range(0, len(places), columns)]
