"""Deletes what has expired. Of a finished round, only each player's result stays."""

from typing import get_args

from bot.economy import boards
from bot.engine import dates
from bot.engine.clock import DAY
from bot.store import cards, deals, rounds, servers, shares, standings, traces
from bot.store.database import Database

ROUND_DAYS = 7
SERVER_DAYS = 30


async def tidy(db: Database, now: int) -> None:
    await rounds.expire(db, now - ROUND_DAYS * DAY)
    await deals.expire(db, now - ROUND_DAYS * DAY)
    await cards.expire(db, now - ROUND_DAYS * DAY)
    await shares.expire(db, now)
    await traces.expire(db, now)
    for span in get_args(boards.Span):
        # The period just past stays in every zone, for the weekly post and a round that ends after midnight.
        await standings.expire(db, span, boards.period(span, now, dates.WESTMOST) - 1)
    for guild_id in await servers.left_before(db, now - SERVER_DAYS * DAY):
        await servers.erase(db, guild_id)
