"""What scripted players make of a feast. A quick test and the benchmark both ask."""

from functools import cache
from statistics import mean

from cogs.marujito.feast import MENUS
from tests.support.marujito.players import (
    BLIND,
    BLIND_RELAXED,
    CASUAL,
    EXPERT,
    NOVICE,
    run,
    run_blind,
    run_flock,
)

SKILLS = {"novice": NOVICE, "casual": CASUAL, "expert": EXPERT}
PATTERNS = {"live": BLIND, "relaxed": BLIND_RELAXED}
LAGS = QUICK, USUAL, SLOW = 200, 400, 600


@cache
def played(name, pace, deal, lag=USUAL, attempt=0):
    """The bird at the end. Each player and attempt has lapses of its own."""
    return run(SKILLS[name], pace, deal, lag, "feast", f"{name} {attempt}").birds[0]


def beats(better, worse, pace, deals):
    return mean(played(better, pace, deal).score > played(worse, pace, deal).score for deal in deals)


def reaches(points, name, pace, deals):
    return mean(played(name, pace, deal).score >= points for deal in deals)


def blind_hearts(pattern, pace, deals):
    ends = (run_blind(pattern, deal, LAGS[deal % len(LAGS)], pace=pace, mode="feast") for deal in deals)
    return mean(end.birds[0].score >= MENUS[pace].target for end in ends)


def slower_wins_apart(name, pace, deals):
    """Two equals play each deal twice, and swap connections, so that neither's lapses favour one."""
    return _first_wins(
        (played(name, pace, deal, SLOW, slow).score, played(name, pace, deal, QUICK, 1 - slow).score)
        for deal in deals
        for slow in (0, 1)
    )


def slower_wins_in_a_flock(name, pace, deals):
    def scores(deal, slow):
        lags = (QUICK, SLOW) if slow else (SLOW, QUICK)
        birds = run_flock([SKILLS[name]] * 2, pace, deal, lags, "feast").birds
        return birds[slow].score, birds[1 - slow].score

    return _first_wins(scores(deal, slow) for deal in deals for slow in (0, 1))


def _first_wins(pairs):
    return mean(first > second for first, second in pairs if first != second)


def best_of(tries, name, pace, deals):
    """The mean best of so many tries: with a new deal for each, and all at one deal."""
    groups = [deals[at : at + tries] for at in range(0, len(deals), tries)]
    rerolled = mean(max(played(name, pace, deal).score for deal in group) for group in groups)
    kept = mean(max(played(name, pace, group[0], USUAL, n).score for n in range(tries)) for group in groups)
    return rerolled, kept
