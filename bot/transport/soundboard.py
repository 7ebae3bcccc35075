"""Plays cues in one voice channel, as Discord's default sounds. A cue is played at once or not at all."""

import asyncio
import logging

from bot.engine.clock import SECOND
from bot.transport.api import ApiError, DiscordApi
from bot.transport.voice import Cause, NoSound
from bot.ui.scene import Cue

log = logging.getLogger(__name__)

SOUNDS: dict[Cue, str] = {"hit": "quack", "miss": "sad horn", "turn": "ba dum tss", "win": "golf clap"}
GAP, LONGEST_GAP = 400, 8 * SECOND
"""The least time between two sounds. Discord publishes no limit, so each 429 doubles it."""
FRESH = 300
"""A cue that cannot be sent within this many milliseconds is dropped."""
REQUEST_SECONDS = 2
MUTED = 50167


class Soundboard:
    def __init__(self, api: DiscordApi) -> None:
        self._api, self._clock = api, api.gate.clock
        self._sound_ids: dict[Cue, str] = {}
        self._gap, self._sending = GAP, 0
        self._next_at = self._limited_until = 0

    async def load(self) -> None:
        """Finds each cue's sound. If Discord has withdrawn one, another default takes its place."""
        listed = await self._api.get("/soundboard-default-sounds")
        ids = {sound["name"]: sound["sound_id"] for sound in listed if sound["available"]}
        if not ids:
            raise NoSound(Cause.REFUSED)
        spare = [ids[name] for name in ids if name not in SOUNDS.values()] or list(ids.values())
        self._sound_ids = {
            cue: ids.get(name, spare[place % len(spare)]) for place, (cue, name) in enumerate(SOUNDS.items())
        }

    async def play(self, channel_id: int, cue: Cue, at: int) -> bool:
        """Returns whether Discord took it. `at` is when it happened. A lasting refusal raises ApiError."""
        now = self._clock.now()
        # A win follows the last hit closely, and matters more.
        is_crowded = cue != "win" and (self._sending or now < self._next_at)
        if is_crowded or now < self._limited_until or now > at + FRESH:
            return False
        self._sending, self._next_at = self._sending + 1, now + self._gap
        try:
            async with asyncio.timeout((at + FRESH - now) / SECOND):
                await self._api.pace.take_turn()
            path = f"/channels/{channel_id}/send-soundboard-sound"
            async with asyncio.timeout(REQUEST_SECONDS):
                self._pause(await self._api.post_once(path, {"sound_id": self._sound_ids[cue]}))
        except TimeoutError:
            return False
        except ApiError as error:
            if not error.passing:
                raise
            if error.wait:
                self._gap = min(2 * self._gap, LONGEST_GAP)
                self._pause(error.wait)
                log.info("Discord has rate limited a channel's sounds. They are now %d ms apart.", self._gap)
            return False
        finally:
            self._sending -= 1
        return True

    def _pause(self, ms: int) -> None:
        if ms:
            self._limited_until = max(self._limited_until, self._clock.now() + ms)
