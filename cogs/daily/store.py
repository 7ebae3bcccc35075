"""The daily challenge: a date's shared deal, and each player's latest try with its streak."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.kit import Origin, Sql, boards, days, deals
from bot.store.deals import insert

KIND = boards.DAILY
"""Of its rounds' origin, and the name of its board."""


class Deal(NamedTuple):
    day: int
    game: str
    variant: str
    seed: int

    @property
    def shared(self) -> deals.Deal:
        return deals.Deal(KIND, *self, closes_at=days.over_everywhere(self.day))

    @property
    def origin(self) -> Origin:
        board = KIND, "day", self.day
        return replace(deals.origin(self.shared), ranked=True, board=board, pays_for_finishing=True)


class Try(NamedTuple):
    day: int
    round_id: int
    game: str
    streak: int
    longest: int
    score: int | None = None
    ms: int | None = None
    zone: str = ""
    """Where its date was lived."""
    forgiven: int | None = None
    """The latest missed day that its streak was forgiven."""

    @property
    def follows_a_miss(self) -> bool:
        return self.forgiven == self.day - 1


async def deal(sql: Sql, day: int) -> Deal | None:
    shared = await deals.get(sql, KIND, day)
    return Deal(day, shared.game, shared.variant, shared.seed) if shared else None


async def offer(sql: Sql, deal: Deal) -> None:
    """With a seed of the caller's. The first offer for a day stands."""
    await insert(sql, deal.shared)


async def latest(sql: Sql, user_id: int) -> Try | None:
    row = await sql.row("SELECT * FROM daily_tries WHERE user_id = ?", user_id)
    return Try(*row[1:]) if row else None


async def begin(tx: Sql, user_id: int, attempt: Try) -> None:
    await tx.execute("DELETE FROM daily_tries WHERE user_id = ?", user_id)
    await tx.execute(
        "INSERT INTO daily_tries (user_id, day, round_id, game, streak, longest, score, ms, zone, forgiven)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        user_id,
        *attempt,
    )


async def move(sql: Sql, user_id: int, day: int, zone: str) -> None:
    await sql.execute("UPDATE daily_tries SET zone = ? WHERE user_id = ? AND day = ?", zone, user_id, day)


async def finish(tx: Sql, user_id: int, round_id: int, score: int, ms: int) -> None:
    statement = "UPDATE daily_tries SET score = ?, ms = ? WHERE user_id = ? AND round_id = ?"
    await tx.execute(statement, score, ms, user_id, round_id)
