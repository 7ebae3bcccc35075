"""How a daily round looks, and what its start and its first move do."""

from bot.kit import Button, OriginKind, Round, Row, Sql, Style, date_of, lines, tr, tr_later
from cogs.daily import tries

TRY_TODAYS = Button("daily", tr_later("Try today's"), style=Style.GREEN)
_ONE_TRY = tr_later(
    "🔥 Everybody here gets this round today. You have **one try**, from the moment you press Start."
)
_IN_A_DM = tr_later("⚠️ In a DM it ranks on no leaderboard. To rank, type `/daily` in a server instead.")


def share_button(day: int) -> Button:
    return Button(f"daily:share:{day}", tr("Share"), style=Style.GREEN)


class Daily(OriginKind):
    title, badge, frame = tr_later("📅 Daily challenge"), tr_later("📅 Daily"), "arcade/daily"

    async def claim(self, tx: Sql, round: Round) -> None:
        await tries.claim(tx, round)

    async def first_move(self, tx: Sql, round: Round) -> None:
        await tries.extend_streak(tx, round)

    def occasion(self, round: Round) -> str:
        return date_of(tries.day_played(round))

    def invitation(self, round: Round) -> str:
        return lines(_ONE_TRY, "" if round.guild_id else _IN_A_DM)

    def after_result(self, round: Round) -> Row:
        return [] if round.void else [share_button(tries.day_played(round))]

    def after_closing(self, round: Round) -> Row:
        return [TRY_TODAYS]
