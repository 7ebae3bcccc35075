"""The market: what pops up on each beat, and what a swing is worth."""

from random import Random
from typing import NamedTuple

from cogs.whack.yard import CATS, PRIZES, Face

SIDE, BEAT, TARGET = 5, 1800, 400
SCRATCH = 10
"""What a swing at Tesla costs."""
COMBO_STEP, TOP_COMBO = 3, 4

_PIGGY, _BOTH, _NEITHER = (Face.PIGGY,), (Face.PIGGY, Face.GOLDEN), ()
_CROWD = (
    *(Face.TESLA, Face.PURSE, Face.CANARY, Face.BLOSSOM, Face.HONEY),
    *(Face.MASKED, Face.CANARY, Face.PURSE, Face.HONEY, Face.MASKED),
)
"""The decoys, in the order in which they come to market."""


class Wave(NamedTuple):
    decoys: int
    offers: tuple[tuple[Face, ...], ...]
    """The prizes of each of its beats, which come in any order."""


# Every deal has these waves. A perfect combo is constant within each, so all deals have the same maximum.
WAVES = (
    Wave(1, (_PIGGY, _PIGGY, _BOTH)),
    Wave(2, (_PIGGY, _BOTH, _BOTH)),
    Wave(3, (_PIGGY, _BOTH, _BOTH)),
    Wave(4, (_PIGGY, _BOTH, _BOTH)),
    Wave(5, (_NEITHER, _BOTH, _BOTH)),
    Wave(6, (_PIGGY, _BOTH, _BOTH)),
    Wave(7, (_NEITHER, _BOTH, _BOTH)),
    Wave(8, (_PIGGY, _BOTH, _BOTH)),
    Wave(9, (_NEITHER, _BOTH, _BOTH)),
    Wave(10, (_BOTH, _BOTH, _BOTH)),
)
BEATS = len(WAVES) * COMBO_STEP


def things(seed: int, beat: int) -> tuple[Face, ...]:
    number, place = divmod(beat, COMBO_STEP)
    decoys, offers = WAVES[number]
    return (*Random(f"{seed} wave {number}").sample(offers, len(offers))[place], *_CROWD[:decoys])


def combo(streak: int) -> int:
    """What the next hit is multiplied by."""
    return min(TOP_COMBO, 1 + streak // COMBO_STEP)


def worth(struck: Face, streak: int) -> int:
    return -SCRATCH if struck in CATS else PRIZES.get(struck, 0) * combo(streak)


def _perfect() -> int:
    offers = (offer for wave in WAVES for offer in wave.offers if offer)
    return sum(max(worth(prize, streak) for prize in offer) for streak, offer in enumerate(offers))


PERFECT = _perfect()
