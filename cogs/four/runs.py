"""Each player's run of wins in a server: its table, and its line on the result screen."""

from bot.kit import Remark, RoundEnded, Sql, boards, tr
from cogs.four.rules import Four

REMARK = "four-run"


async def count(tx: Sql, ended: RoundEnded) -> Remark | None:
    """Hears of each player of every game, in the transaction that ends their round."""
    if ended.round.game != Four.key or ended.round.rival or not ended.counts:
        return None
    who = ended.user_id, ended.guild_id
    if not ended.finish.won:
        await tx.execute("DELETE FROM four_runs WHERE user_id = ? AND guild_id = ?", *who)
        return None
    await tx.execute(
        "INSERT INTO four_runs (user_id, guild_id, wins) VALUES (?, ?, 1)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET wins = four_runs.wins + 1",
        *who,
    )
    wins = await tx.count("SELECT wins FROM four_runs WHERE user_id = ? AND guild_id = ?", *who)
    return Remark(REMARK, str(wins)) if wins > 1 else None


async def wipe(tx: Sql, wiping: boards.Wiping) -> None:
    """A manager has removed this player's scores from the server."""
    who = wiping.user_id, wiping.guild_id
    await tx.execute("DELETE FROM four_runs WHERE user_id = ? AND guild_id = ?", *who)


def tell(wins: str) -> str:
    return "🔥 " + tr("{wins} wins in a row", wins=wins)
