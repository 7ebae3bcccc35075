"""The doctor's requests to one channel. Nothing here falls back to a plainer message, as the bot would."""

import asyncio
import copy
import re
import secrets
import time
from collections import deque
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.host.permissions import THREADS
from bot.ops.contact.stage import nodes
from bot.ops.errors import SetupError
from bot.transport.library import Rest
from bot.transport.payloads import Json, Message

WRITES, WINDOW_SECONDS = 5, 5.0
"""What a channel allows. Posts, edits and deletions are counted together, to be safe."""
UNKNOWN_CHANNEL, MISSING_ACCESS, MISSING_PERMISSIONS = 10003, 50001, 50013
_HOLD_MESSAGES = (0, 2, 5, 13, *THREADS)
_PATH = "/channels/{channel_id}"
_SILENT = 1 << 12
_LONGEST_ID = 100
_PASTED = re.compile(
    r"(?:<?#|<?(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(?:[0-9]+|@me)/)?"
    r"([0-9]{15,20})(?:/[0-9]+)?/?>?"
)


def channel_id(pasted: str) -> int:
    if (found := _PASTED.fullmatch(pasted.strip(" \t\r\n\"'\\"))) and int(found[1]) < 1 << 63:
        return int(found[1])
    raise SetupError("--channel takes a channel's id or link. Right-click the channel, and choose Copy Link.")


def words_of(error: discord.HTTPException) -> str:
    said = "a web page" if error.text.lstrip().startswith("<") else " ".join(error.text.split())
    return f"{said} (HTTP {error.status}, code {error.code})"


class Channel:
    def __init__(self, rest: Rest, number: int) -> None:
        self._rest, self.id = rest, number
        self.posted: list[int] = []
        """The messages that are there now."""
        self._answered_at: deque[float] = deque(maxlen=WRITES)
        self._posting: asyncio.Task[int] | None = None

    async def look_up(self) -> Json:
        try:
            about: Json = await self._rest.request("GET", _PATH, channel_id=self.id)
        except (discord.NotFound, discord.Forbidden) as error:
            cure = (
                "Discord knows no such channel. Is it the id of a server or a message? Use the channel's link"
                if error.code == UNKNOWN_CHANNEL
                else "The bot cannot see it. Invite the bot to that server, and give it View Channel there"
            )
            raise SetupError(f"{words_of(error)}. {cure}.") from None
        if about["type"] not in _HOLD_MESSAGES:
            raise SetupError("That is a category, a forum or a DM. Choose a server's text channel or thread.")
        return about

    async def post(self, message: Message) -> int:
        """It is shielded from cancellation, since only the response says which message to delete."""
        await self._take_turn()
        self._posting = asyncio.create_task(self._post(message))
        return await asyncio.shield(self._posting)

    async def _post(self, message: Message) -> int:
        extra = {"flags": message.payload["flags"] | _SILENT, "nonce": secrets.token_hex(12)}
        message = Message(message.payload | extra | {"enforce_nonce": True}, message.files)
        try:
            answer = await self._write("POST", "/messages", message)
        except (OSError, aiohttp.ClientError):  # If it did arrive, the nonce gets us the same message.
            await self._take_turn()
            answer = await self._write("POST", "/messages", message)
        self.posted.append(int(answer["id"]))
        return self.posted[-1]

    async def edit(self, message_id: int, message: Message) -> None:
        await self._take_turn()
        await self._write("PATCH", "/messages/{message_id}", message, message_id)

    async def delete(self, message_id: int) -> None:
        await self._take_turn()
        with suppress(discord.NotFound):  # Somebody has deleted it already.
            await self._write("DELETE", "/messages/{message_id}", None, message_id)
        self.posted.remove(message_id)

    async def settle(self) -> None:
        """Waits for a post that was in flight at a cancellation."""
        if self._posting:
            await asyncio.gather(self._posting, return_exceptions=True)

    async def _take_turn(self) -> None:
        if len(self._answered_at) == WRITES:
            await asyncio.sleep(self._answered_at[0] + WINDOW_SECONDS - time.monotonic())

    async def _write(self, method: str, path: str, message: Message | None, message_id: int = 0) -> Any:
        payload, files = (_harmless(message.payload), message.files) if message else (None, None)
        try:
            return await self._rest.request(
                method, _PATH + path, payload, files, channel_id=self.id, message_id=message_id
            )
        finally:
            self._answered_at.append(time.monotonic())


def _harmless(payload: Json) -> Json:
    """A copy that pings nobody and whose ids match no route, since a running bot would get its presses."""
    safe: Json = copy.deepcopy(payload) | {"allowed_mentions": {"parse": []}}
    for node in nodes(safe):
        if name := node.get("custom_id"):
            node["custom_id"] = "~" + (name[1:] if len(name) == _LONGEST_ID else name)
    return safe
