"""How scripted players fare at Whack-a-Piggy with lag: on a simulated clock, then live through the bot."""

import asyncio
import tempfile
from itertools import count
from pathlib import Path
from statistics import mean

from bot.engine.clock import Clock
from bot.playground import StandIn
from cogs.whack.rules import DAZE, LEVELS
from cogs.whack.scene import PIGGY
from tests.arcade import Arcade, labels
from tests.whack.players import CASUAL, KEEN, RETAP, SHARP, Aimer, Masher, scores

ROUNDS = 100
LAG, REACTION, MASH_GAP = 400, 600, 125
PLAYERS = {
    "steady (600 ms, no slips)": Aimer(REACTION),
    "sharp (500 ms, 3% slips)": SHARP,
    "keen (750 ms, 5% slips)": KEEN,
    "casual (1000 ms, 8% slips)": CASUAL,
    "masher (flat out, at random)": Masher(MASH_GAP),
    "masher (flat out, in order)": Masher(MASH_GAP, sweeps=True),
    "guesser (waits out each daze)": Masher(DAZE),
}


def simulated() -> None:
    print(f"Mean score, and how often it reaches the target, over {ROUNDS} rounds")
    print("A tap is dropped while the last press is unanswered\n")
    print(f"{'':40}" + "".join(f"{f'L{level} ({LEVELS[level].target})':>12}" for level in LEVELS))
    for name, player in PLAYERS.items():
        for lag in (400, 600):
            cells = []
            for level, (_, _, target) in LEVELS.items():
                got = scores(player, level, lag, ROUNDS)
                cells.append(f"{mean(got):7.0f}{mean(score >= target for score in got):5.0%}")
            print(f"{name:32}lag {lag} " + "".join(cells))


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
    simulated()
    asyncio.run(through_the_bot())
