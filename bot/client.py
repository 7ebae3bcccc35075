"""The connection to Discord: shards, the command list, and the host's start and stop."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence

import aiohttp
import discord
import msgspec
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

from bot.engine.clock import Clock
from bot.store import facts, servers
from bot.store.database import Database
from bot.store.shards import WHOLE, Shards
from bot.ui.cog import Ask, Cog, discover
from bot.ui.host import Host
from bot.ui.router import Router
from bot.ui.screen import Answer, note
from bot.ui.wire import Wire

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
SPARE_STARTS = 20
"""Discord resets the token of a bot that uses up its daily identifies, as a crash loop would."""
RESUME_SECONDS = 2
"""Discord drops connections as a matter of course. Only one that stays down pauses its rounds."""
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Pepita"]):
    async def interaction_check(self, interaction: "discord.Interaction[Pepita]", /) -> bool:
        return self.client.router.is_new(interaction)

    async def on_error(
        self, interaction: "discord.Interaction[Pepita]", error: app_commands.AppCommandError, /
    ) -> None:
        """Handlers catch their own errors, so this is a command from a list that is out of date."""

        async def outdated(ask: Ask) -> Answer:
            return note("That command has changed. Reload Discord (Ctrl+R) and type it again.")

        log.warning("A command could not be read: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await self.client.router.serve(interaction, outdated, private=True)


class Pepita(discord.AutoShardedClient):
    host: Host
    router: Router

    def __init__(
        self,
        db: Database,
        clock: Clock,
        cogs: Sequence[Cog] | None = None,
        shards: Shards = WHOLE,
        trace: aiohttp.TraceConfig | None = None,
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self.http.http_trace = trace
        if shards != WHOLE:
            self.shard_ids, self.shard_count = list(shards.ids), shards.total
        self._db, self._clock, self._shards = db, clock, shards
        self._cogs = discover() if cogs is None else cogs
        self.hosting = False
        self._connected: set[int] = set()
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        for cog in self._cogs:
            for command in cog.commands:
                self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        async with self._db.alone():
            await self._register_commands()
        self.host = Host(self._db, self._clock, Wire(self), self._cogs, self._shards)
        self.router = Router(self.host)
        self.hosting = True
        await self.host.start()

    async def launch_shards(self) -> None:
        recommended, address, starts = await self.http.get_bot_gateway()
        # The library would go to its built-in address whenever it reconnects without resuming.
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address)
        self.shard_count = self.shard_count or recommended
        if starts["remaining"] < self.shard_count + SPARE_STARTS:
            wait = starts["reset_after"] / 1000
            log.warning(
                "Discord allows only %d more starts today. Waiting %d s for new ones.",
                starts["remaining"],
                wait,
            )
            await asyncio.sleep(wait)
        await super().launch_shards()

    async def on_shard_connect(self, shard: int) -> None:
        """Catches up on joining and leaving. A server in an outage is still listed, as unavailable."""
        here = Shards((shard,), self.shard_count or 1)
        listed = {guild.id for guild in self.guilds if here.has(guild.id)}
        known = set(filter(here.has, await servers.present(self._db)))
        async with self._db.transaction() as tx:
            for guild_id in listed - known:
                await servers.join(tx, guild_id)
            for guild_id in known - listed:
                await servers.leave(tx, guild_id, self._clock.now())
        await self.on_shard_resumed(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._connected.add(shard)
        self.host.set_online(self._connected.issuperset(self.shard_ids or range(self.shard_count or 1)))

    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        self.host.set_online(False)
        await asyncio.sleep(RESUME_SECONDS)
        if self.hosting and shard not in self._connected:
            await self.host.runner.pause_all(Shards((shard,), self.shard_count or 1))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await servers.join(self._db, guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await servers.leave(self._db, guild.id, self._clock.now())

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await servers.forget_channel(self._db, channel.guild.id, channel.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES and self.router.is_new(interaction):
            await self.router.press(interaction)

    async def close(self) -> None:
        await super().close()
        if self.hosting:
            self.hosting = False
            try:
                await self.host.stop()
            finally:
                await self.host.wire.close()

    async def _register_commands(self) -> None:
        """Only when they have changed: Discord limits how often commands may be created."""
        wanted = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(msgspec.json.encode([self.application_id, wanted])).hexdigest()
        names = {command.name for command in await self.tree.fetch_commands()}
        if names != {command["name"] for command in wanted} or digest != await facts.get(
            self._db, "commands"
        ):
            await self.tree.sync()
            await facts.put(self._db, "commands", digest)
            log.info("Registered %d commands.", len(wanted))
