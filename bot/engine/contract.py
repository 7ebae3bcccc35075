"""What a game's rules promise the host.

Rules are pure: state is an immutable value, and time and chance arrive as arguments. Time is in
milliseconds since the round began, pauses left out. Seats are numbered from 0.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import pairwise
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from bot.engine import dates as dates

Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")
Item = TypeVar("Item")


def swapped(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    """A copy of `items` with the one at index `at` replaced."""
    return (*items[:at], item, *items[at + 1 :])


class Refused(Exception):
    """A request that changes nothing. Its text is shown to the player, privately."""


class Skill(IntEnum):
    """A rival's strength. Against a casual player it should win about 20%, 50% and 80% of rounds."""

    EASY = 1
    FAIR = 2
    FIERCE = 3


class Finish(Struct, frozen=True):
    """How a round ended for one seat."""

    score: int
    won: bool
    reason: str
    ms: int
    heart: bool = False
    """Whether it earns a heart, if the round is ranked."""
    no_heart: str = ""
    """Why not, such as "A heart takes 60 points." It is shown to a winner who earns none."""


class Outcome(Struct, frozen=True):
    headline: str
    finishes: tuple[Finish, ...]
    """One for each seat, in order. In a draw, none has won."""
    team: bool = False
    """Whether the players won or lost as teams. The headline is then shown in place of "Ana wins!"."""
    ranked: bool = True
    """If False, it goes on no leaderboard, though it still pays."""


class Typed(Struct, frozen=True):
    """What a player has just typed into a form."""

    move: str
    text: str
    earlier: Sequence[str]
    """All that was typed before in this round, by `Said.number`. An erased text is empty."""
    language: str
    """The round's language."""


class Said(Struct, frozen=True):
    """A typed move as the state knows it. The host keeps the text, so that it can hide or erase it."""

    move: str
    number: int
    """`Table.said` gives the text for this number."""
    verdict: str
    """What `judge` returned."""


class Rules(ABC, Generic[Options, State, View]):
    key: str
    """Names the game in stored rounds, scores and button ids, so it never changes."""
    format: int = 1
    """The version of the stored options and state. Raise it only with a migration that rewrites them."""
    revision: int = 1
    """Raise it when the same moves would have another effect, and write `start_under`."""
    options_type: type[Options]
    state_type: type[State]
    seats: int
    """The most players in a round."""
    fewest_seats: int = 1
    most_rivals: int = 1
    """Up to 3, if it has a `rival`. With more than 1, a player who starts alone gets that many."""
    typed_moves: Sequence[str] = ()
    """The moves whose button opens `Scene.form`. They go to `judge` and `play_typed`, not to `play`."""
    shared_deals: bool = True
    """Whether many people can be given one deal to play alone, as in a challenge. A duel never can."""
    scored: bool = True
    """If False, no score is shown, and each Finish may give 0."""
    ranks_by: Literal["score", "wins"] = "score"
    """What its leaderboards hold: each player's best score, or their number of wins."""
    by_post: bool = False
    """Whether it can be played by post. Its clock then stands still while a person has a move, and the
    host gives that turn 48 hours. After those, the game's next deadline passes, or with none they leave."""
    team_board: bool = False
    """Whether multiplayer rounds rank on a leaderboard of their own, apart from solo ones."""
    fresh_for: int = 0
    """What `dealt` lists is not dealt again in a server for this many rounds."""
    hides_nothing: bool = False
    """Says that the game has no secrets, and so needs no `redeal`."""
    variants: Mapping[str, Options]
    """The ranked levels or modes by their stored names, the default first. Each has a leaderboard."""
    shared_variants: Sequence[str] = ()
    """The variants for shared deals, ideally those that lag cannot decide. By default, the first three."""
    levels: bool = False
    """Whether each variant leads on to the next."""
    brisk: bool = False
    """Whether its timers may edit the message twice a second, instead of once."""
    hat_chance: float = 0
    """The chance that a win finds a pet's hat. Only cogs/hearts/finds.py reads it."""

    @abstractmethod
    def start(self, options: Options, seats: int, rng: Random) -> State:
        """The deal. Later calls get an `rng` that depends on how many steps came before, so whatever
        must be the same for everyone who plays a seed is drawn from this one."""

    @abstractmethod
    def moves(self, state: State, seat: int) -> Sequence[str]:
        """The moves that this seat can make now: short words with no space or colon.

        A choice from a list is the list's id, a colon and the choice's value, such as "vote:2".
        """

    @abstractmethod
    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        """Makes a move, returns `state` itself to ignore it silently, or raises Refused.

        `now` is when Discord received the press. A press that was slow to reach the bot can be
        earlier than the previous step.
        """

    @abstractmethod
    def leave(self, state: State, seat: int, now: int) -> State:
        """A player quits. It must not refuse, and once every seat has left there must be an outcome."""

    @abstractmethod
    def visible(self, state: State) -> View:
        """All that a scene may see. A timer that leaves it equal costs no edit."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    def visible_to(self, state: State, seat: int) -> View:
        """All that one seat may see, for its own screen, its forms and its rival. Write `redeal_for` too."""
        return self.visible(state)

    @property
    def has_seat_views(self) -> bool:
        return type(self).visible_to is not Rules.visible_to

    @property
    def at_the_table(self) -> bool:
        """Whether its players hold secrets or type words, rather than tap quickly."""
        return self.has_seat_views or bool(self.typed_moves)

    def judge(self, state: State, seat: int, typed: Typed) -> str:
        """Reads a text, and returns a short ASCII code such as "right", or raises Refused.

        The code is logged in place of the text, so it must hold none of it. A replay never judges again.
        """
        return ""

    def play_typed(self, state: State, seat: int, said: Said, now: int, rng: Random) -> State:
        """Like `play`, for a typed move that `moves` offers and `judge` has accepted."""
        raise NotImplementedError(f"{self.key} has typed_moves, and no play_typed")

    def samples(self, state: State, seat: int, move: str) -> Sequence[str]:
        """Texts that the tests' random players type. They add awkward ones of their own."""
        return ("yellow", "yellow bird")

    def dealt(self, state: State) -> Sequence[int]:
        """The numbers of the words, themes or the like in a first state. See `fresh_for`."""
        return ()

    def start_under(self, revision: int, options: Options, seats: int, rng: Random) -> State:
        """The deal of a round that was played under an earlier revision, for its replay.

        A state should say which revision it belongs to, so that the other methods keep to its rules.
        """
        raise NotImplementedError(f"{self.key} is at revision {self.revision}, and has no start_under")

    def wake_at(self, state: State) -> int | None:
        """The next deadline, if the game runs on a clock."""
        return None

    def advance(self, state: State, now: int, rng: Random) -> State:
        """The deadline `now` has passed. The next one must be later."""
        return state

    def variant(self, options: Options) -> str | None:
        """The variant on whose board these options rank, if any."""
        return next((name for name, ranked in self.variants.items() if ranked == options), None)

    def next_level(self, options: Options) -> Options | None:
        """The options of the level that earning a heart unlocks, if there is one."""
        steps = pairwise(self.variants.values()) if self.levels else ()
        return next((higher for lower, higher in steps if lower == options), None)

    def rival(
        self, seen: Sequence[tuple[int, View]], seat: int, skill: Skill, now: int, rng: Random
    ) -> tuple[str, int] | None:
        """Write this, and the start screen offers three rivals. It must take a millisecond or two at most.

        `seen` is every view of its seat so far with its time, the present one last. Returns a move and how
        long it takes to make, or None to wait for another view. The move is made even if the view has changed
        meanwhile, as a person's would be, and then it is asked again. An empty move only waits.
        """
        return None

    def redeal(self, state: State, rng: Random) -> State:
        """`state` with only its secrets changed. The shared tests check that no screen can tell.

        A game must write it, or else set `hides_nothing`.
        """
        return state

    def redeal_for(self, state: State, seat: int, rng: Random) -> State:
        """`state` with all that this seat may not know changed, and all that it may know kept."""
        return self.redeal(state, rng)


AnyRules = Rules[Any, Any, Any]
