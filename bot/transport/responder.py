"""Gives one interaction exactly one first answer, in time."""

import asyncio
import logging
from contextlib import suppress

from bot import language
from bot.engine.tasks import Tasks
from bot.language import speaking, tr_later
from bot.transport import payloads
from bot.transport.api import ALREADY_ANSWERED, AUTOMOD, PRIVATE, ApiError, DiscordApi, flagged, is_large
from bot.transport.payloads import Json, Message
from bot.transport.rush import Rush
from bot.ui.screen import Form, Screen

log = logging.getLogger(__name__)

NEW_MESSAGE, THINKING, ACKNOWLEDGE, UPDATE, MODAL = 4, 5, 6, 7, 9
_MISTAKE = tr_later(
    "Sorry, Discord refused my message. That is a fault of mine, and the bot's log says more."
)
_BLOCKED = tr_later(
    "Discord wouldn't let me show that. This server's AutoMod may dislike a name or a word in it."
)
_TOO_BIG = tr_later("My connection couldn't carry that just now. Please try again in a minute.")
_TOO_SLOW = tr_later("I was too slow to open that form. Please press the button again.")


class Responder:
    def __init__(
        self,
        api: DiscordApi,
        tasks: Tasks,
        rush: Rush,
        interaction_id: int,
        token: str,
        *,
        private: bool,
        pressed_id: int = 0,
        on_notice: bool = False,
    ) -> None:
        """A command has no pressed message, and so no silent way to defer: it shows "thinking…"."""
        self._api, self._tasks, self._id, self.token = api, tasks, interaction_id, token
        self._pressed_id, self._on_notice = pressed_id, on_notice
        self._thinking, self._private = not pressed_id, private
        self._rush: Rush | None = rush
        rush.arrived()
        self._language = language.current()
        self._claimed = self._answered_before = False
        self._deferral: asyncio.Task[None] | None = None
        self._watchdog: asyncio.TimerHandle | None = None

    def think_in_public(self) -> None:
        """Lets everybody see "thinking…", unless it has been sent."""
        if not self._claimed:
            self._private = False

    def defer_in(self, seconds: float) -> None:
        self._watchdog = asyncio.get_running_loop().call_later(seconds, self.defer)

    def defer(self) -> None:
        """Tells Discord that the interaction has arrived. Whatever is to be shown can follow."""
        if self._claim():
            self._deferral = self._tasks.spawn(self._send_deferral())

    def stand_by(self) -> None:
        """Stops counting this interaction towards a rush, since it now waits only for the network."""
        if self._rush:
            self._rush.answered()
            self._rush = None

    async def update(self, message: Message) -> None:
        if is_large(message.files):
            self.defer()
        if self._on_notice:
            message = payloads.over_a_notice(message)
        if not await self._first({"type": UPDATE, "data": message.payload}, message.files):
            await self._api.edit(self.token, message)

    async def reply(self, message: Message, private: bool) -> tuple[str, int]:
        """Returns a token that can edit the new message, and its id if that is known."""
        if not is_large(message.files):
            return await self._reply(message, private)
        if not self._claimed:  # After a press too: it shows that something is coming.
            self._thinking, self._private = True, private
            self.defer()
        try:
            async with self._api.turn_to_upload():
                return await self._reply(message, private)
        except ApiError as error:
            if error.passing and not error.wait:
                await self._reply(self._saying(_TOO_BIG), private)
            raise

    async def _reply(self, message: Message, private: bool) -> tuple[str, int]:
        if await self._first({"type": NEW_MESSAGE, "data": flagged(message, private).payload}, message.files):
            return self.token, 0
        # If a process that has since died answered it, an edit would replace that or the pressed message.
        might_edit = self._thinking or not self._deferral
        if self._answered_before and might_edit and not await self._api.is_thinking(self.token):
            return self.token, 0
        if not self._deferral or (self._thinking and private == self._private):
            await self._api.edit(self.token, message)
            return self.token, 0
        # Who may see "thinking…" cannot change, and until it is filled in a follow-up would replace it.
        if self._thinking:
            await self._api.edit(self.token, payloads.render(Screen("…")))
        sent = await self.follow(message, private)
        if self._thinking:
            await self._api.delete(self.token)
        return sent

    async def follow(self, message: Message, private: bool) -> tuple[str, int]:
        """Like `reply`, after an `update`."""
        return await self._api.follow_up(self.token, flagged(message, private))

    async def form(self, form: Form) -> None:
        if not await self._first({"type": MODAL, "data": payloads.modal(form)}, {}) and self._deferral:
            await self.reply(self._saying(_TOO_SLOW), private=True)

    async def apologise_for(self, error: ApiError) -> None:
        """If it was the message that Discord refused, the player is told so rather than left waiting."""
        if error.about_content:
            await self.apologise(_BLOCKED if error.code in AUTOMOD else _MISTAKE)

    async def apologise(self, text: str) -> None:
        """Sends a private apology, which never replaces an answer that has been given."""
        self.stand_by()
        sorry = self._saying(text)
        with suppress(ApiError):
            if self._deferral:
                await self.reply(sorry, private=True)
            else:  # A refused answer leaves the interaction open.
                await self._send({"type": NEW_MESSAGE, "data": flagged(sorry, True).payload}, {}, tries=1)

    def _saying(self, text: str) -> Message:
        """Renders in this person's language, since the writer may call from another person's task."""
        with speaking(self._language):
            return payloads.render(Screen(text))

    def _claim(self) -> bool:
        first, self._claimed = not self._claimed, True
        if self._watchdog:
            self._watchdog.cancel()
        return first

    async def _first(self, body: Json, files: dict[str, bytes]) -> bool:
        """Sends the first answer, or returns False once an earlier one has reached Discord."""
        if self._claim():
            return await self._send(body, files)
        if self._deferral:
            await asyncio.shield(self._deferral)
        return False

    async def _send(self, body: Json, files: dict[str, bytes], tries: int = 2) -> bool:
        self.stand_by()
        try:
            await self._api.answer(self._id, self.token, body, files)
        except ApiError as error:
            if error.code == ALREADY_ANSWERED:  # By an earlier try, or an earlier process.
                self._answered_before = True
                if body["type"] in (ACKNOWLEDGE, UPDATE):  # That answer may have been a new message.
                    await self._api.retire_unless_it_edits(self.token, self._pressed_id)
                return False
            if error.status or tries == 1:
                raise
            return await self._send(body, files, tries - 1)  # Most likely a kept-alive connection died.
        return True

    async def _send_deferral(self) -> None:
        thinking = {"type": THINKING, "data": {"flags": PRIVATE if self._private else 0}}
        try:
            await self._send(thinking if self._thinking else {"type": ACKNOWLEDGE}, {})
        except ApiError as error:
            log.log(error.level, "An interaction could not be acknowledged: %s", error)
