"""What sets the species apart: a nature, a favourite place and game, and an order of tricks."""

from typing import NamedTuple

from bot.language import tr_later_as


class Temperament(NamedTuple):
    name: str
    place: str
    """The key of its favourite outing."""
    game: str
    """The key of the game that it most likes to watch."""
    tricks: tuple[str, ...]
    """In the order in which it learns them."""


def _one(name: str, place: str, game: str, tricks: str) -> Temperament:
    return Temperament(name, place, game, tuple(tricks.split()))


_ALL = {
    "rat": _one(tr_later_as("nature", "crafty"), "market", "maze", "juggle bow spin balance sing magic"),
    "ox": _one(tr_later_as("nature", "patient"), "park", "match", "bow balance sing spin juggle magic"),
    "tiger": _one(tr_later_as("nature", "bold"), "mountain", "whack", "spin balance bow juggle magic sing"),
    "rabbit": _one(tr_later_as("nature", "shy"), "moon", "marujito", "bow magic spin balance juggle sing"),
    "dragon": _one(tr_later_as("nature", "grand"), "moon", "maze", "magic spin sing juggle balance bow"),
    "snake": _one(tr_later_as("nature", "wise"), "seaside", "match", "spin sing balance bow magic juggle"),
    "horse": _one(tr_later_as("nature", "restless"), "seaside", "maze", "spin bow balance sing magic juggle"),
    "goat": _one(tr_later_as("nature", "dreamy"), "mountain", "match", "balance sing bow magic spin juggle"),
    "monkey": _one(tr_later_as("nature", "cheeky"), "fair", "whack", "juggle spin magic balance sing bow"),
    "rooster": _one(tr_later_as("nature", "proud"), "fair", "marujito", "sing bow spin magic juggle balance"),
    "dog": _one(tr_later_as("nature", "loyal"), "park", "whack", "bow spin balance sing juggle magic"),
    "pig": _one(tr_later_as("nature", "jolly"), "market", "marujito", "sing bow juggle spin magic balance"),
}


def of(species: str) -> Temperament:
    return _ALL[species]
