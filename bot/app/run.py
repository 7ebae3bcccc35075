"""`pepita run`: the bot, with its log, backups and metrics."""

import logging
import sys
from contextlib import AsyncExitStack, aclosing, suppress
from pathlib import Path

from bot.app import frugal, logs, service, settings
from bot.app.client import Pepita
from bot.engine.clock import Clock
from bot.host.loading import discover
from bot.ops import backups, losses
from bot.store import location, sqlite_files
from bot.store.shards import Shards
from bot.store.sqlite import Sqlite

log = logging.getLogger(__name__)

OPEN_FILES = 2048
"""A busy bot has 900 connections open, and macOS begins with a limit of 256."""


async def run(shards: Shards) -> None:
    frugal.tune_malloc()
    chosen = settings.load()
    token = chosen.token()
    logs.start(token, *location.passwords(chosen.database))
    _allow_open_files()
    service.route_by(chosen)
    log.info("The database is %s", location.shown(chosen.database))
    async with AsyncExitStack() as stack:
        if isinstance(chosen.database, Path):
            sqlite_files.check_permissions(chosen.database)
        db = await stack.enter_async_context(aclosing(await losses.connect(chosen.database, claim=shards)))
        if not await db.tables():
            log.info("It is not there yet, so a new one is being made.")
        await db.upgrade()
        if not isinstance(db, Sqlite):  # SQLite has already done this for its own files.
            sqlite_files.tighten(backups.home(chosen.database))
        cogs = [*discover(), backups.daily(db)] if isinstance(db, Sqlite) else discover()
        metrics = None
        if chosen.metrics:
            from bot.app.metrics import Metrics  # Imported late, since its web server takes memory.

            metrics = Metrics()
        trace, erasure_list = metrics.trace if metrics else None, backups.erasure_list(chosen.database)
        bot = Pepita(db, Clock(), cogs, shards, trace, chosen.pepita_emoji_art, erasure_list)
        if metrics and chosen.metrics:
            await stack.enter_async_context(metrics.serve(bot, *chosen.metrics))
            log.info("/healthz and /metrics are on %s port %d", *chosen.metrics)

        def logged_in() -> None:
            frugal.settle()
            print(f"Invite Pepita: {bot.invite_link}", flush=True)

        await service.serve(bot, token, logged_in)


def _allow_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = min(OPEN_FILES, hard) if hard > 0 else OPEN_FILES
        if 0 <= soft < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
