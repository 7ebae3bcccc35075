"""The pet's next hand in rock-paper-scissors, and the habit that gives it away."""

from bot.kit import tr
from cogs.pet.life.care import HANDS
from cogs.pet.life.home import Home
from cogs.pet.life.rules import roll
from cogs.pet.speech import words

BLUFFS = 5
"""One hint in this many is false."""


def next_hand(home: Home) -> int:
    """The index in HANDS of the pet's next hand, which is fixed before the owner chooses."""
    assert home.pet
    return roll(home.pet.seed, "hand", home.hands_played, len(HANDS))


def tell(home: Home) -> str:
    assert home.pet
    luck = roll(home.pet.seed, "bluff", home.hands_played, 2 * BLUFFS)
    shown = (next_hand(home) + {0: 1, 1: 2}.get(luck, 0)) % len(HANDS)
    return tr(words.book()["species"][home.pet.species]["tells"][shown])
