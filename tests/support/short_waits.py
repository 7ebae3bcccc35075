"""A test packs days into a second, and would spend most of its time on rate limits and disk syncs.

So its bot does not sync, and the rate limits run faster, in the bot and the stand-in alike.
A test of those things is marked `real_waits`. A bot in a process of its own always has the real ones.
"""

from bot.playground.rates import RateLimit
from bot.store import sqlite
from bot.transport.pace import Pace

FASTER = 50


class _Pace(Pace):
    def __init__(self, shards):
        super().__init__(shards)
        self._gap /= FASTER


def _rate_limit(name, limit, seconds):
    if name == "global":
        return RateLimit(name, limit * FASTER, seconds)
    return RateLimit(name, limit, seconds / FASTER)


def apply(monkeypatch):
    monkeypatch.setattr(sqlite, "_SETTINGS", sqlite._SETTINGS + "PRAGMA synchronous = OFF;")
    monkeypatch.setattr("bot.host.running.Pace", _Pace)
    monkeypatch.setattr("bot.playground.rest.RateLimit", _rate_limit)
