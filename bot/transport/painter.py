"""Renders screens, with their pictures drawn off the event loop so that presses are still heard."""

from collections.abc import Callable, Mapping
from functools import partial

from bot.store.threads import Threads
from bot.transport import payloads
from bot.transport.emoji_swap import EmojiSwap
from bot.transport.payloads import Message
from bot.ui.screen import Screen


class _Easel:
    def __init__(self, name: str) -> None:
        self.thread = Threads(1, name)
        self.waiting = 0

    async def run(self, render: Callable[[], Message]) -> Message:
        self.waiting += 1
        try:
            return await self.thread.run(render)
        finally:
            self.waiting -= 1


class Painter:
    def __init__(self, emoji: EmojiSwap) -> None:
        self.emoji = emoji
        self.quick, self.slow = _Easel("painter"), _Easel("slow-painter")
        self.command_ids: Mapping[str, str] = {}
        """By whole name, such as "pet adopt"."""

    async def render(self, screen: Screen) -> Message:
        render = partial(payloads.render, screen, self.command_ids)
        if pictures := payloads.pictures(screen):
            easel = self.slow if any(picture.slow for picture in pictures) else self.quick
            message = await easel.run(render)
        else:
            message = render()
        if screen.art:
            self.emoji.apply(screen.art, message.payload)
        return message

    def close(self) -> None:
        for easel in (self.quick, self.slow):
            easel.thread.stop()
