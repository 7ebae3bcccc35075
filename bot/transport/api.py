"""Every request that the bot makes of Discord once it is connected.

Payloads go out as they are. discord.py's views would be built and parsed again for each
frame, and can leak or unregister each other; here nothing outlives its request.
"""

import asyncio
import base64
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import ceil
from typing import Any, NamedTuple

import aiohttp
import discord
import msgspec
from cachetools import FIFOCache

from bot.engine.clock import SECOND
from bot.store.shards import WHOLE
from bot.transport import library
from bot.transport.emoji_swap import EmojiSwap
from bot.transport.gate import Gate, OneTry, terms_of
from bot.transport.lookup import Lookup, marked
from bot.transport.pace import Pace
from bot.transport.payloads import Json, Message, without_files
from bot.transport.proxy import ProxyError
from bot.transport.roles import Roles
from bot.transport.webhook_pool import WebhookPool
from bot.ui.text import shows

log = logging.getLogger(__name__)

PRIVATE, _LOADING = 1 << 6, 1 << 7
ALREADY_ANSWERED, NO_ACCESS = 40060, 50001
_UNKNOWN_WEBHOOK = 10015
DEAD_TOKEN = (_UNKNOWN_WEBHOOK, 50027)
_NO_SUCH_PERSON = (10007, 10013)
_OUR_MISTAKES = (50035, 40005)
AUTOMOD = (200000, 200001)
_MAY_BE_THE_FILES, _NO_PERMISSION = (400001, *_OUR_MISTAKES), 50013
_NEW_MESSAGE, _THINKING = 4, 5
_ORIGINAL = "/messages/@original"
EMOJI_ROUTE = "/applications/{application_id}/emojis"

WRITE_SECONDS = 8
"""Until a write ends, its message can show nothing newer."""
LARGE = 100_000
"""Bytes of files. An upload beyond this might not be done in the 3 seconds."""
SLOWEST_UPLINK = 16_000
"""Bytes a second. A large upload is given the time that it would take at this rate."""
LARGE_WAITING = 8


class Sent(NamedTuple):
    id: int
    private: bool
    """Discord can make a public reply private."""


class ApiError(Exception):
    """A request failed. The status is 0 if Discord did not answer. It never holds a token."""

    def __init__(self, status: int, code: int = 0, wait: int = 0, cause: str = "no answer") -> None:
        """`wait` is for a long rate limit: the milliseconds until it ends."""
        super().__init__(f"HTTP {status}, code {code}" if status else cause)
        self.status, self.code, self.wait = status, code, wait

    @property
    def level(self) -> int:
        """The level to log it at. The gate has already reported a long rate limit."""
        return logging.DEBUG if self.wait else logging.WARNING

    @property
    def about_content(self) -> bool:
        """Whether Discord would take a plainer message instead."""
        return self.code in (*_OUR_MISTAKES, *AUTOMOD)

    @property
    def passing(self) -> bool:
        """Whether the same request might work later."""
        return self.status in (0, 429) or self.status >= 500


_FAILURES = (discord.RateLimited, discord.HTTPException, aiohttp.ClientError, OSError)


def _api_error(error: Exception, with_files: bool, is_message: bool = True) -> ApiError:
    if isinstance(error, discord.RateLimited):
        return ApiError(429, wait=max(1, round(error.retry_after * SECOND)))
    if isinstance(error, discord.HTTPException):
        if error.code in _OUR_MISTAKES and with_files:
            log.warning("Discord refused an upload, so the message goes without it: %s", error.text)
        elif error.code in _OUR_MISTAKES and is_message:
            log.error("Discord refused a message, which is a bug in Pepita: %s", error.text)
        return ApiError(error.status, error.code)
    return ApiError(0, cause=str(error)) if isinstance(error, ProxyError) else ApiError(0)


def display_name(member: Json) -> str:
    """The first of their names that is not blank."""
    for name in (member.get("nick"), member["user"].get("global_name")):
        if name and shows(name):
            return str(name)
    return str(member["user"]["username"])


def is_large(files: dict[str, bytes]) -> bool:
    return sum(map(len, files.values())) > LARGE


def flagged(message: Message, private: bool) -> Message:
    flags = message.payload["flags"] | (PRIVATE if private else 0)
    return Message(message.payload | {"flags": flags}, message.files)


def _sent(message: Json) -> Sent:
    return Sent(int(message["id"]), bool(message.get("flags", 0) & PRIVATE))


class DiscordApi:
    def __init__(self, client: discord.Client) -> None:
        self.client, self._rest = client, library.Rest(client)
        self.gate = Gate()
        self.swap = EmojiSwap()
        self.pace = Pace(WHOLE)
        """The host sets both."""
        self.roles, self.lookup = Roles(self._as_bot, self._own_id), Lookup(self._as_bot, self._own_id)
        self._pool = WebhookPool(client, self.gate)
        self.unconnected = self._pool.unconnected
        self._spent: FIFOCache[str, ApiError] = FIFOCache(2000)
        self._bare: FIFOCache[str, bool] = FIFOCache(2000)
        self._sent: FIFOCache[str, Sent] = FIFOCache(500)
        self._uplink, self._large_uploads = asyncio.Lock(), 0

    def _own_id(self) -> int:
        return self.client.user.id if self.client.user else 0

    async def start(self) -> None:
        """Puts discord.py's requests behind the gate."""
        if session := self._rest.session:
            self.gate.guard(session)
            await self.ask_the_time()

    async def ask_the_time(self) -> None:
        """Makes a request so that the gate can set the clock by the response's Date header."""
        if self._rest.session:
            with suppress(ApiError, TimeoutError):
                async with asyncio.timeout(WRITE_SECONDS):
                    await self._as_bot("GET", "/users/@me")

    async def close(self) -> None:
        await self._pool.close()

    @asynccontextmanager
    async def turn_to_upload(self) -> AsyncIterator[None]:
        """Large uploads go one at a time, which leaves a slow uplink room for everybody's frames."""
        if self._large_uploads > LARGE_WAITING:
            raise ApiError(0)
        self._large_uploads += 1
        try:
            async with self._uplink:
                yield
        finally:
            self._large_uploads -= 1

    # With an interaction's token. These are free of the bot's global limit.

    def lost_its_files(self, token: str) -> bool:
        """Whether the latest message with this token had to go without them."""
        return self._bare.pop(token, False)

    async def answer(self, interaction_id: int, token: str, body: Json, files: dict[str, bytes]) -> None:
        path, clock = f"/interactions/{interaction_id}/{token}/callback", self.gate.clock
        if body["type"] not in (_NEW_MESSAGE, _THINKING):
            await self._hook("POST", path, token, body, files)
            return
        # The new message's id tells Discord's time to the millisecond.
        sent = clock.sending()
        receipt = await self._hook("POST", f"{path}?with_response=true", token, body, files)
        with suppress(msgspec.DecodeError, KeyError, TypeError):
            about = msgspec.json.decode(receipt)["interaction"]
            clock.created(message_id := int(about["response_message_id"]), sent)
            self._sent[token] = Sent(message_id, about["response_message_ephemeral"])

    async def edit(self, token: str, message: Message) -> None:
        if spent := self._spent.get(token):
            raise ApiError(spent.status, spent.code)  # Discord restricts bots that keep trying.
        try:
            await self._later("PATCH", token if "/" in token else token + _ORIGINAL, *message)
        except ApiError as error:
            if error.status in (401, 403, 404):
                self._spent[token] = ApiError(error.status, error.code)
            raise

    async def message_of(self, token: str) -> Sent:
        """The message that this token edits. It is cached from the answer, and otherwise requested."""
        return self._sent.get(token) or _sent(await self._original(token))

    async def retire_unless_it_edits(self, token: str, message_id: int) -> None:
        if (await self.message_of(token)).id != message_id:
            self._spent[token] = ApiError(404, _UNKNOWN_WEBHOOK)

    async def is_thinking(self, token: str) -> bool:
        return bool((await self._original(token)).get("flags", 0) & _LOADING)

    async def _original(self, token: str) -> Json:
        return msgspec.json.decode(await self._later("GET", token + _ORIGINAL, None, {}), type=Json)

    async def delete(self, token: str) -> None:
        await self._later("DELETE", token + _ORIGINAL, None, {})

    async def follow_up(self, token: str, message: Message, *, is_answer: bool = True) -> tuple[str, int]:
        """Returns what `edit` takes as the new message's token, and its id."""
        if (
            is_answer
        ):  # An edit with the bare token would reach the message that was pressed, not the new one.
            self._spent[token] = ApiError(404)
        sent = _sent(msgspec.json.decode(await self._later("POST", token, *message)))
        self._sent[path := f"{token}/messages/{sent.id}"] = sent
        return path, sent.id

    async def _later(self, method: str, path: str, payload: Json | None, files: dict[str, bytes]) -> bytes:
        route = f"/webhooks/{self.client.application_id}/{path}"
        return await self._hook(method, route, path.partition("/")[0], payload, files)

    async def _hook(
        self, method: str, path: str, token: str, payload: Json | None, files: dict[str, bytes]
    ) -> bytes:
        uploading = sum(map(len, files.values())) / SLOWEST_UPLINK if is_large(files) else 0
        try:
            async with asyncio.timeout(WRITE_SECONDS + uploading):
                return await self.swap.send(
                    payload, lambda body: self._pool.request(method, path, body, files)
                )
        except _FAILURES as failure:
            error = _api_error(failure, bool(files))
            if not (files and error.code in _MAY_BE_THE_FILES):
                raise error from None
        content = await self._hook(method, path, token, without_files(payload), {})
        self._bare[token] = True
        return content

    async def tell(self, token: str, message: Message) -> None:
        """Sends a private follow-up. Unlike `follow_up`, it leaves the token free to edit its own message."""
        await self._later("POST", token, *flagged(message, private=True))

    # With the bot's token.

    async def get(self, path: str, **ids: int) -> Any:
        return await self._as_bot("GET", path, **ids)

    async def post_once(self, path: str, payload: Json) -> int:
        """Never retries, and takes no turn of `pace`. Returns the ms until the route allows another."""
        try:
            response, content = await self._rest.post_once(path, payload)
        except _FAILURES as failure:
            raise _api_error(failure, with_files=False) from None
        if response.status == 429:
            raise ApiError(429, wait=max(1, terms_of(response, content)[0]))
        if not response.ok:
            refusal: Json = {}
            with suppress(msgspec.DecodeError):
                refusal = msgspec.json.decode(content, type=Json)
            raise ApiError(response.status, refusal.get("code", 0))
        is_spent = response.headers.get("X-RateLimit-Remaining") == "0"
        return ceil(float(response.headers.get("X-RateLimit-Reset-After", 0)) * SECOND) if is_spent else 0

    async def send(self, channel_id: int, message: Message, nonce: str, one_try: OneTry | None = None) -> int:
        """Returns its id. Discord drops a second message with the same nonce, for a few minutes."""
        once = Message(
            marked(message.payload, nonce) | {"nonce": nonce, "enforce_nonce": True}, message.files
        )
        path = "/channels/{channel_id}/messages"
        return (await self._write("POST", path, once, mark=one_try, channel_id=channel_id))[0]

    async def edit_as_bot(self, channel_id: int, message_id: int, message: Message) -> bool:
        path = "/channels/{channel_id}/messages/{message_id}"
        return (await self._write("PATCH", path, message, channel_id=channel_id, message_id=message_id))[1]

    async def _write(self, method: str, path: str, message: Message, **parts: Any) -> tuple[int, bool]:
        """Returns the message's id, and whether it kept its files."""
        payload, files = message
        if files:
            try:
                written = await self._as_bot(method, path, payload=payload, files=files, **parts)
                return int(written["id"]), True
            except ApiError as error:
                if error.code not in (*_MAY_BE_THE_FILES, _NO_PERMISSION):  # Attach Files, perhaps.
                    raise
            payload = without_files(payload, described=False)
        return int((await self._as_bot(method, path, payload=payload, **parts))["id"]), not files

    async def open_dm(self, user_id: int) -> int:
        channel = await self._as_bot("POST", "/users/@me/channels", payload={"recipient_id": str(user_id)})
        return int(channel["id"])

    async def member_name(self, guild_id: int, user_id: int) -> str | None:
        """None if they are not in the server. Asking about one member needs no privileged intent."""
        path = "/guilds/{guild_id}/members/{member_id}"
        try:
            member = await self._as_bot("GET", path, guild_id=guild_id, member_id=user_id)
        except ApiError as error:
            if error.code in _NO_SUCH_PERSON:
                return None
            raise
        return display_name(member)

    async def emoji(self) -> dict[str, str]:
        """The ids of the application's emoji, by name."""
        listed = await self._as_bot("GET", EMOJI_ROUTE, application_id=self.client.application_id)
        return {emoji["name"]: emoji["id"] for emoji in listed["items"]}

    async def add_emoji(self, name: str, png: bytes) -> str:
        upload = {"name": name, "image": f"data:image/png;base64,{base64.b64encode(png).decode()}"}
        added = await self._as_bot(
            "POST", EMOJI_ROUTE, payload=upload, application_id=self.client.application_id
        )
        return str(added["id"])

    async def remove_emoji(self, emoji_id: str) -> None:
        path = EMOJI_ROUTE + "/{emoji_id}"
        await self._as_bot("DELETE", path, application_id=self.client.application_id, emoji_id=emoji_id)

    async def _as_bot(self, method: str, path: str, **parts: Any) -> Any:
        # Cancelling the library during its wait for the global limit would hang every later request.
        async def request() -> Any:
            try:
                return await self._rest.request(method, path, **parts)
            except _FAILURES as failure:
                is_message = not path.startswith(EMOJI_ROUTE)
                raise _api_error(failure, "files" in parts, is_message) from None

        await self.pace.take_turn()
        task = asyncio.create_task(request())
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)
