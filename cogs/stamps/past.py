"""The stamps that somebody earned before there were any, worked out from their history."""

from bot.kit import Sql, goods, hearts, milestones, results
from cogs.stamps import catalogue
from cogs.stamps.book import LONG_AGO, Book

CARE_KEY = "pet-care:"
"""Begins the ledger's key for a day of good care."""
_MOST_DAYS = max(stamp.goal for stamp in catalogue.STAMPS.values() if stamp.tally == catalogue.DAYS)


async def book(sql: Sql, user_id: int, before: int) -> Book:
    """What happens at `before` is left to the listeners."""
    book = Book()
    for game, board, played, won, best in await results.tallies(sql, user_id, None, before):
        if board is None:  # It was idle, unranked or scored nothing, and nothing tells which.
            continue
        book.reach(catalogue.ROUNDS, book.count(catalogue.ROUNDS) + played)
        book.reach(board, best)
        if won:
            book.games_won.add(game)
    days = await results.days_ranked(sql, user_id, before, _MOST_DAYS)
    book.last_day = max(days, default=0)
    book.reach(catalogue.DAYS, len(days))
    care = await hearts.times_paid(sql, user_id, CARE_KEY, before)
    book.reach(catalogue.CARE, care)
    book.reach(catalogue.CARED, min(1, care))
    reached = await milestones(sql, user_id, before)
    for tally in (catalogue.STREAK, catalogue.OLD_AGE):
        book.reach(tally, reached.get(tally, 0))
    lasting = {good.key for good in goods.GOODS.values() if good.kind != "treat"}
    book.reach(catalogue.GOODS, len(lasting.intersection(await goods.owned(sql, user_id))))
    book.stick_in(LONG_AGO)
    return book
