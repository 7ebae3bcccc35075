"""Ways to put players to work, and what their presses came to."""

import asyncio
import io
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec
from PIL import Image

from benchmarks.speed.players import Player, Subject
from benchmarks.speed.rig import Rig, Usage
from bot.playground import Message
from bot.playground.protocol import Callback

T = TypeVar("T")
BUSY = 16
"""Presses in flight on a busy bot."""
MOVES = 12
"""By each player of a hand: few enough that no round ends, and no player is told to slow down."""


@dataclass
class Presses:
    seconds: list[float] = field(default_factory=list)
    """From each press to its frame."""
    frames: list[Message] = field(default_factory=list)
    frameless: int = 0
    """Refused, ignored or lost."""

    def __len__(self) -> int:
        return len(self.seconds) + self.frameless

    async def make(self, player: Player) -> None:
        message, revision = player.message, player.message.revision
        press = await player.press(player.move())
        seconds = press.seconds
        if press.callback == Callback.SILENT:  # The frame follows as an edit.
            with suppress(TimeoutError):
                await player.rig.discord.until(lambda: message.revision > revision)
            seconds = time.monotonic() - press.sent_at
        if press.callback in (Callback.UPDATE, Callback.SILENT) and message.revision > revision:
            self.seconds.append(seconds)
            self.frames.append(message.snapshot())
        else:
            self.frameless += 1


@dataclass
class Batch:
    presses: Presses
    usage: Usage

    @property
    def cpu_ms(self) -> float:
        """For each press that got its frame, so that refusing is no way to look cheap."""
        return self.usage.bot * 1000 / len(self.presses.seconds)


async def each(items: Iterable[T], deed: Callable[[T], Awaitable[object]], at_once: int = BUSY) -> None:
    waiting = iter(items)

    async def work() -> None:
        for item in waiting:
            await deed(item)

    await asyncio.gather(*(work() for _ in range(at_once)))


async def evenly(items: Sequence[T], deed: Callable[[T], Awaitable[object]], seconds: float) -> None:
    """On a timetable, however slow the answers are."""
    began = time.monotonic()
    async with asyncio.TaskGroup() as group:
        for number, item in enumerate(items):
            await asyncio.sleep(began + number * seconds / len(items) - time.monotonic())
            group.create_task(deed(item))


async def seat(rig: Rig, subject: Subject, count: int, *, start: bool = True) -> list[Player]:
    players = [subject.player(rig) for _ in range(count)]
    await each(players, lambda player: player.open())
    if start:
        await each(players, lambda player: player.start())
        await rig.look()
    return players


async def play(rig: Rig, players: Sequence[Player], moves: int, at_once: int = BUSY) -> Batch:
    """Players take turns, and each sees a frame before pressing again."""
    presses, queue = Presses(), asyncio.Queue[Player]()
    for player in players:
        queue.put_nowait(player)

    async def turn(_: int) -> None:
        player = await queue.get()
        await presses.make(player)
        queue.put_nowait(player)

    async with rig.meter() as usage:
        await each(range(moves * len(players)), turn, at_once)
    if not presses.seconds:
        raise RuntimeError(f"None of {len(presses)} presses got a frame. Faults: {rig.troubles()[:3]}")
    return Batch(presses, usage)


async def finish(players: Sequence[Player], at_once: int = BUSY) -> None:
    await players[0].rig.look()
    await each(players, lambda player: player.finish(), at_once)


async def hand(rig: Rig, subject: Subject, rounds: int, at_once: int = BUSY, moves: int = MOVES) -> Batch:
    """New rounds, of which only the moves are metered."""
    players = await seat(rig, subject, rounds)
    batch = await play(rig, players, moves, at_once)
    await finish(players)
    return batch


def content(frame: Message) -> bytes:
    """Its picture, or with none its components."""
    return b"".join(frame.files.values()) or msgspec.json.encode([frame.content, frame.components])


def frames_in(picture: bytes) -> int:
    with Image.open(io.BytesIO(picture)) as image:
        return getattr(image, "n_frames", 1)
