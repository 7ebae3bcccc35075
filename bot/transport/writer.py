"""Changes messages: one write in flight for each, and the newest frame wins. So none lands out of order."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import FIFOCache

from bot.engine.clock import MINUTE, SECOND
from bot.engine.faults import apology_for
from bot.engine.locks import Locks
from bot.engine.tasks import Tasks
from bot.transport.api import DEAD_TOKEN, ApiError, DiscordApi
from bot.transport.painter import Painter
from bot.transport.payloads import Message, without_files
from bot.transport.responder import Responder
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

EDIT_GAP = 1.0
"""Seconds between a message's timer edits. Answers to presses are not edits, and do not wait."""
BRISK_GAP = 0.5
"""The same for a game whose rules are `brisk`. Discord allows a token about five edits in 2 s."""
TRIES = 4
MESSAGES_REMEMBERED = 10_000
TOKEN_USE = 15 * MINUTE - 10 * SECOND
NO_PICTURES = MINUTE
"""For how long a message whose picture Discord has refused is sent none."""


class _Token(NamedTuple):
    text: str
    issued_at: int


class _Withheld(NamedTuple):
    """A frame that a long rate limit keeps from its message."""

    screen: Screen
    until: int


@dataclass(slots=True)
class _Backlog:
    """What a message has yet to show."""

    screen: Screen | None = None
    press: Responder | None = None
    """The newest press, kept unanswered for a moment: its answer can carry the frame for free."""
    spare_token: _Token | None = None
    tries: int = 0
    writing: bool = False
    timer: asyncio.TimerHandle | None = None


class Writer:
    def __init__(self, api: DiscordApi, painter: Painter, tasks: Tasks) -> None:
        self._api, self._painter, self._tasks = api, painter, tasks
        self._backlogs: dict[int, _Backlog] = {}
        self._tokens: FIFOCache[int, _Token] = FIFOCache(MESSAGES_REMEMBERED)
        self._withheld: FIFOCache[int, _Withheld] = FIFOCache(MESSAGES_REMEMBERED)
        self._bare_until: FIFOCache[int, int] = FIFOCache(MESSAGES_REMEMBERED)
        self.on_withheld: Callable[[int], None] = lambda until: None
        """Asks for `release` to be called at that time."""
        self.on_picture_refused: Callable[[Screen], None] = lambda screen: None
        self._edited_at: FIFOCache[int, float] = FIFOCache(MESSAGES_REMEMBERED)
        self._in_turn = Locks()

    def __len__(self) -> int:
        """How many messages are behind."""
        return len(self._backlogs)

    async def answer(self, message_id: int, screen: Screen, press: Responder) -> None:
        if message_id not in self._backlogs:  # The usual case, which needs no task of its own.
            backlog = self._backlogs[message_id] = _Backlog(writing=True)
            await self._write(message_id, backlog, screen, press)
            return
        backlog = self._backlogs[message_id]
        if backlog.press:
            backlog.press.defer()
        if backlog.writing:
            press.stand_by()
        backlog.screen, backlog.press, backlog.tries = screen, press, 0
        self._next(message_id)

    def edit(
        self,
        message_id: int,
        screen: Screen,
        token: str,
        spare_token: str = "",
        *,
        issued: Mapping[str, int] | None = None,
        urgent: bool = False,
    ) -> None:
        """Shows a frame that no press asked for. `token` serves until one has been seen to work.

        `issued` says when each token was issued. The default is now. An `urgent` frame skips the usual gap.
        """
        if urgent:
            self._edited_at.pop(message_id, None)
        now, issued = self._now(), issued or {}
        if not self._live_token(message_id):
            self._tokens[message_id] = _Token(token, issued.get(token, now))
        backlog = self._backlogs.setdefault(message_id, _Backlog())
        backlog.screen, backlog.tries = screen, 0
        backlog.spare_token = _Token(spare_token, issued.get(spare_token, now)) if spare_token else None
        self._next(message_id)

    def edit_as_bot(self, channel_id: int, message_id: int, screen: Screen) -> None:
        """For a message whose tokens have expired. It is tried once: the next press redraws it anyway."""

        async def edit() -> None:
            try:
                async with self._in_turn[message_id]:  # Or a slow picture would land on a later frame.
                    await self._api.edit_as_bot(channel_id, message_id, await self._painter.render(screen))
            except ApiError as error:
                log.debug("An old message was not edited: %s", error)

        self._tasks.spawn(edit())

    def can_write(self, message_id: int) -> bool:
        return message_id not in self._withheld and not self._api.gate.banned

    def release(self) -> int | None:
        """Sends the frames whose rate limit has ended, and returns when the next one's does."""
        now = self._now()
        for message_id, (screen, until) in list(self._withheld.items()):
            if until <= now:
                del self._withheld[message_id]
                if message_id not in self._backlogs:  # A backlog would hold a newer frame.
                    self._backlogs[message_id] = _Backlog(screen)
                    self._next(message_id)
        return min((frame.until for frame in self._withheld.values()), default=None)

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
        if backlog.screen is None:
            del self._backlogs[message_id]
            return
        gap = BRISK_GAP if backlog.screen.brisk else EDIT_GAP
        wait = self._edited_at.get(message_id, -gap) + gap - loop.time()
        if backlog.press is None and wait > 0.001:
            backlog.timer = loop.call_later(wait, self._next, message_id)
        else:
            backlog.writing = True
            self._tasks.spawn(self._write(message_id, backlog, backlog.screen, backlog.press))
            backlog.screen = backlog.press = None

    async def _write(
        self, message_id: int, backlog: _Backlog, screen: Screen, press: Responder | None
    ) -> None:
        try:
            await self._show(message_id, screen, press)
            self._withheld.pop(message_id, None)
        except ApiError as error:
            log.log(error.level if press or error.passing else logging.DEBUG, "A frame failed: %s", error)
            if press:
                await press.apologise_for(error)
            if self._is_worth_another_try(message_id, backlog, press, error):
                backlog.screen, backlog.tries = screen, backlog.tries + 1
            elif error.wait:
                self._withheld[message_id] = _Withheld(screen, until := self._now() + error.wait)
                self.on_withheld(until)
        except Exception as error:  # Such as a screen with a part of an unknown type.
            apology = apology_for(error)
            if press:
                await press.apologise(apology)
        finally:
            backlog.writing = False
        self._next(message_id)

    async def _show(self, message_id: int, screen: Screen, press: Responder | None) -> None:
        message, now = await self._painter.render(screen), self._now()
        bare = bool(message.files) and now < self._bare_until.get(message_id, 0)
        if bare:
            message = Message(without_files(message.payload), {})
        if press:
            await press.update(message)
            token = self._tokens[message_id] = _Token(press.token, now)
        elif live := self._live_token(message_id):
            token, self._edited_at[message_id] = live, asyncio.get_running_loop().time()
            await self._api.edit(token.text, message)
        else:
            return
        if message.files and self._api.lost_its_files(token.text.partition("/")[0]):
            bare, self._bare_until[message_id] = True, now + NO_PICTURES
        if bare:
            self.on_picture_refused(screen)

    def _is_worth_another_try(
        self, message_id: int, backlog: _Backlog, press: Responder | None, error: ApiError
    ) -> bool:
        """Whether to retry a failed frame. It also switches to the token that is likeliest to work."""
        if press and error.passing and message_id not in self._tokens:
            self._tokens[message_id] = _Token(press.token, self._now())
        if spare := backlog.spare_token if error.code in DEAD_TOKEN else None:
            self._tokens[message_id], backlog.spare_token = spare, None
        # An answer that came too late can still be shown with an older press's token.
        hopeful = (press and not error.about_content) or (error.passing and not error.wait) or spare
        return bool(hopeful) and backlog.screen is None and backlog.tries < TRIES

    def _live_token(self, message_id: int) -> _Token | None:
        token = self._tokens.get(message_id)
        return token if token and self._now() - token.issued_at < TOKEN_USE else None

    def _now(self) -> int:
        return self._api.gate.clock.now()
