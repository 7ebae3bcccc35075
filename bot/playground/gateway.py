"""The gateway: identify, heartbeats, events, and resuming with a replay."""

import asyncio
import contextlib
import secrets
import time
from collections import deque
from dataclasses import dataclass, field

import msgspec
from aiohttp import WSMsgType, web

from bot.playground.model import Server
from bot.playground.network import seconds_of
from bot.playground.protocol import Json
from bot.playground.voice import Voice
from bot.playground.world import World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
VOICE_STATE = 4
UNKNOWN_ERROR, BAD_TOKEN, BAD_SHARD = 4000, 4004, 4010
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
VOICE_INTENT = 1 << 7
EVENTS_KEPT = 2_500
HEARTBEAT_MS = 41_250
# discord.py notes the time of a heartbeat on another thread, after sending it. An instant reply gets there
# first, is measured against the previous heartbeat, and is logged as 41 seconds late.
ACK_SECONDS = 0.1


class SendQueue:
    """Frames, then perhaps a close code. One that is delayed holds up those behind it."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[tuple[float, bytes | int]] = asyncio.Queue()

    def put(self, item: bytes | int, delay: float = 0) -> None:
        self._queue.put_nowait((time.monotonic() + delay, item))

    async def get(self) -> bytes | int:
        due, item = await self._queue.get()
        if (early := due - time.monotonic()) > 0:
            await asyncio.sleep(early)
        return item


@dataclass(slots=True)
class Session:
    queue: SendQueue | None
    intents: int = 0
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    recent: deque[bytes] = field(default_factory=lambda: deque(maxlen=EVENTS_KEPT))

    def dispatch(self, name: str, data: Json, delay: float = 0) -> None:
        if name.startswith("VOICE_") and not self.intents & VOICE_INTENT:
            return
        self.sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.queue:
            self.queue.put(frame, delay)


class Gateway:
    def __init__(self, world: World, token: str, shards: int) -> None:
        self.shards = shards
        self._world = world
        self._token = token
        self._sessions: dict[int, Session] = {}
        self.voice = Voice(world, self.dispatch)

    @property
    def url(self) -> str:
        return f"{self._world.origin.replace('http', 'ws', 1)}/gateway"

    @property
    def connected(self) -> bool:
        return sum(session.queue is not None for session in self._sessions.values()) == self.shards

    def dispatch(self, server: Server | None, name: str, data: Json) -> None:
        """Sends an event to the server's shard. With no session there, it is lost."""
        if session := self._sessions.get(self._shard_of(server)):
            session.dispatch(name, data, seconds_of(self._world.event_delay_ms))

    def drop(self, code: int) -> None:
        for session in self._sessions.values():
            if session.queue:
                session.queue.put(code)
                session.queue = None

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        queue = SendQueue()
        queue.put(msgspec.json.encode({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_MS}}))
        sender = asyncio.create_task(_send(socket, queue))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(queue, msgspec.json.decode(frame.data))
        finally:
            for session in self._sessions.values():
                if session.queue is queue:
                    session.queue = None
            queue.put(UNKNOWN_ERROR)
            await sender
        return socket

    def _shard_of(self, server: Server | None) -> int:
        return (server.id >> 22) % self.shards if server else 0

    def _receive(self, queue: SendQueue, packet: Json) -> None:
        if packet["op"] == HEARTBEAT:
            ack = msgspec.json.encode({"op": HEARTBEAT_ACK})
            asyncio.get_running_loop().call_later(ACK_SECONDS, queue.put, ack)
        elif packet["op"] == VOICE_STATE:
            self._update_voice_state(queue, packet["d"])
        elif packet["op"] in (IDENTIFY, RESUME):
            if packet["d"].get("token") != self._token:
                queue.put(BAD_TOKEN)
            elif self._world.gateway_refusal:
                queue.put(self._world.gateway_refusal)
            elif packet["op"] == IDENTIFY:
                self._identify(queue, packet["d"])
            else:
                self._resume(queue, packet["d"])
            self._world.changed()

    def _update_voice_state(self, queue: SendQueue, data: Json) -> None:
        """It counts only on the connection of the server's own shard."""
        session = self._sessions.get(self._shard_of(self._world.servers.get(int(data["guild_id"]))))
        if session and session.queue is queue:
            self.voice.update_own_state(data)

    def _identify(self, queue: SendQueue, data: Json) -> None:
        if data.get("intents", 0) & PRIVILEGED_INTENTS:
            self._world.fault("The bot asked for a privileged intent")
        shard, count = data.get("shard") or (0, 1)
        if count != self.shards:
            self._world.fault(f"The bot identified with {count} shards, not {self.shards}")
            queue.put(BAD_SHARD)
            return
        session = self._sessions[shard] = Session(queue, data.get("intents", 0))
        bot = self._world.bot
        servers = [s for s in self._world.servers.values() if s.has_bot and self._shard_of(s) == shard]
        ready = {
            "v": 10,
            "user": bot.to_json(),
            "application": {"id": str(bot.id), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, count],
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
        }
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", server.to_json(bot))

    def _resume(self, queue: SendQueue, data: Json) -> None:
        session = next((s for s in self._sessions.values() if s.id == data.get("session_id")), None)
        missed = session.sequence - (data.get("seq") or 0) if session else 0
        if not session or not 0 <= missed <= len(session.recent):
            queue.put(msgspec.json.encode({"op": INVALID_SESSION, "d": False}))
            return
        for frame in list(session.recent)[len(session.recent) - missed :]:
            queue.put(frame)
        session.queue = queue
        session.dispatch("RESUMED", {})


async def _send(socket: web.WebSocketResponse, queue: SendQueue) -> None:
    with contextlib.suppress(ConnectionError):
        while isinstance(item := await queue.get(), bytes):
            await socket.send_frame(item, WSMsgType.TEXT)
        await socket.close(code=item)
