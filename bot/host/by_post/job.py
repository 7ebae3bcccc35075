"""The job for rounds by post: it sends pings and reminders, and times turns out."""

import asyncio
import logging

from bot.engine import tempo, uptime
from bot.engine.clock import MINUTE
from bot.engine.contract import AnyRules
from bot.engine.delivery import TOKEN_LIFE
from bot.engine.round import Press, Round
from bot.host import pings
from bot.host.by_post import games, letters
from bot.host.cog import Host
from bot.store import rounds
from bot.transport.api import ApiError
from bot.ui.rounds import by_post, screens

log = logging.getLogger(__name__)

BATCH = 10
EXCUSED_IN = 10 * MINUTE
"""Downtime is rounded up to this. Otherwise an ongoing outage would make the job spin."""


async def run(host: Host) -> int | None:
    waits = await rounds.first_waits(host.db, host.shards, BATCH)
    if due := [round_id for round_id, until in waits if until <= host.clock.now()]:
        # Shielded, or a stop would release a round's lock while its commit is still on the way.
        await asyncio.shield(asyncio.gather(*(_serve(host, round_id) for round_id in due)))
    return waits[0][1] if waits else None


async def _serve(host: Host, round_id: int) -> None:
    if (read := await host.runner.unprompted(round_id, lambda rules, round, now: round)) is None:
        return
    began = tempo.began_at(read.after)
    down = sum(each.ended - each.began for each in await uptime.outages(host.db, began, host.clock.now()))

    def step(rules: AnyRules, round: Round, now: int) -> Round:
        if not round.by_post or tempo.began_at(round) != began:  # Somebody has just moved.
            return round
        if round.by_post.to_ping:
            return tempo.with_post(round, to_ping=()) if now >= round.by_post.ping_at else round
        if down > round.by_post.excused:
            round = tempo.with_post(round, excused=down + -down % EXCUSED_IN)
        if (due := tempo.due_at(round)) is None or now < due:
            return round
        return (
            tempo.with_post(round, reminded=True)
            if now < tempo.ends_at(round)
            else tempo.expired(rules, round, now)
        )

    # Nothing is sent before the commit, so a crash can lose a ping but never repeat it.
    change = await host.runner.unprompted(round_id, step)
    if not (change and (was := change.before.by_post) and (post := change.after.by_post)):
        return
    if was.to_ping and not post.to_ping:
        await _ping(host, change.after, was.to_ping)
    elif post.reminded and not was.reminded:
        await letters.remind(host, change.after)


async def _ping(host: Host, round: Round, seats: tuple[int, ...]) -> None:
    round = host.runner.masked(round)
    wanted = [
        s for s in seats if round.players[s].id and not await pings.are_off(host.db, round.players[s].id)
    ]
    if wanted and not await _follow_the_press(host, round, wanted):
        await letters.send_now(host, round, wanted)


async def _follow_the_press(host: Host, round: Round, seats: list[int]) -> bool:
    """Posts the round as a follow-up, which needs no permission. False only if it surely pinged nobody."""
    post, scene = round.by_post, host.scenes[round.game]
    if not post or host.clock.now() - post.token_at >= TOKEN_LIFE:
        return False
    if not await games.is_in_a_game_channel(host, round):
        return False
    shown = screens.screen_of(scene, round, extras=host.extras)
    notice = by_post.pinging(scene, round, shown, [round.players[seat].id for seat in seats])
    try:
        sent = await host.message_of(token := await host.follow_up_in_public(post.token, notice))
    except ApiError as error:
        log.log(error.level, "A ping was not sent: %s", error)
        return error.passing and error.status != 429  # After a 5xx or no answer, it may have arrived.
    if not sent.private:
        await host.runner.move(round, Press(0, round.players[0], post.token_at, 0, 0, sent.id, token))
    return not sent.private
