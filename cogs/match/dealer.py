"""Takes the luck out of the sharp mode, by settling which animal a card has only when it is first turned."""

from collections import Counter
from collections.abc import Sequence
from random import Random

FIRST_LOAD, RAMP = 6, 2
"""How many lone babies must be remembered before the first twin comes, and how many more for each next."""


def dealt(
    cards: tuple[int, ...], seen: Sequence[int], card: int, first: int | None, salt: int
) -> tuple[int, ...]:
    """`cards`, with the animal that is due swapped onto `card` from another that nobody has seen.

    `first` is the turn's first card, if this is its second. A new card is never that one's twin, unless it is
    the last. The twins come at the same pace in every deal, so each asks as much of a memory.
    """
    shown = Counter(cards[other] for other in seen)
    new = sorted(set(cards) - set(shown))
    waiting = sorted(animal for animal, count in shown.items() if count == 1)
    if first is not None:
        due = new or [animal for animal in waiting if animal != cards[first]] or waiting
    else:
        load = FIRST_LOAD + RAMP * (len(shown) - len(waiting))
        due = new if new and len(waiting) < load else waiting
    animal = Random(salt + len(seen)).choice(due)
    source = next(other for other, held in enumerate(cards) if held == animal and other not in seen)
    swap = {card: animal, source: cards[card]}
    return tuple(swap.get(place, held) for place, held in enumerate(cards))
