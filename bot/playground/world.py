"""What the stand-in remembers: people, places and messages, and who is watching them."""

import asyncio
import contextlib
import hashlib
import itertools
import re
from collections import Counter, OrderedDict
from collections.abc import Callable, Container
from typing import TypeVar

from bot.playground.emoji import ApplicationEmoji
from bot.playground.limits import drawing_faults, form_faults, mention_faults
from bot.playground.model import Channel, Interaction, Message, Server, User
from bot.playground.network import Delay
from bot.playground.protocol import COMPONENTS_V2, EPHEMERAL, EPOCH_MS, LOADING, Json, Refusal, text_of

T = TypeVar("T")
Files = dict[str, bytes]
Watcher = Callable[[Message], object]

MESSAGES_KEPT = 20_000
FAULTS_KEPT = 1_000
_RECHECK_SECONDS = 0.05
_MENTION = re.compile(r"<@!?(\d+)>")


def steady_id(name: str, taken: Container[int]) -> int:
    """An id that depends on the name alone, so a bot's database still fits after a restart."""
    number = (1 << 59) + int.from_bytes(hashlib.blake2b(name.encode(), digest_size=7).digest())
    return next(candidate for candidate in itertools.count(number, 1 << 22) if candidate not in taken)


class World:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.lag_ms: float = 0  # Added to a player's round trip.
        self.request_ms: Delay = 0  # Half passes before a request takes effect, and half after.
        self.event_delay_ms: Delay = 0
        self.uplink_bps: float | None = None
        self.gateway_refusal: int | None = None  # The code with which every new connection is closed.
        self.entry_point = False  # Whether the application has an Entry Point command.
        self.origin = ""
        self.bot = User(steady_id("the bot", ()), "Pepita", bot=True)
        self.users: dict[int, User] = {}
        self.servers: dict[int, Server] = {}
        self.channels: dict[int, Channel] = {}
        self.messages: OrderedDict[int, Message] = OrderedDict()  # Least recently written first.
        self.commands: list[Json] = []
        self.emoji = ApplicationEmoji(self.snowflake)
        self.faults: list[str] = []
        self.requests: Counter[str] = Counter()
        self._dms: dict[int, Channel] = {}
        self._watchers: list[Watcher] = []
        self._waiters: set[asyncio.Event] = set()
        self._serial = itertools.count()

    def snowflake(self) -> int:
        return (int(self.now()) - EPOCH_MS) << 22 | next(self._serial) % (1 << 22)

    async def travel(self) -> None:
        """One of the four legs of a player's round trip."""
        if self.lag_ms:
            await asyncio.sleep(self.lag_ms / 4000)

    def add_user(self, name: str, admin: bool = False) -> User:
        user = User(steady_id(f"user {name}", self.users), name, admin)
        dm = Channel(steady_id(f"dm {user.id}", self.channels), name, recipient=user)
        self.users[user.id] = user
        self.channels[dm.id] = self._dms[user.id] = dm
        return user

    def dm(self, user: User) -> Channel:
        return self._dms[user.id]

    # Faults

    def fault(self, text: str) -> None:
        if len(self.faults) < FAULTS_KEPT:
            self.faults.append(text)
        self.changed()

    def objection(self, status: int, code: int, text: str) -> Refusal:
        """A refusal that is caused by a bug in the bot."""
        self.fault(text)
        return Refusal(status, code, text)

    def check(self, faults: list[str]) -> None:
        if faults:
            raise self.objection(400, 50035, f"Invalid Form Body: {'; '.join(faults)}")

    # Watching

    def watch(self, callback: Watcher) -> Callable[[], None]:
        """Calls back with a snapshot of each new, edited or deleted message, until the result is called."""
        self._watchers.append(callback)
        return lambda: self._watchers.remove(callback)

    async def until(self, predicate: Callable[[], T | None], timeout: float = 5) -> T:  # noqa: ASYNC109
        """Waits for the predicate to give something true, and returns that."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + timeout
        woken = asyncio.Event()
        self._waiters.add(woken)
        try:
            while not (result := predicate()):
                if loop.time() >= deadline:
                    raise TimeoutError(self._gave_up(predicate, timeout))
                woken.clear()
                # A predicate may also read things that the stand-in never hears of.
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(woken.wait(), _RECHECK_SECONDS)
        finally:
            self._waiters.discard(woken)
        return result

    def changed(self) -> None:
        for waiter in self._waiters:
            waiter.set()

    def _gave_up(self, predicate: object, seconds: float) -> str:
        code = getattr(predicate, "__code__", None)
        where = f"the condition at {code.co_filename}:{code.co_firstlineno}" if code else repr(predicate)
        last = next(reversed(self.messages.values())).text if self.messages else None
        return f"Waited {seconds} s for {where}.\nLast message written: {last!r}\nFaults: {self.faults[-5:]}"

    def _show(self, message: Message) -> None:
        self.changed()
        if self._watchers:
            loop = asyncio.get_running_loop()
            if self.lag_ms:
                loop.call_later(self.lag_ms / 4000, self._tell_watchers, message.snapshot())
            else:
                loop.call_soon(self._tell_watchers, message.snapshot())

    def _tell_watchers(self, frame: Message) -> None:
        for watcher in tuple(self._watchers):
            try:
                watcher(frame)
            except Exception as error:  # Or the event loop would swallow a test's failed assertion.
                self.fault(f"A watch callback raised {error!r}")
        self.changed()

    # Messages

    def create_message(
        self,
        channel: Channel,
        body: Json,
        files: Files,
        cause: Interaction | None = None,
        *,
        loading: bool = False,
    ) -> Message:
        if channel.id not in self.channels:
            raise Refusal(404, 10003, "Unknown Channel")
        message = Message(self.snowflake(), channel, self.bot, cause=cause)
        if cause and (cause.only_private or (body.get("flags") or 0) & EPHEMERAL):
            message.private_to = cause.user
        if loading:
            message.flags = LOADING
        else:
            self._write(message, body, files)
            message.pinged = self._pinged(message, body.get("allowed_mentions"))
        self.messages[message.id] = channel.by_id[message.id] = message
        if not message.private_to:
            channel.last_message_id = message.id
        if len(self.messages) > MESSAGES_KEPT:
            self.delete_message(next(iter(self.messages.values())))
        self._show(message)
        return message

    def edit_message(self, message: Message, body: Json, files: Files) -> None:
        if message.deleted:
            raise Refusal(404, 10008, "Unknown Message")
        self._write(message, body, files)
        message.revision += 1
        self.messages.move_to_end(message.id)
        self._show(message)

    def delete_message(self, message: Message) -> None:
        if live := self.messages.pop(message.id, None):
            del live.channel.by_id[live.id]
            live.deleted = True
            self._show(live)

    def _write(self, message: Message, body: Json, uploads: Files) -> None:
        """Applies the body to the message, which stays unchanged if the result is invalid."""
        kept = message.attachments
        if "attachments" in body:
            listed = {str(item.get("id")) for item in body["attachments"] or ()}
            kept = [item for item in kept if item["id"] in listed]
        kept = [item for item in kept if item["filename"] not in uploads]
        files = {item["filename"]: message.files[item["filename"]] for item in kept} | uploads
        whole = {"content": message.content, "embeds": message.embeds, "components": message.components}
        whole |= body
        flags = (message.flags | (body.get("flags") or 0)) & COMPONENTS_V2
        self.check(form_faults(whole | {"flags": flags}, {name: len(files[name]) for name in files}))
        self.check(self.emoji.control_faults(body.get("components") or []))
        text = text_of(body.get("content"), body.get("components") or [])
        if "@" in text and ((allowed := body.get("allowed_mentions")) is None or allowed.get("parse")):
            self.fault(f"Text with an @ was sent with mentions open: {text[:80]!r}")
        accepted = drawing_faults(whole) + self.emoji.text_faults(text) + mention_faults(text, self.commands)
        for fault in accepted:
            self.fault(fault)
        message.flags = flags
        message.content = body.get("content", message.content) or ""
        message.embeds = body.get("embeds", message.embeds) or []
        message.components = body.get("components", message.components) or []
        message.files = files
        alts = {item.get("filename"): item.get("description") for item in body.get("attachments") or ()}
        added = [self._attachment(message, name, data, alts.get(name)) for name, data in uploads.items()]
        message.attachments = kept + added

    def _pinged(self, message: Message, allowed: Json | None) -> set[int]:
        named = {int(number) for number in _MENTION.findall(message.text)}
        if allowed is not None and "users" not in (allowed.get("parse") or ()):
            named &= {int(number) for number in allowed.get("users") or ()}
        reader = message.private_to or message.channel.recipient
        return named & {reader.id} if reader else {number for number in named if number in self.users}

    def _attachment(self, message: Message, name: str, content: bytes, alt: str | None) -> Json:
        number = self.snowflake()
        url = f"{self.origin}/attachments/{message.id}/{number}"
        file = {"id": str(number), "filename": name, "size": len(content), "url": url, "proxy_url": url}
        return file | {"description": alt} if alt else file
