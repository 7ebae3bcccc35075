"""A round as a value: who plays what, where, and how far it has got."""

from enum import StrEnum
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from bot.engine.clock import MINUTE
from bot.engine.contract import AnyRules, Skill
from bot.language import ENGLISH

TOKEN_LIFE = 14 * MINUTE
"""Discord allows 15."""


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


class Player(Struct, frozen=True, array_like=True, omit_defaults=True):
    id: int
    """A rival's is its skill, below zero."""
    name: str
    figure: tuple[str, ...] = ()
    """How they look, in a game that shows figures. No rule sees it."""

    @property
    def is_rival(self) -> bool:
        return self.id < 0

    @property
    def skill(self) -> Skill:
        return Skill(-self.id)

    @property
    def character(self) -> str:
        """Which rival this is."""
        return ("piggy", "pepita", "tesla")[self.skill - 1]


NOBODY = Player(0, "Somebody")
"""Takes the seat of a player who has erased their data."""


class Plan(Struct, frozen=True, array_like=True):
    """A move that a rival has decided on."""

    move: str
    at: int
    """By the game's own clock."""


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
    """Who asked for a round, if not a player who simply wants one, and on what terms."""

    kind: str
    """Its key in `Cog.origins`."""
    number: int = 0
    """Which one of that kind, such as a day."""
    seed: int | None = None
    """For a deal that many people share. The result screen then keeps its recipe to itself."""
    private: bool = False
    """Nobody else sees it or joins it."""
    one_try: bool = False
    """Exit asks first, and there is no Play again."""
    board: tuple[str, str, int] | None = None
    """The name, span and period of the board where it ranks, instead of on its game's own."""
    ranked: bool = True
    """Without, it ranks on no board, though a win still pays."""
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
    hat: str = ""
    streak: int = 0
    """With `hat`, only as 0.1.0 stored them: see older_rounds.py."""
    remarks: tuple[Remark, ...] = ()
    idle: bool = False
    """The player made no move, so nothing counted."""
    unopposed: bool = False
    """In a game that needs an opponent, no other player made a move, so nothing counted."""
    wins: int = 0
    """In this server, on a board that ranks by wins."""


class Round(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    game: str
    options: Any
    seed: int
    players: tuple[Player, ...]
    """By seat. The first is the host, and a rival is last."""
    display: str
    language: str = ENGLISH
    """Of its message."""
    guild_id: int
    channel_id: int
    message_id: int
    token: str
    """The newest interaction token that can edit the message."""
    token_at: int = 0
    spare: tuple[str, int] = ("", 0)
    """The token before, and its time. If the bot died before it answered, the newest is no use."""
    opened_at: int = 0
    touched_at: int
    saved_at: int
    daily: int = 0
    """Only as 0.1.0 stored it: see older_rounds.py."""
    origin: Origin | None = None
    revision: int = 0
    """How often it has been saved."""
    rules_revision: int = 1
    """That of its game's rules when it began."""
    presses: tuple[int, ...] = ()
    """The latest interaction ids, so that a repeated one changes nothing."""
    phase: Phase = Phase.LOBBY
    state: Any = None
    step: int = 0
    log: str = ""
    """The moves; timeline.py has the format."""
    filed: int = 0
    """How many characters at the start of the log are stored apart from the round's row."""
    abridged: bool = False
    """`log` lacks those. A round is read so for a press, which seldom needs its old moves."""
    plan: Plan | None = None
    rival_saw: int = 0
    """The step at which the rival last chose to wait."""
    zero: int = 0
    """The time of day at which the game's own clock read 0."""
    stopped_at: int = 0
    """When it was paused, or ended."""
    left: tuple[int, ...] = ()
    note: str = ""
    """One of `Ended`, or whatever words a cog ended it with."""
    void: bool = False
    """A moderator ended it, so it pays and ranks nobody."""
    quitting: bool = False
    """The player of a one-try round has pressed Exit, and is being asked whether they mean it."""
    left_behind: int = 0
    """The message that it has moved away from."""
    follows: int = 0
    """The shared round of which it is the rematch."""
    levelled_up: bool = False
    """Whether Next level opened that rematch."""
    awards: tuple[Award, ...] = ()
    successor: int = 0
    """The round that took over its message."""

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user_id), None)

    def live_tokens(self) -> list[str]:
        """As of the last commit, the newest first. Discord counts the use of a dead one against the bot."""
        both = (self.token, self.token_at), self.spare
        return [token for token, at in both if token and self.saved_at - at < TOKEN_LIFE]

    @property
    def rival(self) -> Player | None:
        return self.players[-1] if self.players[-1].is_rival else None

    @property
    def people(self) -> tuple[Player, ...]:
        return self.players[:-1] if self.rival else self.players

    @property
    def private(self) -> bool:
        return self.origin is not None and self.origin.private

    @property
    def one_try(self) -> bool:
        return self.origin is not None and self.origin.one_try

    @property
    def decided(self) -> bool:
        return self.phase in (Phase.ENDING, Phase.OVER)


def encode(round: Round) -> str:
    return msgspec.json.encode(round).decode()


def decode(rules: AnyRules, body: str) -> Round:
    round = _decoder(rules).decode(body)
    return Round(**msgspec.structs.asdict(round))


@cache
def _decoder(rules: AnyRules) -> msgspec.json.Decoder[Any]:
    """Decodes by the game's own types: plain JSON would turn its tuples into lists."""
    fields: list[Any] = [("options", rules.options_type), ("state", rules.state_type | None, None)]
    return msgspec.json.Decoder(msgspec.defstruct("Typed", fields, bases=(Round,), kw_only=True))


class _Spoken(Struct):
    language: str = ENGLISH


def language_of(body: str) -> str:
    """Of a stored round that its game may be unable to read."""
    try:
        return msgspec.json.decode(body, type=_Spoken).language
    except msgspec.DecodeError:
        return ENGLISH
