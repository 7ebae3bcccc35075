"""What tells whether a way of playing is fair and worth mastering, for the benchmark and its quick test."""

from functools import cache
from statistics import mean

from cogs.whack.rules import MARKET
from tests.support.whack.players import Aimer
from tests.support.whack.sitting import finishes, scores

LAG, QUICK, SLOW = 400, 200, 600


@cache
def at_market(player, rounds, lag=LAG, luck=""):
    return scores(MARKET, player, lag, rounds, luck=f"{player} {luck}")


@cache
def in_party(options, first, second, rounds):
    """The two finishes of each round. Each player comes with their lag."""
    return [finishes(options, first, second, deal=deal) for deal in range(rounds)]


def party_scores(options, first, second, rounds):
    return [(one.score, other.score) for one, other in in_party(options, first, second, rounds)]


def most_in_party(options):
    return finishes(options, (Aimer(300), 0), (Aimer(300), 0), deal=0)[0].score


def wins(pairs):
    return mean(first > second for first, second in pairs)


def wins_of_decided(pairs):
    return wins(pair for pair in pairs if pair[0] != pair[1])


def slower_wins_in_party(options, player, rounds):
    """Each deal is played twice, with the lags swapped, so that neither seat's luck counts as lag."""
    slow_first = party_scores(options, (player, SLOW), (player, QUICK), rounds)
    quick_first = party_scores(options, (player, QUICK), (player, SLOW), rounds)
    return wins_of_decided([*slow_first, *(pair[::-1] for pair in quick_first)])


def slower_wins_alone(player, rounds):
    """Likewise, with two runs of luck."""
    slow = [*at_market(player, rounds, SLOW), *at_market(player, rounds, SLOW, "again")]
    quick = [*at_market(player, rounds, QUICK, "again"), *at_market(player, rounds, QUICK)]
    return wins_of_decided(zip(slow, quick, strict=True))


def gain_from_rerolling(player, rounds):
    """How much more than usual a fresh try scores on the quarter of deals that went best before."""
    first, again = at_market(player, rounds), at_market(player, rounds, luck="again")
    lucky = sorted(range(rounds), key=first.__getitem__)[-rounds // 4 :]
    return mean(again[deal] for deal in lucky) / mean(again) - 1
