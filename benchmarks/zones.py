"""What reading time zones costs: `python -m benchmarks.zones`. All times are CPU time."""

import asyncio
import statistics
import time

import psutil

import bot.app.client  # noqa: F401  (What a running bot has loaded anyway is not counted.)
from bot import language, zones

TYPED = [
    "Madrid",
    "Wien",
    "Київ",
    "Paris, Texas",
    "(UTC+01:00) Amsterdam, Berlin",
    "14:30",
    "Narnia",
    "Londn",
]


def milliseconds(typed: str) -> float:
    began = time.thread_time()
    zones.reading.suggest(typed, int(time.time() * 1000))
    return (time.thread_time() - began) * 1000


async def longest_stall() -> float:
    """Of the event loop, in milliseconds, while the first search builds the index."""
    search, longest = asyncio.create_task(zones.read("Narnia", 0)), 0.0
    while not search.done():
        began = time.process_time()
        await asyncio.sleep(0.001)
        longest = max(longest, time.process_time() - began)
    return longest * 1000


def main() -> None:
    language.load([])
    before, began = psutil.Process().memory_info().rss, time.process_time()
    stall = asyncio.run(longest_stall())
    print(
        f"Building the index: {time.process_time() - began:.2f} s. The loop's longest stall: {stall:.0f} ms"
    )
    times = [milliseconds(typed[:end]) for typed in TYPED for end in range(1, len(typed) + 1)]
    print(
        f"Each of {len(times)} keystrokes: median {statistics.median(times):.1f} ms, most {max(times):.0f} ms"
    )
    print(f"Memory: {(psutil.Process().memory_info().rss - before) / 2**20:.1f} MB more")


if __name__ == "__main__":
    main()
