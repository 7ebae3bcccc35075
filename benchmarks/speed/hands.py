"""Last Card for eight, each with an open hand: how soon the next player sees their turn."""

import asyncio
import time
from collections import defaultdict

from benchmarks.speed import report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import CardPlayer, open_moves
from benchmarks.speed.rig import Rig, running
from bot.kit import OWN_SCREEN

SEATS, REQUEST_MS = 8, 300
THINKING = 0.6, 2.0
"""Seconds. Quicker than people, which is harder on the edit limits."""
PATIENCE = 10


class _Tables:
    def __init__(self, rig: Rig, display: str) -> None:
        self.rig, self.display = rig, display
        self.presses, self.waits = 0, list[float]()
        self.frames: dict[int, list[float]] = defaultdict(list)
        """When each message changed."""
        rig.discord.watch(lambda frame: self.frames[frame.id].append(time.monotonic()))

    async def deal(self) -> list[CardPlayer]:
        """Each player's `message` is then their hand."""
        opener, *guests = players = [CardPlayer(self.rig, display=self.display) for _ in range(SEATS)]
        await opener.open()
        for guest in guests:
            guest.message = opener.message
            await guest.press(guest.control("join"))
        await opener.start()
        await self.rig.look()
        for player in players:
            player.message = (await player.press(player.button(OWN_SCREEN))).message
        return players

    async def play(self, players: list[CardPlayer], seconds: float) -> None:
        until, mover = time.monotonic() + seconds, players[0]
        while mover and time.monotonic() < until:
            await asyncio.sleep(mover.rng.uniform(*THINKING))
            mover = await self._move(mover, players)

    async def _move(self, mover: CardPlayer, players: list[CardPlayer]) -> CardPlayer | None:
        """Returns whose move is next, or None at the end."""
        before, began = open_moves(mover.message), time.monotonic()
        control, values = mover.rng.choice(before)
        pressing = asyncio.create_task(self.rig.discord.press(mover.user, mover.message, control, values))

        def to_move() -> CardPlayer | None:
            current = (each for each in players if each is not mover or open_moves(each.message) != before)
            return next((each for each in current if open_moves(each.message)), None)

        await self.rig.discord.until(lambda: to_move() or not mover.message.buttons, PATIENCE)
        if (following := to_move()) and following is not mover:
            self.waits.append(time.monotonic() - began)
        await pressing
        await self.rig.discord.until(lambda: open_moves(mover.message) != before, PATIENCE)
        self.presses += 1
        return following


async def measure(plan: Plan, display: str) -> tuple[object, ...]:
    async with running(plan) as rig:
        tables = _Tables(rig, display)
        for seconds in (plan.seconds, plan.seconds * 5):  # The first is a warm-up.
            dealt = [await tables.deal() for _ in range(max(1, plan.hand // 2))]
            rig.discord.request_ms, tables.presses, tables.waits = REQUEST_MS, 0, []
            async with rig.meter() as usage:
                await asyncio.gather(*(tables.play(players, seconds) for players in dealt))
            rig.discord.request_ms = 0
            await asyncio.gather(*(_leave(players) for players in dealt))
    hands = [tables.frames[player.message.id] for players in dealt for player in players]
    busiest = max(sum(0 <= later - at < 2 for later in times) for times in hands for at in times)
    return (
        display,
        len(tables.waits),
        report.latencies(tables.waits),
        sum(fault.startswith("429") for fault in rig.discord.faults),
        busiest,
        f"{usage.bot * 1000 / tables.presses:.2f}",
    )


async def _leave(players: list[CardPlayer]) -> None:
    """So that the round's timers are not charged to later presses."""
    await players[0].rig.look()
    for player in players[1:]:
        if leave := player.control("hand:exit"):
            await player.press(leave)


async def run(plan: Plan) -> None:
    rows = [await measure(plan, display) for display in ("picture", "emoji")]
    report.say(
        f"Tables of {SEATS} play at once, with requests of {REQUEST_MS} ms. The wait is from a press until"
        " the next player's hand has changed at the stand-in, which allows a token 5 edits in 2 s. CPU is"
        " for the press and all that follows it: eight hands, the shared message and its clock."
    )
    report.table(
        (
            "Display",
            "Turns",
            "Wait p50 / p95 / p99, ms",
            "429s",
            "Most frames of a hand in 2 s",
            "CPU a press, ms",
        ),
        rows,
    )
