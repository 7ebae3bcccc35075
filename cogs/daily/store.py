"""Each player's streak, stored with the latest try that added to it."""

from typing import NamedTuple

from bot.kit import Recalling, Sql, boards

KIND = boards.DAILY
"""The kind of its rounds' origin, and the name of its board."""


class Try(NamedTuple):
    day: int
    round_id: int
    game: str
    streak: int
    longest: int
    zone: str = ""
    """The player's zone on that date."""
    forgiven: int | None = None
    """The latest missed day that its streak was forgiven."""

    @property
    def follows_a_miss(self) -> bool:
        return self.forgiven == self.day - 1


async def latest(sql: Sql, user_id: int) -> Try | None:
    row = await sql.row("SELECT * FROM daily_tries WHERE user_id = ?", user_id)
    return Try(*row[1:]) if row else None


async def begin(tx: Sql, user_id: int, attempt: Try) -> None:
    await tx.execute("DELETE FROM daily_tries WHERE user_id = ?", user_id)
    await tx.execute(
        "INSERT INTO daily_tries (user_id, day, round_id, game, streak, longest, zone, forgiven)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        user_id,
        *attempt,
    )


async def move(sql: Sql, user_id: int, day: int, zone: str) -> None:
    await sql.execute("UPDATE daily_tries SET zone = ? WHERE user_id = ? AND day = ?", zone, user_id, day)


async def recall(sql: Sql, recalling: Recalling) -> None:
    last = await latest(sql, recalling.user_id)
    recalling.counts["streak"] = last.longest if last else 0
