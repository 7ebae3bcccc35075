"""A round of Last Card, split by who may know what."""

from enum import IntEnum

from msgspec import Struct

from cogs.cards.deck import ANY, DECK, IDS, SUITS

HAND_SIZE = 7
MOST_MISSED = 3
MOST_BUTTONS = 12
"""A larger hand is played from a list."""
DRAW, PASS, LIST = "draw", "pass", "card"


class Step(IntEnum):
    PLAY = 0
    DRAWN = 1
    """It follows every Draw, so that nobody else can tell whether the card could be played."""
    NAMING = 2
    OVER = 3


class Deed(IntEnum):
    PLAYED = 0
    DREW = 1
    MISSED = 2
    OUT = 3
    LEFT = 4


class News(Struct, frozen=True, array_like=True):
    seat: int
    deed: Deed
    face: str = ""
    suit: str = ""
    target: int | None = None
    """The seat that is skipped by a siesta, or draws two for Tesla."""


class Public(Struct, frozen=True):
    """What everybody knows."""

    face: str
    suit: str
    """The top card's, or the one that was named for Pepita."""
    counts: tuple[int, ...]
    missed: tuple[int, ...]
    present: tuple[int, ...]
    deadline: int
    turn: int = 0
    step: Step = Step.PLAY
    direction: int = 1
    news: tuple[News, ...] = ()
    turns: int = 0
    shuffles: int = 0
    ms: int = 0

    def after(self, seat: int) -> int:
        """The next seat in the order of play that is still in the round."""
        seats = len(self.counts)
        return min(self.present, key=lambda other: ((other - seat) * self.direction - 1) % seats)

    def accepts(self, card: int) -> bool:
        return DECK[card].suit in (self.suit, ANY) or DECK[card].face == self.face

    @property
    def winner(self) -> int | None:
        """Whoever is left with the fewest cards, unless there is a tie."""
        fewest = min((self.counts[seat] for seat in self.present), default=0)
        best = [seat for seat in self.present if self.counts[seat] == fewest]
        return best[0] if self.step is Step.OVER and len(best) == 1 else None


class State(Struct, frozen=True):
    public: Public
    hands: tuple[tuple[int, ...], ...]
    """Each in the order that its cards arrived, so a card that was just drawn is last."""
    pile: tuple[int, ...]
    top: int


class View(Struct, frozen=True):
    public: Public
    seat: int | None = None
    hand: tuple[int, ...] = ()
    cast: tuple[object, ...] = ()
    """The scene's figures, by seat."""

    @property
    def step(self) -> Step | None:
        """What this seat has to do, if it is their turn."""
        public = self.public
        return public.step if self.seat == public.turn and public.step is not Step.OVER else None

    @property
    def is_large(self) -> bool:
        return len(self.hand) > MOST_BUTTONS

    def playable(self) -> list[int]:
        offered = self.hand if self.step is Step.PLAY else self.hand[-1:] if self.step is Step.DRAWN else ()
        cards = sorted(filter(self.public.accepts, offered))
        if self.is_large:  # One of each kind, so that they fit a list.
            return list({DECK[card][:2]: card for card in cards}.values())
        return cards

    def move_for(self, card: int) -> str:
        return f"{LIST}:{IDS[card]}" if self.is_large and self.step is Step.PLAY else IDS[card]

    def moves(self) -> list[str]:
        if self.step is None:
            return []
        if self.step is Step.NAMING:
            return list(SUITS)
        return [*map(self.move_for, self.playable()), DRAW if self.step is Step.PLAY else PASS]
