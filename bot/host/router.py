"""Takes each interaction to its handler, and the handler's answer back to Discord."""

import asyncio
import logging
import time
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from cachetools import FIFOCache

from bot.engine.clock import SECOND
from bot.engine.contract import Refused
from bot.engine.faults import apology_for, report
from bot.engine.locks import Locks
from bot.host import asks, screening
from bot.host.cog import Ask, Handler
from bot.host.plain_answers import PlainAnswers
from bot.host.rounds import controls
from bot.host.running import RunningHost
from bot.language import speaking, tr_later
from bot.store.database import Locked, StoreError
from bot.transport.api import ApiError
from bot.transport.arrivals import stamp_of
from bot.transport.floods import Floods, Verdict
from bot.transport.library import Amend
from bot.transport.payloads import Json
from bot.transport.responder import Responder
from bot.transport.rush import Rush
from bot.transport.taps import Taps
from bot.ui.screen import Answer, Form, Note, Notice, Reply, Update, note

log = logging.getLogger(__name__)

PATIENCE = 1500
"""Milliseconds after which an interaction is deferred. Discord allows 3,000, the trip back included."""
PARSING = 1
"""Seconds that discord.py gets to parse a command. After that, it is taken to have failed."""
_COMMAND, _AUTOCOMPLETE = 2, 4
_NO_SUGGESTIONS = {"type": 8, "data": {"choices": []}}
_TOO_FAST = tr_later("That's faster than I can follow! I'll skip some presses until you slow down.")
_NOT_SAVED = tr_later("I couldn't save that just now, so nothing has changed. Please try again in a moment.")
_UNREADABLE = tr_later("Sorry, I couldn't read that. Reload Discord (Ctrl+R) and try again.")


class Router:
    def __init__(self, host: RunningHost) -> None:
        self._host = host
        self.arrived: FIFOCache[int, float] = FIFOCache(20_000)
        """When each recent interaction came, by the monotonic clock."""
        self._commands: dict[int, tuple[Ask, asyncio.TimerHandle]] = {}
        self._locks = Locks()
        self._lockouts = 0
        """How many handlers have failed because another program had locked the database."""
        self._floods = Floods()
        self._screening = screening.Screening(host.cogs)
        self._rush = Rush(host.api.unconnected)
        self.taps = Taps(
            [*controls.quick_moves(host), *(pattern for cog in host.cogs for pattern in cog.quick)]
        )

    def receive(self, event: Json, for_a_view: bool = False) -> bool:
        """Handles a raw interaction. Returns whether discord.py should parse it, as for a command."""
        number, host = int(event["id"]), self._host
        if number in self.arrived:  # Discord can deliver an event twice.
            return False
        self.arrived[number] = time.monotonic()
        at = host.clock.pressed(number)
        if host.api.gate.banned:  # It cannot be answered, so it must not be played.
            return False
        try:
            blocked = host.blocks.of(int(event.get("guild_id") or 0))
            if blocked and self._screening.stops(event, blocked, for_a_view):
                host.tasks.spawn(self._turn_away(asks.read(host, event, at)))
                return False
            if event["type"] == _AUTOCOMPLETE or for_a_view:
                return True
            ask = asks.read(host, event, at)
            button_id = "" if event["type"] == _COMMAND else event["data"]["custom_id"]
        except Exception as error:
            report("An interaction could not be read", error)
            self._give_up(number, event["token"], asks.language_in(event))
            return False
        if event["type"] == _COMMAND:
            give_up = partial(self._give_up, number, ask.token, ask.language)
            self._commands[number] = ask, asyncio.get_running_loop().call_later(PARSING, give_up)
            return True
        # A select or a form takes several taps, so it is never the second half of a double one.
        if event["data"].get("component_type") != asks.BUTTON:
            self.taps.screen_shifted(ask.player.id, ask.at)
        elif self.taps.is_second(ask.player.id, button_id, ask.at):
            host.tasks.spawn(self._serve(ask, _nothing, private=True))
            return False
        host.tasks.spawn(self.press(ask, button_id))
        return False

    def amender(self, event: Json) -> Amend:
        """For whatever discord.py itself sends in answer to this interaction."""
        ask = asks.read(self._host, event, stamp_of(int(event["id"])))
        return PlainAnswers(self._host.quiet, ask.cause, self._host.blocks.of(ask.guild_id)).amend

    async def _turn_away(self, ask: Ask) -> None:
        async def refuse(ask: Ask) -> Answer:
            return screening.refusal(ask, self._host.blocks.of(ask.guild_id))

        if ask.event["type"] != _AUTOCOMPLETE:
            await self._serve(ask, refuse, private=True)
            return
        with suppress(ApiError):
            await self._host.api.answer(ask.id, ask.token, _NO_SUGGESTIONS, {})

    async def press(self, ask: Ask, button_id: str) -> None:
        async def pressed(ask: Ask) -> Answer:
            answer = await self._answer(lambda ask: self._host.route(ask, button_id), ask)
            if isinstance(answer, Note) and self.taps.was_told(ask.player.id, button_id, answer.text, ask.at):
                return None
            if isinstance(answer, Reply):
                self.taps.screen_shifted(ask.player.id, ask.at)
            return answer

        await self._serve(ask, pressed, private=True)

    def command(self, interaction_id: int, handler: Handler, private: bool) -> None:
        """Runs a command as one of the host's tasks, so that it finishes before the database closes."""
        if ask := self.take_command(interaction_id):
            self._host.tasks.spawn(self._serve(ask, partial(self._answer, handler), private))

    def take_command(self, interaction_id: int) -> Ask | None:
        """Removes a waiting command. The caller must answer it."""
        ask, timer = self._commands.pop(interaction_id, (None, None))
        if timer:
            timer.cancel()
        return ask

    def _give_up(self, number: int, token: str, language: str) -> None:
        self._commands.pop(number, None)
        host = self._host
        with speaking(language):
            responder = Responder(host.api, host.tasks, self._rush, number, token, private=True)
        host.tasks.spawn(responder.apologise(_UNREADABLE))

    async def _serve(self, ask: Ask, handler: Handler, private: bool) -> None:
        with speaking(ask.language):
            await self._answer_in_time(ask, handler, private)

    async def _answer_in_time(self, ask: Ask, handler: Handler, private: bool) -> None:
        host, now = self._host, self._host.clock.now()
        responder = Responder(
            host.api,
            host.tasks,
            self._rush,
            ask.id,
            ask.token,
            private=True,
            pressed_id=ask.message_id,
            on_notice=ask.on_notice,
        )
        verdict, in_a_rush = self._floods.judge(ask.player.id, now), self._rush.is_on
        responder.defer_in(max(0, ask.at + PATIENCE - now) / SECOND)
        if verdict is Verdict.SERVE and not private and await self._may_be_public(ask):
            responder.think_in_public()
        if in_a_rush:
            responder.defer()
        if verdict is Verdict.SERVE:
            lockouts = self._lockouts
            await self._rush.passed()
            # Handlers of one message take turns, so the frame that is handed over last is the newest.
            async with self._locks[ask.message_id] if ask.message_id else nullcontext():
                # After a lockout the whole queue is refused, or each in turn would wait for the same lock.
                answer = await handler(ask) if lockouts == self._lockouts else note(_NOT_SAVED)
        else:
            answer = None if verdict is Verdict.IGNORE and ask.message_id else note(_TOO_FAST)
        if isinstance(answer, Reply):
            answer = await self._quietened(ask, answer)
        if (not private or isinstance(answer, Reply)) and not _is_public(answer):
            host.quiet.release(ask.cause)
        match answer:
            case Update(screen):
                await host.writer.answer(ask.message_id, screen, responder)
            case None:
                responder.defer()
            case _:
                host.tasks.spawn(self._send(answer, responder))

    async def _may_be_public(self, ask: Ask) -> bool:
        """Counts a public message for the member, if so."""
        try:
            is_blocked = ask.player.id in self._host.blocks.of(ask.guild_id)
            return not (is_blocked or await self._host.quiet.claim(ask.cause))
        except StoreError as error:
            log.error("%s", error)
            return False

    async def _quietened(self, ask: Ask, reply: Reply) -> Reply:
        if isinstance(reply.screen, Notice):
            reply.screen.spare(self._host.blocks.of(ask.guild_id))
        return reply if reply.private or await self._may_be_public(ask) else replace(reply, private=True)

    async def _answer(self, handler: Handler, ask: Ask) -> Answer:
        try:
            answer = await handler(ask)
            blocked = self._host.blocks.of(ask.guild_id)
            if ask.player.id in blocked and self._screening.stops(ask.event, blocked):  # Blocked just now.
                await self._host.blocks.apply_again(ask.guild_id, ask.player.id)
                # A round may have kept this token to edit the pressed message, so that press gets no note.
                return screening.refusal(ask, blocked) if isinstance(answer, Reply | Form) else None
            if answer is not None and not isinstance(answer, Reply | Update | Form):
                raise TypeError(f"A handler must return a Reply, an Update, a Form or None, not {answer!r}")
            return answer
        except Refused as refusal:
            return note(str(refusal))
        except StoreError as error:
            log.error("%s", error)
            self._lockouts += isinstance(error, Locked)
            return note(_NOT_SAVED)
        except Exception as error:
            return note(apology_for(error))

    async def _send(self, answer: Reply | Form, responder: Responder) -> None:
        try:
            if isinstance(answer, Form):
                await responder.form(answer)
            else:
                render = self._host.painter.render
                if answer.after:
                    await responder.update(await render(answer.after.screen))
                send = responder.follow if answer.after else responder.reply
                sent = await send(await render(answer.screen), answer.private)
                if answer.delivered and (instead := await answer.delivered(*sent)):
                    await self._host.api.edit(sent[0], await render(instead))
        except ApiError as error:
            log.log(error.level, "An answer did not reach Discord: %s", error)
            await responder.apologise_for(error)
        except StoreError as error:  # The message was sent, and its next press will store its id.
            log.error("%s", error)
        except Exception as error:  # Such as a screen with a part of an unknown type.
            await responder.apologise(apology_for(error))


def _is_public(answer: Answer) -> bool:
    return isinstance(answer, Reply) and not answer.private


async def _nothing(ask: Ask) -> Answer:
    return None
