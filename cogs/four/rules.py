"""The rules. They are pure: state is a value, and time and chance arrive as arguments."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, Skill, swapped
from bot.language import tr, tr_later

COLUMNS, ROWS = 7, 6
TURN_MS = 60_000
MOVES = [str(column + 1) for column in range(COLUMNS)]
WORTH = (1, 4, 16, 4000)
"""To a rival, of a line that has so many fruits of one kind and none of the other."""
WHIMS = {Skill.EASY: 3.4, Skill.FAIR: 1.5, Skill.FIERCE: 0.8}
"""How badly each rival misjudges that."""

Cell = tuple[int, int]
"""A column from the left, and a row from the bottom."""
Ending = Literal["four", "full", "time", "left"]
WORDS: dict[Ending, tuple[str, str, str]] = {  # The headline, then the winner's reason and the loser's.
    "four": (tr_later("Four in a row!"), tr_later("Lined up four."), tr_later("Did not block in time.")),
    "full": (tr_later("It's a draw"), "", tr_later("The board is full.")),
    "time": (tr_later("Out of time"), tr_later("Kept to the clock."), tr_later("Let the turn run out.")),
    "left": (tr_later("Resigned"), tr_later("Stayed to the end."), tr_later("Left the game.")),
}


@cache
def lines_through(column: int, row: int) -> list[list[Cell]]:
    """Every four in a row on the board that this cell is part of."""
    lines = (
        [(column + across * step, row + up * step) for step in range(first, first + 4)]
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
        for first in range(-3, 1)
    )
    return [line for line in lines if all(0 <= x < COLUMNS and 0 <= y < ROWS for x, y in line)]


class State(Struct, frozen=True):
    turn: int
    columns: tuple[tuple[int, ...], ...] = ((),) * COLUMNS
    """In each, the seats whose fruit it holds, from the bottom up."""
    last: Cell | None = None
    changed_at: int = 0
    ending: Ending | None = None
    winner: int | None = None

    def owner(self, column: int, row: int) -> int | None:
        filled = 0 <= column < COLUMNS and 0 <= row < len(self.columns[column])
        return self.columns[column][row] if filled else None

    def four(self) -> set[Cell]:
        """The cells of every line of four that the last fruit has completed."""
        if not self.last:
            return set()
        mover = self.owner(*self.last)
        own = {
            (x, y) for x, seats in enumerate(self.columns) for y, seat in enumerate(seats) if seat == mover
        }
        return {cell for line in lines_through(*self.last) if own.issuperset(line) for cell in line}


class Four(Rules[None, State, State]):
    key = "four"
    options_type, state_type = type(None), State
    variants = {"classic": None}
    fewest_seats = seats = 2
    scored, ranks_by = False, "wins"
    shared_deals = False  # So it is never the daily challenge.
    hides_nothing = by_post = True

    def start(self, options: None, seats: int, rng: Random) -> State:
        return State(turn=rng.randrange(seats))

    def moves(self, state: State, seat: int) -> list[str]:
        if state.ending or seat != state.turn:
            return []
        return [move for move, column in zip(MOVES, state.columns, strict=True) if len(column) < ROWS]

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        if seat != state.turn:
            raise Refused(tr("It isn't your turn yet. Watch for your name over the buttons."))
        if move not in self.moves(state, seat):
            raise Refused(
                tr("Column {column} is full to the brim. It's still your turn, so pick another.", column=move)
            )
        column = MOVES.index(move)
        state = State(
            turn=1 - seat,
            columns=swapped(state.columns, column, (*state.columns[column], seat)),
            last=(column, len(state.columns[column])),
            changed_at=max(now, state.changed_at),  # A slow press can be older than the move before it.
        )
        if state.four():
            return replace(state, ending="four", winner=seat)
        return state if self.moves(state, state.turn) else replace(state, ending="full")

    def leave(self, state: State, seat: int, now: int) -> State:
        return state if state.ending else replace(state, ending="left", winner=1 - seat, changed_at=now)

    def wake_at(self, state: State) -> int:
        return state.changed_at + TURN_MS

    def advance(self, state: State, now: int, rng: Random) -> State:
        return replace(state, ending="time", winner=1 - state.turn, changed_at=now)

    def visible(self, state: State) -> State:
        return state

    def outcome(self, state: State) -> Outcome | None:
        if not state.ending:
            return None
        headline, winners_reason, losers_reason = map(str, WORDS[state.ending])  # `str` translates.
        win = Finish(0, won=True, reason=winners_reason, ms=state.changed_at, heart=True)
        other = Finish(0, won=False, reason=losers_reason, ms=state.changed_at)
        return Outcome(headline, tuple(win if seat == state.winner else other for seat in range(self.seats)))

    def rival(
        self, seen: Sequence[tuple[int, State]], seat: int, skill: Skill, now: int, rng: Random
    ) -> tuple[str, int] | None:
        """Builds its own lines, spoils the other's, and minds what it opens up above."""
        _, view = seen[-1]

        def worth(column: int, row: int, to: int) -> int:
            lines = ([view.owner(*cell) for cell in line] for line in lines_through(column, row))
            return sum(WORTH[owners.count(to)] for owners in lines if 1 - to not in owners)

        def appeal(move: str) -> float:
            column = MOVES.index(move)
            row = len(view.columns[column])
            gain = 2 * worth(column, row, seat) + worth(column, row, 1 - seat)
            gift = worth(column, row + 1, 1 - seat) >= WORTH[-1] > gain
            return gain / (100 if gift else 1) * rng.lognormvariate(0, WHIMS[skill])

        moves = self.moves(view, seat)
        return (max(moves, key=appeal), rng.randint(1200, 2800)) if moves else None
