"""Keeps the database up with the bot's servers: joining, leaving and deleted channels.

A server's channels and roles are read when it arrives, and then dropped from discord.py's cache, where they
would take over 50 KB for each server.
"""

import asyncio
import logging
from array import array
from collections.abc import Awaitable, Callable, MutableSequence
from functools import partial
from typing import NamedTuple

import discord

from bot.economy.events import ChannelDeleted, Joined, announce
from bot.host import joining
from bot.host.running import RunningHost
from bot.store import servers
from bot.store.database import StoreError
from bot.store.shards import Shards
from bot.transport import library
from bot.transport.payloads import Json

log = logging.getLogger(__name__)

RETRY_SECONDS = 2


class _Arrival(NamedTuple):
    joined: Joined | None
    channel_ids: MutableSequence[int]


class ServerKeeper:
    def __init__(
        self, client: discord.Client, host: RunningHost, keep_lists: bool, is_hosting: Callable[[], bool]
    ) -> None:
        self._client, self._host, self._keep_lists, self._is_hosting = client, host, keep_lists, is_hosting
        self._arrivals: dict[int, _Arrival] = {}
        """Servers that are yet to be stored. One task stores them in turn, since a start brings thousands."""
        listeners: dict[str, Callable[[discord.Guild, Json], None] | None] = {
            "GUILD_CREATE": self._on_arrival,
            "CHANNEL_DELETE": self._on_deleted_channel,
            **dict.fromkeys(("CHANNEL_CREATE", "THREAD_CREATE", "THREAD_UPDATE"), self._on_new_channel),
        }
        # These only refill the cache.
        for name in ("GUILD_UPDATE", "GUILD_ROLE_CREATE", "THREAD_LIST_SYNC", "STAGE_INSTANCE_CREATE"):
            listeners[name] = None
        for name, listener in listeners.items():
            library.after_event(client, name, partial(self._on_event, listener))

    def catch_up(self, shards: Shards) -> None:
        """Stores the joins and leaves that happened while these shards were down."""
        self._store(lambda: self._note_servers(shards))

    def joined_or_left(self, guild_id: int) -> None:
        self._store(lambda: self._note_server(guild_id))

    def _on_event(self, listener: Callable[[discord.Guild, Json], None] | None, event: Json) -> None:
        """This runs in the gateway's reader, which an exception would stop."""
        try:
            if guild := self._client.get_guild(int(event.get("guild_id") or event["id"])):
                if listener:
                    listener(guild, event)
                if not self._keep_lists:
                    library.drop_lists(guild)
        except Exception:
            log.exception("A server's event could not be read")

    def _on_arrival(self, guild: discord.Guild, event: Json) -> None:
        if event.get("unavailable"):  # In an outage it lists no channels. It will come again.
            return
        if not self._arrivals:
            self._store(self._note_arrivals)
        channel_ids = array("Q", [channel.id for channel in (*guild.channels, *guild.threads)])
        self._arrivals[guild.id] = _Arrival(joining.read(guild), channel_ids)

    def _on_new_channel(self, guild: discord.Guild, event: Json) -> None:
        """Adds the channel to a server that is waiting to be stored, or it could look deleted."""
        if arrival := self._arrivals.get(guild.id):
            arrival.channel_ids.append(int(event["id"]))

    def _on_deleted_channel(self, guild: discord.Guild, event: Json) -> None:
        self._store(lambda: self._forget_channel(guild.id, int(event["id"])))

    async def _note_arrivals(self) -> None:
        while self._arrivals and self._is_hosting():
            guild_id, arrival = next(iter(self._arrivals.items()))
            try:
                await self._note_arrival(guild_id, arrival)
            except StoreError:
                raise
            except Exception:
                log.exception("A server's arrival could not be stored")
            if self._arrivals[guild_id] is arrival:
                del self._arrivals[guild_id]

    async def _note_arrival(self, guild_id: int, arrival: _Arrival) -> None:
        for channel_id in await servers.chosen_channels(self._host.db, guild_id):
            if channel_id not in self._arrivals[guild_id].channel_ids:
                await self._forget_channel(guild_id, channel_id)
        if arrival.joined and self._client.get_guild(guild_id):
            await joining.note(self._host, arrival.joined)

    async def _forget_channel(self, guild_id: int, channel_id: int) -> None:
        now = self._host.clock.now()
        async with self._host.db.transaction() as tx:
            await servers.forget_channel(tx, guild_id, channel_id)
            await announce(tx, ChannelDeleted(user_id=0, guild_id=guild_id, at=now, channel_id=channel_id))

    async def _note_servers(self, shards: Shards) -> None:
        known = await servers.present(self._host.db)
        for guild_id in filter(shards.has, known ^ {guild.id for guild in self._client.guilds}):
            await self._note_server(guild_id)

    async def _note_server(self, guild_id: int) -> None:
        """A server in an outage is still listed, as unavailable, so it does not count as left."""
        if self._client.get_guild(guild_id):
            await servers.join(self._host.db, guild_id)
        else:
            await servers.leave(self._host.db, guild_id, self._host.clock.now())

    def _store(self, change: Callable[[], Awaitable[None]]) -> None:
        """Retries the change until it is stored, since Discord will not send the event again."""

        async def until_stored() -> None:
            while True:
                try:
                    return await change()
                except StoreError as error:
                    log.error("%s", error)
                    await asyncio.sleep(RETRY_SECONDS)

        if self._is_hosting():
            self._host.tasks.spawn(until_stored())
