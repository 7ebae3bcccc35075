"""Who saw a date's daily deal and is not on its board, so that nobody can scout it unnoticed."""

from bot.kit import Board, Sql, boards, deals, short, tr, tr_n

NAMED = 3


async def line(sql: Sql, board: Board) -> str:
    """Empty for any other board."""
    if board.board != boards.DAILY:
        return ""
    names = await deals.unscored(sql, boards.DAILY, board.number, board.guild_id)
    shown, more = ", ".join(short(name, 8) for name in names[:NAMED]), len(names) - NAMED
    rest = " " + tr_n("and {n} more", "and {n} more", more) if more > 0 else ""
    return f"-# {tr('No score: {names}', names=shown)}{rest}" if names else ""
