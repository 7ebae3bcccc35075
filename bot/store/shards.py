"""Which part of the bot a process runs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shards:
    """The default is the whole bot, in however many shards Discord advises."""

    ids: tuple[int, ...] = (0,)
    total: int = 1

    def has(self, guild_id: int) -> bool:
        """Discord's own formula. Whatever happens outside a server reaches shard 0."""
        return (guild_id >> 22) % self.total in self.ids

    @property
    def condition(self) -> str:
        """The same formula in SQL."""
        if len(self.ids) == self.total:
            return "TRUE"
        return f"(guild_id >> 22) % {self.total} IN ({', '.join(map(str, self.ids))})"


WHOLE = Shards()
