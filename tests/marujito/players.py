"""Scripted players on a slow connection: the host's own phases, on a simulated clock."""

import heapq
import itertools
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from msgspec.structs import replace

from bot.engine import phases
from bot.engine.contract import Refused
from bot.engine.round import Phase, Player, Press, Round
from bot.transport.writer import EDIT_GAP
from cogs.marujito.rules import Marujito, Options
from cogs.marujito.sky import LANES, Kind

RULES = Marujito()
GATEWAY = 60
"""From Discord to the bot."""
WORTH = {Kind.AIR: 0, Kind.SEED: 1, Kind.DONUT: -1, Kind.CAT: -100}


class Connection:
    """Half the lag is a frame's way to the screen, and half is a press's way to Discord.

    As in the apps, a tap is dropped while that player's last press is unanswered.
    """

    def __init__(self, pace, seed, lag, seats=1):
        self.leg, self.now, self.edited_at = lag // 2, 0, -10_000
        self.events, self.order, self.edits = [], itertools.count(), []
        self.unanswered = set()
        where = {"guild_id": 1, "channel_id": 1, "message_id": 1, "token": ""}
        self._press = partial(Press, id=1, **where)
        players = tuple(Player(seat, "") for seat in range(seats))
        what = {"game": RULES.key, "options": Options(pace), "seed": seed, "display": ""}
        lobby = Round(id=1, players=players, touched_at=0, saved_at=0, **what, **where)
        self.round = phases.start(RULES, lobby, self._press(player=players[0], at=0))

    def play(self, on_frame):
        """Runs the round to its end, calling back with each view as it reaches the screen."""
        self.on_frame = on_frame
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
        press = self._press(player=self.round.players[seat], at=self.now + self.leg)
        self.after(self.leg + GATEWAY, partial(self._receive, press, move))
        return True

    def _receive(self, press, move):
        self.after(self.leg, partial(self.unanswered.remove, press.player.id))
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
        self.after(self.leg, partial(self.on_frame, RULES.visible(self.round.state)))


def best_lane(view, lane, reach, depth):
    """Where to stand for the next row, judging only by what is on the screen."""
    worth = {((t.height - 1) // (2 if t.fast else 1), t.lane): WORTH[t.kind] for t in view.things}

    def near(lane):
        return sorted(
            range(max(0, lane - reach), min(LANES, lane + reach + 1)), key=lambda to: abs(to - lane)
        )

    @cache
    def value(falls, lane):
        later = max(value(falls + 1, to) for to in near(lane)) if falls + 1 < depth else 0
        return worth.get((falls, lane), 0) + 0.9 * later

    return max(near(lane), key=partial(value, 0))


def steps(lane, to):
    """The fewest presses from one lane to another."""
    way = "left" if to < lane else "right"
    leaps, step = divmod(abs(to - lane), 2)
    return [f"leap-{way}"] * leaps + [way] * step


@dataclass(frozen=True)
class Skill:
    thinks: tuple[int, int]
    """The least and most milliseconds from seeing a row land to the first press."""
    tap: int
    """Milliseconds between taps. One that the app drops is made again."""
    reach: int
    """The most lanes that it tries to cross between two live falls."""
    depth: int
    """How many rows it looks ahead."""
    lapses: float
    """The share of rows for which it looks away, or presses without looking."""


CASUAL = Skill(thinks=(600, 1400), tap=350, reach=2, depth=2, lapses=0.1)
EXPERT = Skill(thinks=(300, 600), tap=200, reach=4, depth=6, lapses=0.01)
PERFECT = Skill(thinks=(300, 300), tap=100, reach=6, depth=6, lapses=0)


def run(skill, pace, seed, lag=400):
    """Plays a solo round and returns its last state."""
    connection, rng = Connection(pace, seed, lag), Random(seed)
    row, lane, planned = -1, connection.round.state.birds[0].lane, deque()

    def tap():
        if connection.tap(planned[0][1]):
            planned.popleft()
        if planned:
            connection.after(max(skill.tap, planned[0][0] - connection.now), tap)

    def on_frame(view):
        nonlocal row, lane
        if view.row == row:
            return
        row = view.row
        to = best_lane(view, lane, skill.reach if pace == "live" else 1, skill.depth)
        if rng.random() < skill.lapses:
            to = min(LANES - 1, max(0, lane + rng.choice([-1, 0, 0, 1])))
        moves, thinks = steps(lane, to) or ["stay"] * (pace == "relaxed"), rng.randint(*skill.thinks)
        if moves and not planned:
            connection.after(thinks, tap)
        planned.extend((connection.now + thinks, move) for move in moves)
        lane = to

    return connection.play(on_frame)


BLIND = {
    "sweep": ["left"] * 6 + ["right"] * 6,
    "short sweep": ["left"] * 3 + ["right"] * 3,
    "wiggle": ["left", "right"],
    "leaping sweep": ["leap-left"] * 3 + ["leap-right"] * 3,
    "leaping wiggle": ["leap-left", "leap-right"],
    "every button": ["leap-left", "left", "right", "leap-right"],
    "round trip": ["leap-left", "right", "leap-right", "left"],
    "at random": Random(0).choices(["leap-left", "left", "right", "leap-right"], k=1000),
    "standing still": [],
}
"""What a player who never looks presses, over and over."""


def run_blind(pattern, seed, lag, gap=250, pace="live"):
    """Presses every `gap` ms, or as soon afterwards as the app allows, so no drop spoils its pattern."""
    connection, rng = Connection(pace, seed, lag), Random(seed)
    moves = deque(pattern)

    def tap():
        taken = connection.tap(moves[0])
        moves.rotate(-taken)
        connection.after(gap if taken else rng.randint(10, 30), tap)

    if moves:
        connection.after(rng.randrange(gap), tap)
    return connection.play(lambda view: None)
