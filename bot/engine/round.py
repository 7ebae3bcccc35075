"""A round's record: who plays what, on whose terms, and how far it has got."""

from collections.abc import Container
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Skill
from bot.engine.delivery import UNSHOWN, Delivery


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDING = "ending"
    """Decided and paid, but its buttons stay for a moment, for fingers that are still pressing."""
    OVER = "over"
    CLOSED = "closed"
    """Ended before it began."""


class Ended(StrEnum):
    """Why the host ended a round, if its game did not."""

    IDLE = "idle"
    TOO_LONG = "too long"
    MODERATOR = "moderator"
    UNANSWERED = "unanswered"
    DECLINED = "declined"


class Player(Struct, frozen=True, array_like=True, omit_defaults=True):
    id: int
    """A Discord user id. For a rival it is minus its skill."""
    name: str
    figure: tuple[str, ...] = ()
    """How they look, in a game that shows figures. No rule sees it."""
    last_seat: int = -1
    """In a rematch's lobby, their seat in the round before."""

    @property
    def is_rival(self) -> bool:
        return self.id < 0

    @property
    def skill(self) -> Skill:
        return Skill(-self.id)

    @property
    def character(self) -> str:
        return ("piggy", "pepita", "tesla")[self.skill - 1]


NOBODY = Player(0, "Somebody")
"""Takes the seat of a player who has erased their data."""


class Plan(Struct, frozen=True, array_like=True):
    """A move that a rival has decided on."""

    move: str
    at: int
    """By the game's own clock."""
    seat: int


class Words(Struct, frozen=True, array_like=True):
    """What a player typed. Only its place in `Round.words` is in the state and the log."""

    seat: int
    text: str


class Press(Struct, frozen=True):
    """A command or a press, as far as a round cares."""

    id: int
    player: Player
    at: int
    """When Discord received it."""
    guild_id: int
    """0 outside a server."""
    channel_id: int
    message_id: int
    """0 for a command."""
    token: str


class Ghost(Struct, frozen=True, array_like=True):
    """All that it takes to replay another run at the same seed."""

    rules_revision: int
    step: int
    log: str


class Pace(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The best run so far at a shared deal. It does not say whose."""

    score: int
    ms: int
    marks: tuple[tuple[int, int], ...] = ()
    """When its score changed, and to what. Empty if the score came only at the end."""
    by_steps: bool = False
    """In a game with no clock, "when" is a step, so that thinking puts nobody behind."""
    ghost: Ghost | None = None
    """Only for a game whose scene shows one."""


class Origin(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The feature that opened a round, such as the daily, and the terms that it sets."""

    kind: str
    """Its key in `Cog.origins`."""
    number: int = 0
    """Which one of that kind, such as a day."""
    seed: int | None = None
    """For a deal that many people share. The result screen then hides its recipe."""
    private: bool = False
    """Nobody else sees it or joins it."""
    one_try: bool = False
    """Exit asks first, and there is no Play again."""
    board: tuple[str, str, int] | None = None
    """The name, span and period of the board where it ranks, instead of on its game's own."""
    ranked: bool = True
    """If False, it ranks on no board, though a win still pays."""
    pays_for_finishing: bool = False
    """Playing it out earns a heart, as winning does."""
    pace: Pace | None = None
    """A run to beat, which plays beside this one."""

    def __post_init__(self) -> None:
        if self.board is not None and [*map(type, self.board)] != [str, str, int]:
            raise TypeError(f'An Origin\'s board is like ("cup", "all", 0), not {self.board!r}')


class Remark(Struct, frozen=True, array_like=True):
    """A line for a result screen. Only its code and value are stored: `Cog.remarks` has the words."""

    code: str
    value: str = ""

    def __post_init__(self) -> None:
        if not (isinstance(self.code, str) and isinstance(self.value, str)):
            raise TypeError(
                f"A Remark's code and value must be text, unlike {self.code!r} and {self.value!r}"
            )


class Award(Struct, frozen=True, omit_defaults=True):
    """What a finished round did for one seat."""

    best: int | None = None
    rank: int | None = None
    new_best: bool = False
    new_record: bool = False
    hearts: int = 0
    capped: bool = False
    remarks: tuple[Remark, ...] = ()
    idle: bool = False
    """The player made no move, so nothing counted."""
    unopposed: bool = False
    """In a game that needs an opponent, no other player made a move, so nothing counted."""
    wins: int = 0
    """The player's wins in this server, if the game ranks by wins."""


class Wins(Struct, frozen=True, array_like=True):
    """A person's line in the tally of a sitting."""

    id: int
    name: str
    wins: int


class Sitting(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a round knows of the shared rounds that led up to it."""

    rounds: int = 0
    tally: tuple[Wins, ...] = ()
    """Everybody who has won one of them, the leader first."""
    first_seat: int | None = None
    """In a game of turns, the seat that should begin this time."""


class ByPost(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The tempo of a round whose turns last days. tempo.py keeps it up."""

    can_post: bool = False
    """Whether the bot can post and edit in the channel by itself. If not, a reminder is a DM."""
    parent_channel_id: int = 0
    """If it is played in a thread."""
    seen: dict[int, int] = {}
    """When each seat last pressed."""
    token: str = ""
    """That of the latest press, on any message. The ping is its follow-up."""
    token_at: int = 0
    to_ping: tuple[int, ...] = ()
    ping_at: int = 0
    reminded: bool = False
    excused: int = 0
    """How long the bot has been down in this turn, as far as is known."""


class Round(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    game: str
    options: Any
    seed: int
    players: tuple[Player, ...]
    """By seat, with the rivals last, the weakest first. In a lobby the first is the opener."""
    opener: int = 0
    """The opener's seat. It is not 0 only once a rematch has begun."""
    invited: tuple[Player, ...] = ()
    """In a lobby, those whose seats are kept. When the last of them joins, the round begins."""
    sitting: Sitting = Sitting()
    by_post: ByPost | None = None
    guild_id: int = 0
    """The server whose boards it ranks on, or 0."""
    delivery: Delivery = UNSHOWN
    opened_at: int = 0
    touched_at: int = 0
    """When the idle timeout was last reset, as by a press."""
    saved_at: int = 0
    origin: Origin | None = None
    revision: int = 0
    """How often it has been saved."""
    rules_revision: int = 1
    """The revision of its game's rules when it began."""
    phase: Phase = Phase.LOBBY
    state: Any = None
    step: int = 0
    log: str = ""
    """The moves; timeline.py has the format."""
    filed: int = 0
    """How many characters at the start of the log are stored apart from the round's row."""
    abridged: bool = False
    """Whether `log` lacks those characters. A press seldom needs old moves, so it does not load them."""
    words: tuple[Words, ...] = ()
    plans: tuple[Plan, ...] = ()
    """One at most for each rival, the soonest first."""
    rival_saw: int = 0
    """The step at which the rivals with no plan chose to wait."""
    zero: int = 0
    """The time of day at which the game's own clock read 0."""
    stopped_at: int = 0
    """When it was paused, or ended, or by post, when it began to wait for a move."""
    left: tuple[int, ...] = ()
    note: str = ""
    """One of `Ended`, or whatever words a cog ended it with."""
    void: bool = False
    """A moderator ended it, so it pays and ranks nobody."""
    quitting: bool = False
    """The player of a one-try round has pressed Exit, and is being asked whether they mean it."""
    awards: tuple[Award, ...] = ()

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user_id), None)

    def without(self, user_ids: Container[int]) -> "Round":
        """The round with no trace of these people: their seats are nobody's, and their words are blank."""
        seats = {seat for seat, player in enumerate(self.players) if player.id in user_ids}
        players = tuple(NOBODY if seat in seats else player for seat, player in enumerate(self.players))
        words = tuple(Words(each.seat, "") if each.seat in seats else each for each in self.words)
        invited = tuple(player for player in self.invited if player.id not in user_ids)
        sitting = replace(self.sitting, tally=tuple(w for w in self.sitting.tally if w.id not in user_ids))
        return replace(self, players=players, words=words, invited=invited, sitting=sitting)

    @property
    def user_ids(self) -> set[int]:
        """Everybody whom the round names."""
        named: tuple[Player | Wins, ...] = (*self.players, *self.invited, *self.sitting.tally)
        return {person.id for person in named if person.id > 0}

    def game_time(self, at: int) -> int:
        """What the game's own clock reads at this time of day."""
        return max(0, (self.stopped_at or at) - self.zero)

    @property
    def is_waiting(self) -> bool:
        """Whether it waits by post for a Join or a move. It then has no timer among the live rounds'."""
        if self.by_post is None:
            return False
        return self.phase is Phase.LOBBY or (self.phase is Phase.PLAYING and self.stopped_at > 0)

    def with_delivery(self, **changes: Any) -> "Round":
        return replace(self, delivery=replace(self.delivery, **changes))

    @property
    def rival(self) -> Player | None:
        """The strongest rival, if any sits."""
        return self.players[-1] if self.players[-1].is_rival else None

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(p for p in self.players if p.id >= 0) if self.players[-1].id < 0 else self.players

    @property
    def rivals(self) -> tuple[Player, ...]:
        return self.players[len(self.people) :]

    @property
    def rival_seats(self) -> range:
        return range(len(self.people), len(self.players))

    @property
    def private(self) -> bool:
        return self.origin is not None and self.origin.private

    @property
    def one_try(self) -> bool:
        return self.origin is not None and self.origin.one_try

    @property
    def decided(self) -> bool:
        return self.phase in (Phase.ENDING, Phase.OVER)
