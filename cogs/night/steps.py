"""The job that takes each night through its stages. Every step is committed before anything is sent."""

import logging
from collections.abc import Awaitable, Callable

from bot.kit import (
    DAY,
    HOUR,
    MINUTE,
    SECOND,
    ApiError,
    Host,
    Milestone,
    Screen,
    Sql,
    announce,
    cards,
    hearts,
    players,
    posts,
    servers,
    speaking,
    under_way,
    uptime,
)
from cogs.night import podium, store, table, words
from cogs.night.night import BETWEEN_TROPHIES, KIND, LAST_START, Night, Stage

log = logging.getLogger(__name__)

LEASE = 30 * SECOND
BETWEEN_STEPS = SECOND // 5
GRACE = 15 * MINUTE
"""For the tries that are under way at closing time. Then they are called off."""
LOOK_AGAIN = 5 * SECOND
JUST_BACK = 3 * MINUTE
STALE_PODIUM = 12 * HOUR
KEPT = 7 * DAY
TROPHY = "night:trophy"
"""The reason of its heart."""


async def run(host: Host) -> int | None:
    now = host.clock.now()
    if (due := await store.first_due(host.db, host.shards)) is None:
        return None
    if due.due_at > now:
        return due.due_at
    night = due._replace(due_at=now + LEASE)  # If the step fails or the bot dies, it falls due again.
    if await store.change(host.db, due, night):
        await _STEPS[night.stage](host, night, now)
    return host.clock.now() + BETWEEN_STEPS


async def excuse_outages(host: Host) -> None:
    """So that a card shows its new closing time as soon as the bot is back."""
    now = host.clock.now()
    if await uptime.outages(host.db, now - JUST_BACK, now):
        for night in await store.all_on(host.db, host.shards):
            await _give_back_time(host, night, now)


async def _give_back_time(host: Host, night: Night, now: int) -> bool:
    closes_at = night.close_after(await uptime.outages(host.db, night.opened_at, now))
    if closes_at <= max(now, night.closes_at):
        return False
    due_at = closes_at + LAST_START if night.stage == Stage.OPEN else night.due_at
    await store.change(host.db, night, night._replace(closes_at=closes_at, due_at=due_at))
    await cards.redraw(host, KIND, night.id)
    return True


async def _post_card(host: Host, night: Night, now: int) -> None:
    opened = night._replace(stage=Stage.OPEN, due_at=night.closes_at + LAST_START, tried_at=0)
    card = await cards.get(host.db, KIND, night.id)
    try:
        if card and not card.message_id and night.takes_tries(now) and await _may_send(host, night, now):
            await cards.post(host, card, f"n{night.id}")
    except ApiError as error:
        if await _will_retry(host, night, error):
            return
        await store.lapse_weekly(host.db, night)
        opened = opened._replace(closes_at=now, stage=Stage.OVER, due_at=now + KEPT)
    await store.change(host.db, night, opened)


async def _close(host: Host, night: Night, now: int) -> None:
    if await _give_back_time(host, night, now):
        return
    play = await store.play_of(host.db, night)
    unscored = (each.round_id for tries in play.tries for each in tries if each.score is None)
    going = [round_id for round_id in unscored if await under_way(host, round_id)]
    outages = await uptime.outages(host.db, night.closes_at, now)
    if going and now < night.closes_at + GRACE + sum(ended - began for began, ended in outages):
        await store.change(host.db, night, night._replace(due_at=now + LOOK_AGAIN))
        return
    for round_id in going:
        await host.runner.end(round_id, note="")  # Its remark says why.
    async with host.db.transaction() as tx:
        await _end(tx, night, now)
    host.scheduler.wake(cards.JOB, now)


async def _end(tx: Sql, night: Night, now: int) -> None:
    play = await store.play_of(tx, night)
    winners = {person.user_id for person in table.winners(play.standings)}
    can_post = winners and now < night.closes_at + STALE_PODIUM and await servers.has_bot(tx, night.guild_id)
    stage, due_at = (Stage.PODIUM_DUE, now) if can_post else (Stage.OVER, night.closes_at + KEPT)
    if not await store.change(tx, night, night._replace(stage=stage, due_at=due_at)):
        return
    for user_id in sorted(winners):
        await players.lock_if_stored(tx, user_id)
        has_erased = (await store.play_of(tx, night)).standing_of(user_id) is None
        if not has_erased and not await store.trophies(tx, user_id, after=now - BETWEEN_TROPHIES):
            await store.add_trophy(tx, user_id, night.id, now)
            await hearts.earn(tx, user_id, night.guild_id, f"night:{night.id}", TROPHY, now)
            where = {"user_id": user_id, "guild_id": night.guild_id, "at": now}
            await announce(tx, Milestone(**where, what="trophies", count=await store.trophies(tx, user_id)))
    await store.forget_opener(tx, night.id)
    if night.weekly:
        await store.count_turnout(tx, night, empty=not play.standings)
    await cards.touch(tx, KIND, night.id, now)


async def _post_podium(host: Host, night: Night, now: int) -> None:
    """If it cannot be posted, the card shows it."""
    play, card = await store.play_of(host.db, night), await cards.get(host.db, KIND, night.id)
    stage = Stage.OVER
    try:
        if card and table.winners(play.standings) and await _may_send(host, night, now):
            with speaking(card.language):
                parts = await podium.parts(host, play)
                screen = Screen(*parts, [words.place_button(night.id)], colour=words.COLOUR)
            await host.post(night.channel_id, screen, f"p{night.id}")
            stage = Stage.PODIUM_POSTED
    except ApiError as error:
        if await _will_retry(host, night, error):
            return
    async with host.db.transaction() as tx:
        await store.change(tx, night, night._replace(stage=stage, due_at=night.closes_at + KEPT))
        if stage == Stage.OVER:
            await cards.touch(tx, KIND, night.id, now)
    host.scheduler.wake(cards.JOB, now)


async def _may_send(host: Host, night: Night, now: int) -> bool:
    """Notes the first try. One that may have arrived is repeated only while its nonce holds."""
    if night.tried_at:
        return now < night.tried_at + posts.NONCE_TRUSTED
    return await store.change(host.db, night, night._replace(tried_at=now))


async def _will_retry(host: Host, night: Night, error: ApiError) -> bool:
    log.log(error.level, "A post for the game night in channel %d failed: %s", night.channel_id, error)
    if error.wait:  # A rate limit, so this try surely did not arrive, and need not be noted.
        await store.change(host.db, night, night._replace(due_at=host.clock.now() + error.wait))
    return error.passing


async def _forget(host: Host, night: Night, now: int) -> None:
    await store.delete(host.db, night.id)


_STEPS: dict[str, Callable[[Host, Night, int], Awaitable[None]]] = {
    Stage.UNPOSTED: _post_card,
    Stage.OPEN: _close,
    Stage.PODIUM_DUE: _post_podium,
    Stage.PODIUM_POSTED: _forget,
    Stage.OVER: _forget,
}
