"""How often each rival beats a game's scripted players: python -m benchmarks.rivals [GAME]"""

import argparse
from importlib import import_module
from statistics import mean, median, quantiles

from bot.engine.contract import Skill
from tests.support.rivalry import LAG, bouts, rivals_share

GAMES = ["maze", "marujito", "whack", "match", "four"]
"""Each has a tests/support/GAME/players.py, with what tests/support/rivalry.py asks for."""
HEADINGS = ("Piggy", "Pepita", "Tesla", "the expert", "shared", "seconds", "ms to decide")


def row(name: str, cells) -> None:
    print(f"{name:20}" + "".join(f"{cell:>13}" for cell in cells), flush=True)


def report(game: str, deals: int, only: str | None) -> None:
    players = import_module(f"tests.support.{game}.players")
    row(f"\n{game:20}", HEADINGS)
    for name, options in players.RULES.variants.items():
        if only not in (None, name):
            continue
        casual = [bouts(players, options, "casual", skill, deals) for skill in Skill]
        expert = bouts(players, options, "expert", Skill.FIERCE, deals)
        shares = [*map(rivals_share, casual), 1 - rivals_share(expert)]
        shares.append(mean(all(finish.won for finish in bout.finishes) for bout in expert))
        every = [bout for played in casual for bout in played]
        thoughts = [seconds * 1000 for bout in every for seconds in bout.thoughts]
        cost = f"{median(thoughts):.1f} / {quantiles(thoughts, n=100)[-1]:.1f}"
        row(name, [*(f"{share:.0%}" for share in shares), f"{median(b.now for b in every) / 1000:.0f}", cost])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, help="all of them, if none is named")
    parser.add_argument("--variant", help="only this level or mode")
    parser.add_argument("--deals", type=int, default=400)
    asked = parser.parse_args()
    print(f"{asked.deals} deals, with {LAG} ms of lag and one press per round trip. A draw is half a win.")
    print("Each rival's wins against the casual player, and the expert's against Tesla; the wins that")
    print("those two share; a round's median length; and the CPU that a rival takes to decide, as the median")
    print("and the 99th percentile.")
    for game in [asked.game] if asked.game else GAMES:
        report(game, asked.deals, asked.variant)
