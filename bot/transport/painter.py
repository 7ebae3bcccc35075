"""Renders screens, with their pictures drawn off the event loop so that presses are still heard."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.transport import payloads
from bot.transport.payloads import Message
from bot.ui.screen import Screen


class _Easel:
    def __init__(self, name: str) -> None:
        self.thread = ThreadPoolExecutor(1, name)
        self.waiting = 0

    async def render(self, screen: Screen) -> Message:
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.thread, payloads.render, screen)
        finally:
            self.waiting -= 1


class Painter:
    def __init__(self) -> None:
        self.quick, self.slow = _Easel("painter"), _Easel("slow-painter")

    async def render(self, screen: Screen) -> Message:
        pictures = payloads.pictures(screen)
        if not pictures:
            return payloads.render(screen)
        return await (self.slow if any(picture.slow for picture in pictures) else self.quick).render(screen)

    def close(self) -> None:
        for easel in (self.quick, self.slow):
            easel.thread.shutdown(wait=False, cancel_futures=True)
