"""What a board's rows cannot say: why a league has no trophy, and who saw a daily's deal without scoring."""

from bot.kit import Board, Sql, boards, deals, short, tr
from cogs.leaderboard.league.table import LEAGUE, TAKES_TWO

NAMED = 2


async def line(sql: Sql, board: Board, size: int) -> str:
    if board.board == LEAGUE.name and size < 2:
        return str(TAKES_TWO)
    if board.board != boards.DAILY:
        return ""
    names = await deals.unscored(sql, boards.DAILY, board.number, board.guild_id)
    shown, more = ", ".join(short(name, 8) for name in names[:NAMED]), len(names) - NAMED
    rest = f" +{more}" if more > 0 else ""
    return tr("No score: {names}", names=shown) + rest if names else ""
