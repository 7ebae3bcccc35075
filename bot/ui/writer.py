"""Changes messages: one write in flight for each, and the newest frame wins. So none lands out of order."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.ui.painter import Painter
from bot.ui.recent import Recent
from bot.ui.responder import Responder
from bot.ui.screen import Screen
from bot.ui.tasks import Tasks
from bot.ui.wire import DEAD_TOKEN, Wire, WireError

log = logging.getLogger(__name__)

EDIT_GAP = 1.0
"""Seconds between a message's timer edits. Answers to presses are not edits, and do not wait."""
TRIES = 4
MESSAGES_REMEMBERED = 10_000


@dataclass(slots=True)
class _Backlog:
    """What a message has yet to show."""

    screen: Screen | None = None
    press: Responder | None = None
    """The newest press, kept unanswered for a moment: its answer can carry the frame for free."""
    spare_token: str = ""
    tries: int = 0
    writing: bool = False
    timer: asyncio.TimerHandle | None = None


class Writer:
    def __init__(self, wire: Wire, painter: Painter, tasks: Tasks) -> None:
        self._wire, self._painter, self._tasks = wire, painter, tasks
        self._backlogs: dict[int, _Backlog] = {}
        self._tokens: Recent[int, str] = Recent(MESSAGES_REMEMBERED)
        self._edited_at: Recent[int, float] = Recent(MESSAGES_REMEMBERED)

    def __len__(self) -> int:
        """How many messages are behind."""
        return len(self._backlogs)

    def answer(self, message_id: int, screen: Screen, press: Responder) -> None:
        backlog = self._backlogs.setdefault(message_id, _Backlog())
        if backlog.press:
            backlog.press.defer()
        backlog.screen, backlog.press, backlog.tries = screen, press, 0
        self._next(message_id)

    def edit(self, message_id: int, screen: Screen, token: str, spare_token: str = "") -> None:
        """Shows a frame that no press asked for. `token` serves until one has been seen to work."""
        if message_id not in self._tokens:
            self._tokens[message_id] = token
        backlog = self._backlogs.setdefault(message_id, _Backlog())
        backlog.screen, backlog.spare_token, backlog.tries = screen, spare_token, 0
        self._next(message_id)

    def hurry(self) -> None:
        """Stops waiting between edits, for the frames that are due now."""
        self._edited_at.clear()
        for message_id in list(self._backlogs):
            self._next(message_id)

    async def catch_up(self, seconds: float = 5) -> None:
        """Returns when no message is behind, or the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._backlogs:
                    self.hurry()
                    await asyncio.sleep(0.005)

    def _next(self, message_id: int) -> None:
        backlog, loop = self._backlogs[message_id], asyncio.get_running_loop()
        if backlog.timer:
            backlog.timer.cancel()
        if backlog.writing:
            return
        wait = self._edited_at.get(message_id, -EDIT_GAP) + EDIT_GAP - loop.time()
        if backlog.screen is None:
            del self._backlogs[message_id]
        elif backlog.press is None and wait > 0.001:
            backlog.timer = loop.call_later(wait, self._next, message_id)
        else:
            backlog.writing = True
            self._tasks.spawn(self._write(message_id, backlog, backlog.screen, backlog.press))
            backlog.screen = backlog.press = None

    async def _write(
        self, message_id: int, backlog: _Backlog, screen: Screen, press: Responder | None
    ) -> None:
        try:
            message = await self._painter.render(screen)
            if press:
                await press.update(message)
                self._tokens[message_id] = press.token
            elif token := self._tokens.get(message_id):
                self._edited_at[message_id] = asyncio.get_running_loop().time()
                await self._wire.edit(token, message)
        except WireError as error:
            log.log(logging.WARNING if press or error.passing else logging.DEBUG, "A frame failed: %s", error)
            if press:
                await press.apologise_for(error)
            if press and error.passing and message_id not in self._tokens:
                self._tokens[message_id] = press.token
            spare = backlog.spare_token if error.code in DEAD_TOKEN else ""
            if spare:
                self._tokens[message_id], backlog.spare_token = spare, ""
            # An answer that came too late can still be shown with an older press's token.
            again = (press and not error.about_content) or error.passing or spare
            if again and backlog.screen is None and backlog.tries < TRIES:
                backlog.screen, backlog.tries = screen, backlog.tries + 1
        finally:
            backlog.writing = False
        self._next(message_id)
