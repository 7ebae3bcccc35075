"""The cards. A card is its index in `DECK`, which is also the order of a hand."""

from typing import NamedTuple

SUITS = ("berry", "star", "clover", "drop")
ANIMALS = ("rat", "ox", "tiger", "rabbit", "dragon", "snake", "horse", "monkey", "rooster", "dog")
SIESTA, TURNABOUT, TESLA, PEPITA = "siesta", "turnabout", "tesla", "pepita"
ANY = "any"
"""Pepita's suit, until her player names one."""


class Card(NamedTuple):
    suit: str
    face: str
    copy: int


DECK = (
    *(
        Card(suit, face, copy)
        for suit in SUITS
        for face in (*ANIMALS, SIESTA, TURNABOUT, TESLA)
        for copy in (1, 2)
    ),
    *(Card(ANY, PEPITA, copy) for copy in (1, 2, 3, 4)),
)
IDS = tuple(f"{suit}-{face}-{copy}" for suit, face, copy in DECK)
"""The move that plays each card."""
BY_ID = {name: card for card, name in enumerate(IDS)}
