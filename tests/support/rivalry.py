"""A scripted person against a rival: the host's own phases and `Rivals`, on a simulated clock.

To take part, tests/support/GAME/players.py has `RULES` and `sit(bout, level, rng)`. The level is "casual" or
"expert". `sit` returns a function that is called with each view as it reaches the person's screen, and
that presses with `bout.after` and `bout.tap`. `one_press_at_a_time` makes the usual one.
"""

import heapq
import time
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

from msgspec.structs import replace

from bot.engine import lobbies, phases
from bot.engine.contract import Refused
from bot.engine.rivals import Rivals
from bot.engine.round import Phase, Player, Press, Round
from bot.transport.writer import BRISK_GAP, EDIT_GAP

LAG = 400
PERSON = Player(1, "Ana")


class Bout:
    """Half the lag is a frame's way to the screen, and half is a press's way to Discord.

    As in the apps, a tap is dropped while the last press is unanswered. As from the bot, frames that
    answer no press keep the writer's gap, and the newest wins.
    """

    def __init__(self, rules, options, skill, deal):
        self.rules, self.leg, self.now = rules, LAG // 2, 0
        self.unanswered = set()
        """Holds the person's seat, 0, while their press is on its way."""
        self.thoughts = []
        """The CPU seconds that the rival took over each decision."""
        self._events, self._order, self._rivals = [], count(), Rivals()
        self._next_edit, self._behind, self._screen = 0, False, None
        lobby = Round(id=0, game=rules.key, options=options, seed=deal, players=(PERSON,))
        lobby = lobbies.seat_rivals(rules, lobby, self._press(), [skill])
        self.round = lobbies.start(rules, lobby, self._press())

    @property
    def finishes(self):
        """The person's, and the rival's."""
        return self.rules.outcome(self.round.state).finishes

    def play(self, screen):
        self._screen = screen
        self._send()
        while self.round.phase is Phase.PLAYING:
            due = phases.due_at(self.rules, self.round)
            if self._events and self._events[0][0] < due:
                self.now, _, event = heapq.heappop(self._events)
                event()
            else:
                self.now = max(self.now, due)
                self._run_timer()
        return self

    def after(self, ms, event, *arguments):
        heapq.heappush(self._events, (self.now + ms, next(self._order), partial(event, *arguments)))

    def tap(self, move, seat=0):
        """Returns whether the app took it."""
        if seat in self.unanswered:
            return False
        self.unanswered.add(seat)
        self.after(self.leg, self._receive, move)
        return True

    def _press(self):
        return Press(0, PERSON, self.now, 0, 0, 0, "")

    def _receive(self, move):
        self.after(self.leg, self.unanswered.clear)
        with suppress(Refused):
            timed = phases.pass_time(self.rules, self.round, self.now, self.now)
            played = phases.play(self.rules, timed, self._press(), move)
            self.round = replace(played, touched_at=self.now, saved_at=self.now)
        self._send()

    def _run_timer(self):
        rules, before = self.rules, self.round
        round = phases.tick(rules, before, self.now, 0)
        if phases.rival_must_think(round):
            began = time.process_time()
            round = self._rivals.think(rules, round, self.now)
            self.thoughts.append(time.process_time() - began)
        self.round = replace(round, saved_at=self.now)
        changed = round.step != before.step and rules.visible(round.state) != rules.visible(before.state)
        if changed and not self._behind:
            self._behind = True
            self.after(max(0, self._next_edit - self.now), self._edit)

    def _edit(self):
        if self._behind:
            self._next_edit = self.now + round((BRISK_GAP if self.rules.brisk else EDIT_GAP) * 1000)
            self._send()

    def _send(self):
        self._behind = False
        self.after(self.leg, self._screen, self.rules.visible(self.round.state))


def one_press_at_a_time(bout, decide):
    """A screen for somebody who looks, thinks, presses, and looks again when the press is answered.

    `decide` takes a view and returns a move with the milliseconds that it takes, or None.
    """
    thinking = False

    def press(move):
        nonlocal thinking
        thinking = False
        bout.tap(move)

    def see(view):
        nonlocal thinking
        if not (thinking or bout.unanswered) and (choice := decide(view)):
            thinking = True
            bout.after(choice[1], press, choice[0])

    return see


def bouts(players, options, level, skill, deals):
    """Plays so many deals out. `players` is a game's module of that name."""
    played = []
    for deal in range(deals):
        bout = Bout(players.RULES, options, skill, deal)
        played.append(bout.play(players.sit(bout, level, Random(f"{deal} {level}"))))
    return played


def rivals_share(played):
    """Of the wins. A round that both won, or neither, is half a win each."""
    return sum((1 + bout.finishes[1].won - bout.finishes[0].won) / 2 for bout in played) / len(played)
