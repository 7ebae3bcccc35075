"""Figures as Markdown."""

import os
import platform
import re
import sqlite3
from collections.abc import Iterable, Sequence
from importlib.metadata import PackageNotFoundError, version
from math import ceil, nan
from pathlib import Path
from statistics import median

import psutil

KB, MB = 1000, 1_000_000
_LIBRARIES = ("discord.py", "aiohttp", "uvloop", "Pillow", "msgspec", "asyncpg", "discord-games")


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [list(heads), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    say("\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells))


def say(paragraph: str) -> None:
    print(paragraph, end="\n\n", flush=True)


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1] if values else nan


def latencies(seconds: Sequence[float]) -> str:
    return " / ".join(f"{percentile(seconds, percent) * 1000:.1f}" for percent in (50, 95, 99))


def spread(values: Sequence[float], digits: int = 2) -> str:
    """The median, and the range over the repeats."""
    extremes = f" ({min(values):.{digits}f}–{max(values):.{digits}f})" if len(values) > 1 else ""
    return f"{median(values):.{digits}f}{extremes}"


def sizes(counts: Sequence[int]) -> str:
    return f"{median(counts) / KB:.1f} / {max(counts) / KB:.1f}" if counts else ""


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return (
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores,"
        f" {psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()};"
        f" {psutil.cpu_percent(0.3):.0f}% busy before the run."
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version},"
        f" {', '.join(f'{name} {_version(name)}' for name in _LIBRARIES)}."
    )


def _version(name: str) -> str:
    try:
        return version(name)
    except PackageNotFoundError:
        return "not installed"
