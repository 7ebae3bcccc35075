"""What the daily challenge adds to a shared deal: its date, the games' rotation, and a streak."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.kit import (
    UNFINISHED,
    AnyRules,
    Database,
    Milestone,
    Origin,
    Refused,
    Remark,
    Round,
    RoundEnded,
    Sql,
    announce,
    boards,
    dates,
    days,
    deals,
    players,
    results,
    tr,
)
from cogs.daily import store, streaks
from cogs.daily.store import KIND, Try

STREAK_BOARD = "streak"
STREAK, FORGIVEN = "streak", "streak-forgiven"
"""The codes of its remarks."""


async def deal(db: Database, games: Sequence[AnyRules], now: int, zone: str = "") -> deals.Deal:
    day = dates.day_at(zone, now)
    turn, place = divmod(day, len(games))
    variants = deals.variants_of(games[place])
    game, variant = games[place].key, variants[turn % len(variants)]
    return await deals.offer(db, KIND, day, game, variant, days.over_everywhere(day))


def origin(deal: deals.Deal) -> Origin:
    return replace(deals.origin(deal), ranked=True, board=(KIND, "day", deal.number), pays_for_finishing=True)


async def score(sql: Sql, user_id: int, attempt: Try) -> tuple[int, int]:
    """The score and time. Tries expire after a week, so an older Share reads the round's result."""
    dealt = await deals.get(sql, KIND, attempt.day)
    if kept := dealt and await deals.try_of(sql, dealt, user_id):
        return kept.score or 0, kept.ms or 0
    return await results.of_round(sql, user_id, attempt.round_id) or (0, UNFINISHED)


def day_played(round: Round) -> int:
    """0 for any other round."""
    return round.origin.number if round.origin and round.origin.kind == KIND else 0


async def claim(tx: Sql, round: Round) -> None:
    """Uses up the player's try and adds to their streak, in the commit that first shows them the deal."""
    player, day, now = round.players[0], day_played(round), round.saved_at
    await players.lock(tx, player.id)
    zone = await days.zone_of(tx, player.id, round.guild_id)
    if day < (today := dates.day_at(zone, now)):
        raise Refused(tr("That was an earlier day's challenge. `/daily` has today's."))
    if day > today:
        raise Refused(tr("That day has not begun in your time zone. `/daily` has today's challenge."))
    last = await store.latest(tx, player.id)
    if last and last.day >= day:
        raise Refused(tr("You have had today's try already. `/daily` shows how it went."))
    await deals.claim(tx, round)
    before = await streaks.carried(tx, last, zone, now)
    length = before.days + 1
    longest = max(length, last.longest if last else 0)
    attempt = Try(day, round.id, round.game, length, longest, zone=zone, forgiven=before.forgiven)
    await store.begin(tx, player.id, attempt)


async def record(tx: Sql, ended: RoundEnded) -> Remark | None:
    if not day_played(ended.round):
        return None
    latest = await store.latest(tx, ended.user_id)
    if latest and ended.counts:
        await boards.record_everywhere(tx, ended.user_id, STREAK_BOARD, latest.streak, ended.at)
        where = {"user_id": ended.user_id, "guild_id": ended.guild_id, "at": ended.at}
        await announce(tx, Milestone(**where, what="streak", count=latest.streak))
    return Remark(FORGIVEN if latest.follows_a_miss else STREAK, str(latest.streak)) if latest else None


async def erased(sql: Sql, user_id: int, day: int) -> bool:
    """Whether this date's try was made before an erasure."""
    dealt = await deals.get(sql, KIND, day)
    return dealt is not None and await deals.was_erased(sql, dealt, user_id)
