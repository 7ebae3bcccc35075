"""Whether Last Card is fair and brief, with scripted players: python -m benchmarks.cards"""

import argparse
from itertools import product
from statistics import mean, quantiles

from bot.engine.contract import Skill
from tests.support.cards.players import THINKING, casual, endings, hoarder, idle, rivals_duels, share

NAMES = ("The Piggy", "Pepita", "Tesla")


def table(name: str, players: list, deals: int) -> None:
    ends = endings(players, deals)
    wins = [100 * mean(end.winner == seat for end in ends) for seat in range(len(players))]
    minutes = [end.ms / 60_000 for end in ends]
    low, *_, middle = quantiles(minutes, n=10)[:5]
    print(f"{name}\n  wins by seat, %: {' '.join(f'{each:.1f}' for each in wins)}")
    print(f"  best seat over an even share: {max(wins) - 100 / len(wins):.1f} points")
    print(f"  minutes p10 / p50 / p90: {low:.1f} / {middle:.1f} / {quantiles(minutes, n=10)[-1]:.1f}")
    print(f"  3 to 8 minutes: {mean(3 <= each <= 8 for each in minutes):.0%}", flush=True)


def report(deals: int) -> None:
    pace = ", ".join(f"{step.name.lower()} {low}–{high} ms" for step, (low, high) in THINKING.items())
    print(f"{deals} deals each. A person takes: {pace}.")
    for seats in (2, 4, 8):
        table(f"{seats} people", [casual] * seats, deals)
    table("One person, the Piggy, Pepita and Tesla", [casual, *Skill], deals)
    duels = {
        f"{name} over a person": share(skill, casual, deals) for name, skill in zip(NAMES, Skill, strict=True)
    }
    for name, won in (rivals_duels(deals) | duels).items():
        print(f"{name}: {won:.0%}")
    awkward = [
        end
        for seats, (one, other), leaving in product(
            (2, 4, 8), product((casual, hoarder, idle), repeat=2), (0, 0.02)
        )
        for end in endings([one, other] * (seats // 2), 1 + deals // 200, leaving)
    ]
    longest = max(end.turns for end in awkward)
    print(
        f"With seats that leave, idle or only draw, all {len(awkward)} rounds ended, within {longest} turns."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    report(parser.parse_args().deals)
