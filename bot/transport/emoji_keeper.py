"""Keeps the application's emoji in step with what the games declare. It is a job of the scheduler.

Every process reads the list. Only the one with shard 0, of which there is never a second, changes it.
"""

import asyncio
import logging
from collections.abc import Mapping

from bot.engine.clock import DAY, MINUTE, SECOND, Clock
from bot.paint.emoji import name_of, png
from bot.store import emoji as ours
from bot.store.database import Database
from bot.store.shards import Shards
from bot.transport.api import ApiError, DiscordApi
from bot.transport.emoji_swap import EmojiSwap

log = logging.getLogger(__name__)

LOOK_EVERY = 5 * MINUTE
"""Discord sends no event when an emoji is deleted, and accepts a text that has it."""
LOOK_SOON = 10 * SECOND
KEPT_FOR = 30 * DAY
"""How long an unused emoji is kept: for old messages, older processes and a cog that failed to load."""
_UNKNOWN_EMOJI = 10014


class EmojiKeeper:
    def __init__(self, db: Database, clock: Clock, api: DiscordApi, swap: EmojiSwap, shards: Shards) -> None:
        self._db, self._clock, self._api, self._swap = db, clock, api, swap
        self._in_charge = shards.has(0)
        self._wanted = {name_of(*pair) for art in swap.declared.values() for pair in art.items()}
        self._ids: dict[str, str] = {}
        self._looked_at = self._noted_at = self._trusted_at = 0
        self._wait = 0
        self._warned: set[str] = set()

    def doubt(self) -> int:
        """Call when Discord has refused an emoji. Returns when to read the list again."""
        self._wait, self._trusted_at = LOOK_SOON, self._clock.now() + LOOK_EVERY
        return self._looked_at + LOOK_SOON

    async def run(self) -> int | None:
        now = self._clock.now()
        if now >= self._trusted_at:
            self._swap.refusals = 0
        if self._api.gate.banned:
            return None
        if 0 <= now - self._looked_at < self._wait:
            return self._looked_at + LOOK_SOON if self._wait == LOOK_SOON else None
        if abs(now - self._noted_at) >= DAY:  # Before any upload, so that a kill leaves none unrecorded.
            async with self._db.transaction() as tx:
                await ours.note_wanted(tx, self._wanted, now)
            self._noted_at = now
        self._looked_at, self._wait = now, LOOK_EVERY
        try:
            await self._look(now)
        except ApiError as error:
            self._warn("list", f"The application's emoji could not be brought up to date: {error}")
        if not self._wanted.issubset(self._ids):
            self._wait = min(self._wait, MINUTE)
        return None

    async def _look(self, now: int) -> None:
        self._use(await self._api.emoji())
        if not self._in_charge:
            return
        for name in await ours.unwanted_since(self._db, now - KEPT_FOR):
            await self._remove(name)
        for game, art in self._swap.declared.items():
            await self._upload(game, art)

    async def _upload(self, game: str, art: Mapping[str, str]) -> None:
        """Stops at the first that fails, since the game needs them all."""
        lacking = {name: art[emoji] for emoji in art if (name := name_of(emoji, art[emoji])) not in self._ids}
        for name, sprite in lacking.items():
            try:
                number = await self._api.add_emoji(name, await asyncio.to_thread(png, sprite))
            except (ApiError, ValueError) as error:  # The second is a drawing that resvg cannot read.
                self._warn(name, f"The emoji {sprite} was not uploaded, so {game} shows Unicode: {error}")
                return
            self._use(self._ids | {name: number})
        if lacking:
            log.info("Uploaded %d emoji for %s.", len(lacking), game)

    async def _remove(self, name: str) -> None:
        try:
            if name in self._ids:
                await self._api.remove_emoji(self._ids[name])
        except ApiError as error:
            if error.code != _UNKNOWN_EMOJI:
                self._warn(name, f"The outdated emoji {name} could not be removed: {error}")
                return
        await ours.forget(self._db, name)

    def _use(self, ids: dict[str, str]) -> None:
        if ids != self._ids:
            self._ids, self._swap.refusals = ids, 0
            self._swap.use(ids)

    def _warn(self, about: str, text: str) -> None:
        """Logs a failure only once, however often it is retried."""
        if about not in self._warned:
            self._warned.add(about)
            log.warning("%s", text)
