"""Deals that a test chooses."""

from msgspec.structs import replace

from cogs.cards.deck import BY_ID, DECK
from cogs.cards.rules import LastCard
from cogs.cards.state import Public, State


def cards(names):
    """Such as "star-dog drop-dog-2". With no number, it is the first copy."""
    return tuple(BY_ID[name if name[-1].isdigit() else f"{name}-1"] for name in names.split())


def table(*hands, top="star-dog-2", pile=None, **public):
    """The pile is by default the second copy of each berry card, from the rat on."""
    held, [card] = tuple(map(cards, hands)), cards(top)
    rest = tuple(range(1, 26, 2)) if pile is None else cards(pile)
    seats = range(len(held))
    known = Public(
        DECK[card].face, DECK[card].suit, tuple(map(len, held)), (0,) * len(held), (*seats,), 30_000
    )
    return State(replace(known, **public), held, rest, card)


def deal(monkeypatch, *hands, **rest):
    """Every round then begins so."""
    monkeypatch.setattr(LastCard, "start", lambda *_: table(*hands, **rest))
