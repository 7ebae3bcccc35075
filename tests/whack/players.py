"""Scripted players with lag, on a simulated clock. They see only the buttons, as people do."""

import heapq
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine import phases
from bot.engine.round import Phase, Player, Press, Round
from cogs.whack.cog import SCENE
from cogs.whack.rules import Options
from cogs.whack.scene import MISS, PIGGY

RULES, PLAYER = SCENE.rules, Player(1, "Ana")
RETAP = 250
"""Milliseconds until an aimer repeats a tap that the app dropped."""


class Aimer(NamedTuple):
    """Has one finger: it looks, takes its time, and presses where the piggy was."""

    reaction: int
    spread: float = 0
    """Of the reaction's logarithm."""
    slips: float = 0
    """The share of presses that land on a random hole."""


class Masher(NamedTuple):
    """Never looks."""

    gap: int
    sweeps: bool = False


CASUAL, KEEN, SHARP = Aimer(1000, 0.3, 0.08), Aimer(750, 0.25, 0.05), Aimer(500, 0.2, 0.03)


class _Sitting:
    """A frame takes half of the lag to arrive, and so does a press.

    As in the apps, a tap is dropped while the last press is unanswered.
    """

    def __init__(self, player, level, lag, seed):
        self.player, self.leg, self.rng = player, lag // 2, Random(seed)
        self.events, self.order, self.now = [], count(), 0
        self.faces, self.aimed_at, self.aiming = [], None, False
        self.answered_at = 0
        places = dict.fromkeys(("id", "guild_id", "channel_id", "message_id", "touched_at", "saved_at"), 0)
        lobby = Round(
            game="whack", options=Options(level), seed=seed, players=(PLAYER,), display="", token="", **places
        )
        self.round = phases.start(RULES, lobby, self.press())
        self.holes = len(RULES.moves(self.round.state, 0))

    def play(self):
        self.show()
        if isinstance(self.player, Masher):
            self.mash(0)
        while self.round.phase is Phase.PLAYING:
            due = phases.due_at(RULES, self.round)
            if self.events and self.events[0][0] < due:
                self.now, _, deed, argument = heapq.heappop(self.events)
                deed(argument)
            else:
                self.now, before = due, self.round
                self.round = phases.pass_time(RULES, before, due - phases.TRANSIT, due)
                if self.round is not before:
                    self.show()
            self.round = replace(self.round, saved_at=self.now)
        return self.round.state

    def after(self, ms, deed, argument):
        heapq.heappush(self.events, (self.now + ms, next(self.order), deed, argument))

    def press(self):
        return Press(0, PLAYER, self.now, 0, 0, 0, "")

    def tap(self, hole):
        """Returns whether the app took it."""
        if self.now < self.answered_at:
            return False
        self.answered_at = self.now + 2 * self.leg
        self.after(self.leg, self.receive, hole)
        return True

    def receive(self, hole):
        before = self.round
        timed = phases.pass_time(RULES, before, self.now, self.now)
        self.round = phases.play(RULES, timed, self.press(), str(hole))
        if self.round is not before:
            self.show()

    def show(self):
        if isinstance(self.player, Aimer):
            rows = SCENE.controls(RULES.visible(self.round.state))
            self.after(self.leg, self.see, [button.emoji for row in rows for button in row])

    def see(self, faces):
        if MISS in faces:
            self.aimed_at = None
        self.faces = faces
        self.aim()

    def aim(self):
        if not self.aiming and PIGGY in self.faces and self.faces.index(PIGGY) != self.aimed_at:
            self.aiming, self.aimed_at = True, self.faces.index(PIGGY)
            reaction = self.player.reaction * self.rng.lognormvariate(0, self.player.spread)
            self.after(round(reaction), self.strike, self.aimed_at)

    def strike(self, hole):
        slipped = self.rng.random() < self.player.slips
        if not self.tap(self.rng.randrange(self.holes) if slipped else hole):
            self.after(RETAP, self.strike, hole)
            return
        self.aiming = False
        self.aim()

    def mash(self, hole):
        if self.tap(hole):
            hole = (hole + 1) % self.holes if self.player.sweeps else self.rng.randrange(self.holes)
        self.after(self.player.gap, self.mash, hole)


def play(player, level, lag, seed):
    """The final state of one solo round."""
    return _Sitting(player, level, lag, seed).play()


def scores(player, level, lag, rounds):
    return [play(player, level, lag, seed).whackers[0].score for seed in range(rounds)]
