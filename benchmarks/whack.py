"""How scripted players fare at Whack-a-Piggy with lag: on a simulated clock, then live through the bot."""

import asyncio
import tempfile
from itertools import count, pairwise
from pathlib import Path
from statistics import mean

from bot.engine.clock import Clock
from bot.playground import StandIn
from bot.testing import Arcade, labels
from cogs.whack import market
from cogs.whack.chase import DAZE
from cogs.whack.rules import LEVELS, MARKET, Options
from cogs.whack.scene import PIGGY
from tests.support.whack import figures
from tests.support.whack.figures import LAG, QUICK, SLOW, at_market
from tests.support.whack.players import (
    BLIND,
    CASUAL,
    EXPERT,
    KEEN,
    LADDER,
    NOVICE,
    RETAP,
    Aimer,
    Guesser,
    Masher,
)
from tests.support.whack.sitting import scores

ROUNDS, DEALS = 100, 300
REACTION, MASH_GAP = 600, BLIND.gap
AIMERS = {"expert": EXPERT, "casual": CASUAL, "novice": NOVICE}
PLAYERS = {
    "steady (600 ms, no slips)": Aimer(REACTION),
    "expert (500 ms, 2% slips)": EXPERT,
    "keen (750 ms, 5% slips)": KEEN,
    "casual (1000 ms, 6% slips)": CASUAL,
    "masher (flat out, at random)": BLIND,
    "masher (flat out, in order)": Masher(MASH_GAP, sweeps=True),
    "masher (waits out each daze)": Masher(DAZE),
}


def row(name: str, cells) -> None:
    print(f"{name:44}" + "".join(f"{cell:>12}" for cell in cells))


def alone() -> None:
    print(f"Classic, alone: mean score, and how often it reaches the target, over {ROUNDS} rounds")
    row("", (f"L{level} ({LEVELS[level].target})" for level in LEVELS))
    for name, player in PLAYERS.items():
        for lag in (LAG, SLOW):
            cells = []
            for level, (_, _, target) in LEVELS.items():
                got = scores(Options(level), player, lag, ROUNDS)
                cells.append(f"{mean(got):7.0f}{mean(score >= target for score in got):5.0%}")
            row(f"{name:32}lag {lag}", cells)


def at_the_market() -> None:
    seconds = market.BEATS * market.BEAT / 1000
    print(f"\nThe market, alone: {DEALS} deals of {seconds:.0f} s, with {LAG} ms of lag")
    players = LADDER | {"guesser": Guesser(REACTION)}
    got = [at_market(player, DEALS) for player in players.values()]
    row("", players)
    row("Mean score", (f"{mean(each):.0f}" for each in got))
    row(f"Earns the heart ({market.TARGET})", (f"{mean(s >= market.TARGET for s in e):.0%}" for e in got))
    row(f"Perfect ({market.PERFECT})", (f"{mean(s == market.PERFECT for s in e):.0%}" for e in got))
    steps = pairwise(got[: len(LADDER)])
    row("Beats the next on the same deal", (f"{figures.wins(zip(*s, strict=True)):.0%}" for s in steps))
    slower = (figures.slower_wins_alone(player, DEALS) for player in AIMERS.values())
    row(f"At {SLOW} ms beats an equal at {QUICK}, if no tie", (f"{share:.0%}" for share in slower))
    gains = (figures.gain_from_rerolling(player, DEALS) for player in AIMERS.values())
    row("Gains on the luckiest quarter of deals", (f"{gain:+.1%}" for gain in gains))


def in_a_party() -> None:
    print(f"\nA party of two: {ROUNDS} deals, with {LAG} ms of lag")
    ways = {f"L{level}": Options(level) for level in LEVELS} | {"market": MARKET}
    row("", ways)
    for (name, player), (worse_name, worse) in pairwise(LADDER.items()):
        games = [(options, (player, LAG), (worse, LAG), ROUNDS) for options in ways.values()]
        pairs = [figures.party_scores(*game) for game in games]
        hearts = (mean(finish.heart for _, finish in figures.in_party(*game)) for game in games)
        row(f"{name} beats {worse_name}", (f"{figures.wins(each):.0%}" for each in pairs))
        row(f"  {worse_name}'s mean score", (f"{mean(score for _, score in each):.0f}" for each in pairs))
        row(f"  {worse_name} earns the heart", (f"{share:.0%}" for share in hearts))
        if player is EXPERT:
            bests = (figures.most_in_party(options) for options in ways.values())
            perfect = (mean(s == best for s, _ in each) for each, best in zip(pairs, bests, strict=True))
            row("  expert is perfect", (f"{share:.0%}" for share in perfect))
    for name, player in AIMERS.items():
        slower = (figures.slower_wins_in_party(options, player, ROUNDS) for options in ways.values())
        row(f"{name} at {SLOW} ms beats one at {QUICK}, if no tie", (f"{share:.0%}" for share in slower))


async def live(arcade: Arcade, level: int, *, mashing: bool) -> str:
    discord, name = arcade.discord, f"{'masher' if mashing else 'steady'}, level {level}"
    player = discord.add_user(name)
    message = await arcade.command(player, "whack", level=level)
    aimed_at = None

    async def strike(frame, hole: str) -> None:
        await asyncio.sleep(REACTION / 1000)
        while (await discord.press(player, frame, hole)).dropped:  # noqa: ASYNC110
            await asyncio.sleep(RETAP / 1000)

    def see(frame) -> None:
        nonlocal aimed_at
        hole = next((button.custom_id for button in frame.buttons if button.emoji == PIGGY), None)
        if frame.id == message.id and hole not in (None, aimed_at) and not mashing:
            aimed_at = hole
            presses.create_task(strike(frame, hole))

    async with asyncio.TaskGroup() as presses:
        stop_watching = discord.watch(see)
        await discord.press(player, message, "Start")
        holes = [button.custom_id for button in message.buttons if ":move:" in button.custom_id]
        for turn in count():
            if PIGGY not in labels(message):
                break
            if mashing:
                presses.create_task(discord.press(player, message.snapshot(), holes[turn % len(holes)]))
            await asyncio.sleep(MASH_GAP / 1000)
        stop_watching()
    state = (await arcade.round(message)).state
    whacker = state.whackers[0]
    landed = f"{whacker.hits} of {state.count} piggies ({whacker.hits / state.count:.1%})"
    return f"{name:18}score {whacker.score:3}, {landed}"


async def through_the_bot() -> None:
    print(f"\nIn real time through the bot and the stand-in, all at once, with {LAG} ms of lag\n")
    clock = Clock()
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(now=clock.now) as discord:
            arcade = Arcade(discord, clock, Path(folder) / "pepita.db")
            await arcade.launch()
            discord.lag_ms = LAG
            rounds = (live(arcade, level, mashing=mashing) for mashing in (False, True) for level in LEVELS)
            print(*await asyncio.gather(*rounds), sep="\n")
            await arcade.stop()
            print(f"\nFaults, 429s among them: {discord.faults or 'none'}")


if __name__ == "__main__":
    print("A tap is dropped while the last press is unanswered\n")
    alone()
    at_the_market()
    in_a_party()
    asyncio.run(through_the_bot())
