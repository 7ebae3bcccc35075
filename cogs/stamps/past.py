"""The stamps that somebody earned before there were any. It reads their history, so it is done once."""

from bot.kit import DAY, Sql, goods
from cogs.stamps import catalogue
from cogs.stamps.book import LONG_AGO, Book

CARE_KEY = "pet-care:"
"""Begins the ledger's key for a day of good care."""
# A result with no board was idle, unranked or scored nothing, and nothing tells which.
_RANKED = "FROM results WHERE user_id = ? AND at < ? AND board IS NOT NULL"


async def book(sql: Sql, user_id: int, before: int) -> Book:
    """What happens at `before` is left to the listeners."""
    book = Book()
    query = f"SELECT game, board, COUNT(*), MAX(won), MAX(score) {_RANKED} GROUP BY game, board"
    for game, board, played, won, best in await sql.rows(query, user_id, before):
        book.reach(catalogue.ROUNDS, book.count(catalogue.ROUNDS) + played)
        book.reach(board, best)
        if won:
            book.games_won.add(game)
    days = [day for (day,) in await sql.rows(f"SELECT DISTINCT at / {DAY} {_RANKED}", user_id, before)]
    book.last_day = max(days, default=0)
    book.reach(catalogue.DAYS, len(days))
    care, streak, old_age = await sql.row(
        "SELECT (SELECT COUNT(*) FROM ledger WHERE user_id = ? AND at < ? AND key LIKE ?),"
        " (SELECT COALESCE(MAX(longest), 0) FROM daily_tries WHERE user_id = ?),"
        " (SELECT COUNT(*) FROM pet_memorial WHERE user_id = ? AND cause = 'old-age')",
        *(user_id, before, f"{CARE_KEY}%", user_id, user_id),
    ) or (0, 0, 0)
    book.reach(catalogue.CARE, care)
    book.reach(catalogue.CARED, min(1, care))
    book.reach(catalogue.STREAK, streak)
    book.reach(catalogue.OLD_AGE, old_age)
    lasting = {good.key for good in goods.GOODS.values() if good.kind != "treat"}
    book.reach(catalogue.GOODS, len(lasting.intersection(await goods.owned(sql, user_id))))
    book.stick_in(LONG_AGO)
    return book
