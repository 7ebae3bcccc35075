"""The doctor in a voice channel: it joins, plays each cue as the bot would, and leaves."""

import asyncio
from functools import partial

import discord

from bot.engine.tasks import Tasks
from bot.host.sound import problems
from bot.ops.errors import SetupError
from bot.transport import library, proxy
from bot.transport.api import ApiError, DiscordApi
from bot.transport.soundboard import SOUNDS, Soundboard
from bot.transport.voice import INTENTS, Cause, NoSound, Voice

PAUSE_SECONDS = 3.0
CONNECT_SECONDS, LEAVE_SECONDS = 60, 4
UNCHECKED = "Not checked: whether anybody heard them. Sit in the channel while this runs, and listen."
_say = partial(print, flush=True)


async def try_sounds(rest: library.Rest, token: str, channel: dict[str, str]) -> bool:
    """Returns whether Discord took every sound. Joining needs a gateway session, so it opens one."""
    guild_id, (shards, starts, _) = int(channel["guild_id"]), await rest.gateway()
    if starts < 2:
        raise SetupError("Discord allows no more starts today, and joining a voice channel takes one.")
    client = discord.Client(
        intents=INTENTS, shard_id=(guild_id >> 22) % shards, shard_count=shards, connector=proxy.Connector()
    )
    async with client:
        await client.login(token)
        api, tasks = DiscordApi(client), Tasks()
        voice = Voice(api, tasks)
        voice.leaves_leftovers = False  # A running bot may be playing there.
        connection = await _connect(client, guild_id)
        try:
            return await _play_each(api, voice, guild_id, int(channel["id"]), channel["name"])
        except NoSound as problem:
            words = problems.words_for(problem, f"#{channel['name']}").replace("**", "")
            raise SetupError(f"Players would be told: {words}") from None
        except ApiError as error:
            raise SetupError(f"A request for the sounds failed ({error}).") from None
        finally:
            voice.leave(guild_id)
            await tasks.finish(LEAVE_SECONDS)
            await api.close()
            connection.cancel()
            await asyncio.gather(connection, return_exceptions=True)


async def _connect(client: discord.Client, guild_id: int) -> asyncio.Task[None]:
    """Returns the connection's task, once the server has arrived."""
    arrived = asyncio.get_running_loop().create_future()

    def on_server(server: dict[str, str]) -> None:
        if int(server["id"]) == guild_id and not arrived.done():
            arrived.set_result(None)

    library.after_event(client, "GUILD_CREATE", on_server)
    connection = asyncio.create_task(client.connect())
    await asyncio.wait([connection, arrived], timeout=CONNECT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    if connection.done():
        connection.result()
    if not arrived.done():
        connection.cancel()
        raise SetupError("Discord's gateway did not announce that server. Try again in a few minutes.")
    return connection


async def _play_each(api: DiscordApi, voice: Voice, guild_id: int, channel_id: int, name: str) -> bool:
    if voice.own_state(guild_id).channel_id:
        raise SetupError("The bot is in a voice channel of that server now. Try again once it has left.")
    await voice.check(guild_id, channel_id)
    await (soundboard := Soundboard(api)).load()
    await voice.join(guild_id, channel_id)
    _say(f"ok    Channel: joined #{name}, with no voice connection")
    taken = 0
    for cue, sound in SOUNDS.items():
        await asyncio.sleep(PAUSE_SECONDS)
        if voice.own_state(guild_id).channel_id != channel_id:
            raise NoSound(Cause.REMOVED)
        try:
            played = await soundboard.play(channel_id, cue, api.gate.clock.now())
            _say(
                f"ok    {cue} ({sound}): sent"
                if played
                else f"FAIL  {cue} ({sound}): rate limited, or no answer"
            )
            taken += played
        except ApiError as error:
            cure = (
                " A moderator has muted the bot: unmute it while it is in." * voice.own_state(guild_id).muted
            )
            _say(f"FAIL  {cue} ({sound}): refused ({error}).{cure}")
    await asyncio.sleep(PAUSE_SECONDS)  # Leaving might cut the last one short.
    _say(f"Discord took {taken} of {len(SOUNDS)} sounds.")
    _say(UNCHECKED)
    return taken == len(SOUNDS)
