"""Removes luck from the sharp mode, by choosing a card's animal only when it is first turned."""

from collections import Counter
from collections.abc import Sequence
from random import Random

FIRST_LOAD, RAMP = 6, 2
"""How many unmatched animals are seen before the first twin appears, and how many more before each next."""


def dealt(
    cards: tuple[int, ...], seen: Sequence[int], card: int, first: int | None, salt: int
) -> tuple[int, ...]:
    """`cards`, with the next animal swapped onto `card` from another card that nobody has seen.

    `first` is the turn's first card, if this is its second. A new card never matches it, unless it is the
    last. Twins appear at the same rate in every deal, so all deals are equally hard.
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
