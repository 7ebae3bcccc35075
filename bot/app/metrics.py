"""The optional port: /healthz, and /metrics for Prometheus. It watches the bot from outside."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import aiohttp
import prometheus_client as prometheus
from aiohttp import web

from bot.app.client import Pepita
from bot.ops.errors import SetupError
from bot.store import outbox, rounds
from bot.store.database import StoreError

log = logging.getLogger(__name__)

_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)
HEALTH_SECONDS = 3


class Metrics:
    _bot: Pepita

    def __init__(self) -> None:
        registry = self._registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        self._latency = prometheus.Histogram(
            "pepita_press_seconds",
            "From an interaction's arrival until Discord has taken its first answer",
            buckets=_BUCKETS,
            registry=registry,
        )
        counter = partial(prometheus.Counter, registry=registry)
        self._late = counter("pepita_late_answers", "Answers that came too late")
        self._limited = counter("pepita_rate_limited", "Responses with status 429")
        gauge = partial(prometheus.Gauge, registry=registry)
        self._rounds = gauge("pepita_live_rounds", "Open rounds on these shards")
        self._backlog = gauge("pepita_reminder_backlog", "Reminders due and unsent")
        self._online = gauge("pepita_online", "1 if every shard here is connected")
        self._fault = ""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._heard)

    @asynccontextmanager
    async def serve(self, bot: Pepita, host: str, port: int) -> AsyncIterator[None]:
        self._bot = bot
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._scrape)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError:
                raise SetupError(f"{host}:{port} is in use or not allowed. Change PEPITA_METRICS.") from None
            yield
        finally:
            await runner.cleanup()

    async def _heard(self, session: object, context: object, request: aiohttp.TraceRequestEndParams) -> None:
        status, path = request.response.status, request.url.parts
        is_answer = path[-1] == "callback"
        if status == 429:
            self._limited.inc()
        elif is_answer and status == 404:
            self._late.inc()
        elif is_answer and status < 300 and (since := self._bot.router.arrived.get(int(path[-3]))):
            self._latency.observe(time.monotonic() - since)

    async def _health(self, request: web.Request) -> web.Response:
        if not (self._bot.hosting and self._bot.host.online):
            return web.Response(status=503, text="Not connected to Discord.\n")
        try:
            async with asyncio.timeout(HEALTH_SECONDS):
                await self._bot.host.db.check_writable()
        except (StoreError, TimeoutError) as error:
            # Anybody can read this page, so the details go to the log, once.
            if (fault := str(error) or "The database is not answering.") != self._fault:
                log.error("%s", fault)
            self._fault = fault
            return web.Response(status=503, text="The database is not answering, or cannot be written.\n")
        self._fault = ""
        return web.Response(text="ok\n")

    async def _scrape(self, request: web.Request) -> web.Response:
        if self._bot.hosting:
            host = self._bot.host
            self._online.set(host.online)
            with suppress(StoreError):  # The other metrics must still be served.
                self._rounds.set(await rounds.count_open(host.db, host.shards))
                self._backlog.set(await outbox.dms_due(host.db, host.clock.now()))
        body = prometheus.generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": "text/plain; version=0.0.4; charset=utf-8"})
