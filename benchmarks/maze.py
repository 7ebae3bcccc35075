"""How scripted players fare at the maze's errand, and how long one takes to deal."""

import time
from itertools import pairwise
from random import Random
from statistics import mean, quantiles

from tests.support.maze.figures import FAST, REROLLS, SLOW, USUAL, Figures, at_a_glance, best_way
from tests.support.maze.players import SKILLS, deal, play

DEALS = 1000
SIGHTED = [name for name in SKILLS if name != "blind"]


def players(figures: Figures) -> None:
    print(f"{DEALS:,} errands, with one press per round trip, at {FAST}, {USUAL} and {SLOW} ms of lag\n")
    print(f"{'':8}{'score':>7}{'heart':>8}{'perfect':>9}{'beats the one above':>21}")
    for worse, name in pairwise([None, *SKILLS]):
        beats = f"{figures.beats(name, worse):21.1%}" if worse else ""
        print(
            f"{name:8}{figures.score(name):7.0f}{figures.hearts(name):8.1%}{figures.perfect(name):9.1%}{beats}"
        )


def lag(figures: Figures) -> None:
    print(f"\nBetween equals at {FAST} and {SLOW} ms, the slower connection\n")
    print(f"{'':8}{'wins a race':>12}{'ranks higher':>14}{'seconds, 5% to 95%':>20}")
    for name in SIGHTED:
        seconds = "{:.0f} to {:.0f}".format(*figures.seconds(name))
        print(
            f"{name:8}{figures.slow_wins_races(name):12.1%}{figures.slow_ranks_higher(name):14.1%}{seconds:>20}"
        )


def luck(figures: Figures) -> None:
    lengths = [best_way(state) for state in figures.deals]
    print(f"\nThe best way is {min(lengths)} to {max(lengths)} steps")
    print(f"Nearest first is a best way in {figures.nearest_first_is_best():.1%} of deals")
    print(f"\nPoints gained by keeping one deal in {REROLLS}, the shortest\n")
    print(f"{'':8}{'at a glance':>12}{'in truth':>10}")
    for name in SIGHTED:
        glance, truth = (figures.rerolling_gains(name, measure) for measure in (at_a_glance, best_way))
        print(f"{name:8}{glance:+12.0f}{truth:+10.0f}")


def places() -> None:
    print("\nIn races of four casual players, those who score\n")
    seats = [(SKILLS["casual"], lag) for lag in (FAST, USUAL, USUAL, SLOW)]
    for mode in ("classic", "hard", "night", "errand"):
        races = [play(deal(seed, mode, 4), seats, Random(seed)) for seed in range(DEALS // 10)]
        print(f"{mode:8}{mean(finish.score > 0 for race in races for finish in race):7.0%}")


def dealing() -> None:
    print("\nCPU to deal an errand with its proof, in ms\n")
    print(f"{'seats':8}{'median':>8}{'p99':>8}{'most':>8}")
    for seats in (1, 4):
        costs = []
        for seed in range(DEALS):
            began = time.process_time()
            deal(seed, seats=seats)
            costs.append((time.process_time() - began) * 1000)
        cuts = quantiles(costs, n=100)
        print(f"{seats:<8}{cuts[49]:8.1f}{cuts[98]:8.1f}{max(costs):8.1f}")


if __name__ == "__main__":
    dealing()
    places()
    figures = Figures(DEALS)
    for section in (players, lag, luck):
        section(figures)
