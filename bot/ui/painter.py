"""Renders screens, with their pictures drawn off the event loop so that presses are still heard."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.ui import components
from bot.ui.components import Message
from bot.ui.screen import Screen


class Painter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "painter")

    async def render(self, screen: Screen) -> Message:
        if not components.has_picture(screen):
            return components.render(screen)
        return await asyncio.get_running_loop().run_in_executor(self._thread, components.render, screen)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
