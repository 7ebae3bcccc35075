"""How scripted players fare at Baby Match's sharp mode, alone and in duels, on a simulated clock."""

from itertools import pairwise
from statistics import mean, median

from cogs.match.state import ANIMALS, POINTS, Options
from tests.support.match.players import (
    PERFECT,
    SHARP,
    SKILLS,
    alone,
    beats,
    reroll_gain,
    slower_wins,
    together,
)

DEALS = 1000
LAG_DEALS = 4000
"""Two connections differ by little, so it takes more deals to measure."""
LAG = 400


def seconds(finishes) -> str:
    times = sorted(finish.ms / 1000 for finish in finishes)
    return f"{times[0]:.0f} / {median(times):.0f} / {times[-1]:.0f} s"


def solo() -> None:
    print(f"Alone, on the same {DEALS:,} deals, with {LAG} ms of lag and one press per round trip\n")
    print(f"{'':8}{'score':>6}{'heart':>8}{'maximum':>9}{'beats the last':>16}   least / median / most")
    below = None
    for name, skill in SKILLS.items():
        got = alone(skill, DEALS, LAG)
        score, heart = mean(finish.score for finish in got), mean(finish.heart for finish in got)
        most = mean(finish.score == ANIMALS * POINTS for finish in got)
        better = f"{mean(map(beats, got, below)):.1%}" if below else ""
        print(f"{name:8}{score:6.0f}{heart:8.1%}{most:9.1%}{better:>16}   {seconds(got)}")
        below = got


def duels() -> None:
    print("\nDuels\n")
    for (worse, weak), (better, strong) in pairwise(SKILLS.items()):
        got = together([(strong, LAG), (weak, LAG)], DEALS)
        wins, heart = (
            mean(one.won and not other.won for one, other in got),
            mean(other.heart for _, other in got),
        )
        took = seconds(one for one, _ in got)
        print(f"{better:7}beats {worse:7}{wins:6.1%}, who earns a heart in {heart:5.1%}   {took}")


def lag() -> None:
    print("\nEquals at 600 and 200 ms of lag: the slower connection's share of decided rounds\n")
    for name, skill in [*SKILLS.items()][1:]:
        apart, duel = slower_wins(skill, LAG_DEALS, duel=False), slower_wins(skill, DEALS, duel=True)
        print(f"{name:8}{apart:6.1%} on a leaderboard, {duel:6.1%} in a duel")


def rerolls() -> None:
    print("\nWhat a deal is worth: the best tenth of 100 deals, played afresh, against all of them\n")
    for board, options in (("level 3", Options(3)), ("sharp", SHARP)):
        for name, skill in (("expert", SKILLS["expert"]), ("perfect", PERFECT)):
            points, ms = reroll_gain(skill, 100, 10, options)
            print(f"{board:8}{name:8}{points:+5.1f} points, {ms / 1000:+5.1f} s")


if __name__ == "__main__":
    solo()
    duels()
    lag()
    rerolls()
