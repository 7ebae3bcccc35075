"""What the daily challenge adds to a shared deal: its date, the games' rotation, and a streak."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.kit import (
    HOUR,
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
    lines,
    players,
    relative,
    results,
    tr,
)
from cogs.daily import store, streaks
from cogs.daily.store import KIND, Try

STREAK_BOARD = "streak"
STREAK, FORGIVEN = "streak", "streak-forgiven"
"""The codes of its remarks."""
THIRD_DATE_AFTER = 12 * HOUR
"""The least time between a try and the second one after it.

In one zone that is about a day anyway, so this delays only somebody who has moved east, and only early in
their date.
"""


class Attempt(NamedTuple):
    day: int
    game: str
    run: deals.Try


async def deal(db: Database, games: Sequence[AnyRules], now: int, zone: str = "") -> deals.Deal:
    day = dates.day_at(zone, now)
    turn, place = divmod(day, len(games))
    variants = deals.variants_of(games[place])
    game, variant = games[place].key, variants[turn % len(variants)]
    return await deals.offer(db, KIND, day, game, variant, days.over_everywhere(day), per_server=True)


def origin(deal: deals.Deal, guild_id: int) -> Origin:
    board = KIND, "day", deal.number
    return replace(deals.origin(deal, guild_id), ranked=True, board=board, pays_for_finishing=True)


async def latest(sql: Sql, user_id: int) -> Attempt | None:
    if runs := await deals.tries_of(sql, KIND, user_id):
        dealt = await deals.get(sql, KIND, day := max(runs))
        return Attempt(day, dealt.game if dealt else "", runs[day])
    if (old := await store.latest(sql, user_id)) is None:
        return None
    # Tries expire after a week. The round's result stays, unless a manager ended or removed it.
    result = await results.of_round(sql, user_id, old.round_id)
    score, ms = result or (0, 0)
    return Attempt(old.day, old.game, deals.Try(user_id, "", old.round_id, score, ms, void=not result))


def day_played(round: Round) -> int:
    """0 for any other round."""
    return round.origin.number if round.origin and round.origin.kind == KIND else 0


async def claim(tx: Sql, round: Round) -> None:
    """Uses up the player's try, in the commit that first shows them the deal."""
    player, day, now = round.players[0], day_played(round), round.saved_at
    await players.lock(tx, player.id)
    zone = await days.zone_of(tx, player.id, round.guild_id)
    if day < (today := dates.day_at(zone, now)):
        raise Refused(tr("That was an earlier day's challenge. `/daily` has today's."))
    if day > today:
        raise Refused(tr("That day has not begun in your time zone. `/daily` has today's challenge."))
    if (last := await latest(tx, player.id)) and last.day >= day:
        raise Refused(tr("You have had today's try already. `/daily` shows how it went."))
    await check_interval(tx, player.id, now)
    await deals.claim(tx, round)


async def check_interval(sql: Sql, user_id: int, now: int) -> None:
    starts = sorted(run.began_at for run in (await deals.tries_of(sql, KIND, user_id)).values())
    if len(starts) > 1 and now < (opens_at := starts[-2] + THIRD_DATE_AFTER):
        raise Refused(
            lines(
                tr("You have played two dates' challenges within a few hours."),
                tr("The next one opens {when}.", when=relative(opens_at)),
            )
        )


async def extend_streak(tx: Sql, round: Round) -> None:
    """Runs at a try's first move. A try begun under an earlier release was already counted at Start."""
    player, day = round.players[0], day_played(round)
    await players.lock(tx, player.id)
    if (last := await store.latest(tx, player.id)) and last.day >= day:
        return
    zone = await days.zone_of(tx, player.id, round.guild_id)
    before = await streaks.carried(tx, last, zone, dates.start_of(zone, day))
    length = before.days + 1
    longest = max(length, last.longest if last else 0)
    attempt = Try(day, round.id, round.game, length, longest, zone=zone, forgiven=before.forgiven)
    await store.begin(tx, player.id, attempt)


async def record(tx: Sql, ended: RoundEnded) -> Remark | None:
    last = await store.latest(tx, ended.user_id) if day_played(ended.round) else None
    if last is None or last.day < day_played(ended.round):  # It had no move.
        return None
    if ended.counts:
        await boards.record_everywhere(tx, ended.user_id, STREAK_BOARD, last.streak, ended.at)
        where = {"user_id": ended.user_id, "guild_id": ended.guild_id, "at": ended.at}
        await announce(tx, Milestone(**where, what="streak", count=last.streak))
    return Remark(FORGIVEN if last.follows_a_miss else STREAK, str(last.streak))


async def erased(sql: Sql, user_id: int, day: int) -> bool:
    """Whether this date's try was made before an erasure."""
    dealt = await deals.get(sql, KIND, day)
    return dealt is not None and await deals.was_erased(sql, dealt, user_id)
