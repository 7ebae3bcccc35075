"""A round's state, and the part of it that a screen may see."""

from collections import Counter
from enum import StrEnum
from typing import Any

from msgspec import Struct


class Stage(StrEnum):
    ALIBIS = "alibis"
    VOTE = "vote"
    GUESS = "guess"
    """The thief is caught, and may still name the thing."""
    ESCAPED = "escaped"
    NAMED = "named"
    CAUGHT = "caught"
    CALLED_OFF = "called-off"


SECRET_STAGES = (Stage.ALIBIS, Stage.VOTE)
"""While these last, the thief and the votes are hidden."""
OPEN_STAGES = (*SECRET_STAGES, Stage.GUESS)


class State(Struct, frozen=True):
    theme: int
    thing: int | None
    thief: int | None
    """Both are None in a view that may not know them."""
    order: tuple[int, ...]
    """The seats, in the order in which they speak."""
    alibis: tuple[int | None, ...]
    """By seat, the number of the typed text."""
    votes: tuple[int | None, ...]
    """By seat, whom it voted for."""
    deadline: int
    stage: Stage = Stage.ALIBIS
    turn: int = 0
    """A place in `order`."""
    voters: tuple[int, ...] = ()
    """Who has voted, in order. Whoever changes a vote is listed again."""
    left: frozenset[int] = frozenset()
    guess: int | None = None
    ms: int = 0

    @property
    def is_over(self) -> bool:
        return self.stage not in OPEN_STAGES

    @property
    def awaited(self) -> int | None:
        """The one seat that the round waits for, if there is one."""
        if self.stage is Stage.ALIBIS:
            return self.order[self.turn]
        return self.thief if self.stage is Stage.GUESS else None

    @property
    def just_changed(self) -> int | None:
        """The latest voter, if they had voted before."""
        return self.voters[-1] if self.voters and self.voters[-1] in self.voters[:-1] else None

    @property
    def tally(self) -> Counter[int]:
        return Counter(vote for vote in self.votes if vote is not None)

    @property
    def accused(self) -> int | None:
        """Whoever has the most votes. A tie accuses nobody."""
        tally = self.tally
        leaders = [seat for seat, votes in tally.items() if votes == max(tally.values())]
        return leaders[0] if len(leaders) == 1 else None


class View(State, frozen=True):
    seat: int | None = None
    """Whose own view it is."""
    cast: tuple[Any, ...] = ()
    """The figures that the players brought, by seat."""
