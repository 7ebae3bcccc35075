"""A member's place in the league, for the menu to lead with."""

from bot.kit import Ask, Button, Section, boards, lines, number, tr, tr_n
from cogs.leaderboard.league import table


async def waiting(ask: Ask) -> Section | None:
    if not ask.guild_id:
        return None
    db = ask.host.db
    board = table.of_week(ask.guild_id, await table.week_for(db, ask.player.id, ask.guild_id, ask.at))
    if (own := await boards.standing(db, board, ask.player.id)) is None:
        return None
    if (size := await boards.size(db, board)) == 1:
        news = str(table.TAKES_TWO)
    elif own.rank == 1:
        news = tr_n("You lead with {n} point.", "You lead with {n} points.", own.score)
    elif behind := sum(top.score - own.score for top in await boards.page(db, board, 0, 1)):
        news = tr_n("{n} point off the lead.", "{n} points off the lead.", behind)
    else:
        news = tr("Level with the leader.")
    place = tr("League: #{rank} of {size}", rank=number(own.rank), size=number(size))
    return Section(lines(f"**{table.LEAGUE.icon} {place}**", f"-# {news}"), Button("board:league", tr("See")))
