"""The connection to Discord: shards and their events, and the host's start and stop."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import aiohttp
import discord

from bot import language
from bot.engine.clock import Clock
from bot.host import loading
from bot.host.cog import Cog
from bot.host.commands import Commands
from bot.host.router import Router
from bot.host.running import RunningHost
from bot.host.server_keeper import ServerKeeper
from bot.store import servers
from bot.store.database import Database
from bot.store.shards import WHOLE, Shards
from bot.transport import library, proxy, voice
from bot.transport.api import DiscordApi
from bot.transport.payloads import Json

log = logging.getLogger(__name__)

PERMISSIONS = voice.NEEDED | discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
SPARE_STARTS = 20
"""Discord resets a bot's token if it uses up its daily gateway logins, as a crash loop would."""
RESUME_SECONDS = 2
"""Discord often drops a connection. A shard's rounds pause only if it stays down this long."""


class Pepita(discord.AutoShardedClient):
    host: RunningHost
    router: Router

    def __init__(
        self,
        db: Database,
        clock: Clock,
        cogs: Sequence[Cog] | None = None,
        shards: Shards = WHOLE,
        trace: aiohttp.TraceConfig | None = None,
        emoji_art: bool = False,
        erasure_list: Path | None = None,
    ) -> None:
        library.do_without_voice()
        super().__init__(
            intents=voice.INTENTS,
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            connector=proxy.Connector(),
            http_trace=trace,  # type: ignore[arg-type]  # None is its default.
        )
        if shards != WHOLE:
            self.shard_ids, self.shard_count = list(shards.ids), shards.total
        self._db = db
        self._new_host = partial(
            RunningHost, db, clock, shards=shards, emoji_art=emoji_art, erasure_list=erasure_list
        )
        self._cogs = loading.discover() if cogs is None else cogs
        self._connected: set[int] = set()
        self.hosting = False
        self.tree = Commands(self)
        library.take_interactions(self, self._on_interaction)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        self._cogs = await loading.with_tables(self._db, self._cogs)
        language.load([cog.languages for cog in self._cogs if cog.languages])
        command_ids = await self.tree.register(self._db, self._cogs)
        self.host = self._new_host(DiscordApi(self), self._cogs)
        self.host.painter.command_ids = command_ids
        self.router = Router(self.host)
        self._servers = ServerKeeper(self, self.host, self.tree.needs_server_lists(), lambda: self.hosting)
        self.hosting = True
        await self.host.start()
        await servers.watch_joinings(self._db, self.host.clock.now())

    async def launch_shards(self) -> None:
        recommended, left, wait = await library.Rest(self).gateway()
        self.shard_count = self.shard_count or recommended
        if left < self.shard_count + SPARE_STARTS:
            log.warning("Discord allows only %d more starts today. Waiting %d s for new ones.", left, wait)
            await asyncio.sleep(wait)
        await super().launch_shards()

    async def close(self) -> None:
        """The host stops first: its last frames and DMs need the library's connections."""
        try:
            if self.hosting:
                self.hosting = False
                await self.host.stop()
        finally:
            await super().close()

    def _on_interaction(self, event: Json) -> None:
        """This runs in the gateway's reader, which an exception would stop."""
        try:
            if self.hosting and self.router.receive(event, library.awaited_by_a_view(self, event)):
                library.parse_interaction(self, event, self.router.amender(event))
        except Exception:
            log.exception("An interaction could not be read")

    async def on_shard_connect(self, shard: int) -> None:
        await self.on_shard_resumed(shard)
        self._servers.catch_up(self._only(shard))

    async def on_shard_resumed(self, shard: int) -> None:
        self._connected.add(shard)
        self.host.set_online(self._connected.issuperset(self.shard_ids or range(self.shard_count or 1)))

    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        self.host.set_online(False)
        await asyncio.sleep(RESUME_SECONDS)
        if self.hosting and shard not in self._connected:
            self.host.tasks.spawn(self.host.runner.pause_all(self._only(shard)))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._servers.joined_or_left(guild.id)

    on_guild_remove = on_guild_join

    def _only(self, shard: int) -> Shards:
        return Shards((shard,), self.shard_count or 1)
