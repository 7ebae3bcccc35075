"""What scripted players show about the errand. The benchmark prints it, and a test checks a small sample."""

from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean, quantiles

from cogs.maze.solver import Solver
from cogs.maze.walkers import PERFECT
from tests.support.maze.players import SKILLS, deal, play

FAST, USUAL, SLOW = 200, 400, 600
REROLLS = 5


class Figures:
    def __init__(self, deals):
        self.deals = [deal(seed) for seed in range(deals)]
        self.runs = cache(self._runs)
        self._races = [deal(seed, seats=2) for seed in range(deals // 2)]

    def _runs(self, name, lag):
        rng = Random(f"{name} {lag}")
        return [play(state, [(SKILLS[name], lag)], rng)[0] for state in self.deals]

    def at_every_lag(self, name):
        return [run for lag in (FAST, USUAL, SLOW) for run in self.runs(name, lag)]

    def score(self, name):
        return mean(run.score for run in self.at_every_lag(name))

    def hearts(self, name):
        return mean(run.heart for run in self.at_every_lag(name))

    def perfect(self, name):
        return mean(run.score == PERFECT for run in self.at_every_lag(name))

    def beats(self, better, worse):
        """By score alone: a tie is no win."""
        pairs = zip(self.runs(better, USUAL), self.runs(worse, USUAL), strict=True)
        return mean(one.score > other.score for one, other in pairs)

    def seconds(self, name):
        """The 5th and 95th percentiles of the rounds that reach the hat, at any lag."""
        times = [run.ms / 1000 for run in self.at_every_lag(name) if run.won]
        return quantiles(times, n=20)[::18]

    def slow_wins_races(self, name):
        """Each race is run twice, with the connections swapped, so that luck favours neither."""
        wins = []
        for seed, state in enumerate(self._races):
            for lags in ((FAST, SLOW), (SLOW, FAST)):
                finishes = play(state, [(SKILLS[name], lag) for lag in lags], Random(seed))
                if sum(finish.won for finish in finishes) == 1:
                    wins.append(finishes[lags.index(SLOW)].won)
        return mean(wins)

    def slow_ranks_higher(self, name):
        """On one deal, as a leaderboard ranks: by score, then time."""
        pairs = zip(self.runs(name, FAST), self.runs(name, SLOW), strict=True)
        return mean(
            (slow.score, fast.ms) > (fast.score, slow.ms) for fast, slow in pairs if fast.won or slow.won
        )

    def rerolling_gains(self, name, measure):
        """The points gained by playing only the fifth of the deals that are shortest by some measure."""
        runs = [run.score for run in self.at_every_lag(name)]
        lengths = [measure(state) for state in self.deals] * 3
        kept = sorted(range(len(runs)), key=lengths.__getitem__)[: len(runs) // REROLLS]
        return mean(runs[at] for at in kept) - mean(runs)

    def nearest_first_is_best(self):
        """Even with the jump spent where it saves the most."""
        starts = [(Solver(state.field), state.walkers[0]) for state in self.deals]
        return mean(solver.steps(me.tile, solver.nearest_first(me.tile)) == me.par for solver, me in starts)


def best_way(state):
    return state.walkers[0].par


def at_a_glance(state):
    """The errand's length if there were no holes."""
    field, start = state.field, state.walkers[0].tile
    orders = Solver(field).orders(field.seeds)
    return min(sum(field.apart(*leg) for leg in pairwise((start, *order))) for order in orders)
