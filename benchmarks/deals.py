"""Which modes suit a shared deal: how much lag and luck decide between two solo tries at the same one."""

from random import Random
from statistics import mean

from tests.support.match import players as match
from tests.support.maze import players as maze
from tests.support.whack import players as whack
from tests.support.whack import sitting

DEALS = 200
FAST, USUAL, SLOW = 200, 400, 600


def walk(options, skill, lag, deal, luck):
    return maze.play(maze.deal(deal, options.mode), [(maze.SKILLS[skill], lag)], Random(f"{deal} {luck}"))


def swing(options, skill, lag, deal, luck):
    return sitting.finishes(options, (whack.LADDER[skill], lag), deal=deal, luck=f"{deal} {luck}")


def turn_up(options, skill, lag, deal, luck):
    return match.RULES.outcome(match.play(deal, [(match.SKILLS[skill], lag)], luck, options)).finishes


def ahead(play, options, one, other) -> float:
    """How often the first ranks higher, by score and then by time. Each is a skill and a lag."""
    shares = []
    for deal in range(DEALS):
        [first], [second] = play(options, *one, deal, 1), play(options, *other, deal, 2)
        mine, theirs = (first.score, -first.ms), (second.score, -second.ms)
        shares.append(0.5 if mine == theirs else mine > theirs)
    return mean(shares)


if __name__ == "__main__":
    print(f"Lag: an expert at {SLOW} ms ranks above one at {FAST}. Skill: an expert above a casual player.")
    for rules, play in ((maze.RULES, walk), (whack.RULES, swing), (match.RULES, turn_up)):
        for name, options in rules.variants.items():
            lag = ahead(play, options, ("expert", SLOW), ("expert", FAST))
            skill = ahead(play, options, ("expert", USUAL), ("casual", USUAL))
            dealt = "dealt" * (name in rules.shared_variants)
            print(f"{rules.key:7}{name:9} lag {lag:4.0%}   skill {skill:4.0%}   {dealt}", flush=True)
