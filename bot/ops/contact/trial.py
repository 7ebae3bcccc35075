"""Posts, edits and deletes each kind of message, and prints what Discord says."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from bot.host.cog import Cog
from bot.host.permissions import THREADS
from bot.ops.contact import channel, kinds, tour
from bot.ops.contact.channel import Channel, words_of
from bot.ops.contact.stage import Frame, is_classic
from bot.ops.errors import SetupError
from bot.transport.library import Rest
from bot.transport.payloads import Json, Message, over_a_notice

UNCHECKED = (
    "Not checked, since it takes a real press: answers to interactions (private replies, forms, suggestions,"
    " the 3 seconds). Nor are DMs, or how any of it looks."
)
_GREETING = Message(
    {"flags": 0, "content": "Pepita's doctor is trying out its messages here, and will delete them all."}, {}
)
_FORBIDDEN = (channel.MISSING_ACCESS, channel.MISSING_PERMISSIONS)
_CHANNEL_LOST = (channel.UNKNOWN_CHANNEL, channel.MISSING_ACCESS)
_say = partial(print, flush=True)


async def try_everything(rest: Rest, about: Json, cogs: Sequence[Cog]) -> bool:
    """Returns whether Discord accepted every message."""
    trial = _Trial(Channel(rest, int(about["id"])))
    try:
        await trial.run(about, cogs)
    finally:
        await trial.tidy()
    _say(f"Discord refused {trial.refused} of {trial.tried} posts and edits.")
    _say(UNCHECKED)
    return not trial.refused and not trial.place.posted


class _Trial:
    def __init__(self, place: Channel) -> None:
        self.place = place
        self.tried = self.refused = 0
        self._guild_id = 0

    async def run(self, about: Json, cogs: Sequence[Cog]) -> None:
        self._guild_id, in_thread = int(about["guild_id"]), about["type"] in THREADS
        try:
            await self.place.post(_GREETING)
        except discord.HTTPException as error:
            needed = "Send Messages in Threads" if in_thread else "Send Messages"
            cure = f" Give the bot {needed} there." if error.code in _FORBIDDEN else ""
            raise SetupError(f"Even plain text was refused: {words_of(error)}.{cure}") from None
        _say(f"ok    Channel: #{about['name']} takes plain text. Drawing every screen…")
        pickable = int(about["parent_id"]) if in_thread else self.place.id
        messages = kinds.one_of_each(await tour.everything_shown(cogs, self._guild_id, pickable))
        minutes = sum(len(frames) + 1 for frames in messages) * channel.WINDOW_SECONDS / channel.WRITES / 60
        _say(f"      {len(messages)} messages: about {math.ceil(minutes)} min. Ctrl-C stops it.")
        for frames in messages:
            await self._show(frames)

    async def _show(self, frames: list[Frame]) -> None:
        """If the post is refused, the next frame is posted instead, so that each has its turn."""
        message_id, classic, refused_before = 0, False, self.refused
        for frame in frames:
            self.tried += 1
            try:
                if message_id:
                    edited = over_a_notice(frame.message) if classic else frame.message
                    await self.place.edit(message_id, edited)
                else:
                    message_id = await self.place.post(frame.message)
                classic = is_classic(frame.message)
            except discord.HTTPException as error:
                if error.code in _CHANNEL_LOST or error.status in (401, 429):
                    raise SetupError(f"The channel stopped taking messages: {words_of(error)}.") from None
                self.refused += 1
                name = frame.cause if frame is frames[0] else f"{frames[0].cause}, then {frame.cause}"
                lacks_attach = error.code in _FORBIDDEN and frame.message.files
                cure = " Give the bot Attach Files there." if lacks_attach else ""
                deed = "edit" if message_id else "post"
                _say(f"FAIL  {name}{_looks([frame])}: the {deed} was refused: {words_of(error)}.{cure}")
        if self.refused == refused_before:
            edits = {0: "", 1: ", edited once"}.get(len(frames) - 1, f", edited {len(frames) - 1} times")
            _say(f"ok    {frames[0].cause}{_looks(frames)}: posted{edits}")
        if message_id:
            with suppress(discord.HTTPException):  # It is tried again at the end, and then reported.
                await self.place.delete(message_id)

    async def tidy(self) -> None:
        await self.place.settle()
        for message_id in reversed(self.place.posted.copy()):
            try:
                await self.place.delete(message_id)
            except (discord.DiscordException, OSError, aiohttp.ClientError) as error:
                why = words_of(error) if isinstance(error, discord.HTTPException) else "no answer"
                link = f"https://discord.com/channels/{self._guild_id}/{self.place.id}/{message_id}"
                _say(f"FAIL  A message could not be deleted: {why}. Delete it by hand: {link}")


def _looks(frames: list[Frame]) -> str:
    parts = dict.fromkeys(part for frame in frames for part in kinds.describe(frame.message))
    return f" ({', '.join(parts)})" if parts else ""
