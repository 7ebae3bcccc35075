"""The real bot under simcord: somebody else's reading of Discord, on virtual time."""

import io
import json
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import simcord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.app.client import Pepita
from bot.engine.clock import Clock
from bot.playground.protocol import walk
from bot.store import location
from bot.transport.webhook_pool import WebhookPool
from tests.support.installed import COGS


class SimClock(Clock):
    env: simcord.Env

    def now(self):
        return round(self.env.now().timestamp() * 1000)

    async def wait(self, event, ms):
        await self.env.external_wait(super().wait(event, ms), reason="the scheduler sleeps")


async def _into_simcord(hooks, method, path, payload, files):
    """simcord has no socket. It stands in for discord.py's webhook adapter, which the bot does without."""
    uploads = [discord.File(io.BytesIO(content), name) for name, content in files.items()]
    fields = discord.http.handle_message_parameters(files=uploads).multipart or [{}]
    fields[0]["value"] = json.dumps(payload)
    body = {"multipart": fields, "files": uploads} if files else {"payload": payload}
    return json.dumps(await async_context.get().request(Route(method, path), None, **body)).encode()


def text(message):
    return "\n".join(node["content"] for node in walk(message.components) if node["type"] == 10)


def buttons(message):
    """Each button's id, by its label or else its emoji."""
    nodes = (node for node in walk(message.components) if node["type"] == 2)
    return {node.get("label") or node["emoji"]["name"]: node["custom_id"] for node in nodes}


class Sim:
    def __init__(self, env, db):
        self.env, self.db, self.host = env, db, env.bot.host
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("arcade")
        self.ana = self.guild.add_member(env.create_user("Ana"))
        self.ben = self.guild.add_member(env.create_user("Ben"))

    async def command(self, user, name, /, **options):
        return (await user.slash(self.channel, name, **options)).response

    async def press(self, user, message, face):
        """Presses the button with this label, emoji or id, and returns the message that answers."""
        self.look()
        result = await user.click(message, custom_id=buttons(message).get(face, face))
        self.look()
        assert result.acknowledged
        return result.response or message

    def look(self):
        """So that the next press is not half of a double tap."""
        self.env.bot.router.taps.forget()

    async def result(self):
        """Waits out the moment for which a finished round's last frame stays."""
        await self.env.advance_time(2)

    async def round(self, message):
        ids = (custom_id.split(":") for custom_id in buttons(message).values())
        return await self.host.runner.get(next(int(parts[2]) for parts in ids if parts[0] == "round"))


@asynccontextmanager
async def simulate(database):
    db, clock = await location.connect(database), SimClock()
    bot = Pepita(db, clock, COGS)
    clock.env = env = simcord.Env(bot, shard_count=1, settle_timeout=30)
    await env.start()
    with patch.object(WebhookPool, "request", _into_simcord):
        try:
            yield Sim(env, db)
            assert not env.errors
        finally:
            bot.host.tasks.close()  # A last frame would find simcord gone.
            await env.shutdown()
            await bot.close()
            await db.aclose()
