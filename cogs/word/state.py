"""A round of Pepita's Lost Word. It holds numbers and verdicts, and never any text."""

from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import swapped

WORDS, PREPARED = 7, 5
"""The fewest words in a round, and the prepared clues of each thing."""
POINTS = 10
"""Alone, a word scores this for its last clue and for each one that was not needed."""
SOLO_TARGET, TEAM_TARGET = 150, 70
TESLA, PIGGY = -1, -2
"""The authors of prepared clues. They have no seats."""
NONE = -1
"""A hidden thing, a guess that was not made, or no seat."""


class Stage(IntEnum):
    CLUES = 0
    GUESS = 1
    REVEAL = 2
    OVER = 3


class End(IntEnum):
    OPEN = 0
    RIGHT = 1
    ACCEPTED = 2
    WRONG = 3
    PASSED = 4
    LATE = 5
    LEFT = 6


class Clue(Struct, frozen=True, array_like=True):
    author: int
    number: int
    """Its `Said.number`. That of a prepared clue is its thing times `PREPARED`, plus its place."""
    cancelled: bool = False


class Word(Struct, frozen=True, array_like=True):
    thing: int
    clues: tuple[Clue, ...] = ()
    guesser: int = NONE
    guesses: tuple[int, ...] = ()
    """Each one's `Said.number`. A team has one guess, and a player alone has one for each clue."""
    end: End = End.OPEN

    @property
    def found(self) -> bool:
        return self.end in (End.RIGHT, End.ACCEPTED)

    @property
    def solo_points(self) -> int:
        return POINTS * (PREPARED + 1 - len(self.guesses)) if self.found else 0


class State(Struct, frozen=True):
    words: tuple[Word, ...]
    missed: tuple[int, ...]
    """By seat, how many deadlines in a row it has let pass."""
    kept: tuple[int | None, ...]
    """By seat, the score at which it left."""
    at: int = 0
    stage: Stage = Stage.CLUES
    since: int = 0
    """When the stage began."""
    done: frozenset[int] = frozenset()
    """The seats that have given a clue or passed, or that have pressed Next."""

    @property
    def alone(self) -> bool:
        return len(self.kept) == 1

    @property
    def word(self) -> Word:
        return self.words[self.at]

    @property
    def present(self) -> list[int]:
        return [seat for seat, kept in enumerate(self.kept) if kept is None]

    @property
    def awake(self) -> list[int]:
        return [seat for seat in self.present if not self.missed[seat]]

    @property
    def awaited(self) -> list[int]:
        """The seats that have yet to act in this stage."""
        if self.stage is Stage.GUESS:
            return [self.word.guesser]
        exempt = self.done | {self.word.guesser} if self.stage is Stage.CLUES else self.done
        return [seat for seat in self.present if seat not in exempt]

    @property
    def found(self) -> int:
        return sum(word.found for word in self.words)

    @property
    def score(self) -> int:
        """A team's is a percentage, since a large table has more words and shares a leaderboard."""
        if self.alone:
            return sum(word.solo_points for word in self.words)
        return round(100 * self.found / len(self.words))

    @property
    def target(self) -> int:
        return SOLO_TARGET if self.alone else TEAM_TARGET

    def with_word(self, **changes: object) -> "State":
        return replace(self, words=swapped(self.words, self.at, replace(self.word, **changes)))


class View(State, frozen=True):
    """The state without its secrets."""

    seat: int = NONE
    helped: bool = False
    """Whether this word has prepared clues."""
    cancelled: int = 0
    """How many clues the guesser does not get to see."""
