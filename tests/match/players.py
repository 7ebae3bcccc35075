"""Scripted people at Baby Match. They know only the views that they were shown, and forget as people do."""

from bisect import bisect_left
from dataclasses import dataclass, field
from math import exp
from random import Random
from statistics import mean

from cogs.match.rules import Match
from cogs.match.state import DOUBLE_TAP, Options, View

RULES = Match()
SHARP = Options(mode="sharp")
FADE = 240_000
"""Milliseconds in which time alone wipes out 63% of a memory."""


@dataclass(frozen=True)
class Skill:
    span: float
    """How many other cards must be looked at to wipe out 63% of a memory. 0 is no memory at all."""
    muddles: float
    """How often a card that is remembered is mistaken for the one before or after it."""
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
    places: dict[int, int] = field(default_factory=dict)
    """The cards whose animal it still knows."""
    looks: dict[int, int] = field(default_factory=dict)
    """How often it has looked at each card. Each look makes the memory last longer."""
    met: dict[int, set[int]] = field(default_factory=dict)
    """By animal, its cards. Only their number is used: people know that they saw a face, if not where."""
    watched_at: int = 0

    def watch(self, view: View, now: int) -> None:
        for card in view.flipped if self.skill.span else ():
            if (animal := view.faces[card]) is not None:
                self.look(card, animal, now)

    def look(self, card: int, animal: int, now: int) -> None:
        self._forget(now)
        self.places[card], self.looks[card] = animal, self.looks.get(card, 0) + 1
        self.met.setdefault(animal, set()).add(card)

    def pick(self, view: View) -> int:
        first = view.up[0] if len(view.up) == 1 else None
        free = [card for card in range(len(view.faces)) if card not in view.matched and card != first]
        if not self.skill.span:
            return self.rng.choice([card for card in free if view.faces[card] is None] or free)
        known = {card: self.places[card] for card in free if card in self.places}
        new = [card for card in free if card not in self.looks]
        lost = [card for card in free if card in self.looks and card not in known]
        if first is None:
            paired = [card for card, animal in known.items() if list(known.values()).count(animal) == 2]
            return (paired or new or lost or free)[0]
        if twins := [card for card, animal in known.items() if animal == view.faces[first]]:
            return self._aim(twins[0], free)
        if len(self.met[view.faces[first]]) == 2:
            return self.rng.choice(lost or free)
        return (new or free)[0]

    def pause(self) -> int:
        return round(self.skill.think * self.rng.uniform(0.6, 1.4))

    def _forget(self, now: int) -> None:
        wear = 1 / self.skill.span + (now - self.watched_at) / FADE * (self.skill != PERFECT)
        kept = (card for card in self.places if self.rng.random() < exp(-wear / self.looks[card]))
        self.places, self.watched_at = {card: self.places[card] for card in kept}, now

    def _aim(self, card: int, free: list[int]) -> int:
        beside = [other for other in (card - 1, card + 1) if other in free]
        return self.rng.choice(beside) if beside and self.rng.random() < self.skill.muddles else card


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
