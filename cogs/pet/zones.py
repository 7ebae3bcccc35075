"""0.1.0's functions for time zones. They search on the caller's thread; new code uses `bot.kit.zones`."""

import time

from bot.kit import SECOND, zones

describe = zones.describe


def find(typed: str) -> list[str]:
    """The zones that this text names: one, or several if it is ambiguous."""
    found = zones.reading.read(typed, int(time.time() * SECOND))
    return list(found.zones) if found.zone or (found.verdict != "unknown" and found.zones[1:]) else []


def suggest(typed: str) -> list[str]:
    return zones.reading.suggest(typed, int(time.time() * SECOND))
