"""Sends through the outbox: reminders, and turn pings that cannot be a follow-up to a press."""

from collections.abc import Iterable

from bot.engine import dates, tempo
from bot.engine.clock import DAY, HOUR
from bot.engine.round import Round
from bot.engine.round_store import Gone
from bot.engine.runner import Broken
from bot.host import pings
from bot.host.by_post import games
from bot.host.cog import Host
from bot.language import speaking
from bot.store import zones
from bot.transport import letters
from bot.transport.letters import Draft, Letter
from bot.ui.rounds import by_post

KIND = "ping by post"
AHEAD = 14 * HOUR
"""A reminder comes this long before time runs out, or if that is at night, in the morning."""


async def send_now(host: Host, round: Round, seats: Iterable[int]) -> None:
    """Queues turn pings. One that is delayed by an hour is dropped, since it might arrive at night."""
    now = host.clock.now()
    for seat in seats:
        await _put(host, round, seat, now, late_at=now + HOUR)


async def remind(host: Host, round: Round) -> None:
    for seat in tempo.awaited(host.scenes[round.game].rules, round):
        await _put(host, round, seat, host.clock.now(), late_at=None)


async def _put(host: Host, round: Round, seat: int, at: int, late_at: int | None) -> None:
    note = f"{round.id} {seat} {round.step}"
    letter = Letter(KIND, hash((round.id, seat)), at, late_at, urgency=3, note=note)
    if channel_id := await _channel_for(host, round):
        letter = letter._replace(guild_id=round.guild_id, channel_id=channel_id)
    else:
        letter = letter._replace(user_id=round.players[seat].id)
    async with host.db.transaction() as tx:
        await letters.cancel(tx, KIND, letter.subject)
        await letters.put(tx, letter)
    host.scheduler.wake(letters.JOB, at)


async def _channel_for(host: Host, round: Round) -> int:
    """0 if the ping must be a DM."""
    can_post = round.by_post and round.by_post.can_post and await games.is_in_a_game_channel(host, round)
    return round.delivery.channel_id if can_post else 0


async def write(host: Host, letter: Letter) -> Draft:
    round_id, seat, step = map(int, letter.note.split())
    now, is_reminder = host.clock.now(), letter.late_at is None
    try:
        round = host.runner.masked(await host.runner.get(round_id))
    except (Gone, Broken):
        return Draft()
    user_id = round.players[seat].id
    if round.step != step or not user_id or await pings.are_off(host.db, user_id):
        return Draft()
    if is_reminder:  # Its time is checked at each try, since an outage or a new zone can change it.
        at = _time_to_remind(round, seat, await zones.of_person(host.db, user_id), now)
        if at > now:
            return Draft(not_before=at)
    if letter.guild_id and letter.channel_id != await _channel_for(host, round):
        # The round has moved, or a manager has chosen other channels, since this was queued.
        if not letter.sent_at:
            await _put(host, round, seat, now, letter.late_at)
        return Draft()
    link = link_to(round) if letter.user_id else ""
    with speaking(round.delivery.language):
        return Draft(by_post.calling(host.scenes[round.game], round, [user_id], link), once=True)


def _time_to_remind(round: Round, seat: int, zone: str | None, now: int) -> int:
    """With no time zone, it uses the time of day at which they last played, when they were awake."""
    if zone is None:
        since = (now - tempo.seen_at(round, seat)) % DAY
        return now if since < HOUR else now + DAY - since
    return dates.next_daytime(zone, max(now, tempo.ends_at(round) - AHEAD))


def link_to(round: Round) -> str:
    where = f"{round.guild_id or '@me'}/{round.delivery.channel_id}/{round.delivery.message_id}"
    return f"https://discord.com/channels/{where}"
