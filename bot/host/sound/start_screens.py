"""Redraws a start screen when its Sound button should come, go or change."""

from contextlib import suppress

from cachetools import FIFOCache

from bot.engine.clock import SECOND, Clock
from bot.engine.round import Phase, Round
from bot.engine.round_store import Gone
from bot.engine.runner import Audience, Broken, Change, Runner
from bot.engine.scheduler import Scheduler
from bot.transport.api import ApiError
from bot.transport.voice import Voice

JOB = "sound buttons"
REMEMBERED = 1000
DELIVERY = 3 * SECOND
"""The time allowed for a new start screen to reach Discord. It cannot be edited before that."""


class StartScreens:
    def __init__(
        self, voice: Voice, runner: Runner, audience: Audience, clock: Clock, scheduler: Scheduler
    ) -> None:
        self._voice, self._runner, self._audience = voice, runner, audience
        self._clock, self._scheduler = clock, scheduler
        self._latest: FIFOCache[tuple[int, int], tuple[int, int]] = FIFOCache(REMEMBERED)
        """By server and opener: the round's id, and from when its message can be edited."""
        self._stale: FIFOCache[tuple[int, int], bool] = FIFOCache(REMEMBERED)
        """The same keys. True if the opener changed voice channel, False if it is not known yet."""
        scheduler.add(JOB, self._catch_up)

    def note(self, lobby: Round) -> None:
        opener = lobby.guild_id, lobby.players[0].id
        self._latest[opener] = lobby.id, lobby.opened_at + DELIVERY
        if self._voice.channel_of(*opener) is None:
            self._mark(opener, moved=False)

    def on_member(self, guild_id: int, user_id: int) -> None:
        if (guild_id, user_id) in self._latest:
            self._mark((guild_id, user_id), moved=True)

    async def redraw(self, round_id: int) -> None:
        with suppress(Gone, Broken):
            round = self._runner.masked(await self._runner.get(round_id))
            if round.phase is Phase.LOBBY:
                self._audience.changed(Change(round, round), anew=True)

    def _mark(self, opener: tuple[int, int], moved: bool) -> None:
        self._stale[opener] = moved or self._stale.get(opener, False)
        self._scheduler.wake(JOB, self._latest[opener][1])

    async def _catch_up(self) -> int | None:
        later = []
        for opener in list(self._stale):
            round_id, editable_at = self._latest.get(opener, (0, 0))
            if editable_at > self._clock.now():
                later.append(editable_at)
                continue
            moved, channel_id = self._stale.pop(opener, False), 0
            with suppress(ApiError):  # The screen then goes without the button.
                channel_id = await self._voice.look_up(*opener)
            if moved or channel_id:
                await self.redraw(round_id)
        return min(later, default=None)
