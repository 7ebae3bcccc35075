"""The job that closes each night, and deletes it a week later."""

from bot.kit import (
    MINUTE,
    SECOND,
    Host,
    Milestone,
    Sql,
    announce,
    cards,
    hearts,
    outbox,
    players,
    servers,
    under_way,
    uptime,
)
from cogs.night import letters, store, table
from cogs.night.night import BETWEEN_TROPHIES, KEPT, KIND, LAST_START, Night, Stage

LEASE = 30 * SECOND
BETWEEN_STEPS = SECOND // 5
GRACE = 15 * MINUTE
"""How long tries under way at closing time may go on, before they are ended."""
LOOK_AGAIN = 5 * SECOND
JUST_BACK = 3 * MINUTE
TROPHY = "night:trophy"
"""The ledger's reason for the trophy's heart."""


async def run(host: Host) -> int | None:
    now = host.clock.now()
    if (due := await store.first_due(host.db, host.shards)) is None:
        return None
    if due.due_at > now:
        return due.due_at
    night = due._replace(due_at=now + LEASE)  # If the step fails or the bot dies, it falls due again.
    if await store.change(host.db, due, night):
        await (store.delete(host.db, night.id) if night.is_over else _close(host, night, now))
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
        await host.runner.end(round_id, note="")  # No note: the result's remark explains it.
    async with host.db.transaction() as tx:
        await _end(tx, night, now)
    for job in (cards.JOB, outbox.JOB):
        host.scheduler.wake(job, now)


async def _end(tx: Sql, night: Night, now: int) -> None:
    play = await store.play_of(tx, night)
    winners = {person.user_id for person in table.winners(play.standings)}
    card = await cards.get(tx, KIND, night.id)
    can_post = winners and card and cards.can_post_beside(card) and await servers.has_bot(tx, night.guild_id)
    stage = Stage.PODIUM_DUE if can_post else Stage.OVER
    if not await store.change(tx, night, night._replace(stage=stage, due_at=night.closes_at + KEPT)):
        return
    if can_post:
        await letters.queue(tx, letters.PODIUM, night, now)
    for user_id in sorted(winners):
        await players.lock_if_stored(tx, user_id)
        is_gone = (await store.play_of(tx, night)).standing_of(user_id) is None
        if not is_gone and not await store.trophies(tx, user_id, after=now - BETWEEN_TROPHIES):
            await store.add_trophy(tx, user_id, night, now)
            await hearts.earn(tx, user_id, night.guild_id, f"night:{night.id}", TROPHY, now)
            where = {"user_id": user_id, "guild_id": night.guild_id, "at": now}
            await announce(tx, Milestone(**where, what="trophies", count=await store.trophies(tx, user_id)))
    await store.forget_opener(tx, night.id)
    if night.weekly and card and card.message_id:  # Nobody can come to a night that was never posted.
        await store.count_turnout(tx, night, empty=not play.standings)
    await cards.touch(tx, KIND, night.id, now)
