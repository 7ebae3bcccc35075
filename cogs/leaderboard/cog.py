from bot.engine import boards
from bot.engine.contract import Refused
from bot.store import standings
from bot.ui.cog import Ask, Cog
from bot.ui.screen import Answer, Reply, Screen
from bot.ui.slash import slash
from bot.ui.text import counted, lines, plain


async def _top_ten(ask: Ask) -> Answer:
    if not ask.guild_id:
        raise Refused("Leaderboards belong to servers. Try this in one.")
    top = await standings.page(ask.host.db, boards.board(ask.guild_id, boards.HEARTS, "all", ask.at), 0, 10)
    rows = (f"**#{row.rank}** {plain(row.name)} · {counted(row.score, 'heart')}" for row in top)
    return Reply(Screen("## 🏆 Hearts earned here", lines(*rows) or "Nobody yet. Win a game to be first!"))


leaderboard = slash("leaderboard", "See who leads in this server")(_top_ten)

COG = Cog(commands=[leaderboard], routes={"board": _top_ten})
