"""Keeps each player's private screen of a round current.

They are known in memory only. After a restart, the next press on one brings it back.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cachetools import FIFOCache

from bot.engine.round import Phase, Round
from bot.transport.writer import Writer
from bot.ui.extras import Extras
from bot.ui.rounds import hand
from bot.ui.scene import AnyScene
from bot.ui.screen import Screen

ROUNDS_REMEMBERED = 2000


@dataclass(slots=True)
class Hand:
    message_id: int
    token: str
    token_at: int
    shown: Screen
    has_turn: bool = False


class Hands:
    def __init__(self, writer: Writer, extras: Extras) -> None:
        self._writer, self._extras = writer, extras
        self._open: FIFOCache[int, dict[int, Hand]] = FIFOCache(ROUNDS_REMEMBERED)
        """By round, and then by user."""
        self._pressed: set[int] = set()

    def keep(self, round: Round, user_id: int, newest: Hand) -> None:
        """A player has one hand that is kept current. An earlier one stops showing cards."""
        hands = self._open.setdefault(round.id, {})
        if (old := hands.get(user_id)) and old.message_id != newest.message_id:
            screen = hand.replaced(round, old.shown.language)
            self._writer.edit(old.message_id, screen, old.token, issued={old.token: old.token_at})
        hands[user_id] = newest

    @contextmanager
    def pressed(self, message_id: int) -> Iterator[None]:
        """Skips a hand's edits while a press on it is handled, since the answer redraws it."""
        self._pressed.add(message_id)
        try:
            yield
        finally:
            self._pressed.discard(message_id)

    def show(self, scene: AnyScene, round: Round) -> None:
        """Edits the hands that the round's latest change shows in. The player to move comes first."""
        if not (hands := self._open.get(round.id)):
            return
        seats = {user_id: round.seat_of(user_id) for user_id in hands}
        to_move = {user for user, seat in seats.items() if seat is not None and _has_turn(scene, round, seat)}
        for user_id in sorted(hands, key=lambda user_id: user_id not in to_move):
            own, has_turn = hands[user_id], user_id in to_move
            if own.message_id in self._pressed:
                continue
            screen = hand.screen(scene, round, seats[user_id], own.shown.language, self._extras)
            if screen.parts != own.shown.parts:
                issued, urgent = {own.token: own.token_at}, has_turn and not own.has_turn
                self._writer.edit(own.message_id, screen, own.token, issued=issued, urgent=urgent)
            own.shown, own.has_turn = screen, has_turn
        if round.phase is Phase.OVER:
            del self._open[round.id]


def _has_turn(scene: AnyScene, round: Round, seat: int) -> bool:
    return round.phase is Phase.PLAYING and bool(scene.rules.moves(round.state, seat))
