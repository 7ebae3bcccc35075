"""Who is in which voice channel: a cache of a fixed size, however many servers there are."""

from cachetools import FIFOCache, LRUCache

MOST_ENTRIES = 10_000
"""Each server counts as one, and so does each person who is in one of its voice channels."""
MOST_LOOKUPS = 1000


class VoiceStates:
    """A server is cached whole or not at all. Once it is evicted, its people are looked up one by one."""

    def __init__(self) -> None:
        self._servers: LRUCache[int, dict[int, int]] = LRUCache(MOST_ENTRIES, lambda people: 1 + len(people))
        self._looked_up: FIFOCache[tuple[int, int], int] = FIFOCache(MOST_LOOKUPS)

    def channel_of(self, guild_id: int, user_id: int) -> int | None:
        """0 if they are in none, and None if that is not known."""
        people = self._servers.get(guild_id)
        return self._looked_up.get((guild_id, user_id)) if people is None else people.get(user_id, 0)

    def count_in(self, guild_id: int, channel_id: int) -> int:
        """How many people are known to be in the channel."""
        return sum(channel == channel_id for channel in self._servers.get(guild_id, {}).values())

    def set_server(self, guild_id: int, people: dict[int, int]) -> None:
        self._servers.pop(guild_id, None)
        if len(people) < self._servers.maxsize:
            self._servers[guild_id] = people

    def update(self, guild_id: int, user_id: int, channel_id: int) -> None:
        if (guild_id, user_id) in self._looked_up:
            self._looked_up[guild_id, user_id] = channel_id
        if (people := self._servers.get(guild_id)) is not None:
            if channel_id:
                people[user_id] = channel_id
            else:
                people.pop(user_id, None)
            self.set_server(guild_id, people)  # The cache measures an entry only when it is set.

    def add_lookup(self, guild_id: int, user_id: int, channel_id: int) -> None:
        self._looked_up[guild_id, user_id] = channel_id

    def forget_lookups(self) -> None:
        """For a new gateway session, before which events may have been missed."""
        self._looked_up.clear()
