"""Scripted players at one round, each with a lag of their own, on a simulated clock."""

import heapq
from itertools import count
from random import Random

from msgspec.structs import replace

from bot.engine import lobbies, phases
from bot.engine.round import Phase, Player, Press, Round
from tests.support.whack.players import RULES, Seat


class _Seat(Seat):
    """A frame takes half of the lag to arrive, and so does a press.

    As in the apps, a tap is dropped while the last press is unanswered.
    """

    def __init__(self, sitting, number, player, lag, rng):
        super().__init__(player, rng, sitting, self._send)
        self.person, self.leg, self.answered_at = Player(number + 1, "Ana"), lag // 2, 0

    def _send(self, move):
        if self.clock.now < self.answered_at:
            return False
        self.answered_at = self.clock.now + 2 * self.leg
        self.clock.after(self.leg, self.clock.receive, self.person, move)
        return True


class _Sitting:
    def __init__(self, options, players, deal, luck):
        self.events, self.order, self.now = [], count(), 0
        self.seats = [
            _Seat(self, number, player, lag, Random(f"{luck} {number}"))
            for number, (player, lag) in enumerate(players)
        ]
        people = tuple(seat.person for seat in self.seats)
        lobby = Round(id=0, game="whack", options=options, seed=deal, players=people)
        self.round = lobbies.start(RULES, lobby, Press(0, people[0], 0, 0, 0, 0, ""))

    def play(self):
        self.show(self.round)
        while self.round.phase is Phase.PLAYING:
            due = phases.due_at(RULES, self.round)
            if self.events and self.events[0][0] < due:
                self.now, _, deed, arguments = heapq.heappop(self.events)
                deed(*arguments)
            else:
                self.now = due
                self.show(phases.pass_time(RULES, self.round, due - phases.TRANSIT, due))
        return self.round.state

    def after(self, ms, deed, *arguments):
        heapq.heappush(self.events, (self.now + ms, next(self.order), deed, arguments))

    def receive(self, person, move):
        timed = phases.pass_time(RULES, self.round, self.now, self.now)
        played = phases.play(RULES, timed, Press(0, person, self.now, 0, 0, 0, ""), move)
        if played is not self.round:
            self.show(played)

    def show(self, round):
        self.round, view = replace(round, saved_at=self.now), RULES.visible(round.state)
        for seat in self.seats:
            self.after(seat.leg, seat.see, view)


def play(options, *players, deal, luck=None):
    """The final state. Each player comes with their lag, and `luck` seeds their choices."""
    return _Sitting(options, players, deal, deal if luck is None else luck).play()


def finishes(options, *players, deal, luck=None):
    return RULES.outcome(play(options, *players, deal=deal, luck=luck)).finishes


def scores(options, player, lag, rounds, luck=""):
    """Alone, on deals 0, 1, 2 and so on."""
    return [
        finishes(options, (player, lag), deal=deal, luck=f"{luck}{deal}")[0].score for deal in range(rounds)
    ]


def views(options, *players, deal):
    """All that the first player is sent, with 400 ms of lag."""
    sitting = _Sitting(options, [(player, 400) for player in players], deal, deal)
    last = sitting.play().visible()
    return [*sitting.seats[0].views, last]
