"""Every request that the bot makes of Discord once it is connected.

Payloads go out as they are. discord.py's views would be built and parsed again for each
frame, and can leak or unregister each other; here nothing outlives its request.
"""

import asyncio
import io
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord
import msgspec
from discord.http import Route

from bot.ui.components import Json, Message, without_files
from bot.ui.hooks import Hooks
from bot.ui.recent import Recent
from bot.ui.text import shows

log = logging.getLogger(__name__)

PRIVATE = 1 << 6
ALREADY_ANSWERED = 40060
DEAD_TOKEN = (10015, 50027)
_NO_SUCH_PERSON = (10007, 10013)
_OUR_MISTAKES = (50035, 40005)
AUTOMOD = (200000, 200001)
_NO_UPLOADS = 400001
_ORIGINAL = "/messages/@original"

WRITE_SECONDS = 8
"""Until a write ends, its message can show nothing newer."""


class WireError(Exception):
    """A request failed. The status is 0 if Discord did not answer. It never holds a token."""

    def __init__(self, status: int, code: int = 0) -> None:
        super().__init__(f"HTTP {status}, code {code}" if status else "no answer")
        self.status, self.code = status, code

    @property
    def about_content(self) -> bool:
        """Whether Discord would take a plainer message instead."""
        return self.code in (*_OUR_MISTAKES, *AUTOMOD)

    @property
    def passing(self) -> bool:
        """Whether the same request might work later."""
        return self.status in (0, 429) or self.status >= 500


@asynccontextmanager
async def _as_wire_error() -> AsyncIterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code in _OUR_MISTAKES:
            log.error("Discord refused a message, which is a bug in Pepita: %s", error.text)
        raise WireError(error.status, error.code) from None
    except (aiohttp.ClientError, OSError):
        raise WireError(0) from None


def display_name(member: Json) -> str:
    """The first of their names that is not blank."""
    names = member.get("nick"), member["user"].get("global_name")
    return str(next((name for name in names if name and shows(name)), member["user"]["username"]))


def as_form(payload: Json, files: dict[str, bytes]) -> tuple[list[Json], list[discord.File]]:
    uploads = [discord.File(io.BytesIO(content), name) for name, content in files.items()]
    fields: list[Json] = [{"name": "payload_json", "value": msgspec.json.encode(payload).decode()}]
    for index, upload in enumerate(uploads):
        kind = "application/octet-stream"
        fields.append(
            {"name": f"files[{index}]", "value": upload.fp, "filename": upload.filename, "content_type": kind}
        )
    return fields, uploads


async def _hook(hooks: Hooks, method: str, path: str, payload: Json | None, files: dict[str, bytes]) -> bytes:
    try:
        async with _as_wire_error(), asyncio.timeout(WRITE_SECONDS):
            return await hooks.request(method, path, payload, files)
    except WireError as error:
        if error.code != _NO_UPLOADS or not files:
            raise
        return await _hook(hooks, method, path, without_files(payload), {})


class Wire:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._answers, self._edits = Hooks(client), Hooks(client)  # So that no answer waits for an edit.
        self._spent: Recent[str, WireError] = Recent(2000)

    async def close(self) -> None:
        await self._answers.close()
        await self._edits.close()

    # With an interaction's token. These are free of the bot's global limit.

    async def answer(self, interaction_id: int, token: str, body: Json, files: dict[str, bytes]) -> None:
        await _hook(self._answers, "POST", f"/interactions/{interaction_id}/{token}/callback", body, files)

    async def edit(self, token: str, message: Message) -> None:
        if spent := self._spent.get(token):
            raise WireError(spent.status, spent.code)  # Discord restricts bots that keep trying.
        try:
            await self._later("PATCH", token if "/" in token else token + _ORIGINAL, *message)
        except WireError as error:
            if error.status in (401, 403, 404):
                self._spent[token] = WireError(error.status, error.code)
            raise

    async def delete(self, token: str) -> None:
        await self._later("DELETE", token + _ORIGINAL, None, {})

    async def follow_up(self, token: str, message: Message) -> tuple[str, int]:
        """Returns what `edit` takes as the new message's token, and its id."""
        # An edit with the bare token would reach the message that was pressed, never the new one.
        self._spent[token] = WireError(404)
        message_id = int(msgspec.json.decode(await self._later("POST", token, *message))["id"])
        return f"{token}/messages/{message_id}", message_id

    async def _later(self, method: str, path: str, payload: Json | None, files: dict[str, bytes]) -> bytes:
        route = f"/webhooks/{self._client.application_id}/{path}"
        return await _hook(self._edits, method, route, payload, files)

    # With the bot's token.

    async def send(self, channel_id: int, message: Message, nonce: str) -> None:
        """Discord drops a second message with the same nonce, for a few minutes."""
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        payload = message.payload | {"nonce": nonce, "enforce_nonce": True}
        if message.files:
            fields, uploads = as_form(payload, message.files)
            await self._as_bot(route, form=fields, files=uploads)
        else:
            await self._as_bot(route, json=payload)

    async def open_dm(self, user_id: int) -> int:
        channel = await self._as_bot(
            Route("POST", "/users/@me/channels"), json={"recipient_id": str(user_id)}
        )
        return int(channel["id"])

    async def member_name(self, guild_id: int, user_id: int) -> str | None:
        """None if they are not in the server. Asking about one member needs no privileged intent."""
        path = "/guilds/{guild_id}/members/{member_id}"
        try:
            member = await self._as_bot(Route("GET", path, guild_id=guild_id, member_id=user_id))
        except WireError as error:
            if error.code in _NO_SUCH_PERSON:
                return None
            raise
        return display_name(member)

    async def _as_bot(self, route: Route, **body: Any) -> Any:
        # Cancelling the library during its wait for the global limit would hang every later request.
        async def request() -> Any:
            async with _as_wire_error():
                return await self._client.http.request(route, **body)

        task = asyncio.create_task(request())
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)
