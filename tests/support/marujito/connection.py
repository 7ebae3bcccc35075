"""A round over a slow connection: the host's own phases, on a simulated clock."""

import heapq
import itertools
from contextlib import suppress
from functools import cache, partial

from msgspec.structs import replace

from bot.engine import lobbies, phases
from bot.engine.contract import Refused
from bot.engine.round import Phase, Player, Press, Round
from bot.transport.writer import EDIT_GAP
from cogs.marujito.rules import Marujito
from cogs.marujito.state import Options

RULES = Marujito()
GATEWAY = 60
"""From Discord to the bot."""
_WHERE = {"guild_id": 1, "channel_id": 1, "message_id": 1, "token": ""}
_press = partial(Press, id=1, **_WHERE)


@cache  # Many players get the same deal, and a feast's takes a while.
def _started(options, seed, seats):
    players = tuple(Player(seat, "") for seat in range(seats))
    lobby = Round(id=1, game=RULES.key, options=options, seed=seed, players=players, guild_id=1)
    return lobbies.start(RULES, lobby, _press(player=players[0], at=0))


class Connection:
    """Half the lag is a frame's way to the screen, and half is a press's way to Discord.

    As in the apps, a tap is dropped while that player's last press is unanswered.
    `lag` is everybody's, or a tuple with each seat's.
    """

    def __init__(self, pace, seed, lag, seats=1, mode="classic"):
        self.legs = [each // 2 for each in (lag if isinstance(lag, tuple) else [lag] * seats)]
        self.now, self.edited_at = 0, -10_000
        self.events, self.order, self.edits = [], itertools.count(), []
        self.unanswered = set()
        self.round = _started(Options(pace, mode), seed, seats)

    def play(self, *screens):
        """Runs the round to its end, calling each seat's screen with each view as it gets there."""
        self.screens = screens
        self._send()
        while self.round.phase is Phase.PLAYING:
            due = phases.due_at(RULES, self.round)
            if self.events and self.events[0][0] <= due:
                self.now, _, event = heapq.heappop(self.events)
                event()
            else:
                self.now = max(self.now, due)
                self._run_timer()
        return self.round.state

    def after(self, ms, event):
        heapq.heappush(self.events, (self.now + ms, next(self.order), event))

    def tap(self, move, seat=0):
        """Returns whether the app took it."""
        if seat in self.unanswered:
            return False
        self.unanswered.add(seat)
        press = _press(player=self.round.players[seat], at=self.now + self.legs[seat])
        self.after(self.legs[seat] + GATEWAY, partial(self._receive, press, move))
        return True

    def _receive(self, press, move):
        self.after(self.legs[press.player.id], partial(self.unanswered.remove, press.player.id))
        with suppress(Refused):
            round = phases.play(RULES, phases.pass_time(RULES, self.round, press.at, self.now), press, move)
            self.round = replace(round, touched_at=self.now, saved_at=self.now)
            self._send()

    def _run_timer(self):
        before = RULES.visible(self.round.state)
        self.round = phases.pass_time(RULES, self.round, self.now - phases.TRANSIT, self.now)
        self.round = replace(self.round, saved_at=self.now)
        if RULES.visible(self.round.state) != before:
            self.edited_at = max(self.now, self.edited_at + round(EDIT_GAP * 1000))
            self.edits.append(self.edited_at)
            self.after(self.edited_at - self.now, self._send)

    def _send(self):
        view = RULES.visible(self.round.state)
        for leg, screen in zip(self.legs, self.screens, strict=False):
            self.after(leg, partial(screen, view))
