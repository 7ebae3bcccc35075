"""Where each challenge is, who posted it, and whom they named."""

from enum import IntEnum
from typing import NamedTuple

from bot.kit import DAY, HOUR, Host, Player, Sql, deals, servers

KIND = "challenge"
"""The kind of its deals, origins and cards, and the route of its buttons."""
OPEN_FOR = 48 * HOUR
KEPT = 7 * DAY
"""How long a challenge is stored after it closes."""
CHALLENGER, FRIEND = "challenger", "friend"


class News(IntEnum):
    """What one of a challenge's two people knows of the other's try."""

    NONE = 0
    UNTOLD = 1
    IN_THE_MENU = 2
    """They saw the news in the menu, so no ping is needed. It stays there until they press, or it closes."""


class Challenge(NamedTuple):
    number: int
    guild_id: int
    channel_id: int
    closes_at: int


class People(NamedTuple):
    """Either is missing once they have erased their data."""

    challenger: Player | None
    friend_id: int | None

    def other_than(self, user_id: int) -> int | None:
        """None unless both are there, and this is one of them."""
        if not (self.challenger and self.friend_id):
            return None
        return {self.challenger.id: self.friend_id, self.friend_id: self.challenger.id}.get(user_id)


async def add(
    tx: Sql, challenge: Challenge, parent_channel_id: int, challenger: Player, follows: int | None
) -> None:
    await tx.execute(
        "INSERT INTO challenges (number, guild_id, channel_id, closes_at, parent_channel_id, follows)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(*challenge, parent_channel_id, follows),
    )
    await add_part(tx, challenge, CHALLENGER, challenger, pinged=False)


async def add_part(tx: Sql, challenge: Challenge, part: str, person: Player, pinged: bool) -> None:
    await tx.execute(
        "INSERT INTO challenge_parts (user_id, number, part, name, pinged, closes_at)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(person.id, challenge.number, part, person.name, int(pinged), challenge.closes_at),
    )


async def withdraw(tx: Sql, number: int) -> None:
    await deals.withdraw(tx, KIND, number)
    for table in ("challenge_parts", "challenges"):
        await tx.execute(f"DELETE FROM {table} WHERE number = ?", number)


async def people(sql: Sql, number: int) -> People:
    """A blocked member is left out, as an erased one is."""
    rows = await sql.rows("SELECT part, user_id, name FROM challenge_parts WHERE number = ?", number)
    guild_id = await sql.count("SELECT guild_id FROM challenges WHERE number = ?", number)
    blocked = await servers.blocked(sql, guild_id)
    parts = {part: Player(user_id, name) for part, user_id, name in rows if user_id not in blocked}
    return People(parts.get(CHALLENGER), parts[FRIEND].id if FRIEND in parts else None)


async def is_in_a_game_channel(sql: Sql, number: int) -> bool:
    """A manager may have chosen other channels since it was posted."""
    query = "SELECT guild_id, channel_id, parent_channel_id FROM challenges WHERE number = ?"
    where = await sql.row(query, number)
    return where is not None and await servers.allows_games(sql, *where)


async def closings_of(sql: Sql, user_id: int, now: int) -> list[int]:
    """When each open challenge that this person has posted closes."""
    query = "SELECT closes_at FROM challenge_parts WHERE user_id = ? AND part = ? AND closes_at > ?"
    return [at for (at,) in await sql.rows(query, user_id, CHALLENGER, now)]


async def open_in(sql: Sql, guild_id: int, channel_id: int, now: int) -> list[Challenge]:
    """The first to close comes first."""
    rows = await sql.rows(
        "SELECT number, guild_id, channel_id, closes_at FROM challenges"
        " WHERE guild_id = ? AND channel_id = ? AND closes_at > ? ORDER BY closes_at",
        *(guild_id, channel_id, now),
    )
    return [Challenge(*row) for row in rows]


async def with_a_part_for(sql: Sql, user_id: int, open_at: int) -> list[Challenge]:
    """Their challenges that are open at `open_at`: those that name them first, then their own."""
    rows = await sql.rows(
        "SELECT number, guild_id, channel_id, challenges.closes_at"
        " FROM challenge_parts JOIN challenges USING (number)"
        " WHERE user_id = ? AND challenge_parts.closes_at > ? ORDER BY part DESC, number",
        *(user_id, open_at),
    )
    return [Challenge(*row) for row in rows]


async def return_match_of(sql: Sql, number: int) -> int:
    """0 if there is none."""
    return await sql.count("SELECT number FROM challenges WHERE follows = ?", number)


async def set_news(sql: Sql, user_id: int, number: int, news: News) -> None:
    statement = "UPDATE challenge_parts SET news = ? WHERE user_id = ? AND number = ?"
    await sql.execute(statement, int(news), user_id, number)


async def news_for(sql: Sql, user_id: int) -> dict[Challenge, News]:
    """The newest first."""
    rows = await sql.rows(
        "SELECT news, number, guild_id, channel_id, challenges.closes_at"
        " FROM challenge_parts JOIN challenges USING (number)"
        " WHERE user_id = ? AND news > 0 ORDER BY number DESC",
        user_id,
    )
    return {Challenge(*challenge): News(news) for news, *challenge in rows}


async def forget_old(host: Host) -> None:
    before = host.clock.now() - KEPT
    await host.db.delete_gently("challenge_parts", "user_id, number", "closes_at < ?", before)
    await host.db.delete_gently("challenges", "number", "closes_at < ?", before)
