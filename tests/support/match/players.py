"""Scripted people at Baby Match. They know only the views that they were shown, and forget as people do."""

from bisect import bisect_left
from dataclasses import dataclass, field
from math import exp
from random import Random
from statistics import mean

from cogs.match.rival import FADE, Head, Memory, pickable
from cogs.match.rules import Match
from cogs.match.state import DOUBLE_TAP, Options, View
from tests.support.rivalry import one_press_at_a_time

RULES = Match()
SHARP = Options(mode="sharp")


@dataclass(frozen=True)
class Skill(Head):
    think: int
    """Milliseconds from a frame to the next tap, on average."""


BLIND = Skill(0, 0, 150)
NOVICE = Skill(5, 0.15, 1400)
CASUAL = Skill(12, 0.08, 1100)
EXPERT = Skill(28, 0.04, 800)
PERFECT = Skill(float("inf"), 0, 800)
SKILLS = {"blind": BLIND, "novice": NOVICE, "casual": CASUAL, "expert": EXPERT}


@dataclass
class Player:
    """Show it every view with `watch`, and ask it to `pick` on its turn."""

    skill: Skill
    rng: Random
    memory: Memory = field(default_factory=Memory)
    watched_at: int = 0

    def watch(self, view: View, now: int) -> None:
        for card in view.flipped if self.skill.span else ():
            if (animal := view.faces[card]) is not None:
                self.look(card, animal, now)

    def look(self, card: int, animal: int, now: int) -> None:
        self._forget(now)
        self.memory.note(card, animal)

    def pick(self, view: View) -> int:
        if self.skill.span:
            return self.memory.pick(view, self.skill.muddles, self.rng)
        free = pickable(view)
        return self.rng.choice([card for card in free if view.faces[card] is None] or free)

    def pause(self) -> int:
        return round(self.skill.think * self.rng.uniform(0.6, 1.4))

    def _forget(self, now: int) -> None:
        wear = 1 / self.skill.span + (now - self.watched_at) / FADE * (self.skill != PERFECT)
        places, looks = self.memory.places, self.memory.looks
        kept = (card for card in places if self.rng.random() < exp(-wear / looks[card]))
        self.memory.places, self.watched_at = {card: places[card] for card in kept}, now


def sit(bout, level, rng):
    player, last = Player(SKILLS[level], rng), None

    def decide(view):
        if view.turn != 0 or view.took is not None:
            return None
        card = player.pick(view)
        return str(card), max(player.pause(), DOUBLE_TAP * (card in view.up))

    press = one_press_at_a_time(bout, decide)

    def see(view):
        nonlocal last
        if view != last:
            player.watch(view, bout.now)
        last = view
        press(view)

    return see


def play(deal, seats, luck=0, options=SHARP):
    """The last state of a round. Each seat is a skill and a lag: the milliseconds of a round trip.

    Nobody taps before the answer to the last press has come, and half a lag passes each way.
    """
    state = RULES.start(options, len(seats), Random(deal))
    players = [Player(skill, Random(f"{deal} {luck} {seat}")) for seat, (skill, _) in enumerate(seats)]
    unused, now = Random(0), 0
    while not RULES.outcome(state):
        seat = state.turn
        card = players[seat].pick(RULES.visible(state))
        now += seats[seat][1] + max(players[seat].pause(), DOUBLE_TAP * (card in state.up))
        while not RULES.outcome(state) and (due := RULES.wake_at(state)) <= now:
            state = RULES.advance(state, due, unused)
        if not RULES.outcome(state):
            state = RULES.play(state, seat, str(card), now, unused)
            view = RULES.visible(state)
            for player in players:
                player.watch(view, now)
    return state


def alone(skill, deals, lag=400, luck=0, options=SHARP):
    """The finish of each of so many deals."""
    return [RULES.outcome(play(deal, [(skill, lag)], luck, options)).finishes[0] for deal in range(deals)]


def together(seats, deals):
    """Of each of so many duels, the finishes in the order of `seats`."""
    return [RULES.outcome(play(deal, seats)).finishes for deal in range(deals)]


def beats(one, other):
    return _rank(one) > _rank(other)


def _rank(finish):
    """As a leaderboard has it."""
    return finish.score, -finish.ms


def slower_wins(skill, deals, *, duel):
    """Of the decided rounds between equals at 600 and at 200 ms of lag, the share that the first wins."""
    if duel:
        rounds = together([(skill, 600), (skill, 200)], deals)
        return mean(slow.won for slow, quick in rounds if slow.won != quick.won)
    # A leaderboard sets each round against every other, whatever their deals.
    quick = sorted(map(_rank, alone(skill, deals, 200, luck=2)))
    return mean(bisect_left(quick, _rank(slow)) for slow in alone(skill, deals, 600, luck=1)) / deals


def reroll_gain(skill, deals, tries, options=SHARP):
    """The points and milliseconds that the best tenth of deals add to a round.

    They are chosen by so many tries and measured by as many others, so a player's own luck cancels out.
    """

    def by_deal(lucks):
        rounds = zip(*(alone(skill, deals, luck=luck, options=options) for luck in lucks), strict=True)
        return [(mean(finish.score for finish in got), mean(finish.ms for finish in got)) for got in rounds]

    scouted, fresh = by_deal(range(tries)), by_deal(range(tries, 2 * tries))
    best = sorted(range(deals), key=lambda deal: (-scouted[deal][0], scouted[deal][1]))[: deals // 10]
    return [mean(figures[deal] for deal in best) - mean(figures) for figures in zip(*fresh, strict=True)]
