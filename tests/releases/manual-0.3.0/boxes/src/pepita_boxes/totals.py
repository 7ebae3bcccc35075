"""The points that each player has kept in a server: a table, and a line on the result screen."""

from bot.kit import Remark, RoundEnded, Sql, boards, tr
from pepita_boxes.rules import Boxes

REMARK = "boxes-total"


async def add(tx: Sql, ended: RoundEnded) -> Remark | None:
    """Runs for each player of every game, in the transaction that ends their round."""
    if ended.round.game != Boxes.key or not ended.counts or not ended.finish.score:
        return None
    who = ended.user_id, ended.guild_id
    await tx.execute(
        "INSERT INTO boxes_totals (user_id, guild_id, points) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET points = boxes_totals.points + excluded.points",
        *(*who, ended.finish.score),
    )
    total = await tx.count("SELECT points FROM boxes_totals WHERE user_id = ? AND guild_id = ?", *who)
    return Remark(REMARK, str(total)) if total > ended.finish.score else None


async def wipe(tx: Sql, wiping: boards.Wiping) -> None:
    """A manager has removed this player's scores from the server."""
    who = wiping.user_id, wiping.guild_id
    await tx.execute("DELETE FROM boxes_totals WHERE user_id = ? AND guild_id = ?", *who)


def tell(total: str) -> str:
    return "🎁 " + tr("{n} points kept in all", n=total)
