"""A Discord that can misbehave, and that remembers what it showed."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from aiohttp import web

from bot.paint.emoji import name_of
from bot.playground import StandIn
from bot.playground.model import Interaction, Message
from bot.transport.emoji_swap import EmojiSwap
from bot.ui.links import NO_PINGS
from tests.soak.launcher import SCENES

_SWAP = EmojiSwap(SCENES.values())


class Letter(NamedTuple):
    """A reminder that arrived."""

    user_id: int
    nonce: str
    at: int
    """By Discord's clock."""
    moment: float
    """By the monotonic one."""
    message: Message


@dataclass
class Deed:
    """Something that a player did, whether or not the bot ever heard of it."""

    interaction: Interaction
    data: dict
    buttons: list[str]
    """The ids on the message, as the bot was told them."""
    audited: bool = False

    @property
    def control(self):
        return self.data.get("custom_id", "")


class Stage(StandIn):
    def __init__(self, times):
        super().__init__(now=lambda: time.time_ns() // 1_000_000 + times.skipped)
        self.frames, self.letters, self.deeds = [], [], []
        self.pings = []
        """Messages about a round by post, as they were sent."""
        self.events = deque(maxlen=50)
        self.event_delay = lambda: 0
        self.gateway_open = asyncio.Event()
        self.gateway_open.set()
        self._dispatch, self._gateway.dispatch = self._gateway.dispatch, self._dispatch_in_time
        self.drawn_frames = 0
        self.watch(self._keep)
        # Two of each game's are left for the bot to upload.
        for name in {name_of(*pair) for art in _SWAP.declared.values() for pair in list(art.items())[2:]}:
            self.emoji.add(name, b"")

    def _keep(self, frame):
        """In Unicode, which is how the checks get it from a scene."""
        drawn, frame.components = frame.components, _SWAP.in_unicode(frame.components)
        self.drawn_frames += drawn != frame.components
        self.frames.append(frame)

    def fault(self, text):
        self.faults.append(text)  # All of them, however many.

    def create_message(self, channel, body, files, cause=None, **how):
        message = super().create_message(channel, body, files, cause, **how)
        if message.accepts(NO_PINGS.id) and not message.private_to:
            self.pings.append((message.snapshot(), message))
        elif channel.recipient and not cause:
            nonce = str(body.get("nonce"))
            self.letters.append(Letter(channel.recipient.id, nonce, self.now(), time.monotonic(), message))
        return message

    def repeat(self, event):
        self._dispatch(*event)

    def forget_sessions(self):
        """So that the bot cannot resume, and has to identify again."""
        self._gateway._sessions.clear()

    def _dispatch_in_time(self, *event):
        if event[1] != "INTERACTION_CREATE":
            return self._dispatch(*event)
        self.events.append(event)
        interaction = self._answers._by_token[event[2]["token"]]
        if not self.deeds or self.deeds[-1].interaction is not interaction:
            buttons = (
                [button.custom_id for button in interaction.source.buttons] if interaction.source else []
            )
            self.deeds.append(Deed(interaction, event[2]["data"], buttons))
        if delay := self.event_delay():
            return asyncio.get_running_loop().call_later(delay, self._dispatch, *event)
        return self._dispatch(*event)

    async def _serve(self, request):
        if request.path.startswith("/gateway"):
            await self.gateway_open.wait()
            if not request.transport:  # The bot was killed while it waited.
                raise web.HTTPGone
        return await super()._serve(request)
