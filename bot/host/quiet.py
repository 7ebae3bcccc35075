"""An answer may be public only in the game channels, and only a few times a minute for one member."""

from collections.abc import Hashable
from typing import NamedTuple

from cachetools import LRUCache

from bot.engine.clock import MINUTE
from bot.language import tr
from bot.store import servers
from bot.store.database import Sql
from bot.ui.text import relative

PER_MINUTE = 6


class Cause(NamedTuple):
    """Who causes a new message, where and when."""

    key: Hashable
    """Identifies the message, so that asking twice about one counts it once."""
    user_id: int
    guild_id: int
    channel_id: int
    parent_channel_id: int
    at: int
    in_bot_dm: bool

    @property
    def member(self) -> tuple[int, int]:
        return self.guild_id or self.channel_id, self.user_id


async def why_no_games(sql: Sql, cause: Cause) -> str:
    """Names the game channels, if this is not one of them or a thread in one."""
    if await servers.allows_games(sql, cause.guild_id, cause.channel_id, cause.parent_channel_id):
        return ""
    channels = ", ".join(f"<#{channel}>" for channel in await servers.game_channels(sql, cause.guild_id))
    return tr("This server keeps its games in {channels}.", channels=channels)


class Quiet:
    """The counts are in memory, since all of a server's interactions reach one process."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        self._recent: LRUCache[tuple[int, int], dict[Hashable, int]] = LRUCache(5000)
        """By member: when each of their latest public messages was caused."""

    async def claim(self, cause: Cause) -> str:
        """Counts a public message. Returns "" if it is allowed, or else the reason, for the player."""
        if cause.in_bot_dm or cause.key in self._recent.get(cause.member, ()):
            return ""
        if elsewhere := await why_no_games(self._sql, cause):
            return elsewhere
        earlier = self._recent.get(cause.member, {})
        recent = {key: at for key, at in earlier.items() if abs(cause.at - at) < MINUTE}
        if len(recent) >= PER_MINUTE:
            return tr(
                "To keep the channel quiet, I post only {most} messages a minute for each person."
                " Try again {when}.",
                most=PER_MINUTE,
                when=relative(min(recent.values()) + MINUTE),
            )
        self._recent[cause.member] = recent | {cause.key: cause.at}
        return ""

    def release(self, cause: Cause) -> None:
        """Takes back the claim for a message that was not public after all."""
        self._recent.get(cause.member, {}).pop(cause.key, None)

    def forget(self) -> None:
        """Starts everybody's count again, as a minute's wait would."""
        self._recent.clear()
